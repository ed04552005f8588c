"""Germany's orders: who scrambles, where each unit waits, and what it attacks."""

from random import Random

from games.bomber_command import flight
from games.bomber_command.asks.deploy import Deploy
from games.bomber_command.asks.fly import GCI, HOME, Fly
from games.bomber_command.asks.tame_boar import TameBoar
from games.bomber_command.computer import cardplay, engaging
from games.bomber_command.computer.belief import believe
from games.bomber_command.computer.cardplay import Intent
from games.bomber_command.computer.chances import accident_vp, at_least
from games.bomber_command.computer.stations import Stations
from games.bomber_command.kit import Kit
from games.bomber_command.pieces import Fighter, Mission
from games.bomber_command.rules.recovery import OUT_OF_RANGE
from games.bomber_command.terms import BERLIN, ENGLAND, Status, Task, UnitId, Weather
from games.bomber_command.view import NightView
from games.core.hexes import Hex
from games.core.orders import Answer, Order

LOYALTY = 1.15
"""A new station must beat the present one by this much, so that units do not dither."""
COMPANY = 1.05
"""A station that another unit is being sent to makes for a shorter list of orders."""
WORTH_A_SORTIE = 0.25
PATIENCE = 0.7
"""A unit scrambles once going now promises this share of what waiting does.

It is below 1 because a unit in the air can still follow a raid that turns away.
"""
WAITS = (1, 2)
WORTH_STAYING = 0.12
WORTH_DIVERTING = 0.35
CROWDED_POST = 0.8
WORTH_REACTING = 0.3
OTHER_RAID = 0.15
"""What a contact that is not a main force is worth, against 1 for one that is."""


class Dispatch:
    """One Fighter Move's orders, made unit by unit, strongest first."""

    def __init__(self, kit: Kit, view: NightView, turn: int) -> None:
        self.kit, self.view = kit, view
        self.stations = Stations(kit, view, turn)
        self.posts = {it.hex: name for name, it in view.fighters.items() if it.gci and it.hex}
        self.posts |= {it.hex: name for name, it in view.missions.items() if it.task is Task.GCI}
        self.sent: dict[UnitId, Mission] = {}
        self.urgency: dict[UnitId, float] = {}

    def worth(self, fighter: Fighter, mission: Mission, wait: int = 0) -> float:
        if mission.task is Task.GCI:
            if self.posts.get(mission.hex, fighter.name) != fighter.name:
                return 0
            crowd = sum(
                self.posts.get(each, fighter.name) != fighter.name
                for each in self.kit.adjacent(mission.hex)
            )
            return self.stations.worth(fighter, mission, wait) * CROWDED_POST**crowd
        if mission.hex == ENGLAND and self.kit.scenario == BERLIN:
            bound = (*self.view.missions.values(), *self.sent.values())
            if any(each.hex == ENGLAND for each in bound):
                return 0
        return self.stations.worth(fighter, mission, wait)

    def best(self, fighter: Fighter, wait: int = 0) -> tuple[float, Mission | None]:
        present, popular = self.view.missions.get(fighter.name), set(self.sent.values())
        top, worth, choice = 0.0, 0.0, None
        for mission in self.stations.options(fighter):
            plain = self.worth(fighter, mission, wait)
            biased = plain * (
                LOYALTY if mission == present else COMPANY if mission in popular else 1
            )
            if biased > top:
                top, worth, choice = biased, plain, mission
        return worth, choice

    def scramble(self, fighter: Fighter) -> Mission | None:
        worth, mission = self.best(fighter)
        if mission is None or worth < WORTH_A_SORTIE + self.stations.sortie_cost(fighter):
            return None
        # Only a GCI post burns no fuel (7.5.1). Downfall's southern entries leave no time to wait.
        if self.kit.scenario == BERLIN and not self.view.sightings and mission.task is not Task.GCI:
            return None
        later = 0.0
        for wait in WAITS:
            later = max(later, self.best(fighter, wait)[0])
            if worth <= PATIENCE * later:
                return None
        self.urgency[fighter.name] = worth - later
        return mission

    def redirect(self, fighter: Fighter, default: Mission | None) -> Mission | None:
        """`default` is what the unit does with no order, which may be to turn for home."""
        home = flight.home(self.kit, fighter.name)
        worth, mission = self.best(fighter)
        if default != home:
            return mission if worth > WORTH_STAYING else home
        insisted = "fuel" in self.view.standing and self.view.missions.get(fighter.name) != home
        return mission if worth > WORTH_DIVERTING and not insisted else home

    def bail_out(self, fighter: Fighter) -> bool:
        """7.4.7, 9.4.3: an infiltrator leaves before it is carried out of range."""
        kit, outlook = self.kit, self.stations.outlooks[0]
        total = sum(outlook.held.values())
        beyond = sum(it for hex_, it in outlook.held.items() if flight.out_of_range(kit, hex_))
        if fighter.fuel > 2 or not total:
            return False
        fog = kit.airfield_weather[Weather.FOG].recovery
        risk = beyond / total * accident_vp(kit, fog + OUT_OF_RANGE, landing=True)
        hex_ = max(outlook.held, key=outlook.held.__getitem__)
        attack = self.stations.attack("tame_boar", hex_, 0, flight.strength(kit, fighter))
        return risk / fighter.fuel > attack

    def orders(self, defaults: dict[UnitId, Mission]) -> dict[UnitId, Mission]:
        kit = self.kit
        for fighter in sorted(
            self.view.fighters.values(), key=lambda it: -flight.strength(kit, it)
        ):
            name, default = fighter.name, defaults.get(fighter.name)
            mission = None
            if fighter.status is Status.READY:
                mission, default = self.scramble(fighter), None
            elif not fighter.airborne or fighter.rtb or fighter.gci:
                continue
            elif fighter.raid:
                mission = flight.home(kit, name) if self.bail_out(fighter) else None
            elif fighter.intruder:
                done = not any(it.landing > 0.1 for it in self.stations.outlooks[: fighter.fuel])
                spent = fighter.hex == ENGLAND and (
                    fighter.fuel <= 2 or (done and not self.view.in_england)
                )
                mission = flight.home(kit, name) if spent else None
            else:
                mission = self.redirect(fighter, default)
            if mission and mission != default:
                self.sent[name] = mission
                self.posts = {hex_: unit for hex_, unit in self.posts.items() if unit != name}
                if mission.task is Task.GCI:
                    self.posts[mission.hex] = name
        return self.sent


