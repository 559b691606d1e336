"""The graves that can be dug: earth in the graveyard, and a slab in the catacombs and the chapel.

All three looks have a red cross on the lid, and a red spade on the marker, which no grave in the
scenery has.
"""
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from ..drawing.canvas import centred, looping, moved, once, outlined, stack, still, top_at
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, masked, noise, recoloured, silhouette, swap
from ..drawing.shapes import Mask, Point, X, Y, ball, bevelled, filled, line
from ..output.sprite_sheet import Sprite
from ..tilesets.catacombs import colours as catacombs
from ..tilesets.chapel import colours as chapel

GRIDS = load_grids("props/grave")

HOLE = (11, 13)  # half the width and half the height, in px
PART_DUG = ((4.5, 4), (6.5, 7), (8.5, 10))  # the hole in each frame of digging
LUMP_RADII = ((3.4, 2.6), (2.2, 1.8), (2.6, 3.0), (1.8, 1.8), (3.0, 2.0))
OLD_CRACKS = (((-11, 0), (-8, 1), (-7, 3)), ((4, -14), (3, -12), (4, -11)))
CRACKS = (((-2, -2), (-5, -6), (-4, -9), (-7, -13)), ((2, -1), (6, -3), (7, -6), (10, -7)),
          ((1, 2), (3, 6), (2, 9), (5, 12)), ((-2, 1), (-6, 3), (-8, 2), (-11, 5)))


def _catacomb_colours(picture: Picture) -> Picture:
    """Leaves the paint bright, where the area's palette would fade it."""
    letters = "12345Bbsd"
    return recoloured(picture, letters, (catacombs.AREA_PALETTE[letter] for letter in letters))


@dataclass(frozen=True)
class Look:
    marker: str
    ramp: str  # the material's highlight, face, shade and outline
    slab: Mask | None = None  # the shape of the stone lid; a grave with none is a mound of earth
    recolour: Callable[[Picture], Picture] = lambda picture: picture
    floor: str = "k"  # the ripples at the bottom of the hole, which are ink where it is dry


# A plain rectangle with a cross on it looks like a button, so both slabs taper.
COFFIN = (abs(Y) < HOLE[1] + 1) & (abs(X) < np.minimum(HOLE[0] + 0.5 + (Y + 6) * 0.55,
                                                       HOLE[0] + 0.5 - (Y + 5) * 0.2))
ARCH = (abs(Y) < HOLE[1] + 1) & (np.hypot(abs(X) + 3, np.minimum(Y + 3, 0)) < HOLE[0] + 3)

LOOKS = {
    "grave": Look("earth", "tEed"),
    "grave_catacombs": Look("catacombs", "Bbsd", COFFIN, _catacomb_colours),
    "grave_chapel": Look("chapel", "5431", ARCH, chapel.to_area_palette, floor="2"),
}


def _patch(half: Point, squareness: float, roughness: float = 0, seed: int = 0) -> Mask:
    """Returns a shape between an ellipse, at squareness 2, and a rectangle, with a ragged edge."""
    reach = (abs(X / half[0]) ** squareness + abs(Y / half[1]) ** squareness) ** (1 / squareness)
    wobble = np.vectorize(noise)(X / 2.5, Y / 2.5, seed) - 0.5
    inside: Mask = reach + wobble * roughness / min(half) <= 1
    return inside


def _lumps(look: Look, places: list[Point]) -> Picture:
    """Draws clods of earth, or chips of stone."""
    return stack(*(centred(swap(GRIDS[f"clod{index % 3}"], "tEe", look.ramp[:3]), x, y)
                   for index, (x, y) in enumerate(places)))


def _mound(look: Look) -> Picture:
    foot = filled(_patch((HOLE[0] + 0.5, HOLE[1] + 0.5), 3.5, 2), "E")
    top = moved(filled(_patch((8.5, 10), 3.5, 2.5, seed=1), "t"), -1, -2)
    clods = _lumps(look, [(-8, 8), (7, 9), (-1, 10), (9, 1), (4, -10), (-6, -9), (8, -6)])
    return outlined(bevelled(foot, "EEe", 3), top, clods, edge="d")


def _slab(look: Look, shape: Mask) -> Picture:
    """Draws a loose stone that stands proud of the floor, with an inscription and a crack."""
    light, face, shade, edge = tuple(look.ramp)
    lid = filled(shape, face)
    top = masked(moved(lid, 0, -3), lid)
    writing = swap(GRIDS["inscription"], "3", shade)
    cracks = (line(points, shade) for points in OLD_CRACKS)
    return outlined(silhouette(lid, shade), bevelled(top, light + face + face),
                    centred(writing, 0, 6), masked(stack(*cracks), top), edge=edge)


