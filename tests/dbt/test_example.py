"""examples/dbt, as its README tells it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import duckdb

from tests.support.dbt import PACKAGE, rows_of
from tests.support.receiver import receiving


def test_the_example_runs_in_one_command_and_follows_an_outage(tmp_path, dbt, cli):
    leftovers = shutil.ignore_patterns("target", "dbt_packages", "*.duckdb", "package-lock.yml")
    example = shutil.copytree(
        PACKAGE.parent / "examples/dbt", tmp_path / "examples/dbt", ignore=leftovers
    )
    shutil.copytree(PACKAGE, tmp_path / "dbt_package")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    run = subprocess.run(
        [example / "run.sh"], env=os.environ | {"PATH": path}, capture_output=True, text=True
    )

    assert run.returncode == 0, run.stdout + run.stderr
    assert "raw.countries" in run.stderr
    statuses = {
        name: row["status"] for name, row in rows_of(example / "target/sources.json").items()
    }
    assert statuses == {"raw.orders": "pass", "raw.payments": "warn", "raw.shipments": "pass"}
    with duckdb.connect(example / "shop.duckdb") as db:
        assert db.execute("select count(*) from orders").fetchall() == [(100,)]

    def why():
        run = cli("why", "revenue_dashboard", cwd=example)
        return run.exit_code, run.stdout.splitlines()[-1]

    dbt(example, "run-operation", "stop_orders")
    assert why() == (1, "Cause: raw.orders went stale.")
    with receiving() as chat:
        cli("scan", "-c", "alerts.yml", cwd=example, env={"ALERT_URL": f"json://{chat.address}/"})
    [alert] = chat.accepted
    for words in ("raw.orders", "revenue_dashboard", "Finance"):
        assert words in f"{alert['title']} {alert['message']}"

    dbt(example, "run-operation", "load_raw")
    assert why() == (1, "Cause: orders must be rebuilt, to take in newer input.")
    dbt(example, "build")
    assert why() == (0, "Nothing is stale or behind.")
