"""Finding, rendering and translating profiles.yml."""

# Each case stands on one line.
# ruff: noqa: E501

import json
from datetime import timedelta

import pytest

from sqlfresh.dbt.logins import connection_for
from sqlfresh.dbt.profiles import choose_target
from sqlfresh.dbt.workspace import open_workspace
from sqlfresh.dialects.core.pool import Pools
from sqlfresh.errors import ConfigError
from sqlfresh.model.settings import DbtProject
from sqlfresh.scanning.read import read_sources
from tests.support.dbt import write_files
from tests.support.sources import source_of
from tests.support.standins import OLD, bigquery, databricks, emptied, snowflake
from tests.support.standins.base import pem

PG = {"type": "postgres", "host": "db", "dbname": "wh"}


def profile(output, target="dev", **others):
    return {"shop": {"target": target, "outputs": {"dev": output, **others}}}


@pytest.fixture
def connect(tmp_path):
    write_files(tmp_path, {"dbt_project.yml": {"name": "shop", "profile": "shop"}})

    def connect(profiles=None, **options):
        write_files(tmp_path, {"profiles.yml": profiles} if profiles else {})
        workspace = open_workspace(DbtProject(tmp_path, **options), tmp_path)
        return connection_for(choose_target(workspace), workspace)

    return connect


