"""A warehouse whose limits are learned, with a month of daily scans.

The loader `erp` runs daily, and `ads` died three days ago. One day of `sales` is nearly empty.
"""

import sqlfresh
from sqlfresh.util.instants import iso, utc_now
from tests.pages import estate
from tests.pages.estate import DAY, HOUR

LEARNED = {"learn": True, "freshness": None}
SOURCES = [
    {
        "name": "erp",
        "discover": ["main.bills", "main.plans", "main.rates"],
        "loader": "erp",
        **LEARNED,
    },
    {"name": "clicks", "loader": "ads", **LEARNED},
    {"name": "budgets", "loader": "ads", **LEARNED},
    {"name": "spend", "loader": "ads", "freshness": {"max_age": "30h"}},
    {"name": "sales", "volume": {"learn": True}, **LEARNED},
    {"name": "top_sales", "freshness": {"max_age": "30h"}},
    {"name": "slipping", **LEARNED},
    *({"name": name, "location": "slipping", "loader": "night", **LEARNED} for name in "xy"),
    {"name": "stopped", "loader": "erp", **LEARNED},
    {"name": "frozen", **LEARNED},
]
TABLES = ("bills", "plans", "rates", "office", "clicks", "budgets", "spend", "sales", "slipping")


def build(folder):
    now = utc_now().replace(microsecond=0)
    estate.create(folder, *TABLES, "stopped", "frozen", "waiting")
    estate.execute(
        folder,
        "CREATE VIEW clean_sales AS SELECT * FROM sales",
        "CREATE VIEW top_sales AS SELECT * FROM clean_sales",
    )
    estate.load(folder, now - 40 * DAY, "plans", "budgets", "frozen")
    # Its quiet day was yesterday, so that nothing depends on the day on which the tests run.
    quiet_days = [f"{now - DAY:%a}".lower()]
    office = {"name": "office", "freshness": {"max_age": "4d"}, "quiet_days": quiet_days}
    estate.configure(folder, sources=[*SOURCES, office])
    with sqlfresh.load(folder / "sqlfresh.yml") as project:
        for days in range(30, -1, -1):
            at = now - days * DAY
            tables = ["bills", *["rates"] * (days == 1), *["office"] * (days == 4)]
            estate.load(folder, at - HOUR, *tables, *["clicks", "spend"] * (days >= 3))
            estate.load(folder, at - HOUR, *["stopped"] * (days >= 8))
            rows = ", ".join([f"('{iso(at - HOUR)}')"] * (2 if days == 3 else 200))
            estate.execute(folder, f"INSERT INTO sales (at) VALUES {rows}")
            loaded_at = at - 5 * HOUR + max(0, 6 - days) * HOUR * 2 / 3
            if days == 0:  # a scan sees that it is late, before it comes
                project.scan(now=loaded_at - HOUR / 4, select=["slipping", "x", "y"], record=True)
            estate.load(folder, loaded_at, "slipping")
            project.scan(now=at, record=True)
    estate.configure(folder, sources=[*SOURCES, office, {"name": "waiting", **LEARNED}])
    with sqlfresh.load(folder / "sqlfresh.yml") as project:
        project.scan()
