"""The projectiles of the skipper, wisp lantern, crossbow, censer and mortar, and of relics."""
from functools import partial

from ..drawing.canvas import at, centred, looping, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture
from ..drawing.rotation import aimed, all_directions, rotated
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("weapons/projectiles")

WISP_FRAMES = 4
WISP_TOP = -8  # puts the flame's centre on the anchor
SHELL_FRAMES = 4
SHELL_TOP = -4


def _nose_first(name: str, lead: int) -> Picture:
    """Places a grid with its tip `lead` px ahead of the anchor, so that its tail trails behind."""
    grid = GRIDS[name]
    return at(grid, lead - grid.width, -(grid.height // 2))


def _mortar_shell(frame: int) -> Picture:
    """Draws a burning skull with a chattering jaw. It is too small to stay legible if rotated."""
    flame = load_grids("effects/fire")[f"flame{frame}"]
    skull = top_at(GRIDS[f"mortar_shell{frame // 2}"], SHELL_TOP)
    return stack(top_at(flame, -flame.height), outlined(skull))


def _corpse_light(frame: int) -> Picture:
    flame = load_grids("effects/fire")[f"flame{frame}"]
    return stack(outlined(top_at(GRIDS["corpse_candle"], 2)), top_at(flame, 2 - flame.height))


def _tumbling(name: str) -> Sprite:
    return looping(name, [outlined(centred(GRIDS[f"{name}{frame}"])) for frame in range(2)], 80)


def sprites() -> list[Sprite]:
    wisps = [top_at(GRIDS[f"wisp{frame}"], WISP_TOP) for frame in range(WISP_FRAMES)]
    return [
        looping("skip_shot", all_directions(32, partial(rotated, _nose_first("skip_shot", 2)))),
        aimed("bolt", _nose_first("bolt", 5)),
        looping("censer_flame",
                all_directions(16, partial(rotated, _nose_first("censer_flame", 5)))),
        looping("wisp", wisps, 80),
        looping("mortar_shell", [_mortar_shell(frame) for frame in range(SHELL_FRAMES)], 60),
        looping("spark", [centred(GRIDS[f"spark{frame}"]) for frame in range(3)], 40),
        _tumbling("coal"),
        _tumbling("parcel"),
        aimed("splinter", _nose_first("splinter", 3)),
        looping("corpse_light", [_corpse_light(frame) for frame in range(SHELL_FRAMES)], 90),
    ]
