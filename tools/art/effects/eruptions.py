"""Earth or water that bursts from the ground, drawn as a ring of jets and thrown debris."""
import math

from ..drawing.canvas import centred, once, outlined, painted, stack
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, noise
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("effects/eruptions")

FRAME_MS = 60
RIM_RADIUS = 12
RIM_SQUASH = 0.38
FOOT_BULGE = 4  # px by which the jets' bases curve forward, to fill their hole
# Each entry is one frame: the fraction of the jets' full height, and how far they fan out.
STAGES = ((0.35, 0.7), (0.8, 0.85), (1.0, 1.0), (0.85, 1.15), (0.55, 1.3), (0.25, 1.4), (0.0, 1.4))
# Each entry is a jet, from back to front: the x of its base, the x of its tip, its height and its
# half width, in px.
EARTH_JETS = ((-3, -8, 27, 4.5), (3, 7, 30, 4.5), (0, -1, 36, 5), (-7, -14, 16, 4), (7, 14, 18, 4),
              (-3, -5, 13, 4), (3, 5, 10, 4))
WATER_JETS = ((-4, -9, 23, 3.5), (4, 9, 26, 3.5), (0, 0, 36, 6), (-7, -14, 12, 3.5),
              (7, 14, 13, 3.5), (0, 0, 9, 5))
# Each entry is a thrown piece: the x at which it lands and its peak height, in px.
THROWS = ((-18, 22), (17, 26), (-11, 35), (10, 36), (-15, 12), (19, 13), (3, 30), (-5, 25))


def _jet(jet: tuple[int, int, int, float], rise: float, fan: float, ramp: str,
         taper: float) -> Picture:
    """`ramp` runs from the lit side to the shaded. A taper of 1 is a spike and 0 a pillar."""
    foot, tip, height, half_width = jet

    def letter_at(x: float, y: float) -> str | None:
        base = FOOT_BULGE * (1 - (x / RIM_RADIUS) ** 2)
        if not 0 < base - y < height * rise:
            return None
        up = (base - y) / (height * rise)
        middle = foot + (tip * fan - foot) * up ** 1.5
        roughness = noise(x / 2, y / 3 + fan * 9, height) - 0.5
        across = (x - middle) / (half_width * (1 - up) ** taper + 0.3) + roughness * 0.7
        if abs(across) > 1:
            return None
        shade = (across + 1) / 2 + (0.4 - up) * 0.5
        return ramp[max(0, min(len(ramp) - 1, int(shade * len(ramp))))]

    return painted(letter_at)


def _rim(fan: float, ramp: str) -> Picture:
    """Draws the ring on the ground that the jets come out of."""
    def letter_at(x: float, y: float) -> str | None:
        distance = math.hypot(x, y / RIM_SQUASH) / (fan * RIM_RADIUS)
        distance += (noise(x / 2, y / 2) - 0.5) * 0.35
        if distance > 1:
            return None
        if distance < 0.62:
            return ramp[-1]
        return ramp[0] if distance < 0.85 else ramp[1]

    return painted(letter_at)


def _thrown(pieces: list[Picture], frame: int) -> list[Picture]:
    progress = (frame + 1) / (len(STAGES) + 0.5)
    arc = 4 * progress * (1 - progress)
    return [centred(pieces[index % len(pieces)], across * progress ** 0.6, -height * arc)
            for index, (across, height) in enumerate(THROWS)]


def _eruption(frame: int) -> Picture:
    rise, fan = STAGES[frame]
    jets = [_jet(jet, rise, fan, "BtttEEee", 0.7) for jet in EARTH_JETS]
    bone = GRIDS["bone"]
    pieces = [GRIDS["rock"], bone.rotate(90 * frame),
              load_grids("effects/particles")["clod0"]]
    thrown = [outlined(piece, edge="d") for piece in _thrown(pieces, frame)]
    return stack(outlined(_rim(fan, "tEd"), *jets, edge="d"), *thrown)


def _waterspout(frame: int) -> Picture:
    rise, fan = STAGES[frame]
    jets = [_jet(jet, rise, fan, "wwiCCc", 0.35) for jet in WATER_JETS]
    drops = [GRIDS[f"drop.{size}"] for size in ("large", "small", "large")]
    return stack(outlined(_rim(fan, "wCc"), *jets, edge="c"), *_thrown(drops, frame))


def sprites() -> list[Sprite]:
    frames = range(len(STAGES))
    return [
        once("eruption", [_eruption(frame) for frame in frames], FRAME_MS),
        once("waterspout", [_waterspout(frame) for frame in frames], FRAME_MS),
    ]
