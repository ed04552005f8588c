"""Burning Blue views built by hand, more crowded than play makes them."""

from functools import cache
from importlib.resources import files
from random import Random

from games.burning_blue.kit import Kit
from games.burning_blue.pieces import (
    Airfield,
    Desk,
    Dogfight,
    Formation,
    Gruppe,
    Orders,
    Squadron,
)
from games.burning_blue.plots import track_of
from games.burning_blue.raids import Feint, Mission, Plan, Plot, Raid, Staff
from games.burning_blue.room import Activity, Contact, Fix, Room, Silhouette
from games.burning_blue.sky import Sky
from games.burning_blue.terms import LUFTWAFFE, RAF, Duty, Size, Status, Task, Wind, Zone
from games.burning_blue.view import Ask, Asked, BattleView, Sketch
from games.core.packs import Pack

PACK = Pack.from_folder(files("games.burning_blue") / "data")
NOON = 12 * 60
GROUNDED = (Status.READY, Status.READY, Status.AVAILABLE, Status.AVAILABLE, Status.REARMING)


@cache
def kit_of(scenario):
    return Kit(PACK, scenario)


def bare(kit, seat=None, **changes):
    """Before there is any weather or any squadron."""
    fields = {
        "seat": seat,
        "scenario": kit.conditions.scenario,
        "turn": 0,
        "phase": "Luftwaffe planning",
        "waiting": (),
        "result": None,
        "options": {},
        "room": Room(),
        "contacts": [],
        "activity": [],
        "stalked": [],
    }
    return BattleView(**fields | changes)


def quiet(kit, seat=RAF, **changes):
    """A clear day with every squadron at readiness."""
    squadrons = {
        it.name: Squadron(
            name=it.name,
            parent=it.name,
            aircraft=it.aircraft,
            size=Size.SQUADRON,
            sector=kit.fields[it.base].sector,
            status=Status.READY,
            field=it.base,
            vic=it.vic,
            vhf=it.vhf,
        )
        for it in kit.squadrons
    }
    sky = Sky(dict.fromkeys(Zone, "clear"))
    room = Room(start=NOON, now=NOON + 45, sky=sky, squadrons=squadrons)
    return bare(kit, seat, **{"turn": 10, "phase": "RAF movement", "room": room} | changes)


def take_off(view, names, at, height=16, **order):
    for name in names:
        unit = view.room.squadrons[name]
        unit.status, unit.height, unit.due = Status.AIRBORNE, height, view.room.now + 4 * 5 + height
    view.room.formations[names[0]] = Formation(id=names[0], units=list(names), at=at, **order)


def plan(kit):
    spot = kit.board.spot
    plots = [
        Plot(name="A", chit="A", fleet=2, form=spot("St Omer"), recover=spot("Calais"), height=16,
             target="Kenley", out=(spot("Dungeness"),), home=(spot("Hastings"),), delay=2),
        Plot(name="B", chit="A", fleet=2, form=spot("Wissant"), recover=spot("Wissant"), height=24,
             out=(spot("Deal"), spot("Maidstone")), orbit=spot("Maidstone"), stay=3, delay=1),
        Plot(name="C", chit="B", fleet=2, form="Dunkerque", recover="Dunkerque", height=12,
             target="Hornchurch", out=(spot("Foulness"),), home=(spot("Margate"),), delay=5),
    ]  # fmt: skip
    forces = {"A": ("He111", "He111", "Me109"), "B": ("Me109",), "C": ("Do17", "Me110")}
    units = [
        Gruppe(
            name=f"{letter}{n}",
            parent=f"{letter}{n}",
            aircraft=aircraft,
            size=Size.GRUPPE,
            task=Task.BOMB if kit.aircraft[aircraft].bomber else Task.TOP,
            bombs=kit.aircraft[aircraft].bomber,
            plot=letter,
            height=16 + 2 * n,
        )
        for letter, force in forces.items()
        for n, aircraft in enumerate(force)
    ]
    feints = [Feint(0, spot("Boulogne"), 0, 4)]
    return Plan({it.name: it for it in plots}, {it.name: it for it in units}, feints)


