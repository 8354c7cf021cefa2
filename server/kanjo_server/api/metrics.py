"""Answer Prometheus."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from kanjo_server.metrics.collector import ServiceCollector
from kanjo_server.web import errors
from kanjo_server.web.requests import Kanjo

router = APIRouter(tags=["Service"])


@router.get(
    "/metrics",
    response_class=Response,
    responses={200: {"content": {"text/plain": {}}}, **errors.DOCUMENTED},
)
def scrape_metrics(client: Kanjo) -> Response:
    """Backlogs, waits, jobs' outcomes, live latency, abstentions and drift, in Prometheus's text format."""
    return Response(generate_latest(ServiceCollector(client.service)), media_type=CONTENT_TYPE_PLAIN_0_0_4)
