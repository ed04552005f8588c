"""What a unit can expect to score from each beacon, city, GCI post or open hex, in VP."""

from collections.abc import Iterator
from typing import NamedTuple

from games.bomber_command import conditions, flight
from games.bomber_command.computer.belief import believe
from games.bomber_command.computer.chances import accident_vp, at_least, attack_vp, light
from games.bomber_command.computer.forecast import HORIZON, forecast
from games.bomber_command.kit import Kit, clamped
from games.bomber_command.odds import OFF_BEACON
from games.bomber_command.pieces import Fighter, Mission
from games.bomber_command.terms import BERLIN, ENGLAND, Task
from games.bomber_command.view import NightView
from games.core.hexes import Hex

STAYING_IN = 0.85
"""The share of its punch that an infiltrator keeps from one turn to the next (9.7.1)."""
CHASE = 1.5
"""A unit that reaches the stream in the open can follow it and try again."""
GCI_SHARE = 0.9
LATER = 0.95
"""A discount for each turn ahead, since the forecast may be wrong."""
SLIGHT = 0.03
INTRUDER_COST = 1.0


class Sortie(NamedTuple):
    """A unit's stay at a station, in turns from now. It is stacked from `settled` on."""

    arrives: int
    settled: int
    last: int
    strength: int
    twin: bool


