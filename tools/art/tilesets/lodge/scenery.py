"""The lodge's log walls and furniture. Maps store these ids, so never change or reuse one."""
from random import Random

from PIL import Image

from ...drawing.grids import load_grids
from ...drawing.pixels import Picture, blit, new, outline, put, rect
from ...output.prop import SPIRIT, Light, Prop, box, flat
from ...output.tileset import TILE
from ..common.materials import draw_beam, draw_slab, draw_stripes, masonry, planks, soft_outline
from ..graveyard.fences import SIDE_SHADOW
from ..graveyard.landmarks import LANDMARKS

LOG = "tttEe1"  # the rows from a log's lit top to the gap below it
WALL_LOGS = 7
FURNITURE_SHADOW = 0.2


def _outlined_grid(name: str) -> Picture:
    return soft_outline(load_grids("tilesets/lodge")[name])


def _log_wall(logs: int, seed: int) -> Picture:
    rng = Random(seed)
    picture = new(TILE, logs * len(LOG) + 2, "1")
    for top in range(1, logs * len(LOG), len(LOG)):
        draw_beam(picture, 0, top, TILE, LOG)
        rect(picture, rng.randrange(11), top + rng.randint(1, 3), rng.randint(2, 5), 1,
             rng.choice("EES"))
    return picture


def _side_logs() -> Picture:
    """Draws the top log of a wall that runs north to south. The next piece hides this one's end."""
    picture = new(10, TILE + 12)
    draw_stripes(picture, 0, 0, picture.height, "1ttttEEed1")
    rect(picture, 4, 3, 1, 6, "E")
    rect(picture, 6, 10, 1, 4, "t")
    return picture


def _corner(logs: int) -> Picture:
    """Draws the log ends that show where two walls cross."""
    picture = new(10, logs * len(LOG) + 3)
    for log in range(logs):
        blit(picture, _outlined_grid("log_end"), log % 2, 2 + log * len(LOG))
    return picture


def _on_wall(hanging: Picture, above_floor: int) -> Picture:
    """Pads a wall hanging down to the wall's base, so that it is sorted in front of the logs."""
    picture = new(hanging.width, hanging.height + above_floor)
    blit(picture, hanging, 0, 0)
    return picture


def _window() -> Picture:
    picture = new(26, 22)
    rect(picture, 2, 0, 22, 20, "t")
    for x, y in ((4, 2), (14, 2), (4, 11), (14, 11)):
        rect(picture, x, y, 8, 7, "2")
        rect(picture, x, y + 4, 8, 3, "c")
    rect(picture, 17, 3, 3, 3, "i")  # the moon
    for x in (0, 21):
        draw_stripes(picture, x, 0, 12, "RrRrr")
        draw_stripes(picture, x + 1, 12, 7, "Rrr")
    draw_beam(picture, 0, 20, 26, "te")
    return soft_outline(picture)


def _hearth(frame: int) -> Picture:
    rng = Random(3)
    stonework = new(52, 68)
    blit(stonework, masonry(30, 32, rng, course=5, brick=10), 11, 2)
    draw_slab(stonework, 9, 0, 34, top=3, front=3)
    rect(stonework, 14, 0, 24, 2, "1")
    blit(stonework, masonry(46, 30, rng, course=5, brick=10), 3, 32)
    draw_beam(stonework, 0, 30, 52, "tttEed")
    rect(stonework, 13, 41, 26, 21, "k")
    rect(stonework, 15, 39, 22, 2, "k")
    rect(stonework, 14, 50, 24, 12, "r")
    rect(stonework, 16, 55, 20, 7, "o")
    draw_slab(stonework, 0, 62, 52, top=3, front=3)
    picture = soft_outline(stonework)
    for x, offset in ((15, 0), (27, 1)):
        blit(picture, LANDMARKS[f"fire{(frame + offset) % 3}"], x, 52)
    draw_beam(picture, 17, 61, 20, "Ed")
    rect(picture, 26, 40, 1, 6, "3")
    blit(picture, _outlined_grid("cauldron"), 20, 44)
    for x, name in ((3, "candle"), (22, "skull"), (43, "bottle")):
        blit(picture, _outlined_grid(name), x, 23)
    return picture


def _bed() -> Picture:
    picture = new(30, 46)
    blit(picture, planks(26, 10, Random(1)), 2, 2)
    draw_beam(picture, 2, 2, 26, "tE")
    rect(picture, 2, 11, 26, 12, "b")
    rect(picture, 6, 11, 18, 6, "B")
    rect(picture, 2, 20, 26, 3, "B")
    for row, y in enumerate(range(23, 38, 5)):  # a patchwork quilt
        for column, x in enumerate(range(2, 27, 5)):
            rect(picture, x, y, 6, 5, "cvrc4"[(column + 2 * row) % 5])
    draw_beam(picture, 2, 38, 26, "tEEeed")
    for x in (0, 27):
        draw_stripes(picture, x, 0, 14, "tEe")
        draw_stripes(picture, x, 34, 12, "tEe")
    return soft_outline(picture)


