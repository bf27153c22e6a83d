"""Which sinks a source's alerts go to."""

from collections.abc import Iterable

from sqlfresh.alerts.destinations import destinations_of
from sqlfresh.model.alerts import Sink
from sqlfresh.model.selection import Labelled, Selection
from sqlfresh.model.settings import Settings
from sqlfresh.mutes.schedule import selects


class Router:
    """Applies the sinks' `select`, `exclude` and `fallback`."""

    def __init__(self, settings: Settings) -> None:
        self.sinks = [to.sink for to in destinations_of(settings.sinks)]
        self._selective = [sink for sink in self.sinks if sink.select and not sink.fallback]
        self._patterns = {entry.name: entry for entry in settings.sources if entry.is_pattern}
        self._declared = {source.name for source in settings.sources if not source.is_from_dbt}

    def takes(self, sink: Sink, name: str, labels: Labelled) -> bool:
        """Whether the sink gets the alerts of this source."""
        if sink.fallback and any(self.chooses(other, name, labels) for other in self._selective):
            return False
        if self.chooses(sink, name, labels):
            return True
        # While a pattern can't be listed, its error is all that is heard of any of its tables.
        pattern = self._patterns.get(name)
        return bool(
            pattern
            and Selection(sink.select).may_need(pattern)
            and not self._covers(sink.exclude, name, labels)
        )

    def pattern_of(self, name: str) -> str | None:
        """The pattern that discovered a source, whose name begins with the pattern's."""
        while name not in self._declared and "." in name:
            name = name.rpartition(".")[0]
            if name in self._patterns:
                return name
        return None

    def family_of(self, name: str) -> str:
        """Name the tables that are likely to load with this one: its pattern or dbt source."""
        if name in self._patterns:
            return name
        return self.pattern_of(name) or name.rpartition(".")[0] or name

    def chooses(self, sink: Sink, name: str, labels: Labelled) -> bool:
        """Whether the sink's own `select` and `exclude` let this source through."""
        selected = not sink.select or self._covers(sink.select, name, labels)
        return selected and not self._covers(sink.exclude, name, labels)

    def _covers(self, terms: Iterable[str], name: str, labels: Labelled) -> bool:
        pattern = next(filter(None, map(self.pattern_of, (name, *labels.aliases))), None)
        return any(selects(term, name, labels, pattern, self._patterns) for term in terms)
