"""Finds what routing leaves out: selectors that match nothing, and sources that reach nobody."""

from collections.abc import Iterator, Sequence

from sqlfresh.alerts.routing import Router
from sqlfresh.alerts.sinks import label
from sqlfresh.model.settings import Settings
from sqlfresh.model.sources import Source
from sqlfresh.mutes.selectors import KnownSources
from sqlfresh.util.text import notice


def routing_notices(settings: Settings, found: Sequence[Source], *, complete: bool) -> list[str]:
    """The notices for `validate`. If `complete`, the sources that were `found` are all of them."""
    known = KnownSources(settings.sources, found if complete else ())
    return [*_typos(settings, known), *_unheard(settings, found)]


def _typos(settings: Settings, known: KnownSources) -> Iterator[str]:
    places = [(label(sink), (*sink.select, *sink.exclude)) for sink in settings.sinks]
    places += [("`maintenance`", window.select) for window in settings.maintenance]
    for place, terms in places:
        yield from (f"In {place}: {typo}" for term in terms if (typo := known.typo_in(term)))


def _unheard(settings: Settings, found: Sequence[Source]) -> list[str]:
    """Name the sources and the owners that no sink takes."""
    router = Router(settings)
    if not router.sinks:
        owners = [owner for source in settings.sources for owner in source.labels.owners]
        return notice("There is no sink, so no alert reaches {}.", list(dict.fromkeys(owners)))
    sinks = [sink for sink in router.sinks if sink.events != frozenset()]
    listed = {name for s in found for name in (s.discovered_by, *s.labels.aliases)}
    unlisted = [entry for entry in settings.sources if entry.name not in listed]
    sources = {entry.name: entry.labels for entry in unlisted}
    sources |= {source.name: source.labels for source in found}
    unheard = {
        name: labels
        for name, labels in sources.items()
        if not any(router.takes(sink, name, labels) for sink in sinks)
    }
    covered = {o for name, labels in sources.items() if name not in unheard for o in labels.owners}
    owners = [o for labels in unheard.values() for o in labels.owners if o not in covered]
    return [
        *notice(
            "The alerts of {} would reach nobody. Select them in a sink, or add a sink with "
            "`fallback: true`.",
            list(unheard),
        ),
        *notice("No sink covers {}.", [f"owner:{owner}" for owner in dict.fromkeys(owners)]),
    ]
