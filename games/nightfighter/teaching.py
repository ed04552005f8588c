"""1.3, 3.2: the scenarios in the book's order of teaching, each explaining only what it adds."""

from collections.abc import Iterator
from typing import NamedTuple

from games.core.words import capitalised, counted, figure, listed
from games.nightfighter import plans
from games.nightfighter.kit import Kit
from games.nightfighter.pieces import RANGES, Fighter, Sky
from games.nightfighter.terms import Altitude, Jamming, Moon, Role, Skill


class Lesson(NamedTuple):
    title: str
    background: str
    new_rules: str


LESSONS = {
    "cats-eyes": Lesson(
        "Cat's Eyes",
        "London, May 1941: day fighters hunt by moonlight",
        "Bombers come in unseen at the bottom of the map and fly straight up it. Each turn you fly "
        "every fighter at least 2 hexes, turning up to 60° after each, so leave room at the "
        "edges. Each bomber has a secret number, and you see one that is close enough if any of "
        "your dice shows it. End a move in its hex, on its heading, and you can fire: 10 or more "
        "on two dice plus firepower is a hit. Spread out, since you cannot fire with another "
        "fighter within 5 hexes.",
    ),
    "dark-fighting": Lesson(
        "Dark Fighting",
        "The Dutch coast, 1941: one fighter and two radars",
        "With each move you place your radars, anywhere. One with a bomber in its range reports a "
        "contact, but not where. One without points a sweep towards the nearest bomber, or "
        "anywhere if there is none. Bombers move before you search again, so aim ahead.",
    ),
    "searchlight-belt": Lesson(
        "Searchlight Belt",
        "The Kammhuber Line, 1941: an expert waits above the lights",
        "A searchlight zone stirs when a bomber is in it, and may light it up. A lit bomber can be "
        "seen from further off, with a roll of its own; one that you lose slips a hex aside. "
        "Gunners may now fire first, or corkscrew and leave you to guess the way. A kill can blind "
        "you. You start high: each of 3 dives adds a hex, and you cannot fire until all are spent.",
    ),
    "himmelbett": Lesson(
        "Himmelbett",
        "Holland, June 1943: ground radar hands over to the fighter's own",
        "Your AI radar fixes the nearest bomber in its arc by itself, and a narrow arc is only the "
        "line ahead. You must still see it to fire, which is harder if you turned, are crossing "
        "its path or overtake it fast: settle in behind, then close. Oblique guns, if you have "
        "them, are less likely to be noticed.",
    ),
    "wild-boar": Lesson(
        "Wild Boar",
        "Berlin, August 1943: single-seaters over the burning city",
        "Window has blinded the radar, so hunt where the light is. Flare zones search every turn, "
        "even over cloud, and their marker tells you nothing. Over lit cloud a bomber shows at 1 "
        "hex. The flak fires at anything over the searchlights, and now and then hits you.",
    ),
    "tame-boar": Lesson(
        "Tame Boar",
        "The road to Nuremberg, March 1944: into the bomber stream",
        "Your fighters wait at a radio beacon, and one can leave every other turn. Flensburg homes "
        "on tail-warning sets ahead of you, and Naxos on the one bomber in six with H2S; neither "
        "works while your AI has a fix. Jammed radar gives no sweep. Bombers with warning sets "
        "react more often.",
    ),
    "serrate": Lesson(
        "Serrate",
        "Over Germany, 1944: a Mosquito hunts the hunters",
        "Your quarry are German nightfighters, which fly as bombers do. Serrate homes on their "
        "radar anywhere in the 120° ahead of you, even while you have a fix. Your own AI is "
        "jammed, so it must roll every turn to gain or keep one.",
    ),
    "steinbock": Lesson(
        "Steinbock",
        "Southern England, 1944: ground control against fast raiders",
        "GCI radar that misses still plots the nearest bomber to within a hex, and it tells you if "
        "you pick a bomber's own hex. No plot means an empty sky. MEW, in the variant, plots up to "
        "five at once.",
    ),
    "task-force": Lesson(
        "Task Force",
        "Off Truk, February 1944: torpedo bombers come in low",
        "Torpedo bombers crawl up columns 07 to 12 and launch when they stop in zone N. Flare "
        "droppers cross on a diagonal and light the ships for three turns, which makes each "
        "torpedo cost you more. This low, only X-band AI like yours keeps its range. The ships' "
        "guns fire at you too.",
    ),
    "intruders": Lesson(
        "Intruders",
        "Germany, January 1945: Mosquitos are in the stream",
        "Some of the raiders are fighters, which home on you and attack in the bombers' phase. "
        "Their markers look like any other. A tail warning says only that something is within 2 "
        "hexes behind; you may then evade, for an extra hex and no searching that turn.",
    ),
}


WAVES = {1: "One enters", 2: "Two enter", 3: "Three enter"}


