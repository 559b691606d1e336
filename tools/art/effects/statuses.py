"""The marks over an enemy with a status, and the clouds and symbols of what causes one."""
import math

from ..drawing.canvas import centred, looping, numbered, once, outlined, painted, stack
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, noise
from ..drawing.shapes import ball
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("effects/statuses")

FRAMES = 4
# Each entry is one frame: the cloud's radius in px, and the fraction of it that is still solid.
ASH_STAGES = ((5, 1.0), (8, 0.9), (10, 0.8), (11, 0.6), (11.5, 0.35), (12, 0.0), (9, 0.0))


def _blinded(frame: int) -> Picture:
    """Draws soot that hangs over the eyes, which are below the anchor, and a question mark."""
    puffs = [ball((x, 8 + math.sin(math.tau * frame / FRAMES + x)), (3.6, 2.8), "5432")
             for x in (-5, 5, 0)]
    return stack(outlined(*puffs), outlined(centred(GRIDS["question"], 0, -4 - frame // 2)))


def _afraid(frame: int) -> Picture:
    drops = [centred(GRIDS["sweat"], side * (4 + 2 * age), (-2, -5, -4, 0)[age])
             for side in (-1, 1) for age in (frame, (frame + 2) % FRAMES)]
    return outlined(*drops)


def _ash(radius: float, solid: float) -> Picture:
    def letter_at(x: float, y: float) -> str | None:
        out = math.hypot(x, y / 0.8) / radius + (noise(x / 3 + 20, y / 3 + 20) - 0.5) * 0.5
        if out > 1 or (out > solid and (x + y) % 2):
            return None
        from_light = math.hypot(x / radius + 0.3, y / radius + 0.4)
        return "5" if from_light < 0.55 else "4" if from_light < 1.0 else "3"

    return painted(letter_at)


def sprites() -> list[Sprite]:
    clocks = [outlined(clock) for clock in numbered(GRIDS, "clock", FRAMES)]
    return [
        looping("status.blinded", [_blinded(frame) for frame in range(FRAMES)], 140),
        looping("status.slowed", [outlined(centred(GRIDS[f"clock{frame}"], 0, -4))
                                  for frame in range(FRAMES)], 400),
        looping("status.afraid", [_afraid(frame) for frame in range(FRAMES)], 70),
        once("ash", [_ash(*stage) for stage in ASH_STAGES], 110),
        looping("aura.clock", clocks, 400),
        looping("aura.music", [outlined(note) for note in numbered(GRIDS, "note", 2)], 500),
        looping("aura.dread", [outlined(face, edge="c") for face in numbered(GRIDS, "wail", 2)],
                90),
    ]
