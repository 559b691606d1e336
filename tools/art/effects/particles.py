"""Sparks, dust, clouds and the symbols that float above a character."""
import math

from ..drawing.canvas import (
    centred, looping, moved, numbered, once, outlined, painted, stack, still,
)
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("effects/particles")

# Each entry is one frame: the billows' distance from the centre, and their radius, in px.
POOF_STAGES = ((2.0, 4.0), (5.5, 5.0), (8.0, 4.0), (9.5, 2.7), (10.5, 1.4))
# These factors scale that radius for each billow, in order round the cloud. They are uneven so that
# the cloud does not look like a flower.
BILLOW_SIZES = (1.0, 0.7, 1.1, 0.8, 0.95, 0.65, 1.1)
# Each entry is one frame: the inner and outer radius of the ring, and the length of its spikes, in
# px.
HEX_BURST_STAGES = ((0.0, 4.5, 2.0), (0.0, 5.5, 6.0), (5.0, 5.0, 7.0), (9.0, 6.0, 6.5))
HEX_BURST_SPIKES = 7
BUBBLE_RADII = (15, 19)
BUBBLE_HEIGHT = 16  # px from the feet to the bubble's centre
# Each entry is one frame: the letters of the bubble's surface from the outside in.
BUBBLE_SKINS = ("wwiC", "iCc", "C")


def _billow(centre_x: float, centre_y: float, radius: float) -> Picture:
    def letter_at(x: float, y: float) -> str | None:
        if math.hypot(x - centre_x, y - centre_y) > radius:
            return None
        from_light = math.hypot(x - centre_x + radius / 3, y - centre_y + radius / 3)
        if from_light < radius * 0.8:
            return "w"
        return "5" if from_light < radius * 1.15 else "4"

    return painted(letter_at)


def _poof(spread: float, radius: float) -> Picture:
    billows = []
    for index, size in enumerate(BILLOW_SIZES):
        angle = math.tau * index / len(BILLOW_SIZES)
        billows.append((math.sin(angle) * spread * 0.85, math.cos(angle) * spread, radius * size))
    if spread < radius * 1.5:
        billows.append((0.0, 0.0, radius))
    return stack(*(_billow(x, y, size) for y, x, size in sorted(billows)))


def _hex_burst(inner: float, outer: float, spike_length: float) -> Picture:
    def letter_at(x: float, y: float) -> str | None:
        distance = math.hypot(x, y)
        spike = max(0.0, math.cos(math.atan2(y, x) * HEX_BURST_SPIKES)) ** 2
        if not inner <= distance < outer + spike * spike_length:
            return None
        return "w" if distance < outer - 2 + spike * spike_length / 2 else "m"

    return painted(letter_at)


def _bubble(skin: str) -> Picture:
    """Draws the shield bubble. Its innermost ring is dithered, to fade into the figure inside."""
    width, height = BUBBLE_RADII

    def letter_at(x: float, y: float) -> str | None:
        right, down = x / width, (y + BUBBLE_HEIGHT) / height
        ring = math.floor((1 - math.hypot(right, down)) * width)
        is_highlight = ring == 4 and right < -0.25 and down < -0.35
        if is_highlight:
            return skin[0]
        if not 0 <= ring < len(skin) or (ring == len(skin) - 1 and (x + y) % 2):
            return None
        return skin[ring]

    return painted(letter_at)


def sprites() -> list[Sprite]:
    heal = [outlined(centred(GRIDS[f"heal{index}"], 0, 2 - 2 * index), edge="f")
            for index in range(3)]
    small_z, large_z = GRIDS["z.small"], GRIDS["z.large"]
    snores = [outlined(centred(small_z, -3, 4), edge="1"),
              outlined(centred(small_z, -3, 3), centred(large_z, 3, -2), edge="1"),
              outlined(centred(large_z, 4, -4), edge="1")]
    return [
        once("hit", numbered(GRIDS, "hit", 3), 45),
        once("sparkle", numbered(GRIDS, "sparkle", 4), 70),
        once("puff", numbered(GRIDS, "puff", 4), 70),
        once("poof", [_poof(*stage) for stage in POOF_STAGES], 65),
        once("ricochet", numbered(GRIDS, "ricochet", 3), 50),
        once("hex_burst", [_hex_burst(*stage) for stage in HEX_BURST_STAGES], 60),
        once("shield_flash", [_bubble(skin) for skin in BUBBLE_SKINS], 70),
        once("splash", [moved(frame, 0, -3) for frame in numbered(GRIDS, "splash", 3)], 80),
        looping("heal", heal, 140),
        looping("casing", [outlined(frame, edge="d") for frame in numbered(GRIDS, "casing", 4)],
                60),
        looping("clod", [outlined(frame, edge="d") for frame in numbered(GRIDS, "clod", 3)]),
        once("grave_crack", numbered(GRIDS, "grave_crack", 3), 220),
        still("warning", outlined(centred(GRIDS["warning"]))),
        looping("sleep", snores, 450),
    ]
