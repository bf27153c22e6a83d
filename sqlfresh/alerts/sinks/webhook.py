"""Posts each event as JSON, signed as the Standard Webhooks specification describes."""

import base64
import hmac
import json
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlfresh.alerts.sinks.base import Send, require_accepted
from sqlfresh.alerts.sinks.http import HttpTransport
from sqlfresh.errors import ConfigError
from sqlfresh.model.alerts import Sink


class Webhook(HttpTransport):
    optional_keys = ("secret",)

    def check(self) -> None:
        super().check()
        try:
            _key(self.sink.secret or "")
        except ValueError:
            message = "A webhook secret that starts with whsec_ must go on in base64."
            raise ConfigError(message) from None

    @contextmanager
    def connect(self) -> Iterator[Send]:
        with self.client() as client:

            def send(documents: Sequence[str]) -> None:
                for body in documents:
                    headers = _headers(self.sink, json.loads(body)["id"], body)
                    status, _ = self.request(client, "POST", content=body, headers=headers)
                    require_accepted(status)

            yield send


TRANSPORT = Webhook


def _headers(sink: Sink, event_id: str, body: str) -> dict[str, str]:
    sent_at = str(int(time.time()))
    headers = {
        "content-type": "application/json",
        "webhook-id": event_id,
        "webhook-timestamp": sent_at,
    }
    if sink.secret:
        digest = hmac.digest(_key(sink.secret), f"{event_id}.{sent_at}.{body}".encode(), "sha256")
        headers["webhook-signature"] = f"v1,{base64.b64encode(digest).decode()}"
    return headers


def _key(secret: str) -> bytes:
    if secret.startswith("whsec_"):
        return base64.b64decode(secret.removeprefix("whsec_") + "==")
    return secret.encode()
