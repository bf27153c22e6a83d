# Logins, grants and cost: dialects/databricks/README.md
connections:
  lakehouse:
    type: databricks
    timeout: 5m            # time for a stopped warehouse to start
    options:
      server_hostname: ${DATABRICKS_HOST}
      http_path: ${DATABRICKS_HTTP_PATH}
      client_id: ${DATABRICKS_CLIENT_ID}
      client_secret: ${DATABRICKS_CLIENT_SECRET}
      catalog: main

sources:
  - name: orders           # a Delta table needs no field, and OPTIMIZE doesn't make it fresh
    location: raw.orders
    freshness: {max_age: 6h, warn_after: 3h}

  - name: contacts
    location: hive_metastore.crm.contacts
    freshness: {max_age: 2d}

  - name: revenue          # a view needs a field
    location: mart.revenue
    incremental_field: loaded_at
    freshness: {max_age: 1d}

  - name: raw              # every other table, with limits learned from its history
    discover: raw.*
    learn: true
