"""The computer player: that it is legal, repeatable and tidy, and that it plays with purpose."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from games.bomber_command import card_policy, computer, fires, plots, policies
from games.bomber_command.asks import decision_for
from games.bomber_command.computer import routing
from games.bomber_command.computer.belief import believe
from games.bomber_command.computer.shifting import Search
from games.bomber_command.pieces import Bombing, BombMarker, Pile, Play, Seen, Sighting
from games.bomber_command.terms import (
    BRITISH,
    COUNTRYSIDE,
    GERMAN,
    AttackKind,
    RaidKind,
    Task,
    Terrain,
    Weather,
    Zone,
)
from games.bomber_command.view import Ask, Asked, AttackView, Target, When, Window
from games.core import catalogue
from games.core.dice import seed_from
from games.core.match import Match
from games.core.standing import Standing

GAME = catalogue.load("bomber-command")
KIT = GAME.kit("berlin")
EVERY_RULE = {option.id: option.values[-1] for option in GAME.options}
NIGHTS = [("berlin", False), ("downfall", False), ("berlin", True), ("downfall", True)]


@cache
def played(scenario, advanced=False, player="computer"):
    """Each view of one whole game, with its answer. An illegal answer raises."""
    match, _ = Match.start(GAME, seed_from(7), scenario, EVERY_RULE if advanced else {})
    style = {"computer": computer.COMPUTER, **computer.BASELINES}[player]
    record = []
    while not match.result:
        seat = match.waiting[0]
        view = match.view(seat)
        answer = computer.answer(GAME.kit(scenario), view, len(record), style)
        record.append((view, answer))
        match.answer(seat, answer)
    return record


def asked(kind, seat=None, scenario="berlin"):
    return [
        (view, answer)
        for view, answer in played(scenario)
        if view.ask.kind is kind and seat in (None, view.seat)
    ]


def plan_for(view, seed, style=computer.COMPUTER):
    kit = GAME.kit(view.scenario)
    return decision_for(kit, view).read(computer.answer(kit, view, seed, style))


def stream(turn, head, *tail):
    return (Sighting(turn, head, Seen.HEAD), *(Sighting(turn, it, Seen.STREAM) for it in tail))


def opening(*sightings, turn):
    """Germany's first Fly prompt, with every unit on the ground, moved to a later turn."""
    view, _ = asked(Asked.FLY)[0]
    return replace(view, turn=turn, hand=(), sightings=tuple(sorted(sightings)))


def plotting(city, dawn):
    view, _ = asked(Asked.PLOT)[0]
    return replace(view, targets=(Target(city, 0),), sky=replace(view.sky, dawn=dawn))


def bound_for(view, city):
    (force,) = believe(KIT, view, view.turn - 1)
    return sum(it for course, it in force.courses.items() if course.goal == KIT.hex_of(city))


NORTH = (*stream(2, "G4", "F4", "E4"), *stream(3, "I3", "H3", "G4"))
SOUTH = (*stream(2, "G11", "F10", "E10"), *stream(3, "I11", "H11", "G11"))


def test_every_player_has_an_answer_to_every_kind_of_prompt():
    for style in (computer.COMPUTER, *computer.BASELINES.values()):
        assert set(style) == set(Asked)


@pytest.mark.parametrize(("scenario", "advanced"), NIGHTS)
def test_it_plays_a_whole_night_legally_and_bombs(scenario, advanced):
    last, _ = played(scenario, advanced)[-1]
    assert sum(city.raids for city in last.cities) == (1 if scenario == "berlin" else 2)


@pytest.mark.parametrize("scenario", ["berlin", "downfall"])
def test_the_scripted_player_fights_too(scenario):
    verbs = {order.verb for _, answer in played(scenario, player="scripted") for order in answer}
    assert {"main", "mosquito", "send", "infiltrate", "aim", "play"} <= verbs


def test_the_same_view_and_seed_give_the_same_answer():
    for seed, (view, answer) in list(enumerate(played("berlin")))[::3]:
        assert computer.answer(KIT, view, seed) == answer


