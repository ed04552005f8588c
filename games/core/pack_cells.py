"""One cell of a pack: from what a person typed to its canonical text."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, get_type_hints

from msgspec import inspect

from games.core.hexes import Hex
from games.core.packs import Row
from games.core.words import listed, spellings, squash

LONGEST_CELL = 100
TRUTH = dict.fromkeys(("yes", "y", "true", "1"), "yes") | dict.fromkeys(
    ("no", "n", "false", "0"), "no"
)
WHOLE_NUMBER = re.compile(r"([+-]?[0-9]+)(?:[.,]0{1,2})?")
"""Three zeros after the mark could be a thousand, so they are not read."""
DASHES = str.maketrans("−–", "--")
HEX_NAME = re.compile(r"([A-Za-z]) ?0*([0-9]+)")
FORMULA_STARTS = ("=", "+", "-", "@", "'")


class CellError(Exception):
    """The cause, in words."""


class Column(NamedTuple):
    """`default` is the canonical text that an empty cell stands for."""

    name: str
    kind: inspect.Type
    required: bool
    default: str
    is_hex: bool

    @property
    def is_text(self) -> bool:
        return isinstance(self.kind, inspect.StrType)

    def read(self, typed: str, names: dict[str, str]) -> str:
        """`names` gives the usual spelling of the names that this column is known to hold."""
        text = " ".join(unicodedata.normalize("NFC", typed).split()).removeprefix("'")
        if not text:
            if self.required:
                raise CellError("this cell may not be empty.")
            return self.default
        if len(text) > LONGEST_CELL:
            raise CellError(f"a cell holds at most {LONGEST_CELL} characters.")
        if not text.isprintable() or "\N{REPLACEMENT CHARACTER}" in text:
            raise CellError(f"{text!r} holds a character that cannot be shown. Type it again.")
        match self.kind:
            case inspect.BoolType():
                if text.casefold() not in TRUTH:
                    raise CellError(f"“{text}” is neither yes nor no.")
                return TRUTH[text.casefold()]
            case inspect.IntType():
                return _number(text, self.kind)
            case inspect.LiteralType(values=values):
                return _one_of(text, [str(value) for value in values])
            case inspect.EnumType(cls=enum):
                return _one_of(text, [str(member.value) for member in enum])
            case inspect.StrType(pattern=str() as pattern):
                return _patterned(text, pattern, names)
        if self.is_hex and (hex_ := HEX_NAME.fullmatch(text)):
            return f"{hex_[1].upper()}{hex_[2]}"
        return names.get(squash(text), text)

    def shielded(self, cell: str) -> str:
        """The cell as exported: an apostrophe keeps a spreadsheet from running text."""
        return f"'{cell}" if self.is_text and cell.startswith(FORMULA_STARTS) else cell


@cache
def columns(kind: type[Row]) -> tuple[Column, ...]:
    """A record's columns: its own first, then those that it shares with other tables."""
    record = inspect.type_info(kind)
    assert isinstance(record, inspect.StructType)
    hints = get_type_hints(kind)
    found = [
        Column(
            field.name,
            _unwrapped(field.type),
            field.required,
            "" if field.required else written(field.default),
            hints[field.name] is Hex,
        )
        for field in record.fields
    ]
    order = [name for each in kind.__mro__ for name in getattr(each, "__annotations__", ())]
    return tuple(sorted(found, key=lambda column: order.index(column.name)))


def written(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


def vocabulary(names: Iterable[str]) -> dict[str, str]:
    return {spelling: name for name in names for spelling in spellings(name) if spelling}


def _unwrapped(kind: inspect.Type) -> inspect.Type:
    if isinstance(kind, inspect.UnionType):
        return next(each for each in kind.types if not isinstance(each, inspect.NoneType))
    return kind


def _whole(text: str) -> int | None:
    number = WHOLE_NUMBER.fullmatch(text.translate(DASHES))
    return int(number[1]) if number else None


def _number(text: str, kind: inspect.IntType) -> str:
    number = _whole(text)
    if number is None:
        raise CellError(f"“{text}” is not a whole number.")
    least = -999 if kind.ge is None else kind.ge
    most = kind.le if kind.le is not None else 999 if kind.lt is None else kind.lt - 1
    if not least <= number <= most:
        raise CellError(f"{number} is outside {least} to {most}.")
    if kind.multiple_of and number % kind.multiple_of:
        raise CellError(f"{number} is not a multiple of {kind.multiple_of}.")
    return str(number)


def _one_of(text: str, values: list[str]) -> str:
    meant = squash(text) if (number := _whole(text)) is None else str(number)
    for value in values:
        if squash(value) == meant:
            return value
    raise CellError(f"“{text}” is not known here. Use {listed(values, 'or')}.")


def _patterned(text: str, pattern: str, names: dict[str, str]) -> str:
    number = _whole(text)
    tight = text.replace(" ", "").lower() if number is None else str(number)
    if not re.search(pattern, tight, re.ASCII):
        samples = listed(list(dict.fromkeys(names.values()))[:4], "or")
        raise CellError(f"“{text}” is not in this column's form, such as {samples}.")
    return tight
