"""Kotlin, Dart and Swift clients, as openapi-generator makes them with its default options.

The Dart client and the Kotlin models are compiled and run. Swift is only parsed, since CI has no compiler for it.
"""

import json
import re
import shutil
from pathlib import Path

import pytest
import tree_sitter_swift
from tree_sitter import Language, Parser

from service.api.spec import spec_text
from tests.contract.standard_types import STANDARD_TYPES
from tests.contract.tools import ROOT, need, run
from tests.support import ADA, BEN, ok

SOURCES = Path(__file__).with_name("mobile")
GSON = "/usr/share/java/gson.jar"
# These programs are short, so optimising them would take longer than running them.
JAVA = {"JAVA_TOOL_OPTIONS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8"}
MODELS = {
    "kotlin": ("src/main/**/models/*.kt", r"^\s+(val \w+:|@Json\()"),
    "dart": ("lib/model/*.dart", r"^\s+((required )?this\.\w+|\w+\._\(r')"),
    "swift5": ("*/**/Models/*.swift", r"^\s+(public var|case) "),
    "swift6": ("Sources/*/Models/*.swift", r"^\s+(public var|case) "),
}


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    need("java")
    folder = tmp_path_factory.mktemp("clients")
    (folder / "spec.json").write_text(spec_text(), encoding="utf-8")
    for name in MODELS:
        options = {"generatorName": name, "inputSpec": "spec.json", "outputDir": name}
        (folder / f"{name}.json").write_text(json.dumps(options))
    run("openapi-generator-cli", "batch", "--threads", "1", *(f"{name}.json" for name in MODELS), cwd=folder, **JAVA)
    return folder


def assert_played_in_a_room(lines):
    assert lines[0] == "Zoë plays Ben. Clock: null"
    assert re.fullmatch(r"Hint: 11-15\. \w.+\.", lines[1])
    assert lines[2:4] == ["Played: 11-15. To move: white", "Refused: illegal_move, with 7 legal moves"]
    assert lines[-1] == "Rated: 300000 ms, then 1662"


@pytest.mark.parametrize("generator", MODELS)
def test_each_schema_is_one_model_with_its_own_name_and_all_its_members(generated, generator):
    files, member = MODELS[generator]
    models = {}
    for file in (generated / generator).glob(files):
        source = file.read_text(encoding="utf-8")
        name = re.search(r"^[a-z ]*(?:class|struct|enum) (\w+)", source, re.MULTILINE)[1]
        models[name] = len(re.findall(member, source, re.MULTILINE))
    schemas = json.loads(spec_text())["components"]["schemas"]
    assert models.keys() == schemas.keys() and not models.keys() & STANDARD_TYPES
    assert [name for name, each in schemas.items() if models[name] < len(each.get("enum") or each["properties"])] == []


def test_the_dart_client_plays_in_an_untimed_room(generated, shared_node):
    need("dart")
    folder = generated / "dart"
    shutil.copy(ROOT / "examples/dart/main.dart", folder)
    listed = [{"name": "openapi", "rootUri": "lib/"}]
    for name in ("collection", "http", "intl", "meta"):
        (folder / name).mkdir()
        (folder / name / f"{name}.dart").write_text(f"export '{(SOURCES / 'stand_ins.dart').as_uri()}';")
        listed.append({"name": name, "rootUri": f"{name}/"})
    (folder / "packages.json").write_text(json.dumps({"configVersion": 2, "packages": listed}))
    command = "dart --disable-dart-dev --enable-asserts --packages=packages.json main.dart"
    lines = run(*command.split(), shared_node.url, cwd=folder).splitlines()
    assert_played_in_a_room(lines)
    assert lines[4] == "Read back from PDN: Zoë"


def test_the_kotlin_models_play_in_an_untimed_room(generated, shared_node):
    need("kotlinc", "kotlin")
    folder = generated / "kotlin"
    sources = [*folder.glob(MODELS["kotlin"][0]), *SOURCES.glob("*.kt")]
    run("kotlinc", "-nowarn", "-cp", GSON, "-d", "classes", *sources, cwd=folder, **JAVA)
    output = run("kotlin", "-cp", f"classes:{GSON}", "MainKt", shared_node.url, cwd=folder, **JAVA)
    assert_played_in_a_room(output.splitlines())


@pytest.mark.parametrize("generator", ["swift5", "swift6"])
def test_the_swift_models_and_operations_parse(generated, generator):
    parser = Parser(Language(tree_sitter_swift.language()))
    files = [file for file in (generated / generator).rglob("*.swift") if file.parent.name in ("Models", "APIs")]
    # The parser does not know the empty tuple.
    trees = {file.name: parser.parse(file.read_bytes().replace(b"((), nil)", b"(0, nil)")) for file in files}
    assert trees and [name for name, tree in trees.items() if tree.root_node.has_error] == []


def test_the_bodies_that_swift_models_make_play_in_an_untimed_room(generated, client):
    def body(model, **given):
        """What `model(given)` encodes: the arguments and the initialiser's defaults, under their keys, less any nil."""
        source = next((generated / "swift6").rglob(f"{model}.swift")).read_text(encoding="utf-8")
        defaults = re.findall(r"(\w+): [^,]+ = (?!nil)([^,)]+)", re.search(r"public init\(.*", source)[0])
        keys = {name: key or name for name, key in re.findall(r'^ +case (\w+)(?: = "(\w+)")?$', source, re.MULTILINE)}
        return {keys[name]: value for name, value in ({n: json.loads(text) for n, text in defaults} | given).items()}

    room = ok(client.post("/v1/rooms", json=body("RoomRequest", color="red", moveSeconds=0), token=ADA), 201)
    match = ok(client.post(f"/v1/rooms/{room['room_code']}/join", json=body("JoinRequest"), token=BEN))
    game = ok(client.post(f"/v1/games/{match['game']['id']}/moves", json=body("MoveRequest", move="11-15"), token=ADA))
    assert (game["moves"], game["clock"]) == (["11-15"], None)
