"""Trading an AWS identity for a Redshift user and a short-lived password."""

from collections.abc import Mapping
from importlib.util import find_spec
from typing import Any

from sqlfresh.errors import ConfigError
from sqlfresh.model.readings import ReadError

_AWS_OPTIONS = {
    "profile": "profile_name",
    "region": "region_name",
    "access_key_id": "aws_access_key_id",
    "secret_access_key": "aws_secret_access_key",
}
_IAM_OPTIONS = ("iam", "cluster_identifier", "db_user", *_AWS_OPTIONS)
# Endpoints are name.id.region.redshift[-serverless].amazonaws.com.
_SERVICES = ("redshift", "redshift-serverless")


def check_login(name: str, options: Mapping[str, Any]) -> None:
    if not _uses_iam(options):
        return
    if not find_spec("boto3"):
        raise ConfigError(f"The connection {name} logs in by IAM, which needs: pip install boto3")
    if not options.get("dbname"):
        raise ConfigError(f"The connection {name} logs in by IAM, so it must name its database.")
    if not _target(options)[1]:
        raise ConfigError(f"The connection {name} logs in by IAM, so it needs cluster_identifier.")


def with_credentials(options: Mapping[str, Any], timeout: float) -> dict[str, Any]:
    """The options for libpq."""
    plain = {key: value for key, value in options.items() if key not in _IAM_OPTIONS}
    if not _uses_iam(options):
        return plain
    from botocore import exceptions  # type: ignore[import-untyped]

    try:
        user, password = _credentials(options, timeout)
    except (exceptions.ConnectionError, exceptions.HTTPClientError) as error:
        raise ReadError("connection", str(error), transient=True) from None
    except (exceptions.BotoCoreError, exceptions.ClientError) as error:
        throttled = "Throttling" in str(error)
        raise ReadError("denied", f"AWS gave no login: {error}", transient=throttled) from None
    return {"sslmode": "require", **plain, "user": user, "password": password}


def _credentials(options: Mapping[str, Any], timeout: float) -> tuple[str, str]:
    import boto3  # type: ignore[import-untyped]
    from botocore.config import Config  # type: ignore[import-untyped]

    service, name, region = _target(options)
    given = {key: options[ours] for ours, key in _AWS_OPTIONS.items() if options.get(ours)}
    once = Config(connect_timeout=timeout, read_timeout=timeout, retries={"total_max_attempts": 1})
    aws = boto3.Session(**{"region_name": region, **given}).client(service, config=once)
    if service == "redshift-serverless":
        answer = aws.get_credentials(workgroupName=name, dbName=options["dbname"])
        return answer["dbUser"], answer["dbPassword"]
    cluster = {"ClusterIdentifier": name, "DbName": options["dbname"]}
    if user := options.get("db_user") or options.get("user"):
        answer = aws.get_cluster_credentials(DbUser=user, **cluster)
    else:
        answer = aws.get_cluster_credentials_with_iam(**cluster)
    return answer["DbUser"], answer["DbPassword"]


def _target(options: Mapping[str, Any]) -> tuple[str, str | None, str | None]:
    """The AWS service, the cluster or workgroup, and the region, as far as the options tell."""
    match str(options.get("host")).split("."):
        case [name, _, region, service, "amazonaws", *_] if service in _SERVICES:
            given = options.get("cluster_identifier") if service == "redshift" else None
            return service, given or name, region
    return "redshift", options.get("cluster_identifier"), None


def _uses_iam(options: Mapping[str, Any]) -> bool:
    return str(options.get("iam")).lower() == "true"  # a URL gives it as text
