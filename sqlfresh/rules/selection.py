"""`--select` and `--exclude`: which sources a name, a glob or `tag:x` stands for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from sqlfresh.errors import ConfigError
from sqlfresh.model.sources import DeclaredSource, Source
from sqlfresh.util.text import did_you_mean


@dataclass(frozen=True, slots=True)
class Selection:
    select: Sequence[str] = ()
    exclude: Sequence[str] = ()

    def __bool__(self) -> bool:
        """Whether it may leave any source out."""
        return bool(self.select or self.exclude)

    def may_need(self, pattern: DeclaredSource) -> bool:
        """Whether a `discover` pattern could yield a selected table, so that it must be listed."""
        if any(_matches(term, pattern) for term in self.exclude):
            return False
        return not self.select or any(_may_reach(term, pattern) for term in self.select)

    def covers(self, source: Source) -> bool:
        selected = not self.select or any(_matches(term, source) for term in self.select)
        return selected and not any(_matches(term, source) for term in self.exclude)

    def apply(
        self,
        sources: Sequence[Source],
        declared: Sequence[DeclaredSource],
        unlisted: Sequence[DeclaredSource] = (),
    ) -> list[Source]:
        """Return the selected `sources`. A term that selects nothing is refused as a typo.

        A pattern whose tables are `unlisted` stands for whatever was asked of it.
        """
        known: list[Source | DeclaredSource] = [*declared, *sources]
        for term in self.select:
            if not any(_matches(term, one) for one in known) and not any(
                _may_reach(term, pattern) for pattern in unlisted
            ):
                names = {one.name for one in known}
                names |= {f"tag:{tag}" for one in known for tag in one.labels.tags}
                raise ConfigError(f"No source matches '{term}'.{did_you_mean(term, names)}")
        stand_ins = {pattern.name for pattern in unlisted}
        chosen = [one for one in sources if one.name in stand_ins or self.covers(one)]
        if not (chosen or unlisted):
            raise ConfigError(
                "The selection leaves no source to scan." if declared else "There are no sources."
            )
        return chosen


def _matches(term: str, source: Source | DeclaredSource) -> bool:
    if term.startswith("tag:"):
        return any(fnmatchcase(tag, term.removeprefix("tag:")) for tag in source.labels.tags)
    pattern = source.discovered_by if isinstance(source, Source) else None
    return term in (source.name, pattern) or fnmatchcase(source.name, term)


def _may_reach(term: str, pattern: DeclaredSource) -> bool:
    if _matches(term, pattern):
        return True
    literal, prefix = re.split(r"[*?\[]", term)[0], f"{pattern.name}."
    return literal.startswith(prefix) or (literal != term and prefix.startswith(literal))
