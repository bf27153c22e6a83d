"""A refresh of the dashboard, and the report, at 5,000 sources with 90 days of hourly scans."""

import random
import sqlite3
import tempfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import yaml

from sqlfresh.config.loader import load_settings
from sqlfresh.util.instants import iso, utc_now
from tests.benchmarks.measure import BIN, Contender, race, run_once, target
from tests.benchmarks.released import released_python
from tests.benchmarks.seed_history import seed
from tests.support.service import serving

WORDS = ("order", "user", "item", "payment", "event", "stock", "ticket", "session", "invoice", "ad")
SEED_RELEASED = """
from pathlib import Path
from sqlfresh.config.loader import load_settings
from tests.benchmarks.seed_history import seed
settings = load_settings(Path("sqlfresh.yml"))
seed(settings.store, settings.sources, days=2)
"""


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        prepare(folder, sources=5000, days=90)
        return measure(folder, released_report(folder))


def prepare(folder, sources, days):
    """Names, owners and ages vary as real ones do, since sameness compresses too well."""
    dice, now, entries = random.Random(0), utc_now(), []
    with closing(sqlite3.connect(folder / "shop.db")) as shop, shop:
        shop.execute("BEGIN")
        for n in range(sources):
            table = f"{dice.choice(WORDS)}_{dice.choice(WORDS)}s_{n}"
            hours = dice.uniform(25, 99) if dice.random() < 0.02 else dice.uniform(0, 11)
            loaded = iso(now - timedelta(hours=hours))
            shop.execute(f"CREATE TABLE {table} AS SELECT '{loaded}' AS updated_at")
            labels = {"owner": f"team-{n % 12}", "tags": [dice.choice(WORDS)]}
            entries.append({"name": f"schema{n % 20}.{table}", "location": table, **labels})
    limits = {"max_age": "24h", "warn_after": "12h"}
    config = {
        "connections": {"db": {"url": "sqlite:///shop.db"}},
        "defaults": {"incremental_field": "updated_at", "freshness": limits},
        "sources": entries,
    }
    (folder / "sqlfresh.yml").write_text(yaml.safe_dump(config))
    seed(load_settings(folder / "sqlfresh.yml"), days)


def released_report(folder):
    """The first release on the same tables. It gets two days of history, which is all it plots."""
    own = Path(tempfile.mkdtemp(dir=folder))
    python = released_python(own)
    config = yaml.load((folder / "sqlfresh.yml").read_text(), yaml.CSafeLoader)
    config["connections"]["db"]["url"] = "sqlite:///../shop.db"
    for source in config["sources"]:
        del source["owner"]
    (own / "sqlfresh.yml").write_text(yaml.dump(config, Dumper=yaml.CSafeDumper))
    run_once(Contender([*python, "-c", SEED_RELEASED], own))
    run_once(Contender([*python, "-m", "sqlfresh", "scan"], own, must_print=" fresh"))
    command = [*python, "-m", "sqlfresh", "report", "-o", "report.html"]
    return Contender(command, own, runs=3, must_print="Wrote")


def measure(folder, released):
    scan = Contender([BIN / "sqlfresh", "scan"], folder, runs=1, must_print=" fresh")
    report = Contender([BIN / "sqlfresh", "report", "-o", "report.html"], folder, runs=3)
    run_once(scan)
    ours, theirs = race({"sqlfresh report": report, "the first release's": released}).values()
    with serving(folder) as served, served.client() as client:
        known = {"If-None-Match": client.get("/pages/overview").headers["ETag"]}
        idle = client.get("/pages/overview", headers=known)
        run_once(scan)
        changed = client.get("/pages/overview", headers=known)
    assert (idle.status_code, changed.status_code) == (304, 200)
    drawing, sharing = changed.elapsed.total_seconds(), idle.elapsed.total_seconds()
    print(f"The first refresh after a scan takes {drawing:.2f} s, and a later one {sharing:.3f} s")
    size, released_size = (
        (one.folder / "report.html").stat().st_size for one in (report, released)
    )
    print(f"The report has {size / 1e6:.1f} MB, and the first release's {released_size / 1e6:.1f}")
    held = [
        target("kB in a refresh after a scan", changed.num_bytes_downloaded / 1000, at_most=200),
        target("a later refresh, times the first", sharing / drawing, at_most=0.1),
        target(
            "the report's time, times the release's", ours.seconds / theirs.seconds, at_most=0.33
        ),
        target("the report's size, times the release's", size / released_size, at_most=0.5),
    ]
    return all(held)
