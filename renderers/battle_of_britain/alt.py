"""The picture in words, the most telling facts first."""

from collections.abc import Iterator

from games.battle_of_britain.faces import named
from games.battle_of_britain.pieces import Fight, Pile, Plane, Table
from games.battle_of_britain.terms import BRITISH, Area, Directive, Fate, Roles
from games.battle_of_britain.view import BattleView
from renderers.alt import listing
from renderers.battle_of_britain import hands, situation
from renderers.battle_of_britain.changes import Changes
from renderers.battle_of_britain.situation import Scene
from renderers.battle_of_britain.tags import name_of
from renderers.strips import SINCE

FATES = {Fate.FLYING: "", Fate.HOME: " home", Fate.DOWN: " shot down"}


def _pile(pile: Pile) -> str:
    if pile.turned or pile.cards:
        return named([*(it.name + FATES[it.fate] for it in pile.planes), *pile.cards])
    return f"{pile.size} face down" * bool(pile.size)


def _area(view: BattleView, scene: Scene, area: Area) -> str:
    sector, facts = scene.table.sectors[area], []
    for raid in scene.table.raids_on(area):
        bombs = f", {situation.outcome(raid)}" * bool(scene.past or raid.damage)
        facts.append(f"{name_of(raid.seat)}{' by night' * raid.night} {_pile(raid)}{bombs}")
    for whose, what in (
        ("RAF", _pile(sector.day)),
        ("RAF by night", _pile(sector.night)),
        ("defences", named([*sector.defences, *sector.night_defences])),
    ):
        facts += [f"{whose} {what}"] * bool(what)
    damage = f"{view.radar} damage" * bool(area is Area.RADAR and view.radar)
    state = ", ".join(filter(None, [damage, situation.status(view, scene, area)]))
    return f"{area.label}{f' ({state})' * bool(state)}: {'; '.join(facts) or 'empty'}"


def _fight(table: Table, fight: Fight) -> str:
    def side(planes: list[Plane], places: list[int]) -> str:
        lead, *rest = (planes[place].name for place in places)
        return f"{lead} supported by {named(rest)}" if rest else lead

    raid = table.raid(fight.raid)
    fighters = table.facing(raid).planes
    facts = [f"{side(raid.planes, it.german)} v {side(fighters, it.british)}" for it in fight.pairs]
    if fight.offered is not None:
        facts.append(f"{fighters[fight.offered].name} is offered")
    return f"Round {fight.round} against {name_of(raid.seat)}: {'; '.join(facts) or 'no pairs yet'}"


def _scores(view: BattleView) -> str:
    scores = [(name_of(seat), view.scores[seat]) for seat in view.mode.colours]
    if view.mode.roles is Roles.ROTATING:
        both = (f"{name} {it.british}/{it.german}" for name, it in scores)
        return listing("British/German points", both)
    german = (f"{name} {it.german}" for name, it in scores)
    return listing("Points", [f"RAF {view.scores[BRITISH].british}", *german])


def of_table(view: BattleView, scene: Scene, changes: Changes) -> Iterator[str]:
    yield f"Battle of Britain. {situation.heading(view)}{', with your draft' * view.drafted}"
    yield from situation.facts(view)[:2]
    yield f"Decks: German {view.german_deck}, British {view.british_deck}"
    yield _scores(view)
    own = [] if view.result else hands.held(view)
    yield from (f"Your {name_of(it)} hand: {named(view.hands[it]) or 'empty'}" for it in own)
    if view.fight and not scene.past:
        yield _fight(view.table, view.fight)
    yield f"How turn {scene.turn} went" * scene.past
    yield from (_area(view, scene, area) for area in Area)
    yield listing("Events", (f"{it} {situation.event(view, scene, it)}" for it in Directive))
    yield f"Bombing results: {len(view.results)}"
    yield listing(SINCE, changes.in_words())
    if not scene.past and (last := situation.previous(view)):
        raids = (
            f"{name_of(it.seat)} over {it.area.phrase} ({situation.outcome(it)})"
            for it in last.table.raids
        )
        yield listing("Last turn", raids)
    for hand, names in view.hands.items():
        yield f"{name_of(hand)} holds {named(names) or 'nothing'}" * (hand not in own)
