"""Which events are sent, and how they get past a receiver that misbehaves."""

import json
import subprocess
import sys
import time
from contextlib import closing
from email.utils import formatdate

import pytest

from harness import free_port
from harness.receiver import SECRET, Receiver
from service import metrics
from service.app import create_app
from service.settings import BadSettings, read_settings
from service.webhooks import endpoint
from service.webhooks.dispatcher import RETRY_FOR_MS
from tests.contract.tools import ROOT
from tests.support import ADA, BEN, Client, ok, paired, refusal, strict_spec, validator

storage = pytest.mark.storage


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running


@pytest.fixture
def services(make_services, receiver):
    old_secret = "whsec_" + "A" * 32
    return make_services(webhook_url=receiver.url, webhook_secret=f"{old_secret} {SECRET}", webhook_timeout_seconds=1)


def eventually(check, each_time=lambda: None):
    give_up = time.monotonic() + 30
    while not check():
        assert time.monotonic() < give_up
        each_time()
        time.sleep(0.02)


def seconds_to_retry(services, failures):
    """For the event whose latest failure is this one, once that has been stored."""

    def due_at():
        with services.store.database.read() as connection:
            return connection.exec_driver_sql(f"SELECT due_at FROM outbox WHERE attempts = {failures}").scalar()

    eventually(due_at)
    return (due_at() - services.now()) / 1000


def delivered(services, receiver, each_time=lambda: None):
    eventually(lambda: services.outbox.backlog()[0] == 0, each_time)
    assert (receiver.unverified, receiver.paths) == (0, {"/hooks?from=checkers"})
    return receiver.events


@storage
def test_a_match_tells_each_player_what_concerns_them_in_order(client, services, receiver):
    services.webhooks.start()
    names = {ok(client.get("/v1/me", token=token))["player_id"]: token[:3] for token in (ADA, BEN)}
    match = paired(client, first_to=2)
    first = f"/v1/games/{match['game']['id']}"
    ok(client.post(f"{first}/moves", json={"move": "11-15", "offer_draw": True}, token=ADA))
    refusal(client.post(f"{first}/moves", json={"move": "9-13"}, token=ADA), 409, "not_your_turn")
    ok(client.post(f"{first}/draw", json={"action": "decline"}, token=BEN))
    ok(client.post(f"{first}/resign", token=BEN))
    ok(client.post(f"/v1/matches/{match['id']}/resign", token=ADA))
    ok(client.post(f"/v1/matches/{match['id']}/rematch", token=BEN))
    ok(client.post("/v1/games/import", data="1. 11-15 1-0", token=ADA))

    events = delivered(services, receiver)
    told = [
        (e["type"], e["data"]["game_id"][-1], e["data"]["version"], *map(names.get, e["data"]["players"]))
        for e in events
    ]
    assert told == [
        ("match.started", "1", 2, "ada", "ben"),
        ("game.your_turn", "1", 2, "ada"),
        ("game.your_turn", "1", 3, "ben"),
        ("game.offer", "1", 3, "ben"),
        ("game.finished", "1", 5, "ada", "ben"),
        ("game.your_turn", "2", 5, "ben"),
        ("game.finished", "2", 6, "ada", "ben"),
        ("match.finished", "2", 6, "ada", "ben"),
        ("game.offer", "2", 7, "ada"),
    ]
    for event in events:
        body = strict_spec()["webhooks"][event["type"]]["post"]["requestBody"]
        validator(json.dumps(body["content"]["application/json"]["schema"])).validate(event)


@storage
@pytest.mark.parametrize(("erased", "kept"), [(ADA, BEN), (BEN, ADA)])
def test_an_event_that_was_waiting_does_not_name_a_player_who_has_been_erased(client, services, receiver, erased, kept):
    paired(client)
    client.delete("/v1/me", token=erased)
    services.webhooks.start()
    other = [ok(client.get("/v1/me", token=kept))["player_id"]]
    named = [event["data"]["players"] for event in delivered(services, receiver)]
    assert named == [other, other if kept == ADA else [], other, other]


