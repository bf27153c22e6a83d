# Goes in .github/workflows/. It expects sqlfresh.yml, and a requirements.txt that installs sqlfresh.
name: Freshness config

on:
  pull_request:
    paths: [sqlfresh.yml, requirements.txt]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    env:
      WAREHOUSE_URL: ${{ secrets.WAREHOUSE_URL }}
      STORE_URL: ${{ secrets.READ_ONLY_STORE_URL }} # neither command writes to the store
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install -r requirements.txt
      - run: sqlfresh validate
      - run: sqlfresh scan --dry-run --format markdown -o "$GITHUB_STEP_SUMMARY"
