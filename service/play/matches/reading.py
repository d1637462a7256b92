"""Reading stored games."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from service.match import Game, Match
from service.match.errors import HintsDisabled, NotFound
from service.match.game import PlayedMove
from service.play.runtime.services import Services
from service.rules import GameState, Move, played_on
from service.rules.errors import InvalidRequest
from service.sharing import pause, sliced

_GAME_ID = re.compile(r"([0-9a-f]+)-([1-9][0-9]{0,3})")


class GameView(NamedTuple):
    match: Match
    game: Game


def locate(game_id: str) -> tuple[str, int]:
    """A game's match id and number."""
    if parts := _GAME_ID.fullmatch(game_id):
        return parts[1], int(parts[2])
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


def replayed(game: Game) -> Iterator[PlayedMove]:
    """The game's plies. A long game takes a while, and so do many short ones, so other requests run in between."""
    pause()
    return sliced(game.plies())


def at_ply(game: Game, ply: int | None) -> Game:
    """The game after its first `ply` moves, with no result but one that the board shows. None means as it is now."""
    if ply is None:
        return game
    if ply > len(game.moves):
        raise InvalidRequest("ply", f"This game has {len(game.moves):,} plies: ask for 0 to {len(game.moves):,}.")
    state, last_move = GameState(game.start), None
    for played in islice(replayed(game), ply):
        state, last_move = played.state, played.move
    if ply < len(game.moves):
        state = played_on(state)
    moves, sources = game.moves[:ply], game.sources[:ply]
    return game._replace(state=state, moves=moves, sources=sources, last_move=last_move, result=state.result)


def is_problem(game: Game) -> bool:
    """An imported record with a result and no moves sets a position to solve, and is no game that has ended."""
    return game.tags is not None and not game.moves and not game.state.result


def latest_moves(game: Game) -> list[Move]:
    """Enough of the game's last moves to show an exchange that is still going on."""
    if game.last_move and game.last_move.captures:
        return [played.move for played in replayed(game)]
    return [game.last_move] if game.last_move else []


def view_of(services: Services, match: Match, number: int) -> GameView:
    if game := services.store.game(match, number):
        return GameView(match, game)
    raise _no_game()


def _no_game() -> NotFound:
    return NotFound("There is no such game: check the id. A match's `game.id` and `games` give its games' ids.")
