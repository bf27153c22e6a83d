"""Notices that stay one line, however many sources they concern."""

from collections.abc import Sequence

_MOST_NAMES = 5


def notice(template: str, names: Sequence[str]) -> list[str]:
    """`template` with the names in place of its braces; nothing if there are no names."""
    listed = ", ".join(names[:_MOST_NAMES])
    more = f" and {len(names) - _MOST_NAMES:,} more" if len(names) > _MOST_NAMES else ""
    return [template.format(listed + more)] if names else []
