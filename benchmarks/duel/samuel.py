"""samuel from PyPI (`pip install samuel==0.1.9`), speaking the duel protocol: its own tables, and no opening book."""

import ctypes
import importlib
import os
import sys
from contextlib import redirect_stdout
from pathlib import Path

from benchmarks.duel.protocol import speak
from service.notation.fen import write_fen
from service.rules import SQUARES, Color, GameState

# samuel's board is a padded array whose rows run the other way.
CELLS = {square: 5 + (square - 1 ^ 3) + (square + 3) // 8 for square in SQUARES}
SQUARE_IN_CELL = {cell: square for square, cell in CELLS.items()}
COLORS = {Color.RED: 1, Color.WHITE: 2}
JUMP_PATH = slice(52, 62)  # of the board that it returns; filled only after a multiple jump
CUSTOM_LEVEL, FULL_DEPTH = 3, 52


class Samuel:
    def __init__(self) -> None:
        self.engine = importlib.import_module("samuel.engine")
        self.library = ctypes.CDLL(self.engine.__file__)
        tables = [str(Path(sys.prefix, "share/samuel/data", f"{pieces}pc.cdb")) for pieces in (2, 3, 4)]
        self.engine.init("", *tables)
        if not ctypes.c_int.in_dll(self.library, "g_bDatabases").value:
            sys.exit(f"samuel could not load its endgame tables: {', '.join(tables)}.")
        self.engine.setlevel(CUSTOM_LEVEL, FULL_DEPTH, 1)

    @property
    def nodes(self) -> int:
        """How many the last search visited."""
        return ctypes.c_long.in_dll(self.library, "nodes").value

    def set_up(self, state: GameState) -> list[int]:
        board: list[int] = self.engine.setposfromFEN(write_fen(state.history[0]) + ".")
        for move in state.quiet_moves:
            board = self.engine.hmove(*(CELLS[square] for square in move.path))
        return board

    def think(self, state: GameState, time_ms: float) -> str:
        before, color = self.set_up(state), COLORS[state.position.turn]
        # setlevel takes whole seconds only.
        ctypes.c_float.in_dll(self.library, "fMaxSeconds").value = time_ms / 1000
        board = self.engine.cmove(str(color))
        path = [cell for cell in board[JUMP_PATH] if cell]
        if not path:
            moved = [cell for cell in SQUARE_IN_CELL if (before[cell] ^ board[cell]) & color]
            path = sorted(moved, key=lambda cell: board[cell])  # the square left empty comes first
        return ("x" if state.must_capture else "-").join(str(SQUARE_IN_CELL[cell]) for cell in path)


def main() -> None:
    # Its C++ code prints messages, which the referee would take for moves.
    with os.fdopen(os.dup(1), "w") as answers, redirect_stdout(answers), Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 1)
        samuel = Samuel()
        speak(samuel.think, samuel.engine.newgame)


if __name__ == "__main__":
    main()
