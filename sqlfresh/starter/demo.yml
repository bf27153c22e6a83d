# Made by `sqlfresh demo`, which replaces it when run again. Edit it, and scan.
connections:
  shop:
    url: sqlite:///shop.db

defaults:
  incremental_field: updated_at
  timezone: UTC
  owner: growth                     # `owner:growth` selects, and routes alerts

templates:
  critical: {max_age: 6h, warn_after: 4h, locked: true}

sources:
  - name: orders
    location: orders
    tags: [sales]
    owner: finance
    freshness: {template: critical}
    volume: {min_change: 1}         # it must also have grown since yesterday

  - name: payments
    location: payments
    tags: [sales, finance]
    owner: finance
    freshness: {template: critical}

  - name: crm                       # its loader died 30 hours ago
    location: contacts
    runbook: https://wiki.example/runbooks/crm
    freshness: {max_age: 24h, warn_after: 12h}

  - name: inventory                 # its loader is late, as was announced: it is muted
    location: inventory
    freshness: {max_age: 24h, warn_after: 8h}

  - name: events                    # the table's newest row is minutes old, but one tenant is late
    location: events
    group_by: tenant
    freshness: {max_age: 6h}

  - name: customer_360              # rebuilt on time, but from crm's stale rows
    location: customer_360
    depends_on: [crm, orders]
    freshness: {max_age: 6h}

  - name: ledger                    # a deadline: on weekdays, loaded in the 8 hours before 06:00
    location: ledger
    tags: [finance]
    owner: finance
    timezone: America/New_York
    freshness: {max_age: 8h, due: "0 6 * * mon-fri"}

  - name: web_sessions              # no limit is typed: it is learned from history
    location: web_sessions
    learn: true
    volume: {learn: true}           # so are each day's rows; one load was on time, and nearly empty

  - name: stripe                    # a connector writes only what changed, so while it runs,
    discover: [main.charges, main.refunds, main.plans]  # even its quiet tables are fresh
    owner: finance
    learn: true
    loader: stripe

  - name: countries                 # no column tells the time, so sqlfresh says so
    location: countries
    incremental_field: null
    freshness: {max_age: 30d}

artifacts:
  - name: daily_revenue             # something precomputed, which knows when it is out of date
    sources: [orders, payments]

governance:
  require_freshness: false          # true makes a stale source exit 1
