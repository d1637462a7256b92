"""The rules a second time, written naively on an 8x8 array and sharing no code with the service.

A cell holds `r` or `w` for a man, `R` or `W` for a king, or `.`. Row 0 is Red's back row, and Red moves down.
"""

from dataclasses import dataclass
from itertools import product

Cell = tuple[int, int]
Grid = list[list[str]]

DARK_CELLS = [(row, column) for row, column in product(range(8), repeat=2) if (row + column) % 2]
NUMBERS = {cell: number for number, cell in enumerate(DARK_CELLS, 1)}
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
    def __init__(self, board: str, turn: str, flying_kings: bool) -> None:
        """`board` is squares 1-32, and `turn` is `r` or `w`."""
        self.grid: Grid = [["."] * 8 for _ in range(8)]
        for (row, column), piece in zip(DARK_CELLS, board, strict=True):
            self.grid[row][column] = piece
        self.turn = turn
        self.flying_kings = flying_kings
        self.seen = [(board, turn)]
        self.quiet_plies = 0

    @property
    def board(self) -> str:
        return "".join(self.grid[row][column] for row, column in DARK_CELLS)

    @property
    def repetitions(self) -> int:
        return self.seen.count(self.seen[-1])

    def moves(self) -> list[Play]:
        """What the pieces can do, whether or not the game is drawn."""
        own = [(row, column) for row, column in DARK_CELLS if self.grid[row][column].lower() == self.turn]
        captures = [play for cell in own for play in self._captures(cell)]
        return sorted(captures or [play for cell in own for play in self._steps(cell)])

    def result(self) -> tuple[str | None, str] | None:
        """The winner and the reason."""
        if self.turn not in self.board.lower():
            return NAMES[OTHER[self.turn]], "no_pieces"
        if not self.moves():
            return NAMES[OTHER[self.turn]], "no_moves"
        if self.repetitions >= 3:
            return None, "repetition"
        if self.quiet_plies >= 80:
            return None, "forty_moves"
        return None

    def play(self, play: Play) -> None:
        row, column = DARK_CELLS[play.path[0] - 1]
        piece = self.grid[row][column]
        for square in (play.path[0], *play.captures):
            self._put(square, ".")
        self._put(play.path[-1], piece.upper() if play.crowns else piece)
        self.turn = OTHER[self.turn]
        self.quiet_plies = 0 if play.captures or play.crowns else self.quiet_plies + 1
        self.seen.append((self.board, self.turn))

    def _put(self, square: int, piece: str) -> None:
        row, column = DARK_CELLS[square - 1]
        self.grid[row][column] = piece

    def _at(self, cell: Cell) -> str:
        return self.grid[cell[0]][cell[1]] if cell in NUMBERS else "edge"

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
        return [Play((NUMBERS[start], NUMBERS[end]), (), _crowned(piece, end)) for end in ends]

    def _captures(self, start: Cell) -> list[Play]:
        piece = self._at(start)
        self._put(NUMBERS[start], ".")
        plays = self._jumps(piece, start, (NUMBERS[start],), ())
        self._put(NUMBERS[start], piece)
        return plays

    def _jumps(self, piece: str, at: Cell, path: tuple[int, ...], taken: tuple[int, ...]) -> list[Play]:
        """The whole captures that jump at least once more from `at`. Taken pieces are still on the grid."""
        plays: list[Play] = []
        for direction in self._directions(piece):
            run_up = self._open_cells(piece, at, direction) if self._flies(piece) else []
            victim = _beyond(run_up[-1] if run_up else at, direction)
            if self._at(victim).lower() != OTHER[self.turn] or NUMBERS[victim] in taken:
                continue
            going_on: list[Play] = []
            stopping: list[Play] = []
            for landing in self._open_cells(piece, victim, direction):
                so_far = Play((*path, NUMBERS[landing]), (*taken, NUMBERS[victim]), _crowned(piece, landing))
                stopping.append(so_far)
                if not so_far.crowns:
                    going_on += self._jumps(piece, landing, so_far.path, so_far.captures)
            plays += going_on or stopping
        return plays


def _beyond(cell: Cell, direction: Cell) -> Cell:
    return cell[0] + direction[0], cell[1] + direction[1]


def _crowned(piece: str, cell: Cell) -> bool:
    return piece.islower() and cell[0] == FAR_ROW[piece]
