"""4, 8: each area in turn is turned up, and its fighters are shared out and given their aces."""

from games.battle_of_britain import faces, tactics
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.pieces import Pile, Plane, Raid
from games.battle_of_britain.rules.air import Engage
from games.battle_of_britain.rules.bombing import Bomb
from games.battle_of_britain.rules.choosing import Deciding, place_of, title, told_apart
from games.battle_of_britain.rules.defences import Defend
from games.battle_of_britain.terms import BRITISH, DEFENCES, Area, Kind
from games.core.calls import Call, Offer, Picks
from games.core.seats import Seat
from games.core.state import Step


class Resolve(Step, tag="resolve"):
    """Air combat for every raid, then the defences by day and by night, then the bombs."""

    area: Area

    def run(self, battle: Battle) -> None:
        area, kit = self.area, battle.kit
        sector, raids = battle.table.sectors[area], battle.table.raids_on(area)
        if not (raids or sector.day.size or sector.night.size):
            return
        battle.phase = area.label
        for raid in raids:
            when = " by night" * raid.night
            battle.announce("revealed", f"{title(raid.seat)}{when}: {faces.named(raid.cards)}.")
            _turn_up(battle, raid)
        placed = [faces.named(sector.day.cards) or "no new cards"]
        placed += [f"by night, {faces.named(sector.night.cards)}"] * bool(sector.night.size)
        placed += [f"already there, {faces.named(sector.defences)}"] * bool(sector.defences)
        text = f"RAF: {'; '.join(placed)}.{' No raid comes.' * (not raids)}"
        battle.announce("revealed", text, minor=not raids)
        sector.defences = kit.in_order([*sector.defences, *_turn_up(battle, sector.day)])
        sector.night_defences = _turn_up(battle, sector.night)
        if raids:
            battle.then(
                Split(area=area),
                *[SeatAce(area=area) for _ in sector.day.cards],
                *(SeatAce(hand=raid.seat, area=area) for raid in raids for _ in raid.cards),
                *(Engage(raid=raid.seat) for raid in raids),
                Defend(area=area, night=False),
                Defend(area=area, night=True),
                *(Bomb(hand=raid.seat) for raid in raids),
            )


def _turn_up(battle: Battle, pile: Pile) -> list[str]:
    """Gives its defences."""
    kit, cards = battle.kit, pile.cards
    pile.planes = [Plane(name) for name in kit.of_kind(cards, Kind.FIGHTER, Kind.BOMBER)]
    pile.cards, pile.turned = kit.of_kind(cards, Kind.ACE), True
    return kit.of_kind(cards, *DEFENCES)


class Split(Deciding, tag="split"):
    """8: each fighter meets one raid, chosen once they are face up. 13.3: the script deals them
    round the raids, best first."""

    title, subject = "Sharing out fighters", "split"

    area: Area

    def question(self, battle: Battle) -> str:
        return "Choose the raid that each fighter meets (8)."

    def pose(self, battle: Battle) -> list[Call]:
        calls: list[Call] = []
        kit, met = battle.kit, {raid.seat: 0 for raid in battle.table.raids}
        planes = self._fighters(battle)
        labels = told_apart({place: plane.card for place, (plane, _) in enumerate(planes)})
        for key, (plane, raids) in zip(labels, planes, strict=True):
            offers = []
            for raid in raids:
                worth = tactics.next_meeting(kit, raid, plane, met[raid.seat])
                weight = -met[raid.seat] if battle.scripted else tactics.weight(worth)
                note = faces.named(it.card for it in raid.planes)
                offers.append(Offer(raid.seat, title(raid.seat), note, weight))
            calls.append(Call(key, labels[key], "8", tuple(offers)))
            met[Seat(calls[-1].favourite)] += 1
        return calls

    def settle(self, battle: Battle, picks: Picks) -> None:
        told = []
        for (plane, raids), pick in zip(self._fighters(battle), picks.values(), strict=True):
            plane.raid = next(raid.seat for raid in raids if raid.seat == pick)
            told += [f"{plane.card} meets {title(plane.raid)}"] * (len(raids) > 1)
        if told:
            battle.announce("split", f"{'; '.join(told)}.", minor=True)

    def _fighters(self, battle: Battle) -> list[tuple[Plane, list[Raid]]]:
        """Those with a raid to meet, best first, each with the raids that it can."""
        sector = battle.table.sectors[self.area]
        return [
            (plane, raids)
            for pile, night in ((sector.day, False), (sector.night, True))
            if (raids := battle.table.raids_on(self.area, night))
            for plane in sorted(pile.planes, key=lambda it: -tactics.punch(battle.kit, it))
        ]


class SeatAce(Deciding, tag="seat ace"):
    """12.3: its fighter is named as combat begins. 13.3: the script's goes to the earliest raid."""

    title, subject = "Seating an ace", "aces"

    area: Area

    def question(self, battle: Battle) -> str:
        return f"Which fighter does your {self._pile(battle).cards[0]} fly (12.3)?"

    def pose(self, battle: Battle) -> list[Call]:
        kit, planes = battle.kit, self._pile(battle).planes
        free = {
            place: plane.card
            for place, plane in enumerate(planes)
            if kit.cards[plane.card].kind is Kind.FIGHTER and not plane.ace
        }
        offers = []
        for value, label in told_apart(free).items():
            plane = planes[place_of(value)]
            worth = tactics.punch(kit, plane)
            if battle.scripted and plane.raid:
                aces = sum(bool(it.ace) for it in planes if it.raid == plane.raid)
                worth -= 100 * aces + 10 * battle.raiders.index(plane.raid)
            note = f"Meets {title(plane.raid)}" if plane.raid else ""
            offers.append(Offer(value, label, note, tactics.weight(worth)))
        return [Call("fighter", "The ace flies", "12.3", tuple(offers))]

    def settle(self, battle: Battle, picks: Picks) -> None:
        pile = self._pile(battle)
        plane = pile.planes[place_of(picks["fighter"])]
        plane.ace = pile.cards.pop(0)
        battle.announce(
            "ace", f"{title(self.hand)}'s {plane.ace} flies the {plane.card}.", minor=True
        )

    def _pile(self, battle: Battle) -> Pile:
        table = battle.table
        return table.sectors[self.area].day if self.hand == BRITISH else table.raid(self.hand)
