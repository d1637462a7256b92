"""The one way that a match changes: load it, settle its deadline, decide, and save unless someone got there first."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from service.match import Match, turns
from service.match.errors import NotFound
from service.play.allowance import Quota, allowance
from service.play.caller import Caller
from service.play.errors import Busy, IdempotencyConflict
from service.rules.errors import Refusal
from service.store import Change, Conflict, DatabaseUnavailable, Store

Clock = Callable[[], int]  # milliseconds since the epoch
Decide = Callable[[Match, int], Match]

# Every lost race is someone else's success, so this is reached only by that many writers on one match at once.
_ATTEMPTS = 200
_MATCH_ID = re.compile(r"[0-9a-f]{1,64}")


class Plan(NamedTuple):
    """What a request would save, and the match that it answers with."""

    match: Match
    old: Match | None = None  # the stored version that `match` replaces
    new: tuple[Match, ...] = ()


class Matches:
    def __init__(self, store: Store, now: Clock) -> None:
        self._store = store
        self._now = now
        self.after_save: Callable[[Match], object] = lambda match: None

    def current(self, match_id: str) -> Match:
        """The match as it stands now."""
        for _ in range(_ATTEMPTS):
            with suppress(Conflict):
                return self.settled(self._load(match_id))
        raise _contended()

    def settled(self, match: Match) -> Match:
        """A deadline that has passed is committed on its own, so that it stands even if the request is refused."""
        settled = turns.settle(match, self._now())
        if settled is not match:
            self._store.save(Change(match, settled))
            self.after_save(settled)
        return settled

    def change(self, match_id: str, caller: Caller | None, decide: Decide) -> Match:
        def attempt() -> Plan:
            match = self.current(match_id)
            return Plan(decide(match, self._now()), match)

        return self.commit(caller, attempt)

    def commit(self, caller: Caller | None, attempt: Callable[[], Plan]) -> Match:
        """A repeated key is looked up only once the attempt has failed: the key's own row makes sure that it does."""
        for _ in range(_ATTEMPTS):
            try:
                return self._save(caller, attempt())
            except DatabaseUnavailable:
                raise
            except (Conflict, Refusal) as failure:
                if subject := caller and self.earlier_subject(caller):
                    return self.current(subject)
                if isinstance(failure, Refusal):
                    raise
        raise _contended()

    def earlier_subject(self, caller: Caller) -> str | None:
        """What this same request acted on, if its key shows that it has been granted before."""
        receipt = None if caller.key is None else self._store.receipt(caller.owner, caller.key, self._now())
        if receipt and receipt.fingerprint != caller.fingerprint:
            raise IdempotencyConflict("This Idempotency-Key was used for another request: make a new key for each.")
        return receipt.subject if receipt else None

    def _save(self, caller: Caller | None, plan: Plan) -> Match:
        change = Change(plan.old, plan.match) if plan.old and plan.old is not plan.match else None
        receipt = caller.receipt(plan.match.id, self._now()) if caller else None
        saved, client = (plan.match, *plan.new) if change else plan.new, allowance.get()
        if caller and any(match.computer_to_move and not match.between_computers for match in saved):
            client.require(Quota.REPLIES)  # now, because a move that has committed always gets its reply
        if saved or receipt:
            with client.taking(Quota.MATCHES, len(plan.new)):
                self._store.save(change, plan.new, receipt)
        for match in saved:
            self.after_save(match)
        return plan.match

    def _load(self, match_id: str) -> Match:
        match = self._store.load(match_id) if _MATCH_ID.fullmatch(match_id) else None
        if match is None:
            raise NotFound("There is no such match or game: check the id. It may have been erased.")
        return match


def _contended() -> Busy:
    return Busy("Too many requests are changing this match at once: try again shortly.")
