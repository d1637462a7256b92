"""Reviews: a long series of short searches, each of which waits its turn behind live play."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from service.coach.review import Review, review
from service.engine import Engine
from service.engine.analysis import Analysis, Query
from service.match import MoveSource
from service.play.caller import Caller
from service.play.matches.reading import read_game_for_advice, replayed
from service.play.runtime.pool import Priority, SearchPool
from service.play.runtime.services import Services
from service.rules import GameState, Move

# A review may search for 10 s. On a machine slow enough to come near that, the rest of the game gets a glance.
UNHURRIED_SECONDS = 8.5
HURRIED_NODES = 500


class Reviewed(NamedTuple):
    review: Review
    hurried: bool  # so asking again may give another answer


class _TimedSearches:
    def __init__(self, pool: SearchPool, caller: Caller) -> None:
        self._pool = pool
        self._caller = caller
        self._seconds = 0.0
        self.hurried = False

    def __call__(self, state: GameState, query: Query) -> Analysis:
        query = replace(query, book=True, all_tables=True)
        if self._seconds >= UNHURRIED_SECONDS:
            self.hurried, query = True, replace(query, nodes=HURRIED_NODES)

        def job(engine: Engine) -> Analysis:
            started = time.monotonic()
            analysis = engine.analyse(state, query)
            self._seconds += time.monotonic() - started
            return analysis

        return self._pool.run(self._caller, Priority.BACKGROUND, job)


def review_moves(
    services: Services, caller: Caller, start: GameState, moves: Sequence[Move], sources: Sequence[MoveSource] = ()
) -> Reviewed:
    searches = _TimedSearches(services.pool, caller)
    return Reviewed(review(start, moves, searches, sources), searches.hurried)


def review_game(services: Services, caller: Caller, game_id: str) -> Reviewed:
    game = read_game_for_advice(services, game_id).game
    plies = list(replayed(game))
    moves, sources = [ply.move for ply in plies], [ply.source for ply in plies]
    return review_moves(services, caller, GameState(game.start), moves, sources)
