"""5.0: the umpire's map, which is the whole state of a game."""

from msgspec import field

from games.core.hexes import Hex
from games.core.kits import Attached
from games.core.seats import Seat
from games.core.state import State
from games.nightfighter import policies
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import Bomber, Fighter, Report, Score, Sky
from games.nightfighter.terms import PILOT, UMPIRE


class Sortie(State, kw_only=True):
    """`pool` has the attackers not yet drawn, and `cup` the chits. `flare_until` is the turn at
    whose start the task force's flare goes out. `phantom` is what sweeps point to in an empty sky.
    """

    sky: Sky = Sky()
    fighters: dict[str, Fighter] = field(default_factory=dict)
    bombers: dict[int, Bomber] = field(default_factory=dict)
    pool: list[int] = field(default_factory=list)
    colour: str = ""
    cup: list[int] = field(default_factory=list)
    phantom: Hex = Hex("")
    box_left: int | None = None
    flare_until: int = 0
    score: Score = field(default_factory=Score)
    going_home: list[Seat] = field(default_factory=list)
    reports: list[Report] = field(default_factory=list)

    kit = Attached[Kit]()

    @property
    def has_umpire(self) -> bool:
        """Whether the umpire has a seat. If not, the rules make those choices by policy."""
        return self.options["umpire"] == "seat"

    @property
    def report(self) -> Report:
        return self.reports[-1]

    @property
    def aloft(self) -> list[Bomber]:
        """In the order in which the umpire would rather they were found."""
        shielded = policies.shielded(self.standing.get(UMPIRE, {}))
        flying = (bomber for bomber in self.bombers.values() if bomber.flying)
        return sorted(flying, key=lambda bomber: (bomber.id == shielded, bomber.lot))

    @property
    def shown(self) -> list[Bomber]:
        """Those with a marker, in an order that depends only on what the markers show."""
        return sorted(
            (bomber for bomber in self.aloft if bomber.shown),
            key=lambda it: (it.hex, it.facing, it.lit, it.tallied_by, it.fixed_by, it.seen_hits),
        )

    @property
    def hunters(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters.values() if fighter.flying]

    @property
    def pilots(self) -> list[Seat]:
        """The seats that still have a fighter. The first works the ground radars."""
        return sorted({it.seat for it in self.fighters.values() if it.in_play})

    @property
    def leader(self) -> Seat:
        return next(iter(self.pilots), PILOT)

    def tally_of(self, fighter: Fighter) -> Bomber | None:
        return next((it for it in self.bombers.values() if fighter.name in it.tallied_by), None)

    def fix_of(self, fighter: Fighter) -> Bomber | None:
        return next((it for it in self.bombers.values() if fighter.name in it.fixed_by), None)

    def let_go(self, fighter: Fighter) -> None:
        """The fighter loses its tally and its AI fix."""
        for bomber in self.bombers.values():
            for holders in (bomber.tallied_by, bomber.fixed_by):
                if fighter.name in holders:
                    holders.remove(fighter.name)

    def confide(self, kind: str, text: str, rule: str = "") -> None:
        """For the umpire's seat, and for everyone's record once the game is over."""
        self.tell((UMPIRE,), kind, text, rule, minor=True)
