from functools import partial

import pytest

from tests.support.receiver import receiver  # noqa: F401
from tests.support.redis_server import redis_url  # noqa: F401
from tests.support.scripted_project import ScriptedProject, make_project, store  # noqa: F401
from tests.support.vendors import vendors  # noqa: F401


@pytest.fixture
def make_sqlite_project(tmp_path):
    """Like `make_project`, but only on SQLite: for tests in which the engine plays no part."""
    return partial(ScriptedProject, store=f"sqlite:///{tmp_path}/h.db", folder=tmp_path)
