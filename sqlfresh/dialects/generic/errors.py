"""Sorts the errors of any driver: by their codes where those are known, else by their words."""

import re

from sqlalchemy.exc import DBAPIError, NoSuchTableError

from sqlfresh.dialects.mysql.session import classify as classify_mysql
from sqlfresh.dialects.postgres import classify_state
from sqlfresh.model.readings import Failure, ReadError

# The first that fits. A missing column's message may name its table too, so columns come first.
_ABSENT = r"(?:does ?n[o']t exist|not found|cannot be (?:found|resolved))"
_WORDS: dict[Failure, str] = {
    "missing_column": r"(?:no such|unknown|invalid|missing|referenced) column|unrecognized name"
    rf"|(?:invalid|unknown(?: expression)?) identifier|\bcolumn\b.{{0,300}}{_ABSENT}"
    r"|does not have a column",
    "missing_table": r"(?:no such|unknown) (?:table|database)|invalid object name|not found: "
    rf"|\b(?:table|view|relation|object|schema|catalog)\b.{{0,300}}{_ABSENT}",
    "denied": r"denied|not authorized|insufficient privilege|login failed|authentication failed",
    "timeout": r"timeout|timed out|time limit|is locked|interrupt|cancell?ed",
}


def classify(error: Exception, sqlglot_dialect: str) -> ReadError:
    if isinstance(error, NoSuchTableError):
        return ReadError("missing_table", f"{error} does not exist")
    if isinstance(error, DBAPIError) and isinstance(error.orig, Exception):
        error = error.orig
    text = str(getattr(error, "message", None) or error).strip().partition("\n")[0]
    if sqlglot_dialect == "mysql" and error.args and isinstance(error.args[0], int):
        return classify_mysql(error)
    if sqlglot_dialect in ("postgres", "redshift") and (state := _state_of(error)):
        return classify_state(state, text)
    fitting = (reason for reason, words in _WORDS.items() if re.search(words, text, re.IGNORECASE))
    return ReadError(next(fitting, "query_failed"), text)


def _state_of(error: Exception) -> str | None:
    """Return the SQLSTATE, from where psycopg, psycopg2 and pg8000 keep it."""
    fields = error.args[0] if error.args and isinstance(error.args[0], dict) else {}
    return getattr(error, "sqlstate", None) or getattr(error, "pgcode", None) or fields.get("C")
