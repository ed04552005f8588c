"""10.0, 15.0: seeing a bomber."""

from collections.abc import Iterable

from games.core.calls import Call, Offer, Picks
from games.core.dice import Modifier, Roll
from games.core.hexes import Spot, distance
from games.core.state import Step
from games.core.words import counted, listed
from games.nightfighter import grid, odds
from games.nightfighter.pieces import Bomber, Fighter
from games.nightfighter.rules.choosing import Piloting
from games.nightfighter.rules.fog import Fade, sighted
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import FIXED_TALLIES, Altitude, Phase, Skill

NOBODY = "none"
OVERTAKING = 2  # 19.1.3


class TallyPhase(Step, tag="tally phase"):
    """10.2: range is tested now, and only now. 28.4: a tally that is kept is a good position."""

    def run(self, sortie: Sortie) -> None:
        sortie.phase = Phase.TALLY
        keeping = []
        for fighter in sortie.hunters:
            fighter.poor_position = False
            _contrails(sortie, fighter)
            if bomber := sortie.tally_of(fighter):
                if odds.in_sight(sortie.kit, sortie.sky, fighter, bomber):
                    keeping.append(Hold(fighter=fighter.name))
                else:
                    bomber.tallied_by.remove(fighter.name)
        # 12.0: an AI set that is agreed for an early scenario brings 15.0 with it.
        taught = sortie.kit.teaches(FIXED_TALLIES)
        fixed = [Peer(fighter=it.name) for it in sortie.hunters if taught or it.fit.ai]
        sortie.then(*keeping, Fade(), Look(), *fixed)


def _contrails(sortie: Sortie, fighter: Fighter) -> None:
    """21.2.1"""
    conditions = sortie.kit.conditions
    if conditions.contrails and conditions.altitude is Altitude.HIGH:
        column, row = grid.column(fighter.hex), grid.row(fighter.hex)
        if any(grid.column(it.hex) == column and grid.row(it.hex) > row for it in sortie.aloft):
            sortie.report.contrails.append(fighter.name)
            text = f"{fighter.name} is in a contrail: a bomber is further up column {column:02}."
            sortie.announce("contrails", text, "21.2.1")


def _looking(sortie: Sortie, fighter: Fighter) -> bool:
    """10.2: one tally at a time."""
    return fighter.can_search(sortie.turn) and not sortie.tally_of(fighter)


def _targets(sortie: Sortie, fighter: Fighter, bombers: Iterable[Bomber]) -> dict[str, Bomber]:
    """By names that tell only what the markers show, best first."""

    def promise(bomber: Bomber) -> tuple[bool, bool, int]:
        in_position = odds.on_its_tail(fighter, bomber)
        return not in_position, bool(bomber.tallied_by), distance(fighter.hex, bomber.hex)

    ids, named = {bomber.id for bomber in bombers}, dict[str, Bomber]()
    for bomber in sorted((it for it in sortie.shown if it.id in ids), key=promise):
        twins = sum(other.hex == bomber.hex for other in named.values())
        named[f"{bomber.hex} ({twins + 1})" if twins else bomber.hex] = bomber
    return named


def _which(fighter: Fighter, does: str, rule: str, targets: dict[str, Bomber]) -> list[Call]:
    def where(bomber: Bomber) -> str:
        if away := distance(fighter.hex, bomber.hex):
            return f"{counted(away, 'hex', 'hexes')} away"
        return "On its tail" if odds.on_its_tail(fighter, bomber) else "On another heading"

    offers = [
        Offer(name, name, where(it), spot=Spot(it.hex, it.facing)) for name, it in targets.items()
    ]
    nobody = Offer(NOBODY, "Skip", weight=0, declines=True)
    return [Call("target", f"{fighter.name} {does}", rule, (*offers, nobody))]


def _judge_position(sortie: Sortie, fighter: Fighter, bomber: Bomber, matches: int) -> None:
    """28.4: the first tally of the turn decides."""
    bomber.positions.setdefault(fighter.name, sortie.option("position") and matches < 2)


def _take(fighter: Fighter, bomber: Bomber) -> None:
    bomber.tallied_by = sorted([*bomber.tallied_by, fighter.name])
    fighter.poor_position = bomber.positions[fighter.name]


def _position(sortie: Sortie, fighter: Fighter) -> str:
    quality = "poor" if fighter.poor_position else "good"
    return f", from a {quality} position" * sortie.option("position")


class Hold(Piloting, tag="hold"):
    """10.2: a tally may be dropped before the rolls, to try for another."""

    title, subject = "Keeping a tally", "tally"

    def question(self, sortie: Sortie) -> str:
        return f"{self.fighter} still sees its bomber. To try for another it must drop this one."

    def pose(self, sortie: Sortie) -> list[Call]:
        offers = (Offer("keep", "Keep"), Offer("drop", "Drop", weight=0))
        return [Call("tally", f"{self.fighter}'s tally", "10.2", offers)]

    def settle(self, sortie: Sortie, picks: Picks) -> None:
        fighter = sortie.fighters[self.fighter]
        bomber = sortie.tally_of(fighter)
        assert bomber is not None
        text = f"keeps its tally on the {sighted(bomber)}{_position(sortie, fighter)}"
        if picks["tally"] == "drop":
            bomber.tallied_by.remove(fighter.name)
            text = f"drops its tally on the {sighted(bomber)}"
        sortie.announce("kept", f"{fighter.name} {text}.", "10.2", minor=True)


