"""How a recorded game stands at its end, between the board's verdict and the record's own."""

from service.notation.pdn.mainline import DRAW_RULES
from service.notation.pdn.record import Draft
from service.notation.pdn.tags import read_result, write_result
from service.rules import GameState, Result, Variant


def final_result(draft: Draft, state: GameState, warnings: list[str]) -> Result | None:
    on_board, variant = state.result, state.position.variant
    closing = _readable_result(draft.terminator, variant, warnings)
    recorded = _readable_result(draft.tags.get("Result", ""), variant, warnings) or closing
    score = write_result(recorded, variant)
    if closing and closing != recorded:
        ending = write_result(closing, variant)
        warnings.append(f"The Result tag says {score} and the moves end in {ending}. The tag is kept.")
    if not recorded or not on_board or recorded.winner is on_board.winner:
        return on_board or recorded
    if on_board.winner is None:
        rule = DRAW_RULES[on_board.reason]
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
