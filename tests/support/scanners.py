"""What the child processes of the store's tests do."""

import resource
import signal
import sys
from itertools import count

import sqlfresh
from sqlfresh.errors import ConflictError
from tests.support.sources import declare
from tests.support.watcher import Watcher

CONFLICT = 9


def scan_once(barrier, store, sources, sinks, hour, found):
    watcher = Watcher(store, *sources, sinks=sinks)
    barrier.wait()
    assert watcher.scan(hour, *[found] * len(sources)).notices == ()


def scan_forever(running, store, sources, stored):
    """Stale and fresh by turns, so that each run has an event for each source."""
    watcher = Watcher(store, *sources)
    running.set()
    for n in count(stored):
        watcher.scan(10 + n, *[10 + n if n % 2 else 0] * len(sources))


def activate(barrier, store, check_id):
    checks = Watcher(store, declare("crm")).checks
    checks.list()
    barrier.wait()
    try:
        checks.activate(check_id)
    except ConflictError:
        sys.exit(CONFLICT)


def scan_on_a_full_disk(barrier, config):
    """With no file allowed to grow, writes fail as they do when there is no room."""
    sys.dont_write_bytecode = True
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
    report = sqlfresh.load(config).scan()
    assert report.summary["stale"] == 1
    sys.exit(report.exit_code)
