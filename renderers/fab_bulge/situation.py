"""What a picture says about the position, worked out once from a view."""

from collections import defaultdict

from games.core.seats import Seat
from games.core.words import listed
from games.fab_bulge import supply
from games.fab_bulge.front import Block, Front
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import SIDES, TITLES
from games.fab_bulge.view import BulgeView


def _sights(front: Front) -> dict[int, list[object]]:
    """What stands in each area, less what is not drawn."""
    seen: dict[int, list[object]] = defaultdict(list)
    for block in sorted(front.blocks, key=lambda it: (it.nation, it.name, it.marks)):
        seen[block.area].append((block.nation, block.name, block.steps, block.marks))
    for post in front.ground.posts:
        seen[post.area].append(post)
    for kind, marked in enumerate(
        (front.ground.german, front.ground.works, front.ground.roadblocks)
    ):
        for area in marked:
            seen[area].append(kind)
    return seen


class Situation:
    """`changed` are the areas that differ from `since`, and `news` tells the gist of it.

    A draft shows its moves as made, but what they would change is not news.
    """

    def __init__(self, kit: Kit, view: BulgeView, since: BulgeView | None = None) -> None:
        self.kit, self.view, self.front, self.ground = kit, view, view.front, view.front.ground
        self.fed = {side: supply.traced(kit, view.front, side, view.options) for side in SIDES}
        self.contested = view.front.contested()
        self.declared = [it.area for it in view.battles]
        self.blocks: dict[tuple[int, Seat], list[Block]] = defaultdict(list)
        for block in view.front.blocks:
            self.blocks[block.area, block.side].append(block)
        self.planned = [it.route for it in self.ground.trails if it.planned and it.route]
        self.changed: list[int] = []
        self.news: list[str] = []
        if since:
            now, then = _sights(view.front), _sights(since.front)
            drafted = {area for route in self.planned for area in route}
            self.changed = [it for it in kit.areas if now[it] != then[it] and it not in drafted]
            self.news = self._news(since.front, drafted)

    def area_named(self, name: str) -> int:
        return next(it for it in self.kit.areas if self.kit.name(it) == name)

    @property
    def cut_off(self) -> list[int]:
        """9.31: the areas from which their holder has no supply path."""
        return [area for area in self.kit.areas if area not in self.fed[self.front.holder(area)]]

    def _news(self, then: Front, drafted: set[int]) -> list[str]:
        name, now, before = self.kit.name, self.ground, then.ground
        taken = [area for area in self.kit.areas if self.front.holder(area) != then.holder(area)]
        taken = [it for it in taken if it not in drafted or self.front.holder(it) != self.view.seat]
        facts = {
            **{
                f"{TITLES[side]} gains": [name(it) for it in taken if self.front.holder(it) == side]
                for side in SIDES
            },
            "eliminated": [it for it in now.dead if it not in before.dead],
            "blown": [f"{name(a)}–{name(b)}" for a, b in now.blown if (a, b) not in before.blown],
            "repaired": [
                f"{name(a)}–{name(b)}" for a, b in before.blown if (a, b) not in now.blown
            ],
        }
        return [f"{lead}: {_few(items)}" for lead, items in facts.items() if items]


def _few(names: list[str], most: int = 4) -> str:
    return listed(
        names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} more"]
    )
