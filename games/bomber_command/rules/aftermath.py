"""9.7.1 to 9.9: what an attack's roll does, and the bombers' reply."""

from games.bomber_command.card_types import Effect
from games.bomber_command.cards import CARDS, use_of
from games.bomber_command.kit import clamped
from games.bomber_command.night import Attack, Moment, Night, Raid
from games.bomber_command.pieces import Play, Seen
from games.bomber_command.rules.patrols import casualties
from games.bomber_command.rules.results import deplete, lose_fighters, post, read_cell
from games.bomber_command.rules.windows import handles, open_window, played
from games.bomber_command.terms import BRITISH, AttackKind, RaidKind, UnitId
from games.bomber_command.view import When
from games.bomber_command.viewing import ANNOUNCED
from games.core.dice import Modifier, Roll
from games.core.hexes import Hex
from games.core.state import Step
from games.core.words import counted, listed

GUNNERS_HIT, GUNNERS_HIT_TWO = 8, 12  # 9.7.2
RULES = {
    AttackKind.GCI: "9.3",
    AttackKind.WILD_BOAR: "9.5.1",
    AttackKind.TAME_BOAR: "9.4.1",
    AttackKind.INTRUDER: "12.2.4",
}


def _toll(losses: str, disruption: int, damage: int = 0) -> str:
    parts = [losses, f"{disruption} disruption" * bool(disruption)]
    return listed(filter(None, [*parts, f"{damage} flak damage" * bool(damage)])) or "no effect"


def flak_result(night: Night, attack: Attack, roll: Roll) -> None:
    """9.6.1: one roll gives losses, disruption (9.8.3) and damage (9.8.4)."""
    raid, row = night.raids[attack.raid], clamped(night.kit.combat, roll.total)
    raid.losses += row.flak_loss
    raid.disruption += row.flak_disruption
    raid.damage += row.flak_damage
    hit = bool(row.flak_loss or row.flak_disruption or row.flak_damage)
    losses = f"{counted(row.flak_loss, 'bomber')} lost" * bool(row.flak_loss)
    guns = f"{attack.city}'s flak" if attack.city else f"Flak in {attack.hex}"
    does = f"hits {post(night, raid)}" if hit else "fires"
    text = f"{guns} {does}: {_toll(losses, row.flak_disruption, row.flak_damage)}."
    night.announce("flak", text, "9.6.1", roll, minor=not hit)


def fighter_result(
    night: Night, attack: Attack, roll: Roll, *, hunt: bool, spent: bool, friendly_fire: list[Play]
) -> None:
    assert attack.unit is not None
    fighter, raid = night.fighters[attack.unit], night.raids[attack.raid]
    row = clamped(night.kit.combat, roll.total)
    cell = {
        AttackKind.GCI: row.gci,
        AttackKind.WILD_BOAR: row.stacked if attack.stacked else row.late,
        AttackKind.INTRUDER: row.tame_boar if night.air.alerted else row.stacked,
    }.get(attack.kind, row.tame_boar)
    attack.losses, attack.disruption = read_cell(cell)
    attack.six = 6 in roll.dice
    mosquito = raid.kind is RaidKind.MOSQUITO
    down = "Mosquito claimed" if mosquito else "bomber shot down"
    losses = counted(attack.losses, down, down.replace(" ", "s ", 1)) * bool(attack.losses)
    where = {
        AttackKind.GCI: f"under GCI in {attack.hex}",
        AttackKind.WILD_BOAR: f"over {attack.city}, {'stacked' if attack.stacked else 'late'}",
        AttackKind.INTRUDER: "over England",
    }.get(attack.kind, f"inside raid {fighter.raid}" if fighter.raid else "among the stragglers")
    text = f"{fighter.name} attacks {where}: {_toll(losses, attack.disruption)}."
    night.announce("attack", text, RULES[attack.kind], roll)
    if roll.dice[0] == roll.dice[1]:
        deplete(night, fighter, "by its attack", "9.7.1")
    for play in friendly_fire:
        casualties(night, play)
    moment = Moment(When.AFTER_ATTACK, units=[fighter.name], attack=attack)
    open_window(night, moment, BRITISH, Aftermath(hunt, spent))


class Aftermath(Step, tag="aftermath"):
    """`spent` is whether a flak damage marker was used."""

    hunt: bool
    spent: bool

    def run(self, night: Night) -> None:
        moment = night.moments.pop()
        attack = moment.attack
        assert attack is not None and attack.unit is not None
        raid, fighter = night.raids[attack.raid], night.fighters[attack.unit]
        raid.losses += attack.losses
        raid.disruption += attack.disruption
        if raid.kind is RaidKind.MOSQUITO and self.hunt:
            raid.hunts += attack.losses  # 9.9.2
        self._spoil_oboe(night, attack, raid)
        if attack.losses or attack.disruption or self.spent:
            name = post(night, raid, raid.kind if raid.kind in ANNOUNCED else None)
            if not fighter.raid and not night.option("fog"):
                night.announce("raid named", f"That was {name}.", minor=True)
        if raid.kind is RaidKind.MOSQUITO:
            if fighter.raid:
                outrun(night, fighter.name)
        elif not attack.silenced and (attack.six or played(moment, Effect.GUNNERS_FIRE)):
            self._defensive_fire(night, moment, attack)

    def _spoil_oboe(self, night: Night, attack: Attack, raid: Raid) -> None:
        """9.3.2"""
        assert attack.unit is not None
        single = attack.kind is AttackKind.GCI and not night.kit.twin_engined(attack.unit)
        over_target = (
            raid.kind is RaidKind.MAIN and night.kit.hex_of(raid.plot.target) == attack.hex
        )
        raid.oboe_lost |= single and over_target and attack.disruption > 0

    def _defensive_fire(self, night: Night, moment: Moment, attack: Attack) -> None:
        """9.7.2"""
        cards = [*played(moment, Effect.GUNNERS), *played(moment, Effect.GUNNERS_FIRE)]
        roll = night.roll(2, [Modifier(use_of(it).amount, CARDS[it.card].name) for it in cards])
        lost = (roll.total >= GUNNERS_HIT) + (roll.total >= GUNNERS_HIT_TWO)
        text = f"The gunners fire back at {attack.unit}: {lose_fighters(night, lost)}."
        night.announce("defensive fire", text, "9.7.2", roll, minor=not lost)
        if attack.kind is AttackKind.INTRUDER and not night.air.alerted:
            night.air.alerted = True
            night.announce("alert", "England is now alert to intruders.", "12.2.4")


def set_down(night: Night, unit: UnitId, hex_: Hex, why: str) -> None:
    """9.4.3: a unit that leaves a raid shows one of the raid's hexes."""
    fighter = night.fighters[unit]
    night.announce("left raid", f"{unit} {why} at {night.kit.locate(hex_)}.", "9.4.3")
    fighter.hex, fighter.raid = hex_, None
    night.sight(hex_, Seen.FIGHTER)


def outrun(night: Night, unit: UnitId) -> None:
    """4.3.2, 9.4.3: an infiltrator cannot keep up with Mosquitos, but need not go home."""
    raid_id = night.fighters[unit].raid
    assert raid_id is not None
    night.boxes[raid_id].kind = RaidKind.MOSQUITO
    set_down(night, unit, night.hexes_of(night.raids[raid_id])[0], "is outrun by the Mosquitos")


@handles(Effect.SAVE_BOMBER)
def _corkscrew(night: Night, play: Play) -> None:
    assert night.moment.attack is not None
    night.moment.attack.losses -= use_of(play).amount
