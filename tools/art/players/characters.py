"""The croquet champion, the medium and the miser, each in four players' colours."""
from collections.abc import Callable

from ..drawing.grids import load_grids
from ..drawing.pixels import swap
from ..output.sprite_sheet import Sprite
from ..weapons import gold_ball, tools
from .rig import Parts, Rig, animations

HERO = load_grids("players/hero")
LEGS = ("stand", "stride", "brace", "dangle", "soles")


def _dressed(name: str, letters: str, colours: str, legs: str | None) -> Parts:
    """Recolours a character's grids, and adds the gravedigger's hands and, in `legs`, his legs."""
    parts = {part: HERO[part] for part in ("hand", "clip_in_hand")}
    if legs:
        parts |= {part: swap(grid, "eEt", legs) for part, grid in HERO.items()
                  if part.startswith(LEGS)}
    for part, grid in load_grids(f"players/{name}").items():
        parts[part] = grid if part == "slung" else swap(grid, letters, colours)
    return parts


# As with the gravedigger, the second player is red and the third is green.
def _croquet(player: int) -> Rig:
    colours = ("45wcCdeE", "rRsrRoOy", "GzZGz123", "1vVvVroO")[player]
    return Rig(_dressed("croquet", "45icCdeE", colours, "123"), body_top=-13, face_top=-21,
               face_left=-9, hand_top=-9, slung_at=(-17, -19), trail_at=(-12, -11),
               knot_at=(-3, -10))


def _medium(player: int) -> Rig:
    colours = ("1vVcCi", "drRoOY", "gzZ45w", "2cCvVw")[player]
    return Rig(_dressed("medium", "1vVcCi", colours, None), body_top=-11, face_top=-19,
               face_left=-8, hand_top=-7, hover=3, hat_tip_rows=3, trail_at=(-18, -11))


def _miser(player: int) -> Rig:
    colours = ("deEtcC", "drRsrR", "gGzZzZ", "1vV5vV")[player]
    return Rig(_dressed("miser", "deEtcC", colours, "sSR"), body_top=-15, face_top=-17,
               hand_top=-9, stoop=5, slung_at=(-16, -13))


RIGS: dict[str, Callable[[int], Rig]] = {"croquet": _croquet, "medium": _medium, "miser": _miser}


def sprites() -> list[Sprite]:
    figures = [sprite for look, rig in RIGS.items() for player in range(4)
               for sprite in animations(f"{look}{player}", rig(player))]
    return [*figures, *tools.sprites(), *gold_ball.sprites()]
