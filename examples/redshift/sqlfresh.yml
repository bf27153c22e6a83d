# Redshift, with the runner's AWS identity as the login. Needs the redshift extra.
connections:
  warehouse:
    url: redshift://sqlfresh@shop.abc123.eu-west-1.redshift.amazonaws.com/analytics
    options: {iam: true}
    timezone: UTC
    timeout: 3m               # includes the wait in a queue

sources:
  - name: events
    location: raw.events
    incremental_field: loaded_at
    time_filter: event_date >= CURRENT_DATE - 3   # the sort key, so old blocks are skipped
    freshness: {max_age: 3h, warn_after: 90m}

  - name: staging             # one SHOW TABLES for the whole schema
    discover: staging.*
    read_from: metadata
    freshness: {max_age: 26h}
