"""Redshift's session against PostgreSQL, and its IAM login against moto. Neither is the real one."""

import sys
import uuid

import pytest

import sqlfresh
from sqlfresh.dialects.redshift_login import _target
from tests.dialects.test_postgres_faults import RECENT, backends, reading, reasons, via
from tests.support.backends.redshift import stand_in_at
from tests.support.postgres import execute
from tests.support.servers import free_port, wait_until


@pytest.fixture
def db(pg_url):
    execute(pg_url, f"CREATE TABLE good AS {RECENT}")
    return stand_in_at(pg_url)


@pytest.fixture
def aws(monkeypatch):
    import boto3
    from moto.server import ThreadedMotoServer

    server = ThreadedMotoServer("127.0.0.1", free_port(), verbose=False)
    server.start()
    monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{server.get_host_and_port()[1]}")
    yield boto3.Session().client("redshift")
    server.stop()


def test_slow_writing_and_fatal_queries_cost_only_themselves(db, tmp_path):
    db.execute(
        f"CREATE VIEW slow AS {RECENT} FROM pg_sleep(600); CREATE SEQUENCE serial; "
        "CREATE VIEW writing AS SELECT nextval('serial') AS at; "
        f"CREATE VIEW fatal AS {RECENT} WHERE pg_terminate_backend(pg_backend_pid())"
    )
    sources = reading("slow", "writing", "fatal", "good")
    results = via(db, timeout="1s", threads=1).scan(tmp_path, sources)
    assert reasons(results) == {"slow": "timeout", "writing": "query_failed", "fatal": "connection"}
    assert "read-only" in results["writing"]["message"]
    wait_until(lambda: backends(db) == 0)


def test_an_aws_identity_is_traded_for_a_login(db, aws, tmp_path):
    from moto.moto_api import mock_random

    name = f"c{uuid.uuid4().hex[:8]}"
    owner = {"MasterUsername": "owner", "MasterUserPassword": "unused"}
    aws.create_cluster(ClusterIdentifier=name, NodeType="ra3.large", **owner)
    mock_random.seed(1)  # so that the scan is given the same password
    login = aws.get_cluster_credentials(ClusterIdentifier=name, DbUser=name)
    role = f'"{login["DbUser"]}"'
    db.execute(f"CREATE ROLE {role} LOGIN PASSWORD '{login['DbPassword']}'")
    db.execute(f"GRANT SELECT ON good TO {role}")
    mock_random.seed(1)
    options = {"iam": True, "cluster_identifier": name, "db_user": name, "sslmode": "disable"}
    results = via(db, options=options).scan(tmp_path, [*reading("good"), *reading("pg_authid")])
    assert reasons(results) == {"pg_authid": "denied"}  # so it was not the URL's superuser

    for wrong, words in [("cluster_identifier", "ClusterNotFound"), ("profile", "profile")]:
        result = via(db, options={**options, wrong: "other"}).scan(tmp_path, reading("good"))[
            "good"
        ]
        assert result["reason"] == "denied"
        assert words in result["message"]


def test_what_an_iam_login_lacks_is_named(monkeypatch):
    url = "redshift://127.0.0.1/dev?iam=true"
    with pytest.raises(sqlfresh.ConfigError, match="cluster_identifier"):
        sqlfresh.check(url, "t", max_age="1h")
    monkeypatch.setitem(sys.modules, "boto3", None)
    with pytest.raises(sqlfresh.ConfigError, match="pip install boto3"):
        sqlfresh.check(url, "t", max_age="1h")


@pytest.mark.parametrize("service", ["redshift", "redshift-serverless"])
def test_an_endpoint_names_its_cluster_and_region(service):
    host = f"shop.abc123.eu-west-1.{service}.amazonaws.com"
    assert _target({"host": host}) == (service, "shop", "eu-west-1")
