"""3.4: what weather, visibility, moon and dawn do. Both sides can work all of it out."""

from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Air, Sky
from games.bomber_command.terms import Weather
from games.core.dice import Modifier
from games.core.hexes import Hex

COMBAT_WEATHER = {  # 3.4.2
    Weather.CLEAR: 0,
    Weather.HAZE: -1,
    Weather.BROKEN: -1,
    Weather.CLOUD: -2,
    Weather.HEAVY: -2,
    Weather.FOG: 0,
}
THICK = (Weather.HEAVY, Weather.FOG)
VISIBILITY = {1: "good", 0: "normal", -1: "poor"}
DAWN_LIGHT = 3  # 3.4.5


def _ruhr(kit: Kit, hex_: Hex) -> bool:
    return hex_ in kit.hexes and kit.hexes[hex_].ruhr


def weather_in(kit: Kit, sky: Sky, hex_: Hex) -> Weather:
    """The weather for bombing and for airfields. 3.4.3: the Ruhr is never better than haze."""
    weather = sky.weather[kit.zone(hex_)]
    if _ruhr(kit, hex_) and weather in (Weather.CLEAR, Weather.BROKEN):
        return Weather.HAZE
    return weather


def weather_modifier(kit: Kit, sky: Sky, hex_: Hex) -> Modifier:
    """For combat and infiltration (3.4.2), where the Ruhr's haze is worse than fog (3.4.3)."""
    weather = sky.weather[kit.zone(hex_)]
    if _ruhr(kit, hex_) and COMBAT_WEATHER[weather] > COMBAT_WEATHER[Weather.HAZE]:
        return Modifier(COMBAT_WEATHER[Weather.HAZE], "Ruhr haze")
    return Modifier(COMBAT_WEATHER[weather], weather.value)


def moonlit(sky: Sky, turn: int) -> bool:
    """12.1.2"""
    if sky.moon_up is not None:
        return sky.moon_up <= turn < sky.dawn
    return sky.moon_down is not None and turn < sky.moon_down


def light_modifiers(sky: Sky, turn: int) -> list[Modifier]:
    """3.4.4, 3.4.5"""
    if turn >= sky.dawn:
        return [Modifier(DAWN_LIGHT, "dawn")]
    return [
        Modifier(sky.visibility, f"{VISIBILITY[sky.visibility]} visibility"),
        Modifier(int(moonlit(sky, turn)), "moon"),
    ]


def city_flak(kit: Kit, air: Air, city: str) -> int | None:
    """9.6: None if the city cannot fire at all (3.6)."""
    printed = kit.cities[city].flak
    if printed is None or city in air.redeployed:
        return None
    return printed + air.mobile_flak.count(city)
