"""`sqlfresh dbt` beside real `dbt source freshness`, on one project; dbt 1's server is at +09:00."""

# Each case stands on one line.
# ruff: noqa: E501

import json
from datetime import datetime, timedelta

import jsonschema
import pytest

from tests.dbt import shapes
from tests.support.dbt import results_of, rows_of

WARN_ERROR = {"DBT_WARN_ERROR": "true"}  # under which dbt would drop the rows that warn
TABLES = """
    create schema raw; create schema "Mixed";
    create table raw.fresh as select now() - interval '10 minutes' as loaded_at;
    create table raw.late as select now() - interval '2 hours' as loaded_at;
    create table raw.old as select now() - interval '10 days' as loaded_at;
    create table raw.naive as select timezone('UTC', now() - interval '3 hours') as loaded_at;
    create table raw.empty (loaded_at timestamptz);
    create table raw.nulls as select cast(null as timestamptz) as loaded_at;
    create table raw.kinds as
        select 'a' as kind, now() as loaded_at union all select 'b', now() - interval '9 hours';
    create table raw.texts as select '2020-01-02 03:04:05.678' as stamp;
    create view raw.a_view as select * from raw.late;
    create table "Mixed"."Order" as select now() - interval '20 minutes' as "LoadedAt";
    create table raw.future as
        select now() - interval '30 days' as loaded_at union all select timestamptz '2999-01-01 00:00:00+00';
    create table raw.days as select date '2020-01-02' as loaded_at;
"""
SOURCES = """
sources:
  - name: raw
    config:
      loaded_at_field: loaded_at
      freshness:
        warn_after: {count: 60, period: minute}
        error_after: {count: 6, period: hour}
    tables:
      - name: fresh
      - name: late
      - name: old
      - name: naive
      - name: empty
      - name: nulls
      - name: a_view
      - {name: inherits, identifier: old, config: {freshness: {}}}
      - {name: opted_out, identifier: absent, config: {freshness: null}}
      - {name: disabled, identifier: absent, config: {enabled: false}}
      - {name: own_warning, identifier: late, config: {freshness: {warn_after: {count: 3, period: hour}}}}
      - {name: only_warns, identifier: old, config: {freshness: {error_after: null}}}
      - {name: empty_warns, identifier: empty, config: {freshness: {error_after: null}}}
      - {name: zero, identifier: fresh, config: {freshness: {error_after: {count: 0, period: day}}}}
      - {name: filtered, identifier: kinds, config: {freshness: {filter: "kind = 'b'"}}}
      - {name: filtered_out, identifier: kinds, config: {freshness: {filter: "kind = 'z'"}}}
      - {name: cast, identifier: texts, config: {loaded_at_field: "stamp::timestamp"}}
      - {name: shifted, identifier: fresh, config: {loaded_at_field: "loaded_at - interval '4 hours'"}}
      - {name: by_variable, identifier: "{{ env_var('SHOP_TABLE', var('table')) }}"}
  - name: quoted
    schema: Mixed
    config:
      freshness: {error_after: {count: 1, period: day}}
    tables:
      - {name: Order, config: {loaded_at_field: '"LoadedAt"'}}
  - name: unquoted
    schema: RAW
    quoting: {database: false, schema: false, identifier: false}
    config:
      freshness: {error_after: {count: 1, period: day}}
    tables:
      - {name: OLD, config: {loaded_at_field: LOADED_AT}}
  - name: queries
    schema: raw
    config:
      freshness: {error_after: {count: 6, period: hour}, filter: "1 = 0"}
    tables:
      - name: kinds
        config:
          loaded_at_query: "select max(loaded_at) from {{ this }} where kind = '{{ var('kind') }}'"
      - name: fresh
        config:
          loaded_at_query: |
            with newest as (select max(loaded_at) as at_time from {{ this.schema }}.{{ this.identifier }})
            select at_time from newest
  - name: differs
    schema: raw
    config:
      freshness: {error_after: {count: 6, period: hour}}
    tables:
      - {name: future, config: {loaded_at_field: loaded_at}}
      - {name: days, config: {loaded_at_field: loaded_at}}
      - {name: missing, config: {loaded_at_field: loaded_at}}
      - {name: no_field, identifier: fresh}
"""


@pytest.fixture(scope="module")
def project(warehouse, host):
    warehouse.execute(TABLES + shapes.TABLES)
    target = warehouse.target
    if warehouse.url:
        warehouse.execute(f"alter database {target['dbname']} set timezone = '{shapes.ZONE}'")
    elif not warehouse.for_dbt2:  # which doesn't apply this setting to its freshness queries
        target["settings"] = {"TimeZone": shapes.ZONE}
    files = {
        "profiles.yml": {"shop": {"target": "dev", "outputs": {"dev": target}}},
        "models/sources.yml": SOURCES,
        "models/shapes.yml": {"sources": shapes.sources()},
        "macros/finished.sql": shapes.MACROS,
    }
    folder = warehouse.write_project(files, vars={"table": "late", "shop": {"kind": "b"}})
    # dbt 2 writes no results at all if it can't read one source.
    unreadable = ["by_dbt.broken", "differs"]
    excluded = [f"--exclude=source:{name}" for name in unreadable if warehouse.for_dbt2]
    host(folder, "source", "freshness", *excluded, expect=1)
    (folder / "target/sources.json").rename(folder / "theirs.json")
    return folder


