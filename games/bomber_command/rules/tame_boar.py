"""9.4: infiltrating the raids, and attacking from inside them."""

from msgspec import field

from games.bomber_command import flight, odds
from games.bomber_command.asks.tame_boar import TameBoarPlan
from games.bomber_command.card_types import Effect
from games.bomber_command.cards import STRAGGLERS, use_of
from games.bomber_command.kit import clamped
from games.bomber_command.night import Attack, Moment, Night, Query, Raid
from games.bomber_command.pieces import Seen
from games.bomber_command.rules.aftermath import outrun, set_down
from games.bomber_command.rules.combat import NextAttack
from games.bomber_command.rules.results import name_raid
from games.bomber_command.rules.windows import (
    CardQuery,
    card_modifiers,
    open_window,
    phase_window,
    stops,
)
from games.bomber_command.terms import BRITISH, GERMAN, AttackKind, Phase, RaidKind, UnitId
from games.bomber_command.view import Ask, Asked, When
from games.bomber_command.viewing import view_of
from games.core.dice import Modifier
from games.core.hexes import Hex, direction
from games.core.seats import Seat
from games.core.state import Step

STRAGGLER_RANGE = 2
QUARTER = 60  # 12.1.3: degrees either side of dead astern or dead ahead.


def _strays(night: Night) -> dict[UnitId, Hex]:
    """The units that card 89 has given an attack this turn, and where."""
    plays = [play for play in night.turn_cards if use_of(play).effect is Effect.STRAGGLERS]
    return {UnitId(unit): Hex(hex_) for unit, hex_ in (play.target.split("@") for play in plays)}


def _untried(night: Night, tried: list[UnitId]) -> list[UnitId]:
    view, busy = view_of(night, GERMAN), [*tried, *_strays(night)]
    return [
        name
        for name, fighter in night.fighters.items()
        if name not in busy and flight.contacts(night.kit, view, fighter)
    ]


class TameBoarPhase(Step, tag="tame boar phase"):
    def run(self, night: Night) -> None:
        night.phase = Phase.TAME_BOAR
        night.then(Hunt(), OutrunByMosquitos())
        phase_window(night)


class Hunt(Step, tag="hunt"):
    """Germany is asked if any unit could act, by card 89 too while it is unplayed."""

    def run(self, night: Night) -> None:
        fighters = night.fighters.values()
        inside = any(fighter.raid and not fighter.rtb for fighter in fighters)
        deck = night.decks[GERMAN]
        unplayed = STRAGGLERS in night.kit.symbols and STRAGGLERS not in deck.discards
        near = (
            unplayed
            and deck.hand
            and any(
                fighter.free and flight.within(night.kit, fighter.hex, counter.hex, STRAGGLER_RANGE)
                for fighter in fighters
                for counter in night.counters
            )
        )
        if inside or near or _untried(night, []):
            night.moments.append(Moment(When.TAME_BOAR))
            night.then(TameBoar(seats=[GERMAN]))


class TameBoar(CardQuery, tag="tame boar"):
    tried: list[UnitId] = field(default_factory=list)

    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.TAME_BOAR, among=tuple(_untried(night, self.tried)), leftover=self.rest)

    def carry_out(self, night: Night, plan: TameBoarPlan) -> None:
        night.moments.pop()
        night.pausing = plan.pause
        tries = [TryInfiltration(unit, contact) for unit, contact in plan.tries.items()]
        night.then(*tries, AttackFromInside([*self.tried, *plan.tries], plan.resting, bool(tries)))


class TryInfiltration(Step, tag="try infiltration"):
    """9.4.1, 9.4.2. `contact` is a counter's hex, or a bombed city."""

    unit: UnitId
    contact: str

    def run(self, night: Night) -> None:
        if night.fighters[self.unit].free:
            moment = Moment(When.INFILTRATION, units=[self.unit])
            open_window(night, moment, GERMAN, RollInfiltration(self.unit, self.contact))


