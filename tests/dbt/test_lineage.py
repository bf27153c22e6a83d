"""`why`, `impact` and a scan's lineage, on a project that real dbt builds."""

# Each case stands on one line.
# ruff: noqa: E501

import json

from tests.support.dbt import results_of, write_files

FILES = {
    "models/project.yml": """
        sources:
          - name: raw
            config:
              loaded_at_field: at_time
              freshness: {error_after: {count: 6, period: hour}}
            tables:
              - name: orders
              - name: people
              - {name: regions, config: {freshness: null}}
        groups:
          - {name: finance, owner: {email: finance@shop.example}}
        models:
          - name: mart
            config:
              group: finance
              meta: {sqlfresh: {incremental_field: built_at, freshness: {max_age: 6h}}}
        exposures:
          - {name: board, type: dashboard, owner: {name: Sales}, depends_on: ["ref('shown')"]}
          - {name: mart, type: ml, owner: {email: ml@shop.example}, depends_on: ["ref('past')"]}
    """,
    "models/staged.sql": "select * from {{ source('raw', 'orders') }}",
    "models/inlined.sql": "{{ config(materialized='ephemeral') }} select * from {{ ref('staged') }}",
    "models/facts.sql": "{{ config(materialized='incremental') }} select * from {{ ref('inlined') }}",
    "models/mart.sql": """
        {{ config(materialized='table') }}
        select now() as built_at from {{ ref('facts') }}, {{ source('raw', 'regions') }} limit 1
    """,
    "models/shown.sql": "select * from {{ ref('mart') }}",
    "snapshots/past.sql": """
        {% snapshot past %}
        {{ config(target_schema='built', unique_key='id', strategy='check', check_cols='all') }}
        select id from {{ source('raw', 'people') }}
        {% endsnapshot %}
    """,
}


def test_from_an_outage_to_the_rebuild(warehouse, host, cli):
    warehouse.execute("""
        create schema raw;
        create table raw.orders as select 1 as id, now() - interval '3 days' as at_time;
        create table raw.people as select 1 as id, now() - interval '1 hour' as at_time;
        create table raw.regions as select 1 as id, now() - interval '90 days' as at_time;
    """)
    project = warehouse.write_project(FILES)
    host(project, "build")

    def run(*arguments):
        # A checked model would call for a parse, which would find what the build has written.
        return cli(*arguments, "--no-parse", "--format=json", cwd=project)

    def why(name):
        done = run("why", name)
        answer = json.loads(done.stdout)
        nodes = {node["name"]: node for node in answer["nodes"]}
        behind = [name for name, node in nodes.items() if node["behind"]]
        return (done.exit_code, answer["causes"], behind), nodes

    # The source has stopped, and the mart was rebuilt on time.
    outcome, nodes = why("board")
    assert outcome == (1, ["raw.orders"], [])
    assert {
        name: (n["kind"], n["inputs"], bool(n["modified_at"])) for name, n in nodes.items()
    } == {
        "board": ("exposure", ["shown"], False),
        "shown": ("model", ["mart"], False),
        "mart": ("model", ["facts", "raw.regions"], True),
        "facts": ("model", ["inlined"], True),
        "inlined": ("model", ["staged"], False),
        "staged": ("model", ["raw.orders"], False),
        "raw.orders": ("source", [], True),
        "raw.regions": ("source", [], True),
    }
    assert why("exposure:mart")[0] == (0, [], [])
    results = results_of(run("dbt"))
    assert results["raw.orders"]["affects"] == [
        "board",
        "staged",
        "inlined",
        "facts",
        "mart",
        "shown",
    ]
    mart = results["mart"]
    assert (mart["freshness_status"], mart["caused_by"]) == ("warning", ["raw.orders"])
    assert mart["owners"] == ["finance", "finance@shop.example"]
    assert json.loads(run("impact", "raw.people").stdout) == [
        {"name": "exposure:mart", "kind": "exposure", "owners": ["ml@shop.example"]},
        {"name": "past", "kind": "snapshot", "owners": []},
    ]

    # It reloads. Tables are behind until they are rebuilt; views never are.
    warehouse.execute(
        "update raw.orders set at_time = now(); update raw.people set at_time = now()"
    )
    assert why("board")[0] == (1, ["facts"], ["facts"])
    assert why("exposure:mart")[0] == (1, ["past"], ["past"])
    assert why("inlined")[0] == (0, [], [])

    host(project, "run", "-s", "facts")
    assert why("board")[0] == (1, ["mart"], ["mart"])
    # That run left no record of the snapshot.
    unknown = cli("why", "past", "--no-parse", cwd=project)
    assert "Nothing tells when past last changed" in unknown.stdout

    # A source of the config can depend on a model, and has its own node unless it is that table.
    export = {"name": "facts", "path": "profiles.yml", "depends_on": "shown"}
    write_files(project, {"sqlfresh.yml": {"dbt": {"project_dir": "."}, "sources": [export]}})
    affected = [node["name"] for node in json.loads(run("impact", "inlined").stdout)]
    assert affected == ["board", "model:facts", "mart", "shown", "facts"]


def test_staleness_passes_through_a_model_with_no_check_until_it_is_rebuilt(warehouse, host, cli):
    warehouse.execute("""
        drop schema if exists raw cascade;
        create schema raw;
        create table raw.orders as select 1 as id, now() - interval '3 days' as at_time;
        create table raw.people as select 1 as id, now() as at_time;
        create table raw.regions as select 1 as id, now() as at_time;
    """)
    project = warehouse.write_project(FILES)

    def mart_status():
        done = cli("dbt", "--no-parse", "--format=json", cwd=project)
        return results_of(done)["mart"]["freshness_status"]

    host(project, "build")
    assert mart_status() == "warning"
    assert (project / ".sqlfresh" / ".gitignore").read_text() == "*\n"
    built = (project / "target" / "run_results.json").read_text()
    warehouse.execute("update raw.orders set at_time = now()")
    assert mart_status() == "warning"
    host(project, "run", "-s", "mart")
    # That run left no record of `facts`, which a warehouse's metadata would have.
    (project / "target" / "run_results.json").write_text(built)
    assert mart_status() == "warning"
    host(project, "run", "-s", "facts", "mart")
    assert mart_status() == "fresh"
