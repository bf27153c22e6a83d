"""Which sinks a source's alerts go to."""

from collections.abc import Iterable

from sqlfresh.model.alerts import Sink
from sqlfresh.model.settings import Settings
from sqlfresh.rules.mutes import selects
from sqlfresh.rules.selection import Labelled


class Router:
    def __init__(self, settings: Settings) -> None:
        self.sinks = [sink for sink in settings.sinks if sink.type != "heartbeat"]
        self._selective = [sink for sink in self.sinks if sink.select and not sink.fallback]
        self._patterns = {source.name for source in settings.sources if source.is_pattern}
        self._declared = {source.name for source in settings.sources}

    def takes(self, sink: Sink, name: str, labels: Labelled) -> bool:
        """Whether the sink gets the alerts of this source."""
        if sink.fallback and any(self._chooses(other, name, labels) for other in self._selective):
            return False
        return self._chooses(sink, name, labels)

    def pattern_of(self, name: str) -> str | None:
        """The pattern that discovered a source, whose name begins with the pattern's."""
        while name not in self._declared and "." in name:
            name = name.rpartition(".")[0]
            if name in self._patterns:
                return name
        return None

    def family_of(self, name: str) -> str:
        """What a source is likely to be loaded with: its pattern, or its dbt source."""
        if name in self._patterns:
            return name
        return self.pattern_of(name) or name.rpartition(".")[0] or name

    def _chooses(self, sink: Sink, name: str, labels: Labelled) -> bool:
        def covers(terms: Iterable[str]) -> bool:
            pattern = self.pattern_of(name)
            return any(selects(term, name, labels, pattern, self._patterns) for term in terms)

        return (not sink.select or covers(sink.select)) and not covers(sink.exclude)
