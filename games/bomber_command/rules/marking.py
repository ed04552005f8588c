"""2.6, 10.0, 10.2 to 10.4: the Bombing phase, as far as the fall of the bombs."""

from games.bomber_command import conditions, fires, routes
from games.bomber_command.asks.aiming import AimPlan, LoadPlan, concentration
from games.bomber_command.cards import FAULTY_WINDS
from games.bomber_command.night import Drop, Moment, Night, Query, Raid
from games.bomber_command.pieces import Bombing, Method, Pile, Seen
from games.bomber_command.rules.adjusting import CountErrors
from games.bomber_command.rules.results import post
from games.bomber_command.rules.windows import Announce, Window, card_modifiers, phase_window
from games.bomber_command.terms import (
    BRITISH,
    COUNTRYSIDE,
    GERMAN,
    Area,
    Phase,
    RaidKind,
    Signature,
    Weather,
)
from games.bomber_command.view import Ask, Asked, When
from games.core.dice import Modifier
from games.core.hexes import Hex, direction
from games.core.seats import Seat
from games.core.state import Step
from games.core.words import counted

METHODS = {  # 10.3.2
    Weather.CLEAR: Method.NEWHAVEN,
    Weather.BROKEN: Method.NEWHAVEN,
    Weather.HAZE: Method.PARRAMATTA,
    Weather.CLOUD: Method.PARRAMATTA,
    Weather.HEAVY: Method.WANGANUI,
    Weather.FOG: Method.WANGANUI,
}
METHOD_MODIFIER = {Method.NEWHAVEN: 0, Method.PARRAMATTA: 1, Method.WANGANUI: 3}
SIGNATURE_MODIFIER = {Signature.GOOD: -1, Signature.NORMAL: 0, Signature.POOR: 1}
# The highest total of each row, its drift, and the rows of concentration gained.
MARKING = ((3, 0, 1), (5, 0, 0), (7, 0, -1), (8, 1, -1), (9, 1, -2), (11, 2, -2), (99, 3, -3))
FAULTY_WINDS_DISRUPTION = 3
MOSQUITO_VP, MOSQUITO_BERLIN_VP = 1, 3  # 4.3.2
FROM_THE_WEST = 4


class BombingPhase(Step, tag="bombing phase"):
    """10.2: a bomb marker is resolved in the turn after its drop."""

    def run(self, night: Night) -> None:
        night.phase = Phase.BOMBING
        night.then(*(Resolve(drop) for drop in night.drops if drop.turn < night.turn), LayMines())
        phase_window(night)


def _count_disruption(night: Night, raid: Raid) -> None:
    """9.8.3: the turning points count from now on, and the total is told."""
    turns = routes.turning_points(raid.plot)
    raid.disruption += turns
    raid.resolved = True
    if raid.disruption and not night.option("fog"):
        name = post(night, raid, raid.kind)
        night.boxes[raid.id].bombed = raid.plot.target
        own = f", counting {turns} for its waypoints" * bool(turns)
        text = f"That is {name}, with {raid.disruption} disruption{own}."
        night.announce("disruption", text, "9.8.3", minor=True)


class LayMines(Step, tag="lay mines"):
    """4.3.3"""

    def run(self, night: Night) -> None:
        for raid in sorted(night.raids.values(), key=lambda raid: raid.plot.target):
            if raid.kind is RaidKind.GARDENING and raid.at == raid.plot.aim and not raid.resolved:
                hex_ = Hex(raid.plot.target)
                disruption = raid.disruption + routes.turning_points(raid.plot)
                vp = max(0, night.kit.mines[hex_] - fires.errors_from(disruption))
                night.score.mines[hex_] = vp
                night.sight(hex_, Seen.MINES)
                text = f"Mines are laid in {hex_}, with {disruption} disruption: {vp} VP."
                night.announce("mines", text, "4.3.3")
                _count_disruption(night, raid)


class Resolve(Step, tag="resolve"):
    drop: Drop

    def run(self, night: Night) -> None:
        raid, city = night.raids[self.drop.raid], self.drop.city
        if raid.kind is RaidKind.MOSQUITO:
            vp = MOSQUITO_BERLIN_VP if city == "Berlin" else MOSQUITO_VP
            night.score.mosquito_vp += vp
            raid.resolved = True
            night.drops.remove(self.drop)
            night.announce("mosquitos", f"The raid on {city} was by Mosquitos: {vp} VP.", "4.3.2")
            return
        night.resolving = self.drop
        north = next(target.north for target in night.targets if target.city == city)
        night.cities[city] = _next_raid(night.cities.get(city) or Bombing(city, north))
        night.bombing.method = METHODS[_weather(night)]
        night.announce("main force", f"The raid on {city} is a main force.", "10.3")
        _count_disruption(night, raid)
        night.moments.append(Moment(When.MARKING))
        night.then(Aim(seats=[BRITISH]), Window(GERMAN), Mark())


