"""Logging in to Snowflake, running a statement, and sorting the connector's errors."""

import base64
import logging
import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sqlfresh.dialects.base import TAG
from sqlfresh.dialects.oauth import fetch_token, require_terminal
from sqlfresh.dialects.session import Session
from sqlfresh.dialects.steps import Rows
from sqlfresh.model.errors import ConfigError
from sqlfresh.model.readings import Failure, ReadError
from sqlfresh.model.sources import Connection
from sqlfresh.model.urls import parse_url

_BROWSER_LOGINS = ("EXTERNALBROWSER", "OAUTH_AUTHORIZATION_CODE")
_PASSPHRASES = ("private_key_file_pwd", "private_key_password", "private_key_passphrase")
_EXPIRED_LOGIN = (390111, 390112, 390114)
_UNREADABLE_VALUE = 252005
# The vendor doesn't publish its error numbers, so the words and the SQLSTATE decide.
_BY_WORDS: dict[str, Failure] = {
    "Incorrect username or password": "denied",
    "Insufficient privileges": "denied",
    "does not exist or not authorized": "missing_table",
    "invalid identifier": "missing_column",
}
_BY_STATE: dict[str, Failure] = {
    "42S02": "missing_table",
    "42501": "denied",
    "28000": "denied",
    "57014": "timeout",
    "HYT00": "timeout",
    "22007": "bad_value",
    "22018": "bad_value",
}
_SESSION_FIXES = {
    "No active warehouse": "Set the connection's warehouse to one on which its role has USAGE.",
    "cannot be resumed": "Set the connection's warehouse to one that may run.",
    "not have a current database": "Write database.schema.table, or set the connection's database.",
}

# The connector logs what it also raises.
logging.getLogger("snowflake.connector").addHandler(logging.NullHandler())


class SnowflakeSession(Session):
    def __init__(self, options: Mapping[str, Any], timeout: float) -> None:
        import snowflake.connector

        seconds = math.ceil(timeout)
        # Left alone, both generations retry for minutes. The server's limit is to strike first.
        limits: dict[str, Any] = {"login_timeout": seconds}
        if snowflake.connector.__version__.startswith("4."):
            limits |= {"network_timeout": seconds + 2, "platform_detection_timeout_seconds": 0.0}
        else:
            limits |= {
                "query_timeout": seconds + 2,
                "request_timeout": seconds,
                "retry_max_attempts": 1,
                "enable_server_session_keep_alive_auto_detection": False,
            }
        self._db = snowflake.connector.connect(**limits | _with_access_token(options, timeout))

    def query(self, sql: str) -> Rows:
        with self._db.cursor() as cursor:
            cursor.execute(sql)
            return [tuple(row) for row in cursor.fetchall()]

    def cancel(self) -> None:
        # A query's id arrives only with its answer, and this session runs no other.
        self.query(f"SELECT SYSTEM$CANCEL_ALL_QUERIES({self._db.session_id})")

    def close(self) -> None:
        self._db.close()


def login_options(connection: Connection) -> dict[str, Any]:
    """The connector's arguments, or a ConfigError."""
    given = _of_url(connection.url) if connection.url else {}
    given |= connection.options
    options = {key: value for key, value in given.items() if value not in (None, "")}
    if not options.keys() & {"account", "connection_name"}:
        raise ConfigError(f"Connection {connection.name} needs the option account.")
    if str(options.get("authenticator")).upper() in _BROWSER_LOGINS:
        require_terminal(connection, "a key pair (private_key_file), a token or OAuth")
    if "refresh_token" in options and {"oauth_client_id", "oauth_client_secret"} - options.keys():
        raise ConfigError(
            f"Connection {connection.name}: refresh_token needs oauth_client_id and "
            "oauth_client_secret."
        )
    if "token_file_path" in options:
        options["token_file_path"] = str(_path(connection, options["token_file_path"]))
    if "private_key_file" in options or isinstance(options.get("private_key"), str):
        options["private_key"] = _take_key(connection, options)
    parameters = {
        "QUERY_TAG": options.pop("query_tag", TAG),
        "TIMEZONE": options.pop("timezone", "UTC"),
        "STATEMENT_TIMEOUT_IN_SECONDS": math.ceil(connection.timeout.total_seconds()),
        "ABORT_DETACHED_QUERY": True,
        "CLIENT_TELEMETRY_ENABLED": False,
    }
    parameters |= {key.upper(): one for key, one in options.get("session_parameters", {}).items()}
    return {"application": TAG, **options, "session_parameters": parameters}


