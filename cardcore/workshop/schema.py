"""A JSON Schema for ruleset files or journey files, with the options of every installed rule."""

import dataclasses
import inspect
import types
import typing
from typing import Any

import msgspec

from cardcore import registry
from cardcore.errors import PluginError
from cardcore.goals.goal import Kind
from cardcore.journeys.definition import MAP_SIZE, MAX_GOALS, JourneyKeys
from cardcore.loading.definition import CHANGES, ModifierKeys, RulesetKeys
from cardcore.loading.fields import IN_ORDER, Field, PileName, PileNames, Words, alternatives, fields_of

Schema = dict[str, Any]
_NULL: Schema = {"type": "null"}
_SUM: Schema = {"type": "object", "properties": {"add": {"type": "number"}}, "required": ["add"], "maxProperties": 1}
# Among the definitions, beside the rules' names.
_MODIFIER, _A_SUM, _IN_MODIFIER = "a-modifier", "a-sum", "in-a-modifier."


def ruleset_schema() -> Schema:
    """A variant may leave out any key or set it to null, so only whole files have required keys."""
    rules = {}
    ours = {registry.OURS + name: entry for name, entry in registry.ours("rules").items()}
    for name, entry in sorted((registry.entries("rules") | ours).items()):
        try:
            rules[name] = _object(entry.load())
        except (PluginError, NameError):
            continue
        rules[name]["properties"]["use"] = {"type": "string"}
    by_use = [
        {"if": {"properties": {"use": {"const": name}}, "required": ["use"]}, "then": {"$ref": f"#/$defs/{name}"}}
        for name in rules
    ]
    unless_null = {"if": {"type": "object"}, "then": {"allOf": by_use}}
    labelled = {"type": ["object", "null"], "properties": {"use": {"enum": list(rules)}}, "allOf": [unless_null]}
    by_label = {
        name: {"if": {"type": "object", "required": ["use"]}, "then": labelled, "else": {"$ref": f"#/$defs/{name}"}}
        for name in rules
    }
    schema = _object(RulesetKeys)
    schema["properties"]["rules"] = {"type": "object", "properties": by_label, "additionalProperties": labelled}
    modifier = _object(ModifierKeys)
    modifier["properties"] |= {key: _with_sums(schema["properties"][key]) for key in CHANGES}
    sums = {_IN_MODIFIER + name: _with_sums(rule) for name, rule in rules.items()}
    schema["properties"]["modifiers"] = {
        "type": ["object", "null"],
        "additionalProperties": {"$ref": f"#/$defs/{_MODIFIER}"},
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "cardcore ruleset",
        **schema,
        "type": "object",
        "anyOf": [{"required": ["extends"]}, {"required": ["piles", "rules"]}],
        "$defs": {**rules, **sums, _MODIFIER: modifier, _A_SUM: _SUM},
    }


def modifier_schema() -> Schema:
    ruleset = ruleset_schema()
    modifier = {**ruleset["$defs"][_MODIFIER], "type": "object"}
    return {"$schema": ruleset["$schema"], "title": "cardcore modifier", **modifier, "$defs": ruleset["$defs"]}


def _with_sums(schema: Any) -> Any:
    """In a modifier, any number may be written as {add: N}."""
    if isinstance(schema, list):
        return list(map(_with_sums, schema))
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return {"$ref": schema["$ref"].replace("$defs/", f"$defs/{_IN_MODIFIER}")}
    if schema.get("type") in ("integer", "number"):
        return {"anyOf": [schema, {"$ref": f"#/$defs/{_A_SUM}"}]}
    return {key: _with_sums(value) for key, value in schema.items()}


def journey_schema() -> Schema:
    """Nothing in a journey is merged over a parent, so unlike a variant it has keys that it must give."""
    ruleset = ruleset_schema()
    dialect, rules = ruleset.pop("$schema"), ruleset.pop("$defs")
    journey = _whole(JourneyKeys)
    chapter = journey["properties"]["chapters"]["items"]
    level = chapter["properties"]["levels"]["items"]
    level["properties"]["ruleset"] = {"anyOf": [{"type": "string"}, ruleset]}
    level["oneOf"] = [{"required": ["ruleset"]}, {"required": ["pool"]}]
    goals = level["properties"]["goals"]["anyOf"][0]
    goals["maxItems"] = MAX_GOALS
    goals["items"]["anyOf"][1] |= {"oneOf": [{"required": [kind]} for kind in typing.get_args(Kind)[1:]]}
    sides = [{"type": "number", "minimum": 0, "maximum": side} for side in MAP_SIZE]
    for owner in (chapter, level):
        owner["properties"]["at"] = {"type": "array", "prefixItems": sides, "minItems": 2, "maxItems": 2}
    return {"$schema": dialect, "title": "cardcore journey", **journey, "$defs": rules}


def _whole(kind: Any) -> Schema:
    origin, inner = typing.get_origin(kind), typing.get_args(kind)
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        fields = fields_of(kind)
        required = [key for key, field in fields.items() if field.default is dataclasses.MISSING]
        properties = {key: _whole(field.kind) | _notes(field) for key, field in fields.items()}
        return {"type": "object", "additionalProperties": False, "properties": properties, "required": required}
    if len(alternatives(kind)) > 1:
        return {"anyOf": list(map(_whole, inner))}
    if origin is dict:
        return {"type": "object", "additionalProperties": _whole(inner[1])}
    if Ellipsis in inner and dataclasses.is_dataclass(inner[0]):
        return {"type": "array", "items": _whole(inner[0]), "minItems": 1}
    if Ellipsis in inner:  # one word stands for a list of it
        return {"anyOf": [{"type": "array", "items": _whole(inner[0])}, _whole(alternatives(inner[0])[0])]}
    return _kind(kind)


def _object(owner: type) -> Schema:
    schema: Schema = {"type": ["object", "null"], "additionalProperties": False}
    schema["properties"] = {key: _field(field) for key, field in fields_of(owner).items()}
    summary = inspect.getdoc(owner) or ""
    return schema if summary.startswith(f"{owner.__name__}(") else {"description": summary, **schema}


def _field(field: Field) -> Schema:
    return {"anyOf": [*map(_kind, alternatives(field.kind)), _NULL], **_notes(field)}


def _notes(field: Field) -> Schema:
    schema = {key: value for key in ("minimum", "maximum") if (value := getattr(field, key)) is not None}
    if field.label:
        schema["description"] = field.label
    if isinstance(field.default, int | float | str):
        schema["default"] = field.default
    return schema


def _kind(kind: Any) -> Schema:
    origin, inner = typing.get_origin(kind), typing.get_args(kind)
    if len(alternatives(kind)) > 1:
        return {"anyOf": list(map(_kind, inner))}
    if kind is Words:
        return _kind(str | dict[str, str])
    if kind is PileName:
        return _kind(str)
    if kind is PileNames:
        names = _kind(tuple[str, ...])
        in_order = {"type": "object", "properties": {IN_ORDER: names}, "required": [IN_ORDER], "maxProperties": 1}
        return {"anyOf": [names, in_order]}
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        return _object(kind)
    if origin is dict:
        return {"type": "object", "additionalProperties": {"anyOf": [_kind(inner[1]), _NULL]}}
    if Ellipsis in inner or origin is list:
        return {"anyOf": [_kind(inner[0]), {"type": "array", "items": _kind(inner[0])}]}
    if kind is str:
        return {"type": ["string", "integer"]}  # `ranks: [6, 7, 8]` needs no quotes
    try:
        return _NULL if kind is types.NoneType else msgspec.json.schema(kind)
    except TypeError:
        return {}
