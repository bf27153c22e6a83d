"""Hands to dbt the sources that sqlfresh can't read itself, and turns its answers into readings.

There are two ways. `source_freshness.py` reads a source as the project's own macros would, and
`queries.py` has dbt run our SQL on a warehouse that only dbt can connect to.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache, partial
from threading import Event

from sqlfresh.dbt import executable, queries, source_freshness
from sqlfresh.dbt.executable import Answers
from sqlfresh.dbt.manifest import Manifest, Resource, resource_named
from sqlfresh.dbt.profiles import Target
from sqlfresh.dbt.workspace import Workspace
from sqlfresh.errors import ConfigError
from sqlfresh.max_age import in_future
from sqlfresh.model.readings import Failure, ReadError, Reading, Signal
from sqlfresh.model.sources import Connection, DeclaredSource, Delegated, Source, Unreadable
from sqlfresh.reading.fields import is_blank, moments_of, reading_of
from sqlfresh.util.durations import in_words
from sqlfresh.util.instants import Clock
from sqlfresh.util.text import notice, sentence
from sqlfresh.util.threads import Limit, TimedOutError

_STARTUP_TIME = timedelta(minutes=5)  # for dbt to parse a large project, before its first query
_MACROS: dict[Signal, str] = {
    "query": "collect_freshness_custom_sql",
    "field": "collect_freshness",
    "metadata": "get_relation_last_modified",
}
_PARENT_ADAPTERS = {"redshift": "postgres", "databricks": "spark"}
# Keys of meta.sqlfresh that affect how a table is read, and that dbt ignores.
_READING_KEYS = ("timezone", "time_format", "time_filter", "volume")
# dbt 2 puts codes before an error, and places in its own generated files after it.
_ERROR_NOISE = re.compile(r"^\[error\] (\[[^]]*\]: )?|^\(in .*\)$|^ *--> .*", re.MULTILINE)
_NO_CONNECTION = re.compile(r"(failed to|could not|unable to) connect|connection refused", re.I)

_Read = Callable[[Sequence[Source], Clock, Event], Mapping[str, Reading]]


class Delegate:
    """Collects the sources that dbt must read, and runs dbt when a scan reads them."""

    def __init__(
        self, workspace: Workspace, target: Target, manifest: Manifest, connection: Connection
    ) -> None:
        self._workspace, self._target, self._connection = workspace, target, connection
        self._is_dbt2 = manifest.is_dbt2
        self._overrides = dict(_overrides(manifest, workspace))
        self._has_dbt = cache(executable.find_dbt)
        self._resources: dict[str, Resource] = {}
        self._notices: defaultdict[str, list[str]] = defaultdict(list)

    def overridden_for(self, resource: Resource) -> str | None:
        """Return the project's own macro that dbt would read this source with, if there is one."""
        return self._overrides.get(_signal(resource))

    def add(self, source: DeclaredSource, node: Resource, reason: str) -> Delegated | Unreadable:
        """Add a source that dbt must read by its own keys, and return its new place."""
        if not node.freshness.has_limit:
            advice = "dbt reads only a source that has warn_after or error_after; give it one."
            return _unreadable(source, reason, advice)
        self._resources[source.name] = node
        ignored = [key for key in _READING_KEYS if key in (node.keys or {})]
        return self._place(source, reason, ignored, self._read_by_freshness)

    def add_query(self, source: DeclaredSource, reason: str) -> Delegated | Unreadable:
        """Add a source whose field or query dbt must run for us, and return its new place."""
        if obstacle := queries.obstacle(source.timing):
            return _unreadable(source, reason, obstacle)
        ignored = ["volume"] if source.policy.volume else []
        return self._place(source, reason, ignored, self._read_by_query)

    def notices(self) -> Iterator[str]:
        for template, names in self._notices.items():
            yield from notice(template, names)

    def _place(
        self, source: DeclaredSource, reason: str, ignored_keys: Sequence[str], read: _Read
    ) -> Delegated | Unreadable:
        if source.timing.group_by:
            return _unreadable(source, reason, "dbt can't read groups; remove group_by.")
        if not self._has_dbt():
            return _unreadable(
                source, reason, "dbt is not on the PATH; install it beside sqlfresh."
            )
        # Without the details, which differ by source, many sources can share one notice.
        summary = reason.partition(":")[0].replace(" its ", " the ")
        summary = summary.replace("{", "{{").replace("}", "}}")
        self._notices[f"dbt itself reads {{}}, which is slower: {summary}."].append(source.name)
        for key in ignored_keys:
            template = f"meta.sqlfresh.{key} has no effect on {{}}, which dbt itself reads."
            self._notices[template].append(source.name)
        return Delegated(source.location, read)

    def _read_by_freshness(
        self, sources: Sequence[Source], clock: Clock, stop: Event
    ) -> dict[str, Reading]:
        resources = {
            source.name: resource_named(self._resources, source.name, source.labels.aliases)
            for source in sources
        }
        ask = partial(source_freshness.ask, resources, is_dbt2=self._is_dbt2)
        signals = {name: _signal(resource) for name, resource in resources.items()}
        return self._read(sources, signals, ask, clock, stop)

    def _read_by_query(
        self, sources: Sequence[Source], clock: Clock, stop: Event
    ) -> dict[str, Reading]:
        # As "query", a time that was once in the future is not taken for a load later.
        signals: dict[str, Signal] = {source.name: "query" for source in sources}
        return self._read(sources, signals, partial(queries.ask, sources), clock, stop)

    def _read(
        self,
        sources: Sequence[Source],
        signals: Mapping[str, Signal],
        ask: Callable[[Workspace, Target, Limit], Answers],
        clock: Clock,
        stop: Event,
    ) -> dict[str, Reading]:
        """Run dbt. Its times are used, but not its verdicts."""
        rounds = math.ceil(len(sources) / self._connection.threads)
        timeout = _STARTUP_TIME + self._connection.timeout * rounds
        reason: Failure = "query_failed"
        try:
            answers = ask(self._workspace, self._target, Limit(timeout.total_seconds(), stop))
        except TimedOutError:
            reason = "timeout"
            answers = Answers(failure=f"it had not finished after {in_words(timeout)}")
        except (ConfigError, OSError) as error:
            answers = Answers(failure=str(error))
        reason = "connection" if _never_connected(answers) else reason
        now, readings = clock(), {}
        for source in sources:
            name, signal = source.name, signals[source.name]
            if name in answers.values:
                readings[name] = _reading(answers.values[name], source, signal, now)
            else:
                message = answers.errors.get(name) or answers.failure or "it gave no result"
                message = _ERROR_NOISE.sub("", self._connection.scrub(message))
                message = " ".join(message.split())[:1000]
                detail = sentence(f"dbt could not read it: {message}")
                readings[name] = Reading(now, signal, reason=reason, detail=detail)
        return readings


