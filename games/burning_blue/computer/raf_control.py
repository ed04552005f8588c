"""10.2, 18.2, 20.1: the computer's RAF in a turn. It gives only orders that change something."""

import math
from collections import Counter
from contextlib import suppress
from itertools import combinations

from games.burning_blue import control, endurance, plots
from games.burning_blue.asks import squadrons
from games.burning_blue.asks.controlling import Controlling
from games.burning_blue.computer import posts, threats
from games.burning_blue.computer.raf_setup import quality
from games.burning_blue.computer.threats import Threat
from games.burning_blue.pieces import Squadron
from games.burning_blue.terms import FULL, Spot, Status
from games.core.orders import Answer, Order, Refusal

SWEEP = 0.2
"""A plot of less weight than this is left alone."""
PER_GRUPPE = 3.0
"""The squadrons that halve what one more is worth against a Gruppe of bombers."""
PATIENCE, HORIZON = 4, 8
"""Turns: the delay that makes an interception worth much less, and the longest worth trying."""
WORTH_SENDING, WORTH_TURNING, STICKING = 0.08, 0.03, 1.3
WORTH_EXCEEDING = 0.4
"""What a scramble against an unopposed raid must promise, to go beyond the response level."""
UNCONFIRMED = 0.75
"""The share of the response that may go up before any raid is plotted. The rest is the reserve."""
QUEUE = 2
"""The turns of scrambles that are ordered at once."""
AMBUSH = 0.6
"""The chance that a raid will pass a post, at which a squadron waits there for it."""
CLIMB = 3
"""8.1.5: angels for each MP."""
FUEL_TO_WAIT = 6
WING_GRUPPEN, WING_TURNS = 6, 4
"""A pair goes up as a wing against a raid this large, that is still this far off."""


