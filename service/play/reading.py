"""Reading stored games."""

from typing import NamedTuple

from service.match import Game, Match, split_game_id
from service.match.errors import HintsDisabled, NotFound
from service.play.services import Services


class GameView(NamedTuple):
    match: Match
    game: Game


def locate(game_id: str) -> tuple[str, int]:
    """A game's match id and number."""
    if parts := split_game_id(game_id):
        return parts
    raise _no_game()


def read_game(services: Services, game_id: str) -> GameView:
    match_id, number = locate(game_id)
    return view_of(services, services.matches.current(match_id), number)


def read_game_for_advice(services: Services, game_id: str) -> GameView:
    """For anything that shows the engine's opinion: a hint, a review, or a picture with a hint."""
    view = read_game(services, game_id)
    if not view.match.settings.hints and not view.game.result:
        raise HintsDisabled("This match was set up with hints off: ask again once the game is over.")
    return view


def require_game(match: Match, number: int) -> None:
    if match.game is None or number > match.game.number:
        raise _no_game()


def view_of(services: Services, match: Match, number: int) -> GameView:
    if game := services.store.game(match, number):
        return GameView(match, game)
    raise _no_game()


def _no_game() -> NotFound:
    return NotFound("There is no such game: check the id. A match's `game.id` and `games` give its games' ids.")
