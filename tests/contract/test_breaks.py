"""The compatibility check itself: it catches each kind of break, and lets each kind of addition through."""

from functools import reduce
from operator import getitem

import pytest

from tests.contract.breaks import breaks, unannounced
from tests.contract.snapshots import RELEASES

GONE = object()
SCHEMA = "spec components schemas "
HINT = "spec paths /v1/position/hint get "


def changed(place, value):
    old = RELEASES[0].read("interface.json")
    new = RELEASES[0].read("interface.json")
    *steps, last = (step.replace("+", " ") for step in place.split())
    holder = reduce(getitem, steps, new)
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value(holder[last]) if callable(value) else value
    return breaks(old, new)


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        ("spec paths /v1/levels", GONE, "GET /v1/levels: removed"),
        ("routes", lambda routes: [route for route in routes if "widget" not in route], "GET /widget.js: removed"),
        (HINT + "operationId", "hint", "operationId changed"),
        (HINT + "security", [{"token": []}], "needs other credentials"),
        (HINT + "parameters", lambda listed: listed[1:], "query fen: removed"),
        (HINT + "parameters", lambda listed: [each | {"required": True} for each in listed], "fen: now required"),
        (HINT + "responses 409 description", "`finished`", "409 code game_over: removed"),
        (HINT + "responses 200 headers", GONE, "ETag: removed"),
        (SCHEMA + "Move properties crowns", GONE, "crowns: removed"),
        (SCHEMA + "Move required", ["path"], "crowns: no longer always sent"),
        (SCHEMA + "Move properties path items type", "string", "path []: may now be string"),
        (SCHEMA + "Game properties fen type", ["string", "null"], "fen: may now be null"),
        (SCHEMA + "Result properties reason x-extensible-enum", ["agreed"], "value resigned: removed"),
        (SCHEMA + "Color enum", ["red", "white", "blue"], "turn: enum went"),
        (SCHEMA + "Level enum", ["easy"], "computer: enum went"),
        (SCHEMA + "MatchRequest required", ["first_to"], "first_to: now required"),
        (SCHEMA + "MatchRequest properties first_to maximum", 24, "maximum went from 25 to 24"),
        (SCHEMA + "MatchRequest properties first_to minimum", 2, "minimum went from 1 to 2"),
        (SCHEMA + "MatchRequest properties first_to default", 5, "default went from 3 to 5"),
        (SCHEMA + "MatchRequest properties first_to multipleOf", 2, "multipleOf went"),
        (SCHEMA + "MoveRequest properties move oneOf", [{"type": "string"}], "may no longer be array"),
        ("commands checkers+tables+build", GONE, "checkers tables build: removed"),
        ("commands checkers+serve properties --port", GONE, "--port: removed"),
        ("commands checkers+serve properties --port default", 80, "default went from 8000 to 80"),
        ("settings properties DATABASE_URL", GONE, "DATABASE_URL: removed"),
        ("settings properties CHECKERS_SEARCH_THREADS maximum", 8, "CHECKERS_SEARCH_THREADS: maximum went"),
    ],
)
def test_a_break_is_named(place, value, message):
    assert any(message in found.replace("`", "") for found in changed(place, value))


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (HINT + "summary", "Other words"),
        (HINT + "parameters", lambda listed: [*listed, {"in": "query", "name": "new", "schema": {"type": "string"}}]),
        (HINT + "responses 409 description", "`game_over`, `new_code`"),
        (SCHEMA + "Move properties new", {"type": "string"}),
        (SCHEMA + "Result properties reason x-extensible-enum", lambda values: [*values, "new"]),
        (SCHEMA + "Level enum", lambda values: [*values, "master"]),
        (SCHEMA + "MatchRequest properties first_to maximum", 50),
        (SCHEMA + "MoveRequest required", []),
        ("commands checkers+serve properties --new", {"type": "Bool"}),
        ("settings properties CHECKERS_NEW", {"type": "string"}),
    ],
)
def test_an_addition_is_no_break(place, value):
    assert changed(place, value) == []


@pytest.mark.parametrize(
    ("notes", "passes"),
    [
        ("## 1.1.0\n### Upgrading\n- Other news.\n- `Move` has lost\n  `crowns`: compare the boards.\n", True),
        ("## 1.10.0\n### Upgrading\n- `Move` has lost `crowns`.\n## 1.1.0\n", True),
        ("## 1.1.0\n### Upgrading\n- `Hint` has lost `crowns`.\n", False),
        ("## 1.1.0\n### Upgrading\n- `Move` is new.\n- So is `crowns`.\n", False),
        ("## 1.1.0\n### Upgrading\n### Added\n- `Move` has lost `crowns`.\n", False),
        ("## 1.1.0\n## 1.0.0\n### Upgrading\n- `Move` has lost `crowns`.\n", False),
    ],
)
def test_a_break_passes_only_when_an_upgrade_step_of_a_later_release_names_it(notes, passes):
    found = changed(SCHEMA + "Move properties crowns", GONE)
    assert found == ["schema `Move` `crowns`: removed"]
    assert unannounced(found, notes, "1.0.0") == ([] if passes else found)
