"""`--select` and `--exclude`: which sources a name, a glob or a label stands for."""

import re
from collections.abc import Collection, Sequence
from fnmatch import fnmatchcase
from typing import Protocol

from sqlfresh.errors import ConfigError
from sqlfresh.model.loaders import Loader
from sqlfresh.model.sources import DeclaredSource, Source
from sqlfresh.util.frozen import frozen
from sqlfresh.util.text import did_you_mean


class Labelled(Protocol):
    """A source's labels, a result or a stored state."""

    @property
    def tags(self) -> Sequence[str]: ...

    @property
    def owners(self) -> Sequence[str]: ...

    @property
    def aliases(self) -> Sequence[str]: ...

    @property
    def loader(self) -> str | Loader | None: ...


@frozen
class Selection:
    """The terms of `--select` and `--exclude`. It is false if there are none."""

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

    def covers(self, name: str, labels: Labelled, pattern: str | None = None) -> bool:
        """Whether a source is selected, and not excluded."""
        if any(matches(term, name, labels, pattern) for term in self.exclude):
            return False
        return not self.select or any(matches(term, name, labels, pattern) for term in self.select)

    def apply(
        self,
        sources: Sequence[Source],
        declared: Sequence[DeclaredSource],
        unlisted: Sequence[DeclaredSource] = (),
        retiring: Collection[str] = (),
    ) -> list[Source]:
        """Return the selected `sources`. A term that selects nothing is refused as a typo.

        A term is no typo if it could mean a table of an `unlisted` pattern (one whose tables are
        not known), or a source that is `retiring`. An unlisted pattern is always selected.
        """
        known: list[Source | DeclaredSource] = [*declared, *sources]
        for term in self.select:
            if not (
                any(_matches(term, source) for source in known)
                or any(_may_reach(term, pattern) for pattern in unlisted)
                or any(name == term or fnmatchcase(name, term) for name in retiring)
            ):
                names = {source.name for source in known}
                names |= {label for source in known for label in label_terms(source.labels)}
                raise ConfigError(f"No source matches '{term}'.{did_you_mean(term, names)}")
        unlisted_names = {pattern.name for pattern in unlisted}
        chosen = [
            source
            for source in sources
            if source.name in unlisted_names
            or self.covers(source.name, source.labels, source.discovered_by)
        ]
        if not (chosen or unlisted):
            raise ConfigError(
                "The selection leaves no source to scan." if declared else "There are no sources."
            )
        return chosen


def matches(term: str, name: str, labels: Labelled, pattern: str | None = None) -> bool:
    """Whether a term stands for a source. `pattern` is the one that discovered it, if any."""
    if term.startswith(("tag:", "owner:", "loader:")):
        return any(fnmatchcase(label, term) for label in label_terms(labels))
    names = (name, *labels.aliases)
    return term == pattern or term in names or any(fnmatchcase(own, term) for own in names)


def label_terms(labels: Labelled) -> list[str]:
    """List the terms that select a source by its labels: `tag:x`, `owner:x` and `loader:x`."""
    loader = labels.loader.name if isinstance(labels.loader, Loader) else labels.loader
    return [
        *(f"tag:{tag}" for tag in labels.tags),
        *(f"owner:{owner}" for owner in labels.owners),
        *([f"loader:{loader}"] if loader else []),
    ]


def _matches(term: str, source: Source | DeclaredSource) -> bool:
    pattern = source.discovered_by if isinstance(source, Source) else None
    return matches(term, source.name, source.labels, pattern)


def _may_reach(term: str, pattern: DeclaredSource) -> bool:
    """Whether a term could match the name of one of a pattern's tables."""
    if _matches(term, pattern):
        return True
    literal, prefix = re.split(r"[*?\[]", term)[0], f"{pattern.name}."
    return literal.startswith(prefix) or (literal != term and prefix.startswith(literal))
