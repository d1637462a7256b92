"""A board as one character a square: the 32 dark squares, or all 64 from a8 to h1."""

from service.notation.fen import MAX_FEN_LENGTH
from service.notation.squares import Notation
from service.notation.typed import QUOTES, plain, quoted
from service.rules import CROWNING_ROW, ENGLISH, SQUARES, Color, Piece, Position, Variant, set_up, square_at
from service.rules.errors import InvalidFen

MAX_BOARD_LENGTH = MAX_FEN_LENGTH

_EMPTY = "."
_COLORS = {"r": Color.RED, "b": Color.RED, "w": Color.WHITE}
_PIECES = {
    case(letter): Piece(color, case is str.upper)
    for letter, color in _COLORS.items()
    for case in (str.lower, str.upper)
}
_CELLS = 64


def read_board(text: str, turn: Color, variant: Variant = ENGLISH) -> Position:
    if len(text) > MAX_BOARD_LENGTH:
        raise InvalidFen(f"The board has {len(text):,} characters: the limit is {MAX_BOARD_LENGTH}.")
    order = (
        f"Rows run from a8 to h1, so that White's side comes last and a1 is {'light' if variant.mirrored else 'dark'}."
    )
    cells = "".join(plain(text).replace("/", " ").split()).strip(QUOTES)
    if unknown := next((cell for cell in cells if cell != _EMPTY and cell not in _PIECES), None):
        raise InvalidFen(
            f"The board holds {quoted(unknown)}: write r and w for men, R and W for kings and . for none, "
            "as one string like rrrrrrrrrrrr........wwwwwwwwwwww."
        )
    if set(cells.lower()) - {_EMPTY} == {"r", "b"}:
        raise InvalidFen(
            "The board's two sides are r and b, but here both letters mean Red, which PDN calls Black: write r for "
            f"the side that starts at the top, and w for the other. {order}"
        )
    if len(cells) not in (len(SQUARES), _CELLS):
        raise InvalidFen(f"The board has {len(cells)} squares: give the 32 dark ones, or all 64.")
    is_whole = len(cells) == _CELLS
    pieces, spoken = [], Notation.NUMERIC.of(variant).as_typed(is_whole)
    for index, cell in enumerate(cells):
        if piece := _PIECES.get(cell):
            square = square_at(*divmod(index, 8), variant) if is_whole else SQUARES[index]
            if square is None:
                name = f"{'abcdefgh'[index % 8]}{8 - index // 8}"
                raise InvalidFen(f"The board has a piece on {name}, a light square: it may be mirrored. {order}")
            if not piece.king and square in CROWNING_ROW[piece.color]:
                raise InvalidFen(
                    f"{piece.color.title()} has a man on square {spoken.square(square)}, "
                    f"its own crowning row: write {cell.upper()} for a king, or reverse the board if White's side "
                    "comes first in it."
                )
            pieces.append((square, piece))
    return set_up(pieces, turn, variant)
