"""Exact results for English endings: building the tables, storing them and probing them."""

from service.tablebase.build import MAX_PIECES, build_tables
from service.tablebase.file import DamagedTable
from service.tablebase.root import RootProbe, Verdict
from service.tablebase.tables import STANDARD_PIECES, Tables, TableValue

__all__ = [
    "MAX_PIECES",
    "STANDARD_PIECES",
    "DamagedTable",
    "RootProbe",
    "TableValue",
    "Tables",
    "Verdict",
    "build_tables",
]
