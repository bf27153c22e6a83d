"""Finding, rendering and translating profiles.yml."""

# Each case stands on one line.
# ruff: noqa: E501

import json
from dataclasses import fields
from datetime import timedelta
from importlib import import_module
from importlib.util import find_spec

import pytest
from sqlalchemy import make_url

from sqlfresh.dbt.logins import connection_for
from sqlfresh.dbt.profiles import choose_target
from sqlfresh.dbt.workspace import open_workspace
from sqlfresh.errors import ConfigError
from sqlfresh.model.settings import DbtProject
from sqlfresh.reading.pool import Pools
from sqlfresh.reading.sources import read_sources
from tests.support.backends.redshift import log_step, stand_in_at
from tests.support.dbt import write_files
from tests.support.sources import make_source
from tests.support.standins import OLD, RECENT, bigquery, databricks, emptied, snowflake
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


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_dotenv_file_saved_on_windows_reads_the_same(connect, tmp_path, encoding):
    (tmp_path / ".env").write_bytes("SHOP_FILE=café.duckdb\r\n".encode(encoding))
    connection = connect(profile({"type": "duckdb", "path": "{{ env_var('SHOP_FILE') }}"}))
    assert connection.options["database"] == "café.duckdb"


@pytest.mark.parametrize(
    ("profiles", "cause"),
    [
        (None, r"There is no .*profiles.yml and no .*\.dbt/profiles.yml"),
        ({"other": {}}, "no profile named 'shop'. It has: other"),
        (profile(PG, "prod"), "no target named 'prod'. It has: dev"),
        (profile({"host": "db"}), "has no `type`"),
        (profile({"type": "postgres"}), "lacks `host` and `database`"),
        (profile(PG | {"port": "many"}), "`port` must be a whole number"),
        (profile(PG | {"pass": "{{ env_var('PW') }}"}), "'pass': the environment variable PW is not set"),
        (profile(PG | {"host": "{{ my_macro() }}"}), "'my_macro' is undefined"),
        (profile(PG | {"host": "{{ ''.__class__.__mro__ }}"}), "unsafe"),
        (profile(PG | {"host": "{% if %}"}), "'host': Expected an expression"),
        (profile({"type": "duckdb", "attach": ["a.duckdb"]}), "entries with a `path`"),
        ("shop:\n\tpass: hunter2", r"line 2 is not valid YAML(?!.*hunter2)"),
        ("- a list", "must be a YAML mapping"),
    ],
)  # fmt: skip
def test_a_bad_profile_names_the_cause(connect, profiles, cause):
    with pytest.raises(ConfigError, match=cause):
        connect(profiles)


@pytest.mark.parametrize(
    ("output", "reason"),
    [
        ({"type": "oracle"}, "sqlfresh has no reader for the adapter 'oracle'"),
        ({"type": "trino", "method": "kerberos"}, "sqlfresh can't log in by 'kerberos'"),
        ({"type": "duckdb", "path": "md:shop"}, "sqlfresh can't open MotherDuck or DuckLake"),
    ],
)
def test_a_target_that_only_dbt_can_use_says_why_and_masks_its_secrets(connect, output, reason):
    connection = connect(profile(output | {"password": "hunter2-secret", "threads": 7}))
    assert (connection.problem, connection.warnings, connection.threads) == (reason, (), 7)
    assert connection.scrub("Bad hunter2-secret") == "Bad ***"


SNOW = {"type": "snowflake", "account": "acme_prod", "user": "u"}
SNOW_OPTIONS = {"account": "acme-prod", "user": "u"}
BQ = {"type": "bigquery", "project": "p", "dataset": "d", "keyfile": "key.json"}
SCOPES = [
    f"https://www.googleapis.com/auth/{it}"
    for it in ("bigquery", "cloud-platform", "drive", "userinfo.email")
]
BQ_OPTIONS = {"project": "p", "dataset": "d", "scopes": SCOPES}
DBX = {"type": "databricks", "host": "h", "http_path": "/sql", "catalog": "main"}
DBX_OPTIONS = {"server_hostname": "h", "http_path": "/sql", "catalog": "main"}
RS = {"type": "redshift", "host": "h", "dbname": "wh", "user": "u"}
RS_OPTIONS = {"host": "h", "port": 5439, "dbname": "wh", "sslmode": "verify-ca"}
TRINO = {"type": "trino", "host": "h", "user": "u", "database": "lake"}
TRINO_OPTIONS = {"host": "h", "user": "u", "catalog": "lake", "http_scheme": "https"}


