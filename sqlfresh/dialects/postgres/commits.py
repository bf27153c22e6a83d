"""Tells whether a write to a PostgreSQL table was committed between two scans.

The counts of inserted, updated and deleted rows include writes that were rolled back. The count of
changes since the last ANALYZE has only committed ones, but an ANALYZE zeroes it. Where the counters
can't tell, the rows can: each carries the id of the transaction that wrote it, as `xmin`.

See `AtEOXact_PgStat_Relations` and `pgstat_report_analyze` in PostgreSQL's pgstat_relation.c.
"""

from collections.abc import Mapping
from typing import Any, Literal, Self

from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.steps import Steps, attempt
from sqlfresh.dialects.base.token_moves import TokenMove
from sqlfresh.dialects.postgres.counters import Counts, Token
from sqlfresh.model.readings import ReadError
from sqlfresh.util.frozen import frozen

Finding = Literal["load", "doubtful", "none"]

_XIDS = 2**32  # a row keeps only the low bits of its transaction's id
_MAX_XID_GAP = 2**30  # well within the distance at which two ids still compare
_NAME = "SELECT {oid}::regclass::text"
# Appended rows are at the end, so that is searched first.
_NEW_ROW = """\
(SELECT 1 FROM {table} WHERE ctid >= '({page},0)' AND {condition} LIMIT 1)
UNION ALL (SELECT 1 FROM {table} WHERE ctid < '({page},0)' AND {condition} LIMIT 1)
LIMIT 1"""


