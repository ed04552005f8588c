"""A phase's attacks and defences: which to make, and the chits, point unit and stance for each."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from games.core.orders import Answer, Order, Refusal
from games.fab_bulge import retreats, support
from games.fab_bulge.asks import choices
from games.fab_bulge.asks.attacking import Attacking
from games.fab_bulge.asks.defending import Defending
from games.fab_bulge.asks.fighting import Fighting
from games.fab_bulge.computer.appraisal import Appraisal
from games.fab_bulge.computer.clashes import Party, Setting, asset, clash, troop
from games.fab_bulge.computer.layout import Layout
from games.fab_bulge.front import Block
from games.fab_bulge.terms import GERMAN, GUNS, TROOPS, Kind
from games.fab_bulge.view import Part

CHIT, AIR, ENGINEER, ACTION = 0.03, 0.08, 0.35, 0.35
"""In VP: the gain that is worth a chit, an air mission, an engineer and a Special Action."""


class Battles:
    """What the two roles share. `stakes` are what it is worth to win each area."""

    def __init__(self, appraisal: Appraisal, decision: Fighting) -> None:
        self.appraisal, self.decision, self.foe = appraisal, decision, appraisal.foe
        self.kit, self.view = appraisal.kit, appraisal.view
        self.plan = decision.blank()
        self.orders: list[Order] = []
        self.stakes: dict[int, float] = {}

    def give(self, order: Order) -> None:
        """One that this prompt does not take is left out."""
        with suppress(Refusal):
            self.decision.obey(self.plan, order)
            self.orders.append(order)

    def party(self, blocks: list[Block], area: int, chits: list[str]) -> Party:
        """With the first block on point."""
        kinds = [self.kit.kind(it) for it in chits]
        assets = tuple(asset(self.kit, it) for it in chits if self.kit.kind(it) in TROOPS)
        close = Kind.AIR in kinds and bool(blocks) and blocks[0].steps > 2
        return Party(
            tuple(troop(self.kit, it) for it in blocks),
            self.appraisal.start.posts.get(area, ()) + assets,
            sum(it in (*GUNS, Kind.AIR) for it in kinds) - close,
            close,
        )

    def outlook(self, area: int, blocks: list[Block], chits: list[str]) -> tuple[float, str]:
        """The battle's worth, with its best stance."""
        raise NotImplementedError

    def best(self, area: int, chits: list[str]) -> tuple[float, str, list[Block]]:
        """The same, with the blocks in the best order."""
        blocks = self.decision.blocks(self.plan, area)
        joined = self.plan[area].reinforcement if area in self.plan else ""
        orders = [it for it in (blocks, blocks[::-1]) if not it or it[0].name != joined]
        return max(((*self.outlook(area, it, chits), it) for it in orders), key=lambda it: it[0])

    def share_out(self, areas: list[int]) -> dict[int, list[str]]:
        """Each chit in turn goes where it adds most."""
        kit, side = self.kit, self.appraisal.side
        stock = Counter(self.view.front.available(kit, side, *support.KINDS))
        chosen: dict[int, list[str]] = {area: [] for area in areas}
        backing = {area: self.decision.backing(self.plan, area) for area in areas}

        def offers(area: int) -> Iterator[tuple[float, int, str]]:
            base = self.best(area, chosen[area])[0]
            for chit in +stock:
                if not backing[area].fault(chit, chosen[area]):
                    price = {Kind.AIR: AIR, Kind.ENGINEER: ENGINEER * (1 + (side == GERMAN))}
                    gain = self.best(area, [*chosen[area], chit])[0] - base
                    yield gain - price.get(kit.kind(chit), CHIT), area, chit

        bids = {area: list(offers(area)) for area in areas}
        while live := [it for each in bids.values() for it in each if it[0] > 0 and stock[it[2]]]:
            _, area, chit = max(live)
            chosen[area].append(chit)
            stock[chit] -= 1
            bids[area] = list(offers(area))
        return chosen

    def lead(self, area: int) -> str:
        """Names the point unit and any close support, and gives the best stance."""
        chits = self.plan[area].chits
        _, stance, blocks = self.best(area, chits)
        if len(blocks) > 1:
            self.give(Order.of("point", blocks[0].name))
        if self.party(blocks, area, chits).air:
            self.give(Order.of("air", blocks[0].name))
        return stance


