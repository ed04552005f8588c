"""The whole state of a game, or of a campaign."""

from collections.abc import Iterable

from msgspec import field

from games.burning_blue import components as rows
from games.burning_blue.board import Board
from games.burning_blue.kit import Kit
from games.burning_blue.pieces import Desk, Formation, Gruppe, Stack, Unit
from games.burning_blue.policies import POLICIES
from games.burning_blue.raids import Mission, Raid, Staff
from games.burning_blue.room import Activity, Room
from games.burning_blue.terms import LUFTWAFFE, Phase, Task, Value, Zone, clock
from games.core.dice import Modifier, Roll
from games.core.events import Event
from games.core.seats import EVERYONE, Audience, Seat
from games.core.state import State
from games.core.words import capitalised

BEFORE_PLAY = (Phase.PLANNING, Phase.SET_UP)


class Battle(State, kw_only=True):
    """`faces` are both sides of each zone's weather counter. Zones turn bad in the order of
    `front`, of which the first `foul` now are.

    `drawn` are the discards of each deck, and `activity` the form-up counters by their owners.
    `clashes` are the attacks of this phase, from unit to unit (13.2), and `blind` the stacks that
    may try no more tallies in it (12.1.2). `postings` and `disbanded` are the RAF's changes in a
    campaign. `serial` counts the contacts, formations and dogfights made so far.
    """

    room: Room = field(default_factory=Room)
    desk: Desk = field(default_factory=Desk)
    staff: Staff = field(default_factory=Staff)
    faces: dict[Zone, tuple[str, str]] = field(default_factory=dict)
    front: list[Zone] = field(default_factory=list)
    foul: int = 0
    drawn: dict[str, list[int]] = field(default_factory=dict)
    activity: dict[str, Activity] = field(default_factory=dict)
    clashes: list[tuple[str, str]] = field(default_factory=list)
    blind: list[str] = field(default_factory=list)
    postings: dict[str, str] = field(default_factory=dict)
    disbanded: list[str] = field(default_factory=list)
    serial: dict[str, int] = field(default_factory=dict)

    @property
    def kit(self) -> Kit:
        kit: Kit = self.__dict__["kit"]
        return kit

    @property
    def board(self) -> Board:
        return self.kit.board

    @property
    def mission(self) -> Mission:
        return self.staff.missions[self.staff.current]

    def option(self, name: str) -> bool:
        return self.options[name] == "on"

    def policy(self, seat: Seat, subject: str) -> str:
        return POLICIES[subject].held(self.standing.get(seat, {}), subject)

    def next_number(self, kind: str) -> int:
        self.serial[kind] = self.serial.get(kind, 0) + 1
        return self.serial[kind]

    @property
    def aloft(self) -> list[Raid]:
        """The raids in the air, in an order that tells nothing of their plots."""
        flying = (raid for raid in self.staff.raids.values() if raid.flying)
        return sorted(flying, key=lambda raid: (not raid.number, raid.number, raid.at, raid.lot))

    def airborne(self, name: str) -> Stack | None:
        """One that is in the air."""
        raid = self.staff.raids.get(name)
        return raid if raid and raid.flying else self.room.formations.get(name)

    def unit(self, name: str) -> Unit:
        return self.room.squadrons.get(name) or self.staff.units[name]

    def members(self, stack: Stack) -> list[Unit]:
        return [self.unit(name) for name in stack.units]

    def raid_of(self, unit: str) -> Raid | None:
        return next(
            (it for it in self.staff.raids.values() if it.flying and unit in it.units), None
        )

    def stack_of(self, unit: str) -> Stack | None:
        return self.room.formation_of(unit) or self.raid_of(unit)

    def stacks_of(self, units: Iterable[str]) -> list[Stack]:
        return list({it.id: it for it in map(self.stack_of, units) if it}.values())

    def in_the_air(self, units: Iterable[str]) -> list[Unit]:
        return [self.unit(name) for name in units if self.stack_of(name)]

    def tasked(self, raid: Raid, *tasks: Task) -> list[Gruppe]:
        """Its units that are still about these tasks."""
        return [it for it in self.staff.members(raid) if it.task in tasks and not it.pancake]

    def is_sweep(self, raid: Raid) -> bool:
        return len(self.tasked(raid, Task.SWEEP)) == len(raid.units)

    def is_bomber(self, unit: Unit) -> bool:
        return self.kit.aircraft[unit.aircraft].bomber

    def height(self, stack: Stack) -> int:
        """That of its lowest unit, leaving out any that are away in a dogfight."""
        units = self.members(stack)
        return min(it.height for it in [it for it in units if not it.dogfight] or units)

    def entangled(self, stack: Stack) -> bool:
        return all(unit.dogfight for unit in self.members(stack))

    def quarry(self, stack: Stack) -> Stack | None:
        """3.1.3, 12.2: what it has tallied."""
        if isinstance(stack, Raid):
            return self.room.formations.get(stack.tally)
        assert isinstance(stack, Formation)
        numbered = (
            it for it in self.staff.raids.values() if it.flying and it.number == stack.tally
        )
        return next(numbered, None) if stack.tally else None

    def pursuers(self, stack: Stack) -> list[Stack]:
        if isinstance(stack, Raid):
            return [
                it for it in self.room.formations.values() if it.tally and it.tally == stack.number
            ]
        return [raid for raid in self.aloft if raid.tally == stack.id]

    def enemies(self, stack: Stack) -> list[Stack]:
        return list(self.room.formations.values() if isinstance(stack, Raid) else self.aloft)

    def modifier(self, value: Value, reason: str, times: int = 1) -> Modifier:
        return Modifier(self.kit.values[value] * times, reason)

    def stream(self, purpose: str) -> str:
        return f"{self.room.game}:{purpose}"

    def hidden(self, purpose: str, dice: int, modifiers: Iterable[Modifier] = ()) -> Roll:
        """2.1, 2.1.1: a roll that the other side neither sees nor can count (11.1.2)."""
        thrown = tuple(self.dice.d6(self.stream(purpose)) for _ in range(dice))
        return Roll(thrown, tuple(each for each in modifiers if each.amount))

    def lot(self, owner: str) -> int:
        return self.dice.below(10**6, self.stream(f"lot {owner}"))

    def card(self, deck: str) -> rows.Card:
        """11.2.1: each purpose has a deck of its own, so that no draw shifts another."""
        drawn = self.drawn.setdefault(deck, [])
        if len(drawn) == len(self.kit.cards):
            drawn.clear()
        left = [number for number in range(len(self.kit.cards)) if number not in drawn]
        drawn.append(self.dice.pick(left, self.stream(f"cards {deck}")))
        return self.kit.cards[drawn[-1]]

    def announce(
        self, kind: str, text: str, rule: str = "", roll: Roll | None = None, *, minor: bool = False
    ) -> None:
        self._report(EVERYONE, kind, text, rule, roll, minor=minor)
        if kind not in self.desk.news:
            self.desk.news.append(kind)

    def confide(
        self, kind: str, text: str, rule: str = "", roll: Roll | None = None, *, minor: bool = False
    ) -> None:
        """Tell the Luftwaffe alone, with any hidden roll."""
        if roll:
            text, rule = f"{text} ({roll} · rule {rule})", ""
        self._report((LUFTWAFFE,), kind, text, rule, None, minor=minor)

    def _report(
        self, to: Audience, kind: str, text: str, rule: str, roll: Roll | None, *, minor: bool
    ) -> None:
        """A turn's story is headed by its time. Twelve phases' names would outweigh the news."""
        heading = self.phase if self.phase in BEFORE_PLAY else clock(self.room.now)
        self.told.append(Event(to, self.turn, heading, kind, capitalised(text), rule, roll, minor))
