"""Doors, in sections of one tile that the game repeats along the door's box.

A door sinks into the floor to open, so it works at any length and is never where a player stands.
"""
from ..drawing.canvas import at, centred, once, outlined, stack, still, top_at
from ..drawing.grids import load_grids
from ..drawing.pixels import PALETTE, Picture, blit, blit_centred, new, recoloured, rect, swap
from ..output.sprite_sheet import Sprite
from ..output.tileset import TILE
from ..tilesets.common.materials import draw_beam, draw_slab, draw_stripes
from .areas import in_every_area

GRIDS = load_grids("wiring/door")

SINKING = (0.06, 0.02, 0.16, 0.32, 0.5, 0.68, 0.84, 0.94)  # it jolts before it drops
POST_WIDTH, POST_HEIGHT = 8, 27
SIDE_POST_WIDTH, SIDE_POST_HEIGHT = 18, 26  # a taller south post would hide the way through
SIDE_FOOT_X = -8  # where a side section meets the floor, from the middle of the box
SILL_SIZE = 24  # three slices of 8 px
SILL_ALPHA = 30


def _stone(picture: Picture, area: str) -> Picture:
    """The catacombs' masonry is ochre, and only their ironwork is violet."""
    return swap(picture, "5432", "tEed") if area == "catacombs" else picture


def _front(area: str, sunk: float) -> Picture:
    half = GRIDS[f"front.{area}"]
    section = new(TILE, half.height)
    for x in (0, half.width):
        blit(section, half, x, sunk * half.height)
    return top_at(section, -section.height)


def _side(area: str, sunk: float) -> Picture:
    """Draws a section leaning to the right, because edge-on it would be a strip like the wall.

    Each row of the front view becomes a column, so the rails run on into the next section.
    """
    half = GRIDS[f"side.{area}"]
    columns = half.rotate(-90, expand=True)
    drop = round(sunk * half.height)
    section = new(half.height, TILE + half.height // 2)
    for x in range(half.height - drop):
        column = columns.crop((x + drop, 0, x + drop + 1, half.width))
        for y in (0, half.width):
            blit(section, column, x, section.height - TILE + y - x // 2)
    return at(section, SIDE_FOOT_X, -section.height)


def _sockets(area: str, is_side: bool) -> Picture:
    """Draws the holes that the bars sink into. An unbroken line would look like a low wall."""
    floor = new(TILE, TILE)
    for along in range(2, TILE, 8):
        x, y = (TILE // 2 + SIDE_FOOT_X, along + 1) if is_side else (along, TILE - 3)
        draw_beam(floor, x, y, 3, "14")
    return at(_stone(floor, area), -TILE // 2, -TILE)


def _sill(area: str) -> Picture:
    """Draws a faint, worn patch. The floor shows through it, so an open door is plainly floor."""
    sill = new(SILL_SIZE, SILL_SIZE)
    rect(sill, 1, 0, SILL_SIZE - 2, SILL_SIZE, "5")
    rect(sill, 0, 1, SILL_SIZE, SILL_SIZE - 2, "5")
    return recoloured(sill, "5", [(*PALETTE["S" if area == "catacombs" else "5"][:3], SILL_ALPHA)])


def _post(area: str) -> Picture:
    cap = GRIDS[f"cap.{area}"]
    post = new(POST_WIDTH, cap.height + POST_HEIGHT)
    draw_stripes(post, 1, cap.height, POST_HEIGHT, "544433")
    for y in range(cap.height + 9, post.height - 4, 6):
        draw_beam(post, 1, y, POST_WIDTH - 2, "2")
    draw_slab(post, 0, cap.height - 1, POST_WIDTH, 3, 2)
    draw_slab(post, 0, post.height - 3, POST_WIDTH, 1, 2)
    post = _stone(post, area)
    blit_centred(post, cap, 0)
    return outlined(top_at(post, -post.height - 1), edge="1")


def _side_post(area: str) -> Picture:
    """Draws a pier that is wider than the wall it stands on, so that the wall plainly ends."""
    width, height = SIDE_POST_WIDTH, SIDE_POST_HEIGHT
    pier = new(width, height)
    draw_stripes(pier, 2, 0, height, "54444444444333")
    draw_beam(pier, 2, 8, width - 4, "23")
    for y, joint in ((10, 7), (14, 11), (18, 6)):
        draw_stripes(pier, joint, y, 3, "3")
        draw_beam(pier, 2, y + 3, width - 4, "3")
    draw_slab(pier, 0, 0, width, 5, 3)
    draw_slab(pier, 0, height - 4, width, 1, 3)
    top = 3 - height  # The pier stands low, so that the south one hides less of the floor.
    return stack(outlined(top_at(_stone(pier, area), top), edge="1"),
                 outlined(top_at(GRIDS[f"cap.{area}"], top - 3), edge="1"))


def _sprites_of(look: str, area: str) -> list[Sprite]:
    return [
        still(f"{look}.shut", _front(area, 0)),
        once(f"{look}.opening", [_front(area, sunk) for sunk in SINKING], 40),
        still(f"{look}.open", _sockets(area, is_side=False)),
        still(f"{look}.post", _post(area)),
        still(f"{look}.side.shut", _side(area, 0)),
        once(f"{look}.side.opening", [_side(area, sunk) for sunk in SINKING], 40),
        still(f"{look}.side.open", _sockets(area, is_side=True)),
        still(f"{look}.side.post", _side_post(area)),
        Sprite(f"{look}.sill", [_sill(area)], (SILL_SIZE // 2, SILL_SIZE // 2)),
    ]


def sprites() -> list[Sprite]:
    # The outline is doubled so that a lock stands out on a door of its own colour.
    locks = [still(name, outlined(outlined(centred(grid))))
             for name, grid in GRIDS.items() if name.endswith("lock")]
    return [*in_every_area("door", _sprites_of), *locks]
