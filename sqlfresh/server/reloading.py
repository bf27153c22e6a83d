"""Keeps the service's project in step with its config file."""

import logging
from collections.abc import Callable
from pathlib import Path
from threading import Lock

from sqlfresh.errors import ConfigError, SqlfreshError
from sqlfresh.project import Project
from sqlfresh.util.text import printable
from sqlfresh.util.threads import Task

_log = logging.getLogger("sqlfresh.server")


class LiveConfig:
    """The project as its file last defined it. A broken file leaves the last good one in force."""

    def __init__(self, file: Path, load: Callable[[], Project]) -> None:
        self._file, self._load = file, load
        self._lock = Lock()
        self._stamp = _stamp_of(file)  # taken first, so that an edit during the load is seen
        self.project = _fit_to_serve(load())
        self.problem: str | None = None  # why the file, as it is now, is not in force

    def refresh(self, *, with_dbt: bool = False) -> Project:
        """Read the file again if it has changed, and return the project that is in force.

        A dbt project has many files, and finds out for itself whether any has changed. So
        `with_dbt` loads a config that has a `dbt:` block in any case.
        """
        with self._lock:
            stamp = _stamp_of(self._file)
            edited, self._stamp = stamp != self._stamp, stamp
            # What was wrong may lie outside the file, as a dbt project that didn't parse does.
            if edited or (with_dbt and (self.project.settings.dbt or self.problem)):
                self._reload(edited=edited)
            return self.project

    def _reload(self, *, edited: bool) -> None:
        try:
            project = _fit_to_serve(self._load())
            if self.project.settings.api_keys and not project.settings.api_keys:
                raise ConfigError("It has no API keys. To serve without any, restart the service.")
        except SqlfreshError as error:
            if edited or str(error) != self.problem:
                _log.error(
                    "The config can't be used, so the last good one stays in force: %s",
                    printable(" ".join(str(error).split())),
                )
            self.problem = str(error)
            return
        if edited or self.problem:
            _log.info("The config has changed, and was read again.")
        earlier, self.project, self.problem = self.project, project, None
        Task(earlier.close)  # it waits for the builds that are running


def _stamp_of(file: Path) -> tuple[int, ...] | None:
    try:
        stat = file.stat()
    except OSError:
        return None
    return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def _fit_to_serve(project: Project) -> Project:
    for key in project.settings.api_keys:
        if key.problem:
            raise ConfigError(key.problem)
    _ = project.history  # refuses `store: none`
    return project
