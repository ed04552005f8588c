"""7.4.4 to 7.4.8, 7.6: the Recovery phase."""

from msgspec import Struct

from games.bomber_command import flight
from games.bomber_command.card_types import Effect
from games.bomber_command.kit import clamped
from games.bomber_command.night import Moment, Night, Raid
from games.bomber_command.pieces import Fighter, Play
from games.bomber_command.rules.patrols import Patrols
from games.bomber_command.rules.results import ground, lose_fighters, post
from games.bomber_command.rules.tame_boar import DropOut
from games.bomber_command.rules.windows import card_modifiers, handles, open_window
from games.bomber_command.terms import (
    BRITISH,
    DOWNFALL,
    ENGLAND,
    Phase,
    RaidId,
    RaidKind,
    Status,
    UnitId,
    Weather,
    Zone,
)
from games.bomber_command.view import When
from games.core.dice import Modifier
from games.core.state import Step
from games.core.words import counted

OUT_OF_RANGE = 4  # 7.4.7
HARM_PER_POINT = 5  # 7.6
FIDO = -3  # 7.6.1
CLAIM_STANDS, HUNT_STANDS = 1, 5  # 9.9.1, 9.9.2


class Landing(Struct, frozen=True):
    unit: UnitId
    zone: Zone
    diverted: bool
    far: bool


class Recover(Step, tag="recover"):
    """7.4.5 comes first. 7.5: a unit with no fuel lands whether it was told to or not."""

    landing: list[UnitId]
    diverting: list[UnitId]

    def run(self, night: Night) -> None:
        night.phase = Phase.RECOVERY
        for fighter in night.fighters.values():
            if fighter.status is Status.REARMING:
                fighter.status = Status.READY
        fighters = [
            fighter
            for name, fighter in night.fighters.items()
            if fighter.airborne and (name in self.landing or not fighter.fuel)
        ]
        night.then(
            *(DropOut(fighter.name) for fighter in fighters if fighter.raid),
            Land([fighter.name for fighter in fighters], self.diverting),
            ReopenAirfields(),
            RecoverRaids(),
        )


class Land(Step, tag="land"):
    units: list[UnitId]
    diverting: list[UnitId]

    def run(self, night: Night) -> None:
        if not self.units:
            return
        landings = [self._landing(night, night.fighters[name]) for name in self.units]
        for name in self.units:
            ground(night, night.fighters[name], Status.LANDING)
        open_window(
            night,
            Moment(When.RECOVERY, units=list(self.units)),
            BRITISH,
            LandingRolls(landings),
            Patrols(self.units, landing=True, zones={it.unit: it.zone for it in landings}),
            Rearm(landings),
        )

    def _landing(self, night: Night, fighter: Fighter) -> Landing:
        kit, name, hex_ = night.kit, fighter.name, fighter.hex
        assert hex_ is not None
        far = flight.out_of_range(kit, hex_)
        if flight.at_home(kit, name, hex_) and name not in self.diverting:
            return Landing(name, kit.units[name].division, diverted=False, far=far)
        allied = kit.scenario == DOWNFALL and kit.zone(hex_) is Zone.JD4  # 7.4.8
        zone = Zone.JD3 if allied or hex_ == ENGLAND else kit.zone(hex_)  # 12.2.2
        return Landing(name, zone, diverted=True, far=far)


class LandingRolls(Step, tag="landing rolls"):
    landings: list[Landing]

    def run(self, night: Night) -> None:
        kit, moment = night.kit, night.moments.pop()
        for landing in self.landings:
            weather = Weather.FOG if landing.far else night.sky.weather[landing.zone]
            sky = Modifier(kit.airfield_weather[weather].recovery, weather.value)
            accident = card_modifiers(night, moment, landing.unit)
            far = Modifier(OUT_OF_RANGE * landing.far, "out of range")
            roll = night.roll(2, [sky, far, *accident])
            row = clamped(kit.recovery, roll.total)
            lost = max(row.lost, len(accident))
            how = f"diverts to {landing.zone}" if landing.diverted else "lands at home"
            text = f"{landing.unit} {how}: {lose_fighters(night, lost)}"
            if row.mishap:
                ground(night, night.fighters[landing.unit], Status.REMOVED)
            if row.mishap or landing.diverted:
                text += ". It is out for the night"
            night.announce("landed", f"{text}.", "7.4.4", roll, minor=not lost and not row.mishap)


