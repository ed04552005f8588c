"""11.0, 11.1, 11.2: the score."""

import math

from games.bomber_command import fires
from games.bomber_command.night import Night
from games.bomber_command.terms import BERLIN, BRITISH, DOWNFALL, GERMAN, RaidKind
from games.core.dice import signed
from games.core.state import Step
from games.core.views import Result
from games.core.words import counted

FIGHTER_VP = 0.5
BOMBER_VP = {BERLIN: 1, DOWNFALL: 2}
MOSQUITO_VP = {BERLIN: 2, DOWNFALL: 3}
BAND_TOPS = {BERLIN: (0, 9, 18, 27), DOWNFALL: (10, 20, 30, 40)}
LEVELS = (
    (GERMAN, "Major German victory"),
    (GERMAN, "German victory"),
    (None, "A draw"),
    (BRITISH, "British victory"),
    (BRITISH, "Major British victory"),
)


def losses(night: Night) -> tuple[int, int]:
    """Heavy bombers, and Mosquitos."""
    fast = sum(raid.losses for raid in night.raids.values() if raid.kind is RaidKind.MOSQUITO)
    return sum(raid.losses for raid in night.raids.values()) - fast, fast


def british_points(night: Night) -> dict[str, float]:
    """3.3: a chit scores only if its raid has bombed."""
    mains = [raid for raid in night.raids.values() if raid.kind is RaidKind.MAIN]
    chits = [target for target, raid in zip(night.targets, mains, strict=True) if raid.resolved]
    return {
        "target": sum(target.vp for target in chits),
        "bombing": sum(fires.score(night.kit, city) for city in night.cities.values()),
        "Mosquito raids": night.score.mosquito_vp,
        "mines": sum(night.score.mines.values()),
        "fighters": FIGHTER_VP * night.score.fighters_lost,
    }


def german_points(night: Night) -> int:
    bombers, mosquitos = losses(night)
    return BOMBER_VP[night.scenario] * bombers + MOSQUITO_VP[night.scenario] * mosquitos


def margin(night: Night) -> int:
    return math.floor(sum(british_points(night).values())) - german_points(night)


class Victory(Step, tag="victory"):
    def run(self, night: Night) -> None:
        british, tops, net = british_points(night), BAND_TOPS[night.scenario], margin(night)
        winner, level = LEVELS[sum(net > top for top in tops)]
        bombers, mosquitos = losses(night)
        parts = ", ".join(f"{what} {vp:g}" for what, vp in british.items() if vp)
        lines = (
            f"Britain {sum(british.values()):g} VP" + f": {parts}" * bool(parts),
            f"Germany {german_points(night)} VP: {counted(bombers, 'bomber')} and "
            f"{counted(mosquitos, 'Mosquito')} shot down",
            f"Difference {signed(net)}; a draw is +{tops[1] + 1} to +{tops[2]} (11.2)",
        )
        scores = {BRITISH: net + german_points(night), GERMAN: german_points(night)}
        night.result = Result(winner, level, lines, scores)
        night.announce("result", f"{level}, by a difference of {signed(net)}.", "11.2")
