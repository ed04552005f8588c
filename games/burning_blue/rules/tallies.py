"""12: seeing the enemy, and losing sight of him."""

from msgspec import field

from games.burning_blue import control, endurance, plots, telling
from games.burning_blue.battle import Battle
from games.burning_blue.pieces import Formation, Stack, Unit
from games.burning_blue.raids import Raid
from games.burning_blue.rules import parting, showing
from games.burning_blue.rules.choosing import Choice
from games.burning_blue.sky import GRADES, Cloud
from games.burning_blue.terms import HIGHEST, LUFTWAFFE, RAF, Duty, Phase, Picture, Size
from games.core.calls import Call, Offer, Picks
from games.core.state import Step
from games.core.words import capitalised

SIGHT = Cloud.CLEAR.sight
TOO_HIGH, TOO_LOW = 4, 8  # 12.1.2
BIG_RAID = 2  # 12.1.1
BLOCKED = {
    Cloud.HAZE: 2,
    Cloud.BROKEN: 3,
    Cloud.DENSE_HAZE: 3,
    Cloud.MIST: 5,
    Cloud.RAIN: 5,
    Cloud.OVERCAST: 5,
}
"""12.3.1: the highest die that loses a tally."""
SEEN, MISSED, CONFUSED = "seen", "missed", "confused"
NO = "no"


def weather(battle: Battle, looker: Stack, target: Stack) -> Cloud:
    """12.1: that of the unit best seen. The Luftwaffe claims its true height when that helps."""
    sky, own = battle.room.sky, battle.height(looker)
    errors = {0, target.report.error if isinstance(target, Raid) and target.report else 0}
    return max(
        min(
            sky.between(
                battle.board, looker.at, own, target.at, min(max(unit.height + error, 0), HIGHEST)
            )
            for unit in battle.members(target)
        )
        for error in errors
    )


def can_look(battle: Battle, stack: Stack) -> bool:
    """12.1, 12.1.3, 9.4.4, 13.6.1"""
    units = battle.members(stack)
    if (
        battle.quarry(stack)
        or stack.id in battle.blind
        or any(it.pancake or it.dogfight for it in units)
    ):
        return False
    return not isinstance(stack, Raid) or battle.is_sweep(stack)


def picture(battle: Battle, looker: Stack, target: Stack) -> Picture:
    """12.1.1, 20.3.2"""
    if not isinstance(looker, Formation) or not isinstance(target, Raid) or not target.report:
        return Picture.POOR
    kit, room = battle.kit, battle.room
    vectored = looker.duty in (Duty.VECTOR, Duty.ORBIT) and not looker.orbiting
    astray = kit.group(room.leader(looker).sector) == 12 and battle.board.is_south(target.at)
    helped = (vectored or control.hears(kit, room, looker)) and not astray
    return kit.picture(room.picture) if helped else Picture.POOR


def draw(battle: Battle, looker: Stack, target: Stack) -> str:
    """12.1.1: one try."""
    board, cloud = battle.board, weather(battle, looker, target)
    card = battle.card(f"{looker.id} tallies" if isinstance(looker, Raid) else "tallies")
    cell = getattr(card, f"{picture(battle, looker, target)}_{cloud.grade}")
    hexes = board.distance(looker.at, target.at)
    if hexes > cloud.sight or cell == "none":
        return MISSED
    if cell == "confusion":
        return CONFUSED if battle.phase in (Phase.RAF_COMBAT, Phase.RAID_COMBAT) else MISSED
    if cell == "big raid":
        large = [
            it for it in battle.members(target) if battle.is_bomber(it) and it.size is Size.GRUPPE
        ]
        return SEEN if len(large) >= BIG_RAID else MISSED
    bursts = isinstance(target, Raid) and any(
        board.distance(it, target.at) <= 1 for it in battle.room.gunfire
    )
    return SEEN if int(cell) + bursts >= hexes else MISSED


def substitutes(battle: Battle, looker: Stack, target: Stack) -> list[Stack]:
    """12.1.1: those no further off, and in no worse weather."""
    hexes, cloud = battle.board.distance(looker.at, target.at), weather(battle, looker, target)
    return [
        each
        for each in battle.enemies(looker)
        if each is not target
        and battle.board.distance(looker.at, each.at) <= hexes
        and GRADES.index(weather(battle, looker, each).grade) <= GRADES.index(cloud.grade)
    ]


def may_decline(height: int, targets: list[Unit]) -> bool:
    """12.1.2"""
    gaps = [unit.height - height for unit in targets]
    return min(gaps) >= TOO_HIGH or max(gaps) <= -TOO_LOW


def look(battle: Battle, formation: Formation, raid: Raid) -> None:
    """An RAF formation's try."""
    found = draw(battle, formation, raid)
    if found == SEEN:
        sight(battle, formation, raid)
        return
    # Confusion is told, since the Luftwaffe may be asked about it.
    how = ", and draws Confusion" * (found == CONFUSED)
    text = f"{battle.room.title(formation)} does not find Hostile {raid.number}{how}."
    battle.announce("looked", text, "12.1.1", minor=True)
    if found == CONFUSED:
        battle.then(Mislead(side=LUFTWAFFE, formation=formation.id, raid=raid.id))


