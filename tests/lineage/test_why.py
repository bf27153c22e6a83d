"""`why` and `impact`, with `depends_on` and artifacts."""

import re

import sqlfresh
from tests.lineage.conftest import table


def drawn(run):
    return re.sub(r"  \d{4}-\d\d-\d\d \d\d:\d\d UTC", "", run.stdout)


def test_why_draws_the_tree_and_names_the_cause(shop):
    shop.load_hours_ago(raw=72, other=1, staged=0.5, mart=0.25)
    shop.configure(
        table("raw", owner="ingest"),
        table("other"),
        table("staged", "raw", "other"),
        table("mart", "staged", "other"),
        table("unrelated"),
    )
    run = shop.run("why", "mart")

    assert run.exit_code == 1
    assert [line for line in drawn(run).splitlines() if "Last modified" not in line] == [
        "mart  (source)  warning",
        "├── staged  (source)  warning",
        "│   ├── raw  (source, owner ingest)  STALE",
        "│   └── other  (source)  fresh  (also drawn elsewhere)",
        "└── other  (source)  fresh",
        "",
        "Cause: raw went stale.",
    ]
    assert shop.json("history", "--runs") == []


def test_a_cause_that_is_short_of_rows_is_not_called_stale(shop):
    shop.load_hours_ago(raw=1, mart=0.5)
    bounds = {"min_rows": 5}
    shop.configure(table("raw", volume=bounds), table("mart", "raw", volume=bounds))

    assert shop.run("why", "mart").stdout.endswith("\nCause: the volume check of raw failed.\n")


def test_a_table_is_behind_until_it_is_rebuilt(shop):
    shop.load_hours_ago(raw=1, mart=2)
    shop.configure(table("raw"), table("mart", "raw"))

    answer = shop.json("why", "mart")
    assert (answer["name"], answer["causes"]) == ("mart", ["mart"])
    assert [
        (n["name"], n["freshness_status"], n["behind"], n["inputs"]) for n in answer["nodes"]
    ] == [
        ("mart", "fresh", True, ["raw"]),
        ("raw", "fresh", False, []),
    ]
    shop.load_hours_ago(mart=0)
    run = shop.run("why", "mart")
    assert (run.exit_code, run.stdout.splitlines()[-1]) == (0, "Nothing is stale or behind.")


def test_a_stale_input_of_an_unreadable_table_is_not_denied(shop):
    shop.load_hours_ago(raw=30)
    shop.configure(table("raw"), table("missing", "raw"))
    run = shop.run("why", "missing")
    assert (run.exit_code, run.stdout.splitlines()[-2:]) == (
        1,
        ["Could not read missing.", "No cause was found, but look at raw as well."],
    )


def test_an_artifact_is_dated_by_its_last_build(shop):
    shop.load_hours_ago(raw=1)
    shop.configure(table("raw"), artifacts=[{"name": "cube", "sources": ["raw"]}])
    assert "Nothing tells when cube last changed" in shop.run("why", "cube").stdout

    with sqlfresh.load(shop.folder / "sqlfresh.yml") as project:
        project.artifacts.record("cube")
        assert project.why("cube").causes == ()
        shop.load_hours_ago(raw=0)
        assert project.why("cube").causes == ("cube",)


def test_a_source_that_cannot_be_read_is_not_called_fine(shop):
    shop.load_hours_ago(mart=0)
    shop.configure(table("raw"), table("mart", "raw"))
    run = shop.run("why", "mart")
    assert (run.exit_code, "Could not read raw." in run.stdout) == (3, True)


def test_discovered_tables_need_no_store(shop):
    shop.load_hours_ago(raw_a=1, raw_b=72, mart=0, narrow=0)
    pattern = {"name": "raw", "discover": "raw_*"}
    shop.configure(pattern, table("mart", "raw"), table("narrow", "raw.raw_a"), store="none")

    assert shop.json("why", "mart")["causes"] == ["raw.raw_b"]
    assert shop.json("why", "raw.raw_b")["causes"] == ["raw.raw_b"]
    assert [node["name"] for node in shop.json("why", "narrow")["nodes"]] == ["narrow", "raw.raw_a"]


def test_a_large_tree_shows_only_the_way_to_the_trouble(shop):
    shop.load_hours_ago(old=72, new=0)
    chain = [table(f"step{n}", f"step{n + 1}", location="new") for n in range(1100)]
    healthy = [table(f"fine{n}", location="new") for n in range(30)]
    top = table("top", "step0", *(source["name"] for source in healthy), location="new")
    shop.configure(top, *chain, table("step1100", location="old"), *healthy, store="none")

    lines = [line for line in drawn(shop.run("why", "top")).splitlines() if "Last mod" not in line]

    assert lines == [
        "top  (source)  warning",
        "├── ... through 1,100 more, 1,100 with a problem, to step1100",
        "│   └── step1100  (source)  STALE",
        "└── ... 30 more, none with a problem",
        "",
        "Cause: step1100 went stale.",
    ]


def test_impact_lists_what_lies_downstream_with_owners(shop):
    shop.configure(
        table("raw"),
        table("mart", "staged", owner=["finance", "bi"]),
        table("staged", "raw"),
        artifacts=[{"name": "cube", "sources": ["mart"]}],
    )
    assert shop.json("impact", "raw") == [
        {"name": "cube", "kind": "artifact", "owners": []},
        {"name": "staged", "kind": "source", "owners": []},
        {"name": "mart", "kind": "source", "owners": ["finance", "bi"]},
    ]
    assert "source    mart  finance, bi" in shop.run("impact", "staged").stdout
    assert shop.run("impact", "cube").stdout == "Nothing is made from cube.\n"
    mistyped = shop.run("impact", "stagd")
    assert (mistyped.exit_code, "Did you mean 'staged'?" in mistyped.stderr) == (2, True)


def test_outside_any_project_the_message_says_what_is_needed(shop):
    assert "no sqlfresh.yml or dbt_project.yml" in shop.run("why", "x").stderr
