"""Starting after moves, takebacks, times, a draw offered with a move, reopening, aborting, and the list's filters."""

import pytest

from tests.support import ADA, BEN, EVE, ok, paired, refusal

pytestmark = pytest.mark.storage
RED_WINS_AT_ONCE = {"fen": "B:W18:B15"}


def start(client, **settings):
    return ok(client.post("/v1/games", json=settings, token=ADA), 201)


def act(client, game, action, /, token=ADA, **body):
    return client.post(f"/v1/games/{game['id']}/{action}", json=body, token=token)


def history(client, game, field):
    return [item[field] for item in ok(client.get(f"/v1/games/{game['id']}/moves"))["items"]]


def test_a_game_starts_after_given_moves_and_its_rematch_after_their_mirror(client):
    game = start(client, moves="1. 11-15 23-19 2. 8-11", white={"computer": "easy"})
    assert (game["moves"][:3], game["turn"]) == (["11-15", "23-19", "8-11"], "red")
    assert history(client, game, "source") == ["ballot"] * 3 + ["computer"]
    refusal(act(client, game, "undo"), 409, "not_allowed_now")
    ok(act(client, game, "resign"))
    rematch = ok(client.post(f"/v1/matches/{game['match_id']}/rematch", token=ADA))["rematch"]["match_id"]
    assert ok(client.get(f"/v1/matches/{rematch}"))["game"]["moves"] == ["22-18", "10-14", "25-22"]

    assert start(client, moves=[[15, 22]], **RED_WINS_AT_ONCE)["result"]["winner"] == "red"
    assert (
        "Ply 2" in refusal(client.post("/v1/games", json={"moves": ["11-15", "11-15"]}), 422, "illegal_move")["detail"]
    )
    refusal(client.post("/v1/games", json={"moves": ["11-15"], "ballot": True}), 422, "invalid_request")
    refusal(client.post("/v1/matches", json={"moves": ["11-15"]}), 422, "invalid_request")


def test_takebacks_can_be_turned_off(client):
    game = start(client, takebacks=False, **RED_WINS_AT_ONCE)
    ok(act(client, game, "moves", move="15x22"))
    assert "takebacks" in refusal(act(client, game, "undo", reopen=True), 409, "not_allowed_now")["detail"]
    game = paired(client, takebacks=False)["game"]
    ok(act(client, game, "moves", move="11-15"))
    refusal(act(client, game, "undo"), 409, "not_allowed_now")
    seeks = [client.post("/v1/seeks", json={"takebacks": token == ADA}, token=token).json for token in (ADA, BEN)]
    assert [seek["status"] for seek in seeks] == ["waiting", "waiting"]


def test_moves_and_results_have_their_times_where_those_are_known(client, clock):
    upload = '[Event "Club night"] 1. 11-15 * [Event "Over"] 1. 9-13 1-0'
    unfinished, finished = ok(client.post("/v1/games/import", data=upload, token=ADA))["games"]
    finished = ok(client.get(f"/v1/games/{finished['id']}"))
    assert (finished["finished_at"], finished["tags"]["Event"]) == (None, "Over")
    for move in ("23-19", "8-11", None, "9-13"):
        clock.advance(1.5)
        ok(act(client, unfinished, "moves", move=move) if move else act(client, unfinished, "undo"))
    assert history(client, unfinished, "played_at") == [None, "2026-01-01T12:00:01.500Z", "2026-01-01T12:00:06.000Z"]
    clock.advance(1)
    assert ok(act(client, unfinished, "draw"))["finished_at"] == "2026-01-01T12:00:07.000Z"
    assert [start(client)[field] for field in ("tags", "finished_at")] == [None, None]