def sight(battle: Battle, formation: Formation, raid: Raid) -> None:
    """12.1.2, 20.2.2"""
    known = battle.pursuers(raid) and raid.sighted == showing.silhouettes(battle, raid)
    showing.place(battle, raid)
    formation.tally, raid.sighted = raid.number, showing.silhouettes(battle, raid)
    if not raid.report:
        showing.plot(battle, raid)
    showing.refresh(battle, raid)
    seen = f"{capitalised(battle.room.title(formation))} sees Hostile {raid.number}"
    what = " too" if known else f" over {battle.board.name(raid.at)}: {telling.backs(raid.sighted)}"
    battle.announce("tally", f"Tally-ho! {seen}{what}.", "12.1.2")
    showing.refresh_all(battle)
    battle.then(Commit(formation=formation.id))


def avoided(battle: Battle, formation: Formation, raid: Raid) -> bool:
    """Whether the RAF's orders and policy would leave this raid alone, on what is known of it."""
    orders, policy = battle.desk.orders.get(formation.units[0]), battle.policy(RAF, "look")
    if orders and raid.number in (orders.raid, orders.shun):
        return raid.number == orders.shun
    fighters = bool(raid.sighted) and not any(unit.bomber for unit in raid.sighted)
    away = battle.policy(RAF, "chase") == "coast" and raid.at not in battle.board.over_england
    return away or policy == "sent" or (policy == "bombers" and fighters)


class Commit(Choice, tag="commit", kw_only=True):
    """10.2.3, 12.1.2: a tally becomes a pursuit, unless the heights let it be declined."""

    title = "Tally-ho"
    subject = "look"

    formation: str

    def question(self, state: Battle) -> str:
        return "The enemy is far above or below. Go after him?"

    def pose(self, state: Battle) -> list[Call]:
        formation = state.room.formations[self.formation]
        raid, height = state.quarry(formation), state.height(formation)
        assert isinstance(raid, Raid)
        offers = [Offer("pursue", "Pursue", weight=2)]
        if may_decline(height, state.members(raid)):
            ceiling = state.kit.aircraft[state.room.leader(formation).aircraft].ceiling
            useless = avoided(state, formation, raid) or showing.lowest(state, raid) > ceiling + 2
            offers.append(Offer(NO, "Let it go", weight=3 * useless, declines=True))
        return [Call("tally", state.room.title(formation), "12.1.2", tuple(offers))]

    def settle(self, state: Battle, picks: Picks) -> None:
        formation = state.room.formations[self.formation]
        if picks["tally"] == NO:
            state.blind.append(formation.id)
            drop(state, formation, "does not go after", "12.1.2")
        elif not shadows(state, formation):
            formation.duty, formation.to, formation.back, formation.orbiting = None, "", "", False
            formation.halt()


def shadows(battle: Battle, stack: Stack) -> bool:
    """20.4"""
    scout = isinstance(stack, Formation) and battle.room.leader(stack).scout
    return scout and battle.policy(RAF, "scout") == "shadow"


class Look(Choice, tag="look", kw_only=True):
    """12.1: tries raids on the map one by one, or `only` that one."""

    title = "Look for the enemy"
    subject = "look"

    formation: str
    only: str = ""
    tried: list[int] = field(default_factory=list)

    def question(self, state: Battle) -> str:
        title = state.room.title(state.room.formations[self.formation])
        return f"Which raid does {title} look for? It must pursue the first that it sees."

    def _raids(self, state: Battle) -> list[Raid]:
        formation = state.room.formations.get(self.formation)
        if not formation or not can_look(state, formation):
            return []
        return [
            raid
            for raid in state.aloft
            if raid.shown and raid.number not in self.tried and self.only in ("", raid.id)
            if state.board.distance(formation.at, raid.at) <= SIGHT
        ]

    def pose(self, state: Battle) -> list[Call]:
        if not (raids := self._raids(state)):
            return []
        formation = state.room.formations[self.formation]
        orders, offers = state.desk.orders.get(formation.units[0]), []
        for raid in raids:
            hexes = state.board.distance(formation.at, raid.at)
            weight = 10 - hexes + 10 * bool(orders and orders.raid == raid.number)
            note = {0: "in its own hex", 1: "in the next hex"}.get(hexes, f"{hexes} hexes off")
            offers.append(
                Offer(
                    str(raid.number),
                    f"Hostile {raid.number}",
                    note,
                    weight * (not avoided(state, formation, raid)),
                )
            )
        offers.append(Offer(NO, "Look no further", declines=True))
        return [Call("raid", state.room.title(formation), "12.1", tuple(offers))]

    def settle(self, state: Battle, picks: Picks) -> None:
        if picks.get("raid", NO) != NO:
            raid = next(it for it in self._raids(state) if it.number == int(picks["raid"]))
            state.then(
                Look(formation=self.formation, only=self.only, tried=[*self.tried, raid.number])
            )
            look(state, state.room.formations[self.formation], raid)


