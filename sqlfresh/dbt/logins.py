"""Turns a dbt target into a connection: each adapter's profile keys become its driver's."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from sqlfresh.dbt.profiles import Target, duckdb_name
from sqlfresh.dbt.templating import SECRET_PREFIX
from sqlfresh.dbt.workspace import Workspace, mapping_at
from sqlfresh.errors import ConfigError
from sqlfresh.model.sources import Connection

Options = dict[str, Any]

_NUMBERS = {
    "port",
    "proxy_port",
    "connect_timeout",
    "keepalives_idle",
    "maximum_bytes_billed",
    "threads",
}


def connection_for(target: Target, workspace: Workspace) -> Connection:
    if target.type not in _ADAPTERS:
        raise ConfigError(
            f"The {target} uses the adapter '{target.type}', whose profile sqlfresh can't read. "
            f"It reads: {', '.join(_ADAPTERS)}."
        )
    connection = Connection(
        name=f"{target.profile}.{target.name}",
        type=target.type,
        options=_ADAPTERS[target.type](target),
        folder=workspace.folder,
        attachments=_attachments(target),
        secrets=tuple(
            value for name, value in workspace.environment.items() if name.startswith(SECRET_PREFIX)
        ),
    )
    threads = workspace.options.threads or _take(target, "threads").get("threads")
    return replace(
        connection,
        threads=max(1, threads or connection.threads),
        timeout=workspace.options.timeout or connection.timeout,
    )


def _postgres(target: Target) -> Options:
    options = _libpq(target) | _take(target, "sslcert sslkey keepalives_idle")
    if not options.get("keepalives_idle"):  # dbt's 0 means the system's default
        options.pop("keepalives_idle", None)
    if settings := _take(target, "role search_path"):
        options["options"] = " ".join(
            "-c " + f"{key}={value}".replace("\\", "\\\\").replace(" ", "\\ ")
            for key, value in settings.items()
        )
    return options


def _redshift(target: Target) -> Options:
    method = _method(target, "database", "iam", "iam_role")
    options = {"port": 5439} | _libpq(target)
    if method == "database":
        return options
    options = {key: value for key, value in options.items() if key not in {"user", "password"}}
    options |= _take(target, "region", cluster_identifier="cluster_id", profile="iam_profile")
    options |= _take(target, "access_key_id secret_access_key")
    return options | {"iam": True} | (_take(target, db_user="user") if method == "iam" else {})


def _libpq(target: Target) -> Options:
    _require(target, "host", "database")
    keys = "host port user password connect_timeout sslmode sslrootcert"
    return _take(target, keys, dbname="database")


def _duckdb(target: Target) -> Options:
    if str(target.keys.get("path")).startswith(("md:", "motherduck:", "ducklake:")):
        raise ConfigError(f"The {target} is on MotherDuck or DuckLake; only files can be read.")
    config = mapping_at(target.keys, "config_options") | mapping_at(target.keys, "settings")
    return {"database": ":memory:", "config": config} | _take(target, database="path")


def _attachments(target: Target) -> dict[str, str]:
    attached = target.keys.get("attach", []) if target.type == "duckdb" else []
    if not isinstance(attached, list) or not all(
        isinstance(entry, dict) and "path" in entry for entry in attached
    ):
        raise ConfigError(f"In the {target}, `attach` must be a list of entries with a `path`.")
    return {
        str(entry.get("alias") or duckdb_name(str(entry["path"]))): str(entry["path"])
        for entry in attached
    }


def _snowflake(target: Target) -> Options:
    _require(target, "account")
    options = _take(
        target,
        "account user password role warehouse database schema authenticator token private_key "
        "oauth_client_id oauth_client_secret host port protocol proxy_host proxy_port "
        "workload_identity_provider workload_identity_entra_resource",
        private_key_file="private_key_path",
        private_key_file_pwd="private_key_passphrase",
    )
    options["account"] = options["account"].replace("_", "-")
    if options.get("authenticator") == "jwt":
        options["authenticator"] = "oauth"
    elif options.get("authenticator") == "oauth" and "oauth_client_secret" in options:
        _require(target, "token", "oauth_client_id")
        options["refresh_token"] = options.pop("token")
    return options


def _bigquery(target: Target) -> Options:
    # A profile may carry the keys of several methods; only the chosen one's count.
    logins = {
        "oauth": "",
        "oauth-secrets": "token refresh_token client_id client_secret token_uri",
        "service-account": "keyfile",
        "service-account-json": "keyfile_json",
    }
    method = _method(target, *logins)
    if method.startswith("service-account"):
        _require(target, logins[method])
    return _take(target, logins[method]) | _take(
        target,
        "execution_project quota_project location impersonate_service_account scopes "
        "maximum_bytes_billed api_endpoint",
        project="database",
        dataset="schema",
    )


def _databricks(target: Target) -> Options:
    _require(target, "host", "http_path")
    options = mapping_at(target.keys, "connection_parameters") | _take(
        target,
        "http_path schema",
        server_hostname="host",
        catalog="database",
        session_configuration="session_properties",
    )
    if target.keys.get("token"):
        return options | _take(target, access_token="token")
    if "azure_client_secret" in target.keys:
        azure = _take(target, "azure_client_id azure_client_secret azure_tenant_id")
        return options | azure | {"auth_type": "azure-sp-m2m"}
    if "client_secret" in target.keys:
        return options | _take(target, "client_id client_secret")
    _require(target, "auth_type")
    return options | {"auth_type": "databricks-oauth"} | _take(target, oauth_client_id="client_id")


def _trino(target: Target) -> Options:
    logins = {
        "none": "http_scheme",
        "ldap": "password",
        "jwt": "jwt_token",
        "certificate": "client_certificate client_private_key",
    }
    method = _method(target, *logins)
    _require(target, "host")
    options = _take(
        target,
        "host port user schema session_properties http_headers roles client_tags timezone",
        catalog="database",
        verify="cert",
    )
    if "impersonation_user" in target.keys:
        raise ConfigError(f"The {target} sets impersonation_user, which sqlfresh can't use.")
    scheme = "http" if method == "none" else "https"
    return options | {"http_scheme": scheme} | _take(target, logins[method])


def _take(target: Target, same: str = "", **renamed: str) -> Options:
    """The keys that the target sets: `same` under their own names, `renamed` under new ones."""
    names = {name: name for name in same.split()} | renamed
    return {
        option: _typed(target, key)
        for option, key in names.items()
        if target.keys.get(key, "") != ""
    }


def _typed(target: Target, key: str) -> Any:
    value = target.keys[key]
    if key not in _NUMBERS:
        return str(value) if type(value) in {int, float} else value  # YAML reads 1234 as a number
    if not str(value).isdecimal():
        raise ConfigError(f"In the {target}, `{key}` must be a whole number.")
    return int(value)


def _require(target: Target, *keys: str) -> None:
    if missing := [key for key in keys if target.keys.get(key, "") == ""]:
        raise ConfigError(f"The {target} lacks `{'` and `'.join(missing)}`.")


def _method(target: Target, *known: str) -> str:
    """The target's way of logging in. The first known one is the default."""
    method = str(target.keys.get("method", known[0]))
    if method not in known:
        raise ConfigError(
            f"The {target} logs in by '{method}', which sqlfresh can't. "
            f"Give it a target with one of these methods: {', '.join(known)}."
        )
    return method


_ADAPTERS: Mapping[str, Callable[[Target], Options]] = {
    "postgres": _postgres,
    "duckdb": _duckdb,
    "snowflake": _snowflake,
    "bigquery": _bigquery,
    "databricks": _databricks,
    "redshift": _redshift,
    "trino": _trino,
}
