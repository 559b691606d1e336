"""Effects in the air or on the ground that are caused by relics, blocked hits and bosses."""
import math

from ..drawing.canvas import centred, looping, numbered, once, outlined, painted, stack
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, swap
from ..items.coins import COIN_FRAMES
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("effects/auras")

GROUND_SQUASH = 0.72  # the same as the game's pools of light
# Each entry is one frame: the ring's radius in px, its letters from the outside in, and the
# fraction of it that remains as it breaks up.
SHOCK_STAGES = ((8, "wwwYy", 1.0), (14, "YwwYyO", 1.0), (19, "YwYyO", 1.0), (23, "wYy", 1.0),
                (25, "Yy", 0.75), (26.5, "y", 0.45))
SHOCK_PIECES = 12

MIST_FRAMES = 8
# Each entry is a billow's centre and radius in px.
MIST_BILLOWS = ((-2, -3, 6.2), (4, -1, 5.6), (-7, 2, 4.8), (7, 3, 4.6), (0, 3, 6.0))
MIST_FRINGE = 1.7
# Each entry is where a healing spark starts to rise, and its initial frame in the loop.
MIST_SPARKS = ((-5, 4, 0), (5, 5, 4))

STAR_FRAMES = 6
STAR_COUNT = 3
STAR_ORBIT = (8, 3)


def _shock(radius: float, letters: str, share_left: float) -> Picture:
    def letter_at(x: float, y: float) -> str | None:
        depth = radius - math.hypot(x, y / GROUND_SQUASH)
        along_piece = math.atan2(y / GROUND_SQUASH, x) / math.tau * SHOCK_PIECES % 1
        is_left = abs(along_piece - 0.5) * 2 <= share_left
        return letters[int(depth)] if 0 <= depth < len(letters) and is_left else None

    return painted(letter_at)


def _mist(frame: int) -> Picture:
    """Draws billows merged into one cloud, whose edge is dithered so that the ground shows."""
    billows = []
    for index, (x, y, radius) in enumerate(MIST_BILLOWS):
        phase = math.tau * (frame / MIST_FRAMES + index * 2 / len(MIST_BILLOWS))
        billows.append((x + math.cos(phase), y, radius + math.sin(phase) * 0.6))

    def depth_at(x: float, y: float) -> float:
        return max(radius - math.hypot(x - left, y - top) for left, top, radius in billows)

    def letter_at(x: float, y: float) -> str | None:
        depth = depth_at(x, y)
        if depth < 0 or (depth < MIST_FRINGE and (x + y) % 2):
            return None
        if depth < MIST_FRINGE or depth_at(x + 1, y + 3) < MIST_FRINGE:
            return "Z"
        return "w" if depth_at(x - 1, y - 3) < MIST_FRINGE else "i"

    sparks = [centred(GRIDS["mist.spark"], x, y - (frame + head_start) % MIST_FRAMES * 2)
              for x, y, head_start in MIST_SPARKS]
    return stack(painted(letter_at), *(outlined(spark, edge="z") for spark in sparks))


def _stars(frame: int) -> Picture:
    """Draws orbiting stars. In one loop, each star moves to the starting point of the next."""
    stars = []
    for index in range(STAR_COUNT):
        angle = math.tau * (index + frame / STAR_FRAMES) / STAR_COUNT
        x, y = math.cos(angle) * STAR_ORBIT[0], math.sin(angle) * STAR_ORBIT[1]
        stars.append(outlined(centred(GRIDS["star.near" if y > -1 else "star.far"], x, y),
                              edge="d"))
    return stack(*stars)


def _phantom_coin(turn: int) -> Picture:
    return outlined(centred(swap(load_grids("items/coins")[f"coin{turn}"], "oOyY", "cciw")),
                    edge="C")


def sprites() -> list[Sprite]:
    return [
        once("shock", [_shock(*stage) for stage in SHOCK_STAGES], 39),
        looping("mist", [_mist(frame) for frame in range(MIST_FRAMES)], 130),
        looping("phantom_coin", [_phantom_coin(turn) for turn in range(COIN_FRAMES)], 80),
        once("clang", numbered(GRIDS, "clang", 3), 55),
        looping("stars", [_stars(frame) for frame in range(STAR_FRAMES)], 60),
        looping("mark", numbered(GRIDS, "mark", 2), 130),
    ]
