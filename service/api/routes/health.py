"""/healthz, /readyz and /metrics, for whatever restarts a node, sends it traffic or watches it."""

from flask import Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from service import metrics
from service.api.context import services
from service.api.replies import reply
from service.api.resource import Resource
from service.api.schemas.base import Output, number, text

blueprint = Resource("health", "Whether this node is running, and whether it can serve stored games.")
_METRICS = {"text/plain": {"schema": {"type": "string"}, "example": "checkers_waiting_clients 12.0\n"}}


class Health(Output):
    example = {"status": "ok"}
    status = text("Always `ok`: anything else is an error status.")


class Readiness(Health):
    example = {"status": "ok", "table_pieces": 4}
    table_pieces = number("The endgame tables cover positions with up to this many pieces.")


@blueprint.operation("GET", "/healthz", answer=Health)
def get_health() -> Response:
    """Check that the process answers

    It does so while the database is down.
    """
    return reply({"status": "ok"})


@blueprint.operation("GET", "/readyz", answer=Readiness, errors=["database_unavailable"])
def get_readiness() -> Response:
    """Check that the database answers too"""
    services().store.ping()
    return reply({"status": "ok", "table_pieces": services().pool.tables.pieces})


@blueprint.operation("GET", "/metrics", answer=_METRICS)
def get_metrics() -> Response:
    """Read this node's Prometheus metrics"""
    return Response(metrics.exposition(), 200, {"Cache-Control": "no-store"}, content_type=CONTENT_TYPE_PLAIN_0_0_4)
