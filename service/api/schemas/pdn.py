"""Importing PDN."""

from typing import Any, NamedTuple

from marshmallow import fields

from service.api.documents.pdn import MAX_HISTORY_PLIES, NOTE_CHARACTERS_A_PLY
from service.api.schemas.base import Flag, Input, Output, about, flag, many, number, one, pick, text, word
from service.api.schemas.matches import HistoryMove
from service.api.schemas.notation import NotationSchema, RuleSet
from service.api.schemas.positions import GameOutcome
from service.api.schemas.reading import GameFilterSchema
from service.play.archives.exporting import ExportRequest
from service.rules import RULE_SETS, Variant
from service.store import GameFilter

RECORD_ERRORS = (
    "invalid_pdn",
    "invalid_fen",
    "invalid_move",
    "illegal_move",
    "capture_required",
    "incomplete_capture",
    "ambiguous_move",
    "game_over",
    "too_large",
)


class ImportQuery(NamedTuple):
    dry_run: bool
    skip_duplicates: bool
    variant: Variant | None = None


class ImportQuerySchema(Input):
    request_type = ImportQuery
    variant = RuleSet("The rule set of the records that name none.")
    dry_run = Flag("Check the file, and store nothing.", text=True, load_default=False)
    skip_duplicates = Flag(
        "Store no game that the caller already has, or that came earlier in the file.", text=True, load_default=False
    )


class ExportQuerySchema(NotationSchema):
    request_type = ExportRequest
    strict = Flag(
        "Follow PDN 3.0's writing grammar: end each game with `*`, and write a capture's whole path only where its "
        "ends are ambiguous.",
        text=True,
        load_default=False,
    )


class GameExportQuerySchema(ExportQuerySchema):
    review = Flag("Write the game's review in, as marks, comments and variations.", text=True, load_default=False)


class PlayerExportQuery(NamedTuple):
    wanted: GameFilter
    request: ExportRequest


class PlayerExportQuerySchema(GameFilterSchema, ExportQuerySchema):
    def to_request(self, data: dict[str, Any]) -> PlayerExportQuery:
        return PlayerExportQuery(super().to_request(data), pick(ExportRequest, data))


class RecordError(Output):
    code = word(RECORD_ERRORS, "The kind of fault.")
    detail = text("Where it is, its cause, and what to do.")
    line = number("The line of the file, from 1.")
    ply = number("The ply of the game, from 1; null for a fault before the moves.", nullable=True)
    move = text("The move as written, if one is at fault.", nullable=True)


class ImportedGame(Output):
    """One record of the file: a game, or an `error`."""

    index = number("Its place in the file, from 1.")
    line = number("The line on which it starts.")
    id = text("The stored game; null for a bad record and in a dry run.", nullable=True)
    duplicate = flag("With `skip_duplicates`: it was not stored again, and `id` is the earlier game's.")
    tags = fields.Dict(values=fields.String(), required=True, metadata=about("Its PDN tags."))
    variant = word(RULE_SETS, "Its rule set.", nullable=True)
    start_fen = text("The first position.", nullable=True)
    moves = many(fields.String(), "The main line, as whole paths.")
    comment = text("With `history`: what the record says before its first move.", nullable=True)
    history = fields.List(
        fields.Nested(HistoryMove),
        required=True,
        allow_none=True,
        metadata=about(
            f"In a dry run: its moves with their notes, as a stored game lists them. Null after a file's first "
            f"{MAX_HISTORY_PLIES:,} plies, in which {NOTE_CHARACTERS_A_PLY} characters of notes count as one."
        ),
    )
    fen = text("The last position.", nullable=True)
    result = one(GameOutcome, "Null if the game is unfinished.", nullable=True)
    warnings = many(fields.String(), "What was skipped or assumed, in words.")
    error = one(RecordError, "Why the record was left out.", nullable=True)


class ImportReport(Output):
    example = {
        "accepted": 1,
        "refused": 0,
        "games": [
            {
                "index": 1,
                "line": 1,
                "id": "9f2c4e7a1b3d5f60718293a4b5c6d7e8-1",
                "duplicate": False,
                "tags": {"Black": "Ada", "FEN": "B:W18,21:B12,15"},
                "variant": "english",
                "start_fen": "B:W18,21:B12,15",
                "moves": ["15x22"],
                "comment": None,
                "history": None,
                "fen": "W:W21:B12,22",
                "result": {"winner": "red", "reason": "recorded"},
                "warnings": [],
                "error": None,
            }
        ],
        "token": "kP3v9Qm2xT7bN5cR8wY1zL4hJ6dF0sAg",
    }
    accepted = number("How many records are good.")
    refused = number("How many have an `error`.")
    games = many(ImportedGame, "Every record, in the file's order.")
    token = text("Holds both seats of every stored game; null in a dry run.", nullable=True)
