"""Gold in bulk: the heap on the shovel and the wave that it becomes, and the marks of treasure."""
import math
import random

from ..drawing.canvas import centred, looping, moved, once, outlined, painted, stack, still
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, blit, swap
from ..drawing.rotation import rotated
from ..drawing.shapes import oval
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("effects/gold")
COINS = load_grids("items/coins")
LOOT = load_grids("items/loot")

# The game picks a heap by its half width in px; see src/render/effects/heap.cpp.
HEAP_HALF_WIDTHS = range(10, 35, 2)
HEAP_FRAMES = 4
HEAP_HEIGHT = 1.0  # as a fraction of the half width
HEAP_SQUASH = 0.45
COIN_PITCH = (5, 3)
STANDING_GAP = 10
# A coin's letters on the lit slope, on the face and on the shaded slope.
COIN_SHADES = ("OyYw", "oOyY", "ooOy")

CREST_FRAMES = 6
CREST_HEIGHTS = (7, 13, 20)
CREST_HALF_WIDTH = 10
CREST_SPRAY = 3

TRAIL_RADII = (3.6, 3.0, 2.4, 1.6, 1.0)
BEAM_HEIGHT = 38


def _coin(rng: random.Random, x: float, y: float, light: float) -> tuple[Picture, float, float]:
    """`light` runs from 1 on the lit side to -1 on the shaded side."""
    light += rng.uniform(-0.3, 0.3)
    shade = COIN_SHADES[0 if light > 0.55 else 1 if light > -0.35 else 2]
    return swap(GRIDS[f"lying{rng.choice((0, 0, 1, 2, 3))}"], "oOyY", shade), x, y


def _mound(half_width: float, height: float, roundness: float,
           seed: int) -> tuple[Picture, list[tuple[int, int]]]:
    """Returns a mound of coins with no outline, and the places of its coins."""
    rng = random.Random(seed)

    def is_inside(x: float, y: float, margin: float) -> bool:
        out = abs(x) / (half_width - margin)
        if out >= 1:
            return False
        top = -(height - margin) * (1 - out ** roundness)
        return bool(top <= y <= (half_width - margin) * HEAP_SQUASH * math.sqrt(1 - out ** 2))

    coins = []
    for row, y in enumerate(range(-round(height), round(half_width), COIN_PITCH[1])):
        for column in range(-8, 9):
            x = (column + row % 2 / 2) * COIN_PITCH[0] + rng.uniform(-1, 1)
            if is_inside(x, y, 1.5):
                light = -x / half_width * 1.1 - y / height * 0.7
                coins.append(_coin(rng, x, y + rng.choice((0, 0, 1)), light))
    mound = painted(lambda x, y: "o" if is_inside(x, y, 1.0) else None)
    # The lowest coins go down first, since each rests on those below it.
    for coin, left, top in reversed(coins):
        blit(mound, coin, mound.width / 2 + left - 3, mound.height / 2 + top - 2)
    places = [(round(left), round(top)) for _, left, top in coins]
    # A few coins stand with their faces showing, or the heap could be popcorn.
    standing: list[tuple[int, int]] = []
    for place in rng.sample(places, len(places)):
        if is_inside(*place, 3) and all(math.dist(place, other) > STANDING_GAP
                                        for other in standing):
            standing.append(place)
    faces = [outlined(centred(COINS[f"coin{rng.choice((0, 0, 1))}"], *place), edge="o")
             for place in standing]
    return stack(mound, *faces), places


