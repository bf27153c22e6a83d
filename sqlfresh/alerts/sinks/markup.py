"""Escapes a message for the service that shows it, so that names and values stay text."""

import re
from urllib.parse import quote

# Chat services read <!channel> and @everyone as commands.
_ANGLES = str.maketrans({"<": "\u2039", ">": "\u203a"})
_MENTION = re.compile(r"(?<![\w/])@|@(?=everyone|here|channel)")
# One underscore within a word is safe.
_SYNTAX = r"(?<=[^\W_])_(?=[^\W_])|([\\*_~|`\[\]]|^[#-])"
_MARKDOWN = re.compile(_SYNTAX, re.MULTILINE)
_MARKDOWN_OUTSIDE_URLS = re.compile(rf"(?<!\S)https?://\S+|{_SYNTAX}", re.MULTILINE)
_LINK = re.compile(r"(Runbook|Details): (https?://\S+)")


def as_text(text: str) -> str:
    return _MENTION.sub("@\u200b", text.translate(_ANGLES))


def for_discord(text: str) -> str:
    """Escape for Discord, which renders Markdown in every message and finds URLs by itself."""
    return _MARKDOWN_OUTSIDE_URLS.sub(_escaped, as_text(text))


def as_markdown(text: str) -> str:
    """Escape for Markdown, and make a link of each runbook and dashboard page."""
    return "\n".join(map(_markdown_line, text.split("\n")))


def for_teams(text: str) -> str:
    """Escape for a card in Teams, which breaks a line only at a blank one.

    https://learn.microsoft.com/microsoftteams/platform/task-modules-and-cards/cards/cards-format
    """
    return as_markdown(text).replace("\n", "\n\n")


def _markdown_line(line: str) -> str:
    if link := _LINK.fullmatch(line):
        url = quote(link[2], safe="%/:?#@!$&'*+,;=")  # a bracket would end the link
        return f"{link[1]}: [{url}]({url})"
    return _MARKDOWN.sub(_escaped, as_text(line))


def _escaped(match: re.Match[str]) -> str:
    return f"\\{match[0]}" if match[1] else match[0]
