"""What all tables share: their MetaData, and column types that work the same on both engines."""

from datetime import datetime, timedelta

from sqlalchemy import (
    DDL,
    BigInteger,
    Dialect,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    event,
)

from sqlfresh.util.instants import EPOCH
from sqlfresh.util.text import storable

_MICROSECOND = timedelta(microseconds=1)
# SQLite numbers rows by itself only in a column that is spelled INTEGER.
Serial = BigInteger().with_variant(Integer(), "sqlite")


def microseconds(instant: datetime) -> int:
    """An instant as it is stored."""
    return (instant - EPOCH) // _MICROSECOND


class Instant(TypeDecorator[datetime]):
    """Microseconds since 1970, because SQLite drops a datetime's offset."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else microseconds(value)

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else EPOCH + value * _MICROSECOND


class Duration(TypeDecorator[timedelta]):
    """Microseconds."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: timedelta | None, dialect: Dialect) -> int | None:
        return None if value is None else value // _MICROSECOND

    def process_result_value(self, value: int | None, dialect: Dialect) -> timedelta | None:
        return None if value is None else value * _MICROSECOND


class Prose(TypeDecorator[str]):
    """Text from outside. A NUL or half a surrogate pair in it is escaped, not a lost run."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and storable(value)


# Every table's name starts with sqlfresh_, so that a store can share a database.
metadata = MetaData()


def add_partial_index(table: Table, definition: str) -> None:
    """Spelled out, as `postgresql_where` would make every scan import the PostgreSQL dialect."""
    event.listen(table, "after_create", DDL(f"CREATE {definition}"))  # type: ignore[no-untyped-call]
