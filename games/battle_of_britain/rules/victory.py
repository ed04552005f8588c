"""11.1: a side whose deck is empty after the refill has lost."""

from games.battle_of_britain.battle import Battle
from games.battle_of_britain.rules.choosing import title
from games.battle_of_britain.terms import BRITISH, GERMAN, Kind, Roles
from games.core.seats import Seat, Side
from games.core.views import Result
from games.core.words import counted, listed

VERDICTS = {
    BRITISH: "The Luftwaffe is spent",
    GERMAN: "Fighter Command is broken",
    None: "Both sides are spent",
}


def spent(battle: Battle) -> set[Side]:
    """So are Germans with no bomber left anywhere, since the game could otherwise never end."""
    deck = battle.german_deck
    cards = [*deck.unseen, *deck.under, *(card for hand in battle.hands.values() for card in hand)]
    german = not deck or not battle.kit.of_kind(cards, Kind.BOMBER)
    return {*[GERMAN] * german, *[BRITISH] * (not battle.british_deck)}


def winning_side(battle: Battle) -> Side | None:
    standing = {BRITISH, GERMAN} - spent(battle)
    return standing.pop() if len(standing) == 1 else None


def points(battle: Battle) -> dict[Seat, int]:
    """Each player's score for the winning side, or with no such side for both."""
    side, scores = winning_side(battle), battle.scores
    double = 1 + (side is None and battle.option("double"))
    return {
        seat: scores[seat].british * double * (side != GERMAN)
        + scores[seat].german * (side != BRITISH)
        for seat in battle.round_the_table
    }


def judge(battle: Battle) -> None:
    if spent(battle):
        rotating = battle.mode.roles is Roles.ROTATING
        battle.result = _best_scorer(battle) if rotating else _by_sides(battle)
        battle.announce("result", f"{battle.result.headline}.", "11.1")


def _best_scorer(battle: Battle) -> Result:
    """A tie is shared, or by agreement goes to the seat nearest the British player."""
    scores, side = points(battle), winning_side(battle)
    best = [seat for seat, total in scores.items() if total == max(scores.values())]
    best = best[:1] if battle.options["ties"] == "nearest" else best
    which = {BRITISH: "British points count", GERMAN: "German points count"}
    lines = [which[side] if side else "Both scores count"] + [
        f"{title(seat)}: {scores[seat]} ({it.british} British, {it.german} German)"
        for seat in sorted(scores, key=lambda seat: -scores[seat])
        for it in [battle.scores[seat]]
    ]
    headline = f"{VERDICTS[side]}, and {listed(map(title, best))} win{'s' * (len(best) == 1)}"
    return Result(best[0], headline, tuple(lines), scores, tuple(best[1:]))


def _by_sides(battle: Battle) -> Result:
    """13.2, 13.3: the Germans win together, and their points rank them among themselves."""
    side, colours = winning_side(battle), battle.mode.colours
    german = {seat: battle.scores[seat].german for seat in colours}
    ranked = sorted(colours, key=lambda it: -german[it])
    lines = [f"{title(it)}: {counted(german[it], 'point')}" for it in ranked]
    lines.append(f"German cards shot down: {battle.scores[BRITISH].british}")
    left = {BRITISH: len(battle.british_deck), GERMAN: len(battle.german_deck)}
    outcome = {BRITISH: "the RAF wins", GERMAN: "the Germans win", None: "the game is drawn"}[side]
    return Result(side, f"{VERDICTS[side]}, and {outcome}", tuple(lines), left)
