"""A table that both the config and dbt name is one source. Real dbt builds on PostgreSQL."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

import sqlfresh
from sqlfresh.render.html.views import load_view
from tests.support.clock import HOUR, at
from tests.support.dbt import Warehouse, results_of, rows_of, write_files
from tests.support.postgres import execute
from tests.support.receiver import receiver  # noqa: F401

FILES = {
    "models/project.yml": """
        sources:
          - name: raw
            config: &checked
              loaded_at_field: loaded_at
              freshness: {error_after: {count: 6, period: hour}}
              meta: {owner: ingest}
            tables: [{name: orders}]
          - name: stripe
            schema: billing
            config: *checked
            tables: [{name: charges}]
        models:
          - {name: revenue, config: {meta: {owner: finance}}}
        exposures:
          - {name: board, type: dashboard, owner: {name: Sales}, depends_on: ["ref('shown')"]}
    """,
    "models/revenue.sql": """
        {{ config(materialized='table') }}
        select now() as loaded_at from {{ source('raw', 'orders') }} limit 1
    """,
    "models/shown.sql": "select * from {{ ref('revenue') }}",
}
TABLES = ("raw.orders", "billing.charges", "built.revenue")
RAW = """
    create schema raw; create schema billing; create schema app;
    create table raw.orders (loaded_at timestamptz, tenant text default 'a');
    create table billing.charges (loaded_at timestamptz, tenant text default 'a');
    create view app.recent as select * from raw.orders;
