"""Rules over the spec that keep generated clients working, in languages that CI cannot compile too."""

import json
import re

import pytest

from service.api.spec import spec_text
from tests.contract.standard_types import STANDARD_TYPES


@pytest.fixture(scope="module")
def spec():
    return json.loads(spec_text())


def operations(spec):
    return [operation for path in spec["paths"].values() for operation in path.values()]


def reached(spec, start):
    """The named schemas that `start` refers to, directly or through others."""
    named = re.compile(r"#/components/schemas/(\w+)").findall
    found, waiting = {}, named(json.dumps(start))
    while waiting:
        if (name := waiting.pop()) not in found:
            found[name] = spec["components"]["schemas"][name]
            waiting += named(json.dumps(found[name]))
    return found


def parameters(spec):
    for operation in operations(spec):
        for parameter in operation["parameters"]:
            yield f"{operation['operationId']} {parameter['name']}", parameter["schema"]


def members(schemas):
    for name, schema in schemas.items():
        yield from ((f"{name}.{member}", field) for member, field in schema.get("properties", {}).items())


def unnamed(spec):
    """Every schema that is written in place: parameters, members, JSON messages, and the items of all those."""
    waiting = [*parameters(spec), *members(spec["components"]["schemas"])]
    for operation in operations(spec):
        for message in (operation.get("requestBody", {}), *operation["responses"].values()):
            content = message.get("content", {})
            waiting += [(operation["operationId"], content[kind]["schema"]) for kind in content if "json" in kind]
    for where, schema in waiting:
        yield where, schema
        inner = (schema.get("items"), schema.get("additionalProperties"))
        waiting += [(f"{where}[]", each) for each in inner if isinstance(each, dict)]


def types(schema):
    if choices := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
        return [kind for choice in choices for kind in types(choice)]
    kinds = schema.get("$ref") or schema.get("type", [])
    return [kinds] if isinstance(kinds, str) else kinds


def optional_inputs(spec):
    sent = reached(spec, [operation.get("requestBody") for operation in operations(spec)])
    required = {f"{name}.{member}" for name, schema in sent.items() for member in schema.get("required", ())}
    return [(where, field) for where, field in members(sent) if where not in required]


def test_every_field_has_one_type(spec):
    """Kotlin makes an empty class of a union, and Dart makes code that does not parse."""
    assert [where for where, schema in unnamed(spec) if len(set(types(schema)) - {"null"}) != 1] == []


def test_every_object_and_enumeration_has_a_name_and_some_members(spec):
    """A generator makes up a name for each one that is written in place. Add an enumeration to those in spec.py."""
    assert [where for where, schema in unnamed(spec) if schema.keys() & {"properties", "enum"}] == []
    schemas = spec["components"]["schemas"]
    assert [name for name, schema in schemas.items() if not schema.get("properties", schema.get("enum"))] == []


def test_no_schema_has_the_name_of_a_standard_type(spec):
    assert spec["components"]["schemas"].keys() & STANDARD_TYPES == set()


def test_no_meaning_needs_an_explicit_null(spec):
    """Kotlin and Swift leave a null out, so where null differs from the default, 0 must mean the same as null."""
    needing_null = [
        where
        for where, field in optional_inputs(spec)
        if "null" in types(field) and "default" in field and field.get("minimum") != 0
    ]
    assert set(needing_null) <= {"MatchRequest.first_to"}  # createGame also makes a match of one game


def test_an_optional_field_takes_what_dart_sends_when_it_is_not_set(spec):
    """That is its default, or an empty list, or else null."""
    unset = [(where, types(field)) for where, field in optional_inputs(spec) if "default" not in field]
    assert [where for where, kinds in unset if not {"null", "array"} & set(kinds)] == []


def test_nothing_has_null_as_its_default(spec):
    """Kotlin would send the text "null"."""
    assert [where for where, schema in unnamed(spec) if schema.get("default", "") is None] == []


def test_no_parameter_is_typed_as_a_date(spec):
    """Dart would send a time in UTC, which may even fall on another day."""
    assert [where for where, schema in parameters(spec) if schema.get("format") == "date"] == []


def test_a_number_has_a_format_that_holds_it(spec):
    """Kotlin reads a bare number as a BigDecimal, and a bare integer in 32 bits."""
    for where, schema in unnamed(spec):
        assert "number" not in types(schema) or schema.get("format") == "double", where
        assert schema.get("maximum", 0) < 2**31 or schema.get("format") == "int64", where


def test_a_body_that_is_not_json_is_offered_first_as_a_form(spec):
    """Generators take the first kind of body, and Dart and Swift would encode plain text as a JSON string."""
    firsts = {next(iter(each["requestBody"]["content"])) for each in operations(spec) if "requestBody" in each}
    assert firsts == {"application/json", "multipart/form-data"}


def test_no_answer_is_closed_to_new_fields_or_to_new_values_but_a_colour(spec):
    answers = reached(spec, [operation["responses"] for operation in operations(spec)])
    closed = [name for name, schema in answers.items() if "enum" in schema or "additionalProperties" in schema]
    assert closed == ["PieceColor"]
