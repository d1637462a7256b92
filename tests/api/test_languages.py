"""`lang` sets every text that a player reads, and nothing else."""

import json
import re
from xml.etree import ElementTree

import pytest

from service.api.spec import spec_text
from service.languages import LANGUAGES
from service.rules import RULE_SETS
from tests.support import ADA, ok, refusal

SHOT = "fen=B:W17,18,22,25,29,31,32:B1,4,5,9,10,13,16"
INTO_A_SHOT = ["9-14", "23-19", "5-9", "26-23", "11-16", "31-26", "7-11", "22-18", "10-15", "19x10", "6x15x22x31"]
TRANSLATED = [language for language in LANGUAGES if language != "en"]


def without_words(node):
    """A document with only the moves of each reason's text, and no titles or descriptions."""
    if isinstance(node, list):
        return list(map(without_words, node))
    if not isinstance(node, dict):
        return node
    kept = {name: without_words(value) for name, value in node.items() if name not in ("title", "description")}
    return kept | ({"text": re.findall(r"\w+(?:[-x:]\w?\d+)+", node["text"])} if "text" in node else {})


def latin_words(text):
    return set(re.findall(r"[A-Za-z]{3,}", text))


@pytest.fixture
def game(client):
    created = ok(client.post("/v1/games", json={"moves": INTO_A_SHOT}, token=ADA), 201)
    return f"/v1/games/{created['id']}"


def test_lang_goes_wherever_notation_does():
    spec = json.loads(spec_text())
    operations = [operation for path in spec["paths"].values() for operation in path.values()]
    queries = [{parameter["name"] for parameter in operation["parameters"]} for operation in operations]
    schemas = spec["components"]["schemas"]
    bodies = [set(schema["properties"]) for name, schema in schemas.items() if name.endswith("Request")]
    assert all("lang" in names for names in queries + bodies if "notation" in names)


def test_a_language_changes_the_words_of_an_answer_and_its_etag_and_nothing_else(client, game):
    positions = f"/v1/position/hint?{SHOT}&", f"/v1/position/review?moves={','.join(INTO_A_SHOT)}&"
    for path in (*positions, f"{game}/hint?nodes=5000&", f"{game}/review?", "/v1/levels?", "/v1/variants?"):
        english = client.get(path)
        for language in TRANSLATED:
            answer = client.get(f"{path}lang={language}", headers={"If-None-Match": english.headers.get("ETag", "")})
            assert ok(answer) != english.json and without_words(answer.json) == without_words(english.json)
            assert answer.headers["Content-Language"] == language
        again = client.get(path, headers={"Accept-Language": "de"})
        assert (again.data, again.headers["Content-Language"]) == (english.data, "en")


def test_a_try_at_a_puzzle_takes_lang_in_its_body(client):
    puzzle = ok(client.get("/v1/puzzles?limit=1&lang=ru"))["items"][0]
    answer = client.post(f"/v1/puzzles/{puzzle['id']}/moves", json={"move": puzzle["solution"][0], "lang": "ru-RU"})
    assert answer.headers["Content-Language"] == "ru"
    assert not latin_words(ok(answer)["reasons"][0]["text"])


@pytest.mark.parametrize("variant", RULE_SETS)
def test_a_picture_holds_no_english(client, variant):
    body = {"variant": variant, "red": {"computer": "easy"}}
    picture = f"/v1/games/{ok(client.post('/v1/games', json=body, token=ADA), 201)['id']}/board.%s?hint=1&lang=ru"
    in_svg = " ".join(ElementTree.fromstring(client.get(picture % "svg").text).itertext())
    for words in (in_svg, client.get(picture % "txt").text):
        assert "Компьютер (Лёгкий)" in words and not latin_words(re.sub("«.*?»", "", words))
        assert ("Красные" if variant == "english" else "Чёрные") in words


def test_a_reviewed_pdn_has_its_comments_in_the_language_and_can_be_imported(client, game):
    pdn = client.get(f"{game}/pdn?review=true&lang=ru").text
    comments = " ".join(re.findall(r"\{(.*?)\}", pdn, re.DOTALL))
    assert "Красные: без ошибок." in comments and not latin_words(comments)
    (imported,) = ok(client.post("/v1/games/import", data=pdn.encode(), token=ADA))["games"]
    assert "Красные: без ошибок." in client.get(f"/v1/games/{imported['id']}/pdn").text


def test_long_polls_that_share_an_answer_each_get_their_own_language(client, game):
    """The tests' clock stands still, so these answers are shared."""
    for language in ("de", "en", "ru"):
        assert client.get(f"{game}?after=0&lang={language}").headers.getlist("Content-Language") == [language]


@pytest.mark.parametrize("path", ["games", "rooms"])
@pytest.mark.parametrize(("lang", "language"), [("pt_BR", "pt"), (None, "en")])
def test_a_body_may_give_a_region_or_null(client, path, lang, language):
    answer = client.post(f"/v1/{path}", json={"lang": lang}, token=ADA)
    assert (answer.status_code, answer.headers["Content-Language"]) == (201, language)


@pytest.mark.parametrize("lang", ["xx", "", "german", "de-", "de,en", "de\r\nX: 1", 5, ["de"]])
def test_an_unknown_language_is_refused_with_the_list(client, lang):
    answer = client.post("/v1/position/moves", json={"move": "11-15", "lang": lang})
    assert ", ".join(LANGUAGES) in refusal(answer, 422, "invalid_request")["errors"]["lang"][0]


def test_a_refusal_is_in_english(client):
    english, german = (client.get(f"/v1/position/hint?move=11-20{lang}") for lang in ("", "&lang=de"))
    assert german.status_code >= 400 and german.json["detail"] == english.json["detail"]
    assert german.headers["Content-Language"] == "en"
