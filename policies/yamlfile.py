"""Reads a YAML settings file into its model, and points at the line of each mistake."""

import difflib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.constructor import DuplicateKeyError
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from policies.settings import normal_key

Model = TypeVar("Model", bound=BaseModel)

MAX_FILE_BYTES = 1_000_000
MAX_DEPTH = 32
MAX_VALUES = 200_000
MAX_MISTAKES_SHOWN = 10

# Valid YAML, but not what its writer meant.
_PITFALLS = {
    rb"^ *(?:-|[\w .-]{1,300}:)?\xc2\xa0": "has a pasted no-break space. Retype the line's spaces.",
    rb"^[^#\n]*\b(?:channels|alerts): {1,80}\[? ?#[\w-]+(?:[,\]}]| *\r?$)": (
        "# starts a comment. Write the channel's name without it."
    ),
}


class SettingsError(Exception):
    """A settings file cannot be used. The message names the file, the line and the cause."""


def load_file(path: Path, model: type[Model]) -> Model:
    return validate(path, read_yaml(path), model)


def validate(path: Path, document: Any, model: type[Model]) -> Model:
    try:
        return model.model_validate(document, context={"folder": path.absolute().parent})
    except ValidationError as error:
        details = error.errors()
        mistakes = [_explain(path, document, model, each) for each in details[:MAX_MISTAKES_SHOWN]]
        if len(details) > MAX_MISTAKES_SHOWN:
            mistakes.append(f"{path}: and {len(details) - MAX_MISTAKES_SHOWN:,} more")
        raise SettingsError("\n".join(dict.fromkeys(mistakes))) from None


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise SettingsError(f"{path}: cannot be read: {error.strerror}") from None
    if len(content) > MAX_FILE_BYTES:
        raise SettingsError(f"{path}: larger than the limit of 1 MB")
    return content


def read_yaml(path: Path) -> Any:
    content = read_bytes(path)
    for pattern, problem in _PITFALLS.items():
        if found := re.search(pattern, content, re.MULTILINE):
            line = content.count(b"\n", 0, found.start()) + 1
            raise SettingsError(f"{path}, line {line}: {problem}")
    reader = YAML()
    reader.max_depth = MAX_DEPTH
    try:
        document = reader.load(content)
    except MaxDepthExceededError:
        raise SettingsError(f"{path}: nested too deeply, past {MAX_DEPTH} levels") from None
    except MarkedYAMLError as error:
        line = error.problem_mark.line + 1
        raise SettingsError(f"{path}, line {line}: {_syntax_problem(error)}") from None
    except YAMLError:
        raise SettingsError(f"{path}: not readable as text. Save it as UTF-8.") from None
    except (ValueError, TypeError) as error:  # such as a date that does not exist
        raise SettingsError(f"{path}: not valid YAML: {error}") from None
    if _is_too_large(document):
        raise SettingsError(f"{path}: with its aliases, over the limit of {MAX_VALUES:,} values")
    return document


def _is_too_large(document: Any) -> bool:
    """Counts the values, since aliases can make a few lines stand for billions."""
    values = [document]
    for value in values:
        if isinstance(value, dict | list):
            values.extend(value.values() if isinstance(value, dict) else value)
        if len(values) > MAX_VALUES:
            return True
    return False


def _syntax_problem(error: MarkedYAMLError) -> str:
    problem = str(error.problem)
    if isinstance(error, DuplicateKeyError):
        return problem.partition(" with value")[0].removeprefix("found ")  # values may be secret
    if "'\\t'" in problem:
        return "a tab is used to indent. YAML needs spaces."
    if "'`'" in problem:
        return "has a Markdown code fence. Remove the lines of backticks."
    return f"not valid YAML: {problem}"


def _explain(path: Path, document: Any, model: type[BaseModel], detail: ErrorDetails) -> str:
    location = detail["loc"]
    where = f"{path}, line {line_of(document, location)}"
    if detail["type"] == "extra_forbidden":
        valid = sorted(set(_keys_at(model.model_json_schema(), location[:-1])))
        nearest = difflib.get_close_matches(str(location[-1]), valid, n=1, cutoff=0.5)
        hint = f"Did you mean '{nearest[0]}'?" if nearest else f"Valid keys: {', '.join(valid)}."
        return f"{where}: unknown key '{location[-1]}'. {hint}"
    message = detail["msg"].removeprefix("Value error, ")
    if detail["type"] in ("model_type", "dict_type"):
        message = "expected `key: value` lines here"
    key = ".".join(part for part in location if isinstance(part, str))
    return f"{where}: {key}: {message}" if key else f"{where}: {message}"


def line_of(node: Any, location: Sequence[int | str]) -> int:
    line = 0
    for part in location:
        if isinstance(node, dict):
            key = next((key for key in node if normal_key(key) == normal_key(part)), None)
        else:
            key = part if isinstance(node, list) and part in range(len(node)) else None
        if key is not None:
            line = (node.lc.data or {}).get(key, [line])[0]  # merged keys have no line
            node = node[key]
    return line + 1


def _keys_at(root: dict[str, Any], location: Sequence[int | str]) -> Iterator[str]:
    """The keys that a JSON Schema accepts at a location."""

    def walk(schema: Any, rest: Sequence[int | str]) -> Iterator[str]:
        if not isinstance(schema, dict):
            return
        if "$ref" in schema:
            schema = root["$defs"][schema["$ref"].rpartition("/")[2]]
        for choice in schema.get("anyOf", []):
            yield from walk(choice, rest)
        properties = schema.get("properties", {})
        if not rest:
            yield from properties
            return
        inner = properties.get(rest[0]) or schema.get("items") or schema.get("additionalProperties")
        yield from walk(inner, rest[1:])

    return walk(root, location)
