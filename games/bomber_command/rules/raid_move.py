"""7.2, 9.1.2: the raids move in secret, and Germany declares the attacks that this opens."""

from games.bomber_command import conditions, flight, routes
from games.bomber_command.asks.intercept import InterceptPlan
from games.bomber_command.card_types import Effect
from games.bomber_command.night import Attack, Drop, Moment, Night, Opening, Raid
from games.bomber_command.pieces import Mission, Play, Seen
from games.bomber_command.rules.combat import NextAttack
from games.bomber_command.rules.results import order_home
from games.bomber_command.rules.windows import CardQuery, handles, phase_window, stops
from games.bomber_command.terms import BRITISH, GERMAN, AttackKind, Phase, RaidKind, Task, UnitId
from games.bomber_command.view import Ask, Asked, Marker, When
from games.core.hexes import Hex, reading_order
from games.core.seats import Seat
from games.core.state import Step
from games.core.words import counted, listed

SEEN = {AttackKind.GCI: Seen.GCI, AttackKind.FLAK: Seen.FLAK, AttackKind.WILD_BOAR: Seen.BOMBS}


class RaidMove(Step, tag="raid move"):
    def run(self, night: Night) -> None:
        night.phase = Phase.RAID_MOVE
        night.counters = []
        night.then(MoveRaids())
        phase_window(night, BRITISH, When.RAID_MOVE)


class MoveRaids(Step, tag="move raids"):
    """Whatever is told of it is in order of hex, since the order of the raids is a secret."""

    def run(self, night: Night) -> None:
        cover = flight.gci_cover(night.kit, night.fighters.values())
        abroad, dropped = len(night.in_england()), len(night.drops)
        openings = []
        for raid in night.raids.values():
            if not raid.recovered:
                for hex_ in self._move(night, raid):
                    markers = self._markers(night, raid, hex_, gci=hex_ in cover)
                    openings += [Opening(marker, raid.id) for marker in markers]
        night.openings = sorted(night.dice.shuffled(openings, "markers"), key=_by_place)
        night.drops[dropped:] = sorted(night.drops[dropped:], key=lambda drop: drop.city)
        self._report(night, len(night.in_england()) - abroad)
        self._shed_infiltrators(night)
        night.then(Interception())
        if len(night.drops) > dropped and stops(night, BRITISH, "bomb drop"):
            phase_window(night, BRITISH, When.BOMB_DROP)

    def _move(self, night: Night, raid: Raid) -> routes.Track:
        plot, before = raid.plot, raid.at
        raid.at, raid.stretched, raid.struck = routes.position(plot, night.turn), False, []
        bombs = plot.kind in (RaidKind.MAIN, RaidKind.MOSQUITO)
        if bombs and plot.aim is not None and before < plot.aim <= raid.at:  # 10.2
            night.drops.append(Drop(plot.target, night.turn, raid.id))
        return routes.entered(night.kit, plot, before, raid.at) if raid.at != before else ()

    def _markers(self, night: Night, raid: Raid, hex_: Hex, *, gci: bool) -> list[Marker]:
        """9.3, 9.5.1, 9.6.1: area flak spares a raid that is bombing in its hex."""
        kit, city = night.kit, raid.plot.target
        markers = [Marker(hex_, AttackKind.GCI)] * gci
        if any(drop.raid == raid.id for drop in night.drops) and kit.hex_of(city) == hex_:
            armed = conditions.city_flak(kit, night.air, city) is not None
            markers += [Marker(hex_, AttackKind.FLAK, city)] * armed
            markers.append(Marker(hex_, AttackKind.WILD_BOAR, city))
        elif kit.hexes[hex_].area_flak is not None:
            markers.append(Marker(hex_, AttackKind.FLAK))
        return markers

    def _report(self, night: Night, landfalls: int) -> None:
        kit = night.kit
        places = [self._whereabouts(night, raid) for raid in night.raids.values()]
        if any(places):
            night.tell((BRITISH,), "own raids", f"Your raids: {'; '.join(filter(None, places))}.")
        for drop in night.drops:
            if drop.turn == night.turn:
                text = f"Bombs fall on {drop.city} ({kit.hex_of(drop.city)})."
                night.announce("bomb drop", text, "10.2")
        passed: dict[str, list[str]] = {}
        for opening in night.openings:
            marker = opening.marker
            night.sight(marker.hex, Seen.BOMBS if marker.city else SEEN[marker.kind])
            if not marker.city:
                zone = "Himmelbett" if marker.kind is AttackKind.GCI else "area flak"
                passed.setdefault(zone, []).append(marker.hex)
        for zone, hexes in passed.items():
            night.announce("passage", f"Raids pass through {zone} in {listed(hexes)}.", "9.1.2")
        if landfalls:
            text = f"Back over England: {counted(landfalls, 'raid')}."
            night.announce("landfall", text, "7.2.4")

    def _whereabouts(self, night: Night, raid: Raid) -> str:
        name = f"{raid.id} ({raid.kind})"
        if raid.recovered or raid.at < 0:
            return ""
        if raid.at >= len(raid.plot.track):
            return f"{name} over England"
        if not night.hexes_of(raid):
            return f"{name} escorting"
        return f"{name} at {night.kit.locate(raid.plot.track[raid.at], raid.plot.target)}"

    def _shed_infiltrators(self, night: Night) -> None:
        """9.4.3: when all of a raid has left the map, they are left in its exit hex."""
        for fighter in night.fighters.values():
            if fighter.raid and not night.hexes_of(night.raids[fighter.raid]):
                fighter.hex, fighter.raid = night.raids[fighter.raid].plot.track[-1], None
                order_home(night, fighter)
                text = f"{fighter.name} loses its raid at {fighter.hex}, and turns for home."
                night.announce("left raid", text, "9.4.3")


