"""Logs in to Databricks, runs statements, and classifies the connector's errors."""

import logging
import math
import os
import re
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urljoin
from zoneinfo import ZoneInfo

from sqlfresh.dialects.base.driver import TAG, Session
from sqlfresh.dialects.base.logins import mapping_option, merged_options, require_terminal
from sqlfresh.dialects.base.oauth import fetch_token
from sqlfresh.dialects.base.steps import Rows
from sqlfresh.errors import ConfigError
from sqlfresh.model.readings import Failure, ReadError
from sqlfresh.model.sources import Connection
from sqlfresh.util.urls import Url

FetchToken = Callable[[], tuple[str, float]]  # returns an access token and its lifetime in seconds

_LOGINS = "access_token, or client_id and client_secret"
_BROWSER_LOGINS = ("databricks-oauth", "azure-oauth")
_TOKEN_EXCHANGE = {
    "grant_type": "urn:ietf:params:oauth:grant-type:token-exchange",
    "subject_token_type": "urn:ietf:params:oauth:token-type:jwt",
    "scope": "all-apis",
}
# https://docs.databricks.com/aws/en/error-messages/error-classes
_BY_MESSAGE: dict[str, Failure] = {
    "INSUFFICIENT_PERMISSIONS": "denied",
    "PERMISSION_DENIED": "denied",
    "SQLSTATE: 42501": "denied",
    "TABLE_OR_VIEW_NOT_FOUND": "missing_table",
    "SCHEMA_NOT_FOUND": "missing_table",
    "CATALOG_NOT_FOUND": "missing_table",
    "NO_SUCH_CATALOG": "missing_table",
    "SQLSTATE: 42P01": "missing_table",
    "UNRESOLVED_COLUMN": "missing_column",
    "TIMEOUT_EXCEEDED": "timeout",
    "timed out": "timeout",
    **dict.fromkeys(("SQLSTATE: 22007", "SQLSTATE: 22008", "SQLSTATE: 22018"), "bad_value"),
    "Invalid SessionHandle": "connection",
}
_BY_STATUS: dict[int, tuple[Failure, str]] = {
    401: ("denied", "The token was refused (HTTP 401)."),
    403: ("denied", "The login is not valid here, or may not use the warehouse (HTTP 403)."),
    404: ("connection", "There is no warehouse at http_path (HTTP 404)."),
}
_UNAVAILABLE = "The warehouse is starting or busy"
_START_PAUSE = 1.0

# The connector logs what it also raises.
logging.getLogger("databricks.sql").addHandler(logging.NullHandler())


class DatabricksSession(Session):
    """A session on a warehouse. Opening it waits for a stopped warehouse to start."""

    def __init__(self, options: Mapping[str, Any], timeout: float) -> None:
        import databricks.sql

        deadline = time.monotonic() + timeout - _START_PAUSE * 2
        while True:
            try:
                self._db = databricks.sql.connect(**options)
                break
            except databricks.sql.exc.RequestError as error:
                # A stopped warehouse refuses sessions until it has started.
                if _UNAVAILABLE not in str(classify(error)) or time.monotonic() > deadline:
                    raise
            time.sleep(_START_PAUSE)
        self._cursor = self._db.cursor()
        self._zone = options.get("session_configuration", {}).get("TIMEZONE", "UTC")

    def query(self, sql: str) -> Rows:
        return [tuple(row) for row in self._cursor.execute(sql).fetchall()]

    def use_zone(self, zone: ZoneInfo | None) -> None:
        self._cursor.execute(f"SET TIME ZONE '{zone.key if zone else self._zone}'")

    def cancel(self) -> None:
        self._cursor.cancel()


def login_options(connection: Connection) -> dict[str, Any]:
    """Return the connector's arguments, or raise a ConfigError."""
    options = merged_options(connection, _url_options, "server_hostname", "http_path")
    options["server_hostname"] = options["server_hostname"].removeprefix("https://").rstrip("/")
    timeout = connection.timeout.total_seconds()
    if isinstance(custom_headers := options.get("http_headers"), dict):
        options["http_headers"] = list(custom_headers.items())
    if fetch := _pop_machine_login(connection, options):
        headers = _renewing(fetch)
        options["credentials_provider"] = lambda: headers
    elif options.get("auth_type") in _BROWSER_LOGINS:
        require_terminal(connection, _LOGINS)
    elif not (
        options.keys() & {"access_token", "credentials_provider"}
        or options.get("auth_type") == "azure-sp-m2m"
    ):  # the connector would open a browser
        raise ConfigError(f"Connection {connection.name} has no login. Give it {_LOGINS}.")
    # Only SQL warehouses have these settings; clusters don't.
    if "/protocolv1/" not in options["http_path"]:
        settings = {"STATEMENT_TIMEOUT": str(math.ceil(timeout))}
        settings |= {} if connection.keep_session_zone else {"TIMEZONE": "UTC"}
        overrides = mapping_option(connection, options, "session_configuration")
        options["session_configuration"] = settings | overrides
    return {
        "user_agent_entry": TAG,
        "enable_telemetry": False,
        "use_cloud_fetch": False,
        "_disable_pandas": True,  # which would turn whole numbers beside a NULL into floats
        "_socket_timeout": timeout + 2,
        # The connector sleeps 60 seconds before a retry, unless that is past this duration.
        "_retry_stop_after_attempts_duration": 30,
        "_retry_stop_after_attempts_count": 1,
        "_retry_delay_min": 0.1,
        **options,
    }


