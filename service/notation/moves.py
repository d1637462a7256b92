"""Moves as text: reading what people type, matching it to a legal move, and writing it back."""

import re
from collections.abc import Sequence
from functools import lru_cache

from service.notation.squares import SQUARE, Notation, on_board
from service.notation.typed import QUOTES, plain, quoted
from service.rules import SQUARES, GameState, Move, Position, after, plain_moves
from service.rules.errors import (
    AmbiguousMove,
    CaptureRequired,
    GameOver,
    IllegalMove,
    IncompleteCapture,
    InvalidMove,
    InvalidRequest,
    MoveRefusal,
)

MAX_MOVE_LIST = 1000

_SEPARATOR = re.compile(r"\s*(?:-+|[x:])\s*")
_MOVE = re.compile(rf"(?:{SQUARE})(?:{_SEPARATOR.pattern}(?:{SQUARE}))+|(?:[a-h][1-8]){{2,}}")
_MOVE_NUMBER = re.compile(r"(?<![^\s,;])(?:[0-9]+\s?\.+|\.{2,})")
_SPACED_SEPARATOR = re.compile(r" ?([-xX:]) ?")
_EXAMPLE = "Write it like 11-15, 9x18x27 or c3-d4."

WrittenMove = str | Sequence[int]


@lru_cache(maxsize=4096)
def write_move(move: Move) -> str:
    return ("x" if move.captures else "-").join(map(str, move.path))


def algebraic(square: int) -> str:
    return Notation.ALGEBRAIC.square(square)


def read_square(text: str) -> int:
    """A square by number or as `c3`, with White at the bottom."""
    return Notation.NUMERIC.read_square(text)


def read_path(written: WrittenMove) -> tuple[int, ...]:
    """The squares that a move names, whether or not it is legal anywhere."""
    if not isinstance(written, str):
        if len(written) < 2:
            raise InvalidMove("A path needs at least two squares, like [11, 15].")
        return tuple(map(on_board, written))
    if path := _TWO_SQUARE_PATHS.get(written):
        return path
    text = " ".join(plain(written).lower().split()).strip(QUOTES + " ").rstrip("!? ")
    if not _MOVE.fullmatch(text):
        raise InvalidMove(f"{quoted(written)} is not a move. {_EXAMPLE}")
    return tuple(map(read_square, re.findall(SQUARE, text)))


_TWO_SQUARE_PATHS = {f"{start}{mark}{end}": (start, end) for start in SQUARES for end in SQUARES for mark in "-x"}


def matching_moves(position: Position, moves: Sequence[Move], path: tuple[int, ...]) -> list[Move]:
    """The moves that a path may mean, one for each position that they leave. A whole path wins.

    Otherwise the path names a capture's ends, and perhaps some of the squares between them in order.
    """
    for move in moves:
        if move.path == path:
            return [move]
    by_outcome: dict[Position, Move] = {}
    for move in moves:
        if move.path[0] == path[0] and move.path[-1] == path[-1]:
            stops = iter(move.path[1:-1])
            if all(square in stops for square in path[1:-1]):
                by_outcome.setdefault(after(position, move), move)
    return list(by_outcome.values())


def find_move(position: Position, moves: Sequence[Move], path: tuple[int, ...]) -> Move:
    """The one of a position's `moves` that the path means, or a refusal that says why there is none."""
    matches = matching_moves(position, moves, path)
    if len(matches) == 1:
        return matches[0]
    text = "-".join(map(str, path[:14]))
    if matches:
        raise AmbiguousMove(f"{text} fits several captures: send a whole path, {_either(matches)}.", moves, matches)
    if longer := [move for move in moves if _stops_short(path, move)]:
        raise IncompleteCapture(f"{text} stops in mid-capture: go on to the end, {_either(longer)}.", moves)
    if moves and moves[0].captures and any(move.path == path for move in plain_moves(position)):
        raise CaptureRequired(f"{text} is a plain move, and capture is compulsory: play {_either(moves)}.", moves)
    raise IllegalMove(f"{text} is not legal: {_why_illegal(position, moves, path[0])}.", moves)


def _stops_short(path: tuple[int, ...], move: Move) -> bool:
    stops = iter(move.path[1:-1])
    return move.path[0] == path[0] and all(square in stops for square in path[1:])


def _why_illegal(position: Position, moves: Sequence[Move], origin: int) -> str:
    piece, mover = position.piece_at(origin), position.turn.title()
    if own := [move for move in moves if move.path[0] == origin]:
        return f"the piece on {origin} can play {_either(own)}"
    if piece is None:
        cause = f"square {origin} is empty"
    elif piece.color is not position.turn:
        cause = f"the piece on {origin} is {piece.color.title()}'s"
    else:
        cause = f"the piece on {origin} has no move"
    return f"{cause}. {mover} is to move, and can play {_either(moves) or 'nothing'}"


def _either(moves: Sequence[Move], most: int = 12) -> str:
    names = [write_move(move) for move in moves[:most]] + [f"{len(moves) - most} more"] * (len(moves) > most)
    return f"{', '.join(names[:-1])} or {names[-1]}" if len(names) > 1 else "".join(names)


def read_move(state: GameState, written: WrittenMove) -> Move:
    """The legal move that a user means. Every refusal carries the legal moves."""
    if result := state.result:
        raise GameOver(f"The game is over ({result.reason}): there is no move to play.")
    try:
        path = read_path(written)
    except InvalidMove as error:
        raise InvalidMove(str(error), state.available_moves) from None
    return find_move(state.position, state.available_moves, path)


def split_moves(text: str) -> list[str]:
    """The moves of a list separated by commas or spaces, without its move numbers."""
    text = _MOVE_NUMBER.sub(" ", " ".join(plain(text).split()))
    return _SPACED_SEPARATOR.sub(r"\1", text).replace(",", " ").replace(";", " ").split()


def replay(start: GameState, written: Sequence[WrittenMove]) -> tuple[GameState, list[Move]]:
    """Plays a user's move list: the state that it leaves, and its moves. A refusal names the ply."""
    if len(written) > MAX_MOVE_LIST:
        raise InvalidRequest("moves", f"The list has {len(written):,} plies: the limit is {MAX_MOVE_LIST:,}.")
    state, moves = start, []
    for ply, item in enumerate(written, 1):
        try:
            moves.append(read_move(state, item))
        except MoveRefusal as error:
            error.args = (f"Ply {ply} of the move list: {error}",)
            raise
        state = state.play(moves[-1])
    return state, moves
