"""Whether results stop the run, and the sentence that says why or why not."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from sqlfresh.errors import ConfigError
from sqlfresh.model.checks import Gate
from sqlfresh.model.results import Result
from sqlfresh.model.sources import Source

FAIL_ON = ("stale", "warning", "not_asserted", "unchecked")
_NAMES_SHOWN = 10


def tightened(gate: Gate, fail_on: Iterable[str]) -> Gate:
    """The gate with one run's `--fail-on` added."""
    for level in fail_on:
        if level not in FAIL_ON:
            raise ConfigError(f"fail_on takes {', '.join(FAIL_ON)}, not '{level}'.")
        gate = replace(gate, **{level: True})
    return gate


def blockers(gate: Gate, sources: Sequence[Source], results: Sequence[Result]) -> list[Result]:
    """Return the results that block the run."""
    always = {source.name for source in sources if source.policy.blocks}
    with_volume = replace(gate, volume=True)
    gates = {source.name: with_volume for source in sources if source.policy.volume_blocks}
    return [
        result
        for result in results
        if _blocks_because(gates.get(result.name, gate), result, result.name in always)
    ]


def explain(gate: Gate, blocking: Sequence[Result], results: Sequence[Result]) -> str:
    """Say what blocked the run, or why stale sources didn't."""
    if blocking:
        named = [
            f"{result.name} {_blocks_because(replace(gate, volume=True), result, True)}"
            for result in blocking[:_NAMES_SHOWN]
        ]
        more = len(blocking) - len(named)
        return f"Blocked: {', '.join(named)}{f', and {more} more' if more else ''}."
    if any(result.freshness_status == "stale" for result in results):
        return (
            "Stale sources did not block this run, because governance.require_freshness is off. "
            "Turn it on, or pass --fail-on stale."
        )
    return ""


def _blocks_because(gate: Gate, result: Result, always_blocks: bool) -> str | None:
    """Say what about a result the gate blocks on, if anything."""
    status = result.freshness_status
    if status == "stale" and (gate.stale or gate.warning or always_blocks):
        return "is stale"
    if status == "warning" and gate.warning:
        return "has a warning"
    # A worse status, from another group or from a last known time, must not hide this one.
    lost_its_time = result.reason and result.modified_at and status in ("stale", "warning")
    never_had_one = result.reason == "no_load_seen" and not result.modified_at
    if gate.not_asserted and (status == "not_asserted" or lost_its_time or never_had_one):
        return "is Not Asserted"
    if gate.not_asserted and result.groups and result.groups.not_asserted:
        return "has a group that is Not Asserted"
    if status == "unchecked" and gate.unchecked:
        return "has no check"
    if result.volume_status == "failed" and gate.volume:
        return "failed its volume check"
    return None
