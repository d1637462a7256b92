"""A PostgreSQL database holds any text, whatever its encoding."""

from contextlib import closing, contextmanager

import psycopg
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy.dialects import postgresql

from service.app import create_app
from service.play.runtime.services import Services
from service.settings import Settings
from service.store import encodings
from service.store.encodings import AnyText
from tests.contract.snapshots import RELEASES
from tests.support import ADA, Client, ok

NAME = "Zoë Ада 李 🎉"


@pytest.fixture
def opened(data_dir):
    @contextmanager
    def client(url):
        with closing(Services(Settings(DATABASE_URL=url, data_dir=data_dir, rate_limit=False))) as services:
            yield Client(create_app(services))

    return client


def found(client, **filters):
    return ok(client.get("/v1/games", query_string=filters, token=ADA))["items"]


@pytest.mark.parametrize(
    ("encoding", "options"), [("LATIN1", ""), ("LATIN1", "?client_encoding=utf8"), ("SQL_ASCII", ""), ("EUC_JP", "")]
)
def test_names_tags_notes_and_keys_are_stored_and_found_in_any_encoding(postgres, opened, encoding, options):
    with opened(postgres.new_database(f"ENCODING '{encoding}' TEMPLATE template0") + options) as client:
        longest = {"red": {"name": "ﷺ" * 40}, "white": {"name": "ﷻ" * 40}}  # each folds to many letters
        ok(client.post("/v1/games", json=longest, token=ADA), 201)
        file = f'[Event "{NAME}"]\n[Black "{NAME}"]\n1. 11-15 {{“{NAME}”}} *'
        for _ in range(2):
            ok(client.post("/v1/games/import", data=file, token=ADA, key="clé ½"))
        (game,) = found(client, player="АДА 李")
        assert (game["players"]["red"]["name"], game["tags"]["Event"]) == (NAME, NAME)
        assert ok(client.get(f"/v1/games/{game['id']}/moves"))["items"][0]["comment"] == f"“{NAME}”"
        assert found(client, player="Адб") == []


def test_a_latin1_database_of_the_first_release_opens_whole(postgres, opened):
    RELEASES[0].restore(url := postgres.new_database("ENCODING 'LATIN1' TEMPLATE template0"))
    with psycopg.connect(url) as connection:
        connection.execute("UPDATE matches SET red_name = 'Zoë µ½' WHERE red_name IS NOT NULL")
        connection.execute("""UPDATE games SET tags = '{"Event": "Café"}' WHERE tags IS NOT NULL""")
    with opened(url) as client:
        assert {game["players"]["red"]["name"] for game in found(client, player="zoe µ½")} == {"Zoë µ½"}
        assert {game["tags"]["Event"] for game in found(client, limit=100) if game["tags"]} == {"Café"}


@given(st.text() | st.text("\x01\x0e\x1féЖ"), st.sampled_from(["ascii", "latin-1", "cp1251", None]))
def test_any_text_comes_back_as_it_was(text, codec):
    dialect = postgresql.dialect()
    if codec:
        encodings._narrow_codecs[dialect] = codec
    stored = AnyText().process_bind_param(text, dialect)
    assert stored.encode(codec or "utf-8").decode(codec or "utf-8") == stored
    assert AnyText().process_result_value(stored, dialect) == text
