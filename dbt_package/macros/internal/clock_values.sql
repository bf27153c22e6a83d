{# Whether `newest` is only the time of the query, as now() in a view is. `clock` was read with it. #}
{% macro is_clock(check, newest, clock) %}
  {% set time, read_at = sqlfresh.parse_time(newest), sqlfresh.parse_time(clock) %}
  {% if time is none or read_at is none %}
    {{ return(false) }}
  {% endif %}
  {% set function = "\\b(?:now|today|getdate|sysdate|localtimestamp|current_(?:date|datetime|timestamp)|get_current_timestamp)\\b" %}
  {% set sql = (check.query or check.field) | lower | trim %}

  {# A time zone or an interval moves the clock by whole minutes, and no load matches it to the microsecond. #}
  {% if time.wall % 1 > 0 %}
    {% set matches = (time.wall % 60 - read_at.wall % 60) | abs < 0.0000005 %}
    {# A table that was built in this transaction holds the same now(), and that is a load. #}
    {% set just_built = this and check.relation == this | string and model.config.materialized != "view" %}
    {{ return(matches and (not just_built or modules.re.search(function, sql) is not none)) }}
  {% endif %}

  {# A date or a whole hour may be a real one, so only the SQL can tell. #}
  {% if check.query or (read_at.wall - time.wall) | abs > 2 * 86400 or time.wall % 900 > 0 %}
    {{ return(false) }}
  {% endif %}
  {% set ending = function ~ "(?:[()\\s]|::[a-z ]+?|as date)*" %}
  {% if not sqlfresh.groups('("?\\w+"?)', sql) or modules.re.search(function, sql) is not none %}
    {{ return(modules.re.search(ending ~ "$", sql) is not none) }}
  {% endif %}
  {% set column = ending ~ ' as "?' ~ sql.strip('"') ~ "\\b" %}
  {{ return(modules.re.search(column, sqlfresh.view_definition(check.relation) | lower) is not none) }}
{% endmacro %}


{# The SQL of a view on PostgreSQL or DuckDB; otherwise "". #}
{% macro view_definition(relation) %}
  {% set catalog = {
      "postgres": "select definition from pg_catalog.pg_views where lower(schemaname || '.' || viewname)",
      "duckdb": "select sql from duckdb_views() where lower(schema_name || '.' || view_name)",
  }.get(target.type) %}
  {% set name = sqlfresh.name_parts(relation)[-2:] | join(".") | lower | replace('"', "") | replace("'", "''") %}
  {{ return((sqlfresh.first_value(catalog ~ " = '" ~ name ~ "'") if catalog else none) or "") }}
{% endmacro %}
