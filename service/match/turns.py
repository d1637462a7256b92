"""Commands that play a move: a person's, the computer's, or the clock's."""

from service.match.clock import Clock
from service.match.errors import NotYourTurn, StaleVersion
from service.match.game import NO_CONTEST, Game, MoveSource, OfferEnding
from service.match.model import Cancellation, CancelReason, Ending, Match, Status
from service.match.series import advanced, cancelled, end_game, end_match, never_came, revised, running_game, with_moves
from service.notation.moves import WrittenMove, read_move
from service.notation.squares import Notation
from service.rules import Move, Reason, Result

MAX_CLOCK_MOVES = 200


def play(
    match: Match,
    number: int,
    owner: str,
    written: WrittenMove,
    version: int | None,
    now: int,
    notation: Notation = Notation.USUAL,
    arrived: int | None = None,
) -> Match:
    """A total time stops when the move `arrived`, however long it has waited since."""
    colors = match.require_seat(owner)
    game = running_game(match, number)
    if version is not None and not game.moved_version <= version <= match.version:
        raise StaleVersion(
            f"Version {version} does not show this game's moves as they are: look at version {match.version} first."
        )
    if game.turn not in colors:
        raise NotYourTurn(f"It is {game.turn.title()}'s turn: wait for it with after={match.version}&wait=30.")
    game_after = _charged(match, game, arrived or now).play(
        read_move(game.state, written, notation), MoveSource.PLAYER, now
    )
    if match.clock_moves or match.timeouts(game.turn) or game.turn in match.yet_to_move:
        yet_to_move = tuple(color for color in match.yet_to_move if color is not game.turn)
        match = match.with_timeouts(game.turn, 0)._replace(clock_moves=0, yet_to_move=yet_to_move)
    return advanced(with_moves(match, game_after, now), now)


def reply(match: Match, searched: Game, move: Move, now: int) -> Match:
    """The computer's move, unless the game has changed since it was `searched`."""
    game = match.game
    if not (game and match.computer_to_move and game.moved_version == searched.moved_version):
        return match
    return advanced(with_moves(match, _charged(match, game, now).play(move, MoveSource.COMPUTER, now), now), now)


def _charged(match: Match, game: Game, stopped_at: int) -> Game:
    """Notes what the side to move has left of a total time, with its increment."""
    if not (match.settings.clock_seconds and game.clock):
        return game
    left = 1000 * match.settings.clock_seconds
    if game.is_clock_running:
        left = max(game.clock.deadline - max(stopped_at, game.clock.since), 1) + 1000 * match.settings.increment_seconds
    return game._replace(times_left=(*game.times_left, left))


def thinking_ms(match: Match) -> float | None:
    """The most that the computer may spend on its move. It never loses on time for a busy service's delay."""
    if not (match.settings.clock_seconds and match.game):
        return None
    left = match.game.time_left(match.game.turn, 1000 * match.settings.clock_seconds)
    return max(1, min(left / 2, left / 40 + 500 * match.settings.increment_seconds))


def set_clock(match: Match, clock: Clock, now: int) -> Match:
    """The moves stay as they are, so a move that is being retried is not stale."""
    return advanced(match._replace(game=running_game(match)._replace(clock=clock)), now)


def settle(match: Match, now: int) -> Match:
    """Applies the time that has passed. The next deadline runs from `now`, so any delay costs one move at most."""
    if match.due_at is None or now < match.due_at:
        return match
    if match.status is Status.WAITING:
        return advanced(cancelled(match, Cancellation(CancelReason.EXPIRED), now), now)
    if match.status is Status.FINISHED:
        return advanced(match._replace(rematch_offer=match.rematch_offer.ended_as(OfferEnding.LAPSED)), now)
    game = match.game
    if game is None or match.status is not Status.ACTIVE or match.computer_to_move:
        return match
    if game.clock is None:
        return advanced(_forfeited(match, game, Reason.ABANDONED, now), now) if match.settings.rated else match
    if match.settings.clock_seconds:
        if game.is_clock_running:
            return advanced(end_game(match, game, Result(game.turn.opponent, Reason.TIMEOUT), now), now)
        return advanced(_forfeited(match, game, Reason.TIMEOUT, now), now)
    if now < game.clock.deadline:  # so it is the warning that is due
        return revised(match._replace(game=game._replace(clock=game.clock._replace(warn_at=None))), game.clock.deadline)
    return advanced(_time_out(match, game, now), now)


def expire(match: Match, now: int) -> Match | None:
    """For a match that nobody has touched for long. If it has finished games, the leader wins. If not, it is erased."""
    return advanced(_abandoned(match, now)._replace(winner=match.leader), now) if match.results else None


def _abandoned(match: Match, now: int) -> Match:
    return end_match(match, running_game(match), NO_CONTEST, Ending.ABANDONED, now)


def _forfeited(match: Match, game: Game, reason: Reason, now: int) -> Match:
    """Only a match in which the absent player has neither moved nor had a result is called off."""
    if game.turn in match.yet_to_move and not match.results:
        return cancelled(match, Cancellation(CancelReason.NO_SHOW, game.turn), now)
    return end_match(match, game, Result(game.turn.opponent, reason), Ending.ABANDONED, now)


def _time_out(match: Match, game: Game, now: int) -> Match:
    match = match.with_timeouts(game.turn, match.timeouts(game.turn) + 1)
    if match.timeouts(game.turn) == match.settings.forfeit_after:
        if never_came(match, game.turn):
            return cancelled(match, Cancellation(CancelReason.NO_SHOW, game.turn), now)
        return end_match(match, game, Result(game.turn.opponent, Reason.ABANDONED), Ending.ABANDONED, now)
    # A random move, not a good one, so that waiting never buys a hint.
    moves = game.state.available_moves
    move = moves[match.random_number("clock", game.number, len(game.moves)) % len(moves)]
    match = match._replace(clock_moves=match.clock_moves + 1)
    match = with_moves(match, game.play(move, MoveSource.CLOCK, now), now)
    if match.clock_moves >= MAX_CLOCK_MOVES and match.status is Status.ACTIVE:
        return _abandoned(match, now)
    return match
