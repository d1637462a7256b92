"""A board as SVG, with no script, style sheet or outside reference, so that it works from an <img>."""

from collections.abc import Iterator
from html import escape
from unicodedata import combining, east_asian_width

from service.diagram import captions, shapes
from service.diagram.scene import Scene
from service.diagram.shapes import Point, xy
from service.diagram.themes import GOLD, PALETTES, Palette, Theme
from service.rules import SQUARES, Color, Piece

CELL = 64
BOARD = 8 * CELL
MARGIN = 14
BAR = 46  # above and below the board, for a side's name
WIDTH, HEIGHT = BOARD + 2 * MARGIN, BOARD + 2 * BAR
_NAME_ROOM = 28  # in average letters
_BAR_ROOM = 45  # for the side, the name and the badge together
_LAST_LATIN = "\u024f"
_FONT = "system-ui,-apple-system,'Segoe UI',Roboto,'Noto Sans',Helvetica,Arial,sans-serif"


def draw_svg(scene: Scene, theme: Theme = Theme.WOOD) -> str:
    # Ids are shared by all the pictures pasted into one page, so each theme has its own.
    palette, prefix = PALETTES[theme], f"{theme}-"
    position = scene.state.position
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" height="{HEIGHT}" '
        f'role="img" font-family="{_FONT}">',
        f"<title>{escape(captions.title(scene))}</title><desc>{escape(captions.description(scene))}</desc><defs>",
        shapes.piece_definitions(Color.RED, palette.red, prefix),
        shapes.piece_definitions(Color.WHITE, palette.white, prefix),
        f'</defs><rect width="{WIDTH}" height="{HEIGHT}" rx="14" fill="{palette.frame}"/>',
        _bar(scene, scene.orientation.opponent, BAR / 2, palette, prefix),
        _bar(scene, scene.orientation, HEIGHT - BAR / 2, palette, prefix),
        f'<g transform="translate({MARGIN} {BAR})">',
        *_squares(scene, palette),
        *_marks(scene, palette),
        '<g class="pieces">',
        *(shapes.piece(on, _centre(scene, square), prefix) for square in SQUARES if (on := position.piece_at(square))),
        "</g>",
        *_arrows(scene, palette),
        *_numbers(scene, palette),
        "</g></svg>\n",
    ]
    return "".join(parts)


def _bar(scene: Scene, color: Color, middle: float, palette: Palette, prefix: str) -> str:
    baseline, side, badge = middle + 5.5, captions.side(scene, color), captions.badge(scene, color)
    bar = (
        shapes.piece(Piece(color, False), Point(MARGIN + 13, middle - 0.5), prefix, 0.52)
        + f'<text x="{MARGIN + 34}" y="{baseline:g}" font-size="16" font-weight="700" fill="{palette.text}">'
        f"{escape(side)}</text>"
    )
    room = min(_NAME_ROOM, _BAR_ROOM - _letters(side) - _letters(badge or ""))
    if name := _shortened(scene.name(color), room):
        bar += (
            f'<text x="{_name_left(side)}" y="{baseline:g}" font-size="15" '
            f'fill="{palette.text}" opacity=".85">{escape(name)}</text>'
        )
    if badge:
        width = 24 + 7.4 * _letters(badge)
        left = WIDTH - MARGIN - width
        bar += (
            f'<rect x="{left:g}" y="{middle - 12:g}" width="{width:g}" height="24" rx="12" fill="{palette.text}"/>'
            f'<text x="{left + width / 2:g}" y="{middle + 4.5:g}" font-size="13" font-weight="600" '
            f'text-anchor="middle" fill="{palette.frame}">{escape(badge)}</text>'
        )
    return bar


def _letters(label: str) -> float:
    """A label's width in Latin letters. Those of other alphabets are wider."""
    return sum(2 if east_asian_width(letter) in "WF" else 1.2 if letter > _LAST_LATIN else 1 for letter in label)


def _name_left(side: str) -> int:
    """Where a name starts: clear of its side's bold label, even in a wide font."""
    wide, narrow = (sum(map(side.count, letters)) for letters in ("MWmw", "ijlt"))
    return round(MARGIN + 42.2 + 10.6 * (_letters(side) + 0.6 * wide - 0.5 * narrow))


