"""A lake table's learned volume comes from the row counts in its log."""

from datetime import timedelta

from deltalake import write_deltalake

import sqlfresh
from sqlfresh.util.instants import utc_now
from tests.support.lakes import rows


def test_a_delta_table_that_is_rewritten_small_fails(tmp_path):
    (tmp_path / "sqlfresh.yml").write_text("sources: [{name: t, path: t, volume: {learn: true}}]")
    write_deltalake(tmp_path / "t", rows(*range(100)))
    with sqlfresh.load(tmp_path / "sqlfresh.yml") as project:
        for day in range(1, 8):
            if day == 6:
                write_deltalake(tmp_path / "t", rows(1, 2), mode="overwrite")
            (result,) = project.scan(now=utc_now() + timedelta(day), record=True).results
    assert [(short.rows, short.expected) for short in result.short_days] == [(2, 100)]
