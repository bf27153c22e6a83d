"""Helpers for building messages, and for making text safe to print or store."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

_MAX_NAMES = 5


def notice(
    template: str, names: Sequence[str], *, unlisted: int | None = 0, most: int = _MAX_NAMES
) -> list[str]:
    """Return a list of one message, with the first few names in its `{}`; empty if no names.

    `unlisted` is how many names were left out of `names` already, or None if that isn't known.
    """
    listed = ", ".join(names[:most])
    if len(names) > most:
        rest = "others" if unlisted is None else f"{len(names) - most + unlisted:,} more"
        listed += f" and {rest}"
    return [template.format(listed)] if names else []


# Control characters could move the cursor, and direction marks could reorder the text nearby.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Escape control characters, so that the text prints safely on one line."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."


def did_you_mean(word: str, options: Iterable[str], hint: str = " Did you mean '{}'?") -> str:
    """Return `hint` filled with the closest option, ignoring case, or "" if none is close."""
    spellings = {name.casefold(): name for name in options}
    nearest = get_close_matches(word.casefold()[:200], spellings, n=1, cutoff=0.7)
    return hint.format(spellings[nearest[0]]) if nearest else ""


def digest(*parts: object) -> str:
    """Return a short hash of plain values, which is the same in every process."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def storable(text: str) -> str:
    """Escape NULs and lone surrogates, which databases refuse."""
    return text.replace("\0", r"\x00").encode(errors="backslashreplace").decode()