def plotting(kit):
    time = next(iter(kit.day.values()))
    staff, start = Staff(missions=[Mission(time_of_day=time.name)]), time.hour * 60 + time.minute
    room = Room(start=start, now=start, sky=weather(kit, Random(1)))
    return bare(
        kit, LUFTWAFFE, room=room, staff=staff, ask=Ask(Asked.PLOT), sketch=Sketch(plan(kit))
    )


def under_way(kit, hexes=11):
    """The staff of `plan`, with each raid that far along its route."""
    draft, raids = plan(kit), {}
    for number, (letter, plot) in enumerate(draft.plots.items(), 1):
        track = track_of(kit.board, plot)
        raids[letter] = Raid(
            id=letter,
            units=[name for name, unit in draft.units.items() if unit.plot == letter],
            at=track.spots[hexes],
            index=hexes,
            plot=plot,
            track=track,
            height=plot.height,
            forms=NOON,
            target=plot.target,
            formed=True,
            number=number,
        )
    return Staff(units=draft.units, raids=raids)


def weather(kit, rng):
    faces = {zone: rng.choice(kit.weather) for zone in Zone}
    zones = {zone: it.bad if rng.random() < 0.3 else "clear" for zone, it in faces.items()}
    return Sky(zones, "haze 4", rng.choice(list(Wind)), 16)


def crowded(kit, seed, seat=RAF, *, around="Maidstone", spread=5, aloft=12):
    rng, board, view = Random(seed), kit.board, quiet(kit, seat)
    room, middle = view.room, board.spot(around)
    near = [spot for spot in board.hexes if board.distance(spot, middle) <= spread]
    room.sky = weather(kit, rng)
    for number in range(1, 6):
        at = rng.choice(near)
        flown = board.path(at, board.spot("Boulogne"))[2::3]
        units = [Silhouette(True, Size.GRUPPE, 14, n) for n in (0, 0, 1)]
        units.append(Silhouette(False, Size.STAFFEL, 20, 0))
        contact = Contact(
            number=number,
            at=at,
            seen=room.now - 10 * (number == 5),
            shown=number != 5,
            tallied=number == 1,
            strength=rng.choice((0, 30, 60, 150)),
            height=None if number == 4 else rng.randrange(8, 30, 2),
            units=tuple(units) * (number == 1),
            track=tuple(Fix(room.now - 5 * n, it) for n, it in enumerate((at, *flown)))[::-1],
        )
        view.contacts.append(contact)
    names = rng.sample(sorted(room.squadrons), len(room.squadrons))
    for name in names[aloft + 2 :]:
        room.squadrons[name].status = rng.choice(GROUNDED)
    take_off(view, names[:3], rng.choice(near), duty=Duty.VECTOR, to=rng.choice(near), tally=1)
    for name in names[3 : aloft + 2]:
        duty = rng.choice((Duty.VECTOR, Duty.VECTOR, Duty.ORBIT, Duty.LINE, Duty.PANCAKE))
        field = room.squadrons[name].field * (duty is Duty.PANCAKE)
        at, to, back = rng.sample(near, 3)
        order = {"duty": duty, "to": to, "back": back * (duty is Duty.LINE), "field": field}
        take_off(view, [name], at, rng.randrange(2, 30, 2), orbiting=duty is Duty.ORBIT, **order)
    room.squadrons[names[3]].disruption = room.squadrons[names[3]].dogfight = 1
    room.squadrons[names[3]].losses = 2
    room.dogfights[1] = Dogfight(room.formations[names[3]].at, 14)
    room.bombed, room.dead_stations = ["Detling", "Biggin Hill"], ["Rye CH"]
    room.fields["Biggin Hill"] = Airfield(damage=1, frozen=room.now + 5)
    room.gunfire = [board.spot("Chatham")]
    view.stalked.append(names[4])
    view.activity.append(Activity(board.spot("Wissant"), 30))
    if seat == RAF:
        chase = Orders(Duty.INTERCEPT, raid=2)
        view.desk = Desk({names[-1]: chase, names[5]: chase})
        view.sketch = Sketch(orders={names[6]: Orders(Duty.ORBIT, middle, 20)})
    if seat == LUFTWAFFE:
        view.staff = under_way(kit)
    return view
