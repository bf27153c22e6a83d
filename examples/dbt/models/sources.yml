sources:
  - name: raw
    config:
      meta: {owner: ingestion}
      loaded_at_field: loaded_at
      freshness:
        warn_after: {count: 1, period: hour}
        error_after: {count: 6, period: hour}
    tables:
      - name: orders
      - name: payments # three hours old, so it warns
      - name: shipments # holds Pacific time with no zone, which dbt would call stale
        config:
          loaded_at_field: scanned_at
          meta:
            sqlfresh: {timezone: America/Los_Angeles}
      - name: countries
        config:
          freshness: null
