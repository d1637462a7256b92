"""A board for a terminal: drawn in plain ASCII, with the square numbers beside it."""

from textwrap import fill

from service.diagram import captions
from service.diagram.scene import Scene
from service.notation.fen import write_board
from service.rules import SQUARES, Color

WIDTH = 79
_CELL = 3
_BORDER = f"+{'-' * 8 * _CELL}+"
_GAP = "   "


def draw_text(scene: Scene) -> str:
    pieces = [[" " * _CELL] * 8 for _ in range(8)]
    numbers = [[" " * _CELL] * 8 for _ in range(8)]
    reachable = {move.path[-1] for move in scene.choices}
    for square, letter in zip(SQUARES, write_board(scene.state.position), strict=True):
        row, column = scene.cell(square)
        pieces[row][column] = _brackets(scene, square).format("*" if square in reachable and letter == "." else letter)
        numbers[row][column] = f"{scene.notation.square(square):>2} "
    rows = [f"|{''.join(left)}|{_GAP}|{''.join(right)}|" for left, right in zip(pieces, numbers, strict=True)]
    border = _BORDER + _GAP + _BORDER
    top, bottom = _player(scene, scene.orientation.opponent), _player(scene, scene.orientation)
    notes = [fill(note, WIDTH, subsequent_indent="  ", break_on_hyphens=False) for note in captions.notes(scene)]
    return "\n".join([top, border, *rows, border, bottom, "", *notes, ""])


def _brackets(scene: Scene, square: int) -> str:
    if square == scene.square:
        return "[{}]"
    if scene.hint and square in (scene.hint.path[0], scene.hint.path[-1]):
        return "<{}>"
    if square in scene.lit:
        return "{{{}}}"
    if scene.last_move and square in (scene.last_move.path[0], scene.last_move.path[-1]):
        return "({})"
    return " {} "


def _player(scene: Scene, color: Color) -> str:
    return ": ".join(filter(None, (captions.legend(scene, color), scene.name(color))))
