# Logins, grants and cost: dialects/bigquery/README.md
connections:
  bq:
    type: bigquery
    options:               # with no login here, the application default is used
      project: ${GOOGLE_CLOUD_PROJECT}

sources:
  - name: orders           # a table needs no field, and its row count is free
    location: raw.orders
    freshness: {max_age: 6h, warn_after: 3h}
    volume: {min_rows: 1}

  - name: events           # dated shards: the newest is judged
    location: analytics.events_*
    freshness: {max_age: 30h}

  - name: revenue          # a view needs a field; the filter keeps the bytes billed small
    location: mart.revenue
    incremental_field: loaded_at
    time_filter: loaded_at > TIMESTAMP_SUB(CURRENT_TIMESTAMP(), INTERVAL 3 DAY)
    freshness: {max_age: 1d}

  - name: raw              # every other table, with limits learned from its history
    discover: raw.*
    learn: true
