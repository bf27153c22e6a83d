"""psycopg refuses infinity, and years that Python lacks. Here they become the extremes."""

from datetime import UTC, date, datetime
from typing import ClassVar

from psycopg.abc import AdaptContext, Buffer
from psycopg.adapt import Loader


def load_extremes(context: AdaptContext) -> None:
    """For a connection or a cursor whose DateStyle is ISO."""
    context.adapters.register_loader("timestamptz", _InstantLoader)
    context.adapters.register_loader("timestamp", _TimestampLoader)
    context.adapters.register_loader("date", _DateLoader)


class _TimestampLoader(Loader):
    first: ClassVar[date] = datetime.min  # noqa: DTZ901
    last: ClassVar[date] = datetime.max  # noqa: DTZ901

    def load(self, data: Buffer) -> date:
        text = bytes(data).decode()
        try:
            return self.last.fromisoformat(text)
        except ValueError:
            return self.first if text.startswith("-") or text.endswith("BC") else self.last


class _InstantLoader(_TimestampLoader):
    first = datetime.min.replace(tzinfo=UTC)
    last = datetime.max.replace(tzinfo=UTC)


class _DateLoader(_TimestampLoader):
    first = date.min
    last = date.max
