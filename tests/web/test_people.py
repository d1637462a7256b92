"""The page at /, between two browsers."""

import re

import pytest
from playwright.sync_api import expect

MARKUP_NAME = "<b>Ann</b> & <img src=x>"

NOTE_SEEK = """{
  const send = fetch;
  window.fetch = (url, init) => {
    if (url.endsWith("seeks")) window.seekBody = init.body;
    return send(url, init);
  };
}"""


def open_room(host, name="Ann", clock="45 s a move"):
    host.page.goto("/")
    host.choose("Opponent", "Play a friend")
    host.page.get_by_label("Clock").select_option(label=clock)
    host.page.get_by_label("Your name").fill(name)
    host.press("Create a room")
    return host.page.locator(".room-code").inner_text()


def join(guest):
    guest.page.get_by_label("Your name").fill("Bo")
    guest.press("Join the game")


def seek(player, name):
    player.page.goto("/")
    player.choose("Opponent", "Play online")
    player.page.get_by_label("Your name").fill(name)
    player.press("Find an opponent")


def test_players_on_two_workers_are_paired_and_see_one_clock_run_out(new_player, server):
    # Two servers of one worker each, on one database, so that the players are certain to be on different workers.
    first, second = new_player(node=server()), new_player(node=server(), phone=True)
    with first.page.expect_request(re.compile("wait=")):
        seek(first, "Ann")
    seek(second, "Bo")
    expect(first.page.locator(".seat b")).to_have_text(["Ann", "Bo"])
    expect(second.page.locator(".seat b")).to_have_text(["Bo", "Ann"])
    first.press("Call it off")
    first.press("Call it off, with no result")
    first.sees("You called the game off.")
    second.sees("Ann called the game off.")
    expect(first.button("Find another opponent")).to_have_count(0)
    second.press("Find another opponent")
    second.press("Cancel")

    # The page offers 45 seconds a move; the server's own clock runs all the same with two.
    code = first.account.post("rooms", name="Ann", color="red", move_seconds=2, forfeit_after=None)["room_code"]
    first.page.goto(f"/#room/{code}")
    second.choose("Opponent", "Play a friend")
    second.page.get_by_label("Have a room code?").fill(f"{code[:3]} {code[3:]}".lower())
    second.press("Join")
    second.sees("Ann invites you to play")
    join(second)
    expect(first.page.get_by_role("timer")).to_contain_text("0:0")
    expect(second.caption).to_contain_text("was played for Ann")
    expect(first.caption).to_contain_text("Time ran out")
    game = first.account.match({"id": first.page.url.split("/")[-1]})["game"]
    move = first.account.get(f"games/{game['id']}/moves")["items"][0]
    assert move["source"] == "clock"
    for player in first, second:
        expect(player.page.locator(".sheet li span").first).to_have_text(move["notation"])


def test_friends_meet_by_link_and_agree_on_undo_draw_and_rematch(new_player):
    host, guest = new_player(), new_player()
    open_room(host, name=MARKUP_NAME, clock="None")
    guest.page.goto(host.page.get_by_label("Invitation link").input_value())
    guest.sees(f"{MARKUP_NAME} invites you to play")
    join(guest)
    expect(guest.page.locator('.seat[data-color="red"] b')).to_have_text(MARKUP_NAME)
    expect(guest.button("Hint")).to_have_count(0)

    host.move(11, 15)
    guest.sees_on(15, "red man")
    guest.tap(22)
    host.press("Undo")
    guest.sees("asks to take back a move")
    expect(guest.marked("selected")).to_have_attribute("data-square", "22")
    guest.press("Allow")
    host.sees_on(11, "red man")

    guest.press("Draw")
    guest.press("Offer a draw")
    host.press("Decline")
    guest.sees("declines the draw")
    host.press("Draw")
    host.press("Offer a draw")
    guest.press("Accept")
    host.sees("A draw")

    host.press("Rematch")
    guest.press("Accept")
    guest.move(22, 18)
    host.sees_on(18, "white man")


def test_the_hosts_address_bar_is_an_invitation_and_leads_either_player_back_to_the_game(new_player):
    host, guest = new_player(), new_player()
    open_room(host, clock="None")
    invitation = host.page.url
    guest.page.goto(invitation)
    join(guest)
    for player in host, guest:
        expect(player.page.locator(".seat")).to_have_count(2)
        player.follow("Puzzles")
        player.page.goto(invitation)
        expect(player.page.locator(".seat")).to_have_count(2)


def test_a_waiting_rooms_match_address_leads_its_host_to_the_room_and_tells_anyone_else_how_to_join(new_player):
    host, friend = new_player(), new_player()
    room = host.account.post("rooms")
    for player in host, friend:
        player.page.goto(f"/#match/{room['id']}")
    expect(host.page.locator(".room-code")).to_have_text(room["room_code"])
    friend.sees("ask whoever sent this link for the room code")
    host.press("Cancel")
    friend.sees("Nobody joined")
    expect(host.button("Start game")).to_be_visible()
    host.page.goto(f"/#room/{room['room_code']}")
    host.sees("No such room")


WAYS_OUT = {
    "cancel": lambda player: player.press("Cancel"),
    "back": lambda player: player.page.evaluate("history.back()"),
    "link": lambda player: player.follow("Play"),
    "another page": lambda player: player.page.goto("/healthz"),
    "closing the tab": lambda player: player.page.close(run_before_unload=True),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_leaving_the_wait_for_an_opponent_withdraws_the_seek(new_player, way):
    player = new_player()
    with player.page.expect_request(re.compile("wait=")):
        seek(player, "Ann")
    [match] = player.account.get("matches?status=waiting")["items"]
    WAYS_OUT[way](player)
    assert player.account.get(f"matches/{match['id']}?after={match['version']}&wait=20")["status"] == "cancelled"


@pytest.mark.parametrize("way", ["cancel", "closing the tab"])
def test_a_seek_that_arrives_after_its_player_has_gone_is_paired_with_nobody(new_player, new_account, way):
    player, early, late = new_player(), new_account(), new_account()
    player.page.route("**/v1/seeks", lambda route: route.abort())
    with player.page.expect_request("**/v1/seeks"):
        player.page.add_init_script(NOTE_SEEK)
        seek(player, "Ann")
    body = player.page.evaluate("JSON.parse(seekBody)")
    WAYS_OUT[way](player)
    waiting = early.post("seeks", name="Bo")
    player.account.post("seeks", **body)
    assert early.match(waiting)["status"] == "waiting"
    assert late.post("seeks", name="Cy")["id"] == waiting["id"]


def test_a_seek_that_is_cancelled_while_offline_is_never_sent(new_player):
    player = new_player()
    player.page.goto("/")
    player.choose("Opponent", "Play online")
    player.page.context.set_offline(True)
    player.press("Find an opponent")
    player.sees("Connection lost")
    player.press("Cancel")
    expect(player.button("Find an opponent")).to_be_visible()
    seeks = player.requests("/seeks")
    player.page.context.set_offline(False)
    expect(player.page.locator(".daily-row a")).to_be_attached()
    assert (seeks, player.account.get("matches")["items"]) == (set(), [])


def test_a_reload_goes_on_looking(new_player, new_account):
    player = new_player()
    with player.page.expect_request(re.compile("wait=")):
        seek(player, "Ann")
    [old] = player.account.get("matches?status=waiting")["items"]
    player.page.reload()
    player.account.get(f"matches/{old['id']}?after={old['version']}&wait=20")
    new_account().post("seeks", name="Bo")
    expect(player.page.locator(".seat b")).to_have_text(["Ann", "Bo"])
