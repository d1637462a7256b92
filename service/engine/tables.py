"""The endgame tables on disk: building them, checking them and mapping them into memory."""

import logging
import mmap
import zlib
from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple, Self

from filelock import FileLock

from service.engine.analysis import Outcome
from service.engine.native.endgame import LOSS, Lookup, table_size
from service.engine.native.retrograde import solve
from service.rules import Position

log = logging.getLogger(__name__)

FOLDER = "tables-v1"
STANDARD_PIECES = 4
MAX_PIECES = 5
_CHECKSUM_BYTES = 4

Progress = Callable[[int, int], object]


class Material(NamedTuple):
    men: int
    kings: int
    rival_men: int
    rival_kings: int

    @property
    def mirror(self) -> "Material":
        return Material(self.rival_men, self.rival_kings, self.men, self.kings)

    @property
    def file_name(self) -> str:
        return "{}m{}k-{}m{}k.table".format(*self)


class Entry(NamedTuple):
    """A position's value for the side to move, with the quiet-ply count at 0 and no history."""

    outcome: Outcome
    distance: int  # plies to the next capture or crowning, or to the end of the game; 0 for a draw


def materials(pieces: int) -> list[Material]:
    """Fewest men first, so that every crowning leads to an earlier table."""
    found = [Material(*counts) for counts in product(range(pieces), repeat=4) if sum(counts) == pieces]
    both_sides = [material for material in found if 0 < material.men + material.kings < pieces]
    return sorted(both_sides, key=lambda material: material.men + material.rival_men)


class Tables:
    """Every English ending of up to `pieces` pieces. Read-only, so threads share it and processes share its pages."""

    def __init__(self, lookup: Lookup, pieces: int) -> None:
        self.lookup = lookup
        self.pieces = pieces

    @classmethod
    def open(cls, data_dir: Path) -> Self:
        """The standard tables, built if need be, and the five-piece ones if they are all there and sound."""
        tables = cls.build(data_dir, STANDARD_PIECES)
        paths = {material: Path(data_dir, FOLDER, material.file_name) for material in materials(MAX_PIECES)}
        sound = [material for material, path in paths.items() if _is_sound(path, material)]
        if len(sound) == len(paths):
            for material, path in paths.items():
                tables.lookup.add(material, _map(path))
            tables.pieces = MAX_PIECES
        elif any(path.exists() for path in paths.values()):
            log.warning(
                "The five-piece tables are not used: %d of %d files are missing or damaged. "
                "Run 'checkers tables build --pieces 5' to finish them.",
                len(paths) - len(sound),
                len(paths),
            )
        return tables

    @classmethod
    def build(cls, data_dir: Path, pieces: int, progress: Progress | None = None) -> Self:
        """Solves each table that is missing or damaged, and reports the bytes done and in all."""
        if not STANDARD_PIECES <= pieces <= MAX_PIECES:
            raise ValueError(f"Tables come in {STANDARD_PIECES} or {MAX_PIECES} pieces, not {pieces}.")
        tables = cls(Lookup(), pieces)
        tables.add(data_dir, [material for count in range(2, pieces + 1) for material in materials(count)], progress)
        return tables

    def add(self, data_dir: Path, wanted: Sequence[Material], progress: Progress | None = None) -> None:
        """Maps more tables, solving them if need be. Each may lead only to those before it, and to its mirror."""
        folder = Path(data_dir, FOLDER)
        folder.mkdir(parents=True, exist_ok=True)
        # Plain moves lead from a material to its mirror, so the two are solved together.
        pairs = [sorted({material, material.mirror}) for material in wanted if material <= material.mirror]
        done, total = 0, sum(map(table_size, wanted))
        for pair in pairs:
            # One lock for each size, so that a five-piece build does not hold up a worker that is starting.
            with FileLock(folder / f"{sum(pair[0])}.lock"):
                if not all(_is_sound(folder / material.file_name, material) for material in pair):
                    for material, table in zip(pair, solve(pair, self.lookup), strict=True):
                        _write(folder / material.file_name, table)
            for material in pair:
                self.lookup.add(material, _map(folder / material.file_name))
                done += table_size(material)
            if progress:
                progress(done, total)

    def covers(self, position: Position) -> bool:
        return not position.flying_kings and position.piece_count <= self.pieces

    def probe(self, position: Position) -> Entry | None:
        if not self.covers(position):
            return None
        byte = self.lookup.byte(position)
        if byte >= LOSS:
            return Entry(Outcome.LOSS, byte - LOSS)
        return Entry(Outcome.WIN if byte else Outcome.DRAW, byte)


def _write(path: Path, table: bytearray) -> None:
    # The checksum covers the name too, so that a table is never read as its mirror.
    checksum = zlib.crc32(table, zlib.crc32(path.name.encode()))
    partial = path.with_suffix(".partial")
    partial.write_bytes(table + checksum.to_bytes(_CHECKSUM_BYTES))
    partial.replace(path)


def _is_sound(path: Path, material: Material) -> bool:
    if not path.exists():
        return False
    # Read rather than mapped, so that checking leaves nothing resident.
    content = memoryview(path.read_bytes())
    size = table_size(material)
    checksum = zlib.crc32(content[:size], zlib.crc32(path.name.encode()))
    if content[size:] != checksum.to_bytes(_CHECKSUM_BYTES):
        log.warning("The endgame table %s is damaged, and will not be used.", path)
        return False
    return True


def _map(path: Path) -> mmap.mmap:
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
