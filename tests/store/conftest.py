from tests.support.watcher import store, watch  # noqa: F401
