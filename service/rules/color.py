"""The two sides."""

from enum import StrEnum


class Color(StrEnum):
    RED = "red"
    WHITE = "white"

    @property
    def opponent(self) -> "Color":
        return Color.WHITE if self is Color.RED else Color.RED
