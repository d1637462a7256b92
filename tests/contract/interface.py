"""What programs are written against: the spec, the other routes, commands, settings, migrations and puzzles."""

import json
from datetime import date, timedelta
from hashlib import sha256

import click

from service.api.spec import spec_text
from service.commands import main
from service.puzzles.collection import DAILY_OF_EACH_DIFFICULTY, shipped_puzzles
from service.rules import RULE_SETS
from service.settings import Settings
from tests.contract.tools import ROOT


def interface(app):
    routes = {f"{method} {rule.rule}" for rule in app.url_map.iter_rules() for method in rule.methods}
    return {
        "spec": json.loads(spec_text()),
        # The page's own assets are not for other programs.
        "routes": sorted(route for route in routes if "<" not in route),
        "commands": dict(_commands(main, "checkers")),
        "settings": _settings(),
    }


def migrations():
    scripts = sorted((ROOT / "migrations/versions").glob("[!_]*.py"))
    return {script.name: sha256(script.read_text().encode()).hexdigest() for script in scripts}


def puzzles(count=None, rule_set="english"):
    """A digest of what the first `count` ids mean, and of the puzzle of each day until the days repeat."""
    collection = shipped_puzzles(RULE_SETS[rule_set])
    first = [(each.id, each.fen, each.goal) for each in collection.select()[:count]]
    days = (date(2027, 1, 1) + timedelta(days) for days in range(7 * DAILY_OF_EACH_DIFFICULTY))
    meanings = json.dumps([first, [collection.daily(day).id for day in days]])
    return {"count": len(first), "sha256": sha256(meanings.encode()).hexdigest()}


def _commands(command, name):
    """Each command's parameters, as the JSON Schema of an object."""
    schema = {"type": "object", "properties": {}, "required": []}
    arguments = [parameter for parameter in command.params if isinstance(parameter, click.Argument)]
    for parameter in command.params:
        info = parameter.to_info_dict()
        kind = info["type"]
        limits = {"minimum": kind.get("min"), "maximum": kind.get("max"), "enum": kind.get("choices")}
        default = info["default"].__name__ if callable(info["default"]) else info["default"]
        described = {"type": kind["param_type"].removesuffix("Range"), "default": default, **limits}
        labels = [f"argument {arguments.index(parameter) + 1}"] if parameter in arguments else parameter.opts
        for label in (*labels, *([f"${parameter.envvar}"] if parameter.envvar else [])):
            schema["properties"][label] = {key: value for key, value in described.items() if value is not None}
        schema["required"] += labels[:1] if parameter.required else []
    yield name, json.loads(json.dumps(schema, default=str))
    for child_name, child in getattr(command, "commands", {}).items():
        yield from _commands(child, f"{name} {child_name}")


def _settings():
    def variable(name):
        return name if name.isupper() else Settings.model_config["env_prefix"] + name.upper()

    schema = Settings.model_json_schema()
    properties = {variable(name): setting for name, setting in schema["properties"].items()}
    return schema | {"properties": properties, "required": list(map(variable, schema.get("required", [])))}
