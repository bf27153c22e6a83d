"""Rows in, result out, on every engine. Now is 2026-03-10T12:00Z; the limits are 1h and 6h."""

# One case on each line reads better than lines of the usual length.
# ruff: noqa: E501

import pytest

HOUR, DAY = 3600, 86_400
OLD = "2026-02-08 12:00:00"
ONE_DAY = {"freshness": {"max_age": "1d"}}


def case(name, kind, values, status, keys=None, **expected):
    expected["freshness_status"] = status
    return pytest.param(kind, values, keys or {}, expected, id=name)


def old_and_future(name, kind, values, age=30 * DAY, **keys):
    keys["timezone"] = "UTC"
    return case(name, kind, values, "stale", keys, age_seconds=age, caveats=["future_values"])


CASES = [
    case("zoned", "instant", ["2026-03-10 20:30:00+09:00"], "fresh", age_seconds=1800, caveats=[]),
    case("zoned-ignores-timezone", "instant", ["2026-03-10 11:30:00+00:00"], "fresh", {"timezone": "Asia/Tokyo"}, age_seconds=1800),
    case("late", "instant", ["2026-03-10 10:00:00+00:00"], "warning", anomaly=None),
    case("tokyo", "zoneless", ["2026-03-10 13:00:00"], "stale", {"timezone": "Asia/Tokyo"}, age_seconds=8 * HOUR, anomaly="shape", caveats=[]),
    case("los-angeles", "zoneless", ["2026-03-10 04:50:00"], "fresh", {"timezone": "America/Los_Angeles"}, age_seconds=600),
    case("assumed-utc", "zoneless", ["2026-03-10 11:50:00"], "fresh", caveats=["assumed_utc"]),
    case("repeated-hour", "zoneless", ["2025-11-02 01:30:00"], "stale", {"timezone": "America/New_York"}, modified_at="2025-11-02T05:30:00Z"),
    case("microseconds", "zoneless", ["2026-03-10 11:00:00.250000"], "fresh", age_seconds=3599.75),
    case("nanoseconds", "nanoseconds", ["2026-03-10 11:00:00.250000123"], "fresh", age_seconds=3599.75),
    case("five-minutes", "zoneless", ["2026-03-10 11:53:00"], "stale", {"freshness": {"max_age": "5m"}}),
    case("on-the-margin", "zoneless", ["2026-03-10 05:59:00"], "warning"),
    case("past-the-margin", "zoneless", ["2026-03-10 05:58:59"], "stale"),
    case("clock-skew", "instant", ["2026-03-10 12:00:59+00:00"], "fresh", age_seconds=0, caveats=[]),
    case("yesterday", "date", ["2026-03-09"], "fresh", ONE_DAY, age_seconds=12 * HOUR, modified_at="2026-03-09T00:00:00Z"),
    case("day-before", "date", ["2026-03-08"], "stale", ONE_DAY, age_seconds=36 * HOUR),
    case("today", "date", ["2026-03-10"], "fresh", age_seconds=0),
    case("day-in-tokyo", "date", ["2026-03-09"], "fresh", {**ONE_DAY, "timezone": "Asia/Tokyo"}, age_seconds=21 * HOUR),
    case("date-as-text", "text", ["2026-03-09"], "fresh", ONE_DAY, age_seconds=12 * HOUR),
    case("yyyymmdd", "integer", [20260309], "fresh", ONE_DAY, age_seconds=12 * HOUR),
    case("yyyymmdd-as-text", "text", ["20260308"], "stale", ONE_DAY, age_seconds=36 * HOUR),
    *(
        case(f"epoch-{unit}", "integer", [1773140400 * size], "fresh", modified_at="2026-03-10T11:00:00Z")
        for unit, size in {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}.items()
    ),
    case("epoch-float", "float", [1773140400.5], "fresh", age_seconds=3599.5),
    case("epoch-as-text", "text", ["1773140400", "999999999"], "fresh", age_seconds=HOUR),
    case("epoch-stated", "integer", [86_400], "stale", {"time_format": "epoch_s"}, modified_at="1970-01-02T00:00:00Z"),
    case("text", "text", ["2026-03-10 11:00:00.000"], "fresh", modified_at="2026-03-10T11:00:00Z"),
    case("text-offsets", "text", ["2026-03-10T11:30:00Z", "2026-03-10T13:00:00+09:00"], "fresh", age_seconds=1800),
    case("text-day-behind", "text", ["2026-03-10T01:00:00Z", "2026-03-09T23:45:00-12:00"], "fresh", age_seconds=900),
    case("text-separators", "text", ["2026-03-10T01:00:00", "2026-03-10 11:30:00"], "fresh", age_seconds=1800),
    case("text-pattern", "text", ["12/31/2025", "03/10/2026", None], "fresh", {"time_format": "%m/%d/%Y"}, modified_at="2026-03-10T00:00:00Z"),
    case("number-pattern", "integer", [20260310113000], "fresh", {"time_format": "%Y%m%d%H%M%S"}, age_seconds=1800),
    case("blank-text", "text", ["", None], "not_asserted", reason="all_null"),
    old_and_future("year-2099", "instant", [f"{OLD}+00:00", "2099-01-01 00:00:00+00:00"]),
    old_and_future("year-9999", "zoneless", [OLD, "9999-12-31 23:59:59"]),
    old_and_future("future-date", "date", ["2026-02-08", "9999-12-31", "2026-03-11"], 29.5 * DAY),
    old_and_future("infinity", "infinite_instant", [f"{OLD}+00:00", "infinity", "-infinity"]),
    old_and_future("zoneless-infinity", "infinite_zoneless", [OLD, "infinity", "12345-01-01 00:00:00"]),
    old_and_future("date-infinity", "infinite_date", ["2026-02-08", "infinity"], 29.5 * DAY),
    old_and_future("future-epoch", "integer", [1770552000, 4070908800]),
    old_and_future("largest-integer", "integer", [1770552000_000, 4070908800_000, 2**63 - 1]),
    old_and_future("future-yyyymmdd", "integer", [20260208, 99991231], 29.5 * DAY),
    old_and_future("future-text", "text", ["2026-02-08T12:00:00Z", "9999-12-31T23:59:59-05:00", "2026-03-10T05:00:00-08:00"]),
    old_and_future("future-pattern", "text", ["02/08/2026", "01/01/2099"], 29.5 * DAY, time_format="%m/%d/%Y"),
    case("future-hides-fresh-text", "text", ["2026-03-10T20:30:00+09:00", "2026-03-10T23:00:00+09:00"], "warning", age_seconds=1800),
    case("future-in-zone", "zoneless", ["2026-03-10 04:50:00", "2026-03-10 06:00:00"], "warning", {"timezone": "America/Los_Angeles"}, age_seconds=600, reason=None),
    case("future-ignored", "zoneless", ["2026-03-10 11:30:00", "2099-01-01 00:00:00"], "fresh", {"future_values": "ignore", "timezone": "UTC"}, caveats=["future_values"]),
    case("only-future", "zoneless", ["2099-01-01 00:00:00"], "not_asserted", reason="future_values"),
    case("load-numbers", "integer", [1, 2, 3], "not_asserted", reason="batch_value", anomaly=None),
    case("large-serials", "integer", [1773144059, 1773144060, 2100000000], "not_asserted", reason="batch_value"),
    case("no-rows", "instant", [], "not_asserted", reason="empty", modified_at=None),
    case("only-nulls", "instant", [None, None], "not_asserted", reason="all_null"),
    case("empty-is-stale", "instant", [], "stale", {"on_empty": "stale"}, reason="empty"),
    case("nulls-are-stale", "instant", [None], "stale", {"on_empty": "stale"}, reason="all_null"),
    case("filter-keeps-none", "integer", [1772884800], "stale", {"time_filter": "loaded_at > 1772971200"}, reason="no_rows_in_filter"),
    case("filter-of-empty", "integer", [], "not_asserted", {"time_filter": "loaded_at > 0"}, reason="empty"),
    case("filter-with-or", "integer", [1773140400, 4070908800], "warning", {"time_filter": "loaded_at > 0 OR loaded_at < 0"}, age_seconds=HOUR),
    case("expression", "integer", [1773140400, 4070908800], "warning", {"time_expression": "loaded_at + 1800"}, age_seconds=1800, signal="field"),
    case("unchecked", "zoneless", [OLD], "unchecked", {"freshness": None}, reason="no_check", age_seconds=30 * DAY),
    case("counted", "zoneless", [OLD, None], "stale", {"volume": {"min_rows": 3}}, row_count=2, volume_status="failed"),
]  # fmt: skip


