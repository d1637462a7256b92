"""The computer's turns. A search runs outside any transaction, and a reply that has gone stale is dropped."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from service.engine import DEFAULT_EFFORT, Level, choose
from service.match import Event, Game, Match, turns
from service.match.offers import StandsBetter
from service.play.advice.searches import Searches
from service.play.caller import Caller
from service.play.matches.commit import Matches
from service.play.runtime.pool import Priority, SearchPool
from service.quotas import Limits, Quota
from service.rules import Color
from service.rules.errors import Refusal
from service.sharing import Job, wait_for_turn

log = logging.getLogger(__name__)

REPLY_WAIT_SECONDS = 5.0
_STANDS_BETTER = 25  # a quarter of a man


@dataclass
class _PendingReply:
    done: threading.Event = field(default_factory=threading.Event)
    match: Match | None = None  # as it stands afterwards; None if the reply could not be saved


class _SearchNeeded(Exception):
    """Its arguments are the game in which a draw is offered, and the computer's colour."""


class Computer:
    def __init__(self, matches: Matches, pool: SearchPool, limits: Limits) -> None:
        self._matches = matches
        self._pool = pool
        self._limits = limits
        self._pending: dict[tuple[str, int], _PendingReply] = {}
        self._closed = False

    def on_reply_owed(self, event: Event) -> None:
        self.start_reply(event.change.match)

    def start_reply(self, match: Match) -> _PendingReply | None:
        """Starts on the computer's move, if it owes one and this process is not already at it."""
        if not (match.game and (level := match.computer_to_move)) or self._closed:
            return None
        fresh = _PendingReply()
        pending = self._pending.setdefault((match.id, match.game.moved_version), fresh)
        if pending is fresh:
            threading.Thread(target=self._reply, args=(match, match.game, Level(level), pending), daemon=True).start()
        return pending

    def replied(self, match: Match) -> Match:
        """The match once the computer has moved or, if that is delayed, as it is. Never fails."""
        give_up = time.monotonic() + REPLY_WAIT_SECONDS
        while (reply := self.start_reply(match)) and reply.done.wait(give_up - time.monotonic()) and reply.match:
            match = reply.match
            if match.between_computers:
                break
        return match

    def answering_draw(self, caller: Caller, offer: Callable[[StandsBetter], Match]) -> Match:
        """A commit may be tried many times, so it never searches. It stops for the search, and then starts again."""
        verdicts: dict[tuple[str, ...], bool] = {}

        def stands_better(game: Game, color: Color) -> bool:
            if game.moves not in verdicts:
                raise _SearchNeeded(game, color)
            return verdicts[game.moves]

        while True:
            try:
                return offer(stands_better)
            except _SearchNeeded as needed:
                game, color = needed.args
                verdicts[game.moves] = self._stands_better(caller, game, color)

    def _stands_better(self, caller: Caller, game: Game, color: Color) -> bool:
        caller.quotas.require(Quota.REPLIES)
        score = Searches(self._pool, caller, Priority.REPLY)(game.state, DEFAULT_EFFORT).best.score
        return (score if game.turn is color else -score) > _STANDS_BETTER

    def close(self) -> None:
        """Takes no more turns, and lets those under way be saved. Another node's sweeper plays on."""
        self._closed = True
        give_up = time.monotonic() + REPLY_WAIT_SECONDS
        for pending in list(self._pending.values()):
            pending.done.wait(give_up - time.monotonic())

    def _reply(self, match: Match, game: Game, level: Level, pending: _PendingReply) -> None:
        payer = Caller(self._limits.of(match.payer))
        priority = Priority.UNATTENDED if match.is_unattended else Priority.REPLY
        seed = match.random_number("computer", game.number, len(game.moves))
        job = partial(choose, state=game.state, level=level, seed=seed, time_ms=turns.thinking_ms(match))
        try:
            with Job(payer.quotas.client):
                wait_for_turn()
                if priority is Priority.UNATTENDED:
                    payer.quotas.require(Quota.STORED_BYTES)  # two computers can fill a disk by themselves
                move = self._pool.run(payer, priority, job).best.move
                pending.match = self._matches.update(payer, match.id, lambda at, now: turns.reply(at, game, move, now))
        except Refusal:
            pass  # busy, over a quota, erased, or no database: the sweeper finds a move that is still owed
        except Exception:
            log.exception("The computer failed to move")
        finally:
            del self._pending[match.id, game.moved_version]
            pending.done.set()