class Attacks(Battles):
    decision: Attacking

    def outlook(self, area: int, blocks: list[Block], chits: list[str]) -> tuple[float, str]:
        appraisal, assault = self.appraisal, area in self.view.front.ground.assaults
        trapped = appraisal.is_trapped(appraisal.start, area)
        setting = self.foe.setting(area, assault=assault, trapped=trapped)
        party, found = self.party(blocks, area, chits), []
        for press in (False, True):
            result = clash(party, self.foe.defence(area), setting._replace(press=press))
            worth = appraisal.net(result) + result.cleared * self.stakes[area]
            found.append((worth - 0.01 * press, "press" * press))
        return max(found)

    def answer(self) -> Answer:
        decision, appraisal = self.decision, self.appraisal
        for area in decision.areas:
            won = appraisal.start._replace(held=appraisal.start.held | {area})
            gain = appraisal.score(won) - appraisal.score(appraisal.start)
            self.stakes[area] = max(gain, 0) + 0.1 + appraisal.opening(area)
        refights = decision.optional * self.view.breakthrough
        areas = [it for it in decision.areas if it not in refights or decision.actions({}, it)]
        chits = self.share_out(areas)
        worths = {area: self.best(area, chits[area])[0] for area in areas}
        for area in sorted(areas, key=lambda it: -worths[it]):
            if area in decision.optional and worths[area] <= ACTION * (area in refights):
                continue
            self.give(Order.of("attack", area, choices.values_of(chits[area])))
        for area in list(self.plan):
            if self.lead(area):
                self.give(Order.of("press", area))
        return tuple(self.orders)


class Defences(Battles):
    decision: Defending

    def outlook(self, area: int, blocks: list[Block], chits: list[str]) -> tuple[float, str]:
        kit, ground, appraisal = self.kit, self.view.front.ground, self.appraisal
        theirs = next(it.attack.chits for it in self.view.battles if it.area == area)
        attack = Party(
            tuple(it for it in self.foe.stacks[area] if not it.disordered),
            tuple(asset(kit, it) for it in theirs if kit.kind(it) in TROOPS),
            sum(kit.kind(it) not in TROOPS for it in theirs),
        )
        works = ground.works.get(area) == appraisal.side
        usual = self.foe.stance(area, appraisal.side, trapped=False)
        party, found = self.party(blocks, area, chits), []
        for stance in dict.fromkeys((usual, "hold", "yield")) if area in self.refuges else ["hold"]:
            setting = Setting(kit.areas[area].terrain, works, area in ground.assaults, stance)
            result = clash(attack, party, setting)
            found.append((-appraisal.net(result) - result.cleared * self.stakes[area], stance))
        return max(found)

    def _fallen_back(self, area: int, to: int) -> Layout:
        layout = self.appraisal.start
        for unit in layout.stacks.get(area, ()):
            layout = layout.without(unit, area)
            if to and len(layout.stacks.get(to, ())) < 2:
                layout = layout.with_unit(unit, to)
        posts = {at: it for at, it in layout.posts.items() if at != area}
        return layout._replace(held=layout.held - {area}, posts=posts)

    def _weigh(self, area: int) -> None:
        front, appraisal = self.view.front, self.appraisal
        blocks = front.at(area, appraisal.side)
        able = retreats.all_can(self.kit, front, blocks)
        ways = retreats.refuges(self.kit, front, blocks[0]) if able else (0,)
        after, to = max((appraisal.score(self._fallen_back(area, it)), it) for it in ways)
        self.stakes[area] = max(appraisal.score(appraisal.start) - after, 0.05)
        if to:
            self.refuges[area] = to

    def _act(self, areas: list[int]) -> None:
        """8.23, 8.24"""
        appraisal, layout, offers = self.appraisal, self.appraisal.start, []
        for area in areas:
            worth, _, blocks = self.best(area, [])
            if area in self.refuges:
                order = Order.of("withdraw", area, self.refuges[area])
                offers.append((-self.stakes[area] - worth - 0.2, area, order))
            for helper in self.decision.helpers(self.plan, area):
                unit = troop(self.kit, helper)
                moved = layout.without(unit, helper.area).with_unit(unit, area)
                exposed = max(appraisal.score(layout) - appraisal.score(moved), 0)
                gain = self.outlook(area, [*blocks, helper], [])[0] - worth - exposed
                offers.append((gain, area, Order.of("reinforce", area, helper.name)))
        for gain, area, order in sorted(offers, key=lambda it: -it[0]):
            if gain > ACTION and not self.plan[area].action:
                self.give(order)

    def answer(self) -> Answer:
        self.refuges: dict[int, int] = {}
        for area in self.plan:
            self._weigh(area)
        if self.decision.acting:
            self._act(list(self.plan))
        areas = [at for at, stand in self.plan.items() if not stand.withdraw]
        chits = self.share_out(areas) if Part.CHITS in self.decision.parts else {}
        for area in areas:
            if chits.get(area):
                self.give(Order.of("defend", area, choices.values_of(chits[area])))
            stance = self.lead(area)
            if stance == "yield":
                self.give(Order.of("yield", area, self.refuges[area]))
            elif stance == "hold":
                self.give(Order.of("hold", area))
        return tuple(self.orders)


def attack(appraisal: Appraisal) -> Answer:
    return Attacks(appraisal, Attacking(appraisal.kit, appraisal.view)).answer()


def defend(appraisal: Appraisal) -> Answer:
    return Defences(appraisal, Defending(appraisal.kit, appraisal.view)).answer()
