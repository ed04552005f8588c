"""Our components hold to every fact that the book gives about the printed ones."""

from collections import Counter
from importlib.resources import files

import pytest

from games.battle_of_britain import odds, pack_checks
from games.battle_of_britain.components import TABLES, Copies, Outcome
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.terms import DEFENCES, Area, Directive, Effect, Kind
from games.core.packs import Pack

PACK = Pack.from_folder(files("games.battle_of_britain") / "data")
KIT = Kit(PACK)
EXTRAS = ("three", "co-op", "two")
DAY = ("british", *EXTRAS, "hard")

PRINTED = {
    "Bf 109E": {"rating": 3, "special": 4, "range": Area.LONDON},
    "He 111H": {"height": "high"},
    "Ju 87B": {"range": Area.LONDON},
    "Hurricane I": {"rating": 3, "special": None, "rounds": 2},
    "Hurricane II": {"rating": 3, "special": 4},
    "Spitfire II": {"rating": 4, "special": 5, "rounds": 2},
    "Heavy Flak": {"hit": 1, "dice": 2, "height": "high"},
    "Light Flak": {"hit": 1, "dice": 2, "height": "low"},
    "Balloons": {"hit": 1, "dice": 1},
    "The Few": {"effect": Effect.NONE},
    "Reprisal": {"effect": Effect.REPRISAL, "amount": 2},
    "Line Abreast": {"effect": Effect.ABREAST, "only": "Hurricane"},
    "Ambush": {"effect": Effect.AMBUSH},
    "Blenheim IF": {"rating": 2, "special": None, "rounds": 1},
    "40 mm Flak": {"hit": 1, "dice": 2, "height": None},
    "Night Balloons": {"hit": 1, "dice": 1},
}
PARTLY_PRINTED = {"Bf 109E", "He 111H", "Ju 87B", "Hurricane II", "Line Abreast", "Ambush"}


def cards(decks, *kinds):
    return [KIT.cards[name] for name in KIT.of_kind(KIT.deck(*decks), *(kinds or Kind))]


@pytest.mark.parametrize("table", TABLES)
def test_a_table_has_its_records_columns_and_a_source_on_each_row(table):
    header, *lines = PACK.tables[table].splitlines()
    assert set(header.split(",")) == set(TABLES[table].__struct_fields__)
    assert {line.rsplit(",", 1)[1] for line in lines} <= {"book", "opsroom"}


def test_the_pack_passes_its_own_checks_and_deals_every_card():
    assert not pack_checks.check(PACK)
    assert set(KIT.cards) == set(KIT.deck("german", "night", *DAY))


def test_the_decks_have_the_sizes_of_the_box():
    """2, 13.4"""
    assert len(KIT.deck("german")) + len(Directive) == 64
    assert len(KIT.deck("british")) == 45
    assert len(KIT.deck(*EXTRAS, "hard")) == 13
    assert len(KIT.deck("night")) == 12
    assert len(KIT.results) == 32


def test_each_mode_adds_cards_and_the_harder_game_four_spitfires():
    """13.1, 13.3, 13.4"""
    assert all(KIT.deck(name) for name in EXTRAS)
    assert [name.split()[0] for name in KIT.deck("hard")] == ["Spitfire"] * 4


@pytest.mark.parametrize("name", PRINTED)
def test_a_card_keeps_the_values_that_the_book_gives(name):
    """3.2.1, 3.2.4, 3.3, 7.2.2, 9.1, 9.2, 12.1, 12.3"""
    assert {column: getattr(KIT.cards[name], column) for column in PRINTED[name]} == PRINTED[name]


def test_a_row_is_the_books_only_if_all_its_values_are():
    labelled = {name for name, card in KIT.cards.items() if card.source == "book"}
    assert labelled == set(PRINTED) - PARTLY_PRINTED
    assert {row.source for row in PACK.rows("decks", Copies)} == {"opsroom"}


@pytest.mark.parametrize(
    ("deck", "kinds"),
    [
        ("german", {Kind.FIGHTER, Kind.BOMBER, Kind.ACE, Kind.COMMAND}),
        ("british", {Kind.FIGHTER, *DEFENCES, Kind.ACE, Kind.COMMAND}),
        ("night", {Kind.FIGHTER, *DEFENCES}),
    ],
)
def test_a_deck_has_each_of_its_kinds_and_no_other(deck, kinds):
    """3.1, 3.2, 3.3"""
    assert {card.kind for card in cards([deck])} == kinds


def test_the_cards_that_the_book_names_are_in_the_standard_decks():
    assert set(PRINTED) <= set(KIT.deck("german", "british", "night"))


def test_bombers_stay_two_rounds_and_show_each_icon():
    """3.1.2"""
    bombers = cards(["german"], Kind.BOMBER)
    assert {card.rounds for card in bombers} == {2}
    assert {card.height for card in bombers} == {"high", "low", None}
    assert {card.clumsy for card in bombers} == {card.day_only for card in bombers} == {True, False}
    assert all(card.rating and odds.payload(card) for card in bombers)


def test_only_bombers_are_easy_targets_and_only_fighters_have_a_special_number():
    """3.1.2, 8.2"""
    for card in KIT.cards.values():
        assert card.kind is Kind.BOMBER or not (card.clumsy or card.day_only)
        assert card.special is None or (card.kind, card.special) == (Kind.FIGHTER, card.rating + 1)


def test_some_german_fighters_stay_one_round_and_some_two():
    """8.3"""
    assert {card.rounds for card in cards(["german"], Kind.FIGHTER)} == {1, 2}


def test_british_fighters_reach_everywhere_and_stay_two_rounds_by_day_and_one_by_night():
    """3.2.1, 8.3, 8.4"""
    assert {(it.range, it.rounds) for it in cards(DAY, Kind.FIGHTER)} == {(Area.CITIES, 2)}
    assert {(it.range, it.rounds) for it in cards(["night"], Kind.FIGHTER)} == {(Area.CITIES, 1)}


def test_flak_rolls_two_dice_and_has_a_height_only_by_day():
    """9.1"""
    assert {(it.hit, it.dice) for it in cards([*DAY, "night"], Kind.FLAK)} == {(1, 2)}
    assert {it.height for it in cards(DAY, Kind.FLAK)} == {"high", "low"}
    assert {it.height for it in cards(["night"], Kind.FLAK)} == {None}


def test_each_side_can_fly_two_aces_together():
    """7.2.2, 7.3"""
    assert min(len(cards([deck], Kind.ACE)) for deck in ("german", "british")) >= 2


def test_the_two_sample_results_are_in_the_deck():
    """3.4"""
    samples = Counter(
        (row.london_vp, row.elsewhere_vp, row.factory)
        for row in KIT.results
        if row.source == "book"
    )
    assert samples == {(4, 1, False): 1, (1, 4, True): 1}


def test_no_result_outdoes_the_samples_and_only_some_cost_a_british_card():
    """3.4"""
    rows = PACK.rows("results", Outcome)
    assert max(max(row.london_vp, row.elsewhere_vp) for row in rows) == 4
    assert {row.factory for row in rows} == {True, False}
