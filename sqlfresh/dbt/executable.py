"""Runs the user's own dbt, for the two things that only it can do."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from sqlfresh.dbt.profiles import Target
from sqlfresh.dbt.workspace import Workspace, with_dbt_variables
from sqlfresh.errors import ConfigError

_SHOWN_LINES = 20


def find_dbt() -> str | None:
    """Look on the PATH, then beside Python, as a scheduler may not activate the environment."""
    folders = os.pathsep.join([*os.get_exec_path(), str(Path(sys.executable).parent)])
    return shutil.which("dbt", path=folders)


def parse(dbt: str, workspace: Workspace, target: Target) -> None:
    _run(dbt, ["parse"], with_dbt_variables(workspace, WRITE_JSON="true"), target)


def list_selected(dbt: str, workspace: Workspace, target: Target) -> set[str]:
    """The unique ids that dbt selects."""
    options = workspace.options
    arguments = ["ls", "--output=json", "--output-keys=unique_id"]
    arguments += [f"--select={spec}" for spec in options.select]
    arguments += [f"--exclude={spec}" for spec in options.exclude]
    arguments += [f"--selector={options.selector}"] if options.selector else []
    quiet = with_dbt_variables(workspace, QUIET="true", WRITE_JSON="false")
    lines = _run(dbt, arguments, quiet, target).splitlines()
    return {json.loads(line)["unique_id"] for line in lines if line.startswith('{"unique_id"')}


def _run(dbt: str, arguments: list[str], workspace: Workspace, target: Target) -> str:
    flags = {
        "project-dir": workspace.root,
        "profiles-dir": target.path.parent,
        "profile": target.profile,
        "target": target.name,
        "target-path": workspace.target_path,
        "vars": json.dumps(dict(workspace.options.vars), default=str),
    }
    # Naming what dbt would choose anyway would cost it its partial parse.
    for name in ("profile", "target"):
        if not getattr(workspace.options, name):
            del flags[name]
    try:
        done = subprocess.run(
            [dbt, *arguments, *(f"--{k}={v}" for k, v in flags.items())],
            cwd=workspace.folder,
            env=with_dbt_variables(workspace, LOG_FORMAT="text", USE_COLORS="false").environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except OSError as error:
        raise ConfigError(f"{dbt} could not be started: {error.strerror}.") from None
    if done.returncode:
        said = "\n".join(done.stdout.strip().splitlines()[-_SHOWN_LINES:])
        raise ConfigError(f"`dbt {arguments[0]}` failed:\n{said}")
    return done.stdout
