"""One record for each source, results in plain columns, and alerts that compare levels."""

import hashlib
import json
from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, Text

from sqlfresh.store.migrations.convert_alerts import convert_alerts
from sqlfresh.store.migrations.frozen import (
    AGE_MARKS,
    execute,
    in_words,
    insert,
    iso,
    microseconds,
    query,
)

revision = "0004"
down_revision = "0003"

_SERIAL = BigInteger().with_variant(Integer(), "sqlite")
_RESULTS = (
    "SELECT old.*, document FROM sqlfresh_old_results AS old "
    "JOIN sqlfresh_details AS shared ON shared.id = old.details WHERE run = :run ORDER BY position"
)


def upgrade() -> None:
    _drop_rollback_caveat()
    states = {state["name"]: state for state in _states()}
    convert_alerts(states)
    for table in ("sources", "tips", "learning"):
        op.drop_table(f"sqlfresh_{table}")
    op.drop_index("sqlfresh_counts")
    op.rename_table("sqlfresh_results", "sqlfresh_old_results")
    if op.get_bind().dialect.name == "postgresql":
        op.execute("ALTER INDEX sqlfresh_results_pkey RENAME TO sqlfresh_old_results_pkey")
    _create_tables()
    verdicts = _unpack_results({state["id"]: state["run"] for state in states.values()})
    completed = (_with_standing(state, verdicts.get(state["id"])) for state in states.values())
    insert("sources", map(_source_row, completed))
    op.drop_table("sqlfresh_old_results")
    op.drop_table("sqlfresh_details")
    op.add_column("sqlfresh_results", Column("loader_modified_at", BigInteger))
    for name in ("usual_time", "loader"):
        op.add_column("sqlfresh_checks", Column(name, Text))
    # Format 0002 had no `expected_by`, and the pages need it of each source's latest result.
    execute(
        "UPDATE sqlfresh_results SET expected_by = observed_at + CAST(1e6 * (max_age_seconds "
        "- age_seconds + CASE WHEN max_age_seconds < 120 THEN max_age_seconds / 2 ELSE 60 END) "
        "AS BIGINT) WHERE expected_by IS NULL AND freshness_status = 'fresh' "
        "AND (run, source) IN (SELECT run, id FROM sqlfresh_sources)"
    )


def _drop_rollback_caveat() -> None:
    """Take a caveat that no longer exists out of every stored result. It was always the first."""
    start = '["counts_rollbacks"'
    for table in ("details", "events", "outbox", "notified"):
        execute(
            f"UPDATE sqlfresh_{table} SET document = REPLACE(REPLACE(document, :more, '['), "
            ":only, '[]') WHERE document LIKE '%counts_rollbacks%'",
            more=f"{start},",
            only=f"{start}]",
        )


def _states() -> Iterator[dict[str, Any]]:
    """Gather each source's row, open span and learning progress into one document."""
    open_spans = {source: span for source, *span in query("SELECT * FROM sqlfresh_tips")}
    progress = {
        row.source: {
            "learned_at": row.learned_at and iso(row.learned_at),
            "no_rhythm": bool(row.no_rhythm),
            "scan_gap": row.scan_gap and row.scan_gap / 10**6,
            "history_read": bool(row.past_read),
        }
        for row in query("SELECT * FROM sqlfresh_learning")
    }
    for row in query("SELECT * FROM sqlfresh_sources ORDER BY id"):
        identity = json.loads(row.identity)
        identity["definition"] = [identity.pop("measure")] if "measure" in identity else None
        # A source on no known list is like one that flags chose: no scan can see it leave a list.
        identity["origin"] = {"kind": identity.pop("kind", "dbt_selection")} | {
            key: identity.pop(key, None) for key in ("target", "project")
        }
        times = {key: getattr(row, key) for key in ("missing_since", "modified_at", "seen_at")}
        times |= {"as_of": row.as_of, "ranked_at": row.ranked_at}
        times |= {"defined_since": row.measured_since}
        yield {
            **{key: getattr(row, key) for key in ("id", "name", "run")},
            **{key: bool(getattr(row, key)) for key in ("retired", "checked", "lost_check")},
            **{key: iso(time) for key, time in times.items() if time is not None},
            "identity": identity,
            "recent": row.recent.split(),
            "open_span": open_spans.get(row.id),
            "cache": _read_cache(json.loads(row.memo or "{}")) | _load_evidence(row),
            "learning": progress.get(row.id, {}),
        }


def _load_evidence(row: Any) -> dict[str, Any]:
    """Keep Snowflake's commit token, which shows that an ALTER since the last scan was no load."""
    if not row.token or row.modified_at is None:
        return {}
    at = iso(row.modified_at)
    return {"load_evidence": {"moved_at": at, "loaded_at": at, "token": row.token}}


def _read_cache(memo: dict[str, Any]) -> dict[str, Any]:
    def future_values(values: dict[str, Any]) -> dict[str, Any]:
        return {"rows": values["rows"], "ranges": values["spans"]}

    def time(seconds: float | None) -> str | None:
        return None if seconds is None else iso(round(seconds * 10**6))

    return {
        "field_type": memo.get("type"),
        "future_values": future_values(memo["future"]) if "future" in memo else {},
        "future_times": memo.get("ahead", []),
        "future_commits": memo.get("future_commits", []),
        "last_write": memo.get("changes"),
        "group_future_values": [
            [key, future_values(values)] for *key, values in memo.get("group_future", ())
        ],
        "group_times": [
            [key, time(at), time(end)] for *key, at, end in memo.get("group_times", ())
        ],
        "stale_groups": memo.get("stale_groups", []),
    }


