"""The data for the overview page: the current problems, and then every source."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain

from sqlfresh.model.results import Result
from sqlfresh.model.selection import label_terms
from sqlfresh.model.sources import PathPlace
from sqlfresh.render.html.problems import Problem, problems_of
from sqlfresh.render.html.views import URGENT_FIRST, ProjectView, ShownStatus, SourceView
from sqlfresh.render.words import age_is_adjusted, brief, limit_of
from sqlfresh.util.frozen import frozen
from sqlfresh.util.text import counted

_MAX_PROBLEMS = 1000  # so that a refresh stays small when thousands of sources fail, each alone
_FACETS = ("owner", "tag", "loader", "schema")
_NAME_PART = re.compile(r'"[^"]*"|\[[^\]]*\]|[^.`]+')

# The headline counts the first of these that any source has: a status, or a flag as in `is:muted`.
# The page's script goes by the same table when a filter is on.
HEADLINES: Sequence[tuple[str, ShownStatus, str, str]] = (
    ("stale", "stale", "is stale", "are stale"),
    ("error", "error", "could not be read", "could not be read"),
    ("volume_failed", "stale", "failed its volume check", "failed their volume checks"),
    ("warning", "warning", "has a warning", "have a warning"),
    ("lost_check", "warning", "lost its check", "lost their checks"),
    ("not_asserted", "not_asserted", "gives no time", "give no time"),
    ("unchecked", "unchecked", "has no check yet", "have no check yet"),
    ("unscanned", "unchecked", "was never scanned", "were never scanned"),
)


@frozen(kw_only=True)
class Overview:
    tone: ShownStatus
    headline: str
    counts: Mapping[str, int]  # for each filter button
    problems: Sequence[Problem]
    problem_of: Mapping[str, int]  # each source's index in `problems`, or -1 if that was left out
    labels: Mapping[str, Sequence[str]]  # each source's search labels, such as `tag:pii`
    unscanned_labels: Mapping[str, Sequence[str]]
    facets: Mapping[str, Sequence[str]]  # all owners, tags, loaders and schemas


def overview_of(view: ProjectView) -> Overview:
    sources = view.sources.values()
    problems = _fair_share(problems_of(view))
    problem_of = {source.name: -1 for source in sources if source.needs_attention}
    problem_of |= {src.name: n for n, problem in enumerate(problems) for src in problem.members}
    labels = {source.name: _labels(source) for source in sources}
    label_counts = Counter(chain.from_iterable(labels.values()))
    pairs = [label.split(":", 1) for label in sorted(label_counts)]
    counts = Counter[str](source.status for source in sources)
    counts.update({flag: label_counts[f"is:{flag}"] for key, flag in pairs if key == "is"})
    counts["unscanned"] = len(view.unscanned)
    tone, headline = _headline(counts) if sources else ("unchecked", "Nothing has been scanned yet")
    declared = {source.name: source.labels for source in view.settings.sources}
    return Overview(
        tone=tone,
        headline=headline,
        counts={key: counts[key] for key in (*URGENT_FIRST, "volume_failed", "muted")},
        problems=problems,
        problem_of=problem_of,
        labels=labels,
        unscanned_labels={name: label_terms(declared[name]) for name in view.unscanned},
        facets={facet: [value for key, value in pairs if key == facet] for facet in _FACETS},
    )


def share_of_limit(result: Result) -> float | None:
    age, limit = result.judged_age_seconds, limit_of(result)
    return age / limit if limit and age is not None else None


def age_note(source: SourceView) -> str | None:
    """Say which age is held to the limit, if it isn't the source's own age by the clock."""
    result, judged = source.result, brief(source.result.judged_age_seconds)
    if source.is_dated_by_loader:
        return f"its loader: {judged}"
    if not age_is_adjusted(result):
        return None
    has_quiet_days = source.config and source.config.policy.quiet_days
    if result.check_origin == "learned" or (has_quiet_days and not source.has_deadline):
        return f"{judged} without quiet days"
    if result.judged_age_seconds:
        return f"{judged} at its last deadline"
    return "newer than its deadline"


def _fair_share(problems: Sequence[Problem]) -> list[Problem]:
    """Cut the list by turns, so that one team's or one status's many entries hide no other's."""
    seen, turns = Counter[object](), []
    for problem in problems:
        key = problem.lead.status, *problem.owners
        seen[key] += 1
        turns.append(seen[key])
    kept = sorted(range(len(problems)), key=turns.__getitem__)[:_MAX_PROBLEMS]
    return [problems[index] for index in sorted(kept)]


def _labels(source: SourceView) -> list[str]:
    result = source.result
    pairs: Iterable[tuple[str, object]] = (
        *zip(("schema", "database"), _qualifiers(source), strict=False),
        ("pattern", source.pattern),
        *(("alias", alias) for alias in result.aliases),
        ("is", result.volume_status == "failed" and "volume_failed"),
        ("is", source.lost_check and "lost_check"),
        ("is", result.muted_until and "muted"),
    )
    return [*label_terms(result), *(f"{key}:{value}" for key, value in pairs if value)]


def _qualifiers(source: SourceView) -> list[str]:
    """Return the schema and the database of the table that the source's location resolved to."""
    identity, config = source.state.identity, source.config
    has_table = not isinstance(config.place, PathPlace) if config else identity.origin.target
    location = identity.table or (has_table and source.result.location) or ""
    return [part.strip('"[]').lower() for part in _NAME_PART.findall(location)[-2::-1]]


def _headline(counts: Counter[str]) -> tuple[ShownStatus, str]:
    """Word the worst that there is, and add how many fresh verdicts have run out."""
    found = [(tone, _clause(counts[key], *verbs)) for key, tone, *verbs in HEADLINES if counts[key]]
    tone, clauses = (found[0][0], [found[0][1]]) if found else ("fresh", [])
    if counts["unconfirmed"]:
        clauses.append(_clause(counts["unconfirmed"], "is unconfirmed", "are unconfirmed"))
        tone = tone if tone in ("stale", "error", "warning") else "unconfirmed"
    return tone, "; ".join(clauses) or "Every source was fresh when last scanned"


def _clause(count: int, singular: str, plural: str) -> str:
    return f"{counted(count, 'source')} {singular if count == 1 else plural}"
