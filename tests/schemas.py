"""Writes the JSON Schemas that editors use: `python -m tests.schemas`."""

import json
from pathlib import Path

from jsonschema import Draft202012Validator
from pydantic.json_schema import GenerateJsonSchema

from bot.config import Config, automation
from policies import settings
from policies.file import PolicyFile
from tools.hosts import settings as host_settings
from tools.mcp import settings as mcp_settings

FOLDER = Path(__file__).parent.parent / "bot" / "schemas"
MODELS = {"labhand.schema.json": Config, "policy.schema.json": PolicyFile}

TEXT, NOTHING = {"type": ["string", "number"]}, {"type": "null"}


class AsPeopleWrite(GenerateJsonSchema):
    """pydantic describes a value after its `before` validators. An editor sees it before them."""

    def function_before_schema(self, schema):
        tidy = super().function_before_schema(schema)
        validator = schema["function"]["function"]
        if validator is settings._as_list:
            return {"anyOf": [tidy["items"], tidy]}
        if validator is host_settings._as_mapping:
            host = {"anyOf": [tidy["additionalProperties"], {"type": "string"}, NOTHING]}
            by_name = {"type": "object", "additionalProperties": host}
            return {
                "anyOf": [by_name, TEXT, {"type": "array", "items": {"anyOf": [TEXT, by_name]}}]
            }
        if validator in (mcp_settings._as_text, automation._time_of_day):
            return {"type": ["string", "number", "boolean"]}
        return tidy

    def str_schema(self, schema):
        return super().str_schema(schema) | TEXT

    def default_schema(self, schema):
        """A key with nothing after it counts as left out.

        Defaults are not listed, since they are kept in another form: 300 for `5m`.
        """
        inner = self.generate_inner(schema["schema"])
        choices = inner.get("anyOf", [inner])
        return {"anyOf": [*(choice for choice in choices if choice != NOTHING), NOTHING]}

    def field_title_should_be_set(self, schema):
        return False


def schema_text(model):
    schema = model.model_json_schema(schema_generator=AsPeopleWrite)
    schema = {"$schema": AsPeopleWrite.schema_dialect, **schema, "type": ["object", "null"]}
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"


def complaints(model, document):
    """What an editor would mark, going by the shipped file."""
    name = next(name for name in MODELS if MODELS[name] is model)
    validator = Draft202012Validator(json.loads((FOLDER / name).read_text("utf-8")))
    return [error.message for error in validator.iter_errors(document)]


if __name__ == "__main__":
    for name, model in MODELS.items():
        (FOLDER / name).write_text(schema_text(model), "utf-8")
