"""Twelve days in a team's life, lived with the first release, and what it left in its store.

The team-* files here were written by that release. With a checkout of it (commit 71be05e):

    PYTHONPATH=CHECKOUT python tests/store/kept/team.py sqlite
    PYTHONPATH=CHECKOUT python tests/store/kept/team.py postgres URL_OF_AN_EMPTY_DATABASE
"""

import json
import re
import socket
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import sqlfresh

KEPT = Path(__file__).parent
LAST_DAY = 11
CONFIG = """
connections: {w: {url: "sqlite:///w.db"}}
store: STORE
defaults: {incremental_field: at}
sources:
  - {name: orders, location: orders, learn: true}
  - {name: crm, location: crm, freshness: {max_age: 1d, warn_after: 12h}}
  - {name: ledger, location: ledger, freshness: {max_age: 1d}, volume: {min_change: 1}}
  - {name: raw, discover: main.raw_*, freshness: {max_age: 1d}}
  - {name: typo, location: nowhere, freshness: {max_age: 1d}}
  - {name: notes, location: orders}
sinks:
  - {type: webhook, url: "HOOK", remind_after: 2d}
artifacts:
  - {name: rollup, sources: [crm]}
"""


def at(day, hour):
    return datetime(2025, 1, 6, tzinfo=UTC) + timedelta(days=day, hours=hour)


def configure(folder, store, hook):
    (folder / "sqlfresh.yml").write_text(CONFIG.replace("STORE", store).replace("HOOK", hook))
    return folder / "sqlfresh.yml"


def load_day(folder, day):
    """`orders` misses one day, `crm` stops, `ledger` stops growing, and `raw_old` is dropped."""
    stopped = {"orders": day == 9, "crm": day >= 10, "raw_old": day >= 3}
    with closing(sqlite3.connect(folder / "w.db", isolation_level=None)) as warehouse:
        for table in ("orders", "crm", "ledger", "raw_clicks", "raw_old"):
            warehouse.execute(f"CREATE TABLE IF NOT EXISTS {table} (at)")
            if table == "ledger" and day >= LAST_DAY:
                warehouse.execute(
                    "DELETE FROM ledger WHERE rowid = (SELECT min(rowid) FROM ledger)"
                )
            if not stopped.get(table):
                warehouse.execute(f"INSERT INTO {table} VALUES (?)", [at(day, 6).isoformat()])
        if day >= 5:
            warehouse.execute("DROP TABLE raw_old")


def answers(project):
    """What the release's questions about the past return."""
    history = project.history
    runs = history.runs()
    return {
        "runs": [run.to_dict() for run in runs],
        "latest": history.latest_run().to_dict(),
        "first": history.run(runs[-1].run_id).to_dict(),
        "current": [result.to_dict() for result in history.current()],
        "recent": {name: list(all_) for name, all_ in history.recent_statuses().items()},
        "results": {
            name: [result.to_dict() for result in history.results(name)]
            for name in ("orders", "crm", "ledger", "raw.raw_old")
        },
        "events": [event.to_dict() for event in history.events()],
        "checks": [check.to_dict() for check in project.checks.list()],
    }


def main(engine, url="sqlite:///store.db"):
    # A port that is bound and never listens refuses every delivery.
    with tempfile.TemporaryDirectory() as name, socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        folder, hook = Path(name), f"http://127.0.0.1:{dead.getsockname()[1]}/hook"
        with sqlfresh.load(configure(folder, url, hook)) as project:
            for day in range(LAST_DAY + 1):
                load_day(folder, day)
                if day == 6:
                    project.checks.add("notes", max_age="3d")
                project.scan(now=at(day, 12), record=True)
            project.artifacts.record("rollup")
            found = json.dumps({"hook": hook, "answers": answers(project)}, separators=(",", ":"))
        (KEPT / f"team-{engine}.json").write_text(found + "\n")
        (KEPT / f"team-{engine}.sql").write_text(_dump(engine, folder, url))


def _dump(engine, folder, url):
    if engine == "sqlite":
        with closing(sqlite3.connect(folder / "store.db")) as store:
            return "\n".join(store.iterdump()) + "\n"
    dump = subprocess.check_output(["pg_dump", "--inserts", "--no-owner", url], text=True)
    return re.sub(r"(?m)^(--.*|\\.*|SET .*|SELECT pg_catalog.set_config.*|)\n", "", dump)


if __name__ == "__main__":
    main(*sys.argv[1:])
