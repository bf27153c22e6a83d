"""The main job as a user runs it: selection, the gate, exit codes and outputs."""

import json
import os
import pty
import subprocess
import sys
from contextlib import suppress
from xml.etree import ElementTree

import pytest
import sqlalchemy

import sqlfresh
from sqlfresh.cli.checks import STATES
from sqlfresh.cli.history import EVENT_TYPES
from sqlfresh.model.checks import CHECK_STATES
from sqlfresh.model.events import SHORT_TYPES
from sqlfresh.util.instants import utc_now
from tests.support.backends import NOW
from tests.support.backends.sqlite import warehouse_at

TIMES = {"fresh": 1773142200, "late": 1773136800, "stale": 1773036000}
NAMES = [*TIMES, "empty", "missing"]
HOSTILE = "<b>&|`[x](y)\x1b[2J\n"


@pytest.fixture
def shop(tmp_path):
    warehouse = warehouse_at(tmp_path / "shop.db")
    warehouse.create("empty", {"seen": "integer"}, [])
    for table, time in TIMES.items():
        warehouse.create(table, {"seen": "integer"}, [[time]])
    return warehouse


def source(table, name=None, **keys):
    return {"name": name or table, "location": table, "incremental_field": "seen", **keys}


@pytest.fixture
def scan(shop, tmp_path, cli):
    def scan(sources, *args, env=None, **top_level):
        sources = [source(entry) if isinstance(entry, str) else entry for entry in sources]
        config = shop.config(tmp_path, sources, **top_level)
        return cli("scan", "-c", config, "--now", NOW, *args, env=env)

    return scan


def names(outcome):
    return [result["name"] for result in json.loads(outcome.stdout)["health"]["sources"]]


@pytest.mark.parametrize(
    ("tables", "governance", "fail_on", "exit_code"),
    [
        (["fresh", "late", "stale", "empty"], None, None, 0),
        (["stale"], "require_freshness", None, 1),
        (["late", "empty"], "require_freshness", None, 0),
        (["empty"], "require_asserted", None, 1),
        (["stale"], None, "stale", 1),
        (["stale"], None, "warning", 1),
        (["late"], None, "warning", 1),
        (["late"], None, "stale", 0),
        (["empty"], None, "not_asserted", 1),
        ([source("fresh", volume={"min_rows": 2})], None, None, 0),
        ([source("fresh", volume={"min_rows": 2})], "require_volume", None, 1),
        (["fresh", "missing"], "require_freshness", None, 3),
        (["stale", "missing"], "require_freshness", None, 1),
    ],
)
def test_exit_codes(scan, tables, governance, fail_on, exit_code):
    flags = ["--fail-on", fail_on] if fail_on else []
    rules = {governance: True} if governance else {}
    assert scan(tables, *flags, governance=rules).exit_code == exit_code


def test_the_summary_says_why_it_blocked_or_did_not(scan):
    assert "Blocked: crm is stale." in scan([source("stale", "crm")], "--fail-on", "stale").stdout
    assert "require_freshness is off" in scan(["stale"]).stdout


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        (["-s", "tag:gold"], ["crm"]),
        (["-s", "c*", "-s", "all.late"], ["crm", "all.late"]),
        (["-s", "all", "--exclude", "*.e*"], ["all.fresh", "all.late"]),
        (["-s", "*.late"], ["all.late"]),
        (["--exclude", "all"], ["crm"]),
    ],
)
def test_selection(scan, args, expected):
    found = {"name": "all", "discover": "*", "incremental_field": "seen"}
    outcome = scan([source("stale", "crm", tags=["gold"]), found], "--format", "json", *args)
    assert names(outcome) == expected


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["-s", "fersh"], "Did you mean 'fresh'?"),
        (["-s", "fresh", "-s", "tag:x"], "No source matches 'tag:x'"),
        (["--exclude", "*"], "leaves no source"),
        (["--now", "noon"], "not an instant"),
    ],
)
def test_a_usage_error_exits_2(scan, args, cause):
    outcome = scan(["fresh"], *args)
    assert (outcome.exit_code, outcome.stdout) == (2, "")
    assert cause in outcome.stderr


