"""FEN: read as people write it, written in one canonical form."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from service.notation.squares import Notation
from service.notation.typed import QUOTES, plain, quoted
from service.rules import ENGLISH, SQUARES, Color, Piece, Position, Variant, set_up
from service.rules.errors import InvalidFen, InvalidMove

MAX_FEN_LENGTH = 500

_SHAPE = "Write the turn, White's squares and Black's squares, like B:W21-32:B1-12."
_COLORS = {"B": Color.RED, "R": Color.RED, "W": Color.WHITE}
_WRAPPER = re.compile(r"\[\s*FEN(.*)\]", re.DOTALL)
_SPACE_BETWEEN_SQUARES = re.compile(r"(?<=[0-9])\s+(?=[0-9KA-H])")
_ITEM = re.compile(r"(K?)([0-9]+)(?:-(K?)([0-9]+))?")
_NAMED_ITEM = re.compile(r"(K?)([A-H][1-8])")
_NAME_IN_LIST = re.compile(r"(?<=[WBRK,])[A-H][1-8]")  # not the B1 of :B1, which is Black's square 1
# PDN allows a half-move clock and a move number after the pieces; a FEN here carries no history.
_COUNTER = re.compile(r"[HF][0-9]+")
_MEN = {color: {str(square): (square, Piece(color, False)) for square in SQUARES} for color in Color}
_KINGS = {color: {f"K{square}": (square, Piece(color, True)) for square in SQUARES} for color in Color}
_CANONICAL_ITEMS = {color: _MEN[color] | _KINGS[color] for color in Color}


class TwoTurns(InvalidFen):
    """A FEN such as W:B:W18:B1, which gives each side the turn. Only the moves that follow it can settle which."""

    def __init__(self, turns: str, position: Position) -> None:
        super().__init__(f"The FEN gives the turn twice, as {turns}. Keep the one that is to move. {_SHAPE}")
        self.positions = [position._replace(turn=color) for color in Color]


def read_fen(text: str, variant: Variant = ENGLISH, notation: Notation = Notation.NUMERIC) -> Position:
    """`notation` says which side is rank 1, should the squares be names such as c3."""
    if len(text) > MAX_FEN_LENGTH:
        raise InvalidFen(f"The FEN has {len(text):,} characters: the limit is {MAX_FEN_LENGTH}.")
    bare, notation = _bare(text), notation.of(variant)
    turn, *fields = bare.split(":")
    if turn == "?":
        raise InvalidFen("The FEN's turn is ?, which leaves the side to move unknown: write B or W in its place.")
    if turn not in _COLORS:
        raise InvalidFen(f"The FEN starts with {quoted(turn)}, not the side to move, B or W. {_SHAPE}")
    fields = [field for field in fields if field and not _COUNTER.fullmatch(field)]
    second_turn = fields.pop(0) if len(fields) == 3 and fields[0] in _COLORS else turn
    pieces = chain(*(_pieces(color, items, notation) for color, items in _sides(fields).items()))
    spoken = notation.as_typed(bool(_NAME_IN_LIST.search(bare)))
    position = set_up(pieces, _COLORS[turn], variant, spoken.square)
    if _COLORS[second_turn] is not position.turn and position.pieces(position.turn):
        raise TwoTurns(f"{turn}:{second_turn}", position)
    return position


def _sides(fields: list[str]) -> dict[Color, str]:
    sides: dict[Color, str] = {}
    for field in fields:
        if (color := _COLORS.get(field[0])) is None:
            raise InvalidFen(f"The FEN's part {quoted(field)} does not start with a side, W or B. {_SHAPE}")
        if color in sides:
            raise InvalidFen(f"The FEN lists {color.title()} twice. {_SHAPE}")
        sides[color] = field[1:]
    if len(sides) < 2:
        missing = " or ".join(color.title() for color in Color if color not in sides)
        raise InvalidFen(f"The FEN has no list for {missing}. {_SHAPE}")
    return sides


def _bare(text: str) -> str:
    """The FEN in capitals, without its wrapper, quotes, spaces and final dot."""
    padding = QUOTES + " \t\r\n"
    text = plain(text).upper().strip(padding)
    if wrapped := _WRAPPER.fullmatch(text):
        text = wrapped[1]
    words = text.lstrip(padding).rstrip(padding + ".").split()
    if len(words) == 1:
        return words[0]
    # Dropping the space in "1 2" would make square 12.
    return _SPACE_BETWEEN_SQUARES.sub(",", " ".join(words)).replace(" ", "")


def _pieces(color: Color, items: str, notation: Notation) -> list[tuple[int, Piece]]:
    canonical, pieces = _CANONICAL_ITEMS[color], []
    for item in items.split(","):
        if piece := canonical.get(item):
            pieces.append(piece)
        elif named := _NAMED_ITEM.fullmatch(item):
            pieces.append((_named_square(named[2], notation), Piece(color, bool(named[1]))))
        elif item:
            pieces += _range(color, item)
    return pieces


def _named_square(name: str, notation: Notation) -> int:
    try:
        return notation.read_square(name)
    except InvalidMove as error:
        raise InvalidFen(str(error)) from None


def _range(color: Color, item: str) -> Iterator[tuple[int, Piece]]:
    match = _ITEM.fullmatch(item)
    if not match or (match[3] and not match[1]):
        raise InvalidFen(
            f"{quoted(item)} in {color.title()}'s list is not a square (18 or d4), king (K18) or range (1-12)."
        )
    first, last = int(match[2]), int(match[4] or match[2])
    if first > last:
        raise InvalidFen(f"The range {quoted(item)} in {color.title()}'s list runs backwards: put its low end first.")
    # Past the edge, only the ends matter: set_up refuses them by name.
    squares = range(first, last + 1) if last in SQUARES else (first, last)
    return ((square, Piece(color, bool(match[1]))) for square in squares)


def write_fen(position: Position) -> str:
    turn = "B" if position.turn is Color.RED else "W"
    return f"{turn}:W{_side(position.white, position.kings)}:B{_side(position.red, position.kings)}"


def _side(pieces: int, kings: int) -> str:
    kings &= pieces
    return "".join([_items(low, pieces >> low & 0xFF, kings >> low & 0xFF) for low in (0, 8, 16, 24)])[:-1]


@lru_cache(maxsize=8192)
def _items(low: int, pieces: int, kings: int) -> str:
    """Eight squares' worth of a side's list, each item followed by a comma."""
    return "".join(f"{'K' * (kings >> bit & 1)}{low + bit + 1}," for bit in range(8) if pieces >> bit & 1)


def write_board(position: Position) -> str:
    """Squares 1-32 as `r`, `w` and `.`, with capitals for kings."""
    red, white, kings = position.red, position.white, position.kings
    return "".join([_row(red >> low & 0xF, white >> low & 0xF, kings >> low & 0xF) for low in range(0, 32, 4)])


@lru_cache(maxsize=1024)
def _row(red: int, white: int, kings: int) -> str:
    return "".join(".rw.RW"[(red >> bit & 1) + 2 * (white >> bit & 1) + 3 * (kings >> bit & 1)] for bit in range(4))