def _url_options(url: Url) -> dict[str, Any]:
    """Read databricks://token:TOKEN@host?http_path=/sql/1.0/warehouses/id&catalog=main"""
    options = {"server_hostname": url.host, "_port": url.port, "access_token": url.password}
    return options | url.query


def _pop_machine_login(connection: Connection, options: dict[str, Any]) -> FetchToken | None:
    """Remove a service principal's options, and return a function that fetches its token.

    https://docs.databricks.com/aws/en/dev-tools/auth/oauth-m2m
    """
    origin = options.get("_connection_uri") or f"https://{options['server_hostname']}"
    url, timeout = urljoin(origin, "/oidc/v1/token"), connection.timeout.total_seconds()
    if options.get("auth_type") in ("env-oidc", "file-oidc"):
        auth_type, file = options.pop("auth_type"), options.pop("oidc_token_filepath", None)
        read = partial(_identity_token, connection, auth_type, file)
        read()  # so that a missing one is reported before any login
        grant = _TOKEN_EXCHANGE | {key: options.pop(key) for key in options.keys() & {"client_id"}}
        return lambda: fetch_token(url, None, grant | {"subject_token": read()}, timeout)
    if not {"client_id", "client_secret"} <= options.keys():
        return None
    client = options.pop("client_id"), options.pop("client_secret")
    grant = {"grant_type": "client_credentials", "scope": "all-apis"}
    return partial(fetch_token, url, client, grant, timeout)


def _identity_token(connection: Connection, login: str, file: str | None) -> str:
    """Read the OIDC token from where Databricks' SDK looks for it. It may be rotated."""
    if login == "env-oidc":
        where = os.environ.get("DATABRICKS_OIDC_TOKEN_ENV") or "DATABRICKS_OIDC_TOKEN"
        token = os.environ.get(where, "")
    else:
        where = file or os.environ.get("DATABRICKS_OIDC_TOKEN_FILEPATH", "")
        where = where or os.environ.get("DATABRICKS_OIDC_TOKEN_FILE", "oidc_token_filepath")
        path = connection.folder / Path(where).expanduser()
        token = path.read_text(encoding="utf-8") if path.is_file() else ""
    if not token.strip():
        raise ConfigError(f"Connection {connection.name} logs in by {login}; {where} has no token.")
    return token.strip()


def _renewing(fetch: FetchToken) -> Callable[[], dict[str, str]]:
    """Return a function that builds auth headers. It renews the token at half its lifetime."""
    token, renew_at = "", -math.inf

    def headers() -> dict[str, str]:
        nonlocal token, renew_at
        if time.monotonic() > renew_at:
            token, seconds = fetch()
            renew_at = time.monotonic() + seconds / 2
        return {"Authorization": f"Bearer {token}"}

    return headers


def classify(error: Exception) -> ReadError:
    from databricks.sql import exc
    from urllib3.exceptions import HTTPError

    if isinstance(error, exc.RequestError):
        return _classify_request(error.context)
    if isinstance(error, HTTPError | OSError):
        return ReadError("connection", str(getattr(error, "reason", error)), transient=True)
    text = str(error)
    reason = next((reason for words, reason in _BY_MESSAGE.items() if words in text), None)
    # A query plan or a Java stack trace follows. A line that ends in a colon has its cause below.
    summary = re.sub(r":\s*\n\s*", ": ", text.strip()).partition("\n")[0]
    return ReadError(reason or "query_failed", summary, transient=reason == "connection")


def _classify_request(context: Mapping[str, Any]) -> ReadError:
    status, cause = context.get("http-code"), str(context.get("original-exception"))
    message = str(context.get("error-message") or "").lstrip(": ")
    # This is how the connector reports a 429 or a 503, without and with a Retry-After header.
    if re.search("max retry duration|too many (429|503)", cause):
        return ReadError("connection", f"{_UNAVAILABLE}.", transient=True)
    if status in _BY_STATUS:
        reason, text = _BY_STATUS[status]
        return ReadError(reason, f"{text} {message}")
    if "refused the OAuth credentials" in cause:
        return ReadError("denied", cause)
    return ReadError("connection", message or cause or f"HTTP {status}", transient=status != 400)
