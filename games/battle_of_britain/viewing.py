"""Builds each seat's view up from nothing."""

from typing import TypeVar

from msgspec.structs import replace

from games.battle_of_britain.battle import Battle
from games.battle_of_britain.pieces import Pile, Sector, Table
from games.battle_of_britain.rules.intercepts import Place
from games.battle_of_britain.rules.raids import Muster
from games.battle_of_britain.terms import BRITISH, Directive
from games.battle_of_britain.view import BattleView, CallsAsk, PlaceAsk, RaidAsk
from games.core.calls import Put
from games.core.seats import Seat

P = TypeVar("P", bound=Pile)


def view_of(battle: Battle, seat: Seat | None, *, unveiled: bool = False) -> BattleView:
    """It shares pieces with the state, so the caller copies it.

    The British hand is seen by whoever holds the role now, and by nobody who held it before.
    """
    everything = unveiled or battle.result is not None

    def knows(owner: Seat) -> bool:
        return everything or seat == (battle.defender if owner == BRITISH else owner)

    def seen(pile: P, owner: Seat) -> P:
        return pile if pile.turned or knows(owner) else replace(pile, cards=[])

    table, deck = battle.table, battle.german_deck
    view = BattleView(
        **battle.outline(seat),
        marker=battle.marker,
        defender=battle.defender,
        raiders=battle.raiders,
        hands={owner: hand for owner, hand in battle.hands.items() if knows(owner)},
        hand_sizes={owner: len(hand) for owner, hand in battle.hands.items()},
        german_deck=len(deck),
        above_london=deck.upper if Directive.LONDON in deck.events else None,
        british_deck=len(battle.british_deck),
        results=battle.results,
        discards=battle.discards,
        scores=battle.scores,
        radar=battle.radar,
        directive=battle.directive,
        waiting_events=battle.waiting_events,
        past_events=battle.past_events,
        table=Table(
            [seen(raid, raid.seat) for raid in table.raids],
            {
                area: Sector(
                    seen(it.day, BRITISH), seen(it.night, BRITISH), it.defences, it.night_defences
                )
                for area, it in table.sectors.items()
            },
        ),
        last=battle.last,
        fight=battle.fight,
        standing=battle.standing.get(seat, {}) if seat else {},
    )
    match battle.question if seat in battle.waiting else None:
        case Muster(stage=stage):
            view.ask = RaidAsk(stage)
        case Place(single=single, may_move=may_move):
            view.ask = PlaceAsk(single, may_move)
        case Put(docket=docket):
            view.ask = CallsAsk(docket)
    return view
