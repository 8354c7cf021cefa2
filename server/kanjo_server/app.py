"""Put the API, the dashboard and their guard together."""

from collections.abc import Callable
from importlib.metadata import version

from fastapi import FastAPI
from starlette.types import ASGIApp

from kanjo import Client
from kanjo_server.api import (
    datasets,
    deleting,
    follows,
    health,
    jobs,
    live,
    metrics,
    model_files,
    models,
    monitoring,
    openapi,
    results,
    schedules,
    tokens,
)
from kanjo_server.api.waiting import Waiting
from kanjo_server.auth.credentials import Credentials
from kanjo_server.auth.guard import Guard
from kanjo_server.dashboard import datasets as dataset_pages
from kanjo_server.dashboard import forget, labelling, new_job, production, reference, sign_in, try_box, upload
from kanjo_server.dashboard import jobs as job_pages
from kanjo_server.dashboard import models as model_pages
from kanjo_server.rendering.languages import Negotiation
from kanjo_server.web import errors


def create(client: Client, token: str, stopping: Callable[[], bool]) -> ASGIApp:
    """The whole site. With no Redis, this starts the client's embedded worker."""
    app, credentials = routes(), Credentials(token, client.service.database)
    app.state.client, app.state.credentials = client, credentials
    app.state.waiting = Waiting(client, stopping)
    return Negotiation(Guard(live.Shortcut(app, client), credentials, client.service.database))


def routes() -> FastAPI:
    """Every route and its description, with no client to answer it yet."""
    # FastAPI's own documentation pages load their scripts from a CDN.
    app = FastAPI(title="kanjo", version=version("kanjo"), docs_url=None, redoc_url=None)
    errors.handle_in(app)
    apis = (
        jobs,
        results,
        schedules,
        datasets,
        models,
        model_files,
        follows,
        monitoring,
        live,
        tokens,
        deleting,
    )
    for router in (*(api.router for api in apis), models.histories):
        app.include_router(router, prefix="/v1", responses=errors.DOCUMENTED)
    app.include_router(health.router)
    app.include_router(metrics.router)
    for pages in (
        job_pages,
        dataset_pages,
        model_pages,
        labelling,
        production,
        forget,
        new_job,
        upload,
        try_box,
        reference,
        sign_in,
    ):
        app.include_router(pages.router, include_in_schema=False)
    openapi.complete(app.openapi())
    return app
