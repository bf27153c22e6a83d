"""Recorded scans of one source, one after another."""

from datetime import datetime, timedelta

import sqlfresh
from sqlfresh.config.single import connection_at
from tests.support.backends import NOW

START = datetime.fromisoformat(NOW)
HOUR = 3600


def at(hours):
    return START + timedelta(hours=hours)


def engine_of(warehouse):
    """The type of a warehouse's connection. That of a stand-in is None."""
    url = warehouse.connection.get("url")
    return connection_at(url).type if url and "type" not in warehouse.connection else None


def scanner(warehouse, folder, **keys):
    """Return a function that scans the source so many hours after NOW, and gives its result."""
    source = {"name": "it", "freshness": {"max_age": "6h"}, **keys}
    config = warehouse.config(folder, [source], store=f"sqlite:///{folder}/history.db")

    def scan(hours):
        report = sqlfresh.load(config).scan(now=at(hours), record=True)
        assert not report.failures
        return report.results[0]

    return scan
