"""How a recorded game stands at its end, between the board's verdict and the record's own."""

from collections.abc import Sequence

from service.notation.pdn.drafts import Draft
from service.notation.pdn.tags import read_result, write_result
from service.rules import QUIET_PLY_LIMIT, GameState, Move, Position, Reason, Result, after
from service.rules.state import REPETITION_LIMIT

_DRAWS = {Reason.REPETITION: "repetition", Reason.FORTY_MOVES: "the forty-move rule"}


def final_state(start: Position, moves: Sequence[Move]) -> tuple[GameState, str | None]:
    """The state after the moves, and a warning if they run past an automatic draw.

    Where play went on, the count starts afresh, so the state's `resume` is always one that the rules accept.
    This is GameState.play without generating moves at every ply.
    """
    history, warning = [start], None
    for ply, move in enumerate(moves, 1):
        position = after(history[-1], move)
        if move.captures or move.crowns:
            history = [position]
            continue
        history.append(position)
        repeated = position.kings and history.count(position) >= REPETITION_LIMIT
        if (repeated or len(history) > QUIET_PLY_LIMIT) and ply < len(moves):
            rule = _DRAWS[Reason.REPETITION if repeated else Reason.FORTY_MOVES]
            warning = warning or f"Play goes on after ply {ply}, where {rule} would have drawn the game here."
            history = [position]
    quiet_moves = tuple(moves[len(moves) - len(history) + 1 :])
    return GameState(history[-1], tuple(history[:-1]), quiet_moves), warning


def final_result(draft: Draft, state: GameState, warnings: list[str]) -> Result | None:
    recorded, on_board = _recorded_result(draft, warnings), state.result
    if not recorded or not on_board or recorded.winner is on_board.winner:
        return on_board or recorded
    score = write_result(recorded)
    if on_board.winner is None:
        warnings.append(f"The result {score} is kept, though {_DRAWS[on_board.reason]} draws the last position here.")
        return recorded
    warnings.append(f"The record says {score}, but {on_board.winner.title()} has won on the board, and that stands.")
    return on_board


def _recorded_result(draft: Draft, warnings: list[str]) -> Result | None:
    ending = _readable_result(draft.ending or "", warnings)
    tagged = _readable_result(draft.tags.get("Result", ""), warnings)
    if tagged and ending and tagged != ending:
        warnings.append(
            f"The Result tag says {write_result(tagged)} and the moves end in {write_result(ending)}. The tag is kept."
        )
    return tagged or ending


def _readable_result(text: str, warnings: list[str]) -> Result | None:
    try:
        return read_result(text)
    except ValueError as error:
        warnings.append(f"{error} It is ignored.")
        return None
