"""Nobody loses a game that they never saw, and the answers say truthfully how an offer or a match ended."""

import pytest

from tests.support import ADA, BEN, EVE, ok, paired, refusal

pytestmark = pytest.mark.storage
DAY = 86_400
NOTHING = {"wins": 0, "draws": 0, "losses": 0}


def act(client, token, path, status=200, **body):
    return ok(client.post(f"/v1/{path}", json=body, token=token), status)


def read(client, match, token=None):
    return ok(client.get(f"/v1/matches/{match['id']}", token=token))


def move(client, match, token):
    game = read(client, match)["game"]
    return act(client, token, f"games/{game['id']}/moves", move=game["legal_moves"][0]["notation"])


def record(client, token):
    me = ok(client.get("/v1/me", token=token))
    return me["games"], me["matches"]


@pytest.mark.parametrize("kind", ["draw", "undo"])
def test_an_offer_is_withdrawn_only_by_its_maker_and_stays_spent(client, kind):
    path = f"/v1/games/{move(client, paired(client), ADA)['id']}/{kind}"
    ok(client.post(path, token=ADA))
    refusal(client.post(path, json={"action": "withdraw"}, token=BEN), 409, "not_allowed_now")
    offers = ok(client.post(path, json={"action": "withdraw"}, token=ADA))["offers"]
    assert (offers[kind], offers[f"{kind}_ended"]) == (None, "withdrawn")
    for token, action in ((BEN, "accept"), (ADA, "withdraw"), (ADA, "offer")):
        refusal(client.post(path, json={"action": action}, token=token), 409, "not_allowed_now")


@pytest.mark.parametrize("kind", ["draw", "undo"])
@pytest.mark.parametrize("ending", ["accepted", "declined", "played_on", "lapsed"])
def test_a_game_says_how_an_offer_ended(client, clock, kind, ending):
    match = paired(client, move_seconds=45)
    path = f"games/{move(client, match, ADA)['id']}/{kind}"
    assert act(client, ADA, path)["offers"][f"{kind}_ended"] is None
    if ending == "lapsed":
        clock.advance(45)
    elif ending == "played_on":
        move(client, match, BEN)
    else:
        act(client, BEN, path, action={"accepted": "accept", "declined": "decline"}[ending])
    offers = read(client, match)["game"]["offers"]
    assert (offers[kind], offers[f"{kind}_ended"]) == (None, ending)


def offered_rematch(client, **settings):
    match = paired(client, **settings)
    act(client, BEN, f"matches/{match['id']}/resign")
    return act(client, ADA, f"matches/{match['id']}/rematch")


def test_a_rematch_offer_that_is_withdrawn_cannot_be_accepted(client):
    path = f"matches/{offered_rematch(client)['id']}/rematch"
    assert act(client, ADA, path, action="withdraw")["rematch"]["ended"] == "withdrawn"
    refusal(client.post(f"/v1/{path}", json={"action": "accept"}, token=BEN), 409, "not_allowed_now")


@pytest.mark.parametrize(("move_seconds", "lasts"), [(45, 60), (300, 300), (14 * DAY, DAY), (0, DAY)])
def test_a_rematch_offer_lapses_after_the_time_for_a_move(client, clock, services, move_seconds, lasts):
    match = offered_rematch(client, move_seconds=move_seconds)
    clock.advance(lasts - 0.001)
    assert read(client, match)["rematch"] == match["rematch"]
    clock.advance(0.001)
    services.sweeper.sweep()
    (listed,) = ok(client.get("/v1/matches", token=BEN))["items"]
    assert (listed["rematch"]["ended"], listed["version"]) == ("lapsed", match["version"] + 1)
    path = f"/v1/matches/{match['id']}/rematch"
    refusal(client.post(path, json={"action": "accept"}, token=BEN), 409, "not_allowed_now")


