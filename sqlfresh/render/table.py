"""Aligned tables for a terminal: `echo_table` for any rows, `render_table` for a scan's report."""

from collections import Counter
from collections.abc import Iterator, Sequence

from click import style, unstyle
from rich.cells import cell_len

from sqlfresh.model.results import Report, Result, has_problem, other_failures, severity
from sqlfresh.render import words
from sqlfresh.render.terminal import COLOURS, echo, screen_width, wrapped
from sqlfresh.util.text import counted, printable

_GAP = "  "
_NAME = 1  # the index of the report's name column, which shrinks on a narrow screen
_MIN_NAME_WIDTH = 12


def column_widths(rows: Sequence[Sequence[str]]) -> list[int]:
    return [max(map(_width, column)) for column in zip(*rows, strict=True)]


def aligned(row: Sequence[str], widths: Sequence[int]) -> str:
    """Join the cells, each padded to its column's width and followed by a gap."""
    cells = zip(row, widths, strict=False)
    return "".join(cell + " " * (width - _width(cell)) + _GAP for cell, width in cells)


def echo_table(headers: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Print aligned columns. The last one wraps, or goes below its row if there is no room."""
    table = [[header.upper() for header in headers]]
    table += [["-" if cell is None else printable(str(cell)) for cell in row] for row in rows]
    widths = column_widths(table)[:-1]
    start, width = sum(widths) + len(_GAP) * len(widths), screen_width()
    for index, (*cells, last) in enumerate(table):
        prefix = aligned(cells, widths)
        if width is None or start + _width(last) <= width:
            lines = [prefix + last]
        elif width - start >= 30:
            lines = wrapped(last, width, " " * start)
            lines[0] = prefix + lines[0].lstrip()
        else:
            lines = [prefix, *wrapped(last, width, _GAP * 2)] if index else [prefix]
        text = "\n".join(line.rstrip() for line in lines)
        echo(text if index else style(text, bold=True))


def render_table(report: Report, *, show_all: bool = False, width: int | None = None) -> str:
    """Format a report, worst first, so that it is readable at 80 columns."""
    results = sorted(report.results, key=severity)
    shown, hidden = (results, 0) if show_all else words.hide_fresh(results)
    lines = list(_rows(shown, width))
    if hidden:
        lines.append(style(f"... and {hidden:,} more fresh (--all shows them)", dim=True))
    lines.append("")
    for caveat in ("may_be_too_new", "assumed_utc", "provisional_limit"):
        if names := [result.name for result in results if caveat in result.caveats]:
            sources = ", ".join(names) if len(names) <= 3 else counted(len(names), "source")
            text = printable(f"For {sources}: {words.CAVEATS[caveat]}.")
            lines += [style(line, dim=True) for line in wrapped(text, width)]
    if loaders := words.loaders_in_words(results):
        lines += [style(line, dim=True) for line in wrapped(printable(loaders), width)]
    lines.append(_summary(report))
    colour = "red" if report.blocked else None
    if report.message:
        lines += [style(line, fg=colour) for line in wrapped(printable(report.message), width)]
    return "\n".join(lines)


def _rows(results: Sequence[Result], width: int | None) -> Iterator[str]:
    headers = [header.upper() for header in words.HEADERS]
    rows = [[printable(cell) for cell in words.row(result)] for result in results]
    widths = column_widths([headers, *rows])
    if width:
        others = sum(widths) - widths[_NAME] + len(_GAP) * (len(widths) - 1)
        widths[_NAME] = min(widths[_NAME], max(width - others, _MIN_NAME_WIDTH))
    indent = " " * (widths[0] + len(_GAP))
    yield style(aligned(headers, widths).rstrip(), bold=True)
    notes = [words.notes(result) for result in results]
    for index, (result, row) in enumerate(zip(results, rows, strict=True)):
        status = result.freshness_status
        row[0] = style(row[0], fg=COLOURS[status], bold=status in ("stale", "error") or None)
        if _width(row[_NAME]) > widths[_NAME]:  # a name is never cut; it gets a line to itself
            yield aligned(row[:1], widths) + row[_NAME]
            row[: _NAME + 1] = "", ""
        yield aligned(row, widths).rstrip()
        # Consecutive rows with one cause, such as a dead connection, share one message.
        if notes[index] and notes[index + 1 : index + 2] != [notes[index]]:
            shared = "Each of these: " if index and notes[index - 1] == notes[index] else ""
            first, *rest = notes[index]
            for note in map(printable, (shared + first, *rest)):
                yield from (style(line, dim=True) for line in wrapped(note, width, indent))


def _summary(report: Report) -> str:
    tally = words.tally(report.summary)
    counts = [style(text, fg=COLOURS[status]) for status, text in tally.items()]
    failures = Counter(kind for result in report.results for kind in other_failures(result))
    counts += [style(f"{count:,} failed on {kind}", fg="red") for kind, count in failures.items()]
    if muted := sum(has_problem(result) for result in report.results if result.muted_until):
        counts[-1] += f" ({counted(muted, 'problem')} muted)"
    return f"{style(counted(len(report.results), 'source'), bold=True)}: {', '.join(counts)}"


def _width(text: str) -> int:
    """Return how many terminal columns the text takes."""
    return cell_len(unstyle(text))
