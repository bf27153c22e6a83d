"""JSON replies. Errors become status codes here, and only here."""

import json
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError

from sqlfresh.errors import ConfigError, ConflictError, NotFoundError, StoreError
from sqlfresh.model.documents import Document
from sqlfresh.model.readings import ReadError
from sqlfresh.util.threads import StoppedError

STATUS_BY_ERROR: dict[type[Exception], int] = {
    NotFoundError: 404,
    ConflictError: 409,
    ConfigError: 422,
    RequestValidationError: 422,
    ReadError: 502,
    StoreError: 503,
    StoppedError: 503,
}

# Our words for pydantic's types of error. Its own speak of Python's types and of "validation".
_INVALID = {
    "extra_forbidden": "this request takes no such key",
    "missing": "this is required",
    "too_short": "give at least {min_length}",
    "too_long": "give at most {max_length:,}",
    "string_too_long": "this can have at most {max_length:,} characters",
    "string_type": "this must be text",
    "list_type": "this must be a list",
    "int_type": "this must be a whole number",
    "bool_type": "this must be true or false",
    "datetime_from_date_type": "this must be an instant, such as 2026-03-10T12:00:00Z",
    "literal_error": "this must be {expected}",
    "greater_than_equal": "this must be at least {ge:,}",
    "less_than_equal": "this must be at most {le:,}",
    "less_than": "this must be less than {lt:,}",
}


def encode(document: object) -> bytes:
    """Encode as ASCII JSON, whose escapes can hold any text from a warehouse or a request."""
    return json.dumps(document, separators=(",", ":"), default=Document.to_dict).encode()


def reply(document: object, status: int = 200) -> Response:
    body = document if isinstance(document, bytes) else encode(document)
    return Response(body, status, media_type="application/json")


def error_reply(status: int, detail: str) -> Response:
    return reply({"detail": detail}, status)


async def handle_error(_: Request, error: Exception) -> Response:
    status = next(code for cls, code in STATUS_BY_ERROR.items() if isinstance(error, cls))
    if isinstance(error, RequestValidationError):
        return error_reply(status, " ".join(map(_describe_invalid, error.errors()[:20])))
    return error_reply(status, str(error) or "The service is shutting down.")


def _describe_invalid(error: dict[str, Any]) -> str:
    """Describe one validation error in a sentence that names the key."""
    key = ".".join(map(str, error["loc"][1:]))[:100]
    if not key or error["type"] == "json_invalid":
        return "The body must be a JSON object, sent as Content-Type: application/json."
    if error["type"] == "value_error":  # one of our own messages
        return f"{key}: {error['ctx']['error']}."
    wording = _INVALID.get(error["type"].replace("_parsing", "_type"), "this value can't be used")
    return f"{key}: {wording.format(**error.get('ctx', {}))}."
