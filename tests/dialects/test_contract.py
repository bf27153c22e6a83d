"""Each folder under dialects/ shows what its dialect sends, and what it makes of the answers.

A case in `cases.yml` has `sources`, then `steps` (each request's exact `sql`, and the `rows` or the
`error` reason that answers it), then the `results`. It may lay keys over the file's `connection`.
In place of `steps` it may have `scans`: the steps of each of several scans that share a store.
`schema_columns` has the steps that list the columns of the schema `raw`, as `init` does.
"""

import json
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
import yaml

from sqlfresh.checks.verdict import JudgeInput, judge
from sqlfresh.config.loader import load_settings
from sqlfresh.config.sources import build_connection
from sqlfresh.dialects import dialect_for
from sqlfresh.model.engines import ENGINES
from sqlfresh.model.readings import NEVER_READ, LastRead, ReadError
from sqlfresh.reading.day_counts import count_days, plan_count
from sqlfresh.reading.planner import Reader
from sqlfresh.reading.table_ids import namespace_of
from sqlfresh.reading.views import ViewCatalog
from sqlfresh.state.volume_state import NO_VOLUME
from tests.support.backends import NOW

CONTRACTS = Path(__file__).parents[2] / "dialects"


def cases():
    for path in sorted(CONTRACTS.glob("*/cases.yml")):
        contract = yaml.safe_load(path.read_text(encoding="utf-8"))
        for case in contract["cases"]:
            connection = contract["connection"] | case.get("connection", {})
            yield pytest.param(connection, case, id=f"{path.parent.name}: {case['name']}")


def test_every_dialect_has_a_contract():
    assert {path.name for path in CONTRACTS.iterdir() if path.is_dir()} == set(ENGINES)
    for name in ENGINES:
        assert {path.name for path in (CONTRACTS / name).iterdir()} >= {"README.md", "cases.yml"}


@pytest.mark.parametrize(("connection", "case"), list(cases()))
def test_case(connection, case, tmp_path):
    defaults = {"freshness": {"max_age": "6h"}}
    config = {"connections": {"main": connection}, "defaults": defaults, "sources": case["sources"]}
    (tmp_path / "sqlfresh.yml").write_text(json.dumps(config))
    sources = [entry.source() for entry in load_settings(tmp_path / "sqlfresh.yml").sources]
    results, last, readings = {}, {}, {}

    def deliver(source, reading):
        results[source.name] = judge(source, JudgeInput(reading, source.policy.freshness)).to_dict()
        readings[source.name] = reading
        cache = reading.cache or last.get(source.name, NEVER_READ).cache
        last[source.name] = LastRead(reading.modified_at, now, may_lag=True, cache=cache)

    now = datetime.fromisoformat(NOW)
    for steps in map(iter, case.get("scans") or [case["steps"]]):
        options = {"versions": case.get("versions", False), "use_cache": "scans" in case}
        dialect = dialect_for(sources[0].connection)
        reader = Reader(dialect, lambda: now, deliver, last=dict(last), **options)
        for read in reader.read_marks(sources):
            converse(read, steps)
        for reads in (reader.first_round(sources), reader.second_round):
            for read in reads:
                converse(read, steps)
        for source in sources:
            if source.policy.volume and source.policy.volume.learn:
                counts, is_due = plan_count(source, readings[source.name], NO_VOLUME)
                # As on any day but the first, when the eight weeks before are counted too.
                counts = replace(counts, first_day=now.date())
                if is_due:
                    converse(count_days(dialect, source, readings[source.name], counts), steps)
        assert next(steps, None) is None, "a step was never sent"

    assert {
        name: {key: results[name][key] for key in expected}
        for name, expected in case["results"].items()
    } == case["results"]


@pytest.mark.parametrize("engine", ENGINES)
def test_schema_columns(engine, tmp_path):
    contract = yaml.safe_load((CONTRACTS / engine / "cases.yml").read_text(encoding="utf-8"))
    dialect = dialect_for(build_connection("main", contract["connection"], tmp_path))
    steps = iter(contract["schema_columns"])
    listed = converse(dialect.schema_columns(None, dialect.table("raw.t").schema), steps)
    assert next(steps, None) is None, "a step was never sent"
    assert {
        table.lower(): [column.name.lower() for column in columns]
        for table, columns in listed.items()
    } == {"orders": ["id", "loaded_at"]}


@pytest.mark.parametrize("engine", ENGINES)
def test_views(engine, tmp_path):
    contract = yaml.safe_load((CONTRACTS / engine / "cases.yml").read_text(encoding="utf-8"))
    case = contract["views"]
    namespace = namespace_of(build_connection("main", contract["connection"], tmp_path))
    read = namespace.dialect.all_views(map(namespace.dialect.table, case["tables"]))

    definitions = converse(read, iter([case]))

    catalog = ViewCatalog(namespace, definitions, {})
    views = [catalog.view(namespace.id_of(definition.table)) for definition in definitions]
    inputs = {".".join(v.name[1:]): sorted(".".join(n[1:]) for n in v.inputs) for v in views}
    assert inputs == case["inputs"]
    assert [".".join(view.name[1:]) for view in views if view.materialized] == case["materialized"]
    assert all(name[0] == view.name[0] for view in views for name in view.inputs)


def converse(read, steps):
    request = next(read, None)
    while request is not None:
        step = next(steps, {"sql": "(nothing more)"})
        assert " ".join(str(request).split()) == " ".join(step["sql"].split())
        try:
            if "error" in step:
                request = read.throw(ReadError(step["error"], step.get("message", "refused")))
            else:
                request = read.send(step["rows"])
        except StopIteration as end:
            return end.value
    return None
