"""What stands in an area: rows of counters, and the markers that lie beside them."""

from collections.abc import Iterator

from games.core.seats import Seat
from games.fab_bulge.front import Block, Post
from games.fab_bulge.kit import Kit
from games.fab_bulge.terms import ALLIED, GERMAN, TITLES, Kind, Landing, Nation
from renderers.fab_bulge import colours as c
from renderers.fab_bulge import counters, symbols
from renderers.fab_bulge.chart import KEY_SIZE, Chart
from renderers.fab_bulge.situation import Situation
from renderers.fab_bulge.symbols import Piece, Sign
from renderers.lettering import Style, printed
from renderers.panel import Item
from renderers.sprites import row

POSTS = {
    Kind.GARRISON: Piece.GARRISON,
    Kind.TASK_FORCE: Piece.TASK_FORCE,
    Kind.PARATROOPS: Piece.PARATROOPS,
}
LANDINGS = {Landing.UNKNOWN: "?", Landing.SCATTERED: "×"}
ROW = 12.8  # Kilometres.
GAP = 2
TOKEN = 1.45


def _block(chart: Chart, now: Situation, block: Block, share: float) -> Item:
    zoom, height = chart.zoom, round(chart.zoom.block * share)
    if not block.name:
        sprite = counters.back(block.nation, round(height * (0.8 if zoom.detail else 1)))
        chart.key[f"hidden {block.nation}"] = counters.back(block.nation, KEY_SIZE)
    elif zoom.detail:
        unit = chart.kit.units[block.name]
        sprite = counters.face(unit, block.steps, height)
        chart.key[unit.army] = counters.stripe(unit.army, KEY_SIZE - 6, KEY_SIZE)
    else:
        sprite = counters.tally(block.nation, block.steps, height)
        chart.key["steps"] = counters.tally(Nation.US, 3, KEY_SIZE)
    worn = counters.signs(block.marks, cut_off=block.area not in now.fed[block.side]) * zoom.detail
    chart.key |= {it: symbols.sign(it, KEY_SIZE) for it in worn}
    name = block.name or f"hidden {block.nation} block"
    return name, counters.marked(sprite, worn, round(zoom.marker * share))


def _piece(chart: Chart, which: Piece, side: Seat, share: float = 1) -> Item:
    chart.key.setdefault(which, symbols.piece(which, side, KEY_SIZE))
    size = round(chart.zoom.marker * TOKEN * share)
    return f"{TITLES[side]} {which}", symbols.piece(which, side, size)


def kind_of(kit: Kit, post: Post) -> Piece:
    return POSTS.get(kit.kind(post.chit), Piece.DEFENDED)


def _post(chart: Chart, post: Post, share: float) -> Item:
    name, sprite = _piece(chart, kind_of(chart.kit, post), post.side, share)
    if post.landing in LANDINGS:
        mark = printed(LANDINGS[post.landing], Style(chart.zoom.name, c.INK, c.WHITE))
        sprite = row(sprite, mark, gap=0)
        chart.key[f"landing {post.landing}"] = mark
    return name, sprite


def rows(chart: Chart, now: Situation, area: int, share: float) -> list[list[Item]]:
    """The Allies' and then the Germans', at a `share` of their usual size."""
    found: list[list[Item]] = []
    for side in (ALLIED, GERMAN):
        items = [_block(chart, now, it, share) for it in now.blocks[area, side]]
        items += [_post(chart, it, share) for it in now.front.posts(area, side)]
        room = 0.0
        for name, sprite in items:
            if sprite.width > room:
                found.append([])
                room = ROW * chart.zoom.scale + GAP
            found[-1].append((name, sprite))
            room -= sprite.width + GAP
    return found


def markers(chart: Chart, now: Situation, area: int) -> Iterator[Item]:
    ground = now.ground
    if area in now.declared:
        yield Sign.DECLARED, chart.sign(Sign.DECLARED, 1.75)
    elif area in now.view.fought and area in now.contested:
        yield Sign.FOUGHT, chart.sign(Sign.FOUGHT, 1.4)
    for which, sides in ((Piece.WORKS, ground.works), (Piece.ROADBLOCK, ground.roadblocks)):
        if area in sides:
            yield _piece(chart, which, sides[area])
    marked = {
        Sign.ASSAULT: ground.assaults,
        Sign.INTERDICTED: ground.interdicted,
        Sign.AIRLIFT: ground.airlifted,
        Sign.POOLED: ground.pooled,
    }
    yield from ((it, chart.sign(it, 1.3)) for it, areas in marked.items() if area in areas)
