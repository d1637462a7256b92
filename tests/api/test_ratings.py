import pytest
from sqlalchemy import insert, select

from service.match.glicko import Rating
from service.play.caller import token_hash
from service.store.tables import ledger, ratings
from tests.support import ADA, BEN, EVE, ok, refusal

pytestmark = pytest.mark.storage
EASY = {"rated": True, "white": {"computer": "easy"}}


def seek(client, token, **terms):
    return ok(client.post("/v1/seeks", json={"rated": True, "open_seconds": 600} | terms, token=token), 201)


def meet(client, **terms):
    seek(client, ADA, **terms)
    return seek(client, BEN, **terms)


def me(client, token=ADA):
    return ok(client.get("/v1/me", token=token))


def rating(client, token=ADA):
    return [(each["rating"], each["games"]) for each in me(client, token)["ratings"]]


def rate_at(services, token, points):
    row = {"owner": token_hash(token), "rule_set": "english", "games": 40, **Rating(points, 60)._asdict()}
    with services.store.database.write() as connection:
        connection.execute(insert(ratings), row)


def test_each_game_of_a_match_is_rated_once_and_shown_on_its_seats(client):
    match = meet(client, first_to=2, variant="russian", hints=True)
    ben = match["you"][0]
    assert (match["settings"]["hints"], match["settings"]["takebacks"]) == (False, False)
    assert match["players"][ben] | {"player_id": me(client, BEN)["player_id"], "rating": 1500} == match["players"][ben]
    for _ in range(2):
        game = ok(client.post(f"/v1/games/{match['id']}-1/resign", token=BEN, key="once"))
    assert (game["players"][ben]["rating"], game["players"][ben]["rating_change"]) == (1500, -162)
    assert ok(client.get(f"/v1/games/{match['id']}-2"))["players"][ben]["rating"] == 1338
    assert me(client)["ratings"] == [
        {"variant": "russian", "rating": 1662, "deviation": 290, "provisional": True, "games": 1}
    ]
    ok(client.post(f"/v1/games/{match['id']}-2/resign", token=ADA))
    first = ok(client.get("/v1/me/ratings?variant=russian&limit=1", token=ADA))
    second = ok(client.get(f"/v1/me/ratings?variant=russian&cursor={first['next_cursor']}", token=ADA))
    assert 1500 + first["items"][0]["rating_change"] + second["items"][0]["rating_change"] == rating(client)[0][0]
    assert second["next_cursor"] is None


def test_erasing_a_player_loses_their_game_and_takes_only_their_own_entries(client, services):
    match = meet(client)
    assert client.delete("/v1/me", token=BEN).status_code == 204
    assert rating(client) == [(1662, 1)]
    for table in (ledger, ratings):
        assert [row.owner for row in services.store.database.rows(select(table))] == [token_hash(ADA)]
    seat = ok(client.get(f"/v1/matches/{match['id']}"))["players"][match["you"][0]]
    assert set(seat.values()) == {None}


@pytest.mark.parametrize("escape", ["erase", "leave", "reopen"])
def test_nobody_escapes_a_loss_to_the_computer(client, services, clock, escape):
    game = ok(client.post("/v1/games", json=EASY, token=ADA), 201)
    path = f"/v1/games/{game['id']}"
    ok(client.post(f"{path}/moves", json={"move": "11-15"}, token=ADA))
    assert ok(client.post(f"{path}/draw", token=ADA))["offers"]["draw_ended"] == "declined"
    if escape == "erase":
        assert client.delete(f"/v1/matches/{game['match_id']}?erase=true", token=ADA).status_code == 204
    elif escape == "leave":
        clock.advance(3 * 86_400)
        services.sweeper.sweep()
    else:
        ok(client.post(f"{path}/resign", token=ADA))
        refusal(client.post(f"{path}/undo", json={"reopen": True}, token=ADA), 409, "not_allowed_now")
    ((points, games),) = rating(client)
    assert points < 1500 and games == 1


@pytest.mark.parametrize(
    "body",
    [
        {"rated": True},
        EASY | {"red": {"computer": "easy"}},
        EASY | {"fen": "B:W18:B15"},
        EASY | {"moves": ["11-15"]},
        EASY | {"seed": 1},
        EASY | {"move_seconds": 5, "forfeit_after": 0},
    ],
)
def test_a_game_whose_result_could_be_arranged_is_not_rated(client, body):
    refusal(client.post("/v1/games", json=body), 422, "invalid_request")


