"""Moves, results and positions."""

from collections.abc import Iterable
from functools import lru_cache

from service.api.documents import Document
from service.notation.fen import write_board, write_fen
from service.notation.squares import Notation
from service.rules import GameState, Move, Result


@lru_cache(maxsize=4096)
def move_document(move: Move, notation: Notation = Notation.NUMERIC) -> Document:
    """Shared between replies: copy it to add to it."""
    return {"notation": notation.move(move), "path": move.path, "captures": move.captures, "crowns": move.crowns}


def move_documents(moves: Iterable[Move], notation: Notation) -> list[Document]:
    return [move_document(move, notation) for move in moves]


def result_document(result: Result | None) -> Document | None:
    return result and {"winner": result.winner, "reason": result.reason}


def legal_moves_document(
    moves: tuple[Move, ...], square: int | None, notation: Notation = Notation.NUMERIC
) -> Document:
    kept = (move for move in moves if square in (None, move.path[0]))
    return {"must_capture": bool(moves and moves[0].captures), "legal_moves": move_documents(kept, notation)}


def position_document(state: GameState, opening: str | None = None, notation: Notation = Notation.NUMERIC) -> Document:
    return position_with_result(state, state.result, opening, notation)


def position_with_result(state: GameState, result: Result | None, opening: str | None, notation: Notation) -> Document:
    """A stored game's result need not be its position's: it can be resigned, or imported and played on."""
    position, moves = state.position, () if result else state.available_moves
    fen, notation = write_fen(position), notation.of(position.variant)
    resume = {
        "fen": write_fen(state.history[0]) if state.quiet_moves else fen,
        "moves": notation.moves(state.quiet_moves),
        "variant": position.variant.rule_set,
        "flying_kings": position.variant.flying_kings,
    }
    return {
        "fen": fen,
        "variant": position.variant.rule_set,
        "flying_kings": position.variant.flying_kings,
        "turn": position.turn,
        "board": write_board(position),
        "must_capture": bool(moves and moves[0].captures),
        "legal_moves": move_documents(moves, notation),
        "status": "finished" if result else "active",
        "result": result_document(result),
        "opening": opening,
        "draw": {
            "quiet_plies": state.quiet_plies,
            "plies_left": max(0, state.plies_left),
            "repetitions": state.repetitions,
        },
        "resume": resume if notation.is_numeric else resume | {"notation": notation.public},
    }
