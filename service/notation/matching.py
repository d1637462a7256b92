"""Matches the squares that a user wrote to a legal move, or says why none fits."""

from collections.abc import Sequence

from service.notation.squares import Notation
from service.rules import Move, Position, after, plain_moves
from service.rules.choice import Bar, barred_captures
from service.rules.errors import AmbiguousMove, CaptureRequired, IllegalMove, IncompleteCapture

Path = tuple[int, ...]

_RULES = {
    Bar.MAN_TAKES_KING: "a man may not capture a king",
    Bar.FEWER_PIECES: "the capture that takes the most pieces must be chosen",
    Bar.NOT_WITH_A_KING: "of captures that take as many pieces, one by a king must be chosen",
    Bar.FEWER_KINGS: "of captures that take as many pieces, the one that takes the most kings must be chosen",
    Bar.KING_LATER: "of captures that take as many pieces and kings, the one that takes a king soonest must be chosen",
}


def matching_moves(position: Position, moves: Sequence[Move], path: Path) -> list[Move]:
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


def find_move(position: Position, moves: Sequence[Move], path: Path, notation: Notation = Notation.NUMERIC) -> Move:
    """The one of a position's `moves` that the path means, or a refusal in `notation` that says why there is none."""
    matches = matching_moves(position, moves, path)
    if len(matches) == 1:
        return matches[0]
    text = "-".join(map(notation.square, path[:14]))
    if matches:
        detail = f"{text} fits several captures: send a whole path, {_either(matches, notation)}."
        raise AmbiguousMove(detail, moves, matches)
    if longer := [move for move in moves if _stops_short(path, move)]:
        raise IncompleteCapture(f"{text} stops in mid-capture: go on to the end, {_either(longer, notation)}.", moves)
    barred = barred_captures(position)
    if meant := matching_moves(position, list(barred), path) or [move for move in barred if _stops_short(path, move)]:
        raise IllegalMove(f"{text} is not legal: {_RULES[barred[meant[0]]]}. Play {_either(moves, notation)}.", moves)
    if moves and moves[0].captures and any(move.path == path for move in plain_moves(position)):
        detail = f"{text} is a plain move, and capture is compulsory: play {_either(moves, notation)}."
        raise CaptureRequired(detail, moves)
    raise IllegalMove(f"{text} is not legal: {_why_illegal(position, moves, path[0], notation)}.", moves)


def _stops_short(path: Path, move: Move) -> bool:
    stops = iter(move.path[1:-1])
    return move.path[0] == path[0] and all(square in stops for square in path[1:])


def _why_illegal(position: Position, moves: Sequence[Move], origin: int, notation: Notation) -> str:
    piece, mover, square = position.piece_at(origin), position.turn.title(), notation.square(origin)
    if own := [move for move in moves if move.path[0] == origin]:
        return f"the piece on {square} can play {_either(own, notation)}"
    if piece is None:
        cause = f"square {square} is empty"
    elif piece.color is not position.turn:
        cause = f"the piece on {square} is {piece.color.title()}'s"
    else:
        cause = f"the piece on {square} has no move"
    return f"{cause}. {mover} is to move, and can play {_either(moves, notation) or 'nothing'}"


def _either(moves: Sequence[Move], notation: Notation, most: int = 12) -> str:
    names = notation.moves(moves[:most]) + [f"{len(moves) - most} more"] * (len(moves) > most)
    return f"{', '.join(names[:-1])} or {names[-1]}" if len(names) > 1 else "".join(names)
