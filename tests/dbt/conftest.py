import os

import pytest

from tests.support.dbt import Dbt


@pytest.fixture(scope="session")
def dbt():
    runner = Dbt()
    yield runner
    runner.close()


@pytest.fixture(autouse=True)
def _no_dbt_variables(monkeypatch):
    for name in list(os.environ):
        if name.startswith("DBT_") and name != "DBT_SEND_ANONYMOUS_USAGE_STATS":
            monkeypatch.delenv(name)
