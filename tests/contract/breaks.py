"""Lists the ways in which one interface breaks programs that were written against an earlier one.

What is sent to the service may only get looser, and what it answers may only get stricter or grow. A change to a
keyword that has no rule here counts as a break. Each break quotes, in backticks, the names that say what broke.
"""

import re
from math import inf

from packaging.version import Version

_PROSE = {"description", "title", "example", "examples", "deprecated", "$name"}
_STRUCTURE = {"$defs", "type", "properties", "required", "items", "additionalProperties", "enum", "x-extensible-enum"}
_CEILINGS = {"maximum", "exclusiveMaximum", "maxLength", "maxItems"}
_FLOORS = {"minimum", "exclusiveMinimum", "minLength", "minItems"}


def breaks(old, new):
    found = []
    _pairs("route", dict.fromkeys(old["routes"]), dict.fromkeys(new["routes"]), found)
    for name, before, after in _pairs("command", old["commands"], new["commands"], found):
        _Schemas({}, {}, found, answer=False).compare(name, before, after)
    _Schemas(old["settings"], new["settings"], found, answer=False).compare("setting", old["settings"], new["settings"])
    inputs, answers = (_Schemas(old["spec"], new["spec"], found, answer) for answer in (False, True))
    for name, before, after in _pairs("operation", _operations(old["spec"]), _operations(new["spec"]), found):
        _compare_operation(name, before, after, inputs, answers, found)
    # Generators name their types after these.
    _pairs("schema", old["spec"]["components"]["schemas"], new["spec"]["components"]["schemas"], found)
    return list(dict.fromkeys(found))


def unannounced(found, changelog, since):
    """The breaks of release `since` whose names no single upgrade step of a later release quotes."""
    steps = [
        _quoted(step)
        for version, notes in re.findall(r"^## (\S+)\n(.*?)(?=^## |\Z)", changelog, re.MULTILINE | re.DOTALL)
        if Version(version) > Version(since)
        for section in re.findall(r"^### Upgrading\n(.*?)(?=^#|\Z)", notes, re.MULTILINE | re.DOTALL)
        for step in re.split(r"^- ", section, flags=re.MULTILINE)
    ]
    return [each for each in found if not any(_quoted(each) <= step for step in steps)]


def _quoted(text):
    return {" ".join(name.split()) for name in re.findall(r"`([^`]+)`", text)}


def _pairs(where, old, new, found):
    """The members that are in both. One that has gone is a break."""
    found += [f"{where} `{name}`: removed" for name in old if name not in new]
    return [(f"{where} `{name}`", old[name], new[name]) for name in old if name in new]


def _operations(spec):
    return {f"{verb.upper()} {path}": each for path, verbs in spec["paths"].items() for verb, each in verbs.items()}


def _compare_operation(where, old, new, inputs, answers, found):
    found += [f"{where}: {key} changed" for key in ("operationId", "tags") if old[key] != new[key]]
    if any(way not in (new["security"] or [{}, {"token": []}]) for way in old["security"] or [{}]):
        found.append(f"{where}: needs other credentials")
    for place in ("path", "query", "header", "body"):
        inputs.compare(f"{where} {place}", _request(old, place), _request(new, place))
    for status, before, after in _pairs(f"{where} answer", old["responses"], new["responses"], found):
        _pairs(f"{status} code", _codes(before), _codes(after), found)
        for member in ("content", "headers"):
            for name, was, now in _pairs(status, before.get(member, {}), after.get(member, {}), found):
                answers.compare(name, was["schema"], now["schema"])


def _codes(response):
    return dict.fromkeys(_quoted(response["description"]))


def _request(operation, place):
    """All that one place in a request holds, as the schema of one object."""
    parts = {each["name"]: each for each in operation["parameters"] if each["in"] == place}
    if place == "body" and (body := operation.get("requestBody")):
        parts = {kind: media | {"required": body["required"]} for kind, media in body["content"].items()}
    return {
        "type": "object",
        "properties": {name: part["schema"] for name, part in parts.items()},
        "required": [name for name, part in parts.items() if part.get("required")],
    }


class _Schemas:
    def __init__(self, old_root, new_root, found, answer):
        self.old_root, self.new_root, self.found, self.answer = old_root, new_root, found, answer
        self._compared = set()

    def compare(self, where, old, new):
        old, new = _by_type(old, self.old_root), _by_type(new, self.new_root)
        if changed := set(new) - set(old) if self.answer else set(old) - set(new):
            self.found.append(f"{where}: {'may now' if self.answer else 'may no longer'} be {min(changed)}")
        for kind in old.keys() & new.keys():
            self._keywords(where, old[kind], new[kind])
            # Many operations share a named schema, so its members are compared once, under that name.
            names = old[kind].get("$name"), new[kind].get("$name")
            if not all(names):
                self._members(where, old[kind], new[kind])
            elif names not in self._compared:
                self._compared.add(names)
                self._members(f"schema `{names[0]}`", old[kind], new[kind])

    def _keywords(self, where, old, new):
        narrow, wide = (new, old) if self.answer else (old, new)
        for key in sorted((old.keys() | new.keys()) - _PROSE - _STRUCTURE):
            if key in _CEILINGS:
                kept = narrow.get(key, inf) <= wide.get(key, inf)
            elif key in _FLOORS:
                kept = narrow.get(key, -inf) >= wide.get(key, -inf)
            else:
                kept = old.get(key) == new.get(key) or (key == "pattern" and key not in wide)
            if not kept:
                self.found.append(f"{where}: {key} went from {old.get(key)} to {new.get(key)}")
        if "enum" in wide and not ("enum" in narrow and set(narrow["enum"]) <= set(wide["enum"])):
            self.found.append(f"{where}: enum went from {old.get('enum')} to {new.get('enum')}")
        known = (dict.fromkeys(schema.get("x-extensible-enum", ())) for schema in (old, new))
        _pairs(f"{where} value", *known, self.found)

    def _members(self, where, old, new):
        narrow, wide = (new, old) if self.answer else (old, new)
        for name in sorted(set(wide.get("required", ())) - set(narrow.get("required", ()))):
            self.found.append(f"{where} `{name}`: {'no longer always sent' if self.answer else 'now required'}")
        for name, before, after in _pairs(where, old.get("properties", {}), new.get("properties", {}), self.found):
            self.compare(name, before, after)
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict):
                self.compare(f"{where} []", old[key], new.get(key) or {})


def _by_type(schema, root):
    """What a schema allows for each JSON type, with references followed and alternatives spread out."""
    schema = dict(schema)
    if reference := schema.pop("$ref", None):
        target = root
        for step in reference.split("/")[1:]:
            target = target[step]
        return _by_type(target | schema | {"$name": step}, root)
    if choices := schema.pop("anyOf", None) or schema.pop("oneOf", None):
        return {kind: each for choice in choices for kind, each in _by_type(schema | choice, root).items()}
    kinds = schema.get("type", "anything")
    return {kind: {} if kind == "null" else schema for kind in ([kinds] if isinstance(kinds, str) else kinds)}
