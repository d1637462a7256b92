"""Accounts that a release stored open whole, and those that its races left behind are mended."""

import json

import pytest
from sqlalchemy import text

from service.app import create_app
from service.match import player_id
from service.play.caller import token_hash
from service.store import Database
from tests.contract.snapshots import RELEASES
from tests.players import change, everything_stored, me
from tests.support import ADA, BEN, EVE, Client, ok, recount, refusal

pytestmark = pytest.mark.storage
NEW, NEWER = "new" * 11, "newer" * 7
A, B, E, N, NN = map(token_hash, (ADA, BEN, EVE, NEW, NEWER))


@pytest.fixture
def upgraded(database_url, make_services, clock):
    """A release's snapshot, with more rows for 1.1.0's tables, opened by today's service."""

    def upgrade(release=RELEASES[1], **rows):
        release.restore(database_url)
        clock.now = release.read("answers.json")["now"]
        with Database(database_url).dedicated() as connection:
            for table, more in rows.items():
                values = [{f"v{index}": value for index, value in enumerate(row)} for row in more]
                connection.execute(text(f"INSERT INTO {table} VALUES (:{', :'.join(values[0])})"), values)
        services = make_services()
        return Client(create_app(services)), services

    return upgrade


def holds(client, token):
    return me(client, token)["player_id"], bool(ok(client.get("/v1/matches", token=token))["items"])


@pytest.mark.parametrize("release", RELEASES[:2], ids=lambda release: release.version)
def test_a_released_player_keeps_their_id_and_record_and_can_be_moved_and_erased(upgraded, release):
    client, services = upgraded(release)
    assert holds(client, ADA) == (player_id(A), True) and player_id(A) in everything_stored(services)
    refusal(change(client, EVE, ADA), 409, "not_allowed_now")
    ok(change(client, ADA, NEW))
    assert holds(client, NEW) == (player_id(A), True) and me(client, NEW).items() >= recount(client, NEW).items()
    assert client.delete("/v1/me", token=NEW).status_code == 204
    assert not [trace for trace in (A, N, player_id(A)) if trace in everything_stored(services)]
    assert me(client, BEN).items() >= recount(client, BEN).items()


def test_a_token_that_was_changed_twice_still_repeats_its_first_change(upgraded):
    client, _ = upgraded(tokens=[(A, "second fresh", "first fresh"), (N, A, None), (NN, "first fresh", None)])
    assert ok(change(client, ADA, NEW)) == {"token": NEW}
    assert [holds(client, token)[1] for token in (ADA, NEW, NEWER)] == [False, True, False]
    refusal(client.delete("/v1/me", token=ADA), 409, "token_replaced")


def test_of_several_tokens_that_led_to_one_player_one_is_left(upgraded):
    client, _ = upgraded(tokens=[(N, A, None), (NN, A, None)])
    assert sorted(holds(client, token)[1] for token in (NEW, NEWER)) == [False, True]
    assert not holds(client, ADA)[1]


def test_a_replaced_token_that_went_on_to_play_keeps_its_own_games_and_never_leads_back(upgraded):
    client, _ = upgraded(tokens=[(A, B, A), (N, A, None), (B, "fresh", None), (E, "another", "fresh")])
    assert [holds(client, token) for token in (NEW, ADA)] == [(player_id(A), True), (player_id(B), True)]
    ok(change(client, ADA, NEWER))
    assert [holds(client, token)[1] for token in (ADA, NEW, NEWER)] == [False, True, True]
    assert client.delete("/v1/me", token=NEWER).status_code == 204
    assert [holds(client, token)[1] for token in (ADA, NEW)] == [False, True]


def test_what_an_erasure_left_behind_is_erased(upgraded):
    gone, match_id = player_id(E), "0" * 32
    body = json.dumps({"data": {"players": [gone, player_id(B)]}})
    client, services = upgraded(
        tokens=[(A, "fresh", None)],
        receipts=[(E, "key", "print", match_id, 2**50)],
        records=[(E, None)],
        outbox=[(match_id, 16, body, 0, 0, 0)],
    )
    services.housekeeper.tidy()
    stored = everything_stored(services)
    assert not [trace for trace in (E, gone, player_id(A)) if trace in stored]
    assert f'"players":["{player_id(B)}"]' in stored
    assert not services.store.lists.matches(A, ("waiting", "active", "finished", "cancelled"), None, 1)
    assert me(client, BEN).items() >= recount(client, BEN).items()


def test_games_that_a_change_of_token_cut_off_are_kept(upgraded):
    client, services = upgraded(tokens=[(E, "fresh", E), (A, E, None)])
    services.housekeeper.tidy()
    assert holds(client, ADA) == (player_id(E), False)
    assert services.store.lists.matches(A, ("finished",), None, 1)
