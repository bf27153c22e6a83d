"""Tells real loads from times that moved without new data, as on an empty MERGE or a copy of files.

Such a reading has the caveat `may_be_too_new`, and a `size`. One rule serves them all:

1. A move is a load if the size moved with it.
2. Otherwise better evidence decides, where the reader can get any.
3. Otherwise the move is doubtful. The reading keeps the time of the last sure load, and has the
   move as `touched_at`, which can turn stale into a warning and do no more.
"""

from dataclasses import replace
from datetime import datetime

from sqlfresh.max_age import in_future
from sqlfresh.model.read_cache import LoadEvidence, ReadCache
from sqlfresh.model.readings import Caveat, LastRead, Reading
from sqlfresh.model.sources import Source

_DOUBT: Caveat = "may_be_too_new"
_UNPROVEN = ("doubtful", "created")  # the certainties that better evidence could settle
_EMPTIED = "empty"  # a size that no table has, so that any reload is a sure load


def needs_evidence(source: Source, reading: Reading, last: LastRead) -> bool:
    """Whether the time has just moved, and nothing that was read shows that this was a load."""
    evidence = _evidence_from(source, reading, last)
    if evidence is None or evidence.certainty not in _UNPROVEN:
        return False
    before = _last_known(last)
    return before is None or before.moved_at != evidence.moved_at


def has_nothing_to_compare(source: Source, last: LastRead) -> bool:
    """Whether a doubtful time would be believed, only because no earlier one is known."""
    return source.timing.read_from != "metadata" and _last_known(last) is None


def with_sure_time(
    source: Source, reading: Reading, last: LastRead, better: Reading | None = None
) -> Reading:
    """Give a reading the time of its last sure load. `better` has a time that only data moves."""
    cache, evidence = reading.cache or last.cache, _evidence_from(source, reading, last)
    if evidence is None:
        return _without_evidence(reading, cache)
    if better and better.ages_from:
        evidence = _settled(evidence, better.ages_from, from_field=better.signal == "field")
        cache = better.cache or cache
    caveats = tuple(caveat for caveat in reading.caveats if caveat != _DOUBT)
    is_unproven = evidence.certainty in _UNPROVEN
    # A time that is taken at its word keeps its caveat, except a folder's: files are seldom copied.
    keeps_caveat = evidence.certainty == "assumed" and reading.signal != "file"
    has_caveat = is_unproven or (keeps_caveat and _DOUBT in reading.caveats)
    return replace(
        reading,
        modified_at=evidence.loaded_at,
        modified_before=evidence.loaded_before,
        touched_at=evidence.moved_at if is_unproven and _was_touched(evidence) else None,
        created_at=evidence.loaded_at if evidence.certainty == "created" else None,
        dated_by="field" if evidence.from_field else None,
        caveats=(*caveats, _DOUBT) if has_caveat else caveats,
        cache=replace(cache, load_evidence=evidence),
    )


def _without_evidence(reading: Reading, cache: ReadCache) -> Reading:
    """Bring the cached evidence up to date after a reading whose time needs no proof."""
    if not cache.load_evidence:
        return reading
    if reading.reason == "empty":
        emptied = replace(cache.load_evidence, size=_EMPTIED)
        return replace(reading, cache=replace(cache, load_evidence=emptied))
    if reading.modified_at:
        return replace(reading, cache=replace(cache, load_evidence=None))
    return reading


def _settled(evidence: LoadEvidence, written_at: datetime, *, from_field: bool) -> LoadEvidence:
    """Apply a time that only data moves."""
    written_at = min(written_at, evidence.moved_at)
    if written_at > evidence.loaded_at or evidence.certainty in ("created", "assumed"):
        evidence = replace(
            evidence, loaded_at=written_at, loaded_before=None, from_field=from_field
        )
    return replace(evidence, certainty="sure")


def _evidence_from(source: Source, reading: Reading, last: LastRead) -> LoadEvidence | None:
    """Work out what is known after this reading. None means that its time needs no proof."""
    at, size = reading.modified_at, reading.size
    if at is None or size is None:
        return None
    before, token = _last_known(last), _commit_token(reading)
    seen = LoadEvidence(
        moved_at=at, size=size, token=token, loaded_at=at, loaded_before=reading.modified_before
    )
    if in_future(at, reading.observed_at) or at in last.cache.future_times:
        return None
    if before and token and token == before.token and at >= before.loaded_at:
        return replace(before, size=size)  # no statement has written to it
    if source.timing.read_from == "metadata" or _DOUBT not in reading.caveats:
        return seen
    if before is None:
        if reading.created_at:
            return replace(
                seen, loaded_at=reading.created_at, loaded_before=at, certainty="created"
            )
        return seen
    if at < before.loaded_at:  # an older table was put back
        return seen
    if at == before.moved_at:  # old rows may have expired, which proves nothing
        return replace(before, size=size, token=token)
    if size and size != before.size:
        return _sure_load(seen, reading, last)
    moved = replace(before, moved_at=at, token=token)
    return moved if before.certainty == "created" else replace(moved, certainty="doubtful")


def _sure_load(seen: LoadEvidence, reading: Reading, last: LastRead) -> LoadEvidence:
    """If DDL came after the load, all that is known is that the load followed the last scan."""
    if not reading.created_at:
        return replace(seen, certainty="sure")
    earliest = min(max(reading.created_at, last.observed_at or reading.created_at), seen.moved_at)
    return replace(seen, loaded_at=earliest, loaded_before=seen.moved_at, certainty="sure")


def _last_known(last: LastRead) -> LoadEvidence | None:
    """The cached evidence. Without any, the last time that was stored counts as a load."""
    if last.cache.load_evidence or not last.modified_at:
        return last.cache.load_evidence
    return LoadEvidence(moved_at=last.modified_at, loaded_at=last.modified_at)


def _was_touched(evidence: LoadEvidence) -> bool:
    return evidence.moved_at > (evidence.loaded_before or evidence.loaded_at)


def _commit_token(reading: Reading) -> str | None:
    """Snowflake's commit token and row count. While both stay the same, no row has changed."""
    if reading.signal == "metadata" and reading.version and reading.version.kind == "commit_token":
        return f"{reading.version.identity_sha256}:{reading.row_count}"
    return None