def _shortened(name: str, room: float) -> str:
    """As much of a name as fits its bar. The font is the viewer's, so widths are estimates."""
    used = 0.0
    for index, letter in enumerate(name):
        if east_asian_width(letter) in "WF" or letter in "MWmw@":
            used += 1.6
        elif not combining(letter):
            used += 1.2 if letter.isupper() else 1
        if used > room:
            return name[:index].rstrip() + "…"
    return name


def _corner(scene: Scene, square: int) -> Point:
    row, column = scene.cell(square)
    return Point(column, row) * CELL


def _centre(scene: Scene, square: int) -> Point:
    return _corner(scene, square) + Point(CELL, CELL) / 2


def _tiles(scene: Scene, squares: range | tuple[int, ...]) -> str:
    return "".join(f"M{xy(_corner(scene, square))}h{CELL}v{CELL}h-{CELL}z" for square in squares)


def _squares(scene: Scene, palette: Palette) -> Iterator[str]:
    yield (
        f'<rect x="-2.5" y="-2.5" width="{BOARD + 5}" height="{BOARD + 5}" rx="2" fill="none" '
        f'stroke="{palette.text}" stroke-opacity=".45"/>'
    )
    yield f'<rect width="{BOARD}" height="{BOARD}" fill="{palette.light}"/>'
    yield f'<path d="{_tiles(scene, SQUARES)}" fill="{palette.dark}"/>'


def _numbers(scene: Scene, palette: Palette) -> Iterator[str]:
    # Arrows run through the corners, so the numbers go on top, with an outline in the colour of their square.
    yield (
        f'<g class="numbers" font-size="10.5" font-weight="600" fill="{palette.number}" stroke="{palette.dark}" '
        'stroke-width="2.6" stroke-opacity=".85" stroke-linejoin="round" paint-order="stroke">'
    )
    for square in SQUARES:
        corner = _corner(scene, square)
        yield f'<text x="{corner.real + 2.5:g}" y="{corner.imag + 11:g}">{scene.notation.square(square)}</text>'
    yield "</g>"


def _marks(scene: Scene, palette: Palette) -> Iterator[str]:
    """What lies on the board, under the pieces."""
    if move := scene.last_move:
        ends = _tiles(scene, (move.path[0], move.path[-1]))
        yield f'<path class="last-move" d="{ends}" fill="{palette.last_move}" opacity=".3"/>'
        for square in move.captures:
            yield (
                f'<circle class="captured" transform="translate({xy(_centre(scene, square))})" r="20" fill="none" '
                f'stroke="{palette.last_move}" stroke-width="1.5" stroke-dasharray="4 4.4" opacity=".75"/>'
            )
    for square in sorted(scene.lit):
        corner = _corner(scene, square)
        yield (
            f'<rect class="lit" x="{corner.real + 2:g}" y="{corner.imag + 2:g}" width="{CELL - 4}" height="{CELL - 4}" '
            f'rx="6" fill="{GOLD}" fill-opacity=".28" stroke="{GOLD}" stroke-width="2.5"/>'
        )
    if scene.square:
        yield f'<path class="selected" d="{_tiles(scene, (scene.square,))}" fill="{palette.choice}" opacity=".45"/>'
    for square in sorted({move.path[-1] for move in scene.choices}):
        yield (
            f'<g class="reachable" transform="translate({xy(_centre(scene, square))})" fill="{palette.choice}">'
            f'<circle r="21" fill-opacity=".2" stroke="{palette.choice}" stroke-width="2"/><circle r="7"/></g>'
        )


def _arrows(scene: Scene, palette: Palette) -> Iterator[str]:
    # A single step or jump is plain from its marked squares, but a multi-jump needs its route shown.
    routes = [(scene.last_move.path, palette.last_move, "last-move")] if scene.last_move else []
    routes += [(move.path, palette.choice, "choice") for move in scene.choices if move != scene.hint]
    arrows = [route for route in routes if len(route[0]) > 2]
    arrows += [(path, palette.arrow, "arrow") for path in scene.arrows]
    if scene.hint:
        arrows.append((scene.hint.path, GOLD, "hint"))
    for path, paint, role in arrows:
        stops = [_centre(scene, square) for square in path]
        if role == "last-move":
            # It is over, so it is fainter, and stops short of the piece that made it.
            yield f'<g opacity=".6">{shapes.arrow(stops, paint, role, end_gap=shapes.PIECE_RADIUS + 5)}</g>'
        else:
            yield shapes.arrow(stops, paint, role, end_gap=15 if role == "choice" else 0)
