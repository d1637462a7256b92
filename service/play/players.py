"""What players can do about themselves: be known by a token, change it, and be erased."""

import time
from contextlib import suppress

from service.match import Change, Status
from service.match.errors import NotAllowedNow
from service.match.leaving import without_player
from service.play.caller import Caller, digest, new_token, token_hash
from service.play.matches.commit import Matches
from service.quotas import ROW_BYTES, Quota
from service.store import Conflict, DatabaseUnavailable, Identity, PlayerErased, Store, TokenReplaced
from service.times import Now

_ERASURE_BATCH = 4
# Longer than the interval at which another process asks for SQLite's write lock.
_BETWEEN_BATCHES_SECONDS = 0.003


class Accounts:
    def __init__(self, store: Store, matches: Matches, now: Now) -> None:
        self._store, self._players, self._matches, self._now = store, store.players, matches, now

    def identify(self, token: str) -> Identity:
        """The first use of a token that the service made shows that it arrived, so it is never sent again."""
        identity = self._players.identity(token_hash(token))
        if identity.token_salt:
            with suppress(DatabaseUnavailable):  # on a full disk, reads go on
                self._players.note_first_use(identity)
        return identity

    def is_signed_in(self, caller: Caller) -> bool:
        """Whether the token of a request that began a while ago still stands for the same player."""
        token = caller.identity.token
        return token is not None and self._players.identity(token).owner == caller.owner

    def enrol(self, caller: Caller) -> Identity:
        """For a long request: it gives a new player their row now, so that an erasure meanwhile is not missed."""
        if caller.identity.incarnation is not None:
            return caller.identity
        self._store.usage.require_room()
        with caller.quotas.taking(Quota.STORED_BYTES, ROW_BYTES):
            return self._players.enrol(caller.identity)

    def set_profile(self, caller: Caller, changes: dict[str, object]) -> None:
        if changes:
            self._players.set_profile(self.enrol(caller), **changes)

    def change_token(self, caller: Caller, old: str, chosen: str | None) -> str:
        """Gives the token that the player now goes by. No match changes, because seats hold the owner."""
        if not caller.identity.is_replaced:
            with suppress(TokenReplaced):  # by a request that ran beside this one
                return self._replace(caller, old, chosen)
        for successor in self._players.successors(caller.identity):
            new = chosen or (successor.token_salt and _made_token(old, successor.token_salt))
            if new and token_hash(new) == successor.token:
                return new  # this request is a repeat of the change
        raise TokenReplaced

    def _replace(self, caller: Caller, old: str, chosen: str | None) -> str:
        if (chosen == old or self._matches.earlier_subject(caller)) and self.is_signed_in(caller):
            return old  # a repeat that was sent with the new token
        salt, record = new_token(), caller.idempotency_record(caller.owner, self._now())
        new = chosen or _made_token(old, salt)
        try:
            with caller.quotas.taking(Quota.MATCHES, 1):
                self._players.change_token(self.enrol(caller), token_hash(new), None if chosen else salt, record)
        except Conflict:
            self._matches.earlier_subject(caller)  # which refuses a key that another request has just taken
            raise NotAllowedNow("That token has been used: choose a new random one, or leave `token` out.") from None
        # The storage limits never keep a player from ending a leak.
        caller.quotas.spend(Quota.STORED_BYTES, ROW_BYTES * (2 if record else 1))
        return new

    def erase(self, identity: Identity) -> None:
        """A batch of matches at a time, so that other writers go on. The row goes last, so the job can be resumed."""
        statuses = tuple(status.value for status in Status)
        with suppress(PlayerErased):  # another request, or a housekeeper, has finished the job
            identity = self._players.begin_erasure(identity)
            while keys := self._store.lists.matches(identity.owner, statuses, None, _ERASURE_BATCH):
                with suppress(Conflict):
                    self._leave(identity, [match_id for _, _, match_id in keys])
                time.sleep(_BETWEEN_BATCHES_SECONDS)
            self._players.forget(identity)

    def _leave(self, identity: Identity, match_ids: list[str]) -> None:
        # Another request to erase may have freed a seat since the list was read.
        own = [match for match in self._store.load_many(match_ids, whole=True) if identity.owner in match.owners]
        changes = [Change(match, without_player(match, identity.owner, self._now())) for match in own]
        self._matches.commit(changes, player=identity)

    def finish_erasures(self) -> None:
        """For those whose request broke off, and was not repeated."""
        for identity in self._players.being_erased():
            self.erase(identity)


def _made_token(old: str, salt: str) -> str:
    """It can be made again for a repeat, though only by whoever has both the old token and the stored salt."""
    return digest(f"{salt} {old}".encode())