def _table() -> Picture:
    """Draws a table with a map on it."""
    picture = new(42, 28)
    for x in (2, 37):
        draw_stripes(picture, x, 20, 8, "Eed")
    draw_beam(picture, 0, 4, 42, "ttttEttttEtttttEed")
    rect(picture, 12, 7, 17, 11, "b")
    rect(picture, 12, 7, 16, 10, "B")
    for x, y in ((14, 14), (16, 13), (18, 14), (20, 12), (21, 10)):
        put(picture, x, y, "e")
    for x, y in ((23, 8), (25, 8), (24, 9), (23, 10), (25, 10)):
        put(picture, x, y, "R")
    blit(picture, _outlined_grid("candle"), 2, 0)
    blit(picture, _outlined_grid("mug"), 32, 9)
    return soft_outline(picture)


def _shelves(*rows: str) -> Picture:
    """Draws shelves. Each of `rows` names the grids on one shelf, from the top."""
    spacing = 12
    picture = new(38, len(rows) * spacing + 5, "d")
    draw_beam(picture, 0, 0, 38, "ttE")
    for number, row in enumerate(rows, 1):
        shelf = number * spacing + 2
        for place, name in enumerate(row.split()):
            thing = _outlined_grid(name)
            blit(picture, thing, 8 + place * 11 - thing.width // 2, shelf + 1 - thing.height)
        draw_beam(picture, 0, shelf, 38, "tEe")
    for x in (0, 36):
        draw_stripes(picture, x, 2, picture.height, "te")
    return soft_outline(picture)


def _shovel_rack() -> Picture:
    picture = new(28, 23)
    draw_beam(picture, 0, 3, 28, "1tE1")
    for x, y in ((1, 1), (10, 3), (19, 0)):
        blit(picture, _outlined_grid("shovel"), x, y)
    return picture


def _lantern_post() -> Picture:
    post = new(16, 34)
    draw_stripes(post, 1, 0, 34, "tEe")
    draw_beam(post, 0, 2, 14, "te")
    picture = soft_outline(post)
    blit(picture, soft_outline(LANDMARKS["paper_lantern"]), 9, 5)
    return picture


def _woodpile() -> Picture:
    picture = new(30, 18)
    for row in range(3):
        for log in range(4 - row):
            blit(picture, _outlined_grid("log_end"), row * 3 + log * 7, 11 - row * 5)
    return picture


def all_props() -> list[Prop]:
    def wall(tile_id: int, name: str, picture: Picture, depth: int) -> Prop:
        return Prop(tile_id, name, [picture], (box(picture.width, depth),))

    def furniture(tile_id: int, name: str, picture: Picture, depth: int,
                  light: Light | None = None) -> Prop:
        footprint = box(picture.width - 2, depth)
        return Prop(tile_id, name, [picture], (footprint,), FURNITURE_SHADOW, light=light)

    cats = [outline(load_grids("tilesets/lodge")[name])
            for name in ("cat", "cat_flicking", "cat_blinking")]
    return [
        wall(0, "log_wall", _log_wall(WALL_LOGS, 1), TILE),
        wall(1, "log_wall_knotted", _log_wall(WALL_LOGS, 2), TILE),
        wall(2, "low_log_wall", _log_wall(2, 3), 8),
        wall(3, "low_log_wall_knotted", _log_wall(2, 4), 8),
        wall(4, "side_logs", _side_logs(), TILE),
        wall(5, "log_corner", _corner(WALL_LOGS), TILE),
        wall(6, "low_log_corner", _corner(2), 8),
        Prop(20, "window", [_on_wall(_window(), 14)], light=Light(26, SPIRIT, power=0.4)),
        Prop(21, "shovel_rack", [_on_wall(_shovel_rack(), 12)]),
        Prop(22, "herbs", [_on_wall(_outlined_grid("herbs"), 28)]),
        flat(23, "wall_shadow", Image.new("RGBA", (6 * TILE, 7), SIDE_SHADOW)),
        Prop(40, "hearth", [_hearth(frame) for frame in range(3)],
             (box(52, 14),), light=Light(76, power=1.1, flicker=0.35),
             animation=((0, 130), (1, 130), (2, 130))),
        furniture(43, "bed", _bed(), 36),
        furniture(44, "table", _table(), 16, Light(40, power=0.7, flicker=0.3)),
        furniture(45, "stool", _outlined_grid("stool"), 5),
        furniture(46, "loot_shelves",
                  _shelves("goblet crown vase", "skull goblet bottle", "vase books goblet"), 10),
        furniture(47, "low_shelves", _shelves("bottle bottle skull", "books mug books"), 10),
        furniture(48, "woodpile", _woodpile(), 8),
        Prop(49, "boots", [_outlined_grid("boots")], shadow=FURNITURE_SHADOW),
        Prop(50, "cat", cats, shadow=FURNITURE_SHADOW,
             animation=((0, 1400), (1, 260), (0, 260), (1, 260), (0, 1900), (2, 500))),
        Prop(53, "lantern_post", [_lantern_post()], light=Light(52, power=0.8, flicker=0.15)),
    ]
