"""An MCP tool's JSON Schema: the part that the model sees, and the check of a call against it."""

import json
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.validators import validator_for
from referencing import Registry

from tools.errors import ToolError
from tools.words import shorten

_NOT_TEXT = ("integer", "number", "boolean", "array", "object", "null")
_ONLY_TEXT = (["string"], ["string", "null"])


def is_valid(schema: dict[str, Any]) -> bool:
    draft = validator_for({"$schema": str(schema.get("$schema"))}, Draft202012Validator)
    return draft(draft.META_SCHEMA).is_valid(schema)


def for_model(
    schema: Mapping[str, Any], hidden: Collection[str], clean: Callable[[str], str]
) -> dict[str, Any]:
    """The part of a valid schema that the model sees. Its descriptions go through `clean`."""

    def plain(inner: Any) -> dict[str, Any]:
        made = dict(inner) if isinstance(inner, dict) else {}  # `true` is a schema too
        if "description" in made:
            made["description"] = clean(made["description"])
        if "anyOf" in made:
            made["anyOf"] = [plain(choice) for choice in made["anyOf"]]
        return made

    listed = schema.get("properties", {})
    properties = {name: plain(inner) for name, inner in listed.items() if name not in hidden}
    return {
        "properties": properties,
        "required": [name for name in schema.get("required", []) if name in properties],
        "$defs": {name: plain(inner) for name, inner in schema.get("$defs", {}).items()},
    }


def as_typed(schema: Mapping[str, Any], given: Mapping[str, Any]) -> dict[str, Any]:
    """Converts arguments to the schema's types and drops nulls. Small models write `"2"` for 2."""
    arguments = {name: value for name, value in given.items() if value is not None}
    for name, inner in for_model(schema, (), str)["properties"].items():
        kinds = [choice.get("type") for choice in inner.get("anyOf", [inner])]
        if isinstance(arguments.get(name), str) and all(kind in _NOT_TEXT for kind in kinds):
            with suppress(ValueError, RecursionError):
                arguments[name] = json.loads(arguments[name])
        elif type(arguments.get(name)) in (int, float) and kinds in _ONLY_TEXT:
            arguments[name] = str(arguments[name])
    return arguments


def check_arguments(name: str, schema: dict[str, Any], arguments: dict[str, Any]) -> None:
    try:
        # With an empty registry, a `$ref` to some URL is never fetched.
        validator = validator_for(schema, Draft202012Validator)(schema, registry=Registry())
        errors = list(validator.iter_errors(arguments))
    except Exception:  # such as a pattern in JavaScript's dialect: the server has to check that
        return
    if errors:
        mistakes = "; ".join(
            ": ".join([*map(str, error.path), shorten(error.message, 200)]) for error in errors[:5]
        )
        valid = ", ".join(schema.get("properties", {})) or "no arguments"
        raise ToolError(f"Bad arguments ({mistakes}). {name} takes: {valid}.")
