"""The overview that viewers share is always the one that would be drawn for them now."""

from datetime import timedelta

from sqlfresh.render.html import site
from sqlfresh.render.html.alarms import ServiceFaults
from sqlfresh.render.html.views import load_view
from sqlfresh.server.overviews import OverviewCache
from tests.support.clock import at
from tests.support.shop import MAX_AGE_6H, shop  # noqa: F401


def test_it_is_drawn_again_exactly_when_it_would_differ(shop):  # noqa: F811
    shop.load("orders", at=0)
    shop.configure(
        *({"name": name, "location": "orders", "freshness": MAX_AGE_6H} for name in "abc"),
        scan_every="3h",
        maintenance=[{"select": "b", "cron": "0 7 * * *", "for": "1h"}],
        artifacts=[{"name": "summary", "sources": ["a"]}],
    )
    shop.scan(now=1)
    overviews, shown = OverviewCache(), [None]

    def changes(hour, faults=ServiceFaults(), is_operator=True):  # noqa: B008
        html = overviews.pane(project, at(hour), faults, is_operator=is_operator)
        view = load_view(project.history, at(hour))
        assert html == site.dashboard(
            project, view, faults, site.PaneRequest(is_operator=is_operator)
        )
        shown.append(html)
        return html is not shown[-2]

    with shop.open() as project, shop.open() as elsewhere:
        assert [changes(1), changes(2)] == [True, False]
        elsewhere.mute("a", since=at(3), duration=timedelta(hours=1), reason="Planned")
        assert [changes(hour) for hour in (2, 2.5, 3.5, 4.5, 5)] == [True, False, True, True, False]
        # The verdicts run out, the maintenance begins and ends, and scans become overdue.
        assert [changes(hour) for hour in (6.5, 7.5, 8.5, 9, 11)] == [True, True, True, False, True]
        shop.scan(now=11)
        assert changes(11)
        elsewhere.forget("c")
        assert changes(11)
        elsewhere.artifacts.record("summary")
        assert [changes(11), changes(12)] == [True, False]
        assert changes(12, ServiceFaults(config="Broken."))
        assert changes(12, is_operator=False)
