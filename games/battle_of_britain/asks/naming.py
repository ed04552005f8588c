"""Cards and areas as choices."""

from collections.abc import Callable, Iterable, Sequence

from games.battle_of_britain import faces
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.terms import Area
from games.core.shapes import Choice

AREA_NAMES = {
    Area.RADAR: ("radar", "radars", "radar sites", "radar stations"),
    Area.AIRFIELDS: ("airfields", "airfield", "air bases"),
    Area.LONDON: ("london",),
    Area.CITIES: ("other cities", "cities", "city", "elsewhere"),
}


def area_names(area: Area) -> tuple[str, ...]:
    return (*AREA_NAMES[area], str(area.value), f"area {area.value}")


def copies(hand: Sequence[str]) -> list[str]:
    """A value for each card of a hand: its name and which copy it is."""
    return [f"{name}/{hand[:at].count(name) + 1}" for at, name in enumerate(hand)]


def cards_of(values: Iterable[str]) -> list[str]:
    return [value.rpartition("/")[0] for value in values]


def values_of(cards: Sequence[str], used: Iterable[str] = ()) -> list[str]:
    """The values of some cards of a hand, after those that are already used."""
    before = list(used)
    return copies([*before, *cards])[len(before) :]


def card_choices(
    kit: Kit, values: Sequence[str], *, german: bool, barred: Callable[[str], str] = lambda _: ""
) -> list[Choice]:
    choices = []
    for value, name in zip(values, cards_of(values), strict=True):
        card = kit.cards[name]
        aliases = (*filter(None, card.also.split("/")), f"{name}s")
        choices.append(
            Choice(value, name, faces.text(card, german=german), aliases, (), barred(name))
        )
    return choices
