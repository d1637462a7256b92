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
    moves: list[Move] = []
    position, written, past_draw = start, draft.moves, None
    run = [start]  # the positions since the last capture or crowning
    while (index := len(moves)) < len(written):
        matches = _matches(written[index], position, notation)
        if not matches:
            raise _refusal(draft, index, position, notation)
        for move in matches if len(matches) == 1 else _settle(draft, index, position, notation, pause):
            position = after(position, move)
            if move.captures or move.crowns:
                if not past_draw and _may_hold_a_draw(run):
                    _, past_draw = _judged(run[0], [*moves[len(moves) + 1 - len(run) :], move], len(moves) + 1)
                moves.append(_shared(move))
                run = [position]
            else:
                moves.append(move)
                run.append(position)
    quiet_moves = tuple(moves[len(moves) + 1 - len(run) :])
    if not _may_hold_a_draw(run):
        return MainLine(moves, GameState(position, tuple(run[:-1]), quiet_moves), past_draw)
    state, past_last_draw = _judged(run[0], quiet_moves, len(moves))
    return MainLine(moves, state, past_draw or past_last_draw)


def _may_hold_a_draw(run: list[Position]) -> bool:
    """Spares most of a game the cost of a GameState at every ply."""
    return len(run) > run[0].variant.quiet_ply_limit or len(set(run)) < len(run)


def _judged(start: Position, moves: Sequence[Move], last_ply: int) -> tuple[GameState, str | None]:
    """Where play goes on after an automatic draw the counts start afresh, so that the rules accept its `resume`."""
    state, warning = GameState(start), None
    for ply, move in enumerate(moves, last_ply - len(moves)):
        if drawn := state.result:
            warning = warning or _PAST_DRAW.format(ply, DRAW_RULES[drawn.reason])
            state = GameState(state.position)
        state = state.play(move)
    return state, warning


def _matches(written: str, position: Position, notation: Notation) -> list[Move]:
    try:
        return matching_moves(position, legal_moves(position), _path(written, notation))
    except MoveRefusal:
        return []


def _settle(draft: Draft, first: int, position: Position, notation: Notation, pause: Callable[[], None]) -> list[Move]:
    """The moves from an ambiguous capture up to the one that leaves a single reading."""
    readings = {position: _Reading(None, None)}
    for index in range(first, len(draft.moves)):
        pause()
        following: dict[Position, _Reading] = {}
        for before, reading in readings.items():
            for move in _matches(draft.moves[index], before, notation):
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
