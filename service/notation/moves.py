"""Moves as text: reading what people type, one move or a list, and writing a move back."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any

from service.notation.matching import Path, find_move
from service.notation.squares import SQUARE, Notation, on_board
from service.notation.tokens import Kind, bare_move, tokenize
from service.notation.typed import QUOTES, plain, quoted
from service.rules import SQUARES, GameState, Move, coordinates
from service.rules.errors import GameOver, InvalidMove, InvalidRequest, MoveRefusal, Refusal

MAX_MOVE_LIST = 1000

_MAX_TOKENS = 10 * MAX_MOVE_LIST
_MAX_HOPS_LENGTH = 200  # twelve hops, generously spaced
_MOVE = re.compile(rf"(?:{SQUARE})(?:(?:-+|[x:])(?:{SQUARE}))+|(?:[a-h][1-8]){{2,}}")
_NAME = re.compile(r"[a-hA-H][1-8]")
_SPACED_SEPARATOR = re.compile(r" ?([-xX:]) ?")
# A list is one line without line comments, so a semicolon only separates.
_AS_SPACES = str.maketrans(dict.fromkeys(QUOTES + ";", " "))
_SKIPPED = frozenset({Kind.NUMBER, Kind.FILLER, Kind.MARK, Kind.NOTE_MARK})
_TWO_SQUARE_PATHS = {f"{start}{mark}{end}": (start, end) for start in SQUARES for end in SQUARES for mark in "-x"}
_EXAMPLE = "Write it like 11-15, 9x18x27 or c3-d4."

WrittenMove = str | Sequence[int]
# Passes on the plies of a long replay unchanged, as `iter` does. It lets the caller do other work between two of them.
Pace = Callable[[Iterable[Any]], Iterable[Any]]


@lru_cache(maxsize=4096)
def write_move(move: Move) -> str:
    return Notation.NUMERIC.move(move)


def has_names(text: str) -> bool:
    """Whether a move is written with squares such as c3, and not with numbers alone."""
    return bool(_NAME.search(plain(text)))


def read_path(written: WrittenMove, notation: Notation = Notation.NUMERIC) -> Path:
    """The squares that a move names, whether or not it is legal anywhere. A jump may be written hop by hop."""
    if not isinstance(written, str):
        if len(written) < 2:
            raise InvalidMove("A path needs at least two squares, like [11, 15].")
        return tuple(map(on_board, written))
    if known := _TWO_SQUARE_PATHS.get(written):
        return known
    path: Path = ()
    for text in [written] if _MOVE.fullmatch(written) else _move_texts(written):
        hop = _squares(text, notation)
        if not hop or (path and path[-1] != hop[0]) or len(path) > len(SQUARES):
            path = ()
            break
        path = path[:-1] + hop
    if not path:
        raise InvalidMove(f"{quoted(written)} is not a move. {_EXAMPLE}")
    return path


def _squares(text: str, notation: Notation) -> Path:
    text = text.lower()
    return tuple(map(notation.read_square, re.findall(SQUARE, text))) if _MOVE.fullmatch(text) else ()


def _move_texts(text: str) -> Iterator[str]:
    """The main line's moves, and anything else that is neither a remark nor its final result, for refusal."""
    text = _SPACED_SEPARATOR.sub(r"\1", " ".join(plain(text).translate(_AS_SPACES).split()))
    depth, result = 0, None
    for count, (kind, token, _) in enumerate(tokenize(text)):
        if count == _MAX_TOKENS:
            raise InvalidMove(f"The moves come with over {_MAX_TOKENS:,} numbers and remarks: send them without.")
        if kind is Kind.OPEN:
            depth += 1
        elif depth:
            depth -= kind is Kind.CLOSE or (kind is Kind.NUMBER and token.endswith(")"))
        elif kind is Kind.RESULT or kind is Kind.VERDICT:
            result = result or token
        elif kind not in _SKIPPED and not (kind is Kind.COMMENT and token[0] in "{["):
            if result:
                yield result
                result = None
            yield bare_move(token.rstrip(","))
    if depth:
        yield "("