class Rearm(Step, tag="rearm"):
    landings: list[Landing]

    def run(self, night: Night) -> None:
        for landing in self.landings:
            fighter = night.fighters[landing.unit]
            if fighter.status is Status.LANDING:
                ground(night, fighter, Status.REMOVED if landing.diverted else Status.REARMING)


class ReopenAirfields(Step, tag="reopen airfields"):
    """7.4.6"""

    def run(self, night: Night) -> None:
        for fighter in list(night.fighters.values()):
            if fighter.status is Status.CLOSED:
                ground(night, fighter, Status.REARMING)


class RecoverRaids(Step, tag="recover raids"):
    """7.2.4: a raid lands once the last of its stream is in England."""

    def run(self, night: Night) -> None:
        home = [raid for raid in night.in_england() if not night.hexes_of(raid)]
        home = night.dice.shuffled(home, "landing order")
        night.then(*(RecoverRaid(raid.id) for raid in home))


class RecoverRaid(Step, tag="recover raid"):
    raid: RaidId

    def run(self, night: Night) -> None:
        raid = night.raids[self.raid]
        if raid.kind in (RaidKind.MAIN, RaidKind.DECOY):
            open_window(night, Moment(When.RECOVERY), BRITISH, BomberLandings(raid.id))
            return
        raid.recovered = True
        if raid.kind is RaidKind.MOSQUITO:
            self._confirm_claims(night, raid)
        else:
            night.announce("raid landed", "A raid of minelayers lands in England.", "7.6")
        _close_box(night, raid, raid.kind)

    def _confirm_claims(self, night: Night, raid: Raid) -> None:
        """9.9.1, 9.9.2"""
        claims, raid.losses = raid.losses, 0
        claimed = f", with {counted(claims, 'loss', 'losses')} claimed" * bool(claims)
        night.announce("raid landed", f"A Mosquito raid lands in England{claimed}.", "9.9.1")
        for claim in range(claims):
            hunted = claim < raid.hunts
            roll = night.roll(1)
            stands = roll.total <= (HUNT_STANDS if hunted else CLAIM_STANDS)
            raid.losses += stands
            outcome = "is confirmed" if stands else "is false: the Mosquito got away"
            text = f"A {'hunt' if hunted else 'loss'} claim {outcome}."
            night.announce("claim", text, "9.9.2" if hunted else "9.9.1", roll, minor=not stands)


class BomberLandings(Step, tag="bomber landings"):
    """7.6"""

    raid: RaidId

    def run(self, night: Night) -> None:
        night.moments.pop()
        raid, weather = night.raids[self.raid], night.sky.weather[Zone.ENGLAND]
        harm = f"{raid.disruption} disruption and {raid.damage} flak damage"
        roll = night.roll(
            2,
            [
                Modifier(night.kit.airfield_weather[weather].recovery, weather.value),
                Modifier(
                    (raid.disruption + raid.damage) // HARM_PER_POINT, "disruption and damage"
                ),
                Modifier(FIDO * (night.sky.fido and weather is Weather.FOG), "FIDO"),
            ],
        )
        lost = clamped(night.kit.recovery, roll.total).lost
        raid.losses += lost
        raid.recovered = True
        outcome = f"{counted(lost, 'bomber')} lost" if lost else "no loss"
        text = f"A bomber stream lands in England, with {harm}: {outcome}."  # 9.8.3, 12.5
        night.announce("raid landed", text, "7.6", roll)
        _close_box(night, raid, None)


def _close_box(night: Night, raid: Raid, kind: RaidKind | None) -> None:
    """Clearing a raid's markers from its box shows which raid it was (8.3)."""
    marked = raid.losses or raid.disruption or raid.damage
    box = night.boxes.get(raid.id)
    if not night.option("fog") and (marked or (box and box.losses)):
        night.announce("raid named", f"That was {post(night, raid, kind)}.", "8.3", minor=True)
        night.boxes[raid.id].recovered = True


@handles(Effect.FIDO)
def _light_fido(night: Night, play: Play) -> None:
    night.sky.fido = True