def test_units_for_one_place_share_an_order_and_every_order_changes_something():
    flights = [(view, answer) for view, answer in asked(Asked.FLY) if answer]
    assert flights
    for view, answer in flights:
        sends = [order for order in answer if order.verb == "send"]
        assert len({order.args[1] for order in sends}) == len(sends)
        prompt = decision_for(KIT, view)
        before, after = prompt.blank().missions, prompt.read(answer).missions
        assert all(before.get(unit) != after.get(unit) for it in sends for unit in it.args[0])


def test_a_card_on_hold_is_never_played_or_discarded():
    verbs = ("play", "discard", "cancel")
    spending = [view for view, answer in played("berlin") if any(it.verb in verbs for it in answer)]
    assert len(spending) > 10
    for view in spending:
        held = {policies.card_subject(card): Standing(policies.HOLD) for card in view.hand}
        answer = computer.answer(KIT, replace(view, standing=held), 0)
        assert not [order for order in answer if order.verb in verbs]


def test_a_named_cancel_is_ticked():
    view, _ = asked(Asked.FLY)[0]
    window = Window(When.REPLY, card=Play(13, "infiltration"))
    view = replace(view, hand=(58, 65), window=window, ask=Ask(Asked.REPLY))
    assert plan_for(view, 0) == [58]


def test_bombing_cards_are_not_spent_as_a_pair_while_the_city_is_being_bombed():
    view, _ = asked(Asked.ERRORS)[0]
    window = Window(When.REPLY, card=Play(49, "marking"))
    view = replace(view, hand=(82, 96), window=window, ask=Ask(Asked.REPLY))
    assert plan_for(view, 0) == []


def test_jamming_is_played_until_the_track_ends():
    view, _ = asked(Asked.CARDS, BRITISH)[0]
    view = replace(view, hand=(6,))
    assert [play.card for play in plan_for(view, 0).plays] == [6]
    assert not plan_for(replace(view, air=replace(view.air, jamming=max(KIT.jamming))), 0).plays


def test_bombing_cards_are_kept_until_the_city_is_bombed_and_then_thrown_away():
    view, _ = asked(Asked.DRAW, GERMAN)[0]
    view = replace(view, hand=(58, 70, 82, 96, 105), held_since={})
    assert not {82, 96} & set(plan_for(view, 0).discards)
    assert {82, 96} <= set(plan_for(replace(view, cities=(Bombing("Köln", raids=1),)), 0).discards)


def test_routes_vary_and_come_with_diversions():
    view = plotting("Hannover", dawn=14)
    plans = [plan_for(view, seed) for seed in range(6)]
    assert len({plan[0].track for plan in plans}) > 2
    assert {plot.kind for plan in plans for plot in plan} >= {RaidKind.DECOY, RaidKind.GARDENING}
    alone = plan_for(view, 0, computer.BASELINES["no-diversions"])
    assert [plot.track for plot in alone] == [plot.track for plot in plots.mains(plans[0])]


@pytest.mark.parametrize(
    ("city", "dawn", "led"), [("Essen", 14, True), ("Kassel", 16, True), ("Berlin", 11, False)]
)
def test_a_decoy_flies_only_if_the_night_is_long_enough_to_give_it_a_lead(city, dawn, led):
    main, *others = plan_for(plotting(city, dawn), 0)
    ahead = [plot.entry < main.entry for plot in others if plot.kind is RaidKind.DECOY]
    assert ahead == [True] * led


def test_only_gci_posts_are_manned_before_anything_is_seen():
    missions = plan_for(opening(turn=3), 0).missions
    assert {mission.task for mission in missions.values()} <= {Task.GCI}


def test_a_strong_attack_card_outlasts_a_quiet_spell():
    view, _ = asked(Asked.DRAW, GERMAN)[0]
    hand = (58, 65, 74, 98, 105)
    view = replace(view, turn=6, hand=hand, held_since=dict.fromkeys(hand, 1))
    assert plan_for(view, 0).discards == [58, 74, 105]


@pytest.mark.parametrize(
    ("dropped", "seen", "played"), [(7, (), False), (6, (), True), (7, ("M3", "L3"), True)]
)
def test_flak_gets_a_card_only_where_heavy_bombers_have_shown(dropped, seen, played):
    view, _ = asked(Asked.FLY)[0]
    flak = AttackView(AttackKind.FLAK, None, "N3", "Berlin", stacked=False, strength=5)
    view = replace(
        view,
        turn=7,
        hand=(98,),
        window=Window(When.ATTACK, attack=flak),
        bomb_markers=(BombMarker("Berlin", dropped),),
        sightings=stream(6, *seen) if seen else (),
    )
    assert bool(card_policy.next_play(KIT, view)) == played


