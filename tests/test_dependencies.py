"""Whatever is imported is declared, and does not merely come along with another package."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
SOURCE = ["bot", "tools", "policies"]


def distribution_names(requirements):
    return {re.sub(r"[._]", "-", re.match(r"[\w.-]+", each)[0]).lower() for each in requirements}


def third_party_imports(folder):
    modules = set()
    for file in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
    packages = {module.partition(".")[0] for module in modules}
    return packages - {*sys.stdlib_module_names, *SOURCE, "tests"}


@pytest.mark.parametrize(
    ("folders", "extras"), [(SOURCE, []), (["tests"], PROJECT["optional-dependencies"]["test"])]
)
def test_every_import_is_declared(folders, extras):
    declared = distribution_names(PROJECT["dependencies"] + extras)
    providers = packages_distributions()
    undeclared = {
        package
        for folder in folders
        for package in third_party_imports(folder)
        if declared.isdisjoint(distribution_names(providers.get(package, [])))
    }
    assert not undeclared