def test_the_lookup_order_is_dbts(connect, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    for place, variable in [
        (".dbt", None),
        (".", None),
        ("plain", "DBT_PROFILES_DIR"),
        ("engine", "DBT_ENGINE_PROFILES_DIR"),
    ]:
        write_files(tmp_path, {f"{place}/profiles.yml": profile(PG | {"user": place})})
        if variable:
            monkeypatch.setenv(variable, place)
        assert connect().options["user"] == place
    assert connect(profiles_dir=tmp_path / "plain").options["user"] == "plain"


def test_variables_come_from_the_environment_then_dotenv_then_defaults(
    connect, tmp_path, monkeypatch
):
    write_files(tmp_path, {".env": "SHOP_USER=saved\nSHOP_HOST=saved\nSHOP_TARGET=live"})
    monkeypatch.setenv("SHOP_HOST", "real")
    monkeypatch.setenv("DBT_ENV_SECRET_DB", "hidden")
    live = PG | {
        "user": "{{ env_var('SHOP_USER') }}",
        "host": "{{ env_var('SHOP_HOST') }}.{{ var('zone') }}",
        "port": "{{ env_var('SHOP_PORT', '6543') | as_number }}",
        "threads": "{{ env_var('SHOP_THREADS', '7') | int }}",
        "dbname": "{{ env_var('DBT_ENV_SECRET_DB') }}",
        "pass": "a{{b{#",
    }
    unused = PG | {"host": "{{ env_var('NEVER_SET') }}"}

    connection = connect(
        profile(unused, "{{ env_var('SHOP_TARGET') }}", live=live), vars={"zone": "eu"}
    )

    assert connection.options == {
        "host": "real.eu", "port": 6543, "user": "saved", "password": "a{{b{#", "dbname": "hidden",
    }  # fmt: skip
    assert connection.threads == 7
    assert connection.scrub("no database hidden") == "no database ***"


def test_flags_outrank_the_profile(connect, monkeypatch):
    monkeypatch.setenv("DBT_TARGET", "absent")
    limits = {"threads": 9, "timeout": timedelta(seconds=5)}
    connection = connect(profile(PG | {"threads": 2}), target="dev", **limits)
    assert {"threads": connection.threads, "timeout": connection.timeout} == limits


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(connect, tmp_path, encoding):
    text = "shop:\r\n  outputs:\r\n    default: {type: duckdb, path: café.duckdb}\r\n"
    (tmp_path / "profiles.yml").write_bytes(text.encode(encoding))
    assert connect().options["database"] == "café.duckdb"


@pytest.mark.parametrize(
    ("profiles", "cause"),
    [
        (None, r"There is no .*profiles.yml and no .*\.dbt/profiles.yml"),
        ({"other": {}}, "no profile named 'shop'. It has: other"),
        (profile(PG, "prod"), "no target named 'prod'. It has: dev"),
        (profile({"type": "oracle"}), "adapter 'oracle'.*postgres, duckdb"),
        (profile({"host": "db"}), "has no `type`"),
        (profile({"type": "postgres"}), "lacks `host` and `database`"),
        (profile(PG | {"port": "many"}), "`port` must be a whole number"),
        (profile(PG | {"pass": "{{ env_var('PW') }}"}), "'pass': the environment variable PW is not set"),
        (profile(PG | {"host": "{{ my_macro() }}"}), "'my_macro' is undefined"),
        (profile(PG | {"host": "{{ ''.__class__.__mro__ }}"}), "unsafe"),
        (profile(PG | {"host": "{% if %}"}), "'host': Expected an expression"),
        (profile({"type": "trino", "method": "kerberos"}), "logs in by 'kerberos'.*ldap, jwt"),
        (profile({"type": "duckdb", "attach": ["a.duckdb"]}), "entries with a `path`"),
        ("shop:\n\tpass: hunter2", r"line 2 is not valid YAML(?!.*hunter2)"),
        (profile({"type": "duckdb", "path": "md:shop"}), "on MotherDuck"),
        ("- a list", "must be a YAML mapping"),
    ],
)  # fmt: skip
def test_a_bad_profile_names_the_cause(connect, profiles, cause):
    with pytest.raises(ConfigError, match=cause):
        connect(profiles)


SNOW = {"type": "snowflake", "account": "acme_prod", "user": "u"}
SNOW_OPTIONS = {"account": "acme-prod", "user": "u"}
BQ = {"type": "bigquery", "project": "p", "dataset": "d", "keyfile": "key.json"}
BQ_OPTIONS = {"project": "p", "dataset": "d"}
DBX = {"type": "databricks", "host": "h", "http_path": "/sql", "catalog": "main"}
DBX_OPTIONS = {"server_hostname": "h", "http_path": "/sql", "catalog": "main"}
RS = {"type": "redshift", "host": "h", "dbname": "wh", "user": "u"}
RS_OPTIONS = {"host": "h", "port": 5439, "dbname": "wh"}
TRINO = {"type": "trino", "host": "h", "user": "u", "database": "lake"}
TRINO_OPTIONS = {"host": "h", "user": "u", "catalog": "lake", "http_scheme": "https"}


@pytest.mark.parametrize(
    ("output", "options"),
    [
        (
            PG | {"password": 1234, "role": "a b", "search_path": "x,y", "keepalives_idle": 0, "retries": 3},
            {"host": "db", "dbname": "wh", "password": "1234", "options": r"-c role=a\ b -c search_path=x,y"},
        ),
        ({"type": "duckdb", "settings": {"threads": 1}}, {"database": ":memory:", "config": {"threads": 1}}),
        (
            SNOW | {"private_key_path": "k.p8", "private_key_passphrase": "pw"},
            SNOW_OPTIONS | {"private_key_file": "k.p8", "private_key_file_pwd": "pw"},
        ),
        (SNOW | {"authenticator": "jwt", "token": "t"}, SNOW_OPTIONS | {"authenticator": "oauth", "token": "t"}),
        (
            SNOW | {"authenticator": "oauth", "token": "t", "oauth_client_id": "i", "oauth_client_secret": "s"},
            SNOW_OPTIONS | {"authenticator": "oauth", "refresh_token": "t", "oauth_client_id": "i", "oauth_client_secret": "s"},
        ),
        (BQ | {"method": "oauth"}, BQ_OPTIONS),
        (BQ | {"method": "service-account"}, BQ_OPTIONS | {"keyfile": "key.json"}),
        (BQ | {"method": "service-account-json", "keyfile_json": {"a": "b"}}, BQ_OPTIONS | {"keyfile_json": {"a": "b"}}),
        (BQ | {"method": "oauth-secrets", "token": "t"}, BQ_OPTIONS | {"token": "t"}),
        (DBX | {"token": "t"}, DBX_OPTIONS | {"access_token": "t"}),
        (
            DBX | {"auth_type": "oauth", "client_id": "i", "client_secret": "s"},
            DBX_OPTIONS | {"client_id": "i", "client_secret": "s"},
        ),
        (DBX | {"auth_type": "oauth"}, DBX_OPTIONS | {"auth_type": "databricks-oauth"}),
        (RS | {"pass": "pw"}, RS_OPTIONS | {"user": "u", "password": "pw"}),
        (
            RS | {"method": "iam", "cluster_id": "c", "iam_profile": "dev"},
            RS_OPTIONS | {"iam": True, "db_user": "u", "cluster_identifier": "c", "profile": "dev"},
        ),
        (TRINO, TRINO_OPTIONS | {"http_scheme": "http"}),
        (TRINO | {"method": "ldap", "password": "pw", "cert": False}, TRINO_OPTIONS | {"password": "pw", "verify": False}),
        (TRINO | {"method": "jwt", "jwt_token": "t"}, TRINO_OPTIONS | {"jwt_token": "t"}),
    ],
)  # fmt: skip
def test_each_login_method_becomes_the_drivers_options(connect, output, options):
    connection = connect(profile(output))
    assert (connection.type, connection.options) == (output["type"], options)


def snowflake_profile(server, **login):
    return server.options(**login) | {"type": "snowflake", "threads": "2"}


def bigquery_profile(server, method, **login):
    places = {"execution_project": "billing", "location": "US", "maximum_bytes_billed": "20000000"}
    return server.options(method=method, **login) | places | {"type": "bigquery"}


def databricks_profile(server, **login):
    options = server.options(**login)
    return options | {
        "type": "databricks",
        "host": "https://" + options.pop("server_hostname"),
        "connection_parameters": {"_connection_uri": options.pop("_connection_uri")},
        "session_properties": {"ansi_mode": False},
    }


SNOW_CLIENT = {
    "oauth_client_id": snowflake.CLIENT_ID,
    "oauth_client_secret": snowflake.CLIENT_SECRET,
}
BQ_CLIENT = {"client_id": bigquery.CLIENT_ID, "client_secret": bigquery.CLIENT_SECRET}
DBX_CLIENT = {"client_id": databricks.CLIENT_ID, "client_secret": databricks.CLIENT_SECRET}


@pytest.mark.parametrize(
    ("stand_in", "output"),
    [
        (snowflake.Snowflake, snowflake_profile),
        (snowflake.Snowflake, lambda it: snowflake_profile(it, private_key_path="key.p8", private_key_passphrase=1234)),
        (snowflake.Snowflake, lambda it: snowflake_profile(it, private_key=pem())),
        (snowflake.Snowflake, lambda it: snowflake_profile(it, authenticator="jwt", token=snowflake.ACCESS_TOKEN)),
        (snowflake.Snowflake, lambda it: snowflake_profile(it, authenticator="oauth", token=snowflake.REFRESH_TOKEN, **SNOW_CLIENT)),
        (bigquery.BigQuery, lambda it: bigquery_profile(it, "service-account", keyfile="key.json")),
        (bigquery.BigQuery, lambda it: bigquery_profile(it, "service-account-json", keyfile_json=it.service_account())),
        (bigquery.BigQuery, lambda it: bigquery_profile(it, "oauth-secrets", token=bigquery.ACCESS_TOKEN)),
        (bigquery.BigQuery, lambda it: bigquery_profile(it, "oauth-secrets", refresh_token=bigquery.REFRESH_TOKEN, token_uri=f"{it.origin}/token", **BQ_CLIENT)),
        (databricks.Databricks, lambda it: databricks_profile(it, token=databricks.ACCESS_TOKEN)),
        (databricks.Databricks, lambda it: databricks_profile(it, auth_type="oauth", **DBX_CLIENT)),
    ],
)  # fmt: skip
def test_a_profile_logs_the_real_driver_in(connect, tmp_path, stand_in, output):
    server = emptied(stand_in)
    server.add("raw.orders", modified=OLD)
    write_files(tmp_path, {"key.p8": pem(passphrase=b"1234")})
    if stand_in is bigquery.BigQuery:
        write_files(tmp_path, {"key.json": json.dumps(server.service_account())})
    source = source_of("it", connect(profile(output(server))), location="raw.orders")
    with Pools() as pools:
        reading = read_sources([source], pools=pools)["it"]
    assert reading.modified_at == OLD, reading.detail
