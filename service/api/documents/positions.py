"""Moves, results and positions."""

from collections.abc import Iterable
from functools import lru_cache

from service.api.documents import Document
from service.notation.fen import write_board, write_fen
from service.notation.moves import write_move
from service.rules import GameState, Move, Result


@lru_cache(maxsize=4096)
def move_document(move: Move) -> Document:
    """Shared between replies: copy it to add to it."""
    return {"notation": write_move(move), "path": move.path, "captures": move.captures, "crowns": move.crowns}


def move_documents(moves: Iterable[Move]) -> list[Document]:
    return list(map(move_document, moves))


def result_document(result: Result | None) -> Document | None:
    return result and {"winner": result.winner, "reason": result.reason}


def legal_moves_document(moves: tuple[Move, ...], square: int | None) -> Document:
    kept = (move for move in moves if square in (None, move.path[0]))
    return {"must_capture": bool(moves and moves[0].captures), "legal_moves": move_documents(kept)}


def position_document(state: GameState, opening: str | None = None) -> Document:
    return position_with_result(state, state.result, opening)


def position_with_result(state: GameState, result: Result | None, opening: str | None) -> Document:
    """A stored game's result need not be its position's: it can be resigned, or imported and played on."""
    position, moves = state.position, () if result else state.available_moves
    fen = write_fen(position)
    return {
        "fen": fen,
        "flying_kings": position.flying_kings,
        "turn": position.turn,
        "board": write_board(position),
        "must_capture": bool(moves and moves[0].captures),
        "legal_moves": move_documents(moves),
        "status": "finished" if result else "active",
        "result": result_document(result),
        "opening": opening,
        "draw": {"quiet_plies": state.quiet_plies, "repetitions": state.repetitions},
        "resume": {
            "fen": write_fen(state.history[0]) if state.quiet_moves else fen,
            "moves": list(map(write_move, state.quiet_moves)),
            "flying_kings": position.flying_kings,
        },
    }
