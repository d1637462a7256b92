"""What makes two requests with one Idempotency-Key the same request."""

from tests.support import ADA, ok, refusal


def test_a_retry_may_order_and_space_its_body_differently(client):
    first = ok(client.post("/v1/games", data='{"hints": false, "seed": 1}', token=ADA, key="k"), 201)
    again = ok(client.post("/v1/games", data='{"seed":1,\n"hints":false}', token=ADA, key="k"), 201)
    assert again["id"] == first["id"]


def test_a_key_is_refused_for_the_same_file_with_other_options(client):
    upload = {"data": "1. 11-15 23-19 *", "token": ADA, "key": "k"}
    ok(client.post("/v1/games/import", **upload))
    refusal(client.post("/v1/games/import?skip_duplicates=true", **upload), 422, "idempotency_conflict")
