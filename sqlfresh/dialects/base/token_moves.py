"""What a dialect concludes from two values of a table's change token."""

from typing import Any

from sqlfresh.model.readings import Caveat
from sqlfresh.util.frozen import frozen


@frozen
class TokenMove:
    """Whether a table was written between two scans, and the value to store for the next one."""

    value: Any
    written: bool
    caveats: tuple[Caveat, ...] = ()  # of the write; `may_be_too_new` if it may not be a load
