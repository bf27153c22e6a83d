import pytest

from sqlfresh.dialects.core.user_sql import parse_value
from sqlfresh.model.readings import ReadError


@pytest.mark.parametrize("sql", ["JSON_VALUE(j, '$.at')", "(SELECT 1)", "COALESCE(a, b)", "a > 1"])
def test_any_expression_is_taken(sql):
    assert parse_value(f"{sql}; -- why", "time_expression", "mysql").sql("mysql") == sql


@pytest.mark.parametrize(
    "sql", ["SELECT 1", "a AS b", "a, b", "a; b", "DROP TABLE t", "SHOW x", ";"]
)
def test_nothing_else_is(sql):
    with pytest.raises(ReadError, match="time_expression"):
        parse_value(sql, "time_expression", "mysql")


def test_what_would_be_dropped_on_the_way_is_refused():
    with pytest.raises(ReadError, match="can't be sent as it is written: AT TIME ZONE"):
        parse_value("at AT TIME ZONE 'Asia/Tokyo'", "time_expression", "mysql")
