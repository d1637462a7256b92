"""The way from the coach to the engine. Every search is kept for a while, so a position is assessed once."""

import time

from service.engine import Analysis, Engine, Query
from service.engine.analysis import GLANCE
from service.engine.book import shipped_book
from service.engine.lines import read_book
from service.play.caller import Caller
from service.play.errors import Busy
from service.play.runtime.pool import Priority, SearchPool
from service.rules import GameState

MOST_SEARCH_SECONDS = 30


class Searches:
    """One request's `Analyse`. Each search waits for its own turn, at the caller's cost."""

    def __init__(self, pool: SearchPool, caller: Caller, priority: Priority) -> None:
        self._pool, self._caller, self._priority = pool, caller, priority
        self._seconds = 0.0

    def __call__(self, state: GameState, query: Query) -> Analysis:
        self._caller.pause()
        if analysis := read_book(shipped_book(), state, query):
            return analysis
        if self._seconds > MOST_SEARCH_SECONDS:
            raise Busy(f"This has had its {MOST_SEARCH_SECONDS} s of search: ask again, and it goes on from there.")

        def job(engine: Engine) -> Analysis:
            started = time.monotonic()
            analysis = engine.analyse(state, query)
            self._seconds += time.monotonic() - started
            return analysis

        question = state, query, self._pool.tables.pieces_for(state.position.variant)
        # A glance only helps to explain an answer that has been found already, and must not cost the caller that.
        return self._pool.run(self._caller, self._priority, job, question, is_errand=query == GLANCE)
