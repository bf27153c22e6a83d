"""`history`, `events` and `checks`, on twelve days of real scans."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

import sqlfresh
from tests.support.clock import at

CONFIG = """
connections: {w: {url: "sqlite:///w.db"}}
defaults: {incremental_field: at, location: t}
templates: {critical: {max_age: 4h, locked: true}}
sources:
  - {name: orders, learn: true}
  - {name: crm, freshness: {max_age: 1d}}
  - {name: "bare\\u00e9"}
"""


@pytest.fixture(scope="module")
def scanned(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scanned")
    (folder / "sqlfresh.yml").write_text(CONFIG)
    with (
        closing(sqlite3.connect(folder / "w.db", isolation_level=None)) as warehouse,
        sqlfresh.load(folder / "sqlfresh.yml") as project,
    ):
        warehouse.execute("CREATE TABLE t (at)")
        for day in range(12):
            if day != 9:
                warehouse.execute("INSERT INTO t VALUES (?)", [at(24 * day + 6).isoformat()])
            project.scan(now=at(24 * day + 12), record=True)
    return folder


@pytest.fixture
def run(cli, scanned, tmp_path):
    shutil.copytree(scanned, tmp_path, dirs_exist_ok=True)

    def run(line, code=0):
        result = cli(*line.split(), cwd=tmp_path)
        assert result.exit_code == code, result.output
        return (
            json.loads(result.stdout) if line.endswith("json") else " ".join(result.output.split())
        )

    return run


def test_history_lists_runs(run):
    assert len(run("history --runs --format json")) == 12
    assert "2 stale, 1 unchecked" in run("history --runs")
    assert "not both" in run("history crm --runs", 2)


def test_events_can_be_filtered(run):
    assert "2025-01-15 12:00 crm stale Last modified 1 day and 6 hours ago" in run("events")
    assert len(run("events --type stale --format json")) == 2
    assert len(run("events --type source.freshness.stale --source crm --format json")) == 1
    assert len(run("events --since 2025-01-16 --format json")) == 2
    assert run("events --type error").startswith("No events. The latest scan was at 20")
    assert "not a type of event" in run("events --type late", 2)


def test_a_checks_whole_life(run):
    assert "2 bareé draft authored 4h - template critical" in run(
        "checks add bareé --template critical --draft"
    )
    assert run("checks activate 2 --format json")["state"] == "active"
    assert "check 2 (authored, max_age 4 hours)" in run("checks add bareé --max-age 1h", 2)
    assert "is locked" in run("checks edit 2 --max-age 5h", 2)
    assert run("checks edit 2 --warn-after 1h --format json")["warn_after_seconds"] == 3600
    assert run("checks edit 2 --warn-after none --format json")["warn_after_seconds"] is None
    assert "Give --max-age" in run("checks edit 2", 2)
    assert "2 bareé draft" in run("checks draft 2")
    assert "2 bareé archived" in run("checks archive 2")
    assert "1 orders active learned 1d 2h - usually at 06:00 - crm active file 1d" in run(
        "checks list --state active"
    )
    assert [check["id"] for check in run("checks list bareé --format json")] == [2]


def test_explain_shows_the_gaps_the_estimates_and_a_replay(run):
    shown = run("checks explain orders")
    assert "Gaps: shortest 1d, median 1d, longest 2d." in shown
    assert "1.1 x the 95th percentile 1d 2h <- the middle" in shown
    assert "would have fired 1 time in 12 readings" in shown
    assert "A limit of 2 days would not have fired" in run("checks explain orders --max-age 2d")
    explained = run("checks explain crm --format json")
    assert explained["not_learning"] == "it has a check in the file"
    assert explained["rhythm"]["estimates_seconds"]["median"] == 95040
    assert explained["replay"]["alarms"] == [
        {"began_at": "2025-01-15T06:01:00Z", "ended_at": "2025-01-16T06:00:00Z"}
    ]


def test_before_any_scan_they_say_what_is_lacking(run, tmp_path):
    shutil.rmtree(tmp_path / ".sqlfresh")
    assert "No scan is stored yet" in run("history crm")
    assert "on 8 different days (it has 0)" in run("checks explain orders")
