"""The programs in examples/ play through generated clients, against what a later release might answer."""

import json
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from harness import Server
from service.api.spec import spec_text
from service.engine import Level
from tests.contract.snapshots import RELEASES
from tests.contract.tools import ROOT, need, run


def with_additions(document):
    """A new field in every object, and a new value for each enumeration that the programs do not act on."""
    changed = {name: "later" for name in ("reason", "source", "outcome", "code", "computer") if document.get(name)}
    if document.keys() <= set(Level):  # `by_level` is a map, and grows by a level
        return document | {"later": {"wins": 1, "draws": 0, "losses": 0}}
    return document | changed | {"added_later": {"items": [1]}}


@contextmanager
def later_release(node, erased):
    """Adds to `erased` the player's matches, as they stood when the program asked to be erased."""

    class Proxy(BaseHTTPRequestHandler):
        def relay(self):
            if self.command == "DELETE":
                erased.extend(
                    node.call("GET", "/v1/matches", token=self.headers["Authorization"].split()[1]).body["items"]
                )
            connection = node.connect()
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            connection.request(self.command, self.path, body, dict(self.headers))
            answer = connection.getresponse()
            content, content_type = answer.read(), answer.headers.get("Content-Type", "text/plain")
            if "json" in content_type:
                content = json.dumps(json.loads(content, object_hook=with_additions)).encode()
            connection.close()
            self.send_response_only(answer.status)
            self.send_header("Content-Type", content_type)
            self.end_headers()
            self.wfile.write(content)

        do_GET = do_POST = do_DELETE = relay

    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{proxy.server_port}"
        proxy.shutdown()


@pytest.fixture
def examples(tmp_path):
    """A copy, so that nothing is generated in the checkout."""
    (tmp_path / "openapi").mkdir()
    (tmp_path / "openapi/openapi.json").write_text(spec_text())
    generated = shutil.ignore_patterns("node_modules", "build", "checkers_client", "client")
    return shutil.copytree(ROOT / "examples", tmp_path / "examples", ignore=generated)


@pytest.fixture
def python_program(examples):
    folder = examples / "python"
    options = "--path ../../openapi/openapi.json --config generator.yaml --meta none"
    run("openapi-python-client", "generate", *options.split(), cwd=folder)
    operations = sum(map(len, json.loads(spec_text())["paths"].values()))
    assert len(list(folder.glob("checkers_client/api/*/[!_]*.py"))) == operations
    assert not list(folder.glob("checkers_client/models/*_type_*")), "a type has no name of its own in the spec"
    return partial(run, "python", "play_match.py", cwd=folder)


@pytest.fixture
def typescript_program(examples):
    need("node", "npm")
    folder = examples / "typescript"
    run("npm", "ci", "--prefer-offline", "--no-audit", "--no-fund", cwd=folder)
    run("npm", "run", "build", cwd=folder)
    return partial(run, "npm", "start", "--silent", "--", cwd=folder)


@pytest.mark.parametrize("language", ["python", "typescript"])
def test_a_generated_client_plays_a_match_and_uses_the_players_routes(request, language, shared_node, data_dir):
    """One test serves both databases, because generating a client takes longer than using it."""
    program = request.getfixturevalue(f"{language}_program")
    assert_plays_and_reports_a_match(program, shared_node)
    with Server(request.getfixturevalue("postgres").new_database(), data_dir) as node:
        assert_plays_and_reports_a_match(program, node)


def assert_plays_and_reports_a_match(program, node):
    erased = []
    with later_release(node, erased) as url:
        output = program(url, "--erase")
    (match,) = erased
    red, white, draws = (match["score"][key] for key in ("red", "white", "draws"))
    assert (match["status"], match["reason"]) == ("finished", "score")
    assert output.splitlines() == [
        f"Match {match['id']}: red {red}, white {white}, drawn {draws}",
        f"Record: {red} wins, {white} losses. Listed {red} wins, and exported {red + white + draws} games.",
    ]
    assert node.call("GET", f"/v1/matches/{match['id']}").status == 404


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.version)
def test_a_client_generated_from_a_released_spec_still_plays_a_match(release, shared_node, tmp_path):
    (tmp_path / "spec.json").write_text(json.dumps(release.read("interface.json")["spec"]))
    (tmp_path / "config.yaml").write_text("post_hooks: []")  # which only format the code
    options = "--path spec.json --config config.yaml --meta none"
    run("openapi-python-client", "generate", *options.split(), cwd=tmp_path)
    program = shutil.copy(ROOT / "tests/contract/play_as_released.py", tmp_path)
    assert run("python", program, shared_node.url, cwd=tmp_path) == "finished score\n"
