"""11.0, 2.2.8: hits, and aircraft shot down."""

from games.core.words import counted
from games.nightfighter import odds
from games.nightfighter.pieces import Bomber, Fighter
from games.nightfighter.rules.fog import take_marker
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import Status


def in_words(hits: int) -> str:
    return counted(hits, "hit") if hits else "no hits"


def hurt_fighter(sortie: Sortie, fighter: Fighter, hits: int) -> None:
    fighter.hits += hits
    if fighter.hits >= sortie.kit.aircraft[fighter.fit.aircraft].damage:
        fighter.status = Status.DOWN
        sortie.score.losses += 1
        sortie.let_go(fighter)
        sortie.announce("fighter lost", f"{fighter.name} is destroyed.", "11.0")


def hurt_bomber(sortie: Sortie, bomber: Bomber, hits: int) -> None:
    """Only a wreck shows its type."""
    bomber.hits += hits
    bomber.seen_hits += hits * bomber.shown
    if bomber.hits < sortie.kit.aircraft[bomber.fit.aircraft].damage:
        return
    had_won = odds.has_won(sortie.kit, sortie.score)
    bomber.status = Status.DOWN
    sortie.score.kills.append(bomber.hex)
    sortie.report.kills.append(bomber.hex)
    take_marker(bomber)
    sortie.announce("kill", f"The {bomber.fit.aircraft} goes down in {bomber.hex}.", "11.0")
    short = odds.points(sortie.kit, sortie.score) < sortie.kit.conditions.decisive
    if odds.has_won(sortie.kit, sortie.score) and short and not had_won:
        text = "That is enough for a victory. Go home with it, or hunt on for a decisive one."
        sortie.announce("victory", text, "4.1")
