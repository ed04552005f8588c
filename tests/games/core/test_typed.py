import unicodedata
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core.orders import Order, Refusal
from games.core.typed import MOST_CHARACTERS, complete, parse, spell
from games.core.words import squash
from tests.games.core.smugglers import SMUGGLER, at_sea, started

SAILING = at_sea().decision(SMUGGLER)
COUNTING = started().decision(SMUGGLER)
ROUTE = (Order.of("route", ["Osnabrück", "Bad Iburg", "Köln"]),)
WORDS = ["route", "load", "fore", "with", "tea", "cloth", "Bad", "Köln", "B1", "and", ";", "none"]
TEXTS = st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=8).map(" ".join)

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


@pytest.mark.parametrize(
    "text",
    [
        "route Osnabrück Bad Iburg Köln",
        "ROUTE OSNABRUCK, BAD IBURG, KOLN",
        "osnabrueck - bad-iburg – koeln",
        "a1→b1→c2",
        "A1-B1-C2.",
        "Set sail A1 B1 C2",
        "go A1 B1 C2",
        "  Osnabrück via BadIburg then to Köln ;\r\n",
        "Route: “Osnabrück”\N{NO-BREAK SPACE}Bad Iburg and Köln",
        unicodedata.normalize("NFD", "Osnabrück Bad Iburg Köln"),
    ],
)
def test_case_commas_dashes_and_accents_make_no_difference(text):
    assert parse(SAILING, text) == ROUTE


def test_orders_are_parted_by_semicolons_or_lines_and_join_the_draft():
    both = (*ROUTE, Order.of("load", "aft", "silk"))
    assert parse(SAILING, "A1 B1 C2; load aft silk") == both
    assert parse(SAILING, "A1 B1 C2\nload aft with silk") == both
    assert parse(SAILING, "load aft silk", ROUTE) == both


def test_a_name_that_can_stop_at_a_comma_does():
    assert parse(SAILING, "load aft tea 2") == (Order.of("load", "aft", "tea-2"),)
    with pytest.raises(Refusal, match="“2”"):
        parse(SAILING, "load aft tea, 2")


def test_pass_gives_no_order():
    assert parse(COUNTING, "Pass.") == parse(COUNTING, " ") == parse(COUNTING, "no") == ()


def test_twins_are_taken_in_turn_and_shorthand_expands():
    assert parse(SAILING, "load fore tea, tea") == (Order.of("load", "fore", ["tea-1", "tea-2"]),)
    assert parse(SAILING, "load fore finery") == (Order.of("load", "fore", ["silk", "lace"]),)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("load fore cloth", "could mean Silk or Lace"),
        ("load fore gold", "too heavy"),
        ("load fore brandy", "no brandy on this coast"),
        ("go fore brandy", "no brandy on this coast"),
        ("load fore with salt cod, tea", "I do not know “salt cod”"),
        ("Open fire on customs", "unarmed"),
        ("Osnabrok", "Did you mean Osnabrück"),
        ("xyzzy", "Start with route or load. For example: route Köln"),
        ("load fore", "missing at the end"),
        ("Köln Osnabrück", "next door"),
        ("x" * (MOST_CHARACTERS + 1), "in parts"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse(SAILING, text)


@pytest.mark.parametrize("text", ["go fore chests", "load the fore full of tea and tea"])
def test_other_words_do_for_a_verb_a_lead_or_a_list(text):
    assert parse(SAILING, text) == (Order.of("load", "fore", ["tea-1", "tea-2"]),)
    assert "load fore Chests" not in complete(SAILING, "load fore ")


@pytest.mark.parametrize(
    ("goods", "text"), [(["tea-1", "tea-2"], "Tea, Tea"), (["tea-2"], "Tea (copy 2)")]
)
def test_a_twin_is_marked_only_where_it_would_be_misread(goods, text):
    assert spell(SAILING, (Order.of("load", "aft", goods),)) == [f"load Aft with {text}"]


@pytest.mark.parametrize("text", ["7", "count 7", "count -2"])
def test_a_number_out_of_range_is_not_an_unknown_word(text):
    with pytest.raises(Refusal, match=r"is out of range\. Give a number from 0 to 6"):
        parse(COUNTING, text)


@pytest.mark.parametrize("text", ["7", "2 3", "2.5", "-2", "count −2", "count -2"])
def test_a_number_is_never_misread(text):
    with pytest.raises(Refusal):
        parse(COUNTING, text)


@pytest.mark.parametrize(
    ("text", "completion"),
    [
        ("", "load"),
        ("osn", "Osnabrück"),
        ("route köln ", "route köln Bad Iburg"),
        ("Köln; load fore si", "Köln; load fore Silk"),
        ("st pe", "St. Peter-Ording"),
    ],
)
def test_completion_carries_on_from_what_is_typed(text, completion):
    assert completion in complete(SAILING, text)


def test_completion_offers_nothing_barred_or_out_of_reach():
    assert "load fore Gold" not in complete(SAILING, "load fore ")
    assert "Köln Osnabrück" not in complete(SAILING, "Köln ")


@seeded
@given(st.integers(0, 10**6), st.sampled_from([str, str.upper, str.lower]))
def test_what_is_spelled_reads_back_in_any_case(seed, recase):
    answer = SAILING.random(Random(seed))
    text = recase("; ".join(spell(SAILING, answer)))
    assert SAILING.read(parse(SAILING, text)) == SAILING.read(answer)


@seeded
@given(TEXTS)
def test_any_text_is_a_legal_draft_or_a_refusal(text):
    draft = ()
    with suppress(Refusal):
        draft = parse(SAILING, text)
    assert SAILING.salvage(draft) == draft
    assert all(completion.strip() for completion in complete(SAILING, text))


@pytest.mark.parametrize("text", ["1, 2", "1 2", "1-2"])
def test_two_numbers_are_never_read_as_one(text):
    assert squash(text) == squash("1.2") != squash("12")
