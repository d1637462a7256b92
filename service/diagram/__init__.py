"""Boards as pictures: SVG for a page, text for a terminal. Pure."""

from service.diagram.scene import Scene
from service.diagram.svg import draw_svg
from service.diagram.text import draw_text
from service.diagram.themes import Theme

__all__ = ["Scene", "Theme", "draw_svg", "draw_text"]
