# What sqlfresh sends to Databricks, and what it makes of the answers.
# Now is 2026-03-10T12:00Z and max_age is 6h. The tests fail if the SQL differs.
connection: {type: databricks}
cases:
  - name: the catalog sets views aside, and the tables' histories are one statement
    sources:
      - {name: orders, location: main.raw.orders}
      - {name: users, location: main.raw.users}
      - {name: daily, location: main.mart.daily, incremental_field: loaded_at}
    steps:
      - sql: >
          SELECT CURRENT_SCHEMA(), table_schema, table_name, table_type, data_source_format,
          UNIX_MICROS(last_altered) FROM `main`.information_schema.tables
          WHERE (table_schema = 'raw' AND table_name IN ('orders', 'users'))
          OR (table_schema = 'mart' AND table_name IN ('daily'))
        rows:
          - [default, raw, orders, MANAGED, DELTA, 1700000000000000]
          - [default, raw, users, EXTERNAL, DELTA, 1773143700000000]
          - [default, mart, daily, VIEW, null, 1773143700000000]
      - sql: >
          SELECT 0 AS n, version, UNIX_MICROS(timestamp) AS micros, operation,
          TO_JSON(operationMetrics) AS metrics FROM (DESCRIBE HISTORY `main`.`raw`.`orders` LIMIT 20)
          UNION ALL
          SELECT 1 AS n, version, UNIX_MICROS(timestamp) AS micros, operation,
          TO_JSON(operationMetrics) AS metrics FROM (DESCRIBE HISTORY `main`.`raw`.`users` LIMIT 20)
        rows:
          - [0, 9, 1773143700000000, WRITE, '{"numOutputRows": "42"}']
          - [1, 3, 1773143700000000, OPTIMIZE, '{"numRemovedFiles": "8"}']
          - [1, 2, 1773143600000000, MERGE, '{"numTargetRowsInserted": "0", "numTargetRowsUpdated": "0"}']
          - [1, 1, 1772884800000000, MERGE, '{"numTargetRowsInserted": "7", "numTargetRowsUpdated": "0"}']
      - sql: SELECT MAX(`loaded_at`) FROM `main`.`mart`.`daily`
        rows: [[2026-03-10T11:00:00Z]]
    results:
      orders: {freshness_status: fresh, age_seconds: 300, signal: metadata, caveats: []}
      users: {freshness_status: stale, modified_at: "2026-03-07T12:00:00Z"}
      daily: {freshness_status: fresh, signal: field}

  - name: learned volume counts the days of its lookback, once a day
    sources: [{name: orders, location: raw.orders, incremental_field: updated_at, read_from: field, volume: {learn: true, lookback: 2d}}]
    steps:
      - sql: >
          SELECT MAX(`updated_at`) FROM `raw`.`orders`
        rows: [[2026-03-10T11:00:00Z]]
      - sql: >
          SELECT day_number, COUNT(*), MAX(row_time) FROM (SELECT CASE WHEN row_time < CAST('2026-03-09
          00:00:00+00:00' AS TIMESTAMP) THEN 0 WHEN row_time < CAST('2026-03-10 00:00:00+00:00' AS TIMESTAMP) THEN
          1 WHEN row_time < CAST('2026-03-11 00:00:00+00:00' AS TIMESTAMP) THEN 2 ELSE 3 END AS day_number,
          row_time FROM (SELECT `updated_at` AS row_time FROM `raw`.`orders` WHERE `updated_at` >= CAST('2026-03-08
          00:00:00+00:00' AS TIMESTAMP)) AS recent) AS numbered GROUP BY day_number
        rows: [[0, 200, 2026-03-08T23:59:00Z], [1, 210, 2026-03-09T23:59:00Z]]
    results: {orders: {freshness_status: fresh}}

  - name: hive_metastore has no catalog to ask, and a volume check counts
    sources: [{name: orders, location: hive_metastore.raw.orders, volume: {min_rows: 1}}]
    steps:
      - sql: &history >
          SELECT 0 AS n, version, UNIX_MICROS(timestamp) AS micros, operation,
          TO_JSON(operationMetrics) AS metrics
          FROM (DESCRIBE HISTORY `hive_metastore`.`raw`.`orders` LIMIT 20)
        rows: [[0, 9, 1773143700000000, COPY INTO, '{"numOutputRows": "2"}']]
      - sql: SELECT COUNT(*) FROM `hive_metastore`.`raw`.`orders`
        rows: [[42]]
    results: {orders: {freshness_status: fresh, row_count: 42}}

  - name: a log that has lost its last write asserts nothing, and an artifact needs the table's id
    versions: true
    sources: [{name: orders, location: hive_metastore.raw.orders}]
    steps:
      - sql: *history
        rows: [[0, 9, 1773143700000000, VACUUM END, null]]
      - sql: DESCRIBE DETAIL `hive_metastore`.`raw`.`orders`
        rows: [[delta, 6f1c2a1e-0000-4000-8000-000000000000]]
      - sql: &any_row (SELECT 0 AS n FROM `hive_metastore`.`raw`.`orders` LIMIT 1)
        rows: [[0]]
    results: {orders: {freshness_status: not_asserted, reason: history_expired}}

  - name: after a commit that added no rows, one row is looked for
    sources: [{name: orders, location: hive_metastore.raw.orders}]
    steps:
      - sql: *history
        rows: [[0, 9, 1773143700000000, WRITE, '{"numOutputRows": "0", "numRemovedFiles": "4"}']]
      - sql: *any_row
        rows: []
    results: {orders: {freshness_status: not_asserted, reason: empty}}

  - name: information_schema on request
    connection: {metadata_from: information_schema}
    sources: [{name: orders, location: raw.orders}]
    steps:
      - sql: >
          SELECT CURRENT_SCHEMA(), table_schema, table_name, table_type, data_source_format,
          UNIX_MICROS(last_altered) FROM information_schema.tables
          WHERE table_schema = 'raw' AND table_name IN ('orders')
        rows: [[default, raw, orders, MANAGED, DELTA, 1773143700000000]]
      - sql: (SELECT 0 AS n FROM `raw`.`orders` LIMIT 1)
        rows: [[0]]
    results: {orders: {freshness_status: fresh, caveats: [may_be_too_new]}}

  - name: with a store, a field is read again only after a new commit
    sources: [{name: orders, location: main.raw.orders, incremental_field: at, read_from: field}]
    scans:
      - - &quiet_catalog
          sql: >
            SELECT CURRENT_SCHEMA(), table_schema, table_name, table_type, data_source_format,
            UNIX_MICROS(last_altered) FROM `main`.information_schema.tables
            WHERE table_schema = 'raw' AND table_name IN ('orders')
          rows: [[raw, raw, orders, MANAGED, DELTA, 1773143700000000]]
        - &newest_commit
          sql: >
            SELECT 0 AS n, version, UNIX_MICROS(timestamp) AS micros, operation,
            TO_JSON(operationMetrics) AS metrics FROM (DESCRIBE HISTORY `main`.`raw`.`orders` LIMIT 1)
          rows: [[0, 7, 1773143700000000, WRITE, '{"numOutputRows": "5"}']]
        - sql: SELECT MAX(`at`) FROM `main`.`raw`.`orders`
          rows: [[2026-03-10T11:55:00Z]]
      - - *quiet_catalog
        - *newest_commit
    results: {orders: {freshness_status: fresh, age_seconds: 300, signal: field}}

# How `init` lists the columns of the schema raw.
schema_columns:
  - sql: >
      SELECT table_name, column_name, full_data_type FROM information_schema.columns WHERE table_schema = 'raw'
      ORDER BY ordinal_position
    rows: [[orders, id, bigint], [orders, loaded_at, timestamp]]

# The one query for the inputs of views, in a scan of these tables.
views:
  tables: [main.raw.orders]
  sql: |
    SELECT table_catalog, table_schema, table_name, view_definition, table_type = 'MATERIALIZED_VIEW'
    FROM system.information_schema.views
    JOIN system.information_schema.tables USING (table_catalog, table_schema, table_name)
    WHERE table_catalog IN ('main') AND table_schema <> 'information_schema'
  rows:
    - [main, app, recent, 'SELECT * FROM main.raw.`Orders`', false]
    - [main, app, hidden, null, true]
  inputs: {app.recent: [raw.orders], app.hidden: []}
  materialized: [app.hidden]
