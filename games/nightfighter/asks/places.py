"""Naming one of the map's 486 hexes: typed whole, or picked by column and then row."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache

from games.core.hexes import Hex
from games.core.orders import Refusal
from games.core.shapes import Choice, Path, PickOne, Shape, Values
from games.nightfighter import grid
from games.nightfighter.pieces import Fighter

HINT = f"Give a hex as column and row, from 0101 to {grid.HEXES[-1]}."


class HexPath(Path):
    def unknown(self, typed: str, near: Sequence[str]) -> Refusal:
        """A number that is spelled much like a hex is nowhere near it."""
        return super().unknown(typed, () if typed.isdecimal() else near)


@cache
def hex_choice(hex_: Hex) -> Choice:
    column, row = grid.column(hex_), grid.row(hex_)
    return Choice(hex_, hex_, aliases=(f"{column}{row:02}", f"{column:02} {row:02}"))


@cache
def every_hex() -> tuple[Choice, ...]:
    return tuple(map(hex_choice, grid.HEXES))


def facing_choice(facing: int, note: str = "") -> Choice:
    short, name = grid.FACINGS[facing], grid.COMPASS[facing]
    said = (f"{word} {each}" for word in ("facing", "heading") for each in (short, name))
    return Choice(short, name.capitalize(), note, tuple(said))


def facing_shape(rule: str, default: int = grid.NORTH) -> Shape:
    notes = {grid.NORTH: "The way the bombers fly", 3: "Towards where they come from"}
    choices = [facing_choice(facing, notes.get(facing, "")) for facing in range(6)]
    return PickOne("Heading", choices, rule, default=(grid.FACINGS[default],))


def fighter_shape(fighters: Sequence[Fighter], usual: str = "") -> Shape:
    """With only one fighter there is nothing to ask."""
    choices = [
        Choice(it.name, it.name, it.fit.aircraft + f" in {it.hex}" * it.flying) for it in fighters
    ]
    alone = len(choices) == 1
    default = choices[0].values if alone else (usual,) if usual else None
    return PickOne("Fighter", choices, default=default, assumed=alone)


def hex_shape(label: str, allowed: Collection[Hex], shortcuts: Mapping[Hex, str]) -> Shape:
    """`shortcuts` are offered first, each with its reason. `picked_hex` reads the result."""
    columns = {f"column {hex_[:2]}": hex_[:2] for hex_ in sorted(allowed)}
    by_column = [Choice(name, name.capitalize()) for name in columns]
    few = len(allowed) <= len(grid.HEXES) // grid.COLUMNS

    def noted(hexes: Iterable[Hex]) -> list[Choice]:
        return [Choice(it, it, shortcuts.get(it, "")) for it in hexes if it in allowed]

    def onward(picked: Values) -> list[Choice]:
        if not picked:
            return noted(sorted(allowed)) if few else noted(shortcuts) + by_column
        column = columns.get(picked[-1])
        return noted(hex_ for hex_ in grid.HEXES if hex_[:2] == column)

    choices = [*every_hex(), *by_column]
    return HexPath(
        label, choices, lead="at", leads=("in", "on"), most=2, hint=HINT, onward=onward, whole=True
    )


def picked_hex(values: Values) -> Hex:
    hexes = [Hex(value) for value in values if value in grid.MAP]
    if len(hexes) != 1:
        raise Refusal(f"Name one hex. {HINT}")
    return hexes[0]
