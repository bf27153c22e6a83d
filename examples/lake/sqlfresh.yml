sources:
  - name: clicks
    path: data/clicks
    freshness: {max_age: 1h}

artifacts:
  - name: clicks_by_page
    sources: [clicks]
    policy: exact
    build: [python, rollup.py]