@pytest.mark.parametrize("games_given_up", [0, 2])
def test_a_host_who_never_moved_does_not_forfeit_and_the_match_counts_for_nobody(client, clock, games_given_up):
    match = paired(client, move_seconds=45, first_to=3)
    for number in range(games_given_up):
        act(client, BEN, f"games/{match['id']}-{number + 1}/resign")
    while (match := read(client, match))["status"] == "active":
        move(client, match, BEN) if match["game"]["turn"] == "white" else clock.advance(55)
    assert (match["status"], match["winner"], match["timeouts"]["red"]) == ("cancelled", None, 5)
    assert match["cancellation"] == {"reason": "no_show", "by": "red", "seek_id": None}
    assert record(client, ADA) == record(client, BEN) == (NOTHING, NOTHING)
    assert ok(client.get("/v1/games", token=BEN))["items"] == []


def test_a_host_who_never_moved_does_not_lose_a_set_up_by_the_clocks_moves(client, clock):
    match = paired(client, move_seconds=45, fen="B:W22:B13")
    clock.advance(45)
    move(client, match, BEN)
    assert read(client, match)["cancellation"] == {"reason": "no_show", "by": "red", "seek_id": None}
    assert record(client, ADA) == record(client, BEN) == (NOTHING, NOTHING)


def test_a_move_in_an_earlier_game_shows_that_the_player_saw_the_match(client, clock):
    match = paired(client, move_seconds=45, first_to=3, forfeit_after=1)
    move(client, match, ADA)
    for number in (1, 2):
        act(client, BEN, f"games/{match['id']}-{number}/resign")
    clock.advance(55)
    assert (read(client, match)["status"], read(client, match)["winner"]) == ("finished", "white")


def test_a_game_against_the_computer_that_was_never_seen_is_no_loss(client, clock):
    game = act(client, ADA, "games", 201, white={"computer": "easy"}, move_seconds=5, forfeit_after=1)
    clock.advance(5)
    assert read(client, {"id": game["match_id"]})["status"] == "cancelled"
    assert record(client, ADA) == (NOTHING, NOTHING)


def test_a_match_says_who_called_it_off_or_that_nobody_came(client, clock):
    aborted = act(client, BEN, f"matches/{paired(client)['id']}/abort")
    assert aborted["cancellation"] == {"reason": "called_off", "by": "white", "seek_id": None}
    room = act(client, ADA, "rooms", 201)
    clock.advance(DAY)
    assert read(client, room)["cancellation"] == {"reason": "expired", "by": None, "seek_id": None}


def test_a_clock_move_that_is_taken_back_is_no_longer_a_missed_turn(client, clock):
    match = paired(client, move_seconds=45)
    clock.advance(45)
    assert read(client, match)["timeouts"] == {"red": 1, "white": 0}
    for token, action in ((ADA, "offer"), (BEN, "accept")):
        act(client, token, f"games/{match['game']['id']}/undo", action=action)
    assert read(client, match)["timeouts"] == {"red": 0, "white": 0}


@pytest.mark.parametrize("fen", ["B:W18:B", "W:W21:B14,17"])
def test_a_room_cannot_be_set_up_in_a_finished_position(client, fen):
    refused = refusal(client.post("/v1/rooms", json={"fen": fen}, token=EVE), 422, "invalid_request")
    assert "already over" in refused["detail"]


@pytest.mark.parametrize(("losers", "winner"), [((BEN, BEN), "red"), ((ADA, BEN), None)])
def test_expiry_leaves_a_match_to_its_leader_and_its_last_game_to_nobody(client, clock, make_services, losers, winner):
    match = paired(client, first_to=3)
    for number, token in enumerate(losers, 1):
        act(client, token, f"games/{match['id']}-{number}/resign")
    clock.advance(31 * DAY)
    make_services(abandoned_days=30).housekeeper.tidy()
    ended = read(client, match)
    assert (ended["reason"], ended["winner"], ended["score"]["draws"]) == ("abandoned", winner, 0)
    games = NOTHING | {"wins": losers.count(BEN), "losses": losers.count(ADA)}
    assert record(client, ADA) == (games, NOTHING | {"wins": int(winner == "red")})
    assert ok(client.get("/v1/me", token=ADA))["streak"]["current"] == games["wins"]
    assert '[Result "*"]' in client.get(f"/v1/games/{ended['game']['id']}/pdn").text
    assert "Drawn" not in client.get(f"/v1/games/{ended['game']['id']}/board.txt").text
    assert ok(client.get("/v1/games?result=draw", token=ADA))["items"] == []
