"""7.4, 7.4.2: taking off, and what Britain can do about it."""

from games.bomber_command import conditions, flight
from games.bomber_command.card_types import Effect
from games.bomber_command.kit import clamped
from games.bomber_command.night import Moment, Night, Query
from games.bomber_command.pieces import Play
from games.bomber_command.rules.patrols import Patrols
from games.bomber_command.rules.results import ground, lose_fighters, order_home
from games.bomber_command.rules.windows import card_modifiers, handles, open_window, stops
from games.bomber_command.terms import BRITISH, ENGLAND, GERMAN, Phase, Status, UnitId
from games.bomber_command.view import Ask, Asked, When
from games.bomber_command.viewing import view_of
from games.core.dice import Modifier
from games.core.seats import Seat
from games.core.state import Step
from games.core.words import listed


class Scramble(Step, tag="scramble"):
    """A `quick` scramble is card 95's: in Fighter Move, with its one hex still to fly."""

    units: list[UnitId]
    quick: bool = False

    def run(self, night: Night) -> None:
        if not self.quick:
            night.phase = Phase.SCRAMBLE
        units = [name for name in self.units if night.fighters[name].status is Status.READY]
        if not units:
            return
        for name in units:
            self._take_off(night, name)
        night.announce("scrambled", f"Scrambled: {listed(units)}.", "7.4.2")
        patrols = [] if self.quick else [Patrols(units, landing=False)]
        moment = Moment(When.SCRAMBLE, units=units)
        open_window(night, moment, BRITISH, *patrols, ScrambleRolls(), DeclareIntruders(units))

    def _take_off(self, night: Night, name: UnitId) -> None:
        kit, fighter = night.kit, night.fighters[name]
        fighter.status, fighter.fuel = Status.AIRBORNE, kit.endurance(name)
        fighter.hex = kit.units[name].hex
        fighter.scrambling = self.quick or kit.twin_engined(name)
        if not fighter.scrambling and (mission := night.missions.get(name)):
            fighter.hex = flight.toward(kit, fighter.hex, mission.hex, 1)


class ScrambleRolls(Step, tag="scramble rolls"):
    def run(self, night: Night) -> None:
        kit, moment = night.kit, night.moments.pop()
        for name in moment.units:
            fighter = night.fighters[name]
            if not fighter.airborne:
                continue
            weather = conditions.weather_in(kit, night.sky, kit.units[name].hex)
            accident = card_modifiers(night, moment, name)
            sky = Modifier(kit.airfield_weather[weather].scramble, weather.value)
            roll = night.roll(2, [sky, *accident])
            row = clamped(kit.scramble, roll.total)
            lost = max(row.lost, len(accident))
            short = row.mishap and kit.units[name].full is not None
            if short and fighter.depleted:
                order_home(night, fighter)
            fighter.depleted |= short
            outcome = lose_fighters(night, lost) + ", and it is depleted" * short
            text = f"{name} takes off: {outcome}."
            night.announce("take-off", text, "7.4.2", roll, minor=not lost and not short)


class DeclareIntruders(Step, tag="declare intruders"):
    """12.2, 12.2.1: after the rolls. Sending a unit to England declares it."""

    units: list[UnitId]

    def run(self, night: Night) -> None:
        if not night.option("intruders"):
            return
        view = view_of(night, GERMAN)
        able = [
            name
            for name in self.units
            if night.fighters[name].airborne and flight.may_intrude(night.kit, view, name)
        ]
        if able and stops(night, GERMAN, "scramble"):
            night.then(AskIntruders(seats=[GERMAN], units=able))
        else:
            bound = [name for name, it in night.missions.items() if it.hex == ENGLAND]
            _declare(night, [name for name in able if name in bound])


class AskIntruders(Query, tag="ask intruders"):
    units: list[UnitId]

    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.INTRUDERS, among=tuple(self.units))

    def answer(self, night: Night, seat: Seat, plan: list[str]) -> None:
        _declare(night, [UnitId(name) for name in plan])


def _declare(night: Night, units: list[UnitId]) -> None:
    for name in units:
        night.fighters[name].intruder = True
        night.air.intruders += 1
        night.announce("intruder", f"{name} becomes an intruder.", "12.2.1")
    for name, mission in list(night.missions.items()):
        fighter = night.fighters[name]
        if mission.hex == ENGLAND and fighter.airborne and not fighter.intruder:
            del night.missions[name]


@handles(Effect.QUICK_SCRAMBLE)
def _quick_reaction(night: Night, play: Play) -> None:
    night.turn_cards.append(play)
    night.then(Scramble([UnitId(play.target)], quick=True))


@handles(Effect.GROUND)
def _fuel_famine(night: Night, play: Play) -> None:
    ground(night, night.fighters[UnitId(play.target)], Status.REMOVED)


@handles(Effect.CLOSE_AIRFIELD)
def _flower(night: Night, play: Play) -> None:
    ground(night, night.fighters[UnitId(play.target)], Status.CLOSED)
