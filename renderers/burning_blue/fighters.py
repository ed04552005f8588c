"""The RAF in the air: its formations, their orders, and the orders that are only drafted."""

from games.burning_blue.board import Board
from games.burning_blue.control import hears
from games.burning_blue.pieces import Formation, Orders
from games.burning_blue.terms import Duty, Spot
from games.burning_blue.view import BattleView
from renderers.burning_blue import colours as c
from renderers.burning_blue import plaques
from renderers.burning_blue.changes import Changes
from renderers.burning_blue.chart import KEY_SIZE, OVERVIEW, Chart
from renderers.burning_blue.symbols import Symbol, ring
from renderers.layout import Box, Point
from renderers.sheet import Pen
from renderers.strips import sample

VECTOR = Pen(c.RAF, 3.5)
HOMEWARD = Pen(c.RAF, 2, (3, 7))
PATROL = Pen(c.RAF, 5, (12, 8))
CHASE = Pen(c.RED, 4)
LASTING = Pen(c.RAF, 2, (9, 7))
DRAFT = Pen(c.GREEN, 4.5)
MOST_TAGS = 3  # A longer draft is left to its arrows and to the tote board.
ZONE = 3.1  # 10.3.2: hexes across the ring round an orbit's seven.


def position(board: Board, view: BattleView, name: str) -> Spot:
    """Where a squadron is, or is drafted to start. A flight not yet split is with its squadron."""
    if view.sketch and name in view.sketch.starts:
        return view.sketch.starts[name][0]
    if stack := view.room.formation_of(name):
        return stack.at
    squadrons = view.room.squadrons
    squadron = squadrons.get(name) or squadrons.get(name.rpartition(" ")[0])
    return board.spot(squadron.field) if squadron else ""


def goal(board: Board, view: BattleView, orders: Orders) -> Spot:
    if orders.duty is Duty.INTERCEPT:
        return next((it.at for it in view.contacts if it.number == orders.raid), orders.to)
    return board.spot(orders.field) if orders.field else orders.to


def in_words(board: Board, orders: Orders) -> str:
    def name(spot: Spot) -> str:
        return board.name(spot) if spot in board.sites else spot

    words = {
        Duty.VECTOR: f"to {name(orders.to)}",
        Duty.ORBIT: f"orbit {name(orders.to)}",
        Duty.LINE: f"patrol {name(orders.to)}–{name(orders.back)}",
        Duty.PANCAKE: f"pancake {orders.field}",
        Duty.INTERCEPT: f"intercept H{orders.raid}" if orders.raid else "intercept",
        Duty.WING: f"wing up {name(orders.to)}",
    }[orders.duty].strip()
    return words if orders.height is None else f"{words} {plaques.angels(orders.height)}"


def _signs(chart: Chart, view: BattleView, stack: Formation) -> list[Symbol]:
    """10.3.4, 12.2, 13.6.1, 11.1.1, 10.1.1"""
    homing = stack.duty is Duty.PANCAKE
    states = (
        (homing, Symbol.PANCAKE, "pancake"),
        (stack.tally, Symbol.PURSUIT, "tally-ho"),
        (any(it.dogfight for it in view.room.members(stack)), Symbol.DOGFIGHT, "dogfight"),
        (stack.id in view.stalked, Symbol.STALKED, "stalked"),
        (not homing and not hears(chart.kit, view.room, stack), Symbol.DEAF, "out of R/T"),
    )
    for true, sign, meaning in states:
        if true:
            chart.explain(meaning, sign)
    return [sign for true, sign, _ in states if true]


def _stand(chart: Chart, view: BattleView, stack: Formation, at: Box, changes: Changes) -> None:
    room, size, signs = view.room, chart.zoom.plaque, _signs(chart, view, stack)
    name, typed = f"formation {stack.id}", chart.zoom is not OVERVIEW and not chart.terse
    if stack.duty is Duty.PANCAKE:
        chart.attach(name, plaques.homing(room, stack, size, signs), at, minor=True)
        return
    size = round(size * plaques.MINOR) if chart.terse else size
    plaque = plaques.formation(room, stack, size, signs, typed=typed)
    chart.attach(name, plaques.fresh(plaque) if {*stack.units} & changes.squadrons else plaque, at)
    if typed:
        aircraft = room.leader(stack).aircraft
        chart.key[aircraft] = plaques.badge(aircraft, 30)
    if any(it.disruption for it in room.members(stack)):
        chart.key["disrupted"] = plaques.text("D", KEY_SIZE - 4, c.RED)


