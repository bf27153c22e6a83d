"""What history adds to the judging of one reading."""

from dataclasses import dataclass

from sqlfresh.model.checks import Check
from sqlfresh.model.readings import Reading
from sqlfresh.model.results import Unchecked


@dataclass(frozen=True, slots=True)
class Evidence:
    """All that a verdict rests on. With no history it is the reading and the file's check."""

    reading: Reading
    check: Check | None
    unchecked: Unchecked = "no_check"  # the reason to give if there is no check
    baseline_rows: int | None = None  # the row count at least `volume.period` ago
