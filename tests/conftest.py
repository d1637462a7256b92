"""Fixtures for the whole suite.

`client` talks to the app in this process, on SQLite and a clock that the test moves. Every reply that it gets is
checked against the OpenAPI spec. A module marked `storage` runs on PostgreSQL too. `shared_node` is a real server
that tests share, and `server` starts one for a test that kills it or needs other settings.
"""

import os

import psycopg
import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from harness import Postgres, Server
from service.app import create_app
from service.play.runtime.services import Services
from service.settings import Settings
from service.tablebase import STANDARD_PIECES, build_every_table
from tests.support import Client, Clock

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("seeded")

# These start servers, browsers or compilers. They run first, so that a parallel run does not end by waiting for one.
SLOW_FOLDERS = ("server", "training", "contract", "web")


def pytest_xdist_auto_num_workers():
    """One more than the cores, because the slow tests spend much of their time waiting."""
    return min((os.cpu_count() or 1) + 1, 6)


def pytest_collection_modifyitems(items):
    rank = {folder: index for index, folder in enumerate(SLOW_FOLDERS)}
    items.sort(key=lambda item: rank.get(item.path.parent.name, len(rank)))


def pytest_generate_tests(metafunc):
    if "backend" in metafunc.fixturenames and metafunc.definition.get_closest_marker("storage"):
        metafunc.parametrize("backend", ["sqlite", "postgresql"])


@pytest.fixture(scope="session", autouse=True)
def _no_settings_from_outside():
    """A developer's own DATABASE_URL must never be written to."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name == "DATABASE_URL" or name.startswith("CHECKERS_"):
                patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def data_dir(tmp_path_factory, worker_id):
    """Holds the endgame tables, which are built once for all the processes of a run."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "data"
    folder.mkdir(exist_ok=True)
    build_every_table(folder, STANDARD_PIECES)
    return folder


@pytest.fixture(scope="session")
def postgres():
    """A cluster of the suite's own, on loopback."""
    if not Postgres.programs():
        if os.environ.get("REQUIRE_POSTGRESQL"):
            pytest.fail("PostgreSQL is required, and its initdb was not found")
        pytest.skip("PostgreSQL is not installed")
    # Tests crash processes, not the machine, so the page cache keeps every commit. With fsync, each recovery would
    # first flush every file of every earlier test's database, which can take over a minute.
    with Postgres(fsync=False) as cluster:
        yield cluster


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture
def database_url(backend, request, tmp_path):
    """An empty database."""
    if backend == "sqlite":
        yield f"sqlite:///{tmp_path / 'test.sqlite3'}"
        return
    yield (url := request.getfixturevalue("postgres").new_database())
    # Its files go before they have reached the disk, from where removing them all can take a minute.
    cluster_url, _, name = url.rpartition("/")
    with psycopg.connect(f"{cluster_url}/postgres", autocommit=True) as connection:
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def make_services(database_url, data_dir, clock):
    """Each call is another node on the same database. Its sweeper runs only when the test calls `sweep`."""
    made = []

    def make(**settings):
        settings.setdefault("rate_limit", False)
        made.append(Services(Settings(DATABASE_URL=database_url, data_dir=data_dir, **settings), clock))
        return made[-1]

    yield make
    for services in made:
        services.close()


@pytest.fixture
def services(make_services):
    return make_services()


@pytest.fixture
def app(services):
    return create_app(services)


@pytest.fixture
def client(app):
    return Client(app)


@pytest.fixture(scope="session")
def shared_node(data_dir, tmp_path_factory):
    """One worker on SQLite. Other tests' matches are in its database, so cancel any seek that you leave waiting."""
    with Server(f"sqlite:///{tmp_path_factory.mktemp('shared') / 'test.sqlite3'}", data_dir) as node:
        yield node


@pytest.fixture
def server(database_url, data_dir):
    """`server(workers=2)` runs `checkers serve` on a free loopback port, and gives it once ready: see its `url`."""
    started = []

    def start(workers=1, **environment):
        started.append(node := Server(database_url, data_dir, workers, environment))
        return node.start()

    yield start
    for running in started:
        running.kill()