def _of_url(text: str) -> dict[str, Any]:
    """snowflake://user:password@account/database/schema?warehouse=xs"""
    url = parse_url(text)
    database, _, schema = (url.database or "").partition("/")
    options = {"user": url.username, "password": url.password, "port": url.port}
    options |= {"account": url.host, "database": database, "schema": schema}
    if url.host and ("account" in url.query or ".snowflakecomputing." in url.host):
        options |= {"host": url.host, "account": url.host.partition(".")[0]}
    return options | url.query


def _path(connection: Connection, name: str) -> Path:
    return connection.folder / Path(name).expanduser()


def _take_key(connection: Connection, options: dict[str, Any]) -> bytes:
    """Remove the key's options, and give it in the one form that both generations take."""
    from cryptography.hazmat.primitives import serialization as keys

    passphrases = [str(options.pop(key)).encode() for key in _PASSPHRASES if key in options]
    passphrase = passphrases[0] if passphrases else None
    try:
        if file := options.pop("private_key_file", None):
            text = _path(connection, file).read_bytes()
        else:  # an environment variable often holds \n for each line break
            text = options["private_key"].replace("\\n", "\n").encode()
        if b"-----BEGIN" in text:
            key = keys.load_pem_private_key(text, passphrase)
        else:
            key = keys.load_der_private_key(base64.b64decode(text), passphrase)
    except OSError as error:
        raise ConfigError(f"Connection {connection.name}: private_key_file: {error}") from None
    except (ValueError, TypeError):
        raise ConfigError(
            f"Connection {connection.name}: the private key can't be read. It must be PEM or "
            "base64 DER, with the right private_key_file_pwd if it is encrypted and none if not."
        ) from None
    return key.private_bytes(keys.Encoding.DER, keys.PrivateFormat.PKCS8, keys.NoEncryption())


def _with_access_token(given: Mapping[str, Any], timeout: float) -> dict[str, Any]:
    """https://docs.snowflake.com/en/user-guide/oauth-custom"""
    options = dict(given)
    if "refresh_token" not in options:
        return options
    host = options.get("host") or f"{options['account']}.snowflakecomputing.com".replace("_", "-")
    origin = f"{options.get('protocol', 'https')}://{host}:{options.get('port', 443)}"
    token, _ = fetch_token(
        options.pop("oauth_token_request_url", f"{origin}/oauth/token-request"),
        (options.pop("oauth_client_id"), options.pop("oauth_client_secret")),
        {"grant_type": "refresh_token", "refresh_token": options.pop("refresh_token")},
        timeout,
    )
    return options | {"authenticator": "oauth", "token": token}


def classify(error: Exception) -> ReadError:
    from snowflake.connector import errors

    if not isinstance(error, errors.Error):
        lost = isinstance(error, OSError)
        return ReadError("connection" if lost else "query_failed", str(error), transient=lost)
    text = str(error.raw_msg or error).removeprefix("SQL compilation error:")
    number, state = error.errno or 0, error.sqlstate or ""
    if number in _EXPIRED_LOGIN:
        return ReadError("connection", text, transient=True)
    if 390_000 <= number < 400_000:  # a refused login; trying again can lock the user out
        return ReadError("denied", text)
    if number == _UNREADABLE_VALUE:
        return ReadError("bad_value", text)
    for words, fix in _SESSION_FIXES.items():
        if words in text:
            return ReadError("query_failed", f"{text.partition('  ')[0]} {fix}")
    reason = next((reason for words, reason in _BY_WORDS.items() if words in text), None)
    if reason := reason or _BY_STATE.get(state):
        return ReadError(reason, text)
    if isinstance(error, errors.ProgrammingError | errors.InternalError):
        return ReadError("query_failed", text, transient=state == "XX000")
    return ReadError("connection", text, transient=True)


def fails_every_statement(error: ReadError) -> bool:
    return str(error).endswith(tuple(_SESSION_FIXES.values()))
