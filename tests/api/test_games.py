import pytest

from service.notation.openings import BALLOTS
from service.store import Conflict
from tests.support import ADA, BEN, ok, refusal

pytestmark = pytest.mark.storage
EASY = {"computer": "easy"}


def start(client, **settings):
    return "/v1/games/" + ok(client.post("/v1/games", json=settings, token=ADA), 201)["id"]


def move(client, game, written, version=None, token=ADA, **options):
    return client.post(f"{game}/moves", json={"move": written, "version": version}, token=token, **options)


def test_anyone_may_read_a_game_but_only_its_token_may_change_it(client):
    created = client.post("/v1/games")
    game, token = created.location, ok(created, 201)["token"]
    assert (created.json["you"], ok(client.get(game))["you"]) == (["red", "white"], [])
    refusal(move(client, game, "11-15", token=None), 401, "token_required")
    refusal(move(client, game, "11-15", token="short"), 401, "token_required")
    refusal(move(client, game, "11-15", token=BEN), 403, "not_your_seat")
    assert len(refusal(move(client, game, "11-14", token=token), 422, "illegal_move")["legal_moves"]) == 7
    assert ok(move(client, game, "11-15", token=token))["version"] == 2
    played = ok(client.get(f"{game}/moves"))["items"][0]
    assert (played["color"], played["source"], played["fen"]) == ("red", "player", ok(client.get(game))["fen"])


def test_a_change_from_a_stale_view_is_refused_with_the_game(client):
    game = start(client)
    tag = client.get(game).headers["ETag"]
    assert client.get(game, headers={"If-None-Match": tag}).status_code == 304
    ok(move(client, game, "11-15", headers={"If-Match": tag}))
    assert refusal(move(client, game, "22-18", 1), 409, "stale_version")["game"]["moves"] == ["11-15"]
    refusal(move(client, game, "22-18", headers={"If-Match": tag}), 412, "stale_version")
    refusal(client.post(f"{game}/draw", json={"version": 1}, token=ADA), 409, "stale_version")
    assert client.get(game, headers={"If-None-Match": tag}).status_code == 200


def test_a_repeated_key_gives_the_current_document_without_acting_again_for_a_day(client, clock):
    first, again = (ok(client.post("/v1/games", token=ADA, key="new"), 201) for _ in range(2))
    assert first == again
    game = f"/v1/games/{first['id']}"
    ok(move(client, game, "11-15", key="move"))
    ok(client.post(f"{game}/undo", token=ADA))
    assert ok(move(client, game, "11-15", key="move"))["moves"] == []
    refusal(move(client, game, "9-13", key="move"), 422, "idempotency_conflict")
    assert ok(client.post("/v1/games", token=BEN, key="new"), 201)["id"] != first["id"]
    clock.advance(24 * 3600)
    assert ok(move(client, game, "9-13", key="move"))["moves"] == ["9-13"]


def test_the_computers_moves_are_in_the_answer_and_repeat_with_a_seed(client):
    def play():
        game = start(client, red=EASY, seed=5)
        for _ in range(4):
            state = ok(move(client, game, ok(client.get(f"{game}/legal-moves"))["legal_moves"][0]["path"]))
        assert (state["you"], state["last_move"]["source"], len(state["moves"])) == (["white"], "computer", 9)
        return state["moves"]

    assert play() == play()


def test_the_computer_grants_undo_back_to_the_players_turn(client):
    game = start(client, white=EASY)
    refusal(client.post(f"{game}/undo", token=ADA), 409, "not_allowed_now")
    ok(move(client, game, "11-15"))
    assert ok(client.post(f"{game}/undo", token=ADA))["moves"] == []


def test_the_computer_takes_a_draw_unless_it_stands_better(client):
    ahead, behind = (start(client, white=EASY, fen=fen) for fen in ("B:W21-32:B1-3", "B:W30-32:B1-12"))
    assert ok(client.post(f"{ahead}/draw", token=ADA))["result"] is None
    refusal(client.post(f"{ahead}/draw", token=ADA), 409, "not_allowed_now")
    assert ok(client.post(f"{behind}/draw", token=ADA))["result"] == {"winner": None, "reason": "agreed"}
    refusal(client.post(f"{behind}/undo", token=ADA), 409, "game_over")
    refusal(client.get(f"{behind}/hint"), 409, "game_over")


def test_a_match_opens_each_game_as_the_last_ends_until_it_is_won(client):
    match = ok(client.post("/v1/matches", json={"white": EASY, "first_to": 2}, token=ADA), 201)
    first, path = f"/v1/games/{match['game']['id']}", f"/v1/matches/{match['id']}"
    ended = ok(client.post(f"{first}/resign", token=ADA))
    match = ok(client.get(path))
    assert (match["previous_game"]["id"], match["game"]["id"]) == (ended["id"], ended["next_game_id"])
    assert match["game"]["last_move"]["color"] == "white"
    assert refusal(move(client, first, "11-15"), 409, "game_over")["game"]["id"] == ended["id"]
    ok(client.post(f"/v1/games/{match['game']['id']}/resign", token=ADA))
    match = ok(client.get(path))
    assert (match["status"], match["winner"], match["reason"]) == ("finished", "white", "score")
    assert (match["score"], match["settings"]["max_games"]) == ({"red": 0, "white": 2, "draws": 0}, 20)


