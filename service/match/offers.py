"""Commands besides moves: resigning, and offers of a draw, an undo or a rematch."""

from collections.abc import Callable
from enum import StrEnum
from typing import Literal

from service.match.errors import NotAllowedNow, NotYourSeat, StaleVersion
from service.match.game import Game, MoveSource
from service.match.model import Ending, Match, Status
from service.match.seating import create
from service.match.series import advanced, end_game, end_match, running_game, with_moves
from service.notation.fen import read_fen, write_fen
from service.rules import Color, Position, Reason, Result
from service.rules.errors import InvalidRequest

Kind = Literal["draw", "undo"]


class Action(StrEnum):
    OFFER = "offer"
    ACCEPT = "accept"
    DECLINE = "decline"


def check_version(match: Match, version: int | None) -> None:
    if version not in (None, match.version):
        raise StaleVersion(f"The match is at version {match.version}, not {version}: read it again, then decide.")


def check_view(match: Match, owner: str, version: int | None) -> None:
    """That the caller is a player, and has seen the latest version if they name one."""
    match.require_seat(owner)
    check_version(match, version)


def resign_game(match: Match, number: int, owner: str, color: Color | None, now: int) -> Match:
    colors = match.require_seat(owner)
    game = running_game(match, number)
    return advanced(end_game(match, game, _resignation(colors, color), now), now)


def resign_match(match: Match, owner: str, color: Color | None, now: int) -> Match:
    colors = match.require_seat(owner)
    game = running_game(match)
    return advanced(end_match(match, game, _resignation(colors, color), Ending.RESIGNED), now)


def _resignation(colors: list[Color], color: Color | None) -> Result:
    if color is None and len(colors) == 2:
        raise InvalidRequest("color", "This token holds both seats: say which resigns, with `color` red or white.")
    if color and color not in colors:
        raise NotYourSeat(f"This token plays {colors[0].title()}, and cannot resign for {color.title()}.")
    return Result((color or colors[0]).opponent, Reason.RESIGNED)


def draw(
    match: Match, number: int, owner: str, action: Action, stands_better: Callable[[Game, Color], bool], now: int
) -> Match:
    """`stands_better` is asked about the computer's colour, when the offer is made to the computer."""
    colors = match.require_seat(owner)
    game, color = running_game(match, number), colors[0]
    if action is not Action.OFFER:
        _require_offer("a draw", game.offers.draw, color, action)
    if action is Action.DECLINE:
        return _showing(match, game, "draw", None, now)
    if len(colors) == 1 and game.offers.draw is not color.opponent:
        game = _spend(game, "draw", color)
        if not match.level_of(color.opponent):
            return _showing(match, game, "draw", color, now)
        if stands_better(game, color.opponent):
            return _showing(match, game, "draw", None, now)
    return advanced(end_game(match, game, Result(None, Reason.AGREED), now), now)


def undo(match: Match, number: int, owner: str, action: Action, now: int) -> Match:
    colors = match.require_seat(owner)
    game, color = running_game(match, number), colors[0]
    if action is not Action.OFFER:
        _require_offer("an undo", game.offers.undo, color, action)
    if action is Action.DECLINE:
        return _showing(match, game, "undo", None, now)
    asker = game.turn.opponent if len(colors) == 2 else color.opponent if action is Action.ACCEPT else color
    length = _last_turn_of(game, asker)
    if action is Action.OFFER and len(colors) == 1 and not match.level_of(color.opponent):
        if game.offers.undo is color.opponent:
            raise NotAllowedNow(f"{color.opponent.title()} has asked for an undo: accept or decline that first.")
        return _showing(match, _spend(game, "undo", color), "undo", color, now)
    # An imported game may have run past an automatic draw, and going back must not end it there.
    earlier = game.rewound(length)
    if earlier.result:
        raise NotAllowedNow(f"The position before that move is a draw ({earlier.result.reason}): play on from here.")
    return advanced(with_moves(match, earlier, now), now)


def _last_turn_of(game: Game, color: Color) -> int:
    length = len(game.moves) - (2 if game.turn is color else 1)
    if length < 0 or game.source_of(length) is MoveSource.BALLOT:
        raise NotAllowedNow(f"{color.title()} has no move to take back yet.")
    return length


def _require_offer(what: str, offered_by: Color | None, color: Color, action: Action) -> None:
    if offered_by is not color.opponent:
        raise NotAllowedNow(f"The other player has not offered {what}, so there is nothing to {action}: offer one.")


def _spend(game: Game, kind: Kind, color: Color) -> Game:
    offer = f"{color} {kind}"
    if offer in game.offers.spent:
        raise NotAllowedNow(f"{color.title()} has already made this move's {kind} offer: try again after a move.")
    return game._replace(offers=game.offers._replace(spent=(*game.offers.spent, offer)))


def _showing(match: Match, game: Game, kind: Kind, color: Color | None, now: int) -> Match:
    offers = game.offers._replace(draw=color) if kind == "draw" else game.offers._replace(undo=color)
    return advanced(match._replace(game=game._replace(offers=offers)), now)


def rematch(match: Match, owner: str, action: Action, new_id: str, now: int) -> Match:
    """Once agreed, the match names its successor, which `successor` makes."""
    colors = match.require_seat(owner)
    color = colors[0]
    if match.status is not Status.FINISHED:
        raise NotAllowedNow(f"The match is {match.status}: a rematch can be offered once it has finished.")
    if match.rematch_id:
        if action is Action.DECLINE:
            raise NotAllowedNow("The rematch has already started: see `rematch.match_id`.")
        return match
    if action is not Action.OFFER:
        _require_offer("a rematch", match.rematch_offer, color, action)
    if action is Action.DECLINE:
        return advanced(match._replace(rematch_offer=None), now)
    if len(colors) == 2 or match.level_of(color.opponent) or match.rematch_offer is color.opponent:
        return advanced(match._replace(rematch_offer=None, rematch_id=new_id), now)
    return match if match.rematch_offer else advanced(match._replace(rematch_offer=color), now)


def successor(match: Match, new_id: str, secret_seed: int, now: int) -> Match:
    """The same players and settings, and the other side moves first: in a set-up, the sides change places."""
    settings = match.settings
    fen = settings.fen and write_fen(_sides_swapped(read_fen(settings.fen)))
    settings = settings._replace(first=settings.first.opponent, fen=fen)
    return create(new_id, settings, match.red, match.white, secret_seed, now)


def _sides_swapped(position: Position) -> Position:
    white, red, kings = (int(f"{mask:032b}"[::-1], 2) for mask in (position.red, position.white, position.kings))
    return Position(red, white, kings, position.turn.opponent)
