"""Clients who wait on one match share the work of answering them, and each still gets its own answer."""

import json
from contextlib import closing

from benchmarks import crowd
from harness import receive, send
from tests.support import ADA, BEN


def waiting(node, path, **headers):
    (connection := node.connect()).request("GET", path, headers=headers)
    return connection


def test_each_waiter_sees_the_change_from_its_own_seat_and_in_its_own_notation(shared_node):
    room = shared_node.call("POST", "/v1/rooms", {"color": "red"}, ADA).body
    match = shared_node.call("POST", f"/v1/rooms/{room['room_code']}/join", {}, BEN).body
    game, after = f"/v1/games/{match['game']['id']}", f"?after={match['version']}"
    red, white = (waiting(shared_node, game + after, Authorization=f"Bearer {token}") for token in (ADA, BEN))
    anyone, by_names = (waiting(shared_node, game + after + more) for more in ("", "&notation=algebraic_red"))
    of_match = waiting(shared_node, f"/v1/matches/{match['id']}{after}")
    has_it = waiting(shared_node, game + after, **{"If-None-Match": f'"{match["version"] + 1}"'})
    shared_node.call("GET", f"{game}{after}&wait=0.1")
    shared_node.call("POST", f"{game}/moves", {"move": "11-15"}, ADA)
    seen = [(body["you"], body["moves"]) for _, body in map(receive, (red, white, anyone, by_names))]
    assert seen == [(["red"], ["11-15"]), (["white"], ["11-15"]), ([], ["11-15"]), ([], ["c3-d4"])]
    assert receive(of_match).body["game"]["moves"] == ["11-15"]
    assert receive(has_it).status == 304


def test_a_waiter_whose_match_is_erased_gets_a_problem_that_is_logged_under_its_id(shared_node):
    path = "/v1/matches/" + shared_node.call("POST", "/v1/matches", token=ADA).body["id"]
    with closing(shared_node.connect()) as connection:
        send(connection, "GET", f"{path}?after=1")
        shared_node.call("GET", f"{path}?after=1&wait=0.1")
        shared_node.call("DELETE", f"{path}?erase=true", token=ADA)
        answer = connection.getresponse()
        assert json.load(answer)["code"] == "not_found"
        send(connection, "GET", "/healthz")  # the line is written before the connection's next request is read
        receive(connection)
    (line,) = (json.loads(line) for line in shared_node.log.splitlines() if answer.headers["X-Request-ID"] in line)
    assert (line["route"], line["status"]) == ("/v1/matches/<match_id>", 404)


def test_the_crowd_benchmark_wakes_every_waiter(server):
    node = server()
    for by_stream in (False, True):
        match = node.call("POST", "/v1/matches", token=crowd.TOKEN).body
        delays, _ = crowd.wake_all(node, node, [match["id"]] * 250, by_stream)
        assert len(delays) == 250
