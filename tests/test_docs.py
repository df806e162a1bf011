"""The documentation's examples load, its links resolve, and its reference matches the code."""

import re
from pathlib import Path
from typing import get_args, get_origin

import pytest
from pydantic import BaseModel, TypeAdapter

from bot.config import Config
from bot.config.environment import Environment
from policies.file import PolicyFile
from policies.yamlfile import load_file, read_yaml
from tests.schemas import complaints

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")])
REFERENCE = (ROOT / "docs" / "configuration.md").read_text("utf-8")
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)

EXAMPLES = {
    f"{page.name} {number}": text
    for page in PAGES
    for number, (language, text) in enumerate(FENCE.findall(page.read_text("utf-8")), 1)
    if language == "yaml"
}


def prose(page):
    return FENCE.sub("", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def fields_of(model, prefix=""):
    """Each key as the reference spells it, with its field."""
    model.model_rebuild()
    for name, field in model.model_fields.items():
        inner = list(sections_in(field.annotation, prefix + name))
        for path, section in inner:
            yield from fields_of(section, f"{path}.")
        if not inner:
            yield prefix + name, field


def sections_in(annotation, path):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield path, annotation
    path += {list: "[]", dict: ".NAME"}.get(get_origin(annotation), "")
    for argument in get_args(annotation):
        yield from sections_in(argument, path)


def documented():
    """Each key, with what its row says of the default."""
    tables = REFERENCE.split("\n## Keys")[1].split("\n## ")[0]
    rows = re.findall(r"^\| (`.*?) \|(.*?)\|", tables, re.MULTILINE)
    return {key: default.strip() for keys, default in rows for key in re.findall("`(.*?)`", keys)}


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_loads_and_an_editor_accepts_it(name, tmp_path):
    model = PolicyFile if EXAMPLES[name].lstrip().startswith("# policy.yaml") else Config
    (path := tmp_path / "example.yaml").write_text(EXAMPLES[name], "utf-8")
    secrets = (f"{each}=secret\n" for each in re.findall(r"\$\{(\w+)\}", EXAMPLES[name]))
    (tmp_path / "secrets.env").write_text("".join(secrets))
    assert load_file(path, model).model_fields_set
    assert not complaints(model, read_yaml(path))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", re.sub("`.*?`", "", prose(page))):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert not broken


def test_the_reference_has_every_key_and_no_other():
    assert documented().keys() == dict(fields_of(Config)).keys()


def test_the_reference_gives_the_real_defaults():
    said = documented()
    for key, field in fields_of(Config):
        assert (said[key] == "required") == field.is_required(), key
        if value := re.fullmatch("`([^`]*)`", said[key]):
            parsed = TypeAdapter(field.rebuild_annotation()).validate_python(value[1])
            assert parsed == field.default, key
        elif isinstance(field.default, int | float | str | list):
            assert not field.default, f"{key} has a default to list"


def test_the_reference_has_every_variable():
    for name, field in Environment.model_fields.items():
        default = f"`{field.default}` " if field.default else ""
        assert f"| `{name.upper()}` | {default}|" in REFERENCE
