from dataclasses import replace

import pytest

from sqlfresh.checks.stored import queries as stored
from sqlfresh.checks.stored.explanation import Alarm
from sqlfresh.errors import ConfigError, ConflictError, NotFoundError, StoreError
from sqlfresh.max_age import MARGIN
from sqlfresh.model.checks import Check, StoredCheck, Template
from sqlfresh.render.limits import replay_summary
from tests.support.clock import HOUR, at
from tests.support.scripted_project import ScriptedProject, failure
from tests.support.sources import declare_source, make_source, with_fields

CRM = declare_source("crm")
IN_FILE = with_fields(CRM, freshness=Check(24 * HOUR))
TEMPLATES = {"critical": Template(4 * HOUR, HOUR, locked=True), "daily": Template(24 * HOUR)}


def test_only_the_active_check_judges(make_project):
    project = make_project(CRM)
    check = project.checks.add("crm", max_age="6h", warn_after="2 Hours", state="draft")
    assert project.scan_result(now=3, loaded=0).reason == "no_check"
    project.checks.activate(check.id)
    result = project.scan_result(now=3, loaded=0)
    assert (result.freshness_status, result.check_origin) == ("warning", "authored")
    project.checks.edit(check.id, warn_after=None)
    assert project.scan_result(now=3, loaded=0).freshness_status == "fresh"
    project.checks.edit(check.id, due="0 6 * * *")
    assert project.scan_result(now=20, loaded=0).freshness_status == "fresh"
    project.checks.archive(str(check.id))
    assert project.scan_result(now=21, loaded=0).freshness_status == "unchecked"


def test_a_second_active_check_is_refused_naming_the_first(make_project):
    checks = make_project(CRM).checks
    first = checks.add("crm", max_age="6h")
    draft = checks.add("crm", max_age="1h", state="draft")
    checks.add("crm", max_age="1h", state="archived")
    for attempt in (
        lambda: checks.add("crm", max_age="6h"),
        lambda: checks.activate(draft.id),
        lambda: checks.edit(draft.id, max_age="2h", state="active"),
    ):
        with pytest.raises(ConflictError, match=rf"check {first.id} \(authored, max_age 6 hours"):
            attempt()
    assert checks.list(state="draft") == [draft]
    assert checks.activate(first.id).state == "active"
    checks.draft(first.id)
    assert checks.activate(draft.id).state == "active"


def test_the_database_itself_refuses_a_second_active_check(make_project):
    project = make_project(CRM)
    project.checks.add("crm", max_age="6h")
    second = StoredCheck(source="crm", origin="authored", max_age=HOUR)
    with pytest.raises(StoreError, match=r"(?i)unique"), project.store.write() as db:
        stored.save(db, [second], at(0))


def test_the_files_check_is_active_final_and_supersedes_a_stored_one(make_project):
    make_project(CRM).checks.add("crm", max_age="1h")
    project = make_project(IN_FILE)
    report = project.scan(now=5, loaded=0)
    assert (report.results[0].check_origin, report.results[0].freshness_status) == ("file", "fresh")
    assert report.notices == ("The file's check supersedes the stored one for crm (id 1).",)
    assert [(check.id, bool(check.note)) for check in project.checks.list()] == [
        (None, False),
        (1, True),
    ]
    with pytest.raises(ConflictError, match="the file's, max_age 1 day"):
        project.checks.add("crm", max_age="2h")
    with pytest.raises(ConflictError, match="the file's"):
        project.checks.activate(project.checks.archive(1).id)
    assert project.scan(now=6, loaded=0).notices == ()
    with pytest.raises(ConflictError, match="comes from the file"):
        make_project(replace(IN_FILE, name="erp")).checks.edit("erp", max_age="1h")


