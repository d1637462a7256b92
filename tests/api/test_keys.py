import json
import logging

import pytest
from click.testing import CliRunner

from service.app import create_app
from service.commands import main
from tests.support import ADA, Client, ok, refusal

SITE = "https://example.org"


def made(*arguments):
    return json.loads(CliRunner().invoke(main, ["key", *arguments]).output)


BACKEND, OTHER, PUBLIC = made("backend"), made("other"), made("site", "--origin", f"{SITE}:443/")
OWN = made("page", "--origin", "http://localhost")


@pytest.fixture
def serving(make_services):
    def serve(limits=None, **settings):
        keys = [each["entry"] | {"limits": (limits or {}).get(each["entry"]["name"], {})} for each in KEYS]
        return Client(create_app(make_services(api_keys=json.dumps(keys), rate_limit=True, **settings)))

    return serve


KEYS = BACKEND, OTHER, PUBLIC, OWN


def ask(client, key=None, address="192.0.2.1", path="/v1/position", **headers):
    headers |= {"X-API-Key": key["key"]} if key else {}
    return client.get(path, headers=headers, environ_base={"REMOTE_ADDR": address})


def test_an_entry_does_not_hold_its_secret_key():
    assert BACKEND["key"][3:] not in json.dumps(BACKEND["entry"])
    assert PUBLIC["entry"]["origins"] == [SITE]


@pytest.mark.parametrize("arguments", [["a b"], ["site", "--origin", "example.org"]])
def test_a_bad_name_or_origin_makes_no_key(arguments):
    assert CliRunner().invoke(main, ["key", *arguments]).exit_code == 2


def test_a_secret_key_is_counted_by_itself_and_nobody_else_notices(serving):
    client = serving({"backend": {"requests_per_minute": 5}}, requests_per_minute=2)
    assert [ask(client, BACKEND, f"192.0.2.{number % 2}").status_code for number in range(6)] == [200] * 5 + [429]
    assert "This key" in ask(client, BACKEND).json["detail"]
    assert ask(client, OTHER).status_code == ask(client).status_code == 200


def test_a_public_key_is_counted_by_key_and_beneath_that_by_address(serving):
    client = serving({"site": {"requests_per_minute": 3}}, requests_per_minute=2)
    answers = [ask(client, PUBLIC, f"192.0.2.{number}", Origin=SITE) for number in (1, 1, 1, 2, 2)]
    assert [answer.status_code for answer in answers] == [200, 200, 429, 200, 429]
    assert [answers[each].json["detail"].split()[1] for each in (2, 4)] == ["address", "key"]
    ok(ask(client))


def test_a_public_key_works_only_from_its_origins_in_a_header_or_the_query(serving):
    client, picture = serving(cors_origins="none"), f"/v1/position/board.svg?key={PUBLIC['key']}"
    assert ask(client, PUBLIC, Origin=SITE).headers["Access-Control-Allow-Origin"] == SITE
    assert ask(client, path=picture, Referer=f"{SITE}/lessons?x=1").status_code == 200
    for elsewhere in ({}, {"Origin": f"{SITE}.test"}, {"Referer": f"https://a.test/{SITE}"}):
        refusal(ask(client, PUBLIC, **elsewhere), 401, "invalid_key")


def test_a_wrong_key_is_refused_and_so_is_a_secret_one_in_the_query_or_made_from_its_entry(serving):
    client = serving()
    for wrong in ("sk_wrong", "é", BACKEND["entry"]["id"], f"pk_{BACKEND['entry']['id']}"):
        refusal(ask(client, {"key": wrong}), 401, "invalid_key")
    refusal(ask(client, path=f"/v1/position?key={BACKEND['key']}"), 401, "invalid_key")


def test_with_anonymous_use_off_only_the_api_and_metrics_need_a_key(serving):
    client = serving(anonymous=False)
    for path in ("/v1/position", "/v1/nowhere", "/metrics", "/v1//position"):
        refusal(ask(client, path=path), 401, "key_required")
    for path in ("/healthz", "/readyz", "/widget.js", "/openapi.json"):
        assert ask(client, path=path).status_code == 200
    assert "X-API-Key" in client.options("/v1/games").headers["Access-Control-Allow-Headers"]
    for page in ("/", "/docs"):
        assert [each["key"] in client.get(page).text for each in (OWN, PUBLIC)] == [True, False]


def test_logs_and_metrics_name_the_key_and_never_give_it(serving, caplog):
    client = serving()
    with caplog.at_level(logging.INFO):
        ok(ask(client, BACKEND, path="/v1/position/hint?nodes=5000"))
    fields, metrics = caplog.records[-1].fields, client.get("/metrics").text
    assert fields["key"] == "backend" and BACKEND["key"] not in f"{fields}{metrics}"
    assert 'checkers_key_requests_total{key="backend",status="200"}' in metrics
    assert 'checkers_key_search_seconds_total{key="backend"}' in metrics


def test_the_computers_thinking_is_charged_to_the_key_that_asked_for_it(serving):
    client = serving()
    body, headers = {"red": {"computer": "easy"}}, {"X-API-Key": BACKEND["key"]}
    match_id = ok(client.post("/v1/games", json=body, headers=headers, token=ADA), 201)["match_id"]
    services = client.application.extensions["checkers"]
    assert services.limits.of(services.store.load(match_id).payer).key_name == "backend"


def test_a_shared_link_keeps_working_with_what_social_sites_add(client):
    plain = client.get("/v1/position/board.svg?moves=11-15").text
    assert client.get("/v1/position/board.svg?fbclid=a&moves=11-15&utm_source=b&gclid=c&_=1").text == plain
    ok(client.get("/v1/levels?utm_campaign=x&utm_campaign=y"))
