"""Each map's real geography, from the file that a script has written into its package."""

from importlib.resources import files
from typing import TypeVar

import msgspec
from msgspec import Struct

from renderers.layout import Point

T = TypeVar("T")

CREDIT = "Coasts: Natural Earth · Towns: GeoNames, CC BY 4.0"


class Waters(Struct, frozen=True):
    coasts: list[list[Point]]
    rivers: list[list[Point]]


def read(package: str, shape: type[T]) -> T:
    return msgspec.json.decode((files(package) / "geography.json").read_bytes(), type=shape)
