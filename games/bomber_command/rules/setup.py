"""3.0: setting up the night."""

from games.bomber_command import conditions, plots, routes
from games.bomber_command.asks.picks import patrol_names
from games.bomber_command.card_types import Effect
from games.bomber_command.cards import CARDS, use_of
from games.bomber_command.night import Night, Query, Raid
from games.bomber_command.pieces import Fighter, Play, Plot
from games.bomber_command.rules.hands import Deal
from games.bomber_command.rules.windows import handles
from games.bomber_command.terms import (
    BERLIN,
    BRITISH,
    DOWNFALL,
    GERMAN,
    RaidId,
    Status,
    Weather,
    Zone,
)
from games.bomber_command.view import Ask, Asked, Target
from games.core.dice import Modifier
from games.core.seats import Seat
from games.core.state import Step
from games.core.words import listed

JAMMING = {BERLIN: 5, DOWNFALL: 6}  # 3.1.2
STARRED_FLIES = 2  # 3.2.1
SHORT_NIGHT, SHORT_NIGHT_VP = 13, 2  # 4.5.3
MOST_THICK_ZONES = 2  # 12.1.1
MOON_RISES, MOON_SETS, MOON_LEEWAY = 11, 12, 2  # 12.1.2
RAID_IDS = [RaidId(letter) for letter in "ABCDEFGHJ"]  # 4.1
COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


class SetUp(Step, tag="set up"):
    """1.4, 3.1, 3.2, and the order of the rest. 13.0 lists where Downfall differs."""

    def run(self, night: Night) -> None:
        night.air.jamming = JAMMING[night.scenario]
        for seat, deck in night.decks.items():  # 3.7
            deck.pile = sorted(card for card in night.kit.symbols if CARDS[card].side == seat)
        self._muster(night)
        late = night.scenario == DOWNFALL
        night.then(
            *[ChoosePatrols(seats=[BRITISH]), RollDawn()] * late,
            DrawTargets(),
            RollWeather(),
            RollVisibility(),
            *[RollDawn()] * (not late),
            RollMoonAndWind(),
            PlotRaids(seats=[BRITISH]),
            *[Redeploy(seats=[GERMAN])] * late,
            Deal(),
        )

    def _muster(self, night: Night) -> None:
        """3.2.1"""
        for name, unit in night.kit.units.items():
            fighter = night.fighters[name] = Fighter(name, depleted=unit.full is None)
            if unit.starred:
                roll = night.roll(1)
                if roll.total > STARRED_FLIES:
                    fighter.status = Status.REMOVED
                does = "sits out" if roll.total > STARRED_FLIES else "flies"
                night.announce("muster", f"{name} {does} tonight.", "3.2.1", roll, minor=True)


class ChoosePatrols(Query, tag="choose patrols"):
    """3.2.2"""

    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.PATROL_POOL)

    def answer(self, night: Night, seat: Seat, plan: list[str]) -> None:
        for name, strength in zip(patrol_names(night.kit), night.kit.patrols, strict=True):
            (night.air.patrols if name in plan else night.air.spare_patrols).append(strength)
        text = f"Britain takes patrols of strength {listed(night.air.patrols)}."
        night.announce("patrols", text, "3.2.2")


class DrawTargets(Step, tag="draw targets"):
    """3.3, 4.5, 4.5.1"""

    def run(self, night: Night) -> None:
        first = night.dice.pick([chit for chit in night.kit.chits if chit.pool == "A"], "target")
        night.moon_turn = first.moon
        night.targets = [Target(first.city, first.vp, first.oil, north=self._north(night))]
        if night.scenario == DOWNFALL:
            short = night.sky.dawn <= SHORT_NIGHT and first.vp >= SHORT_NIGHT_VP  # 4.5.3
            cup = [it for it in night.kit.chits if it.pool == "B" and (it.city or not short)]
            second = night.dice.pick(cup, "target")
            if second.city in ("", first.city):  # 4.5.2
                north = night.targets[0].north
                night.targets.append(Target(first.city, second.vp, first.oil, True, north))
            else:
                north = self._north(night)
                night.targets.append(Target(second.city, second.vp, second.oil, north=north))
        for target in night.targets:
            which = "A follow-up raid goes to" if target.follow_up else "Your secret target is"
            hex_, oil = night.kit.cities[target.city].hex, ", an oil target" * target.oil
            text = f"{which} {target.city} ({hex_}){oil}, worth {target.vp} VP."
            night.tell((BRITISH,), "target", text, "3.3")

    def _north(self, night: Night) -> int:
        """12.4.1"""
        return night.dice.d6("north") - 1 if night.option("north") else 0


class RollDawn(Step, tag="roll dawn"):
    """3.4.5"""

    def run(self, night: Night) -> None:
        roll = night.roll(1, [Modifier(10, "turns")])
        night.sky.dawn = roll.total
        night.announce("dawn", f"Dawn will break on turn {roll.total}.", "3.4.5", roll)


class RollWeather(Step, tag="roll weather"):
    """3.4.1, 12.1, 12.1.1. The order of the zones matters only if thick weather can run out."""

    def run(self, night: Night) -> None:
        if night.option("weather"):
            roll = night.roll(1)
            night.sky.bad = roll.total > 2
            text = f"It is a night of {'bad' if night.sky.bad else 'good'} weather."
            night.announce("weather", text, "12.1.1", roll)
        faces = [_face(night, index) for index in range(len(night.kit.weather_markers))]
        thick = sum(face in conditions.THICK for face in faces)
        if night.option("weather") and thick > MOST_THICK_ZONES:
            night.then(OrderZones(seats=[BRITISH]))
        else:
            _lay_weather(night, list(Zone))


