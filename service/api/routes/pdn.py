"""PDN in and out."""

from flask import Response
from flask.views import MethodView

from service.api.blueprint import (
    TEXT,
    TOKEN_OPTIONAL,
    Blueprint,
)
from service.api.context import anyone, enrolled, language, player_and_token, services
from service.api.documents.pdn import import_document
from service.api.responses import pdn_file, uncached_long
from service.api.schemas import examples
from service.api.schemas.pdn import (
    ExportQuerySchema,
    GameExportQuerySchema,
    ImportQuery,
    ImportQuerySchema,
    ImportReport,
)
from service.api.uploads import upload
from service.notation.pdn import MAX_BYTES
from service.play.archives import exporting, importing
from service.play.archives.exporting import ExportRequest

blp = Blueprint("pdn", __name__, "Games in Portable Draughts Notation. `1-0` is a win for the side that opens.")

_FILE = {"type": "string", "format": "binary"}
_UPLOAD = {
    "required": True,
    # Generators take the first, and only a form carries a file unchanged in all of them.
    "content": {
        "multipart/form-data": {"schema": {"type": "object", "properties": {"file": _FILE}, "required": ["file"]}},
        "text/plain": {"schema": TEXT, "example": examples.PDN},
        "application/octet-stream": {"schema": _FILE},
    },
}


@blp.route("/v1/games/<game_id>/pdn")
class GamePdn(MethodView):
    @blp.arguments(GameExportQuerySchema, location="query")
    @blp.response(200, TEXT, content_type="text/plain", example=examples.PDN)
    @blp.doc(operationId="exportGame", security=TOKEN_OPTIONAL, errors=["hints_disabled"])
    def get(self, game_id: str, query: ExportRequest) -> Response:
        """Export a game as PDN

        An imported game has its own comments, marks and variations. `review` has the limits of a game's review.
        """
        return pdn_file(exporting.export_game(services(), anyone(), game_id, query, language()), "game.pdn")


@blp.route("/v1/matches/<match_id>/pdn")
class MatchPdn(MethodView):
    @blp.arguments(ExportQuerySchema, location="query")
    @blp.response(200, TEXT, content_type="text/plain", example=examples.PDN)
    @blp.doc(operationId="exportMatch", security=TOKEN_OPTIONAL, errors=["not_allowed_now"])
    def get(self, match_id: str, query: ExportRequest) -> Response:
        """Export a match's games as PDN"""
        return pdn_file(exporting.export_match(services(), match_id, query), "match.pdn")


@blp.route("/v1/games/import")
class GameImport(MethodView):
    @blp.arguments(ImportQuerySchema, location="query")
    @blp.response(200, ImportReport)
    @blp.doc(operationId="importGames", security=TOKEN_OPTIONAL, errors=["invalid_pdn"], requestBody=_UPLOAD)
    def post(self, query: ImportQuery) -> Response:
        """Import a PDN file

        The body is the file, raw or multipart: at most 16 MB, 20,000 games and 2,000,000 plies, received within 120
        seconds. A bad record gets an `error`, and does not stop the others. Games are stored a few at a time, so an
        outage can leave some stored: repeat the request with the same token and `Idempotency-Key` to store the rest.
        """
        identity = None if query.dry_run else enrolled()
        with upload(MAX_BYTES, "16 MB") as data:
            caller, token = player_and_token(identity, data)
            records = importing.check(caller, data, query.variant)
            take_in = importing.dry_run if query.dry_run else importing.store
            stored = take_in(services(), caller, records, query.skip_duplicates)
            return uncached_long(import_document(records, stored, None if query.dry_run else token), "games")