def _by_place(opening: Opening) -> tuple[tuple[str, int], int, str]:
    marker = opening.marker
    return reading_order(marker.hex), list(AttackKind).index(marker.kind), marker.city


class Interception(Step, tag="interception"):
    """Area flak alone leaves nothing to decide, so it fires unasked."""

    def run(self, night: Night) -> None:
        if not night.openings:
            return
        night.moments.append(Moment(When.BOMB_DROP))
        markers = [opening.marker for opening in night.openings]
        routine = all(each.kind is AttackKind.FLAK and not each.city for each in markers)
        asked = not routine or stops(night, GERMAN, "attack")
        night.then(Intercept(seats=[GERMAN] * asked, giver=GERMAN))


class Intercept(CardQuery, tag="intercept"):
    """9.1.1: every attack is declared before any is rolled, and none is compulsory (9.0)."""

    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.INTERCEPT, leftover=self.rest)

    def carry_out(self, night: Night, plan: InterceptPlan) -> None:
        night.moments.pop()
        night.pausing = plan.pause
        for index, unit in plan.gci.items():
            opening = night.openings[index]
            night.attacks.append(Attack(AttackKind.GCI, opening.raid, opening.marker.hex, unit))
        for index, opening in enumerate(night.openings):
            if opening.marker.kind is AttackKind.FLAK and index not in plan.silent:
                self._fire(night, opening)
        for unit, city in plan.boars.items():
            self._wild_boar(night, unit, city)
        night.openings = []
        night.then(NextAttack())

    def _fire(self, night: Night, opening: Opening) -> None:
        hex_, city = opening.marker.hex, opening.marker.city
        area = night.kit.hexes[hex_].area_flak
        flak = conditions.city_flak(night.kit, night.air, city) if city else area
        night.attacks.append(Attack(AttackKind.FLAK, opening.raid, hex_, city=city, flak=flak or 0))

    def _wild_boar(self, night: Night, unit: UnitId, city: str) -> None:
        """9.5.1, 9.5.2"""
        fighter, hex_ = night.fighters[unit], night.kit.hex_of(city)
        marker = Marker(hex_, AttackKind.WILD_BOAR, city)
        raid = next(opening.raid for opening in night.openings if opening.marker == marker)
        if fighter.hex != hex_:
            fighter.hex, fighter.box = hex_, ""
            night.missions[unit] = Mission(hex_, Task.STACK, city)
            night.announce("reaction", f"{unit} races to {city}.", "9.5.2")
        elif fighter.box in night.kit.beacons:
            fighter.box = ""
        attack = Attack(AttackKind.WILD_BOAR, raid, hex_, unit, city, stacked=fighter.box == city)
        night.attacks.append(attack)


@handles(Effect.MOBILE_FLAK)
def _mobile_flak(night: Night, play: Play) -> None:
    night.air.mobile_flak.append(play.target)


@handles(Effect.RESTORE_FLAK)
def _restore_flak(night: Night, play: Play) -> None:
    night.air.redeployed.remove(play.target)
