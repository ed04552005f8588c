"""2.1.5, 5.1: the player's map, and for the umpire's seat the true one as well."""

from enum import StrEnum

from msgspec import Struct, field

from games.core.calls import Docket
from games.core.hexes import Hex, Spot
from games.core.seats import Seat
from games.core.standing import StandingOrders
from games.core.views import View
from games.nightfighter.pieces import Bomber, Fighter, Marker, Report, Score, Search, Sky


class Asked(StrEnum):
    DEPLOY = "deploy"
    FLY = "fly"
    CALLS = "calls"


class Ask(Struct, frozen=True):
    kind: Asked
    docket: Docket | None = None


class Sketch(Struct, frozen=True):
    """A draft, to be drawn over the map, or the counters that await the umpire's answer.

    `courses` has each fighter's hexes from its present one, the last perhaps off the map, and
    `ends` where it would finish. `marks` are the places that a draft of calls has picked.
    """

    courses: dict[str, tuple[Hex, ...]] = {}
    ends: dict[str, Spot] = {}
    searches: tuple[Search, ...] = ()
    marks: tuple[Spot, ...] = ()


class SortieView(View, kw_only=True):
    """`bombers` is empty but for the umpire, and at the end. `leader` works the ground radars."""

    sky: Sky
    fighters: dict[str, Fighter]
    markers: list[Marker]
    reports: list[Report]
    score: Score
    leader: Seat
    box_open: bool
    flare_until: int
    bombers: list[Bomber] = field(default_factory=list)
    standing: StandingOrders = field(default_factory=dict)
    ask: Ask | None = None
    sketch: Sketch | None = None

    @property
    def own(self) -> list[Fighter]:
        return [it for it in self.fighters.values() if it.seat == self.seat and it.in_play]

    def tally_of(self, fighter: Fighter) -> Marker | None:
        return next((it for it in self.markers if fighter.name in it.tallied_by), None)

    def fix_of(self, fighter: Fighter) -> Marker | None:
        return next((it for it in self.markers if fighter.name in it.fixed_by), None)
