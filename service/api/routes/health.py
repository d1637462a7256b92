"""/healthz, /readyz and /metrics, for whatever restarts a node, sends it traffic or watches it."""

from flask import Response
from flask.views import MethodView
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from service import metrics
from service.api.admission import Admission
from service.api.blueprint import TEXT, Blueprint
from service.api.context import services
from service.api.responses import uncached
from service.api.schemas.base import Output, number, text

blp = Blueprint("health", __name__, "Whether this node is running, and whether it can serve stored games.")


class Health(Output):
    example = {"status": "ok"}
    status = text("Always `ok`: anything else is an error status.")


class Readiness(Health):
    example = {"status": "ok", "table_pieces": 4}
    table_pieces = number("The endgame tables cover positions with up to this many pieces.")


@blp.route("/healthz")
class HealthProbe(MethodView):
    @Admission.PROBE
    @blp.response(200, Health)
    @blp.doc(operationId="getHealth")
    def get(self) -> Response:
        """Check that the process answers

        It does so while the database is down.
        """
        return uncached({"status": "ok"})


@blp.route("/readyz")
class ReadinessProbe(MethodView):
    @Admission.PROBE
    @blp.response(200, Readiness)
    @blp.doc(operationId="getReadiness", errors=["database_unavailable"])
    def get(self) -> Response:
        """Check that the database answers too"""
        services().store.ping()
        return uncached({"status": "ok", "table_pieces": services().pool.tables.pieces})


@blp.route("/metrics")
class Metrics(MethodView):
    @blp.response(200, TEXT, content_type="text/plain", example="checkers_waiting_clients 12.0\n")
    @blp.doc(operationId="getMetrics")
    def get(self) -> Response:
        """Read this node's Prometheus metrics"""
        return Response(metrics.exposition(), 200, {"Cache-Control": "no-store"}, content_type=CONTENT_TYPE_PLAIN_0_0_4)
