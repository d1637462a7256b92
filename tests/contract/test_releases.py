"""The two promises: what was written against a release keeps working, and what it stored opens whole."""

import re
import time

import pytest

from service.app import create_app
from service.match import Ending, MoveSource, Status
from service.rules import RULE_SETS, Reason
from tests.contract.breaks import breaks, unannounced
from tests.contract.interface import interface, migrations, puzzles
from tests.contract.record import write_database
from tests.contract.snapshots import RELEASES, exchange, recorded_digests
from tests.contract.tools import ROOT
from tests.support import ADA, Client, ok

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.version)


def as_known_to(recorded, answer):
    """The answer without the fields that were added after the record was made."""
    if isinstance(recorded, dict) and isinstance(answer, dict):
        return {name: as_known_to(value, answer[name]) for name, value in recorded.items() if name in answer}
    if isinstance(recorded, list) and isinstance(answer, list) and len(recorded) == len(answer):
        return list(map(as_known_to, recorded, answer))
    return answer


def corrected(recorded, request, abandoned):
    """Up to 1.1.0, a game that was abandoned with no winner was scored and exported as a draw."""
    if isinstance(recorded, list):
        return [corrected(item, request, abandoned) for item in recorded]
    if isinstance(recorded, dict):
        fixed = {name: corrected(value, request, abandoned) for name, value in recorded.items()}
        if "score" in fixed and fixed.get("id") in abandoned:
            fixed["score"]["draws"] -= 1
        return fixed
    if isinstance(recorded, str) and any(f"/matches/{match_id}/pdn" in request for match_id in abandoned):
        earlier, tag, last = recorded.rpartition("[Event ")
        return earlier + tag + re.sub(r"\s1/2-1/2", " *", last).replace("1/2-1/2", "*")
    return recorded


def test_the_record_of_a_release_is_never_edited_or_removed():
    assert {release.version: release.digests() for release in RELEASES} == recorded_digests(), "restore it from git"


@each_release
def test_nothing_that_a_release_offered_is_broken_without_an_upgrade_step(release, app):
    found = breaks(release.read("interface.json"), interface(app))
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    advice = "undo it, or quote its names in one step under Upgrading in CHANGELOG.md"
    assert unannounced(found, changelog, release.version) == [], advice


@each_release
def test_a_released_migration_is_never_edited(release):
    assert release.read("migrations.json").items() <= migrations().items(), "restore it, and add a new migration"


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda release: release.version)  # the first had no puzzles
def test_a_released_id_or_day_still_means_the_same_puzzle(release):
    recorded = release.read("puzzles.json")
    others = {name: recorded.pop(name) for name in RULE_SETS if name in recorded}
    for name, digest in ({"english": recorded} | others).items():
        assert puzzles(digest["count"], name) == digest, "add puzzles only at the end of the file"


@each_release
@pytest.mark.storage
def test_a_released_database_opens_whole_and_play_goes_on(release, database_url, make_services, clock):
    release.restore(database_url)
    recorded = release.read("answers.json")
    clock.now = recorded["now"]
    services = make_services()
    client = Client(create_app(services))
    matches = recorded["steps"][0]["answer"][1]["items"]
    abandoned = [match["id"] for match in matches if (match["reason"], match["winner"]) == ("abandoned", None)]
    for step in recorded["steps"]:
        answer = corrected(step["answer"], step["request"], abandoned if release.version in ("1.0.0", "1.1.0") else [])
        assert as_known_to(answer, exchange(client, services, step)) == answer, step["request"]

    games = ok(client.get("/v1/games?status=active&limit=100", token=ADA))["items"]
    (owed,) = (game for game in games if game["players"][game["turn"]]["computer"])
    services.sweeper.sweep()
    give_up = time.monotonic() + 30
    while ok(client.get(f"/v1/games/{owed['id']}"))["last_move"]["source"] != "computer":
        assert time.monotonic() < give_up, "the computer never played the reply that it owed"
        time.sleep(0.02)


def test_a_record_of_this_version_holds_every_kind_of_match(tmp_path):
    _, recorded, _ = write_database(f"sqlite:///{tmp_path}/release.sqlite3", tmp_path)
    answers = [step["answer"][1] for step in recorded["steps"]]
    matches, games = answers[0]["items"], answers[1]["items"]
    plies = [item for answer in answers if "items" in answer for item in answer["items"] if "source" in item]
    assert {match["status"] for match in matches} == set(Status)
    assert {match["reason"] for match in matches} == {*Ending, None}
    assert {game["result"]["reason"] for game in games if game["result"]} == set(Reason)
    assert {ply["source"] for ply in plies} == set(MoveSource)
    assert {game["variant"] for game in games} == set(RULE_SETS)
