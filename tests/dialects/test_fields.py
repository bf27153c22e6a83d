"""Every query about one field says the same thing about it."""

from sqlfresh.config.single import connection_at
from sqlfresh.dialects import dialect_for
from sqlfresh.dialects.core.fields import Field
from sqlfresh.dialects.core.user_sql import parse_value


def test_a_second_query_has_the_users_sql_as_the_first_had_it():
    # To render this for Snowflake, sqlglot negates the interval in place.
    dialect, earlier = dialect_for(connection_at("snowflake://u@acme/db")), "DATE_SUB(at, 2)"
    value = parse_value(earlier, "time_expression", dialect.sqlglot_dialect)
    condition = parse_value(f"{earlier} < day", "time_filter", dialect.sqlglot_dialect)
    field = Field(dialect, dialect.table("t"), value, condition)
    first, second = (dialect.render(field.select_max()) for _ in range(2))
    assert first.count("-1") == 2
    assert second == first
