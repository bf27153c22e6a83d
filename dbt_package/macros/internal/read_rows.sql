{# Reads the newest time from a field or a query. The first MAX is bare, so that an index can serve it. #}
{% macro read_rows(check, now) %}
  {% set zone = check.timezone or "UTC" %}
  {% set conditions = ["(" ~ check.filter ~ "\n)"] if check.filter and not check.query else [] %}
  {% if check.own_read %}
    {% set answer = collect_freshness(check.own_read, check.field, check.filter) %}
    {% set row = (answer.table if answer.table is defined else answer).rows[0] %}
  {% else %}
    {% set row = run_query(sqlfresh.newest_sql(check, conditions)).rows[0] %}
  {% endif %}
  {% set newest = row[0] %}
  {% if newest is none %}
    {% if conditions and sqlfresh.has_rows(check.relation, []) and not sqlfresh.has_rows(check.relation, conditions) %}
      {{ return({"reason": "no_rows_in_filter", "detail": "It has rows, but the filter leaves none."}) }}
    {% endif %}
    {{ return({"reason": "empty", "detail": "It has no row with a time."}) }}
  {% endif %}

  {% set horizon = (now or sqlfresh.utc_now()) + 60 %}
  {% set reading = sqlfresh.as_time(newest, zone, horizon) %}
  {% if reading.reason != "future_values" or check.query or check.own_read %}
    {{ return(dict(reading, is_clock=sqlfresh.is_clock(check, newest, row[1]))) }}
  {% endif %}

  {% set bound = "(" ~ check.field ~ "\n) <= " ~ sqlfresh.literal_like(newest, horizon, zone) %}
  {% set older = run_query(sqlfresh.newest_sql(check, conditions + [bound])).rows[0][0] %}
  {{ return(reading if older is none else dict(sqlfresh.as_time(older, zone, horizon), future_values=true)) }}
{% endmacro %}


{# A query for the newest value, and for the warehouse's clock in the same statement. #}
{% macro newest_sql(check, conditions) -%}
  {% if check.query -%}
    with time_query as ({{ check.query.strip().rstrip(";") }}
    ) select (select * from time_query) as newest, {{ dbt.current_timestamp() }} as read_at
  {%- else -%}
    select max({{ check.field }}
    ) as newest, {{ dbt.current_timestamp() }} as read_at
    from {{ check.relation }}{{ " where " if conditions else "" }}{{ conditions | join(" and ") }}
  {%- endif %}
{%- endmacro %}


{% macro has_rows(relation, conditions) %}
  {% set where = " where " ~ conditions | join(" and ") if conditions else "" %}
  {{ return(sqlfresh.first_value("select 1 as found from " ~ relation ~ where ~ " limit 1") is not none) }}
{% endmacro %}


{% macro first_value(sql) %}
  {% set table = run_query(sql) %}
  {{ return(table.rows[0][0] if table.rows | length else none) }}
{% endmacro %}