def test_the_computer_an_abort_and_an_erasure_tell_only_the_people_concerned(client, services, receiver):
    services.webhooks.start()
    ada, ben = (ok(client.get("/v1/me", token=token))["player_id"] for token in (ADA, BEN))
    against_computer = ok(client.post("/v1/games", json={"red": {"computer": "easy"}}, token=ADA), 201)["match_id"]
    aborted, left = paired(client)["id"], paired(client)["id"]
    ok(client.post(f"/v1/matches/{aborted}/abort", token=BEN))
    delivered(services, receiver)
    client.delete("/v1/me", token=ADA)
    told = {match_id: [] for match_id in (against_computer, aborted, left)}
    for event in delivered(services, receiver):
        told[event["data"]["match_id"]].append((event["type"], *event["data"]["players"]))
    assert told[against_computer] == [("match.started", ada), ("game.your_turn", ada)]
    assert told[aborted][2:] == [("match.finished", ada, ben)]
    assert told[left][2:] == [("game.finished", ben), ("match.finished", ben)]


@storage
def test_a_failed_event_holds_back_its_match_and_is_retried_ever_later(client, services, receiver, clock):
    receiver.behave("failing")
    services.webhooks.start()
    game = ok(client.post("/v1/games", token=ADA), 201)
    for attempt, (behaviour, move) in enumerate((("redirecting", "9-13"), ("failing", "22-18"), ("failing", "5-9")), 1):
        seconds = seconds_to_retry(services, attempt)
        assert 2**attempt / 4 <= seconds <= 2**attempt / 2 and len(receiver.attempts) == attempt
        receiver.behave(behaviour)
        ok(client.post(f"/v1/games/{game['id']}/moves", json={"move": move}, token=ADA))
        clock.advance(2**attempt / 2)
    assert len({attempt.id for attempt in receiver.attempts}) == 1
    eventually(lambda: b"checkers_webhook_backlog 5.0" in metrics.exposition())
    receiver.behave("healthy")
    events = delivered(services, receiver, lambda: clock.advance(1))
    assert [event["data"]["version"] for event in events] == [1, 1, 2, 3, 4]


@storage
def test_another_node_delivers_what_a_dead_one_leased_and_drops_what_is_too_old(client, services, receiver, clock):
    game = ok(client.post("/v1/games", token=ADA), 201)
    clock.advance(3 * 24 * 3600 - 2)
    ok(client.post(f"/v1/games/{game['id']}/moves", json={"move": "9-13"}, token=ADA))
    other = ok(client.post("/v1/games", token=ADA), 201)
    assert len(services.outbox.exchange([], clock(), clock() + 3000, 10)) == 2  # and then its node dies
    assert services.outbox.exchange([], clock(), clock() + 3000, 10) == []
    clock.advance(3)
    services.outbox.purge(clock() - RETRY_FOR_MS, clock())
    services.webhooks.start()
    told = [(event["data"]["game_id"], event["data"]["version"]) for event in delivered(services, receiver)]
    assert sorted(told) == sorted([(game["id"], 2), (other["id"], 1), (other["id"], 1)])


def reply(status, *headers, length=0):
    return "\r\n".join([f"HTTP/1.1 {status} .", *headers, f"Content-Length: {length}", "", ""])


def sender(services):
    return closing(endpoint.Endpoint(services.settings.webhook_url, services.settings.webhook_keys, 1))


@pytest.mark.parametrize(
    ("answer", "failure"),
    [
        ("HTTP/1.1 102 Processing\r\n\r\n" + reply(500), ("status 500", 0, False)),
        ("HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\n" + reply(200), None),
        (reply(200, length=100) + "and no more", None),
        (reply(200, length=50_000) + "x" * 50_000, None),
        (reply(429, "Retry-After: 120"), ("status 429", 120_000, False)),
        (reply(503, "Retry-After: " + "9" * 5000), ("status 503", 3_600_000, False)),
        (reply(503, f"Retry-After: {formatdate(2**33, usegmt=True)}"), ("status 503", 3_600_000, False)),
        (reply(503, f"Retry-After: {formatdate(0, usegmt=True)}"), ("status 503", 0, False)),
        (reply(503, "Retry-After: soon"), ("status 503", 0, False)),
        (reply(410), ("status 410", 0, True)),
    ],
    ids=range(10),
)
def test_the_final_status_decides_each_attempt_whatever_comes_before_or_after_it(services, receiver, answer, failure):
    with sender(services) as to:
        receiver.behave(answer)
        assert to.post(b"{}") == failure
        receiver.behave("failing")
        assert to.post(b"{}").cause == "status 500"  # and nothing of the first answer is left to be read


