"""What players can do about themselves: change their token, and be erased."""

import time
from contextlib import suppress

from service.match import Change, Status
from service.match.errors import NotAllowedNow
from service.match.leaving import without_player
from service.play.caller import Caller, new_token, token_hash
from service.play.errors import Busy
from service.play.runtime.services import Services
from service.quotas import Quota
from service.store import Conflict, Identity

_ATTEMPTS = 200
_ERASURE_BATCH = 4
# Longer than the interval at which another process asks for SQLite's write lock.
_BETWEEN_BATCHES_SECONDS = 0.003


def change_token(services: Services, caller: Caller, old: str, chosen: str | None) -> str:
    """Gives the token that the player now goes by. No match changes, because seats hold the owner, not the token."""
    if services.matches.earlier_subject(caller):
        return chosen or old  # a repeat that was sent with the new token
    players, new = services.store.players, chosen or new_token()
    for _ in range(_ATTEMPTS):
        current, wanted = players.identity(token_hash(old)), players.identity(token_hash(new))
        if wanted.owner in (current.owner, current.former_owner):
            return new  # the change has been made already
        _check_change(services, current, wanted, is_chosen=chosen is not None)
        # Each change leaves a row, so it is limited as a new match is.
        with suppress(Conflict), caller.quotas.taking(Quota.MATCHES, 1):
            record = caller.idempotency_record(current.owner, services.now())
            players.move(current, wanted, token_hash(new_token()), record)
            return new
    raise Busy("Too many requests are changing this token at once: try again shortly.")


def _check_change(services: Services, current: Identity, wanted: Identity, is_chosen: bool) -> None:
    if _matches_of(services, wanted.owner, 1):
        raise NotAllowedNow("That token already holds matches: choose a new random one, or leave `token` out.")
    if current.former_owner and not is_chosen and not _matches_of(services, current.owner, 1):
        raise NotAllowedNow("This token has been replaced already, and the new one cannot be shown again: use that.")


def erase(services: Services, caller: Caller) -> None:
    """A batch of matches at a time, so that other writers go on. The token goes last, so a repeat finishes the job."""
    conflicts = 0
    while ids := _matches_of(services, caller.owner, _ERASURE_BATCH):
        # Another request to erase may have freed a seat since the list was read.
        own = [match for match in services.store.load_many(ids) if caller.owner in match.owners]
        now = services.now()
        try:
            services.matches.commit([Change(match, without_player(match, caller.owner, now)) for match in own])
        except Conflict:
            if (conflicts := conflicts + 1) > _ATTEMPTS:
                raise Busy("The player's matches keep changing: repeat the request to finish the erasure.") from None
        time.sleep(_BETWEEN_BATCHES_SECONDS)
    services.store.players.forget(caller.owner)


def _matches_of(services: Services, owner: str, limit: int) -> list[str]:
    keys = services.store.lists.matches(owner, tuple(status.value for status in Status), None, limit)
    return [match_id for _, _, match_id in keys]
