"""A config in a folder that can't be written, as in a container."""

import sys

import pytest

from tests.support.read_only import read_only


@pytest.mark.parametrize("has_store", [False, True], ids=["no store yet", "a store from before"])
def test_the_message_names_the_fix(shop, has_store):
    shop.configure({"name": "orders", "location": "orders"}, sinks=[])
    shop.load("orders", at=0)
    shop.write_config()
    if has_store:
        shop.scan(now=1)
    with read_only(shop.folder) as run:
        done = run([sys.executable, "-m", "sqlfresh", "scan", "-c", shop.folder / "sqlfresh.yml"])
    assert (done.returncode, "orders" in done.stdout) == (3, True)
    assert "Set `store` in the config to a PostgreSQL URL" in done.stderr
    assert "Traceback" not in done.stderr
