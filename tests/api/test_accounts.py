"""A change of token and an erasure, also where an answer is lost or another request is under way."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.play import players
from service.play.archives import importing
from service.play.caller import token_hash
from service.store import DatabaseUnavailable
from tests.players import ABOUT_PLAYERS, change, everything_stored, me, resign
from tests.support import ADA, BEN, EVE, ok, paired, recount, refusal

pytestmark = pytest.mark.storage
NEW, NEWER = "new" * 11, "newer" * 7
EASY = {"white": {"computer": "easy"}}
NOTHING = str([[]] * len(ABOUT_PLAYERS))
ARCHIVE = "".join(f'[Black "Adalheid"] [Round "{number}"] 1. 11-15 *\n' for number in range(120))


@pytest.fixture
def meanwhile(monkeypatch):
    """Runs `action` on another thread just before a call of a function: the first after those that are skipped."""

    def arrange(target, name, action, skipped=0):
        function, pending = getattr(target, name), [action, *[None] * skipped]

        def delayed(*arguments, **options):
            if pending and pending.pop():
                with ThreadPoolExecutor(1) as thread:
                    thread.submit(action).result()
            return function(*arguments, **options)

        monkeypatch.setattr(target, name, delayed)

    return arrange


def erase(client, token):
    assert client.delete("/v1/me", token=token).status_code == 204


def test_a_new_token_is_the_same_player_and_the_old_one_holds_nothing(client):
    resign(client, paired(client)["game"], BEN)
    running, before = paired(client)["game"], me(client)
    assert [ok(change(client, old, NEW)) for old in (ADA, ADA, NEW)] == [{"token": NEW}] * 3
    made = ok(change(client, NEW))["token"]
    assert me(client, made) == before
    for old in (ADA, NEW):
        assert me(client, old)["player_id"] != before["player_id"] and not me(client, old)["games"]["wins"]
        assert ok(client.get("/v1/matches", token=old))["items"] == []
        refusal(client.post(f"/v1/games/{running['id']}/resign", token=old), 403, "not_your_seat")
    assert ok(client.post(f"/v1/games/{running['id']}/moves", json={"move": "9-13"}, token=made))["you"] == ["red"]
    refusal(change(client, made, ADA), 409, "not_allowed_now")


def test_a_token_that_is_malformed_or_anothers_is_refused(client):
    paired(client)
    refusal(change(client, ADA, BEN), 409, "not_allowed_now")
    for bad in ("short", NEW + "\n", "é" * 40, 7):
        refusal(change(client, ADA, bad), 422, "invalid_request")
    ok(client.post("/v1/games", token=ADA, key="used"), 201)
    refusal(change(client, ADA, NEW, key="used"), 422, "idempotency_conflict")
    assert len(ok(client.get("/v1/matches", token=ADA))["items"]) == 2


def test_of_changes_made_at_once_only_one_token_holds_the_player(client):
    paired(client)
    tokens = [f"token{number}" * 6 for number in range(6)]
    with ThreadPoolExecutor(6) as threads:
        list(threads.map(lambda token: change(client, ADA, token), tokens))
    assert sum(len(ok(client.get("/v1/matches", token=token))["items"]) for token in (ADA, *tokens)) == 1


def test_an_old_token_cannot_be_made_to_work_again_by_erasing_it(client):
    paired(client)
    ok(change(client, ADA, NEW))
    refusal(client.delete("/v1/me", token=ADA), 409, "token_replaced")
    assert [len(ok(client.get("/v1/matches", token=token))["items"]) for token in (ADA, NEW)] == [0, 1]


@pytest.mark.parametrize("interrupted", [False, True])
def test_erasure_leaves_no_trace_and_leaves_the_opponent_whole(client, services, monkeypatch, interrupted):
    name = "Adalheid"
    finished, running = paired(client, name=name), paired(client, name=name, first_to=3)
    for match in (finished, running):
        resign(client, match["game"], BEN)
    ok(client.post(f"/v1/matches/{finished['id']}/rematch", token=ADA, key="key"))
    own = [client.post(f"/v1/{kind}", json={"name": name}, token=ADA).location for kind in ("rooms", "seeks")]
    own.append(client.post("/v1/games", json={"red": {"name": name}, **EASY}, token=ADA).location)
    client.post("/v1/games/import", data=f'[Black "{name}"] 1. 11-15 *', token=ADA, key="file")
    ok(change(client, ADA, NEW))
    ok(change(client, NEW, NEWER))
    if interrupted:
        commits = iter([services.matches.commit])

        def fail_after_one_batch(changes, player):
            for commit in commits:
                return commit(changes, player=player)
            raise DatabaseUnavailable

        with monkeypatch.context() as patch:
            patch.setattr(players, "_ERASURE_BATCH", 3)
            patch.setattr(services.matches, "commit", fail_after_one_batch)
            refusal(client.delete("/v1/me", token=NEWER), 503, "database_unavailable")
        assert len(ok(client.get("/v1/matches", token=NEWER))["items"]) == 3
        assert me(client, NEWER).items() >= recount(client, NEWER).items()
        refusal(client.post("/v1/rooms", token=NEWER), 409, "not_allowed_now")
        services.housekeeper.tidy()
        assert ok(client.get("/v1/matches", token=NEWER))["items"] == []
    assert [client.delete("/v1/me", token=NEWER).status_code for _ in range(2)] == [204, 204]

    stored = everything_stored(services)
    assert not [trace for trace in (name, name.lower(), *map(token_hash, (ADA, NEW, NEWER))) if trace in stored]
    assert {client.get(path).status_code for path in own} == {404}
    kept = ok(client.get(f"/v1/matches/{running['id']}", token=BEN))
    assert (kept["winner"], kept["reason"], kept["players"]["red"]["name"]) == ("white", "resigned", None)
    assert me(client, BEN)["against_people"] == {"wins": 1, "draws": 0, "losses": 2}
    assert len(ok(client.get("/v1/games?player=ben", token=BEN))["items"]) == 3
    refusal(client.post(f"/v1/matches/{finished['id']}/rematch", token=BEN), 409, "not_allowed_now")

    refusal(client.delete(f"/v1/matches/{finished['id']}?erase=true", token=EVE), 403, "not_your_seat")
    assert client.delete("/v1/me", token=BEN).status_code == 204
    assert everything_stored(services) == NOTHING


def test_a_replaced_token_can_only_repeat_the_change_that_replaced_it(client, services):
    room = ok(client.post("/v1/rooms", token=BEN), 201)
    player = me(client)["player_id"]
    ok(change(client, ADA, NEW))
    stored = everything_stored(services)
    for answer in (
        change(client, ADA, NEWER),
        change(client, ADA, ADA),
        change(client, ADA),
        client.delete("/v1/me", token=ADA),
        *(client.post(f"/v1/{kind}", token=ADA) for kind in ("games", "matches", "rooms", "seeks")),
        client.post(f"/v1/rooms/{room['room_code']}/join", token=ADA),
        client.post("/v1/games/import", data=ARCHIVE, token=ADA),
    ):
        refusal(answer, 409, "token_replaced")
    assert ok(change(client, ADA, NEW)) == {"token": NEW}
    assert (me(client, NEW)["player_id"], everything_stored(services)) == (player, stored)
    ok(change(client, NEW, NEWER))
    for guess in (NEW, NEWER):
        refusal(change(client, ADA, guess), 409, "token_replaced")


@pytest.mark.parametrize("key", [None, "key"])
def test_a_token_that_the_service_made_is_given_again_until_it_is_first_used(client, services, key):
    paired(client)
    player = me(client)
    with ThreadPoolExecutor(4) as threads:
        (made,) = set(threads.map(lambda _: ok(change(client, ADA, key=key))["token"], range(8)))
    assert made not in everything_stored(services)
    assert me(client, made) == player
    refusal(change(client, ADA, key=key), 409, "token_replaced")
    assert key is None or ok(change(client, made, key=key)) == {"token": made}


@pytest.mark.parametrize("has_played", [False, True])
@pytest.mark.parametrize(("step", "skipped"), [("read_pdn", 0), ("_store_batch", 1)])
def test_an_erasure_during_an_import_leaves_nothing(client, services, meanwhile, has_played, step, skipped):
    token = ok(change(client, ADA, NEW))["token"] if has_played else ADA
    meanwhile(importing, step, lambda: erase(client, token), skipped)
    refusal(client.post("/v1/games/import", data=ARCHIVE, token=token, key="file"), 409, "not_allowed_now")
    assert everything_stored(services) == NOTHING


def test_an_import_does_not_go_on_for_a_new_player_who_has_the_erased_ones_token(client, meanwhile):
    meanwhile(importing, "_store_batch", lambda: (erase(client, ADA), client.post("/v1/games", token=ADA)), 1)
    refusal(client.post("/v1/games/import", data=ARCHIVE, token=ADA), 409, "not_allowed_now")
    assert len(ok(client.get("/v1/games", token=ADA))["items"]) == 1


def test_an_import_stops_at_a_change_of_token_and_is_finished_with_the_new_one(client, meanwhile):
    meanwhile(importing, "_store_batch", lambda: ok(change(client, ADA, NEW)), 1)
    refusal(client.post("/v1/games/import", data=ARCHIVE, token=ADA, key="file"), 409, "token_replaced")
    ok(client.post("/v1/games/import", data=ARCHIVE, token=NEW, key="file"))
    assert client.get("/v1/me/pdn", token=NEW).text.count("Adalheid") == 120


@pytest.mark.parametrize("path", ["games", "rooms", "seeks", "rooms/{code}/join"])
def test_a_seat_that_is_being_taken_while_its_player_is_erased_is_refused(client, services, meanwhile, path):
    path = "/v1/" + path.format(code=ok(client.post("/v1/rooms", token=BEN), 201)["room_code"])
    stored = everything_stored(services)
    ok(change(client, ADA, NEW))
    meanwhile(services.store, "save", lambda: erase(client, NEW))
    refusal(client.post(path, token=NEW, key="key"), 409, "not_allowed_now")
    assert everything_stored(services) == stored


def test_a_room_that_is_opened_as_an_erasure_ends_is_refused(client, services, meanwhile):
    meanwhile(
        services.store.players, "forget", lambda: refusal(client.post("/v1/rooms", token=ADA), 409, "not_allowed_now")
    )
    erase(client, ADA)
    assert everything_stored(services) == NOTHING


def test_a_slow_erasure_spares_a_new_player_who_has_the_same_token(client, services, meanwhile):
    meanwhile(services.store.lists, "matches", lambda: (erase(client, ADA), client.post("/v1/games", token=ADA)))
    erase(client, ADA)
    assert len(ok(client.get("/v1/games", token=ADA))["items"]) == 1


def test_a_stream_shows_a_replaced_token_no_more_than_it_shows_anyone(client):
    match = paired(client)
    events = client.get(f"/v1/matches/{match['id']}/events", token=ADA).iter_encoded()

    def seen():
        shown = json.loads(next(events).partition(b"data: ")[2])
        return shown["you"], shown["game"]["you"], shown["room_code"]

    assert seen() == (["red"], ["red"], match["room_code"])
    ok(change(client, ADA, NEW))
    resign(client, match["game"], NEW)
    assert seen() == ([], [], None)


def test_a_long_poll_shows_a_replaced_token_no_more_than_it_shows_anyone(client, services, meanwhile):
    match = paired(client)
    meanwhile(services.store.notifier, "watch", lambda: (change(client, ADA, NEW), resign(client, match["game"], NEW)))
    shown = ok(client.get(f"/v1/matches/{match['id']}?after={match['version']}", token=ADA))
    assert (shown["status"], shown["you"], shown["room_code"]) == ("finished", [], None)
