"""Renders the templates. Users' text is escaped, and a page may run only its own script."""

import base64
import hashlib
import re
from datetime import UTC, timedelta
from functools import cache
from importlib.resources import files
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from sqlfresh.render import limits, service_levels, words
from sqlfresh.render.html import incidents, overview, periods, plot
from sqlfresh.render.html.day_chart import day_chart
from sqlfresh.render.selectors import exact_selector, selected_name
from sqlfresh.state.source_state import RECENT_SCANS
from sqlfresh.util.durations import in_brief, in_words
from sqlfresh.util.instants import iso
from sqlfresh.util.text import counted, printable

# These are joined into one, in this order.
_SCRIPTS = ("morph", "clock", "search", "filters", "lists", "service", "actions", "app", "events")
REASONS = {
    "missing_table": "table missing",
    "missing_column": "column missing",
    "denied": "access denied",
    "timeout": "timed out",
    "connection": "can't connect",
    "bad_value": "not a time",
    "query_failed": "query failed",
    "no_time_source": "no time column",
    "batch_value": "only a counter",
    "empty": "no rows",
    "all_null": "no row has a time",
    "no_rows_in_filter": "no rows in its filter",
    "future_values": "only future times",
    "history_expired": "log has expired",
    "too_large": "too large to read",
    "no_change_seen": "no change seen yet",
    "scans_too_far_apart": "scans too far apart",
    "last_change_was_ddl": "last change was DDL",
    "no_check": "no limit set",
    "learning": "still learning",
    "no_rhythm": "no rhythm",
    "no_load_seen": "no load seen",
}
SIGNALS = {
    "query": "the value of its time_query",
    "metadata": "the warehouse's own record of the last change",
    "field": "the newest value of its incremental field",
    "changes": "the last scan before its write counters or its commit token moved",
    "commit": "the newest commit that changed rows",
    "file": "its newest data file",
    "none": "nothing tells its time",
}


def render(template: str, **context: Any) -> str:
    stream = _environment().get_template(template).stream(context)
    stream.enable_buffering(10_000)  # a report's million small strings would outweigh its text
    return "".join(stream)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_escape_controls,
    )
    environment.filters |= {
        "brief": words.brief,
        "code": _backticks_to_code,
        "counted": counted,
        "duration": lambda seconds: in_words(timedelta(seconds=seconds)),
        "exact_selector": exact_selector,
        "in_brief": in_brief,
        "in_words": in_words,
        "iso": lambda instant: iso(instant.replace(microsecond=0)),
        "key": lambda name: quote(name, safe=""),
        "label": words.label,
        "minute": words.minute,
        "percent": service_levels.percent,
        "seconds": lambda instant: int(instant.timestamp()),
        "selected_name": selected_name,
        "thousands": "{:,}".format,
    }
    environment.tests["web_address"] = lambda text: text.lower().startswith(("https://", "http://"))
    style, script = (
        _asset("style.css"),
        Markup("\n").join(_asset(f"{name}.js") for name in _SCRIPTS),
    )
    environment.globals |= {
        "BAR_CELLS": plot.BAR_CELLS,
        "DEFAULT_PERIOD": periods.DEFAULT_PERIOD,
        "HEADLINES": overview.HEADLINES,
        "REASONS": REASONS,
        "RECENT_SCANS": RECENT_SCANS,
        "SIGNALS": SIGNALS,
        "UTC": UTC,
        "age_note": overview.age_note,
        "cached": cache,
        "day_chart": day_chart,
        "incidents": incidents,
        "limits": limits,
        "service_levels": service_levels,
        "share_of_limit": overview.share_of_limit,
        "strip_of": plot.strip_of,
        "words": words,
        "style": style,
        "script": script,
        "policy": f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'",
    }
    return environment


def _escape_controls(value: object) -> object:
    return printable(value) if type(value) is str and not value.isprintable() else value


def _backticks_to_code(text: str) -> Markup:
    # As a plain string, since Python 3.11 joins the parts with Markup's method, which escapes them.
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(printable(text)))))


def _asset(name: str) -> Markup:
    return Markup(files(__package__).joinpath("templates", name).read_text(encoding="utf-8"))


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
