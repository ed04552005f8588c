"""9: flak and balloons."""

from games.battle_of_britain import odds, tactics
from games.battle_of_britain.battle import Battle
from games.battle_of_britain.pieces import Plane, Raid
from games.battle_of_britain.rules import script
from games.battle_of_britain.rules.choosing import Deciding, place_of, told_apart, whose
from games.battle_of_britain.rules.drawing import pool
from games.battle_of_britain.rules.losses import shoot_down
from games.battle_of_britain.terms import BRITISH, Area, Kind
from games.core.calls import Call, Offer, Picks


class Defend(Deciding, tag="defend"):
    """9.1, 9.2: each defence takes one bomber by day and one by night. All are aimed first.

    13.3: the script's are dealt round the raids.
    """

    title, subject = "Flak and balloons", "flak"

    area: Area
    night: bool

    def question(self, battle: Battle) -> str:
        return "Give each defence a bomber. Several may share one (9.1, 9.2)."

    def pose(self, battle: Battle) -> list[Call]:
        kit, bombers, names = battle.kit, self._bombers(battle), self._defences(battle)
        if not bombers:
            return []
        labels = told_apart({at: whose(r.seat, it.card) for at, (r, it) in enumerate(bombers)})
        alive, calls = dict.fromkeys(labels, 1.0), []
        due = script.dealt(battle, self.area, self.night, len(names)) if battle.scripted else {}
        for key, label in told_apart(dict(enumerate(names))).items():
            defence, offers, chances = kit.cards[names[place_of(key)]], [], {}
            for value, (raid, bomber) in zip(labels, bombers, strict=True):
                chances[value] = odds.defence_chance(
                    defence, kit.cards[bomber.card], night=self.night
                )
                worth = tactics.defence_worth(kit, defence, raid, bomber, alive[value])
                worth += 10 * (raid.seat == due.get(place_of(key)))
                note = f"{chances[value]:.0%} to down it"
                offers.append(Offer(value, labels[value], note, tactics.weight(worth)))
            calls.append(Call(key, label, "9", tuple(offers)))
            alive[calls[-1].favourite] *= 1 - chances[calls[-1].favourite]
        return calls

    def settle(self, battle: Battle, picks: Picks) -> None:
        bombers, names = self._bombers(battle), self._defences(battle)
        standing = len(battle.table.sectors[self.area].defences)
        for key, pick in picks.items():
            raid, bomber = bombers[place_of(pick)]
            self._fire(battle, names[place_of(key)], raid, bomber, place_of(key) < standing)

    def _fire(self, battle: Battle, name: str, raid: Raid, bomber: Plane, day_card: bool) -> None:
        """They fire together, so balloons can be spent on a bomber that flak has also hit."""
        defence = battle.kit.cards[name]
        balloons = defence.kind is Kind.BALLOONS
        if not bomber.flying and not (balloons and day_card):
            return
        needed = odds.defence_hit(defence, battle.kit.cards[bomber.card], night=self.night)
        roll = pool(battle, defence.dice)
        hit, target = min(roll.dice) <= needed, whose(raid.seat, bomber.card)
        does = "no hit on" if not hit else "down goes" if bomber.flying else "a second hit on"
        text = f"{whose(BRITISH, name)}, needing {needed} or less: {does} {target}."
        if hit:
            text += " The balloons are spent." * (balloons and day_card)
        elif balloons and bomber.flying and not self.night:
            bomber.balloons += 1
            text += " Its aim is spoiled."
        battle.announce("defence", text, "9.2" if balloons else "9.1", roll, minor=not hit)
        if hit and bomber.flying:
            shoot_down(battle, raid.seat, bomber, raid)
        if hit and balloons and day_card:
            battle.table.sectors[self.area].defences.remove(name)
            battle.discard(name)

    def _bombers(self, battle: Battle) -> list[tuple[Raid, Plane]]:
        raids = battle.table.raids_on(self.area, self.night)
        return [(raid, plane) for raid in raids for plane in raid.planes if plane.flying]

    def _defences(self, battle: Battle) -> list[str]:
        sector = battle.table.sectors[self.area]
        return sector.defences + sector.night_defences * self.night
