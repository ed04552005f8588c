"""9.1, 9.7: resolving German attacks, one at a time."""

from games.bomber_command import conditions, flight, odds
from games.bomber_command.asks.attacks import NextPlan
from games.bomber_command.card_types import Effect
from games.bomber_command.cards import DROPPED_GUARD, WILD_BOAR, use_of
from games.bomber_command.night import Attack, Moment, Night, Query, Raid
from games.bomber_command.pieces import Fighter, Play
from games.bomber_command.rules.aftermath import fighter_result, flak_result
from games.bomber_command.rules.results import post
from games.bomber_command.rules.windows import (
    card_modifiers,
    handles,
    open_window,
    played,
    policy,
    stops,
    take_back,
)
from games.bomber_command.terms import BRITISH, GERMAN, AttackKind, RaidId, RaidKind
from games.bomber_command.view import Ask, Asked, When
from games.bomber_command.viewing import attack_view, laden, view_of
from games.core.dice import Modifier
from games.core.hexes import Hex
from games.core.seats import Seat
from games.core.state import Step
from games.core.words import listed

BY_MOVEMENT = (AttackKind.GCI, AttackKind.FLAK, AttackKind.WILD_BOAR)
RETURNED_IF_CALLED_OFF = (Effect.MODIFY, Effect.MOSQUITO_HUNT)


class NextAttack(Step, tag="next attack"):
    def run(self, night: Night) -> None:
        if not night.attacks:
            night.pausing = False
            return
        night.attacks_this_turn += 1
        choice = len(night.attacks) > 1 or night.attacks[0].optional
        if choice and stops(night, GERMAN, "attack"):
            night.then(AskNextAttack(seats=[GERMAN]))
        else:
            _begin(night, 0)


class AskNextAttack(Query, tag="ask next attack"):
    def ask(self, night: Night, seat: Seat) -> Ask:
        return Ask(Asked.NEXT_ATTACK)

    def answer(self, night: Night, seat: Seat, plan: NextPlan) -> None:
        kept = [index for index in range(len(night.attacks)) if index not in plan.skipped]
        night.attacks = [night.attacks[index] for index in kept]
        if kept:
            _begin(night, kept.index(plan.first) if plan.first in kept else 0)


def _begin(night: Night, index: int) -> None:
    """9.1.3: within one hex, the kind of raid and then the kind of attack fix the order."""
    wanted = night.attacks[index]

    def rank(each: int) -> tuple[int, int, bool]:
        attack = night.attacks[each]
        kind = night.raids[attack.raid].kind
        return list(RaidKind).index(kind), BY_MOVEMENT.index(attack.kind), each != index

    if wanted.kind in BY_MOVEMENT:
        index = min((i for i, it in enumerate(night.attacks) if it.hex == wanted.hex), key=rank)
    night.then(Engage(night.attacks.pop(index)), NextAttack())


class Engage(Step, tag="engage"):
    attack: Attack

    def run(self, night: Night) -> None:
        attack, raid = self.attack, night.raids[self.attack.raid]
        if attack.unit and night.fighters[attack.unit].rtb:
            night.announce(
                "called off", f"{attack.unit} is going home, and cannot attack.", "7.4.3"
            )
        elif attack.kind is AttackKind.GCI and not self._claim_gci(night, raid):
            text = f"{attack.unit} has already attacked the raid in {attack.hex}."
            night.announce("called off", text, "9.3", minor=True)
        elif attack.kind is AttackKind.TAME_BOAR and stops(night, BRITISH, "hex"):
            night.then(AskWeatherHex(attack, seats=[BRITISH]))
        else:
            if attack.kind is AttackKind.TAME_BOAR:  # 9.4.4: the worst weather for Germany.
                attack.hex = min(
                    night.hexes_of(raid),
                    key=lambda hex_: conditions.weather_modifier(night.kit, night.sky, hex_).amount,
                )
            _open(night, attack)

    def _claim_gci(self, night: Night, raid: Raid) -> bool:
        """9.3: a unit attacks a raid once a phase. Germany could not tell that two markers were
        one raid, so the strongest other unit in reach takes over."""
        attack = self.attack
        if attack.unit in raid.struck:
            busy = [*raid.struck, *(it.unit for it in night.attacks if it.raid == raid.id)]
            cover = flight.gci_cover(night.kit, night.fighters.values()).get(attack.hex, [])
            spare = [night.fighters[unit] for unit in cover if unit not in busy]
            if not spare:
                return False
            attack.unit = max(spare, key=lambda it: flight.strength(night.kit, it)).name
        assert attack.unit is not None
        raid.struck.append(attack.unit)
        return True


class AskWeatherHex(Query, tag="ask weather hex"):
    """9.4.4"""

    attack: Attack

    def ask(self, night: Night, seat: Seat) -> Ask:
        hexes = dict.fromkeys(night.hexes_of(night.raids[self.attack.raid]))
        return Ask(Asked.WEATHER_HEX, self.attack.unit or "", tuple(hexes))

    def answer(self, night: Night, seat: Seat, plan: list[str]) -> None:
        self.attack.hex = Hex(plan[0])
        _open(night, self.attack)


