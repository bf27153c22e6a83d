"""`make bench`, or `make bench ONLY="scan scale"`."""

import compileall
import os
import platform
import sys
from importlib import import_module

from tests.support.loopback import LOOPBACK_ONLY

BENCHMARKS = (
    "scan",
    "quiet",
    "history",
    "learning",
    "volume",
    "groups",
    "lineage",
    "views",
    "scale",
    "limits",
    "listing",
    "service",
    "pages",
)

os.environ.update(LOOPBACK_ONLY)
compileall.compile_dir("sqlfresh", quiet=1)  # as installing does, and did for the peers
print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
missed = []
for name in sys.argv[1:] or BENCHMARKS:
    print(f"\n== {name}", flush=True)
    if not import_module(f"tests.benchmarks.{name}").main():
        missed.append(name)
sys.exit(f"\nTargets were missed in: {', '.join(missed)}" if missed else 0)
