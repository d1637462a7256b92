"""Leaving a match: calling it off before it has really begun, or giving up a seat when its player is erased."""

from service.match.errors import NotAllowedNow
from service.match.game import MoveSource, OfferEnding
from service.match.model import ERASED, Cancellation, CancelReason, Match, Seat, Status
from service.match.resigning import resign_match
from service.match.series import advanced, cancelled


def abort(match: Match, owner: str, now: int) -> Match:
    """A move that the clock or a ballot made is not the player's own, so a match with someone absent can be aborted."""
    colors, game = match.require_seat(owner), match.game
    if game is None:
        raise NotAllowedNow(f"The match is {match.status} and has no game: a waiting one is cancelled with DELETE.")
    if match.status is Status.CANCELLED:
        return match
    if match.status is Status.FINISHED:
        raise NotAllowedNow("The match has finished, so its result stands.")
    if len(colors) == 2 or match.has_computer_playing:
        raise NotAllowedNow(
            "Only a match between two people can be aborted: erase this one with DELETE and erase=true."
        )
    sides_moved = {ply % 2 for ply in range(len(game.moves)) if game.source_of(ply) is MoveSource.PLAYER}
    if match.results or len(sides_moved) == 2:
        raise NotAllowedNow("Both players have moved, or a game has ended: resign, or offer a draw.")
    return advanced(cancelled(match, Cancellation(CancelReason.CALLED_OFF, colors[0]), now), now)


def without_player(match: Match, owner: str, now: int) -> Match | None:
    """The match as the other player keeps it, or None if there is no other player."""
    if not match.is_shared(owner):
        return None
    match = match._replace(rematch_offer=match.rematch_offer.ended_as(OfferEnding.LAPSED))
    match = resign_match(match, owner, None, now) if match.status is Status.ACTIVE else advanced(match, now)
    if seek := match.seek:
        others = {color: ids for color, ids in seek.avoid.items() if color not in match.colors_of(owner)}
        match = match._replace(seek=seek._replace(avoid=others))
    red, white = (Seat(ERASED) if seat and seat.owner == owner else seat for seat in (match.red, match.white))
    return match._replace(red=red, white=white)
