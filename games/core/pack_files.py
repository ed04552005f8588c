"""Packs as files: export a game's components, and read edited ones over them."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePath
from typing import Any

from games.core.game import Game
from games.core.orders import Refusal
from games.core.pack_cells import CellError, columns, vocabulary, written
from games.core.pack_sheets import Line, SheetError, read_sheet, write_sheet
from games.core.packs import Pack, Row
from games.core.words import listed, squash

MOST_BYTES = 1_000_000
"""For all the files of a pack together."""
MOST_PROBLEMS_SHOWN = 20
WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
DOWNLOAD_MARKS = re.compile(r"^.*[ _]-[ _]|\s*\(\d+\)$")
"""Sheets puts the workbook's name before a table's, and a browser numbers a second download."""

Cells = list[dict[str, str]]


class PackError(Refusal):
    """`problems` has a line for each: file, row, column and cause."""

    def __init__(self, problems: list[str]) -> None:
        shown = problems[:MOST_PROBLEMS_SHOWN]
        if rest := len(problems) - len(shown):
            shown.append(f"… and {rest} more.")
        super().__init__("\n".join(shown))
        self.problems = problems


def export(game: Game[Any, Any]) -> dict[str, bytes]:
    """Every table by file name. The byte-order mark makes Excel read accents rightly."""
    files = {}
    for table, kind in game.pack_rules.tables.items():
        rows = [
            {column.name: column.shielded(row[column.name]) for column in columns(kind)}
            for row in _cells(game.pack, table, kind)
        ]
        files[f"{table}.csv"] = _text(kind, rows).encode("utf-8-sig")
    return files


def check_size(sizes: Iterable[int]) -> None:
    """Call this before fetching the files, where their sizes are known."""
    if (total := sum(sizes)) > MOST_BYTES:
        raise PackError([f"These files hold {total:,} bytes; a pack's limit is {MOST_BYTES:,}."])


def read_folder(game: Game[Any, Any], folder: Path) -> Pack:
    """The pack in a folder's CSV files. Notes, hidden files and lock files are passed over."""
    found = [
        path
        for path in sorted(folder.iterdir())
        if path.is_file() and not path.name.startswith((".", "~$"))
    ]
    sheets = [path for path in found if path.suffix.lower() == ".csv"]
    saved = {_table_name(path.name) for path in sheets}
    tables = {squash(table) for table in game.pack_rules.tables}
    # A table kept only in some other format is an edit that would be lost in silence.
    unsaved = [path for path in found if _table_name(path.name) in tables - saved]
    if not sheets:
        unsaved += [path for path in found if path.suffix.lower() in WORKBOOKS]
    check_size(path.stat().st_size for path in sheets)
    files = {path.name: path.read_bytes() for path in sheets}
    return read_files(game, files | {path.name: b"" for path in unsaved})


def read_files(game: Game[Any, Any], files: Mapping[str, bytes]) -> Pack:
    """The game's pack with each file in place of its table, or a PackError.

    Files that mean the same give the same digest, however they were saved.
    """
    check_size(len(data) for data in files.values())
    if not files:
        raise PackError(["Found no CSV file. A pack has files such as `pack export` writes."])
    return _Reading(game, files).pack()


class _Reading:
    def __init__(self, game: Game[Any, Any], files: Mapping[str, bytes]) -> None:
        self.base, self.rules = game.pack, game.pack_rules
        self.problems: list[str] = []
        self.file_names: dict[str, str] = {}
        self.lines: dict[str, list[Line]] = {}
        self.usual = {
            table: _cells(self.base, table, kind) for table, kind in self.rules.tables.items()
        }
        for name, data in files.items():
            self._open(name, data)

    def pack(self) -> Pack:
        cells = self.usual | {table: self._read(table) for table in self.lines}
        self._stop_if_faulty()
        for (table, column), (source, key) in self.rules.references.items():
            names = vocabulary(row[key] for row in cells[source])
            cells[table] = [
                row | {column: names.get(squash(row[column]), row[column])} for row in cells[table]
            ]
        changed = {
            table: _text(self.rules.tables[table], rows)
            for table, rows in cells.items()
            if rows != self.usual[table]
        }
        pack = Pack(self.base.tables | changed)
        for table, row, column, cause in dict.fromkeys(self.rules.check(pack)):
            if table in self.lines:
                number = None if row is None else self.lines[table][row].number
                self._note(self.file_names[table], number, column, cause)
            else:
                self._note(
                    f"{table}.csv (built in)", None if row is None else row + 2, column, cause
                )
        self._stop_if_faulty()
        return pack

    def _open(self, name: str, data: bytes) -> None:
        table = {squash(each): each for each in self.rules.tables}.get(_table_name(name))
        try:
            if PurePath(name).suffix.lower() != ".csv":
                raise SheetError("this is not a CSV file. Save each sheet as “CSV UTF-8”.")
            if table is None:
                raise SheetError(f"there is no such table. Use {listed(self.rules.tables, 'or')}.")
            if table in self.file_names:
                raise SheetError(f"{self.file_names[table]} is the same table. Keep one of them.")
            self.file_names[table] = name
            self.lines[table] = read_sheet(data, columns(self.rules.tables[table]))
        except SheetError as error:
            self._note(name, error.row, error.column, str(error))

    def _read(self, table: str) -> Cells:
        kinds = columns(self.rules.tables[table])
        names = {
            column.name: vocabulary(row[column.name] for row in self.usual[table])
            for column in kinds
        }
        rows: Cells = []
        for number, typed in self.lines[table]:
            rows.append({})
            for column in kinds:
                try:
                    cell = column.read(typed.get(column.name, ""), names[column.name])
                except CellError as error:
                    self._note(self.file_names[table], number, column.name, str(error))
                else:
                    rows[-1][column.name] = cell
        return rows

    def _note(self, file: str, row: int | None, column: str, cause: str) -> None:
        place = [file, f"row {row}" if row else "", f"column {column}" if column else ""]
        self.problems.append(f"{', '.join(part for part in place if part)}: {cause}")

    def _stop_if_faulty(self) -> None:
        if self.problems:
            raise PackError(self.problems)


def _table_name(file_name: str) -> str:
    return squash(DOWNLOAD_MARKS.sub("", PurePath(file_name).stem))


def _cells(pack: Pack, table: str, kind: type[Row]) -> Cells:
    return [
        {column.name: written(getattr(row, column.name)) for column in columns(kind)}
        for row in pack.rows(table, kind)
    ]


def _text(kind: type[Row], rows: Cells) -> str:
    names = [column.name for column in columns(kind)]
    return write_sheet([names, *([row[name] for name in names] for row in rows)])
