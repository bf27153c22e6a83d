"""Maps the profiles of PostgreSQL, Redshift, DuckDB and Trino to driver options."""

from sqlfresh.dbt.logins.profile import RETRIES, Options, Profile, UnsupportedProfileError
from sqlfresh.dialects.base.names import duckdb_name
from sqlfresh.errors import ConfigError


def postgres(profile: Profile) -> Options:
    options = _libpq(profile) | profile.take("user password sslcert sslkey application_name")
    if idle := profile.get("keepalives_idle"):  # dbt's 0 means the system's default
        options["keepalives_idle"] = idle
    if settings := _role(profile) | profile.take("search_path"):
        options["options"] = " ".join(
            "-c " + f"{key}={value}".replace("\\", "\\\\").replace(" ", "\\ ")
            for key, value in settings.items()
        )
    return options


def redshift(profile: Profile) -> Options:
    method = profile.method("database", "iam", "iam_role")
    options: Options = {"port": 5439} | _libpq(profile) | profile.take("query_group")
    options |= profile.take(
        keepalives_idle="tcp_keepalive_idle",
        keepalives_interval="tcp_keepalive_interval",
        keepalives_count="tcp_keepalive_count",
    )
    if not profile.get("tcp_keepalive", True):
        options["keepalives"] = 0
    # dbt-redshift checks the certificate in every mode but `disable`.
    if options.get("sslmode") not in ("disable", "verify-full"):
        options["sslmode"] = "verify-ca"
    profile.metadata_from = "insert_log"
    profile.accept("ra3_node datasharing", True, False)  # other databases can always be read
    profile.accept("retry_all autocreate", False)
    if method == "database":
        return options | profile.take("user password")
    options |= profile.take("region access_key_id secret_access_key", profile="iam_profile")
    options |= profile.take("is_serverless serverless_work_group", cluster_identifier="cluster_id")
    if method == "iam":
        options |= profile.take("db_groups", db_user="user", auto_create="autocreate")
    return options | {"iam": True}


def _libpq(profile: Profile) -> Options:
    profile.require("host", "database")
    profile.accept("retries", *RETRIES)
    profile.accept("autocommit", True, False)  # a read commits nothing
    keys = "host port connect_timeout sslmode sslrootcert"
    return profile.take(keys, dbname="database")


def _role(profile: Profile) -> Options:
    """Return the role, in lower case unless it is quoted, as dbt pastes it into SET ROLE."""
    if not (role := profile.get("role")):
        return {}
    return {"role": role[1:-1] if role[0] + role[-1] in ('""', "''") else role.lower()}


def duckdb(profile: Profile) -> Options:
    target, path = profile.target, str(profile.get("path", ":memory:"))
    if path.startswith(("md:", "motherduck:", "ducklake:")):
        raise UnsupportedProfileError("sqlfresh can't open MotherDuck or DuckLake")
    attached = profile.get("attach", [])
    if not isinstance(attached, list) or not all(
        isinstance(entry, dict) and "path" in entry for entry in attached
    ):
        raise ConfigError(f"In the {target}, `attach` must be a list of entries with a `path`.")
    for entry in attached:
        file = str(entry["path"])
        profile.attachments[str(entry.get("alias") or duckdb_name(file))] = file
    extras = {key for entry in attached for key in entry} - {"path", "alias", "read_only"}
    profile.unused += [f"attach.{key}" for key in sorted(extras)]
    options: Options = {"database": path, "config": profile.mapping("config_options")}
    if settings := profile.mapping("settings"):
        options["settings"] = settings
    if extensions := profile.get("extensions"):
        options["extensions"] = [
            entry.get("name") if isinstance(entry, dict) else entry for entry in extensions
        ]
    return options


def trino(profile: Profile) -> Options:
    logins = {
        "none": "http_scheme",
        "ldap": "password",
        "jwt": "jwt_token",
        "certificate": "client_certificate client_private_key",
    }
    method = profile.method(*logins)
    profile.require("host")
    options = profile.take(
        "host port user schema session_properties http_headers roles client_tags timezone",
        catalog="database",
        verify="cert",
    )
    if profile.has("impersonation_user"):
        raise UnsupportedProfileError("sqlfresh can't use impersonation_user")
    profile.accept("retries", *RETRIES)
    scheme = "http" if method == "none" else "https"
    profile.accept("http_scheme", scheme)
    return options | {"http_scheme": scheme} | profile.take(logins[method])
