"""Checks the selectors of mutes, sinks and `maintenance` against the sources that are known."""

from collections.abc import Sequence

from sqlfresh.model.selection import Selection, label_terms
from sqlfresh.model.sources import DeclaredSource, Source
from sqlfresh.mutes.schedule import selects
from sqlfresh.util.text import did_you_mean


class KnownSources:
    """The sources in the config, and the tables that scans have discovered."""

    def __init__(self, declared: Sequence[DeclaredSource], scanned: Sequence[Source] = ()) -> None:
        self.patterns = {source.name: source for source in declared if source.is_pattern}
        sources: list[Source | DeclaredSource] = [*declared, *scanned]
        aliases = {alias for source in scanned for alias in source.labels.aliases}
        self._labels = {s.name: s.labels for s in sources if s.name not in aliases}
        self._labels |= {source.name: source.labels for source in scanned}
        self._pattern_of = {source.name: source.discovered_by for source in scanned}

    def names(self, term: str) -> set[str]:
        """Return the names of the sources that a term selects."""
        return {
            name
            for name, labels in self._labels.items()
            if selects(term, name, labels, self._pattern_of.get(name), self.patterns)
        }

    def typo_in(self, term: str) -> str | None:
        """Return a message if the term selects nothing. An unlisted pattern may hold any table."""
        unlisted = (
            self.patterns[name] for name in self.patterns.keys() - self._pattern_of.values()
        )
        if self.names(term) or any(map(Selection([term]).may_need, unlisted)):
            return None
        words = {*self._labels, *(f"{name}.*" for name in self.patterns)}
        words |= {label for labels in self._labels.values() for label in label_terms(labels)}
        return f"No source matches '{term}'.{did_you_mean(term, words)}"
