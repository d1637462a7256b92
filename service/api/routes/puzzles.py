"""/v1/puzzles: the shipped puzzles, and tries at them. Nothing here touches the database."""

from datetime import UTC, datetime

from flask import Response
from flask.views import MethodView

from service.api.blueprint import IF_NONE_MATCH, MOVE_ERRORS, Blueprint
from service.api.context import anyone, language, services
from service.api.documents.puzzles import answer_document, puzzle_document
from service.api.responses import cacheable, cacheable_long, uncached
from service.api.schemas.notation import NotationQuery, NotationQuerySchema
from service.api.schemas.puzzles import (
    DailyPuzzle,
    DailyPuzzleQuery,
    DailyPuzzleQuerySchema,
    Puzzle,
    PuzzleAnswer,
    PuzzleListQuery,
    PuzzleListQuerySchema,
    PuzzlePage,
    PuzzleTryRequestSchema,
)
from service.play.advice.puzzles import Try, answer, find_puzzle
from service.puzzles import shipped_puzzles

blp = Blueprint("puzzles", __name__, "Positions with one way to win or to draw. No token is needed.")


@blp.route("/v1/puzzles")
class PuzzleList(MethodView):
    @blp.arguments(PuzzleListQuerySchema, location="query")
    @blp.response(200, PuzzlePage)
    @blp.doc(operationId="listPuzzles", headers=[IF_NONE_MATCH])
    def get(self, query: PuzzleListQuery) -> Response:
        """List puzzles"""
        found = shipped_puzzles(query.variant).select(query.theme, query.difficulty, query.seed, query.cursor)
        page = found[: query.limit]
        items = (puzzle_document(puzzle, query.notation) for puzzle in page)
        return cacheable_long({"items": items, "next_cursor": page[-1].id if len(found) > len(page) else None}, "items")


@blp.route("/v1/puzzles/daily")
class PuzzleOfTheDay(MethodView):
    @blp.arguments(DailyPuzzleQuerySchema, location="query")
    @blp.response(200, DailyPuzzle)
    @blp.doc(operationId="getDailyPuzzle", headers=[IF_NONE_MATCH])
    def get(self, query: DailyPuzzleQuery) -> Response:
        """Get a day's puzzle

        Monday's is the easiest of the week, and Sunday's the hardest.
        """
        day = query.date or datetime.fromtimestamp(services().now() / 1000, UTC).date()
        document = puzzle_document(shipped_puzzles(query.variant).daily(day), query.notation) | {"date": day}
        return cacheable(document) if query.date else uncached(document)  # a copy of today's would outlast midnight


@blp.route("/v1/puzzles/<puzzle_id>")
class OnePuzzle(MethodView):
    @blp.arguments(NotationQuerySchema, location="query")
    @blp.response(200, Puzzle)
    @blp.doc(operationId="getPuzzle", headers=[IF_NONE_MATCH])
    def get(self, query: NotationQuery, puzzle_id: str) -> Response:
        """Read a puzzle"""
        return cacheable(puzzle_document(find_puzzle(puzzle_id), query.notation))


@blp.route("/v1/puzzles/<puzzle_id>/moves")
class PuzzleMoves(MethodView):
    @blp.arguments(PuzzleTryRequestSchema)
    @blp.response(200, PuzzleAnswer)
    @blp.doc(operationId="tryPuzzleMove", errors=[*MOVE_ERRORS, "busy"])
    def post(self, body: Try, puzzle_id: str) -> Response:
        """Try a move in a puzzle

        Nothing is stored. After `continue`, add the try and its `reply` to `moves` for the next try.
        """
        answered = answer(services(), anyone(), find_puzzle(puzzle_id), body)
        return uncached(answer_document(answered, body.notation, language()))
