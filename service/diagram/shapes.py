"""The drawings that an SVG board is made of: pieces and arrows."""

from collections.abc import Sequence
from itertools import pairwise
from math import tau

from service.diagram.themes import PiecePaint
from service.rules import Color, Piece

# Points are complex numbers, so that a direction is turned by multiplying it.
Point = complex

PIECE_RADIUS = 23.5
_CROWN = "M-10.5 4.5L-12.5-6.5L-5.5-1.5L0-10L5.5-1.5L12.5-6.5L10.5 4.5ZM-10.3 6.2H10.3V9H-10.3Z"
_NOTCHES = 20
_HEAD_LENGTH, _HEAD_HALF_WIDTH, _SHAFT, _TAIL_GAP, _DOT_SPACING = 20, 12.5, 8.5, 14, 14


def xy(point: Point) -> str:
    return f"{round(point.real, 1):g} {round(point.imag, 1):g}"


def piece_definitions(color: Color, paint: PiecePaint, prefix: str) -> str:
    """A man and a king, centred on the origin. Red's rim is notched and White's plain, for those who see no red."""
    name, rim = prefix + color, PIECE_RADIUS - 3.7
    notches = f'stroke-width="3.4" stroke-dasharray="{tau * rim / _NOTCHES / 2:.3f}"' if color is Color.RED else ""
    return (
        f'<radialGradient id="{name}-shine" cx=".35" cy=".25" r=".8">'
        f'<stop stop-color="{paint.light}"/><stop offset="1" stop-color="{paint.body}"/></radialGradient>'
        f'<g id="{name}-disc"><circle cy="3.2" r="{PIECE_RADIUS}" fill="{paint.side}"/>'
        f'<circle r="{PIECE_RADIUS}" fill="url(#{name}-shine)" stroke="{paint.side}"/>'
        f'<circle r="{rim:g}" fill="none" stroke="{paint.groove}" {notches}/></g>'
        f'<g id="{name}-man"><circle cy="4" r="{PIECE_RADIUS + 1}" opacity=".25"/><use href="#{name}-disc" y="-1"/>'
        f'<g fill="none" stroke="{paint.groove}"><circle cy="-1" r="13.5"/><circle cy="-1" r="7"/></g></g>'
        f'<g id="{name}-king"><circle cy="5.5" r="{PIECE_RADIUS + 1}" opacity=".25"/>'
        f'<use href="#{name}-disc" y="1.5"/><use href="#{name}-disc" y="-3"/>'
        f'<path d="{_CROWN}" transform="translate(0 -3)" fill="{paint.crown}" stroke="{paint.crown}" '
        'stroke-width=".8" stroke-linejoin="round"/></g>'
    )


def piece(which: Piece, centre: Point, prefix: str, scale: float = 1) -> str:
    resize = f" scale({scale:g})" if scale != 1 else ""
    kind = "king" if which.king else "man"
    return f'<use href="#{prefix}{which.color}-{kind}" transform="translate({xy(centre)}){resize}"/>'


def arrow(stops: Sequence[Point], paint: str, role: str, end_gap: float = 0) -> str:
    """An arrow through the stops, no two in a row the same. It is dotted where it has more than one leg."""
    first, last = _direction(stops[0], stops[1]), _direction(stops[-2], stops[-1])
    tip = stops[-1] + last * (4 - end_gap)
    neck, tail, across = tip - last * _HEAD_LENGTH, stops[0] + first * _TAIL_GAP, last * 1j
    left, right = neck + across * _HEAD_HALF_WIDTH, neck - across * _HEAD_HALF_WIDTH
    look = f'fill="{paint}" stroke="#1c1206" stroke-opacity=".6" stroke-width="1.2" stroke-linejoin="round"'
    if len(stops) == 2:
        half = across * _SHAFT / 2
        outline = [tail + half, neck + half, left, tip, right, neck - half, tail - half]
        return f'<g class="{role}" {look}><path d="M{"L".join(map(xy, outline))}Z"/></g>'
    dots = []
    for start, end in pairwise([tail, *stops[1:-1], neck + last * 5]):
        count = max(1, round(abs(end - start) / _DOT_SPACING))
        for step in range(count):
            dot, lands = start + (end - start) * step / count, step == 0 and start != tail
            dots.append(f'<circle cx="{dot.real:.1f}" cy="{dot.imag:.1f}" r="{7.5 if lands else 4.2}"/>')
    return f'<g class="{role} dotted" {look}>{"".join(dots)}<path d="M{xy(left)}L{xy(tip)}L{xy(right)}Z"/></g>'


def _direction(start: Point, end: Point) -> Point:
    return (end - start) / abs(end - start)
