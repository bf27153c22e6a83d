from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import make_url

from sqlfresh.util.secrets import public_url, scrub, secrets_in
from sqlfresh.util.urls import parse_url


@pytest.mark.parametrize(
    "text",
    [
        "postgresql+psycopg://me:p%40ss@db.internal:6432/shop?sslmode=require",
        "postgresql://[::1]:5432/shop",
        "postgresql:///shop?host=/run/postgresql",
        "snowflake://me@acme-prod/db/schema?role=x",
        "sqlite:///relative/shop.db",
        "duckdb:////absolute/shop.duckdb",
    ],
)
def test_urls_mean_what_they_mean_to_sqlalchemy(text):
    ours, theirs = parse_url(text), make_url(text)
    for part in ("username", "password", "host", "port", "database", "query"):
        assert getattr(ours, part) == getattr(theirs, part)


def test_an_at_sign_elsewhere_is_no_login():
    assert parse_url("postgresql://db:5432/shop?user=me@corp").query == {"user": "me@corp"}
    assert parse_url("sqlite:////home/me@corp/shop.db").database == "/home/me@corp/shop.db"
    assert parse_url("postgresql://me@corp:pw@db/shop").username == "me@corp"


@given(st.text("ab1@/:#?& ", max_size=8))
def test_a_password_is_hidden_however_it_is_written(middle):
    password = f"XX{middle}YY"
    for user in ("me", "me@corp"):
        for written in (password, quote(password, safe="")):
            url = f"postgresql://{user}:{written}@db/shop"
            assert public_url(url) == f"postgresql://{user}:***@db/shop"
            assert scrub(f"refused {password}", secrets_in(url)) == "refused ***"
            assert (parse_url(url).password, parse_url(url).host) == (password, "db")


def test_secret_parameters_and_options_are_hidden():
    assert public_url("az://box/t?sv=1&sig=abc") == "az://box/t?sv=1&sig=***"
    options = {"user": "me", "keyfile_json": {"private_key": "PEM"}, "private_key_file": "k.p8"}
    assert scrub("me PEM k.p8", secrets_in(None, options)) == "me *** k.p8"
