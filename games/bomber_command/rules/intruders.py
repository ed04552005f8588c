"""12.2.3, 12.2.4: intruders over England. The air defence fires first (9.2.3)."""

from games.bomber_command import conditions, flight
from games.bomber_command.night import Attack, Night, Query
from games.bomber_command.rules.combat import NextAttack
from games.bomber_command.rules.results import british_attack
from games.bomber_command.rules.windows import stops
from games.bomber_command.terms import (
    BRITISH,
    DOWNFALL,
    ENGLAND,
    GERMAN,
    AttackKind,
    RaidId,
    RaidKind,
    UnitId,
)
from games.bomber_command.view import Ask, Asked
from games.core.seats import Seat
from games.core.state import Step


def _over_england(night: Night) -> list[UnitId]:
    fighters = [fighter for fighter in night.fighters.values() if fighter.hex == ENGLAND]
    fighters.sort(key=lambda fighter: -flight.strength(night.kit, fighter))
    return [fighter.name for fighter in fighters]


class AirDefence(Step, tag="air defence"):
    def run(self, night: Night) -> None:
        intruders = _over_england(night)
        if not intruders:
            return
        night.then(Intrusion())
        if stops(night, BRITISH, "attack"):
            night.then(AskAirDefence(seats=[BRITISH]))
        else:
            AskAirDefence().answer(night, BRITISH, list(intruders[:1]))


class AskAirDefence(Query, tag="ask air defence"):
    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.ADGB, among=tuple(_over_england(night)))

    def answer(self, night: Night, seat: Seat, plan: list[str]) -> None:
        sky = conditions.weather_modifier(night.kit, night.sky, ENGLAND)
        for name in plan:
            fighter = night.fighters[UnitId(name)]
            british_attack(night, fighter, "England's air defence", night.kit.adgb, sky)


class Intrusion(Step, tag="intrusion"):
    """The counters in England are anonymous, but a stream counter under one shows (7.2.4)."""

    def run(self, night: Night) -> None:
        raids = night.dice.shuffled([raid.id for raid in night.in_england()], "england")
        if raids and any(not night.fighters[name].rtb for name in _over_england(night)):
            raids.sort(key=lambda raid: not _shows_stream(night, raid))
            night.then(Intrude(raids, seats=[GERMAN]))


def _shows_stream(night: Night, raid_id: RaidId) -> bool:
    raid = night.raids[raid_id]
    following = night.scenario == DOWNFALL or raid.at > len(raid.plot.track)
    return following and raid.kind in (RaidKind.MAIN, RaidKind.DECOY)


class Intrude(Query, tag="intrude"):
    raids: list[RaidId]

    def ask(self, night: Night, seat: Seat) -> Ask:
        kinds = ("stream" if _shows_stream(night, raid) else "raid" for raid in self.raids)
        return Ask(Asked.INTRUDE, among=tuple(kinds))

    def answer(self, night: Night, seat: Seat, plan: dict[UnitId, int]) -> None:
        for unit, index in plan.items():
            attack = Attack(AttackKind.INTRUDER, self.raids[index], ENGLAND, unit, optional=True)
            night.attacks.append(attack)
        night.then(NextAttack())