def _place(mission: Mission) -> str:
    if mission.task is Task.GCI:
        return f"{GCI} {mission.hex}"
    return HOME if mission.task is Task.LAND else mission.box or mission.hex


def fly(kit: Kit, view: NightView, rng: Random) -> Answer:
    if view.closing:
        return ()
    dispatch = Dispatch(kit, view, view.turn)
    sent = dispatch.orders(Fly(kit, view).blank().missions)
    hurried = [
        name for name in dispatch.urgency if kit.twin_engined(name) and sent[name].hex != ENGLAND
    ]
    urgent = max(hurried, key=dispatch.urgency.__getitem__, default=None)
    plays = cardplay.timely(kit, view, Intent(dispatch.stations.targets, urgent=urgent))
    places = {name: _place(mission) for name, mission in sent.items()}
    return (*engaging.grouped("send", places), *cardplay.orders_for(plays))


def intercept(kit: Kit, view: NightView, rng: Random) -> Answer:
    """A unit attacks where it is, but leaves its station only for what may be a main force."""
    forces = believe(kit, view, view.turn)
    heavy = {}
    for marker in view.bomb_markers:
        hex_, fresh = kit.hex_of(marker.city), marker.turn == view.turn
        heavy[marker.city] = sum(it.bombed.get(hex_, 0) for it in forces) if fresh else 1
    boars = {}
    for name, fighter in view.fighters.items():
        if cities := flight.wild_boar_cities(kit, view, fighter):
            city = max(cities, key=lambda it: heavy[it] + 0.1 * (it == fighter.box))
            stays = fighter.hex == kit.hex_of(city) and fighter.box not in kit.beacons
            if stays or heavy[city] > WORTH_REACTING:
                boars[name] = city
    return engaging.declare(kit, view, boars, heavy)


def tame_boar(kit: Kit, view: NightView, rng: Random) -> Answer:
    """Each unit takes the contact likeliest to put it among heavy bombers."""
    prompt, forces = TameBoar(kit, view), believe(kit, view, view.turn)
    streams = [counter.hex for counter in view.counters if counter.stream]

    def heavies(contact: str) -> float:
        hex_ = kit.hex_of(contact)
        if contact in streams:
            return 1
        chance = sum(force.held.get(hex_, 0) for force in forces)
        if contact in kit.cities:
            turn = max(it.turn for it in view.bomb_markers if it.city == contact)
            chance = sum(force.bombed.get(hex_, 0) for force in believe(kit, view, turn))
        return max(OTHER_RAID, chance)

    tries = {}
    for unit, contacts in prompt.contacts.items():
        merits = {it: heavies(it) * at_least(prompt.dice_needed(unit, it)) for it in contacts}
        if not merits:
            continue
        contact = max(merits, key=merits.__getitem__)
        if heavies(contact) > OTHER_RAID or not _main_force_near(kit, view, unit):
            tries[unit] = contact
    return engaging.hunt(kit, view, prompt, tries)


def _main_force_near(kit: Kit, view: NightView, unit: UnitId) -> bool:
    """If one may come by within the unit's fuel, a small raid is not worth its station."""
    fighter = view.fighters[unit]
    costs = kit.costs_to(Hex(fighter.hex or ""))
    near = sum(
        chance
        for force in believe(kit, view, view.turn)
        for course, chance in force.courses.items()
        if course.hex in kit.hexes and costs[course.hex] <= 2 * min(fighter.fuel, 2)
    )
    return near > WORTH_REACTING


def deploy(kit: Kit, view: NightView, rng: Random) -> Answer:
    """Units follow their missions, but take a GCI post underfoot where that promises more."""
    plan = Deploy(kit, view).blank()
    taken = [it.hex for it in view.fighters.values() if it.gci]
    taken += [
        it.hex for it in (*plan.tasks.values(), *view.missions.values()) if it.task is Task.GCI
    ]
    able = [
        (name, fighter, fighter.hex)
        for name, fighter in view.fighters.items()
        if fighter.free and fighter.fuel and name not in plan.landing
        if fighter.hex and fighter.hex not in taken and flight.gci_hex(kit, name, fighter.hex)
    ]
    if not able or view.closing:
        return ()
    dispatch, units = Dispatch(kit, view, view.turn + 1), []
    for name, fighter, hex_ in able:
        worth = dispatch.stations.on_gci(hex_, 0, flight.strength(kit, fighter))
        if hex_ not in taken and worth > LOYALTY * max(dispatch.best(fighter)[0], WORTH_STAYING):
            taken.append(hex_)
            units.append(name)
    return (Order.of("gci", units),) if units else ()
