"""Our components keep every value that the rulebook reveals."""

import runpy
from collections import Counter
from importlib.resources import files
from itertools import pairwise, product
from pathlib import Path
from string import ascii_uppercase

import pytest

from games.burning_blue import components as rows
from games.burning_blue.kit import Kit, look_up, reached
from games.burning_blue.sky import Cloud, column
from games.burning_blue.terms import Size, Sun, Value, Wind, Zone
from games.core.packs import Pack

PACK = Pack.from_folder(files("games.burning_blue") / "data")
KITS = {scenario: Kit(PACK, scenario) for scenario in rows.SCENARIOS}
KIT = KITS["airfields"]
ROLLS = [sum(dice) for dice in product(range(1, 7), repeat=2)]
COLUMNS = [*(f"minus_{it}" for it in "4321"), "even", *(f"plus_{it}" for it in "1234")]
SCRIPT = Path(__file__).parents[3] / "scripts" / "burning_blue_tables.py"

each_scenario = pytest.mark.parametrize("kit", KITS.values(), ids=KITS)


def squadron(kit, name):
    return next(row for row in kit.squadrons if row.name == name)


def mean_losses(table, name):
    return sum(int(getattr(look_up(table, roll), name)[0]) for roll in ROLLS) / len(ROLLS)


def test_every_table_has_a_file():
    """2.3, 2.4"""
    assert PACK.tables.keys() == rows.TABLES.keys()


def test_the_deck_has_55_cards_with_the_book_s_results():
    """2.9, 11.5, 11.5.1, 12.1.1"""
    assert len(KIT.cards) == 55
    assert "2c+2" in {card.ch for card in KIT.cards}
    assert {card.ch[0] for card in KIT.cards} >= set("0123")
    assert {card.good_clear for card in KIT.cards} >= {"none", "5", "confusion", "big raid"}


def test_the_script_deals_the_built_in_cards_and_prices_the_built_in_chits():
    script = runpy.run_path(str(SCRIPT))
    bombers = {name for name, row in KIT.aircraft.items() if row.bomber}
    chits = PACK.rows("chits", rows.Chit)
    assert script["cards"]() == KIT.cards
    assert [script["priced"](chit, bombers) for chit in chits] == chits


def test_tallies_get_harder_as_the_picture_and_the_weather_worsen():
    """12.1.1, 12.1.5"""
    misses = [
        [
            sum(getattr(card, f"{picture}_{grade}") == "none" for card in KIT.cards)
            for grade in ("clear", "patchy", "broken", "bad")
        ]
        for picture in ("good", "degraded", "poor")
    ]
    for line in (*misses, *map(list, zip(*misses, strict=True))):
        assert line == sorted(line)


def test_the_aircraft():
    """3.2.3, 13.4.1, 13.4.2, 16.2.2, 17.1, 17.1.2"""
    types = KIT.aircraft
    spitfire, me109 = types["Spitfire"], types["Me109"]
    assert (spitfire.endurance, spitfire.rating, spitfire.thin_air) == (23, 6, 30)
    assert (me109.endurance, me109.rating, types["Hurricane"].thin_air) == (20, 7, 26)
    assert all(row.ceiling >= (row.thin_air or 0) for row in types.values())
    assert {name: (it.column, it.dives) for name, it in types.items() if it.bomber} == {
        "Do17": ("medium", "small"),
        "He111": ("medium", "no"),
        "Ju88": ("medium", "small"),
        "Ju87": ("light", "yes"),
        "BR20": ("light", "no"),
    }


def test_only_fighters_have_ratings_and_small_units_have_less():
    """3.2.1, 3.3.1"""
    for row in KIT.aircraft.values():
        assert row.rating == 0 if row.bomber else 0 < row.small_rating < row.rating


def test_there_is_one_erpro_210():
    """3.2.5, 6.4.2"""
    keeping = [name for name, it in KIT.gruppen.items() if KIT.aircraft[it.aircraft].keeps_bombs]
    assert keeping == ["Erpro 210"]


def test_the_gruppen_that_the_book_names():
    """3.3.2, 4.1, 4.2, 6.4.2, 17.2.3"""
    gruppen = KIT.gruppen
    assert (gruppen["III/JG26"].aircraft, gruppen["III/JG26"].base) == ("Me109", "Caffiers")
    assert gruppen["II/JG26"].fleet == 2
    small = {name: it.aircraft for name, it in gruppen.items() if it.size == "Staffel"}
    assert small == {"II/ZG76": "Me110", "III/ZG76": "Me110"}
    assert sum((it.aircraft, it.fleet) == ("Ju87", 2) for it in gruppen.values()) == 2
    assert all(bool(it.base) != KIT.aircraft[it.aircraft].bomber for it in gruppen.values())


