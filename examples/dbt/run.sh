#!/bin/sh
# Loads a small DuckDB warehouse, builds a model behind freshness hooks, then checks it all.
set -e
cd "$(dirname "$0")"
dbt --quiet deps
dbt --quiet run-operation load_raw
dbt build
sqlfresh dbt
