{# Reads the newest time from a field or a query. The first query is a bare MAX, for the index. #}
{% macro read_rows(check, now) %}
  {% set zone = modules.pytz.timezone(check.timezone or "UTC") %}
  {% set conditions = ["(" ~ check.filter ~ "\n)"] if check.filter and not check.query else [] %}
  {% if check.own_read %}
    {% set collect = context[project_name].get("collect_freshness") or dbt.collect_freshness %}
    {% set answer = collect(check.own_read, check.field, check.filter) %}
    {% set newest = (answer.table if answer.table is defined else answer).rows[0][0] %}
  {% else %}
    {% set newest = sqlfresh.first_value(check.query or sqlfresh.max_sql(check, conditions)) %}
  {% endif %}
  {% if newest is none %}
    {% if conditions and sqlfresh.has_rows(check.relation, []) and not sqlfresh.has_rows(check.relation, conditions) %}
      {{ return({"reason": "no_rows_in_filter", "detail": "It has rows, but the filter leaves none."}) }}
    {% endif %}
    {{ return({"reason": "empty", "detail": "It has no row with a time."}) }}
  {% endif %}

  {% set horizon = (now or sqlfresh.utc_now()) + modules.datetime.timedelta(seconds=60) %}
  {% set reading = sqlfresh.as_time(newest, zone, horizon) %}
  {% if reading.reason != "future_values" or check.query or check.own_read %}
    {{ return(reading) }}
  {% endif %}

  {% set bound = "(" ~ check.field ~ "\n) <= " ~ sqlfresh.literal_like(newest, horizon.astimezone(zone)) %}
  {% set older = sqlfresh.first_value(sqlfresh.max_sql(check, conditions + [bound])) %}
  {{ return(reading if older is none else dict(sqlfresh.as_time(older, zone, horizon), future_values=true)) }}
{% endmacro %}


{% macro max_sql(check, conditions) -%}
  select max({{ check.field }}
  ) as newest from {{ check.relation }}{{ " where " if conditions }}{{ conditions | join(" and ") }}
{%- endmacro %}


{% macro has_rows(relation, conditions) %}
  {% set where = " where " ~ conditions | join(" and ") if conditions else "" %}
  {{ return(sqlfresh.first_value("select 1 as found from " ~ relation ~ where ~ " limit 1") is not none) }}
{% endmacro %}


{% macro first_value(sql) %}
  {% set table = run_query(sql) %}
  {% if table.rows | length > 1 or table.columns | length > 1 %}
    {% do sqlfresh.refuse("this query must give one value: " ~ sql) %}
  {% endif %}
  {{ return(table.rows[0][0] if table.rows else none) }}
{% endmacro %}
