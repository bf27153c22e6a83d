"""`server.url`, with which messages for people link to the dashboard."""

import pytest

from sqlfresh import ConfigError
from sqlfresh.alerts.sinks.markup import as_markdown
from tests.support.receiver import receiver  # noqa: F401
from tests.support.shop import MAX_AGE_6H, shop  # noqa: F401


def test_a_problem_and_its_end_link_to_the_same_incident(shop, receiver):  # noqa: F811
    name = "a_b/" * 80  # the link is longer than a line may be
    shop.load("orders", at=0)
    shop.configure(
        {"name": name, "location": "orders", "freshness": MAX_AGE_6H},
        server={"url": "https://tools.example/fresh/"},
        sinks=[{"type": "apprise", "url": receiver.url.replace("http:", "json:")}],
    )
    shop.scan(now=10)
    shop.load("orders", at=11)
    shop.scan(now=11)
    link = f"https://tools.example/fresh/#source/{'a_b%2F' * 80}?incident={shop.incidents()[0].id}"
    assert [f"Details: {link}" in sent["message"] for sent in receiver.accepted] == [True, True]
    assert as_markdown(f"Details: {link}") == f"Details: [{link}]({link})"


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("fresh.example", "must be the dashboard's address"),
        ("https://me:hunter2@fresh.example", "with no login"),
        ("https://fresh.example/#?owner=x", "must be the dashboard's address"),
        ("${NO_SUCH_URL}", "NO_SUCH_URL"),
    ],
)
def test_an_address_that_no_link_can_start_with_is_refused(shop, url, cause):  # noqa: F811
    shop.configure({"name": "orders", "location": "orders"}, server={"url": url})
    with pytest.raises(ConfigError, match=cause) as raised:
        shop.open()
    assert "hunter2" not in str(raised.value)
