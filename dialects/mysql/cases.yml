# What sqlfresh sends to MySQL and MariaDB, and what it makes of the answers.
# Now is 2026-03-10T12:00Z and max_age is 6h. The tests fail if the SQL differs.
connection: {url: "mysql://reader@db/shop"}
cases:
  - name: a field is one bare MAX, and names keep their case
    sources: [{name: orders, location: shop.Orders, incremental_field: updated_at, timezone: Asia/Tokyo}]
    steps:
      - sql: SELECT MAX(`updated_at`) FROM `shop`.`Orders`
        rows: [[2026-03-10 13:00:00]]
    results: {orders: {freshness_status: stale, age_seconds: 28800, signal: field}}

  - name: learned volume counts the days of its lookback, once a day
    sources: [{name: orders, location: raw.orders, incremental_field: updated_at, read_from: field, volume: {learn: true, lookback: 2d}}]
    steps:
      - sql: >
          SELECT MAX(`updated_at`) FROM `raw`.`orders`
        rows: [[2026-03-10T11:00:00Z]]
      - sql: >
          SELECT day_number, COUNT(*), MAX(row_time) FROM (SELECT CASE WHEN row_time < CONVERT_TZ(CAST('2026-03-09
          00:00:00' AS DATETIME(6)), '+00:00', @@session.time_zone) THEN 0 WHEN row_time <
          CONVERT_TZ(CAST('2026-03-10 00:00:00' AS DATETIME(6)), '+00:00', @@session.time_zone) THEN 1 WHEN
          row_time < CONVERT_TZ(CAST('2026-03-11 00:00:00' AS DATETIME(6)), '+00:00', @@session.time_zone) THEN 2
          ELSE 3 END AS day_number, row_time FROM (SELECT `updated_at` AS row_time FROM `raw`.`orders` WHERE
          `updated_at` >= CONVERT_TZ(CAST('2026-03-08 00:00:00' AS DATETIME(6)), '+00:00', @@session.time_zone)) AS
          recent) AS numbered GROUP BY day_number
        rows: [[0, 200, 2026-03-08T23:59:00Z], [1, 210, 2026-03-09T23:59:00Z]]
    results: {orders: {freshness_status: fresh}}

  - name: a future TIMESTAMP costs one more query, with a bound in the session's zone
    sources: [{name: orders, location: orders, incremental_field: updated_at, timezone: Asia/Tokyo}]
    steps:
      - sql: SELECT MAX(`updated_at`) FROM `orders`
        rows: [[2037-01-01T00:00:00Z]]
      - sql: SELECT MAX(`updated_at`) FROM `orders` WHERE `updated_at` <= CONVERT_TZ(CAST('2026-03-10 12:01:00' AS DATETIME(6)), '+00:00', @@session.time_zone)
        rows: [[2026-03-10T11:00:00Z]]
    results: {orders: {freshness_status: warning, caveats: [future_values]}}

  - name: a list of candidates asks the catalog first
    sources: [{name: orders, location: orders, incremental_field: [_loaded_at, updated_at]}]
    steps:
      - sql: >
          SELECT column_name, data_type FROM information_schema.columns
          WHERE table_schema = SCHEMA() AND table_name = 'orders' ORDER BY ordinal_position
        rows: [[id, bigint], [updated_at, date]]
      - sql: SELECT MAX(`updated_at`) FROM `orders`
        rows: [[2026-03-10]]
    results: {orders: {freshness_status: fresh}}

  - name: metadata is one query for a database, and a look for a row in each table
    sources:
      - {name: loaded, location: shop.loaded, read_from: metadata}
      - {name: emptied, location: shop.emptied, read_from: metadata}
      - {name: forgotten, location: shop.forgotten, read_from: metadata}
      - {name: seen, location: shop.seen, read_from: metadata}
    steps:
      - sql: >
          SELECT table_schema, table_name, table_type, update_time, table_rows FROM information_schema.tables
          WHERE table_schema = 'shop' AND table_name IN ('loaded', 'emptied', 'forgotten', 'seen')
        rows:
          - [shop, loaded, BASE TABLE, 2026-03-10 11:00:00, 120]
          - [shop, Loaded, BASE TABLE, 2026-03-10 11:59:00, 7]
          - [shop, emptied, BASE TABLE, 2026-03-10 11:00:00, 228]  # the estimate lags
          - [shop, forgotten, BASE TABLE, null, 120]
          - [shop, seen, VIEW, null, null]
      - sql: SELECT 1 FROM `shop`.`loaded` LIMIT 1
        rows: [[1]]
      - sql: SELECT 1 FROM `shop`.`emptied` LIMIT 1
        rows: []
      - sql: SELECT 1 FROM `shop`.`forgotten` LIMIT 1
        rows: [[1]]
    results:
      loaded: {freshness_status: fresh, age_seconds: 3600, signal: metadata, caveats: [may_be_too_new], row_count: null}
      emptied: {freshness_status: not_asserted, reason: empty}
      forgotten: {freshness_status: not_asserted, reason: no_time_source}
      seen: {freshness_status: not_asserted, reason: no_time_source}

# How `init` lists the columns of the schema raw.
schema_columns:
  - sql: >
      SELECT table_name, column_name, data_type FROM information_schema.columns WHERE table_schema = 'raw' ORDER BY
      ordinal_position
    rows: [[orders, id, bigint], [orders, loaded_at, timestamp]]

# The one query for the inputs of views, in a scan of these tables.
views:
  tables: [orders]
  sql: |
    SELECT table_name, table_schema, view_definition FROM information_schema.views
    WHERE NOT table_schema IN ('information_schema', 'mysql', 'performance_schema', 'sys')
  rows:
    - [recent, shop, 'select `shop`.`orders`.`at` AS `at` from `shop`.`orders`']
    - [hidden, shop, '']
  inputs: {shop.recent: [shop.orders], shop.hidden: []}
  materialized: []
