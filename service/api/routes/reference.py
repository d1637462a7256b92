"""/v1/board, /v1/variants and /v1/levels: facts that a client would otherwise have to write in."""

from typing import NamedTuple

from flask import Response
from flask.views import MethodView

from service.api.blueprint import IF_NONE_MATCH, Blueprint
from service.api.context import language
from service.api.documents import Document
from service.api.responses import cacheable
from service.api.schemas.base import Input, Output, color, flag, many, number, text, word
from service.api.schemas.language import LanguageSchema
from service.api.schemas.notation import RuleSet
from service.engine import LEVELS, Level
from service.languages import Message, in_words
from service.match.rating import LEVEL_RATINGS
from service.notation.fen import write_fen
from service.notation.squares import NOTATIONS, Notation
from service.rules import CROWNING_ROW, ENGLISH, RULE_SETS, SQUARES, Color, Variant, coordinates, starting_position
from service.rules.variant import Choice

blp = Blueprint("reference", __name__, "The board's geometry, the rule sets and the computer's levels.")


def _square(square: int, variant: Variant = ENGLISH) -> Document:
    (row, column), name = coordinates(square, variant), Notation.ALGEBRAIC.of(variant).square(square)
    crowns = next((side for side in Color if square in CROWNING_ROW[side]), None)
    return {"square": square, "name": name, "row": row, "column": column, "crowns": crowns}


def _board(variant: Variant) -> Document:
    squares = [_square(square, variant) for square in SQUARES]
    return {"size": 8, "start_fen": write_fen(starting_position(variant=variant)), "squares": squares}


def _text(message: str, **values: str) -> str:
    return in_words(Message(message, values), language=language())


def _level(level: Level) -> Document:
    return {
        "name": level,
        "title": _text("level-title", level=level),
        "nodes": LEVELS[level].nodes,
        "rating": LEVEL_RATINGS[level],
        "description": _text("level-description", level=level),
    }


def _rules(variant: Variant) -> Document:
    return {
        "name": variant.name,
        "game_type": variant.game_type,
        "first": variant.first,
        "notation": variant.notation,
        "start_fen": write_fen(starting_position(variant=variant)),
        "mirrored": variant.mirrored,
        "flying_kings": variant.flying_kings,
        "men_capture_backwards": variant.men_capture_backwards,
        "men_capture_kings": variant.men_capture_kings,
        "choice": variant.choice.name.lower(),
        "repetitions": variant.repetition_limit,
    }


def _rule_set(variant: Variant) -> Document:
    return _rules(variant) | {
        "title": _text("rule-set-title", variant=variant.name),
        "description": _text("rule-set-description", variant=variant.name),
    }


class BoardQuery(NamedTuple):
    variant: Variant = ENGLISH


class BoardQuerySchema(Input):
    request_type = BoardQuery
    variant = RuleSet()


class RuleSetInfo(Output):
    name = word(RULE_SETS, "What to give as `variant`.")
    title = text("Its name for a player.")
    description = text("Its rules, in a few lines.")
    game_type = number("Its number in PDN.")
    first = color("The side that opens.")
    notation = word(NOTATIONS, "Its usual `notation`.")
    start_fen = text("The usual start.")
    mirrored = flag("Whether square 1 is in the top left corner.")
    flying_kings = flag("Whether kings slide and capture from any distance. In English draughts it is an option.")
    men_capture_backwards = flag("Whether men capture backwards too.")
    men_capture_kings = flag("Whether a man may capture a king.")
    choice = word([choice.name.lower() for choice in Choice], "Which captures may be chosen.")
    repetitions = number("A position that comes up so many times draws the game.")


class RuleSets(Output):
    example = {"items": [_rules(ENGLISH) | {"title": "English draughts", "description": "Red opens."}]}
    items = many(RuleSetInfo, "English first.")


class BoardSquare(Output):
    square = number("Its number, 1-32.")
    name = text("Its algebraic name.")
    row = number("0-7 from the top, with White at the bottom.")
    column = number("0-7 from the left.")
    crowns = color("Whose men are crowned here.", nullable=True)


class Board(Output):
    example = _board(ENGLISH) | {"squares": [_square(1), _square(29)]}
    size = number("Squares along a side.")
    start_fen = text("The usual start.")
    squares = many(BoardSquare, "The 32 dark squares, in order.")


class ComputerLevel(Output):
    name = word(Level, "What to give as `computer` or `level`.")
    title = text("Its name for a player.")
    nodes = number("Positions searched for a move.")
    rating = number("Its fixed rating, measured by play among the levels.")
    description = text("How it plays.")


class ComputerLevels(Output):
    example = {
        "items": [
            {
                "name": "easy",
                "title": "Easy",
                "nodes": 100,
                "rating": 1020,
                "description": "Looks only a move or two ahead.",
            }
        ]
    }
    items = many(ComputerLevel, "From the weakest to the strongest.")


@blp.route("/v1/board")
class BoardGeometry(MethodView):
    @blp.arguments(BoardQuerySchema, location="query")
    @blp.response(200, Board)
    @blp.doc(operationId="getBoard", headers=[IF_NONE_MATCH])
    def get(self, query: BoardQuery) -> Response:
        """Where each square is"""
        return cacheable(_board(query.variant))


@blp.route("/v1/variants")
class RuleSetList(MethodView):
    @blp.arguments(LanguageSchema, location="query")
    @blp.response(200, RuleSets)
    @blp.doc(operationId="listVariants", headers=[IF_NONE_MATCH])
    def get(self, query: dict[str, str]) -> Response:
        """List the rule sets"""
        return cacheable({"items": list(map(_rule_set, RULE_SETS.values()))})


@blp.route("/v1/levels")
class LevelList(MethodView):
    @blp.arguments(LanguageSchema, location="query")
    @blp.response(200, ComputerLevels)
    @blp.doc(operationId="listLevels", headers=[IF_NONE_MATCH])
    def get(self, query: dict[str, str]) -> Response:
        """List the computer's levels"""
        return cacheable({"items": list(map(_level, Level))})
