"""The one parser of database URLs. They are in SQLAlchemy's spelling, but it is slow to import."""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, unquote

if TYPE_CHECKING:
    from sqlalchemy import URL

_SCHEME = r"(?P<backend>[A-Za-z][\w-]*)(?:\+(?P<driver>\w+))?://"
_PLACE = (
    r"(?:\[(?P<ipv6>[^\]/]+)\]|(?P<host>[^:/?@]*))(?::(?P<port>\d{1,5}))?"
    r"(?:/(?P<database>[^?]*))?(?:\?(?P<query>[^@]*|\w\w+=.*))?"
)
# In this order, so that an unescaped @, / or ? stays in the password and is never shown as a host.
_FORMS = [
    re.compile(_SCHEME + login + _PLACE, re.DOTALL)
    for login in (
        r"(?P<username>[^:/?]*)(?::(?P<password>[^?]*))?@",
        "",
        r"(?P<username>[^:/?]*):(?P<password>.*)@",
    )
]


@dataclass(frozen=True, slots=True)
class Url:
    backend: str
    driver: str | None
    username: str | None
    password: str | None = field(repr=False)
    host: str | None
    port: int | None
    database: str | None
    query: dict[str, str] = field(repr=False)


def parse_url(text: str) -> Url:
    """Split a URL, or raise a ValueError that doesn't quote it, as it may hold a password."""
    found = next(filter(None, (form.fullmatch(text.strip()) for form in _FORMS)), None)
    if not found:
        raise ValueError(
            "this is not a database URL, such as postgresql://user@host:5432/database, "
            "duckdb:///file.duckdb or sqlite:///file.db"
        )
    parts = found.groupdict()

    def part(name: str) -> str | None:
        return unquote(parts.get(name) or "") or None

    return Url(
        backend=parts["backend"].lower(),
        driver=parts["driver"],
        username=part("username"),
        password=part("password"),
        host=part("ipv6") or part("host"),
        port=int(parts["port"]) if parts["port"] else None,
        database=part("database"),
        query=dict(parse_qsl(parts["query"] or "")),
    )


def sqlalchemy_url(text: str) -> "URL":
    """Parse a URL for SQLAlchemy, whose own parser takes an @ in a password for the host's."""
    from sqlalchemy import URL

    url = parse_url(text)
    scheme = "+".join(filter(None, (url.backend, url.driver)))
    made = URL.create(scheme, url.username, url.password, url.host, url.port, url.database)
    return made.update_query_string(re.split(r"\?(?=\w+=)", text)[-1]) if url.query else made
