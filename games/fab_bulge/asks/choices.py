"""Areas, units and chits as things to pick or type."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random

import msgspec

from games.core.shapes import Choice, PickOne, PickSome, Values
from games.core.words import WORD
from games.fab_bulge import telling
from games.fab_bulge.components import Unit, names
from games.fab_bulge.front import Block
from games.fab_bulge.kit import Kit
from games.fab_bulge.orders import Going
from games.fab_bulge.routes import Scene
from games.fab_bulge.terms import Kind
from games.fab_bulge.view import BulgeView

NICKNAMES = {
    Kind.ARTILLERY: ("guns", "arty"),
    Kind.ROCKETS: ("werfers", "nebelwerfers"),
    Kind.ARMOUR: ("armor", "tanks", "tank battalion"),
    Kind.INFANTRY: ("infantry battalion",),
    Kind.ENGINEER: ("engineers",),
    Kind.PARATROOPS: ("Heydte",),
    Kind.COMMAND: ("command",),
    Kind.ACTION: ("SA",),
}
ENDINGS = {1: "st", 2: "nd", 3: "rd"}
COUNTS = ("{0} {1}", "{0} x {1}", "{1} {0}", "{1} x{0}")
AREA_HINT = "Name an area, or give its number."


def scene_of(kit: Kit, view: BulgeView) -> Scene:
    """A copy for a draft to work on."""
    return copied(Scene(kit, view.front, view.going or Going(), view.options, view.turn))


def copied(scene: Scene) -> Scene:
    going = msgspec.msgpack.decode(msgspec.msgpack.encode(scene.going), type=Going)
    return scene._replace(front=scene.front.copy(), going=going)


def area(kit: Kit, number: int, note: str = "", barred: str = "") -> Choice:
    row = kit.all_areas[number]
    return _area(number, row.name, row.aliases, note, barred)


@lru_cache(maxsize=4096)
def _area(number: int, name: str, aliases: str, note: str, barred: str) -> Choice:
    return Choice(str(number), name, note, names(aliases), barred=barred)


def leaving(kit: Kit, number: int) -> list[str]:
    """The words that may stand before a destination, such as `from St Vith to`."""
    start = area(kit, number)
    places = (" ".join(WORD.findall(it)) for it in (start.label, *start.aliases))
    return [f"{lead}{place} to" for place in places for lead in ("from ", "")]


def other_areas(kit: Kit, why: Callable[[int], str]) -> Callable[[], list[Choice]]:
    """Every area, barred, for a refusal that says why."""
    return cache(lambda: [area(kit, number, barred=why(number)) for number in kit.areas])


@cache
def _unit_names(row: Unit) -> tuple[str, ...]:
    def ordinal(match: re.Match[str]) -> str:
        number = int(match[0])
        return match[0] + ("th" if number % 100 in (11, 12, 13) else ENDINGS.get(number % 10, "th"))

    plain = [row.name, row.short, *names(row.aliases), row.name.replace("Armored", "Armoured")]
    plain += [re.sub(r"^(\d+) VG$", r"\1 Volksgrenadier", row.name)]
    return tuple(
        dict.fromkeys(plain + [re.sub(r"^\d+(?![\d/]|st|nd|rd|th)", ordinal, it) for it in plain])
    )


def unit(kit: Kit, name: str, note: str = "", barred: str = "") -> Choice:
    return Choice(name, name, note, _unit_names(kit.units[name]), barred=barred)


def other_units(kit: Kit) -> list[Choice]:
    """Every unit, barred, for a refusal that says why. It tells nothing of the enemy's."""
    return [unit(kit, it, barred=f"{it} is not one of your units on the map.") for it in kit.units]


def block(kit: Kit, it: Block, barred: str = "") -> Choice:
    note = ", ".join([kit.name(it.area), telling.strength(kit, it), *telling.markers(it)])
    return unit(kit, it.name, note, barred)


def chit(kit: Kit, name: str, copy: int = 1, barred: str = "") -> Choice:
    kind = kit.kind(name)
    value = name if copy == 1 else f"{name} #copy {copy}"
    return Choice(value, name, aliases=(kind, *NICKNAMES.get(kind, ())), barred=barred)


def copies(kit: Kit, chits: Iterable[str]) -> list[Choice]:
    return [
        chit(kit, name, copy + 1) for name, count in Counter(chits).items() for copy in range(count)
    ]


def borrowed(kit: Kit, name: str, lender: int) -> Choice:
    """A chit that the draft has given to the battle in another area."""
    own, place = chit(kit, name), kit.name(lender)
    aliases = tuple(f"{it} from {place}" for it in own.aliases)
    return Choice(f"{name} #from {lender}", f"{name} from {place}", "Takes it from there", aliases)


def lenders(values: Iterable[str]) -> list[tuple[str, int]]:
    """Each borrowed chit among these, with the area that it comes from."""
    parts = (value.partition(" #from ") for value in values)
    return [(name, int(lender)) for name, _, lender in parts if lender]


def multiples(kit: Kit, chits: Iterable[str]) -> list[Choice]:
    """Shorthand such as `2 artillery` and `artillery ×2`."""
    found = []
    for name, held in Counter(chits).items():
        words = (name, f"{name}s", *chit(kit, name).aliases)
        for count in range(1, held + 1):
            aliases = tuple(form.format(count, it) for form in COUNTS for it in words)
            label = f"{name} ×{count}"
            found.append(Choice(label, label, "", aliases, values_of([name] * count)))
    return found


def values_of(chits: Iterable[str]) -> Values:
    """What to pick for these chits."""
    return tuple(
        name + f" #copy {copy + 1}" * bool(copy)
        for name, count in Counter(chits).items()
        for copy in range(count)
    )


def chits_in(values: Iterable[str]) -> list[str]:
    return [re.sub(r" #(copy|from) \d+$", "", value) for value in values]


def paying(kit: Kit, chits: Sequence[str]) -> PickOne:
    """The first is used unless another is named."""
    offered = [chit(kit, name) for name in dict.fromkeys(chits)]
    return PickOne("With", offered, lead="with", leads=("using",), default=tuple(chits[:1]) or None)


@dataclass
class Shortlist(PickOne):
    """The `idle` values are legal but would change nothing, so they are not offered."""

    idle: Collection[str] = ()

    def offer(self, picked: Values = ()) -> list[Choice]:
        return [it for it in super().offer(picked) if it.value not in self.idle]


class Repeatable(PickSome):
    """One area may be named twice."""

    def settle(self, values: Sequence[str]) -> Values:
        return tuple(values)


@dataclass
class PickChits(PickSome):
    """`allowed` keeps those of a pick that may go together."""

    allowed: Callable[[list[str]], list[str]] = list

    def draw(self, rng: Random) -> Values | None:
        free = [it for it in self.choices if not lenders(it.values)]
        picked = PickSome(self.label, free, least=0, most=max(len(free), 1)).draw(rng)
        return values_of(self.allowed(chits_in(picked or ())))
