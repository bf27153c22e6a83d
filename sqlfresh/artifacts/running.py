"""Runs one build, a command or a callable, within its time limit."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import copy_context
from functools import partial
from pathlib import Path

from sqlfresh.errors import BuildError
from sqlfresh.model.settings import Artifact
from sqlfresh.util.durations import in_words
from sqlfresh.util.threads import Task

_GRACE_SECONDS = 5  # for a command that was told to stop to cancel its queries
_STANDARD_ERROR = 2

# Leads the build's process group, and kills it when its input closes: that is, when sqlfresh gives
# up on the build or is itself killed. Else an orphan could go on beside the next build.
_WATCHDOG = """\
import os, signal
signal.signal(signal.SIGTERM, signal.SIG_IGN)
os.read(0, 1)
os.killpg(0, signal.SIGKILL)
"""


def run_command(artifact: Artifact, command: tuple[str, ...], folder: Path) -> None:
    """Run a build command. Its output goes to standard error, as standard output is for results."""
    with _process_group() as group:
        try:
            process = subprocess.Popen(
                command,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=_STANDARD_ERROR,
                process_group=group,
            )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise _failed(artifact, f"could not start {command[0]!r}: {cause}") from None
        try:
            code = process.wait(artifact.timeout.total_seconds())
        except subprocess.TimeoutExpired:
            raise _too_slow(artifact) from None
        finally:
            if process.poll() is None:
                _stop(process, group)
        if code:
            ending = f"exited with code {code}" if code > 0 else f"was killed by signal {-code}"
            raise _failed(artifact, ending)


def run_callable(
    artifact: Artifact, build: Callable[[], object], if_late: Callable[[], object]
) -> None:
    """Run a build function in a thread.

    A thread can't be stopped, so one that overruns is left running. `if_late` is called if it ends.
    """
    task = Task(partial(copy_context().run, build))

    def wait_for_end() -> None:
        task.done.wait()
        if_late()

    try:
        task.done.wait(artifact.timeout.total_seconds())
    finally:  # on Ctrl-C too
        if overran := not task.done.is_set():
            Task(wait_for_end)
    if overran:
        raise _too_slow(artifact)
    try:
        task.result()
    except (Exception, SystemExit) as error:
        # The exception's text may hold a secret, and this message is stored.
        raise _failed(artifact, f"raised {type(error).__name__}") from error


@contextmanager
def _process_group() -> Iterator[int | None]:
    """Yield a process group. All its processes are killed if the block raises, or sqlfresh dies."""
    if os.name != "posix":
        yield None
        return
    command = [sys.executable, "-I", "-S", "-c", _WATCHDOG]
    with subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0) as watchdog:
        try:
            yield watchdog.pid
        except BaseException:
            with suppress(OSError):  # the group may be gone
                os.killpg(watchdog.pid, signal.SIGKILL)
            raise
        watchdog.kill()


def _stop(process: subprocess.Popen[bytes], group: int | None) -> None:
    if group:
        with suppress(OSError, subprocess.TimeoutExpired):
            os.killpg(group, signal.SIGTERM)
            process.wait(_GRACE_SECONDS)
    process.kill()
    process.wait()


def _too_slow(artifact: Artifact) -> BuildError:
    return _failed(artifact, f"ran past its timeout of {in_words(artifact.timeout)}")


def _failed(artifact: Artifact, what: str) -> BuildError:
    return BuildError(f"The build of {artifact.name} {what}.")
