"""Puzzles."""

import datetime
from typing import Any, NamedTuple

from marshmallow import ValidationError, fields, validates_schema

from service.api.schemas import examples
from service.api.schemas.base import (
    MAX_INTEGER,
    Choice,
    MoveInput,
    Output,
    Whole,
    about,
    color,
    many,
    number,
    one,
    text,
    word,
)
from service.api.schemas.hints import HintReason
from service.api.schemas.notation import NotationSchema, RuleSet
from service.api.schemas.positions import BoardPosition, Move, MoveList
from service.notation.moves import MAX_MOVE_LIST
from service.notation.squares import Notation
from service.play.advice.puzzles import Try, TryStatus
from service.puzzles import DIFFICULTIES, GOALS, PuzzleTheme, shipped_puzzles
from service.rules import ENGLISH, RULE_SETS, Variant


class PuzzleListQuery(NamedTuple):
    limit: int
    notation: Notation
    theme: PuzzleTheme | None = None
    difficulty: int | None = None
    seed: int | None = None
    cursor: str | None = None
    variant: Variant = ENGLISH


class DailyPuzzleQuery(NamedTuple):
    notation: Notation
    date: datetime.date | None = None
    variant: Variant = ENGLISH


class PuzzleListQuerySchema(NotationSchema):
    request_type = PuzzleListQuery
    theme = Choice(PuzzleTheme, "Only puzzles with this theme.")
    difficulty = Whole(DIFFICULTIES[0], DIFFICULTIES[-1], "Only puzzles of this difficulty.", text=True)
    seed = Whole(0, MAX_INTEGER, "Shuffles the list. Send the same one for each page.", text=True)
    limit = Whole(1, 100, "How many to list.", text=True, load_default=20)
    cursor = fields.String(metadata=about("The `next_cursor` of the page before."))
    variant = RuleSet()

    @validates_schema
    def _is_a_cursor(self, query: dict[str, Any], **_: Any) -> None:
        if "cursor" in query and query["cursor"] not in shipped_puzzles(query.get("variant", ENGLISH)).by_id:
            detail = "Not a cursor: send `next_cursor` as it came, with the same `variant`, or leave it out."
            raise ValidationError(detail, "cursor")


class Day(fields.String):
    """Typed as text, because a generated Dart client would send a date as a time in UTC."""

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> datetime.date:  # type: ignore[override]
        day: datetime.date = fields.Date(error_messages={"invalid": "Must be a date like 2027-01-31."}).deserialize(
            value
        )
        return day


class DailyPuzzleQuerySchema(NotationSchema):
    request_type = DailyPuzzleQuery
    variant = RuleSet()
    date = Day(metadata=about("The day, like `2027-01-31`. By default, today in UTC."))


class PuzzleTryRequestSchema(NotationSchema):
    example = {"moves": [], "move": examples.PUZZLE["solution"][0]}
    request_type = Try
    moves = MoveList(
        MoveInput(), metadata=about("The play so far: each right try, and its `reply`.", maxItems=MAX_MOVE_LIST)
    )
    move = MoveInput(required=True)


class Puzzle(Output):
    example = examples.PUZZLE
    id = text("Means the same puzzle in every release.")
    fen = text("The position to solve.")
    variant = word(RULE_SETS, "Its rule set.")
    turn = color("The solver's side.")
    goal = word(GOALS, "What the solver can achieve.")
    themes = many(word(PuzzleTheme, "An idea in the solution."), "At least one.")
    difficulty = number("From 1, which a novice sees, to 5, which takes a long look ahead.")
    solution = many(fields.String(), "The moves of both sides, from the solver's first to the solver's last.")
    position = one(BoardPosition, "The position to solve, with its legal moves.")


class DailyPuzzle(Puzzle):
    example = examples.PUZZLE | {"date": examples.PUZZLE_DAY.isoformat()}
    date = text("The day whose puzzle it is.", format="date")


class PuzzlePage(Output):
    example = {"items": [examples.PUZZLE], "next_cursor": examples.PUZZLE["id"]}
    items = many(Puzzle, "In a fixed order, unless `seed` shuffles it.")
    next_cursor = text("For the next page; null on the last.", nullable=True)


class PuzzleAnswer(Output):
    example = examples.PUZZLE_ANSWER
    status = word(TryStatus, "Whether the try was right, and whether it was the last move.")
    move = one(Move, "The try.")
    reply = one(Move, "The defence to a right try, or the refutation of a wrong one. Null once solved.", nullable=True)
    line = many(fields.String(), "The try and the reply. A refutation goes on for as long as it takes to show a loss.")
    position = one(BoardPosition, "After the try and the reply. After a wrong try, go back and try again.")
    reasons = many(HintReason, "What the coach says of the try. It gives no move of the solution away.")
