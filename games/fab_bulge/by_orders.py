"""A side's battles as its standing orders would fight them."""

from games.fab_bulge import fire, support
from games.fab_bulge.front import Block
from games.fab_bulge.kit import Kit
from games.fab_bulge.orders import Stand
from games.fab_bulge.policies import POLICIES
from games.fab_bulge.terms import LARGE, TROOPS, Kind
from games.fab_bulge.view import BulgeView

ASSETS_EACH = 2


def point(kit: Kit, blocks: list[Block], policy: str) -> str:
    """6.24"""

    def merit(block: Block) -> tuple[int, int]:
        fighter = fire.unit(kit, block)
        if policy == "best":
            return fighter.armour + fighter.quality.rank, block.steps
        precious = block.steps == 1 and len(kit.units[block.name].steps) >= LARGE
        return -(3 * precious + fighter.armour + fighter.quality.rank), block.steps

    return max(blocks, key=merit).name if blocks else ""


def defence(kit: Kit, view: BulgeView) -> dict[int, Stand]:
    """Objectives have first call on the chits. Engineers are kept for their own work."""
    side, front = view.seat, view.front
    assert side is not None
    spend = POLICIES["chits"].held(view.standing, "chits") == "spend"
    stock = front.available(kit, side, *support.KINDS) if spend else []
    stands = {}
    for battle in sorted(view.battles, key=lambda it: not kit.areas[it.area].objective):
        backing = support.Support(kit, front, view.options, battle.area, side, attacking=False)
        fires = backing.allowed(it for it in stock if kit.kind(it) not in TROOPS)
        troops = [it for it in stock if kit.kind(it) in (Kind.INFANTRY, Kind.ARMOUR)]
        chosen = backing.allowed(fires + troops)[: len(fires) + ASSETS_EACH]
        for chit in chosen:
            stock.remove(chit)
        stands[battle.area] = Stand(chosen)
    return stands
