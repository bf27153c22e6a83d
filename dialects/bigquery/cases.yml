# What sqlfresh sends to BigQuery, and what it makes of the answers. A comment stands for an API call.
# Now is 2026-03-10T12:00Z and max_age is 6h. The tests fail if the SQL differs.
connection: {type: bigquery, options: {project: acme}}
cases:
  - name: a dataset is one query, and a wildcard is its newest shard
    sources: [{name: orders, location: raw.orders}, {name: events, location: raw.events_*}]
    steps:
      - sql: >
          SELECT table_id, type, last_modified_time, row_count FROM `acme`.`raw`.`__TABLES__`
          WHERE table_id IN ('orders') OR STARTS_WITH(table_id, 'events_')
        rows:
          - [orders, 1, 1773143700000, 42]
          - [events_20260101, 1, 1773143700000, 5]  # a backfill
          - [events_20260307, 1, 1772884800000, 5]
      # It looks stale, so the API is asked for a streaming buffer.
      - sql: -- tables.list 'acme.raw'
        rows: [[events_20260101, TABLE], [events_20260307, TABLE]]
      - sql: -- tables.get 'acme.raw.events_20260307'
        rows: [[TABLE, 2026-03-07T12:00:00Z, 5, null]]
    results:
      orders: {freshness_status: fresh, age_seconds: 300, signal: metadata, caveats: [may_be_too_new], row_count: 42}
      events: {freshness_status: stale, modified_at: "2026-03-07T12:00:00Z", row_count: 10}

  - name: without __TABLES__, each table is one API call
    sources: [{name: orders, location: raw.orders}]
    steps:
      - sql: &orders >
          SELECT table_id, type, last_modified_time, row_count FROM `acme`.`raw`.`__TABLES__`
          WHERE table_id IN ('orders')
        error: denied
      - sql: -- tables.get 'acme.raw.orders'
        rows: [[TABLE, 2026-03-07T12:00:00Z, 42, null]]  # type, modified, rows, buffered since
    results: {orders: {freshness_status: stale, signal: metadata}}

  - name: a table that seems empty may have rows streaming in
    sources: [{name: orders, location: raw.orders}]
    steps:
      - sql: *orders
        rows: [[orders, 1, 1772884800000, 0]]
      - sql: -- tables.get 'acme.raw.orders'
        rows: [[TABLE, 2026-03-07T12:00:00Z, 0, 2026-03-10T11:55:00Z]]
    results: {orders: {freshness_status: fresh, row_count: null}}

  - name: a view is read by its field
    sources: [{name: orders, location: raw.orders, incremental_field: loaded_at}]
    steps:
      - sql: *orders
        rows: [[orders, 2, 1773143700000, 0]]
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
