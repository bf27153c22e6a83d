"""Runs a command that really can't write to a folder, even when the tests run as root."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from tests.support.servers import require


@contextmanager
def read_only(folder):
    """Take away the write permissions, and yield a `subprocess.run` that is bound by them."""
    prefix = []
    if os.geteuid() == 0:  # root obeys permissions once it lacks the capability to override them
        setpriv = require(shutil.which("setpriv"), "util-linux's setpriv is not installed")
        prefix = [setpriv, "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
        probe = subprocess.run([*prefix, "true"], capture_output=True)
        require(probe.returncode == 0, "root may not drop a capability here")
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield lambda command: subprocess.run([*prefix, *command], capture_output=True, text=True)
    finally:
        for path, mode in modes.items():
            path.chmod(mode)
