"""Gathers what each page shows. It reads only the store, never a warehouse."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from sqlfresh.artifacts.manager import Artifacts
from sqlfresh.checks.manager import Checks
from sqlfresh.errors import NotFoundError
from sqlfresh.history.history import History
from sqlfresh.model.results import Result
from sqlfresh.render.html import review
from sqlfresh.render.html.overview import overview_of
from sqlfresh.render.html.plot import plot_of
from sqlfresh.render.html.templating import render

_MOST_SCANS = 750  # in one plot: a month of hourly scans
_FEWEST_SCANS = 30
_RESULTS_IN_REPORT = 100_000  # shared among its sources, so that the file stays quick to open


class Site:
    """With `now`, times are worded as ages; else the browser words them, and keeps them current."""

    def __init__(self, history: History, checks: Checks, artifacts: Artifacts) -> None:
        self._history, self._checks, self._artifacts = history, checks, artifacts

    def report(self, now: datetime) -> str:
        """Everything, in one file."""
        context = self._overview()
        results = context["overview"].results
        scans = _RESULTS_IN_REPORT // max(1, len(results))
        sources = self._sources(results, max(_FEWEST_SCANS, min(scans, _MOST_SCANS)))
        return render("page.html", now=now, offline=True, sources=sources, **context)

    def dashboard(self, now: datetime, *, locked: bool) -> str:
        """A `locked` page holds no data: it asks for a key, and then fetches the overview."""
        context = {"overview": None} if locked else self._overview()
        return render("page.html", now=now, offline=False, sources=(), **context)

    def overview(self) -> str:
        return render("overview.html", now=None, **self._overview())

    def source(self, name: str) -> str:
        results = [result for result in self._history.current() if result.name == name]
        if not results:
            raise NotFoundError(f"No scanned source is named '{name}'.")
        return render("source.html", now=None, source=next(self._sources(results, _MOST_SCANS)))

    def _overview(self) -> dict[str, Any]:
        return {
            "overview": overview_of(review.current_state(self._history)),
            "artifacts": self._artifacts.reports(read=False),
        }

    def _sources(self, results: Sequence[Result], scans: int) -> Iterator[dict[str, Any]]:
        # The file's check is listed first, and is the one that applies.
        checks = {check.source: check for check in reversed(self._checks.list(state="active"))}
        names = [result.name for result in results]
        source_histories = review.source_histories(self._history, names, scans)
        for result, past in zip(results, source_histories, strict=True):
            check = checks.get(result.name)
            yield {"result": result, "past": past, "check": check, "plot": plot_of(past.results)}
