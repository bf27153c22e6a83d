"""Reports checks to a data catalog, as OpenLineage data-quality assertions."""

from contextlib import AbstractContextManager
from urllib.parse import urlsplit

from sqlfresh.alerts.sinks.base import (
    REQUEST_SECONDS,
    Audience,
    Send,
    Transport,
    require_http_url,
    require_module,
)
from sqlfresh.errors import ConfigError

_ENDPOINT = "/api/v1/lineage"


class OpenLineage(Transport):
    optional_keys = ("api_key",)
    timeout = 2 * REQUEST_SECONDS  # a run is two requests

    @property
    def audience(self) -> Audience:
        return "catalog"

    def check(self) -> None:
        require_module("openlineage", "openlineage", "An openlineage sink")
        require_http_url(self.sink)
        # The HTTP library would refuse such a key with an error that quotes it.
        if not (self._api_key.isascii() and self._api_key.isprintable()):
            raise ConfigError("The api_key of an openlineage sink must be one line of ASCII.")

    def connect(self) -> AbstractContextManager[Send]:
        # The client takes longer to import than a small scan takes to run.
        from sqlfresh.alerts.sinks.openlineage_client import connect

        url = urlsplit(self.url.strip())
        path = url.path.rstrip("/")
        endpoint = url._replace(path=path if path.endswith("/lineage") else path + _ENDPOINT)
        return connect(endpoint.geturl(), self._api_key)

    @property
    def _api_key(self) -> str:
        return (self.sink.api_key or "").strip()  # a secret from a file often ends in a newline


TRANSPORT = OpenLineage
