"""Commands that make a match, fill its empty seat, or call it off."""

from service.match import seeks
from service.match.errors import NotAllowedNow, NotYourSeat
from service.match.model import Match, MatchSettings, Seat, Status
from service.match.series import advanced, open_game
from service.notation.moves import Pace

ROOM_LIFE_MS = 24 * 3_600_000


def create(
    match_id: str,
    settings: MatchSettings,
    red: Seat | None,
    white: Seat | None,
    secret_seed: int,
    now: int,
    room_code: str | None = None,
    pace: Pace = iter,
) -> Match:
    """With both seats, play starts. With one, this is a room if it has a code, and otherwise a seek."""
    seed = secret_seed if settings.seed is None else settings.seed
    match = Match(match_id, settings, seed, now, red, white, version=0)
    if red and white:
        match = open_game(match, now, pace)
    elif room_code:
        match = match._replace(room_code=room_code, expires_at=now + ROOM_LIFE_MS)
    else:
        match = seeks.back_in_pool(match, now)
    return advanced(match, now)


def join(match: Match, seat: Seat, now: int) -> Match:
    if match.status is not Status.WAITING:
        raise NotAllowedNow(f"The match is {match.status}: it has no empty seat.")
    if match.colors_of(seat.owner):
        raise NotAllowedNow("This token opened the room: give the code to the other player, who joins with their own.")
    match = match._replace(red=match.red or seat, white=match.white or seat, pool_key=None, expires_at=None)
    return advanced(open_game(match, now), now)


def cancel(match: Match, owner: str, now: int) -> Match:
    _require_owner(match, owner)
    if match.status is Status.CANCELLED:
        return match
    if match.status is not Status.WAITING:
        raise NotAllowedNow(
            f"The match is {match.status}, and only a waiting one can be cancelled: resign it, or use erase=true."
        )
    return called_off(match, now)


def called_off(match: Match, now: int) -> Match:
    return advanced(match._replace(status=Status.CANCELLED, room_code=None, pool_key=None, expires_at=None), now)


def check_erasable(match: Match, owner: str) -> None:
    _require_owner(match, owner)
    if match.is_shared(owner):
        raise NotAllowedNow("Another player holds a seat, so the match is theirs too and cannot be erased.")


def _require_owner(match: Match, owner: str) -> None:
    if owner not in match.owners:
        raise NotYourSeat("This token did not create or join the match: send the one that did.")
