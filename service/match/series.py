"""How a match goes from game to game. The commands are built from these steps."""

from service.match.clock import Clock, start_clock
from service.match.errors import NotAllowedNow
from service.match.game import NO_CONTEST, Game, MoveSource, new_game
from service.match.model import Cancellation, CancelReason, Ending, Match, Status
from service.notation.moves import Pace, read_move
from service.notation.openings import BALLOTS, mirrored
from service.rules import Color, Move, Result
from service.rules.errors import GameOver

# Whoever commits a move against the computer has this long to reply before any node may.
REPLY_LEASE_MS = 5_000
_LONGEST_LEASE_MS = 120_000
NEXT_GAME_GRACE_MS = 10_000
FIRST_MOVE_SECONDS = 30  # before a total time starts
RATED_IDLE_MS = 3 * 24 * 3_600_000  # With no clock, a rated game is lost by staying away for this long.
PURGE_AFTER_MS = 24 * 3_600_000
_SHORTEST_REMATCH_SECONDS, _LONGEST_REMATCH_SECONDS = 60, 86_400


def advanced(match: Match, now: int) -> Match:
    """The last step of every command that changes something."""
    return match._replace(version=match.version + 1, changed_at=now, due_at=_due_at(match, now))


def revised(match: Match, due_at: int | None) -> Match:
    """Takes the place of `advanced` for a change that no client needs to hear of."""
    return match._replace(revision=match.revision + 1, due_at=due_at)


def _due_at(match: Match, now: int) -> int | None:
    if match.status is Status.WAITING:
        return match.expires_at
    if match.status is Status.CANCELLED:
        return now + PURGE_AFTER_MS
    if match.status is Status.FINISHED:
        return now + _rematch_ms(match) if match.rematch_offer.by else None
    if match.computer_to_move:
        return now + REPLY_LEASE_MS
    if match.game and match.game.clock:
        return match.game.clock.due_at
    return now + RATED_IDLE_MS if match.settings.rated else None


def _rematch_ms(match: Match) -> int:
    seconds = match.settings.move_seconds or match.settings.clock_seconds or _LONGEST_REMATCH_SECONDS
    return 1000 * min(max(seconds, _SHORTEST_REMATCH_SECONDS), _LONGEST_REMATCH_SECONDS)


def late_reply_lease(match: Match, now: int) -> Match:
    """Leaves a reply to whoever saves this. Where nobody is waiting, the lease grows with the delay."""
    owed_for = min(now - match.changed_at, _LONGEST_LEASE_MS) if match.is_unattended else 0
    return revised(match, now + max(REPLY_LEASE_MS, owed_for))


def running_game(match: Match, number: int | None = None) -> Game:
    """The game in play, which must be game `number` if that is given."""
    game = match.game
    if game is None:
        raise NotAllowedNow(f"The match is {match.status}, so it has no game: it starts when both seats are taken.")
    if number not in (None, game.number):
        raise GameOver(f"Game {number} is over: the match has gone on to game {game.number}. Follow `next_game_id`.")
    if match.status is Status.CANCELLED:
        raise GameOver("The match was called off: start another.")
    if game.result:
        raise GameOver(f"The game is over ({game.result.reason}), and so is its match: ask for a rematch.")
    return game


def open_game(match: Match, now: int, pace: Pace = iter) -> Match:
    settings, number = match.settings, len(match.results) + 1
    first = settings.first if number % 2 else settings.first.opponent
    game = new_game(number, settings.start(first), now)
    for move in _ballot(match, number) if settings.ballot else ():
        game = game.play(move if first is Color.RED else mirrored(move), MoveSource.BALLOT)
    for notation in pace(settings.moves):  # like a ballot's, these are no player's own choice
        game = game.play(read_move(game.state, notation), MoveSource.BALLOT)
    match = match._replace(status=Status.ACTIVE, previous=match.game)
    return with_moves(match, game, now, NEXT_GAME_GRACE_MS if number > 1 else 0)


def _ballot(match: Match, number: int) -> tuple[Move, ...]:
    """Games 1 and 2 share a ballot, then 3 and 4, and none is drawn twice."""
    order = sorted(range(len(BALLOTS)), key=lambda index: match.random_number("ballot", index))
    return BALLOTS[order[(number - 1) // 2]]


def with_moves(match: Match, game: Game, now: int, grace_ms: int = 0) -> Match:
    """Takes in a game whose moves have just changed: restarts the clock, or scores the game if it has ended."""
    game = game._replace(moved_version=match.version + 1, clock=_next_clock(match, game, now, grace_ms))
    if game.result is None:
        return match._replace(game=game)
    if (winner := game.result.winner) and match.settings.forfeit_after and never_came(match, winner.opponent):
        # From a set-up, the clock's moves can lose the game before the forfeit comes.
        return cancelled(match._replace(game=game), Cancellation(CancelReason.NO_SHOW, winner.opponent), now)
    return end_game(match, game, game.result, now)


def _next_clock(match: Match, game: Game, now: int, grace_ms: int) -> Clock | None:
    if total := match.settings.clock_seconds:
        if game.is_clock_running:
            return Clock(now, now + game.time_left(game.turn, 1000 * total))
        return start_clock(FIRST_MOVE_SECONDS, now, grace_ms)
    seconds = match.settings.move_seconds
    return start_clock(seconds, now, grace_ms) if seconds and not match.level_of(game.turn) else None


def never_came(match: Match, color: Color) -> bool:
    """Whether a player has let every turn pass. One token that holds both seats has no record to protect."""
    has_opponent = len(match.owners) == 2 or match.has_computer_playing
    return match.timeouts(color) > 0 and color in match.yet_to_move and has_opponent


def end_game(match: Match, game: Game, result: Result, now: int) -> Match:
    """Scores a game, then opens the next or finishes the match."""
    match = _scored(match, game, result, now)
    first_to = match.settings.first_to
    if len(match.results) < match.settings.max_games and not (first_to and max(map(match.wins, Color)) >= first_to):
        return open_game(match, now)
    return _finished(match, match.leader, Ending.SCORE)


def end_match(match: Match, game: Game, result: Result, ending: Ending, now: int) -> Match:
    """Ends the game in play and the whole series with it, whatever the score."""
    return _finished(_scored(match, game, result, now), result.winner, ending)


def cancelled(match: Match, why: Cancellation, now: int) -> Match:
    """Nothing in the match counts any longer. Its game ends, so that clients stop waiting on it."""
    return match._replace(
        status=Status.CANCELLED,
        cancellation=why,
        game=match.game and _ended(match.game, NO_CONTEST, now),
        results=(),
        room_code=match.room_code if match.game else None,
        seek=match.seek and match.seek._replace(pool_key=None),
        expires_at=None,
        payer=None,
    )


def _finished(match: Match, winner: Color | None, ending: Ending) -> Match:
    return match._replace(status=Status.FINISHED, winner=winner, ending=ending, computer_slot=None, payer=None)


def _scored(match: Match, game: Game, result: Result, now: int) -> Match:
    return match._replace(game=_ended(game, result, now), results=(*match.results, result))


def _ended(game: Game, result: Result, now: int) -> Game:
    return game._replace(result=result, finished_at=now, clock=None, offers=game.offers.cleared())