def test_each_ballot_is_played_once_by_each_side_and_max_games_draws_the_match(client):
    match = ok(client.post("/v1/matches", json={"ballot": True, "max_games": 4, "seed": 1}, token=ADA), 201)
    paths = []
    for _ in range(4):
        game = f"/v1/games/{match['game']['id']}"
        paths.append([tuple(played["path"]) for played in ok(client.get(f"{game}/moves"))["items"]])
        ok(client.post(f"{game}/draw", token=ADA))
        match = ok(client.get(f"/v1/matches/{match['id']}"))
    assert paths[0] in [[played.path for played in ballot] for ballot in BALLOTS]
    assert paths[1] == [tuple(33 - square for square in path) for path in paths[0]]
    assert paths[2] != paths[0]
    assert (match["status"], match["winner"], match["score"]["draws"]) == ("finished", None, 4)


def test_a_token_with_both_seats_says_who_resigns(client):
    game = start(client)
    refusal(client.post(f"{game}/resign", token=ADA), 422, "invalid_request")
    assert ok(client.post(f"{game}/resign", json={"color": "Black"}, token=ADA))["result"]["winner"] == "white"


def test_two_computers_play_on_in_the_background(client):
    game = ok(client.get(start(client, red=EASY, white=EASY, fen="B:W29-32:B1-4", seed=1)))
    while game["status"] == "active":
        version, game = game["version"], ok(client.get(f"/v1/games/{game['id']}?after={game['version']}&wait=30"))
        assert game["version"] > version
    assert ok(client.get("/v1/games", token=ADA))["items"] == [game]


@pytest.mark.parametrize("kind", ["games", "matches"])
def test_a_list_is_the_callers_newest_first_by_the_page(client, clock, kind):
    ids = []
    for _ in range(5):
        clock.advance(1)
        ids.insert(0, ok(client.post(f"/v1/{kind}", token=ADA), 201)["id"])
    ok(client.post(f"/v1/{kind}", token=BEN), 201)
    ok(client.post(f"/v1/{kind}/{ids[1]}/resign", json={"color": "red"}, token=ADA))
    first = ok(client.get(f"/v1/{kind}?limit=3", token=ADA))
    second = ok(client.get(f"/v1/{kind}?limit=2&cursor={first['next_cursor']}", token=ADA))
    assert ([item["id"] for item in first["items"] + second["items"]], second["next_cursor"]) == (ids, None)
    assert [item["id"] for item in ok(client.get(f"/v1/{kind}?status=Finished", token=ADA))["items"]] == [ids[1]]
    refusal(client.get(f"/v1/{kind}"), 401, "token_required")


def test_the_creator_may_erase_a_match_of_their_own(client):
    game = start(client, white=EASY)
    match = "/v1/matches/" + ok(client.get(game))["match_id"]
    refusal(client.delete(match, token=ADA), 409, "not_allowed_now")
    refusal(client.delete(f"{match}?erase=true", token=BEN), 403, "not_your_seat")
    assert client.delete(f"{match}?erase=true", token=ADA).status_code == 204
    refusal(client.get(game), 404, "not_found")
    assert ok(client.get("/v1/games", token=ADA))["items"] == []


@pytest.mark.parametrize(
    ("tags", "status"),
    [('"1", "99"', 200), ('"x", W/"1", "0"', 200), ("*", 200), ('"0", "99"', 412), ('"2", "3"', 412)],
)
def test_if_match_holds_if_any_of_its_tags_does(client, tags, status):
    game, match = (client.post(path, token=ADA).location for path in ("/v1/games", "/v1/matches"))
    assert move(client, game, "11-15", headers={"If-Match": tags}).status_code == status
    expected = 204 if status == 200 else status
    assert client.delete(f"{match}?erase=true", headers={"If-Match": tags}, token=ADA).status_code == expected


def test_a_draw_offer_is_searched_once_however_often_its_commit_is_tried(client, services, monkeypatch):
    game = ok(client.post("/v1/games", json={"white": {"computer": "easy"}}, token=ADA), 201)
    searches, conflicts, save = [], [Conflict(), Conflict()], services.store.save

    def contended(*arguments):
        if conflicts:
            raise conflicts.pop()
        return save(*arguments)

    monkeypatch.setattr(services.store, "save", contended)
    monkeypatch.setattr(services.computer, "_stands_better", lambda *asked: not searches.append(asked))
    offers = ok(client.post(f"/v1/games/{game['id']}/draw", token=ADA))["offers"]
    assert (offers["draw_ended"], len(searches), conflicts) == ("declined", 1, [])