class Stations:
    """The prospects from `turn` on, whose Fighter Move is still to come."""

    def __init__(self, kit: Kit, view: NightView, turn: int) -> None:
        self.kit, self.view = kit, view
        self.forces = believe(kit, view, turn - 1)
        self.outlooks = forecast(kit, self.forces, turn)
        self.light = [light(view.sky, turn + ahead) for ahead in range(HORIZON + 1)]
        self.needed = clamped(kit.jamming, view.air.jamming) - view.air.beleuchter
        self.detection = at_least(view.air.jamming + 1 - view.air.naxos)
        self.burning: dict[Hex, float] = {}
        if kit.scenario == BERLIN:  # 9.1.2, 9.4.2: the stream is over its city for two turns.
            self.burning = self.forces[0].bombed
        self._worths: dict[tuple[Mission, Sortie], float] = {}
        self._weathers: dict[Hex, int] = {}
        self.targets = self._targets()
        self.beacons = [
            Mission(it.hex, Task.STACK, name)
            for name, it in kit.beacons.items()
            if max(outlook.near.get(it.hex, 0) for outlook in self.outlooks) > SLIGHT
        ]
        self.cities = [
            Mission(kit.hex_of(city), Task.STACK, city)
            for city, chance in self.targets.items()
            if chance > SLIGHT
        ]
        self.open = [
            Mission(hex_, Task.LOOSE) for hex_, it in self.outlooks[0].held.items() if it > 0.2
        ]

    def _targets(self) -> dict[str, float]:
        """Each city's chance of a main force overhead, now or later."""
        kit, chances = self.kit, dict[str, float]()
        named = [chit.city for chit in kit.chits if chit.city]
        for city in dict.fromkeys(named):
            hex_ = kit.hex_of(city)
            share = named.count(city) / sum(kit.hex_of(each) == hex_ for each in named)
            chances[city] = share * sum(it.bombed.get(hex_, 0) for it in self.outlooks)
        for marker in self.view.bomb_markers:
            if chance := self.burning.get(kit.hex_of(marker.city)):
                chances[marker.city] = chance
        return chances

    def options(self, fighter: Fighter) -> Iterator[Mission]:
        kit, name = self.kit, fighter.name
        yield from self.cities
        if kit.twin_engined(name):
            yield from self.beacons
            yield from self.open if fighter.airborne else ()
        yield from (Mission(it, Task.GCI) for it in kit.himmelbett if flight.gci_hex(kit, name, it))
        if not fighter.airborne and flight.may_intrude(kit, self.view, name):
            yield Mission(ENGLAND, Task.LOOSE)

    def worth(self, fighter: Fighter, mission: Mission, wait: int = 0) -> float:
        """For a unit on the ground, `wait` is the number of turns before it scrambles."""
        kit, name = self.kit, fighter.name
        twin = kit.twin_engined(name)
        hexes = kit.costs_to(mission.hex)[fighter.hex or kit.units[name].hex]
        if fighter.airborne:
            start, first, last = 0, flight.allowance(fighter), fighter.fuel - 1
        else:  # 7.4.2
            start, first, last = wait + twin, 1, wait + kit.endurance(name)
        arrives = start + max(0, hexes - first + 1) // flight.SPEED
        if arrives > last or arrives >= HORIZON:
            return 0
        there = bool(mission.box) and fighter.box == mission.box
        sortie = Sortie(arrives, arrives + (not there), last, flight.strength(kit, fighter), twin)
        if (mission, sortie) not in self._worths:
            self._worths[mission, sortie] = self._worth(mission, sortie)
        return self._worths[mission, sortie]

    def _worth(self, mission: Mission, sortie: Sortie) -> float:
        if mission.hex == ENGLAND:
            return self._intruding(sortie)
        if mission.task is Task.GCI:
            fuelled = sortie.arrives < sortie.last
            return self.on_gci(mission.hex, sortie.settled, sortie.strength) * fuelled
        if mission.task is Task.LOOSE:
            found = self.outlooks[0].held[mission.hex] * self.detection * (sortie.arrives == 0)
            tries = found * self._getting_in(mission.hex, 0, OFF_BEACON) * CHASE
            return tries * self._ride(mission.hex, 0, sortie)
        return self._stacked(mission, sortie)

    def _modifier(self, hex_: Hex, ahead: int) -> int:
        if hex_ not in self._weathers:
            self._weathers[hex_] = conditions.weather_modifier(self.kit, self.view.sky, hex_).amount
        return self._weathers[hex_] + self.light[ahead]

    def attack(self, column: str, hex_: Hex, ahead: int, strength: int) -> float:
        return attack_vp(self.kit, column, strength + self._modifier(hex_, ahead))

    def _getting_in(self, hex_: Hex, ahead: int, modifier: int = 0) -> float:
        return at_least(self.needed - self._modifier(hex_, ahead) - modifier)

    def _ride(self, hex_: Hex, ahead: int, sortie: Sortie) -> float:
        """9.4.1: an attack on every turn until the fuel or the raid runs out."""
        turns = 1 + min(sortie.last - ahead, self.outlooks[ahead].ride)
        attacks: float = (1 - STAYING_IN**turns) / (1 - STAYING_IN)
        return attacks * self.attack("tame_boar", hex_, ahead + 1, sortie.strength)

    def on_gci(self, hex_: Hex, start: int, strength: int) -> float:
        """7.5.1: a post burns no fuel, so it may meet the raid on its way home as well."""
        return GCI_SHARE * sum(
            LATER**ahead * chance * self.attack("gci", hex_, ahead, strength)
            for ahead in range(start, HORIZON)
            if (chance := self.outlooks[ahead].covered.get(hex_))
        )

    def _stacked(self, mission: Mission, sortie: Sortie) -> float:
        hex_, beacon = mission.hex, mission.box in self.kit.beacons
        around = self.kit.adjacent(hex_)
        total, outside = 0.0, 1.0
        for ahead in range(sortie.arrives, min(sortie.last + 1, HORIZON)):
            outlook, settled = self.outlooks[ahead], ahead >= sortie.settled
            overhead = outlook.bombed.get(hex_, 0)
            if self.kit.scenario == BERLIN:
                overhead += (self.outlooks[ahead - 1].bombed if ahead else self.burning).get(
                    hex_, 0
                )
            beside = sum(outlook.bombed.get(each, 0) for each in around) * settled  # 9.5.2
            passing = (outlook.near if beacon and settled else outlook.held).get(hex_, 0)
            if overhead + beside + passing < SLIGHT / 3:
                continue
            column = "stacked" if settled and not beacon else "late"
            gain = overhead * self.attack(column, hex_, ahead, sortie.strength)
            gain += beside * self.attack("late", hex_, ahead, sortie.strength)
            got_in = 0.0
            if sortie.twin:
                lit = min(1, overhead + beside)
                guided = 0 if beacon and settled else OFF_BEACON
                got_in = lit * self._getting_in(hex_, ahead)
                seen = max(0, min(1, passing) - lit) * self.detection
                got_in += seen * self._getting_in(hex_, ahead, guided)
                gain += got_in * self._ride(hex_, ahead, sortie)
            total += LATER**ahead * outside * gain
            outside *= 1 - got_in
        return total

    def _intruding(self, sortie: Sortie) -> float:
        """12.2: one attack as a stream lands, with fuel in hand to get back in range."""
        turns = range(sortie.arrives, min(sortie.arrives + 2, sortie.last - 1, HORIZON))
        column = "tame_boar" if self.view.air.alerted else "stacked"
        gain = sum(
            self.outlooks[ahead].landing * self.attack(column, ENGLAND, ahead, sortie.strength)
            for ahead in turns
        )
        return gain * (2 if self.kit.scenario == BERLIN else 1) - INTRUDER_COST

    def sortie_cost(self, fighter: Fighter) -> float:
        """7.4.2, 7.4.4: the accidents of one take-off and one landing."""
        kit = self.kit
        weather = conditions.weather_in(kit, self.view.sky, kit.units[fighter.name].hex)
        row = kit.airfield_weather[weather]
        return accident_vp(kit, row.scramble, landing=False) + accident_vp(
            kit, row.recovery, landing=True
        )
