"""4.1: whether to go home with a victory, or to hunt on for a decisive one."""

from math import ceil

from games.nightfighter import odds
from games.nightfighter.computer.tracks import Track
from games.nightfighter.kit import Kit
from games.nightfighter.terms import REACTIONS
from games.nightfighter.view import SortieView

TURNS_A_KILL = 3
A_KILL = 0.45
"""The chance of each further kill, while there are bombers and time for it."""
GUNNERS, INTRUDERS = 0.025, 0.1
"""The chance of losing a fighter for each kill that is tried for."""
DEFEAT = 3
"""A victory thrown away weighs as much as this many made decisive."""
HOPELESS = 0.02


def goes_home(kit: Kit, view: SortieView, tracks: list[Track], prospects: float) -> bool:
    """`prospects` are those of the best placed fighter."""
    if not odds.has_won(kit, view.score):
        return False
    it, points = kit.conditions, odds.points(kit, view.score)
    kills = ceil((it.decisive - points) / max(1, it.kill))
    fighters = [each for each in view.fighters.values() if each.in_play]
    raiders = sum(1 - track.gone for track in tracks)
    time = (it.turns - view.turn) / TURNS_A_KILL * len(fighters) + len(view.markers)
    if prospects < HOPELESS or kills > min(raiders + 0.5, time):
        return True
    frail = any(each.hits for each in fighters)
    risk = kit.teaches(REACTIONS) * GUNNERS * (1 + 2 * frail) + kit.has_intruders * INTRUDERS
    hope = A_KILL**kills * min(1, 0.5 + prospects)
    return points - it.loss < it.win and DEFEAT * risk * kills > hope
