"""9.8, 8.3: what combat and accidents do to units and raids, and what is told of it."""

from games.bomber_command import conditions, flight
from games.bomber_command.kit import clamped
from games.bomber_command.night import Night, Raid
from games.bomber_command.pieces import Fighter
from games.bomber_command.terms import BRITISH, RaidKind, Status
from games.bomber_command.view import RaidBox
from games.core.dice import Modifier
from games.core.words import counted


def order_home(night: Night, fighter: Fighter) -> None:
    """7.4.3. 9.3: the marker takes a unit off GCI."""
    fighter.rtb, fighter.gci, fighter.box = True, False, ""
    night.missions[fighter.name] = flight.home(night.kit, fighter.name)


def deplete(night: Night, fighter: Fighter, why: str, rule: str = "9.8.1") -> None:
    """9.8.1: a unit that is depleted already, as a detachment always is, returns to base."""
    if not fighter.depleted:
        fighter.depleted = True
        night.announce("depleted", f"{fighter.name} is depleted {why}.", rule)
    elif fighter.airborne and not fighter.rtb:
        order_home(night, fighter)
        text = f"{fighter.name}, depleted again {why}, must return to base."
        if night.kit.units[fighter.name].full is None:
            text = f"{fighter.name} is depleted {why} and, being a detachment, must return to base."
        night.announce("rtb", text, rule)


def ground(night: Night, fighter: Fighter, status: Status) -> None:
    """Take a unit off the map, with its markers. 7.4.4: rearming restores it."""
    depleted = fighter.depleted
    if status is Status.REARMING:
        depleted = night.kit.units[fighter.name].full is None
    night.fighters[fighter.name] = Fighter(fighter.name, status, depleted=depleted)
    night.missions.pop(fighter.name, None)


def lose_fighters(night: Night, count: int) -> str:
    """2.3.2, 9.8.2. Gives the loss in words."""
    night.score.fighters_lost += count
    return f"{counted(count, 'fighter')} lost" if count else "no loss"


def read_cell(cell: str) -> tuple[int, int]:
    """9.7: the losses and the disruption of a cell such as `2d`."""
    return int(cell.removesuffix("d")), int(cell.endswith("d"))


def british_attack(night: Night, fighter: Fighter, by: str, strength: int, sky: Modifier) -> None:
    """9.2, 9.2.1: on the GCI column, where disruption depletes."""
    light = conditions.light_modifiers(night.sky, night.turn)
    roll = night.roll(2, [Modifier(strength, "strength"), sky, *light])
    losses, disruption = read_cell(clamped(night.kit.combat, roll.total).gci)
    outcome = lose_fighters(night, losses)
    if disruption:
        outcome += f", {'and' if losses else 'but'} a disruption result"
    text = f"{by} attacks {fighter.name}: {outcome}."
    night.announce("british attack", text, "9.2.1", roll)
    if disruption:
        deplete(night, fighter, "by the disruption", "9.2.1")


def name_raid(night: Night, raid: Raid) -> RaidBox:
    """8.3: its ID is now public. So are its counts, unless 12.5 keeps them back."""
    box = night.boxes.setdefault(raid.id, RaidBox(raid.id, None, "", False, None, None, None, None))
    if not night.option("fog"):
        box.losses, box.disruption = raid.losses, raid.disruption
        box.damage, box.hunts = raid.damage, raid.hunts
    return box


def post(night: Night, raid: Raid, kind: RaidKind | None = None) -> str:
    """8.3: a change in a raid's box gives its ID away, but not under 12.5. Gives its name."""
    if night.option("fog"):
        night.tell((BRITISH,), "own raid", f"Next: your raid {raid.id}, {raid.kind}.", minor=True)
        return "the raid"
    box = name_raid(night, raid)
    box.kind = kind or box.kind
    return f"raid {raid.id}"
