# What sqlfresh sends to BigQuery, and what it makes of the answers. A comment stands for an API call.
# Now is 2026-03-10T12:00Z and max_age is 6h. The tests fail if the SQL differs.
connection: {type: bigquery, options: {project: acme}}
cases:
  - name: a dataset is one query, and a wildcard is its newest shard
    sources: [{name: orders, location: raw.orders}, {name: events, location: raw.events_*}]
    steps:
      - sql: >
          SELECT table_id, type, last_modified_time, creation_time, row_count, size_bytes
          FROM `acme`.`raw`.`__TABLES__`
          WHERE table_id IN ('orders') OR STARTS_WITH(table_id, 'events_')
        rows:
          - [orders, 1, 1773143700000, 1767225600000, 42, 336]
          - [events_20260101, 1, 1773143700000, 1767225600000, 5, 40]  # a backfill
          - [events_20260307, 1, 1772884800000, 1772884800000, 5, 40]
      # With nothing stored to compare with, one query shows which times are those of data.
      - sql: >
          SELECT table_name, MAX(last_modified_time) FROM `acme`.`raw`.INFORMATION_SCHEMA.PARTITIONS
          WHERE table_name IN ('events_20260307', 'orders') GROUP BY table_name
        rows: [[orders, 2026-03-10T11:55:00Z], [events_20260307, 2026-03-07T12:00:00Z]]
      # The wildcard looks stale, so the API is asked for a streaming buffer.
      - sql: -- tables.list 'acme.raw'
        rows: [[events_20260101, TABLE], [events_20260307, TABLE]]
      - sql: -- tables.get 'acme.raw.events_20260307'
        rows: [[TABLE, 2026-03-07T12:00:00Z, 2026-03-07T12:00:00Z, 5, 40, null, null]]
    results:
      orders: {freshness_status: fresh, age_seconds: 300, signal: metadata, caveats: [], row_count: 42}
      events: {freshness_status: stale, modified_at: "2026-03-07T12:00:00Z", row_count: 10}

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

  - name: without __TABLES__, each table is one API call
    sources: [{name: orders, location: raw.orders}]
    steps:
      - sql: &orders >
          SELECT table_id, type, last_modified_time, creation_time, row_count, size_bytes
          FROM `acme`.`raw`.`__TABLES__`
          WHERE table_id IN ('orders')
        error: denied
      - sql: -- tables.get 'acme.raw.orders'
        # Its type, modified and created times, rows and bytes; its buffer's oldest time and rows.
        rows: [[TABLE, 2026-03-07T12:00:00Z, 2026-01-01T00:00:00Z, 42, 336, null, null]]
      - sql: &written >
          SELECT table_name, MAX(last_modified_time) FROM `acme`.`raw`.INFORMATION_SCHEMA.PARTITIONS
          WHERE table_name IN ('orders') GROUP BY table_name
        error: denied
    results: {orders: {freshness_status: stale, signal: metadata, caveats: [may_be_too_new]}}

  - name: a new label is no load, and a later scan doesn't ask again
    sources: [{name: orders, location: raw.orders}]
    scans:
      - - &labelled {sql: *orders, rows: [[orders, 1, 1773143700000, 1767225600000, 42, 336]]}
        - {sql: *written, rows: [[orders, 2026-03-07T12:00:00Z]]}
        - sql: -- tables.get 'acme.raw.orders'
          rows: [[TABLE, 2026-03-10T11:55:00Z, 2026-01-01T00:00:00Z, 42, 336, null, null]]
      - - *labelled
    results: {orders: {freshness_status: stale, modified_at: "2026-03-07T12:00:00Z"}}

  - name: a table that seems empty may have rows streaming in
    sources: [{name: orders, location: raw.orders}]
    steps:
      - sql: *orders
        rows: [[orders, 1, 1772884800000, 1767225600000, 0, 0]]
      - sql: -- tables.get 'acme.raw.orders'
        rows: [[TABLE, 2026-03-07T12:00:00Z, 2026-01-01T00:00:00Z, 0, 0, 2026-03-10T11:55:00Z, 7]]
      - {sql: *written, rows: []}
    results: {orders: {freshness_status: fresh, row_count: null}}

  - name: a view is read by its field
    sources: [{name: orders, location: raw.orders, incremental_field: loaded_at}]
    steps:
      - sql: *orders
        rows: [[orders, 2, 1773143700000, 1767225600000, 0, 0]]
      - sql: SELECT MAX(`loaded_at`) FROM `raw`.`orders`
        rows: [[2026-03-07T12:00:00Z]]
    results: {orders: {freshness_status: stale, signal: field}}

  - name: table_storage is one query for each region
    connection: {metadata_from: table_storage}
    sources: [{name: orders, location: raw.orders}]
    steps:
      - sql: -- datasets.get 'acme.raw'
        rows: [[EU]]
      - sql: >
          SELECT table_schema, table_name, storage_last_modified_time, total_rows
          FROM `acme`.`region-eu`.INFORMATION_SCHEMA.TABLE_STORAGE
          WHERE NOT deleted AND table_type <> 'MATERIALIZED VIEW'
          AND (table_schema = 'raw' AND table_name IN ('orders'))
        rows: [[raw, orders, 2026-03-10T11:55:00Z, 42]]
    results: {orders: {freshness_status: fresh, caveats: []}}

  - name: time_filter prunes the partitions of a field
    sources: [{name: orders, location: raw.orders, incremental_field: loaded_at, time_filter: "day > CURRENT_DATE - 2"}]
    steps:
      - sql: SELECT MAX(`loaded_at`) FROM `raw`.`orders` WHERE day > CURRENT_DATE - 2
        rows: [[2099-01-01 00:00:00]]
      - sql: >
          SELECT MAX(`loaded_at`) FROM `raw`.`orders` WHERE day > CURRENT_DATE - 2
          AND `loaded_at` <= CAST('2026-03-10 12:01:00' AS DATETIME)
        rows: [[2026-03-10 11:00:00]]
    results: {orders: {freshness_status: warning, signal: field}}

  - name: a field that needs a partition filter is read in widening windows
    sources: [{name: orders, location: raw.orders, incremental_field: loaded_at, read_from: field}]
    steps:
      - &refused
        sql: SELECT MAX(`loaded_at`) FROM `raw`.`orders`
        error: query_failed
        message: Cannot query over table 'raw.orders' without a filter over column(s)
      - sql: -- tables.get 'acme.raw.orders'
        rows: [[loaded_at, TIMESTAMP, true]]  # each column, its type, and whether it partitions the table
      - sql: SELECT MAX(`loaded_at`) FROM `raw`.`orders` WHERE `loaded_at` >= CAST('2026-03-10 11:00:00+00:00' AS TIMESTAMP)
        rows: [[null]]
      - sql: SELECT MAX(`loaded_at`) FROM `raw`.`orders` WHERE `loaded_at` >= CAST('2026-03-09 12:00:00+00:00' AS TIMESTAMP)
        rows: [[2026-03-10T03:00:00Z]]
    results: {orders: {freshness_status: stale, age_seconds: 32400}}

  - name: windows of another column also take in the partitions that were written later
    sources: [{name: orders, location: raw.orders, incremental_field: loaded_at, read_from: field}]
    steps:
      - *refused
      - sql: -- tables.get 'acme.raw.orders'
        rows: [[loaded_at, TIMESTAMP, false], [day, DATE, true]]
      - sql: SELECT MAX(`loaded_at`) FROM `raw`.`orders` WHERE (`day` >= CAST('2026-03-10' AS DATE) OR `day` IS NULL)
        rows: [[2026-03-10T03:00:00Z]]
      - sql: >
          SELECT MIN(partition_id) FROM `acme`.`raw`.INFORMATION_SCHEMA.PARTITIONS
          WHERE table_name IN ('orders') AND last_modified_time > CAST('2026-03-10 03:00:00+00:00' AS TIMESTAMP)
        rows: [["202602"]]  # a month that was backfilled
      - sql: SELECT MAX(`loaded_at`) FROM `raw`.`orders` WHERE (`day` >= CAST('2026-02-01' AS DATE) OR `day` IS NULL)
        rows: [[2026-03-10T11:00:00Z]]
    results: {orders: {freshness_status: fresh, age_seconds: 3600}}

  - name: with no time in the windows that the cap allows, the last write of data is a bound
    sources: [{name: orders, location: raw.orders, incremental_field: loaded_at, read_from: field}]
    steps:
      - *refused
      - sql: -- tables.get 'acme.raw.orders'
        rows: [[loaded_at, TIMESTAMP, false], [day, DATE, true]]
      - sql: SELECT MAX(`loaded_at`) FROM `raw`.`orders` WHERE (`day` >= CAST('2026-03-10' AS DATE) OR `day` IS NULL)
        rows: [[null]]
      - sql: SELECT MAX(`loaded_at`) FROM `raw`.`orders` WHERE (`day` >= CAST('2026-03-09' AS DATE) OR `day` IS NULL)
        error: query_failed
        message: Query exceeded limit for bytes billed
      # The same two requests settle a time that moved while the table's size did not.
      - sql: -- tables.get 'acme.raw.orders'
        rows: [[TABLE, 2026-03-10T11:55:00Z, 2026-01-01T00:00:00Z, 42, 336, null, null]]
      - {sql: *written, rows: [[orders, 2026-03-09T23:00:00Z]]}
    results: {orders: {freshness_status: stale, modified_at: null}}

# How `init` lists the columns of the schema raw.
schema_columns:
  - sql: >
      SELECT table_name, column_name, data_type FROM `acme`.`raw`.INFORMATION_SCHEMA.COLUMNS WHERE is_hidden = 'NO'
      ORDER BY ordinal_position
    rows: [[orders, id, INT64], [orders, loaded_at, TIMESTAMP]]

# The one query for the inputs of views, in a scan of these tables.
views:
  tables: [app.recent]
  sql: |
    SELECT table_catalog, table_schema, table_name, ddl, table_type = 'MATERIALIZED VIEW'
    FROM `acme`.`app`.INFORMATION_SCHEMA.TABLES WHERE table_type IN ('VIEW', 'MATERIALIZED VIEW')
  rows:
    - [acme, app, recent, 'CREATE VIEW `acme.app.recent` OPTIONS(description="new") AS SELECT * FROM `acme.raw.orders` o, o.lines;', false]
    - [acme, app, totals, 'CREATE MATERIALIZED VIEW `acme.app.totals` PARTITION BY day AS SELECT day FROM raw.orders;', true]
  inputs: {app.recent: [raw.orders], app.totals: [raw.orders]}
  materialized: [app.totals]
