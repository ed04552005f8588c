"""The colours that every game's pictures share: the frame, the key, and what is new."""

from PIL import ImageColor

INK = "#1c2228"
WHITE = "#ffffff"
FRAME = "#18222c"
FRAME_LIGHT = "#283644"
CHALK = "#f2efe4"
CHALK_DIM = "#a9b7c2"
AMBER = "#ffc845"
KEY = "#e6e1d0"
NEW = "#0077d9"
RAF = "#1d428a"
RED = "#c8202a"


def mixed(ground: str, ink: str, share: float) -> str:
    """The colour of `ground` under that share of `ink`."""
    channels = zip(ImageColor.getrgb(ground), ImageColor.getrgb(ink), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()