def test_a_locked_template_keeps_its_max_age(make_project):
    checks = make_project(CRM, templates=TEMPLATES).checks
    with pytest.raises(ConfigError, match="'critical' is locked"):
        checks.add("crm", template="critical", max_age="5h")
    assert checks.add("crm", template="daily", max_age="5h", state="draft").max_age == 5 * HOUR
    check = checks.add("crm", template="critical")
    with pytest.raises(ConfigError, match="keeps its max_age of 4 hours"):
        checks.edit(check.id, max_age="5h")
    assert checks.edit(check.id, warn_after="2h").warn_after == 2 * HOUR
    tightened = make_project(CRM, templates={"critical": Template(HOUR, locked=True)})
    result = tightened.scan_result(now=1.5, loaded=0)
    assert (result.freshness_status, result.warn_after_seconds) == ("stale", None)
    assert tightened.checks.archive(check.id).state == "archived"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({}, "needs a max_age"),
        ({"max_age": 24}, "has no unit"),
        ({"max_age": "1h", "warn_after": "1h"}, "must be less than max_age"),
        ({"max_age": "1h", "due": "daily"}, "due: 'daily' is not a cron"),
        ({"max_age": "1h", "state": "on"}, "not a check's state"),
        ({"template": "gold"}, "the file has critical, daily"),
    ],
)
def test_a_bad_check_is_refused_with_the_cause(tmp_path, keys, cause):
    checks = ScriptedProject(CRM, store=f"sqlite:///{tmp_path}/h.db", templates=TEMPLATES).checks
    with pytest.raises(ConfigError, match=cause):
        checks.add("crm", **keys)
    assert checks.list() == []


def test_unknown_names_and_ids(make_project):
    checks = make_project(CRM).checks
    checks.add("crm", max_age="1h")
    for key in (2, "9" * 30, "x", "-1"):
        with pytest.raises(NotFoundError, match="No check has the id"):
            checks.archive(key)
    with pytest.raises(NotFoundError, match="give the id of one of its checks: 1"):
        checks.archive("crm")
    with pytest.raises(NotFoundError, match="Did you mean 'crm'"):
        checks.add("crms", max_age="1h")
    with pytest.raises(ConfigError, match="needs a max_age"):
        checks.edit(1, max_age=None)
    assert make_project(declare_source("other")).checks.list()[0].note == "its source is gone"


def test_a_discovered_table_takes_a_check_once_a_scan_has_found_it(make_project):
    project = make_project(declare_source("raw", discover=("raw.*",)))
    with pytest.raises(NotFoundError, match="once a scan has found it"):
        project.checks.add("raw.x", max_age="1h")
    table = make_source("raw.x", discovered_by="raw")
    project.scan(now=0, loaded=0, sources=[table])
    project.checks.add("raw.x", max_age="1h")
    assert project.scan(now=2, loaded=0, sources=[table]).results[0].freshness_status == "stale"


def test_a_replay_of_one_reading_agrees_with_the_alarms_that_it_lists(make_project):
    project = make_project(CRM)
    project.scan(now=7, loaded=0)
    late, on_time = (project.checks.explain("crm", max_age=age).replay for age in ("6h", "8h"))
    assert replay_summary(late) == "A limit of 6 hours would have fired 1 time in 1 reading."
    assert replay_summary(on_time).startswith("There is nothing to replay")


def test_a_replay_counts_the_alarms_that_a_limit_would_have_raised(make_project):
    project = make_project(CRM)
    for hour in (1, 7, 8):
        project.scan(now=hour, loaded=0)
    project.scan(now=9, readings=failure("denied"))
    for hour in (10, 20):
        project.scan(now=hour, loaded=10)
    assert project.checks.explain("crm").replay is None
    replay = project.checks.explain("crm", max_age="6h").replay
    assert replay.alarms == (Alarm(at(6) + MARGIN, at(10)), Alarm(at(16) + MARGIN, None))
    assert (replay.readings, replay.span) == (5, 19 * HOUR)
    assert project.checks.explain("crm", max_age="6h", due="0 6,12 * * *").replay.alarms == ()
    assert (project.checks.list(), project.event_types()) == ([], ["error", "unchecked"])
