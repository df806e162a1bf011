"""One module for each check. Its `CHECK` is found by being here."""

import importlib
import pkgutil
from functools import cache
from typing import Any

from tools.health.check import Check


@cache
def all_checks() -> list[Check[Any]]:
    modules = pkgutil.iter_modules(__path__, f"{__name__}.")
    return [importlib.import_module(module.name).CHECK for module in modules]


def check_names() -> list[str]:
    return sorted(name for check in all_checks() for name in check.names)
