"""Suggests what to do about a source's status. Commands are in backticks."""

import shlex
from collections.abc import Sequence

from sqlfresh.model.checks import StoredCheck
from sqlfresh.model.results import Result
from sqlfresh.render.selectors import exact_selector
from sqlfresh.state.source_state import Identity, SourceState

BY_REASON = {
    "missing_table": "Restore the table or its grant, or correct its location.",
    "missing_column": "Set `incremental_field` to a column that the table has.",
    "denied": "Check the connection's login, and grant it the right to read the table. "
    "Then try `sqlfresh validate -s {selector}`.",
    "timeout": "Index or partition the column, narrow the read with `time_filter`, "
    "or raise the connection's `timeout`.",
    "connection": "Check that the warehouse is up, and can be reached from where scans run. "
    "Then try `sqlfresh validate -s {selector}`.",
    "bad_value": "Say how its values are written with `time_format`, or choose another column.",
    "query_failed": "Run the query yourself: `sqlfresh sql -s {selector}` prints it.",
    "no_time_source": "Set `incremental_field` to a column that tells when each row was loaded.",
    "batch_value": "A counter has no age. Set `incremental_field` to a column of times.",
    "empty": "Check the job that loads it. If having no rows is late, set `on_empty: stale`.",
    "all_null": "Check why the loader leaves the column empty, or choose another column.",
    "no_rows_in_filter": "Check the job that loads it, and that `time_filter` keeps recent rows.",
    "future_values": "Set `timezone` to the zone in which its times are written.",
    "history_expired": "Keep the table's log for longer than its limit.",
    "too_large": "Partition the table by its field, or raise `maximum_bytes_billed`.",
    "no_change_seen": "Wait: it gets a time with its next write.",
    "last_change_was_ddl": "Give it an `incremental_field`, or wait for its next load.",
    "scans_too_far_apart": "Scan more often than its limit.",
    "no_check": "Give it a limit with `sqlfresh checks add {name} --max-age 24h`, "
    "or set `learn: true`.",
    "learning": "Wait, or give it a limit now: `sqlfresh checks add {name} --max-age 24h`.",
    "no_load_seen": "Check that something loads it. If it never changes, exclude it; "
    "if it has no time column, give it a `loader` or an `incremental_field`.",
    "no_rhythm": "Give it a limit of your own: `sqlfresh checks add {name} --max-age 24h`.",
}


def next_steps(result: Result, state: SourceState, checks: Sequence[StoredCheck]) -> list[str]:
    """Return the steps to take, if any. `checks` are the source's checks, in any state."""
    steps = []
    name, selector = shlex.quote(result.name), shlex.quote(exact_selector(result.name))
    inactive = [check for check in checks if check.state != "active"]
    if result.caused_by:
        steps.append(f"Start upstream, where it began. `sqlfresh why {name}` shows the way there.")
    if result.short_days:
        steps.append(f"Load the short days again. `sqlfresh checks explain {name}` lists them.")
    elif result.volume_status == "failed":
        steps.append("Check its last load for rows that are missing or were loaded twice.")
    if result.reason == "no_check" and inactive:
        check = inactive[-1]
        change = "archived" if check.state == "archived" else "made a draft"
        steps.append(
            f"Its check was {change}. `sqlfresh checks activate {check.id}` brings it back."
        )
    elif result.reason:
        steps.append(BY_REASON[result.reason].format(name=name, selector=selector))
    elif result.freshness_status != "fresh" and not result.caused_by:
        steps.append(_step_if_late(result, state))
    if result.reason == "missing_table":
        steps.append(f"If it is gone on purpose, {_how_to_retire(state.identity, selector)}.")
    return steps


def _how_to_retire(identity: Identity, selector: str) -> str:
    """`forget` lasts only for a discovered table, since each scan reads all that is declared."""
    if identity.discovered_by:
        return f"run `sqlfresh forget {selector}`"
    declared_in = "config" if identity.origin.kind == "config" else "dbt project"
    return f"take it out of the {declared_in}. The next full scan then closes its incident"


def _step_if_late(result: Result, state: SourceState) -> str:
    if "clock_value" in result.caveats:
        return "Choose a field that holds the time of a load."
    if "future_values" in result.caveats and result.freshness_status == "warning":
        return "Check its `timezone`. If future times are usual, set `future_values: ignore`."
    if state.is_slipping and result.freshness_status == "warning":
        return (
            "Check why its job runs later than usual. "
            "This clears with a load that is on time, or once the new time has become usual."
        )
    if result.loader and "dated_by_loader" in result.caveats:
        return f"Check the loader {result.loader.name}. The first scan after a load clears this."
    target = "its late groups" if result.groups else "it"
    return f"Check the job that loads {target}. The first scan after a load clears this."
