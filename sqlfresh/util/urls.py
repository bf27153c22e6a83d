"""Parses database URLs. They are written as for SQLAlchemy, but passwords need no escaping."""

import re
from dataclasses import field, replace
from urllib.parse import parse_qsl, unquote

from sqlalchemy import URL

from sqlfresh.util.frozen import frozen

_SCHEME = r"(?P<backend>[A-Za-z][\w-]*)(?:\+(?P<driver>\w+))?://"
_HOST = r"(?:\[[^\]/]+\]|[^:/?@,]*)(?::\d{1,5})?"
_ADDRESS = (
    r"(?:(?:\[(?P<ipv6>[^\]/]+)\]|(?P<host>[^:/?@]*))(?::(?P<port>\d{1,5}))?"
    rf"|(?P<hosts>{_HOST}(?:,{_HOST})+))"
    r"(?:/(?P<database>[^?]*))?(?:\?(?P<query>[^@]*|\w\w+=.*))?"
)
# In this order, so that an unescaped @, / or ? stays in the password and is never shown as a host.
_FORMS = [
    re.compile(_SCHEME + login + _ADDRESS, re.DOTALL)
    for login in (
        r"(?P<username>[^:/?]*)(?::(?P<password>[^?]*))?@",
        "",
        r"(?P<username>[^:/?]*):(?P<password>.*)@",
    )
]
_LIBPQ = ("postgres", "postgresql", "redshift")


@frozen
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
    match = next(filter(None, (form.fullmatch(text.strip()) for form in _FORMS)), None)
    if not match:
        raise ValueError(
            "this is not a database URL, such as postgresql://user@host:5432/database, "
            "duckdb:///file.duckdb or sqlite:///file.db"
        )
    parts = match.groupdict()
    pairs = parse_qsl(parts["query"] or "")

    def part(name: str) -> str | None:
        return unquote(parts.get(name) or "") or None

    url = Url(
        backend=parts["backend"].lower(),
        driver=parts["driver"],
        username=part("username"),
        password=part("password"),
        host=part("ipv6") or part("host"),
        port=int(parts["port"]) if parts["port"] else None,
        database=part("database"),
        query=dict(pairs),
    )
    if url.backend not in _LIBPQ:
        if parts["hosts"]:
            raise ValueError("only a PostgreSQL URL may name several hosts")
        return url
    hosts = [value for key, value in pairs if key == "host"]
    if len(hosts) < 2:
        address = parts["hosts"] or f"{parts['host']}:{parts['port'] or ''}"
        hosts = [unquote(host) for host in address.split(",")]
    if len(hosts) < 2:
        return url
    return replace(url, host=None, port=None, query=url.query | _host_lists(hosts, url.query))


def _host_lists(hosts: list[str], query: dict[str, str]) -> dict[str, str]:
    """Write several hosts as libpq's `host` and `port` lists, which SQLAlchemy takes as well.

    https://www.postgresql.org/docs/current/libpq-connect.html#LIBPQ-MULTIPLE-HOSTS
    """
    names, ports = [], []
    for host in hosts:
        name, colon, port = host.rpartition(":")
        if not colon or host.endswith("]"):
            name, port = host, ""
        names.append(name.strip("[]"))
        ports.append(port or query.get("port", ""))
    return {"host": ",".join(names), "port": ",".join(ports)}


def sqlalchemy_url(text: str) -> URL:
    """Build a SQLAlchemy URL. Its own parser would end a password at the first @."""
    url = parse_url(text)
    scheme = "+".join(filter(None, (url.backend, url.driver)))
    base = URL.create(scheme, url.username, url.password, url.host, url.port, url.database)
    if url.backend in _LIBPQ or not url.query:
        return base.update_query_dict(url.query)
    return base.update_query_string(re.split(r"\?(?=\w+=)", text)[-1])  # a key may be repeated
