"""The computer's turns. A search runs outside any transaction, and a reply that has gone stale is dropped."""

import logging
import threading
import time
from dataclasses import dataclass, field

from service.engine import Level
from service.engine.analysis import Query
from service.match import Game, Match, turns
from service.play.allowance import UNLIMITED, Allowance, Quota, allowance
from service.play.loop import Matches
from service.play.pool import Priority, SearchPool
from service.rules import Color
from service.rules.errors import Refusal

log = logging.getLogger(__name__)

REPLY_WAIT_SECONDS = 5.0
_DRAW_NODES = 100_000
_STANDS_BETTER = 25  # a quarter of a man


@dataclass
class _Thought:
    done: threading.Event = field(default_factory=threading.Event)
    match: Match | None = None  # as it stands afterwards; None if the reply could not be saved


class Computer:
    def __init__(self, matches: Matches, pool: SearchPool) -> None:
        self._matches = matches
        self._pool = pool
        self._thoughts: dict[tuple[str, int], _Thought] = {}
        self._closed = False

    def notice(self, match: Match) -> _Thought | None:
        """Starts on the computer's move, if it owes one and this process is not already at it."""
        if not (match.game and (level := match.computer_to_move)) or self._closed:
            return None
        fresh = _Thought()
        thought = self._thoughts.setdefault((match.id, match.game.moved_version), fresh)
        if thought is fresh:
            payer = UNLIMITED if match.between_computers else allowance.get()
            arguments = (match, match.game, Level(level), thought, payer)
            threading.Thread(target=self._think, args=arguments, daemon=True).start()
        return thought

    def replied(self, match: Match) -> Match:
        """The match once the computer has moved or, if that is delayed, as it is. Never fails."""
        give_up = time.monotonic() + REPLY_WAIT_SECONDS
        while (thought := self.notice(match)) and thought.done.wait(give_up - time.monotonic()) and thought.match:
            match = thought.match
            if match.between_computers:
                break
        return match

    def stands_better(self, game: Game, color: Color) -> bool:
        allowance.get().require(Quota.REPLIES)
        query = Query(nodes=_DRAW_NODES)
        score = self._pool.run(Priority.REPLY, lambda engine: engine.analyse(game.state, query)).best.score
        return (score if game.turn is color else -score) > _STANDS_BETTER

    def close(self) -> None:
        """Takes no more turns, and lets those under way be saved. Another node's sweeper plays on."""
        self._closed = True
        give_up = time.monotonic() + REPLY_WAIT_SECONDS
        for thought in list(self._thoughts.values()):
            thought.done.wait(give_up - time.monotonic())

    def _think(self, match: Match, game: Game, level: Level, thought: _Thought, payer: Allowance) -> None:
        allowance.set(payer)
        priority = Priority.BACKGROUND if match.between_computers else Priority.REPLY
        seed = match.random_number("computer", game.number, len(game.moves))
        try:
            move = self._pool.run(priority, lambda engine: engine.choose(game.state, level, seed)).best.move
            thought.match = self._matches.change(
                match.id, None, lambda latest, now: turns.reply(latest, game, move, now)
            )
        except Refusal:
            pass  # busy, erased, or no database: if the move is still owed, the sweeper finds it when its lease ends
        except Exception:
            log.exception("The computer failed to move")
        finally:
            del self._thoughts[match.id, game.moved_version]
            thought.done.set()
