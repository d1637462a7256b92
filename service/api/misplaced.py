"""Says where a field belongs, when a request gives it in a place that does not take it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from flask import current_app, request
from marshmallow import Schema, fields

_MOST_ROUTES = 3


class _Place(NamedTuple):
    route: str  # like POST /v1/games
    part: str  # query or body
    path: str  # like red.name
    field: fields.Field[Any]


def where_it_belongs(name: str) -> str | None:
    """None if no route takes the field. Another place in the same request comes before another route."""
    places = [place for place in _places() if place.path.rpartition(".")[2] == name]
    if not places:
        return None
    route = _route(request.method, str(request.url_rule))
    if own := [place for place in places if place.route == route]:
        paths = " or ".join(f"`{place.path}`" for place in own)
        return f"In the wrong place: send it in the {own[0].part}, as {paths}."
    places.sort(key=lambda place: (-_likeness(place.route, route), len(place.route)))
    routes = list(dict.fromkeys(place.route for place in places))
    listed = ", ".join(routes[:_MOST_ROUTES]) + " and others" * (len(routes) > _MOST_ROUTES)
    meaning = places[0].field.metadata.get("description", "")
    return f"This route does not take it. It belongs to {listed}. {meaning}".strip()


def _places() -> Iterator[_Place]:
    for rule in current_app.url_map.iter_rules():
        view = getattr(current_app.view_functions[rule.endpoint], "view_class", None)
        for method in sorted(rule.methods or ()):
            for part, schema in getattr(getattr(view, method.lower(), None), "schemas", {}).items():
                for path, field in _fields(schema):
                    yield _Place(_route(method, rule.rule), part, path, field)


def _fields(schema: Schema) -> Iterator[tuple[str, fields.Field[Any]]]:
    for name, field in schema.fields.items():
        yield name, field
        if isinstance(field, fields.Nested):
            yield from ((f"{name}.{path}", inner) for path, inner in _fields(field.schema))


def _route(method: str, rule: str) -> str:
    return f"{method} " + "/".join("{id}" if part.startswith("<") else part for part in rule.split("/"))


def _likeness(route: str, other: str) -> int:
    """One for the same method, and one for each part of the path that is the same."""
    return sum(mine == theirs for mine, theirs in zip(route.split("/"), other.split("/"), strict=False))
