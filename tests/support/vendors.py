"""Stand-ins for PagerDuty, Opsgenie, Slack and Discord, which enforce their documented limits.

Apprise has these services' hosts built in. The fixture points it at loopback, and fails any
request that would go elsewhere before it is made.
"""

import json
import re
from urllib.parse import urlsplit

import pytest

from tests.support.receiver import Receiver, receiving

ROUTING_KEY = "r" * 32
URLS = {
    "pagerduty": f"pagerduty://{ROUTING_KEY}@apikey",
    "opsgenie": "opsgenie://geniekey",
    "slack": "slack://T000000/B000000/abcdefgh",
    "slack_blocks": "slack://T000000/B000000/abcdefgh?blocks=yes",
    "discord": f"discord://{'1' * 18}/{'t' * 64}",
}


class Vendors(Receiver):
    def __init__(self):
        super().__init__()
        self.open = {}  # each pager alert's first text, by its key
        self.pages = []  # the text of each alert that woke somebody
        self.chat = []
        self.refused = []

    def respond(self, path, headers, document):
        if (status := self.answer(document)) != 200:
            return status, b"{}"
        vendor, _, rest = path.lstrip("/").partition("/")
        try:
            return getattr(self, f"_{vendor}")(rest, headers, document)
        except (AssertionError, KeyError) as error:
            self.refused.append(repr(error))
            return 400, b"{}"

    def _pagerduty(self, _, headers, event):
        # https://developer.pagerduty.com/docs/send-alert-event
        assert event["routing_key"] == ROUTING_KEY
        assert len(event.get("dedup_key", "")) <= 255
        if event["event_action"] == "resolve":
            self.open.pop(event["dedup_key"], None)
        else:
            payload = event["payload"]
            assert event["event_action"] == "trigger"
            assert payload["source"]
            assert payload["severity"] in ("critical", "error", "warning", "info")
            assert 0 < len(payload["summary"]) <= 1024
            self._raise(event.get("dedup_key"), payload["summary"])
        return 202, b'{"status": "success"}'

    def _opsgenie(self, rest, headers, alert):
        # https://docs.opsgenie.com/docs/alert-api
        assert headers["authorization"] == "GenieKey geniekey"
        if closing := re.fullmatch(r"alerts/(.+)/close\?identifierType=(\w+)", rest):
            assert len(alert.get("note", "")) <= 25_000
            if closing[2] == "alias":  # a request's id, which is all that is returned, closes none
                self.open.pop(closing[1], None)
        else:
            assert rest == "alerts"
            assert 0 < len(alert["message"]) <= 130
            assert len(alert.get("alias", "")) <= 512
            assert len(alert["description"]) <= 15_000
            self._raise(alert.get("alias"), f"{alert['message']}\n{alert['description']}")
        return 202, json.dumps({"requestId": f"request-{len(self.requests)}"}).encode()

    def _slack(self, rest, headers, message):
        # https://api.slack.com/reference/block-kit/blocks
        assert rest == "T000000/B000000/abcdefgh"
        (attachment,) = message["attachments"]
        texts = [attachment.get("title", ""), attachment.get("text", "")]
        for block in attachment.get("blocks", ()):
            if limit := {"header": 150, "section": 3000}.get(block["type"]):
                assert 0 < len(block["text"]["text"]) <= limit
                texts.append(block["text"]["text"])
        assert 0 < len("".join(texts)) <= 40_000
        self.chat.append("\n".join(texts).strip())
        return 200, b"ok"

    def _discord(self, rest, headers, message):
        # https://discord.com/developers/docs/resources/webhook#execute-webhook
        assert rest.startswith(f"{'1' * 18}/{'t' * 64}")
        assert 0 < len(message["content"]) <= 2000
        self.chat.append(message["content"])
        return 204, b""

    def _raise(self, key, text):
        """An alert with no key is always a new one."""
        if key not in self.open:
            self.open[key or object()] = text
            self.pages.append(text)


@pytest.fixture
def vendors(monkeypatch):
    from apprise.plugins import discord, opsgenie, pagerduty, slack
    from requests.adapters import HTTPAdapter

    send = HTTPAdapter.send

    def send_on_loopback(adapter, request, **options):
        assert urlsplit(request.url).hostname == "127.0.0.1", "this would leave the machine"
        return send(adapter, request, **options)

    monkeypatch.setattr(HTTPAdapter, "send", send_on_loopback)
    with receiving(Vendors) as server:
        base = f"http://{server.address}"
        monkeypatch.setitem(pagerduty.PAGERDUTY_API_LOOKUP, "us", f"{base}/pagerduty")
        monkeypatch.setitem(opsgenie.OPSGENIE_API_LOOKUP, "us", f"{base}/opsgenie/alerts")
        monkeypatch.setattr(slack.NotifySlack, "webhook_url", f"{base}/slack")
        monkeypatch.setattr(discord.NotifyDiscord, "notify_url", f"{base}/discord")
        yield server
        assert server.refused == []