def test_a_factory_gets_high_explosive_even_if_the_markers_fall_wide():
    """10.5.3: incendiaries alone start no fire in industry."""
    view, _ = asked(Asked.LOAD)[0]
    name = next(name for name, city in KIT.cities.items() if city.map == "E")
    city = KIT.city_map(name)
    works = next(area for area in city.areas if city.terrain(area) is Terrain.INDUSTRY)
    for ti in city.rim:
        bombing = replace(view.bombing, city=name, aimpoint=works, ti=ti, approach=COUNTRYSIDE)
        (he, *_) = computer.answer(KIT, replace(view, bombing=bombing), 0)
        assert he.args[0] != ("0",)


def test_flak_and_clear_skies_make_a_hex_dearer():
    view, _ = asked(Asked.PLOT)[0]

    def tolls(weather):
        sky = replace(view.sky, weather=dict.fromkeys(Zone, weather))
        nights = [routing.tolls(KIT, replace(view, sky=sky), Random(seed)) for seed in range(12)]
        return {hex_: sum(night[hex_] for night in nights) for hex_ in KIT.hexes}

    clear, cloudy = tolls(Weather.CLEAR), tolls(Weather.CLOUD)
    assert clear["H6"] > cloudy["H6"] > cloudy["E3"]
    assert clear["J6"] > clear["J5"]


def test_germany_reads_the_target_from_the_track():
    north, south = opening(*NORTH, turn=4), opening(*SOUTH, turn=4)
    assert bound_for(north, "Berlin") > 3 * bound_for(south, "Berlin")
    assert bound_for(south, "Stuttgart") > 3 * bound_for(north, "Stuttgart")


def test_a_stream_at_sea_may_be_a_decoy_but_still_draws_the_fighters():
    """4.3.4: this track is open to a decoy, and Germany cannot tell."""
    assert KIT.closed_to_decoys.isdisjoint(["E4", "F4", "G4"])
    southern = plan_for(opening(*stream(2, "G11", "F10", "E10"), turn=3), 0).missions
    lured = plan_for(opening(*stream(2, "G4", "F4", "E4"), turn=3), 0).missions

    def northern(missions):
        return sum(KIT.zone(mission.hex) in (Zone.JD2, Zone.JD1) for mission in missions.values())

    assert northern(lured) > northern(southern)


def test_far_units_keep_their_fuel_until_the_raid_comes_near():
    scrambles = plan_for(opening(*stream(1, "E4", "D4"), turn=2), 0).scrambles
    assert not [name for name in scrambles if not KIT.twin_engined(name)]
    assert not [name for name in scrambles if KIT.units[name].hex[0] >= "N"]
    near = opening(*NORTH, *stream(4, "K3", "J3", "I3"), Sighting(4, "J3", Seen.FLAK), turn=5)
    assert "I./JG 302" in plan_for(near, 0).scrambles


def _houses():
    """A map with two neighbouring residential areas."""
    city = KIT.city_map("Berlin")
    homes = [area for area in city.areas if city.terrain(area) is Terrain.RESIDENTIAL]
    return next((one, other) for one in homes for other in city.around(one) if other in homes)


def _fires_after(piles, *, pushing):
    bombing = Bombing("Berlin", piles=piles)
    for shift in Search(KIT, bombing, pushing=pushing).best(1):
        fires.move(bombing, shift)
    return fires.fires_in(fires.burn(KIT, bombing).after)


def test_britain_gathers_bombs_into_a_fire_and_germany_parts_them():
    one, other = _houses()
    assert _fires_after({one: Pile(he=1), other: Pile(incendiaries=1)}, pushing=False) == 1
    assert _fires_after({one: Pile(he=1, incendiaries=1)}, pushing=True) == 0


def test_the_last_bombs_are_placed_at_once():
    placings = asked(Asked.PLACE) + asked(Asked.PLACE, scenario="downfall")
    assert placings
    assert all(len(answer[0].args[0]) == view.ask.count for view, answer in placings)
