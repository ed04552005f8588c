"""17.4.3: a bomber throws its pursuers off, and they guess where it has gone."""

from games.core.calls import Call, Offer, Picks
from games.core.dice import Modifier
from games.core.hexes import Hex, Spot
from games.nightfighter import grid, odds
from games.nightfighter.grid import AHEAD
from games.nightfighter.pieces import Bomber, Fighter
from games.nightfighter.rules.attack import WAIT, Attack, gun_offers
from games.nightfighter.rules.choosing import Piloting
from games.nightfighter.rules.fog import SIDES, displace, sighted, take_marker
from games.nightfighter.sortie import Sortie
from games.nightfighter.terms import Guns

LET_GO = "let go"


def corkscrew(sortie: Sortie, bomber: Bomber, cause: Fighter, guns: Guns | None) -> None:
    """`guns` are those that `cause` declared against this bomber."""
    start, shown = Spot(bomber.hex, bomber.facing), bomber.shown
    if shown:
        sortie.announce("corkscrew", f"The {sighted(bomber)} corkscrews, and is lost.", "17.4.3")
        sortie.report.lost.append(start)
    cause.attacked |= guns is Guns.OBLIQUE  # 20.0: no attack in this phase, with any guns.
    chasers = [
        fighter
        for fighter in sortie.hunters
        if fighter.name in bomber.tallied_by and odds.on_its_tail(fighter, bomber)
        if not fighter.fired_oblique
    ]
    displace(sortie, bomber, SIDES[(sortie.dice.d6("corkscrew") - 1) // 2])
    sortie.confide("slipped", f"{bomber.name} corkscrews to {bomber.hex}.", "17.4.3")
    follows = [
        Follow(
            fighter=fighter.name,
            bomber=bomber.id,
            declared=fighter is cause and guns is not None,
            had_fix=fighter.name in bomber.fixed_by,
            seen_hits=bomber.seen_hits,
            known=_track(sortie, fighter, bomber),
        )
        for fighter in sorted(chasers, key=lambda fighter: fighter is not cause)
    ]
    bomber.corkscrewed = True
    take_marker(bomber)
    sortie.then(*follows)


def _track(sortie: Sortie, fighter: Fighter, bomber: Bomber) -> Hex | None:
    """28.1: the hex, if the crew can tell where it went."""
    if not sortie.option("tracking"):
        return None
    dice = Modifier(1, "by eye")
    if fighter.name in bomber.fixed_by:
        band = sortie.kit.ai_sets[fighter.fit.ai].band
        dice = Modifier(4 if band == "S" else 2, f"{band}-band AI")
    roll = sortie.roll_pool([dice, odds.expert_dice(fighter)])
    known = bomber.hex if bomber.number in roll.dice else None
    text = f"tracks it into {known}" if known else "cannot tell where it went"
    sortie.announce("tracked", f"{fighter.name} {text}.", "28.1", roll)
    return known


def swerves(fighter: Fighter, favoured: Hex) -> list[Offer]:
    """The three hexes of a corkscrew, less any off the map."""
    return [
        Offer(
            side,
            "Straight" if side == AHEAD else side.capitalize(),
            hex_,
            int(hex_ == favoured),
            Spot(hex_, fighter.facing),
        )
        for side in SIDES
        if (hex_ := grid.displaced(fighter.hex, fighter.facing, side)) in grid.MAP
    ]


def swerve(fighter: Fighter, side: str) -> None:
    if side != AHEAD:
        fighter.hex = grid.displaced(fighter.hex, fighter.facing, side)
        fighter.track.append(fighter.hex)


class Follow(Piloting, tag="follow"):
    """A right guess regains the tally and the AI fix, but no searchlight's.

    The fighter may then make an attack that it has not spent. One whose turn in the phase is still
    to come takes it as usual.
    """

    title, subject = "Corkscrew", "follow"

    bomber: int
    declared: bool
    had_fix: bool
    seen_hits: int
    known: Hex | None

    def question(self, sortie: Sortie) -> str:
        known = self._known(sortie)
        guess = (
            "Guess right to see it again. Each way is as likely, "
            "but the map's edge or another bomber would have kept it straight."
        )
        return f"Which way does {self.fighter} follow? {f'It is in {known}.' if known else guess}"

    def pose(self, sortie: Sortie) -> list[Call]:
        fighter, bomber = sortie.fighters[self.fighter], sortie.bombers[self.bomber]
        if not bomber.flying:
            return []
        offers = swerves(fighter, self._known(sortie) or fighter.hex)
        let_go = Offer(LET_GO, "Let it go", weight=0, declines=True)
        return [Call("way", f"{fighter.name} follows", "17.4.3", (*offers, let_go))]

    def settle(self, sortie: Sortie, picks: Picks) -> None:
        fighter, bomber = sortie.fighters[self.fighter], sortie.bombers[self.bomber]
        if not picks:
            return
        if picks["way"] == LET_GO:
            sortie.announce("let go", f"{fighter.name} lets it go.", "17.4.3", minor=True)
            return
        swerve(fighter, picks["way"])
        if fighter.hex != bomber.hex:
            text = f"{fighter.name} follows into {fighter.hex}, and finds nothing."
            sortie.announce("shaken off", text, "17.4.3")
            return
        bomber.shown, bomber.seen_hits = True, max(bomber.seen_hits, self.seen_hits)
        bomber.tallied_by = sorted([*bomber.tallied_by, fighter.name])
        bomber.fixed_by = sorted([*bomber.fixed_by, *[fighter.name] * self.had_fix])
        sortie.announce("tallied", f"{fighter.name} stays with it, in {fighter.hex}.", "17.4.3")
        if fighter.engaged:
            sortie.then(Snapshot(fighter=fighter.name, declared=self.declared))

    def _known(self, sortie: Sortie) -> Hex | None:
        """Another fighter may have found it first."""
        bomber = sortie.bombers[self.bomber]
        return bomber.hex if bomber.shown else self.known


class Snapshot(Piloting, tag="snapshot"):
    """17.1: a shot at a corkscrewing bomber, with no printed firepower and no new reaction."""

    title, subject = "Attack", "attack"

    declared: bool

    def question(self, sortie: Sortie) -> str:
        return f"{self.fighter} has stayed with the corkscrew, and can still fire."

    def pose(self, sortie: Sortie) -> list[Call]:
        fighter = sortie.fighters[self.fighter]
        return [] if self.declared else gun_offers(sortie, fighter, self.policy(sortie))

    def settle(self, sortie: Sortie, picks: Picks) -> None:
        if picks.get("guns") != WAIT:
            sortie.then(Attack(self.fighter, Guns.FORWARD))
