"""/v1/games: stored games."""

from functools import partial

from flask import Response
from flask.views import MethodView

from service.api.admission import Admission
from service.api.blueprint import (
    IF_MATCH,
    IF_NONE_MATCH,
    MOVE_ERRORS,
    POSITION_ERRORS,
    TOKEN_OPTIONAL,
    TOKEN_REQUIRED,
    Blueprint,
)
from service.api.context import anyone, language, player, player_and_token, services, viewer
from service.api.documents.hints import hint_document
from service.api.documents.history import history_document
from service.api.documents.matches import game_document
from service.api.documents.positions import legal_moves_document
from service.api.errors import refused
from service.api.polls_and_streams import LongPoll
from service.api.responses import game_response, page_response, uncached, versioned
from service.api.schemas.actions import (
    MoveRequest,
    MoveRequestSchema,
    OfferRequest,
    OfferRequestSchema,
    ResignRequest,
    ResignRequestSchema,
)
from service.api.schemas.hints import GameHintQuery, GameHintQuerySchema, Hint
from service.api.schemas.lobby import GameRequestSchema
from service.api.schemas.matches import Game, GamePage, GameWithToken, MoveHistory
from service.api.schemas.notation import InNotation, NotationQuery, NotationQuerySchema
from service.api.schemas.positions import GameSquareQuery, GameSquareQuerySchema, LegalMoves
from service.api.schemas.reading import GameListQuerySchema, WaitQuery, WaitQuerySchema
from service.api.versions import seen_version
from service.match.errors import NotYourTurn, StaleVersion
from service.notation.squares import asked_square
from service.play.advice import hints
from service.play.matches import actions, listing, lobby, reading
from service.play.matches.listing import PageRequest
from service.play.matches.lobby import MatchOptions
from service.rules.errors import GameOver

blp = Blueprint("games", __name__, "Stored games. Anyone with an id can read; a change needs the seat's token.")
_READ = {"security": TOKEN_OPTIONAL, "headers": [IF_NONE_MATCH]}
_CHANGE = {"security": TOKEN_REQUIRED, "headers": [IF_MATCH]}
_OFFER_ERRORS = ("not_your_seat", "game_over", "not_allowed_now")


@blp.route("/v1/games")
class Games(MethodView):
    @blp.arguments(GameRequestSchema, required=False)
    @blp.response(201, GameWithToken)
    @blp.doc(operationId="createGame", security=TOKEN_OPTIONAL, errors=POSITION_ERRORS)
    def post(self, body: InNotation[MatchOptions]) -> Response:
        """Start a game

        The caller holds every seat that is not the computer's. If the computer moves first, its move is in the answer.
        """
        caller, token = player_and_token()
        match = lobby.start(services(), caller, body.request)
        return game_response(reading.view_of(services(), match, 1), caller, 201, body.notation, token=token)

    @blp.arguments(GameListQuerySchema, location="query")
    @blp.response(200, GamePage)
    @blp.doc(operationId="listGames", security=TOKEN_REQUIRED)
    def get(self, query: InNotation[PageRequest]) -> Response:
        """List the caller's games"""
        caller, now = player(), services().now()
        views, last = listing.list_games(services(), caller, query.request)
        return page_response(
            (game_document(match, game, caller.owner, now, query.notation) for match, game in views), last
        )


@blp.route("/v1/games/<game_id>")
class GameById(MethodView):
    @blp.arguments(WaitQuerySchema, location="query")
    @blp.response(200, Game)
    @blp.doc(operationId="getGame", **_READ)
    def get(self, game_id: str, query: WaitQuery) -> Response:
        """Read a game, or wait for it to change"""
        caller, view = viewer(), reading.read_game(services(), game_id)
        respond, number = partial(game_response, notation=query.notation), view.game.number
        if query.after is None or view.match.version > query.after:
            return respond(view, caller)
        return LongPoll(
            caller, view.match.id, query, lambda match, who: respond(reading.view_of(services(), match, number), who)
        )


@blp.route("/v1/games/<game_id>/legal-moves")
class GameLegalMoves(MethodView):
    @blp.arguments(GameSquareQuerySchema, location="query")
    @blp.response(200, LegalMoves)
    @blp.doc(operationId="getGameLegalMoves", **_READ)
    def get(self, game_id: str, query: GameSquareQuery) -> Response:
        """List a game's legal moves"""
        match, game = reading.read_game(services(), game_id)
        game = reading.at_ply(game, query.ply)
        moves = () if game.result else game.state.available_moves
        notation = query.notation.of(game.start.variant)
        return versioned(legal_moves_document(moves, asked_square(query.square, notation), notation), match.version)