def test_a_pattern_that_cannot_be_listed_answers_for_its_tables(scan):
    gone = {"main": {"url": "sqlite:///gone.db"}}
    found = {"name": "all", "discover": "*", "incremental_field": "seen"}
    outcome = scan([found], "-s", "all.late", "--format", "json", connections=gone)
    assert (outcome.exit_code, names(outcome)) == (3, ["all"])


def test_the_json_document(scan):
    crm = source("stale", "crm", freshness={"max_age": "24h", "warn_after": "12h"})
    document = json.loads(scan([crm], "--format", "json", "--fail-on", "stale").stdout)
    assert document.pop("run_id")
    assert document == {
        "schema_version": 1,
        "started_at": NOW,
        "finished_at": NOW,
        "blocked": True,
        "exit_code": 1,
        "notices": [],
        "failures": [],
        "summary": {
            "fresh": 0,
            "warning": 0,
            "stale": 1,
            "not_asserted": 0,
            "error": 0,
            "unchecked": 0,
        },
        "health": {
            "sources": [
                {
                    "name": "crm",
                    "location": "stale",
                    "freshness_status": "stale",
                    "reason": None,
                    "message": "Last modified 1 day and 6 hours ago; the limit is 1 day.",
                    "age_seconds": 108000,
                    "judged_age_seconds": 108000,
                    "max_age_seconds": 86400,
                    "warn_after_seconds": 43200,
                    "check_origin": "file",
                    "modified_at": "2026-03-09T06:00:00Z",
                    "observed_at": NOW,
                    "signal": "field",
                    "caveats": [],
                    "anomaly": "shape",
                    "row_count": None,
                    "volume_status": None,
                    "short_days": [],
                    "source_version": None,
                    "expected_by": "2026-03-10T06:01:00Z",
                    "muted_until": None,
                    "aliases": [],
                    "owners": [],
                    "tags": [],
                    "runbook": None,
                    "loader": None,
                    "groups": None,
                    "caused_by": [],
                    "affects": [],
                    "more_affected": 0,
                }
            ]
        },
    }


def test_the_table_is_worst_first_and_fits_80_columns(scan):
    long = source("late", "warehouse.analytics.a_table_with_a_very_long_name")
    outcome = scan(["fresh", long, "stale", "empty", "missing"], env={"COLUMNS": "80"})
    assert outcome.stdout == (
        "STATUS        SOURCE                      AGE    LIMIT  MODIFIED (UTC)    SIGNAL\n"
        "stale         stale                       1d 6h  6h     2026-03-09 06:00  field\n"
        "error         missing                     -      6h     -                 field\n"
        "              no such table: missing.\n"
        "warning       warehouse.analytics.a_table_with_a_very_long_name\n"
        "                                          2h     6h     2026-03-10 10:00  field\n"
        "              It warns after 1 hour.\n"
        "not asserted  empty                       -      6h     -                 field\n"
        "              It has no rows.\n"
        "fresh         fresh                       30m    6h     2026-03-10 11:30  field\n"
        "\n"
        "5 sources: 1 stale, 1 error, 1 warning, 1 not asserted, 1 fresh\n"
        "Stale sources did not block this run, because governance.require_freshness is\n"
        "off. Turn it on, or pass --fail-on stale.\n"
    )


@pytest.mark.parametrize("output_format", ["table", "markdown"])
def test_long_runs_of_fresh_rows_are_folded(scan, output_format):
    many = [source("fresh", f"table{n}") for n in range(30)]
    assert "25 more fresh" in scan(many, "--format", output_format).stdout
    assert "table29" in scan(many, "--format", output_format, "--all").stdout