@pytest.mark.parametrize(("idle_seconds", "connections"), [(60, 1), (0, 3)])
def test_a_connection_is_used_again_until_it_has_been_idle_too_long(
    services, receiver, monkeypatch, idle_seconds, connections
):
    monkeypatch.setattr(endpoint, "_IDLE_SECONDS", idle_seconds)
    receiver.behave(reply(200, length=2) + "ok")
    with sender(services) as to:
        assert [to.post(b"{}") for _ in range(3)] == [None] * 3
    assert len(receiver.sender_ports) == connections


def test_retry_after_puts_off_the_event_and_every_other(client, services, receiver, clock):
    receiver.behave(reply(429, "Retry-After: 120"))
    services.webhooks.start()
    ok(client.post("/v1/games", token=ADA), 201)
    assert seconds_to_retry(services, 1) == 120
    receiver.behave("healthy")
    ok(client.post("/v1/games", token=ADA), 201)
    eventually(lambda: b"checkers_webhook_backlog 4.0" in metrics.exposition())
    assert len(receiver.attempts) == 1
    clock.advance(120)
    assert len(delivered(services, receiver)) == 4


def test_after_a_410_the_events_wait_for_a_restart(client, services, make_services, receiver, clock, caplog):
    receiver.behave(reply(410))
    services.webhooks.start()
    game = ok(client.post("/v1/games", token=ADA), 201)
    seconds_to_retry(services, 1)
    receiver.behave("healthy")
    clock.advance(2 * 24 * 3600)
    ok(client.post(f"/v1/games/{game['id']}/moves", json={"move": "9-13"}, token=ADA))
    eventually(lambda: b"checkers_webhook_backlog 3.0" in metrics.exposition())
    assert len(receiver.attempts) == 1 and "410 Gone" in caplog.text
    make_services(webhook_url=receiver.url, webhook_secret=SECRET).webhooks.start()
    assert len(delivered(services, receiver)) == 3


def test_without_a_url_nothing_is_kept(make_services):
    services = make_services()
    ok(Client(create_app(services)).post("/v1/games"), 201)
    assert services.outbox.backlog() == (0, None)


@pytest.mark.parametrize(
    ("url", "secret", "named"),
    [
        ("http://127.0.0.1:9/", "", "SECRET"),
        ("", SECRET, "URL"),
        ("http://127.0.0.1:9/", "whsec_c2hvcnQ=", "24 random bytes"),
        ("http://127.0.0.1:9/", "whsec_" + "!" * 40, "Base64"),
        ("127.0.0.1:9/hooks", SECRET, "https://host/path"),
        ("http://ada:password@127.0.0.1:9/", SECRET, "password"),
    ],
)
def test_a_wrong_setting_is_named_and_not_quoted(monkeypatch, url, secret, named):
    monkeypatch.setenv("CHECKERS_WEBHOOK_URL", url)
    monkeypatch.setenv("CHECKERS_WEBHOOK_SECRET", secret)
    with pytest.raises(BadSettings, match=named) as refused:
        read_settings()
    assert "127.0.0.1" not in str(refused.value) and SECRET not in str(refused.value)


def test_the_example_receiver_verifies_an_event_and_names_whom_to_notify(make_services):
    command = [sys.executable, ROOT / "examples/webhook_receiver.py", str(port := free_port())]
    environment = {"CHECKERS_WEBHOOK_SECRET": SECRET}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as example:
        try:
            services = make_services(webhook_url=f"http://127.0.0.1:{port}/", webhook_secret=SECRET)
            services.webhooks.start()
            client = Client(create_app(services))
            game, me = ok(client.post("/v1/games", token=ADA), 201), ok(client.get("/v1/me", token=ADA))
            eventually(lambda: services.outbox.backlog()[0] == 0, lambda: services.now.advance(0.1))
        finally:
            example.kill()
        assert example.stdout.read().splitlines()[-1] == f"To {me['player_id']}: It is your move. ({game['id']})"
