from tests.support import ok


def test_every_listed_opening_reaches_its_position_and_names_a_game(client):
    listed = ok(client.get("/v1/openings"))
    assert (len(listed["ballots"]), len(listed["openings"])) == (156, 63)
    for line in listed["openings"] + listed["ballots"][::20]:
        (record,) = ok(client.post("/v1/games/import", data=" ".join(line["moves"])))["games"]
        game = ok(client.get(f"/v1/games/{record['id']}"))
        assert (game["fen"], game["opening"]) == (line["fen"], line["name"])
