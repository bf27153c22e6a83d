# Goes in .github/workflows/. It expects sqlfresh.yml, and a requirements.txt that installs sqlfresh.
name: Freshness

on:
  schedule:
    - cron: "17 * * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  scan:
    runs-on: ubuntu-latest
    env:
      WAREHOUSE_URL: ${{ secrets.WAREHOUSE_URL }}
      STORE_URL: ${{ secrets.STORE_URL }} # a runner's disk doesn't last, so history needs a server
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install -r requirements.txt
      - run: sqlfresh scan --format markdown -o "$GITHUB_STEP_SUMMARY"