class OrderZones(Query, tag="order zones"):
    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.ZONES)

    def answer(self, night: Night, seat: Seat, plan: list[str]) -> None:
        _lay_weather(night, list(dict.fromkeys([*map(Zone, plan), *Zone])))


def _lay_weather(night: Night, zones: list[Zone]) -> None:
    for zone in zones:
        _draw_weather(night, zone)
    report = ", ".join(f"{zone} {night.sky.weather[zone]}" for zone in zones)
    night.announce("weather", f"Weather: {report}.", "3.4.1")


def _face(night: Night, index: int) -> Weather:
    marker = night.kit.weather_markers[index]
    return marker.bad if night.sky.bad else marker.good


def _draw_weather(night: Night, zone: Zone) -> None:
    elsewhere = [weather for each, weather in night.sky.weather.items() if each is not zone]
    full = sum(weather in conditions.THICK for weather in elsewhere) >= MOST_THICK_ZONES
    cup = [
        index
        for index in range(len(night.kit.weather_markers))
        if index not in night.weather_markers.values()
    ]
    if full and night.option("weather"):
        cup = [index for index in cup if _face(night, index) not in conditions.THICK] or cup
    night.weather_markers[zone] = night.dice.pick(cup, "weather")
    night.sky.weather[zone] = _face(night, night.weather_markers[zone])


@handles(Effect.WEATHER)
def _change_weather(night: Night, play: Play) -> None:
    roll = night.roll(1)
    division = use_of(play).table[roll.total - 1]
    zone = Zone(f"{division}JD") if division else Zone.ENGLAND
    before = night.sky.weather[zone]
    _draw_weather(night, zone)
    after = night.sky.weather[zone]
    change = f"is still {after}" if after is before else f"turns from {before} to {after}"
    text = f"The weather in {zone} {change}."
    night.announce("weather", text, "3.4.1", roll)


class RollVisibility(Step, tag="roll visibility"):
    """3.4.4"""

    def run(self, night: Night) -> None:
        roll = night.roll(1)
        night.sky.visibility = {1: 1, 6: -1}.get(roll.total, 0)
        text = f"Visibility is {conditions.VISIBILITY[night.sky.visibility]}."
        night.announce("visibility", text, "3.4.4", roll)


class RollMoonAndWind(Step, tag="roll moon and wind"):
    """3.4.6, 12.1.2, 12.1.3"""

    def run(self, night: Night) -> None:
        if night.option("moon"):
            roll = night.roll(2)
            words = {MOON_RISES: "The moon will rise.", MOON_SETS: "The moon is up, and will set."}
            night.announce("moon", words.get(roll.total, "There is no moon."), "12.1.2", roll)
            if roll.total in words:
                night.then(PlaceMoon(seats=[BRITISH], rising=roll.total == MOON_RISES))
        if night.option("wind") and night.sky.bad:
            roll = night.roll(2)
            wind = night.sky.wind = night.kit.wind.get(roll.total)
            way = "" if wind is None else f"{COMPASS[round(wind / 45) % 8]} ({wind}°)"
            text = f"A strong wind blows to the {way}." if way else "There is little wind."
            night.announce("wind", text, "12.1.3", roll)


class PlaceMoon(Query, tag="place moon"):
    rising: bool

    def ask(self, night: Night, seat: Seat) -> Ask:
        turns = range(max(1, night.moon_turn - MOON_LEEWAY), night.moon_turn + MOON_LEEWAY + 1)
        return Ask(Asked.MOON, "rises" if self.rising else "sets", tuple(map(str, turns)))

    def answer(self, night: Night, seat: Seat, plan: list[str]) -> None:
        turn = int(plan[0])
        night.sky.moon_up, night.sky.moon_down = (turn, None) if self.rising else (None, turn)
        text = f"The moon {'rises' if self.rising else 'sets'} as turn {turn} begins."
        night.announce("moon", text, "12.1.2")


class PlotRaids(Query, tag="plot raids"):
    """3.5, 3.5.2, 4.0. 4.1: IDs are dealt at random, so that no letter says what a raid is."""

    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.PLOT)

    def answer(self, night: Night, seat: Seat, plan: list[Plot]) -> None:
        letters = night.dice.shuffled(RAID_IDS, "raid ids")
        for letter, plot in zip(letters, plan, strict=False):
            night.raids[letter] = Raid(letter, plot)
            text = f"Raid {letter}: {plots.summary(night.kit, plot)}."
            if night.option("loads") and plot in plots.mains(plan):
                text += f" It carries {routes.bomb_load(night.kit, plot, loads=True)[0]} bombs."
            night.tell((BRITISH,), "plot", text, "4.2")
        night.announce("plotted", "Britain has plotted the night's raids.", "3.5.2")


class Redeploy(Query, tag="redeploy"):
    """2.3.5, 3.6"""

    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.REDEPLOY)

    def answer(self, night: Night, seat: Seat, plan: list[str]) -> None:
        night.air.redeployed = sorted(plan)
        night.announce("redeployed", f"Germany takes the flak from {listed(sorted(plan))}.", "3.6")
