"""One store, shared by `sqlfresh dbt`, `scan` and several targets."""

import json
import shutil

import pytest

import sqlfresh
from tests.support.dbt import Warehouse, copy_parsed, results_of, write_files

SOURCES = """
sources:
  - name: raw
    config:
      loaded_at_field: at_time
      freshness: {error_after: {count: 6, period: hour}}
      meta: {owner: ingest}
    tables:
      - name: orders
      - {name: refunds, config: {meta: {owner: [finance, support]}}}
      - name: visits
        identifier: refunds
        config:
          meta:
            sqlfresh:
              owner: web
              runbook: https://wiki.example/visits
              depends_on: raw.refunds
              group_by: tenant
              groups: {ignore: [demo]}
"""
SINKS = [
    {
        "type": "file",
        "path": "events.jsonl",
        "events": ["source.freshness.stale", "source.freshness.recovered", "source.retired"],
    }
]
EXPORT = {"name": "export", "path": "dbt_project.yml", "freshness": {"max_age": "1d"}}


@pytest.fixture(scope="module")
def parsed(tmp_path_factory, dbt):
    """Orders are stale in prod, and fresh in dev."""
    folder = tmp_path_factory.mktemp("targets")
    outputs = {}
    for target, age in {"prod": "3 days", "dev": "1 minute"}.items():
        (folder / target).mkdir()
        warehouse = Warehouse(folder / target)
        warehouse.execute(f"""
            create schema raw;
            create table raw.refunds as
                select now() as at_time, unnest(['a', 'b', 'demo']) as tenant;
            create table raw.orders as select now() - interval {age} as at_time
        """)
        outputs[target] = warehouse.target | {"path": f"{target}/wh.duckdb"}
    files = {
        "profiles.yml": {"shop": {"target": "prod", "outputs": outputs}},
        "models/sources.yml": SOURCES,
    }
    dbt(Warehouse(folder).write_project(files), "parse")
    return folder


@pytest.fixture
def project(parsed, tmp_path, without_dbt):
    return copy_parsed(parsed, tmp_path / "shop")


def configure(project, **keys):
    write_files(project, {"sqlfresh.yml": {"sinks": SINKS, "sources": [EXPORT], **keys}})


def stored(project):
    with sqlfresh.load(project / "sqlfresh.yml") as watched:
        return watched.history.runs(), watched.history.current()


def sent(project):
    events = map(json.loads, (project / "events.jsonl").read_text().splitlines())
    return [(e["type"].rpartition(".")[2], e["result"]["name"], e["target"]) for e in events]


@pytest.mark.parametrize("keys", [{}, {"dbt": {"project_dir": "."}}])
def test_commands_that_take_turns_raise_one_alert(project, cli, keys):
    configure(project, **keys)
    for command in ("dbt", "scan", "dbt -s source:raw.refunds", "scan", "dbt -t prod", "dbt"):
        assert cli(*command.split(), cwd=project).exit_code in (0, 1)

    assert sent(project) == [("stale", "raw.orders", "prod")]
    watched = json.loads(cli("history", "--format=json", cwd=project).stdout)
    assert {result["name"] for result in watched} == {
        "export",
        "raw.orders",
        "raw.refunds",
        "raw.visits",
    }


def test_a_dry_run_gives_the_verdict_and_stores_and_sends_nothing(project, cli):
    configure(project)
    assert cli("dbt", "--dry-run", cwd=project).exit_code == 1
    assert stored(project) == ([], [])
    assert not (project / "events.jsonl").exists()


@pytest.mark.parametrize("block", [{"project_dir": "."}, {"project_dir": ".", "target": "prod"}])
def test_with_a_block_another_target_stores_and_sends_nothing(project, cli, block):
    configure(project, dbt=block)
    cli("scan", cwd=project)
    before = stored(project)

    run = cli("dbt", "-t", "dev", "--format=json", cwd=project)

    assert (run.exit_code, results_of(run)["raw.orders"]["freshness_status"]) == (0, "fresh")
    assert "Nothing was stored or sent" in run.stderr
    assert stored(project) == before
    assert sent(project) == [("stale", "raw.orders", "prod")]


