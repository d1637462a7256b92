"""Bringing a PDN file in: check all of it, then store its good games a few at a time."""

import time
from collections.abc import Collection, Hashable, Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import NamedTuple

from service.match import Change, game_id
from service.match.importing import imported
from service.notation.pdn import ParsedRecord, read_pdn
from service.play.archives import duplicates
from service.play.caller import Caller, new_id, new_seed
from service.play.runtime.services import Services
from service.quotas import ROW_BYTES, Quota, stored_bytes
from service.rules import Variant
from service.store import Conflict

# Each batch has an idempotency record, so a retry must cut a file into the same batches, whichever release answers it.
BATCH_GAMES = 50
_TRANSACTION_BYTES = 60_000  # changing this changes where a batch is cut, which a retry after an upgrade relies on
# Longer than the interval at which another process asks for SQLite's write lock.
_BETWEEN_BATCHES_SECONDS = 0.003


def check(caller: Caller, data: bytes, variant: Variant | None = None) -> list[ParsedRecord]:
    """Reading takes as long as a search, so it is charged as one, even for a file that is then refused."""
    caller.quotas.require(Quota.SEARCH)
    with caller.timing(Quota.SEARCH):
        return list(read_pdn(data, caller.pause, variant))


class Stored(NamedTuple):
    id: str | None = None  # None for a bad record, and in a dry run
    is_duplicate: bool = False  # the id, if there is one, is that of an earlier game


def dry_run(services: Services, caller: Caller, records: Sequence[ParsedRecord], skip_duplicates: bool) -> list[Stored]:
    """What would become of each record."""
    originals = _originals(services, caller, records) if skip_duplicates else {}
    return [Stored(None, index in originals) for index in range(len(records))]


def store(services: Services, caller: Caller, records: Sequence[ParsedRecord], skip_duplicates: bool) -> list[Stored]:
    """What became of each record.

    One transaction would lock out every other writer, so each batch commits alone. With an Idempotency-Key the ids
    follow from the key's secret and each batch is recorded, so a retry stores just the batches that are missing.
    """
    firsts = list(range(0, len(records), BATCH_GAMES))
    if earlier := services.matches.earlier_subject(caller):
        firsts = [first for first in firsts if not services.matches.earlier_subject(_of_batch(caller, earlier, first))]
    originals = _originals(services, caller, records) if skip_duplicates else {}
    games = [None if index in originals or not record.game else record for index, record in enumerate(records)]
    unstored = {first: games[first : first + BATCH_GAMES] for first in firsts}
    count, size = _cost(caller, unstored.values())
    with caller.quotas.taking(Quota.IMPORTED_GAMES, count):
        caller.quotas.take(Quota.STORED_BYTES, size)
    try:
        secret = earlier or _secret(services, caller)
        for first in firsts:
            if _store_batch(services, caller, secret, first, unstored[first]):
                del unstored[first]
    finally:
        count, size = _cost(caller, unstored.values())
        caller.quotas.spend(Quota.IMPORTED_GAMES, -count)
        caller.quotas.spend(Quota.STORED_BYTES, -size)

    def stored(index: int, record: ParsedRecord) -> Stored:
        own_id, original = game_id(_match_id(secret, index), 1), originals.get(index, index)
        found_id = original if isinstance(original, str) else game_id(_match_id(secret, original), 1)
        return Stored(found_id, found_id != own_id) if record.game else Stored()

    return [stored(index, record) for index, record in enumerate(caller.paced(records))]


def _originals(services: Services, caller: Caller, records: Sequence[ParsedRecord]) -> dict[int, str | int]:
    """For each record that is a duplicate: the stored game's id, or else the index of its first record in the file."""
    games = {index: record.game for index, record in enumerate(records) if record.game}
    seen: dict[Hashable, str | int] = {}
    for found in caller.paced(duplicates.stored_ids(services, caller.owner, caller.paced(games.values()))):
        seen |= found
    firsts = {index: seen.setdefault(duplicates.identity(game), index) for index, game in caller.paced(games.items())}
    return {index: first for index, first in firsts.items() if first != index}


def _cost(caller: Caller, batches: Collection[Sequence[ParsedRecord | None]]) -> tuple[int, int]:
    """In games, and in bytes. With an Idempotency-Key, each batch that holds a game has a record."""
    sizes = [_size(record) for batch in caller.paced(batches) for record in batch if record]
    return len(sizes), sum(sizes) + (ROW_BYTES * sum(map(any, batches)) if caller.key else 0)


def _size(record: ParsedRecord) -> int:
    return stored_bytes(len(record.game.moves)) + record.stored_bytes if record.game else 0


def _store_batch(
    services: Services, caller: Caller, secret: str, first: int, records: Sequence[ParsedRecord | None]
) -> bool:
    """Whether it stored anything. A transaction cannot pause, so a batch takes several, and the last has its record."""
    now, stored, size = services.now(), False, 0
    games = [(index, record) for index, record in enumerate(records, first) if record]
    changes: list[Change] = []
    for index, record in caller.paced(games):
        game, state = record.game, record.state
        assert game and state
        changes.append(Change(None, imported(_match_id(secret, index), game, state, caller.owner, new_seed(), now)))
        is_last, size = index == games[-1][0], size + _size(record)
        if is_last or size >= _TRANSACTION_BYTES:
            key = _of_batch(caller, secret, first).idempotency_record(secret, now) if is_last else None
            services.store.usage.require_room()
            with suppress(Conflict):  # stored by an earlier try, or by one that is running now
                services.matches.commit(changes, key, caller.identity)
                stored = True
            changes, size = [], 0
    time.sleep(_BETWEEN_BATCHES_SECONDS)
    return stored


def _of_batch(caller: Caller, secret: str, first: int) -> Caller:
    # No client's key can hold a control character.
    return caller._replace(key=caller.key and f"\n{secret} {first}")


def _secret(services: Services, caller: Caller) -> str:
    """New for each import, and the same for every repeat of its key."""
    secret = new_id()
    while record := caller.idempotency_record(secret, services.now()):
        if earlier := services.matches.earlier_subject(caller):
            return earlier
        services.store.usage.require_room()
        with suppress(Conflict), caller.quotas.taking(Quota.STORED_BYTES, ROW_BYTES):
            services.matches.commit([], record, caller.identity)
            break
    return secret


def _match_id(secret: str, index: int) -> str:
    """Knowing one game's id tells nothing of the others'."""
    return blake2b(str(index).encode(), key=secret.encode(), digest_size=16).hexdigest()
