"""The volume check: written bounds on a row count, and a learned expectation for each day."""

from sqlfresh.checks.volume.bounds import needs_baseline

__all__ = ["needs_baseline"]
