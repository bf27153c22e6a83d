# An application's database on MySQL or MariaDB. Needs the mysql extra.
connections:
  shop:
    url: mysql://sqlfresh@db.internal/shop
    options: {password: "${MYSQL_PWD}"}
    timezone: Europe/Berlin   # of DATETIME columns; a TIMESTAMP needs none

sources:
  - name: orders
    location: orders
    incremental_field: updated_at
    freshness: {max_age: 1h, warn_after: 20m}

  - name: prices              # has no time column, so the server's UPDATE_TIME stands in
    location: prices
    read_from: metadata
    freshness: {max_age: 1d}

  - name: imports
    discover: shop.import_*
    incremental_field: [imported_at, created_at]
    freshness: {max_age: 26h}
