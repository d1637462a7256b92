"""The uncompressed tables of version 1.0.0, which are converted rather than solved again."""

import zlib
from pathlib import Path

from service.tablebase.material import Material
from service.tablebase.native.table import Table

FOLDER = "tables-v1"
_CHECKSUM_BYTES = 4


def read_legacy(data_dir: Path, material: Material) -> Table | None:
    """The table, if its file is sound. The file is the solver's bytes, and a checksum that covers its name too."""
    path = Path(data_dir, FOLDER, material.file_name)
    if not path.exists():
        return None
    table = Table(material)
    with path.open("rb") as file:
        file.readinto(table.content)
        checksum = zlib.crc32(table.content, zlib.crc32(path.name.encode()))
        return table if file.read(_CHECKSUM_BYTES + 1) == checksum.to_bytes(_CHECKSUM_BYTES) else None
