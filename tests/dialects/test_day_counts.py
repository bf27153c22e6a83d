"""Rows are counted into the days of the source's zone, on every engine and for every type."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

ZONE = ZoneInfo("America/New_York")
SHORT_DAY = date(2026, 3, 8)  # the clocks went forward
FORMATS = {
    "instant": ("instant", lambda at: str(at.astimezone(UTC))),
    "zoneless": ("zoneless", lambda at: str(at.replace(tzinfo=None))),
    "date": ("date", lambda at: str(at.date())),
    "epoch": ("integer", lambda at: int(at.timestamp())),
    "epoch-as-text": ("text", lambda at: f"{at.timestamp():.3f}"),
    "iso": ("text", lambda at: f"{at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"),
    "pattern": ("text", lambda at: f"{at:%m/%d/%Y}"),
}


def row_times():
    """Twelve rows a day, at its very edges, for three weeks. The short day has none."""
    days = [SHORT_DAY + timedelta(offset) for offset in range(-20, 2) if offset]
    edges = (time(0, 0), time(23, 59, 59))
    times = [datetime.combine(day, edge, ZONE) for day in days for edge in edges] * 6
    return [*times, datetime(2026, 3, 10, 7, tzinfo=ZONE)]


@pytest.mark.parametrize(("kind", "spell"), FORMATS.values(), ids=FORMATS)
def test_a_missing_day_is_found_by_the_field_and_by_another_column(
    warehouse, tmp_path, request, kind, spell
):
    if kind not in warehouse.types:
        pytest.skip(f"this engine has no {kind} type")
    rows = [[spell(at)] * 2 for at in row_times()]
    table = warehouse.new_table({"loaded_at": kind, "happened_at": kind}, rows)
    keys = {"location": table, "incremental_field": "loaded_at", "timezone": ZONE.key}
    if "pattern" in request.node.name:
        keys["time_format"] = "%m/%d/%Y"
    sources = [
        {"name": "field", **keys, "volume": {"learn": True}},
        {"name": "by", **keys, "volume": {"learn": True, "by": "happened_at"}},
    ]
    for result in warehouse.scan(tmp_path, sources).values():
        assert result["short_days"] == [{"day": "2026-03-08", "rows": 0, "expected": 12}], result
