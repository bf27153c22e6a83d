"""Writes the selector that stands for one source and no other, whatever its name holds."""

import re

# A glob's special characters, and the colon that would make a name a label, as in `tag:pii`.
_SPECIAL = re.compile(r"[*?\[:]")


def exact_selector(name: str) -> str:
    """Put each special character in brackets: `stock*` becomes `stock[*]`."""
    return _SPECIAL.sub(r"[\g<0>]", name)


def selected_name(selector: str) -> str | None:
    """Undo `exact_selector`. None if the selector is a glob or a label."""
    name = re.sub(r"\[(.)\]", r"\1", selector)
    return name if exact_selector(name) == selector else None
