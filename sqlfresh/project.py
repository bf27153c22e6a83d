"""The library's front door."""

import os
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from sqlfresh.config.loader import load_settings
from sqlfresh.config.single import single_source
from sqlfresh.errors import ConfigError
from sqlfresh.model.results import Report, Result
from sqlfresh.model.settings import Settings
from sqlfresh.util.durations import parse_duration
from sqlfresh.util.instants import parse_instant

if TYPE_CHECKING:
    from sqlfresh.artifacts import Artifacts
    from sqlfresh.checks.manager import Checks
    from sqlfresh.history.history import History
    from sqlfresh.scanning.memory import Memory


class Project:
    """A loaded configuration. Get one from `sqlfresh.load`."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def scan(
        self,
        *,
        select: str | Sequence[str] = (),
        exclude: str | Sequence[str] = (),
        now: datetime | str | None = None,
        record: bool | None = None,
        fail_on: str | Sequence[str] = (),
    ) -> Report:
        """Read and judge the selected sources. A failed read is a result, not an exception."""
        from sqlfresh.scanning.scan import scan

        return scan(
            self._settings,
            select=_listed(select),
            exclude=_listed(exclude),
            now=_instant(now),
            record=record,
            fail_on=_listed(fail_on),
        )

    @property
    def history(self) -> "History":
        """Past runs, results and events."""
        return self._memory.history

    @property
    def checks(self) -> "Checks":
        """The checks that are kept in the store: authored and learned."""
        return self._memory.checks

    @cached_property
    def artifacts(self) -> "Artifacts":
        """Things precomputed from sources, and whether they still hold."""
        from sqlfresh.artifacts import Artifacts

        self._settings.require_store()
        return Artifacts(self._settings)

    def close(self) -> None:
        """Wait for builds that run in the background, and let go of the store."""
        for name in ("artifacts", "_memory"):
            if name in vars(self):
                getattr(self, name).close()

    @cached_property
    def _memory(self) -> "Memory":
        from sqlfresh.scanning.memory import Memory

        self._settings.require_store()
        return Memory(self._settings)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def load(path: str | os.PathLike[str] | None = None, *, ignore_unknown: bool = False) -> Project:
    """Read a config file: `path`, else SQLFRESH_CONFIG, else sqlfresh.yml in this folder."""
    return Project(full_settings(path, ignore_unknown=ignore_unknown))


def full_settings(path: str | os.PathLike[str] | None, *, ignore_unknown: bool) -> Settings:
    """The file's settings, with the sources of its dbt project."""
    settings = load_settings(path, ignore_unknown=ignore_unknown)
    if settings.dbt:
        from sqlfresh.dbt import with_dbt_sources

        return with_dbt_sources(settings)
    return settings


def check(
    target: Any,
    table: str | None = None,
    *,
    max_age: str | timedelta,
    warn_after: str | timedelta | None = None,
    timeout: str | timedelta | None = None,
    now: datetime | str | None = None,
    **source_keys: Any,
) -> Result:
    """Judge one table (given a URL or a SQLAlchemy engine) or one path. Nothing is stored.

    Other keywords are source keys of the config file, such as `incremental_field` or `timezone`.
    """
    from sqlfresh.scanning.scan import scan

    keys = {**source_keys, "freshness": {"max_age": max_age, "warn_after": warn_after}}
    try:
        limit = None if timeout is None else parse_duration(timeout)
    except ValueError as error:
        raise ConfigError(f"timeout: {error}") from None
    return scan(single_source(target, table, keys, limit), now=_instant(now)).results[0]


def _listed(terms: str | Sequence[str] | None) -> Sequence[str]:
    return [terms] if isinstance(terms, str) else list(terms or ())


def _instant(now: datetime | str | None) -> datetime | None:
    try:
        return None if now is None else parse_instant(now)
    except ValueError as error:
        raise ConfigError(f"now: {error}") from None
