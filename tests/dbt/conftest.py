import os
import shlex
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.dbt import PACKAGE, Dbt, Warehouse, run_dbt
from tests.support.servers import require


@pytest.fixture(scope="session")
def dbt():
    """Runs the real dbt."""
    runner = Dbt()
    yield runner
    runner.close()


@pytest.fixture(
    scope="module", params=["postgres", "duckdb", pytest.param("dbt2", marks=pytest.mark.engines)]
)
def warehouse(request, tmp_path_factory):
    """A warehouse and a folder for a dbt project: dbt 1 on each adapter, then dbt 2 on DuckDB."""
    folder = tmp_path_factory.mktemp(request.param)
    if request.param == "dbt2":
        with _side_dbt("dbt2", tmp_path_factory):
            yield Warehouse(folder, for_dbt2=True)
    elif request.param == "duckdb":
        yield Warehouse(folder)
    else:
        yield Warehouse(folder, request.getfixturevalue("postgres").new_database())


@pytest.fixture(scope="module")
def host(warehouse, request):
    """Runs the version of dbt that the warehouse is for."""
    return run_dbt if warehouse.for_dbt2 else request.getfixturevalue("dbt")


@pytest.fixture
def dbt2(tmp_path_factory):
    """Runs dbt 2, and puts it on the PATH."""
    with _side_dbt("dbt2", tmp_path_factory):
        yield run_dbt


@pytest.fixture
def dbt_sqlite(tmp_path_factory):
    """Runs dbt 1 with an adapter that sqlfresh has no reader for, and puts it on the PATH."""
    with _side_dbt("dbt-sqlite", tmp_path_factory):
        yield run_dbt


@contextmanager
def _side_dbt(name, tmp_path_factory):
    """Put a side environment's dbt first on the PATH. It gets no network, as dbt 2 goes online."""
    environment = PACKAGE.parent / f".venv-{name}"
    require(
        (environment / ".ready").exists(), f"{name} is missing; `make test-engines` installs it"
    )
    isolates = shutil.which("unshare") and not subprocess.call(["unshare", "-rn", "true"])
    require(isolates, "`unshare -rn` is needed, to keep dbt off the network")
    launcher = tmp_path_factory.mktemp("bin") / "dbt"
    command = ["unshare", "-rn", "env", f"HOME={launcher.parent}", "DBT_DISABLE_VERSION_CHECK=1"]
    command += [f"LD_LIBRARY_PATH={environment}/duckdb/lib", f"{environment}/bin/dbt"]
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
    launcher.chmod(0o755)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(launcher.parent), prepend=os.pathsep)
        yield


@pytest.fixture
def without_dbt(monkeypatch, tmp_path):
    """Hides dbt, both from the PATH and from Python's own folder."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("sys.executable", str(tmp_path / "python"))


@pytest.fixture(scope="package", autouse=True)
def _no_dbt_variables():
    """Keeps the developer's DBT_* variables out of the tests."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith("DBT_") and name != "DBT_SEND_ANONYMOUS_USAGE_STATS":
                patch.delenv(name)
        yield
