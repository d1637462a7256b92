"""Plays a draft's moves on the board, letting later moves settle what an earlier one meant."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from service.notation.matching import find_move, matching_moves
from service.notation.moves import has_names, read_path
from service.notation.pdn.drafts import Draft
from service.notation.pdn.outcome import DRAW_RULES
from service.notation.pdn.record import BadRecord, Fault, PdnTooLarge
from service.notation.squares import Notation
from service.rules import GameState, Move, Position, after, legal_moves
from service.rules.errors import AmbiguousMove, GameOver, MoveRefusal

# Readings are carried forward side by side, so a record costs at most this many times a plain one.
MAX_READINGS = 32

_PAST_DRAW = "Play goes on after ply {}, where {} would have drawn the game here."


class _Reading(NamedTuple):
    """One way to read the moves since the first that was in doubt."""

    earlier: "_Reading | None"
    move: Move | None
    twin: "_Reading | None" = None  # another reading that reached the same position, at this ply or before

    def moves(self) -> list[Move]:
        moves, reading = [], self
        while reading.earlier and reading.move:
            moves.append(reading.move)
            reading = reading.earlier
        return moves[::-1]


class MainLine(NamedTuple):
    moves: list[Move]
    state: GameState  # at its end
    past_draw: str | None  # a warning, if play went on after the rules had drawn the game


_path = lru_cache(maxsize=8192)(read_path)


@lru_cache(maxsize=8192)
def _shared(move: Move) -> Move:
    """One object for each capture, or a large file leaves the garbage collector a million to walk."""
    return move


def play_main_line(draft: Draft, start: Position, notation: Notation, pause: Callable[[], None]) -> MainLine:
    """Where play goes on after an automatic draw the counts start afresh, so that the rules accept its `resume`."""
    moves: list[Move] = []
    state, past_draw, written = GameState(start), None, draft.moves
    while (index := len(moves)) < len(written):
        matches = _matches(written[index], state.position, state.available_moves, notation)
        if not matches:
            raise _refusal(draft, index, state.position, notation)
        for move in matches if len(matches) == 1 else _settle(draft, index, state.position, notation, pause):
            if state.quiet_moves and (drawn := state.result):
                past_draw = past_draw or _PAST_DRAW.format(len(moves), DRAW_RULES[drawn.reason])
                state = GameState(state.position)
            moves.append(_shared(move) if move.captures else move)
            state = state.play(move)
    return MainLine(moves, state, past_draw)


def _matches(written: str, position: Position, moves: Sequence[Move], notation: Notation) -> list[Move]:
    try:
        return matching_moves(position, moves, _path(written, notation))
    except MoveRefusal:
        return []


def _settle(draft: Draft, first: int, position: Position, notation: Notation, pause: Callable[[], None]) -> list[Move]:
    """The moves from an ambiguous capture up to the one that leaves a single reading."""
    readings = {position: _Reading(None, None)}
    for index in range(first, len(draft.moves)):
        pause()
        following: dict[Position, _Reading] = {}
        for before, reading in readings.items():
            for move in _matches(draft.moves[index], before, legal_moves(before), notation):
                new = _Reading(reading, move, reading.twin)
                kept = following.setdefault(reached := after(before, move), new)
                if kept is not new:
                    following[reached] = kept._replace(twin=new)
        if not following:
            raise _refusal(draft, index, next(iter(readings)), notation)
        if len(following) > MAX_READINGS:
            detail = f"The captures from here on can be read in over {MAX_READINGS} ways: write their whole paths."
            raise _fault(draft, first, PdnTooLarge.code, detail)
        readings = following
        if len(readings) == 1:
            break
    one, *others = readings.values()
    if rival := (others[0] if others else one.twin):
        index, pair = next(
            (index, pair)
            for index, pair in enumerate(zip(one.moves(), rival.moves(), strict=False), first)
            if pair[0] != pair[1]
        )
        paths = " or ".join(_spoken(draft, index, notation).moves(pair))
        detail = f"The capture may be {paths}, and the later moves fit both: write its whole path."
        raise _fault(draft, index, AmbiguousMove.code, detail)
    return one.moves()


def _refusal(draft: Draft, index: int, position: Position, notation: Notation) -> BadRecord:
    """Why a move matches nothing."""
    moves = legal_moves(position)
    if not moves:
        return _fault(draft, index, GameOver.code, f"The game is already over: {position.turn.title()} has no move.")
    try:
        find_move(position, moves, _path(draft.moves[index], notation), _spoken(draft, index, notation))
    except MoveRefusal as refusal:
        return _fault(draft, index, refusal.code, str(refusal))
    raise AssertionError("the move matches")


def _spoken(draft: Draft, index: int, notation: Notation) -> Notation:
    return notation.as_typed(has_names(draft.moves[index]))


def _fault(draft: Draft, index: int, code: str, detail: str) -> BadRecord:
    return BadRecord(Fault(code, detail, draft.move_lines[index], index + 1, draft.moves[index]))