def _with_standing(state: dict[str, Any], verdict: tuple[Any, ...] | None) -> dict[str, Any]:
    """Add what the source's last verdict shows of its data, so that the next scan agrees."""
    if verdict is None:
        return state
    status, at, modified_at, expected_by, age, judged_age, max_age, _, _, details = verdict
    details = json.loads(details)
    caveats, reason = details.get("caveats", ()), details.get("reason")
    if reason == "no_time_source":  # it lost its column long ago, which is no news
        state["identity"].pop("column", None)
    if modified_at is not None and "clock_value" not in caveats:
        ages_from = at - round(age * 10**6)  # a date starts to age when its day ends
        is_date = ages_from - modified_at > 60 * 10**6
        state["last_load"] = [iso(modified_at), iso(ages_from) if is_date else None]
    limit = details.get("warn_after_seconds") or max_age or 0
    if status == "stale" or (status == "warning" and (age is None or judged_age > limit)):
        since = iso(min(expected_by or at, at))
        state["late"] = [status, since, reason if modified_at is None else None]
    return state | {"holds_stale_data": "stale_upstream" in caveats}


def _source_row(state: dict[str, Any]) -> tuple[Any, ...]:
    as_of = microseconds(datetime.fromisoformat(state["as_of"]))
    return state["id"], state["name"], state["run"], as_of, state["retired"], json.dumps(state)


def _unpack_results(current_runs: dict[int, int]) -> dict[int, tuple[Any, ...]]:
    """Convert a run at a time, so that no statement comes near the store's time limit.

    Returns each source's latest result that was no error.
    """
    verdicts = {}
    runs = query("SELECT id, started_at FROM sqlfresh_runs ORDER BY id")
    text_ids: dict[int, int] = {}
    for run, started_at in runs:
        new_texts, rows = [], []
        for packed in query(_RESULTS, run=run):
            *columns, message, details = result = _unpack(packed, started_at)
            if result[0] != "error" and run <= current_runs.get(packed.source, 0):
                verdicts[packed.source] = result
            for text in (message, details):
                digest = int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], signed=True)
                if digest not in text_ids:
                    text_ids[digest] = len(text_ids) + 1
                    new_texts.append((text_ids[digest], digest, runs[-1].id, text))
                columns.append(text_ids[digest])
            rows.append((run, packed.source, packed.position, *columns))
        insert("texts", new_texts)
        insert("results", rows)
    return verdicts


def _unpack(packed: Any, started_at: int) -> tuple[Any, ...]:
    """Turn format 0003's relative numbers and marked message back into plain values."""
    *_, observed, modified, age, judged_age, max_age, expected, row_count, _, document = packed
    status, message, exact_ages, details = _split(document)
    if age is not None:
        age += (modified or 0) // 1000
    if judged_age is not None:
        judged_age += age or 0
    ages = []
    for (key, mark), milliseconds in zip(
        AGE_MARKS.items(), (age, judged_age, max_age), strict=True
    ):
        ages.append(None if milliseconds is None else exact_ages.get(key, milliseconds / 1000))
        if mark in message:
            message = message.replace(mark, in_words(milliseconds))
    at = started_at + observed
    if expected is not None:
        expected += at - (modified or 0) + (max_age or 0) * 1000 + 60_000_000
    modified_at = None if modified is None else at - modified
    return status, at, modified_at, expected, *ages, row_count, message, details


@lru_cache(maxsize=2**17)
def _split(document: str) -> tuple[str, str, dict[str, float], str]:
    details = json.loads(document)
    status, message = details.pop("freshness_status"), details.pop("message")
    exact_ages = {key: details.pop(key) for key in AGE_MARKS if key in details}
    return status, message, exact_ages, json.dumps(details, separators=(",", ":"))


def _create_tables() -> None:
    op.create_table(
        "sqlfresh_results",
        Column("run", BigInteger, primary_key=True),
        Column("source", Integer, primary_key=True),
        Column("position", Integer, nullable=False),
        Column("freshness_status", Text, nullable=False),
        Column("observed_at", BigInteger, nullable=False),
        *(Column(name, BigInteger) for name in ("modified_at", "expected_by")),
        *(Column(name, Double) for name in AGE_MARKS),
        Column("row_count", BigInteger),
        *(Column(name, BigInteger, nullable=False) for name in ("message", "details")),
        sqlite_with_rowid=False,
    )
    op.execute(
        "CREATE INDEX sqlfresh_counts ON sqlfresh_results (source, observed_at) "
        "WHERE row_count IS NOT NULL"
    )
    op.create_table(
        "sqlfresh_texts",
        Column("id", _SERIAL, primary_key=True, autoincrement=False),
        Column("digest", BigInteger, nullable=False, unique=True),
        Column("last_run", BigInteger, nullable=False, index=True),
        Column("text", Text, nullable=False),
    )
    op.create_table(
        "sqlfresh_sources",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("name", Text, nullable=False, unique=True),
        *(Column(name, BigInteger, nullable=False) for name in ("run", "as_of")),
        Column("retired", Boolean, nullable=False),
        Column("state", Text, nullable=False),
    )
    op.add_column("sqlfresh_events", Column("run", BigInteger))
    op.add_column("sqlfresh_events", Column("source_id", Integer))
    op.create_table("sqlfresh_sinks", Column("sink", Text, primary_key=True))
