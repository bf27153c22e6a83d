import pytest

from tests.support.receiver import receiving
from tests.support.redis_server import redis_url  # noqa: F401
from tests.support.watcher import store, watch  # noqa: F401


@pytest.fixture
def receiver():
    with receiving() as server:
        yield server
