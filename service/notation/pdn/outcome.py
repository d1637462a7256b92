"""How a recorded game stands at its end, between the board's verdict and the record's own."""

from service.notation.pdn.drafts import Draft
from service.notation.pdn.tags import read_result, write_result
from service.rules import GameState, Reason, Result, Variant

DRAW_RULES = {Reason.REPETITION: "repetition", Reason.FORTY_MOVES: "the forty-move rule"}


def final_result(draft: Draft, state: GameState, warnings: list[str]) -> Result | None:
    on_board, variant = state.result, state.position.variant
    recorded = _recorded_result(draft, variant, warnings)
    if not recorded or not on_board or recorded.winner is on_board.winner:
        return on_board or recorded
    score = write_result(recorded, variant)
    if on_board.winner is None:
        rule = DRAW_RULES[on_board.reason]
        warnings.append(f"The result {score} is kept, though {rule} draws the last position here.")
        return recorded
    warnings.append(f"The record says {score}, but {on_board.winner.title()} has won on the board, and that stands.")
    return on_board


def _recorded_result(draft: Draft, variant: Variant, warnings: list[str]) -> Result | None:
    closing = _readable_result(draft.terminator or "", variant, warnings)
    tagged = _readable_result(draft.tags.get("Result", ""), variant, warnings)
    if tagged and closing and tagged != closing:
        scores = write_result(tagged, variant), write_result(closing, variant)
        warnings.append(f"The Result tag says {scores[0]} and the moves end in {scores[1]}. The tag is kept.")
    return tagged or closing


def _readable_result(text: str, variant: Variant, warnings: list[str]) -> Result | None:
    try:
        return read_result(text, variant)
    except ValueError as error:
        warnings.append(f"{error} It is ignored.")
        return None
