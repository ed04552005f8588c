"""6.4: how hits are absorbed or taken."""

from games.core.calls import Call, Offer, Picks
from games.core.policies import ASK
from games.core.seats import Seat
from games.core.words import counted
from games.fab_bulge import chits, policies, retreats, telling
from games.fab_bulge.ardennes import Ardennes
from games.fab_bulge.front import Post
from games.fab_bulge.rules import control
from games.fab_bulge.rules.asking import Deciding
from games.fab_bulge.rules.party import Party
from games.fab_bulge.rules.retreat import Retreat
from games.fab_bulge.terms import GERMAN, ROOTED, Cohesion, Kind

SPARED = (Kind.GARRISON, Kind.ENGINEER, Kind.ARMOUR)
"""The assets to lose last, from the most valued down."""


class InBattle(Deciding, kw_only=True):
    """A battle's own stance comes before the standing orders."""

    attacking: bool

    def party(self, state: Ardennes) -> Party:
        return Party(state, attacking=self.attacking)

    def seat(self, state: Ardennes) -> Seat:
        return self.party(state).side

    def policy(self, state: Ardennes) -> str:  # type: ignore[override]
        party = self.party(state)
        held = policies.held_at(state.standing.get(party.side, {}), self.subject, party.area)
        return (party.stand.stance if self.subject in ("attack", "ground") else "") or held


def strike(state: Ardennes, target: Party, hits: int, *, guns: bool) -> None:
    if target.attacking and hits:  # 6.41
        rest = [Abort(attacking=True, hits=hits - 1)] * (hits > 1)
        state.then(Lose(attacking=True, hits=1, first=True), *rest)
        return
    if hits and target.field.works:  # 6.42
        del state.ground.works[target.area]
        state.announce("works", "The field works absorb a hit, and are gone.", "6.42")
        hits -= 1
    if hits:
        state.then(Absorb(attacking=False, hits=hits, guns=guns))


class Lose(InBattle, tag="lose"):
    """6.43: one hit at a time. An attacker's `first` falls on its point unit or an asset (6.41)."""

    title = "Losses"
    subject = "losses"

    hits: int
    first: bool = False

    def question(self, state: Ardennes) -> str:
        return (
            f"{counted(self.hits, 'hit')} to take in {self.party(state).place}. Who takes the next?"
        )

    def pose(self, state: Ardennes) -> list[Call]:
        kit, party = state.kit, self.party(state)
        if not (point := party.point):
            return []
        blocks, hit = party.blocks, state.round.hit
        fresh = [it for it in blocks if it.name not in hit]
        if self.first or not any(kit.units[it].army.nation.side == party.side for it in hit):
            blocks = [it for it in blocks if it.name == point.name]
        elif fresh or party.assets:
            blocks = fresh
        steps_first = self.policy(state) == "steps"
        offers = [
            Offer(
                it.name,
                it.name,
                telling.strength(kit, it),
                self._merit(state, it.name, it.steps, steps_first),
            )
            for it in blocks
        ]
        for chit in dict.fromkeys(party.assets):
            kind = kit.kind(chit)
            dear = len(SPARED) - SPARED.index(kind) if kind in SPARED else 0
            only = kind is Kind.ENGINEER and party.side == GERMAN  # 14.52
            offers.append(Offer(chit, chit, "asset", 1 if only else 30 - dear))
        return [Call("loss", "Loss", "6.43", tuple(offers))]

    @staticmethod
    def _merit(state: Ardennes, unit: str, steps: int, steps_first: bool) -> int:
        row = state.kit.units[unit]
        return (
            0
            if steps == 1
            else 10 + 40 * steps_first + steps - row.arm.armour - row.quality(steps).rank
        )

    def settle(self, state: Ardennes, picks: Picks) -> None:
        party = self.party(state)
        if not picks:
            state.round.spare += self.hits * (not self.attacking)
            return
        name = picks["loss"]
        if block := next((it for it in party.blocks if it.name == name), None):
            state.round.hit.append(name)
            control.wound(state, block, "6.43")
        elif name in party.stand.chits:
            party.stand.chits.remove(name)
            chits.discard(state.kit, state.front, name, lost=True)
            state.announce("asset lost", f"{name} {telling.is_(name)} eliminated.", "6.43")
        else:
            control.lose_post(
                state, next(it for it in party.posts if it.chit == name), "eliminated", "6.43"
            )
        if self.hits > 1:
            state.then(Lose(attacking=self.attacking, hits=self.hits - 1))


