"""3.2, 3.4: placing the fighters."""

from msgspec.structs import replace

from games.core.decisions import Decision, Verb
from games.core.hexes import Spot, distance, numbered
from games.core.orders import Args, Refusal
from games.core.shapes import Shape
from games.core.words import listed
from games.nightfighter import flight, grid
from games.nightfighter.asks import places, preview, steering
from games.nightfighter.kit import Kit
from games.nightfighter.view import Sketch, SortieView

Places = dict[str, Spot]


class Deployment(Decision[Places]):
    title = "Take station"

    def __init__(self, kit: Kit, view: SortieView) -> None:
        super().__init__(view)
        self.kit, self.view = kit, view
        self.fighters = [fighter for fighter in view.own if kit.start_hexes(fighter.name)]
        name, spot = next(iter(self.blank().items()))
        self.example = f"{name} at {spot.hex} heading south"

    def question(self) -> str:
        where = listed(f"{it.name} {self._area(it.name)}" for it in self.fighters)
        return f"Place {where}. Bombers enter at the bottom of the map and fly north, up it."

    def blank(self) -> Places:
        """Abreast, in the middle of their rows."""
        spots, names = {}, list(self.view.fighters)
        for fighter in self.fighters:
            row = self.kit.defenders[fighter.name]
            column = round(grid.COLUMNS * (names.index(row.name) + 1) / (len(names) + 1))
            ideal = numbered(column, (row.first_row + row.last_row) // 2)
            nearest = min(self.kit.start_hexes(row.name), key=lambda it: distance(it, ideal))
            spots[row.name] = Spot(nearest, grid.NORTH)
        return spots

    def grammar(self) -> list[Verb[Places]]:
        parts = [self._fighter, self._hex, self._facing]
        return [Verb("place", "Place", parts, self._place, key=1, aliases=("put", "deploy"))]

    def describe(self, plan: Places) -> list[str]:
        return [
            f"{name} starts in {spot.hex}, heading {grid.COMPASS[spot.facing]}."
            + f" {preview.CORNERED}" * flight.cornered(spot)
            for name, spot in plan.items()
        ]

    def sketch(self, plan: Places) -> SortieView:
        return replace(self.view, sketch=Sketch(ends=dict(plan)))

    def _area(self, name: str) -> str:
        row = self.kit.defenders[name]
        if row.start == "beacon":
            return f"on a searchlight beacon ({listed(self.kit.beacons, 'or')})"
        return f"in rows {row.first_row:02} to {row.last_row:02}"

    def _fighter(self, plan: Places, args: Args) -> Shape:
        return places.fighter_shape(self.fighters)

    def _hex(self, plan: Places, args: Args) -> Shape:
        name = args[0][0]
        allowed = set(self.kit.start_hexes(name))
        return places.hex_shape(f"{name}'s hex", allowed, {plan[name].hex: "As drafted"})

    def _facing(self, plan: Places, args: Args) -> Shape:
        shape, hex_ = places.facing_shape("9.2"), places.picked_hex(args[1])
        shape.chosen = (grid.FACINGS[plan[args[0][0]].facing],)
        shape.choices = [
            choice._replace(note=steering.NO_ROOM) if flight.cornered(Spot(hex_, way)) else choice
            for way, choice in enumerate(shape.choices)
        ]
        return shape

    def _place(self, plan: Places, args: Args) -> None:
        name, hex_ = args[0][0], places.picked_hex(args[1])
        if hex_ not in self.kit.start_hexes(name):
            raise Refusal(f"{name} must start {self._area(name)} (3.2).")
        plan[name] = Spot(hex_, grid.FACINGS.index(args[2][0]))
