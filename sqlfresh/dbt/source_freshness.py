"""Runs `dbt source freshness` on some of a project's sources, and collects their times."""

import re
import shutil
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlfresh.dbt import executable
from sqlfresh.dbt.executable import Answers
from sqlfresh.dbt.manifest import Resource
from sqlfresh.dbt.profiles import Target
from sqlfresh.dbt.workspace import Workspace
from sqlfresh.util.instants import EPOCH
from sqlfresh.util.threads import Limit

Resources = Mapping[str, Resource]  # by the name of the source


def ask(
    resources: Resources, workspace: Workspace, target: Target, limit: Limit, *, is_dbt2: bool
) -> Answers:
    """Return each source's time or error.

    dbt 1 runs once. dbt 2 gives no times if one source fails, so it runs again without that one.
    """
    started, values, errors = time.monotonic(), dict[str, object](), dict[str, str]()
    pending = [resources]
    while pending:
        batch = pending.pop()
        remaining = replace(limit, seconds=limit.seconds - (time.monotonic() - started))
        times, log = _run(batch, workspace, target, remaining)
        for name, resource in batch.items():
            if (at := times.get(resource.id)) is not None:
                is_null = at == EPOCH if is_dbt2 else at.year == 1
                values[name] = None if is_null else at
            elif resource.id in log.errors:
                errors[name] = log.errors[resource.id]
        if not is_dbt2 or not (times or log.reached_sources):
            return Answers(values, errors, log.failure)
        if not times and len(batch) == 1:
            errors |= dict.fromkeys(batch, log.failure)
        elif not times:
            pending += _split(batch, log.failure)
    return Answers(values, errors)


def _split(batch: Resources, error: str) -> list[Resources]:
    """Split a failed batch into the sources that the error may name and the rest, else in half."""
    suspects = {
        name
        for name, resource in batch.items()
        if f"'{resource.id}'" in error or f"/{resource.identifier}.sql" in error
    }
    if len(suspects) in (0, len(batch)):
        suspects = set(list(batch)[::2])
    return [
        {name: resource for name, resource in batch.items() if (name in suspects) == is_suspect}
        for is_suspect in (True, False)
    ]


def _run(
    batch: Resources, workspace: Workspace, target: Target, limit: Limit
) -> tuple[dict[str, datetime], executable.Log]:
    """Run dbt once, and return the times by unique id."""
    has_models = any(resource.kind != "source" for resource in batch.values())
    arguments = ["freshness"] if has_models else ["source", "freshness"]
    arguments += [f"--select={_selector(resource)}" for resource in batch.values()]
    # Use a temporary target path, so as not to overwrite the project's own artifacts.
    with TemporaryDirectory(prefix="sqlfresh-dbt-") as folder:
        with suppress(OSError):  # this file only speeds up dbt's parse
            shutil.copy(workspace.target_path / "partial_parse.msgpack", folder)
        options = replace(workspace.options, target_path=Path(folder))
        log = executable.run_logged(arguments, replace(workspace, options=options), target, limit)
        return _times(Path(folder, "freshness.json" if has_models else "sources.json")), log


def _selector(resource: Resource) -> str:
    """Return a selector for one source or model.

    Selectors have no quoting, so a special character becomes `?`. If that selects another source
    too, it does no harm.
    """
    is_source = resource.kind == "source"
    parts = (
        (resource.package, str(resource.source_name), resource.name) if is_source else resource.fqn
    )
    name = ".".join(re.sub(r"[^\w-]", "?", part) for part in parts)
    return f"source:{name}" if is_source else name


def _times(path: Path) -> dict[str, datetime]:
    with executable.results_in(path) as rows:
        return {
            row["unique_id"]: datetime.fromisoformat(row["max_loaded_at"])
            for row in rows
            if row.get("max_loaded_at")
        }
