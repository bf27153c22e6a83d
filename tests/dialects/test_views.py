"""Views give lineage, on each engine that runs here."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import duckdb
import pytest
import sqlglot
from hypothesis import given, settings
from hypothesis import strategies as st

import sqlfresh
from tests.support.clock import at
from tests.support.engines import mariadb, mysql
from tests.support.postgres import execute

ON_MYSQL = [pytest.param(name, marks=pytest.mark.engines) for name in ("mysql", "mariadb")]
only = partial(pytest.mark.parametrize, "db", indirect=True)


@dataclass(frozen=True)
class Database:
    """A database in which `orders` and `people` last loaded at hour 0."""

    folder: Path
    url: str
    run: Any
    schema: str
    quote: str = '"'

    def execute(self, *statements):
        for sql in statements:
            self.run(sql.replace('"', self.quote))

    def views(self, **queries):
        self.execute(*(f'CREATE VIEW "{name}" AS {sql}' for name, sql in queries.items()))

    def load(self, table, hour):
        self.execute(f"INSERT INTO \"{table}\" VALUES ('{at(hour):%Y-%m-%d %H:%M:%S}')")

    def watch(self, *tables, **keys):
        sources = [{"name": name, "location": f'"{name}"'} for name in tables]
        config = {
            "connections": {"db": {"url": self.url}},
            "defaults": {"incremental_field": "ts", "freshness": {"max_age": "6h"}},
            "sources": sources,
        }
        (self.folder / "sqlfresh.yml").write_text(json.dumps(config | keys))

    def open(self):
        return sqlfresh.load(self.folder / "sqlfresh.yml")

    def scan(self, now, **options):
        with self.open() as project:
            return {r.name: r for r in project.scan(now=at(now), record=True, **options).results}

    def statuses(self, now, **options):
        return {name: r.freshness_status for name, r in self.scan(now, **options).items()}

    def impact(self, name):
        with self.open() as project:
            return sorted(node.name for node in project.impact(name))


def in_sqlite(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(sql)


def in_duckdb(path, sql):
    with duckdb.connect(path) as connection:
        connection.execute(sql)


@pytest.fixture(params=["postgres", "duckdb", "sqlite", *ON_MYSQL])
def db(request, tmp_path):
    if request.param == "postgres":
        url = request.getfixturevalue("pg_url")
        db = Database(tmp_path, url, partial(execute, url), "public")
    elif request.param in ("duckdb", "sqlite"):
        run = partial(in_duckdb if request.param == "duckdb" else in_sqlite, tmp_path / "wh.db")
        db = Database(tmp_path, f"{request.param}:///wh.db", run, "main")
    else:
        server = {"mysql": mysql, "mariadb": mariadb}[request.param](request.config)
        name = server.new_database()
        db = Database(tmp_path, server.url(name), partial(server.execute, database=name), name, "`")
    for table in ("orders", "people"):
        db.execute(f"CREATE TABLE {table} (ts {'DATETIME' if db.quote == '`' else 'TIMESTAMP'})")
        db.load(table, 0)
    return db


@pytest.mark.parametrize("keys", [{}, {"store": "none"}], ids=["stored", "no store"])
def test_inputs_come_from_definitions(db, keys):
    db.execute('CREATE TABLE "Order Lines.EU" AS SELECT * FROM orders')
    db.execute("CREATE TABLE unwatched AS SELECT * FROM orders")
    db.views(
        **{"Odd View": 'SELECT ts FROM "Order Lines.EU"'},
        joined="SELECT o.ts FROM orders o JOIN unwatched u ON u.ts IN (SELECT ts FROM people)",
        # Neither a CTE nor a column is the table of its name.
        shadowed="WITH orders AS (SELECT ts FROM people) SELECT ts, 1 AS joined FROM orders",
        apart="SELECT ts FROM unwatched",
        between="SELECT ts FROM joined",
        on_top='SELECT ts FROM "between"',
    )
    watched = ("orders", "people", "Order Lines.EU", "Odd View", "shadowed", "apart", "on_top")
    db.watch(*watched, "joined", **keys)

    results = db.scan(now=10)

    between = f"{db.schema}.between"
    assert {name: set(results[name].caused_by) for name in watched[3:]} == {
        "Odd View": {"Order Lines.EU"},
        "shadowed": {"people"},
        "apart": set(),
        "on_top": {"orders", "people"},
    }
    assert results["orders"].affects == ("joined", between, "on_top")
    assert db.impact("orders") == sorted(["joined", between, "on_top"])
    with db.open() as project:
        diagnosis = project.why("on_top")
    assert set(diagnosis.causes) == {"orders", "people"}
    assert [(node.name, node.kind) for node in diagnosis.nodes[:3]] == [
        ("on_top", "source"),
        (between, "view"),
        ("joined", "source"),
    ]


def test_a_view_is_well_as_soon_as_its_input_is(db):
    db.views(mixed="SELECT p.ts FROM people p, orders o")
    db.watch("orders", "mixed")
    db.load("people", 9)
    assert "stale_upstream" in db.scan(now=10)["mixed"].caveats
    assert db.statuses(now=10.5, select="mixed") == {"mixed": "warning"}

    db.load("orders", 11)
    assert db.statuses(now=11) == {"orders": "fresh", "mixed": "fresh"}


@only(["postgres"])
def test_a_materialized_view_holds_stale_data_until_it_is_refreshed(db):
    db.load("people", 9)
    db.execute("CREATE MATERIALIZED VIEW kept AS SELECT p.ts FROM people p, orders o")
    db.views(shown="SELECT ts FROM kept")
    db.watch("orders", "kept", "shown")
    assert db.statuses(now=10) == {"orders": "stale", "kept": "warning", "shown": "warning"}

    db.load("orders", 11)
    assert db.statuses(now=11) == {"orders": "fresh", "kept": "warning", "shown": "warning"}

    db.load("people", 12)
    db.execute("REFRESH MATERIALIZED VIEW kept")
    assert set(db.statuses(now=12).values()) == {"fresh"}


def test_edges_follow_a_view_that_is_changed_or_dropped(db):
    db.views(changed="SELECT ts FROM orders", dropped="SELECT ts FROM orders")
    db.watch("orders", "people", "changed")
    db.scan(now=1)
    assert db.impact("orders") == sorted(["changed", f"{db.schema}.dropped"])

    db.execute("DROP VIEW changed", "DROP VIEW dropped")
    db.views(changed="SELECT ts FROM people")
    db.scan(now=2)
    assert (db.impact("orders"), db.impact("people")) == ([], ["changed"])


@only(["postgres", *ON_MYSQL])
def test_a_definition_that_the_login_may_not_read_gives_no_edge_and_takes_none_away(db):
    db.views(recent="SELECT ts FROM orders")
    user = f"u{db.url[-10:]}"
    if db.schema == "public":
        db.execute(
            f"CREATE ROLE {user} LOGIN PASSWORD 'pw'", "REVOKE ALL ON pg_rewrite FROM PUBLIC"
        )
        db.execute(f"GRANT SELECT ON orders, recent TO {user}")
    else:
        db.execute(f"CREATE USER {user} IDENTIFIED BY 'pw'", f"GRANT SELECT ON * TO {user}")
    scheme, _, address = db.url.replace("://", "@").split("@")
    limited = replace(db, url=f"{scheme}://{user}:pw@{address}")

    causes = []
    for hour, login in enumerate((limited, db, limited), 10):
        login.watch("orders", "recent")
        result = login.scan(now=hour)["recent"]
        causes.append((result.freshness_status, result.caused_by))
    assert causes == [("stale", ()), ("stale", ("orders",)), ("stale", ("orders",))]


@only(["sqlite"])
def test_a_definition_that_cannot_be_parsed_and_a_cycle_do_no_harm(db):
    db.views(
        here="SELECT ts FROM there, people",
        there="SELECT ts FROM here",
    )
    db.execute("CREATE VIEW nested AS SELECT " + "(" * 80 + "ts" + ")" * 80 + " ts FROM orders")
    db.watch("orders", "people", "nested")
    assert db.scan(now=10)["nested"].caused_by == ()
    assert "main.here" in db.impact("people")


@only(["sqlite"])
def test_a_definition_is_parsed_only_when_it_has_changed(db, monkeypatch):
    db.execute("CREATE TABLE other (ts)")
    db.views(recent="SELECT ts FROM orders", unrelated="SELECT ts FROM other")
    db.watch("orders", "people")
    parsed, parse = [], sqlglot.parse_one
    monkeypatch.setattr(
        sqlglot, "parse_one", lambda sql, *a, **k: parsed.append(sql) or parse(sql, *a, **k)
    )
    for hour in (1, 2):
        db.scan(now=hour)
        db.scan(now=hour, select="orders")
    assert [sql for sql in parsed if "ts FROM" in sql] == ["SELECT ts FROM orders"]


@only(["duckdb"])
def test_a_bare_name_is_beside_its_view_or_else_in_the_default_schema(db):
    db.execute(
        "CREATE SCHEMA app; CREATE TABLE app.orders AS FROM main.orders; USE app;"
        "CREATE VIEW app.beside AS FROM orders; CREATE VIEW app.Far AS FROM PEOPLE"
    )
    db.watch("orders", "people")
    db.scan(now=1)
    assert (db.impact("orders"), db.impact("people")) == ([], ["app.far"])


@only(["sqlite"])
def test_impact_and_the_report_show_views_from_the_store_alone(db, cli):
    db.views(recent="SELECT ts FROM orders", totals="SELECT MAX(ts) ts FROM recent")
    db.watch(sources=[{"name": "app", "discover": "*", "exclude": ["totals"]}])
    expected = [["source", "app.recent", "-"], ["view", "main.totals", "-"]]

    def impact():
        lines = cli("impact", "app.orders", cwd=db.folder).stdout.splitlines()
        return [line.split() for line in lines[1:3]]

    assert impact() == expected  # no scan has run
    cli("scan", cwd=db.folder)
    (db.folder / "wh.db").unlink()
    assert impact() == expected
    cli("report", "-o", "report.html", cwd=db.folder)
    assert "main.totals" in (db.folder / "report.html").read_text()


@settings(max_examples=12)
@given(data=st.data())
def test_impact_is_all_that_reads_a_table_whatever_is_watched_or_selected(tmp_path_factory, data):
    folder = tmp_path_factory.mktemp("views")
    db = Database(folder, "sqlite:///wh.db", partial(in_sqlite, folder / "wh.db"), "main")
    names, above = ["t", "t_1", "t 1", "+"], {}
    db.execute(*(f'CREATE TABLE "{name}" (ts)' for name in names))
    for view in (f"v{n}" for n in range(5)):
        inputs = data.draw(st.lists(st.sampled_from(names), min_size=1, max_size=2))
        db.views(**{view: " UNION ".join(f'SELECT ts FROM "{name}"' for name in inputs)})
        above[view] = {name for read in inputs for name in (read, *above.get(read, ()))}
        names.append(view)
    watched = data.draw(st.lists(st.sampled_from(names), min_size=2, unique=True))
    db.watch(*watched)
    db.scan(now=1)
    db.scan(now=2, select=data.draw(st.sampled_from(watched)))

    for name in watched:
        found = {view.removeprefix("main.") for view in db.impact(name)}
        assert found == {view for view in above if name in above[view]}
