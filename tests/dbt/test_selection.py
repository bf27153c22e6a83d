"""Selectors, resolved here and by real `dbt ls`."""

# Each case stands on one line.
# ruff: noqa: E501

import json
import shlex
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sqlfresh.dbt import selectors
from sqlfresh.errors import ConfigError
from tests.support.dbt import Warehouse, rows_of

FILES = {
    "models/crm/crm.yml": """
        sources:
          - name: crm
            config: {tags: [daily], meta: {owner: ann}}
            tables:
              - {name: people, config: {tags: [pii], loaded_at_field: at}}
              - {name: deals, config: {meta: {gold: true}, loaded_at_field: at}}
    """,
    "models/web.yml": """
        sources:
          - name: web
            tables:
              - {name: people, config: {tags: [pii, hourly], loaded_at_field: at}}
              - {name: clicks, config: {loaded_at_field: at}}
        exposures:
          - {name: board, type: dashboard, owner: {name: x}, depends_on: ["ref('mart')"]}
        models:
          - {name: funnel, latest_version: 1, versions: [{v: 1}, {v: 2}]}
    """,
    "models/crm/stg_people.sql": "select * from {{ source('crm', 'people') }}",
    "models/marts/mart.sql": "{{ config(tags='core', materialized='table') }} "
    "select 1 from {{ ref('stg_people') }}, {{ source('web', 'clicks') }}",
    "models/funnel_v1.sql": "select * from {{ source('crm', 'deals') }}",
    "models/funnel_v2.sql": "select * from {{ source('web', 'people') }}",
    "dbt_packages/ads/dbt_project.yml": "name: ads",
    "dbt_packages/ads/models/ads.yml": "sources: [{name: web, tables: [{name: clicks}, {name: ads}]}]",
    "selectors.yml": """
        selectors:
          - {name: private, definition: "tag:pii"}
          - name: mixed
            definition:
              union:
                - {method: selector, value: private}
                - {method: fqn, value: mart, parents: true, parents_depth: 1}
                - exclude: [{tag: hourly}]
          - name: narrow
            definition:
              intersection:
                - "source:*"
                - {method: package, value: shop}
                - exclude: ["source:crm"]
    """,
}
FORMS = [
    "-s source:crm",
    "-s source:web.people source:shop.crm.deals",
    "-s 'source:*.people source:ads.*.a*'",
    "-s tag:pii,tag:da*",
    "--exclude tag:pii package:ads",
    "-s source:crm.people+",
    "-s +mart",
    "-s 1+mart",
    "-s @stg_people",
    "-s +tag:core --exclude source:web",
    "-s +marts.* +funnel.v2",
    "-s +shop.crm +funnel_v1",
    "-s +funnel",
    "-s path:models/crm/crm.yml +mart.sql",
    "-s models/crm",
    "-s file:web.yml,package:this",
    "-s config.meta.owner:ann,config.meta.gold:true +config.materialized:table",
    "-s resource_type:source,package:ads",
    "--selector mixed",
    "--selector narrow -s tag:pii",
]


@pytest.fixture(scope="module")
def project(tmp_path_factory, dbt):
    warehouse = Warehouse(tmp_path_factory.mktemp("selection"))
    warehouse.execute("select 1")
    limit = {"+freshness": {"warn_after": {"count": 1, "period": "day"}}}
    folder = warehouse.write_project(FILES, sources=limit)
    dbt(folder, "parse")
    return folder


def selected(project):
    rows = json.loads((project / "target/sources.json").read_text())["results"]
    return {row["unique_id"] for row in rows}


@pytest.mark.parametrize("form", FORMS)
def test_the_same_sources_as_dbt(project, dbt, cli, without_dbt, form):
    flags = shlex.split(form)
    listed = dbt(project, "ls", "-q", "--resource-type", "source", *flags).output.split()
    (project / "target/sources.json").unlink(missing_ok=True)

    result = cli("dbt", *flags, cwd=project)

    assert listed, "the form should select something"
    assert result.exit_code != 2, result.output
    assert selected(project) == {name.replace("source:", "source.") for name in listed}


def test_other_methods_are_left_to_dbt(project, cli):
    shutil.copytree(project / "target", project / "before")
    flags = ["-s", "+exposure:board", "--exclude", "source:web", "state:new", "--state", "before"]
    (project / "target/sources.json").unlink(missing_ok=True)

    cli("dbt", *flags, cwd=project, env={"DBT_LOG_FORMAT": "json"})

    assert selected(project) == {"source.shop.crm.people"}


def test_a_default_selector_applies_unless_flags_select(project, cli, without_dbt):
    default = "selectors: [{name: usual, default: true, definition: 'tag:hourly'}]"
    (project / "selectors.yml").write_text(default)
    try:
        cli("dbt", cwd=project)
        assert selected(project) == {"source.shop.web.people"}
        cli("dbt", "-s", "source:crm.deals", cwd=project)
        assert list(rows_of(project / "target/sources.json")) == ["crm.deals"]
    finally:
        (project / "selectors.yml").write_text(FILES["selectors.yml"])


def test_sources_of_one_name_in_two_packages_both_get_a_result(project, cli, without_dbt):
    result = cli("dbt", "-s", "source:web", "--format", "json", cwd=project)
    names = [source["name"] for source in json.loads(result.stdout)["health"]["sources"]]
    assert sorted(names) == ["ads.web.clicks", "shop.web.clicks", "web.ads", "web.people"]


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ("-s crm", "source:NAME"),
        ("-s mart", "+MODEL"),
        ("-s source:a.b.c.d", "too many parts"),
        ("-s @mart+", "both @ and a trailing +"),
        ("-s path:/etc", "inside the project"),
        ("--selector privat", "It has: private, mixed, narrow"),
        ("-s state:modified", "'state' needs dbt"),
    ],
)
def test_a_selection_that_gives_nothing_says_why(project, cli, without_dbt, form, cause):
    result = cli("dbt", *form.split(), cwd=project)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.output


@given(st.text(alphabet="@+012ab:./*", min_size=1, max_size=8))
def test_any_selector_is_split_as_dbt_splits_it(text):
    from dbt.graph.selector_spec import RAW_SELECTOR_PATTERN

    theirs = RAW_SELECTOR_PATTERN.match(text).groupdict()
    if theirs["childrens_parents"] and theirs["children"]:
        with pytest.raises(ConfigError):
            selectors.from_flags([text], [])
        return
    [ours] = selectors.criteria(selectors.from_flags([text], []))

    assert ours.value == theirs["value"]
    assert theirs["method"] in (None, ours.method)
    for side in ("parents", "children"):
        depth = int(theirs[f"{side}_depth"] or selectors.UNLIMITED) if theirs[side] else 0
        assert getattr(ours, side) == depth
