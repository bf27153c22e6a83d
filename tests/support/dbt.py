"""Runs real dbt in tests. It is slow to start, so one process imports it and forks per call."""

import gc
import importlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
from contextlib import redirect_stdout
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from textwrap import dedent
from urllib.parse import urlsplit

import yaml

PACKAGE = Path(__file__).parents[2] / "dbt_package"
# A fork exits without cleaning up, and multiprocessing would warn of that in dbt's output.
_PLAIN_OUTPUT = {"DBT_USE_COLORS": "false", "PYTHONWARNINGS": "ignore:resource_tracker"}


@dataclass(frozen=True)
class Run:
    exit_code: int
    output: str


class Dbt:
    """Call it to run a dbt command in a fork of the preloaded process."""

    def __init__(self):
        self._child = subprocess.Popen(
            [sys.executable, "-P", __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | _PLAIN_OUTPUT,
        )

    def __call__(self, folder, *arguments, env=None, expect=0):
        """Run dbt in `folder`, and assert the exit code `expect` unless that is None."""
        environment = {**os.environ, **_PLAIN_OUTPUT, **(env or {})}
        request = [str(folder), list(map(str, arguments)), environment]
        print(json.dumps(request), file=self._child.stdin, flush=True)
        run = Run(*json.loads(self._child.stdout.readline()))
        assert expect in (None, run.exit_code), run.output
        return run

    def close(self):
        self._child.communicate()


def run_dbt(folder, *arguments, env=None, expect=0):
    """Like calling a `Dbt`, but runs the dbt that is on the PATH."""
    process = subprocess.run(
        ["dbt", *map(str, arguments)],
        cwd=folder,
        env=os.environ | _PLAIN_OUTPUT | (env or {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert expect in (None, process.returncode), process.stdout
    return Run(process.returncode, process.stdout)


@dataclass(frozen=True)
class Warehouse:
    """An empty database for a project in `folder`: PostgreSQL if there is a `url`, else DuckDB."""

    folder: Path
    url: str | None = None
    for_dbt2: bool = False

    @property
    def target(self):
        if not self.url:
            return {"type": "duckdb", "path": "wh.duckdb", "schema": "built", "threads": 2}
        url = urlsplit(self.url)
        login = {"host": url.hostname, "port": url.port, "user": url.username, "pass": ""}
        return {"type": "postgres", "dbname": url.path[1:], "schema": "built", **login}

    def execute(self, sql):
        # Imported late: this file also runs as a script, which can't import `tests`.
        import duckdb

        from tests.support.postgres import execute

        if self.url:
            return execute(self.url, sql)
        # dbt 2's DuckDB is older than ours.
        config = {"storage_compatibility_version": "v1.4.0"} if self.for_dbt2 else {}
        with duckdb.connect(self.folder / "wh.duckdb", config=config) as db:
            return db.execute(sql).fetchall()

    def write_project(self, files, **settings):
        basics = {
            "dbt_project.yml": {"name": "shop", "profile": "shop", **settings},
            "profiles.yml": {"shop": {"target": "dev", "outputs": {"dev": self.target}}},
        }
        return write_files(self.folder, basics | files)


def copy_parsed(project, folder):
    """Copy a parsed project, and set its manifest's timestamp as if dbt had just parsed it."""
    shutil.copytree(project, folder)
    edit_manifest(folder, generated_at=datetime.now(UTC).isoformat())
    time.sleep(0.02)  # file timestamps come from a coarser clock
    return folder


def edit_manifest(folder, **metadata):
    path = folder / "target/manifest.json"
    manifest = json.loads(path.read_text())
    manifest["metadata"] |= metadata
    path.write_text(json.dumps(manifest))


def results_of(run):
    """Return the results that `--format json` printed, by name."""
    assert run.stdout, run.stderr
    return {result["name"]: result for result in json.loads(run.stdout)["health"]["sources"]}


def rows_of(path):
    """Return the rows of a sources.json, by `<source>.<table>`."""
    rows = json.loads(path.read_text())["results"]
    return {row["unique_id"].split(".", 2)[2]: row for row in rows}


def write_files(folder, files):
    """Write files by relative path: a string is dedented, and anything else becomes YAML."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = (
            dedent(content)
            if isinstance(content, str)
            else yaml.safe_dump(content, sort_keys=False)
        )
        path.write_text(text, encoding="utf-8")
    return folder


def _serve():
    """Run each request from stdin in a fork, and print its exit code and output as JSON."""
    for module in ("cli.main", "adapters.postgres", "adapters.duckdb", "task.build", "task.list"):
        importlib.import_module(f"dbt.{module}")
    gc.disable()  # each fork is short-lived, and a collection would copy all its pages
    _warm_up()
    for line in sys.stdin:
        with tempfile.TemporaryFile() as output:
            if not (child := os.fork()):
                _invoke(*json.loads(line), output)
            code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            output.seek(0)
            print(json.dumps([code, output.read().decode()]), flush=True)


def _warm_up():
    """Parse once, so that each fork inherits dbt's compiled schemas and its parsed macros."""
    from dbt.cli.main import dbtRunner
    from dbt_common.tests import enable_test_caching

    enable_test_caching()  # keyed by a macro's text, so an edited macro is parsed again
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(sys.stderr):
        Warehouse(Path(folder)).write_project({"models/one.sql": "select 1"})
        # The static parser would start a pool of threads, on which a fork would wait for ever.
        flags = ["--no-static-parser", "--quiet", "--log-level-file=none"]
        flags += [f"--project-dir={folder}", f"--profiles-dir={folder}"]
        assert dbtRunner().invoke(["parse", *flags]).success


def _invoke(folder, arguments, environment, output):
    from dbt.cli.main import cli

    code = 70
    try:
        os.chdir(folder)
        os.environ.clear()
        os.environ.update(environment)
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
        sys.argv = ["dbt", *arguments]
        cli()
    except SystemExit as stop:
        code = stop.code
    except BaseException:
        traceback.print_exc()
    finally:
        sys.stdout.flush()
        os._exit(code)


if __name__ == "__main__":
    _serve()
