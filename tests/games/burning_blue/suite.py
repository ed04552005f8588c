"""The Burning Blue's part in the shared suite: its secrets, and what no move may change."""

from games.burning_blue import plots
from games.burning_blue.pieces import Orders
from games.burning_blue.raids import Report, Track
from games.burning_blue.rules.deployment import Rebase
from games.burning_blue.rules.interception import FendOff
from games.burning_blue.terms import LUFTWAFFE, RAF, Course, Duty, Status, Task, Zone
from games.burning_blue.view import Asked
from games.core import catalogue
from games.core.dice import seed_from
from games.core.match import Match
from games.core.standing import Standing
from tests.suite.secrecy import Secret, reseed

UNDOES = False
RARE_STEPS = {
    # Only a wing fends off, on a few of the reaction table's rolls.
    FendOff: "test_escorts::test_two_of_five_fend_off_the_escort_which_may_then_attack_the_rest",
    # An operations room must be hit in one game of a campaign, and still be out in the next.
    Rebase: "test_computer_raf::test_squadrons_leave_a_sector_that_has_no_operations_room",
}

# The kinds of public event by which the rules give something of a raid away.
PLOTTED = {"activity", "activity ends", "report", "contact", "glimpse", "hidden", "faded", "gone"}
TRACKED = {"moved", "turned", "landfall", "split", "sighting", "tally", "tally lost", "peered"}
FELT = {"bombing", "damage", "balloons", "stalked", "unstalked", "patrol", "picture", "over"}
FOUGHT = {"interception", "reaction", "combat", "melee", "broke off", "flak", "looked"}


def trimmed(scenario, options):
    """A campaign takes as long as its games, so only the smallest scenario plays one."""
    if scenario != "convoys" or options["games"] == "1":
        return options | {"games": "1", "days": "1"}
    return options | {"games": "2", "days": "1"}


def staged(game):
    """A day that opens with an operations room still out."""
    match, _ = Match.start(game, seed_from(0), "convoys", {"days": "2"})
    match.state.room.dead_rooms.append(Zone.BIGGIN_HILL)
    while not isinstance(match.state.question, Rebase):
        seat = match.waiting[0]
        match.answer(seat, game.computer(match.view(seat), (), 0))
    return [match.save()]


def conserved(battle):
    """Each unit in the air is in one stack, and none has lost more than it had."""
    stacks = [*battle.room.formations.values(), *battle.aloft]
    flying = [name for stack in stacks for name in stack.units]
    units = [*battle.room.squadrons.values(), *battle.staff.units.values()]
    airborne = {it.name for it in battle.room.having(Status.AIRBORNE)}
    return (
        len(flying) - len(set(flying)),
        airborne ^ {name for it in battle.room.formations.values() for name in it.units},
        [stack.id for stack in stacks if not stack.units],
        [unit.name for unit in units if unit.left < 0 or (unit.name in flying and not unit.left)],
    )


def nudge(view):
    """Blind orders seldom meet a raid."""
    if view.ask.kind in (Asked.CALLS, Asked.DIRECT):
        return None
    return catalogue.load("burning-blue").computer(view, (), view.turn)


def _idle(match):
    """The raids that no step is about to use. The Luftwaffe is asked whatever they are."""
    battle = match.state
    settled = battle.phase in ("RAF set-up", "Scramble", "Form-up") and RAF in match.waiting
    return [it for it in battle.staff.raids.values() if settled and not it.done]


def other_routes(match, rng):
    """Where each is going, and for those that are hidden, where they are."""
    board = match.state.board
    sea = sorted(set(board.hexes) - board.over_england)
    for raid in _idle(match):
        if raid.homing or raid.rejoin is not None or raid.riders or raid.diving:
            continue
        if raid.formed and not raid.shown and not raid.tally:
            raid.at = rng.choice(sea)
        out = board.path(raid.at, turn := rng.choice(sorted(board.england)))
        raid.track, raid.index = Track([raid.at, *out, *board.path(turn, raid.plot.recover)]), 0


