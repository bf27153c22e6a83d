{# Reads the warehouse's own record of the last change, where there is one. #}
{% macro read_metadata(named) %}
  {% set relation = sqlfresh.newest_shard(named) if target.type == "bigquery" else named %}
  {% set sql = sqlfresh.metadata_sql(relation, target.type) %}
  {% set milliseconds = sqlfresh.first_value(sql) if sql else none %}
  {# Databricks' history has no row count, so a row is looked for. #}
  {% if milliseconds | string == "0" or (sql and target.type == "databricks" and not sqlfresh.has_rows(relation, [])) %}
    {{ return({"reason": "empty", "detail": "It has no rows."}) }}
  {% elif milliseconds is none %}
    {{ return({"reason": "no_time_source", "detail": "The warehouse gave no time for it. Name a field to read."}) }}
  {% endif %}
  {% set sure_sql = sqlfresh.metadata_sql(relation, target.type, sure=true) %}
  {% set sure = (sqlfresh.first_value(sure_sql) if sure_sql else none) or milliseconds %}
  {{ return(sqlfresh.metadata_reading(milliseconds | string | float, sure | string | float, target.type)) }}
{% endmacro %}


{# BigQuery's sure time is that of the last write. Snowflake's may be older, as DDL hides writes. #}
{% macro metadata_reading(modified_ms, sure_ms, warehouse) %}
  {% set reading = {"ages_from": [sure_ms, modified_ms] | min / 1000} %}
  {% if warehouse == "snowflake" and sure_ms < modified_ms %}
    {% do reading.update({"altered_at": modified_ms / 1000}) %}
  {% endif %}
  {{ return(reading) }}
{% endmacro %}


{#
  A query for the time in epoch milliseconds, which no session zone can shift; or "".
  It gives 0 where the row count is 0: a TRUNCATE moves the time too, and must not make it fresh.
  With `sure`, it asks for a time that an ALTER or a new label doesn't move.
#}
{% macro metadata_sql(relation, warehouse, sure=false) %}
  {% set parts = sqlfresh.name_parts(relation) %}
  {% set builders = {
      "snowflake": sqlfresh.snowflake_created_sql,
      "bigquery": sqlfresh.bigquery_partitions_sql,
  } if sure else {
      "snowflake": sqlfresh.snowflake_metadata_sql,
      "bigquery": sqlfresh.bigquery_metadata_sql,
      "databricks": sqlfresh.databricks_metadata_sql,
  } %}
  {% if warehouse not in builders or relation.lstrip().startswith("(") or parts | length != 3 %}
    {{ return("") }}
  {% endif %}
  {{ return(builders[warehouse](*parts)) }}
{% endmacro %}


{# The parts of a dotted name, each with its quotes. #}
{% macro name_parts(relation) %}
  {{ return(modules.re.findall('"(?:[^"]|"")*"|`[^`]*`|[^."`]+', relation)) }}
{% endmacro %}


{% macro snowflake_metadata_sql(database, schema, table) -%}
  select iff(row_count = 0, 0, date_part(epoch_millisecond, last_altered)) as modified_ms
  {{ sqlfresh.snowflake_catalog_row(database, schema, table) }}
{%- endmacro %}


{# It gives a row only if the table's last change was DDL. #}
{% macro snowflake_created_sql(database, schema, table) -%}
  select date_part(epoch_millisecond, created) as created_ms
  {{ sqlfresh.snowflake_catalog_row(database, schema, table) }} and last_ddl >= last_altered
{%- endmacro %}


{# The time of a view or an external table is that of its definition, so they give no row. #}
{% macro snowflake_catalog_row(database, schema, table) -%}
  {%- set names = [] -%}
  {%- for part in [schema, table] -%}
    {%- set name = part[1:-1].replace('""', '"') if part.startswith('"') else part | upper -%}
    {%- do names.append(sqlfresh.text_literal(name)) -%}
  {%- endfor -%}
  from {{ database }}.information_schema.tables
  where table_schema = {{ names[0] }} and table_name = {{ names[1] }}
    and table_type in ('BASE TABLE', 'TEMPORARY TABLE', 'EVENT TABLE')
{%- endmacro %}


{# Type 1 is a table. #}
{% macro bigquery_metadata_sql(project, dataset, table) -%}
  select if(row_count = 0, 0, last_modified_time) as modified_ms
  from {{ project }}.{{ dataset }}.__TABLES__
  where type = 1 and table_id = {{ sqlfresh.text_literal(table.strip("`")) }}
{%- endmacro %}


{# For a wildcard such as `events_*`, the shard to judge. Any other name is returned as it is. #}
{% macro newest_shard(relation) %}
  {% set parts = sqlfresh.name_parts(relation) %}
  {% set is_wildcard = parts | length == 3 and parts[2].strip("`").endswith("*") %}
  {% set shard = sqlfresh.first_value(sqlfresh.bigquery_shard_sql(*parts)) if is_wildcard else none %}
  {{ return(parts[0] ~ "." ~ parts[1] ~ ".`" ~ shard ~ "`" if shard else relation) }}
{% endmacro %}


{# The shard with rows that has the newest date in its name. #}
{% macro bigquery_shard_sql(project, dataset, wildcard) -%}
  select table_id
  from {{ project }}.{{ dataset }}.__TABLES__
  where type = 1 and starts_with(table_id, {{ sqlfresh.text_literal(wildcard.strip("`")[:-1]) }})
  order by
    row_count = 0,
    coalesce(regexp_extract(table_id, '((?:19|20)[0-9]{6})'), '') desc,
    coalesce(safe_cast(regexp_replace(table_id, '[^0-9]', '') as numeric), 0) desc,
    last_modified_time desc
  limit 1
{%- endmacro %}


{% macro bigquery_partitions_sql(project, dataset, table) -%}
  select unix_millis(max(last_modified_time)) as written_ms
  from {{ project }}.{{ dataset }}.INFORMATION_SCHEMA.PARTITIONS
  where table_name = {{ sqlfresh.text_literal(table.strip("`")) }}
{%- endmacro %}


{# Upkeep such as OPTIMIZE is logged too, and so is a write that changed no row.
   One that logged no metrics counts. #}
{% macro databricks_metadata_sql(catalog, schema, table) -%}
  {%- set changes = {
      "operation in ('WRITE', 'STREAMING UPDATE', 'COPY INTO', 'TRUNCATE') "
      ~ "or operation like '%TABLE AS SELECT' or operation like '%REPLACE TABLE'":
          ["numOutputRows", "numRemovedFiles"],
      "operation = 'MERGE'": ["numTargetRowsInserted", "numTargetRowsUpdated", "numTargetRowsDeleted"],
      "operation = 'UPDATE'": ["numUpdatedRows"],
      "operation = 'DELETE'": ["numDeletedRows", "numRemovedFiles"],
      "operation = 'RESTORE'": ["numRestoredFiles", "numRemovedFiles"],
  } -%}
  select unix_millis(`timestamp`) as modified_ms
  from (describe history {{ catalog }}.{{ schema }}.{{ table }})
  where operation in ('CLONE', 'CONVERT')
  {%- for operations, metrics in changes.items() %}
    or (({{ operations }}) and coalesce(
      {%- for metric in metrics %}operationMetrics['{{ metric }}'] <> '0'{{ " or " if not loop.last }}{% endfor -%}
      , {% for metric in metrics %}operationMetrics['{{ metric }}'] is null{{ " and " if not loop.last }}{% endfor -%}
    ))
  {%- endfor %}
  order by version desc
  limit 1
{%- endmacro %}


{# Snowflake and BigQuery both escape with a backslash. #}
{% macro text_literal(text) -%}
  '{{ text.replace("\\", "\\\\").replace("'", "\\'") }}'
{%- endmacro %}
