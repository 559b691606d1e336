"""The catacombs' colours.

The catacombs are drawn in the shared palette, so that the shared drawing functions and stamps work
here too. Each picture is recoloured just before it is written.
"""
from dataclasses import replace

from ...drawing.pixels import PALETTE, Picture, recoloured
from ...output.sprite_sheet import Sprite

AREA_COLOURS = {
    # Violet stone, with two intermediate shades that keep the floor's contrast low.
    "1": (40, 30, 56), "2": (70, 56, 90), "3": (102, 87, 120), "4": (140, 122, 154),
    "5": (188, 172, 194), "z": (85, 71, 105), "Z": (112, 96, 128),
    # Ochre stone and timber.
    "d": (70, 44, 56), "e": (118, 80, 66), "E": (160, 116, 78), "t": (196, 152, 98),
    "S": (220, 186, 130),
    # Dust. The catacombs have no plants, so dust reuses the letters of the grass.
    "f": (78, 58, 68), "g": (101, 77, 78), "G": (119, 92, 84), "h": (140, 112, 92),
    # Old bone, which is duller than skeletons and collectable bones.
    "s": (128, 104, 98), "b": (166, 144, 124), "B": (208, 192, 160),
    # Faded cloth.
    "r": (108, 42, 60), "R": (148, 58, 66),
}
AREA_PALETTE = PALETTE | {letter: (*color, 255) for letter, color in AREA_COLOURS.items()}

SHADOW = (30, 18, 52, 104)
VERDIGRIS = ((92, 128, 116, 255), (58, 80, 84, 255))  # lit and shaded
# Ramps for swap(), from highlight to joint.
OCHRE, VIOLET = "StEed", "54321"


def to_area_palette(picture: Picture) -> Picture:
    return recoloured(picture, "".join(AREA_PALETTE), AREA_PALETTE.values())


def recoloured_sprites(sprites: list[Sprite]) -> list[Sprite]:
    return [replace(sprite, frames=[to_area_palette(frame) for frame in sprite.frames])
            for sprite in sprites]
