"""4.1: when the game ends, and who has won."""

from games.core.dice import signed
from games.core.state import Step
from games.core.views import Result
from games.core.words import counted
from games.nightfighter import odds
from games.nightfighter.pieces import Bomber
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import PILOT, UMPIRE, Status


def damaged(sortie: Sortie) -> list[Bomber]:
    return [it for it in sortie.bombers.values() if it.hits and it.status is not Status.DOWN]


def ledger(sortie: Sortie) -> dict[str, int]:
    """The final points, by their cause. A torpedo still to come is as good as launched in light."""
    worth, score, hurt = sortie.kit.conditions, sortie.score, len(damaged(sortie))
    lines = {
        f"{counted(len(score.kills), 'bomber')} shot down": worth.kill * len(score.kills),
        f"{hurt} damaged": worth.damaged * hurt,
        f"{counted(score.losses, 'fighter')} lost": -worth.loss * score.losses,
    }
    if worth.task_force:
        coming = sum(bomber.armed for bomber in _to_come(sortie))
        for count, how, cost in (
            (score.torpedoes, "launched in the dark", worth.torpedo),
            (score.lit_torpedoes, "launched by flarelight", worth.lit_torpedo),
            (coming, "left unopposed", worth.lit_torpedo),
        ):
            lines[f"{counted(count, 'torpedo', 'torpedoes')} {how}"] = -cost * count
    return lines


def _to_come(sortie: Sortie) -> list[Bomber]:
    """Those that are on the map, or can still enter."""
    more = max(sortie.kit.entries) > sortie.turn
    return [
        bomber
        for bomber in sortie.bombers.values()
        if bomber.flying or (bomber.status is Status.WAITING and (more or bomber.due))
    ]


class Judge(Step, tag="judge"):
    """Ends the game if it is over. With `last`, its turns have run out."""

    last: bool = False

    def run(self, sortie: Sortie) -> None:
        if reason := self._reason(sortie):
            _conclude(sortie, reason)

    def _reason(self, sortie: Sortie) -> str:
        kit, score = sortie.kit, sortie.score
        if not sortie.pilots:
            return "No fighter is left in the hunt."
        if not _to_come(sortie):
            return "The last bomber has gone."
        if odds.has_won(kit, score) and odds.points(kit, score) >= kit.conditions.decisive:
            return "That is a decisive victory, so the fighters go home."
        if set(sortie.pilots) <= set(sortie.going_home):
            return "The fighters turn for home."
        return "Time is up." if self.last else ""


def _conclude(sortie: Sortie, reason: str) -> None:
    worth, lines = sortie.kit.conditions, ledger(sortie)
    total = sum(lines.values())
    won = total >= worth.win
    level = "A decisive victory" if total >= worth.decisive else "A victory"
    headline = f"{level} for the fighters" if won else "The raid gets through"
    told = [f"{cause}: {signed(points)}" for cause, points in lines.items() if points]
    told.append(f"Points: {total}. A victory needs {worth.win}, a decisive one {worth.decisive}")
    told = [line.replace("-", "−") for line in told]
    sortie.announce("over", reason, "4.1")
    scores = {PILOT: total, UMPIRE: 0}
    sortie.result = Result(PILOT if won else UMPIRE, headline, tuple(told), scores)
    sortie.announce("result", f"{headline}.", "4.1")
