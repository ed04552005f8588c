"""7.0, 7.1, 7.3, 7.5: moving and deploying the nightfighters."""

from games.bomber_command import flight
from games.bomber_command.asks.deploy import DeployPlan
from games.bomber_command.asks.fly import FlyPlan
from games.bomber_command.night import Moment, Night, Query
from games.bomber_command.pieces import Mission
from games.bomber_command.policies import stop_subject
from games.bomber_command.rules.recovery import Recover
from games.bomber_command.rules.results import order_home
from games.bomber_command.rules.scramble import Scramble
from games.bomber_command.rules.tame_boar import DropOut
from games.bomber_command.rules.windows import (
    CardQuery,
    phase_window,
    stops,
)
from games.bomber_command.terms import GERMAN, Phase, Task, UnitId
from games.bomber_command.view import Ask, Asked, When
from games.core.hexes import Hex
from games.core.seats import Seat
from games.core.standing import Standing
from games.core.state import Step
from games.core.words import listed


class FighterMove(Step, tag="fighter move"):
    """With `orders` false, the units fly on unasked, as they do on their way home (11.0)."""

    orders: bool = True

    def run(self, night: Night) -> None:
        night.phase = Phase.FIGHTER_MOVE
        night.moments.append(Moment(When.FIGHTER_MOVE))
        fly = Fly(seats=[GERMAN] * (self.orders or night.strict), giver=GERMAN)
        inside = [fighter for fighter in night.fighters.values() if fighter.raid]
        if inside and stops(night, GERMAN, "leaving"):
            staying = any(not fighter.rtb for fighter in inside)
            night.then(*[Leave(seats=[GERMAN])] * staying, LeaveRaids(), fly)
        else:
            night.then(fly)


class Leave(Query, tag="leave"):
    """9.4.3: asked apart from the moves, so that a leaver's hex is known before it flies."""

    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.LEAVE)

    def answer(self, night: Night, seat: Seat, plan: list[str]) -> None:
        for name in plan:
            order_home(night, night.fighters[UnitId(name)])


class LeaveRaids(Step, tag="leave raids"):
    """7.4.3, 9.4.3: an infiltrator under an RTB marker must leave."""

    def run(self, night: Night) -> None:
        leaving = [each for each in night.fighters.values() if each.raid and each.rtb]
        night.then(*(DropOut(fighter.name) for fighter in leaving))


class Fly(CardQuery, tag="fly"):
    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.FLY, leftover=self.rest)

    def carry_out(self, night: Night, plan: FlyPlan) -> None:
        night.moments.pop()
        for name in plan.rtb:
            order_home(night, night.fighters[name])
        if plan.rtb:
            night.announce("rtb", f"Ordered to return to base: {listed(plan.rtb)}.", "7.4.3")
        night.missions = plan.missions
        if plan.review:
            orders = night.standing.setdefault(GERMAN, {})
            orders.setdefault(stop_subject("deployment"), Standing("stop", night.turn))
        night.then(LeaveRaids(), MoveFighters(), *[Scramble(plan.scrambles)] * (not night.closing))


class MoveFighters(Step, tag="move fighters"):
    def run(self, night: Night) -> None:
        arrivals: dict[Hex, list[UnitId]] = {}
        for name, fighter in night.fighters.items():
            mission = night.missions.get(name)
            if mission and fighter.hex and not fighter.gci:
                there = flight.toward(
                    night.kit, fighter.hex, mission.hex, flight.allowance(fighter)
                )
                if there != fighter.hex:
                    fighter.hex, fighter.box = there, ""
                    arrivals.setdefault(there, []).append(name)
            fighter.scrambling = False
            if fighter.airborne and not fighter.gci:  # 7.5, 7.5.1
                fighter.fuel -= 1
        if arrivals:
            moves = [f"{listed(names)} to {night.kit.locate(to)}" for to, names in arrivals.items()]
            night.announce("moved", f"Fighters fly: {'; '.join(moves)}.", minor=True)


class Deployment(Step, tag="deployment"):
    """Unless Germany has asked to be stopped here, its units follow their missions."""

    def run(self, night: Night) -> None:
        night.phase = Phase.DEPLOYMENT
        night.moments.append(Moment(When.PHASE))
        airborne = any(fighter.airborne for fighter in night.fighters.values())
        asked = airborne and stops(night, GERMAN, "deployment")
        night.then(Deploy(seats=[GERMAN] * asked, giver=GERMAN))
        phase_window(night)


class Deploy(CardQuery, tag="deploy"):
    """7.3, 9.3, and the choice of who lands (7.4.4)."""

    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.DEPLOY, leftover=self.rest)

    def carry_out(self, night: Night, plan: DeployPlan) -> None:
        night.moments.pop()
        for name in plan.rtb:
            order_home(night, night.fighters[name])
        if plan.rtb:
            night.announce("rtb", f"Ordered to return to base: {listed(plan.rtb)}.", "7.4.3")
        stacks: dict[str, list[UnitId]] = {}
        for name, task in plan.tasks.items():
            fighter = night.fighters[name]
            if task.task is Task.GCI:
                fighter.gci, fighter.box = True, ""
                night.missions.pop(name, None)
                night.announce("gci", f"{name} goes on GCI in {task.hex}.", "9.3")
            elif task.task is Task.STACK:
                fighter.box = task.box
                stacks.setdefault(task.box, []).append(name)
                self._keep_there(night, name, task)
        if stacks:
            text = "; ".join(f"{listed(names)} on {box}" for box, names in stacks.items())
            night.announce("stacked", f"Stacked: {text}.", minor=True)
        night.then(Recover(plan.landing, plan.diverting))

    def _keep_there(self, night: Night, name: UnitId, task: Mission) -> None:
        mission = night.missions.get(name)
        if mission is None or mission.hex == task.hex:
            night.missions[name] = task
