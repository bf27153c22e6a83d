"""A store of format 0003 opens whole, and its sinks go on as if nothing had happened."""

import json
import re
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

import sqlfresh
from tests.store.kept import on_call
from tests.store.kept.restoring import known_keys, restore
from tests.support.receiver import receiving
from tests.support.vendors import URLS, vendors  # noqa: F401


@pytest.fixture
def old(store, tmp_path):
    engine = restore(store, "on_call")
    kept = json.loads((on_call.KEPT / f"on_call-{engine}.json").read_text())
    on_call.load(tmp_path, -28 * 24, on_call.LAST_HOUR)
    with receiving() as receiver:
        config = on_call.configure(tmp_path, store, receiver.address, URLS["pagerduty"])
        with sqlfresh.load(config) as project:
            yield SimpleNamespace(project=project, receiver=receiver, **kept)


def test_every_question_has_the_answer_that_it_had(old):
    assert known_keys(on_call.answers(old.project), old.answers) == old.answers
    assert old.answers["checks"][0]["schedule"] == "weekly"
    assert old.project.artifacts.status("rollup").computed_at is not None


def test_later_scans_find_and_send_what_the_old_release_did(old, tmp_path, vendors):  # noqa: F811
    later = on_call.live_on(old.project, tmp_path, old.receiver, vendors)
    # A key that the old release made from a run's id can't be the same, so number them instead.
    for scans in (later, old.later):
        numbers, resolved = {}, set()
        for scan in scans:
            # It also resolved a cause's first key once more, which did nothing.
            actions = [(action, key) for action, key in scan["pager"] if key not in resolved]
            resolved |= {key for action, key in actions if action == "resolve"}
            scan["pager"] = sorted(
                (act, numbers.setdefault(key, len(numbers))) for act, key in actions
            )
    # The old release called it a recovery, with no more said, when a baseline had only moved on.
    in_chat, in_result = r'\\nThe rows did not come back[^"]*', "The rows did not come back.*? on. "
    as_before, said = re.subn(f"{in_chat}|{in_result}", "", json.dumps(later))
    assert said
    assert json.loads(as_before) == json.loads(json.dumps(old.later))
    assert vendors.open == {}


def test_what_was_late_before_the_upgrade_is_not_helped_by_losing_its_rows(old, tmp_path):
    with closing(sqlite3.connect(tmp_path / "w.db")) as warehouse:
        warehouse.executescript("DELETE FROM crm; DELETE FROM mart")
    report = old.project.scan(now=on_call.at(0, on_call.LAST_HOUR + 1), select=["crm", "mart"])
    assert [result.freshness_status for result in report.results] == ["stale", "warning"]
