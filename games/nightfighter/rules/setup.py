"""3.0, 3.4: the forces, the sky, and the fighters' places."""

from msgspec.structs import replace

from games.core.calls import Call, Docket, Offer, Picks
from games.core.dice import Modifier
from games.core.hexes import Spot
from games.core.seats import Seat
from games.core.state import Step
from games.nightfighter import teaching
from games.nightfighter.pieces import Bomber, Fighter, Fit, Sky
from games.nightfighter.rules.choosing import Asking, drawn
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import (
    PILOTS,
    UMPIRE,
    Gear,
    Grade,
    Moon,
    Role,
    Skill,
    Status,
    Visibility,
)
from games.nightfighter.view import Ask, Asked

DIVES = 3  # 18.0
COUNTERS_OF_A_TYPE = 12
AGREED = {
    "scenario": (),
    "upgrades": (Grade.UPGRADE,),
    "experimental": (Grade.UPGRADE, Grade.EXPERIMENTAL),
}
COLOUR = Call(
    "colour",
    "Side of the chits",
    "8.1.2",
    (Offer("red", "Red", "Leans west"), Offer("yellow", "Yellow", "Leans east")),
)


class SetUp(Step, tag="set up"):
    def run(self, sortie: Sortie) -> None:
        for text in teaching.opening(sortie.kit, sortie.scenario):
            sortie.announce("briefing", text)
        _draw_attackers(sortie)
        sortie.sky = Sky(_moon(sortie), _visibility(sortie), _cloudy(sortie))
        sortie.announce("sky", teaching.sky(sortie.kit, sortie.sky), "3.3")
        _man_fighters(sortie)
        placing = {it.seat for it in sortie.fighters.values() if sortie.kit.start_hexes(it.name)}
        if not sortie.has_umpire:
            sortie.colour = drawn(sortie, COLOUR)
        if seats := sorted(placing) + [UMPIRE] * sortie.has_umpire:
            sortie.then(Deploy(seats=seats))


class Deploy(Asking, tag="deploy"):
    """3.2: the fighters go on the map while the umpire picks a colour (8.1.2)."""

    def ask(self, seat: Seat) -> Ask:
        if seat == UMPIRE:
            question = "Choose the side of the entry chits that you will read all game (8.1.2)."
            return Ask(Asked.CALLS, Docket("Entry chits", question, (COLOUR,)))
        return Ask(Asked.DEPLOY)

    def answer(self, sortie: Sortie, seat: Seat, plan: Picks | dict[str, Spot]) -> None:
        for name, place in plan.items():
            if isinstance(place, Spot):
                fighter = sortie.fighters[name]
                fighter.status, fighter.hex, fighter.facing = Status.FLYING, place.hex, place.facing
                fighter.track = [place.hex]
            else:
                sortie.colour = place


def _draw_attackers(sortie: Sortie) -> None:
    """3.4: counters are drawn blind from twelve or more of the type, with each number alike."""
    for hundred, row in enumerate(sortie.kit.attackers, 1):
        sets = -(-max(row.count, COUNTERS_OF_A_TYPE) // 6)
        counters = [100 * hundred + 10 * ten + unit for ten in range(sets) for unit in range(1, 7)]
        for number in sorted(sortie.dice.shuffled(counters, "counters")[: row.count]):
            sortie.bombers[number] = Bomber(
                id=number,
                fit=sortie.kit.fit(row.aircraft, row.fit),
                role=row.role,
                armed=row.role is Role.TORPEDO,
                lot=sortie.dice.below(10**6, "lots"),
            )
    sortie.pool = list(sortie.bombers)


def _moon(sortie: Sortie) -> Moon:
    """3.3.1"""
    conditions = sortie.kit.conditions
    if conditions.moon != "random":
        return Moon(conditions.moon)
    roll = sortie.roll(
        2, [Modifier(2 * (conditions.theatre == "europe"), "Europe from April 1942")]
    )
    moon = Moon.FULL if roll.total <= 4 else Moon.HALF if roll.total <= 6 else Moon.NONE
    sortie.announce("moon", f"Moon: {moon}.", "3.3.1", roll, minor=True)
    return moon


def _visibility(sortie: Sortie) -> Visibility:
    """3.3.2"""
    conditions = sortie.kit.conditions
    if conditions.visibility != "random":
        return Visibility(conditions.visibility)
    roll = sortie.roll(2, [Modifier(2 * (conditions.theatre == "pacific"), "Pacific")])
    visibility = list(Visibility)[(roll.total >= 5) + (roll.total >= 10)]
    sortie.announce("visibility", f"Visibility: {visibility}.", "3.3.2", roll, minor=True)
    return visibility


def _cloudy(sortie: Sortie) -> bool:
    """3.3.3"""
    if sortie.kit.conditions.cloud != "random":
        return sortie.kit.conditions.cloud == "cloudy"
    roll = sortie.roll(1)
    text = "Cloud below." if roll.total <= 3 else "No cloud."
    sortie.announce("cloud", text, "3.3.3", roll, minor=True)
    return roll.total <= 3


def _man_fighters(sortie: Sortie) -> None:
    """The fighters are dealt round the pilots in turn."""
    kit, seats = sortie.kit, PILOTS[: int(sortie.options["pilots"])]
    for index, row in enumerate(kit.defenders.values()):
        fit = kit.fit(row.aircraft, row.fit, AGREED[sortie.options["equipment"]])
        fighter = sortie.fighters[row.name] = Fighter(
            name=row.name,
            number=row.number,
            seat=seats[index % len(seats)],
            fit=_schraege_musik(sortie, row.name, fit),
            skill=Skill.GREEN if sortie.option("green") else row.skill,  # 28.5
            dives=DIVES * row.high,
        )
        sortie.announce("fighter", teaching.fighter(kit, fighter))


def _schraege_musik(sortie: Sortie, name: str, fit: Fit) -> Fit:
    """20.1"""
    if Gear.OBLIQUE not in fit.gear or not sortie.kit.must_roll_for_oblique(fit.aircraft):
        return fit
    roll = sortie.roll(1)
    fitted = roll.total <= 3
    text = f"{name} {'has' if fitted else 'has no'} oblique guns (Schräge Musik)."
    sortie.announce("fitted", text, "20.1", roll, minor=True)
    return replace(fit, gear=tuple(it for it in fit.gear if fitted or it is not Gear.OBLIQUE))
