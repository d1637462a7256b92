import random
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

import pytest

from service.api import uploads
from service.notation.pdn import MAX_BYTES
from service.play.archives.importing import BATCH_GAMES
from service.store import DatabaseUnavailable
from tests.support import ADA, BEN, ok, refusal

IMPORT = "/v1/games/import"
CLUB = (Path(__file__).parents[1] / "notation" / "pdn" / "samples" / "club.pdn").read_text("utf-8")
MANY = "1. 11-15 23-19 1-0\n" * (BATCH_GAMES + 30)
storage = pytest.mark.storage


def ids_of(answer):
    return [game["id"] for game in answer["games"]]


def stored(client, token=ADA):
    page = ok(client.get("/v1/games?limit=100", token=token))
    assert page["next_cursor"] is None
    return sorted(game["id"] for game in page["items"])


def import_one(client, text):
    (record,) = ok(client.post(IMPORT, data=text, token=ADA))["games"]
    return f"/v1/games/{record['id']}"


@storage
def test_an_imported_game_is_an_ordinary_stored_game(client):
    answer = ok(client.post(IMPORT, data=CLUB))
    assert stored(client, answer["token"]) == sorted(ids_of(answer))
    record, url = answer["games"][1], f"/v1/games/{answer['games'][1]['id']}"
    game = ok(client.get(url, token=answer["token"]))
    assert all(game[field] == record[field] for field in ("start_fen", "moves", "fen", "result"))
    assert game["result"] == {"winner": "white", "reason": "recorded"}
    assert (game["players"]["red"]["name"], game["you"]) == ("René Søndergård", ["red", "white"])
    assert game["opening"] == "Double Corner"
    match = ok(client.get(f"/v1/matches/{game['match_id']}"))
    assert (match["status"], match["winner"]) == ("finished", "white")
    assert len(ok(client.get(f"{url}/moves"))["items"]) == len(ok(client.get(f"{url}/review"))["moves"]) == 12
    assert client.get(f"{url}/pdn").text.startswith('[Event "Café Müller club night"]\n[Black "René Søndergård"]\n')


def test_an_unfinished_import_can_be_hinted_at_and_played_on_by_its_importer(client):
    url = import_one(client, '[PlyCount "2"] [Result "*"] [Club "Leith"] 1. 11-15 22-18')
    assert ok(client.get(f"{url}/hint"))["move"]["notation"] == "15x22"
    refusal(client.post(f"{url}/moves", json={"move": "15x22"}, token=BEN), 403, "not_your_seat")
    ok(client.post(f"{url}/moves", json={"move": "15x22"}, token=ADA))
    ok(client.post(f"{url}/resign", json={"color": "white"}, token=ADA))
    assert client.get(f"{url}/pdn").text == (
        '[Result "1-0"]\n[GameType "21"]\n[PlyCount "3"]\n[Club "Leith"]\n\n1. 11-15 22-18 2. 15x22 1-0\n'
    )


def test_a_game_past_an_automatic_draw_is_stored_reviewed_and_played_on_whole(client):
    url = import_one(client, '[FEN "B:WK32:BK1"]' + " 1-5 32-28 5-1 28-32" * 3 + " 1-6")
    game = ok(client.post(f"{url}/moves", json={"move": "32-27"}, token=ADA))
    assert (len(game["moves"]), game["status"]) == (14, "active")
    assert len(ok(client.get(f"{url}/review"))["moves"]) == 14
    assert ok(client.post("/v1/position/moves", json=game["resume"] | {"move": "6-10"}))["status"] == "active"


def test_a_bad_record_is_reported_and_the_others_are_stored(client):
    answer = ok(client.post(IMPORT, data=CLUB.replace("5-9", "5-10"), token=ADA))
    first, bad, last = answer["games"]
    assert (answer["accepted"], answer["refused"], bad["index"], bad["id"]) == (2, 1, 2, None)
    assert bad["error"] == {
        "code": "illegal_move",
        "detail": "Line 14, ply 3: 5-10 is not legal: the piece on 5 can play 5-9.",
        "line": 14,
        "ply": 3,
        "move": "5-10",
    }
    assert stored(client) == sorted([first["id"], last["id"]])


