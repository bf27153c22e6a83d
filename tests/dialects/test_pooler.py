"""PostgreSQL as a warehouse behind PgBouncer, which hands one server session to many clients."""

import sqlfresh
from tests.support.backends import NOW
from tests.support.pgbouncer import behind_pgbouncer
from tests.support.postgres import execute

SET_BY_A_CLIENT = """SELECT name FROM pg_settings
WHERE source = 'session' AND name IN ('statement_timeout', 'lock_timeout', 'TimeZone')"""


def test_a_scan_works_and_leaves_no_setting_behind(pg_url):
    execute(pg_url, "CREATE TABLE t AS SELECT timestamp '2026-03-10 20:00' AS at")
    keys = {"time_expression": "at::timestamptz", "timezone": "Asia/Tokyo", "max_age": "6h"}
    with behind_pgbouncer(pg_url, pool_size=1) as url:
        assert sqlfresh.check(url, "t", now=NOW, **keys).age_seconds == 3600
        assert not execute(url, SET_BY_A_CLIENT)
        execute(url, "INSERT INTO t VALUES (NULL)")  # it is not read-only either
