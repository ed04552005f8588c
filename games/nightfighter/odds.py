"""Ranges, dice and firepower, from what the player knows. Rules and prompts both use them."""

from games.core.dice import Modifier, at_least
from games.core.hexes import Hex, distance
from games.nightfighter import grid
from games.nightfighter.components import AiSet
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import RANGES, Fighter, Marker, Score, Sky
from games.nightfighter.terms import Altitude, Gear, Guns, Skill, Visibility

SEARCH_DICE = {Visibility.POOR: 1, Visibility.MODERATE: 2, Visibility.GOOD: 3}
A_HIT = 10  # 11.0
MOST_HITS = 4


def lit_cloud(kit: Kit, sky: Sky, hex_: Hex) -> bool:
    """3.3.3, 14.1"""
    return sky.cloudy and kit.zone_of(hex_) in kit.searchlights


def in_sight(kit: Kit, sky: Sky, fighter: Fighter, bomber: Marker) -> bool:
    """3.3.2, 14.2.5. 18.0: from above, a light is no help."""
    dark, lit = RANGES[sky.visibility]
    reach = lit if bomber.lit and not fighter.dives else dark
    return distance(fighter.hex, bomber.hex) <= (1 if lit_cloud(kit, sky, bomber.hex) else reach)


def eye_dice(sky: Sky) -> list[Modifier]:
    """10.1, 14.2.1"""
    return [Modifier(SEARCH_DICE[sky.visibility], f"{sky.visibility} visibility"), moon_die(sky)]


def moon_die(sky: Sky) -> Modifier:
    return Modifier(int(sky.moonlit), "moon")


def expert_dice(fighter: Fighter) -> Modifier:
    """17.2"""
    return Modifier(2 * (fighter.skill is Skill.EXPERT), "expert")


def on_the_scope(kit: Kit, ai: AiSet, at: Fighter | Marker, hex_: Hex) -> bool:
    """19.1.1, 19.1.2"""
    return grid.in_arc(at.hex, at.facing, ai.arc, hex_, kit.ai_range(ai))


def minimum_range(kit: Kit, ai: AiSet, *, crossing: bool, turned: bool) -> list[Modifier]:
    """19.1.3, 21.1, but for the overtaking speed, which only the umpire knows."""
    low = kit.conditions.altitude is Altitude.LOW and ai.band != "X"
    return [
        Modifier(ai.modifier, "minimum range"),
        Modifier(-low, "low altitude"),
        Modifier(-crossing, "crossing"),
        Modifier(-turned, "turned"),
    ]


def tally_dice(kit: Kit, sky: Sky, fighter: Fighter, bomber: Marker, rear: bool) -> list[Modifier]:
    """15.1.1, with 28.5 and, if `rear`, 28.6."""
    fixed = fighter.name in bomber.fixed_by
    dice = [Modifier(3, "fixed target"), expert_dice(fighter), moon_die(sky)]
    dice.append(Modifier(int(fixed and bool(bomber.lit)), "AI and light together"))
    if fixed and not bomber.lit:
        ai, crossing = kit.ai_sets[fighter.fit.ai], fighter.facing != bomber.facing
        dice += minimum_range(kit, ai, crossing=crossing, turned=fighter.turned)
    dice.append(Modifier(-2 * (fighter.skill is Skill.GREEN), "green"))
    sight = kit.aircraft[fighter.fit.aircraft].sight
    behind = rear and not grid.in_arc(fighter.hex, fighter.facing, sight, bomber.hex)
    return [*dice, Modifier(-2 * behind, "behind")]


def on_its_tail(one: Fighter | Marker, other: Fighter | Marker) -> bool:
    """11.0, 17.4"""
    return (one.hex, one.facing) == (other.hex, other.facing)


def guns_of(kit: Kit, fighter: Fighter, bomber: Marker) -> list[Guns]:
    """20.0, 18.0: oblique guns need level flight, and a bomber that is not corkscrewing."""
    aircraft = kit.aircraft[fighter.fit.aircraft]
    oblique = Gear.OBLIQUE in fighter.fit.gear and not fighter.dived and not bomber.corkscrewed
    return [Guns.FORWARD] * (aircraft.guns is not None) + [Guns.OBLIQUE] * oblique


def firepower(
    kit: Kit, fighter: Fighter, bomber: Marker, guns: Guns, *, wary: bool = False
) -> list[Modifier]:
    """17.1, 28.4, 28.4.1. `wary` is an alert bomber under 28.2."""
    aircraft = kit.aircraft[fighter.fit.aircraft]
    printed = aircraft.oblique if guns is Guns.OBLIQUE else aircraft.guns
    spoiled = bomber.corkscrewed or (guns is Guns.OBLIQUE and (wary or fighter.poor_position))
    return [
        Modifier(0 if spoiled else printed or 0, f"{guns} guns"),
        Modifier(2 * (fighter.skill is Skill.EXPERT), "expert"),
        Modifier(-(fighter.skill is Skill.GREEN), "green"),
        Modifier(-2 * fighter.poor_position, "poor position"),
    ]


def total(modifiers: list[Modifier]) -> int:
    return sum(each.amount for each in modifiers)


def hits(roll: int) -> int:
    """11.0"""
    return min(max(roll - A_HIT + 1, 0), MOST_HITS)


def chance_to_hit(power: int) -> float:
    return at_least(A_HIT - power)


def points(kit: Kit, score: Score) -> int:
    """The victory points so far. Damaged bombers are counted only at the end."""
    worth = kit.conditions
    torpedoes = worth.torpedo * score.torpedoes + worth.lit_torpedo * score.lit_torpedoes
    return worth.kill * len(score.kills) - worth.loss * score.losses - torpedoes


def has_won(kit: Kit, score: Score) -> bool:
    """4.1. With a task force to guard, nothing is won until the raid is over."""
    return not kit.conditions.task_force and points(kit, score) >= kit.conditions.win