class Controller:
    def __init__(self, decision: Controlling) -> None:
        self.decision, self.view = decision, decision.view
        self.kit, self.board, self.room = decision.kit, decision.board, decision.room
        self.plan = decision.blank()
        self.orders: list[Order] = []
        found = [*threats.assess(self.kit, self.view), *threats.unannounced(self.kit, self.view)]
        self.threats = [it for it in found if it.weight >= SWEEP]
        self.sweeps = [it for it in found if it.number and it.weight < SWEEP]
        self.allowance = threats.allowance(self.kit, self.view, found)
        self.ways = {it: posts.ways_in(self.kit, self.room, it) for it in self.threats}
        self.courses = {it: self._course(it) for it in self.threats}
        self.sent = dict.fromkeys(self.threats, 0.0)
        self.manned: list[Spot] = []

    def answer(self) -> Answer:
        for unit in self._free():
            self._direct(unit)
        self._scramble()
        self._call()
        if self.manned and any(self._is_tracked(it) and not it.leaving for it in self.threats):
            self.orders.append(Order.of("wait", "turn"))
        return tuple(self.orders)

    def _give(self, order: Order) -> bool:
        before = dict(self.plan.orders), dict(self.plan.called)
        with suppress(Refusal):
            self.decision.obey(self.plan, order)
            self.orders += [order] * (before != (self.plan.orders, self.plan.called))
            return True
        return False

    def _free(self) -> list[Squadron]:
        """The leaders that can take an order, the nearest to the enemy first. The rest count."""
        free = self.room.having(Status.SCRAMBLING)
        for formation in self.room.formations.values():
            leader = self.room.leader(formation)
            chased = next((it for it in self.threats if it.number == formation.tally > 0), None)
            if leader.pancake or leader.dogfight or leader.scout:
                continue
            if chased:
                self.sent[chased] += self._size(leader)
            elif control.hears(self.kit, self.room, formation):
                free.append(leader)
        return sorted(free, key=lambda it: -max(self._worths(it).values(), default=0))

    def _size(self, unit: Squadron) -> float:
        formation = self.room.formation_of(unit.name)
        members = self.room.members(formation) if formation else [unit]
        return sum(it.size.sixths for it in members) / FULL

    def _place(self, unit: Squadron) -> Spot:
        return squadrons.place_of(self.kit, self.room, unit)

    def _course(self, threat: Threat) -> list[tuple[int, Spot]]:
        """When and where it could be met: on its track, or else at its likeliest post."""
        if threat.contact and self._is_tracked(threat):
            ahead = (control.forecast(self.kit, threat.contact, it) for it in range(1, HORIZON))
            course = [it for it in enumerate(ahead, 1) if it[1] in self.board.over_england]
            if course or threat.leaving:
                return course
        worth = posts.cover(self.kit, self.ways[threat], ())
        post = max(worth, key=lambda it: worth[it])
        turns = self.board.distance(threat.at, post) // plots.BOMBER_MP
        return [(turns + (1 if threat.contact else 3), post)]

    def _is_tracked(self, threat: Threat) -> bool:
        return bool(threat.number) and threat.at not in self.board.boxes

    def _turns_to(self, unit: Squadron, spot: Spot, height: int) -> float:
        mp = self.board.distance(self._place(unit), spot) - 1 + max(height - unit.height, 0) / CLIMB
        return mp / plots.FIGHTER_MP + unit.grounded

    def _timeliness(self, unit: Squadron, threat: Threat) -> float:
        """From 0 to 1: how soon it could meet this raid, within its radio's range and its fuel."""
        reported = threat.contact.height if threat.contact else None
        height = control.USUAL_HEIGHT if reported is None else reported
        fuel = HORIZON * 2
        if not unit.grounded:
            fuel = endurance.squadron_spare(self.kit, self.room.now, unit, self._place(unit))
        best = 0.0
        for due, spot in self.courses[threat]:
            turns = self._turns_to(unit, spot, height)
            if max(turns, due) < fuel and (turns <= due or not threat.leaving):
                soon = math.exp(-(turns + 2 * max(turns - due, 0) + due / 4) / PATIENCE / 2)
                heard = control.in_command(self.kit, self.room, unit, spot)
                welcome = not control.barred_patrol(self.kit, [unit], spot)
                best = max(best, soon * (1 if heard else 0.2) * (1 if welcome else 0.6))
        return best

    def _worths(self, unit: Squadron) -> dict[Threat, float]:
        held = self.plan.orders.get(unit.name)
        return {
            it: self._timeliness(unit, it)
            * min(it.weight, 1)
            * 0.5 ** (self.sent[it] / it.weight / PER_GRUPPE)
            * (STICKING if held and held.raid == it.number > 0 else 1)
            for it in self.threats
        }

    def _direct(self, unit: Squadron) -> None:
        worths = self._worths(unit)
        threat = max(worths, key=lambda it: worths[it], default=None)
        if not (threat and worths[threat] > WORTH_TURNING and self._send(unit, threat)):
            self._stand_off(unit)

    def _send(self, unit: Squadron, threat: Threat) -> bool:
        kit, room = self.kit, self.room
        reported = threat.contact.height if threat.contact else None
        ceiling = kit.aircraft[unit.aircraft].ceiling
        if self._is_tracked(threat) and not self._can_ambush(unit, threat):
            height = posts.height_for(kit, room, self.courses[threat][0][1], reported)
            usual = reported is None or height == reported + control.ADVANTAGE
            over = "above" if usual else min(height, ceiling)
            order = Order.of("intercept", unit.name, f"H{threat.number}", over)
        elif patrol := self._patrol(unit, threat, reported):
            order = patrol
        else:
            return False
        self.sent[threat] += self._size(unit)
        return self._give(order)

    def _can_ambush(self, unit: Squadron, threat: Threat) -> bool:
        """10.3.2: only an orbit can attack in the raid's own move, before it bombs."""
        formation, held = self.room.formation_of(unit.name), self.plan.orders.get(unit.name)
        if threat.leaving or threat.at in self.board.england or (formation and formation.tally):
            return False
        worth = posts.cover(self.kit, self.ways[threat], ())
        post = held.to if held and held.to in worth else max(worth, key=lambda it: worth[it])
        due = (self.board.distance(threat.at, post) - 1) / plots.BOMBER_MP
        there = self._place(unit) == post and not unit.grounded
        return worth[post] >= AMBUSH and (there or self._turns_to(unit, post, 0) + 1 <= due)

    def _patrol(self, unit: Squadron, threat: Threat, reported: int | None) -> Order | None:
        """10.3.2: an orbit must go for whatever enters it, so a line is used near a sweep."""
        kit, room, held = self.kit, self.room, self.plan.orders.get(unit.name)

        def fit(spot: Spot) -> bool:
            barred = control.barred_patrol(kit, [unit], spot)
            return not barred and control.in_command(kit, room, unit, spot)

        worth = {
            it: value
            * math.exp(-self._turns_to(unit, it, 0) / (PATIENCE if threat.contact else HORIZON))
            * (STICKING if held and held.to == it else 1)
            for it, value in posts.cover(kit, self.ways[threat], self.manned).items()
            if fit(it)
        }
        if not worth:
            return None
        post = max(worth, key=lambda it: worth[it])
        self.manned.append(post)
        height = min(
            posts.height_for(kit, room, post, reported), kit.aircraft[unit.aircraft].ceiling
        )
        if held and held.to == post == self._place(unit) and 0 <= unit.height - height + 2 <= 6:
            height = unit.height
        hunted = any(self.board.distance(it.at, post) <= 2 * posts.COVER for it in self.sweeps)
        if hunted and not threat.contact and (end := posts.other_end(kit, worth, post)):
            return Order.of("line", unit.name, post, end, height)
        return Order.of("orbit", unit.name, post, height)

    def _stand_off(self, unit: Squadron) -> None:
        """With nothing to go for, it lands if it is spent, and otherwise keeps from the sweeps."""
        formation, held = self.room.formation_of(unit.name), self.plan.orders.get(unit.name)
        if not formation:
            return
        if unit.dry or endurance.formation_spare(self.kit, self.room, formation) < FUEL_TO_WAIT:
            self._give(Order.of("pancake", formation.units, "own"))
        elif formation.tally or (held and any(it.number == held.raid for it in self.sweeps)):
            height = max(unit.height, control.USUAL_HEIGHT)
            self._give(Order.of("orbit", unit.name, self.kit.fields[unit.base].hex, height))

    def _scramble(self) -> None:
        """18.1.1, 20.1: the queue is drawn up afresh, within what the raids seem to allow."""
        room, plotted = self.room, any(it.contact for it in self.threats)
        spent = room.response + sum(2 * self._size(it) for it in room.having(Status.SCRAMBLING))
        left = self.allowance * (1 if plotted else UNCONFIRMED) - spent
        ready = [
            it
            for it in room.having(Status.READY)
            if not it.scout and control.capacity(self.kit, room, it.field)
        ]
        chosen: list[tuple[Squadron, Threat]] = []
        used = Counter[str]()
        while ready and self.threats:
            if len(chosen) >= QUEUE * max(control.scramble_limit(room), 1):
                break
            offers = (
                (worth * 1.06 ** quality(self.kit, unit) * 0.85 ** used[unit.field], unit, threat)
                for unit in ready
                for threat, worth in self._worths(unit).items()
            )
            worth, unit, threat = max(offers, key=lambda it: it[0])
            unmet = threat.number and not threat.leaving and not self.sent[threat]
            if worth < WORTH_SENDING or (left < 1 and not (unmet and worth >= WORTH_EXCEEDING)):
                break
            ready.remove(unit)
            if self._send(unit, threat):
                chosen.append((unit, threat))
                used[unit.field] += 1
                left -= 2 * self._size(unit)
        wanted = {unit.name for unit, _ in chosen}
        for name in list(self.plan.orders):
            if self.decision.units[name].status is Status.READY and name not in wanted:
                self._give(Order.of("cancel", name))
        self._pair(chosen)

    def _pair(self, chosen: list[tuple[Squadron, Threat]]) -> None:
        """20.2.5: two that take off together from one station are a wing at no cost in time."""
        going = chosen[: control.scramble_limit(self.room) * (not self.decision.steering)]
        for (one, threat), (other, its) in combinations(going, 2):
            together = (one.field, one.sector, threat) == (other.field, other.sector, its)
            early = any(due >= WING_TURNS for due, _ in self.courses[threat][:1])
            room = control.capacity(self.kit, self.room, one.field) > 1
            if together and early and room and threat.gruppen >= WING_GRUPPEN:
                names = [it.name for it in sorted((one, other), key=lambda it: (it.green, it.vic))]
                self._give(Order.of("wing", names, self._place(one)))
                return

    def _call(self) -> None:
        """18.2.2: resting squadrons are called once those at readiness would not be enough."""
        resting = [it.name for it in self.room.having(Status.AVAILABLE) if not it.called]
        short = 2 * len(self.room.having(Status.READY)) < self.allowance - self.room.response
        if resting and short and self.threats:
            self._give(Order.of("call", resting))
