# What sqlfresh sends to DuckDB, and what it makes of the answers.
# Now is 2026-03-10T12:00Z and max_age is 6h. The tests fail if the SQL differs.
connection: {url: "duckdb:///shop.duckdb"}
cases:
  - name: a field is one bare MAX
    sources: [{name: orders, location: raw.orders, incremental_field: updated_at}]
    steps:
      - sql: SELECT MAX("updated_at") FROM "raw"."orders"
        rows: [[2026-03-10T11:00:00Z]]
    results: {orders: {freshness_status: fresh, age_seconds: 3600}}

  - name: learned volume counts the days of its lookback, once a day
    sources: [{name: orders, location: raw.orders, incremental_field: updated_at, read_from: field, volume: {learn: true, lookback: 2d}}]
    steps:
      - sql: >
          SELECT MAX("updated_at") FROM "raw"."orders"
        rows: [[2026-03-10T11:00:00Z]]
      - sql: >
          SELECT day_number, COUNT(*), MAX(row_time) FROM (SELECT CASE WHEN row_time < CAST('2026-03-09
          00:00:00+00:00' AS TIMESTAMPTZ) THEN 0 WHEN row_time < CAST('2026-03-10 00:00:00+00:00' AS TIMESTAMPTZ)
          THEN 1 WHEN row_time < CAST('2026-03-11 00:00:00+00:00' AS TIMESTAMPTZ) THEN 2 ELSE 3 END AS day_number,
          row_time FROM (SELECT "updated_at" AS row_time FROM "raw"."orders" WHERE "updated_at" >= CAST('2026-03-08
          00:00:00+00:00' AS TIMESTAMPTZ)) AS recent) AS numbered GROUP BY day_number
        rows: [[0, 200, 2026-03-08T23:59:00Z], [1, 210, 2026-03-09T23:59:00Z]]
    results: {orders: {freshness_status: fresh}}

  - name: a list of candidates describes the table, and a future epoch is bounded in its own unit
    sources: [{name: orders, location: raw.orders, incremental_field: [_loaded_at, updated_at]}]
    steps:
      - sql: DESCRIBE "raw"."orders"
        rows: [[id, BIGINT], [updated_at, BIGINT]]
      - sql: SELECT MAX("updated_at") FROM "raw"."orders"
        rows: [[4070908800000]]
      - sql: SELECT MAX("updated_at") FROM "raw"."orders" WHERE "updated_at" <= 1773144060000
        rows: [[1770552000000]]
    results: {orders: {freshness_status: stale, age_seconds: 2592000, caveats: [future_values]}}

  - name: a missing table lists its schema, for a suggestion
    sources: [{name: orders, location: raw.order, incremental_field: updated_at}]
    steps:
      - sql: SELECT MAX("updated_at") FROM "raw"."order"
        error: missing_table
      - sql: >
          SELECT table_name, table_schema FROM information_schema.tables
          WHERE LOWER(table_catalog) = LOWER(CURRENT_DATABASE()) AND LOWER(table_schema) = LOWER('raw')
        rows: [[orders, raw]]
    results: {orders: {freshness_status: error, reason: missing_table}}

# How `init` lists the columns of the schema raw.
schema_columns:
  - sql: >
      SELECT table_name, column_name, data_type FROM information_schema."columns" WHERE LOWER(table_catalog) =
      LOWER(CURRENT_DATABASE()) AND LOWER(table_schema) = LOWER('raw') ORDER BY ordinal_position NULLS FIRST
    rows: [[orders, id, bigint], [orders, loaded_at, timestamp]]

# The one query for the inputs of views, in a scan of these tables.
views:
  tables: [raw.orders]
  sql: |
    SELECT database_name, schema_name, view_name, sql FROM duckdb_views() WHERE NOT internal
    UNION ALL
    SELECT database_name, schema_name, table_name, NULL FROM duckdb_tables()
    WHERE schema_name IN (SELECT schema_name FROM duckdb_views() WHERE NOT internal)
  rows:
    - [shop, app, recent, 'CREATE VIEW app.recent AS SELECT * FROM orders, people;']
    - [shop, app, people, null]
  inputs: {app.recent: [app.people, main.orders]}
  materialized: []
