"""Only a load improves a verdict, and every outage is announced, under any sequence of harms."""

import os

import pytest
from hypothesis import Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from sqlfresh.alerts import damping
from sqlfresh.checks import lateness
from tests.simulation.harms import Harms

LONG = os.environ.get("SQLFRESH_SIMULATION") == "long"


@pytest.mark.timeout(0 if LONG else 600)
def test_both_rules_hold(postgres):
    size = {"max_examples": 200 if LONG else 6, "stateful_step_count": 50 if LONG else 30}
    run_state_machine_as_test(lambda: Harms(postgres), settings=settings(**size))


def forget_the_last_known_time(monkeypatch):
    monkeypatch.setattr(
        lateness, "_judge_last_load", lambda source, given, result, last_load: result
    )


def announce_staleness_once_in_an_incident(monkeypatch):
    monkeypatch.setattr(damping, "_is_news", lambda problem, told: problem.type not in told.sent)


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("fault", "finding", "lucky_seed"),
    [
        (forget_the_last_known_time, "it got better", 3),
        (announce_staleness_once_in_an_incident, "unannounced", 3),
    ],
)
def test_the_simulation_finds_a_fault_that_is_put_in(
    postgres, fault, finding, lucky_seed, monkeypatch
):
    """Other seeds find the fault too, only later."""
    fault(monkeypatch)
    quick = settings(
        max_examples=100,
        stateful_step_count=30,
        phases=[Phase.generate],
        report_multiple_bugs=False,
    )
    with pytest.raises(AssertionError, match=finding):
        run_state_machine_as_test(seed(lucky_seed)(lambda: Harms(postgres)), settings=quick)