@pytest.mark.parametrize(
    ("output", "options"),
    [
        (
            PG | {"password": 1234, "role": "a b", "search_path": "x,y", "keepalives_idle": 0, "retries": 3},
            {"host": "db", "dbname": "wh", "password": "1234", "options": r"-c role=a\ b -c search_path=x,y"},
        ),
        ({"type": "duckdb", "settings": {"threads": 1}}, {"database": ":memory:", "config": {}, "settings": {"threads": 1}}),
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
        (DBX | {"auth_type": "oauth", "client_secret": "", "azure_client_secret": ""}, DBX_OPTIONS | {"auth_type": "databricks-oauth"}),
        (DBX | {"auth_type": "oauth", "client_id": "i", "client_secret": "s", "azure_client_secret": ""}, DBX_OPTIONS | {"client_id": "i", "client_secret": "s"}),
        (DBX | {"catalog": None, "token": "t", "session_properties": {"databricks.catalog": "main"}}, DBX_OPTIONS | {"access_token": "t"}),
        (DBX | {"catalog": None, "token": "t"}, DBX_OPTIONS | {"access_token": "t", "catalog": "hive_metastore"}),
        (PG | {"role": "Reader"}, {"host": "db", "dbname": "wh", "options": "-c role=reader"}),
        (PG | {"role": '"Reader"'}, {"host": "db", "dbname": "wh", "options": "-c role=Reader"}),
        (RS | {"sslmode": "require"}, RS_OPTIONS | {"user": "u"}),
        (RS | {"sslmode": "disable"}, RS_OPTIONS | {"user": "u", "sslmode": "disable"}),
        (
            RS | {"method": "iam", "serverless_work_group": "w", "db_groups": ["g"], "autocreate": True},
            RS_OPTIONS | {"iam": True, "db_user": "u", "serverless_work_group": "w", "db_groups": ["g"], "auto_create": True},
        ),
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
        (databricks.Databricks, lambda it: databricks_profile(it, auth_type="env-oidc", client_id=databricks.CLIENT_ID)),
        (databricks.Databricks, lambda it: databricks_profile(it, auth_type="file-oidc", client_id=databricks.CLIENT_ID, oidc_token_filepath="oidc")),
        (databricks.Databricks, lambda it: databricks_profile(it, token=databricks.ACCESS_TOKEN)),
        (databricks.Databricks, lambda it: databricks_profile(it, auth_type="oauth", **DBX_CLIENT)),
    ],
)  # fmt: skip
def test_a_profile_logs_the_real_driver_in(connect, tmp_path, monkeypatch, stand_in, output):
    monkeypatch.setenv("DATABRICKS_OIDC_TOKEN", databricks.IDENTITY_TOKEN)
    write_files(tmp_path, {"oidc": databricks.IDENTITY_TOKEN + "\n"})
    server = emptied(stand_in)
    server.add("raw.orders", modified=OLD)
    write_files(tmp_path, {"key.p8": pem(passphrase=b"1234")})
    if stand_in is bigquery.BigQuery:
        write_files(tmp_path, {"key.json": json.dumps(server.service_account())})
    (reading,) = read(connect(profile(output(server))), {"location": "raw.orders"})
    assert reading.modified_at == OLD, reading.detail


def read(connection, *sources):
    with Pools() as pools:
        sources = [
            make_source(str(n), connection=connection, **keys) for n, keys in enumerate(sources)
        ]
        return list(read_sources(sources, pools=pools).values())