def test_units_of_luftflotte_3_transfer_from_the_third_scenario():
    """4.2.1"""
    unit = KIT.gruppen["II/JG27"]
    assert (unit.fleet, unit.base, unit.transfer) == (3, "Cherbourg", "Montreuil")
    assert [kit.conditions.transfers for kit in KITS.values()] == [False, False, True, True, True]


def test_reinforcements_join_luftflotte_2():
    """4.2.2"""
    gruppen = KITS["fighter-bombers"].gruppen
    for name in ("I/JG77", "I/KG30", "II/KG30"):
        assert (gruppen[name].fleet, gruppen[name].first) == (2, 3)
    assert {(it.fleet, it.first) for it in gruppen.values() if it.aircraft == "BR20"} == {(2, 5)}


def test_the_squadrons_that_the_book_names():
    """4.1, 4.3.1, 6.6.1"""
    sectors = [kit.fields[squadron(kit, "56").base].sector for kit in KITS.values()]
    assert sectors == [Zone.NORTH_WEALD] * 3 + [Zone.MIDDLE_WALLOP] * 2
    named = {row.name for kit in KITS.values() for row in kit.squadrons}
    assert named >= {"19", "74", "111", "234", "242", "310"}


@each_scenario
def test_squadrons_differ_in_state_and_readiness(kit):
    """3.2.4, 6.6.2, 6.6.3"""
    for name in ("vic", "vhf", "ready_1_2", "ready_3_4", "ready_5_6"):
        assert {getattr(row, name) for row in kit.squadrons} == {True, False}


def test_the_scenarios_special_rules():
    """4.3.2, 6.1, 6.6.7, 14.1, 20.3.1, 20.3.2, 20.4"""

    def having(test):
        return [kit.number for kit in KITS.values() if test(kit)]

    assert having(lambda kit: kit.group(Zone.DEBDEN) == 12) == [1]
    assert having(lambda kit: any(row.wing_roll for row in kit.squadrons)) == [3, 4]
    assert having(lambda kit: kit.conditions.late_guns) == [4, 5]
    assert having(lambda kit: kit.conditions.shared_control) == [4]
    assert having(lambda kit: kit.conditions.south_confuses) == [1, 2, 3, 4]
    assert having(lambda kit: any(row.scout for row in kit.squadrons)) == [4, 5]
    assert [kit.conditions.south_wings for kit in KITS.values()] == ["", "", "", "242", "any"]
    assert squadron(KITS["london"], "421").scout


@each_scenario
def test_chits_are_lettered_in_order_and_of_every_sort(kit):
    """2.3.4, 6.4.1, 6.4.2"""
    letters = [*ascii_uppercase, *(letter * 2 for letter in ascii_uppercase[:21])]
    assert [*kit.chits] == letters[: max(25, len(kit.chits))]
    chits = kit.chits.values()
    assert {chit.fleet for chit in chits} == {2, 3}
    assert {bool(chit.targets) for chit in chits} == {True, False}
    assert all(bool(chit.alternate) == bool(chit.targets) for chit in chits)


def test_the_chit_for_warmwell_and_yeovil():
    """6.4.3"""
    [chit] = [it for it in KITS["eagle-week"].chits.values() if it.targets == "Warmwell, Yeovil"]
    force = Counter(KIT.force(f"{chit.bombers}, {chit.fighters}"))
    assert force == {(Size.GRUPPE, "Ju87"): 2, (Size.GRUPPE, "Me110"): 1, (Size.GRUPPE, "Me109"): 3}


def test_chits_n_and_t_of_the_third_scenario():
    """23.2.1"""
    n, t = KIT.chits["N"], KIT.chits["T"]
    assert (n.targets, len(KIT.force(n.bombers)), len(KIT.force(n.fighters))) == ("Rochford", 1, 2)
    assert [(it.vp, it.response_flights / 2) for it in (n, t)] == [(8, 4.5), (15, 9)]


def test_london_has_the_book_s_surge_and_no_longer_day():
    """6.4.2, 23.2.5"""
    assert [
        (it.games, it.least_chits, it.most_chits, it.least_vp, it.most_vp)
        for it in KITS["london"].surges
    ] == [(2, 1, 3, 30, 70), (2, 1, 1, 1, 21)]
    assert {row.games for row in KIT.surges} == {2, 3, 4}