def test_junit(scan):
    root = ElementTree.fromstring(
        scan([*NAMES, source("fresh", HOSTILE)], "--format", "junit").stdout
    )
    outcomes = {case.get("name"): case[0].tag for case in root.iter("testcase")}
    assert outcomes == {
        "fresh": "system-out",
        "late": "system-out",
        "stale": "failure",
        "empty": "skipped",
        "missing": "error",
        "<b>&|`[x](y)\\x1b[2J": "system-out",
    }
    assert [root.get(key) for key in ("tests", "failures", "errors", "skipped")] == list("6111")


def test_names_stay_text_in_terminals_and_markdown(scan):
    hostile = [source("stale", HOSTILE + "end")]
    assert "\\x1b[2J\\nend" in scan(hostile, "--fail-on", "stale").stdout
    row = scan(hostile, "--format", "markdown").stdout.splitlines()[-1]
    assert r"| &lt;b&gt;&amp;\|\`\[x\]\(y\)\\x1b\[2J\\nend |" in row


@pytest.mark.parametrize(("file", "start"), [("a.json", "{"), ("a.xml", "<?xml"), ("a.md", "###")])
def test_the_ending_of_the_output_file_picks_its_format(scan, tmp_path, file, start):
    outcome = scan(NAMES, "-o", tmp_path / "new" / file)
    text = (tmp_path / "new" / file).read_text()
    assert text.startswith(start)
    assert all(name in text for name in NAMES)
    assert outcome.stdout.startswith("STATUS")


def test_a_scan_as_of_another_time_stores_nothing(scan, tmp_path):
    scan(["fresh"], store="sqlite:///kept.db")
    assert not (tmp_path / "kept.db").exists()
    scan(["fresh"], "--record", store="sqlite:///kept.db")
    assert (tmp_path / "kept.db").exists()


def test_learning_without_a_store_is_pointed_out(scan):
    assert "history is off" in scan([source("fresh", freshness=None, learn=True)]).stderr


def test_validate_tries_the_store(shop, tmp_path, cli):
    (tmp_path / "torn.db").write_text("not a database" * 100)
    outcome = cli(
        "validate", "-c", shop.config(tmp_path, [source("fresh")], store="sqlite:///torn.db")
    )
    assert (outcome.exit_code, "torn.db" in outcome.stderr) == (3, True)


def test_sql_connects_to_nothing(cli, tmp_path):
    (tmp_path / "sqlfresh.yml").write_text(
        "connections: {far: {url: 'postgres://me:${UNSET}@127.0.0.1:1/db'}}\n"
        "sources: [{name: a, location: Order, incremental_field: end, timezone: Asia/Tokyo}]"
    )
    assert json.loads(cli("sql", "--format", "json", cwd=tmp_path).stdout) == [
        {"connection": "far", "dialect": "postgres", "sql": 'SELECT MAX("end") FROM "order"'}
    ]


def test_validate_offline_finds_bad_sql(shop, tmp_path, cli):
    config = shop.config(tmp_path, [source("fresh", time_filter="seen >")])
    outcome = cli("validate", "--offline", "-c", config)
    assert outcome.exit_code == 2
    assert "fresh: time_filter is not valid SQL" in outcome.stderr


@pytest.mark.parametrize(("table", "exit_code"), [("late", 0), ("stale", 1), ("missing", 3)])
def test_check(shop, cli, tmp_path, table, exit_code):
    args = ["sqlite:///shop.db", table, "--field", "seen", "--max-age", "6h", "--now", NOW]
    assert cli("check", *args, cwd=tmp_path).exit_code == exit_code
    assert [path.name for path in tmp_path.iterdir()] == ["shop.db"]


def test_check_wants_a_table_and_hides_the_password(cli):
    for args in (["postgresql://me:hunter2@127.0.0.1/db"], ["me:hunter2@127.0.0.1", "t"]):
        outcome = cli("check", *args, "--max-age", "1h")
        assert outcome.exit_code == 2
        assert "hunter2" not in outcome.output


