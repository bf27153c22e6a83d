"""A check's values as a caller gives them. A wrong one is a ConfigError that names its key."""

from datetime import timedelta

from sqlfresh.model.durations import parse_duration
from sqlfresh.model.errors import ConfigError
from sqlfresh.model.managed import CHECK_STATES, CheckState
from sqlfresh.rules.deadline import check_due

Limit = str | timedelta


def parse_limit(key: str, value: Limit | None) -> timedelta | None:
    try:
        return None if value is None else parse_duration(value)
    except ValueError as error:
        raise ConfigError(f"{key}: {error}.") from None


def parse_due(expression: str | None) -> str | None:
    try:
        if expression is not None:
            check_due(expression)
    except ValueError as error:
        raise ConfigError(f"due: {error}.") from None
    return expression


def parse_state(state: str) -> CheckState:
    for known in CHECK_STATES:
        if state == known:
            return known
    raise ConfigError(f"'{state}' is not a check's state; use {', '.join(CHECK_STATES)}.")