def test_a_dry_run_gives_the_same_report_and_stores_nothing(client):
    checked = ok(client.post(f"{IMPORT}?dry_run=true", data=CLUB, token=ADA, key="k"))
    assert (checked["token"], stored(client)) == (None, [])
    real = ok(client.post(IMPORT, data=CLUB, token=ADA, key="k"))
    without_notes = [game | {"comment": None, "history": None} for game in checked["games"]]
    assert without_notes == [game | {"id": None} for game in real["games"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("file_name", ["club.pdn", None])
def test_a_multipart_upload_reads_like_a_raw_one(client, encoding, file_name):
    named = f'; filename="{file_name}"' if file_name else ""
    head = f'--edge\r\nContent-Disposition: form-data; name="file"{named}\r\n\r\n'
    body, url = head.encode() + CLUB.encode(encoding) + b"\r\n--edge--\r\n", f"{IMPORT}?dry_run=true"
    answer = ok(client.post(url, data=body, content_type="multipart/form-data; boundary=edge"))
    assert answer == ok(client.post(url, data=CLUB, content_type="application/x-www-form-urlencoded"))


def test_an_upload_that_cannot_be_read_is_refused_whole(client):
    form = {"file": (BytesIO(CLUB.encode()), "club.pdn"), "dry_run": "true"}
    assert list(refusal(client.post(IMPORT, data=form, token=ADA), 422, "invalid_request")["errors"]) == ["dry_run"]
    for content_type in ("multipart/form-data", "multipart/form-data; boundary=edge"):
        for body in (CLUB, '--edge\r\nContent-Disposition: form-data; name="file"\r\n\r\n' + CLUB):
            refusal(client.post(IMPORT, data=body, content_type=content_type, token=ADA), 400, "malformed_body")
    refusal(client.post(IMPORT, data="", token=ADA), 422, "invalid_pdn")
    assert "16 MB" in refusal(client.post(IMPORT, data=b" " * (MAX_BYTES + 1)), 413, "too_large")["detail"]
    assert "20,000" in refusal(client.post(IMPORT, data="11-15 *\n" * 20_001, token=ADA), 413, "too_large")["detail"]
    assert stored(client) == []


@storage
def test_a_repeated_import_stores_nothing_twice_and_brings_back_nothing_erased(client):
    first = ok(client.post(IMPORT, data=MANY, token=ADA, key="k"))
    erased, *kept = ids_of(first)
    assert client.delete(f"/v1/matches/{erased.removesuffix('-1')}?erase=true", token=ADA).status_code == 204
    assert ok(client.post(IMPORT, data=MANY, token=ADA, key="k")) == first
    assert stored(client) == sorted(kept)
    refusal(client.post(IMPORT, data=CLUB, token=ADA, key="k"), 422, "idempotency_conflict")
    refusal(client.post("/v1/games", token=ADA, key="k"), 422, "idempotency_conflict")


def test_a_key_is_one_tokens_and_lasts_a_day(client, clock):
    ids = ids_of(ok(client.post(IMPORT, data=CLUB, token=ADA, key="k")))
    ids += ids_of(ok(client.post(IMPORT, data=CLUB, token=BEN, key="k")))
    clock.advance(24 * 3600)
    ids += ids_of(ok(client.post(IMPORT, data=CLUB, token=ADA, key="k")))
    assert len(set(ids)) == len(stored(client) + stored(client, BEN)) == 9


@storage
@pytest.mark.parametrize("lasts_for", [1, BATCH_GAMES])  # games: a part of a batch, and a whole one
def test_a_retry_finishes_an_import_that_an_outage_cut_short(client, services, monkeypatch, lasts_for):
    save, saved = services.store.save, []

    def fail_part_way(changes, *more):
        if len(saved) >= lasts_for:
            raise DatabaseUnavailable
        saved.extend(changes)
        return save(changes, *more)

    with monkeypatch.context() as patch:
        patch.setattr(services.store, "save", fail_part_way)
        refusal(client.post(IMPORT, data=MANY, token=ADA, key="k"), 503, "database_unavailable")
    assert lasts_for <= len(stored(client)) == len(saved) <= BATCH_GAMES
    answer = ok(client.post(IMPORT, data=MANY, token=ADA, key="k"))
    assert stored(client) == sorted(ids_of(answer))


@storage
def test_retries_that_overlap_store_each_game_once(client):
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: ok(client.post(IMPORT, data=MANY, token=ADA, key="k")), range(4)))
    assert [sorted(ids_of(answer)) for answer in answers] == [stored(client)] * 4


