"""Search, evaluation, the opening book and levels."""

from service.engine.analysis import (
    DEFAULT_EFFORT,
    PROVEN,
    Analyse,
    Analysis,
    Line,
    Outcome,
    Query,
    Source,
    expected_result,
)
from service.engine.engine import Engine
from service.engine.levels import LEVELS, Level, choose
from service.engine.native.evaluation import vector_paths
from service.tablebase import Tables

__all__ = [
    "DEFAULT_EFFORT",
    "LEVELS",
    "PROVEN",
    "Analyse",
    "Analysis",
    "Engine",
    "Level",
    "Line",
    "Outcome",
    "Query",
    "Source",
    "Tables",
    "choose",
    "expected_result",
    "vector_paths",
]