"""
# As `init` writes them.
PATTERNS = [
    {"name": schema, "discover": f"{schema}.*", "incremental_field": ["loaded_at"]}
    for schema in ("raw", "billing", "built", "app")
]
BLOCK = {"project_dir": ".", "target": "dev", "parse": False}


@dataclass(frozen=True)
class Team:
    """A dbt project that has been built, with a config beside it. Times are hours."""

    folder: Path
    url: str

    def configure(self, *sources, url=None, **keys):
        config = {
            "connections": {"warehouse": {"url": url or self.url}},
            "defaults": {"learn": True},
            "sources": [*PATTERNS, *sources],
            "sinks": [{"type": "file", "path": "events.jsonl"}],
        }
        write_files(self.folder, {"sqlfresh.yml": config | keys})

    def load(self, *hours, tables=TABLES):
        rows = ", ".join(f"('{at(hour)}')" for hour in hours)
        execute(self.url, ";".join(f"insert into {t} (loaded_at) values {rows}" for t in tables))

    def open(self):
        return sqlfresh.load(self.folder / "sqlfresh.yml")

    def scan(self, now, **options):
        with self.open() as project:
            report = project.scan(now=at(now), record=True, **options)
        assert not any("afresh" in text for text in report.notices)
        results = {result.name: result for result in report.results}
        assert len(results) == len(report.results)
        return results

    def sent(self):
        """The events since the last call, but for those of the gate."""
        path = self.folder / "events.jsonl"
        events = map(json.loads, path.read_text().splitlines() if path.exists() else ())
        path.unlink(missing_ok=True)
        found = [(event["type"].rpartition(".")[2], event["result"]["name"]) for event in events]
        return sorted(event for event in found if event[0] != "blocked")


@pytest.fixture(scope="module")
def built(tmp_path_factory, postgres, dbt):
    warehouse = Warehouse(tmp_path_factory.mktemp("one_source"), postgres.new_database())
    warehouse.execute(RAW)
    dbt(warehouse.write_project(FILES), "build")
    return warehouse


@pytest.fixture
def team(built, tmp_path, without_dbt):
    """Every table has loaded each hour for ten days, up to hour 0."""
    team = Team(shutil.copytree(built.folder, tmp_path / "shop"), built.url)
    built.execute(f"truncate {', '.join(TABLES)}")
    team.load(*range(-240, 1))
    return team


def statuses(results):
    return {name: result.freshness_status for name, result in results.items()}


def test_each_table_has_one_result_with_the_most_specific_keys(team):
    charges = {"name": "charges", "location": "billing.charges", "incremental_field": "loaded_at"}
    team.configure(charges | {"freshness": {"max_age": "2d"}, "tags": ["pii"]}, dbt=BLOCK)

    results = team.scan(now=0)

    assert {name: (r.aliases, r.owners, r.check_origin) for name, r in results.items()} == {
        "raw.orders": ((), ("ingest",), "file"),
        "charges": (("stripe.charges",), ("ingest",), "file"),
        "built.revenue": (("revenue",), ("finance",), "learned"),
        "built.shown": (("shown",), (), "learned"),
        "app.recent": ((), (), "learned"),
    }
    assert [results[name].max_age_seconds / 3600 for name in ("raw.orders", "charges")] == [6, 48]


def test_a_model_that_is_rebuilt_from_a_stale_source_warns(team):
    team.configure(dbt=BLOCK, store="none", defaults={"freshness": {"max_age": "1d"}})
    team.load(10, tables=["built.revenue", "billing.charges"])

    results = team.scan(now=10)

    assert statuses(results)["raw.orders"] == "stale"
    for name in ("built.revenue", "built.shown", "app.recent"):
        assert (results[name].freshness_status, results[name].caveats, results[name].caused_by) == (
            "warning",
            ("stale_upstream",),
            ("raw.orders",),
        )


@pytest.mark.parametrize("block", [BLOCK, {"project_dir": ".", "parse": False}], ids=["dev", "any"])
def test_adding_and_removing_the_block_loses_nothing(team, cli, block):
    team.configure()
    for day in range(10):  # until the learned limits are no longer provisional
        team.load(*range(day * 24 + 1, day * 24 + 25))
        team.scan(now=day * 24 + 24)
    team.load(*range(241, 321), tables=["raw.orders", "built.revenue"])
    before = statuses(team.scan(now=320))
    assert team.sent() == [("stale", "billing.charges")]
    with team.open() as project:
        project.mute("raw", duration="1h", reason="Planned.")
        kept = project.history.incidents(), [c.id for c in project.checks.list() if c.id]

    team.configure(dbt=block)
    assert statuses(team.scan(now=320.1)) == before
    with team.open() as project:
        for name in ("billing.charges", "stripe.charges"):
            assert len(project.history.results(name)) == 12
            assert project.history.incidents(source=name) == kept[0]
            assert project.checks.list(source=name)[0].max_age.total_seconds() == 6 * 3600
        assert project.history.timeline("revenue")[0].state == "fresh"
        assert project.scan(select="raw.orders", record=False).results[0].muted_until
    team.configure()
    assert statuses(team.scan(now=320.2)) == before

    assert team.sent() == []
    with team.open() as project:
        assert (project.history.incidents(), [c.id for c in project.checks.list()]) == kept


@pytest.mark.parametrize("scanned", [False, True], ids=["new", "scanned"])
def test_either_name_will_do(team, cli, scanned):
    export = {"name": "export", "path": "profiles.yml", "depends_on": ["shown", "billing.charges"]}
    team.configure(export, dbt=BLOCK)
    if scanned:
        team.scan(now=0)

    with team.open() as project:
        for names in (("stripe.charges", "billing.charges"), ("built.revenue", "revenue")):
            for name in names:
                (result,) = project.scan(select=name, now=at(0)).results
                assert (result.name, *result.aliases) == names
                assert "export" in [node.name for node in project.impact(name)]
                assert project.why(name).name == names[0]
        upstream = {node.name: node.freshness_status for node in project.why("board").nodes}
        assert list(upstream) == ["board", "built.shown", "built.revenue", "raw.orders"]
        assert all(list(upstream.values())[1:])
        if scanned:
            project.mute("revenue", "billing.charges", duration="1h", reason="Planned.")
            muted = [r.name for r in project.scan(record=False).results if r.muted_until]
            assert muted == ["stripe.charges", "built.revenue"]
            assert len(project.unmute("built.revenue", "stripe.charges")) == 2


@pytest.mark.parametrize("term", ["billing", "billing.*", "stripe.*", "owner:ingest"])
def test_a_sink_gets_a_table_under_any_of_its_names(team, term):
    team.configure(dbt=BLOCK, sinks=[{"type": "file", "path": "events.jsonl", "select": [term]}])
    team.load(10, tables=["raw.orders", "built.revenue"])
    team.scan(now=10)
    assert team.sent() == [("stale", "stripe.charges")]


@pytest.mark.parametrize("first", ["scan", "dbt"])
def test_scan_and_the_dbt_command_take_turns_on_one_state(team, cli, first):
    team.configure(**({"dbt": BLOCK} if first == "dbt" else {}))
    cli(first, cwd=team.folder)
    team.configure(dbt=BLOCK)
    for command in ("scan", "dbt", "scan", "dbt"):
        done = cli(command, "--format=json", cwd=team.folder)
        assert "afresh" not in done.stdout

    name = "billing.charges" if first == "scan" else "stripe.charges"
    assert set(results_of(done)) == {"raw.orders", name}
    assert set(rows_of(team.folder / "target/sources.json")) == {"raw.orders", "stripe.charges"}
    ends = [event for event in team.sent() if event[0] != "warning"]
    assert ends == sorted([("stale", "raw.orders"), ("stale", name)])


def test_a_table_of_the_same_name_in_another_database_is_another_source(team, postgres):
    other = Team(team.folder, postgres.new_database())
    execute(other.url, RAW)
    other.load(20, tables=["raw.orders"])
    keys = {"sources": PATTERNS[:1], "defaults": {"freshness": {"max_age": "6h"}}}
    other.configure(**keys)
    other.scan(now=20)

    other.configure(**keys, dbt=BLOCK)
    results = other.scan(now=20.1)

    assert statuses(results) == {
        "raw.orders": "fresh",
        "source:raw.orders": "stale",
        "stripe.charges": "stale",
    }
    assert other.sent() == [("stale", "source:raw.orders"), ("stale", "stripe.charges")]
    with other.open() as project:
        assert [node.name for node in project.impact("raw.orders")] == ["app.recent"]
        assert project.impact("source:raw.orders")[0].name == "board"
        project.mute("source:raw.orders", duration="1h", reason="Planned.")
        muted = [r.name for r in project.scan(record=False).results if r.muted_until]
        assert muted == ["source:raw.orders"]


def test_of_two_tables_with_one_name_each_shows_its_own_limit(team):
    keys = {"incremental_field": "loaded_at", "freshness": {"max_age": "2d"}}
    team.configure(sources=[{"name": "raw.orders", "location": "app.recent", **keys}], dbt=BLOCK)
    team.scan(now=0)

    with team.open() as project:
        limits = {check.source: check.max_age for check in project.checks.list()}
        view = load_view(project.history, at(0))

    assert (limits["raw.orders"], limits["source:raw.orders"]) == (48 * HOUR, 6 * HOUR)
    shown = {name: source.config and source.config.name for name, source in view.sources.items()}
    assert shown == {name: name for name in ("raw.orders", "source:raw.orders", "stripe.charges")}


def test_entries_that_measure_a_table_in_their_own_ways_stay(team):
    own = {"incremental_field": "loaded_at", "freshness": {"max_age": "1d"}}
    team.configure(
        {"name": "tenant_b", "location": "raw.orders", "time_filter": "tenant = 'b'", **own},
        {"name": "paid", "location": "billing.charges", "time_filter": "tenant = 'a'", **own},
        {"name": "charges", "location": "charges", **own},
        url=team.url.replace("127.0.0.1", "localhost") + "?options=-csearch_path%3Dbilling",
        dbt=BLOCK,
    )
    execute(team.url, f"insert into raw.orders values ('{at(-48)}', 'b')")

    results = team.scan(now=0)

    assert {name: (r.freshness_status, r.aliases) for name, r in results.items() if r.owners} == {
        "tenant_b": ("stale", ()),
        "raw.orders": ("fresh", ()),
        "paid": ("fresh", ()),
        "charges": ("fresh", ("stripe.charges",)),
        "built.revenue": ("warning", ("revenue",)),
    }


def test_a_location_with_dbts_name_and_no_limit_of_its_own_gets_dbts(team, cli):
    team.configure(
        {"name": "raw.orders", "location": "raw.orders", "read_from": "changes"}, dbt=BLOCK
    )

    result = team.scan(now=0)["raw.orders"]

    assert (result.signal, result.max_age_seconds, result.aliases) == ("changes", 6 * 3600, ())
    for command in (["sql"], ["validate", "--offline"], ["validate"], ["checks", "list"]):
        assert cli(*command, cwd=team.folder).exit_code == 0


def test_a_dropped_table_is_one_error(team):
    team.configure(dbt=BLOCK)
    team.scan(now=0)
    execute(team.url, "alter table billing.charges rename to other")
    try:
        results = team.scan(now=0.1)
    finally:
        execute(team.url, "alter table billing.other rename to charges")
    assert results["stripe.charges"].aliases == ("billing.charges",)
    assert team.sent() == [("error", "stripe.charges")]


@pytest.mark.parametrize("block", [BLOCK, {"project_dir": ".", "parse": False}], ids=["dev", "any"])
def test_a_store_that_holds_both_names_is_silent_and_ends_what_it_announced(team, block):
    keys = {"dbt": block, "sources": PATTERNS[:2], "defaults": {"freshness": {"max_age": "6h"}}}
    # As far as sqlfresh can tell, this is another host. So it keeps both names, as releases did.
    team.configure(url=team.url.replace("127.0.0.1", "127.1"), **keys)
    team.load(10, tables=["raw.orders"])
    assert len(team.scan(now=10)) == 4
    assert team.sent() == [("stale", "billing.charges"), ("stale", "stripe.charges")]

    team.configure(**keys)
    for now in (11, 12):
        assert statuses(team.scan(now)) == {"raw.orders": "fresh", "stripe.charges": "stale"}
    assert team.sent() == []
    with team.open() as project:
        assert {r.name for r in project.history.current()} == {"raw.orders", "stripe.charges"}
    team.load(13)
    team.scan(now=13)
    assert team.sent() == [("recovered", "billing.charges"), ("recovered", "stripe.charges")]
    team.scan(now=20)
    assert team.sent() == [("stale", "raw.orders"), ("stale", "stripe.charges")]

    with team.open() as project:
        history = project.history
        for name in ("billing.charges", "stripe.charges", "raw.orders (raw.orders)"):
            times = [result.observed_at for result in history.results(name)]
            assert times == [at(hour) for hour in (20, 13, 12, 11, 10)]
        assert len(history.incidents(source="billing.charges")) == 3
        timelines = [history.timeline(f"{n}.charges", until=at(20)) for n in ("billing", "stripe")]
        assert timelines[0] == timelines[1]


def test_one_outage_is_one_alert_that_names_its_owner_and_all_that_it_spoils(team, receiver):  # noqa: F811
    chat = [{"type": "apprise", "url": f"json://{receiver.address}"}]
    team.configure(dbt=BLOCK, sinks=chat, defaults={"freshness": {"max_age": "12h"}})
    team.scan(now=0)

    # dbt runs once more on the old orders, and then it is stopped by its gate.
    team.load(2, tables=["built.revenue"])
    for now in (4, 8, 13, 20):
        team.load(now, tables=["billing.charges"])
        results = team.scan(now)
    assert [name for name, status in statuses(results).items() if status != "stale"] == [
        "stripe.charges"
    ]

    (alert,) = receiver.accepted
    assert alert["title"] == "sqlfresh: raw.orders: stale"
    assert "Owner: ingest." in alert["message"]
    affects = "Affects: board (owner Sales), built.revenue, app.recent, built.shown."
    assert affects in alert["message"]

    # The model's own job stays broken after the source is back, which is news.
    team.load(21, tables=["raw.orders"])
    team.scan(now=21)
    assert receiver.accepted[1]["title"].startswith("sqlfresh: built.revenue: stale")
    team.load(22)
    assert set(statuses(team.scan(now=22)).values()) == {"fresh"}
    assert len(receiver.accepted) == 3


def test_what_init_writes_in_a_dbt_project_makes_one_alert_of_an_outage(team, cli, receiver):  # noqa: F811
    assert "and the dbt project" in cli("init", team.url, cwd=team.folder).stdout
    config = team.folder / "sqlfresh.yml"
    # The project was parsed before it was copied, and dbt is hidden.
    written = config.read_text().replace("\ndbt:", "\ndbt:\n  parse: false")
    config.write_text(f"{written}sinks: [{{type: apprise, url: 'json://{receiver.address}'}}]")
    assert len(team.scan(now=0)) == 5

    for now in range(1, 13):  # dbt goes on building from the old orders
        team.load(now, tables=["billing.charges", "built.revenue"])
        team.scan(now)

    (alert,) = receiver.accepted
    assert alert["title"] == "sqlfresh: raw.orders: stale"
    assert "Owner: ingest." in alert["message"]
    affects = "Affects: board (owner Sales), built.revenue, app.recent, built.shown."
    assert affects in alert["message"]


def test_a_loader_can_be_named_in_dbt(team):
    path = team.folder / "target/manifest.json"
    manifest = json.loads(path.read_text())
    for node in manifest["sources"].values():
        keys = {"loader": "airflow", "learn": True, "freshness": None}
        node["meta"]["sqlfresh"] = node["config"]["meta"]["sqlfresh"] = keys
    path.write_text(json.dumps(manifest))
    write_files(team.folder, {"sqlfresh.yml": {"dbt": BLOCK}})
    team.load(*range(1, 49), tables=["billing.charges"])

    orders = team.scan(now=48, select=["loader:airflow"])["raw.orders"]

    assert (orders.freshness_status, orders.loader.modified_at) == ("fresh", at(48))
    assert orders.message == "Unchanged for 2 days; airflow last loaded just now."


def test_a_view_with_a_tighter_learned_limit_waits_for_its_sources_alert(team, receiver):  # noqa: F811
    chat = [{"type": "apprise", "url": f"json://{receiver.address}"}]
    orders = {"name": "orders", "location": "raw.orders", "freshness": {"max_age": "5d"}}
    team.configure(
        dbt=BLOCK | {"exclude": ["source:stripe"]}, sinks=chat, sources=[orders, PATTERNS[3]]
    )
    team.scan(now=0)

    assert statuses(team.scan(now=100)) == {"orders": "fresh", "app.recent": "warning"}
    assert receiver.accepted == []
    team.scan(now=121)
    assert [alert["title"] for alert in receiver.accepted] == ["sqlfresh: orders: stale"]
