"""The front door: a project builds its settings, one store and the services over them."""

import logging
import os
from collections.abc import Sequence
from datetime import datetime, time, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from sqlfresh.alerts.destinations import destinations_of
from sqlfresh.checks.stored.manager import Checks
from sqlfresh.config.loader import load_settings
from sqlfresh.config.single import single_source
from sqlfresh.errors import ConfigError, parsed
from sqlfresh.history.api import History
from sqlfresh.lineage.graph import graph_of
from sqlfresh.model.alerts import Mute
from sqlfresh.model.lineage import Affected, Diagnosis
from sqlfresh.model.results import Report, Result
from sqlfresh.model.selection import Selection
from sqlfresh.model.settings import Settings
from sqlfresh.mutes.manager import Mutes
from sqlfresh.reading.sources import Progress
from sqlfresh.scan import Scanner
from sqlfresh.store.store import Store
from sqlfresh.util.durations import parse_duration
from sqlfresh.util.instants import parse_instant
from sqlfresh.wait import Waiting, parse_since, wait
from sqlfresh.why import impact, why

# Most runs have no dbt project and no artifacts, and importing those is a tenth of a short scan.
if TYPE_CHECKING:
    from sqlfresh.artifacts.manager import Artifacts

Terms = str | Sequence[str]


class Project:
    """A loaded configuration. Get one from `sqlfresh.load`.

    `settings` and `scanner` are for the command line and the server, and are not public.
    """

    def __init__(self, settings: Settings) -> None:
        if settings.has_lineage:
            graph_of(settings)  # refuses a cycle or an unknown name
        self.settings = settings
        sinks = [to.for_upgrade() for to in destinations_of(settings.sinks)]
        self._store = Store(settings.store, sinks) if settings.store else None
        self.scanner = Scanner(settings, self._store)

    def scan(
        self,
        *,
        select: Terms = (),
        exclude: Terms = (),
        now: datetime | str | None = None,
        record: bool | None = None,
        fail_on: Terms = (),
        progress: Progress | None = None,
    ) -> Report:
        """Read and judge the selected sources. A failed read is a result, not an exception.

        `record=False` is a dry run: it reads the store, and stores, upgrades and sends nothing.
        """
        return self.scanner.scan(
            Selection(_listed(select), _listed(exclude)),
            now=parsed("now", parse_instant, now),
            record=record,
            fail_on=_listed(fail_on),
            progress=progress,
        )

    def wait(
        self,
        select: Terms,
        *more: str,
        exclude: Terms = (),
        since: datetime | time | str | None = None,
        quiet_for: timedelta | str | None = None,
        timeout: timedelta | str = "1h",
        every: timedelta | str = "1m",
        waiting: Waiting | None = None,
    ) -> Report:
        """Scan `every` so often until the sources are fresh, and modified at or after `since`.

        With `quiet_for`, nothing must have been written to them for that long either.
        Raises BlockedError after `timeout`. It retries failed reads, and records nothing.
        """
        return wait(
            self.scanner,
            Selection(_listed(select, more), _listed(exclude)),
            since=parsed("since", parse_since, since),
            quiet_for=parsed("quiet_for", parse_duration, quiet_for),
            timeout=parsed("timeout", parse_duration, timeout) or timedelta(0),
            every=parsed("every", parse_duration, every) or timedelta(minutes=1),
            waiting=waiting,
        )

    def why(self, name: str) -> Diagnosis:
        """Read a source, model, artifact or exposure, and all above it. Nothing is stored."""

        def artifact_times() -> dict[str, datetime | None]:
            return {
                report.name: report.computed_at for report in self.artifacts.reports(read=False)
            }

        return why(self.settings, self._store, name, artifact_times)

    def impact(self, name: str) -> list[Affected]:
        """List what is made from a source or model, exposures first. No rows are read."""
        return impact(self.settings, self._store, name)

    def forget(self, select: Terms, *more: str) -> list[str]:
        """Stop expecting the selected sources, such as a table that was dropped on purpose.

        It closes their problems with `source.retired`, and returns their names.
        """
        names, notices = self.scanner.forget(
            self._required_store(), Selection(_listed(select, more))
        )
        for text in notices:
            logging.getLogger("sqlfresh").warning("%s", text)
        return names

    def mute(
        self,
        select: Terms,
        *more: str,
        reason: str,
        duration: str | timedelta | None = None,
        until: str | datetime | None = None,
        since: str | datetime | None = None,
    ) -> Sequence[Mute]:
        """Hold back the selected sources' alerts for a `duration`, or `until` a time.

        It starts now, or at `since`, which may be past. Returns a mute for each selector.
        """
        terms = _listed(select, more)
        return self._mutes().add(terms, reason=reason, duration=duration, until=until, since=since)

    def unmute(
        self,
        select: Terms = (),
        *more: str,
        id: int | None = None,  # noqa: A002
        delete: bool = False,
    ) -> Sequence[Mute]:
        """End the mutes of the selected sources, or the mute with this `id`, and return them.

        With `delete`, the time that the mute with this `id` has covered counts again.
        """
        return self._mutes().end(_listed(select, more), id, delete=delete)

    def mutes(self, *, past: bool = False) -> Sequence[Mute]:
        """The mutes in force and to come; with `past`, also those that are over."""
        return self._mutes().list(past=past)

    @property
    def history(self) -> History:
        """Past runs, results and events."""
        return History(self.settings, self._required_store())

    @property
    def checks(self) -> Checks:
        """The checks that are kept in the store: authored and learned."""
        return Checks(self.settings, self._required_store())

    @cached_property
    def artifacts(self) -> "Artifacts":
        """Things precomputed from sources, and whether they still hold."""
        self.settings.require_store()
        from sqlfresh.artifacts.manager import Artifacts

        return Artifacts(self.settings, self._store)

    def close(self) -> None:
        """Wait for builds that run in the background, and let go of the store."""
        if "artifacts" in vars(self):
            self.artifacts.close()
        if self._store:
            self._store.close()

    def _mutes(self) -> Mutes:
        return Mutes(self.settings, self._required_store())

    def _required_store(self) -> Store:
        self.settings.require_store()
        if self._store is None:
            raise ConfigError("History is off (`store: none`). Remove that key, or give it a URL.")
        return self._store

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def load(path: str | os.PathLike[str] | None = None, *, ignore_unknown: bool = False) -> Project:
    """Read a config file: `path`, else SQLFRESH_CONFIG, else sqlfresh.yml in this folder."""
    settings = load_settings(path, ignore_unknown=ignore_unknown)
    if settings.dbt:
        from sqlfresh.dbt.workflow import with_dbt_sources

        settings = with_dbt_sources(settings)
    return Project(settings)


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
    keys = {**source_keys, "freshness": {"max_age": max_age, "warn_after": warn_after}}
    settings = single_source(target, table, keys, parsed("timeout", parse_duration, timeout))
    return Project(settings).scan(now=now).results[0]


def _listed(terms: Terms | None, more: Sequence[str] = ()) -> Sequence[str]:
    return [terms, *more] if isinstance(terms, str) else [*(terms or ()), *more]
