"""/v1/position: questions about a position. Nothing here touches the database."""

from flask import Response
from flask.views import MethodView

from service.api.blueprint import (
    IF_NONE_MATCH,
    POSITION_ERRORS,
    Blueprint,
)
from service.api.context import anyone, language, services
from service.api.documents.hints import hint_document
from service.api.documents.positions import legal_moves_document, position_document
from service.api.responses import (
    cacheable,
    uncached,
)
from service.api.schemas.hints import Hint, PositionHintQuery, PositionHintQuerySchema
from service.api.schemas.positions import (
    BoardPosition,
    LegalMoves,
    PositionMoveRequestSchema,
    PositionQuery,
    PositionQuerySchema,
    PositionSquareQuery,
    PositionSquareQuerySchema,
)
from service.notation.openings import opening_of
from service.play.advice import hints

blp = Blueprint("positions", __name__, "Ask about any position. Nothing is stored, and no token is needed.")


@blp.route("/v1/position")
class AnyPosition(MethodView):
    @blp.arguments(PositionQuerySchema, location="query")
    @blp.response(200, BoardPosition)
    @blp.doc(operationId="getPosition", errors=POSITION_ERRORS, headers=[IF_NONE_MATCH])
    def get(self, query: PositionQuery) -> Response:
        """Read a position

        Gives the legal moves and any result, after playing `moves` from `fen`.
        """
        return cacheable(position_document(query.state, opening_of(query.start.position, query.moves), query.notation))


@blp.route("/v1/position/legal-moves")
class PositionLegalMoves(MethodView):
    @blp.arguments(PositionSquareQuerySchema, location="query")
    @blp.response(200, LegalMoves)
    @blp.doc(operationId="getPositionLegalMoves", errors=POSITION_ERRORS, headers=[IF_NONE_MATCH])
    def get(self, query: PositionSquareQuery) -> Response:
        """List a position's legal moves"""
        position, square = query
        return cacheable(legal_moves_document(position.state.legal_moves, square, position.notation))


@blp.route("/v1/position/moves")
class PositionMoves(MethodView):
    @blp.arguments(PositionMoveRequestSchema)
    @blp.response(200, BoardPosition)
    @blp.doc(operationId="playPositionMove", errors=POSITION_ERRORS)
    def post(self, body: PositionQuery) -> Response:
        """Play a move in a position

        To play on, send the answer's `resume` back with the next `move`.
        """
        start, moves, state, move, notation = body
        assert move
        return uncached(position_document(state.play(move), opening_of(start.position, [*moves, move]), notation))


@blp.route("/v1/position/hint")
class PositionHint(MethodView):
    @blp.arguments(PositionHintQuerySchema, location="query")
    @blp.response(200, Hint)
    @blp.doc(operationId="getPositionHint", errors=[*POSITION_ERRORS, "busy"], headers=[IF_NONE_MATCH])
    def get(self, query: PositionHintQuery) -> Response:
        """Get a hint for a position"""
        position, request = query
        hint = hints.hint(services(), anyone(), position.state, request, position.moves, position.notation)
        document = hint_document(hint, position.notation, language())
        by_chance = request.level is not None and request.seed is None
        return uncached(document) if by_chance else cacheable(document)
