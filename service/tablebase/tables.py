"""The endgame tables of a data folder, opened for probing."""

import logging
import threading
from pathlib import Path
from typing import NamedTuple, Self

from service.rules import Outcome, Position, Variant, after, legal_moves
from service.tablebase.build import FOLDER, MAX_PIECES, MIN_PIECES, VARIANT, build_tables
from service.tablebase.file import DamagedTable, TableFile
from service.tablebase.material import materials
from service.tablebase.native.lookup import Lookup

log = logging.getLogger(__name__)

# Every installation has these, so an answer that uses no others is the same everywhere.
STANDARD_PIECES = 4

_WATCH_SECONDS = 1
_OUTCOMES: dict[int | None, Outcome] = {outcome.sign: outcome for outcome in Outcome}


class TableValue(NamedTuple):
    """A position's value for the side to move, with the quiet-ply count at 0 and no history."""

    outcome: Outcome
    distance: int  # plies to the next capture or crowning, or to the end of the game; 0 for a draw


class Tables:
    """Every English ending of up to `pieces` pieces. Threads share it, and processes share its pages."""

    def __init__(self, data_dir: Path, max_pieces: int = MAX_PIECES) -> None:
        """Takes the tables as they are. `open` also builds the standard ones."""
        self.lookup = Lookup()
        self.pieces = MIN_PIECES - 1
        self.files: dict[tuple[int, ...], TableFile] = {}
        self._folder = Path(data_dir, FOLDER)
        self._max_pieces = max_pieces
        self._damaged: DamagedTable | None = None  # its size of table stays out of use until a build replaces its file
        self.refresh()

    @classmethod
    def open(cls, data_dir: Path, max_pieces: int = MAX_PIECES) -> Self:
        """The standard tables, built if need be, and each larger size that is complete and sound."""
        tables = cls(data_dir, max_pieces)
        if tables.pieces < STANDARD_PIECES:
            # One thread, because under gevent the others would only take turns with it.
            build_tables(data_dir, STANDARD_PIECES, jobs=1)
            tables = cls(data_dir, max_pieces)
        return tables

    def refresh(self) -> None:
        """Takes up the sizes that have been finished or mended since the last call. It is cheap when there are none."""
        try:
            while self.pieces < self._max_pieces and self._is_complete(self.pieces + 1):
                files = {material: TableFile(self._folder, material) for material in materials(self.pieces + 1)}
                for material, file in files.items():
                    self.files[material] = file
                    self.lookup.add(material, file.run_offsets, file.runs)
                self.pieces += 1
        except DamagedTable as error:
            self.set_aside(error)

    def watch(self, stopping: threading.Event) -> None:
        """Keeps taking up new tables until `stopping` is set."""
        while not stopping.wait(_WATCH_SECONDS):
            before = self.pieces
            self.refresh()
            if self.pieces > before:
                log.info("The %d-piece endgame tables are now in use.", self.pieces)

    def set_aside(self, error: DamagedTable) -> None:
        """Stops using the tables of a damaged one's size, and the larger ones, until it is replaced."""
        self.pieces = min(self.pieces, error.pieces - 1)
        self._damaged = error
        command = f"checkers tables build --pieces {max(error.pieces, STANDARD_PIECES)}"
        log.warning("%s Tables of %d pieces or more are not used until '%s' mends it.", error, error.pieces, command)

    def pieces_for(self, variant: Variant) -> int:
        """The most pieces that the tables cover under a rule set, or 0 if it has none."""
        return self.pieces if variant == VARIANT else 0

    def covers(self, position: Position) -> bool:
        return position.piece_count <= self.pieces_for(position.variant)

    def outcome(self, position: Position) -> Outcome | None:
        """The result alone, which is far quicker to read than its distance."""
        return _OUTCOMES.get(self.lookup.sign(position)) if self.covers(position) else None

    def probe(self, position: Position) -> TableValue | None:
        """Raises DamagedTable where the distance cannot be read."""
        return self.value(position) if self.covers(position) else None

    def value(self, position: Position) -> TableValue:
        """As `probe`, for a position that the tables are known to hold."""
        outcome = _OUTCOMES[self.lookup.sign(position)]
        if outcome is Outcome.DRAW or not (moves := legal_moves(position)):
            return TableValue(outcome, 0)
        if moves[0].captures:
            return TableValue(outcome, 1)
        if outcome is Outcome.LOSS:
            material, index = self.lookup.locate(position)
            return TableValue(outcome, self.files[material].loss_distance(index))
        # Only losses have their distance stored. A win is one ply further than the nearest loss that it can inflict.
        wins = {move: reached for move in moves if self.lookup.sign(reached := after(position, move)) == -1}
        if any(move.crowns for move in wins):
            return TableValue(outcome, 1)
        return TableValue(outcome, 1 + min(self.value(reached).distance for reached in wins.values()))

    def _is_complete(self, pieces: int) -> bool:
        if not all((self._folder / material.file_name).exists() for material in materials(pieces)):
            return False
        if not self._damaged or self._damaged.pieces != pieces:
            return True
        return self._damaged.path.stat().st_ino != self._damaged.inode
