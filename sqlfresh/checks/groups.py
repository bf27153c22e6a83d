"""The verdict on a source with `group_by`: every group is judged, and the worst one counts.

A group that has no rows any more must go on ageing, so each group's last time is kept in the
source's read cache.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlfresh.checks.verdict import JudgeInput, judge
from sqlfresh.model.groups import (
    MAX_GROUPS,
    GroupKey,
    GroupResult,
    GroupSummary,
    GroupTime,
    key_in_words,
    matcher,
    unpadded,
    values_by_position,
)
from sqlfresh.model.read_cache import EMPTY_CACHE, ReadCache
from sqlfresh.model.readings import Absence, Reading
from sqlfresh.model.results import WORST_FIRST, Result, Status
from sqlfresh.model.sources import Source
from sqlfresh.util.instants import EPOCH
from sqlfresh.util.text import counted, notice

Groups = dict[GroupKey, GroupTime]

_MAX_LISTED = 20  # in `groups.worst`
_NO_TIME = GroupTime()
_NEVER_SEEN = "It is expected, and has never had a row with a time."
_ALL_IGNORED = "It has rows, but only in groups that are ignored."
_NOT_GROUPED = "group_by needs a query that sqlfresh sends itself, and this source has none."
_TOO_MANY = (
    f"With those that have no rows any more, it has over {MAX_GROUPS:,} groups. "
    "Set groups.forget_after, or group by something coarser."
)


class _Group(NamedTuple):
    key: GroupKey
    time: GroupTime
    expected: bool


def judge_groups(
    source: Source, given: JudgeInput, cache: ReadCache = EMPTY_CACHE
) -> tuple[Reading, Result]:
    """Judge a source by its groups, or as a whole if it has no `group_by`.

    `cache` is what the last scan left. The reading comes back with the cache for the next one.
    """
    reading = given.reading
    if not source.timing.group_by or (reading.groups is None and not reading.modified_at):
        return reading, judge(source, given)
    if reading.groups is None:  # the whole table's time must not pass for every group's
        return _failed(source, given, _NOT_GROUPED)
    groups = _with_remembered(source, reading.groups, cache)
    expected = _add_expected(source, groups)
    if forget_after := source.policy.groups.forget_after:
        groups = _without_forgotten(groups, expected, reading.observed_at, forget_after)
    if len(groups) - len(expected) > MAX_GROUPS:
        return _failed(source, given, _TOO_MANY)

    ranked = _by_status(source, given, [_Group(k, t, k in expected) for k, t in groups.items()])
    stale = [group.key for group in ranked["stale"]]
    result = _result(source, given, ranked, _newly_stale(stale, cache))
    times = tuple((key, at, day_ends_at) for key, (at, day_ends_at, _) in groups.items() if at)
    cache = replace(reading.cache or EMPTY_CACHE, group_times=times, stale_groups=tuple(stale))
    cache = replace(cache, warning_groups=tuple(group.key for group in ranked["warning"]))
    return replace(reading, cache=cache), result


def no_store_notices(sources: Sequence[Source]) -> list[str]:
    """Warn that a scan with no store can't see groups that have vanished."""
    return notice(
        "With no history, a group that has no rows left can't be seen in {}, "
        "unless groups.expect names it.",
        [source.name for source in sources if source.timing.group_by],
    )


def _newly_stale(stale: Sequence[GroupKey], before: ReadCache) -> list[GroupKey]:
    """Those of the stale groups that were not stale in the scan before."""
    known = set(before.stale_groups)
    return [key for key in stale if key not in known]


def _failed(source: Source, given: JudgeInput, detail: str) -> tuple[Reading, Result]:
    read = given.reading
    failure = Reading(read.observed_at, read.signal, reason="query_failed", detail=detail)
    return failure, judge(source, replace(given, reading=failure))


# Which groups count


def _with_remembered(
    source: Source, read: Mapping[GroupKey, GroupTime], cache: ReadCache
) -> Groups:
    """Give its last known time to each group that has no rows, or no time, any more."""
    groups = dict(read)
    is_ignored = matcher(source.policy.groups.ignore, source.timing.group_by)
    for key, modified_at, day_ends_at in cache.group_times:
        now = groups.get(key, _NO_TIME)
        # A value that was left out may hide the newest real one.
        hidden = now.modified_at and now.has_future and now.modified_at < modified_at
        if (now.modified_at is None or hidden) and not is_ignored(key):
            groups[key] = GroupTime(modified_at, day_ends_at, now.has_future)
    return groups


def _add_expected(source: Source, groups: Groups) -> set[GroupKey]:
    """Add the expected groups that were never seen, and return the keys of all expected ones."""
    entries, columns = source.policy.groups.expect, source.timing.group_by
    expected = set(filter(matcher(entries, columns), groups)) if entries else set()
    seen = set(map(unpadded, expected))
    for entry in entries:
        values = values_by_position(entry, columns)
        if (key := unpadded(values[index] for index in range(len(columns)))) not in seen:
            groups[key] = _NO_TIME
            expected.add(key)
    return expected


def _without_forgotten(
    groups: Groups, expected: set[GroupKey], now: datetime, after: timedelta
) -> Groups:
    """Drop the groups that fell silent long ago. The newest stay, so a dead table stays stale."""
    since = {key: ends or at for key, (at, ends, _) in groups.items() if at}
    newest = max(since.values(), default=now)
    return {
        key: time
        for key, time in groups.items()
        if key not in since or now - since[key] < after or since[key] == newest or key in expected
    }