class Abort(InBattle, tag="abort"):
    """6.41. A river assault can be called off only if there is a way back."""

    title = "Press on or abort"
    subject = "attack"

    hits: int

    def question(self, state: Ardennes) -> str:
        return f"{counted(self.hits, 'more hit')} on your attack in {self.party(state).place}."

    def pose(self, state: Ardennes) -> list[Call]:
        party, policy = self.party(state), self.policy(state)
        left, costly = party.steps - self.hits, self.hits - len(party.assets)
        worth_it = left > 0 and (costly <= 0 or (costly == 1 and left >= 2 * party.enemy.steps))
        press = policy == "press" or (policy in ("judge", ASK) and worth_it)
        offers = [Offer("press", "Press on", f"lose {counted(self.hits, 'step')}", 2 * press)]
        stuck = party.field.assault and not retreats.all_can(
            state.kit, state.front, party.blocks, over_river=True
        )
        if party.blocks and not stuck:
            offers.append(Offer("abort", "Abort", "no more losses, but disordered"))
        return [Call("attack", "The attack", "6.41", tuple(offers))]

    def settle(self, state: Ardennes, picks: Picks) -> None:
        if picks["attack"] == "press":
            state.then(Lose(attacking=True, hits=self.hits))
            return
        party, state.round.aborted = self.party(state), True
        state.announce("aborted", "The attack is aborted, and its units are disordered.", "6.41")
        blocks = party.blocks
        for block in blocks:
            block.marks.cohesion = Cohesion.DISORDERED
        if party.field.assault:
            state.then(*(Retreat(unit=it.name, over_river=True) for it in blocks))


class Absorb(InBattle, tag="absorb"):
    """6.42: disorder absorbs a hit from `guns`, and retreat one from ground fire."""

    title = "Hold or give way"
    subject = "ground"

    hits: int
    guns: bool

    def question(self, state: Ardennes) -> str:
        source = "artillery" if self.guns else "ground fire"
        return (
            f"{counted(self.hits, 'hit')} from {source} on your defence of "
            f"{self.party(state).place}."
        )

    def pose(self, state: Ardennes) -> list[Call]:
        party, policy = self.party(state), self.policy(state)
        hold = Offer("hold", "Take the losses", counted(self.hits, "step"), declines=True)
        cheap = self.hits <= len(party.assets) - len(party.posts)
        if self.guns:
            able = any(it.marks.cohesion is not Cohesion.DISORDERED for it in party.blocks)
            other = Offer("give", "Be disordered", "absorbs one hit", 2 * (not cheap))
        else:
            able = retreats.all_can(state.kit, state.front, party.blocks)
            vital = state.kit.areas[party.area].objective or party.area in state.kit.goals
            tenable = (
                vital and state.front.holder(party.area) == party.side and party.steps > self.hits
            )
            goes = policy == "yield" or (policy in ("judge", ASK) and not (cheap or tenable))
            other = Offer("give", "Retreat", "absorbs one hit, and disorders", 2 * goes)
        return [Call("defence", "The defence", "6.42", (hold, *[other] * able))]

    def settle(self, state: Ardennes, picks: Picks) -> None:
        party, hits = self.party(state), self.hits
        if picks["defence"] == "give":
            hits -= 1
            if self.guns:
                for block in party.blocks:
                    block.marks.cohesion = Cohesion.DISORDERED
                state.announce(
                    "disordered", "The defenders are disordered, which absorbs a hit.", "6.42"
                )
            else:
                state.round.retreated = True
                state.announce("gives way", "The defenders give way, which absorbs a hit.", "6.42")
                hits -= sum(forsake(state, it) for it in party.posts)
        if hits > 0:
            state.then(Lose(attacking=False, hits=hits))


def forsake(state: Ardennes, post: Post) -> bool:
    """16.21: units retreat from an asset's area. True if that is the end of it."""
    if state.kit.kind(post.chit) in ROOTED:
        control.lose_post(state, post, "left behind, and lost", "16.21")
        return True
    state.ground.posts.remove(post)
    chits.discard(state.kit, state.front, post.chit)
    return False
