"""Fills a store with months of hourly scans quickly, by copying one real run."""

import random
import uuid
from dataclasses import replace
from datetime import timedelta

from sqlalchemy import select

from sqlfresh.model.incidents import Incident, IncidentState, Problem
from sqlfresh.model.readings import Reading
from sqlfresh.project import Project
from sqlfresh.scanning.judge import judge_scan
from sqlfresh.scanning.resolve import Plan
from sqlfresh.scanning.snapshot import load_snapshot
from sqlfresh.store import incidents, states
from sqlfresh.store.bulk import insert_rows
from sqlfresh.store.results import _store_texts
from sqlfresh.store.schema import results, runs, sightings, sources, spans, texts
from sqlfresh.util.durations import in_words
from sqlfresh.util.instants import utc_now

HOUR = timedelta(hours=1)
UPDATE_EVERY = 4 * HOUR
OUTAGE_EVERY = timedelta(days=30)


def seed(settings, days=90):
    """Hourly scans up to an hour ago, of tables that are updated about every four hours.

    The config's sources must be tables with an incremental field. Those with `learn` get a check of
    about 4.5 hours. Each has a monthly outage in its incidents and timeline, though not in results.
    """
    now = utc_now()
    start = now - timedelta(days=days)
    with Project(replace(settings, sinks=())) as project:
        store = project.history.store
        _scan(project, now - 4 * HOUR)
        with store.write() as connection:
            _add_sightings(connection, start, now - 4 * HOUR)
            stored = states.load(connection).values()
            due = [replace(s, learning=replace(s.learning, learned_at=None)) for s in stored]
            states.save(connection, due)
        _scan(project, now - 3 * HOUR)
        _scan(project, now - 2 * HOUR)
        with store.write() as connection:
            _copy_last_run(connection, [start + hour * HOUR for hour in range(24 * days - 4)])
            _add_outages(connection, start, now - 12 * HOUR)
        _scan(project, now - HOUR)


def _scan(project, now):
    """The times vary as real ones do, since SQLite stores a small number in fewer bytes."""
    dice, settings = random.Random(0), project.history.settings
    scanned = [entry.source() for entry in settings.sources]
    updated = now - (now - now.min.replace(tzinfo=now.tzinfo)) % UPDATE_EVERY
    readings = {
        source.name: Reading(
            now + timedelta(seconds=dice.random()),
            "field",
            updated - dice.random() * HOUR / 7,
            column=source.timing.incremental_field[0],
        )
        for source in scanned
    }
    store = project.history.store
    snapshot = load_snapshot(store, settings)
    scan = judge_scan(settings, store, snapshot, Plan(scanned), readings, now, lambda: now)
    assert not project.scanner.record(scan).failures


def _copy_last_run(connection, times):
    """Store the last run again at each of the times, with the ages and messages of that time."""
    last = connection.execute(runs.select().order_by(runs.c.id.desc()).limit(1)).one()._asdict()
    number, dice = last.pop("id"), random.Random(0)
    query = select(results, texts.c.text).join(texts, texts.c.id == results.c.message)
    originals = connection.execute(query.where(results.c.run == number)).all()
    # A message is its age between these two parts.
    parts = [row.text.split(in_words(timedelta(seconds=row.age_seconds)), 1) for row in originals]
    loads = []
    for hours, now in enumerate(times):
        number += 1
        own_times = dict.fromkeys(("started_at", "ranked_at", "finished_at"), now)
        connection.execute(runs.insert(), last | {"run_id": str(uuid.uuid4()), **own_times})
        if hours % 4 == 0:
            loads = [now - dice.random() * HOUR / 7 for _ in originals]
        messages = [in_words(now - at).join(pair) for at, pair in zip(loads, parts, strict=True)]
        ids, rows = _store_texts(connection, number, messages), []
        for row, at, message in zip(originals, loads, messages, strict=True):
            _, source, position, status, _, modified_at, due, _, _, limit, _, _, details, *_ = row
            age = round((now - at).total_seconds(), 3)
            moved = now, at, at + (due - modified_at), age, age, limit, None
            rows.append((number, source, position, status, *moved, ids[message], details, None))
        insert_rows(connection, results, rows)
    connection.execute(texts.update().values(last_run=number))


def _add_outages(connection, start, end):
    dice, outages, rows, changed = random.Random(0), [], [], []
    for name, state in states.load(connection).items():
        fresh_since, stale_at = start, start + dice.random() * OUTAGE_EVERY
        while (over := stale_at + 3 * HOUR) < end:
            rows += [
                (state.id, stale_at.timestamp(), fresh_since.timestamp(), "fresh"),
                (state.id, over.timestamp(), stale_at.timestamp(), "stale"),
            ]
            problem = Problem("source.freshness.stale", stale_at, *[str(uuid.uuid4())] * 2)
            outages.append(
                Incident(
                    id=str(uuid.uuid4()),
                    source=name,
                    started_at=stale_at,
                    ended_at=over,
                    closed_by="source.freshness.recovered",
                    states=(IncidentState(stale_at, "stale", (problem,)),),
                )
            )
            fresh_since, stale_at = over, stale_at + OUTAGE_EVERY
        open_span = state.open_span._replace(since=fresh_since.timestamp())
        changed.append(replace(state, open_span=open_span))
    states.save(connection, changed)
    insert_rows(connection, spans, rows)
    incidents.save(connection, outages)


def _add_sightings(connection, start, end):
    jitter = random.Random(0)
    ids = connection.scalars(select(sources.c.id)).all()
    first = start - (start - start.min.replace(tzinfo=start.tzinfo)) % UPDATE_EVERY
    by_day = {}
    for n in range(1, (end - first) // UPDATE_EVERY + 1):
        update = first + n * UPDATE_EVERY
        by_day.setdefault(update.toordinal(), []).append(int(update.timestamp()))
    connection.execute(sightings.delete())
    rows = [
        {
            "day": day,
            "source": source,
            "times": "".join(f"{time - jitter.getrandbits(9)} " for time in times),
            "waits": "",
        }
        for day, times in by_day.items()
        for source in ids
    ]
    connection.execute(sightings.insert(), rows)
