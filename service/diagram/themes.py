"""The colours of an SVG board."""

from enum import StrEnum
from typing import NamedTuple


class Theme(StrEnum):
    WOOD = "wood"
    GREEN = "green"
    SLATE = "slate"
    PRINT = "print"


class PiecePaint(NamedTuple):
    light: str
    body: str
    side: str
    groove: str
    crown: str


class Palette(NamedTuple):
    frame: str
    text: str
    light: str
    dark: str
    number: str
    last_move: str
    choice: str
    arrow: str
    red: PiecePaint = PiecePaint("#ee5a4a", "#c4261f", "#6f100e", "#861512", "#ffd766")
    white: PiecePaint = PiecePaint("#ffffff", "#ece4d2", "#94866a", "#b9ab8d", "#8a5a12")


GOLD = "#ffc61a"

PALETTES = {
    Theme.WOOD: Palette("#2e1d13", "#f6e8cd", "#ecd5a9", "#7d5033", "#f6e8cd", "#ffe28a", "#8ff0a4", "#58c4ff"),
    Theme.GREEN: Palette("#14271d", "#f1edd6", "#efe8c8", "#3d7050", "#f1edd6", "#f4f08a", "#b8ffc6", "#6ccbff"),
    Theme.SLATE: Palette("#161b24", "#e6ecf5", "#b9c4d4", "#48566d", "#e6ecf5", "#b5dcff", "#8ff0a4", "#58c4ff"),
    Theme.PRINT: Palette(
        "#ffffff",
        "#111111",
        "#ffffff",
        "#c9c9c9",
        "#222222",
        "#333333",
        "#333333",
        "#777777",
        PiecePaint("#3a3a3a", "#222222", "#000000", "#9a9a9a", "#ffffff"),
        PiecePaint("#ffffff", "#ffffff", "#111111", "#777777", "#111111"),
    ),
}
