"""The dashboard's routes. Replies are compressed, and skipped if the browser's copy is current."""

import gzip
import hashlib
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse

from sqlfresh.errors import StoreError
from sqlfresh.render.html import site
from sqlfresh.render.html.templating import render
from sqlfresh.render.html.views import load_view
from sqlfresh.render.service_levels import as_csv
from sqlfresh.server.api import ServiceDep
from sqlfresh.server.guard import has_role, needs
from sqlfresh.server.service import Service
from sqlfresh.util.instants import utc_now

router = APIRouter(include_in_schema=False)


@router.get("/")
def dashboard(service: ServiceDep, request: Request) -> Response:
    """Serve the page. The route is public, so the page holds no data if keys are set."""
    if service.project.settings.api_keys or request.scope["role"] is None:
        return _page(request, site.shell(utc_now()))
    try:
        overview = _overview(service, request)
    except StoreError as error:
        return HTMLResponse(site.shell(utc_now(), store_error=str(error)), 503)
    return _page(request, site.shell(utc_now(), overview))


@router.get("/pages/overview", dependencies=[needs("reader")])
def overview_pane(service: ServiceDep, request: Request) -> Response:
    return _page(request, _overview(service, request))


@router.get("/pages/levels.csv", dependencies=[needs("reader")])
def levels_csv(service: ServiceDep, request: Request) -> Response:
    history = service.project.history
    view = load_view(history, utc_now())
    with history.store.read() as connection:
        table = site.level_table(connection, view, request.query_params)
    return Response(as_csv(table.levels), media_type="text/csv")


@router.get("/pages/replay", dependencies=[needs("reader")])
def replay(
    service: ServiceDep, name: str, max_age: str | None = None, due: str | None = None
) -> Response:
    """Say how often a limit would have fired. Without `max_age`, that is the source's own."""
    explanation = service.project.checks.explain(name, max_age=max_age, due=due)
    return HTMLResponse(render("replay.html", replay=explanation.replay))


@router.get("/pages/{page}", dependencies=[needs("reader")])
def pane(
    service: ServiceDep,
    request: Request,
    page: str,
    limit: Annotated[int, Query(ge=1, le=10**7)] = 100,
) -> Response:
    project = service.project
    wanted = site.PaneRequest(
        page=page,
        query=request.query_params,
        list_limit=limit,
        is_operator=has_role(request, "operator"),
    )
    view = load_view(project.history, utc_now())
    return _page(request, site.dashboard(project, view, service.faults, wanted))


def _overview(service: Service, request: Request) -> str:
    is_operator = has_role(request, "operator")
    return service.overviews.pane(
        service.project, utc_now(), service.faults, is_operator=is_operator
    )


def _page(request: Request, html: str) -> Response:
    """Answer with the HTML, compressed, or with 304 if the browser has it already."""
    body = html.encode()
    headers = {"ETag": f'W/"{hashlib.sha256(body).hexdigest()[:32]}"', "Vary": "Accept-Encoding"}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        body, headers["Content-Encoding"] = gzip.compress(body, 6), "gzip"
    return HTMLResponse(body, headers=headers)
