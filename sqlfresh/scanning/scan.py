"""The main job: read, judge, record."""

import uuid
from collections.abc import Mapping, Sequence
from contextlib import closing, nullcontext
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

from sqlfresh.dialects.core.pool import Pools
from sqlfresh.errors import StoreError
from sqlfresh.model.checks import Gate
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Report
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Source
from sqlfresh.rules.gate import blockers, explain, tightened
from sqlfresh.rules.verdict import JudgeInput, judge
from sqlfresh.scanning.read import Progress, read_sources
from sqlfresh.scanning.resolve import resolve_sources
from sqlfresh.util.instants import Clock, utc_now

if TYPE_CHECKING:
    from sqlfresh.scanning.memory import Memory


def scan(
    settings: Settings,
    *,
    select: Sequence[str] = (),
    exclude: Sequence[str] = (),
    now: datetime | None = None,
    record: bool | None = None,
    fail_on: Sequence[str] = (),
    progress: Progress | None = None,
    memory: "Memory | None" = None,
    pools: Pools | None = None,
) -> Report:
    """A scan as of `now` is a what-if: it stores and sends nothing, unless `record` says to.

    Whoever scans again and again passes one `memory`, which keeps its compiled statements.
    Whoever may have to stop it from another thread passes new `pools`, and sets their `stop`.
    """
    clock: Clock = utc_now if now is None else lambda: now
    record = now is None if record is None else record
    gate = tightened(settings.gate, fail_on)
    settings.require_store()
    if record and settings.sinks:
        from sqlfresh.alerts.sinks import check_usable

        check_usable(settings.sinks)

    started_at = clock()
    with pools or Pools() as pools:
        sources = resolve_sources(settings.sources, select, exclude, pools)
        readings = read_sources(sources, clock, progress=progress, pools=pools)
    evidence = _without_history(sources, readings)
    notices: list[str] = []
    if not settings.store and any(source.learn and not source.freshness for source in sources):
        notices.append("Nothing is learned while history is off (`store: none`).")
    if not settings.store and not (record and settings.sinks):
        return replace(_report(gate, sources, evidence, started_at, clock), notices=tuple(notices))

    from sqlfresh.scanning.memory import Memory

    failures: list[str] = []
    with nullcontext(memory) if memory else closing(Memory(settings)) as memory:
        try:
            if settings.store:
                evidence, recalled = memory.recall(sources, readings)
                notices += recalled
        except StoreError as error:
            failures.append(str(error))
        report = _report(gate, sources, evidence, started_at, clock)
        try:
            if record:
                complete = not select and not exclude
                notices += memory.record(report, sources, evidence, complete=complete)
        except StoreError as error:
            failures.append(str(error))
    return replace(
        report, notices=tuple(notices), failures=(*report.failures, *dict.fromkeys(failures))
    )


def _without_history(
    sources: Sequence[Source], readings: Mapping[str, Reading]
) -> Mapping[str, JudgeInput]:
    return {source.name: JudgeInput(readings[source.name], source.freshness) for source in sources}


def _report(
    gate: Gate,
    sources: Sequence[Source],
    evidence: Mapping[str, JudgeInput],
    started_at: datetime,
    clock: Clock,
) -> Report:
    results = tuple(judge(source, evidence[source.name]) for source in sources)
    blocking = blockers(gate, sources, results)
    return Report(
        run_id=str(uuid.uuid4()),
        started_at=started_at,
        finished_at=clock(),
        results=results,
        blocked=bool(blocking),
        blocked_by=frozenset(result.name for result in blocking),
        message=explain(gate, blocking, results),
        failures=tuple(
            f"The rows of {name} could not be counted."
            for name, one in evidence.items()
            if one.reading.count_failure
        ),
    )
