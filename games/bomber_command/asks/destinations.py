"""7.1, 9.3: the places that units can be sent to, the likely ones first."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from games.bomber_command import card_rules, flight
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Fighter
from games.bomber_command.terms import ENGLAND, JUTLAND, UnitId, Zone
from games.bomber_command.view import NightView
from games.core.hexes import Hex
from games.core.shapes import Choice, PickOne, Shape
from games.core.words import listed

HOME, STAY, GCI = "home", "stay", "GCI"


def start_of(kit: Kit, fighter: Fighter) -> Hex:
    return fighter.hex or kit.units[fighter.name].hex


def gci_posts(kit: Kit, fighter: Fighter) -> list[Hex]:
    """Nearest first."""
    costs = kit.costs_to(start_of(kit, fighter))
    posts = [hex_ for hex_ in kit.himmelbett if flight.gci_hex(kit, fighter.name, hex_)]
    return sorted(posts, key=lambda hex_: costs[hex_])


def destinations(kit: Kit, view: NightView, units: Sequence[UnitId]) -> Shape:
    """Likely places are near the units, and near the latest sightings."""
    costs = kit.costs_to(start_of(kit, view.fighters[units[0]]))
    sightings = [it.hex for it in view.sightings if it.turn == view.sightings[-1].turn]
    clues = [kit.costs_to(hex_) for hex_ in dict.fromkeys(sightings)]
    boxes, hexes = _places(kit)

    def remoteness(box: tuple[Hex, Choice]) -> int:
        return costs[box[0]] + min((clue[box[0]] for clue in clues), default=0)

    likely = [choice for _, choice in sorted(boxes, key=remoteness)]
    near = sorted(hexes, key=lambda choice: costs[Hex(choice.value)])
    choices = [
        Choice(HOME, "Home", "Fly home and land", ("base",)),
        Choice(STAY, "Stay", "Drop the mission, and stay put"),
        *_special(kit, view, units),
        *likely[:16],
        *near[:19],
        *likely[16:],
        *near[19:],
    ]
    return PickOne(
        "Send to",
        choices,
        "7.1",
        lead="to",
        leads=("for", "on", "to beacon"),
        unlisted=lambda: [*_other_names(kit), *_barred(kit, view, units)],
    )


@lru_cache(maxsize=64)
def _places(kit: Kit) -> tuple[list[tuple[Hex, Choice]], list[Choice]]:
    """Every beacon and city, with its hex; and every hex."""
    boxes = [(it.hex, Choice(name, name, f"{it.hex} · beacon")) for name, it in kit.beacons.items()]
    boxes += [(it.hex, card_rules.city_choice(kit, name)) for name, it in kit.cities.items()]
    hexes = [Choice(hex_, hex_, listed(kit.boxes[hex_])) for hex_ in (*kit.hexes, JUTLAND)]
    return boxes, hexes


def _post(hex_: Hex, barred: str = "") -> Choice:
    name, aliases = f"{GCI} {hex_}", (f"GCI in {hex_}", f"GCI at {hex_}", f"{hex_} on GCI")
    return Choice(name, name, "Himmelbett", aliases, barred=barred)


def _gci_bar(kit: Kit, units: Sequence[UnitId]) -> str:
    return " ".join([f"{unit} {why}" for unit in units if (why := flight.gci_bar(kit, unit))][:3])


def _special(kit: Kit, view: NightView, units: Sequence[UnitId]) -> list[Choice]:
    if view.closing:
        return []
    choices = [Choice(GCI, GCI, "The nearest free Himmelbett hex", barred=_gci_bar(kit, units))]
    if len(units) == 1:
        choices += map(_post, gci_posts(kit, view.fighters[units[0]]))
    if view.option("intruders"):
        choices.append(Choice(ENGLAND, ENGLAND, "As an intruder"))
    return choices


def _other_names(kit: Kit) -> Iterator[Choice]:
    """An airfield or an occupied city stands for its hex."""
    names = {name: row.hex for row in kit.hexes.values() for name in row.occupied.split("/")}
    names |= {unit.airfield: unit.hex for unit in kit.units.values()}
    return (Choice(name, name, members=(hex_,)) for name, hex_ in names.items() if name)


def _barred(kit: Kit, view: NightView, units: Sequence[UnitId]) -> Iterator[Choice]:
    over = "The raids are home, so units only fly to land (11.0)." * view.closing
    crowd = "A hex takes one GCI unit (9.3). Send them to “GCI”, and each takes a hex of its own."
    yield Choice(GCI, GCI, barred=over)
    for hex_ in kit.hexes:
        alone = f"{units[0]} {flight.gci_bar(kit, units[0], hex_)}"
        yield _post(hex_, over or (crowd if len(units) > 1 else alone))
    intruders = "Only an intruder flies to England, and this table plays without them (12.2)."
    yield Choice(ENGLAND, ENGLAND, barred=over or intruders)
    for zone in Zone:
        if zone is not Zone.ENGLAND:
            why = f"{zone} is a whole division, not a place (7.1). Name a city, beacon or hex."
            yield Choice(zone, zone, barred=why)
