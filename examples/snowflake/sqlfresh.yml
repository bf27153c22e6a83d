# Logins, grants and cost: dialects/snowflake/README.md
connections:
  snow:
    type: snowflake
    options:
      account: ${SNOWFLAKE_ACCOUNT}
      user: sqlfresh
      private_key: ${SNOWFLAKE_PRIVATE_KEY}
      warehouse: monitoring_xs
      database: analytics

sources:
  - name: orders           # a table needs no field, and its row count is free
    location: raw.orders
    freshness: {max_age: 6h, warn_after: 3h}
    volume: {min_rows: 1}

  - name: revenue          # a view needs a field; this one is a TIMESTAMP_NTZ in the account's zone
    location: mart.revenue
    incremental_field: loaded_at
    timezone: America/Los_Angeles
    freshness: {max_age: 1d}

  - name: raw              # every other table, with limits learned from its history
    discover: raw.*
    learn: true