class Mislead(Choice, tag="mislead", kw_only=True):
    """12.1.1: Confusion, for the Luftwaffe."""

    title = "Confusion"
    subject = "confusion"

    formation: str
    raid: str

    def question(self, state: Battle) -> str:
        return "The RAF's pilots may be made to see another raid, and go after that."

    def pose(self, state: Battle) -> list[Call]:
        looker, raid = state.room.formations[self.formation], state.staff.raids[self.raid]
        keen = self.policy(state) != "never" and not state.is_sweep(raid)
        offers = [Offer(NO, "Let them miss", declines=True)] + [
            Offer(each.id, each.title, weight=2 * (keen and state.is_sweep(each)))
            for each in substitutes(state, looker, raid)
            if isinstance(each, Raid)
        ]
        return [Call("raid", state.room.title(looker), "12.1.1", tuple(offers))]

    def settle(self, state: Battle, picks: Picks) -> None:
        if picks["raid"] != NO:
            sight(state, state.room.formations[self.formation], state.staff.raids[picks["raid"]])


def keen(battle: Battle, raid: Raid, formation: Stack) -> bool:
    """Whether a Freie Jagd's policy would have it go after this formation."""
    policy = battle.policy(LUFTWAFFE, "hunt")
    way = (raid.at, *battle.board.path(raid.at, raid.plot.recover))
    spare = min(
        endurance.raider_spare(battle.kit, battle.room.now, it, way, plots.FIGHTER_MP)
        for it in battle.staff.members(raid)
    )
    return policy == "all" or (
        policy == "sound" and spare > 2 and battle.height(formation) <= battle.height(raid) + 2
    )


def hunt(battle: Battle, raid: Raid, formation: Stack) -> Raid | None:
    """12.1.4: a Freie Jagd's try, which nobody sees fail. Gives the units that now pursue."""
    found, target = draw(battle, raid, formation), formation
    misled = found == CONFUSED and battle.policy(RAF, "decoy") == "highest"
    if misled and (others := substitutes(battle, raid, formation)):
        found, target = SEEN, max(others, key=battle.height)
    if found != SEEN:
        return None
    if may_decline(battle.height(raid), battle.members(target)) and not keen(battle, raid, target):
        battle.blind.append(raid.id)
        return None
    singly = battle.policy(LUFTWAFFE, "hunters") == "singly"
    hunters = parting.split(battle, raid, raid.units[:1] if singly else raid.units)
    assert isinstance(target, Formation)
    stalk(hunters, target)
    by = f"Hostile {hunters.number}" if hunters.shown else "German fighters"
    battle.announce("stalked", f"{battle.room.title(target)} has been seen by {by}.", "12.1.2")
    return hunters


def stalk(raid: Raid, formation: Formation) -> None:
    """11.1.1: its tally counter shows, though the raid may not."""
    raid.tally, raid.orbiting, raid.rejoin, raid.diving = formation.id, False, None, False
    raid.halt()


class Hunt(Step, tag="hunt"):
    """12.1: a Freie Jagd tries the nearest formations first."""

    raid: str

    def run(self, state: Battle) -> None:
        raid = state.staff.raids[self.raid]
        near = sorted(state.enemies(raid), key=lambda it: state.board.distance(raid.at, it.at))
        for formation in near if raid.flying else ():
            in_sight = state.board.distance(raid.at, formation.at) <= SIGHT
            if in_sight and can_look(state, raid) and keen(state, raid, formation):
                hunt(state, raid, formation)


def drop(battle: Battle, stack: Stack, how: str, rule: str) -> None:
    """12.3: an RAF formation then needs new orders, and a raid goes back to its task."""
    target = battle.quarry(stack)
    if isinstance(stack, Formation) and isinstance(target, Raid):
        stack.tally = 0
        text = f"{battle.room.title(stack)} {how} Hostile {target.number}."
        battle.announce("tally lost", text, rule, minor=True)
    elif isinstance(stack, Raid) and isinstance(target, Formation):
        stack.tally = ""
        battle.announce(
            "unstalked",
            f"German fighters leave off hunting {battle.room.title(target)}.",
            "12.3",
            minor=True,
        )


def keep_sight(battle: Battle, stack: Stack) -> bool:
    """12.3, 12.3.1: at the start of its side's combat phase. True if the weather hid the target."""
    target = battle.quarry(stack)
    if not target or battle.entangled(stack):
        return False
    cloud = weather(battle, stack, target)
    lost = battle.board.distance(stack.at, target.at) > cloud.sight
    if not lost and cloud in BLOCKED:
        if isinstance(stack, Formation):
            roll = battle.roll(1, against=BLOCKED[cloud] + 1)
            text = f"{battle.room.title(stack)} peers through {cloud.words}."
            battle.announce("peered", text, "12.3.1", roll, minor=True)
        else:
            roll = battle.hidden(f"sight {stack.id}", 1)
        lost = roll.total <= BLOCKED[cloud]
    if lost:
        drop(battle, stack, "loses sight of", "12.3")
    return lost and bool(cloud)
