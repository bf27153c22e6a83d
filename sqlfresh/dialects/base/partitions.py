"""What an engine that refuses wide reads must tell, so that a field can be read in windows."""

from datetime import date, datetime
from typing import Protocol, runtime_checkable

from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.steps import Steps
from sqlfresh.model.read_cache import FieldType
from sqlfresh.model.readings import ReadError
from sqlfresh.util.frozen import frozen


@frozen
class WindowColumn:
    """A time column on which a lower bound lets the engine skip old rows."""

    name: str
    type: FieldType

    def value(self, at: datetime) -> date:
        """Write a time in the column's type. A type with no zone takes the time's own clock."""
        if self.type == "instant":
            return at
        return at.date() if self.type == "date" else at.replace(tzinfo=None)


@runtime_checkable
class Partitioned(Protocol):
    """A dialect whose engine may refuse a query for how much of a table it would read."""

    def is_too_wide(self, error: ReadError) -> bool:
        """Say whether an error is such a refusal, which costs nothing."""

    def window_column(self, table: Table, field: str | None) -> Steps[WindowColumn | None]:
        """Find the column that a table is partitioned by, or else `field` if that holds times."""

    def first_partition_written(self, table: Table, after: datetime) -> Steps[datetime | None]:
        """Return the start, in UTC, of the earliest partition that was written after a time."""
