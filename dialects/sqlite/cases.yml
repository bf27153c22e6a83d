# What sqlfresh sends to SQLite, and what it makes of the answers.
# Now is 2026-03-10T12:00Z and max_age is 6h. The tests fail if the SQL differs.
connection: {url: "sqlite:///shop.db"}
cases:
  - name: an epoch is one bare MAX
    sources: [{name: orders, location: orders, incremental_field: at}]
    steps:
      - sql: SELECT MAX("orders"."at") FROM "orders"
        rows: [[1773140400]]
    results: {orders: {freshness_status: fresh, age_seconds: 3600}}

  - name: learned volume counts the days of its lookback, once a day
    sources: [{name: orders, location: orders, incremental_field: updated_at, read_from: field, volume: {learn: true, lookback: 2d}}]
    steps:
      - sql: >
          SELECT MAX("orders"."updated_at") FROM "orders"
        rows: [["2026-03-10 11:00:00"]]
      - sql: >
          SELECT MAX("orders"."updated_at") FROM "orders" WHERE "orders"."updated_at" >= '2026-03-08' OR
          "orders"."updated_at" < '' GROUP BY LENGTH("orders"."updated_at"), SUBSTRING("orders"."updated_at", 11,
          1), CASE WHEN SUBSTRING("orders"."updated_at", 12, 40) LIKE '%+%' OR SUBSTRING("orders"."updated_at", 12,
          40) LIKE '%-%' THEN SUBSTRING("orders"."updated_at", LENGTH("orders"."updated_at") - 5, 6) WHEN
          SUBSTRING("orders"."updated_at", 12, 40) LIKE '%Z' THEN 'Z' END
        rows: [["2026-03-10 11:00:00"]]
      - sql: >
          SELECT day_number, COUNT(*), MAX(row_time) FROM (SELECT CASE WHEN row_time < '2026-03-09' THEN 0 WHEN
          row_time < '2026-03-10' THEN 1 WHEN row_time < '2026-03-11' THEN 2 ELSE 3 END AS day_number, row_time
          FROM (SELECT "orders"."updated_at" AS row_time FROM "orders" WHERE "orders"."updated_at" >= '2026-03-08')
          AS recent) AS numbered GROUP BY day_number
        rows: [[0, 200, "2026-03-08 23:59:00"], [1, 210, "2026-03-09 23:59:00"]]
    results: {orders: {freshness_status: fresh}}

  - name: ISO text takes the MAX of each form and offset in the last two days
    sources: [{name: t, location: t, incremental_field: at}]
    steps:
      - sql: SELECT MAX("t"."at") FROM "t"
        rows: [["2026-03-10T13:00:00+09:00"]]
      - sql: >
          SELECT MAX("t"."at") FROM "t" WHERE "t"."at" >= '2026-03-08' OR "t"."at" < ''
          GROUP BY LENGTH("t"."at"), SUBSTRING("t"."at", 11, 1),
          CASE WHEN SUBSTRING("t"."at", 12, 40) LIKE '%+%' OR SUBSTRING("t"."at", 12, 40) LIKE '%-%'
          THEN SUBSTRING("t"."at", LENGTH("t"."at") - 5, 6)
          WHEN SUBSTRING("t"."at", 12, 40) LIKE '%Z' THEN 'Z' END
        rows: [["2026-03-10T13:00:00+09:00"], ["2026-03-10T11:30:00Z"]]
    results: {t: {freshness_status: fresh, age_seconds: 1800}}

  - name: text in a pattern is parsed by sqlfresh
    sources: [{name: t, location: t, incremental_field: [day, at], time_format: "%m/%d/%Y"}]
    steps:
      - sql: SELECT name, type FROM PRAGMA_TABLE_XINFO('t')
        rows: [[day, TEXT]]
      - sql: SELECT MAX("t"."day") FROM "t"
        rows: [[12/31/2025]]
      - sql: SELECT DISTINCT "t"."day" FROM "t" WHERE NOT "t"."day" IS NULL ORDER BY 1 DESC LIMIT 100001
        rows: [[12/31/2025], [03/10/2026]]
    results: {t: {freshness_status: fresh, modified_at: "2026-03-10T00:00:00Z"}}

# How `init` lists the columns of the schema raw.
schema_columns:
  - sql: >
      SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND SUBSTRING(name, 1, 7) <> 'sqlite_'
    rows: [[orders]]
  - sql: >
      SELECT name, type FROM PRAGMA_TABLE_XINFO('orders')
    rows: [[id, INTEGER], [loaded_at, TEXT]]

# The one query for the inputs of views, in a scan of these tables.
views:
  tables: [orders]
  sql: |
    SELECT name, sql FROM sqlite_master WHERE type = 'view'
  rows:
    - [recent, 'CREATE VIEW recent AS SELECT * FROM [Orders]']
  inputs: {main.recent: [main.orders]}
  materialized: []
