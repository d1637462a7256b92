import pytest

from service.engine import Engine, Tables


@pytest.fixture(scope="session")
def tables(data_dir):
    return Tables.open(data_dir)


@pytest.fixture(scope="session")
def engine(tables):
    return Engine(tables)
