"""A game's exported tables as rows, to be edited and handed back as files."""

import csv
import io

from games.core.pack_files import export
from games.core.pack_sheets import write_sheet


class Sheets:
    def __init__(self, game):
        self.files = export(game)

    def rows_of(self, table):
        return list(csv.DictReader(io.StringIO(self.files[f"{table}.csv"].decode("utf-8-sig"))))

    def as_file(self, table, rows):
        text = write_sheet([self.rows_of(table)[0], *(row.values() for row in rows)])
        return {f"{table}.csv": text.encode()}

    def first_row(self, table, **cells):
        first, *rest = self.rows_of(table)
        return self.as_file(table, [first | cells, *rest])