# Verdicts


def _by_status(
    source: Source, given: JudgeInput, groups: list[_Group]
) -> dict[Status, list[_Group]]:
    """Sort the groups by their status, worst first, and by their age within it.

    Among groups that differ only in age, an older one is never better. So a search finds where the
    status changes, and 100,000 groups need only some dozens of verdicts.
    """

    def rank(group: _Group) -> int:
        return _rank(_judge_group(source, given, group))

    alike: dict[tuple[bool, bool, bool], list[_Group]] = {}
    for group in sorted(groups, key=_oldest_first):
        timeless = group.time.modified_at is None
        kind = timeless, timeless and group.expected, group.time.has_future
        alike.setdefault(kind, []).append(group)
    ranked: dict[Status, list[_Group]] = {status: [] for status in WORST_FIRST}
    for members in alike.values():
        start = 0
        while start < len(members):
            status_rank = rank(members[start])
            end = bisect_left(members, status_rank + 1, start + 1, key=rank)
            ranked[WORST_FIRST[status_rank]] += members[start:end]
            start = end
    if len(alike) > 1:
        for members in ranked.values():
            members.sort(key=_oldest_first)
    return ranked


def _oldest_first(group: _Group) -> tuple[bool, datetime, str]:
    """One with no time comes first. The key settles ties, as engines give rows in any order."""
    at, day_ends_at, _ = group.time
    return at is not None, day_ends_at or at or EPOCH, str(group.key)


def _judge_group(source: Source, given: JudgeInput, group: _Group) -> Result:
    """Judge a group as if it were the whole table."""
    at, day_ends_at, has_future = group.time
    reason: Absence | None = None if at else "future_values" if has_future else "all_null"
    never_seen = group.expected and not at
    caveats = [c for c in given.reading.caveats if c != "future_values" or has_future]
    reading = replace(
        given.reading,
        modified_at=at,
        day_ends_at=day_ends_at,
        reason="no_rows_in_filter" if never_seen else reason,  # which is stale under any check
        detail=_NEVER_SEEN if never_seen else None,
        caveats=tuple(caveats),
    )
    result = judge(source, replace(given, reading=reading))
    return replace(result, reason=None) if never_seen and given.check else result


def _result(
    source: Source, given: JudgeInput, ranked: Mapping[Status, list[_Group]], new: list[GroupKey]
) -> Result:
    """Make the source's one result from its worst group. `new` are the newly stale ones."""
    reading, columns = given.reading, source.timing.group_by
    listed = [group for members in ranked.values() for group in members[:_MAX_LISTED]][:_MAX_LISTED]
    results = [_judge_group(source, given, group) for group in listed]
    summary = GroupSummary(
        total=sum(map(len, ranked.values())),
        stale=len(ranked["stale"]),
        warning=len(ranked["warning"]),
        not_asserted=len(ranked["not_asserted"]),
        worst=tuple(
            GroupResult(
                key=dict(zip(columns, group.key, strict=True)),
                freshness_status=result.freshness_status,
                age_seconds=result.age_seconds,
                modified_at=result.modified_at,
            )
            for group, result in zip(listed, results, strict=True)
        ),
    )
    if not listed and reading.reason is None:
        reading = replace(reading, reason="no_rows_in_filter", detail=_ALL_IGNORED)
    # What is remembered of its groups must not make a table that was just emptied look better.
    if not listed or reading.reason == "empty":
        whole = judge(source, replace(given, reading=reading))
        if not listed or _rank(whole) < _rank(results[0]):
            return replace(whole, groups=summary)
    worst, which = results[0], key_in_words(listed[0].key)
    label = "Oldest group" if worst.freshness_status in ("fresh", "unchecked") else "Group"
    about_worst = f"{label} {which}: {worst.message[0].lower()}{worst.message[1:]}"
    message = " ".join([*_counts_in_words(columns, ranked, summary.total, new), about_worst])
    worst = replace(worst, message=message, caveats=reading.caveats, groups=summary)
    # A group can warn only for its future values. An older, fresh one then turns stale first.
    if worst.freshness_status == "warning" and ranked["fresh"]:
        oldest = min(listed[0], ranked["fresh"][0], key=_oldest_first)
        return replace(worst, expected_by=_judge_group(source, given, oldest).expected_by)
    return worst


def _rank(result: Result) -> int:
    return WORST_FIRST.index(result.freshness_status)


def _counts_in_words(
    columns: Sequence[str], ranked: Mapping[Status, list[_Group]], total: int, new: list[GroupKey]
) -> list[str]:
    """Say how many groups are late, and name the first few."""
    whole = f"{counted(total, 'group')} by {', '.join(columns)}"
    sentences: list[str] = []
    verbs: dict[Status, tuple[str, str]] = {
        "stale": ("is stale", "are stale"),
        "warning": ("has a warning", "have a warning"),
        "not_asserted": ("has no time", "have no time"),
    }
    for status, (singular, plural) in verbs.items():
        if keys := [group.key for group in ranked[status]]:
            among = "" if sentences else f" of {whole}"
            sentences.append(
                f"{len(keys):,}{among} {singular if len(keys) == 1 else plural}: {_names(keys)}."
            )
            if status == "stale" and 0 < len(new) < len(keys):
                sentences.append(f"Newly stale: {_names(new)}.")
    return sentences or [f"It has {whole}."]


def _names(keys: Sequence[GroupKey]) -> str:
    return notice("{}", [key_in_words(key) for key in keys])[0]