def test_the_seven_times_of_day():
    """1.6, 6.2, 9.2.7"""
    assert [*KIT.day] == [
        *("dawn", "mid morning", "late morning", "early afternoon"),
        *("mid afternoon", "late afternoon", "dusk"),
    ]
    day = [*KIT.day.values()]
    assert [row.dusk for row in day] == [False] * 6 + [True]
    assert (day[0].sun, day[-1].sun) == (Sun.E, Sun.W)


def test_the_weather_that_the_book_shows():
    """2.3.3, 6.3.1, 6.3.3, 6.3.4, 19.2.2"""
    assert {row.zones for row in KIT.fronts} >= {0, 3}
    first = [row.zone for row in KIT.front_zones if row.roll == 5][:3]
    assert first == [Zone.BIGGIN_HILL, Zone.HORNCHURCH, Zone.NORTH_SEA]
    assert {row.bad for row in KIT.weather} >= {"broken 10", "broken 10, patchy 14", "broken 10-14"}
    assert {cloud for row in KIT.weather for cloud in column(row.bad)} == {*Cloud}
    assert len({row.colour for row in KIT.weather}) == 4
    assert len({row.weather for row in KIT.haze} - {"clear"}) == 2
    assert {row.wind for row in KIT.wind} == {*Wind}


def test_a_patrol_chit_may_be_empty_and_is_never_stronger_when_low():
    """6.4.4"""
    sizes = [
        (3 * it.low_gruppen + it.low_staffeln, 3 * it.high_gruppen + it.high_staffeln)
        for it in KIT.patrol_chits
    ]
    assert (0, 0) in sizes
    assert all(low <= high for low, high in sizes)


def test_the_events():
    """7, 10.1.2, 20.1.1"""
    assert {row.amount for row in KIT.events if row.effect == "radio"} == {11, 14}
    assert {row.effect for row in KIT.events} >= {"scramble", "worsen", "clear"}


def test_reported_strengths():
    """11.5.2, 20.1.1"""
    posted = {KIT.strength(gruppen, letter) for gruppen in range(9) for letter in "abcde"}
    assert posted >= {10, 40, 60, 100, 150}
    assert KIT.strength(3) <= 100 <= KIT.strength(4)


def test_forming_up_at_angels_16_takes_three_turns():
    """17.1.2"""
    assert reached(KIT.form_up_fuel, lambda row: row.height, 16).turns == 3


def test_every_result_of_forming_up_occurs():
    """9.2.8"""
    found = {row.bad for row in KIT.form_up} | {row.result for row in KIT.mishaps}
    late = {"late 1", "late 2", "late 3"}
    assert found == {"on time", *late, "disrupted", "half escort", "no escort"}


def test_interception_and_reaction():
    """13.3.2, 13.3.4, 21.1"""
    assert (KIT.values[Value.UP_SUN], KIT.values[Value.ABOVE]) == (1, 1)
    assert look_up(KIT.interception, 6).most == "straggler"
    assert look_up(KIT.interception, 2).none == "miss"
    assert "fend2" in {row.five for row in KIT.reaction}
    assert not any(row.one.startswith("fend") for row in KIT.reaction)


def test_each_column_of_combat_favours_the_attacker_more_than_the_last():
    """13.4.2, 13.4.3, 20.2.3"""
    assert KIT.values[Value.WING] == 1
    for worse, better in pairwise(COLUMNS):
        assert mean_losses(KIT.attackers_fire, worse) <= mean_losses(KIT.attackers_fire, better)
        assert mean_losses(KIT.defenders_fire, worse) >= mean_losses(KIT.defenders_fire, better)
    assert mean_losses(KIT.attackers_fire, "light") > mean_losses(KIT.attackers_fire, "medium")


def test_a_higher_cohesion_roll_is_never_better():
    """13.5, 15.2"""
    for name in ("fighter", "bomber", "balloons", "cloud"):
        levels = [getattr(look_up(KIT.cohesion, roll), name) for roll in range(20)]
        assert levels == sorted(levels)
        assert levels[0] == 0 < levels[-1]


def test_a_disrupted_gruppe_scores_three_through_broken_cloud():
    """16.3.1"""
    assert (KIT.values[Value.SHIFT_DISRUPTION], KIT.values[Value.SHIFT_BROKEN]) == (2, 2)
    assert reached(KIT.bombing, lambda row: row.shift, 4).bomber_gruppe == 3


def test_available_squadrons_are_safer_on_the_ground():
    """16.4.3"""
    assert all(row.available <= row.other for row in KIT.ground_losses)
