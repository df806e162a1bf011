"""The limits that an owner can set under `thresholds`, and how each is written."""

import re
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema

_SPACE = re.compile(r"(\d{1,15}(?:\.\d{1,9})?) ?(?:%?|([kmgt])(?:i?b)?(?: free)?|(b))")
_NUMBER_OR_TEXT = WithJsonSchema({"type": ["number", "string"]})


class Limit(NamedTuple):
    key: str
    type: Any
    """Such as Percent, Celsius or Duration."""
    default: float
    description: str


class Space(NamedTuple):
    """A disk's limit: how full it may get, or how much must stay free."""

    percent: float | None = None
    free_bytes: int | None = None


def _space(value: object) -> Space:
    if isinstance(value, Space):
        return value
    if match := _SPACE.fullmatch(str(value).strip().lower()):
        number, unit = float(match[1]), match[2] or match[3]
        if unit and number:
            return Space(free_bytes=round(number * 1024 ** "bkmgt".index(unit)))
        if 0 < number <= 100:
            return Space(percent=number)
    raise ValueError("write a percentage used, such as 90, or the space to keep free, such as 20GB")


def _without_unit(value: object) -> object:
    return str(value).rstrip("%°Cc ")


DiskLimit = Annotated[Space, PlainValidator(_space), _NUMBER_OR_TEXT]
Percent = Annotated[float, Field(gt=0, le=100), BeforeValidator(_without_unit), _NUMBER_OR_TEXT]
Celsius = Annotated[float, Field(gt=0, le=125), BeforeValidator(_without_unit), _NUMBER_OR_TEXT]


class DiskLimits(NamedTuple):
    """These can differ from one mount to the next."""

    disk: Space = Space(percent=90)
    disk_critical: Space = Space(percent=95)
    inodes: float = 90


def critical_after(percent: float) -> float:
    return max(95, (percent + 100) / 2)
