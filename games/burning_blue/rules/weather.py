"""6.3, 7: the day's weather, and each turn's event."""

from games.burning_blue.battle import Battle
from games.burning_blue.kit import look_up
from games.burning_blue.room import HF_RANGE
from games.burning_blue.rules import detection
from games.burning_blue.terms import Wind, Zone
from games.core.dice import signed
from games.core.state import Step
from games.core.words import listed

UNCHANGED = ", but no zone's weather changes"


class Forecast(Step, tag="forecast"):
    """6.3.1, 6.3.3, 6.3.4. A campaign may keep the last game's (23.2.6)."""

    def run(self, state: Battle) -> None:
        kit, sky = state.kit, state.room.sky
        if state.faces and state.option("weather"):
            return
        roll = state.roll(2)
        breeze = look_up(kit.wind, roll.total)
        sky.wind, sky.wind_above = breeze.wind, breeze.above
        winds = {
            Wind.CALM: "There is no wind to speak of.",
            Wind.CROSS: f"There is a crosswind above angels {breeze.above}.",
            Wind.HEAD: "A strong wind blows from the west.",
        }
        state.announce("weather", winds[breeze.wind], "6.3.1", roll, minor=breeze.wind is Wind.CALM)
        roll = state.roll(1)
        front = look_up(kit.fronts, roll.total)
        state.announce(
            "weather",
            f"Zones with bad weather: {front.zones or 'none'}.",
            "6.3.3",
            roll,
            minor=True,
        )
        roll = state.roll(2)
        order = look_up(kit.front_zones, roll.total).roll
        state.front = list(
            dict.fromkeys([*(it.zone for it in kit.front_zones if it.roll == order), *Zone])
        )
        cup = [(it.fair, it.bad) for it in kit.weather if it.colour == front.colour]
        state.faces = {zone: state.dice.draw(cup, state.stream("weather")) for zone in Zone}
        _turn_counters(state, front.zones)
        text = (
            f"Bad weather lies over {listed(state.front[: state.foul])}."
            if state.foul
            else "No front is near."
        )
        state.announce("weather", text, "6.3.3", roll, minor=not state.foul)
        roll = state.roll(1)
        sky.haze = look_up(kit.haze, roll.total).weather
        state.announce("weather", f"London's smoke: {sky.haze}.", "6.3.4", roll, minor=True)


def _turn_counters(battle: Battle, foul: int) -> None:
    battle.foul = min(max(foul, 0), len(Zone))
    battle.room.sky.zones = {
        zone: faces[zone in battle.front[: battle.foul]] for zone, faces in battle.faces.items()
    }


class RandomEvent(Step, tag="random event"):
    """7: the dice call for detection checks before the event."""

    def run(self, state: Battle) -> None:
        room, roll = state.room, state.roll(2)
        event = look_up(state.kit.events, roll.total)
        room.hf_range = event.amount if event.effect == "radio" else HF_RANGE
        room.extra = event.amount * (event.effect == "scramble")
        shift = {"worsen": 1, "clear": -1}.get(event.effect, 0)
        zones = state.front[state.foul :][:1] if shift > 0 else state.front[: state.foul][-1:]
        effects = {
            "radio": f": HF reaches {event.amount} hexes this turn",
            "scramble": f": the scramble limit is {signed(event.amount)} this turn",
            "worsen": f": the weather closes in over {listed(zones)}" if zones else UNCHANGED,
            "clear": f": the weather lifts over {listed(zones)}" if zones else UNCHANGED,
        }
        text = f"{event.name}{effects.get(event.effect, '')}."
        state.announce("event", text, "7", roll, minor=not (shift and zones))
        detection.check_by_event(state, roll.dice)
        _turn_counters(state, state.foul + shift)
