# What sqlfresh sends to Snowflake for a source with group_by, and what it makes of the answers.
# max_age is 6h. The tests fail if the SQL differs.
connection: {type: snowflake, options: {account: acme}}
cases:
  - name: all groups are one query, which stops past the most that are allowed
    source: {location: app.events, incremental_field: created_at, group_by: [tenant_id, region], time_filter: "kind <> 'test'"}
    scans:
      - now: 2026-03-10T12:00:00Z
        steps:
          - sql: >
              SELECT "TENANT_ID", "REGION", MAX("CREATED_AT") FROM "APP"."EVENTS"
              WHERE kind <> 'test'
              GROUP BY "TENANT_ID", "REGION" LIMIT 100001
            rows: [[7, eu, 2026-03-10T11:00:00Z], [7, null, 2026-03-10T03:00:00Z]]
        groups: [["7", null, stale, 32400], ["7", eu, fresh, 3600]]

  - name: text costs one more query, for the newest of each shape in each group
    source: {location: app.events, incremental_field: created_at, group_by: tenant_id}
    scans:
      - now: 2026-03-10T12:00:00Z
        steps:
          - sql: >
              SELECT "TENANT_ID", MAX("CREATED_AT") FROM "APP"."EVENTS"
              GROUP BY "TENANT_ID" LIMIT 100001
            rows: [[acme, "2026-03-10T13:00:00+09:00"]]
          - sql: >
              SELECT "TENANT_ID", MAX("CREATED_AT") FROM "APP"."EVENTS"
              GROUP BY "TENANT_ID", LENGTH("CREATED_AT"), SUBSTRING("CREATED_AT", 11, 1), CASE WHEN
              SUBSTRING("CREATED_AT", 12, 40) LIKE '%+%' OR SUBSTRING("CREATED_AT", 12, 40) LIKE '%-%' THEN
              SUBSTRING("CREATED_AT", LENGTH("CREATED_AT") - 5, 6) WHEN SUBSTRING("CREATED_AT", 12, 40) LIKE '%Z'
              THEN 'Z' END LIMIT 1000001
            rows: [[acme, "2026-03-10T13:00:00+09:00"], [acme, "2026-03-10T11:30:00Z"]]
        groups: [[acme, fresh, 1800]]

  - name: future values are stepped below and listed, and are no loads once they are due
    source: {location: app.events, incremental_field: created_at, group_by: tenant_id}
    scans:
      - now: 2026-03-10T12:00:00Z
        steps:
          - sql: >
              SELECT "TENANT_ID", MAX("CREATED_AT") FROM "APP"."EVENTS"
              GROUP BY "TENANT_ID" LIMIT 100001
            rows: [[acme, 2026-03-10T11:00:00Z], [globex, 2026-03-10T13:00:00Z]]
          - sql: >
              SELECT "TENANT_ID", MAX("CREATED_AT") FROM "APP"."EVENTS"
              WHERE "CREATED_AT" <= CAST('2026-03-10 12:01:00+00:00' AS TIMESTAMPTZ)
              GROUP BY "TENANT_ID" LIMIT 1000001
            rows: [[acme, 2026-03-10T11:00:00Z], [globex, 2026-03-10T03:00:00Z]]
          - sql: >
              SELECT "TENANT_ID", "CREATED_AT", COUNT(*) FROM "APP"."EVENTS"
              WHERE "CREATED_AT" > CAST('2026-03-10 12:01:00+00:00' AS TIMESTAMPTZ)
              GROUP BY "TENANT_ID", "CREATED_AT" ORDER BY 2 LIMIT 100000
            rows: [[globex, 2026-03-10T13:00:00Z, 1]]
        groups: [[globex, stale, 32400], [acme, fresh, 3600]]
      - now: 2026-03-10T14:00:00Z
        steps:
          - sql: >
              SELECT "TENANT_ID", MAX("CREATED_AT") FROM "APP"."EVENTS"
              GROUP BY "TENANT_ID" LIMIT 100001
            rows: [[acme, 2026-03-10T11:00:00Z], [globex, 2026-03-10T13:00:00Z]]
          - sql: >
              SELECT "TENANT_ID", MAX("CREATED_AT") FROM "APP"."EVENTS"
              WHERE "CREATED_AT" <= CAST('2026-03-10 14:01:00+00:00' AS TIMESTAMPTZ) AND NOT "CREATED_AT" IN
              (CAST('2026-03-10 13:00:00+00:00' AS TIMESTAMPTZ))
              GROUP BY "TENANT_ID" LIMIT 1000001
            rows: [[acme, 2026-03-10T11:00:00Z], [globex, 2026-03-10T03:00:00Z]]
          - sql: >
              SELECT "TENANT_ID", "CREATED_AT", COUNT(*) FROM "APP"."EVENTS"
              WHERE "CREATED_AT" IN (CAST('2026-03-10 13:00:00+00:00' AS TIMESTAMPTZ))
              GROUP BY "TENANT_ID", "CREATED_AT" LIMIT 1000001
            rows: [[globex, 2026-03-10T13:00:00Z, 1]]
        groups: [[globex, stale, 39600], [acme, fresh, 10800]]

  - name: under forget_after only recent rows are read, and all rows if a known group has none
    source: {location: app.events, incremental_field: created_at, group_by: tenant_id, groups: {forget_after: 7d}}
    scans:
      - now: 2026-03-10T12:00:00Z
        steps:
          - sql: >
              SELECT "TENANT_ID", MAX("CREATED_AT") FROM "APP"."EVENTS" GROUP BY "TENANT_ID" LIMIT 100001
            rows: [[acme, 2026-03-10T11:00:00Z], [globex, 2026-03-10T03:00:00Z]]
        groups: [[globex, stale, 32400], [acme, fresh, 3600]]
      - now: 2026-03-10T13:00:00Z
        steps:
          - sql: >
              SELECT "TENANT_ID", MAX("CREATED_AT") FROM "APP"."EVENTS" WHERE ("CREATED_AT" >=
              CAST('2026-03-02 00:00:00+00:00' AS TIMESTAMPTZ) OR "CREATED_AT" IS NULL) GROUP BY "TENANT_ID"
              LIMIT 100001
            rows: [[acme, 2026-03-10T11:00:00Z], [globex, 2026-03-10T03:00:00Z]]
        groups: [[globex, stale, 36000], [acme, fresh, 7200]]
      - now: 2026-03-10T14:00:00Z
        steps:
          - sql: >
              SELECT "TENANT_ID", MAX("CREATED_AT") FROM "APP"."EVENTS" WHERE ("CREATED_AT" >=
              CAST('2026-03-02 00:00:00+00:00' AS TIMESTAMPTZ) OR "CREATED_AT" IS NULL) GROUP BY "TENANT_ID"
              LIMIT 100001
            rows: [[acme, 2026-03-10T11:00:00Z]]
          - sql: >
              SELECT "TENANT_ID", MAX("CREATED_AT") FROM "APP"."EVENTS" GROUP BY "TENANT_ID" LIMIT 100001
            rows: [[acme, 2026-03-10T11:00:00Z]]
        groups: [[globex, stale, 39600], [acme, fresh, 10800]]

  - name: a date of today costs a list of views, and a view's definition shows the clock
    source: {location: db.app.events, incremental_field: created_at, group_by: tenant_id}
    scans:
      - now: 2026-03-10T12:00:00Z
        steps:
          - sql: >
              SELECT "TENANT_ID", MAX("CREATED_AT") FROM "DB"."APP"."EVENTS" GROUP BY "TENANT_ID" LIMIT 100001
            rows: [[acme, 2026-03-10]]
          - sql: >
              -- SHOW VIEWS IN SCHEMA "DB"."APP"
            rows: [[EVENTS, APP, DB, 2020-01-01T00:00:00Z,
              "CREATE VIEW events AS SELECT tenant_id, CURRENT_DATE AS created_at FROM (SELECT 1 AS tenant_id) AS t"]]
        groups: [[acme, warning, 0]]
