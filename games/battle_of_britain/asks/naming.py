"""Cards and areas as choices."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from games.battle_of_britain import faces
from games.battle_of_britain.kit import Kit
from games.battle_of_britain.terms import Area
from games.core.shapes import Choice
from games.core.words import squash

AREA_NAMES = {
    Area.RADAR: ("radar", "radars", "radar sites", "radar stations"),
    Area.AIRFIELDS: ("airfields", "airfield", "air bases"),
    Area.LONDON: ("london",),
    Area.CITIES: ("other cities", "cities", "city", "elsewhere"),
}
NUMBERS = {2: ("two", "both"), 3: ("three",), 4: ("four",), 5: ("five",), 6: ("six",)}


def area_names(area: Area, *, numbered: bool = True) -> tuple[str, ...]:
    return (*AREA_NAMES[area], *[str(area.value)] * numbered, f"area {area.value}")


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
    """A name's first word will do too, unless that is another name for a card in the hand."""
    names = cards_of(values)
    taken = {squash(alias) for name in names for alias in _names(kit, name)}
    choices = []
    for value, name in zip(values, names, strict=True):
        first = name.split()[0]
        aliases = (*_names(kit, name), *(first, f"{first}s") * (squash(first) not in taken))
        note = faces.text(kit.cards[name], german=german)
        choices.append(Choice(value, name, note, aliases, (), barred(name)))
    return choices


def other_ways(kit: Kit, choices: Sequence[Choice]) -> Iterator[Choice]:
    """Several of a card at once, as in `2 Hurricanes`, and the cards that are not in the hand."""
    for name in kit.cards:
        held = [choice for choice in choices if choice.label == name]
        names = held[0].aliases if held else _names(kit, name)
        lack = f"You hold only {len(held)} × {name}." if held else f"You hold no {name}."
        lack += f" You hold {faces.named(it.label for it in choices) or 'no card'}." * (not held)
        if not held:
            yield Choice(name, name, aliases=names, barred=lack)
        for count, words in NUMBERS.items():
            label, enough = f"{count} × {name}", count <= len(held)
            ways = tuple(f"{word} {it}" for word in (count, f"{count} x", *words) for it in names)
            members = tuple(it.value for it in held[:count]) * enough
            yield Choice(label, label, "", ways, members, lack * (not enough))


def _names(kit: Kit, name: str) -> tuple[str, ...]:
    names = (name, *filter(None, kit.cards[name].also.split("/")))
    return (*names, *(f"{each}s" for each in names))
