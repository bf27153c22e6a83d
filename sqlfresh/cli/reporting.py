"""Showing a scan: progress and remarks on standard error, results on standard output."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread

import click

from sqlfresh.model.results import Report
from sqlfresh.render.markdown import render_markdown
from sqlfresh.render.table import render_table
from sqlfresh.render.terminal import echo, screen_width
from sqlfresh.util.files import write_atomically
from sqlfresh.util.text import printable

_FORMAT_OF = {".json": "json", ".xml": "junit", ".md": "markdown"}
_QUIET_SECONDS = 0.4  # a scan that is over sooner needs no bar, nor the time to import one


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty() or os.environ.get("TERM") == "dumb":
        yield None
        return
    counts: list[int] = [0, 0]
    finished = Event()

    def update(done: int, total: int) -> None:
        counts[:] = done, total

    drawer = Thread(target=_draw, args=(counts, finished), daemon=True)
    drawer.start()
    try:
        yield update
    finally:
        finished.set()
        drawer.join()


def _draw(counts: list[int], finished: Event) -> None:
    if finished.wait(_QUIET_SECONDS):
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = ("Reading sources", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(
        *columns,
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        get_time=time.monotonic,
    ) as bar:
        task = bar.add_task("", total=None)
        while not finished.wait(0.1):
            bar.update(task, completed=counts[0], total=counts[1] or None)


def present(
    report: Report,
    output_format: str | None = "table",
    output: Path | None = None,
    show_all: bool = False,
) -> None:
    chosen = output_format or (_FORMAT_OF.get(output.suffix.lower()) if output else None) or "table"
    try:
        if output:
            write_atomically(output, click.unstyle(_render(report, chosen, show_all)) + "\n")
    finally:
        if output or chosen == "table":
            echo(render_table(report, show_all=show_all, width=screen_width()))
        else:
            echo(_render(report, chosen, show_all))
            if report.message:
                echo(printable(report.message), err=True)
        show_notices(report.notices)
        for failure in report.failures:
            echo(f"{click.style('Error:', fg='red', bold=True)} {printable(failure)}", err=True)


def show_notices(notices: Iterable[str]) -> None:
    for notice in notices:
        echo(f"{click.style('Note:', fg='cyan')} {printable(notice)}", err=True)


def _render(report: Report, output_format: str, show_all: bool) -> str:
    if output_format == "json":
        return json.dumps(report.to_dict(), indent=2)
    if output_format == "junit":
        from sqlfresh.render.junit import render_junit

        return render_junit(report)
    render = render_markdown if output_format == "markdown" else render_table
    return render(report, show_all=show_all)
