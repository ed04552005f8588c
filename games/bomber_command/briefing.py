"""A view in words."""

from games.bomber_command import card_rules, conditions, fires, losses, plots, policies
from games.bomber_command.asks.base import mode_in_words
from games.bomber_command.asks.fly import mission_in_words
from games.bomber_command.asks.standing import Orders
from games.bomber_command.cards import CARDS
from games.bomber_command.kit import Kit, clamped
from games.bomber_command.terms import BRITISH, NATION, SIDES, RaidKind, Status
from games.bomber_command.view import NightView, RaidBox
from games.core.views import Briefing, HandCard
from games.core.words import counted, listed


def briefing(kit: Kit, view: NightView) -> Briefing:
    hand = tuple(
        HandCard(
            CARDS[card].name,
            f"{CARDS[card].text} [{kit.symbols[card]}]",
            mode_in_words(card, policies.card_order(view.standing, card)),
        )
        for card in view.hand
    )
    orders = Orders(kit, view).describe(view.standing) if view.seat else []
    return Briefing(tuple(_headlines(kit, view)), tuple(_details(kit, view)), hand, tuple(orders))


def _headlines(kit: Kit, view: NightView) -> list[str]:
    if view.turn == 0:
        return [_sky(view)] if view.sky.weather else []
    air = view.air
    facts = [f"Jamming {air.jamming}, infiltrate on {clamped(kit.jamming, air.jamming)}"]
    facts += ["Naxos"] * air.naxos + ["Beleuchter"] * air.beleuchter
    facts += losses.in_words(view)
    lines = [" · ".join(facts)]
    if view.sightings and view.seat != BRITISH and not view.closing and not view.bombing:
        turn = view.sightings[-1].turn
        bombed = [marker.city for marker in view.bomb_markers]
        seen = (it.hex for it in view.sightings if it.turn == turn)
        hexes = dict.fromkeys(kit.locate(hex_, *bombed) for hex_ in seen)
        lines.append(f"Last seen, on turn {turn}: {listed(hexes)}.")
    return lines


def _sky(view: NightView) -> str:
    sky = view.sky
    facts = [", ".join(f"{zone} {weather}" for zone, weather in sky.weather.items())]
    facts.append(f"{conditions.VISIBILITY[sky.visibility]} visibility")
    facts += [f"dawn on turn {sky.dawn}"] * bool(sky.dawn)
    facts += [f"moon from turn {sky.moon_up}"] * bool(sky.moon_up)
    facts += [f"moon until turn {sky.moon_down}"] * bool(sky.moon_down)
    facts += [f"wind to {sky.wind}°"] * (sky.wind is not None) + ["FIDO lit"] * sky.fido
    return f"Weather: {' · '.join(facts)}."


def _details(kit: Kit, view: NightView) -> list[str]:
    lines = [_sky(view)] * bool(view.turn)
    lines += [f"Target: {it.city}, {it.vp} VP{', oil' * it.oil}." for it in view.targets]
    lines += [f"Raid {raid.id}: {plots.summary(kit, raid.plot)}." for raid in view.raids]
    lines += [_box(box) for box in view.boxes]
    lines += [f"{it.city}: {fires.score(kit, it):g} VP of bombing." for it in view.cities]
    if view.score.mosquito_vp or view.score.mines:
        mines = sum(view.score.mines.values())
        lines.append(f"Mosquito raids: {view.score.mosquito_vp} VP. Mines: {mines} VP.")
    for name, fighter in view.fighters.items():
        if fighter.airborne:
            mission = view.missions.get(name)
            bound = f" → {mission_in_words(kit, name, mission)}" if mission else ""
            lines.append(f"{name}: {card_rules.unit_choice(kit, fighter).note}{bound}")
    for status in (Status.READY, Status.REARMING, Status.CLOSED, Status.REMOVED):
        if names := [name for name, it in view.fighters.items() if it.status is status]:
            lines.append(f"{status.capitalize()}: {listed(names)}.")
    if view.air.patrols or view.air.spent_patrols:
        patrols = [f"{strength} ready" for strength in view.air.patrols]
        patrols += [f"{strength} back on turn {turn}" for strength, turn in view.air.spent_patrols]
        lines.append(f"Patrols: {listed(patrols)}.")
    for side in SIDES:
        cards = f"{counted(view.hand_sizes[side], 'card')} in hand, {view.deck_sizes[side]} to draw"
        lines.append(f"{NATION[side]}: {cards}.")
    return lines


def _box(box: RaidBox) -> str:
    lost = "claimed" if losses.unconfirmed(box) else "lost"
    counts = {lost: box.losses, "disruption": box.disruption, "flak damage": box.damage}
    facts = [f"{count} {what}" for what, count in counts.items() if count]
    struck = "mined" if box.kind is RaidKind.GARDENING else "bombed"
    facts += [f"{struck} {box.bombed}"] * bool(box.bombed) + ["landed"] * box.recovered
    return f"Raid box {box.id} ({box.kind or 'type unknown'}): {listed(facts) or 'nothing known'}."
