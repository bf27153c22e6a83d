"""Links to the dashboard, for messages that people read."""

import re
from urllib.parse import quote

_DASHBOARD_URL = re.compile(r"https?://[^\s/?#@]+(/[^\s?#]*)?")


def is_dashboard_url(url: str) -> bool:
    """Whether a page's address can be added to it, and it holds no login that a link would leak."""
    return url.isprintable() and bool(_DASHBOARD_URL.fullmatch(url))


def source_link(dashboard_url: str, name: str, incident_id: str | None) -> str:
    """Return the address of a source's page, which then tells the story of that incident."""
    query = f"?incident={incident_id}" if incident_id else ""
    return f"{dashboard_url.rstrip('/')}/#source/{quote(name, safe='')}{query}"
