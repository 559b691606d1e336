"""The chapel's walls: a brush for their tops, and panels for the faces below. All are solid."""
import itertools
from random import Random

from ...drawing.pixels import Picture, blit, blit_centred, new, recoloured, rect
from ...output.tileset import COLUMNS, TILE
from ..common.materials import draw_slab, draw_stripes, masonry
from . import glass
from .colours import ASHLAR, MARBLE, painted, painted_letters, to_area_palette, translucent
from .parts import GRIDS, arch, draw_weed, encrusted, moulded
from .tiles import Brush, Tile

TALL, LOW = 3 * TILE, TILE
TOP = Brush("wall top", MARBLE[1], "mixed")
# Each entry is the direction of one position in a Wang id, clockwise from the top edge.
NEIGHBOURS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
COPING = "15444431"  # from the outside in


def _top(wang_id: tuple[int, ...], is_mossy: bool) -> Picture:
    """Draws a wall's top as dark slates, with a pale coping round every open side."""
    open_sides = [side for side, is_wall in zip(NEIGHBOURS, wang_id) if not is_wall]

    def px_from(side: tuple[int, int], x: int, y: int) -> int:
        return max(along if step < 0 else TILE - 1 - along
                   for step, along in zip(side, (x, y)) if step)

    def letter_at(x: int, y: int) -> str:
        depth, side = min(((px_from(side, x, y), side) for side in open_sides),
                          default=(TILE, (0, 0)))
        if depth >= len(COPING):
            return "1" if y % 4 == 3 and (x + y) % 8 > 2 or (x + y // 4 * 4) % 8 == 0 else "2"
        if 1 < depth < len(COPING) - 1 and (y if side[0] else x) == 5:
            return "3"
        return "4" if depth == 0 and side == (0, 1) else COPING[depth]

    picture = painted_letters(TILE, TILE, letter_at)
    if is_mossy:
        blit(picture, GRIDS["moss_cushion"], 3, 4)
    return to_area_palette(picture)


def _tops() -> list[Tile]:
    """Returns the 47 cases in which a corner is wall only where both edges beside it are."""
    cases = [case for case in itertools.product((0, 1), repeat=8)
             if all(case[corner] <= min(case[corner - 1], case[(corner + 1) % 8])
                    for corner in (1, 3, 5, 7))]
    return [Tile(TOP.name, [_top(case, is_mossy)], TOP, case, is_solid=True,
                 probability=0.12 if is_mossy else 1)
            for is_mossy in (False, True) for case in cases]


def _face(width: int, height: int, seed: int) -> Picture:
    """Draws a wall's face.

    It is darker than the floor and the dressed stone, so the windows stand out.
    """
    face = recoloured(masonry(width, height, Random(seed), course=6, brick=TILE), "1234", ASHLAR)
    rect(face, 0, 0, width, 2, "2")
    rect(face, 0, 0, width, 1, "1")
    if height == TALL:
        draw_slab(face, 0, height - 9, width + 1, 1, 7)
    rect(face, 0, height - 1, width, 1, "1")
    return face


def _tall(width: int, seed: int, feature: Picture | None = None, top: int = 2) -> Picture:
    face = _face(width, TALL, seed)
    if feature:
        blit_centred(face, feature, top)
    return encrusted(face, tide=5, barnacles=seed % 3, seed=seed)


def _weedy(height: int, seed: int) -> Picture:
    face = encrusted(_face(TILE, height, seed), tide=5, barnacles=2, seed=seed)
    draw_weed(face, 2, 0, 12, height * 2 // 3, Random(seed))
    return face


def _pilaster() -> Picture:
    picture = new(14, TALL - 1)
    draw_stripes(picture, 1, 0, TALL, "145545443321")
    for y, front in ((0, 4), (20, 2), (TALL - 11, 8)):
        draw_slab(picture, 0, y, 14, 2, front)
        rect(picture, 1, y + front + 2, 12, 1, "2")
    return picture


def _niche() -> Picture:
    picture = moulded(arch(18, 32, "1"), "242")
    blit_centred(picture, GRIDS["saint"], picture.height - GRIDS["saint"].height - 3)
    return picture


def _arcade(seed: int) -> Picture:
    face = _face(TILE, LOW, seed)
    rect(face, 0, 2, TILE, LOW - 3, "3")
    for x in (0, 8):
        blit(face, moulded(arch(4, 9, "1"), "4"), x + 1, 3)
    return encrusted(face, tide=3, barnacles=0, seed=seed)


def _panels() -> dict[str, Picture]:
    return {
        **{f"plain{seed}": _tall(TILE, seed) for seed in range(3)},
        "weedy": _weedy(TALL, 3),
        "pilaster": _tall(TILE, 6, _pilaster(), top=0),
        "banner": _tall(TILE, 9, moulded(GRIDS["banner"], "1"), top=3),
        **{name: _tall(2 * TILE, seed, glass.lancet(name))
           for seed, name in enumerate(glass.GLAZING)},
        "niche": _tall(2 * TILE, 4, _niche()),
        "culvert": _tall(2 * TILE, 3, moulded(GRIDS["grating"], "1542"), top=TALL - 20),
        "rose": _tall(4 * TILE, 5, glass.rose_window(), top=1),
        "low": encrusted(_face(TILE, LOW, 1), tide=4, barnacles=2, seed=1),
        "low_weedy": _weedy(LOW, 2),
        "low_arcade": _arcade(3),
    }


def _shades() -> list[Tile]:
    """Returns the shadows that a wall casts below it, to its right, and on the corner between."""
    reach, shade = 7, translucent(MARBLE[0], 0.34)

    def tile(name: str, below: bool, beside: bool) -> Tile:
        def is_shaded(x: int, y: int) -> bool:
            if below or beside:
                return (below and y < reach) or (beside and x < reach)
            return max(x, y) < reach

        return Tile(name, [painted(TILE, TILE, lambda x, y: shade if is_shaded(x, y) else None)])

    return [tile("shade_below", True, False), tile("shade_beside", False, True),
            tile("shade_both", True, True), tile("shade_corner", False, False)]


def _faces() -> list[Tile]:
    """Packs the panels side by side in rows, so that each can be selected whole in Tiled."""
    places: dict[tuple[int, int], Tile] = {}
    left = top = 0
    for name, panel in _panels().items():
        if left + panel.width // TILE > COLUMNS:
            left, top = 0, top + TALL // TILE
        picture = to_area_palette(panel)
        for y, x in itertools.product(range(0, panel.height, TILE), range(0, panel.width, TILE)):
            piece = picture.crop((x, y, x + TILE, y + TILE))
            places[top + y // TILE, left + x // TILE] = Tile(name, [piece], is_solid=True)
        left += panel.width // TILE
    blank = Tile("blank", [new(TILE, TILE)])
    return [places.get(place, blank)
            for place in itertools.product(range(top + TALL // TILE), range(COLUMNS))]


def all_tiles() -> list[Tile]:
    return [*_faces(), *_tops(), *_shades()]
