"""Writes plain text as a small HTML table, for notebooks."""

from collections.abc import Iterable, Sequence
from html import escape

from sqlfresh.util.text import printable

_MAX_CHARACTERS = 500  # of one cell or note
_MAX_NOTES = 10


def html_table(
    title: str, headers: Sequence[str], rows: Iterable[Sequence[str]], notes: Sequence[str]
) -> str:
    """Return a title, a table and the notes under it. All of the text is escaped."""
    if len(notes) > _MAX_NOTES:
        notes = [*notes[:_MAX_NOTES], f"... and {len(notes) - _MAX_NOTES:,} more."]
    head, body = _row("th", headers), "".join(_row("td", row) for row in rows)
    footer = "".join(f"<p>{_text(note)}</p>" for note in notes)
    # Without these classes, Jupyter typesets the text between two dollar signs as a formula.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><p><b>{_text(title)}</b></p>'
        f"<table><thead>{head}</thead><tbody>{body}</tbody></table>{footer}</div>"
    )


def _row(tag: str, cells: Sequence[str]) -> str:
    html = "".join(f'<{tag} style="text-align: left">{_text(cell)}</{tag}>' for cell in cells)
    return f"<tr>{html}</tr>"


def _text(text: str) -> str:
    cut = f"{text[:_MAX_CHARACTERS]}..." if len(text) > _MAX_CHARACTERS else text
    return escape(printable(cut))