@storage
@pytest.mark.parametrize("seed", range(8))
def test_a_played_game_exported_and_imported_is_the_same_game(client, seed):
    rng = random.Random(seed)
    settings = {"red": {"name": 'A "\\" ]\u2028[FEN "é高"] {'}, "white": {"name": "<b>1-0</b> 🙂"}}
    settings |= [{}, {"first": "white"}, {"fen": "W:WK3,22,27:B6,9,K30"}, {"ballot": True, "seed": seed}][seed // 2]
    game = ok(client.post("/v1/games", json=settings | {"flying_kings": bool(seed % 2)}, token=ADA), 201)
    url = f"/v1/games/{game['id']}"
    for _ in range(60):
        if game["legal_moves"]:
            game = ok(client.post(f"{url}/moves", json={"move": rng.choice(game["legal_moves"])["path"]}, token=ADA))
    exported = client.get(f"{url}/pdn")
    copy_url = import_one(client, exported.data)
    copy = ok(client.get(copy_url, token=ADA))
    differences = {name for name in game if game[name] != copy[name]} - {"version", "finished_at"}
    assert differences == {"id", "match_id", "tags", "players"}
    assert copy["players"] == {color: seat | {"player_id": None} for color, seat in game["players"].items()}
    assert client.get(f"{copy_url}/pdn").data == exported.data


def test_a_match_exports_every_game_in_order(client):
    match = ok(client.post("/v1/matches", json={"first_to": 2, "white": {"computer": "easy"}}, token=ADA), 201)
    ok(client.post(f"/v1/games/{match['game']['id']}/resign", token=ADA))
    exported = client.get(f"/v1/matches/{match['id']}/pdn")
    first, second = ok(client.post(f"{IMPORT}?dry_run=true", data=exported.data))["games"]
    assert first["tags"] == {
        "Event": "Match, first to 2",
        "Site": "?",
        "Date": "2026.01.01",
        "Round": "1",
        "Black": "?",
        "White": "Computer (easy)",
        "Result": "0-1",
        "GameType": "21",
    }
    assert (second["tags"]["Round"], second["start_fen"][0], len(second["moves"])) == ("2", "W", 1)


def test_there_is_no_pdn_without_a_game(client):
    room = ok(client.post("/v1/rooms"), 201)
    refusal(client.get(f"/v1/matches/{room['id']}/pdn"), 409, "not_allowed_now")
    refusal(client.get(f"/v1/games/{room['id']}-1/pdn"), 404, "not_found")


def test_an_undo_in_a_game_past_an_automatic_draw_leaves_a_resume_that_works(client):
    url = import_one(client, '[FEN "B:WK32:BK1"]' + " 1-5 32-28 5-1 28-32" * 2 + " 1-6 32-27 6-9")
    game = ok(client.post(f"{url}/undo", token=ADA))
    assert game["resume"]["moves"] == ["1-6", "32-27"]
    assert ok(client.post("/v1/position/moves", json=game["resume"] | {"move": "6-9"}))["fen"] == "W:WK27:BK9"


def test_an_addresss_next_import_waits_until_it_has_read_the_last_answer(app, client, monkeypatch):
    monkeypatch.setattr(uploads, "_TURN_SECONDS", 0)
    unread = app.test_client().post("/v1/games/import", data="11-15 *")
    refusal(client.post("/v1/games/import", data="11-15 *"), 503, "busy")
    ok(client.post("/v1/games/import", data="11-15 *", environ_base={"REMOTE_ADDR": "192.0.2.2"}))
    assert unread.json["accepted"] == 1
    ok(client.post("/v1/games/import", data="11-15 *"))
