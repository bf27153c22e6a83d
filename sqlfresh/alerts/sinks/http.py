"""What webhooks and heartbeats share: HTTP requests whose answers matter little."""

import time
from contextlib import suppress
from typing import Any

import httpx

from sqlfresh.alerts.sinks.base import REQUEST_SECONDS, Transport, require_http_url

_BODY_SECONDS, _MAX_BODY_BYTES = 0.1, 1000
_HEADERS = {"user-agent": "sqlfresh", "accept-encoding": "identity"}


class HttpTransport(Transport):
    timeout = REQUEST_SECONDS + 1

    def check(self) -> None:
        require_http_url(self.sink)

    def client(self) -> httpx.Client:
        return httpx.Client(timeout=REQUEST_SECONDS, headers=_HEADERS)

    def request(self, client: httpx.Client, method: str, **options: Any) -> tuple[int, bytes]:
        """Return a request's status, and as much of its answer's body as follows at once."""
        with client.stream(method, self.url, **options) as response:
            # A connection can be used again only once its body is read, so give that a moment.
            response.request.extensions["timeout"]["read"] = _BODY_SECONDS
            body, deadline = b"", time.monotonic() + _BODY_SECONDS
            with suppress(httpx.RequestError):
                for chunk in response.iter_raw():
                    body = (body + chunk)[:_MAX_BODY_BYTES]
                    if time.monotonic() > deadline:
                        break
            return response.status_code, body
