"""Unconfirmed answers. They are edited by revision, without the table's lock."""

from dataclasses import dataclass
from enum import StrEnum

from db.pool import Db
from games.core.seats import Seat


class Kind(StrEnum):
    """A seat has one draft of its move and one of its standing orders."""

    MOVE = "move"
    ORDERS = "orders"


@dataclass(frozen=True)
class DraftRow:
    """`prompt` is None while nothing is asked."""

    prompt: int | None = None
    revision: int = 0
    body: bytes | None = None


async def fetch(db: Db, table: int, seat: Seat, kind: Kind, *, lock: bool = False) -> DraftRow:
    row = await db.fetchrow(
        f"""SELECT prompt, revision, body FROM drafts
            WHERE table_id = $1 AND seat = $2 AND kind = $3 {"FOR UPDATE" if lock else ""}""",
        table,
        seat,
        kind,
    )
    return DraftRow(**row) if row else DraftRow()


async def shown(db: Db, table: int) -> dict[Seat, tuple[int | None, bool]]:
    """The prompt that each seat's move was last drafted for, and whether it has live controls."""
    rows = await db.fetch(
        """SELECT seat, prompt, message_id IS NOT NULL FROM seats
           LEFT JOIN (SELECT * FROM drafts WHERE kind = 'move') AS moves USING (table_id, seat)
           LEFT JOIN panels USING (table_id, seat) WHERE table_id = $1""",
        table,
    )
    return {seat: (prompt, live) for seat, prompt, live in rows}


async def reset(
    db: Db, table: int, seat: Seat, kind: Kind, prompt: int | None, body: bytes | None = None
) -> int:
    """Begin a draft for another prompt, or for none. Returns its revision."""
    revision: int = await db.fetchval(
        """INSERT INTO drafts (table_id, seat, kind, prompt, body) VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (table_id, seat, kind) DO UPDATE
           SET prompt = $4, body = $5, revision = drafts.revision + 1
           RETURNING revision""",
        table,
        seat,
        kind,
        prompt,
        body,
    )
    return revision


async def fill(db: Db, table: int, seat: Seat, kind: Kind, revision: int, body: bytes) -> None:
    """Give an empty draft its first contents. The first caller wins."""
    await db.execute(
        """UPDATE drafts SET body = $5
           WHERE table_id = $1 AND seat = $2 AND kind = $3 AND revision = $4 AND body IS NULL""",
        table,
        seat,
        kind,
        revision,
        body,
    )


async def revise(
    db: Db, table: int, seat: Seat, kind: Kind, revision: int, body: bytes, *, step: int = 1
) -> int | None:
    """The new revision, or None if the draft is no longer at `revision`."""
    revised: int | None = await db.fetchval(
        """UPDATE drafts SET body = $5, revision = revision + $6
           WHERE table_id = $1 AND seat = $2 AND kind = $3 AND revision = $4 RETURNING revision""",
        table,
        seat,
        kind,
        revision,
        body,
        step,
    )
    return revised
