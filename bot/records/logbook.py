"""`/log`: a reader's history as pages, each of one turn, with the controls that turn them."""

from dataclasses import dataclass, field

from bot import story
from bot.posts import MOST_ITEMS, Button, Item, Post, Row, Select, clip, local, plain, small
from bot.records import rulings
from bot.records.addresses import Address, Want
from bot.records.record import Line, Sent
from bot.table import Table
from games.core.events import Event
from games.core.seats import Seat

PAGE_TEXT = 1800
"""It leaves room in a message for the heading and the page's number."""


@dataclass
class Page:
    """`events` are keyed by their place among all that the reader has heard."""

    turn: int
    blocks: list[str] = field(default_factory=list)
    events: dict[int, Event] = field(default_factory=dict)

    def takes(self, block: str) -> bool:
        return len("\n".join([*self.blocks, block])) <= PAGE_TEXT and len(self.events) < MOST_ITEMS


def paginate(lines: list[Line]) -> list[Page]:
    events = [line.event for line in lines if line.event]
    told = enumerate(story.told(events))
    pages = [Page(events[0].turn if events else 0)]

    def write(block: str, turn: int) -> None:
        if turn != pages[-1].turn or not pages[-1].takes(block):
            pages.append(Page(turn))
        pages[-1].blocks.append(clip(block, PAGE_TEXT))

    for line in lines:
        if line.sent:
            for block in _receipt(line.sent):
                write(block, line.sent.turn)
        if line.event:
            index, block = next(told)
            # The receipt just above has already said what the computer answered.
            if line.event.kind != "stood_in":
                write(block, line.event.turn)
                pages[-1].events[index] = line.event
    return pages


def opening_of(pages: list[Page], turn: int) -> int:
    """The page on which the nearest turn begins. Of one played again after a rewind, the last."""
    return min(reversed(_openings(pages)), key=lambda number: abs(pages[number].turn - turn))


def post(table: Table, seat: Seat | None, pages: list[Page], number: int) -> Post:
    number = min(number, len(pages) - 1)
    page = pages[number]
    heading = table.heading(seat, "Log" if seat else "Public log", _name(page))
    text = "\n".join([heading, *page.blocks, small(f"Page {number + 1} of {len(pages)}")])

    def to(label: str, other: int) -> Button:
        address = Address(table.id, Want.PAGE, str(other))
        return Button(str(address), label, disabled=not 0 <= other < len(pages))

    nearest = sorted(sorted(_openings(pages), key=lambda n: abs(n - number))[:MOST_ITEMS])
    turns = [Item(str(n), _name(pages[n])) for n in nearest]
    export = Button(str(Address(table.id, Want.EXPORT)), "Export")
    rows: list[Row] = [
        [to("Earlier", number - 1), to("Later", number + 1), export],
        Select(str(Address(table.id, Want.TURN)), "Go to a turn", turns),
    ]
    return Post(text, rows=[*rows, *(rulings.offer(table, seat, page.events) if seat else ())])


def _receipt(sent: Sent) -> list[str]:
    if not sent.title:
        return []
    when = local(sent.at)
    return [f"> **{plain(sent.title)}** {when}", *(f"> {it}" for it in sent.receipt.splitlines())]


def _openings(pages: list[Page]) -> list[int]:
    return [n for n, page in enumerate(pages) if not n or page.turn != pages[n - 1].turn]


def _name(page: Page) -> str:
    return f"Turn {page.turn}" if page.turn else "Set-up"
