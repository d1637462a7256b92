"""The endgame tables of a data folder, opened for probing."""

import logging
import threading
from pathlib import Path
from typing import NamedTuple, Self

from service.rules import ENGLISH, RULE_SETS, Outcome, Position, Variant, after, legal_moves
from service.tablebase.build import FOLDER, MAX_PIECES, MIN_PIECES, STANDARD_PIECES, build_tables, folder_of
from service.tablebase.file import DamagedTable, TableFile
from service.tablebase.material import materials
from service.tablebase.native.lookup import Lookup

log = logging.getLogger(__name__)

_WATCH_SECONDS = 1
_OUTCOMES: dict[int | None, Outcome] = {outcome.sign: outcome for outcome in Outcome}


class TableValue(NamedTuple):
    """A position's value for the side to move, with the quiet-ply count at 0 and no history."""

    outcome: Outcome
    distance: int  # plies to the next capture or crowning, or to the end of the game; 0 for a draw


class Tables:
    """Every ending of a few pieces, for each rule set. Threads share it, and processes share its pages."""

    def __init__(self, data_dir: Path, max_pieces: int = MAX_PIECES) -> None:
        """Takes the tables as they are. `open` also builds the standard English ones."""
        self.lookup = Lookup()
        self.files: dict[tuple[Variant, tuple[int, ...]], TableFile] = {}
        self._pieces = dict.fromkeys(RULE_SETS.values(), MIN_PIECES - 1)
        self._folder = Path(data_dir, FOLDER)
        self._max_pieces = max_pieces
        # Such a table's size stays out of use until a build replaces its file.
        self._damaged: dict[Variant, DamagedTable] = {}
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

    @property
    def pieces(self) -> int:
        """The most pieces that the English tables cover."""
        return self._pieces[ENGLISH]

    def has_every_table(self, english_pieces: int) -> bool:
        return self.pieces >= english_pieces and min(self._pieces.values()) >= STANDARD_PIECES

    def refresh(self) -> None:
        """Takes up the sizes that have been finished or mended since the last call. It is cheap when there are none."""
        for variant in self._pieces:
            folder = folder_of(self._folder, variant)
            try:
                while (pieces := self._pieces[variant] + 1) <= self._max_pieces and self._is_complete(variant, pieces):
                    files = {material: TableFile(folder, material) for material in materials(pieces)}
                    for material, file in files.items():
                        self.files[variant, material] = file
                        self.lookup.add(variant, material, file.run_offsets, file.runs)
                    self._pieces[variant] = pieces
            except DamagedTable as error:
                self.set_aside(variant, error)

    def watch(self, stopping: threading.Event) -> None:
        """Keeps taking up new tables until `stopping` is set."""
        while not stopping.wait(_WATCH_SECONDS):
            before = self._pieces.copy()
            self.refresh()
            for variant, pieces in self._pieces.items() - before.items():
                log.info("The %d-piece endgame tables for %s are now in use.", pieces, variant.name.title())

    def set_aside(self, variant: Variant, error: DamagedTable) -> None:
        """Stops using the tables of a damaged one's size, and the larger ones, until it is replaced."""
        self._pieces[variant] = min(self._pieces[variant], error.pieces - 1)
        self._damaged[variant] = error
        command = f"checkers tables build --pieces {max(error.pieces, STANDARD_PIECES)}"
        log.warning("%s Tables of %d pieces or more are not used until '%s' mends it.", error, error.pieces, command)

    def pieces_for(self, variant: Variant) -> int:
        """The most pieces that the tables cover under a rule set. Below 2, it has none."""
        return self._pieces.get(variant, 0)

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
            return TableValue(outcome, self.files[position.variant, material].loss_distance(index))
        # Only losses have their distance stored. A win is one ply further than the nearest loss that it can inflict.
        wins = {move: reached for move in moves if self.lookup.sign(reached := after(position, move)) == -1}
        if any(move.crowns for move in wins):
            return TableValue(outcome, 1)
        return TableValue(outcome, 1 + min(self.value(reached).distance for reached in wins.values()))

    def _is_complete(self, variant: Variant, pieces: int) -> bool:
        folder, damaged = folder_of(self._folder, variant), self._damaged.get(variant)
        if not all((folder / material.file_name).exists() for material in materials(pieces)):
            return False
        return not damaged or damaged.pieces != pieces or damaged.path.stat().st_ino != damaged.inode
