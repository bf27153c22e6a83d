"""Turns a scan's results into assertions about datasets, for data catalogs."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import timedelta

from sqlfresh.model.assertions import Assertion, AssertionStatus, CheckedSource, DatasetName
from sqlfresh.model.check_kinds import CHECK_KINDS, FRESHNESS, CheckKind
from sqlfresh.model.results import Result
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import DeclaredSource, Source, Unreadable
from sqlfresh.reading.dataset_names import dataset_name
from sqlfresh.scanning.judge import Scan
from sqlfresh.state.source_state import ScannedSource
from sqlfresh.util.durations import in_brief

_OWN_NAMESPACE = "sqlfresh"  # of the sources whose dataset has no standard name


def checked_sources(settings: Settings, scan: Scan) -> list[CheckedSource]:
    """Return each source of the scan with its dataset's name and its assertions."""
    patterns = {entry.name: entry for entry in settings.sources if entry.is_pattern}
    checked = []
    for item in scan.sources:
        blocks = item.result.name in scan.report.blocked_by
        for source, table, result in _tables_of(item, scan, patterns):
            name = dataset_name(source.place, table) or DatasetName(_OWN_NAMESPACE, result.name)
            checked.append(CheckedSource(name, result, tuple(_assertions(source, result, blocks))))
    return checked


def _tables_of(
    item: ScannedSource, scan: Scan, patterns: Mapping[str, DeclaredSource]
) -> Iterator[tuple[Source, str | None, Result]]:
    """Yield the source that a result is about, with its table's full name if that is known.

    A pattern that can't be listed has one error for all its tables. Each of them gets that error,
    or the catalog would go on showing its last pass.
    """
    source, states = item.source, scan.snapshot.states
    if pattern := patterns.get(source.name):
        for known in states.values():
            if known.identity.discovered_by == pattern.name and not known.retired:
                result = replace(item.result, name=known.source_name)
                yield pattern.table(*known.as_configured), known.identity.table, result
        return
    found_by = patterns.get(source.discovered_by or "")
    if found_by and isinstance(source.place, Unreadable):  # it has vanished
        source = found_by.table(source.name, source.location)
    state = states.get(item.name)
    is_same = state and not item.definition_changed and state.identity.location == source.location
    stored_table = state.identity.table if state and is_same else None
    yield source, item.reading.table or stored_table, item.result


def _assertions(source: Source, result: Result, blocks: bool) -> Iterator[Assertion]:
    """Yield an assertion for each kind of check that the source has."""
    for kind in CHECK_KINDS:
        verdict = kind.status_in(result)
        if result.freshness_status == "error" and getattr(source.policy, kind.name):
            verdict = "error"  # a failed read leaves every check unanswered
        if verdict is None or verdict == "unchecked":
            continue
        is_age = kind is FRESHNESS
        yield Assertion(
            source=result.name,
            kind=kind.name,
            status=_status(kind, verdict),
            verdict=verdict,
            blocks=blocks,
            # The message is about freshness, and mentions another check only if that didn't pass.
            message=result.message if is_age or verdict != kind.passing else None,
            expected=_duration(result.max_age_seconds) if is_age else None,
            actual=_duration(result.judged_age_seconds) if is_age else None,
        )


def _status(kind: CheckKind, verdict: str) -> AssertionStatus:
    if verdict == kind.passing:
        return "pass"
    if verdict == "not_asserted":
        return "skip"
    return "error" if verdict == "error" else "fail"


def _duration(seconds: float | None) -> str | None:
    return None if seconds is None else in_brief(timedelta(seconds=round(seconds)))
