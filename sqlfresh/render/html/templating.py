"""Renders the templates. Users' text is escaped, and a page can run nothing but its own script."""

import base64
import hashlib
from datetime import timedelta
from functools import cache
from importlib.resources import files
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from sqlfresh.model.states import RECENT_SCANS
from sqlfresh.render import words
from sqlfresh.render import words as rhythm
from sqlfresh.render.html import overview, plot
from sqlfresh.rules.age import lapses_at
from sqlfresh.util.durations import in_brief, in_words
from sqlfresh.util.instants import iso
from sqlfresh.util.text import counted, printable

_SIGNALS = {
    "query": "the value of its time_query",
    "metadata": "the warehouse's own record of the last change",
    "field": "the newest value of its incremental field",
    "changes": "the last scan before its write counters or its commit token moved",
    "commit": "the newest commit that changed rows",
    "file": "its newest data file",
    "none": "nothing tells its time",
}


def render(template: str, **context: Any) -> str:
    return _environment().get_template(template).render(context)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    environment.filters |= {
        "brief": words.brief,
        "counted": counted,
        "in_brief": in_brief,
        "in_words": in_words,
        "iso": iso,
        "key": lambda name: quote(name, safe=""),
        "label": words.label,
        "minute": words.minute,
        "seconds_in_words": lambda seconds: in_words(timedelta(seconds=seconds)),
        "thousands": "{:,}".format,
    }
    style, script = _asset("style.css"), _asset("script.js")
    environment.globals |= {
        "CAVEATS": words.CAVEATS,
        "RECENT_SCANS": RECENT_SCANS,
        "SIGNALS": _SIGNALS,
        "lapses_at": lapses_at,
        "limit_of": words.limit_of,
        "rhythm_words": rhythm,
        "share_of_limit": overview.share_of_limit,
        "streak": overview.streak,
        "strip_of": plot.strip_of,
        "style": style,
        "script": script,
        "policy": f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; "
        "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'",
    }
    return environment


def _asset(name: str) -> Markup:
    return Markup(files(__package__).joinpath("templates", name).read_text(encoding="utf-8"))


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
