"""Maps the profiles of Snowflake, BigQuery and Databricks to driver options."""

import json
from datetime import timedelta

from sqlfresh.dbt.logins.profile import RETRIES, Options, Profile
from sqlfresh.errors import ConfigError

_GOOGLE_SCOPES = [
    f"https://www.googleapis.com/auth/{name}"
    for name in ("bigquery", "cloud-platform", "drive", "userinfo.email")
]
_SNOWFLAKE_PROMPTS = ("externalbrowser", "username_password_mfa", "oauth_authorization_code")


def snowflake(profile: Profile) -> Options:
    profile.require("account")
    options = profile.take(
        "account user password role warehouse database schema authenticator token private_key "
        "oauth_client_id oauth_client_secret host port protocol proxy_host proxy_port query_tag "
        "client_session_keep_alive workload_identity_provider workload_identity_entra_resource",
        private_key_file="private_key_path",
        private_key_file_pwd="private_key_passphrase",
    )
    options["account"] = options["account"].replace("_", "-")
    authenticator = options.get("authenticator", "").lower()
    if authenticator == "jwt":
        options["authenticator"] = "oauth"
    elif authenticator == "oauth" and "oauth_client_secret" in options:
        profile.require("token", "oauth_client_id")
        options["refresh_token"] = options.pop("token")
    # A URL means Okta, which may send a push notification.
    profile.prompts = authenticator in _SNOWFLAKE_PROMPTS or authenticator.startswith("https:")
    profile.accept("connect_retries", *RETRIES)
    profile.accept("reuse_connections", True)
    profile.accept("retry_all retry_on_database_errors insecure_mode", False)
    return options


def bigquery(profile: Profile) -> Options:
    # A profile may carry the keys of several methods; only the chosen one's count.
    logins = {
        "oauth": "",
        "oauth-secrets": "token refresh_token client_id client_secret token_uri",
        "service-account": "keyfile",
        "service-account-json": "keyfile_json",
    }
    method = profile.method(*logins)
    if method.startswith("service-account"):
        profile.require(logins[method])
    if seconds := profile.get("job_execution_timeout_seconds"):
        profile.timeout = timedelta(seconds=seconds)
    profile.accept("job_retries", *RETRIES)
    return {"scopes": _GOOGLE_SCOPES} | profile.take(
        f"{logins[method]} execution_project quota_project location impersonate_service_account "
        "scopes maximum_bytes_billed api_endpoint priority reservation",
        project="database",
        dataset="schema",
    )


def databricks(profile: Profile) -> Options:
    profile.require("host", "http_path")
    profile.timeout = timedelta(minutes=15)  # as long as dbt waits for a warehouse to start
    profile.accept("connect_retries", *RETRIES)
    profile.accept("retry_all", False)
    options = profile.mapping("connection_parameters") | {"catalog": profile.target.database}
    options |= profile.take("http_path schema", server_hostname="host")
    settings = profile.mapping("session_properties")
    settings.pop("databricks.catalog", None)  # another spelling of `catalog`
    if settings:
        options["session_configuration"] = settings
    if tags := profile.get("query_tags"):
        try:
            options["query_tags"] = dict(json.loads(tags))
        except (TypeError, ValueError):
            raise ConfigError(
                f"In the {profile.target}, `query_tags` must be a JSON object, as text."
            ) from None
    return options | _databricks_login(profile)


def _databricks_login(profile: Profile) -> Options:
    """Pick among the logins that a target has, in dbt-databricks' order."""
    if profile.has("token"):
        profile.accept("auth_type", "token", "pat")
        return profile.take(access_token="token")
    auth_type = profile.get("auth_type")
    if auth_type in ("env-oidc", "file-oidc"):
        profile.require("client_id")
        return profile.take("auth_type client_id oidc_token_filepath")
    if profile.has("azure_client_secret"):
        azure = profile.take("azure_client_id azure_client_secret azure_tenant_id")
        return azure | {"auth_type": "azure-sp-m2m"}
    if profile.has("client_secret"):
        profile.require("client_id")
        return profile.take("client_id client_secret")
    profile.require("auth_type")
    profile.prompts = True
    return {"auth_type": "databricks-oauth"} | profile.take(oauth_client_id="client_id")