def read(warehouse, folder, kind, values, keys):
    if kind not in warehouse.types:
        pytest.skip(f"this engine has no {kind} type")
    location = warehouse.new_table({"loaded_at": kind}, [[value] for value in values])
    source = {"name": "it", "location": location, "incremental_field": "loaded_at", **keys}
    return warehouse.scan(folder, [source])["it"]


@pytest.mark.parametrize(("kind", "values", "keys", "expected"), CASES)
def test_value(warehouse, tmp_path, kind, values, keys, expected):
    result = read(warehouse, tmp_path, kind, values, keys)
    assert {key: result[key] for key in expected} == expected, result["message"]


@pytest.mark.parametrize(
    ("values", "keys", "words"),
    [
        pytest.param(["12/31/2025", "03/10/2026"], {}, ["12/31/2025", "time_format"], id="pattern"),
        pytest.param(["2026-03-10T11:30:00Z", "N/A"], {}, ["N/A"], id="junk"),
        pytest.param(["now"], {}, ["'now'"], id="keyword"),
        pytest.param(["31.12.2025"], {"time_format": "%m/%d/%Y"}, ["31.12.2025"], id="misfit"),
    ],
)
def test_text_that_is_no_time_is_shown(warehouse, tmp_path, values, keys, words):
    result = read(warehouse, tmp_path, "text", values, keys)
    assert (result["freshness_status"], result["reason"]) == ("error", "bad_value")
    assert all(word in result["message"] for word in words)
