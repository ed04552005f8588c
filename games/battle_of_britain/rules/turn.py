"""4: the sequence of a turn. 7.1: who places first."""

from games.battle_of_britain import faces
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.limits import BLINDED
from games.battle_of_britain.rules.areas import Resolve
from games.battle_of_britain.rules.choosing import title
from games.battle_of_britain.rules.intercepts import Intercept, MoveDefence, NightCards, Placed
from games.battle_of_britain.rules.raids import Muster
from games.battle_of_britain.rules.refill import Gather, PassMarker, Refill, Reprisal
from games.battle_of_britain.terms import BRITISH, Area, Directive, Phase, Roles
from games.core.state import Step
from games.core.words import listed


class Turn(Step, tag="turn"):
    def run(self, battle: Battle) -> None:
        battle.turn += 1
        battle.phase = Phase.PLACING
        _begin_event(battle)
        battle.announce("turn", _who_places(battle), "7.1")
        if battle.mode.roles is Roles.ROTATING:
            text = f"You hold the British hand: {faces.named(battle.hands[BRITISH]) or 'no cards'}."
            battle.tell((battle.defender,), "inherited", text)
        battle.then(
            *_placing(battle),
            Placed(),
            NightCards(),
            *(Resolve(area=area) for area in Area),
            Gather(),
            Reprisal(),
            Refill(),
            PassMarker(),
            Turn(),
        )


def _begin_event(battle: Battle) -> None:
    """11, 12.2.1, 12.2.2: one event a turn, Adlerangriff first. It mends the radar."""
    if not battle.waiting_events:
        return
    event = battle.waiting_events.pop(0)
    if event is Directive.LONDON and not battle.results:
        battle.past_events.append(event)
        battle.announce("directive", f"{event} lapses, since the cities are closed.", "10")
        return
    battle.directive, battle.radar = event, 0
    battle.announce("directive", f"{event}: all go to {event.area.phrase}, by day.", "12.2")


def _placing(battle: Battle) -> list[Step]:
    """6: a defence is moved before anything is placed, in the British prompt if that is first."""
    raids: list[Step] = [Muster(seats=[seat]) for seat in battle.raiders]
    if battle.directive or battle.radar >= BLINDED:
        return [Intercept(first=True), *raids]
    if not battle.radar:
        return [MoveDefence(), *raids, Intercept()]
    steps: list[Step] = []
    for raid in raids:
        steps += [Intercept(single=True, first=not steps), raid]
    return [*steps, Intercept()]


def _who_places(battle: Battle) -> str:
    who = f"{title(battle.marker)} is the RAF. " * (battle.mode.roles is Roles.ROTATING)
    order = listed(map(title, battle.raiders))
    if battle.directive:
        return f"{who}The RAF places unseen, then {order}."
    if battle.radar >= BLINDED:
        return f"{who}The radar is down: the RAF places first, a card to an area, then {order}."
    if battle.radar:
        return f"{who}The radar is damaged: the RAF places a card before each of {order}."
    return f"{who}The radar is whole, so the RAF places last, after {order}."
