"""Bringing a PDN file in: check all of it, then store its good games a few at a time."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import blake2b

from service.match import game_id
from service.match.importing import imported
from service.notation.pdn import Entry, read_pdn
from service.play.caller import Caller, new_id, new_seed
from service.play.errors import Busy
from service.play.pacing import Pacer
from service.play.services import Services
from service.store import Conflict

# Receipts are filed by batch, so a retry must cut a file into the same batches, whichever release answers it.
BATCH_GAMES = 50
# Longer than the interval at which another process asks for SQLite's write lock.
_BETWEEN_BATCHES_SECONDS = 0.003
_LARGE_BYTES = 256 * 1024
_TURN_SECONDS = 60
_large_imports = threading.BoundedSemaphore(2)


@contextmanager
def room_for(data: bytes) -> Iterator[None]:
    """Bounds a worker's memory: large files take turns, and small ones never wait for them."""
    if len(data) < _LARGE_BYTES:
        yield
        return
    if not _large_imports.acquire(timeout=_TURN_SECONDS):
        raise Busy("Other large imports are under way: try again shortly.")
    try:
        yield
    finally:
        _large_imports.release()


def check(data: bytes) -> list[Entry]:
    return list(read_pdn(data, Pacer().pause))


def store(services: Services, caller: Caller, entries: Sequence[Entry]) -> list[str | None]:
    """Each entry's game id, or None for a bad record.

    One transaction would lock out every other writer, so each batch commits alone. With an Idempotency-Key the ids
    follow from the key's secret and each batch files a receipt, so a retry stores just the batches that are missing.
    """
    secret = _secret(services, caller)
    ids: list[str | None] = []
    for first in range(0, len(entries), BATCH_GAMES):
        now, batch = services.now(), []
        for index, entry in enumerate(entries[first : first + BATCH_GAMES], first):
            if entry.game and entry.state:
                batch.append(imported(_match_id(secret, index), entry.game, entry.state, caller.owner, new_seed(), now))
            ids.append(game_id(batch[-1].id, 1) if entry.game else None)
        if batch:
            # No client's key can hold a control character.
            receipt = caller._replace(key=caller.key and f"\n{secret} {first}").receipt(secret, now)
            with suppress(Conflict):  # stored by an earlier try, or by one that is running now
                services.store.save(new=batch, receipt=receipt)
        time.sleep(_BETWEEN_BATCHES_SECONDS)
    return ids


def _secret(services: Services, caller: Caller) -> str:
    """New for each import, and the same for every repeat of its key."""
    secret = new_id()
    while receipt := caller.receipt(secret, services.now()):
        if earlier := services.matches.earlier_subject(caller):
            return earlier
        with suppress(Conflict):
            services.store.save(receipt=receipt)
            break
    return secret


def _match_id(secret: str, index: int) -> str:
    """Knowing one game's id tells nothing of the others'."""
    return blake2b(str(index).encode(), key=secret.encode(), digest_size=16).hexdigest()
