"""The OpenAPI document, generated from the routes. `make openapi` writes it to openapi/openapi.json."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.metadata import version
from inspect import cleandoc
from typing import Any

from flask import Flask
from flask_smorest import Api

from service.api.errors import problem_document
from service.api.resource import Resource, Spec
from service.api.routes import blueprints
from service.api.schemas.base import Output
from service.api.schemas.matches import Problem
from service.api.schemas.overview import OVERVIEW
from service.diagram import Theme
from service.engine import Level
from service.match import Status
from service.match.offers import Action
from service.play.lobby import RANDOM
from service.rules import Color

# Named once, because a generator makes a new type for each enumeration that is written in place.
_ENUMERATIONS: dict[str, Iterable[str]] = {
    "Color": Color,
    "ColorOrRandom": [*Color, RANDOM],
    "Level": Level,
    "OfferAction": Action,
    "GameStatus": ["active", "finished"],
    "MatchStatus": Status,
    "Theme": Theme,
}

_PROBLEMS = {
    400: ("malformed_body", 'The body is JSON, but not an object: send one, like {"move": "11-15"}.'),
    401: (
        "token_required",
        "This needs a token: send `Authorization: Bearer` and the `token` that came with the seat.",
    ),
    403: ("not_your_seat", "This token holds no seat in the match: send the token that was used to create or join it."),
    404: ("not_found", "There is no such match or game: check the id. It may have been erased."),
    409: ("game_over", "The game is over (no_pieces): there is no move to play."),
    412: ("stale_version", "The match is at version 9, not 7: read it again, then decide."),
    413: ("too_large", "The body is over the limit of 64 KB: send less."),
    422: ("invalid_request", "`colour`: Not known here: check the spelling against /docs."),
    429: ("rate_limited", "This address has reached its limit of 3,000 requests a minute: try again in 12 s."),
    500: ("internal_error", "The service failed. Try again, with the same Idempotency-Key if any."),
    503: ("busy", "Every search thread is taken: try again shortly."),
}


class _Api(Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None  # each operation lists its own errors


@cache
def spec_text() -> str:
    """Built on first use, on an app of its own, so that a worker does not pay for it at start."""
    options = {"title": "Checkers", "version": version("checkers-service"), "openapi_version": "3.1.0"}
    api = _Api(Flask(__name__), spec_kwargs=options | {"info": {"description": OVERVIEW}})
    components = api.spec.components
    components.security_scheme("token", {"type": "http", "scheme": "bearer", "description": "An anonymous identity."})
    components.schema("Problem", schema=Problem)
    for status, (code, detail) in _PROBLEMS.items():
        components.example(f"Problem{status}", {"value": problem_document(code, detail, status)})
    for blueprint in blueprints():
        if isinstance(blueprint, Resource):
            api.register_blueprint(blueprint)
    spec = api.spec.to_dict()
    classes = {name: key[0] for key, name in api.ma_plugin.converter.refs.items()}
    schemas = spec["components"]["schemas"]
    del schemas["Error"], schemas["PaginationMetadata"]  # flask-smorest's own, which no operation uses
    for name, schema in schemas.items():
        _tidy(schema, classes[name])
    for path in spec["paths"].values():
        _lower_path_parameters(path)
        for media in _media(path):
            _add_example(media, classes, spec["components"]["examples"])
    spec = json.loads(json.dumps(spec), object_hook=_refer_to_enumeration)
    for name, values in _ENUMERATIONS.items():
        spec["components"]["schemas"][name] = {"type": "string", "enum": list(values)}
    return json.dumps(spec, indent=2, ensure_ascii=False) + "\n"


def _tidy(schema: Spec, source: Any) -> None:
    if source.__doc__:
        schema["description"] = cleandoc(source.__doc__)
    if issubclass(source, Output):
        schema.pop("additionalProperties", None)  # later releases may add fields
    for field in schema["properties"].values():
        if field.get("default", "") is None:
            del field["default"]


def _refer_to_enumeration(node: Spec) -> Spec:
    if "enum" not in node:
        return node
    values = node.pop("enum")
    (name,) = (name for name, known in _ENUMERATIONS.items() if set(known) == set(values) - {None})
    reference = {"$ref": f"#/components/schemas/{name}"}
    nullable = "null" in node.pop("type")
    return ({"anyOf": [reference, {"type": "null"}]} if nullable else reference) | node


def _lower_path_parameters(path: Spec) -> None:
    """Flask's plugin lists a path's parameters bare. Each operation describes them, and gets their schema."""
    bare = {parameter["name"]: parameter for parameter in path.pop("parameters", [])}
    for operation in path.values():
        for parameter in operation["parameters"]:
            if parameter["in"] == "path":
                parameter.update(bare[parameter["name"]] | parameter)


def _media(path: Spec) -> Iterator[Spec]:
    for operation in path.values():
        for message in (operation.get("requestBody", {}), *operation["responses"].values()):
            yield from message.get("content", {}).values()


def _add_example(media: Spec, classes: dict[str, Any], examples: Spec) -> None:
    name = media.get("schema", {}).get("$ref", "").rpartition("/")[2]
    if name and classes[name].example is not None:
        examples[name] = {"value": classes[name].example}
        media["examples"] = {"typical": {"$ref": f"#/components/examples/{name}"}}


if __name__ == "__main__":
    print(spec_text(), end="")
