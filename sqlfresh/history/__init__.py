"""The workflows over the store: recalling, recording, learning, alerting and managing checks."""

from sqlfresh.history.checks import Checks
from sqlfresh.history.history import History
from sqlfresh.history.memory import Memory

__all__ = ["Checks", "History", "Memory"]