def _heap(half_width: int) -> Sprite:
    mound, places = _mound(half_width, half_width * HEAP_HEIGHT, 1.6, half_width)
    rng = random.Random(half_width)
    glints = rng.sample(places, min(len(places), max(HEAP_FRAMES, len(places) // 8)))
    frames = []
    for frame in range(HEAP_FRAMES):
        ages = [(frame - index) % HEAP_FRAMES for index in range(len(glints))]
        lit = [centred(GRIDS[f"glint{1 - age}"], *place)
               for age, place in zip(ages, glints) if age < 2]
        frames.append(stack(outlined(mound), *lit))
    return looping(f"heap{half_width}", frames, 90)


def _bone_heap(half_width: int, bones: list[Picture]) -> Sprite:
    mound, places = _mound(half_width, half_width * HEAP_HEIGHT, 1.6, half_width)
    rng = random.Random(half_width)
    on_top = [moved(rng.choice(bones), round(x * 0.85), round(y * 0.85))
              for x, y in rng.sample(places, len(places) // 4)]
    return still(f"bone_heap{half_width}", outlined(swap(mound, "oOyYw", "eEEbb"), *on_top))


def _crest(height: int, frame: int) -> Picture:
    """Draws one churning piece of the wave. Pieces overlap, so only their spray has an outline."""
    swell = 1 + 0.15 * math.sin(math.tau * frame / CREST_FRAMES)
    mound, _ = _mound(CREST_HALF_WIDTH, height * swell, 3, frame)
    spray = []
    for index in range(CREST_SPRAY * height // CREST_HEIGHTS[-1]):
        age = (frame / CREST_FRAMES + index / CREST_SPRAY) % 1
        coin = swap(GRIDS[f"lying{(frame + index) % 4}"], "oOyY", COIN_SHADES[0])
        spray.append(outlined(centred(coin, (index - 1) * (3 + 7 * age),
                                      -height - 40 * age * (1 - age)), edge="o"))
    return stack(outlined(mound, edge="o"), *spray)


def _beam(frame: int) -> Picture:
    """Draws a white shaft of light that thins upwards, for the game to tint."""
    def letter_at(x: float, y: float) -> str | None:
        up = -y / BEAM_HEIGHT
        if not 0 < up < 1 or abs(x) > 5.5 - 3 * up:
            return None
        is_core = abs(x) < 2.6 - 3 * up
        is_mote = (x + y + frame) % 2 == 0 and (up < 0.7 or math.floor(y + frame) % 4 == 0)
        return "w" if is_core or is_mote else None

    return painted(letter_at)


def _flying_coin(turn: int) -> Picture:
    """A volley's coins have a warm outline, because a hundred black ones make a dark cloud."""
    return outlined(centred(COINS[f"coin{turn}"], 0, -5), edge="r")


def _tumbling(name: str, grid: Picture, edge: str) -> Sprite:
    """Turns larger treasure end over end, with a light outline for the same reason."""
    frames = [moved(outlined(rotated(centred(grid), 45 * turn), edge=edge), 0, -7)
              for turn in range(8)]
    return looping(f"{name}.flying", frames, 50)


def sprites() -> list[Sprite]:
    bones = [outlined(rotated(centred(LOOT["bone"]), degrees), edge="d")
             for degrees in (0, 45, 90, 135)]
    return [
        *(_heap(half_width) for half_width in HEAP_HALF_WIDTHS),
        *(_bone_heap(half_width, bones) for half_width in HEAP_HALF_WIDTHS),
        *(looping(f"gold_crest{size}", [_crest(height, frame) for frame in range(CREST_FRAMES)], 50)
          for size, height in enumerate(CREST_HEIGHTS)),
        looping("coin.flying", [_flying_coin(turn) for turn in (0, 0, 1, 3)], 50),
        _tumbling("goblet", COINS["goblet"], "r"),
        _tumbling("silver_plate", LOOT["silver_plate1"], "3"),
        _tumbling("keepsake", LOOT["keepsake"], "r"),
        once("trail", [oval((0, 0), (radius, radius), "w") for radius in TRAIL_RADII], 45),
        looping("beam", [_beam(frame) for frame in range(4)], 120),
        *(still(name, outlined(centred(GRIDS[name])))
          for name in ("worth.rich", "worth.richest", "rally", "pointer")),
    ]
