"""Warns of keys that are valid but have no effect, and says why."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from sqlfresh.checks.volume.bounds import needs_baseline
from sqlfresh.config.problems import Problems
from sqlfresh.model.checks import Volume
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import DeclaredSource, PathPlace
from sqlfresh.util.durations import in_words
from sqlfresh.util.text import notice

_NO_STORE = "history is off (`store: none`)"


def warn_of_unused(
    settings: Settings, entries: Mapping[str, Any], document: Mapping[str, Any], problems: Problems
) -> None:
    """Add the warnings to `problems`. `entries` has the keys that each source sets, by name."""
    _warn_of_sources(settings, entries, document, problems)
    if "store" in document and document["store"] is None:
        problems.warn(
            ("store",), "is blank, which turns history off; write `none`, or remove the key"
        )
    for key in () if settings.store else document.keys() & {"retention", "scan_every"}:
        problems.warn((key,), f"has no effect: {_NO_STORE}")
    for index, artifact in enumerate(document.get("artifacts") or ()):
        if artifact.get("policy") == "exact" and "min_score" in artifact:
            problems.warn(("artifacts", index, "min_score"), "has no effect with `policy: exact`")


def _warn_of_sources(
    settings: Settings, entries: Mapping[str, Any], document: Mapping[str, Any], problems: Problems
) -> None:
    """Warn of unused source keys. A default is reported only if no source uses it."""
    defaults = document.get("defaults") or {}
    unused_defaults = {
        key: "defaults apply only to what is under `sources`"
        for key, value in defaults.items()
        if value
    }
    affected: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for source in settings.sources:
        given, unused = entries[source.name], dict(_unused(source, settings))
        for key, reason in unused.items():
            if given.get(key.partition(".")[0]) or "." in key:
                affected[key, reason].append(source.name)
        for key in list(unused_defaults):
            if key in unused:
                unused_defaults[key] = unused[key]
            else:
                del unused_defaults[key]
    for (key, reason), names in affected.items():
        problems.warn((), notice(f"{key} has no effect on {{}}: {reason}", names)[0])
    for key, reason in unused_defaults.items():
        problems.warn(("defaults", key), f"has no effect: {reason}")


def _unused(source: DeclaredSource, settings: Settings) -> Iterator[tuple[str, str]]:
    """Yield each key that would have no effect on this source, and the reason."""
    if not isinstance(source.place, PathPlace):
        yield "format", "it is for a path"
    time_keys, reason = _unused_time_keys(source)
    yield from ((key, reason) for key in time_keys)
    policy = source.policy
    if policy.freshness:
        yield "learn", "its `freshness` comes first; to learn a limit, give it `freshness: null`"
        has_days = policy.volume and (policy.volume.learn or needs_baseline(policy.volume))
        if not (policy.freshness.due or policy.quiet_days or has_days):
            yield "holidays", "they count only with `due`, `quiet_days` or a learned limit"
    if not source.is_pattern:
        yield from dict.fromkeys(("exclude", "forget_after"), "it goes with `discover`").items()
    elif not settings.store:
        yield "forget_after", _NO_STORE
    if policy.volume:
        yield from _unused_volume_keys(source, policy.volume, settings)


def _unused_volume_keys(
    source: DeclaredSource, volume: Volume, settings: Settings
) -> Iterator[tuple[str, str]]:
    if needs_baseline(volume):
        if not settings.store:
            yield "volume.min_change or max_change", _NO_STORE
        elif volume.period >= settings.retention:
            kept = in_words(settings.retention)
            yield "volume.period", f"`retention` keeps counts for only {kept}, so none is that old"
    elif volume.period != Volume().period:
        yield "volume.period", "it goes with a bound on the change, such as min_change"
    if not volume.learn:
        if volume.by or volume.lookback != Volume().lookback:
            yield "volume.by or lookback", "it goes with `volume.learn`"
    elif source.in_lake and not settings.store:
        yield "volume.learn", _NO_STORE
    elif source.in_lake and volume.by:
        yield "volume.by", "its rows are counted from its log"


def _unused_time_keys(source: DeclaredSource) -> tuple[tuple[str, ...], str]:
    """Return the keys that the source's way of finding its time ignores, and the reason."""
    timing = source.timing
    field_keys = ("incremental_field", "incremental_strategy", "time_expression", "time_filter")
    if source.in_lake:
        keys = (*field_keys, "time_query", "time_format", "read_from")
        return keys, "it is read from its files or log"
    if timing.time_query:
        return (*field_keys, "read_from"), "`time_query` gives its time"
    if timing.read_from in ("metadata", "changes"):
        return (*field_keys, "time_format"), f"`read_from: {timing.read_from}` reads no field"
    if timing.incremental_strategy == "batch_value":
        reason = "`batch_value` says that there is no time to read"
        return ("time_expression", "time_filter", "time_format"), reason
    if timing.time_expression:
        return ("incremental_field",), "`time_expression` is read in its place"
    if not timing.incremental_field:
        return ("time_filter", "time_format"), "it needs an incremental_field"
    return (), ""
