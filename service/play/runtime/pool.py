"""Runs a search for a caller: it waits for its turn, takes an engine and a thread, and is charged for its time."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial
from math import ceil
from typing import TypeVar

from service import metrics
from service.engine import Engine, Tables
from service.play.caller import Caller
from service.play.errors import Busy
from service.play.runtime.answers import Answers
from service.play.runtime.engines import Engines
from service.play.runtime.threads import SearchThreads
from service.quotas import Quota
from service.sharing import NoPlace, Priority, SearchTurns, wait_for_turn

__all__ = ["Priority", "SearchPool"]

T = TypeVar("T")

_PATIENCE_SECONDS = 10
_QUOTA_OF = {Priority.REPLY: Quota.REPLIES, Priority.UNATTENDED: Quota.UNATTENDED}


class SearchPool:
    def __init__(self, tables: Tables, threads: int, queue: int) -> None:
        self.tables = tables
        self.engines = Engines(tables)
        self.turns = SearchTurns(threads, queue)
        self._threads = SearchThreads(self.turns.most_running)
        self._answers = Answers()

    def run(
        self,
        caller: Caller,
        priority: Priority,
        job: Callable[[Engine], T],
        key: Hashable = None,
        is_errand: bool = False,
    ) -> T:
        """Waits for an engine and runs the job on it, at the caller's cost. The job must not touch the database.

        Jobs with the same `key` must be interchangeable: one that is running, or has run, answers for all at no cost.
        An errand is a very short job. Like a reply, it goes first and is never refused.
        """
        quota, lane = _QUOTA_OF.get(priority, Quota.SEARCH), Priority.REPLY if is_errand else priority
        with metrics.SEARCHES.labels(priority.name.lower()).track_inprogress():
            answer: Future[T] | None = self._answers.get(key)
            if answer is None:
                if lane is not Priority.REPLY:  # a reply is checked before the move that asks for it commits
                    caller.quotas.require(quota)
                answer, seconds = self._search(caller, lane, job, key)
                metrics.SEARCH_SECONDS.labels(priority.name.lower()).inc(seconds)
                if key_name := caller.quotas.key_name:
                    metrics.KEY_SEARCH_SECONDS.labels(key_name).inc(seconds)
                caller.quotas.spend(quota, ceil(1000 * seconds))
            answer.exception()  # waits, if the search is another caller's
        wait_for_turn()
        return answer.result()

    def _search(
        self, caller: Caller, lane: Priority, job: Callable[[Engine], T], key: Hashable
    ) -> tuple[Future[T], float]:
        """All who ask the same question queue for it, and the first to get a thread searches for them all."""
        patience = None if lane is Priority.REPLY else _PATIENCE_SECONDS
        try:
            with self.turns.place(patience, caller.quotas.client, lane, key) as turn:
                if (answer := self._answers.setdefault(key, own := Future[T]())) is not own:
                    return answer, 0
                if key is not None:
                    self.turns.dismiss(key)
                return own, self._answer(own, job, key, gives_way=turn.is_extra or lane is Priority.UNATTENDED)
        except NoPlace:
            if shared := self._answers.get(key):
                return shared, 0
            raise Busy("Every search thread is taken: try again shortly.") from None

    def _answer(self, answer: Future[T], job: Callable[[Engine], T], key: Hashable, gives_way: bool) -> float:
        """Settles the answer whatever happens, and says how long the search took."""
        outcome: T | Exception = Busy("The search was interrupted: try again.")
        try:
            outcome, seconds = self._threads.call(partial(self.engines.run, job), gives_way)
            return seconds
        finally:
            if isinstance(outcome, Exception):
                self._answers.forget(key)
                answer.set_exception(outcome)
            else:
                answer.set_result(outcome)
