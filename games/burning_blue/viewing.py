"""Builds each seat's view up from nothing."""

from games.burning_blue.battle import Battle
from games.burning_blue.raids import Raid
from games.burning_blue.room import Contact
from games.burning_blue.rules import showing
from games.burning_blue.rules.choosing import Asking
from games.burning_blue.terms import LUFTWAFFE, RAF, TURN
from games.burning_blue.view import Ask, Asked, BattleView
from games.core.calls import Put
from games.core.seats import Seat

REMEMBERED = 3 * TURN
"""How long a raid that has left the map is still drawn where it last was."""


def view_of(battle: Battle, seat: Seat | None, *, unveiled: bool = False) -> BattleView:
    """It shares pieces with the state, so the caller copies it."""
    raids = sorted(battle.staff.raids.values(), key=lambda raid: raid.number)
    lifted = unveiled or battle.result is not None
    view = BattleView(
        seat=seat,
        scenario=battle.scenario,
        turn=battle.turn,
        phase=battle.phase,
        waiting=battle.waiting,
        result=battle.result,
        options=battle.options,
        room=battle.room,
        contacts=[contact for raid in raids if (contact := contact_of(battle, raid))],
        activity=sorted(battle.activity.values()),
        stalked=[name for name, it in battle.room.formations.items() if battle.pursuers(it)],
        desk=battle.desk if seat == RAF else None,
        staff=battle.staff if seat == LUFTWAFFE or lifted else None,
        standing=battle.standing.get(seat, {}) if seat else {},
    )
    if seat in battle.waiting:
        question = battle.question
        assert isinstance(question, Asking | Put)
        view.ask = (
            Ask(Asked.CALLS, docket=question.docket) if isinstance(question, Put) else question.ask
        )
    return view


def contact_of(battle: Battle, raid: Raid) -> Contact | None:
    """11.1, 11.5.4, 11.5.7"""
    if not raid.last or (not raid.shown and battle.room.now - raid.last.time > REMEMBERED):
        return None
    track = tuple(raid.fixes)
    if not raid.shown:
        return Contact(
            number=raid.number, at=raid.last.at, seen=raid.last.time, shown=False, track=track
        )
    tallied = bool(battle.pursuers(raid))
    return Contact(
        number=raid.number,
        at=raid.at,
        seen=battle.room.now,
        shown=True,
        tallied=tallied,
        strength=raid.report.strength if raid.report else 0,
        height=showing.reported_height(battle, raid),
        units=showing.silhouettes(battle, raid) if tallied else raid.sighted,
        track=track,
        bound=showing.order_counter(battle, raid),
        orbiting=raid.orbiting,
    )
