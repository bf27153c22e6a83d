"""Posts each event as JSON, signed as the Standard Webhooks specification describes."""

import base64
import hmac
import time
from collections.abc import Generator, Sequence

from sqlfresh.alerts.sinks.errors import REQUEST_SECONDS, RefusedError
from sqlfresh.errors import ConfigError
from sqlfresh.model.alerts import Sink
from sqlfresh.model.events import Event

# These answers may be about one event only, which must not hold up all that follow it.
_ABOUT_THE_EVENT = frozenset({400, 409, 413, 422})


def check(sink: Sink) -> None:
    if not (sink.url or "").lower().startswith(("http://", "https://")):
        raise ConfigError("The url of a webhook sink must start with https:// or http://.")
    try:
        _key(sink.secret or "")
    except ValueError:
        raise ConfigError(
            "A webhook secret that starts with whsec_ must go on in base64."
        ) from None


def send(sink: Sink, events: Sequence[Event]) -> Generator[Sequence[Event], None, None]:
    import httpx

    refusal = None
    with httpx.Client(timeout=REQUEST_SECONDS, headers={"user-agent": "sqlfresh"}) as client:
        for event in events:
            body = event.to_json()
            headers = _headers(sink, event.id, body)
            response = client.post(sink.url or "", content=body, headers=headers)
            if not response.is_success:
                refusal = RefusedError(f"it answered HTTP {response.status_code}")
                if response.status_code not in _ABOUT_THE_EVENT:
                    break
            yield [event] if response.is_success else []
    if refusal:
        raise refusal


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
