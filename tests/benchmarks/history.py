"""What 90 days of hourly history, and relearning every check, add to a scan of 1,000 tables."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

from sqlfresh.config.loader import load_settings
from tests.benchmarks.fleet import fleet_of
from tests.benchmarks.measure import race, target
from tests.benchmarks.seed_history import seed

STORE = ".sqlfresh/history.db"


def main():
    with fleet_of(1000) as fleet:
        empty = fleet.sqlfresh(1000)
        empty = replace(empty, before=lambda: shutil.rmtree(empty.folder / ".sqlfresh", True))
        full, relearning = seeded(fleet), seeded(fleet)
        relearning = replace(relearning, before=lambda: make_learning_due(relearning))
        print(f"The store: {(full.folder / STORE).stat().st_size / 1e6:.0f} MB")
        base, behind, relearned = race(
            {"an empty store": empty, "90 days behind": full, "and relearning all": relearning}
        ).values()
        assert (
            query(relearning, "SELECT count(*) FROM sqlfresh_sources WHERE learned_at > 0") == 1000
        )
    held = target("times as long, with history", behind.seconds / base.seconds, at_most=1.3)
    return target("times as long, relearning", relearned.seconds / base.seconds, at_most=3) and held


def seeded(fleet):
    contender = fleet.sqlfresh(1000, source_keys={"learn": True})
    settings = load_settings(contender.folder / "sqlfresh.yml")
    seed(settings.store, settings.sources)
    return contender


def make_learning_due(contender):
    query(contender, "UPDATE sqlfresh_sources SET learned_at = 0 RETURNING 1")


def query(contender, sql):
    with closing(sqlite3.connect(contender.folder / STORE)) as store, store:
        return store.execute(sql).fetchall()[0][0]
