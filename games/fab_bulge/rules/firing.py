"""6.25 to 6.28, 6.33, 18.4: the fire of a combat round."""

from games.core.calls import Call, Offer, Picks
from games.core.dice import Modifier
from games.core.state import Step
from games.core.words import counted
from games.fab_bulge import chits, fire, telling
from games.fab_bulge.ardennes import Ardennes
from games.fab_bulge.fire import Fighter
from games.fab_bulge.rules import control, hits
from games.fab_bulge.rules.party import Party
from games.fab_bulge.terms import Cohesion, Kind, Nation, Once


def _throw(
    state: Ardennes, names: list[str], dice: int, modifiers: list[Modifier], rule: str
) -> int:
    roll = state.test(modifiers, dice)
    scored = fire.hits(roll)
    state.announce(
        "fire",
        f"{telling.chits(names)}: {counted(scored, 'hit') if scored else 'no hits'}.",
        rule,
        roll,
    )
    return scored


class Barrage(Step, tag="barrage"):
    """6.25, 6.26: the defender's guns fire even if those that they support are dead."""

    attacking: bool

    def run(self, state: Ardennes) -> None:
        party = Party(state, attacking=self.attacking)
        if not self.attacking and not party.steps:
            state.round.broken = True  # 6.8
        if party.guns and (target := party.enemy.point):
            modifiers = fire.artillery(target, party.field, state.options, attacking=self.attacking)
            scored = _throw(
                state, party.guns, len(party.guns), modifiers, "6.25" if self.attacking else "6.26"
            )
            hits.strike(state, party.enemy, scored, guns=True)


def volley(state: Ardennes, party: Party, target: Fighter) -> int:
    """One roll for all who need the same, for the same reasons."""
    groups: dict[tuple[Modifier, ...], list[Fighter]] = {}
    for firer in party.firers:
        air = firer.name == party.stand.close_support
        modifiers = fire.ground(firer, target, party.field, attacking=party.attacking, air=air)
        groups.setdefault(tuple(it for it in modifiers if it.amount), []).append(firer)
    rule = "6.28" if party.attacking else "6.27"
    return sum(
        _throw(
            state, [it.name for it in firers], sum(it.steps for it in firers), list(modifiers), rule
        )
        for modifiers, firers in groups.items()
    )


class Volley(Step, tag="volley"):
    """6.27, 6.28"""

    attacking: bool

    def run(self, state: Ardennes) -> None:
        party = Party(state, attacking=self.attacking)
        if not state.round.aborted and (target := party.enemy.point):
            hits.strike(state, party.enemy, volley(state, party, target), guns=False)


class Ruse(Step, tag="ruse"):
    """18.4"""

    unit: str

    def run(self, state: Ardennes) -> None:
        party = Party(state, attacking=state.phasing == Nation.GERMANY.side)
        foe, point = party.enemy, party.enemy.point
        alive = any(it.name == self.unit for it in party.blocks)
        if state.round.aborted or not (alive and point) or point.disordered:
            return
        block = next((it for it in foe.blocks if it.name == point.name), None)
        if block and block.nation is not Nation.US:
            return
        text = f"{point.name} meets {self.unit} in American dress"
        if not control.steady(state, point, text, "18.4", "against the ruse"):
            return
        if block:
            block.marks.cohesion = Cohesion.DISORDERED
            state.announce("disordered", f"{block.name} is disordered.", "18.4")
        elif post := next((it for it in foe.posts if it.chit == point.name), None):
            control.lose_post(state, post, "scattered, and eliminated", "18.4")
            state.round.broken = not foe.steps


def ruse_of(state: Ardennes, party: Party) -> str:
    """18.4: the unit that must lead, in its first battle."""
    name = fire.disguised(state.kit, state.front, state.options, party.blocks)
    if not name or name == party.stand.reinforcement:
        return ""
    state.ground.spent.append(Once.RUSE)
    return name


class Breach(hits.InBattle, tag="breach"):
    """6.33"""

    title = "Engineers"
    subject = "attack"

    def question(self, state: Ardennes) -> str:
        return f"Your engineers can clear the field works in {self.party(state).place}, or fire."

    def pose(self, state: Ardennes) -> list[Call]:
        party = self.party(state)
        able = party.field.works and party.assigned(Kind.ENGINEER) and party.enemy.steps
        offers = (Offer("clear", "Clear the field works", weight=2), Offer("fire", "Fire"))
        return (
            [Call("engineers", "Engineers", "6.33", offers)]
            if able and not state.round.aborted
            else []
        )

    def settle(self, state: Ardennes, picks: Picks) -> None:
        if picks.get("engineers") == "clear":
            party = self.party(state)
            party.stand.chits.remove(chit := party.assigned(Kind.ENGINEER)[0])
            chits.discard(state.kit, state.front, chit)
            del state.ground.works[party.area]
            state.announce("works", f"{chit} clear the field works.", "6.33")
