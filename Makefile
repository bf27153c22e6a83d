# Each target sets up what it needs. Only Python 3.11 or later and make must be there.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
CORE_TESTS := cli config dialects history model rules server sinks starter store

.PHONY: demo test lint test-engines test-lowest bench screenshot constraints

demo: .venv/.core
	@$(BIN)/sqlfresh demo
	@echo "To have the sqlfresh command in this shell, first run: . $(BIN)/activate"

test: lint
	$(BIN)/pytest -n 2 --dist loadfile

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The shared suite on MariaDB, Trino and any live account; zetasql on the BigQuery SQL.
test-engines: .venv/.dev
	$(PIP) zetasql
	test -n "$$TRINO_HOME" -o -d .venv-trino || ! command -v micromamba || \
		micromamba create --yes --quiet --prefix ./.venv-trino -c conda-forge trino-server
	$(BIN)/pytest -m engines

# The oldest versions that pyproject.toml allows. dbt and the lake writers need newer ones.
test-lowest: | $(BIN)/python
	$(PIP) uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv-lowest
	$(BIN)/uv pip install --quiet --python .venv-lowest --resolution lowest-direct --editable '.[all]'
	$(BIN)/uv pip install --quiet --python .venv-lowest \
		hypothesis jsonschema 'moto[server]' playwright psycopg2-binary pytest-timeout pytest-xdist
	.venv-lowest/bin/pytest -n 2 --dist loadfile $(addprefix tests/,$(CORE_TESTS))

constraints: | $(BIN)/python
	$(PIP) uv
	$(BIN)/uv pip compile --quiet --upgrade --python-version 3.11 --all-extras --no-annotate \
		--custom-compile-command 'make constraints' -o constraints.txt pyproject.toml requirements-dev.txt

# Soda has pins of its own, so it lives apart; the benchmarks go on without it.
bench: .venv/.dev
	test -d .venv-soda || { $(PYTHON) -m venv .venv-soda && \
		.venv-soda/bin/pip install --quiet soda-postgres==4.28.0; } || rm -rf .venv-soda
	$(BIN)/python -m tests.benchmarks $(ONLY)

screenshot: .venv/.dev
	$(BIN)/python docs/screenshot.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.core: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt requirements-dev.txt | $(BIN)/python
	$(PIP) --editable '.[all]' -r requirements-dev.txt
	@touch $@ .venv/.core
