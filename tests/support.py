"""A test client that holds every reply to the spec, and a clock that tests move by hand."""

import json
import re
from functools import cache

from flask.testing import FlaskClient
from jsonschema_rs import Draft202012Validator
from werkzeug.exceptions import HTTPException

from harness import records
from service.api.spec import spec_text

ADA, BEN, EVE = (name * 11 for name in ("ada", "ben", "eve"))  # tokens


class Clock:
    def __init__(self):
        self.now = 1_767_268_800_000

    def __call__(self):
        return self.now

    def advance(self, seconds):
        self.now += round(1000 * seconds)


class Client(FlaskClient):
    """Flask's client, with `token=` and `key=` (the Idempotency-Key) on every method."""

    def __init__(self, app):
        super().__init__(app, app.response_class, use_cookies=False)

    def open(self, *args, token=None, key=None, **options):
        if token or key:
            headers = options["headers"] = dict(options.get("headers") or {})
            headers |= {"Authorization": f"Bearer {token}"} if token else {}
            headers |= {"Idempotency-Key": key} if key else {}
        response = super().open(*args, **options)
        self._check(response)
        return response

    def _check(self, response):
        assert response.status_code != 500, response.text
        try:
            rule, _ = self.application.url_map.bind_to_environ(response.request.environ).match(return_rule=True)
        except HTTPException:
            return
        path = re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule)
        operation = strict_spec()["paths"].get(path, {}).get(response.request.method.lower())
        if operation is None:
            return
        documented = operation["responses"].get(str(response.status_code))
        assert documented, f"{path} does not document {response.status_code}: {response.text}"
        if "content" in documented:
            media = documented["content"].get(response.mimetype)
            assert media, f"{path} does not document {response.mimetype}"
            if response.is_json:
                # A refusal may quote a lone surrogate, which the validator cannot read.
                encodable = json.dumps(response.json, ensure_ascii=False).encode(errors="replace")
                validator(json.dumps(media["schema"])).validate(json.loads(encodable))
        if response.status_code >= 400:
            assert f"`{response.json['code']}`" in documented["description"], f"{path} omits {response.json['code']}"


@cache
def strict_spec():
    """The spec tolerates additions, for clients' sake. Our own replies must have none that it does not describe."""

    def close(node):
        if "properties" in node and node.get("type") == "object":
            node.setdefault("additionalProperties", False)
        if "x-extensible-enum" in node:
            node["enum"] = [*node["x-extensible-enum"], None]
        return node

    return json.loads(spec_text(), object_hook=close)


@cache
def validator(schema):
    return Draft202012Validator(json.loads(schema) | {"components": strict_spec()["components"]})


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json


def refusal(response, status, code):
    assert (response.status_code, response.json.get("code")) == (status, code), response.text
    assert response.content_type == "application/problem+json"
    return response.json


def paired(client, **settings):
    """A match without a clock in which Ada is Red and Ben is White."""
    room = ok(client.post("/v1/rooms", json={"color": "red", "move_seconds": None} | settings, token=ADA), 201)
    return ok(client.post(f"/v1/rooms/{room['room_code']}/join", json={"name": "Ben"}, token=BEN))


def recount(client, token):
    return records.recount(lambda path: ok(client.get(path, token=token)))