def opening(kit: Kit, scenario: str) -> Iterator[str]:
    lesson = LESSONS[scenario]
    yield f"{lesson.background}. Difficulty: {kit.conditions.difficulty}."
    yield lesson.new_rules
    yield raid(kit)
    if facts := defences(kit):
        yield facts
    yield victory(kit)


def raid(kit: Kit) -> str:
    def kind(role: Role, count: int) -> str:
        return "" if role is Role.BOMBER else f" {role}{'s' * (count > 1)}"

    force = listed(
        f"{row.count} × {row.aircraft}{kind(row.role, row.count)} "
        f"({_raider(kit, row.aircraft, row.fit)})"
        for row in kit.attackers
    )
    waves: dict[int, list[int]] = {}
    for turn, count in sorted(kit.entries.items()):
        waves.setdefault(count, []).append(turn)
    when = " ".join(
        f"{WAVES[count]} on {'each of turns' if turns[1:] else 'turn'} {listed(turns)}."
        for count, turns in waves.items()
    )
    late = " A lone bomber may be up to two turns late." * (1 in waves)
    return f"The raid: {force}. {when}{late}"


def _raider(kit: Kit, aircraft: str, fitted: str) -> str:
    fit = kit.fit(aircraft, fitted)
    damage = f"{counted(kit.aircraft[aircraft].damage, 'hit')} to kill"
    return ", ".join([speed(fit.speed), damage, *fit.gear])


def speed(printed: str) -> str:
    mp = int(printed[0])
    return f"speed {mp}, or {mp + 1} on even turns" if printed.endswith("*") else f"speed {mp}"


def defences(kit: Kit) -> str:
    it, facts = kit.conditions, []
    if kit.ground_radars:
        sets = listed(
            f"{name} (range {plans.counter(kit, name, row.kind, row.value).value})"
            for name, row in kit.ground_radars.items()
        )
        facts.append(f"Radar: {sets}.")
    if kit.searchlights:
        guided = "Radar-guided searchlights" if it.guided else "Searchlights"
        facts.append(f"{guided}{' and flak' * it.flak} in {listed(kit.searchlights)}.")
    facts += [f"Flares over {listed(kit.flares)}."] * bool(kit.flares)
    jammed = [f"ground radar, {it.radar_jamming}"] * (it.radar_jamming is not Jamming.NONE)
    jammed += [f"{it.jammed_bands}-band AI, {it.ai_jamming}"] * (it.ai_jamming is not Jamming.NONE)
    jammed += ["searchlight radar"] * it.guidance_jammed
    facts += [f"Jammed: {'; '.join(jammed)}."] * bool(jammed)
    facts += [f"{it.altitude.capitalize()} altitude."] * (it.altitude is not Altitude.MEDIUM)
    facts += ["A fighter behind a bomber in its column meets its contrail."] * it.contrails
    return " ".join(facts)


def victory(kit: Kit) -> str:
    it = kit.conditions
    worth = [f"+{it.kill} a kill", f"+{it.damaged} a damaged bomber", f"−{it.loss} a fighter lost"]
    worth += [f"−{it.torpedo} a torpedo (−{it.lit_torpedo} by flarelight)"] * it.task_force
    goal = f"{figure(it.win)} for a victory, {figure(it.decisive)} for a decisive one"
    return f"Points: {listed(worth)}. You need {goal}, in {it.turns} turns."


def sky(kit: Kit, it: Sky) -> str:
    dark, lit = RANGES[it.visibility]
    moon = "no moon" if it.moon is Moon.NONE else f"{it.moon} moon"
    sight = "in your own hex" if not dark else f"at {counted(dark, 'hex', 'hexes')}"
    weather = f"{capitalised(moon)}, {it.visibility} visibility{', cloud below' * it.cloudy}"
    lights = bool(kit.flares or (kit.searchlights and not it.cloudy))
    return f"{weather}. You can see a bomber {sight}{f', or a lit one at {lit}' * lights}."


def fighter(kit: Kit, it: Fighter) -> str:
    aircraft, ai = kit.aircraft[it.fit.aircraft], kit.ai_sets.get(it.fit.ai)
    facts = [speed(it.fit.speed), f"lost on {counted(aircraft.damage, 'hit')}"]
    facts += [f"firepower {aircraft.guns}"] * (aircraft.guns is not None)
    facts += [f"{it.skill} pilot"] * (it.skill is not Skill.REGULAR)
    if ai:
        name = ai.name if ai.name.startswith("AI") else f"{ai.name} AI"
        facts.append(f"{name} radar (range {kit.ai_range(ai)}, {ai.arc} arc)")
    facts += [*it.fit.gear, *["a good view"] * aircraft.view]
    return f"{it.name}, {aircraft.name}: {'; '.join(facts)}."
