"""Makes one source of a table that both the config and dbt declare."""

from dataclasses import fields, replace
from typing import TypeVar

from sqlfresh.model.sources import Labels, Policy, Source, TablePlace, Timing

Keys = TypeVar("Keys", Timing, Policy, Labels)

# These say together where the time comes from, so they are never mixed from two declarations.
_TIME_KEYS = (
    "incremental_field",
    "incremental_strategy",
    "time_expression",
    "time_query",
    "time_filter",
    "read_from",
    "field_is_default",
)
_CHECK_KEYS = ("freshness", "blocks", "on_empty")  # what dbt's limits bring with them


def by_specificity(config: Source, dbt: Source) -> tuple[Source, Source]:
    """The more specific declaration first: a `location`, then dbt's, then `discover`."""
    return (dbt, config) if config.discovered_by else (config, dbt)


def joined(config: Source, dbt: Source, continued: Source, *, dbt_login: bool = False) -> Source:
    """Return the source with the more specific declaration's keys, and the other's where unset.

    It has the name and the origin of `continued`, the one of the two whose history it carries on.
    It is read through the login of the one that says how to read it; with `dbt_login`, dbt's.
    """
    first, second = by_specificity(config, dbt)
    timed = second if _says_how_to_read(second) and not _says_how_to_read(first) else first
    timing = _filled(timed.timing, (second if timed is first else first).timing, _TIME_KEYS)
    if timing.time_query or timing.read_from in ("metadata", "changes"):
        timing = replace(timing, group_by=())
    if continued.origin == config.origin:
        timing = _as_candidate(timing, config.timing)
    labels = replace(
        _filled(first.labels, second.labels),
        tags=tuple(dict.fromkeys((*first.labels.tags, *second.labels.tags))),
        depends_on=tuple(dict.fromkeys((*first.labels.depends_on, *second.labels.depends_on))),
    )
    place = dbt.place if dbt_login else timed.place
    home = TablePlace(continued.connection, continued.location) if continued.connection else None
    return replace(
        continued,
        place=place,
        timing=timing,
        policy=_filled(first.policy, second.policy, _CHECK_KEYS if first.policy.freshness else ()),
        labels=labels,
        discovered_by=config.discovered_by,
        home=None if place == continued.place else home,
    )


def _says_how_to_read(source: Source) -> bool:
    timing = source.timing
    named = timing.incremental_field or timing.time_expression or timing.time_query
    return bool(named) or timing.read_from != "auto" or source.connection is None


def _filled(own: Keys, other: Keys, except_for: tuple[str, ...] = ()) -> Keys:
    """Give `own` the other's value for each key that it leaves at its default."""
    default = type(own)()
    names = (field.name for field in fields(own) if field.name not in except_for)
    unset = [name for name in names if getattr(own, name) == getattr(default, name)]
    return replace(own, **{name: getattr(other, name) for name in unset})


def _as_candidate(timing: Timing, configured: Timing) -> Timing:
    """Read a `loaded_at_field` that the config names too as that column, so learning goes on."""
    field = (timing.time_expression or "").strip()
    if field.casefold() not in (name.casefold() for name in configured.incremental_field):
        return timing
    return replace(timing, time_expression=None, incremental_field=(field,))
