"""The stalls, the fence who keeps them, and the marker of a fallen friend."""
from ..drawing.canvas import at, hung, inked, looping, stack, still
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..drawing.pixels import Picture
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("market")

CANDLE_FRAMES = 4
CANDLE_LEFTS = (-13, 9)
CANDLE_TOP = -19

# For each frame: how far the body sinks, how far the lantern swings, and the face.
TRADER_POSES = ((0, 0, "face"), (0, 1, "face"), (1, 1, "face"), (1, 0, "face"), (0, 0, "face"),
                (0, -1, "face"), (1, -1, "wink"), (1, 0, "wink"))


def _relic_stall(frame: int) -> Picture:
    """Each candle's flame is a frame ahead of the last one's, so that they do not nod together."""
    candles = [at(GRIDS["candle"], left, CANDLE_TOP) for left in CANDLE_LEFTS]
    flames = []
    for index, left in enumerate(CANDLE_LEFTS):
        flame = GRIDS[f"candle.flame{(frame + index) % CANDLE_FRAMES}"]
        flames.append(at(flame, left, CANDLE_TOP - flame.height - 1))
    return stack(standing(GRIDS["stall.relic"]), inked(*candles), *flames)


def _trader(frame: int) -> Picture:
    """The pack settles a frame after the body, which gives it weight."""
    sink, swing, face = TRADER_POSES[frame]
    pack_sink = TRADER_POSES[frame - 1][0]
    pack = inked(at(GRIDS["trader.pack"], -14, pack_sink - 35),
                 at(GRIDS["trader.pan"], -15, pack_sink - 18))
    body = inked(hung(GRIDS["trader.boots"], -3, 1), at(GRIDS["trader.coat"], -9, sink - 16),
                 at(GRIDS["trader.arm"], 7, sink - 19), at(GRIDS["trader.hood"], -8, sink - 31),
                 at(GRIDS[f"trader.{face}"], -5, sink - 24))
    lantern = inked(at(GRIDS[f"trader.lantern{frame % 2}"], 9 + swing, sink - 15))
    return stack(pack, body, lantern)


def _tombstone() -> Picture:
    return stack(standing(GRIDS["tombstone"]), inked(hung(load_grids("hero")["hat.down"], -22)))


def sprites() -> list[Sprite]:
    return [
        still("stall", standing(GRIDS["stall"])),
        looping("stall.relic", [_relic_stall(frame) for frame in range(CANDLE_FRAMES)], 130),
        still("stall.unlock", standing(GRIDS["stall.unlock"])),
        looping("trader", [_trader(frame) for frame in range(len(TRADER_POSES))], 240),
        still("tombstone", _tombstone()),
    ]
