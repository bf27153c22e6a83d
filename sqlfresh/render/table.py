"""A report for people at a terminal: worst first, and readable at 80 columns."""

from collections.abc import Iterator, Sequence

from click import style

from sqlfresh.model.results import Report, Result, severity
from sqlfresh.render import words
from sqlfresh.render.terminal import COLOURS, GAP, aligned, cells, column_widths, wrapped
from sqlfresh.util.text import counted, printable

_NAME = 1  # the column that gives way on a narrow screen
_NARROWEST_NAME = 12


def render_table(report: Report, *, show_all: bool = False, width: int | None = None) -> str:
    results = sorted(report.results, key=severity)
    shown, hidden = (results, 0) if show_all else words.folded(results)
    lines = list(_rows(shown, width))
    if hidden:
        lines.append(style(f"... and {hidden:,} more fresh (--all shows them)", dim=True))
    lines.append("")
    for caveat in ("may_be_too_new", "assumed_utc", "counts_rollbacks", "provisional_limit"):
        if names := [result.name for result in results if caveat in result.caveats]:
            who = ", ".join(names) if len(names) <= 3 else counted(len(names), "source")
            text = printable(f"For {who}: {words.CAVEATS[caveat]}.")
            lines += [style(line, dim=True) for line in wrapped(text, width)]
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
        others = sum(widths) - widths[_NAME] + len(GAP) * (len(widths) - 1)
        widths[_NAME] = min(widths[_NAME], max(width - others, _NARROWEST_NAME))
    indent = " " * (widths[0] + len(GAP))
    yield style(aligned(headers, widths).rstrip(), bold=True)
    notes = [words.notes(result) for result in results]
    for index, (result, row) in enumerate(zip(results, rows, strict=True)):
        status = result.freshness_status
        row[0] = style(row[0], fg=COLOURS[status], bold=status in ("stale", "error") or None)
        if cells(row[_NAME]) > widths[_NAME]:  # a name is never cut; it gets a line to itself
            yield aligned(row[:1], widths) + row[_NAME]
            row[: _NAME + 1] = "", ""
        yield aligned(row, widths).rstrip()
        # Rows in a run with one cause, such as a dead connection, share its message.
        if notes[index] and notes[index + 1 : index + 2] != [notes[index]]:
            shared = "Each of these: " if index and notes[index - 1] == notes[index] else ""
            first, *rest = notes[index]
            for note in map(printable, (shared + first, *rest)):
                yield from (style(line, dim=True) for line in wrapped(note, width, indent))


def _summary(report: Report) -> str:
    counts = [style(text, fg=COLOURS[status]) for status, text in words.tally(report)]
    if failed := sum(result.volume_status == "failed" for result in report.results):
        counts.append(style(f"{failed:,} failed on volume", fg="red"))
    if muted := sum(bool(one.muted_until) and words.has_problem(one) for one in report.results):
        counts[-1] += f" ({counted(muted, 'problem')} muted)"
    return f"{style(counted(len(report.results), 'source'), bold=True)}: {', '.join(counts)}"
