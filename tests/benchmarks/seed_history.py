"""Fills a store with months of hourly scans in seconds, by copying one real run."""

import random
import uuid
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from sqlalchemy import BigInteger, select, true, type_coerce
from sqlfresh.scanning.memory import Memory

from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Report
from sqlfresh.model.settings import Settings
from sqlfresh.rules.verdict import judge
from sqlfresh.store.schema.history import results, runs
from sqlfresh.store.schema.learning import sightings
from sqlfresh.store.schema.sources import sources as states
from sqlfresh.util.instants import utc_now

HOUR = timedelta(hours=1)
UPDATE_EVERY = 4 * HOUR


def seed(store_url, sources, days=90, *, learning_due=False):
    """Hourly scans up to an hour ago, of tables that are updated about every four hours.

    `sources` are the scan's own (after `resolve_sources`), read by their first incremental field.
    Those with `learn` get a check of about 4.5 hours. A stale source is never relearned, so to
    time `learning_due` the tables must hold rows newer than that.
    """
    now = utc_now()
    start = now - timedelta(days=days)
    with closing(Memory(Settings(Path(), store=store_url))) as memory:
        _scan(memory, sources, start)
        with memory.store.write() as connection:
            _copy_run(connection, start, hours=24 * days - 2)
            _add_sightings(connection, start, now - 2 * HOUR)
        _scan(memory, sources, now - HOUR)
        if learning_due:
            with memory.store.write() as connection:
                connection.execute(states.update().values(learned_at=now - 13 * HOUR))


def _scan(memory, sources, now):
    readings = {
        source.name: Reading(
            now, "field", now - HOUR / 2, column=source.timing.incremental_field[0]
        )
        for source in sources
    }
    evidence, _ = memory.recall(sources, readings)
    verdicts = tuple(judge(source, evidence[source.name]) for source in sources)
    report = Report(run_id=str(uuid.uuid4()), started_at=now, finished_at=now, results=verdicts)
    memory.record(report, sources, evidence, complete=True)


def _copy_run(connection, start, hours):
    first = connection.execute(runs.select()).one()._asdict()
    first_id = first.pop("id")
    times = [start + hour * HOUR for hour in range(1, hours + 1)]
    connection.execute(
        runs.insert(),
        [first | {"run_id": str(uuid.uuid4()), "started_at": t, "finished_at": t} for t in times],
    )
    started = type_coerce(runs.c.started_at, BigInteger)
    moved = {"run": runs.c.id, "observed_at": started, "modified_at": started - 1800 * 10**6}
    copies = (
        select(*(moved.get(column.name, column) for column in results.c))
        .join_from(runs, results, true())
        .where(results.c.run == first_id, runs.c.id != first_id)
        .order_by(runs.c.id, results.c.source)
    )
    connection.execute(results.insert().from_select(list(results.c), copies))


def _add_sightings(connection, start, end):
    jitter = random.Random(0)
    ids = connection.scalars(select(states.c.id)).all()
    by_day = {}
    for n in range(1, (end - start) // UPDATE_EVERY):
        update = start + n * UPDATE_EVERY
        by_day.setdefault(update.toordinal(), []).append(int(update.timestamp()))
    connection.execute(sightings.delete())
    rows = [
        {
            "day": day,
            "source": source,
            "times": "".join(f"{time + jitter.getrandbits(9)} " for time in times),
            "waits": "",
        }
        for day, times in by_day.items()
        for source in ids
    ]
    connection.execute(sightings.insert(), rows)
