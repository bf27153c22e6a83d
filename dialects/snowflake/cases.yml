# What sqlfresh sends to Snowflake, and what it makes of the answers.
# Now is 2026-03-10T12:00Z and max_age is 6h. The tests fail if the SQL differs.
connection: {type: snowflake, options: {account: acme}}
cases:
  - name: the commit tokens are one query, and then a database's times are another
    sources:
      - {name: orders, location: db.raw.orders}
      - {name: users, location: 'db.crm."Users"'}
      - {name: truncated, location: db.raw.truncated}
    steps:
      - sql: >
          SELECT SYSTEM$LAST_CHANGE_COMMIT_TIME('"DB"."RAW"."ORDERS"'),
          SYSTEM$LAST_CHANGE_COMMIT_TIME('"DB"."CRM"."Users"'),
          SYSTEM$LAST_CHANGE_COMMIT_TIME('"DB"."RAW"."TRUNCATED"')
        rows: [[1773143700000000000, 1772884800000000000, 1773143700000000000]]
      - sql: >
          SELECT CURRENT_SCHEMA(), table_catalog, table_schema, table_name, table_type,
          last_altered, created, row_count, is_hybrid, bytes, last_ddl
          FROM "DB".information_schema.tables
          WHERE (table_schema = 'RAW' AND table_name IN ('ORDERS', 'TRUNCATED'))
          OR (table_schema = 'CRM' AND table_name IN ('Users'))
        rows:
          - [null, DB, RAW, ORDERS, BASE TABLE, 2026-03-10T03:55:00-08:00, 2020-01-01T00:00:00Z, 42, "NO", 2048, null]
          - [null, DB, CRM, Users, BASE TABLE, 2026-03-07T12:00:00Z, 2020-01-01T00:00:00Z, 7, "NO", 2048, null]
          - [null, DB, RAW, TRUNCATED, BASE TABLE, 2026-03-10T11:55:00Z, 2020-01-01T00:00:00Z, 0, "NO", 2048, null]
    results:
      orders: {freshness_status: fresh, age_seconds: 300, signal: metadata, caveats: [may_be_too_new], row_count: 42}
      users: {freshness_status: stale}
      truncated: {freshness_status: not_asserted, reason: empty}

  - name: learned volume counts the days of its lookback, once a day
    sources: [{name: orders, location: raw.orders, incremental_field: updated_at, read_from: field, volume: {learn: true, lookback: 2d}}]
    steps:
      - sql: >
          SELECT MAX("UPDATED_AT") FROM "RAW"."ORDERS"
        rows: [[2026-03-10T11:00:00Z]]
      - sql: >
          SELECT day_number, COUNT(*), MAX(row_time) FROM (SELECT CASE WHEN row_time < CAST('2026-03-09
          00:00:00+00:00' AS TIMESTAMPTZ) THEN 0 WHEN row_time < CAST('2026-03-10 00:00:00+00:00' AS TIMESTAMPTZ)
          THEN 1 WHEN row_time < CAST('2026-03-11 00:00:00+00:00' AS TIMESTAMPTZ) THEN 2 ELSE 3 END AS day_number,
          row_time FROM (SELECT "UPDATED_AT" AS row_time FROM "RAW"."ORDERS" WHERE "UPDATED_AT" >= CAST('2026-03-08
          00:00:00+00:00' AS TIMESTAMPTZ)) AS recent) AS numbered GROUP BY day_number
        rows: [[0, 200, 2026-03-08T23:59:00Z], [1, 210, 2026-03-09T23:59:00Z]]
    results: {orders: {freshness_status: fresh}}

  - name: a view is read by its field
    sources: [{name: daily, location: mart.daily, incremental_field: loaded_at}]
    steps:
      - sql: &token SELECT SYSTEM$LAST_CHANGE_COMMIT_TIME('"MART"."DAILY"')
        rows: [[1773143700000000000]]
      - sql: &daily >
          SELECT CURRENT_SCHEMA(), table_catalog, table_schema, table_name, table_type,
          last_altered, created, row_count, is_hybrid, bytes, last_ddl
          FROM information_schema.tables
          WHERE table_schema = 'MART' AND table_name IN ('DAILY')
        rows: [[PUBLIC, DB, MART, DAILY, VIEW, 2026-03-10T11:55:00Z, 2020-01-01T00:00:00Z, null, "NO", 2048, null]]
      - sql: SELECT MAX("LOADED_AT") FROM "MART"."DAILY"
        rows: [[2026-03-07T12:00:00Z]]
    results: {daily: {freshness_status: stale, signal: field, source_version: null}}

  - name: a table whose token is refused still has its time
    sources: [{name: daily, location: mart.daily}]
    steps:
      - sql: *token
        error: denied
      - sql: *daily
        rows: [[PUBLIC, DB, MART, DAILY, BASE TABLE, 2026-03-10T11:55:00Z, 2020-01-01T00:00:00Z, 1, "NO", 2048, null]]
      - sql: *token
        error: denied
    results: {daily: {freshness_status: fresh, source_version: null}}

  - name: a refused batch is split only if the smallest query works
    sources: [{name: a, location: raw.a}, {name: b, location: raw.b}]
    steps:
      - sql: SELECT SYSTEM$LAST_CHANGE_COMMIT_TIME('"RAW"."A"'), SYSTEM$LAST_CHANGE_COMMIT_TIME('"RAW"."B"')
        error: denied
      - sql: >
          SELECT CURRENT_SCHEMA(), table_catalog, table_schema, table_name, table_type,
          last_altered, created, row_count, is_hybrid, bytes, last_ddl
          FROM information_schema.tables
          WHERE table_schema = 'RAW' AND table_name IN ('A', 'B')
        error: denied
      - sql: >
          SELECT CURRENT_SCHEMA(), table_catalog, table_schema, table_name, table_type,
          last_altered, created, row_count, is_hybrid, bytes, last_ddl
          FROM information_schema.tables
          WHERE table_schema = 'INFORMATION_SCHEMA' AND table_name IN ('TABLES')
        error: denied
    results: {a: {reason: denied}, b: {reason: denied}}

  - name: changes need no warehouse, but for the time that a first scan starts from
    sources: [{name: orders, location: db.raw.orders, read_from: changes}]
    steps:
      - sql: -- SHOW TABLES LIKE 'ORDERS' IN SCHEMA "DB"."RAW"
        # name, schema_name, database_name, is_external, is_hybrid, created_on, rows, bytes
        rows: [[ORDERS, RAW, DB, "N", "N", 2020-01-01T00:00:00Z, 42, 2048]]
      - &orders_token
        sql: SELECT SYSTEM$LAST_CHANGE_COMMIT_TIME('"DB"."RAW"."ORDERS"')
        rows: [[1773143700000000000]]
      - sql: >
          SELECT CURRENT_SCHEMA(), table_catalog, table_schema, table_name, table_type,
          last_altered, created, row_count, is_hybrid, bytes, last_ddl
          FROM "DB".information_schema.tables
          WHERE table_schema = 'RAW' AND table_name IN ('ORDERS')
        rows: [[null, DB, RAW, ORDERS, BASE TABLE, 2026-03-10T11:55:00Z, 2020-01-01T00:00:00Z, 42, "NO", 2048, null]]
    results: {orders: {freshness_status: fresh, age_seconds: 300, signal: changes, row_count: 42}}

  - name: a future value in a field costs one more query
    sources: [{name: orders, location: raw.orders, incremental_field: loaded_at, read_from: field}]
    steps:
      - sql: SELECT MAX("LOADED_AT") FROM "RAW"."ORDERS"
        rows: [[9999-12-31 00:00:00]]
      - sql: >
          SELECT MAX("LOADED_AT") FROM "RAW"."ORDERS"
          WHERE "LOADED_AT" <= CAST('2026-03-10 12:01:00' AS TIMESTAMPNTZ)
        rows: [[2026-03-07 12:00:00]]
    results: {orders: {freshness_status: stale, caveats: [assumed_utc, future_values]}}

  - name: with nothing stored, a table whose last change was DDL is dated by a loader's stamp
    sources: [{name: daily, location: mart.daily}]
    steps:
      - {sql: *token, rows: [[1773143700000000000]]}
      - sql: *daily
        rows: [[PUBLIC, DB, MART, DAILY, BASE TABLE, 2026-03-10T11:55:00Z, 2020-01-01T00:00:00Z, 1, "NO", 2048, 2026-03-10T11:55:00Z]]
      - sql: >
          SELECT column_name, data_type FROM information_schema.columns
          WHERE table_schema = 'MART' AND table_name = 'DAILY' ORDER BY ordinal_position NULLS FIRST
        rows: [[ID, NUMBER], [_FIVETRAN_SYNCED, TIMESTAMP_TZ]]
      - sql: SELECT MAX("_FIVETRAN_SYNCED") FROM "MART"."DAILY"
        rows: [[2026-03-07T12:00:00Z]]
    results: {daily: {freshness_status: stale, signal: field}}

  - name: with a store, a scan in which nothing has changed sends nothing that needs a warehouse
    sources: [{name: orders, location: db.raw.orders}]
    scans:
      - - &show_orders
          sql: -- SHOW TABLES LIKE 'ORDERS' IN SCHEMA "DB"."RAW"
          rows: [[ORDERS, RAW, DB, "N", "N", 2020-01-01T00:00:00Z, 42, 2048]]
        - *orders_token
        - sql: >
            SELECT CURRENT_SCHEMA(), table_catalog, table_schema, table_name, table_type,
            last_altered, created, row_count, is_hybrid, bytes, last_ddl
            FROM "DB".information_schema.tables WHERE table_schema = 'RAW' AND table_name IN ('ORDERS')
          rows: [[null, DB, RAW, ORDERS, BASE TABLE, 2026-03-10T11:55:00Z, 2020-01-01T00:00:00Z, 42, "NO", 2048, null]]
      - - *show_orders
        - *orders_token
    results: {orders: {freshness_status: fresh, age_seconds: 300, row_count: 42}}

  - name: a table that is read by its field is quiet only while its columns are the same
    sources: [{name: orders, location: db.raw.orders, incremental_field: loaded_at, read_from: field}]
    scans:
      - - *show_orders
        - *orders_token
        - &show_columns
          sql: -- SHOW COLUMNS IN TABLE "DB"."RAW"."ORDERS"  # or IN SCHEMA, for several
          rows: [[ORDERS, LOADED_AT, '{"type":"TIMESTAMP_LTZ"}']]
        - sql: SELECT MAX("LOADED_AT") FROM "DB"."RAW"."ORDERS"
          rows: [[2026-03-10T11:55:00Z]]
      - [*show_orders, *orders_token, *show_columns]
    results: {orders: {freshness_status: fresh, age_seconds: 300, signal: field}}

# How `init` lists the columns of the schema raw.
schema_columns:
  - sql: >
      SELECT table_name, column_name, data_type FROM information_schema.columns WHERE table_schema = 'RAW' ORDER BY
      ordinal_position NULLS FIRST
    rows: [[ORDERS, ID, NUMBER], [ORDERS, LOADED_AT, TIMESTAMP_TZ]]

# The one query for the inputs of views, in a scan of these tables.
views:
  tables: [raw.orders]
  sql: |
    -- SHOW VIEWS IN DATABASE
  rows:
    - [DB, APP, RECENT, 'create or replace view recent (at) comment = ''as of now'' as select at from db.raw.orders;', 'false']
    - [DB, APP, TOTALS, 'create materialized view totals as select count(*) from "Lines"', 'true']
    - [DB, APP, SECRET, '', 'false']
  inputs: {APP.RECENT: [RAW.ORDERS], APP.TOTALS: [APP.Lines], APP.SECRET: []}
  materialized: [APP.TOTALS]
