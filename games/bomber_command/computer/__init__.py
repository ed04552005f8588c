"""The computer player. It works from its seat's view alone."""

from collections.abc import Callable, Mapping
from random import Random

from games.bomber_command.computer import (
    aiming,
    cardplay,
    defence,
    hands,
    picks,
    plotting,
    scripted,
    shifting,
)
from games.bomber_command.kit import Kit
from games.bomber_command.view import Asked, NightView
from games.core.orders import Answer

Style = Mapping[Asked, Callable[[Kit, NightView, Random], Answer]]
"""A player: how it answers each kind of prompt."""

SCRIPTED: Style = {
    Asked.PATROL_POOL: picks.patrol_pool,
    Asked.ZONES: picks.zones,
    Asked.MOON: picks.moon,
    Asked.PLOT: scripted.plot,
    Asked.REDEPLOY: picks.redeploy,
    Asked.PICK: hands.pick,
    Asked.KEEP: hands.keep,
    Asked.DRAW: hands.draw,
    Asked.CARDS: cardplay.window,
    Asked.REPLY: hands.reply,
    Asked.LEAVE: picks.as_it_stands,
    Asked.FLY: scripted.fly,
    Asked.PATROLS: picks.patrols,
    Asked.INTRUDERS: picks.intruders,
    Asked.INTERCEPT: scripted.intercept,
    Asked.NEXT_ATTACK: picks.as_it_stands,
    Asked.STREAMS: picks.streams,
    Asked.TAME_BOAR: scripted.tame_boar,
    Asked.ADGB: picks.air_defence,
    Asked.INTRUDE: picks.intrude,
    Asked.WEATHER_HEX: picks.weather_hex,
    Asked.DROP_HEX: picks.drop_hex,
    Asked.DEPLOY: picks.as_it_stands,
    Asked.AIM: aiming.aim,
    Asked.LOAD: aiming.load,
    Asked.PLACE: aiming.place,
    Asked.ERRORS: shifting.errors,
    Asked.FIRES: shifting.accuracy,
}
COMPUTER: Style = {
    **SCRIPTED,
    Asked.PLOT: plotting.plot,
    Asked.FLY: defence.fly,
    Asked.INTERCEPT: defence.intercept,
    Asked.TAME_BOAR: defence.tame_boar,
    Asked.DEPLOY: defence.deploy,
}
BASELINES: Mapping[str, Style] = {
    "scripted": SCRIPTED,
    "no-diversions": {**COMPUTER, Asked.PLOT: plotting.plot_alone},
}


def answer(kit: Kit, view: NightView, seed: int, style: Style = COMPUTER) -> Answer:
    assert view.ask is not None
    return style[view.ask.kind](kit, view, Random(seed))