def pin(chart: Chart, view: BattleView, changes: Changes, *, named: bool) -> None:
    room, size = view.room, chart.zoom.plaque
    fights = {}
    for number, fight in room.dogfights.items():
        at = fights[fight.at] = chart.mark(Symbol.DOGFIGHT, fight.at, "dogfight", 1.3)
        words = f"dogfight {plaques.angels(fight.height)}"
        chart.attach(f"dogfight {number}", plaques.tag(words, size * 0.78, c.RED), at)
    for stack in room.formations.values():
        at = fights.get(stack.at) or chart.mark(Symbol.ROUNDEL, stack.at, "RAF")
        if at and named:
            _stand(chart, view, stack, at, changes)
    for name, (spot, height) in view.sketch.starts.items() if view.sketch else ():
        plaque = plaques.tag(f"{plaques.names([name])} {plaques.angels(height)}", size, c.GREEN)
        chart.attach(f"start {name}", plaque, chart.mark(Symbol.DRAFT, spot, "to start"))


def _arrow(chart: Chart, start: Spot, end: Spot, pen: Pen, meaning: str) -> None:
    if start and end and start != end:
        chart.arrow(chart.at(start), chart.at(end), pen, short=4)
        chart.key[meaning] = sample(pen)


def _beat(chart: Chart, one: Spot, other: Spot, pen: Pen) -> None:
    """10.3.3: a patrol line, with a stop at each end."""
    ends: list[Point] = [chart.at(one), chart.at(other)]
    chart.line(ends, pen)
    for end in ends:
        chart.line([end, end], Pen(pen.colour, 13))
    chart.key["patrol line"] = sample(PATROL)


def _orbit(chart: Chart, spot: Spot, colour: str, across: float) -> None:
    chart.wash(ring(colour, round(chart.zoom.hex * across)), chart.at(spot))
    chart.explain("orbit", Symbol.ORBIT)


def _obeyed(chart: Chart, view: BattleView, stack: Formation) -> None:
    """10.2.4, 12.2"""
    if quarry := view.contact(stack.tally):
        _arrow(chart, stack.at, quarry.at, CHASE, "pursuit")
    elif stack.duty is Duty.PANCAKE:
        home = chart.board.spot(stack.field) if stack.field else stack.to
        _arrow(chart, stack.at, home if chart.zoom.roomy else "", HOMEWARD, "way home")
    elif stack.orbiting:
        _orbit(chart, stack.at, c.RAF, ZONE)
    elif stack.duty and stack.to:
        if stack.back:
            _beat(chart, stack.to, stack.back, PATROL)
        elif stack.duty is Duty.ORBIT:
            _orbit(chart, stack.to, c.RAF, 1.3)
        _arrow(chart, stack.at, stack.to, VECTOR, "vector")


def _intended(chart: Chart, view: BattleView, name: str, orders: Orders, pen: Pen) -> Spot:
    start, end = position(chart.board, view, name), goal(chart.board, view, orders)
    _arrow(chart, start, end, pen, "your draft" if pen is DRAFT else "lasting order")
    if end and orders.duty is Duty.LINE and orders.back:
        _beat(chart, end, orders.back, pen._replace(dash=PATROL.dash))
    if end and orders.duty is Duty.ORBIT:
        _orbit(chart, end, pen.colour, ZONE if pen is DRAFT else 1.3)
    return end or start


def draw_orders(chart: Chart, view: BattleView) -> None:
    """A lasting order is drawn only where it says more than the counters on the table do."""
    drafted = view.sketch.orders if view.sketch else {}
    for stack in view.room.formations.values():
        if not drafted.keys() & stack.units and chart.shows(chart.at(stack.at)):
            _obeyed(chart, view, stack)
    for name, orders in view.desk.orders.items() if view.desk else ():
        flying = view.room.formation_of(name)
        near = flying and chart.zoom.roomy and chart.shows(chart.at(flying.at))
        hunting = near and orders.duty is Duty.INTERCEPT
        told = flying and (flying.tally or flying.to == goal(chart.board, view, orders))
        if name not in drafted and not told and (not flying or hunting):
            _intended(chart, view, name, orders, LASTING)
    alike: dict[tuple[Spot, str], list[str]] = {}
    for name, orders in drafted.items():
        if end := _intended(chart, view, name, orders, DRAFT):
            alike.setdefault((end, in_words(chart.board, orders)), []).append(name)
    for (end, words), names in alike.items() if len(alike) <= MOST_TAGS else ():
        who = plaques.names(names) if len(names) <= MOST_TAGS else f"{len(names)} Sqns"
        plaque = plaques.tag(f"{who} {words}", chart.zoom.plaque * 0.85, c.GREEN)
        if chart.shows(at := chart.at(end)):
            chart.attach(f"draft {names[0]}", plaque, Box.centred(at, (16, 16)))