def _lid(look: Look) -> Picture:
    return _mound(look) if look.slab is None else _slab(look, look.slab)


def _intact(look: Look) -> Picture:
    return stack(_lid(look), centred(GRIDS["cross"], 0, -4))


def _hole(look: Look, shape: Mask, depth: int) -> Picture:
    """Draws a hole from above and in front, so that only its far wall shows."""
    mouth = filled(shape, "k")
    _, _, shade, edge = tuple(look.ramp)
    if look.slab is not None:
        joints = (Y % 4 < 1) | ((X + Y // 4 * 3) % 7 < 1)
    else:
        joints = np.vectorize(noise)(X / 4, Y, 3) > 0.68
    wall = stack(filled(shape, shade), filled(shape & joints, edge))
    below_wall = masked(moved(mouth, 0, depth * 2 // 3), mouth)
    bottom = masked(moved(mouth, 0, depth), mouth)
    ripples = filled((Y % 4 < 1) & ((X + Y // 4 * 5) % 11 < 4), look.floor)
    return stack(wall, silhouette(below_wall, edge), bottom, masked(ripples, bottom))


def _spoil(look: Look, count: int) -> Picture:
    """Heaps what has been dug out on the right, and strays some to the left.

    A larger count only adds to the heap.
    """
    rng = Random("spoil")
    heap = [(rng.uniform(14, 19), 4 + rng.uniform(-1, 1) * (2 + index / 2))
            for index in range(count)]
    strays: list[Point] = [(rng.uniform(-17, -15), y) for y in (7, -5, 12)[:count // 6]]
    bed = moved(filled(_patch((2 + count / 6, 2 + count / 2.5), 2, 2), look.ramp[2]), 15, 5)
    return outlined(bed, _lumps(look, heap + strays), edge=look.ramp[3])


def _digging(look: Look, stage: int) -> Picture:
    half = PART_DUG[stage]
    # Above a larger hole, the tips of the cross would look like two red eyes.
    lid = _intact(look) if stage == 0 else _lid(look)
    if look.slab is not None:
        lid = stack(lid, *(line(crack[:stage + 3], look.ramp[3]) for crack in CRACKS))
    shape = _patch(half, 2 + stage * 0.6, 3, seed=stage)
    lip = moved(filled(shape, look.ramp[0]), 0, 1)
    return stack(_spoil(look, 5 * stage + 4), lid, lip, _hole(look, shape, 3 + 2 * stage))


def _rim(look: Look) -> Picture:
    half = (HOLE[0] + 2, HOLE[1] + 2)
    shape = _patch(half, 6, 2.5) if look.slab is None else _patch(half, 12, 1.6)
    return stack(_spoil(look, 20),
                 outlined(bevelled(filled(shape, "k"), look.ramp[:3]), edge=look.ramp[3]))


def _mouth(look: Look) -> Mask:
    return _patch(HOLE, 7 if look.slab is None else 12, 1.4, seed=2)


def _open(look: Look) -> Picture:
    return stack(_rim(look), _hole(look, _mouth(look), 9))


def _filled(look: Look) -> Picture:
    """Draws the hole full to the brim, with the boots of whoever fell in sticking out."""
    rng = Random("filled")
    places = [(x + rng.uniform(-1.5, 1.5), y + rng.uniform(-1.5, 1.5))
              for y in range(-10, 11, 4) for x in range(-8, 9, 4)]
    rubble = stack(filled(_mouth(look), look.ramp[2]), _lumps(look, places))
    return stack(_rim(look), masked(rubble, filled(_mouth(look), "k")),
                 outlined(centred(GRIDS["boots"], 0, -2), edge="1"),
                 _lumps(look, [(-2, 5), (2, 5)]))


def _marker(look: Look) -> Picture:
    stone = GRIDS[f"marker.{look.marker}"]
    top = -stone.height - 1
    return outlined(top_at(stone, top), top_at(GRIDS["spade"], top + 2))


def _sprites_of(name: str, look: Look) -> list[Sprite]:
    plain = [
        still(f"{name}.intact", _intact(look)),
        once(f"{name}.digging", [_digging(look, stage) for stage in range(len(PART_DUG))], 500),
        still(f"{name}.open", _open(look)),
        still(f"{name}.filled", _filled(look)),
        still(f"{name}.stone", _marker(look)),
    ]
    return [replace(sprite, frames=[look.recolour(frame) for frame in sprite.frames])
            for sprite in plain]


def sprites() -> list[Sprite]:
    lumps = [outlined(ball((0, 0), radii, "btEe"), edge="d") for radii in LUMP_RADII]
    return [*(sprite for name, look in LOOKS.items() for sprite in _sprites_of(name, look)),
            looping("earth", lumps)]
