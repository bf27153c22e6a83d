# What sqlfresh sends to PostgreSQL, and what it makes of the answers.
# Now is 2026-03-10T12:00Z and max_age is 6h. The tests fail if the SQL differs.
connection: {url: "postgresql://reader@db/shop"}
cases:
  - name: a field is one bare MAX, whatever its zone
    sources: [{name: orders, location: Public.Orders, incremental_field: Updated_At, timezone: Asia/Tokyo}]
    steps:
      - sql: SELECT MAX("updated_at") FROM "public"."orders"
        rows: [[2026-03-10 13:00:00]]
    results: {orders: {freshness_status: stale, age_seconds: 28800, signal: field}}

  - name: a future value costs one more query, which an index still answers
    sources: [{name: orders, location: orders, incremental_field: updated_at}]
    steps:
      - sql: SELECT MAX("updated_at") FROM "orders"
        rows: [[2099-01-01T00:00:00Z]]
      - sql: >
          SELECT MAX("updated_at") FROM "orders"
          WHERE "updated_at" <= CAST('2026-03-10 12:01:00+00:00' AS TIMESTAMPTZ)
        rows: [[2026-03-10T11:00:00Z]]
    results: {orders: {freshness_status: warning, caveats: [future_values]}}

  - name: no value under a filter is told from an empty table
    sources: [{name: orders, location: orders, incremental_field: updated_at, time_filter: "day > current_date - 2"}]
    steps:
      - sql: SELECT MAX("updated_at") FROM "orders" WHERE day > current_date - 2
        rows: [[null]]
      - sql: SELECT 1 FROM "orders" WHERE day > current_date - 2 LIMIT 1
        rows: []
      - sql: SELECT 1 FROM "orders" LIMIT 1
        rows: [[1]]
    results: {orders: {freshness_status: stale, reason: no_rows_in_filter}}

  - name: a list of candidates asks the catalog first, and a volume check counts
    sources: [{name: orders, location: orders, incremental_field: [_loaded_at, updated_at], volume: {min_rows: 1}}]
    steps:
      - sql: >
          SELECT attname, FORMAT_TYPE(atttypid, NULL) FROM pg_catalog.pg_attribute
          WHERE (attnum > 0 AND NOT attisdropped) AND attrelid = CAST('"orders"' AS REGCLASS) ORDER BY attnum
        rows: [[id, bigint], [updated_at, date]]
      - sql: SELECT MAX("updated_at") FROM "orders"
        rows: [[2026-03-10]]
      - sql: SELECT COUNT(*) FROM "orders"
        rows: [[42]]
    results: {orders: {freshness_status: fresh, row_count: 42, volume_status: passed}}

  - name: a missing table is sought in another letter case
    sources: [{name: orders, location: shop.Orders}]
    steps:
      - sql: SELECT 1 FROM "shop"."orders" WHERE 1 = 0
        error: missing_table
      - sql: >
          SELECT c.relname, n.nspname FROM pg_catalog.pg_class AS c
          JOIN pg_catalog.pg_namespace AS n ON n.oid = c.relnamespace
          WHERE (c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition AND c.relpersistence <> 't')
          AND LOWER(n.nspname) = 'shop'
        rows: [[Orders, shop]]
      - sql: SELECT 1 FROM "shop"."Orders" WHERE 1 = 0
        rows: []
    results: {orders: {freshness_status: not_asserted, reason: no_time_source}}

  - name: a declared counter is not read
    sources: [{name: loads, location: loads, incremental_field: load_id, incremental_strategy: batch_value}]
    steps:
      - sql: SELECT 1 FROM "loads" WHERE 1 = 0
        rows: []
    results: {loads: {freshness_status: not_asserted, reason: batch_value}}
