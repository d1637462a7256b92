"""Commands that make a match, fill its empty seat, or call it off."""

from service.match.errors import NotAllowedNow, NotYourSeat
from service.match.model import Cancellation, CancelReason, Match, MatchSettings, Seat, Status
from service.match.series import advanced, cancelled, open_game
from service.notation.moves import Pace
from service.rules import Color, GameState
from service.rules.errors import InvalidRequest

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
    """With both seats, play starts. With one, the match waits for the other, as a room if it has a code."""
    seed = secret_seed if settings.seed is None else settings.seed
    match = Match(match_id, settings, seed, now, red, white, version=0)
    if len(match.owners) == 2 or room_code:
        _require_playable(settings)
    if red and white:
        match = open_game(match, now, pace)
    elif room_code:
        match = match._replace(room_code=room_code, expires_at=now + ROOM_LIFE_MS)
    return advanced(match, now)


def _require_playable(settings: MatchSettings) -> None:
    """Nobody is given a result in a game that was over before they sat down."""
    if result := GameState(settings.start(settings.first)).result:
        raise InvalidRequest("fen", f"The game is already over in this position ({result.reason}): set up another.")


def join(match: Match, seat: Seat, now: int) -> Match:
    if match.status is not Status.WAITING:
        raise NotAllowedNow(f"The match is {match.status}: it has no empty seat.")
    if match.colors_of(seat.owner):
        raise NotAllowedNow("This token opened the room: give the code to the other player, who joins with their own.")
    _require_playable(match.settings)
    seek = match.seek and match.seek._replace(pool_key=None)
    match = match._replace(red=match.red or seat, white=match.white or seat, seek=seek, expires_at=None)
    return advanced(open_game(match, now), now)


def cancel(match: Match, owner: str, now: int) -> Match:
    _require_owner(match, owner)
    if match.status is Status.CANCELLED:
        return match
    if match.status is not Status.WAITING:
        raise NotAllowedNow(
            f"The match is {match.status}, and only a waiting one can be cancelled: resign it, or use erase=true."
        )
    return advanced(cancelled(match, Cancellation(CancelReason.CALLED_OFF, match.colors_of(owner)[0]), now), now)


def check_erasable(match: Match, owner: str) -> None:
    _require_owner(match, owner)
    if match.is_shared(owner):
        raise NotAllowedNow("Another player holds a seat, so the match is theirs too and cannot be erased.")


def _require_owner(match: Match, owner: str) -> None:
    if owner not in match.owners:
        raise NotYourSeat("This token did not create or join the match: send the one that did.")


def renamed(match: Match, owner: str, name: str, now: int) -> Match:
    """An imported record keeps its names, which are not those of whoever imported it."""
    colors = () if match.is_imported else match.colors_of(owner)
    seats = {color: seat._replace(name=name) for color in colors if (seat := match.seat(color)) and seat.name != name}
    if not seats:
        return match
    match = match._replace(red=seats.get(Color.RED, match.red), white=seats.get(Color.WHITE, match.white))
    return advanced(match, now)._replace(due_at=match.due_at)
