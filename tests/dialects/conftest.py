import pytest

from tests.support.backends import all_backends


@pytest.fixture(scope="session", params=all_backends())
def running(request):
    with request.param.start(request) as warehouse:
        yield request.param, warehouse


@pytest.fixture
def warehouse(running, request):
    """Each engine in turn."""
    backend, warehouse = running
    for part, reason in backend.gaps.items():
        if part in request.node.name:
            request.applymarker(pytest.mark.xfail(reason=reason, strict=True))
    return warehouse
