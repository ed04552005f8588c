"""The custom_ids of the controls that look back. Who is reading always comes from who pressed."""

from enum import StrEnum
from typing import NamedTuple

FAMILY = "record"


class Want(StrEnum):
    LOG = "log"
    PAGE = "page"
    TURN = "turn"
    EXPORT = "export"
    REPLAY = "replay"
    RULINGS = "rulings"
    RULING = "ruling"
    REPORT = "report"


class Address(NamedTuple):
    """With no table, the control is a select that asks which."""

    table: int | None
    want: Want
    detail: str = ""

    def __str__(self) -> str:
        return f"{FAMILY}:{self.table or ''}:{self.want}:{self.detail}"


def read(custom_id: str) -> Address | None:
    """None for another family's control."""
    if not custom_id.startswith(f"{FAMILY}:"):
        return None
    _, table, want, detail = custom_id.split(":", 3)
    return Address(int(table) if table else None, Want(want), detail)
