"""A view in words: the same facts as its picture."""

from collections.abc import Iterator

from games.battle_of_britain import faces, limits
from games.battle_of_britain.components import Card
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.limits import TARGETS
from games.battle_of_britain.pieces import Pile
from games.battle_of_britain.policies import POLICIES
from games.battle_of_britain.rules.choosing import title, whose
from games.battle_of_britain.terms import BRITISH, Area, Directive, Effect, Fate, Kind, Phase, Roles
from games.battle_of_britain.view import BattleView
from games.core.views import Briefing, HandCard
from games.core.words import counted, listed

FATES = {Fate.FLYING: "", Fate.HOME: " (gone home)", Fate.DOWN: " (shot down)"}


def briefing(kit: Kit, view: BattleView, orders: list[str]) -> Briefing:
    return Briefing(tuple(_headlines(view)), tuple(_details(view)), _hand(kit, view), tuple(orders))


def _hand(kit: Kit, view: BattleView) -> tuple[HandCard, ...]:
    """While a seat is the RAF, that hand comes first."""
    owners = [BRITISH] * (view.seat == view.defender) + [
        it for it in view.mode.colours if it == view.seat
    ]
    sides = {it: "British. " if it == BRITISH else "German. " for it in owners if len(owners) > 1}
    return tuple(
        HandCard(
            name,
            f"{sides.get(owner, '')}{faces.text(kit.cards[name], german=owner != BRITISH)}.",
            _order(view, kit.cards[name]),
        )
        for owner in owners
        for name in view.hands[owner]
    )


def _order(view: BattleView, card: Card) -> str:
    if card.kind is not Kind.COMMAND or card.effect is Effect.NONE:
        return ""
    if view.strict:
        return "You are asked at every chance."
    subject = "reprisal" if card.effect is Effect.REPRISAL else "commands"
    policy = POLICIES[subject]
    return f"Standing order: {policy.values[policy.held(view.standing, subject)]}."


def _pairs(view: BattleView) -> Iterator[str]:
    if view.fight:
        raid = view.table.raid(view.fight.raid)
        fighters = view.table.facing(raid).planes
        for pair in view.fight.pairs:
            british, german = (
                ", supported by ".join(planes[place].name for place in places)
                for planes, places in ((fighters, pair.british), (raid.planes, pair.german))
            )
            yield f"Round {view.fight.round}: RAF {british} against {whose(raid.seat, german)}."


def _headlines(view: BattleView) -> Iterator[str]:
    facts = [f"Decks: German {view.german_deck}, British {view.british_deck}"]
    facts += [f"radar damage {view.radar}"] * bool(view.radar)
    facts += [f"{view.directive} now"] * bool(view.directive)
    facts += [f"next turn {', then '.join(view.waiting_events)}"] * bool(view.waiting_events)
    yield " · ".join(facts)
    if view.mode.roles is Roles.ROTATING:
        scores = (
            f"{title(it)} {view.scores[it].british}/{view.scores[it].german}"
            for it in view.mode.colours
        )
        yield f"British/German points: {', '.join(scores)}"
    else:
        scores = (f"{title(it)} {view.scores[it].german}" for it in view.mode.colours)
        yield f"Points: RAF {view.scores[BRITISH].british}, {', '.join(scores)}"


def pile_in_words(pile: Pile) -> str:
    if pile.turned:
        return listed([*(it.name + FATES[it.fate] for it in pile.planes), *pile.cards])
    hidden = f"{counted(pile.size, 'card')} face down"
    return f"{hidden} ({faces.named(pile.cards)})" if pile.cards else hidden * bool(pile.size)


def area_in_words(view: BattleView, area: Area) -> str:
    sector = view.table.sectors[area]
    facts = [
        f"{title(raid.seat)}{' by night' * raid.night}, {pile_in_words(raid)}"
        for raid in view.table.raids_on(area)
    ]
    for label, pile in (("RAF", sector.day), ("RAF by night", sector.night)):
        facts += [f"{label}, {pile_in_words(pile)}"] * bool(pile_in_words(pile))
    if defences := [*sector.defences, *sector.night_defences]:
        facts.append(f"defences, {faces.named(defences)}")
    return f"{area.label}: {'; '.join(facts) or 'empty'}."


def _details(view: BattleView) -> Iterator[str]:
    if view.mode.roles is Roles.ROTATING:
        yield f"{title(view.defender)} is the RAF."
    yield f"The raids are placed by {listed(map(title, view.raiders))}, in that order."
    yield from (area_in_words(view, area) for area in Area)
    yield from _pairs(view)
    if view.phase == Phase.PLACING and len(view.table.raids) < len(view.raiders):
        targets = listed(it for it in TARGETS if not limits.closed(view, it))
        yield f"Open to raids: {targets or 'nothing'}."
    if view.above_london is not None:
        adler = Directive.ADLER not in (view.directive, *view.waiting_events, *view.past_events)
        among = f", with {Directive.ADLER} among them" * adler
        depth = f"under {counted(view.above_london, 'card')}" if view.above_london else "first"
        yield f"{Directive.LONDON} lies {depth} in the German deck{among}."
    yield f"{counted(len(view.results), 'bombing result')} left."
    if view.result:
        yield from (
            f"{title(it)} held {faces.named(hand) or 'nothing'}." for it, hand in view.hands.items()
        )
    if view.discards:
        yield f"Out of the game: {faces.named(view.discards)}."
