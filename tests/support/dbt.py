"""Real dbt for tests. Importing it takes seconds, so one child imports it and forks for each call."""

import importlib
import json
import os
import subprocess
import sys
import tempfile
import traceback
from dataclasses import dataclass
from pathlib import Path

import yaml

PACKAGE = Path(__file__).parents[2] / "dbt_package"


@dataclass(frozen=True)
class Run:
    exit_code: int
    output: str


class Dbt:
    def __init__(self):
        self._child = subprocess.Popen(
            [sys.executable, "-P", __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __call__(self, folder, *arguments, env=None, expect=0):
        """Run dbt in `folder`, and hold it to the exit code `expect` unless that is None."""
        environment = {**os.environ, "DBT_USE_COLORS": "false", **(env or {})}
        request = [str(folder), list(map(str, arguments)), environment]
        print(json.dumps(request), file=self._child.stdin, flush=True)
        run = Run(*json.loads(self._child.stdout.readline()))
        assert expect in (None, run.exit_code), run.output
        return run

    def close(self):
        self._child.communicate()


def write_files(folder, files):
    """Text is written as it is, and anything else as YAML."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else yaml.safe_dump(content))
    return folder


def _serve():
    for module in "cli.main adapters.postgres adapters.duckdb task.build task.freshness".split():
        importlib.import_module(f"dbt.{module}")
    for line in sys.stdin:
        with tempfile.TemporaryFile() as output:
            if not (child := os.fork()):
                _invoke(*json.loads(line), output)
            code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            output.seek(0)
            print(json.dumps([code, output.read().decode()]), flush=True)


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
    except SystemExit as ended:
        code = ended.code
    except BaseException:
        traceback.print_exc()
    finally:
        sys.stdout.flush()
        os._exit(code)


if __name__ == "__main__":
    _serve()