def test_one_token_does_not_meet_itself_and_an_aborted_match_is_not_rated(client):
    assert seek(client, ADA)["id"] == seek(client, ADA)["id"]
    ok(client.post(f"/v1/matches/{seek(client, BEN)['id']}/abort", token=BEN))
    assert rating(client) == rating(client, BEN) == []


def test_the_nearest_rating_is_paired_first_and_the_window_widens(client, services, clock):
    tokens = {points: f"{points}" * 8 for points in (1420, 1560, 2400)}
    for points, token in tokens.items():
        rate_at(services, token, points)
    waiting = {points: seek(client, token)["id"] for points, token in tokens.items()}
    assert seek(client, ADA)["id"] == waiting[1560]
    for seconds, status in ((29, "waiting"), (1, "active")):
        clock.advance(seconds)
        services.sweeper.sweep()
        assert services.store.load(waiting[2400]).status == services.store.load(waiting[1420]).status == status


@pytest.mark.parametrize("rated", [True, False])
def test_whoever_is_avoided_is_never_met_whichever_of_them_comes_first(client, rated):
    ada, ben = (me(client, token)["player_id"] for token in (ADA, BEN))
    first = seek(client, ADA, rated=rated, avoid=[ben])
    assert seek(client, BEN, rated=rated)["status"] == "waiting"
    assert seek(client, EVE, rated=rated, avoid=[ada])["id"] != first["id"]
    assert ok(client.get(f"/v1/matches/{first['id']}"))["status"] == "waiting"
    for wrong in (["Ben"], [ben] * 101):
        refusal(client.post("/v1/seeks", json={"avoid": wrong}), 422, "invalid_request")


def test_the_adaptive_computer_is_the_level_nearest_the_callers_rating(client, services):
    levels = {level["name"]: level["rating"] for level in ok(client.get("/v1/levels"))["items"]}
    assert levels["medium"] == 1500 and list(levels.values()) == sorted(levels.values())
    rate_at(services, BEN, levels["hard"] - 20)
    for token, level in ((ADA, "medium"), (BEN, "hard")):
        game = ok(client.post("/v1/games", json={"white": {"computer": "adaptive"}}, token=token), 201)
        assert (game["players"]["white"]["computer"], game["players"]["white"]["player_id"]) == (level, None)


def test_a_players_own_name_is_used_where_a_request_gives_none(client):
    assert ok(client.post("/v1/me", json={"name": "Zoë <b>"}, token=ADA))["listed"] is False
    assert ok(client.post("/v1/me", json={"listed": True}, token=ADA))["name"] == "Zoë <b>"
    for given, name in (({}, "Zoë <b>"), ({"name": "Z"}, "Z")):
        assert (
            ok(client.post("/v1/rooms", json={"color": "red"} | given, token=ADA), 201)["players"]["red"]["name"]
            == name
        )
    assert ok(client.post("/v1/me", json={"name": ""}, token=ADA))["name"] is None


def test_the_leaderboard_has_the_listed_players_whose_rating_is_settled(client, services):
    tokens = [f"player{number}" * 6 for number in range(5)]
    for number, token in enumerate(tokens):
        rate_at(services, token, 1600 + 100 * (number // 2))
        ok(client.post("/v1/me", json={"name": str(number), "listed": number > 0}, token=token))
    ok(client.post("/v1/me", json={"listed": True}, token=ADA))
    ok(client.post(f"/v1/matches/{meet(client)['id']}/resign", token=BEN))
    pages = [ok(client.get("/v1/leaderboard?limit=2"))]
    pages.append(ok(client.get(f"/v1/leaderboard?limit=2&cursor={pages[0]['next_cursor']}")))
    leaders = [(each["rank"], each["rating"]) for page in pages for each in page["items"]]
    assert leaders == [(1, 1800), (2, 1700), (3, 1700), (4, 1600)] and pages[1]["next_cursor"] is None
    assert ok(client.get("/v1/leaderboard?variant=pool"))["items"] == []