def test_a_draw_offered_with_a_move_stands_for_the_opponents_turn(client):
    game = paired(client)["game"]
    moved = ok(act(client, game, "moves", move="11-15", offer_draw=True))
    assert (moved["offers"]["draw"], moved["version"]) == ("red", game["version"] + 1)
    assert ok(act(client, game, "moves", BEN, move="23-19"))["offers"]["draw"] is None
    ok(act(client, game, "moves", move="8-11", offer_draw=True))
    assert ok(act(client, game, "draw", BEN, action="accept"))["result"]["reason"] == "agreed"

    one_device = ok(act(client, start(client), "moves", move="11-15", offer_draw=True))
    assert ok(act(client, one_device, "draw", action="accept"))["result"]["reason"] == "agreed"
    winning = ok(act(client, start(client, **RED_WINS_AT_ONCE), "moves", move="15x22", offer_draw=True))
    assert (winning["result"]["winner"], winning["offers"]["draw"]) == ("red", None)


def test_the_computer_answers_a_draw_offered_with_a_move_at_once(client):
    behind, ahead = (start(client, fen=fen, white={"computer": "easy"}) for fen in ("B:W32:B1-4", "B:W25-32:B1"))
    accepted = ok(act(client, behind, "moves", move="1-5", offer_draw=True))
    assert (accepted["result"]["reason"], accepted["version"]) == ("agreed", 2)
    declined = ok(act(client, ahead, "moves", move="1-5", offer_draw=True))
    assert (declined["result"], declined["offers"]["draw"], len(declined["moves"])) == (None, None, 2)


def test_a_game_that_a_move_ended_can_be_reopened_by_its_only_player(client):
    lost = start(client, fen="B:W23:B14", white={"computer": "easy"})
    assert ok(act(client, lost, "moves", move="14-18"))["result"]["winner"] == "white"
    assert "`reopen`" in refusal(act(client, lost, "undo"), 409, "game_over")["detail"]
    reopened = ok(act(client, lost, "undo", reopen=True))
    assert (reopened["status"], reopened["moves"], reopened["finished_at"]) == ("active", [], None)
    match = ok(client.get(f"/v1/matches/{lost['match_id']}"))
    assert (match["status"], match["winner"], match["score"]["white"]) == ("active", None, 0)
    assert ok(client.get("/v1/me", token=ADA))["games"]["losses"] == 0

    ok(act(client, lost, "moves", move="14-17"))
    ok(act(client, lost, "resign"))
    refusal(act(client, lost, "undo", reopen=True), 409, "not_allowed_now")
    refusal(act(client, lost, "draw", reopen=True), 422, "invalid_request")
    shared = paired(client, **RED_WINS_AT_ONCE)["game"]
    ok(act(client, shared, "moves", move="15x22"))
    refusal(act(client, shared, "undo", BEN, reopen=True), 409, "not_allowed_now")


def test_a_player_whose_opponent_never_moves_can_leave_at_no_cost(client, clock):
    match = paired(client, move_seconds=45, first_to=3)
    abort = f"/v1/matches/{match['id']}/abort"
    ok(act(client, match["game"], "moves", move="9-13"))
    clock.advance(45)  # the clock moves for Ben
    refusal(client.post(abort, token=EVE), 403, "not_your_seat")
    aborted = ok(client.post(abort, token=ADA))
    assert (aborted["status"], aborted["winner"], sum(aborted["score"].values())) == ("cancelled", None, 0)
    assert (aborted["game"]["status"], aborted["game"]["clock"]) == ("finished", None)
    assert ok(client.post(abort, token=BEN))["version"] == aborted["version"]
    refusal(act(client, match["game"], "moves", move="5-9"), 409, "game_over")
    assert '[Result "*"]' in client.get(f"/v1/matches/{match['id']}/pdn").text
    for token in (ADA, BEN):
        assert ok(client.get("/v1/games", token=token))["items"] == []
        assert not any(ok(client.get("/v1/me", token=token))["matches"].values())


