"""Plays a draft's moves on the board, to its result. Later moves may settle what an earlier one meant."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from service.notation.matching import find_move, matching_moves
from service.notation.moves import has_names, read_path
from service.notation.pdn.record import BadRecord, Draft, Fault, PdnTooLarge
from service.notation.pdn.tags import read_result, recorded_result, write_result
from service.notation.squares import Notation
from service.rules import GameState, Move, Position, Reason, Result, Variant, after, legal_moves
from service.rules.errors import AmbiguousMove, GameOver, MoveRefusal

# The positions that a record may have reached are followed side by side, so this bounds what it costs to read.
MAX_READINGS = 32
_DRAW_RULES = {
    Reason.REPETITION: "repetition",
    Reason.FORTY_MOVES: "the forty-move rule",
    Reason.MOVE_LIMIT: "the move limit",
}

_path = lru_cache(maxsize=8192)(read_path)


class MainLine(NamedTuple):
    notation: Notation
    start: Position
    moves: list[Move]
    state: GameState  # at its end
    past_draw: str | None  # a warning, if play went on after the rules had drawn the game


@lru_cache(maxsize=8192)
def _shared(move: Move) -> Move:
    """One object for each capture, or a large file leaves the garbage collector a million to walk."""
    return move


def play_main_line(draft: Draft, start: Position, notation: Notation, pause: Callable[[], None]) -> MainLine:
    """Where play goes on after an automatic draw the counts start afresh, so that the rules accept its `resume`."""
    state, moves, past_draw = GameState(start), [], None
    for index, written in enumerate(draft.moves):
        if not state.available_moves:
            detail = f"The game is already over: {state.position.turn.title()} has no move."
            raise _fault(draft, index, GameOver.code, detail)
        if drawn := state.result:
            rule, state = _DRAW_RULES[drawn.reason], GameState(state.position)
            past_draw = past_draw or f"Play goes on after ply {index}, where {rule} would have drawn the game here."
        try:
            path = _path(written, notation)
            matches = matching_moves(state.position, state.available_moves, path) or [
                find_move(state.position, state.available_moves, path, notation.as_typed(has_names(written)))
            ]
        except MoveRefusal as refusal:
            raise _fault(draft, index, refusal.code, str(refusal)) from None
        move = matches[0] if len(matches) == 1 else _settle(draft, index, state.position, matches, notation, pause)
        moves.append(_shared(move) if move.captures else move)
        state = state.play(move)
    return MainLine(notation, start, moves, state, past_draw)


def _settle(
    draft: Draft, index: int, position: Position, captures: list[Move], notation: Notation, pause: Callable[[], None]
) -> Move:
    """The one of the captures that the later moves fit for longest."""
    readings = {move: {after(position, move)} for move in captures}
    for written in draft.moves[index + 1 :]:
        pause()
        if sum(map(len, readings.values())) > MAX_READINGS:
            detail = f"The captures from here on can be read in over {MAX_READINGS} ways: write their whole paths."
            raise _fault(draft, index, PdnTooLarge.code, detail)
        fitting = {move: reached for move in readings if (reached := _reached(readings[move], written, notation))}
        if len(fitting) < 2:
            return next(iter(fitting or readings))
        readings = fitting
    paths = " or ".join(notation.as_typed(has_names(draft.moves[index])).moves(readings))
    detail = f"The capture may be {paths}, and no later move settles which: write its whole path."
    raise _fault(draft, index, AmbiguousMove.code, detail)


def _reached(positions: set[Position], written: str, notation: Notation) -> set[Position]:
    try:
        path = _path(written, notation)
    except MoveRefusal:
        return set()
    return {after(before, move) for before in positions for move in matching_moves(before, legal_moves(before), path)}


def _fault(draft: Draft, index: int, code: str, detail: str) -> BadRecord:
    return BadRecord(Fault(code, detail, draft.move_lines[index], index + 1, draft.moves[index]))


def final_result(draft: Draft, state: GameState, warnings: list[str]) -> Result | None:
    """How the game stands at its end, between the board's verdict and the record's own."""
    on_board, variant = state.result, state.position.variant
    closing = _readable_result(draft.terminator, variant, warnings)
    recorded = _readable_result(recorded_result(draft.tags), variant, warnings) or closing
    score = write_result(recorded, variant)
    if closing and closing != recorded:
        ending = write_result(closing, variant)
        warnings.append(f"The Result tag says {score} and the moves end in {ending}. The tag is kept.")
    if not recorded or not on_board or recorded.winner is on_board.winner:
        return on_board or recorded
    if on_board.winner is None:
        rule = _DRAW_RULES[on_board.reason]
        warnings.append(f"The result {score} is kept, though {rule} draws the last position here.")
        return recorded
    warnings.append(f"The record says {score}, but {on_board.winner.title()} has won on the board, and that stands.")
    return on_board


def _readable_result(text: str, variant: Variant, warnings: list[str]) -> Result | None:
    try:
        return read_result(text, variant)
    except ValueError as error:
        warnings.append(f"{error} It is ignored.")
        return None
