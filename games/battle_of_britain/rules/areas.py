"""4, 8: each area in turn is turned up, and its fighters are shared out and given their aces."""

from games.battle_of_britain import faces, tactics
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.pieces import Pile, Plane, Raid
from games.battle_of_britain.rules.air import Engage
from games.battle_of_britain.rules.bombing import Bomb
from games.battle_of_britain.rules.choosing import Deciding, place_of, title, told_apart, whose
from games.battle_of_britain.rules.defences import Defend
from games.battle_of_britain.terms import BRITISH, DEFENCES, Area, Kind
from games.core.calls import Call, Offer, Picks
from games.core.seats import Seat
from games.core.state import Step
from games.core.words import listed


class Resolve(Step, tag="resolve"):
    """Air combat for every raid, then the defences by day and by night, then the bombs."""

    area: Area

    def run(self, battle: Battle) -> None:
        area = self.area
        sector, raids = battle.table.sectors[area], battle.table.raids_on(area)
        if not raids:
            return
        battle.phase = area.label
        for raid in raids:
            when = " by night" * raid.night
            battle.announce("revealed", f"{title(raid.seat)}{when}: {faces.named(raid.cards)}.")
            _turn_up(battle, raid)
        battle.announce("revealed", f"RAF: {_turn_up_sector(battle, area)}.")
        battle.then(
            Split(area=area),
            *[SeatAce(area=area) for _ in sector.day.cards],
            *(SeatAce(hand=raid.seat, area=area) for raid in raids for _ in raid.cards),
            *(Engage(raid=raid.seat) for raid in raids),
            Defend(area=area, night=False),
            Defend(area=area, night=True),
            *(Bomb(hand=raid.seat) for raid in raids),
        )


def turn_up_the_rest(battle: Battle) -> None:
    """11: cards that no raid has met are shown too, since the defences among them stay."""
    quiet = [
        f"{area.phrase} ({_turn_up_sector(battle, area)})"
        for area, sector in battle.table.sectors.items()
        if not battle.table.raids_on(area) and (sector.day.size or sector.night.size)
    ]
    if quiet:
        battle.announce("revealed", f"No raid met the RAF over {listed(quiet, 'or')}.", minor=True)


def _turn_up_sector(battle: Battle, area: Area) -> str:
    """Gives all that the RAF has there, in words."""
    kit, sector = battle.kit, battle.table.sectors[area]
    day = faces.named(kit.in_order([*sector.day.cards, *sector.defences]))
    night = f"by night, {faces.named(sector.night.cards)}" * bool(sector.night.size)
    sector.defences = kit.in_order([*sector.defences, *_turn_up(battle, sector.day)])
    sector.night_defences = _turn_up(battle, sector.night)
    return "; ".join(filter(None, (day, night))) or "nothing"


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
        sent: dict[Seat, list[str]] = {raid.seat: [] for raid in battle.table.raids}
        for (plane, raids), pick in zip(self._fighters(battle), picks.values(), strict=True):
            plane.raid = Seat(pick)
            sent[plane.raid] += [plane.card] * (len(raids) > 1)
        if told := [f"{faces.named(it)} against {title(seat)}" for seat, it in sent.items() if it]:
            battle.announce("split", f"The RAF sends {'; '.join(told)}.", minor=True)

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
        if not self._in_combat(battle):
            return []
        unlike = {
            (plane.card, plane.raid): place
            for place, plane in reversed(list(enumerate(planes)))
            if kit.cards[plane.card].kind is Kind.FIGHTER and not plane.ace
        }
        free = {place: planes[place].card for place in sorted(unlike.values())}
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
        if picks:
            pile = self._pile(battle)
            plane = pile.planes[place_of(picks["fighter"])]
            plane.ace = pile.cards.pop(0)
            text = f"{whose(self.hand, plane.ace)} flies the {plane.card}."
            battle.announce("ace", text, minor=True)

    def _in_combat(self, battle: Battle) -> bool:
        met = {plane.raid for plane in battle.table.sectors[self.area].day.planes} - {None}
        return bool(met) if self.hand == BRITISH else self.hand in met

    def _pile(self, battle: Battle) -> Pile:
        table = battle.table
        return table.sectors[self.area].day if self.hand == BRITISH else table.raid(self.hand)
