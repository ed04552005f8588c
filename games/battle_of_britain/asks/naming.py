"""Cards and areas as choices."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product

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
NUMBERS = {
    1: ("a", "an", "one"),
    2: ("two", "both"),
    3: ("three",),
    4: ("four",),
    5: ("five",),
    6: ("six",),
}
SEVERAL = range(2, max(NUMBERS) + 1)
WITH = ("w", "using")


def area_names(area: Area, *, numbered: bool = True) -> tuple[str, ...]:
    """Unless `numbered`, a number by itself is left to mean a count of cards."""
    return (*AREA_NAMES[area], f"{area.value}{' with' * (not numbered)}", f"area {area.value}")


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
    taken = {squash(alias) for name in names for alias in names_of(kit, name)}
    choices = []
    for value, name in zip(values, names, strict=True):
        first = name.split()[0]
        aliases = (*names_of(kit, name), *(first, f"{first}s") * (squash(first) not in taken))
        note = faces.text(kit.cards[name], german=german)
        choices.append(Choice(value, name, note, aliases, (), barred(name)))
    return choices


def other_ways(kit: Kit, choices: Sequence[Choice]) -> Iterator[Choice]:
    """Counted cards, as in `a Stuka` or `2 Hurricanes`, and the cards that are not in the hand."""
    for name in kit.cards:
        held = [choice for choice in choices if choice.label == name]
        names = held[0].aliases if held else names_of(kit, name)
        lack = f"You hold only {len(held)} × {name}." if held else f"You hold no {name}."
        lack += f" You hold {faces.named(it.label for it in choices) or 'no card'}." * (not held)
        yield from (it._replace(aliases=_counted(1, names)) for it in held)
        if not held:
            yield Choice(name, name, aliases=(*names, *_counted(1, names)), barred=lack)
        for count in SEVERAL:
            label, enough = f"{count} × {name}", count <= len(held)
            members = tuple(it.value for it in held[:count]) * enough
            yield Choice(label, label, "", _counted(count, names), members, lack * (not enough))
    yield from _families(choices)
    if usable := tuple(it.value for it in choices if not it.barred):
        yield Choice("all", "all", aliases=("everything",), members=usable)


def _families(choices: Sequence[Choice]) -> Iterator[Choice]:
    """`2 Hurricanes` may be of two marks, where the hand leaves no doubt which two."""
    for first in dict.fromkeys(it.label.split()[0] for it in choices):
        held = [it for it in choices if it.label.split()[0] == first]
        if len({it.label for it in held}) > 1 and len(held) in SEVERAL:
            label, ways = f"{len(held)} × {first}", _counted(len(held), (first, f"{first}s"))
            yield Choice(label, label, "", ways, tuple(it.value for it in held))


def misplaced_areas(why: str) -> Iterator[Choice]:
    """An area that is named among the cards, so that the refusal can say where it belongs."""
    names = (name for area in Area for name in AREA_NAMES[area])
    ways = product(("", "to", "on", "over", "against"), ("", "the"), names, ("", "with"))
    yield Choice("an area", "an area", aliases=tuple(map(" ".join, ways)), barred=why)


def cards_first(kit: Kit, hand: Sequence[str], verbs: Sequence[str], why: str) -> dict[str, str]:
    """The ways to start an order with a card, each with its refusal."""
    names = [name for it in card_choices(kit, copies(hand), german=False) for name in it.aliases]
    return {f"{verb} {name}": why for verb in ("", *verbs) for name in names}


def _counted(count: int, names: Sequence[str]) -> tuple[str, ...]:
    return tuple(f"{word} {it}" for word in (count, f"{count} x", *NUMBERS[count]) for it in names)


def names_of(kit: Kit, name: str) -> tuple[str, ...]:
    names = (name, *filter(None, kit.cards[name].also.split("/")))
    return (*names, *(f"{each}s" for each in names))
