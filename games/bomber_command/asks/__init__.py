"""Each prompt of the game as a decision, made from a seat's view alone."""

from collections.abc import Callable
from typing import Any

from games.bomber_command.asks import (
    aiming,
    attacks,
    cardplay,
    deploy,
    fly,
    hands,
    intercept,
    patrols,
    picks,
    plotting,
    shifts,
    tame_boar,
)
from games.bomber_command.kit import Kit
from games.bomber_command.view import Asked, NightView
from games.core.decisions import Decision

DECISIONS: dict[Asked, Callable[[Kit, NightView], Decision[Any]]] = {
    Asked.PATROL_POOL: picks.PatrolPool,
    Asked.ZONES: picks.Zones,
    Asked.MOON: picks.Moon,
    Asked.PLOT: plotting.Plotting,
    Asked.REDEPLOY: picks.Redeploy,
    Asked.PICK: hands.PickCard,
    Asked.KEEP: hands.Keep,
    Asked.DRAW: hands.Draw,
    Asked.CARDS: cardplay.Cards,
    Asked.REPLY: cardplay.Reply,
    Asked.LEAVE: picks.Leave,
    Asked.FLY: fly.Fly,
    Asked.PATROLS: patrols.Patrols,
    Asked.INTRUDERS: picks.Intruders,
    Asked.INTERCEPT: intercept.Intercept,
    Asked.NEXT_ATTACK: attacks.NextAttack,
    Asked.STREAMS: picks.Streams,
    Asked.TAME_BOAR: tame_boar.TameBoar,
    Asked.ADGB: picks.AirDefence,
    Asked.INTRUDE: attacks.Intrude,
    Asked.WEATHER_HEX: picks.WeatherHex,
    Asked.DROP_HEX: picks.DropHex,
    Asked.DEPLOY: deploy.Deploy,
    Asked.AIM: aiming.Aim,
    Asked.LOAD: aiming.Load,
    Asked.PLACE: aiming.Place,
    Asked.ERRORS: shifts.Errors,
    Asked.FIRES: shifts.Fires,
}


def decision_for(kit: Kit, view: NightView) -> Decision[Any]:
    assert view.ask is not None
    return DECISIONS[view.ask.kind](kit, view)
