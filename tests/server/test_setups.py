"""The databases, poolers and folders that operators really use, and clients that misbehave."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest
from click.testing import CliRunner

from harness import HOST, Server, free_port, frozen, receive, send
from service.app import create_app
from service.commands import main
from service.play.runtime.services import Services
from service.server import metrics_folder
from service.settings import Settings
from tests.support import ADA, Client, ok

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")


@pytest.fixture
def timeouts_after_a_game(data_dir):
    """Stores a Cyrillic name in a database, and gives the timeouts that its sessions have."""

    def play(url):
        with closing(Services(Settings(DATABASE_URL=url, data_dir=data_dir))) as services:
            client = Client(create_app(services))
            path = client.post("/v1/games", json={"red": {"name": "Ада"}}, token=ADA).location
            assert (
                ok(client.post(f"{path}/moves", json={"move": "11-15"}, token=ADA))["players"]["red"]["name"] == "Ада"
            )
            with services.store.database.read() as connection:
                names = ("statement_timeout", "idle_in_transaction_session_timeout")
                return [connection.exec_driver_sql(f"SHOW {name}").scalar() for name in names]

    return play


def test_a_urls_own_options_are_kept_beside_our_timeouts(postgres, timeouts_after_a_game):
    url = postgres.new_database()
    assert timeouts_after_a_game(f"{url}?options=-c%20search_path%3Dpublic") == ["7s", "7s"]
    assert timeouts_after_a_game(f"{url}?options=-c%20statement_timeout%3D4s") == ["4s", "7s"]


def test_a_url_may_name_several_hosts(postgres, timeouts_after_a_game):
    with socket.socket() as closed:  # bound, and not listening
        closed.bind((HOST, 0))
        url = postgres.new_database().replace("@", f"@{HOST}:{closed.getsockname()[1]},")
        assert timeouts_after_a_game(f"{url}?target_session_attrs=read-write") == ["7s", "7s"]


@pytest.mark.skipif(not (PGBOUNCER or os.environ.get("CI")), reason="needs pgbouncer")
def test_pgbouncer_in_session_mode_works_with_its_defaults(postgres, timeouts_after_a_game):
    port = free_port()
    with tempfile.NamedTemporaryFile("w", suffix=".ini") as config:
        config.write(f"[databases]\n* = host={HOST} port={postgres.port} user=checkers\n[pgbouncer]\nauth_type = any\n")
        config.write(f"listen_addr = {HOST}\nlisten_port = {port}\nunix_socket_dir =\n")
        config.flush()
        Path(config.name).chmod(0o644)
        with subprocess.Popen([PGBOUNCER, "-q", config.name], user="postgres" if os.geteuid() == 0 else None) as pooler:
            try:
                while pooler.poll() is None:
                    with suppress(OSError), socket.create_connection((HOST, port)):
                        break
                    time.sleep(0.02)
                assert timeouts_after_a_game(postgres.new_database().replace(str(postgres.port), str(port))) == [
                    "7s",
                    "7s",
                ]
            finally:
                pooler.kill()


def test_a_frozen_database_gets_a_503_in_time_and_its_thaw_needs_no_restart(postgres, data_dir):
    with Server(postgres.new_database(), data_dir) as node, ThreadPoolExecutor(15) as threads:
        path = "/v1/games/" + node.call("POST", "/v1/games", {"move_seconds": 4}, ADA).body["id"]
        move = ("POST", f"{path}/moves", {"move": "11-15"}, ADA)
        with frozen(postgres.process_ids()):
            answers = threads.map(
                lambda asked: node.call(*asked), [("GET", "/readyz"), ("GET", path), move] * 5, timeout=15
            )
            assert node.call("GET", "/healthz").status == 200
            assert {answer.body["code"] for answer in answers} == {"database_unavailable"}
        assert node.wait_until().call(*move).body["moves"] == ["11-15"]


@pytest.mark.parametrize("name", ["what?", "100%41 #1"])
def test_the_default_database_is_in_the_data_folder_whatever_that_is_called(tmp_path, data_dir, name):
    (folder := tmp_path / name).mkdir()
    for table in data_dir.iterdir():
        (folder / table.name).symlink_to(table)
    Services(Settings(data_dir=folder)).close()
    assert list(tmp_path.iterdir()) == [folder] and (folder / "checkers.sqlite3").is_file()
    result = CliRunner().invoke(main, ["backup", str(tmp_path / "copy")], env={"CHECKERS_DATA_DIR": str(folder)})
    assert result.exit_code == 0


def test_a_start_removes_the_metrics_of_killed_nodes_and_not_of_living_ones(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    living = metrics_folder.create()
    program = "import os; from service.server import metrics_folder as m; m.create(); os.kill(os.getpid(), 9)"
    subprocess.run([sys.executable, "-c", program], check=False)
    assert len(list(tmp_path.iterdir())) == 2
    newest = metrics_folder.create()
    assert set(map(str, tmp_path.iterdir())) == {living, newest}


@pytest.mark.parametrize("chunks", ["zz\r\n{}\r\n0\r\n\r\n", "2\r\n{}XX0\r\n\r\n", "2\r\n{}\r\n0\r\nno colon\r\n\r\n"])
@pytest.mark.parametrize("path", ["/v1/games", "/v1/games/import"])
def test_malformed_chunks_and_trailers_are_a_malformed_body(shared_node, path, chunks):
    with closing(shared_node.connect()) as connection:
        connection.request("POST", path, chunks, {"Transfer-Encoding": "chunked"})
        assert receive(connection).body["code"] == "malformed_body"


def test_a_worker_refuses_waiters_while_it_can_still_answer_everyone_else(server):
    node = server(GUNICORN_CMD_ARGS="--worker-connections 24")
    match = node.call("POST", "/v1/matches", token=ADA).body
    streams = []
    for _ in range(22):
        send(connection := node.connect(), "GET", f"/v1/matches/{match['id']}/events")
        streams.append(connection.getresponse())
    assert [stream.status for stream in streams] == [200] * 20 + [503] * 2
    assert json.load(streams[-1])["code"] == "busy" and "20 streams, long polls and uploads are open" in node.log
    assert node.call("GET", "/healthz").status == 200
    assert node.call("POST", f"/v1/games/{match['game']['id']}/moves", {"move": "11-15"}, ADA).status == 200
    assert all(b"id: 2\n" in stream for stream in streams[:20])


def test_the_images_health_check_goes_round_a_proxy(shared_node):
    dockerfile = (Path(__file__).parents[2] / "Dockerfile").read_text()
    program = json.loads(re.search(r"HEALTHCHECK.*\n\s+CMD (.*)", dockerfile)[1])[-1]
    with socket.socket() as proxy:  # bound, and not listening
        proxy.bind((HOST, 0))
        environment = {"http_proxy": f"http://{HOST}:{proxy.getsockname()[1]}"}
        subprocess.run(
            [sys.executable, "-c", program.replace("8000", str(shared_node.port))], env=environment, check=True
        )


def test_compose_gives_the_password_outside_the_url_so_that_it_may_hold_anything():
    lines = (Path(__file__).parents[2] / "compose.yaml").read_text().splitlines()
    assert [line.split(":")[0].strip() for line in lines if "${POSTGRES_PASSWORD" in line] == [
        "PGPASSWORD",
        "POSTGRES_PASSWORD",
    ]
