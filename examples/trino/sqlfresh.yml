# A lake behind Trino. Needs the trino extra.
connections:
  lake:
    url: trino://sqlfresh@trino.internal:8443/iceberg
    options: {password: "${TRINO_PASSWORD}"}

sources:
  - name: raw                 # Iceberg tables answer from their snapshots, and no data is read
    discover: raw.*
    read_from: metadata
    freshness: {max_age: 6h, warn_after: 3h}

  - name: clicks              # any other connector needs a field
    location: hive.web.clicks
    incremental_field: received_at
    time_filter: day >= CURRENT_DATE - INTERVAL '2' DAY
    timezone: UTC
    freshness: {max_age: 1h}