def _open(night: Night, attack: Attack) -> None:
    """9.9, 4.3.4, 12.3.1: a fighter learns what it has found before any card is played."""
    raid = night.raids[attack.raid]
    if attack.unit:
        attack.announced = True
        attack.spending = policy(night, GERMAN, "damage") == "spend"
        finds = {RaidKind.MOSQUITO: "Mosquitos", RaidKind.DECOY: "a decoy"}.get(raid.kind)
        if finds or laden(night, raid):
            text = f"{attack.unit} finds {finds or 'heavily laden bombers'}."
            night.announce("identified", text, "9.9" if raid.kind is RaidKind.MOSQUITO else "")
        if finds and night.fighters[attack.unit].raid:
            night.boxes[raid.id].kind = raid.kind
        if attack.kind is AttackKind.WILD_BOAR:
            _second_pass(night, attack, raid)
    units = [attack.unit] if attack.unit else []
    open_window(night, Moment(When.ATTACK, units=units, attack=attack), GERMAN, RollAttack())


def _second_pass(night: Night, attack: Attack, raid: Raid) -> None:
    for play in night.turn_cards:
        if use_of(play).effect is Effect.SECOND_PASS and play.target == attack.unit:
            night.turn_cards.remove(play)
            if raid.kind is RaidKind.MOSQUITO:
                take_back(night, play.card)
            else:
                again = Attack(attack.kind, raid.id, attack.hex, attack.unit, attack.city)
                again.stacked = again.optional = True
                night.attacks.insert(0, again)
            return


class RollAttack(Step, tag="roll attack"):
    def run(self, night: Night) -> None:
        moment = night.moments.pop()
        attack = moment.attack
        assert attack is not None
        fighter = night.fighters[attack.unit] if attack.unit else None
        if moment.cancelled or (fighter and fighter.rtb):
            self._call_off(night, moment)
            return
        raid, known = night.raids[attack.raid], attack_view(night, attack, GERMAN)
        modifiers = odds.attack_modifiers(night.kit, view_of(night, GERMAN), known, moment.plays)
        if known.hex is None:  # 9.4.4: the modifier is told, and the hex is not.
            weather = conditions.weather_modifier(night.kit, night.sky, attack.hex)
            modifiers.insert(1, Modifier(weather.amount, "weather"))
        roll = night.roll(2, [*modifiers, *card_modifiers(night, moment)])
        if fighter is None:
            flak_result(night, attack, roll)
            return
        spent = attack.spending and raid.damage > 0
        raid.damage -= spent  # 9.8.4
        attack.silenced = any(play.card == DROPPED_GUARD for play in moment.plays)
        hunt = bool(played(moment, Effect.MOSQUITO_HUNT)) or _hunter(night, attack, fighter)
        friendly_fire = [play for play in moment.plays if play.card == WILD_BOAR]
        fighter_result(night, attack, roll, hunt=hunt, spent=spent, friendly_fire=friendly_fire)

    def _call_off(self, night: Night, moment: Moment) -> None:
        night.announce("called off", f"The attack by {moment.units[0]} does not go in.")
        for play in moment.plays if moment.cancelled else ():
            if use_of(play).effect in RETURNED_IF_CALLED_OFF:
                take_back(night, play.card)


def _hunter(night: Night, attack: Attack, fighter: Fighter) -> bool:
    """9.3.1, 9.9.2"""
    jet = night.kit.units[fighter.name].aircraft == "Me262"
    return attack.kind is AttackKind.GCI and (jet or not night.kit.twin_engined(fighter.name))


@handles(Effect.OUT_OF_REACH)
def _high_altitude(night: Night, play: Play) -> None:
    night.moment.cancelled = True


@handles(Effect.GCI_STRAGGLERS)
def _gci_stragglers(night: Night, play: Play) -> None:
    """9.3's exception: divisions do not matter, but each unit still attacks a raid only once."""
    attack = night.moment.attack
    assert attack is not None
    attack.bonus += 1
    struck = night.raids[attack.raid].struck
    joining = [
        name
        for name, fighter in night.fighters.items()
        if fighter.gci
        and name not in struck
        and flight.within(night.kit, fighter.hex, attack.hex, use_of(play).amount)
    ]
    waiting = {it.unit: it for it in night.attacks if it.bonus and it.raid == attack.raid}
    for name in reversed(joining):
        if name in waiting:
            waiting[name].bonus += 1
        else:
            joiner = Attack(AttackKind.GCI, attack.raid, attack.hex, name, bonus=1, optional=True)
            night.attacks.insert(0, joiner)
    if joining:
        night.announce("stragglers", f"Joining the attack: {listed(joining)}.", "9.3")


@handles(Effect.STRAY_FLAK)
def _straying_bombers(night: Night, play: Play) -> None:
    """9.6.2"""
    hex_, city = night.kit.hex_of(play.target), play.target in night.kit.cities
    attack = Attack(AttackKind.FLAK, night.raid_in(hex_).id, hex_, city=play.target * city)
    attack.flak = (city and conditions.city_flak(night.kit, night.air, play.target)) or 0
    night.then(Engage(attack))


@handles(Effect.REPAIR)
def _lucky_crews(night: Night, play: Play) -> None:
    raid = night.raids[RaidId(play.target)]
    raid.damage = max(0, raid.damage - use_of(play).amount)
    if not night.option("fog"):
        post(night, raid)


@handles(
    Effect.WINDOW,
    Effect.SEARCHLIGHTS,
    Effect.ALL_ATTACKS,
    Effect.ALL_INFILTRATIONS,
    Effect.SECOND_PASS,
    Effect.STRAGGLERS,
)
def _for_the_turn(night: Night, play: Play) -> None:
    night.turn_cards.append(play)
