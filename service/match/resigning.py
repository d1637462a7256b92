"""Resigning a game, or a whole match."""

from service.match.errors import NotYourSeat
from service.match.model import Ending, Match
from service.match.series import advanced, end_game, end_match, running_game
from service.rules import Color, Reason, Result
from service.rules.errors import InvalidRequest


def resign_game(match: Match, number: int, owner: str, color: Color | None, now: int) -> Match:
    colors = match.require_seat(owner)
    game = running_game(match, number)
    return advanced(end_game(match, game, _resignation(colors, color), now), now)


def resign_match(match: Match, owner: str, color: Color | None, now: int) -> Match:
    colors = match.require_seat(owner)
    game = running_game(match)
    return advanced(end_match(match, game, _resignation(colors, color), Ending.RESIGNED, now), now)


def _resignation(colors: list[Color], color: Color | None) -> Result:
    if color is None and len(colors) == 2:
        raise InvalidRequest("color", "This token holds both seats: say which resigns, with `color` red or white.")
    if color and color not in colors:
        raise NotYourSeat(f"This token plays {colors[0].title()}, and cannot resign for {color.title()}.")
    return Result((color or colors[0]).opponent, Reason.RESIGNED)
