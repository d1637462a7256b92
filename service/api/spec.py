"""The app's Api, and the OpenAPI document that it generates. `make openapi` writes that to openapi/openapi.json."""

import json
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from importlib.metadata import version
from inspect import cleandoc
from typing import Any

import flask_smorest
from flask import Flask

from service.api.operations import OperationsPlugin, Spec
from service.api.parsing import StrictRequest
from service.api.routes import RESOURCES
from service.api.schemas.base import Output
from service.api.schemas.lobby import COMPUTERS, RANDOM
from service.api.schemas.matches import Problem
from service.api.schemas.overview import OVERVIEW
from service.api.schemas.players import WebhookEvent
from service.api.webhooks import webhooks_spec
from service.diagram import Theme
from service.engine import Level
from service.match import Status
from service.match.offers import Action
from service.notation.squares import NOTATIONS
from service.problems import problem_document
from service.puzzles import PuzzleTheme
from service.rules import RULE_SETS, Color
from service.store.lists import DRAW

# Named once, because a generator makes a new type for each enumeration that is written in place.
_ENUMERATIONS: dict[str, Iterable[str]] = {
    "PieceColor": Color,
    "ColorOrRandom": [*Color, RANDOM],
    "LevelName": Level,
    "ComputerChoice": COMPUTERS,
    "OfferAction": Action,
    "GameStatus": ["active", "finished"],
    "GameResult": [*Color, DRAW],
    "Turn": ["mine"],
    "MatchStatus": Status,
    "BoardTheme": Theme,
    "MoveNotation": NOTATIONS,
    "RuleSetName": RULE_SETS,
    "WaitUntil": ["finished"],
    "PuzzleTheme": PuzzleTheme,
}

_TOKEN = {"type": "http", "scheme": "bearer", "description": "An anonymous identity."}
_API_KEY = {"type": "apiKey", "in": "header", "name": "X-API-Key", "description": "If the operator gave you one."}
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


class Api(flask_smorest.Api):  # type: ignore[misc]
    DEFAULT_ERROR_RESPONSE_NAME = None  # each operation lists its own errors

    def __init__(self, app: Flask) -> None:
        """Registers every resource on the app. Documenting them takes five times as long, so `text` does that."""
        about = {"title": "Checkers", "version": version("checkers-service"), "info": {"description": OVERVIEW}}
        super().__init__(app, spec_kwargs={**about, "openapi_version": "3.1.0", "extra_plugins": [OperationsPlugin()]})
        self.app, app.request_class = app, StrictRequest
        components = self.spec.components
        components.security_scheme("token", _TOKEN)
        components.security_scheme("apiKey", _API_KEY)
        components.schema("Problem", schema=Problem)
        for status, (code, detail) in _PROBLEMS.items():
            components.example(f"Problem{status}", {"value": problem_document(code, detail, status)})
        for blueprint in RESOURCES:
            app.register_blueprint(blueprint)

    @cached_property
    def text(self) -> str:
        """The spec as it is published, with examples, and in the form that client generators do best with."""
        for blueprint in RESOURCES:
            blueprint.register_views_in_doc(self, self.app, self.spec, name=blueprint.name, parameters=None)
            self.spec.tag({"name": blueprint.name, "description": blueprint.description})
        self.spec.components.schema("WebhookEvent", schema=WebhookEvent)
        spec = json.loads(json.dumps(self.spec.to_dict()), object_hook=_for_generators)
        spec["webhooks"] = webhooks_spec()
        classes = {name: key[0] for key, name in self.ma_plugin.converter.refs.items()}
        schemas = spec["components"]["schemas"]
        del schemas["Error"], schemas["PaginationMetadata"]  # flask-smorest's own, which no operation uses
        for name, schema in schemas.items():
            _tidy(schema, classes[name])
        for path in (spec["paths"] | spec["webhooks"]).values():
            for media in _media(path):
                _add_example(media, classes, spec["components"]["examples"])
        schemas |= {name: {"type": "string", "enum": list(values)} for name, values in _ENUMERATIONS.items()}
        return json.dumps(spec, indent=2, ensure_ascii=False) + "\n"


@cache
def spec_text() -> str:
    """The same spec, for tools that have no running service."""
    return Api(Flask(__name__)).text


def _tidy(schema: Spec, source: Any) -> None:
    if source.__doc__:
        schema["description"] = cleandoc(source.__doc__)
    if issubclass(source, Output):
        schema.pop("additionalProperties", None)  # later releases may add fields


def _for_generators(node: Spec) -> Spec:
    """Drops a default of null, which Kotlin would send as text, and refers to each enumeration by its name."""
    if node.get("default", "") is None:
        del node["default"]
    if node.get("in") == "query" and "anyOf" in node["schema"]:  # a query cannot say null
        node["schema"] |= node["schema"].pop("anyOf")[0]
    if "enum" not in node:
        return node
    values = node.pop("enum")
    (name,) = (name for name, known in _ENUMERATIONS.items() if set(known) == set(values) - {None})
    reference = {"$ref": f"#/components/schemas/{name}"}
    nullable = "null" in node.pop("type")
    return ({"anyOf": [reference, {"type": "null"}]} if nullable else reference) | node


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