def _never_connected(answers: Answers) -> bool:
    """dbt 1 gives up before its first source. dbt 2 fails to connect for each of them."""
    errors = answers.errors.values()
    each_failed = bool(errors) and all(_NO_CONNECTION.search(error) for error in errors)
    return not answers.values and ("Database Error" in answers.failure or each_failed)


def _reading(value: object, source: Source, signal: Signal, now: datetime) -> Reading:
    if is_blank(value):
        return Reading(now, signal, reason="empty", detail="dbt found no time.")
    try:
        moments = moments_of([value], source)
    except ReadError as error:
        return Reading.of_failure(error, now, signal)
    if moments and in_future(moments[0].at, now):
        return Reading(now, signal, moments[0].at)  # kept, so that the scan can remember it
    return reading_of(moments, source, signal, now)


def _unreadable(source: DeclaredSource, reason: str, obstacle: str) -> Unreadable:
    message = f"Only dbt can read it, as {reason}. {obstacle}"
    return Unreadable(source.location, "query_failed", message)


def _overrides(manifest: Manifest, workspace: Workspace) -> Iterator[tuple[Signal, str]]:
    """Yield each signal whose dbt macro the project overrides, with that macro's name.

    dbt takes a macro with the plain name from any package. It takes one with an adapter's prefix
    from the root project, and from the packages that `dispatch` lists for the namespace `dbt`.
    """
    adapters = [manifest.adapter, _PARENT_ADAPTERS.get(manifest.adapter, manifest.adapter)]
    built_in = {"dbt", *(f"dbt_{adapter}" for adapter in adapters)}
    searched = {manifest.project}
    for entry in workspace.setting("dispatch") or ():
        if isinstance(entry, dict) and entry.get("macro_namespace") == "dbt":
            searched.update(entry.get("search_order") or ())
    others = sorted(macro for macro in manifest.macros if macro[0] not in built_in)
    for signal, plain in _MACROS.items():
        prefixed = {f"{prefix}__{plain}" for prefix in (*adapters, "default")}
        for package, name in others:
            if name == plain or (name in prefixed and package in searched):
                yield signal, name


def _signal(resource: Resource) -> Signal:
    keys = resource.freshness
    return "query" if keys.loaded_at_query else "field" if keys.loaded_at_field else "metadata"
