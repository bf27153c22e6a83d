import pytest

from sqlfresh.checks.volume.bounds import judge_volume
from sqlfresh.model.checks import Volume


@pytest.mark.parametrize(
    ("bounds", "rows", "baseline", "status", "says"),
    [
        ({"min_rows": 5, "max_rows": 5}, 5, None, "passed", ""),
        ({"min_rows": 1}, 0, None, "failed", "It has 0 rows; min_rows is 1."),
        ({"max_rows": 1000}, 1001, None, "failed", "It has 1,001 rows; max_rows is 1,000."),
        ({"min_change": 1}, 11, 10, "passed", ""),
        ({"min_change": 1}, 10, 10, "failed", "from 10 to 10 (+0); min_change is 1."),
        ({"min_change": 0}, 9, 10, "failed", "(-1); min_change is 0."),
        ({"max_change": 0}, 11, 10, "failed", "(+1); max_change is 0."),
        ({"max_change_percent": 7.0}, 107, 100, "passed", ""),
        ({"max_change_percent": 0.3}, 1003, 1000, "passed", ""),
        ({"min_change_percent": -10.0}, 89, 100, "failed", "(-11.00%); min_change_percent is -10."),
        ({"max_change_percent": 50.0}, 1, 0, "failed", "from 0 to 1; max_change_percent is 50."),
        ({"max_change_percent": 50.0}, 0, 0, "passed", ""),
        ({"min_change": 1}, 10, None, "not_asserted", "no stored count is 1 day old yet."),
        ({"min_change": 1, "min_rows": 20}, 10, None, "failed", "min_rows is 20."),
        ({"min_rows": 0}, None, 3, "not_asserted", "there is no row count."),
    ],
)
def test_bounds_are_inclusive_and_a_breach_is_named(bounds, rows, baseline, status, says):
    found, sentence = judge_volume(Volume(**bounds), rows, baseline)
    assert found == status
    assert sentence.endswith(says)
    assert bool(sentence) == (status != "passed")
