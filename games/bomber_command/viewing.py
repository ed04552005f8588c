"""The one exit for information: a seat's view, built up from nothing."""

from msgspec.structs import replace

from games.bomber_command import flight, routes
from games.bomber_command.night import Attack, Moment, Night, Query, Raid
from games.bomber_command.pieces import BombMarker, Play
from games.bomber_command.terms import BRITISH, GERMAN, SIDES, AttackKind, RaidKind
from games.bomber_command.view import AttackView, NightView, OwnRaid, RaidBox, Window
from games.core.events import Event
from games.core.seats import Seat

ANNOUNCED = (RaidKind.MOSQUITO, RaidKind.DECOY)  # 4.3.2, 4.3.4


def view_of(night: Night, seat: Seat | None) -> NightView:
    """It shares records with the state, so it is for reading, and only until the state changes."""
    view = NightView(
        **night.outline(seat),
        sky=night.sky,
        air=night.air,
        score=night.score,
        fighters=night.fighters,
        counters=tuple(night.counters),
        markers=tuple(opening.marker for opening in night.openings),
        bomb_markers=tuple(BombMarker(drop.city, drop.turn) for drop in night.drops),
        sightings=tuple(night.sightings),
        boxes=tuple(night.boxes[name] for name in sorted(night.boxes)),
        in_england=len(night.in_england()),
        bombers_lost=sum(raid.losses for raid in night.raids.values()),
        turn_cards=tuple(night.turn_cards),
        cities=tuple(night.cities.values()),
        bombing=night.bombing if night.resolving else None,
        closing=night.closing,
        hand_sizes={side: len(night.decks[side].hand) for side in SIDES},
        deck_sizes={side: len(night.decks[side].pile) for side in SIDES},
        discards={side: tuple(night.decks[side].discards) for side in SIDES},
        window=_window(night, night.moment, seat) if night.moments else None,
        attacks=tuple(attack_view(night, attack, seat) for attack in night.attacks),
    )
    if seat is not None:
        view.hand = tuple(sorted(night.decks[seat].hand))
        view.held_since = night.decks[seat].hand
        view.standing = night.standing.get(seat, {})
    if seat == GERMAN:
        view.missions = night.missions
    if seat == BRITISH or night.result:
        view.targets = tuple(night.targets)
        view.raids = tuple(_own(night, raid) for raid in night.raids.values())
    if night.result:
        view.boxes = tuple(open_box(night.raids[name]) for name in sorted(night.raids))
    return view


def asking_view(night: Night, seat: Seat | None) -> NightView:
    """The view, with what the seat is asked."""
    view, question = view_of(night, seat), night.question
    if seat is not None and isinstance(question, Query) and seat in question.seats:
        view.ask = question.ask(night, seat)
    return view


def open_view(night: Night) -> NightView:
    """A spectator's view with the British plots on it."""
    british = view_of(night, BRITISH)
    return replace(view_of(night, None), targets=british.targets, raids=british.raids)


def bombed_view(view: NightView, event: Event) -> NightView:
    """The city map whose score the event gives."""
    bombing = next(each for each in view.cities if event.text.startswith(f"{each.city} "))
    return replace(view, turn=event.turn, bombing=bombing, window=None, result=None)


def open_box(raid: Raid) -> RaidBox:
    return RaidBox(
        raid.id,
        raid.kind,
        raid.plot.target if raid.resolved else "",
        raid.recovered,
        raid.losses,
        raid.disruption,
        raid.damage,
        raid.hunts,
    )


def laden(night: Night, raid: Raid) -> bool:
    """12.3.1"""
    return raid.plot.heavy and not routes.homebound(night.kit, raid.plot, raid.at)


def attack_view(night: Night, attack: Attack, seat: Seat | None) -> AttackView:
    raid = night.raids[attack.raid]
    fighter = night.fighters[attack.unit] if attack.unit else None
    view = AttackView(
        attack.kind,
        attack.unit,
        hex=None if attack.kind is AttackKind.TAME_BOAR else attack.hex,
        city=attack.city,
        stacked=attack.stacked,
        strength=flight.strength(night.kit, fighter) if fighter else attack.flak,
        raid=fighter.raid if fighter else None,
        spending=attack.spending and seat == GERMAN,
        homebound=False if attack.outbound else None,
        losses=attack.losses,
        six=attack.six,
        silenced=attack.silenced,
        bonus=attack.bonus,
        optional=attack.optional,
    )
    if seat == BRITISH or attack.announced:  # 9.8.4, 9.9: flak is told nothing.
        view.against = raid.kind if raid.kind in ANNOUNCED else None
        view.heavy = laden(night, raid)
        view.damaged = raid.damage > 0
    if seat == BRITISH:
        view.raid, view.against = raid.id, raid.kind
        view.homebound = routes.homebound(night.kit, raid.plot, raid.at)
    return view


def _window(night: Night, moment: Moment, seat: Seat | None) -> Window:
    return Window(
        moment.when,
        tuple(shown(night, play, seat) for play in moment.plays),
        tuple(moment.units),
        shown(night, moment.card, seat) if moment.card else None,
        attack_view(night, moment.attack, seat) if moment.attack else None,
        moment.area,
        moment.streams,
    )


def shown(night: Night, play: Play, seat: Seat | None) -> Play:
    """12.5: the raid that Lucky Crews helps is a secret."""
    secret = night.option("fog") and play.target in night.raids and seat != BRITISH
    return Play(play.card, play.use) if secret else play


def _own(night: Night, raid: Raid) -> OwnRaid:
    hexes = night.hexes_of(raid)
    return OwnRaid(
        raid.id,
        raid.plot,
        raid.at,
        hexes,
        raid.recovered,
        raid.losses,
        raid.disruption,
        raid.damage,
    )
