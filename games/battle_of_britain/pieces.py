"""What lies on the table."""

from msgspec import Struct, field

from games.battle_of_britain.terms import Area, Fate
from games.core.seats import Seat


class Plane(Struct):
    """An aircraft that has been turned up. `ace` is the card that flies it (12.3).

    `raid` is the raid that a British fighter meets. `balloons` have spoiled a bomber's aim (9.2).
    """

    card: str
    ace: str = ""
    fate: Fate = Fate.FLYING
    raid: Seat | None = None
    balloons: int = 0

    @property
    def flying(self) -> bool:
        return self.fate is Fate.FLYING

    @property
    def name(self) -> str:
        return f"{self.card} with {self.ace}" if self.ace else self.card


class Pile(Struct, kw_only=True):
    """Cards that were placed face down together. `size` is all that others see until it is turned.

    Then its aircraft become `planes`, and `cards` keeps only the aces that fly none.
    """

    size: int = 0
    cards: list[str] = field(default_factory=list)
    planes: list[Plane] = field(default_factory=list)
    turned: bool = False

    def add(self, cards: list[str]) -> None:
        self.cards += cards
        self.size += len(cards)


class Raid(Pile, kw_only=True):
    """7.2.2. `damage` and `points` are what its bombs did."""

    seat: Seat
    area: Area
    night: bool = False
    damage: int = 0
    points: int = 0


class Sector(Struct):
    """The British cards in one area. `defences` are face up, and stay from turn to turn (11).

    `night_defences` are those of the night deck, once turned.
    """

    day: Pile = field(default_factory=Pile)
    night: Pile = field(default_factory=Pile)
    defences: list[str] = field(default_factory=list)
    night_defences: list[str] = field(default_factory=list)


class Pair(Struct):
    """8.1: places in the lists of British and German planes, each with its supporters after it."""

    british: list[int]
    german: list[int]
    commands: list[str] = field(default_factory=list)


class Fight(Struct):
    """8: the air combat over one raid. `offered` is a British fighter that awaits an opponent.

    `british_commands` counts those played against the raid, for the script (13.3).
    """

    raid: Seat
    round: int = 0
    pairs: list[Pair] = field(default_factory=list)
    offered: int | None = None
    british_commands: int = 0


class Score(Struct):
    british: int = 0
    german: int = 0


class Table(Struct):
    """A turn's raids, in the order in which they were placed, and each area's British cards."""

    raids: list[Raid] = field(default_factory=list)
    sectors: dict[Area, Sector] = field(default_factory=lambda: {area: Sector() for area in Area})

    def raid(self, seat: Seat) -> Raid:
        return next(raid for raid in self.raids if raid.seat == seat)

    def raids_on(self, area: Area, night: bool | None = None) -> list[Raid]:
        return [it for it in self.raids if it.area is area and night in (None, it.night)]

    def facing(self, raid: Raid) -> Pile:
        """7.4: only night fighters meet a night raid."""
        sector = self.sectors[raid.area]
        return sector.night if raid.night else sector.day
