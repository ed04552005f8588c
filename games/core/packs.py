"""Components as CSV tables. A game keeps the pack that it started with."""

import csv
import hashlib
import io
from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import cached_property, lru_cache
from importlib.resources.abc import Traversable
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Struct

TRUTH = {"yes": True, "no": False}


class Source(StrEnum):
    """Where a row's values come from: the rulebook, a public source, or our own design."""

    BOOK = "book"
    REPORTED = "reported"
    OPSROOM = "opsroom"


class Row(Struct, frozen=True, kw_only=True):
    source: Source = Source.OPSROOM


R = TypeVar("R", bound=Row)


class Pack(Struct, dict=True):
    """The text of each table, by its name."""

    tables: dict[str, str]

    @classmethod
    def from_folder(cls, folder: Traversable) -> "Pack":
        files = sorted(folder.iterdir(), key=lambda file: file.name)
        return cls(
            {
                file.name.removesuffix(".csv"): file.read_text(encoding="utf-8")
                for file in files
                if file.name.endswith(".csv")
            }
        )

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(msgspec.json.encode(self, order="sorted")).hexdigest()

    def rows(self, table: str, kind: type[R]) -> list[R]:
        """An empty cell takes its column's default; `yes` and `no` are the truth values."""
        return list(_rows(self.tables[table], kind))


@lru_cache(maxsize=128)
def _rows(text: str, kind: type[R]) -> tuple[R, ...]:
    """Each scenario of a game reads the same tables."""
    flags = {field.name for field in msgspec.structs.fields(kind) if field.type is bool}
    cells = (
        {column: TRUTH[cell] if column in flags else cell for column, cell in row.items() if cell}
        for row in csv.DictReader(io.StringIO(text))
    )
    return tuple(msgspec.convert(row, kind, strict=False) for row in cells)


class Fault(NamedTuple):
    """Something wrong in a table. `row` counts its rows from 0; None means the table as a whole."""

    table: str
    row: int | None
    column: str
    cause: str


class PackRules(NamedTuple):
    """What a game asks of a pack.

    `references` leads from a table and column to the table and column that define its names, so
    that they match in any spelling. `check` is given only packs whose every cell is well formed,
    and a pack in which it finds no fault must be playable.
    """

    tables: Mapping[str, type[Row]]
    references: Mapping[tuple[str, str], tuple[str, str]]
    check: Callable[[Pack], Iterable[Fault]]
