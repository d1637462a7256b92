"""The page at /, between two browsers."""

from playwright.sync_api import expect

MARKUP_NAME = "<b>Ann</b> & <img src=x>"


def open_room(host, name="Ann", clock="45 s"):
    host.page.goto("/")
    host.choose("Opponent", "Play a friend")
    host.choose("Clock", clock)
    host.page.get_by_label("Your name").fill(name)
    host.press("Create a room")
    return host.page.locator(".room-code").inner_text()


def join(guest):
    guest.page.get_by_label("Your name").fill("Bo")
    guest.press("Join the game")


def test_two_browsers_meet_by_room_code_and_the_clock_moves_for_a_slow_player(new_player):
    host, guest = new_player(), new_player(phone=True)
    # The page offers 45 seconds a move; the server's own clock runs all the same with three.
    quick = {"move_seconds": 3, "forfeit_after": None}
    host.page.route("**/v1/rooms", lambda route: route.continue_(post_data=route.request.post_data_json | quick))
    code = open_room(host)
    guest.page.goto("/")
    guest.choose("Opponent", "Play a friend")
    guest.page.get_by_label("Have a room code?").fill(f"{code[:3]} {code[3:]}".lower())
    guest.press("Join")
    guest.sees("Ann invites you to play")
    join(guest)

    expect(host.page.get_by_role("timer")).to_contain_text("0:0")
    expect(guest.caption).to_contain_text("was played for Ann")
    expect(host.caption).to_contain_text("Time ran out")
    game = host.page.request.get(f"/v1/matches/{host.page.url.split('/')[-1]}").json()["game"]
    first = host.page.request.get(f"/v1/games/{game['id']}/moves").json()["items"][0]
    assert first["source"] == "clock"
    for player in host, guest:
        expect(player.page.locator(".sheet li span").first).to_have_text(first["notation"])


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
    guest.press("Accept")
    host.sees_on(11, "red man")

    guest.press("Draw")
    host.press("Decline")
    guest.sees("declines the draw")
    host.press("Draw")
    guest.press("Accept")
    host.sees("A draw")

    host.press("Rematch")
    guest.press("Accept")
    guest.move(22, 18)
    host.sees_on(18, "white man")


def test_two_people_who_look_for_a_game_are_paired_and_may_call_it_off(new_player):
    first, second = new_player(), new_player()
    for player, name in (first, "Ann"), (second, "Bo"):
        player.page.goto("/")
        player.choose("Opponent", "Play online")
        player.page.get_by_label("Your name").fill(name)
        player.press("Find an opponent")
        if player is first:
            first.sees("Looking for an opponent")
    expect(first.page.locator(".seat b")).to_have_text(["Ann", "Bo"])
    expect(second.page.locator(".seat b")).to_have_text(["Bo", "Ann"])
    first.press("Resign")
    first.press("Call it off, with no result")
    for player in first, second:
        player.sees("Game called off")


def test_a_host_who_opens_their_own_link_waits_on_and_a_cancelled_room_is_gone(new_player):
    host = new_player()
    code = open_room(host)
    waiting = host.page.url
    host.page.goto(f"/#room/{code}")
    expect(host.page).to_have_url(waiting)
    host.press("Cancel")
    expect(host.button("Create a room")).to_be_visible()
    host.page.goto(f"/#room/{code}")
    host.sees("No such room")
