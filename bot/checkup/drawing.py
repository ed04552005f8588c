"""Whether maps can be drawn. A library can load and still draw nothing, so pixels decide."""

from bot.checkup.findings import Finding, Verdict
from renderers.lettering import Face, Style, written

RED = (255, 0, 0, 255)
CLEAR = (0, 0, 0, 0)


def cairo() -> Finding:
    mend = "Install it (apt install libcairo2, or brew install cairo), or run scripts/start."
    try:
        from renderers.sprites import rasterise

        disc = rasterise('<circle cx="8" cy="8" r="6" fill="red"/>', 16, 16)
    except (ImportError, OSError):
        return Finding(Verdict.FAIL, "Cairo", f"It does not load. {mend}")
    if (disc.getpixel((8, 8)), disc.getpixel((0, 0))) != (RED, CLEAR):
        return Finding(Verdict.FAIL, "Cairo", f"It draws wrongly. {mend}")
    return Finding(Verdict.OK, "Cairo", "It draws shapes.")


def fonts() -> Finding:
    if broken := [face for face in Face if not _draws(face)]:
        text = f"No letters come from {' or '.join(broken)}. Reinstall Opsroom."
        return Finding(Verdict.FAIL, "Fonts", text)
    return Finding(Verdict.OK, "Fonts", "They draw letters.")


def _draws(face: Face) -> bool:
    """A font that lacks its letters draws the same box, or nothing, for each."""
    try:
        letters = [written(letter, Style(24, "black", face=face)) for letter in "Kö7"]
    except (ImportError, OSError):
        return False
    return len({each.tobytes() for each in letters if each.getbbox()}) == len(letters)
