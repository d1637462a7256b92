"""Bringing a PDN file in: check all of it, then store its good games a few at a time."""

import time
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from math import ceil

from service.match import Change, game_id
from service.match.importing import imported
from service.notation.pdn import ParsedRecord, read_pdn
from service.play.caller import Caller, new_id, new_seed
from service.play.services import Services
from service.play.timeslices import TimeSlicer, sliced
from service.quotas import Quota
from service.store import Conflict

# Each batch has an idempotency record, so a retry must cut a file into the same batches, whichever release answers it.
BATCH_GAMES = 50
# Longer than the interval at which another process asks for SQLite's write lock.
_BETWEEN_BATCHES_SECONDS = 0.003


def check(caller: Caller, data: bytes) -> list[ParsedRecord]:
    """Reading takes as long as a search, so it is charged as one, even for a file that is then refused."""
    slicer = TimeSlicer()
    caller.quotas.require(Quota.SEARCH)
    try:
        return list(read_pdn(data, slicer.pause))
    finally:
        caller.quotas.spend(Quota.SEARCH, ceil(1000 * slicer.worked))


def store(services: Services, caller: Caller, records: Sequence[ParsedRecord]) -> list[str | None]:
    """Each record's game id, or None for a bad record.

    One transaction would lock out every other writer, so each batch commits alone. With an Idempotency-Key the ids
    follow from the key's secret and each batch is recorded, so a retry stores just the batches that are missing.
    """
    firsts = list(range(0, len(records), BATCH_GAMES))
    if earlier := services.matches.earlier_subject(caller):
        firsts = [first for first in firsts if not services.matches.earlier_subject(_of_batch(caller, earlier, first))]
    unstored = sum(record.game is not None for first in firsts for record in records[first : first + BATCH_GAMES])
    caller.quotas.take(Quota.IMPORTED_GAMES, unstored)
    try:
        secret = earlier or _secret(services, caller)
        for first in firsts:
            unstored -= _store_batch(services, caller, secret, first, records[first : first + BATCH_GAMES])
            time.sleep(_BETWEEN_BATCHES_SECONDS)
    finally:
        caller.quotas.spend(Quota.IMPORTED_GAMES, -unstored)
    return [record.game and game_id(_match_id(secret, index), 1) for index, record in enumerate(sliced(records))]


def _store_batch(services: Services, caller: Caller, secret: str, first: int, records: Sequence[ParsedRecord]) -> int:
    """How many games it stored."""
    now = services.now()
    batch = [
        Change(None, imported(_match_id(secret, index), record.game, state, caller.owner, new_seed(), now))
        for index, record in enumerate(records, first)
        if record.game and (state := record.state)
    ]
    if batch:
        with suppress(Conflict):  # stored by a try that is running now
            services.matches.commit(batch, _of_batch(caller, secret, first).idempotency_record(secret, now))
            return len(batch)
    return 0


def _of_batch(caller: Caller, secret: str, first: int) -> Caller:
    # No client's key can hold a control character.
    return caller._replace(key=caller.key and f"\n{secret} {first}")


def _secret(services: Services, caller: Caller) -> str:
    """New for each import, and the same for every repeat of its key."""
    secret = new_id()
    while record := caller.idempotency_record(secret, services.now()):
        if earlier := services.matches.earlier_subject(caller):
            return earlier
        with suppress(Conflict):
            services.matches.commit([], record)
            break
    return secret


def _match_id(secret: str, index: int) -> str:
    """Knowing one game's id tells nothing of the others'."""
    return blake2b(str(index).encode(), key=secret.encode(), digest_size=16).hexdigest()
