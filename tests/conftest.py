"""Keeps every test on loopback, and defines the fixtures that many folders share."""

import contextlib
import gc
import os
import shutil
import signal
import tempfile
from unittest import mock

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from tests.support.demo import demo_copy  # noqa: F401
from tests.support.loopback import LOOPBACK_ONLY
from tests.support.shop import shop  # noqa: F401

# Set these before any driver is imported, because some drivers read them only once.
os.environ.update(LOOPBACK_ONLY)
for name in [name for name in os.environ if name.startswith("PG")]:
    del os.environ[name]
for name in ("SQLFRESH_CONFIG", "NO_COLOR", "COLUMNS"):
    os.environ.pop(name, None)

# A shell ignores SIGINT for what it starts in the background, and children would inherit that.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

# With so many libraries loaded, collecting garbage at the usual pace takes a tenth of the time.
gc.set_threshold(100_000, 20, 20)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure(config):
    """Keep temporary files in memory if there is room, as the tests commit many thousand scans."""
    memory = "/dev/shm"
    if config.option.markexpr == "engines" or "TMPDIR" in os.environ or not os.path.ismount(memory):
        return
    if shutil.disk_usage(memory).free > 8e9 and not os.statvfs(memory).f_flag & os.ST_NOEXEC:
        os.environ["TMPDIR"] = tempfile.tempdir = memory


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Give a worker a whole file, or a whole folder if that shares costly fixtures.

    The longest start first, so that no core is idle at the end.
    """
    for item in items:
        folder = item.path.parent.name
        group = folder if folder in ("pages", "dbt") else f"{folder}/{item.path.stem}"
        item.add_marker(pytest.mark.xdist_group(group))
    items.sort(key=lambda item: item.path.parent.name not in ("pages", "dbt", "simulation"))


@pytest.fixture(scope="session", autouse=True)
def _empty_home(request):
    """Hides the developer's logins behind an empty HOME, except in runs on live accounts."""
    if request.config.option.markexpr == "engines":
        yield
        return
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, HOME=home):
        yield


@pytest.fixture(scope="session")
def postgres():
    """A PostgreSQL server that all tests share. Autovacuum would visit each test's database."""
    from tests.support.postgres import running_postgres

    with running_postgres("autovacuum=off") as server:
        yield server


@pytest.fixture
def pg_url(postgres):
    """The URL of a new, empty PostgreSQL database."""
    return postgres.new_database()


@pytest.fixture
def cli():
    """Runs the command line in this process, and returns click's Result."""
    from sqlfresh.cli import main

    def run(*args, cwd=None, env=None):
        with contextlib.chdir(cwd or "."):
            arguments = [str(arg) for arg in args]
            return CliRunner().invoke(
                main, arguments, env=env, catch_exceptions=False, prog_name="sqlfresh"
            )

    return run
