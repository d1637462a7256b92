"""schemathesis against a real server: no request gets a 500, or an answer that departs from the spec.

For a long run with a new seed: FUZZ_SECONDS=600 pytest -s tests/contract/test_fuzz.py
FUZZ_PHASES=stateful spends all of it on sequences of requests.
"""

import copy
import json
import os
import re
from collections import Counter

from tests.contract.tools import ROOT, run
from tests.support import ADA, strict_spec

# Input is read more loosely than the spec says and a well-formed move may be illegal, so only answers are checked.
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)
# The limiter is on, but only its limits on what runs at once are within reach.
_RAISED = ("REQUESTS", "MATCHES", "SEARCH_SECONDS", "WRONG_CODES")
LIMITS = {"CHECKERS_RATE_LIMIT": "on"} | {f"CHECKERS_{name}_PER_MINUTE": "1000000" for name in _RAISED}
CONFIG = """
hooks = "tests.contract.fuzz_hooks"
max-redirects = 0
max-stream-events = 1
request-timeout = 30
generation.database = "none"
generation.with-security-parameters = false
phases.stateful.max-steps = 12
phases.fuzzing.generation.max-examples = 5
"""
SHORT = """
seed = 1
phases.coverage.enabled = false
phases.stateful.generation.max-examples = 40
"""
# Where an answer holds each path parameter, and the game to play in.
LEADS = {
    **dict.fromkeys(["Game", "GameWithToken"], ({"game_id": "/id", "match_id": "/match_id"}, "")),
    **dict.fromkeys(["CheckersMatch", "MatchWithToken"], ({"game_id": "/game/id", "match_id": "/id"}, "/game")),
    "Puzzle": ({"puzzle_id": "/id"}, "/position"),
    "DailyPuzzle": ({"puzzle_id": "/id"}, "/position"),
}
# OpenAPI 3.1 can only call a stream a string. This is how 3.2 describes one event, which schemathesis can check.
_MATCH = {"contentMediaType": "application/json", "contentSchema": {"$ref": "#/components/schemas/CheckersMatch"}}
EVENT = {"type": "object", "properties": {"data": {"type": "string", **_MATCH}}}


def linked_spec():
    """The strict spec, with links that lead from each game, match and puzzle to whatever can be done with it."""
    spec = copy.deepcopy(strict_spec())
    operations = [operation for path in spec["paths"].values() for operation in path.values()]
    for operation in operations:
        success = operation["responses"][min(operation["responses"])]
        schema = success.get("content", {}).get("application/json", {}).get("schema", {}).get("$ref", "")
        if lead := LEADS.get(schema.rpartition("/")[2]):
            pointers, game = lead
            # Only a waiting match has a use for its code, and it has no game.
            waits = operation["operationId"] in ("createRoom", "createSeek")
            pointers = {"match_id": "/id", "code": "/room_code"} if waits else pointers
            success["links"] = dict(links(operations, pointers, game))
        if "text/event-stream" in success.get("content", {}):
            success["content"]["text/event-stream"] = {"itemSchema": EVENT}
    return spec


def links(operations, pointers, game):
    for target in operations:
        for parameter in target["parameters"]:
            if parameter["in"] == "path" and (pointer := pointers.get(parameter["name"])):
                name = target["operationId"]
                link = {"operationId": name, "parameters": {parameter["name"]: f"$response.body#{pointer}"}}
                yield name, link
                if name == "playMove":
                    move = f"$response.body#{game}/legal_moves/0/notation"
                    yield "playLegalMove", link | {"requestBody": {"move": move, "version": None}}
                if name == "tryPuzzleMove":
                    move = f"$response.body#{game}/legal_moves/0/notation"
                    yield "tryLegalMove", link | {"requestBody": {"moves": [], "move": move}}


def test_no_sequence_of_requests_gets_a_500_or_departs_from_the_spec(server, tmp_path):
    node = server(**LIMITS)
    (tmp_path / "spec.json").write_text(json.dumps(linked_spec()))
    seconds = int(os.environ.get("FUZZ_SECONDS", 0))
    (tmp_path / "schemathesis.toml").write_text(CONFIG + (f"max-time = {seconds}" if seconds else SHORT))
    options = f"--url {node.url} --checks {CHECKS} --no-shrink --suppress-health-check all --no-color"
    phases = os.environ.get("FUZZ_PHASES", "examples,coverage,fuzzing,stateful")
    command = ["schemathesis", "run", "spec.json", *options.split(), "--phases", phases]
    try:
        report = run(*command, cwd=tmp_path, timeout=seconds + 300, PYTHONPATH=str(ROOT))
    finally:
        faults = [line for line in node.log.splitlines() if "Traceback" in line]
        print(*faults[:3], sep="\n")
    print(report)
    print("Answers by status:", dict(sorted(Counter(re.findall(r'"status": ?(\d+)', node.log)).items())))
    assert not faults
    assert "✅ Stateful" in report
    assert node.call("GET", "/v1/matches", token=ADA).body["items"]