def test_snowflake_keeps_the_tag_and_the_zone_and_asks_a_person_once(connect):
    server = emptied(snowflake.Snowflake)
    server.add("raw.orders")
    login = {"authenticator": "username_password_mfa", "password": snowflake.PASSWORD}
    output = snowflake_profile(
        server, query_tag="nightly", client_session_keep_alive=False, **login
    )
    by_field = {"location": "raw.orders", "time_expression": "loaded_at"}
    readings = read(connect(profile(output | {"threads": 4})), *[by_field] * 8)
    assert [reading.detail for reading in readings] == [None] * 8
    (login,) = server.logins
    assert login["SESSION_PARAMETERS"]["QUERY_TAG"] == "nightly"
    assert "TIMEZONE" not in login["SESSION_PARAMETERS"]


def test_databricks_gets_headers_and_tags_and_keeps_its_zone(connect):
    server = emptied(databricks.Databricks)
    server.add("raw.orders")
    output = databricks_profile(server, token=databricks.ACCESS_TOKEN, query_tags='{"team": "a"}')
    output["connection_parameters"]["http_headers"] = {"X-Team": "data"}
    read(connect(profile(output)), {"location": "raw.orders"})
    (login,) = server.logins
    assert (login["X-Team"], login["QUERY_TAGS"], login.get("TIMEZONE")) == ("data", "team:a", None)


@pytest.mark.parametrize(
    ("output", "seconds"),
    [(BQ | {"job_execution_timeout_seconds": 300}, 300), (BQ | {"timeout_seconds": "90"}, 90), (BQ, 60), (DBX | {"token": "t"}, 900)],
)  # fmt: skip
def test_the_time_limit_is_the_adapters_unless_a_flag_sets_one(connect, output, seconds):
    assert connect(profile(output)).timeout.total_seconds() == seconds
    assert connect(timeout=timedelta(seconds=5)).timeout.total_seconds() == 5


def test_redshift_dates_a_source_with_no_field_by_its_last_insert(connect, pg_url):
    db, url = stand_in_at(pg_url), make_url(pg_url)
    db.execute("CREATE TABLE loaded AS SELECT 1 AS id; CREATE TABLE failing AS SELECT 1 AS id")
    db.execute("CREATE TABLE emptied (id int)")
    for table in ("loaded", "emptied"):
        log_step(db, table, "2020-01-01")
        log_step(db, table, OLD)
    for no_load in ({"step": "scan"}, {"status": "rolledback"}, {"status": None}, {"rows": 0}):
        log_step(db, "loaded", RECENT, **no_load)
    for at in (OLD, RECENT):
        log_step(db, "failing", at, status="rolledback")
    output = {"type": "redshift", "host": url.host, "port": url.port, "dbname": url.database}
    output |= {"user": url.username, "password": url.password, "sslmode": "disable", "role": "a"}
    session = "SELECT now() WHERE current_setting('timezone') = 'Pacific/Kiritimati'"

    connection = connect(profile(output))
    sources = [{"location": table} for table in ("loaded", "emptied", "failing")]
    loaded, emptied, failing, probe = read(connection, *sources, {"time_query": session})

    assert (loaded.signal, loaded.modified_at, emptied.reason) == ("metadata", OLD, "empty")
    assert (failing.reason, failing.modified_before) == ("history_expired", OLD)
    assert probe.modified_at, probe.detail
    assert "sets `role`, which sqlfresh does not use" in connection.warnings[0]
    (refused,) = read(connect(profile(output | {"sslmode": "prefer"})), sources[0])
    assert (refused.reason, "SSL" in refused.detail) == ("connection", True)