def continues_jump(earlier: str, later: str) -> bool:
    """Whether two written moves are hops of one capture. No reply can start where the last move ended."""
    second = jump_ends(later) if len(earlier) + len(later) < _MAX_HOPS_LENGTH else None
    if second is None:
        return False
    first = jump_ends(earlier)
    return first is not None and first[1] == second[0]


@lru_cache(maxsize=8192)
def jump_ends(written: str) -> tuple[int, int] | None:
    """Where a move starts and ends, unless it is a single step or no move at all."""
    try:
        path = read_path(written)
    except InvalidMove:
        return None
    is_step = len(path) == 2 and abs(coordinates(path[0])[0] - coordinates(path[1])[0]) == 1
    return None if is_step else (path[0], path[-1])


def _whole_moves(written: Iterable[WrittenMove]) -> Iterator[WrittenMove]:
    """The moves of a list, with the hops of a capture joined."""
    move: WrittenMove | None = None
    for item in written:
        if isinstance(move, str) and isinstance(item, str) and continues_jump(move, item):
            move = f"{move} {item}"
            continue
        if move is not None:
            yield move
        move = item
    if move is not None:
        yield move


def split_moves(text: str) -> list[str]:
    """The moves of a list as a PDN file would hold it, without its numbers, remarks and result.

    It stops a little past the most that a list may hold, which leaves room for a hop for each piece taken.
    """
    return list(islice(_move_texts(text), MAX_MOVE_LIST + len(SQUARES)))


def read_move(state: GameState, written: WrittenMove, notation: Notation = Notation.USUAL) -> Move:
    """The legal move that a user means, or a refusal that says if it is legal with the board turned round."""
    try:
        return legal_move(state, written, notation)
    except MoveRefusal as refusal:
        with suppress(MoveRefusal):
            legal_move(state, written, notation.turned)
            advise_turning(refusal, notation)
        raise


def legal_move(state: GameState, written: WrittenMove, notation: Notation) -> Move:
    """Every refusal carries the legal moves, and names squares as the user did."""
    if result := state.result:
        raise GameOver(f"The game is over ({result.reason}): there is no move to play.")
    notation = notation.of(state.position.variant)
    try:
        path = read_path(written, notation)
        spoken = notation.as_typed(has_names(written)) if isinstance(written, str) else notation
        return find_move(state.position, state.available_moves, path, spoken)
    except MoveRefusal as refusal:
        refusal.legal_moves, refusal.variant = state.available_moves, state.position.variant
        raise


def advise_turning(refusal: Refusal, notation: Notation) -> None:
    turned = notation.turned.public
    side = "Red" if turned is Notation.ALGEBRAIC_RED else "White"
    refusal.args = (f"{refusal} It is legal if {side}'s side is rank 1: for that, send notation={turned}.",)


def replay(
    start: GameState, written: Sequence[WrittenMove], notation: Notation = Notation.NUMERIC
) -> tuple[GameState, list[Move]]:
    """Plays a user's move list: the state that it leaves, and its moves. A refusal names the ply."""
    played = list(plies(start, written, notation))
    return played[-1][1] if played else start, [move for move, _ in played]


def plies(start: GameState, written: Sequence[WrittenMove], notation: Notation) -> Iterator[tuple[Move, GameState]]:
    """Each move of a user's list, with the state that it leaves."""
    items = list(islice(_whole_moves(written), MAX_MOVE_LIST + 1))
    if len(items) > MAX_MOVE_LIST:
        raise InvalidRequest("moves", f"The list has too many plies: the limit is {MAX_MOVE_LIST:,}.")
    state = start
    for ply, item in enumerate(items, 1):
        try:
            move = legal_move(state, item, notation)
        except MoveRefusal as error:
            error.args = (f"Ply {ply} of the move list: {error}",)
            raise
        state = state.play(move)
        yield move, state
