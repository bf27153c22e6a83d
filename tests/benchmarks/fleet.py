"""PostgreSQL tables of 1,000 rows each, and the same job described to every contender."""

import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import yaml

from tests.benchmarks.measure import BIN, Contender
from tests.support.postgres import PostgresServer, execute, running_postgres

SCHEMAS = 10
RECENT_ROWS = "SELECT n, now() - n * interval '1s' updated_at FROM generate_series(1, 1000) n"
SODA = Path(__file__).parents[2] / ".venv-soda" / "bin" / "python"

BARE_LOOP = """
import sys, psycopg
with psycopg.connect(sys.argv[1], autocommit=True) as db:
    for n in range(int(sys.argv[2])):
        db.execute(f"SELECT MAX(updated_at) FROM s{n % 10}.t{n}").fetchone()
"""
SODA_CALL = """
import sys
from soda_core.common.yaml import ContractYamlSource, DataSourceYamlSource
from soda_core.contracts.contract_verification import ContractVerificationSession
source = '''
type: postgres
name: db
connection: {host: 127.0.0.1, port: %s, user: postgres, password: unused, database: postgres}
''' % sys.argv[1]
contract = '''
dataset: db/postgres/s%d/t%d
columns: []
checks:
  - freshness: {column: updated_at, threshold: {unit: hour, must_be_less_than: 24}}
'''
contracts = [ContractYamlSource.from_str(contract % (n % 10, n)) for n in range(int(sys.argv[2]))]
result = ContractVerificationSession.execute(
    contract_yaml_sources=contracts,
    data_source_yaml_sources=[DataSourceYamlSource.from_str(source)]
)
print(result.number_of_checks_passed, "passed")
"""


@dataclass(frozen=True)
class Fleet:
    server: PostgresServer
    root: Path

    def folder(self):
        return Path(tempfile.mkdtemp(dir=self.root))

    def sqlfresh(self, count, *, port=None, store=None, source_keys=None, **options):
        folder, url = self.folder(), PostgresServer(port or self.server.port, None, None).url()
        keys = source_keys or {"freshness": {"max_age": "24h", "warn_after": "12h"}}
        config = {
            "connections": {"db": {"url": url, "threads": 4}},
            "defaults": {"incremental_field": "updated_at", **keys},
            "sources": [
                {"name": f"t{n}", "location": f"s{n % SCHEMAS}.t{n}"} for n in range(count)
            ],
            **({"store": store} if store else {}),
        }
        (folder / "sqlfresh.yml").write_text(yaml.safe_dump(config))
        options.setdefault("must_print", f" {count:,} fresh")
        return Contender([BIN / "sqlfresh", "scan"], folder, **options)

    def check(self):
        flags = ["--field", "updated_at", "--max-age", "24h"]
        command = [BIN / "sqlfresh", "check", self.server.url(), "s0.t0", *flags]
        return Contender(command, self.root, must_print="1 fresh")

    def bare_loop(self, count, **options):
        command = [sys.executable, "-c", BARE_LOOP, self.server.url(), str(count)]
        return Contender(command, self.root, **options)

    def soda(self, count, **options):
        command = [SODA, "-c", SODA_CALL, str(self.server.port), str(count)]
        return Contender(command, self.root, must_print=f"{count} passed", **options)

    def dbt(self, count, **options):
        """`dbt source freshness`, and `sqlfresh dbt` on the same project."""
        folder = self.folder()
        login = {"host": "127.0.0.1", "port": self.server.port, "user": "postgres", "password": ""}
        output = {"type": "postgres", "dbname": "postgres", "schema": "public", "threads": 4}
        freshness = {
            "warn_after": {"count": 12, "period": "hour"},
            "error_after": {"count": 24, "period": "hour"},
        }
        sources = [
            {
                "name": f"s{schema}",
                "config": {"loaded_at_field": "updated_at", "freshness": freshness},
                "tables": [{"name": f"t{n}"} for n in range(schema, count, SCHEMAS)],
            }
            for schema in range(min(count, SCHEMAS))
        ]
        (folder / "models").mkdir()
        for name, content in {
            "dbt_project.yml": {"name": "bench", "profile": "bench", "config-version": 2},
            "profiles.yml": {"bench": {"target": "dev", "outputs": {"dev": output | login}}},
            "models/sources.yml": {"version": 2, "sources": sources},
        }.items():
            (folder / name).write_text(yaml.safe_dump(content))
        subprocess.run([BIN / "dbt", "parse", "--quiet"], cwd=folder, check=True)
        theirs = [BIN / "dbt", "source", "freshness", "--no-use-colors"]
        return (
            Contender(theirs, folder, must_print=f"{count} of {count} PASS", **options),
            Contender([BIN / "sqlfresh", "dbt"], folder, must_print=f" {count:,} fresh"),
        )


@contextmanager
def fleet_of(count, rows=RECENT_ROWS):
    with running_postgres("autovacuum=off") as server, tempfile.TemporaryDirectory() as root:
        execute(server.url(), ";".join(f"CREATE SCHEMA s{n}" for n in range(SCHEMAS)))
        for start in range(0, count, 500):
            numbers = range(start, min(count, start + 500))
            tables = (f"CREATE TABLE s{n % SCHEMAS}.t{n} AS {rows}" for n in numbers)
            execute(server.url(), ";".join(tables))
        execute(server.url(), "VACUUM ANALYZE")
        yield Fleet(server, Path(root))
