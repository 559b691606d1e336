"""The trader who keeps the market's stalls."""
from ..drawing.canvas import at, looping, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("props/trader")

# Each entry is one frame: how far the body sinks, how far the lantern swings, and the face.
TRADER_POSES = ((0, 0, "face"), (0, 1, "face"), (1, 1, "face"), (1, 0, "face"), (0, 0, "face"),
                (0, -1, "face"), (1, -1, "wink"), (1, 0, "wink"))


def _trader(frame: int) -> Picture:
    """Draws the trader. The pack moves one frame after the body, which makes it look heavy."""
    sink, swing, face = TRADER_POSES[frame]
    pack_sink = TRADER_POSES[frame - 1][0]
    pack = outlined(at(GRIDS["trader.pack"], -14, pack_sink - 35),
                    at(GRIDS["trader.pan"], -15, pack_sink - 18))
    body = outlined(top_at(GRIDS["trader.boots"], -3, 1), at(GRIDS["trader.coat"], -9, sink - 16),
                    at(GRIDS["trader.arm"], 7, sink - 19), at(GRIDS["trader.hood"], -8, sink - 31),
                    at(GRIDS[f"trader.{face}"], -5, sink - 24))
    lantern = outlined(at(GRIDS[f"trader.lantern{frame % 2}"], 9 + swing, sink - 15))
    return stack(pack, body, lantern)


def sprites() -> list[Sprite]:
    return [looping("trader", [_trader(frame) for frame in range(len(TRADER_POSES))], 240)]
