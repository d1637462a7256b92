"""The rules a second time, written naively on an 8x8 array and sharing no code with the service.

A cell holds `r` or `w` for a man, `R` or `W` for a king, or `.`. Row 0 is Red's back row, and Red moves down.
"""

from dataclasses import dataclass
from itertools import product

Cell = tuple[int, int]
Grid = list[list[str]]

BACKWARDS = ("russian", "brazilian", "pool")  # where men capture both ways
FORWARD = {"r": 1, "w": -1}
FAR_ROW = {"r": 7, "w": 0}
OTHER = {"r": "w", "w": "r"}
NAMES = {"r": "red", "w": "white"}


@dataclass(frozen=True, order=True)
class Play:
    path: tuple[int, ...]
    captures: tuple[int, ...]
    crowns: bool


class Game:
    def __init__(self, board: str, turn: str, rules: str) -> None:
        """`board` is squares 1-32, and `turn` is `r` or `w`. `rules` is a rule set's name, or `flying`."""
        self.rules = rules
        self.cells = [cell for cell in product(range(8), repeat=2) if (sum(cell) + (rules == "italian")) % 2]
        self.numbers = {cell: number for number, cell in enumerate(self.cells, 1)}
        self.grid: Grid = [["."] * 8 for _ in range(8)]
        for (row, column), piece in zip(self.cells, board, strict=True):
            self.grid[row][column] = piece
        self.turn = turn
        self.flying_kings = rules in ("flying", *BACKWARDS)
        self.seen = [(board, turn)]
        self.quiet_plies = 0

    @property
    def board(self) -> str:
        return "".join(self.grid[row][column] for row, column in self.cells)

    @property
    def repetitions(self) -> int:
        return self.seen.count(self.seen[-1])

    def moves(self) -> list[Play]:
        """What the pieces can do, whether or not the game is drawn."""
        own = [(row, column) for row, column in self.cells if self.grid[row][column].lower() == self.turn]
        captures = [play for cell in own for play in self._captures(cell)]
        best = max(map(self._rank, captures), default=None)
        captures = [play for play in captures if self._rank(play) == best]
        return sorted(captures or [play for cell in own for play in self._steps(cell)])

    def result(self) -> tuple[str | None, str] | None:
        """The winner and the reason."""
        if self.turn not in self.board.lower():
            return NAMES[OTHER[self.turn]], "no_pieces"
        if not self.moves():
            return NAMES[OTHER[self.turn]], "no_moves"
        if self.repetitions >= (4 if self.rules == "italian" else 3):
            return None, "repetition"
        if self.quiet_plies >= 2 * self.limit()[0]:
            return None, "forty_moves" if self.rules in ("english", "flying") else "move_limit"
        return None

    def limit(self) -> tuple[int, bool]:
        """The moves by each side that draw, and whether only kings' moves count."""
        if self.rules not in BACKWARDS:
            return 40, self.rules == "italian"
        board = self.board
        sides = [(board.count(side), board.count(side.upper())) for side in "rw"]
        if self.rules == "pool":
            return (13, False) if sorted(sides) == [(0, 1), (0, 3)] else (30, True)
        pieces = 32 - board.count(".")
        if "R" not in board or "W" not in board or (pieces > 7 and (0, 1) not in sides):
            return 15, True
        if pieces <= 3:
            return 5, False
        if (0, 1) in sides and max(kings for _, kings in sides) >= 3:
            return 15, False
        return (30, False) if pieces <= 5 else (60, False) if pieces <= 7 else (15, True)

    def _rank(self, play: Play) -> tuple[object, ...]:
        """Only the captures of the highest rank may be played."""
        is_king = [self.board[square - 1].isupper() for square in (play.path[0], *play.captures)]
        if self.rules == "italian":
            return len(play.captures), is_king[0], sum(is_king[1:]), is_king[1:]
        return (len(play.captures),) if self.rules == "brazilian" else ()

    def play(self, play: Play) -> None:
        row, column = self.cells[play.path[0] - 1]
        piece = self.grid[row][column]
        restarts = play.captures or play.crowns or (piece.islower() and self.limit()[1])
        for square in (play.path[0], *play.captures):
            self._put(square, ".")
        self._put(play.path[-1], piece.upper() if play.crowns else piece)
        self.turn = OTHER[self.turn]
        self.quiet_plies = 0 if restarts else self.quiet_plies + 1
        self.seen.append((self.board, self.turn))

    def _put(self, square: int, piece: str) -> None:
        row, column = self.cells[square - 1]
        self.grid[row][column] = piece

    def _at(self, cell: Cell) -> str:
        return self.grid[cell[0]][cell[1]] if cell in self.numbers else "edge"

    def _directions(self, piece: str) -> list[Cell]:
        return list(product((-1, 1) if piece.isupper() else (FORWARD[piece],), (-1, 1)))

    def _flies(self, piece: str) -> bool:
        return self.flying_kings and piece.isupper()

    def _open_cells(self, piece: str, start: Cell, direction: Cell) -> list[Cell]:
        """The empty cells that the piece can reach from `start`, going one way."""
        cells: list[Cell] = []
        cell = _beyond(start, direction)
        while self._at(cell) == "." and (self._flies(piece) or not cells):
            cells.append(cell)
            cell = _beyond(cell, direction)
        return cells

    def _steps(self, start: Cell) -> list[Play]:
        piece = self._at(start)
        ends = [end for direction in self._directions(piece) for end in self._open_cells(piece, start, direction)]
        return [Play((self.numbers[start], self.numbers[end]), (), _crowned(piece, end)) for end in ends]

    def _captures(self, start: Cell) -> list[Play]:
        piece = self._at(start)
        self._put(self.numbers[start], ".")
        plays = self._jumps(piece, start, (self.numbers[start],), ())
        self._put(self.numbers[start], piece)
        return plays

    def _jumps(self, piece: str, at: Cell, path: tuple[int, ...], taken: tuple[int, ...]) -> list[Play]:
        """The whole captures that jump at least once more from `at`. Taken pieces are still on the grid."""
        plays: list[Play] = []
        for direction in self._directions(piece.upper() if self.rules in BACKWARDS else piece):
            run_up = self._open_cells(piece, at, direction) if self._flies(piece) else []
            victim = _beyond(run_up[-1] if run_up else at, direction)
            if self._at(victim).lower() != OTHER[self.turn] or self.numbers[victim] in taken:
                continue
            if self.rules == "italian" and piece.islower() and self._at(victim).isupper():
                continue
            going_on: list[Play] = []
            stopping: list[Play] = []
            for landing in self._open_cells(piece, victim, direction):
                so_far = Play((*path, self.numbers[landing]), (*taken, self.numbers[victim]), _crowned(piece, landing))
                stopping.append(so_far)
                if so_far.crowns and self.rules == "russian":
                    as_king = self._jumps(piece.upper(), landing, so_far.path, so_far.captures)
                    going_on += [Play(play.path, play.captures, True) for play in as_king]
                else:
                    going_on += self._jumps(piece, landing, so_far.path, so_far.captures)
            plays += going_on or stopping
        return plays


def _beyond(cell: Cell, direction: Cell) -> Cell:
    return cell[0] + direction[0], cell[1] + direction[1]


def _crowned(piece: str, cell: Cell) -> bool:
    return piece.islower() and cell[0] == FAR_ROW[piece]
