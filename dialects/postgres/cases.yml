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

  - name: learned volume counts the days of its lookback, once a day
    sources: [{name: orders, location: raw.orders, incremental_field: updated_at, read_from: field, volume: {learn: true, lookback: 2d}}]
    steps:
      - sql: >
          SELECT MAX("updated_at") FROM "raw"."orders"
        rows: [[2026-03-10T11:00:00Z]]
      - sql: >
          SELECT day_number, COUNT(*), MAX(row_time) FROM (SELECT CASE WHEN row_time < CAST('2026-03-09
          00:00:00+00:00' AS TIMESTAMPTZ) THEN 0 WHEN row_time < CAST('2026-03-10 00:00:00+00:00' AS TIMESTAMPTZ)
          THEN 1 WHEN row_time < CAST('2026-03-11 00:00:00+00:00' AS TIMESTAMPTZ) THEN 2 ELSE 3 END AS day_number,
          row_time FROM (SELECT "updated_at" AS row_time FROM "raw"."orders" WHERE "updated_at" >= CAST('2026-03-08
          00:00:00+00:00' AS TIMESTAMPTZ)) AS recent) AS numbered GROUP BY day_number
        rows: [[0, 200, 2026-03-08T23:59:00Z], [1, 210, 2026-03-09T23:59:00Z]]
    results: {orders: {freshness_status: fresh}}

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

  - name: changes is one catalog query, and a login with no grant is told of an empty table by its size
    sources:
      - {name: prices, location: prices, read_from: changes}
      - {name: truncated, location: truncated, read_from: changes}
    steps:
      - sql: >
          WITH RECURSIVE tree(name, root, oid) AS (
            SELECT name, to_regclass(name)::oid, to_regclass(name)::oid FROM unnest(ARRAY['"prices"', '"truncated"']) AS name
            UNION SELECT name, root, inhrelid FROM pg_catalog.pg_inherits JOIN tree ON inhparent = tree.oid
          )
          SELECT name, oid = root, oid::text, relkind::text,
            pg_is_in_recovery(), current_setting('track_counts')::boolean,
            concat_ws(':',
              (SELECT extract(epoch FROM stats_reset) FROM pg_catalog.pg_stat_database
                WHERE datname = current_database()),
              (SELECT extract(epoch FROM stats_reset) FROM pg_catalog.pg_stat_archiver)),
            (SELECT txid_current_snapshot()::text),
            (SELECT relpersistence::text || sum(xmin::text::bigint) FROM pg_catalog.pg_attribute
              WHERE oid = root AND attrelid = oid),
            pg_stat_get_tuples_inserted(oid), pg_stat_get_tuples_updated(oid),
            pg_stat_get_tuples_deleted(oid), pg_stat_get_mod_since_analyze(oid),
            pg_stat_get_live_tuples(oid), pg_stat_get_dead_tuples(oid),
            pg_stat_get_analyze_count(oid) + pg_stat_get_autoanalyze_count(oid),
            pg_stat_get_autoanalyze_count(oid),
            (SELECT floor(sum(coalesce(option_value, current_setting(option_name))::float8 * times))::bigint
              FROM (VALUES ('autovacuum_analyze_threshold', 1),
                ('autovacuum_analyze_scale_factor', greatest(reltuples, 0))) AS terms(option_name, times)
              LEFT JOIN pg_options_to_table(reloptions) USING (option_name)),
            relfilenode::bigint, relpages,
            (SELECT xmin::text::bigint FROM pg_catalog.pg_attribute WHERE attrelid = oid AND attnum = -1)
          FROM (SELECT array_agg(name) AS names, array_agg(root) AS roots, array_agg(oid) AS oids
              FROM tree) AS found,
            unnest(names, roots, oids) AS part(name, root, oid) JOIN pg_catalog.pg_class USING (oid)
        rows:
          - ['"prices"', true, "16401", r, false, true, "", "750:750:", p5110, 9, 0, 0, 9, 9, 0, 0, 0, 50, 16401, 0, 730]
          - ['"truncated"', true, "16402", r, false, true, "", "750:750:", p5117, 9, 0, 0, 9, 0, 0, 0, 0, 50, 16409, 0, 731]
      - sql: SELECT 1 FROM "truncated" LIMIT 1
        error: denied
      - sql: >
          WITH RECURSIVE tree(oid) AS (
            SELECT to_regclass('"truncated"')::oid
            UNION SELECT inhrelid FROM pg_catalog.pg_inherits JOIN tree ON inhparent = tree.oid
          )
          SELECT bool_and(relkind <> 'f' AND (pg_relation_size(oid) = 0 OR n_live_tup = 0 AND (
            vacuum_count + autovacuum_count + analyze_count + autoanalyze_count > 0
            OR least(n_tup_del, n_mod_since_analyze) >= greatest(reltuples, 1))))
          FROM pg_catalog.pg_class LEFT JOIN pg_catalog.pg_stat_all_tables ON relid = oid
          WHERE oid = ANY(ARRAY(SELECT oid FROM tree))
        rows: [[true]]
    results:
      prices: {freshness_status: not_asserted, reason: no_change_seen}
      truncated: {freshness_status: not_asserted, reason: empty}

  - name: with a store, a large table whose counters are unchanged costs one row
    sources: [{name: events, location: raw.events, incremental_field: at}]
    scans:
      - - &marks
          sql: >
            WITH RECURSIVE tree(root, oid) AS (
              SELECT oid, oid FROM pg_catalog.pg_class WHERE relname = ANY(ARRAY['events'])
                AND (relhassubclass OR greatest(reltuples, pg_stat_get_live_tuples(oid)) >= 100000)
              UNION SELECT root, inhrelid FROM pg_catalog.pg_inherits JOIN tree ON inhparent = tree.oid
            )
            SELECT (pg_identify_object_as_address('pg_class'::regclass, root, 0)).object_names,
              pg_table_is_visible(root),
              md5(string_agg(concat_ws(':', oid, pg_relation_filenode(oid), pg_stat_get_tuples_inserted(oid),
                pg_stat_get_tuples_updated(oid), pg_stat_get_tuples_deleted(oid)), ',' ORDER BY oid)
                || concat_ws(':', pg_stat_get_db_stat_reset_time(
                  (SELECT oid FROM pg_catalog.pg_database WHERE datname = current_database())),
                  (SELECT stats_reset FROM pg_catalog.pg_stat_archiver))),
              ARRAY(SELECT attname::text FROM pg_catalog.pg_index
                JOIN pg_catalog.pg_attribute ON attrelid = indrelid AND attnum = indkey[0]
                WHERE indrelid = root AND indisvalid AND indpred IS NULL)
            FROM (SELECT array_agg(root) AS roots, array_agg(oid) AS oids FROM tree) AS found,
              unnest(roots, oids) AS part(root, oid) JOIN pg_catalog.pg_class USING (oid)
            WHERE NOT pg_is_in_recovery() AND current_setting('track_counts')::boolean
            GROUP BY root
            HAVING bool_and(relkind IN ('r', 'm', 'p'))
              AND sum(greatest(reltuples, pg_stat_get_live_tuples(oid))) FILTER (WHERE relkind <> 'p')
                >= 100000
          # The name, whether a bare name means it, its mark, and the columns that lead an index.
          rows: [[[raw, events], false, 5d41402a, [id]]]
        - sql: SELECT MAX("at") FROM "raw"."events"
          rows: [[2026-03-10T11:55:00Z]]
      - - *marks
        - sql: >
            SELECT "at", CAST(tableoid AS BIGINT), CAST(ctid AS TEXT) FROM "raw"."events"
            ORDER BY "at" DESC NULLS LAST LIMIT 1
          rows: &newest_row [[2026-03-10T11:55:00Z, 16384, "(41,7)"]]
      - - *marks
        - sql: >
            SELECT "at", CAST(tableoid AS BIGINT), CAST(ctid AS TEXT) FROM "raw"."events"
            WHERE tableoid = 16384 AND ctid = '(41,7)'
          rows: *newest_row
    results: {events: {freshness_status: fresh, age_seconds: 300}}

# How `init` lists the columns of the schema raw.
schema_columns:
  - sql: >
      SELECT c.relname, attname, FORMAT_TYPE(atttypid, NULL) FROM pg_catalog.pg_class AS c JOIN
      pg_catalog.pg_namespace AS n ON n.oid = c.relnamespace JOIN pg_catalog.pg_attribute ON attrelid = c.oid WHERE
      ((c.relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT c.relispartition AND c.relpersistence <> 't') AND
      LOWER(n.nspname) = 'raw') AND n.nspname = 'raw' AND attnum > 0 AND NOT attisdropped ORDER BY attnum NULLS
      FIRST
    rows: [[orders, id, bigint], [orders, loaded_at, timestamp]]

# The one query for the inputs of views, in a scan of these tables.
views:
  tables: [raw.orders]
  sql: |
    SELECT DISTINCT vn.nspname, v.relname, v.relkind = 'm', tn.nspname, t.relname
    FROM pg_catalog.pg_rewrite AS r
    JOIN pg_catalog.pg_class AS v ON v.oid = r.ev_class
    JOIN pg_catalog.pg_namespace AS vn ON vn.oid = v.relnamespace
    JOIN pg_catalog.pg_depend AS d ON d.classid = 'pg_catalog.pg_rewrite'::regclass
    AND d.objid = r.oid AND d.refclassid = 'pg_catalog.pg_class'::regclass
    JOIN pg_catalog.pg_class AS t ON t.oid = d.refobjid
    JOIN pg_catalog.pg_namespace AS tn ON tn.oid = t.relnamespace
    WHERE r.ev_class >= 16384 AND r.rulename = '_RETURN' AND v.relpersistence <> 't'
  rows:
    - [app, recent, false, app, recent]
    - [app, recent, false, raw, orders]
    - [app, totals, true, app, recent]
  inputs: {app.recent: [raw.orders], app.totals: [app.recent]}
  materialized: [app.totals]
