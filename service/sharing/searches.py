"""Who gets a search thread next."""

from collections.abc import Hashable
from enum import IntEnum

from service.sharing.queue import Account
from service.sharing.semaphore import FairSemaphore, Turn

WAITING_PER_CLIENT = 64  # a classroom behind one address


class Priority(IntEnum):
    REPLY = 0  # a person has moved and is waiting for the computer: never refused
    HINT = 1
    BACKGROUND = 2  # reviews
    UNATTENDED = 3  # the computer's moves against another computer, or against the clock's random moves


class SearchTurns(FairSemaphore):
    """Each lane is a `Priority`. Replies go first, and unattended games last.

    A search cannot be interrupted, so one client may fill only `threads` threads. There are two more, so that another
    client's search, and then a reply, can still start at once.
    """

    def __init__(self, threads: int, most_waiting_clients: int) -> None:
        self.most_running = threads + 2
        super().__init__(self.most_running)
        self._threads, self._most_waiting_clients = threads, most_waiting_clients

    def _next(self) -> Turn | None:
        pop = self._queue.pop
        return pop(self._reply_may_go) or pop(self._advice_may_go) or pop(self._unattended_may_go)

    def _reply_may_go(self, account: Account[Turn], lane: Hashable) -> bool:
        return lane is Priority.REPLY and self._has_thread_for(account, lane)

    def _advice_may_go(self, account: Account[Turn], lane: Hashable) -> bool:
        """A client's hints go before its reviews."""
        first = Priority.HINT if Priority.HINT in account.lanes else Priority.BACKGROUND
        return lane is first and self._has_thread_for(account, lane)

    def _unattended_may_go(self, account: Account[Turn], lane: Hashable) -> bool:
        has_room = sum(turn.lane is Priority.UNATTENDED for turn in self._holders) < max(1, self._threads - 1)
        return lane is Priority.UNATTENDED and has_room and self._has_thread_for(account, lane)

    def _has_thread_for(self, account: Account[Turn], lane: Hashable) -> bool:
        """There are two kinds of search, replies and the rest, and neither kind may take the very last thread.

        The two extra threads are only for a client who has no search of the same kind running.
        """
        same_kind = [turn for turn in self._holders if (turn.lane is Priority.REPLY) == (lane is Priority.REPLY)]
        if any(turn.account is account for turn in same_kind):
            return len(self._holders) < self._threads
        return len(same_kind) < self.most_running - 1

    def _has_room_to_wait(self, turn: Turn) -> bool:
        if turn.lane is Priority.REPLY:
            return True
        if (own := len(turn.account.lanes[turn.lane])) > 1:
            return own <= max(WAITING_PER_CLIENT, self._most_waiting_clients)
        return len({other.account for other in self._queue if other.lane is turn.lane}) <= self._most_waiting_clients
