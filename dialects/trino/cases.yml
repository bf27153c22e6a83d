# What sqlfresh sends to Trino, and what it makes of the answers.
# Now is 2026-03-10T12:00Z and max_age is 6h. The tests fail if the SQL differs.
connection: {url: "trino://reader@db/ice"}
cases:
  - name: a field is one bare MAX, and a future value costs one more
    sources: [{name: clicks, location: hive.Web.Clicks, incremental_field: Received_At}]
    steps:
      - sql: SELECT MAX("received_at") FROM "hive"."web"."clicks"
        rows: [[2099-01-01T00:00:00Z]]
      - sql: >
          SELECT MAX("received_at") FROM "hive"."web"."clicks"
          WHERE "received_at" <= CAST('2026-03-10 12:01:00+00:00' AS TIMESTAMP(6) WITH TIME ZONE)
        rows: [[2026-03-10T11:00:00Z]]
    results: {clicks: {freshness_status: warning, signal: field, caveats: [future_values]}}

  - name: learned volume counts the days of its lookback, once a day
    sources: [{name: orders, location: raw.orders, incremental_field: updated_at, read_from: field, volume: {learn: true, lookback: 2d}}]
    steps:
      - sql: >
          SELECT MAX("updated_at") FROM "raw"."orders"
        rows: [[2026-03-10T11:00:00Z]]
      - sql: >
          SELECT day_number, COUNT(*), MAX(row_time) FROM (SELECT CASE WHEN row_time < CAST('2026-03-09
          00:00:00+00:00' AS TIMESTAMP(6) WITH TIME ZONE) THEN 0 WHEN row_time < CAST('2026-03-10 00:00:00+00:00'
          AS TIMESTAMP(6) WITH TIME ZONE) THEN 1 WHEN row_time < CAST('2026-03-11 00:00:00+00:00' AS TIMESTAMP(6)
          WITH TIME ZONE) THEN 2 ELSE 3 END AS day_number, row_time FROM (SELECT "updated_at" AS row_time FROM
          "raw"."orders" WHERE "updated_at" >= CAST('2026-03-08 00:00:00+00:00' AS TIMESTAMP(6) WITH TIME ZONE)) AS
          recent) AS numbered GROUP BY day_number
        rows: [[0, 200, 2026-03-08T23:59:00Z], [1, 210, 2026-03-09T23:59:00Z]]
    results: {orders: {freshness_status: fresh}}

  - name: compaction and an empty insert don't move an Iceberg table's time
    sources: &by_snapshots [{name: orders, location: raw.orders, read_from: metadata}]
    steps:
      - sql: &snapshots >
          SELECT snapshot_id = (SELECT snapshot_id FROM "raw"."orders$refs" WHERE name = 'main'),
          snapshot_id, parent_id, committed_at, operation, summary FROM "raw"."orders$snapshots"
        rows:
          - [false, 1, null, 2026-03-07T12:00:00Z, append, {added-records: "5", total-records: "5"}]
          - [false, 2, 1, 2026-03-10T11:00:00Z, replace, {added-records: "5", deleted-records: "5", total-records: "5"}]
          - [true, 3, 2, 2026-03-10T11:50:00Z, append, {total-records: "5"}]
    results: {orders: {freshness_status: stale, age_seconds: 259200, signal: metadata, row_count: 5}}

  - name: a snapshot that was rolled back doesn't count
    sources: *by_snapshots
    steps:
      - sql: *snapshots
        rows:
          - [true, 1, null, 2026-03-07T12:00:00Z, append, {added-records: "5", total-records: "5"}]
          - [false, 2, 1, 2026-03-10T11:50:00Z, append, {added-records: "1", total-records: "6"}]
    results: {orders: {freshness_status: stale, age_seconds: 259200, row_count: 5}}

  - name: when the last change has expired, an old compaction still proves the table stale
    sources: *by_snapshots
    steps:
      - sql: *snapshots
        rows: [[true, 2, 1, 2026-03-07T12:00:00Z, replace, {added-records: "5", deleted-records: "5", total-records: "5"}]]
    results: {orders: {freshness_status: stale, modified_at: null}}

  - name: what has no snapshots is told from what is missing
    sources: *by_snapshots
    steps:
      - sql: *snapshots
        error: missing_table
      - sql: SELECT 1 FROM "raw"."orders" WHERE FALSE LIMIT 1
        rows: []
    results: {orders: {freshness_status: not_asserted, reason: no_time_source}}

# How `init` lists the columns of the schema raw.
schema_columns:
  - sql: >
      SELECT table_name, column_name, data_type FROM information_schema.columns WHERE table_schema = 'raw' ORDER BY
      ordinal_position NULLS FIRST
    rows: [[orders, id, bigint], [orders, loaded_at, timestamp]]

# The one query for the inputs of views, in a scan of these tables.
views:
  tables: [raw.orders]
  sql: |
    SELECT table_catalog, table_schema, table_name, view_definition, FALSE FROM information_schema.views
    WHERE table_schema IN ('raw')
    UNION ALL SELECT catalog_name, schema_name, name, definition, TRUE FROM system.metadata.materialized_views
    WHERE catalog_name = CURRENT_CATALOG AND schema_name IN ('raw')
  rows:
    - [ice, raw, recent, 'SELECT * FROM ice.raw."Orders"', false]
    - [ice, raw, totals, 'SELECT count(*) FROM recent', true]
  inputs: {raw.recent: [raw.orders], raw.totals: [raw.recent]}
  materialized: [raw.totals]
