"""The overview's artifact rows. Their verdicts are the library's; a row adds only an expiry."""

from collections.abc import Sequence
from datetime import datetime

from sqlfresh.artifacts.state import ArtifactReport
from sqlfresh.artifacts.stored_verdict import StoredVerdict, by_any_name, stored_verdict
from sqlfresh.project import Project
from sqlfresh.render.artifacts import verdict
from sqlfresh.render.html.views import ProjectView, ShownStatus, SourceView
from sqlfresh.util.frozen import frozen

_TONES: dict[str, ShownStatus] = {
    "fresh": "fresh",
    "rebuild": "warning",
    "not built": "unchecked",
    "error": "error",
    "unconfirmed": "unconfirmed",
}


@frozen
class ArtifactRow:
    """An artifact as the overview shows it."""

    report: ArtifactReport
    verdict: str
    doubt: str | None
    fresh_until: datetime | None
    source_names: Sequence[str]  # of its inputs, which it may know by an alias
    stale_inputs: Sequence[str]

    @property
    def tone(self) -> ShownStatus:
        """The status whose colour it takes."""
        return _TONES[self.verdict]


def artifact_rows(project: Project, view: ProjectView) -> list[ArtifactRow]:
    results = by_any_name(source.result for source in view.sources.values())
    return [
        _row(stored_verdict(artifact, project.history.store, results, view.now), view)
        for artifact in view.settings.artifacts
    ]


def _row(stored: StoredVerdict, view: ProjectView) -> ArtifactRow:
    report = stored.report
    inputs = [source for row in report.inputs if (source := view.source(row.source))]
    until = _fresh_until(stored, inputs, view) if report.fresh else None
    is_unconfirmed = stored.doubt or (until and view.now > until)
    stale_inputs = [
        source.name
        for source in inputs
        if source.status == "stale" or "stale_upstream" in source.result.caveats
    ]
    word = "unconfirmed" if is_unconfirmed else verdict(report)
    return ArtifactRow(
        report, word, stored.doubt, until, [src.name for src in inputs], stale_inputs
    )


def _fresh_until(
    stored: StoredVerdict, inputs: Sequence[SourceView], view: ProjectView
) -> datetime:
    """Return when an input's next update is due, or else when a newer reading is overdue."""
    read_at = stored.read_at or view.now
    ends = [stored.tolerated_until, *(source.fresh_until for source in inputs)]
    return min([read_at + view.longest_silence, *(end for end in ends if end and end > read_at)])
