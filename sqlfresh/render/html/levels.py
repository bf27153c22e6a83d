"""The data for the page of service levels. The figures are those of `sqlfresh sla`."""

from collections.abc import Sequence
from urllib.parse import quote

from sqlalchemy import Connection

from sqlfresh.history.service_levels import Grouping, combined, grouped_levels, source_levels
from sqlfresh.model.timelines import ServiceLevel
from sqlfresh.render.html.periods import Period
from sqlfresh.render.html.views import ProjectView
from sqlfresh.render.service_levels import as_csv
from sqlfresh.util.frozen import frozen


@frozen
class LevelTable:
    """One period's service levels, by source, owner or tag."""

    period: Period
    by: Grouping
    levels: Sequence[ServiceLevel]
    total: ServiceLevel | None  # of all sources; None if there are none

    @property
    def command(self) -> str:
        by = f"--by {self.by}" if self.by != "source" else ""
        return " ".join(filter(None, ("sqlfresh sla", self.period.flags, by)))

    @property
    def file_name(self) -> str:
        return f"sqlfresh-sla-{self.period.key}-by-{self.by}.csv"

    @property
    def csv_url(self) -> str:
        """The CSV inside a URL, for a report, which has no service to fetch it from."""
        return f"data:text/csv;charset=utf-8,{quote(as_csv(self.levels), safe=',')}"


def level_tables(
    connection: Connection, view: ProjectView, period: Period, groupings: Sequence[Grouping]
) -> list[LevelTable]:
    """Return a table for each grouping. The timelines are read once for all of them."""
    states = view.states.values()
    levels = source_levels(connection, view.settings, states, period.since, period.until)
    total = combined("All sources", [level for _, level in levels]) if levels else None
    return [LevelTable(period, by, grouped_levels(levels, by), total) for by in groupings]
