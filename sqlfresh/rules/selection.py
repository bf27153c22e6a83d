"""`--select` and `--exclude`: name globs and `tag:x`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from fnmatch import fnmatchcase

from sqlfresh.errors import ConfigError
from sqlfresh.model.sources import Source


@dataclass(frozen=True, slots=True)
class Selection:
    select: Sequence[str] = ()
    exclude: Sequence[str] = ()

    def may_need(self, pattern: Source) -> bool:
        """Whether a `discover` pattern could yield a selected table, so that it must be listed."""
        if any(_matches(term, pattern) for term in self.exclude):
            return False
        return not self.select or any(_may_reach(term, pattern) for term in self.select)

    def apply(self, sources: Sequence[Source], declared: Sequence[Source]) -> list[Source]:
        """The selected ones of `sources`. A term that selects nothing is refused as a typo."""
        for term in self.select:
            if not any(_selects(term, source) for source in (*declared, *sources)):
                raise ConfigError(_no_match(term, [*declared, *sources]))
        chosen = [
            source
            for source in sources
            if (not self.select or any(_selects(term, source) for term in self.select))
            and not any(_matches(term, source) for term in self.exclude)
        ]
        if not chosen:
            raise ConfigError(
                "The selection leaves no source to scan." if declared else "There are no sources."
            )
        return chosen


def _matches(term: str, source: Source) -> bool:
    if term.startswith("tag:"):
        return any(fnmatchcase(tag, term.removeprefix("tag:")) for tag in source.tags)
    return term in (source.name, source.discovered_by) or fnmatchcase(source.name, term)


def _selects(term: str, source: Source) -> bool:
    # A pattern that could not be listed stands for whatever was asked of it.
    unlisted = bool(source.discover) and source.problem is not None
    return _may_reach(term, source) if unlisted else _matches(term, source)


def _may_reach(term: str, pattern: Source) -> bool:
    if _matches(term, pattern):
        return True
    literal, prefix = re.split(r"[*?\[]", term)[0], f"{pattern.name}."
    return literal.startswith(prefix) or (literal != term and prefix.startswith(literal))


def _no_match(term: str, sources: Sequence[Source]) -> str:
    known = {source.name for source in sources}
    known |= {f"tag:{tag}" for source in sources for tag in source.tags}
    nearest = get_close_matches(term, known, n=1)
    return f"No source matches '{term}'." + (f" Did you mean '{nearest[0]}'?" if nearest else "")