def test_only_two_people_who_have_not_both_moved_can_abort(client):
    begun, second_game = paired(client), paired(client, first_to=2)
    ok(act(client, begun["game"], "moves", move="9-13"))
    ok(act(client, begun["game"], "moves", BEN, move="22-18"))
    ok(act(client, second_game["game"], "resign"))
    waiting = ok(client.post("/v1/rooms", token=ADA), 201)
    alone = (start(client, **settings)["match_id"] for settings in ({}, {"white": {"computer": "easy"}}))
    for match_id in (begun["id"], second_game["id"], waiting["id"], *alone):
        refusal(client.post(f"/v1/matches/{match_id}/abort", token=ADA), 409, "not_allowed_now")


def test_the_list_and_the_export_filter_by_turn_result_opening_and_name(client, clock):
    def made(game, *actions):
        for action, body in actions:
            ok(act(client, game, action, **body))
        clock.advance(1)
        return game["id"]

    mine = made(paired(client, name="Zoë 100%")["game"])
    theirs = made(paired(client)["game"], ("moves", {"move": "9-13"}))
    second = made(start(client, first="white", white={"computer": "easy"}))
    drawn = made(start(client, moves="11-15 22-18", red={"name": "ÉMILE"}), ("draw", {}))
    lost = made(paired(client)["game"], ("resign", {}))
    opening = ok(client.get(f"/v1/games/{drawn}"))["opening"]
    for query, expected in {
        "turn=mine": [second, mine],
        "result=draw": [drawn],
        "result=white&player=BEN": [lost],
        "result=red": [],
        "result=draw&status=active": [],
        f"opening={opening.upper()}": [drawn],
        "player=emile": [drawn],
        "player=zoe+100%25": [mine],
        "player=%25": [mine],
        "player=_": [],
    }.items():
        assert [game["id"] for game in ok(client.get(f"/v1/games?{query}", token=ADA))["items"]] == expected, query
        assert client.get(f"/v1/me/pdn?{query}", token=ADA).text.count("[Result ") == len(expected), query
    assert [game["id"] for game in ok(client.get("/v1/games?turn=mine", token=BEN))["items"]] == [theirs]
    cursor = ok(client.get("/v1/games?turn=mine&limit=1", token=ADA))["next_cursor"]
    assert ok(client.get(f"/v1/games?turn=mine&cursor={cursor}", token=ADA))["items"][0]["id"] == mine
    for query in ("turn=red", "result=win", "player=%00"):
        refusal(client.get(f"/v1/games?{query}", token=ADA), 422, "invalid_request")


def test_an_import_can_skip_the_games_that_the_caller_has(client):
    def imported(text, token=ADA, key=None):
        games = ok(client.post("/v1/games/import?skip_duplicates=true", data=text, token=token, key=key))["games"]
        return [(game["id"], game["duplicate"]) for game in games]

    played = ok(act(client, start(client, moves="9-13", red={"name": "Ada"}), "resign", color="red"))
    assert imported(client.get("/v1/me/pdn", token=ADA).text) == [(played["id"], True)]
    file = '[Black "Ada"] 1. 11-15 1-0 [Black "ADA"] 1. 11-15 {again} 1-0 [Black "Ben"] 1. 11-15 1-0 1. 11-19 *'
    checked = ok(client.post("/v1/games/import?skip_duplicates=true&dry_run=true", data=file, token=ADA))["games"]
    assert [(game["index"], game["id"]) for game in checked if game["duplicate"]] == [(2, None)]
    first, repeated, other_players, bad = report = imported(file, key="file")
    assert (first[1], repeated, other_players[1], bad) == (False, (first[0], True), False, (None, False))
    assert imported(file, key="file") == report
    assert imported(file)[:3] == [repeated, repeated, (other_players[0], True)]
    assert len(ok(client.get("/v1/games", token=ADA))["items"]) == 3
    assert imported(file, BEN)[0][1] is False


def test_zero_means_no_clock_and_no_forfeit(client):
    for route in ("games", "matches", "rooms", "seeks"):
        made = ok(client.post(f"/v1/{route}", json={"move_seconds": 0, "forfeit_after": 0}), 201)
        settings = ok(client.get(f"/v1/matches/{made.get('match_id', made['id'])}"))["settings"]
        assert (settings["move_seconds"], settings["forfeit_after"]) == (None, None)
