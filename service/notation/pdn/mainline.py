"""Plays a draft's moves on the board, letting later moves settle what an earlier one meant."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from service.notation.moves import find_move, matching_moves, read_path, write_move
from service.notation.pdn.drafts import Draft
from service.notation.pdn.record import BadRecord, Fault, PdnTooLarge
from service.rules import Move, Position, after, legal_moves
from service.rules.errors import AmbiguousMove, GameOver, MoveRefusal

# Readings are carried forward side by side, so a record costs at most this many times a plain one.
MAX_READINGS = 32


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


@lru_cache(maxsize=8192)
def _path(written: str, red_at_bottom: bool) -> tuple[int, ...]:
    path = read_path(written)
    return tuple(33 - square for square in path) if red_at_bottom and written[0].isalpha() else path


@lru_cache(maxsize=8192)
def _shared(move: Move) -> Move:
    """One object for each capture, or a large file leaves the garbage collector a million to walk."""
    return move


def play_main_line(draft: Draft, start: Position, red_at_bottom: bool, pause: Callable[[], None]) -> list[Move]:
    moves: list[Move] = []
    position = start
    while len(moves) < len(draft.moves):
        if matches := _matches(draft, len(moves), position, red_at_bottom):
            for move in matches if len(matches) == 1 else _settle(draft, len(moves), position, red_at_bottom, pause):
                moves.append(_shared(move) if move.captures else move)
                position = after(position, move)
        else:
            raise _refusal(draft, len(moves), position, red_at_bottom)
    return moves


def _matches(draft: Draft, index: int, position: Position, red_at_bottom: bool) -> list[Move]:
    try:
        return matching_moves(position, legal_moves(position), _path(draft.moves[index], red_at_bottom))
    except MoveRefusal:
        return []


def _settle(draft: Draft, first: int, position: Position, red_at_bottom: bool, pause: Callable[[], None]) -> list[Move]:
    """The moves from an ambiguous capture up to the one that leaves a single reading."""
    readings = {position: _Reading(None, None)}
    for index in range(first, len(draft.moves)):
        pause()
        following: dict[Position, _Reading] = {}
        for before, reading in readings.items():
            for move in _matches(draft, index, before, red_at_bottom):
                new = _Reading(reading, move, reading.twin)
                kept = following.setdefault(reached := after(before, move), new)
                if kept is not new:
                    following[reached] = kept._replace(twin=new)
        if not following:
            raise _refusal(draft, index, next(iter(readings)), red_at_bottom)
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
        paths = " or ".join(map(write_move, pair))
        detail = f"The capture may be {paths}, and the later moves fit both: write its whole path."
        raise _fault(draft, index, AmbiguousMove.code, detail)
    return one.moves()


def _refusal(draft: Draft, index: int, position: Position, red_at_bottom: bool) -> BadRecord:
    """Why a move matches nothing."""
    moves = legal_moves(position)
    if not moves:
        return _fault(draft, index, GameOver.code, f"The game is already over: {position.turn.title()} has no move.")
    try:
        find_move(position, moves, _path(draft.moves[index], red_at_bottom))
    except MoveRefusal as refusal:
        return _fault(draft, index, refusal.code, str(refusal))
    raise AssertionError("the move matches")


def _fault(draft: Draft, index: int, code: str, detail: str) -> BadRecord:
    return BadRecord(Fault(code, detail, draft.move_lines[index], index + 1, draft.moves[index]))
