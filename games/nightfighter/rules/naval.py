"""26.0: flare droppers and torpedo bombers."""

from games.nightfighter.kit import TASK_FORCE
from games.nightfighter.pieces import Bomber
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import Role

TORPEDO_RUN = 2
FLARE_TURNS = 3


def mp(bomber: Bomber, turn: int, *, hurrying: bool = False) -> int:
    """26.3: slow until the torpedo has gone, alert or not (28.2)."""
    return TORPEDO_RUN if bomber.armed else bomber.fit.mp(turn, hurrying=hurrying)


def end_move(sortie: Sortie, bomber: Bomber) -> None:
    """26.2, 26.2.2, 26.3. The ships see what is dropped, but not from where."""
    if not sortie.kit.conditions.task_force or sortie.kit.zone_of(bomber.hex) != TASK_FORCE:
        return
    if bomber.role is Role.DROPPER and sortie.flare_until < sortie.turn + FLARE_TURNS:
        sortie.flare_until = sortie.turn + FLARE_TURNS
        text = f"Flares light up the task force until turn {sortie.flare_until} begins."
        sortie.announce("flares", text, "26.2.2")
    elif bomber.armed:
        bomber.armed = False
        lit = sortie.flare_until > sortie.turn
        sortie.score.lit_torpedoes += lit
        sortie.score.torpedoes += not lit
        how = "by flarelight" if lit else "in the dark"
        sortie.announce("torpedo", f"A torpedo is launched at the task force, {how}.", "26.3")
