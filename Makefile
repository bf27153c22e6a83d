# Each target sets up what it needs. Only Python 3.11 or later and make must be there.
PYTHON ?= python3
WORKERS ?= 3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
PARALLEL := -n $(WORKERS) --dist loadgroup --no-loadscope-reorder
RESOLVE := $(BIN)/uv pip compile --quiet --python-version 3.11 --no-annotate

.PHONY: demo test test-quick lint test-engines test-simulation test-lowest test-beside bench screenshot constraints

demo: .venv/.core
	@$(BIN)/sqlfresh demo
	@echo "To have the sqlfresh command in this shell, first run: . $(BIN)/activate"

test: lint
	$(BIN)/python -m compileall -q sqlfresh
	$(BIN)/pytest $(PARALLEL)

# The rules, the config, scans, alerts and each warehouse's exact SQL, with no server.
QUICK := alerts checks cli config history lineage scanning state util dialects/test_contract.py
test-quick: .venv/.dev
	SQLFRESH_TESTS=quick $(BIN)/pytest $(PARALLEL) --quiet -r fE $(addprefix tests/,$(QUICK)) \
		--ignore tests/alerts/test_month.py --ignore tests/scanning/test_loaders.py

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The shared suite on MySQL, MariaDB, Trino, emulators of Snowflake and BigQuery, and any live
# account; lakes on Azurite; zetasql on the BigQuery SQL; dbt 2, and dbt with an adapter that
# sqlfresh has no reader for; the examples, in Airflow and Dagster.
# To run a part: make test-engines ONLY=mysql
# Without micromamba or npm, the tests of what they would install are skipped. The long timeout is
# for zetasql, which takes minutes to compile on its first run.
ENGINES := fakesnow bqemulator dbt-sqlite airflow dagster $(if $(shell command -v npm),azurite) \
	$(if $(shell command -v micromamba),dbt2 mysql $(if $(TRINO_HOME),,trino))
test-engines: .venv/.dev $(ENGINES:%=.venv-%/.ready)
	$(PIP) zetasql
	$(BIN)/pytest -m engines --timeout 1200 -k '$(ONLY)'

# The simulations at their full length. `make test` runs short ones.
test-simulation: .venv/.dev
	SQLFRESH_SIMULATION=long $(BIN)/pytest tests/simulation

# The oldest versions that pyproject.toml allows. Left out are the tests that need dbt, dlt, the
# lake writers or the build tools, as those need newer versions.
NOT_ON_LOWEST := artifacts/test_signals.py dbt lakes test_docs.py test_examples.py test_packaging.py
test-lowest: | $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv-lowest
	$(BIN)/uv pip install --quiet --python .venv-lowest --resolution lowest-direct --editable '.[all]'
	$(BIN)/uv pip freeze --quiet --python .venv-lowest --exclude-editable > .venv-lowest/lowest.txt
	$(BIN)/uv pip install --quiet --python .venv-lowest --constraints .venv-lowest/lowest.txt \
		hypothesis jsonschema 'moto[server]' playwright psycopg2-binary pytest-timeout pytest-xdist
	.venv-lowest/bin/pytest $(PARALLEL) $(addprefix --ignore=tests/,$(NOT_ON_LOWEST)) \
		--deselect tests/artifacts/test_commands.py::test_the_example \
		--deselect tests/pages/test_warehouses.py::test_a_dbt_project \
		--deselect tests/starter/test_init_choices.py::test_what_dlt_writes \
		--deselect tests/server/test_reloading.py::test_a_limit_tightened_in_a_dbt_project

# Fails if sqlfresh would downgrade a tool that it shares an environment with. Installs nothing.
BESIDE := dbt-snowflake dbt-bigquery dbt-databricks dbt-redshift sqlmesh dagster-dbt apache-airflow
test-beside: $(addprefix beside-,$(BESIDE))

# First the tool alone, at its newest. Then sqlfresh, with the extra for an adapter's warehouse, must
# fit every one of those versions. With all extras it must fit the tool's own version: a driver
# for some other warehouse may hold back a library that the two share.
beside-%: | $(BIN)/uv
	@mkdir -p build/beside
	@printf '%s\n' $* $(if $(findstring dbt,$*),dbt-core) | $(RESOLVE) - > build/beside/$*.all
	@grep -E '^($*|dbt-core)==' build/beside/$*.all > build/beside/$*.own
	@$(RESOLVE) pyproject.toml $(patsubst dbt-%,--extra %,$(filter dbt-%,$*)) \
		--constraints build/beside/$*.all > /dev/null
	@$(RESOLVE) pyproject.toml --all-extras --constraints build/beside/$*.own > /dev/null
	@echo sqlfresh fits beside $$(cat build/beside/$*.own)

# `make constraints UPGRADE=` pins what is new, and moves nothing else.
UPGRADE := --upgrade
constraints: | $(BIN)/uv
	$(RESOLVE) $(UPGRADE) --all-extras --custom-compile-command 'make constraints' \
		-o constraints.txt pyproject.toml requirements-dev.txt

# Soda has pins of its own, so it lives apart; the benchmarks go on without it.
bench: .venv/.dev
	test -d .venv-soda || { $(PYTHON) -m venv .venv-soda && \
		.venv-soda/bin/pip install --quiet soda-postgres==4.28.0; } || rm -rf .venv-soda
	$(BIN)/python -m tests.benchmarks $(ONLY)

screenshot: .venv/.dev
	$(BIN)/python docs/screenshot.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(BIN)/uv: | $(BIN)/python
	$(PIP) uv

.venv/.core: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt requirements-dev.txt | $(BIN)/python
	$(PIP) --editable '.[all]' -r requirements-dev.txt
	@touch $@ .venv/.core

# Each engine has a folder of its own. The emulators are pinned, as the tests list their gaps.
.venv-mysql/.ready .venv-trino/.ready: .venv-%/.ready:
	micromamba create --yes --quiet --prefix ./$(@D) -c conda-forge $*-server
	@touch $@

# The last dbt 2 that is a wheel; later ones download their program. It loads DuckDB as a library.
.venv-dbt2/.ready: | $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(@D)
	$(BIN)/uv pip install --quiet --python $(@D) --only-binary :all: dbt==2.0.0rc196
	micromamba create --yes --quiet --prefix ./$(@D)/duckdb -c conda-forge libduckdb=1.5.1
	@touch $@

.venv-azurite/.ready:
	npm install --silent --prefix $(@D) azurite@3.35.0
	@touch $@

.venv-fakesnow/.ready: PACKAGES := 'fakesnow[server]==0.12.1' 'snowflake-connector-python<5'
.venv-bqemulator/.ready: PACKAGES := bqemulator==1.4.0 numpy \
	duckdb==1.5.5 duckdb-extensions==1.5.5 duckdb-extension-spatial==1.5.5
.venv-dbt-sqlite/.ready: PACKAGES := dbt-sqlite==1.10.0 dbt-core==1.11.16
.venv-airflow/.ready: PACKAGES := apache-airflow==3.3.2 --editable '.[postgres]'
.venv-dagster/.ready: PACKAGES := dagster==1.13.35 --editable '.[postgres]'
$(patsubst %,.venv-%/.ready,fakesnow bqemulator dbt-sqlite airflow dagster): | $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(@D)
	$(BIN)/uv pip install --quiet --python $(@D) $(PACKAGES)
	@touch $@
