"""Loot, hotbar icons, the chest and the urn."""
from ..grids import load_grids
from ..pixels import Picture, cells, get, put, swap
from ..sheet import Sprite
from .stage import at, centred, hung, inked, looping, moved, once, stack, still

ICONS = ("ammo", "potion", "gem", "pistol", "shovel", "lodestone", "dodge")
COIN_FRAMES = 4
URN_PARTS = 5

# How far each container's front edge is below the centre of its footprint, in px.
CHEST_FRONT = 5
URN_FRONT = 2

CHEST_LID_ROWS = 8
GLINT_COLUMNS = (6, 14, 22, 30)  # where the glint meets the chest's top row, frame by frame
FRAMES_BETWEEN_GLINTS = 14


def _grid(name: str) -> Picture:
    return load_grids("items")[name]


def _standing(picture: Picture, front: int = 0) -> Picture:
    """Outlined, with the outline's bottom edge `front` px below the anchor."""
    return inked(hung(picture, front - picture.height - 1))


def _glinting(chest: Picture, column: int) -> Picture:
    """Brightens the gold along one diagonal band."""
    lit = chest.copy()
    brighter = {"o": "y", "O": "Y", "y": "w", "Y": "w", "t": "B"}
    for x, y in cells(*chest.size):
        letter = get(chest, x, y)
        if abs(x + y - column) <= 1 and letter in brighter:
            put(lit, x, y, brighter[letter])
    return lit


def _ajar(gap: int) -> Picture:
    """The closed chest with its lid lifted and light in the gap."""
    chest = _grid("chest.closed")
    top = CHEST_FRONT - chest.height - 1
    lid = chest.crop((0, 0, chest.width, CHEST_LID_ROWS))
    box = chest.crop((0, CHEST_LID_ROWS, chest.width, chest.height))
    light = swap(box.crop((2, 1, chest.width - 2, 1 + gap)), "deEtOok", "YYYwYyw")
    return inked(hung(light, top + CHEST_LID_ROWS - gap), hung(lid, top - gap),
                 hung(box, top + CHEST_LID_ROWS))


def _chest_sprites() -> list[Sprite]:
    closed, full = _grid("chest.closed"), _grid("chest.open")
    waiting = [closed] * FRAMES_BETWEEN_GLINTS + [_glinting(closed, x) for x in GLINT_COLUMNS]
    empty = full.copy()
    empty.paste(_grid("chest.bare_inside"))

    opened = _standing(full, CHEST_FRONT)
    sparkle = load_grids("effects")["sparkle0"]
    glowing = [stack(opened, at(sparkle, x, y)) for x, y in ((-9, -12), (2, -14), (-4, -15))]
    return [
        looping("chest.closed", [_standing(frame, CHEST_FRONT) for frame in waiting], 90),
        once("chest.opening", [_ajar(1), _ajar(3), moved(opened, 0, -1)], 80),
        looping("chest.open", glowing, 160),
        still("chest.empty", _standing(swap(empty, "Yy", "yO"), CHEST_FRONT)),
    ]


def urn_debris() -> Sprite:
    shards = [inked(centred(_grid(f"urn.part{index}"))) for index in range(URN_PARTS)]
    return looping("urn.parts", shards)


def sprites() -> list[Sprite]:
    coins = [looping(coin, [_standing(_grid(f"{coin}{turn}")) for turn in range(COIN_FRAMES)], 80)
             for coin in ("coin", "coin.rich", "coin.richest")]
    return [
        *coins,
        *(still(name, _standing(_grid(name))) for name in ICONS),
        *_chest_sprites(),
        still("urn", _standing(_grid("urn"), URN_FRONT)),
        still("urn.broken", inked(centred(_grid("urn.broken")), edge="d")),
    ]
