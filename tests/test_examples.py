"""The examples' own commands, on a real warehouse and one shared store."""

import json
import os
import re
import shlex
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import yaml

import sqlfresh
from tests.support.postgres import execute
from tests.support.read_only import read_only
from tests.support.servers import require

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "examples"


def stored_statuses():
    with sqlfresh.load() as project:
        return {result.name: result.freshness_status for result in project.history.current()}


def set_age_of_orders(warehouse_url, age):
    execute(warehouse_url, f"UPDATE raw.orders SET updated_at = now() - interval '{age}'")


def dockerfile(instruction):
    """Return the arguments of each of the Dockerfile's instructions of this kind."""
    return re.findall(rf"^{instruction} (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)


def installed(tool):
    program = ROOT / f".venv-{tool}/bin/{tool}"
    require(program.exists(), f"{tool} is not installed; `make test-engines` installs it")
    return program


def run(*command):
    """Run a command, and return its exit code and all that it printed."""
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return done.returncode, done.stdout


@pytest.fixture
def shell(postgres, pg_url, monkeypatch):
    execute(
        pg_url,
        "CREATE SCHEMA raw; CREATE TABLE raw.orders AS SELECT now() - interval '2h' AS updated_at; "
        "CREATE TABLE raw.users AS SELECT now() AS _loaded_at",
    )
    monkeypatch.setenv("WAREHOUSE_URL", pg_url)
    monkeypatch.setenv("STORE_URL", postgres.new_database())
    monkeypatch.setenv("SQLFRESH_CONFIG", str(EXAMPLES / "postgres/sqlfresh.yml"))
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    return lambda command: subprocess.Popen(["sh", "-c", command])


def test_scans_of_parts_add_up_to_the_whole(shell):
    commands = re.findall(r"\* (sqlfresh .*)", (EXAMPLES / "scheduling/crontab").read_text())
    assert {scan.wait() for scan in [shell(line) for line in commands]} == {0}
    assert shell("sqlfresh scan --select raw").wait() == 0
    with sqlfresh.load() as project:
        assert stored_statuses() == {"orders": "warning", "raw.users": "unchecked"}
        assert [event.type for event in project.history.events()] == ["source.freshness.warning"]


def test_the_github_step_writes_its_summary(shell, tmp_path, monkeypatch):
    workflow = yaml.safe_load((EXAMPLES / "scheduling/github-actions.yml").read_text())
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary"))
    assert shell(workflow["jobs"]["scan"]["steps"][-1]["run"]).wait() == 0
    assert "warning | orders | 2h |" in (tmp_path / "summary").read_text()


@pytest.mark.parametrize(
    "config", sorted(EXAMPLES.glob("*/sqlfresh.yml")), ids=lambda path: path.parent.name
)
def test_every_example_config_is_valid(cli, config):
    outcome = cli("validate", "--offline", "-c", config)
    assert outcome.exit_code == 0, outcome.output


def test_the_pull_request_check_stores_nothing(shell, cli, pg_url, tmp_path):
    workflow = yaml.safe_load((EXAMPLES / "pipelines/pull-request.yml").read_text())
    steps = [step["run"] for step in workflow["jobs"]["check"]["steps"][-2:]]
    summary = tmp_path / "summary"

    def exit_codes():
        commands = (shlex.split(s.replace("$GITHUB_STEP_SUMMARY", str(summary))) for s in steps)
        return [cli(*arguments).exit_code for _, *arguments in commands]

    assert exit_codes() == [0, 0]
    assert "warning | orders | 2h |" in summary.read_text()
    execute(pg_url, "DROP TABLE raw.orders")
    assert exit_codes() == [3, 3]
    tables = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    assert execute(os.environ["STORE_URL"], tables) == []


def test_the_cron_job_scans_with_a_read_only_config(shell, tmp_path, monkeypatch):
    manifest = yaml.safe_load((EXAMPLES / "scheduling/cronjob.yml").read_text())
    (container,) = manifest["spec"]["jobTemplate"]["spec"]["template"]["spec"]["containers"]
    variable, config = dockerfile("ENV")[0].split("=")
    mount = container["volumeMounts"][0]
    assert (Path(mount["mountPath"]), mount["readOnly"]) == (Path(config).parent, True)
    monkeypatch.setenv(
        variable, str(shutil.copy(os.environ[variable], tmp_path / Path(config).name))
    )
    with read_only(tmp_path) as run_bound:
        done = run_bound([*json.loads(dockerfile("ENTRYPOINT")[0]), *container["args"]])
    assert done.returncode == 0, done.stderr
    assert stored_statuses() == {"orders": "warning", "raw.users": "unchecked"}


@pytest.mark.parametrize(("age", "code", "said"), [("0h", 0, "1 passed"), ("5h", 1, "5 hours")])
def test_the_pytest_example(shell, pg_url, monkeypatch, age, code, said):
    set_age_of_orders(pg_url, age)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    options = ["-c", os.devnull, "-p", "no:cacheprovider"]
    exit_code, output = run("pytest", *options, EXAMPLES / "pipelines/test_freshness.py")
    assert (exit_code, said in output) == (code, True), output
    assert stored_statuses() == {}


@pytest.mark.engines
def test_the_dockerfile_copies_and_installs_a_working_program(shell, tmp_path, monkeypatch):
    """It runs in no container, and offline, with the dependencies of this environment."""
    for *names, target in map(str.split, dockerfile("COPY")):
        for name in names:
            assert f"!{name}\n" in (ROOT / ".dockerignore").read_text()
            copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
            (tmp_path / "src").mkdir(exist_ok=True)
            copy(ROOT / name, f"{tmp_path}{target}")
    monkeypatch.setenv(*dockerfile("ARG")[0].split("="))
    install = dockerfile("RUN")[0].replace("/src", f"{tmp_path}/src")
    install += " --no-index --no-build-isolation --disable-pip-version-check"
    exit_code, output = run("sh", "-c", f"{install} --dry-run")
    assert (exit_code, "does not provide the extra" in output) == (0, False), output
    assert shell(f"{install} --no-deps --target {tmp_path}/site").wait() == 0
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    (program,), arguments = (json.loads(dockerfile(word)[0]) for word in ("ENTRYPOINT", "CMD"))
    assert run(tmp_path / "site/bin" / program, *arguments)[0] == 0
    assert stored_statuses() == {"orders": "warning", "raw.users": "unchecked"}


@pytest.fixture(scope="module")
def airflow(tmp_path_factory):
    """Return a function that runs one of the example's DAGs, and gives its tasks' states."""
    program, home = installed("airflow"), tmp_path_factory.mktemp("airflow")
    (home / "dags").mkdir()
    shutil.copy(EXAMPLES / "pipelines/airflow_dag.py", home / "dags")
    command = ["env", f"AIRFLOW_HOME={home}", "AIRFLOW__CORE__LOAD_EXAMPLES=false", program]
    exit_code, output = run(*command, "db", "migrate")
    assert exit_code == 0, output

    def run_dag(name):
        _, output = run(*command, "dags", "test", name, "--conf", '{"timeout": "1s"}')
        latest = "SELECT run_id FROM dag_run ORDER BY id DESC LIMIT 1"
        with closing(sqlite3.connect(home / "airflow.db")) as database:
            query = f"SELECT task_id, state FROM task_instance WHERE run_id = ({latest})"
            return dict(database.execute(query)), output

    return run_dag


@pytest.mark.engines
@pytest.mark.parametrize(
    ("age", "harm", "states", "said"),
    [
        ("0h", "", ["success"] * 3, "Your own work goes here."),
        ("5h", "", ["failed", "upstream_failed", "upstream_failed"], "Not ready after 1 second"),
        ("0h", "DROP TABLE raw.users", ["success", "failed", "upstream_failed"], "read raw.users"),
    ],
    ids=["fresh", "stale", "another input is gone"],
)
def test_airflow_transforms_only_good_input(airflow, shell, pg_url, age, harm, states, said):
    with sqlfresh.load() as project:
        project.scan()
    set_age_of_orders(pg_url, age)
    if harm:
        execute(pg_url, harm)
    by_task, output = airflow("daily_marts")
    tasks = ("wait_for_orders", "check_inputs", "transform")
    assert by_task == dict(zip(tasks, states, strict=True)), output
    assert said in output


@pytest.mark.engines
def test_airflow_keeps_watch(airflow, shell):
    by_task, output = airflow("freshness")
    assert by_task == {"hourly": "success", "the_rest": "success"}, output
    assert stored_statuses() == {"orders": "warning", "raw.users": "unchecked"}


@pytest.mark.engines
@pytest.mark.parametrize(
    ("age", "check", "builds"),
    [("0h", "passed", True), ("2h", "did not pass", True), ("5h", "did not pass", False)],
    ids=["fresh", "warning", "stale"],
)
def test_dagster_builds_only_on_good_input(
    shell, pg_url, tmp_path, monkeypatch, age, check, builds
):
    program = installed("dagster")
    (tmp_path / "dagster.yaml").write_text("telemetry: {enabled: false}")
    monkeypatch.setenv("DAGSTER_HOME", str(tmp_path))
    set_age_of_orders(pg_url, age)
    example = EXAMPLES / "pipelines/dagster_checks.py"
    exit_code, output = run(program, "job", "execute", "-f", example, "-j", "daily_marts")
    assert f"Asset check 'freshness' on 'raw/orders' {check}." in output, output
    assert (exit_code == 0, "Materialized value revenue" in output) == (builds, builds), output
