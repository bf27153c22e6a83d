"""No source or problem is lost in any sequence. `make test-simulation` tries many more."""

import os
from dataclasses import replace

import pytest
from hypothesis import Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from sqlfresh.alerts import scan_events
from sqlfresh.scanning import record, resolve
from sqlfresh.state import incidents, retirement
from tests.simulation.machine import Month

LONG = os.environ.get("SQLFRESH_SIMULATION") == "long"


@pytest.mark.timeout(0 if LONG else 600)
def test_no_source_falls_silent_and_every_problem_is_closed_once():
    size = (
        {"max_examples": 1000, "stateful_step_count": 60}
        if LONG
        else {"max_examples": 15, "stateful_step_count": 25}
    )
    run_state_machine_as_test(Month, settings=settings(**size))


def drop_vanished_tables(monkeypatch):
    def all_gone(entry, pattern, listing, absent, now):
        return [(state.name, "it is gone") for state in absent]

    monkeypatch.setattr(resolve, "_tables_to_retire", all_gone)


def never_recover_a_pattern(monkeypatch):
    def unchanged(state, at, run):
        return replace(retirement.relist(state, at, run), state=state, events=(), incidents=())

    monkeypatch.setattr(record, "relist", unchanged)


def close_nothing_without_a_check(monkeypatch):
    real = incidents._change

    def change(state, kind, result, worsened):
        is_unchecked = kind.status_in(result) == "unchecked"
        return None if is_unchecked else real(state, kind, result, worsened)

    monkeypatch.setattr(incidents, "_change", change)


def never_say_that_scans_have_resumed(monkeypatch):
    monkeypatch.setattr(scan_events.Resumption, "event_for", lambda *_: None)


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("fault", "lucky_seed"),
    [
        (drop_vanished_tables, 1),
        (never_recover_a_pattern, 4),
        (close_nothing_without_a_check, 12),
        (never_say_that_scans_have_resumed, 2),
    ],
)
def test_the_simulation_finds_a_fault_that_is_put_in(fault, lucky_seed, monkeypatch):
    """Other seeds find the fault too, only later."""
    fault(monkeypatch)
    quick = settings(
        max_examples=300,
        stateful_step_count=15,
        phases=[Phase.generate],
        report_multiple_bugs=False,
    )
    with pytest.raises(AssertionError):
        run_state_machine_as_test(seed(lucky_seed)(lambda: Month()), settings=quick)
