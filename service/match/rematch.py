"""Agreeing on a rematch, and the match that follows."""

from itertools import islice

from service.match.errors import NotAllowedNow
from service.match.game import Offer
from service.match.model import ERASED, Match, Status
from service.match.offers import ACCEPTED, Action, answered
from service.match.seating import create
from service.match.series import advanced
from service.notation.fen import read_fen, write_fen
from service.notation.moves import Pace, write_move
from service.notation.openings import mirrored


def offer_rematch(match: Match, owner: str, action: Action, new_id: str, now: int) -> Match:
    """Once agreed, the match names its successor, which `successor` makes."""
    colors = match.require_seat(owner)
    color = colors[0]
    if match.status is not Status.FINISHED:
        raise NotAllowedNow(f"The match is {match.status}: a rematch can be offered once it has finished.")
    if match.rematch_id:
        if action in (Action.DECLINE, Action.WITHDRAW):
            raise NotAllowedNow("The rematch has already started: see `rematch.match_id`.")
        return match
    if ERASED in match.owners:
        raise NotAllowedNow("The other player has left the service, so there can be no rematch.")
    if action is not Action.OFFER and (offer := answered("a rematch", match.rematch_offer, color, action)) != ACCEPTED:
        return advanced(match._replace(rematch_offer=offer), now)
    if len(colors) == 2 or match.level_of(color.opponent) or match.rematch_offer.by is color.opponent:
        return advanced(match._replace(rematch_offer=ACCEPTED, rematch_id=new_id), now)
    return match if match.rematch_offer.by else advanced(match._replace(rematch_offer=Offer(color)), now)


def successor(match: Match, new_id: str, secret_seed: int, now: int, pace: Pace = iter) -> Match:
    """The same players and settings, and the other side moves first: in a set-up, the sides change places."""
    settings = match.settings
    fen = settings.fen and write_fen(read_fen(settings.fen).mirrored())
    given = islice(match.game.plies(), len(settings.moves)) if match.game else ()
    moves = tuple(write_move(mirrored(ply.move)) for ply in pace(given))
    settings = settings._replace(first=settings.first.opponent, fen=fen, moves=moves)
    return create(new_id, settings, match.red, match.white, secret_seed, now, pace=pace)
