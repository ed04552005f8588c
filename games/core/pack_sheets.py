"""One CSV file as a spreadsheet saves it: finds its header and sorts its cells into columns."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from games.core.pack_cells import Column
from games.core.words import listed, squash

MOST_ROWS = 2000
HEADER_WITHIN = 50
SEPARATORS = ",;\t"
REMARKS = ("note", "notes", "remark", "remarks", "comment", "comments")
"""Columns that are passed over. Any other unknown heading may be a misspelt one."""


class SheetError(Exception):
    """A file that cannot be read as a table. `row` is as a spreadsheet numbers it."""

    def __init__(self, cause: str, row: int | None = None, column: str = "") -> None:
        super().__init__(cause)
        self.row, self.column = row, column


class Line(NamedTuple):
    """`number` is the row's in a spreadsheet. `cells` are as typed, by column name."""

    number: int
    cells: dict[str, str]


def read_sheet(data: bytes, columns: Sequence[Column]) -> list[Line]:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        row = data.count(b"\n", 0, error.start) + 1
        raise SheetError("this is not UTF-8 text. Save it as “CSV UTF-8”.", row) from error
    known = {squash(column.name): column.name for column in columns}
    separator, start = _find_header(text, known)
    records = islice(_records(text, separator, strict=True), start - 1, None)
    header = _header(next(records)[1], start, known, columns)
    lines: list[Line] = []
    for number, cells in records:
        filled = {at: cell for at, cell in enumerate(cells) if cell.strip()}
        if stray := [at for at in filled if at not in header]:
            cause = (
                f"“{cells[stray[0]][:40]}” is under no heading. Remove it, or put quotes around "
                f"a cell that holds “{separator}”."
            )
            raise SheetError(cause, number, str(stray[0] + 1))
        if values := {header[at]: cell for at, cell in filled.items() if header[at]}:
            lines.append(Line(number, values))
        if len(lines) > MOST_ROWS:
            raise SheetError(f"a table holds at most {MOST_ROWS} rows.", number)
    return lines


def write_sheet(rows: Iterable[Iterable[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _records(text: str, separator: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text, newline="")
    number = 0
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict):
            number += 1
            yield number, cells
    except csv.Error as error:
        cause = "a quotation mark is left open, or has more text after it in its cell."
        raise SheetError(cause, number + 1) from error


def _find_header(text: str, known: dict[str, str]) -> tuple[str, int]:
    """The separator and row that name the most columns. Whatever stands above is a title."""
    named, separator, number = max(
        (
            (len(known.keys() & {squash(cell) for cell in cells}), separator, number)
            for separator in SEPARATORS
            for number, cells in islice(_records(text, separator, strict=False), HEADER_WITHIN)
        ),
        key=lambda found: found[0],
        default=(0, "", 0),
    )
    if not named:
        raise SheetError(f"found no header. It needs the columns {listed(known.values())}.")
    return separator, number


def _header(
    cells: list[str], row: int, known: dict[str, str], columns: Sequence[Column]
) -> dict[int, str]:
    header: dict[int, str] = {}
    for at, cell in enumerate(cells):
        if not cell.strip():
            continue
        if squash(cell) in REMARKS and squash(cell) not in known:
            header[at] = ""
            continue
        if squash(cell) not in known:
            cause = f"there is no such column. The columns are {listed(known.values())}."
            raise SheetError(cause, row, cell.strip()[:40])
        if known[squash(cell)] in header.values():
            raise SheetError("this column is here twice.", row, known[squash(cell)])
        header[at] = known[squash(cell)]
    for column in columns:
        if column.required and column.name not in header.values():
            raise SheetError("this column is missing.", row, column.name)
    return header