def _next_raid(last: Bombing) -> Bombing:
    """10.6: the aimpoint, the direction of drift and all that fell stay for a follow-up."""
    piles = {
        area: Pile(
            old_he=pile.he + pile.old_he,
            old_incendiaries=pile.incendiaries + pile.old_incendiaries,
            old_fires=pile.fires + pile.old_fires,
            firestorm=pile.firestorm,
        )
        for area, pile in last.piles.items()
    }
    raids = last.raids + 1
    return Bombing(last.city, last.north, last.aimpoint, drift=last.drift, piles=piles, raids=raids)


def _rows(shift: int) -> str:
    """10.4.2: a move on the concentration ladder."""
    return f"{counted(abs(shift), 'row')} {'better' if shift > 0 else 'worse'}" * bool(shift)


def _weather(night: Night) -> Weather:
    return conditions.weather_in(night.kit, night.sky, night.kit.hex_of(night.bombing.city))


def _raid(night: Night) -> Raid:
    assert night.resolving is not None
    return night.raids[night.resolving.raid]


class Aim(Query, tag="aim"):
    """10.3, 10.3.1. With 12.4 the route fixes the approach, which the ask then names."""

    def ask(self, night: Night, seat: Seat) -> Ask:
        if not night.option("approach") and not night.option("north"):
            return Ask(Asked.AIM)
        plot = _raid(night).plot
        aim = plot.aim or 0
        side = direction(plot.track[aim], plot.track[aim - 1]) if aim else FROM_THE_WEST
        return Ask(Asked.AIM, among=(str((side + night.bombing.north) % 6),))

    def answer(self, night: Night, seat: Seat, plan: AimPlan) -> None:
        bombing, city = night.bombing, night.kit.city_map(night.bombing.city)
        assert plan.aimpoint is not None and plan.heading is not None
        bombing.aimpoint = bombing.ti = plan.aimpoint
        bombing.heading, bombing.approach = plan.heading, city.around(plan.aimpoint)[plan.heading]
        text = (
            f"Britain aims at area {plan.aimpoint} ({city.terrain(plan.aimpoint)}), "
            f"running in over area {bombing.approach}."
        )
        night.announce("aimpoint", text, "10.3.1")
        night.then(*(Announce(play) for play in plan.plays))


class Mark(Step, tag="mark"):
    """10.3.2"""

    def run(self, night: Night) -> None:
        bombing, raid = night.bombing, _raid(night)
        bombing.method = METHODS[_weather(night)]
        moment = night.moments.pop()
        modifiers = [*self._modifiers(night), *card_modifiers(night, moment)]
        if any(play.card == FAULTY_WINDS for play in moment.plays):
            raid.disruption += FAULTY_WINDS_DISRUPTION
            post(night, raid, raid.kind)
        roll = night.roll(2, modifiers)
        _, drift, bombing.shift = next(row for row in MARKING if roll.total <= row[0])
        falls = f"drift {counted(drift, 'area')}" if drift else "fall on the aimpoint"
        night.announce("marking", f"The {bombing.method} markers {falls}.", "10.3.2", roll)
        if night.option("marking"):
            roll = night.roll(2, modifiers)
            bombing.shift = next(row for row in MARKING if roll.total <= row[0])[2]
            text = f"The concentration is {_rows(bombing.shift) or 'as the weather has it'}."
            night.announce("marking", text, "10.3.2", roll)
        if drift:
            self._drift(night, drift)
        night.moments.append(Moment(When.CONCENTRATION))
        night.then(Load(seats=[BRITISH]))

    def _modifiers(self, night: Night) -> list[Modifier]:
        method, city = night.bombing.method, night.kit.cities[night.bombing.city]
        oboe = city.oboe and not _raid(night).oboe_lost  # 9.3.2
        by_radar = not oboe and method is not Method.NEWHAVEN
        return [
            Modifier(METHOD_MODIFIER[method], method.value),
            Modifier(-oboe, "OBOE"),
            Modifier(-(_weather(night) is Weather.CLEAR), "clear"),
            Modifier(SIGNATURE_MODIFIER[city.signature] * by_radar, f"{city.signature} signature"),
        ]

    def _drift(self, night: Night, areas: int) -> None:
        """10.3.3: the approach marker keeps its place beside the TI. 10.6: drift repeats."""
        bombing, city = night.bombing, night.kit.city_map(night.bombing.city)
        roll = None
        if bombing.drift is None:
            roll = night.roll(1)
            bombing.drift = roll.total - 1
        ti = bombing.ti or COUNTRYSIDE
        for _ in range(areas):
            ti = city.around(ti)[bombing.drift] if ti else ti
        bombing.ti, bombing.approach = ti, city.around(ti)[bombing.heading] if ti else ti
        where = f"area {ti} ({city.terrain(ti)})" if ti else "the countryside"
        night.announce("drift", f"They come down in {where}.", "10.3.2", roll)