class Look(Piloting, tag="look"):
    """10.1: one roll serves every fighter and bomber. A wrong number reads as an empty sky."""

    title, subject = "The tally roll", "look"

    def question(self, sortie: Sortie) -> str:
        return "Your crews can search the sky. A bomber that is seen but not kept slips aside."

    def pose(self, sortie: Sortie) -> list[Call]:
        anyone = any(_looking(sortie, fighter) for fighter in sortie.hunters)
        return self.roll_or_not(sortie, "The general tally roll", "10.0") if anyone else []

    def settle(self, sortie: Sortie, picks: Picks) -> None:
        if picks.get("roll") != "roll":
            return
        kit, sky = sortie.kit, sortie.sky
        lookers = [fighter for fighter in sortie.hunters if _looking(sortie, fighter)]
        keen = [fighter for fighter in lookers if fighter.skill is not Skill.GREEN]  # 28.5
        perched = [fighter for fighter in keen if kit.aircraft[fighter.fit.aircraft].view]
        # 10.1.1: the bonus dice come last, in this order, and count only where they apply.
        cloud = Modifier(int(bool(keen and sky.cloudy and kit.searchlights)), "lit cloud")
        view = Modifier(int(bool(perched)), "good view")
        roll = sortie.roll_pool([*odds.eye_dice(sky), cloud, view])
        plain = odds.total(odds.eye_dice(sky))
        sortie.report.faces = sorted(set(roll.dice[:plain]))

        def matches(fighter: Fighter, bomber: Bomber) -> int:
            dice = list(roll.dice[:plain])
            if fighter in keen and odds.lit_cloud(kit, sky, bomber.hex):
                dice.append(roll.dice[plain])
            return [*dice, *roll.dice[-1:] * (fighter in perched)].count(bomber.number)

        choices = []
        for fighter in lookers:
            near = [it for it in sortie.aloft if odds.in_sight(kit, sky, fighter, it)]
            if seen := [bomber for bomber in near if matches(fighter, bomber)]:
                choices.append(Keep(fighter=fighter.name, bombers=[it.id for it in seen]))
            for bomber in seen:
                bomber.shown = True
                _judge_position(sortie, fighter, bomber, matches(fighter, bomber))
        _tell_of_look(sortie, roll, {number for choice in choices for number in choice.bombers})
        sortie.then(*choices, Fade())


def _tell_of_look(sortie: Sortie, roll: Roll, seen: set[int]) -> None:
    if found := [f"a {sighted(bomber)}" for bomber in sortie.shown if bomber.id in seen]:
        sortie.announce("tallied", f"Tally: {listed(found)}.", "10.1", roll)
    else:
        text = "Nothing new is seen." if sortie.shown else "Nothing is seen."
        sortie.announce("unseen", text, "10.1", roll, minor=True)


class Keep(Piloting, tag="keep"):
    """10.1: a fighter keeps at most one of those that it has just seen."""

    title, subject = "Choosing a tally", "tally"

    bombers: list[int]

    def question(self, sortie: Sortie) -> str:
        return f"{self.fighter} can keep one bomber in sight."

    def pose(self, sortie: Sortie) -> list[Call]:
        return _which(sortie.fighters[self.fighter], "keeps", "10.1", self._seen(sortie))

    def settle(self, sortie: Sortie, picks: Picks) -> None:
        if bomber := self._seen(sortie).get(picks["target"]):
            fighter = sortie.fighters[self.fighter]
            _take(fighter, bomber)
            text = f"{fighter.name} has the {sighted(bomber)} in sight{_position(sortie, fighter)}."
            sortie.announce("kept", text, "10.1", minor=True)

    def _seen(self, sortie: Sortie) -> dict[str, Bomber]:
        bombers = map(sortie.bombers.__getitem__, self.bombers)
        return _targets(sortie, sortie.fighters[self.fighter], bombers)


class Peer(Piloting, tag="peer"):
    """15.1: one more roll, at a fixed bomber in visual range. An AI fix allows no other target."""

    title, subject = "A fixed target", "tally"

    def question(self, sortie: Sortie) -> str:
        return f"{self.fighter} can try to see a bomber that its radar or a light holds (15.1)."

    def pose(self, sortie: Sortie) -> list[Call]:
        return _which(sortie.fighters[self.fighter], "looks for", "15.1", self._fixed(sortie))

    def settle(self, sortie: Sortie, picks: Picks) -> None:
        fighter, bomber = sortie.fighters[self.fighter], self._fixed(sortie).get(picks["target"])
        if bomber is None:
            return
        dice = odds.tally_dice(sortie.kit, sortie.sky, fighter, bomber, sortie.option("rear"))
        by_ai = fighter.name in bomber.fixed_by and not bomber.lit
        # The bomber's speed is secret, so it is named only where it costs a die.
        if by_ai and fighter.spent - bomber.spent >= OVERTAKING and odds.total(dice) > 1:
            dice.append(Modifier(-1, "overtaking"))
        roll = sortie.roll_pool(dice)  # 15.1.1
        if matches := roll.dice.count(bomber.number):
            _judge_position(sortie, fighter, bomber, matches)
            _take(fighter, bomber)
            text = f"Tally: {fighter.name} sees the {sighted(bomber)}{_position(sortie, fighter)}."
            sortie.announce("tallied", text, "15.1", roll)
        else:
            text = f"{fighter.name} cannot make out the {sighted(bomber)}."
            sortie.announce("unseen", text, "15.1", roll)

    def _fixed(self, sortie: Sortie) -> dict[str, Bomber]:
        fighter = sortie.fighters[self.fighter]
        if not _looking(sortie, fighter):
            return {}
        fix = sortie.fix_of(fighter)
        fixed = [fix] if fix else [bomber for bomber in sortie.shown if bomber.lit]
        near = [it for it in fixed if odds.in_sight(sortie.kit, sortie.sky, fighter, it)]
        return _targets(sortie, fighter, near)
