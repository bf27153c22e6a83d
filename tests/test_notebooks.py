"""A report in a notebook, and in a data frame."""

from dataclasses import replace
from types import SimpleNamespace
from xml.etree import ElementTree

import pandas as pd
import pyarrow as pa
import pytest

from tests.support.shop import MAX_AGE_6H


@pytest.fixture
def report(shop):
    shop.configure(
        {"name": "orders", "location": "orders", "freshness": MAX_AGE_6H},
        {"name": "refunds", "location": "refunds", "freshness": MAX_AGE_6H, "group_by": "shop"},
        {"name": "short", "location": "orders", "freshness": MAX_AGE_6H, "volume": {"min_rows": 5}},
        {"name": "typo", "location": "oders", "tags": ["a"]},
    )
    shop.load("orders", at=11)
    shop.load("refunds", at=0)
    shop.execute("ALTER TABLE refunds ADD shop DEFAULT 'eu'")
    return shop.scan(now=12)


def rows_of(report):
    html = ElementTree.fromstring(report._repr_html_())
    return [[cell.text or "" for cell in row] for row in html.findall(".//tbody/tr")]


def test_the_table_has_the_worst_first(report):
    assert [row[:5] for row in rows_of(report)] == [
        ["refunds", "stale", "", "12h", "6h"],
        ["typo", "error", "", "", ""],
        ["short", "fresh", "failed", "1h", "6h"],
        ["orders", "fresh", "", "1h", "6h"],
    ]
    assert "4 sources: 1 stale, 1 error, 2 fresh" in report._repr_html_()
    assert "Blocked: refunds is stale." in report._repr_html_()


def test_text_stays_text(report):
    markup = '<img src="x"/> & </td>'
    result = replace(report.results[0], name=markup, message=markup)
    report = replace(report, results=(result,), notices=(markup,), failures=(markup,))
    assert rows_of(report)[0][::5] == [markup, markup]
    assert "<img" not in report._repr_html_()


def test_thousands_of_sources_make_a_small_cell(report):
    fresh, _, short, _ = report.results
    unchecked = replace(fresh, freshness_status="unchecked", message="long " * 1000)
    report = replace(report, results=(*[unchecked] * 5000, short), notices=("Note.",) * 5000)
    assert rows_of(report)[0][0] == "short"
    assert "4,951 more are in" in report._repr_html_()
    assert len(report._repr_html_()) < 50_000
    lines = []
    report._repr_pretty_(SimpleNamespace(text=lines.append), False)
    assert lines == ["<Report of 5,001 sources: 5,000 unchecked, 1 fresh>"]


def test_results_load_into_a_data_frame(report):
    records = [result.to_dict() for result in report.results]
    frame = pd.DataFrame(records).set_index("name")
    assert list(frame.query("age_seconds > max_age_seconds").index) == ["refunds"]
    assert (
        pd.to_datetime(frame["modified_at"], format="ISO8601")["orders"]
        == report.results[0].modified_at
    )
    # Arrow, unlike pandas, refuses a column whose values differ in type.
    assert pa.Table.from_pylist(records)["row_count"].to_pylist() == [None, None, 1, None]
