"""The service where an operator puts it: behind nginx, on a platform, and on a database that switches over."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import quote

import psycopg
import pytest

from harness import HOST, Postgres, Server, call
from harness.nginx import PROGRAM, nginx
from service.server.worker import HEAD_SECONDS
from service.settings import Settings
from service.store import Database, DatabaseUnavailable, Store
from service.tablebase import Tables
from service.tablebase.build import FOLDER

MANUAL = (Path(__file__).parents[2] / "docs/hosting.md").read_text()
needs_nginx = pytest.mark.skipif(not PROGRAM and not os.environ.get("CI"), reason="nginx is not installed")


def as_the_manual_says(node, port=None):
    locations = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
    return nginx(locations.replace("127.0.0.1:8000", f"{HOST}:{node.port}"), port)


def fetch(port, method, path, **headers):
    with closing(HTTPConnection(HOST, port, timeout=30)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read().decode()


def soon(condition):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.05)


@needs_nginx
def test_behind_nginx_links_keep_the_prefix_and_no_header_escapes_the_limits(server):
    node = server(CHECKERS_PROXY_HOPS="1", CHECKERS_RATE_LIMIT="on", CHECKERS_MATCHES_PER_MINUTE="1")
    with as_the_manual_says(node) as port:
        location = fetch(port, "POST", "/checkers/v1/games")[1]["Location"]
        assert location.startswith("/checkers/v1/") and fetch(port, "GET", location)[0] == 200
        for claimed in ('192.0.2.1:"', '"192.0.2.2', "192.0.2.3, 192.0.2.4", "\\"):
            assert fetch(port, "POST", "/checkers/v1/games", **{"X-Forwarded-For": claimed})[0] == 429
        links = re.findall(r'(?:src|href)="\./([^"]+)"', fetch(port, "GET", "/checkers/docs")[2])
        assert {fetch(port, "GET", f"/checkers/{link}")[0] for link in links} == {200}


def test_port_is_honoured_and_a_cleared_metrics_folder_fails_nothing(database_url, data_dir):
    node = Server(database_url, data_dir)
    node.command, node.environment["PORT"] = node.command[:2], str(node.port)
    with node:
        (folder,) = Path(node.environment["TMPDIR"]).glob("checkers-metrics-*")
        shutil.rmtree(folder)
        assert [node.call("GET", path).status for path in ("/v1/position/hint?nodes=99", "/nowhere")] == [200, 404]
        assert 'checkers_refusals_total{code="not_found"} 1' in fetch(node.port, "GET", "/metrics")[2]
        os.kill(node.worker_ids()[0], 9)
        assert node.wait_until().call("GET", "/nowhere").status == 404
        assert "checkers_refusals_total" in fetch(node.port, "GET", "/metrics")[2]


def test_an_idle_connection_outlasts_the_deadline_for_headers(shared_node):
    idle, slow = shared_node.connect(), shared_node.connect()
    with closing(idle), closing(slow), socket.create_connection((HOST, shared_node.port), 30) as silent:
        for connection in (idle, slow):
            call(connection, "GET", "/healthz")
        kept = idle.sock
        slow.sock.sendall(b"GET /healthz HTTP/1.1\r\n")
        slow.sock.settimeout(6 * HEAD_SECONDS)
        assert slow.sock.recv(1) == silent.recv(1) == b""
        assert call(idle, "GET", "/healthz").status == 200 and idle.sock is kept


def test_tables_are_built_where_a_lower_priority_is_refused(data_dir, tmp_path):
    shutil.copytree(data_dir / FOLDER, tmp_path / FOLDER)
    (tmp_path / FOLDER / "0m1k-0m3k.table").unlink()
    (tmp_path / "sitecustomize.py").write_text(
        "import os\ndef refuse(*_): raise PermissionError\nos.setpriority = os.sched_setscheduler = refuse"
    )
    start = f"from service.tablebase.background import *; exit(start_building({str(tmp_path)!r}, 4, 'error').wait())"
    subprocess.run([sys.executable, "-c", start], env=os.environ | {"PYTHONPATH": str(tmp_path)}, check=True)
    assert Tables(tmp_path).pieces == 4


def test_a_socket_is_named_as_libpq_names_it(postgres):
    name, folder = postgres.new_database().rpartition("/")[2], quote(str(postgres.folder), safe="")
    with closing(
        Database(Settings(DATABASE_URL=f"postgresql://checkers@{folder}:{postgres.port}/{name}").database)
    ) as db:
        assert Store(db).load("0") is None


def test_after_a_switchover_the_node_moves_to_the_new_primary(postgres, data_dir):
    with Postgres(fsync=False) as old:
        url = old.new_database()
        with closing(Database(url)) as database:
            database.migrate()
        with Postgres(fsync=False, standby_of=old) as new:
            both = url.replace(f":{old.port}/", f":{old.port},{HOST}:{new.port}/")
            with Server(both, data_dir) as node, closing(Database(url)) as pinned:
                game = node.call("POST", "/v1/games").body
                with psycopg.connect(url.replace(str(old.port), str(new.port)), autocommit=True) as standby:
                    soon(lambda: standby.execute("SELECT 1 FROM games").fetchall())
                Store(pinned).ping()
                # The old primary keeps its connections, and takes no more writes.
                with psycopg.connect(url, autocommit=True) as primary:
                    primary.execute("ALTER SYSTEM SET default_transaction_read_only = on")
                    primary.execute("SELECT pg_reload_conf()")
                    soon(lambda: primary.execute("SHOW transaction_read_only").fetchone() == ("on",))
                new.promote()
                with pytest.raises(DatabaseUnavailable):
                    Store(pinned).ping()
                move = ("POST", f"/v1/games/{game['id']}/moves", {"move": "11-15"}, game["token"], "retried")
                assert 200 in (node.call(*move).status, node.call(*move).status)
                assert node.call("GET", "/readyz").status == 200