# The fields of the credentials classes of dbt-snowflake 1.12.4, dbt-bigquery 1.12.1, dbt-databricks
# 1.12.8, dbt-redshift 1.11.2 and dbt-trino 1.11.0. An adapter that is installed is asked itself.
KEYS = {
    "postgres": "",
    "duckdb": "",
    "snowflake": "account user warehouse role password authenticator private_key private_key_path private_key_passphrase token oauth_client_id oauth_client_secret query_tag client_session_keep_alive host port proxy_host proxy_port protocol connect_retries connect_timeout retry_on_database_errors retry_all insecure_mode reuse_connections s3_stage_vpce_dns_name workload_identity_provider workload_identity_entra_resource platform_detection_timeout_seconds",
    "bigquery": "method execution_project quota_project location api_endpoint priority maximum_bytes_billed reservation impersonate_service_account job_retry_deadline_seconds job_retries job_creation_timeout_seconds job_execution_timeout_seconds job_link_info_level_log keyfile keyfile_json token refresh_token client_id client_secret token_uri workload_pool_provider_path service_account_impersonation_url token_endpoint compute_region dataproc_cluster_name gcs_bucket submission_method dataproc_batch scopes",
    "databricks": "host http_path token client_id client_secret azure_client_id azure_client_secret oauth_redirect_url oauth_scopes session_properties connection_parameters auth_type oidc_token_filepath compute query_tags connect_retries connect_timeout retry_all connect_max_idle",
    "redshift": "host port method user password cluster_id iam_profile autocreate db_groups ra3_node datasharing connect_timeout role sslmode retries retry_all region autocommit access_key_id secret_access_key idc_region issuer_url idp_listen_port idc_client_display_name idp_response_timeout token_endpoint is_serverless serverless_work_group serverless_acct_id tcp_keepalive tcp_keepalive_idle tcp_keepalive_interval tcp_keepalive_count query_group allow_concurrent_drops drop_without_cascade",
    "trino": "method host port user password impersonation_user jwt_token client_certificate client_private_key client_tags roles cert http_scheme http_headers session_properties prepared_statements_enabled retries timezone suppress_cert_warning starburst_url starburst_client_id starburst_secret_key starburst_metadata_failure_strategy starburst_max_column_batch_size",
}  # fmt: skip
SAMPLES = {
    **{key: {"a": "b"} for key in ("settings", "config_options", "session_properties", "connection_parameters")},
    "attach": [{"path": "a.duckdb"}], "extensions": ["json"], "query_tags": '{"a": "b"}',
    "sslmode": "disable", "autocreate": True, "tcp_keepalive": False,
}  # fmt: skip


@pytest.mark.parametrize(
    "output",
    [
        PG, {"type": "duckdb"}, SNOW, BQ | {"keyfile": None}, BQ | {"keyfile": None, "method": "oauth-secrets"},
        DBX | {"token": "t"}, DBX | {"auth_type": "env-oidc", "client_id": "i"}, RS, RS | {"method": "iam"},
        RS | {"method": "iam_role", "user": None}, TRINO, TRINO | {"method": "ldap"},
    ],
    ids=lambda output: f"{output['type']} {output.get('method', '')}",
)  # fmt: skip
def test_every_key_of_an_adapter_is_honoured_or_named(connect, output):
    keys = set(KEYS[output["type"]].split())
    if find_spec(name := f"dbt.adapters.{output['type']}"):
        credentials = import_module(name).Plugin.credentials
        keys |= {key.name for key in fields(credentials) if not key.name.startswith("_")}
    assert len(keys) > 10

    def effect(connection):
        return vars(connection) | {"warnings": None}

    plain = connect(profile(output))
    assert (plain.warnings, plain.keep_session_zone) == ((), True)
    dropped = set()
    for key in keys - {"database", "schema"}:  # which name sources, and not the connection
        try:
            changed = connect(profile(output | {key: SAMPLES.get(key, "77")}))
        except ConfigError as error:
            said = str(error)
        else:
            said = key if effect(changed) != effect(plain) else str(changed.warnings)
        dropped |= {key} if key not in said else set()
    assert dropped == set()


def test_a_warning_names_keys_and_no_values(connect):
    attach = [{"path": "a.db", "type": "sqlite", "read_only": True}]
    (warning,) = connect(
        profile({"type": "duckdb", "secrets": [{"secret": "hunter2"}], "attach": attach})
    ).warnings
    assert warning.endswith("sets `secrets`, `attach.type`, which sqlfresh does not use.")
    assert (
        connect(
            profile(BQ | {"method": "service-account", "job_retries": 1, "priority": "interactive"})
        ).warnings
        == ()
    )
