"""Commands that play a move: a person's, the computer's, or the clock's."""

from service.match.errors import NotYourTurn, StaleVersion
from service.match.game import Game, MoveSource
from service.match.model import Ending, Match, Status
from service.match.seating import called_off
from service.match.series import advanced, end_match, running_game, with_moves
from service.notation.moves import WrittenMove, read_move
from service.notation.squares import Notation
from service.rules import Color, Move, Reason, Result

MAX_CLOCK_MOVES = 200


def play(
    match: Match,
    number: int,
    owner: str,
    written: WrittenMove,
    version: int | None,
    now: int,
    notation: Notation = Notation.NUMERIC,
) -> Match:
    colors = match.require_seat(owner)
    game = running_game(match, number)
    if version is not None and not game.moved_version <= version <= match.version:
        raise StaleVersion(
            f"Version {version} does not show this game's moves as they are: look at version {match.version} first."
        )
    if game.turn not in colors:
        raise NotYourTurn(f"It is {game.turn.title()}'s turn: wait for it with after={match.version}&wait=30.")
    game_after = game.play(read_move(game.state, written, notation), MoveSource.PLAYER, now)
    if match.clock_moves or _timeouts(match, game.turn):
        match = _with_timeouts(match, game.turn, 0)._replace(clock_moves=0)
    return advanced(with_moves(match, game_after, now), now)


def reply(match: Match, searched: Game, move: Move, now: int) -> Match:
    """The computer's move, unless the game has changed since it was `searched`."""
    game = match.game
    if not (game and match.computer_to_move and game.moved_version == searched.moved_version):
        return match
    return advanced(with_moves(match, game.play(move, MoveSource.COMPUTER, now), now), now)


def extend(match: Match, deadline: int, now: int) -> Match:
    """Gives the player to move until a later deadline. The moves stay, so a move that is being retried is not stale."""
    return advanced(match._replace(game=running_game(match)._replace(deadline=deadline)), now)


def settle(match: Match, now: int) -> Match:
    """Applies the time that has passed. The next deadline runs from `now`, so any delay costs one move at most."""
    if match.status is Status.WAITING and match.expires_at is not None and now >= match.expires_at:
        return called_off(match, now)
    game = match.game
    if game is None or game.deadline is None or now < game.deadline:
        return match
    return advanced(_time_out(match, game, now), now)


def expire(match: Match, now: int) -> Match | None:
    """For a match that nobody has touched for long. It is erased, unless it has finished games to keep."""
    return advanced(_abandoned(match, now), now) if match.results else None


def _abandoned(match: Match, now: int) -> Match:
    return end_match(match, running_game(match), Result(None, Reason.ABANDONED), Ending.ABANDONED, now)


def _time_out(match: Match, game: Game, now: int) -> Match:
    timeouts = _timeouts(match, game.turn) + 1
    match = _with_timeouts(match, game.turn, timeouts)
    if timeouts == match.settings.forfeit_after:
        return end_match(match, game, Result(game.turn.opponent, Reason.ABANDONED), Ending.ABANDONED, now)
    # A random move, not a good one, so that waiting never buys a hint.
    moves = game.state.available_moves
    move = moves[match.random_number("clock", game.number, len(game.moves)) % len(moves)]
    match = match._replace(clock_moves=match.clock_moves + 1)
    match = with_moves(match, game.play(move, MoveSource.CLOCK, now), now)
    if match.clock_moves >= MAX_CLOCK_MOVES and match.status is Status.ACTIVE:
        return _abandoned(match, now)
    return match


def _timeouts(match: Match, color: Color) -> int:
    return match.red_timeouts if color is Color.RED else match.white_timeouts


def _with_timeouts(match: Match, color: Color, count: int) -> Match:
    return match._replace(red_timeouts=count) if color is Color.RED else match._replace(white_timeouts=count)
