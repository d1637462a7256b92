"""The one way that a match changes: load it, decide, commit unless someone got there first, and handle the events."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from service.match import Change, Event, EventType, Match, Status
from service.match.errors import NotFound
from service.play.caller import Caller
from service.play.errors import Busy, IdempotencyConflict
from service.play.matches.deadlines import Deadlines
from service.quotas import ROW_BYTES, Quota, stored_bytes
from service.rules.errors import Refusal
from service.store import Conflict, DatabaseUnavailable, IdempotencyRecord, Identity, Store
from service.times import Now

Handler = Callable[[Event], None]

# A writer loses a race only when another wins it, so only this many writers on one match can use up the attempts.
_ATTEMPTS = 200
_MOST_RECENT = 1000
_MATCH_ID = re.compile(r"[0-9a-f]{1,64}")
_CONTENDED = "Too many requests are changing this match at once: try again shortly."


class Matches:
    def __init__(self, store: Store, deadlines: Deadlines, now: Now) -> None:
        self._store = store
        self._deadlines = deadlines
        self._now = now
        self._handlers: dict[EventType, list[Handler]] = {}
        self._recent: dict[str, Match] = {}

    def subscribe(self, kind: EventType, handler: Handler) -> None:
        """A handler runs after the commit, and must not wait or fail."""
        self._handlers.setdefault(kind, []).append(handler)

    def commit(
        self, changes: Sequence[Change], record: IdempotencyRecord | None = None, player: Identity | None = None
    ) -> Sequence[Change]:
        """Every write to a match goes through here. It gives the changes as they were stored."""
        changes, events = self._store.save(changes, record, player)
        for event in events:
            for handle in self._handlers.get(event.type, ()):
                handle(event)
        return changes

    def current(self, match_id: str) -> Match:
        """The match as it stands now."""
        for _ in range(_ATTEMPTS):
            match = self._store.load(match_id) if _MATCH_ID.fullmatch(match_id) else None
            if match is None:
                raise NotFound("There is no such match or game: check the id. It may have been erased.")
            with suppress(Conflict):
                return self.settled(match)
        raise Busy(_CONTENDED)

    def settled(self, match: Match) -> Match:
        """A deadline that has passed is committed on its own, so that it stands even if the request is refused."""
        settled = self._deadlines.settle(match)
        if settled is not match:
            try:
                return self.commit([Change(match, settled)])[0].match
            except DatabaseUnavailable:  # on a full disk reads go on, and the deadline is extended once writes do
                pass
        return match

    def update(self, caller: Caller, match_id: str, decide: Callable[[Match, int], Match | None]) -> Match:
        """`decide` takes the match and the time. It gives the next match, or None to erase it."""

        def plan() -> list[Change]:
            # The copy from this worker's last update is tried first. It may be stale, so it is trusted only for a
            # change, which the commit checks, and never for a refusal or for an answer that nothing changes.
            if (match := self._recent.pop(match_id, None)) and (match.due_at is None or self._now() < match.due_at):
                with suppress(Refusal):
                    if (decided := decide(match, self._now())) is not match:
                        return [Change(match, decided)]
            match = self.current(match_id)
            return [Change(match, decide(match, self._now()))]

        match = self.transact(caller, plan)[0]
        if match.status is Status.ACTIVE and match.game and match.game.tags is None:  # an import can be large
            if len(self._recent) >= _MOST_RECENT:
                self._recent.clear()
            self._recent[match.id] = match
        return match

    def transact(self, caller: Caller, plan: Callable[[], list[Change]]) -> list[Match]:
        """Commits the changes that `plan` gives, planning again after a conflict, and gives their matches.

        A repeated Idempotency-Key needs no look-up beforehand: its record makes the commit fail, if the plan has not
        been refused already. The repeat is then given the match of the first change, as that stands now.
        """
        for _ in range(_ATTEMPTS):
            try:
                return self._commit_for(caller, plan())
            except DatabaseUnavailable:
                raise
            except (Conflict, Refusal) as failure:
                if subject := self.earlier_subject(caller):
                    return [self.current(subject)]
                if isinstance(failure, Refusal):
                    raise
        raise Busy(_CONTENDED)

    def earlier_subject(self, caller: Caller) -> str | None:
        """What this same request acted on, if its key shows that it has been granted before."""
        record = None if caller.key is None else self._store.idempotency_record(caller.owner, caller.key, self._now())
        if record and record.fingerprint not in ("", caller.fingerprint):  # a migration empties it
            raise IdempotencyConflict("This Idempotency-Key was used for another request: make a new key for each.")
        return record.subject if record else None

    def _commit_for(self, caller: Caller, planned: list[Change]) -> list[Match]:
        planned = [_charged_to(caller, change) for change in planned]
        changes: Sequence[Change] = [change for change in planned if change.new is not change.old]
        record = caller.idempotency_record(planned[0].match.id, self._now())
        if changes or record:
            # A change to a match in which the caller sits is ordered with their erasure by that match's version.
            is_seated = any(old and caller.owner in old.owners for old, _ in changes)
            with self._paid_for(caller, changes, has_record=record is not None):
                changes = self.commit(changes, record, None if is_seated else caller.identity)
        for old, new in changes:  # a series is charged for each game as it ends, and a move is never refused for that
            if old and new and new.previous and len(new.results) > len(old.results):
                caller.quotas.spend(Quota.STORED_BYTES, stored_bytes(len(new.previous.moves)))
        stored = {change.match.id: change.match for change in changes}
        return [stored.get(change.match.id, change.match) for change in planned]

    @contextmanager
    def _paid_for(self, caller: Caller, changes: Sequence[Change], has_record: bool) -> Iterator[None]:
        """All that is stored is charged. The limits refuse anything but a step toward the end of a match."""
        created = [change.match for change in changes if change.old is None]
        size = sum(stored_bytes(len(match.game.moves) if match.game else 0) for match in created)
        size += ROW_BYTES * (has_record + (caller.identity.incarnation is None))
        if size and (created or not any(old and new and _progress(new) > _progress(old) for old, new in changes)):
            self._store.usage.require_room()
            with caller.quotas.taking(Quota.MATCHES, len(created)), caller.quotas.taking(Quota.STORED_BYTES, size):
                yield
        else:
            yield
            caller.quotas.spend(Quota.STORED_BYTES, size)


def _progress(match: Match) -> tuple[bool, int, int]:
    """It can rise only so far, unless something that the limits can refuse, such as an undo, brings it down."""
    return match.status is Status.CANCELLED, len(match.results), len(match.game.moves) if match.game else -1


def _charged_to(caller: Caller, change: Change) -> Change:
    """Whoever last acted in a match pays for the computer's moves in it, those after a move by the clock included."""
    old, new = change
    if new is None or new is old or not (caller.owner and new.has_computer_playing):
        return change
    if new.computer_to_move and not new.between_computers:
        caller.quotas.require(Quota.REPLIES)  # now, because a move that has committed always gets its reply
    return Change(old, new._replace(payer=caller.quotas.client))
