"""One table's file. docs/engine.md describes the format, which holds up to seven pieces.

Opening a file checks the header and the results, which the search reads unguarded. The distances are most of the file
and are seldom read, so each block of them is checked when it is.
"""

import mmap
import os
import struct
import zlib
from array import array
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import zstandard

from service.tablebase.material import Material
from service.tablebase.native.encoding import RESULT_BLOCK, encode_results, loss_distances, strip
from service.tablebase.native.table import Table

DISTANCE_BLOCK = 16_384  # positions

_MAGIC = b"CHECKTB2"
# The magic; the checksums of the rest of the header with the results, and of the distances; the material; the totals;
# and the lengths of the runs and of the distances.
_HEADER = struct.Struct("<8sII4B3QIQQ")
_CHECKED_FROM = 16
_OFFSET_BYTES = 4
_COMPRESSION_LEVEL = 9


class DamagedTable(Exception):
    def __init__(self, file: "TableFile") -> None:
        super().__init__(f"The endgame table {file.path} is damaged.")
        self.path, self.inode, self.pieces = file.path, file.inode, sum(file.material)


class Totals(NamedTuple):
    won: int
    drawn: int
    lost: int
    longest_win: int


class TableFile:
    """Mapped into memory, so that all processes share one copy."""

    def __init__(self, folder: Path, material: Material) -> None:
        self.path, self.material = folder / material.file_name, material
        with self.path.open("rb") as file:
            status = os.fstat(file.fileno())
            self.inode = status.st_ino
            if status.st_size < _HEADER.size:
                raise DamagedTable(self)
            content = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        magic, checksum, self._distance_checksum, *fields, run_bytes, distance_bytes = _HEADER.unpack_from(content)
        self.totals = Totals(*fields[4:])
        result_blocks, distance_blocks = -(-material.size // RESULT_BLOCK), -(-material.size // DISTANCE_BLOCK)
        sizes = [_OFFSET_BYTES * result_blocks, _OFFSET_BYTES * (distance_blocks + 1), run_bytes, distance_bytes]
        first, second, third, fourth, end = accumulate(sizes, initial=_HEADER.size)
        expected = (_MAGIC, material, end, zlib.crc32(content[_CHECKED_FROM:fourth]))
        if (magic, tuple(fields[:4]), len(content), checksum) != expected:
            raise DamagedTable(self)
        self.run_offsets, self.runs = content[first:second].cast("I"), content[third:fourth]
        self._distance_offsets, self._distances = content[second:third].cast("I"), content[fourth:]

    def check_distances(self) -> None:
        if zlib.crc32(self._distances) != self._distance_checksum:
            raise DamagedTable(self)

    def loss_distance(self, index: int) -> int:
        """Means something only for a lost position with no capture."""
        block, place = divmod(index, DISTANCE_BLOCK)
        return self._distance_block(block)[place]

    def read_loss_distances(self, into: bytearray) -> None:
        """All of them at once, a byte for each index."""
        with zstandard.ZstdDecompressor().stream_reader(self._distances, read_across_frames=True) as reader:
            reader.readinto(into)

    @lru_cache(512)  # noqa: B019 - one cache of 8 MB for all files, which live as long as the process
    def _distance_block(self, block: int) -> bytes:
        start, end = self._distance_offsets[block : block + 2]
        try:
            return zstandard.decompress(self._distances[start:end])
        except zstandard.ZstdError:
            raise DamagedTable(self) from None


def write_table(folder: Path, material: Material, table: Table) -> None:
    """Compresses a solved table. The file appears whole or not at all."""
    totals = strip(table)
    run_offsets, runs = encode_results(table)
    compressor = zstandard.ZstdCompressor(_COMPRESSION_LEVEL, write_checksum=True)
    distances, distance_offsets = bytearray(), array("I", [0])
    for start in range(0, table.size, DISTANCE_BLOCK):
        distances += compressor.compress(loss_distances(table, start, DISTANCE_BLOCK))
        distance_offsets.append(len(distances))
    fields = (*material, *totals, len(runs), len(distances))
    results = run_offsets + distance_offsets.tobytes() + runs
    checksum = zlib.crc32(results, zlib.crc32(_HEADER.pack(_MAGIC, 0, 0, *fields)[_CHECKED_FROM:]))
    partial = (folder / material.file_name).with_suffix(".partial")
    with partial.open("wb") as file:
        file.writelines([_HEADER.pack(_MAGIC, checksum, zlib.crc32(distances), *fields), results, distances])
        file.flush()
        os.fsync(file.fileno())
    partial.replace(folder / material.file_name)
