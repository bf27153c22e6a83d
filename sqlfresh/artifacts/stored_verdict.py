"""Says how artifacts stand without reading their sources: by their last check, and later scans.

A scan reads less than a check does. Where it read the very signal that the check compares, its
reading takes the check's place. Where it didn't, the verdict is in doubt until the next check.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime

from sqlfresh.artifacts.score import NO_ROWS, assess, tolerated_for
from sqlfresh.artifacts.state import ArtifactReport, Fingerprint, Fingerprints, with_notices
from sqlfresh.artifacts.state_store import SharedStateStore
from sqlfresh.model.read_cache import ReadCache
from sqlfresh.model.results import Result
from sqlfresh.model.settings import Artifact
from sqlfresh.store import states
from sqlfresh.store.store import Store
from sqlfresh.util.frozen import frozen

# With these signals a scan's time is the plain value that was read. With others, a scan leaves out
# moves that may be no load, and an artifact counts them.
_PLAIN_SIGNALS = ("field", "query")


@frozen
class StoredVerdict:
    """What is known of an artifact."""

    report: ArtifactReport
    doubt: str | None = None  # why a new check might give another verdict
    read_at: datetime | None = None  # when the least recently read of its sources was read
    tolerated_until: datetime | None = None  # when a small change stops being tolerated


def by_any_name(results: Iterable[Result]) -> dict[str, Result]:
    """Index results by name, and also by alias, since an artifact may name a source by either."""
    named = {result.name: result for result in results}
    return {alias: result for result in named.values() for alias in result.aliases} | named


def stored_verdict(
    artifact: Artifact, store: Store, results: Mapping[str, Result], now: datetime
) -> StoredVerdict:
    """Assess an artifact from the store. `results` has the latest ones, from `by_any_name`."""
    shared = SharedStateStore(store)
    state = with_notices(shared.state(artifact.name), shared.notices(artifact.sources))
    if not (seen := state.seen):
        return StoredVerdict(assess(artifact, state, now, building=state.is_building()))
    marks, read_at = dict(seen.marks), dict.fromkeys(artifact.sources, seen.at)
    scanned = [name for name in read_at if name in results and results[name].observed_at > seen.at]
    with store.read() as connection:
        source_states = states.load(connection, [results[name].name for name in scanned])
    unconfirmed = []
    for name in scanned:
        result, mark = results[name], marks.get(name)
        if mark and (newer := _updated(mark, result, source_states[result.name].cache)):
            marks[name], read_at[name] = newer, result.observed_at
        else:
            unconfirmed.append(result)
    state = replace(state, seen=Fingerprints(seen.at, marks))
    report = assess(artifact, state, now, building=state.is_building())
    changed = max(entry.changed_fraction or 0 for entry in report.inputs)
    built_at = report.computed_at if report.fresh and changed else None
    return StoredVerdict(
        report,
        _doubt(report, unconfirmed),
        min(read_at.values()),
        built_at and built_at + tolerated_for(artifact, changed),
    )


def _updated(mark: Fingerprint, result: Result, cache: ReadCache) -> Fingerprint | None:
    """Return the fingerprint that a check would have taken at this scan, if the scan shows it."""
    if mark.failure or result.freshness_status == "error":
        return mark if mark.failure == result.reason and mark.failure else None
    if mark.signal == "source_version":
        return replace(mark, version=result.source_version) if result.source_version else None
    if mark.signal == "none":
        return mark if result.signal == "none" else None
    # A grouped source has the time of its worst group, and a scan ignores once-future values.
    is_plain = not (result.groups or cache.future_values or cache.future_times)
    if mark.signal != "modified_time" or result.signal not in _PLAIN_SIGNALS or not is_plain:
        return None
    if result.reason in NO_ROWS:  # any time in the result is a remembered one
        return replace(mark, modified_at=None, rows=result.row_count)
    if not result.modified_at or result.reason not in (None, "no_check", "learning", "no_rhythm"):
        return None
    if mark.modified_at and result.modified_at < mark.modified_at:  # it may be another column's
        return None
    return replace(mark, modified_at=result.modified_at, rows=result.row_count)


def _doubt(report: ArtifactReport, unconfirmed: list[Result]) -> str | None:
    """Say why the verdict may no longer hold. A further change can't undo a `rebuild`."""
    if not report.computed_at:
        return None
    if failed := next((found for found in unconfirmed if found.freshness_status == "error"), None):
        return f"The last scan could not read {failed.name}: {failed.message}"
    if unconfirmed and (report.fresh or report.error):
        return f"The last scan of {unconfirmed[0].name} can't tell whether it has changed."
    return None
