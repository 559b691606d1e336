"""Supplies, treasure and power-ups, as they lie on the ground and as they fly."""
import math

from PIL import Image

from ..drawing.canvas import at, centred, looping, moved, outlined, stack, still, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..drawing.pixels import Picture, blit, flip, swap
from ..drawing.rotation import rotated
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("items/loot")

ICONS = ("health_pack", "shield_pack", "grenade", "fuel", "keepsake", "ball", "discus", "spear",
         "fake_box", "oil", "jetpack", "bag")
SPIN_FRAMES = 4
BONE_HEIGHT = 7  # px from the ground to the point that a bone spins about


def _plate(turn: int, metal: str, stone: str | None) -> Picture:
    """`metal` replaces the letters 345w and `stone` the letters rRsS."""
    plate = swap(GRIDS[f"silver_plate{turn}"], "345w", metal)
    shows_its_face = turn < 2
    if stone and shows_its_face:
        setting = swap(GRIDS[f"silver_plate.stone{turn}"], "rRsS", stone)
        blit(plate, setting, (plate.width - setting.width) // 2, 3)
    return standing(plate)


def _plates() -> list[Sprite]:
    """As with coins, a red stone marks a rich one and a blue stone the richest."""
    worths = {
        "silver_plate": ("345w", None),
        "silver_plate.rich": ("345w", "rRsS"),
        "silver_plate.richest": ("Oyiw", "2cCw"),
    }
    return [looping(name, [_plate(turn, metal, stone) for turn in range(SPIN_FRAMES)], 90)
            for name, (metal, stone) in worths.items()]


def _bone() -> Sprite:
    level, slanted = GRIDS["bone"], GRIDS["bone.slanted"]
    turns = (slanted, level, flip(slanted), level.transpose(Image.TRANSPOSE))
    return looping("bone", [outlined(centred(turn, 0, -BONE_HEIGHT)) for turn in turns], 100)


def _on_orbit(mark: Picture, turn: int, width: float, height: float) -> Picture:
    angle = math.tau * (turn + 0.5) / SPIN_FRAMES
    return centred(mark, math.cos(angle) * width, math.sin(angle) * height)


def _flying_ball(turn: int) -> Picture:
    """Draws the spinning ball. Its highlight stays still while a dent orbits."""
    return outlined(centred(GRIDS["ball"]), _on_orbit(GRIDS["ball.dent"], turn, 3.5, 3.5))


def _flying_discus(turn: int) -> Picture:
    return stack(outlined(centred(GRIDS["discus"])), _on_orbit(GRIDS["discus.glint"], turn, 7, 3))


def _flying_grenade(turn: int) -> Picture:
    shell = outlined(top_at(GRIDS["grenade.body"], -6), at(GRIDS["grenade.fuse"], -1, -9))
    spark = moved(centred(GRIDS[f"grenade.spark{turn % 2}"]), 1, -10)
    return rotated(stack(shell, spark), turn * 360 / SPIN_FRAMES)


def sprites() -> list[Sprite]:
    flights = {"ball": _flying_ball, "discus": _flying_discus, "grenade": _flying_grenade}
    return [
        *(still(name, standing(GRIDS[name])) for name in ICONS),
        *_plates(),
        _bone(),
        *(looping(f"{name}.flying", [draw(turn) for turn in range(SPIN_FRAMES)], 70)
          for name, draw in flights.items()),
    ]
