{# Reads the warehouse's own record of the last change, where there is one. #}
{% macro read_metadata(relation) %}
  {% set sql = sqlfresh.metadata_sql(relation, target.type) %}
  {% set milliseconds = sqlfresh.first_value(sql) if sql else none %}
  {% if milliseconds is none %}
    {{ return({"reason": "no_time_source", "detail": "The warehouse gave no time for it. Name a field to read."}) }}
  {% endif %}
  {{ return({"ages_from": modules.datetime.datetime.fromtimestamp((milliseconds | int) / 1000, modules.pytz.utc)}) }}
{% endmacro %}


{# A query for the time in epoch milliseconds, which no session zone can shift; or "". #}
{% macro metadata_sql(relation, warehouse) %}
  {% set parts = modules.re.findall('"(?:[^"]|"")*"|`[^`]*`|[^."`]+', relation) %}
  {% set builders = {
      "snowflake": sqlfresh.snowflake_metadata_sql,
      "bigquery": sqlfresh.bigquery_metadata_sql,
      "databricks": sqlfresh.databricks_metadata_sql,
  } %}
  {% if warehouse not in builders or relation.lstrip().startswith("(") or parts | length != 3 %}
    {{ return("") }}
  {% endif %}
  {{ return(builders[warehouse](*parts)) }}
{% endmacro %}


{# The time of a view or an external table is that of its definition, so they give no row. #}
{% macro snowflake_metadata_sql(database, schema, table) -%}
  {%- set names = [] -%}
  {%- for part in [schema, table] -%}
    {%- set name = part[1:-1].replace('""', '"') if part.startswith('"') else part | upper -%}
    {%- do names.append(sqlfresh.text_literal(name)) -%}
  {%- endfor -%}
  select date_part(epoch_millisecond, last_altered) as modified_ms
  from {{ database }}.information_schema.tables
  where table_schema = {{ names[0] }} and table_name = {{ names[1] }}
    and table_type in ('BASE TABLE', 'TEMPORARY TABLE', 'EVENT TABLE')
{%- endmacro %}


{# Type 1 is a table. `events_*` is its newest shard. #}
{% macro bigquery_metadata_sql(project, dataset, table) -%}
  {%- set name = table.strip("`") -%}
  select max(last_modified_time) as modified_ms
  from {{ project }}.{{ dataset }}.__TABLES__
  where type = 1 and {% if name.endswith("*") -%}
    starts_with(table_id, {{ sqlfresh.text_literal(name[:-1]) }})
  {%- else -%}
    table_id = {{ sqlfresh.text_literal(name) }}
  {%- endif %}
{%- endmacro %}


{# Upkeep such as OPTIMIZE is logged too, and so is a write that changed no row. #}
{% macro databricks_metadata_sql(catalog, schema, table) -%}
  select unix_millis(max(`timestamp`)) as modified_ms
  from (describe history {{ catalog }}.{{ schema }}.{{ table }})
  where operation in ('TRUNCATE', 'RESTORE', 'CLONE', 'CONVERT')
    or (
      (operation in ('WRITE', 'STREAMING UPDATE', 'COPY INTO', 'MERGE', 'UPDATE', 'DELETE')
        or operation like '%TABLE AS SELECT')
      and case operation
        when 'MERGE' then greatest(
          cast(operationMetrics['numTargetRowsInserted'] as bigint),
          cast(operationMetrics['numTargetRowsUpdated'] as bigint),
          cast(operationMetrics['numTargetRowsDeleted'] as bigint))
        when 'UPDATE' then cast(operationMetrics['numUpdatedRows'] as bigint)
        when 'DELETE' then cast(operationMetrics['numDeletedRows'] as bigint)
        else cast(operationMetrics['numOutputRows'] as bigint)
      end is distinct from 0
    )
{%- endmacro %}


{# Snowflake and BigQuery both escape with a backslash. #}
{% macro text_literal(text) -%}
  '{{ text.replace("\\", "\\\\").replace("'", "\\'") }}'
{%- endmacro %}
