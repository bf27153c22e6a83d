"""Gives an adapter's function the keys of a dbt target, and tracks which ones it used."""

from typing import Any

from sqlfresh.dbt.profiles import Target
from sqlfresh.dbt.workspace import mapping_at
from sqlfresh.errors import ConfigError
from sqlfresh.model.sources import Connection

Options = dict[str, Any]

_NUMBERS = {
    *("port", "proxy_port", "connect_timeout", "threads", "maximum_bytes_billed"),
    *("keepalives_idle", "tcp_keepalive_idle", "tcp_keepalive_interval", "tcp_keepalive_count"),
    "job_execution_timeout_seconds",
}
_BOOLEANS = {"autocreate", "is_serverless", "tcp_keepalive", "client_session_keep_alive"}
RETRIES = (1, 2, 3)  # the pool retries a transient failure three times


class UnsupportedProfileError(ConfigError):
    """The target may be valid, but only dbt can connect to it. The text is a clause saying why."""


class Profile:
    """Gives access to a target's keys, and tracks the unused ones for a warning.

    Each adapter's function returns its driver's options, and sets any other settings on this.
    """

    def __init__(self, target: Target) -> None:
        self.target = target
        self._keys = {key: value for key, value in target.keys.items() if value not in ("", [], {})}
        # Every adapter uses the database and the schema, as defaults for table names.
        self.unused = [key for key in self._keys if key not in ("type", "database", "schema")]
        self.timeout = Connection.timeout
        self.prompts = False  # whether logging in is interactive
        self.metadata_from: str | None = None
        self.attachments: dict[str, str] = {}

    def get(self, key: str, default: Any = None) -> Any:
        """Return a key's value, in the type that dbt gives it, and count the key as used."""
        if key not in self._keys:
            return default
        if key in self.unused:
            self.unused.remove(key)
        value = self._keys[key]
        if key in _BOOLEANS:
            return str(value).lower() == "true"
        if key not in _NUMBERS:  # YAML reads a password of 1234 as a number
            return str(value) if type(value) in {int, float} else value
        if not str(value).isdecimal():
            raise ConfigError(f"In the {self.target}, `{key}` must be a whole number.")
        return int(value)

    def mapping(self, key: str) -> Options:
        self.get(key)
        return dict(mapping_at(self._keys, key))

    def take(self, same: str = "", **renamed: str) -> Options:
        """Return the keys that are set: `same` under their own names, `renamed` under new ones."""
        names = {name: name for name in same.split()} | renamed
        return {option: self.get(key) for option, key in names.items() if key in self._keys}

    def has(self, key: str) -> bool:
        return key in self._keys

    def require(self, *keys: str) -> None:
        if missing := [key for key in keys if key not in self._keys]:
            raise ConfigError(f"The {self.target} lacks `{'` and `'.join(missing)}`.")

    def method(self, *supported: str) -> str:
        """Return the target's login method. The first supported one is the default."""
        method = str(self.get("method", supported[0]))
        if method not in supported:
            raise UnsupportedProfileError(f"sqlfresh can't log in by '{method}'")
        return method

    def accept(self, keys: str, *values: object) -> None:
        """Mark these keys as used if they are set to one of `values`, which sqlfresh follows."""
        for key in keys.split():
            if str(self._keys.get(key)).lower() in (str(value).lower() for value in values):
                self.get(key)

    def warnings(self) -> tuple[str, ...]:
        keys = ", ".join(f"`{key}`" for key in self.unused)
        return (f"The {self.target} sets {keys}, which sqlfresh does not use.",) if keys else ()
