"""Offers of a draw or an undo, and the answers to them."""

from collections.abc import Callable
from enum import StrEnum
from typing import Literal

from service.match.errors import NotAllowedNow
from service.match.game import Game, MoveSource, Offer, OfferEnding
from service.match.model import Match, Status
from service.match.series import advanced, end_game, running_game, with_moves
from service.notation.moves import Pace
from service.rules import Color, Reason, Result
from service.rules.errors import GameOver

Kind = Literal["draw", "undo"]
StandsBetter = Callable[[Game, Color], bool]
_RATED_DRAW_PLIES = 80  # An earlier draw with a strong level would be rating points for nothing.


class Action(StrEnum):
    OFFER = "offer"
    ACCEPT = "accept"
    DECLINE = "decline"
    WITHDRAW = "withdraw"


_ENDING_OF = {
    Action.ACCEPT: OfferEnding.ACCEPTED,
    Action.DECLINE: OfferEnding.DECLINED,
    Action.WITHDRAW: OfferEnding.WITHDRAWN,
}
ACCEPTED, _DECLINED = Offer(ended=OfferEnding.ACCEPTED), Offer(ended=OfferEnding.DECLINED)


def draw(match: Match, number: int, owner: str, action: Action, stands_better: StandsBetter, now: int) -> Match:
    """`stands_better` is asked about the computer's colour, when the offer is made to the computer."""
    colors = match.require_seat(owner)
    game, color = running_game(match, number), colors[0]
    if len(colors) == 2 and (by := game.offers.draw.by):
        color = by if action is Action.WITHDRAW else by.opponent
    if action is not Action.OFFER and (offer := answered("a draw", game.offers.draw, color, action)) != ACCEPTED:
        return advanced(_with_offer(match, game, "draw", offer), now)
    if len(colors) == 2 or game.offers.draw.by is color.opponent:
        return advanced(_drawn(match, game, now), now)
    return advanced(_offer_draw(match, game, color, stands_better, now), now)


def draw_with_move(moved: Match, number: int, stands_better: StandsBetter, now: int) -> Match:
    """Adds a draw offer to the move that has just been played, in the same version."""
    game = moved.game
    if game is None or game.number != number or game.result:
        return moved
    before = moved._replace(version=moved.version - 1)
    return advanced(_offer_draw(before, game, game.turn.opponent, stands_better, now), now)


def _offer_draw(match: Match, game: Game, color: Color, stands_better: StandsBetter, now: int) -> Match:
    """The computer answers at once."""
    game = _spend(game, "draw", color)
    if not match.level_of(color.opponent):
        return _with_offer(match, game, "draw", Offer(color))
    if (match.settings.rated and len(game.moves) < _RATED_DRAW_PLIES) or stands_better(game, color.opponent):
        return _with_offer(match, game, "draw", _DECLINED)
    return _drawn(match, game, now)


def _drawn(match: Match, game: Game, now: int) -> Match:
    return end_game(match, game._replace(offers=game.offers._replace(draw=ACCEPTED)), Result(None, Reason.AGREED), now)


def undo(
    match: Match, number: int, owner: str, action: Action, now: int, reopen: bool = False, pace: Pace = iter
) -> Match:
    colors = match.require_seat(owner)
    if action is Action.OFFER and match.status is Status.FINISHED:
        if reopen:
            match = _reopened(match, owner)
        elif match.settings.takebacks and not _why_not_reopened(match, owner):
            raise GameOver("The game is over: send `reopen` as true to take back the move that ended it.")
    game, color = running_game(match, number), colors[0]
    if not match.settings.takebacks:
        raise NotAllowedNow("This match was set up with `takebacks` off, so no move can be taken back.")
    if action is not Action.OFFER and (offer := answered("an undo", game.offers.undo, color, action)) != ACCEPTED:
        return advanced(_with_offer(match, game, "undo", offer), now)
    asker = game.turn.opponent if len(colors) == 2 else color.opponent if action is Action.ACCEPT else color
    length = _last_turn_of(game, asker)
    if action is Action.OFFER and len(colors) == 1 and not match.level_of(color.opponent):
        if game.offers.undo.by is color.opponent:
            raise NotAllowedNow(f"{color.opponent.title()} has asked for an undo: accept or decline that first.")
        return advanced(_with_offer(match, _spend(game, "undo", color), "undo", Offer(color)), now)
    # An imported game may have run past an automatic draw, and going back must not end it there.
    earlier = game.rewound(length, pace)
    if earlier.result:
        raise NotAllowedNow(f"The position before that move is a draw ({earlier.result.reason}): play on from here.")
    earlier = earlier._replace(offers=game.offers.cleared()._replace(undo=ACCEPTED))
    return advanced(with_moves(_forgiven(match, game, length), earlier, now), now)


def _forgiven(match: Match, game: Game, length: int) -> Match:
    """A move of the clock's that is taken back no longer counts against its player."""
    color = game.turn
    for index in reversed(range(length, len(game.moves))):
        color = color.opponent
        if game.source_of(index) is MoveSource.CLOCK:
            match = match.with_timeouts(color, max(0, match.timeouts(color) - 1))
            match = match._replace(clock_moves=max(0, match.clock_moves - 1))
    return match


def _reopened(match: Match, owner: str) -> Match:
    """The match without its result, so that the move which ended it can be taken back like any other."""
    assert match.game
    if reason := _why_not_reopened(match, owner):
        raise NotAllowedNow(reason)
    game = match.game._replace(result=None)
    return match._replace(status=Status.ACTIVE, game=game, results=(), winner=None, ending=None)


def can_be_reopened(match: Match) -> bool:
    return match.settings.takebacks and any(not _why_not_reopened(match, owner) for owner in match.owners)


def _why_not_reopened(match: Match, owner: str) -> str | None:
    assert match.game
    if match.settings.first_to is not None or match.owners != {owner}:
        return "Only a single game in which this token holds every human seat can be reopened."
    if match.game.result != match.game.state.result:
        return "No move ended this game, so it cannot be reopened: start a new one with its `moves`."
    if match.rematch_id:
        return "The rematch has started, so this game cannot be reopened: see `rematch.match_id`."
    return None


def _last_turn_of(game: Game, color: Color) -> int:
    length = len(game.moves) - (2 if game.turn is color else 1)
    if length < 0 or game.source_of(length) is MoveSource.BALLOT:
        raise NotAllowedNow(f"{color.title()} has no move to take back yet.")
    return length


def answered(what: str, offer: Offer, color: Color, action: Action) -> Offer:
    """The offer once `color` has accepted, declined or withdrawn it."""
    if action is Action.WITHDRAW and offer.by is not color:
        raise NotAllowedNow(f"{color.title()} is not offering {what}, so there is nothing to withdraw.")
    if action is not Action.WITHDRAW and offer.by is not color.opponent:
        raise NotAllowedNow(f"The other player has not offered {what}, so there is nothing to {action}: offer one.")
    return offer.ended_as(_ENDING_OF[action])


def _spend(game: Game, kind: Kind, color: Color) -> Game:
    offer = f"{color} {kind}"
    if offer in game.offers.spent:
        raise NotAllowedNow(f"{color.title()} has already made this move's {kind} offer: try again after a move.")
    return game._replace(offers=game.offers._replace(spent=(*game.offers.spent, offer)))


def _with_offer(match: Match, game: Game, kind: Kind, offer: Offer) -> Match:
    offers = game.offers._replace(draw=offer) if kind == "draw" else game.offers._replace(undo=offer)
    return match._replace(game=game._replace(offers=offers))