def other_times(match, rng):
    """Of raids that have shown no form-up counter, and whether they fly at all."""
    battle = match.state
    unseen = [it for it in _idle(match) if not it.formed and it.id not in battle.activity]
    for raid in unseen:
        raid.forms = battle.room.now + 5 * rng.randint(5, plots.LATEST)
    if len(unseen) > 1 and rng.random() < 0.5:
        del battle.staff.raids[unseen[0].id]


def other_forces(match, rng):
    """The types and true heights of raids that nobody has in sight."""
    battle = match.state
    for raid in _idle(match):
        if raid.formed and not battle.pursuers(raid) and raid.report and raid.height >= 8:
            shift = rng.choice([-2, 0, 2])
            raid.height += shift
            raid.report = Report(raid.report.strength, raid.report.error - shift)
            for unit in battle.members(raid):
                unit.height += shift
        for unit in battle.members(raid):
            if battle.is_bomber(unit):
                unit.aircraft = rng.choice(["Do17", "He111", "Ju88"])


def other_logs(match, rng):
    """Fuel, ammunition, navigation and the escorts' tasks, even of raids in sight."""
    for raid in _idle(match):
        raid.course = rng.choice([Course.TRUE, Course.LOST])
        for unit in match.state.staff.members(raid):
            unit.due += 5 * rng.randint(0, 2) * bool(unit.due)
            unit.dry = bool(unit.due) and rng.random() < 0.5
            if unit.task is Task.CLOSE and rng.random() < 0.5:
                unit.task = Task.TOP


def other_counters(match, rng):
    """Which form-up counter is whose, and so which are dummies."""
    activity = match.state.activity
    if _idle(match):
        match.state.activity = dict(rng.sample(list(activity.items()), len(activity)))
        match.state.drawn["dummy 1"] = rng.sample(range(50), 3)


def other_chits(match, rng):
    """What the raids are worth, the response that they allow, and the losses not yet told."""
    staff = match.state.staff
    if _idle(match):
        staff.worth = rng.randrange(50)
        staff.sealed.add("German fighters lost", -rng.randrange(9))
        staff.missions[-1].returned = rng.sample(list(match.state.kit.chits), 2)


def other_patrols(match, rng):
    for unit in match.state.staff.units.values():
        if unit.task is Task.PATROL and unit.box and _idle(match):
            unit.box = rng.randint(1, 6)


def other_policies(match, rng):
    orders = match.state.standing.setdefault(LUFTWAFFE, {})
    orders["hunt"] = Standing(rng.choice(["sound", "all", "never"]))
    orders["fuel"] = Standing(rng.choice(["safe", "bold"]))


def other_queue(match, rng):
    """The RAF's orders to squadrons that have yet to scramble."""
    battle = match.state
    if match.waiting == (LUFTWAFFE,):
        for unit in battle.room.having(Status.AVAILABLE):
            if unit.called and unit.name not in battle.desk.orders and rng.random() < 0.3:
                battle.desk.orders[unit.name] = Orders(
                    Duty.ORBIT, battle.kit.fields[unit.field].hex
                )


def _given_away(event):
    return event.kind in PLOTTED | TRACKED | FELT | FOUGHT


def _by_chance(event):
    return event.roll is not None or _given_away(event) or event.audience == (LUFTWAFFE,)


SECRETS = [
    Secret("seed", None, reseed, _by_chance),
    Secret("routes and hidden raids", LUFTWAFFE, other_routes, _given_away),
    Secret(
        "times and number of raids", LUFTWAFFE, other_times, lambda it: it.kind in PLOTTED | FELT
    ),
    Secret("types and true heights", LUFTWAFFE, other_forces, _given_away),
    Secret("log sheets", LUFTWAFFE, other_logs, _given_away),
    Secret("dummies and cards", LUFTWAFFE, other_counters, lambda it: it.kind == "activity"),
    Secret("chits and sealed losses", LUFTWAFFE, other_chits, lambda it: it.kind == "over"),
    Secret(
        "Channel patrols", LUFTWAFFE, other_patrols, lambda it: it.kind == "patrol", ("airfields",)
    ),
    Secret("policies", LUFTWAFFE, other_policies, _given_away),
    Secret("scramble queue", RAF, other_queue, lambda it: it.kind == "scramble"),
]
