"""Exact results for endings: building the tables, storing them and probing them."""

from service.tablebase.build import MAX_PIECES, STANDARD_PIECES, build_every_table, build_tables
from service.tablebase.file import DamagedTable
from service.tablebase.root import RootProbe, Verdict
from service.tablebase.tables import Tables, TableValue

__all__ = [
    "MAX_PIECES",
    "STANDARD_PIECES",
    "DamagedTable",
    "RootProbe",
    "TableValue",
    "Tables",
    "Verdict",
    "build_every_table",
    "build_tables",
]
