"""The whole state of a game."""

from collections.abc import Iterable

from msgspec import Struct, field

from games.core.dice import Modifier, Roll
from games.core.seats import Seat
from games.core.state import State
from games.fab_bulge import fire
from games.fab_bulge.front import Front, Ground
from games.fab_bulge.kit import Kit
from games.fab_bulge.orders import Battle, Due, Going
from games.fab_bulge.policies import POLICIES
from games.fab_bulge.terms import BASE, GERMAN, SIDES


class Round(Struct):
    """6.2: the combat round under way.

    `hit` are the units that have lost a step in it, and `spare` the hits that found nothing.
    `target` is the defender's last point unit. The defence has `retreated`, or is `broken` (6.8).
    """

    hit: list[str] = field(default_factory=list)
    spare: int = 0
    target: fire.Fighter | None = None
    aborted: bool = False
    retreated: bool = False
    broken: bool = False


class Ardennes(State, kw_only=True):
    """`battles` are declared and yet to end, in order. `due` are the units that are to arrive now,
    and `pool` those that 18.9 has passed over. `losses` counts steps.
    """

    front: Front = field(default_factory=Front)
    phasing: Seat = GERMAN
    breakthrough: bool = False
    going: Going = field(default_factory=Going)
    battles: list[Battle] = field(default_factory=list)
    round: Round = field(default_factory=Round)
    fought: list[int] = field(default_factory=list)
    due: dict[Seat, list[Due]] = field(default_factory=lambda: {side: [] for side in SIDES})
    pool: dict[Seat, list[str]] = field(default_factory=lambda: {side: [] for side in SIDES})
    task_forces: list[str] = field(default_factory=list)
    losses: dict[Seat, int] = field(default_factory=lambda: dict.fromkeys(SIDES, 0))
    reached: list[int] = field(default_factory=list)
    """Every area that the Germans have taken."""

    @property
    def kit(self) -> Kit:
        kit: Kit = self.__dict__["bound"]
        return kit

    @property
    def ground(self) -> Ground:
        return self.front.ground

    def option(self, name: str) -> bool:
        return self.options[name] == "on"

    @property
    def strict(self) -> bool:
        return self.options["pace"] == "strict"

    def policy(self, side: Seat, subject: str) -> str:
        return POLICIES[subject].held(self.standing.get(side, {}), subject)

    def d10(self) -> Roll:
        return Roll((self.dice.die(fire.FACES),), sides=fire.FACES)

    def test(self, modifiers: Iterable[Modifier] = (), dice: int = 1, base: int = BASE) -> Roll:
        """2.1: dice against a success number."""
        reasons = tuple(each for each in modifiers if each.amount)
        thrown = tuple(self.dice.die(fire.FACES) for _ in range(dice))
        return Roll(thrown, reasons, sides=fire.FACES, needs=fire.success_number(reasons, base))
