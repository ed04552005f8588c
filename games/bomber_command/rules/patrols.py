"""9.2: British attacks on nightfighters, by patrols and by cards."""

from msgspec import field

from games.bomber_command import conditions
from games.bomber_command.asks.patrols import Sortie, standing_sorties
from games.bomber_command.card_types import Effect
from games.bomber_command.cards import CARDS, use_of
from games.bomber_command.night import Night, Query
from games.bomber_command.pieces import Play
from games.bomber_command.rules.results import british_attack, deplete, ground, lose_fighters
from games.bomber_command.rules.windows import handles, policy, stops
from games.bomber_command.terms import BRITISH, Status, UnitId, Zone
from games.bomber_command.view import Ask, Asked
from games.bomber_command.viewing import view_of
from games.core.dice import Modifier
from games.core.seats import Seat
from games.core.state import Step

AIRFIELD_CLOSED = 6  # 9.2.5


class Patrols(Step, tag="patrols"):
    """9.2.4. `zones` says where each landing unit came down."""

    units: list[UnitId]
    landing: bool
    zones: dict[UnitId, Zone] = field(default_factory=dict)

    def run(self, night: Night) -> None:
        exposed = Status.LANDING if self.landing else Status.AIRBORNE
        units = [name for name in self.units if night.fighters[name].status is exposed]
        if not units or not night.air.patrols:
            return
        ask = AskPatrols(units, self.landing, self.zones)
        if stops(night, BRITISH, "recovery" if self.landing else "scramble"):
            ask.seats.append(BRITISH)
            night.then(ask)
        elif policy(night, BRITISH, "patrols") == "use":
            view = view_of(night, BRITISH)
            night.tell((BRITISH,), "receipt", "Your standing order sends the patrols.", minor=True)
            ask.answer(night, BRITISH, standing_sorties(night.kit, view, ask.ask(night, BRITISH)))


class AskPatrols(Query, tag="ask patrols"):
    units: list[UnitId]
    landing: bool
    zones: dict[UnitId, Zone]

    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.PATROLS, "landing" if self.landing else "scrambling", tuple(self.units))

    def answer(self, night: Night, seat: Seat, plan: list[Sortie]) -> None:
        for sortie in plan:
            night.air.patrols.remove(sortie.strength)
            night.air.spent_patrols.append((sortie.strength, night.turn + sortie.strength))
            fighter, patrol = night.fighters[sortie.unit], f"Patrol {sortie.strength}"
            if sortie.airfield:
                self._strike_airfield(night, sortie)
            elif fighter.status is not Status.CLOSED:
                british_attack(night, fighter, patrol, sortie.strength, self._sky(night, sortie))

    def _sky(self, night: Night, sortie: Sortie) -> Modifier:
        if self.landing:
            weather = night.sky.weather[self.zones[sortie.unit]]
            return Modifier(conditions.COMBAT_WEATHER[weather], weather.value)
        return conditions.weather_modifier(night.kit, night.sky, night.kit.units[sortie.unit].hex)

    def _strike_airfield(self, night: Night, sortie: Sortie) -> None:
        """9.2.5"""
        roll = night.roll(1, [Modifier(sortie.strength, "strength")], AIRFIELD_CLOSED)
        closed = roll.total >= AIRFIELD_CLOSED
        if closed:
            ground(night, night.fighters[sortie.unit], Status.CLOSED)
        airfield = night.kit.units[sortie.unit].airfield
        outcome = "is shut in" if closed else "gets away"
        text = f"Patrol {sortie.strength} raids {airfield}: {sortie.unit} {outcome}."
        night.announce("airfield attack", text, "9.2.5", roll)


@handles(Effect.GAIN_PATROL)
def _firebash(night: Night, play: Play) -> None:
    night.air.patrols.append(night.air.spare_patrols.pop())


@handles(Effect.REMOVE_PATROL)
def _orgelpfeife(night: Night, play: Play) -> None:
    """Of two patrols with one strength, the one that is ready sooner goes."""
    strength, air = int(play.target), night.air
    if strength in air.patrols:
        air.patrols.remove(strength)
    else:
        air.spent_patrols.remove(min(each for each in air.spent_patrols if each[0] == strength))


@handles(Effect.STALK)
def _stalk(night: Night, play: Play) -> None:
    """9.2.2"""
    fighter, name = night.fighters[UnitId(play.target)], CARDS[play.card].name
    assert fighter.hex is not None
    deplete(night, fighter, f"by {name}", "9.2.2")
    sky = conditions.weather_modifier(night.kit, night.sky, fighter.hex)
    british_attack(night, fighter, "A Mosquito", use_of(play).amount, sky)


@handles(Effect.DEPLETE)
def _deplete(night: Night, play: Play) -> None:
    unit = UnitId(play.target) or night.moment.units[0]
    deplete(night, night.fighters[unit], f"by {CARDS[play.card].name}")


@handles(Effect.CASUALTIES)
def casualties(night: Night, play: Play) -> None:
    """9.6.3, and Mahmoud."""
    roll = night.roll(1)
    lost = lose_fighters(night, use_of(play).table[roll.total - 1])
    night.announce("casualties", f"{CARDS[play.card].name}: {lost}.", "9.8.2", roll)