def test_without_a_block_each_target_has_its_own_state(project, cli):
    configure(project)
    for target in ("prod", "dev", "prod", "dev"):
        cli("dbt", "-t", target, cwd=project)
    assert sent(project) == [("stale", "raw.orders", "prod")]

    shutil.copy(project / "dev/wh.duckdb", project / "prod/wh.duckdb")
    cli("dbt", cwd=project)
    assert sent(project)[1:] == [("recovered", "raw.orders", "prod")]


@pytest.mark.parametrize("command", ["dbt", "scan"])
def test_a_source_that_leaves_the_blocks_selection_is_retired(project, cli, command):
    configure(project, dbt={"project_dir": "."})
    cli("scan", cwd=project)
    configure(project, dbt={"project_dir": ".", "exclude": ["source:raw.orders"]})
    cli(command, cwd=project)
    assert sent(project)[1:] == [("retired", "raw.orders", "prod")]


@pytest.mark.parametrize("keys", [{}, {"dbt": {"project_dir": ".", "parse": False}}])
def test_a_source_that_only_flags_chose_is_retired_once_it_leaves_the_project(project, cli, keys):
    configure(project, **keys)
    cli("dbt", "-s", "source:raw.orders", cwd=project)
    usual = "selectors: [{name: usual, default: true, definition: 'source:raw.refunds'}]"
    write_files(project, {"selectors.yml": usual})
    cli("dbt", cwd=project)
    assert sent(project) == [("stale", "raw.orders", "prod")]

    (project / "selectors.yml").unlink()
    path = project / "target/manifest.json"
    manifest = json.loads(path.read_text())
    del manifest["sources"]["source.shop.raw.orders"]
    path.write_text(json.dumps(manifest))
    cli("dbt", "--no-parse", cwd=project)
    assert sent(project)[1:] == [("retired", "raw.orders", "prod")]


def test_owners_groups_and_dependencies_come_from_meta(project, cli):
    configure(project, dbt={"project_dir": "."})
    results = results_of(cli("scan", "-s", "owner:*", "--format=json", cwd=project))

    assert {name: (result["owners"], result["runbook"]) for name, result in results.items()} == {
        "raw.orders": (["ingest"], None),
        "raw.refunds": (["finance", "support"], None),
        "raw.visits": (["web"], "https://wiki.example/visits"),
    }
    assert results["raw.visits"]["groups"]["total"] == 2
    assert "raw.visits  web" in cli("impact", "raw.refunds", cwd=project).stdout


def test_why_applies_checks_that_the_block_does_not_select(project, cli):
    configure(project, dbt={"project_dir": ".", "select": ["source:raw.refunds"]})
    assert "Cause: raw.orders went stale." in cli("why", "raw.orders", cwd=project).stdout


def test_redshift_is_read_from_metadata_where_there_is_no_field(project):
    output = {"type": "redshift", "host": "127.0.0.1", "dbname": "wh", "user": "u", "pass": "p"}
    write_files(project, {"profiles.yml": {"shop": {"outputs": {"default": output}}}})
    configure(project, dbt={"project_dir": ".", "parse": False}, sources=[])
    path = project / "target/manifest.json"
    manifest = json.loads(path.read_text())
    manifest["sources"]["source.shop.raw.orders"]["loaded_at_field"] = None
    path.write_text(json.dumps(manifest))

    sources = sqlfresh.load(project / "sqlfresh.yml").settings.sources

    assert [source.timing.read_from for source in sources] == ["metadata", "field", "field"]


@pytest.mark.parametrize("command", [["scan"], ["dbt", "--no-parse"]], ids=str)
def test_a_target_from_the_environment_leaves_the_usual_one_untouched(project, cli, command):
    configure(project, dbt={"project_dir": ".", "parse": False})
    for target in ("prod", "dev", "prod"):
        cli(*command, cwd=project, env={"DBT_TARGET": target})

    with sqlfresh.load(project / "sqlfresh.yml") as watched:
        events = watched.history.events()
        assert [event.short_type for event in events if event.short_type != "blocked"] == ["stale"]
        current = {result.name: result.freshness_status for result in watched.history.current()}
    assert (current["raw.orders"], current["raw.orders@dev"]) == ("stale", "fresh")
