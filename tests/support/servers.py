"""Helpers for starting servers in tests."""

import os
import socket
import time

import pytest


def free_port():
    """Return a loopback port that nothing is using."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def require(program, reason):
    """Return `program` if it was found. Otherwise skip the test, or fail it in CI."""
    if os.environ.get("SQLFRESH_TESTS") == "quick":
        pytest.skip("`make test-quick` starts no server")
    if not program:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
    return program


def wait_until(condition, seconds=30):
    """Poll until `condition()` is true, and return its value. Fail after `seconds`."""
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return outcome