def test_the_library(shop, tmp_path):
    config = shop.config(tmp_path, [source("stale", tags="finance"), source("fresh")])
    with sqlfresh.load(config) as project:
        project.scan(now=NOW).raise_if_blocked()
        report = project.scan(select=["tag:finance"], now=NOW, fail_on="stale")
    with pytest.raises(sqlfresh.BlockedError, match="stale is stale"):
        report.raise_if_blocked()
    for target in (shop.connection["url"], sqlalchemy.create_engine(shop.connection["url"])):
        result = sqlfresh.check(target, "late", incremental_field="seen", max_age="6h", now=NOW)
        assert (result.freshness_status, result.age_seconds) == ("fresh", 7200)
    with pytest.raises(sqlfresh.ConfigError, match="did you mean timezone"):
        sqlfresh.check(shop.connection["url"], "late", max_age="6h", time_zone="UTC")


def test_the_machines_zone_changes_nothing(shop, tmp_path):
    shop.create("naive", {"seen": "text"}, [["2026-03-10 04:50:00"]])
    config = shop.config(tmp_path, [source("naive"), source("late")], store="sqlite:///kept.db")

    def run(zone, *args):
        command = [sys.executable, "-m", "sqlfresh", *args, "-c", config, "--format", "json"]
        return json.loads(subprocess.check_output(command, env={**os.environ, "TZ": zone}))

    zones = ("UTC", "Pacific/Kiritimati", "America/Los_Angeles")
    first, *others = (run(zone, "scan", "--now", NOW[:-1], "--record")["health"] for zone in zones)
    assert others == [first, first]
    assert sqlfresh.load(config).history.results("naive")[0].to_dict() == first["sources"][0]
    assert run(zones[1], "history", "naive") == run(zones[2], "history", "naive")


def on_a_terminal(config, **env):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "sqlfresh", "scan", "-c", config]
    env = {**os.environ, "TERM": "xterm", **env}
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=env):
        os.close(theirs)
        seen = b""
        with suppress(OSError):
            while data := os.read(ours, 4096):
                seen += data
    os.close(ours)
    return seen.decode()


def test_a_terminal_gets_colour_and_a_bar_but_no_colour_on_request(shop, tmp_path, pg_url):
    slow = [{"name": "slow", "time_query": f"SELECT '{utc_now()}' FROM pg_sleep(2)"}]
    seen = on_a_terminal(shop.config(tmp_path, slow, connections={"pg": {"url": pg_url}}))
    assert "Reading sources" in seen
    assert "32mfresh" in seen
    seen = on_a_terminal(shop.config(tmp_path, [source("stale")]), NO_COLOR="1")
    assert "\nstale " in seen[seen.index("SIGNAL") :]
    assert "\x1b" not in seen[seen.index("SIGNAL") :]


def test_help_imports_nothing_heavy():
    code = (
        "import sys; from sqlfresh.cli import main; main(['--help'], standalone_mode=False); "
        "print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    heavy = "sqlglot sqlalchemy psycopg duckdb sqlite3 snowflake databricks pydantic jinja2 rich"
    assert "sqlfresh.cli.scan" in loaded
    assert not loaded & set(heavy.split())


def test_the_names_that_help_spells_out_match_the_model():
    assert STATES == CHECK_STATES
    assert EVENT_TYPES.split(", ") == list(SHORT_TYPES)


def test_a_missing_extra_says_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "duckdb", None)
    outcome = cli("check", "duckdb:///a.duckdb", "t", "--max-age", "1h")
    assert outcome.exit_code == 2
    assert "pip install '.[duckdb]'" in outcome.stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("chek", "Did you mean 'check'?"),
        ("check sqlite:///a.db t --max-age 1h --group-by shop", "--group-by needs --field"),
    ],
)
def test_a_slip_on_the_command_line_names_its_fix(cli, arguments, said):
    outcome = cli(*arguments.split())
    assert outcome.exit_code == 2
    assert said in outcome.stderr
