"""Snowflake's and BigQuery's real drivers, on third-party emulators.

Neither keeps a table's modification time as the warehouse does, so they check field reads only.
"""

from functools import partial

from tests.support.backends import Backend
from tests.support.backends.warehouses import LIVE_GAPS, warehouse_of
from tests.support.emulators import bqemulator, fakesnow

DUCKDB_MESSAGE = "a missing column is reported in DuckDB's words, and not in the warehouse's"
FAKESNOW_GAPS = {
    **dict.fromkeys(
        ("only-future", "no-rows", "only-nulls", "empty-is-stale", "nulls-are-stale"),
        "fakesnow sends a NULL timestamp in a form that the connector refuses",
    ),
    **dict.fromkeys(
        (f"its_values_is[fakesnow-{kind}]" for kind in ("instant", "zoneless", "date")),
        "fakesnow refuses ALTER SESSION SET TIMEZONE, which a time_filter in a timezone needs",
    ),
    "each_failure_costs_only_its_own_result": DUCKDB_MESSAGE,
    "a_missing_column_fails_a_scan_and_validation": DUCKDB_MESSAGE,
    "a_write_shows_in_the_metadata": "fakesnow's LAST_ALTERED is always 1970",
}
BQEMULATOR_GAPS = {
    **LIVE_GAPS["bigquery"],
    "each_failure_costs_only_its_own_result": DUCKDB_MESSAGE,
    "a_missing_column_fails_a_scan_and_validation": DUCKDB_MESSAGE,
    "a_write_shows_in_the_metadata": "bqemulator's row count stays at 0 after an INSERT",
    **dict.fromkeys(
        ("test_on_every_engine", "a_future_value_is_no_load_once_it_is_due"),
        "bqemulator's metadata doesn't follow an INSERT, so the table seems to be quiet",
    ),
}


def start(engine, emulator, request):
    return warehouse_of({"type": engine, "options": emulator(request.config)})


BACKENDS = [
    Backend("fakesnow", partial(start, "snowflake", fakesnow), True, FAKESNOW_GAPS),
    Backend("bqemulator", partial(start, "bigquery", bqemulator), True, BQEMULATOR_GAPS),
]