@frozen
class _Snapshot:
    """Which transactions had not ended at one moment: the `running`, and all from `next` on."""

    next: int
    running: tuple[int, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        _, next_xid, running = text.split(":")
        return cls(int(next_xid), tuple(int(xid) % _XIDS for xid in running.split(",") if xid))


@frozen
class _Window:
    """The transactions that ended between two snapshots."""

    start: _Snapshot
    end: _Snapshot

    @property
    def is_known(self) -> bool:
        """False if the ids don't compare, as after a restore to another server."""
        return 0 <= self.end.next - self.start.next < _MAX_XID_GAP

    def holds(self, xid: int) -> bool:
        began_within = (xid - self.start.next) % _XIDS < self.end.next - self.start.next
        return self.is_known and (began_within or xid in self.start.running)

    def condition(self) -> str:
        """Return SQL that is true of the rows that these transactions wrote."""
        first, after = (f"age('{at.next % _XIDS}'::xid)" for at in (self.start, self.end))
        sql = f"age(xmin) <= {first} AND age(xmin) > {after}"
        if running := ",".join(map(str, self.start.running)):
            sql += f" OR xmin = ANY('{{{running}}}'::xid[])"
        return f"({sql})"


@frozen
class _Question:
    """Something that only a part's rows can settle, and what each answer would mean."""

    page: int  # where the part ended before
    if_new_row: Finding
    if_unreadable: Finding


def compare(table: Table, old_value: Mapping[str, Any], new: Token) -> Steps[TokenMove]:
    """Say whether a write was committed between two tokens, and look at rows if it takes that."""
    if "writes" in old_value:
        return _move(new, _since_totals(old_value["writes"], new))
    old = Token.from_json(old_value)
    window = _Window(_Snapshot.parse(old.snapshot), _Snapshot.parse(new.snapshot))
    answers = {oid: _judge_part(oid, old, new, window) for oid in new.parts}
    if "load" in answers.values():
        return _move(new, "load")
    finding: Finding = "none"
    can_look = window.is_known
    for oid, question in answers.items():
        if not isinstance(question, _Question):
            continue
        answer = question.if_unreadable
        if can_look:
            found = yield from attempt(_has_new_row(table, oid, question.page, window, new))
            if not isinstance(found, ReadError):
                answer = question.if_new_row if found else "none"
            elif found.reason == "connection":
                raise found
            else:  # or each partition might take a timeout
                can_look = found.reason != "timeout"
        if answer == "load":
            return _move(new, "load")
        if answer == "doubtful":
            finding = answer
    # A write may be committed long before it is counted or attached, so the window stays open
    # until a load is seen. A rewrite closes it too, as it may give old rows a new `xmin`.
    rewritten = any(
        old.parts[oid].file != new.parts[oid].file for oid in old.parts.keys() & new.parts.keys()
    )
    if finding == "none" and window.is_known and not rewritten:
        return TokenMove(new.to_json() | {"snapshot": old.snapshot}, written=False)
    return _move(new, finding)


def _move(new: Token, finding: Finding) -> TokenMove:
    if finding == "doubtful":
        return TokenMove(new.to_json(), written=True, caveats=("may_be_too_new",))
    return TokenMove(new.to_json(), written=finding == "load")


def _judge_part(oid: str, old: Token, new: Token, window: _Window) -> Finding | _Question:
    """Judge the table itself, or one of its partitions, as far as the counters go."""
    before, now = old.parts.get(oid), new.parts[oid]
    if before is None:  # it was created, attached or renamed into place
        if window.holds(now.created_by):
            return "load" if now.changes or now.live else "none"
        return _Question(now.pages, "load", "none")
    altered = now.file != before.file and new.columns != old.columns
    if_new_row: Finding = "doubtful" if altered else "load"
    fell = _fell(before, now)
    if fell or new.reset != old.reset:
        if now.changes > (0 if fell else before.changes):
            return "load"
        # A reset loses the writes that came between the last scan and itself.
        has_moved = fell or now.writes > before.writes
        may_be_load = has_moved and now.writes and now.analyzes
        return _Question(before.pages, if_new_row, "doubtful" if may_be_load else "none")
    if now.writes == before.writes:
        return "none"
    if now.changes not in (0, before.changes):
        return "load"
    if now.analyzes == before.analyzes:
        return "none"
    return _after_analyze(before, now, if_new_row)


def _fell(before: Counts, now: Counts) -> bool:
    """Say whether a counter fell that only a reset can lower."""
    lost_changes = now.changes < before.changes and now.analyzes == before.analyzes
    totals = ("inserted", "updated", "deleted", "analyzes")
    return lost_changes or any(getattr(now, name) < getattr(before, name) for name in totals)


def _after_analyze(before: Counts, now: Counts, if_new_row: Finding) -> Finding | _Question:
    """Judge writes that an ANALYZE followed, so that the count of committed ones is lost."""
    # Autovacuum analyzes a table only once enough changes have been committed.
    was_due = before.changes > min(before.analyze_after, now.analyze_after)
    if now.auto_analyzes > before.auto_analyzes and not was_due:
        return "load"
    inserted, deleted = now.inserted - before.inserted, now.deleted - before.deleted
    growth = now.live - before.live
    if before.live and growth and growth == inserted - deleted:
        return "load"
    only_inserts = inserted == now.writes - before.writes and now.file == before.file
    return _Question(
        before.pages, if_new_row, "none" if only_inserts and not growth else "doubtful"
    )


def _has_new_row(table: Table, oid: str, pages: int, window: _Window, new: Token) -> Steps[bool]:
    """Look in one part for a row that was committed within the window."""

    def search(relation: str, condition: str) -> Steps[bool]:
        page = max(pages - 1, 0)
        return bool((yield _NEW_ROW.format(table=relation, page=page, condition=condition)))

    whole, condition = table.sql("postgres"), window.condition()
    if oid == new.table:
        return (yield from search(f"ONLY {whole}", condition))
    ((name,),) = yield _NAME.format(oid=oid)
    try:
        return (yield from search(f"ONLY {name}", condition))
    except ReadError as error:
        if error.reason != "denied" or new.has_foreign_part:
            raise
    # A grant on a table opens its partitions only to queries that go through it.
    return (yield from search(whole, f"tableoid = {oid} AND {condition}"))


def _since_totals(totals: Mapping[str, int], new: Token) -> Finding:
    """Judge against a stored token that has only each part's total of writes, committed or not."""
    finding: Finding = "none"
    for oid, now in new.parts.items():
        before = totals.get(oid, 0)
        if now.writes <= before:
            continue
        # Each insert or update that is rolled back leaves a dead row.
        if now.changes > before or now.dead < now.writes - before:
            return "load"
        if now.inserted < now.writes:  # so does a committed update or delete
            finding = "doubtful"
    return finding
