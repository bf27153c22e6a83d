"""Groups the sources that need attention by their cause, so that one outage is one entry."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from datetime import datetime

from sqlfresh.render.html.views import URGENT_FIRST, ProjectView, SourceView
from sqlfresh.render.selectors import exact_selector
from sqlfresh.util.batches import grouped
from sqlfresh.util.frozen import frozen

_MAX_SELECTORS = 100  # that one button mutes


@frozen(kw_only=True)
class Problem:
    """One entry under "Needs attention"."""

    causes: Sequence[SourceView]  # the worst first
    consequences: Sequence[SourceView]  # downstream sources whose problem comes from the causes
    loader: str | None  # if it stands for a loader that is late
    pattern: str | None  # if it stands for several of one pattern's tables
    table_count: int  # of that loader or pattern
    selectors: Sequence[str]  # to mute exactly these sources; empty if there would be too many

    @property
    def lead(self) -> SourceView:
        return self.causes[0]

    @property
    def members(self) -> list[SourceView]:
        return [*self.causes, *self.consequences]

    @property
    def can_be_scanned(self) -> bool:
        """Whether the config has all its sources. Those of `sqlfresh dbt` alone are not in it."""
        return all(source.is_in_config for source in self.members)

    @property
    def since(self) -> datetime | None:
        return min(filter(None, (source.problem_since for source in self.causes)), default=None)

    @property
    def owners(self) -> list[str]:
        return _unique(owner for source in self.causes for owner in source.result.owners)

    @property
    def affects(self) -> list[str]:
        downstream = (name for source in self.causes for name in source.result.affects)
        return _unique((*downstream, *(source.name for source in self.consequences)))

    @property
    def more_affected(self) -> int:
        """How many names `affects` leaves out, at least."""
        results = (source.result for source in self.causes)
        largest = max(len(result.affects) + result.more_affected for result in results)
        return max(0, largest - len(self.affects))

    @property
    def muted_until(self) -> datetime | None:
        """When the first of its sources can alert again; None if one can now."""
        ends = [source.result.muted_until for source in self.members]
        return min(filter(None, ends)) if all(ends) else None


def problems_of(view: ProjectView) -> list[Problem]:
    """Return the problems, the most urgent first, and the muted ones last."""
    failing = {name: source for name, source in view.sources.items() if source.needs_attention}
    roots = {name: _root(source, failing) for name, source in failing.items()}
    sizes = Counter(source.pattern for source in view.sources.values())
    loader_sizes = Counter(source.loader for source in view.sources.values())
    late_loaders = _late_loaders(failing.values())

    def cause_of(source: SourceView) -> Hashable:
        root = roots[source.name]
        return ("loader", root.loader) if root.name in late_loaders else _cause(root)

    problems = []
    for members in grouped(failing.values(), cause_of).values():
        upstream = [source for source in members if not failing.keys() & source.result.caused_by]
        causes = sorted(upstream or members, key=lambda source: roots[source.name] is not source)
        if loader := late_loaders.get(causes[0].name):
            causes.sort(key=lambda source: not source.has_late_loader)  # its message leads
        patterns = {source.pattern or source.name for source in causes}
        pattern = patterns.pop() if len(patterns) == 1 and len(causes) > 1 else None
        names = {source.name for source in causes}
        problems.append(
            Problem(
                causes=causes,
                consequences=[source for source in members if source.name not in names],
                loader=loader,
                pattern=None if loader else pattern,
                table_count=loader_sizes[loader] if loader else sizes[pattern],
                selectors=_selectors(members, sizes, loader),
            )
        )
    return sorted(problems, key=_urgency)


def _root(source: SourceView, failing: Mapping[str, SourceView]) -> SourceView:
    """Return the upstream source that caused the problem, or the pattern that can't be listed."""
    root = next((failing[name] for name in source.result.caused_by if name in failing), source)
    return failing.get(root.pattern or "", root)


def _late_loaders(failing: Collection[SourceView]) -> dict[str, str | None]:
    """Return the loader of each table whose problem is that its loader is late."""
    late = {(source.loader, source.status) for source in failing if source.has_late_loader}
    # A table with a limit of its own is late for the same cause, unless it is worse off.
    return {
        source.name: source.loader
        for source in failing
        if (source.loader, source.status) in late
        or (source.status == "warning" and (source.loader, "stale") in late)
    }


def _cause(source: SourceView) -> Hashable:
    """Return a grouping key: the same for equal messages, or one pattern's tables failing alike."""
    result = source.result
    if source.status == "error" and result.reason != "missing_table":
        return source.status, result.message
    if source.pattern:
        return source.status, result.reason, result.volume_status == "failed", source.pattern
    is_shared = result.reason and not (source.lost_check or source.fails_only_volume)
    return (source.status, result.message) if is_shared else source.name


def _selectors(
    members: Sequence[SourceView], sizes: Mapping[str | None, int], loader: str | None
) -> list[str]:
    """Return selectors for these sources: their names, or a pattern's if it covers no others."""
    if loader:
        others = _selectors([src for src in members if src.loader != loader], sizes, None)
        return [f"loader:{exact_selector(loader)}", *others]
    counts = Counter(source.pattern for source in members)
    # A pattern selects its tables only by its very name, which so must need no escaping.
    complete = {
        pattern
        for pattern, count in counts.items()
        if pattern and count == sizes[pattern] and exact_selector(pattern) == pattern
    }
    names = _unique((src.pattern in complete and src.pattern) or src.name for src in members)
    return list(map(exact_selector, names)) if len(names) <= _MAX_SELECTORS else []


def _urgency(problem: Problem) -> tuple[bool, int]:
    status = "warning" if problem.lead.fails_only_volume else problem.lead.status
    return problem.muted_until is not None, URGENT_FIRST.index(status)


def _unique(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
