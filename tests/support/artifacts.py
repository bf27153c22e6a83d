"""A build that tests can hold, fail and count, from any process."""

import subprocess
import sys
import time
import uuid
from datetime import timedelta

from sqlfresh.util.instants import utc_now

# It works in a child, as a real build's tools do, and notes the child's process id.
BUILD = """
import os, sys, time
if os.fork():
    sys.exit(os.waitstatus_to_exitcode(os.wait()[1]))
with open("builds", "a") as builds:
    print(os.getpid(), file=builds)
while os.path.exists("hold"):
    time.sleep(0.02)
sys.exit(7 if os.path.exists("fail") else 0)
"""


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


class Clock:
    """The real time, plus what a test has let pass."""

    ahead = timedelta(0)

    def __call__(self):
        return utc_now() + self.ahead

    def advance(self, **duration):
        self.ahead += timedelta(**duration)


class Workshop:
    def __init__(self, folder):
        self.folder = folder
        self.processes = []
        (folder / "inbox").mkdir()
        (folder / "builds").touch()

    def land(self):
        (self.folder / "inbox" / uuid.uuid4().hex).write_text("data")

    def hold(self):
        (self.folder / "hold").touch()

    def release(self):
        (self.folder / "hold").unlink(missing_ok=True)

    @property
    def builds(self):
        """The process id of each build that has begun."""
        return [int(pid) for pid in (self.folder / "builds").read_text().split()]

    def await_builds(self, count):
        until(lambda: len(self.builds) >= count)

    def python(self, *arguments):
        process = subprocess.Popen(
            [sys.executable, *arguments],
            cwd=self.folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.processes.append(process)
        return process
