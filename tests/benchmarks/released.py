"""The first release, taken from git, as a peer to race against."""

import compileall
import subprocess
import sys
from pathlib import Path

COMMIT = "71be05e"


def released_python(folder):
    """Unpack the release into `folder`. Returns the command for a Python that imports it."""
    archive = ["git", "archive", COMMIT, "sqlfresh", "tests"]
    tar = subprocess.run(archive, cwd=Path(__file__).parents[2], capture_output=True, check=True)
    subprocess.run(["tar", "-x", "-C", folder], input=tar.stdout, check=True)
    compileall.compile_dir(folder / "sqlfresh", quiet=1)
    return ["env", f"PYTHONPATH={folder}", sys.executable]
