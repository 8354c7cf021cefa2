"""Say whether the service is healthy: briefly to anyone, and in full to those who hold the token."""

from dataclasses import dataclass

from fastapi import APIRouter

from kanjo_contracts.records import Status
from kanjo_server.web import errors
from kanjo_server.web.requests import Kanjo
from kanjo_server.web.responses import Json

router = APIRouter(tags=["Service"])


@dataclass(frozen=True)
class Health:
    ok: bool
    problem: str | None


@router.get(
    "/healthz", response_model=Health, responses={503: {"model": Health}}, openapi_extra={"security": []}
)
def check_health(client: Kanjo) -> Json:
    """Whether the database answers, and Redis or else the embedded worker is up. It needs no token."""
    problem = client.service.problem()
    return Json(Health(not problem, problem), 503 if problem else 200)


@router.get("/v1/status", response_model=Status, responses=errors.DOCUMENTED)
def get_the_status(client: Kanjo) -> Json:
    """The workers, each queue's backlog, and any problems."""
    return Json(client.status())