@blp.route("/v1/games/<game_id>/moves")
class GameMoves(MethodView):
    @blp.arguments(NotationQuerySchema, location="query")
    @blp.response(200, MoveHistory)
    @blp.doc(operationId="getGameMoves", **_READ)
    def get(self, game_id: str, query: NotationQuery) -> Response:
        """List the moves played, with the position after each"""
        match, game = reading.read_game(services(), game_id)
        return versioned(history_document(game, query.notation), match.version)

    @Admission.TIMED
    @blp.arguments(MoveRequestSchema)
    @blp.response(200, Game)
    @blp.doc(operationId="playMove", errors=[*MOVE_ERRORS, "not_your_seat", "not_your_turn"], **_CHANGE)
    def post(self, game_id: str, body: MoveRequest) -> Response:
        """Play a move

        The move is on disk before it is acknowledged, and the computer's reply is normally already played. If its
        search is delayed, the answer shows the computer to move: wait by long poll. `version` is stale only if this
        game's moves have changed since.
        """
        caller = player()
        try:
            version = seen_version(body.version)
            view = actions.move(services(), caller, game_id, body.move, version, body.offer_draw, body.notation)
            return game_response(view, caller, notation=body.notation)
        except (NotYourTurn, StaleVersion, GameOver) as refusal:
            game = game_document(*reading.read_game(services(), game_id), caller.owner, services().now(), body.notation)
            return refused(refusal, game=game, legal_moves=game["legal_moves"])


@blp.route("/v1/games/<game_id>/hint")
class GameHint(MethodView):
    @blp.arguments(GameHintQuerySchema, location="query")
    @blp.response(200, Hint)
    @blp.doc(operationId="getGameHint", security=TOKEN_OPTIONAL, errors=["hints_disabled", "game_over", *MOVE_ERRORS])
    def get(self, game_id: str, query: GameHintQuery) -> Response:
        """Get a hint for a game"""
        request, ply, notation = query
        hint = hints.hint_for_game(services(), anyone(), game_id, request, ply, notation)
        return uncached(hint_document(hint, notation, language()))


@blp.route("/v1/games/<game_id>/resign")
class GameResignation(MethodView):
    @blp.arguments(ResignRequestSchema, required=False)
    @blp.response(200, Game)
    @blp.doc(operationId="resignGame", errors=["not_your_seat", "game_over"], **_CHANGE)
    def post(self, game_id: str, body: ResignRequest) -> Response:
        """Resign a game

        A series goes on to its next game.
        """
        caller, version = player(), seen_version(body.version)
        return game_response(actions.resign_game(services(), caller, game_id, body.color, version), caller)


@blp.route("/v1/games/<game_id>/draw")
class GameDraw(MethodView):
    @blp.arguments(OfferRequestSchema, required=False)
    @blp.response(200, Game)
    @blp.doc(operationId="offerDraw", errors=_OFFER_ERRORS, **_CHANGE)
    def post(self, game_id: str, body: OfferRequest) -> Response:
        """Offer, accept, decline or withdraw a draw

        A token that holds both seats draws at once. The computer answers at once, and accepts unless it stands better.
        Each player has one offer per move, and a move clears it.
        """
        caller, version = player(), seen_version(body.version)
        return game_response(actions.draw(services(), caller, game_id, body.action, version), caller)


@blp.route("/v1/games/<game_id>/undo")
class GameUndo(MethodView):
    @blp.arguments(OfferRequestSchema, required=False)
    @blp.response(200, Game)
    @blp.doc(operationId="offerUndo", errors=_OFFER_ERRORS, **_CHANGE)
    def post(self, game_id: str, body: OfferRequest) -> Response:
        """Ask for, grant, decline or withdraw an undo

        The game goes back to the asker's last turn; for a token that holds both seats, by one ply. The computer grants
        it at once. Each player has one request per move, and a move clears it. With `reopen`, a game that has
        ended goes on.
        """
        caller, version = player(), seen_version(body.version)
        return game_response(actions.undo(services(), caller, game_id, body.action, version, body.reopen), caller)
