# A team's config: one PostgreSQL warehouse, and a PostgreSQL store that all its scans share.
connections:
  warehouse:
    url: ${WAREHOUSE_URL}

store: ${STORE_URL}

defaults:
  incremental_field: [_loaded_at, updated_at]
  timezone: UTC

sources:
  - name: orders
    location: raw.orders
    tags: [hourly]
    freshness: {max_age: 3h, warn_after: 90m}

  - name: raw            # every other table, with limits learned from its history
    discover: raw.*
    learn: true

governance:
  require_freshness: true