class RollInfiltration(Step, tag="roll infiltration"):
    unit: UnitId
    contact: str

    def run(self, night: Night) -> None:
        kit, moment, fighter = night.kit, night.moments.pop(), night.fighters[self.unit]
        if not fighter.free:
            return
        hex_, raid = kit.hex_of(self.contact), self._raid(night)
        modifiers = odds.infiltration_modifiers(kit, view_of(night, GERMAN), fighter, hex_)
        needed = clamped(kit.jamming, night.air.jamming)
        roll = night.roll(
            2, [*modifiers, _wind(night, raid), *card_modifiers(night, moment)], needed
        )
        where = self.contact if self.contact in kit.cities else kit.locate(hex_, fighter.box)
        if roll.total < needed or not night.hexes_of(raid):
            text = f"{self.unit} searches near {where}, and finds nothing."
            night.announce("infiltration", text, "9.4.1", roll, minor=True)
            return
        partly = roll.total == needed and not fighter.depleted
        fighter.depleted |= partly
        fighter.hex, fighter.box, fighter.raid = None, "", raid.id
        night.missions.pop(self.unit, None)
        name_raid(night, raid)
        night.sight(hex_, Seen.FIGHTER)
        text = f"{self.unit} slips into raid {raid.id} near {where}{', depleted' * partly}."
        night.announce("infiltration", text, "9.4.1", roll)

    def _raid(self, night: Night) -> Raid:
        drops = [drop for drop in night.drops if drop.city == self.contact]
        return night.raids[drops[-1].raid] if drops else night.raid_in(Hex(self.contact))


def _wind(night: Night, raid: Raid) -> Modifier:
    """12.1.3: by the last step that the head took on the map."""
    track = raid.plot.track
    at = min(raid.at, len(track) - 1)
    if night.sky.wind is None or len(track) < 2:
        return Modifier(0, "wind")
    heading = 60 * direction(*track[max(at, 1) - 1 : max(at, 1) + 1])
    off = abs((heading - night.sky.wind + 180) % 360 - 180)
    if off <= QUARTER:
        return Modifier(-1, "tail wind")
    return Modifier(int(off >= 180 - QUARTER), "head wind")


class AttackFromInside(Step, tag="attack from inside"):
    """Every infiltration comes before any attack. Asked at each roll, Germany may try more."""

    tried: list[UnitId]
    resting: list[UnitId]
    more: bool

    def run(self, night: Night) -> None:
        if self.more and stops(night, GERMAN, "infiltration") and _untried(night, self.tried):
            night.moments.append(Moment(When.TAME_BOAR))
            night.then(TameBoar(seats=[GERMAN], tried=self.tried))
            return
        raids = {
            name: night.raids[fighter.raid]
            for name, fighter in night.fighters.items()
            if fighter.raid and not fighter.rtb and name not in self.resting
        }
        raids |= {name: night.raid_in(hex_) for name, hex_ in _strays(night).items()}
        for name in sorted(raids, key=lambda it: -flight.strength(night.kit, night.fighters[it])):
            hex_ = night.hexes_of(raids[name])[0]
            attack = Attack(AttackKind.TAME_BOAR, raids[name].id, hex_, name, optional=True)
            night.attacks.append(attack)
        night.then(NextAttack())


class OutrunByMosquitos(Step, tag="outrun by mosquitos"):
    """4.3.2: even one that did not attack."""

    def run(self, night: Night) -> None:
        for name, fighter in night.fighters.items():
            if fighter.raid and night.raids[fighter.raid].kind is RaidKind.MOSQUITO:
                outrun(night, name)


class DropOut(Step, tag="drop out"):
    """9.4.3, 7.4.4: Britain says in which of the raid's hexes a unit comes out."""

    unit: UnitId

    def run(self, night: Night) -> None:
        ask = AskDropHex(self.unit)
        if stops(night, BRITISH, "hex"):
            ask.seats.append(BRITISH)
            night.then(ask)
        else:
            ask.answer(night, BRITISH, [night.dice.pick(ask.ask(night, BRITISH).among, "drop-off")])


class AskDropHex(Query, tag="ask drop hex"):
    unit: UnitId

    def ask(self, night: Night, seat: Seat) -> Ask:
        raid = night.fighters[self.unit].raid
        assert raid is not None
        hexes = dict.fromkeys(night.hexes_of(night.raids[raid]))
        return Ask(Asked.DROP_HEX, self.unit, tuple(hexes))

    def answer(self, night: Night, seat: Seat, plan: list[str]) -> None:
        set_down(night, self.unit, Hex(plan[0]), f"leaves raid {night.fighters[self.unit].raid}")