class Load(Query, tag="load"):
    """10.4, 10.4.1, 12.3. The ask gives the number of bombs, and the load's shift."""

    def ask(self, night: Night, seat: Seat) -> Ask:
        bombs, shift = routes.bomb_load(night.kit, _raid(night).plot, loads=night.option("loads"))
        return Ask(Asked.LOAD, among=(str(shift),), count=bombs)

    def answer(self, night: Night, seat: Seat, plan: LoadPlan) -> None:
        assert plan.he is not None
        ask = self.ask(night, seat)
        night.bombing.cup = Pile(he=plan.he, incendiaries=ask.count - plan.he)
        night.bombing.shift += int(ask.among[0])
        incendiaries = counted(ask.count - plan.he, "incendiary", "incendiaries")
        night.announce("load", f"The load is {plan.he} HE and {incendiaries}.", "10.4.1")
        night.then(*(Announce(play) for play in plan.plays), Concentrate())


def _in_cup(night: Night) -> int:
    return fires.bombs_in(night.bombing.cup)


def _draw_bomb(night: Night) -> bool:
    """True for an incendiary."""
    return night.dice.below(_in_cup(night), "bombs") >= night.bombing.cup.he


def _drop(night: Night, area: Area, incendiary: bool | None = None) -> None:
    incendiary = _draw_bomb(night) if incendiary is None else incendiary
    fires.add_bombs(night.bombing.cup, incendiary=incendiary, count=-1)
    fires.add_bombs(night.bombing.pile(area), incendiary=incendiary)


class Concentrate(Step, tag="concentrate"):
    """10.4.2"""

    def run(self, night: Night) -> None:
        bombing, weather = night.bombing, _weather(night)
        cards = sum(card.amount for card in card_modifiers(night, night.moments.pop()))
        count = min(_in_cup(night), concentration(weather, bombing.shift) + cards)
        for _ in range(count):
            _drop(night, bombing.ti or COUNTRYSIDE)
        reasons = [weather, _rows(bombing.shift), f"+{cards} from cards" * bool(cards)]
        why = ", ".join(filter(None, reasons))
        text = f"On the markers: {counted(count, 'bomb')} ({why})."
        night.announce("concentration", text, "10.4.2")
        night.then(Scatter(), CountErrors())


class Scatter(Step, tag="scatter"):
    """10.4.2: full rings fill themselves. Britain chooses within the last, before each draw."""

    def run(self, night: Night) -> None:
        while left := _in_cup(night):
            ring = fires.open_ring(night.kit, night.bombing)
            if ring and night.bombing.ti == COUNTRYSIDE:
                night.then(Place(_draw_bomb(night), seats=[BRITISH]))
                return
            if len(ring) > left:
                night.then(Place(seats=[BRITISH]))
                return
            for area in ring or [COUNTRYSIDE]:
                _drop(night, area)


class Place(Query, tag="place"):
    """10.4.3: with the TI in the countryside the next bomb is seen first, and every second one
    is wasted. An answer may place just some of the bombs."""

    incendiary: bool | None = None

    def ask(self, night: Night, seat: Seat) -> Ask:
        if self.incendiary is None:
            return Ask(Asked.PLACE, count=_in_cup(night))
        bomb = "an incendiary" if self.incendiary else "HE"
        return Ask(Asked.PLACE, bomb, count=(_in_cup(night) + 1) // 2)

    def answer(self, night: Night, seat: Seat, plan: list[str]) -> None:
        for index, area in enumerate(plan):
            _drop(night, Area(int(area)), None if index else self.incendiary)
            if self.incendiary is not None and _in_cup(night):
                _drop(night, COUNTRYSIDE)
        night.then(Scatter())
