"""Runs the user's dbt executable."""

import json
import math
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import field
from pathlib import Path
from threading import Event
from typing import Any

from sqlfresh.dbt.profiles import Target
from sqlfresh.dbt.workspace import Workspace, dbt_variable, mapping_at, with_dbt_variables
from sqlfresh.errors import ConfigError
from sqlfresh.util.frozen import frozen
from sqlfresh.util.threads import Limit

_SHOWN_LINES = 20
_INTERRUPT = signal.SIGINT if os.name == "posix" else signal.SIGTERM


@frozen
class Log:
    """What a run of dbt logged."""

    errors: Mapping[str, str]  # by unique id
    failure: str  # an error that belongs to no node
    reached_sources: bool  # it got as far as reading a source


@frozen
class Answers:
    """What dbt found, by the name of the source. A source may be in neither mapping."""

    values: Mapping[str, object] = field(default_factory=dict)  # None is NULL, or no row
    errors: Mapping[str, str] = field(default_factory=dict)
    failure: str = ""  # of the whole run


def find_dbt() -> str | None:
    """Look on the PATH, then beside Python, as a scheduler may not activate the environment."""
    folders = os.pathsep.join([*os.get_exec_path(), str(Path(sys.executable).parent)])
    return shutil.which("dbt", path=folders)


def parse(dbt: str, workspace: Workspace, target: Target) -> None:
    _run(dbt, ["parse"], with_dbt_variables(workspace, WRITE_JSON="true"), target)


def list_selected(dbt: str, workspace: Workspace, target: Target) -> set[str]:
    """Return the unique ids that `dbt ls` selects."""
    options = workspace.options
    arguments = ["ls", "--output=json", "--output-keys=unique_id"]
    arguments += [f"--select={spec}" for spec in options.select]
    arguments += [f"--exclude={spec}" for spec in options.exclude]
    arguments += [f"--selector={options.selector}"] if options.selector else []
    quiet = with_dbt_variables(workspace, QUIET="true", WRITE_JSON="false")
    lines = _run(dbt, arguments, quiet, target).splitlines()
    return {json.loads(line)["unique_id"] for line in lines if line.startswith('{"unique_id"')}


def run_logged(arguments: list[str], workspace: Workspace, target: Target, limit: Limit) -> Log:
    """Run a command that reads the warehouse, and return its errors instead of raising them."""
    if not (dbt := find_dbt()):
        raise ConfigError("dbt is no longer on the PATH")
    threads = [f"--threads={workspace.options.threads}"] if workspace.options.threads else []
    _, output = _call(dbt, arguments + threads, _with_full_reporting(workspace), target, limit)
    return _read_log(output)


@contextmanager
def results_in(path: Path) -> Iterator[list[Any]]:
    """Yield the results in a file that dbt may have written. A malformed one is a ConfigError."""
    try:
        yield json.loads(path.read_bytes())["results"] if path.exists() else []
    except (ValueError, LookupError, TypeError) as error:
        raise ConfigError(f"its {path.name} can't be read ({error})") from None


def _with_full_reporting(workspace: Workspace) -> Workspace:
    """Set dbt to report every source, and to log errors as JSON with the source's id."""
    variables = {"LOG_FORMAT": "json", "LOG_LEVEL": "info", "WRITE_JSON": "true"}
    variables |= {"FAIL_FAST": "false", "QUIET": "false"}
    flags = mapping_at(workspace.project, "flags")
    # dbt refuses to be given both of these.
    if workspace.warn_error:
        variables["WARN_ERROR"] = "false"
    elif "warn_error_options" in flags or dbt_variable(workspace.environment, "WARN_ERROR_OPTIONS"):
        variables["WARN_ERROR_OPTIONS"] = "{}"
    return with_dbt_variables(workspace, **variables)


def _read_log(output: str) -> Log:
    errors: dict[str, str] = {}
    reached_sources, last_text = False, ""
    for line in output.splitlines():
        try:
            event = json.loads(line)
            name, level, message = (event["info"][key] for key in ("name", "level", "msg"))
            unique_id = event["data"].get("node_info", {}).get("unique_id") or ""
        except (ValueError, LookupError, TypeError, AttributeError):
            last_text = line.strip() or last_text  # a traceback's end, or a flag that it refused
            continue
        reached_sources |= name == "LogFreshnessResult"
        if level == "error" and name in ("RunResultError", "MainEncounteredError", "Generic"):
            errors.setdefault("" if unique_id.startswith("operation.") else unique_id, message)
    return Log(errors, errors.get("", "" if errors else last_text), reached_sources)


def _run(dbt: str, arguments: list[str], workspace: Workspace, target: Target) -> str:
    as_text = with_dbt_variables(workspace, LOG_FORMAT="text")
    exit_code, output = _call(dbt, arguments, as_text, target, Limit(math.inf, Event()))
    if exit_code:
        last_lines = "\n".join(output.strip().splitlines()[-_SHOWN_LINES:])
        raise ConfigError(f"`dbt {arguments[0]}` failed:\n{last_lines}")
    return output


def _call(
    dbt: str, arguments: list[str], workspace: Workspace, target: Target, limit: Limit
) -> tuple[int, str]:
    """Run dbt on the project, and return its exit code and all that it printed."""
    flags = {
        "project-dir": workspace.root,
        "profiles-dir": target.path.parent,
        "profile": target.profile,
        "target": target.name,
        "target-path": workspace.target_path,
        "vars": json.dumps(dict(workspace.options.vars), default=str),
    }
    # Passing these when they are dbt's defaults would invalidate its partial parse.
    for name in ("profile", "target"):
        if not getattr(workspace.options, name):
            del flags[name]
    # A backtrace from dbt 2 would crowd out its error.
    environment = {
        **with_dbt_variables(workspace, USE_COLORS="false").environment,
        "RUST_BACKTRACE": "0",
    }
    try:
        process = subprocess.Popen(
            [dbt, *arguments, *(f"--{name}={value}" for name, value in flags.items())],
            cwd=workspace.folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise ConfigError(f"{dbt} could not be started: {error.strerror}.") from None
    try:
        # Interrupt dbt first, so that it cancels its queries. A kill would leave them running.
        output, _ = limit.call(process.communicate, lambda: process.send_signal(_INTERRUPT))
    finally:
        process.kill()
        process.wait()
    return process.returncode, output
