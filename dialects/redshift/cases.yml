# What sqlfresh sends to Redshift, and what it makes of the answers.
# Now is 2026-03-10T12:00Z and max_age is 6h. The tests fail if the SQL differs.
connection: {url: "redshift://reader@db/dev"}
cases:
  - name: a field is one bare MAX, and a future value costs one more
    sources: [{name: orders, location: Raw.Orders, incremental_field: Updated_At, timezone: UTC}]
    steps:
      - sql: SELECT MAX("updated_at") FROM "raw"."orders"
        rows: [[9999-12-31 00:00:00]]
      - sql: SELECT MAX("updated_at") FROM "raw"."orders" WHERE "updated_at" <= CAST('2026-03-10 12:01:00' AS TIMESTAMP)
        rows: [[2026-03-07 12:00:00]]
    results: {orders: {freshness_status: stale, age_seconds: 259200, caveats: [future_values]}}

  - name: learned volume counts the days of its lookback, once a day
    sources: [{name: orders, location: raw.orders, incremental_field: updated_at, read_from: field, volume: {learn: true, lookback: 2d}}]
    steps:
      - sql: >
          SELECT MAX("updated_at") FROM "raw"."orders"
        rows: [[2026-03-10T11:00:00Z]]
      - sql: >
          SELECT day_number, COUNT(*), MAX(row_time) FROM (SELECT CASE WHEN row_time < CAST('2026-03-09
          00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE) THEN 0 WHEN row_time < CAST('2026-03-10 00:00:00+00:00' AS
          TIMESTAMP WITH TIME ZONE) THEN 1 WHEN row_time < CAST('2026-03-11 00:00:00+00:00' AS TIMESTAMP WITH TIME
          ZONE) THEN 2 ELSE 3 END AS day_number, row_time FROM (SELECT "updated_at" AS row_time FROM "raw"."orders"
          WHERE "updated_at" >= CAST('2026-03-08 00:00:00+00:00' AS TIMESTAMP WITH TIME ZONE)) AS recent) AS
          numbered GROUP BY day_number
        rows: [[0, 200, 2026-03-08T23:59:00Z], [1, 210, 2026-03-09T23:59:00Z]]
    results: {orders: {freshness_status: fresh}}

  - name: a list of candidates asks the catalog that has external tables too
    sources: [{name: clicks, location: spectrum.clicks, incremental_field: [_loaded_at, day]}]
    steps:
      - sql: SELECT CURRENT_DATABASE(), CURRENT_SCHEMA()
        rows: [[dev, public]]
      - sql: >
          SELECT column_name, data_type FROM svv_all_columns
          WHERE database_name = 'dev' AND schema_name = 'spectrum' AND table_name = 'clicks'
          ORDER BY ordinal_position NULLS FIRST
        rows: [[id, bigint], [day, date]]
      - sql: SELECT MAX("day") FROM "spectrum"."clicks"
        rows: [[2026-03-10]]
    results: {clicks: {freshness_status: fresh}}

  - name: metadata is one statement for a schema and a look for rows, and an ALTER doesn't count
    sources:
      - {name: loaded, location: dev.raw.loaded, read_from: metadata}
      - {name: altered, location: dev.raw.altered, read_from: metadata}
      - {name: seen, location: dev.raw.seen, read_from: metadata}
      - {name: emptied, location: dev.raw.emptied, read_from: metadata}
    steps:
      - sql: SHOW TABLES FROM SCHEMA "dev"."raw"
        # database, schema, table, type, ACL, remarks, owner, last_altered_time, last_modified_time
        rows:
          - [dev, raw, loaded, TABLE, null, null, etl, 2026-01-01 00:00:00, 2026-03-10 11:00:00]
          - [dev, raw, altered, TABLE, null, null, etl, 2026-03-10 11:55:00, 2026-03-07 12:00:00]
          - [dev, raw, seen, VIEW, null, null, etl, 2026-03-10 11:55:00, null]
          - [dev, raw, emptied, TABLE, null, null, etl, 2026-01-01 00:00:00, 2026-03-10 11:00:00]
      - sql: >
          (SELECT 0 AS n FROM "dev"."raw"."loaded" LIMIT 1)
          UNION ALL (SELECT 1 AS n FROM "dev"."raw"."altered" LIMIT 1)
          UNION ALL (SELECT 2 AS n FROM "dev"."raw"."emptied" LIMIT 1)
        rows: [[0], [1]]
    results:
      loaded: {freshness_status: fresh, age_seconds: 3600, signal: metadata, caveats: [may_be_too_new]}
      altered: {freshness_status: stale, age_seconds: 259200}
      emptied: {freshness_status: not_asserted, reason: empty}
      seen: {freshness_status: not_asserted, reason: no_time_source}

  - name: a schema that is too large is asked for each table, whose name is only a pattern there
    sources:
      - {name: a_b, location: dev.raw.a_b, read_from: metadata}
      - {name: slow, location: dev.raw.slow, read_from: metadata}
    steps:
      - sql: SHOW TABLES FROM SCHEMA "dev"."raw"
        error: query_failed
      - sql: SHOW TABLES FROM SCHEMA "dev"."raw" LIKE 'a_b'
        rows:
          - [dev, raw, a_b, TABLE, null, null, etl, null, 2026-03-07 12:00:00]
          - [dev, raw, axb, TABLE, null, null, etl, null, 2026-03-10 11:00:00]
      - sql: SHOW TABLES FROM SCHEMA "dev"."raw" LIKE 'slow'
        error: timeout
      - sql: (SELECT 0 AS n FROM "dev"."raw"."a_b" LIMIT 1)
        rows: [[0]]
    results:
      a_b: {freshness_status: stale}
      slow: {freshness_status: error, reason: timeout}

  - name: an older cluster has no times to give
    sources: [{name: orders, location: dev.raw.orders, read_from: metadata}]
    steps:
      - sql: SHOW TABLES FROM SCHEMA "dev"."raw" LIKE 'orders'
        rows: [[dev, raw, orders, TABLE, null, null]]
    results: {orders: {freshness_status: not_asserted, reason: no_time_source}}

# How `init` lists the columns of the schema raw.
schema_columns:
  - sql: >
      SELECT CURRENT_DATABASE(), CURRENT_SCHEMA()
    rows: [[dev, public]]
  - sql: >
      SELECT table_name, column_name, data_type FROM svv_all_columns WHERE database_name = 'dev' AND schema_name =
      'raw' ORDER BY ordinal_position NULLS FIRST
    rows: [[orders, id, bigint], [orders, loaded_at, timestamp]]

# The one query for the inputs of views, in a scan of these tables.
views:
  tables: [raw.orders]
  sql: |
    SELECT CURRENT_DATABASE(), schemaname, viewname, definition,
    definition ILIKE '%create materialized view%' FROM pg_catalog.pg_views
    WHERE schemaname NOT IN ('information_schema', 'pg_catalog', 'pg_internal', 'pg_automv')
  rows:
    - [dev, app, late, 'CREATE VIEW app.late AS SELECT * FROM dev.raw.orders WITH NO SCHEMA BINDING;', false]
    - [dev, app, totals, 'CREATE MATERIALIZED VIEW app.totals AUTO REFRESH YES AS SELECT COUNT(*) FROM raw.orders;', true]
  inputs: {app.late: [raw.orders], app.totals: [raw.orders]}
  materialized: [app.totals]