@pytest.fixture
def run(project, cli, without_dbt):
    # The variable in a filter of `shapes` would call for a parse, with this very outcome.
    flags = ["--no-parse", "--exclude", "source:shapes", "source:by_dbt"]
    return lambda *arguments: cli("dbt", *arguments, *flags, cwd=project)


def spelt(status, warehouse):
    """Return a status of dbt 1's as this warehouse's dbt writes it."""
    return status.removeprefix("runtime ").capitalize() if warehouse.for_dbt2 else status


def test_both_tools_agree_on_sources_status_time_and_criteria(warehouse, project, cli):
    run = cli("dbt", "--no-parse", "--format=json", cwd=project, env=WARN_ERROR)

    def essentials(path):
        unset = (None, {"count": None, "period": None})  # dbt has several spellings
        return {
            name: (
                row["status"],
                datetime.fromisoformat(row["max_loaded_at"]),
                {key: value for key, value in row["criteria"].items() if value not in unset},
            )
            for name, row in rows_of(path).items()
            if not name.startswith(("differs.", "by_dbt.broken"))
        }

    results = results_of(run)
    errors = {name for name, result in results.items() if result["freshness_status"] == "error"}
    assert errors == {"by_dbt.broken", "differs.missing"}
    ours, theirs = essentials(project / "target/sources.json"), essentials(project / "theirs.json")
    assert ours == theirs
    assert len(ours) == 156
    statuses = {spelt(status, warehouse) for status in ("pass", "warn", "error")}
    assert {status for status, *_ in ours.values()} == statuses
    # The server's zone is in force: the same column is nine hours apart when cast and when not.
    as_is, cast = (ours[f"shapes.field_{n}_old"][1] for n in (5, 6))
    assert as_is - cast == timedelta(hours=0 if warehouse.for_dbt2 else 9)

    assert run.exit_code == 1
    assert "dbt could not read it" in results["by_dbt.broken"]["message"]
    assert "absent" in results["by_dbt.broken"]["message"]
    assert [note for note in json.loads(run.stdout)["notices"] if note.startswith("dbt ")] == [
        "dbt itself reads by_dbt.broken, by_dbt.macro_0, by_dbt.macro_1, by_dbt.macro_2, by_dbt.macro_3 and 2 more, which is slower: sqlfresh can't render the loaded_at_query.",
        "dbt itself reads by_dbt.unparsed 0, by_dbt.unparsed 1, which is slower: sqlfresh can't parse the SQL.",
    ]


def test_messages_name_the_keys_that_the_user_typed(project, cli, without_dbt):
    selected = ["source:raw.filtered_out", "source:shapes.query_5", "source:differs.no_field"]
    results = results_of(cli("dbt", "--no-parse", "--format=json", "-s", *selected, cwd=project))

    assert "none that filter keeps" in results["raw.filtered_out"]["message"]
    assert "loaded_at_query gave no time" in results["shapes.query_5"]["message"]
    assert "loaded_at_field" in results["differs.no_field"]["message"]


def test_the_documented_differences(warehouse, project, run):
    run("-s", "source:differs")
    ours = {name: row["status"] for name, row in rows_of(project / "target/sources.json").items()}
    theirs = rows_of(project / "theirs.json")

    assert ours == {
        "differs.future": spelt("error", warehouse),
        "differs.days": spelt("error", warehouse),
        "differs.missing": spelt("runtime error", warehouse),
        "differs.no_field": spelt("runtime error", warehouse),
    }
    passed = {} if warehouse.for_dbt2 else {"differs.future": "pass"}
    assert {name: theirs[name]["status"] for name in ours if name in theirs} == passed


def test_the_file_passes_dbts_schema_and_its_reader(project, run):
    from dbt.artifacts.schemas.freshness import FreshnessExecutionResultArtifact as Artifact

    run("--artifact-style=v1")
    path = project / "target/sources.json"
    document = json.loads(path.read_text())

    jsonschema.validate(document, Artifact.json_schema())
    assert len(Artifact.read_and_check_versions(str(path)).results) == 25
    document["results"][0]["extra"] = 1
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(document, Artifact.json_schema())


@pytest.mark.parametrize(
    ("arguments", "code", "status"),
    [
        ("source:raw.fresh", 0, "pass"),
        ("source:raw.late", 0, "warn"),
        ("source:raw.late --warn-error", 1, "warn"),
        ("source:raw.only_warns", 0, "warn"),
        ("source:raw.old", 1, "error"),
        ("source:differs.missing", 1, "runtime error"),
        ("source:differs.no_field", 0, "runtime error"),
    ],
)
def test_exit_codes(warehouse, project, run, arguments, code, status):
    if warehouse.for_dbt2 and "only_warns" in arguments:  # it inherits in spite of the null
        code, status = 1, "error"
    assert run("-s", *arguments.split()).exit_code == code
    [row] = rows_of(project / "target/sources.json").values()
    assert row["status"] == spelt(status, warehouse)


def test_sources_without_a_check_are_counted(run):
    assert "1 source has no freshness check: raw.opted_out." in run().stderr


def test_dbt_2s_spelling_has_no_error_rows(project, run):
    run("--artifact-style", "v2", "-o", "v2.json")
    rows = rows_of(project / "v2.json")

    assert {row["status"] for row in rows.values()} == {"Pass", "Warn", "Error"}
    assert rows["differs.missing"].keys() == rows["raw.fresh"].keys()
    assert rows["differs.missing"]["status"] == "Error"
