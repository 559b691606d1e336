"""The characters who talk.

So that none is taken for an enemy, each faces the camera, is taller than the common dead, is fully
dressed, has a mild face and holds no weapon.
"""
from collections.abc import Callable
from dataclasses import dataclass

from ..drawing.canvas import at, looping, moved, outlined, stack, still, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..drawing.pixels import Picture, new
from ..output.sprite_sheet import Sprite
from ..tilesets.common.materials import draw_stripes

GRIDS = load_grids("wiring/npc")


@dataclass(frozen=True)
class Stance:
    face: str
    sink: int = 0  # px that the head and shoulders drop
    beat: int = 0  # which of two flames, quills or hems shows
    gesture: int = 0  # px that the free hand is raised


IDLE = (Stance("face"), Stance("face", 0, 1), Stance("face", 1), Stance("face", 1, 1),
        Stance("face"), Stance("face", 0, 1), Stance("blink", 1), Stance("face", 1, 1))
TALKING = (Stance("speak", 0, 0, 2), Stance("face", 0, 0, 3), Stance("speak", 0, 1, 3),
           Stance("face", 1, 1, 2), Stance("speak", 1, 0, 1), Stance("face", 0, 1, 1))


def _sexton(stance: Stance) -> Picture:
    pole = new(2, 30)
    draw_stripes(pole, 0, 0, pole.height, "tE")
    staff = outlined(at(pole, 9, -31), at(GRIDS["sexton.staff"], 9, -34))
    body = outlined(top_at(GRIDS["sexton.coat"], -15),
                    top_at(GRIDS[f"sexton.{stance.face}"], stance.sink - 23),
                    top_at(GRIDS["sexton.cap"], stance.sink - 28))
    return stack(staff, body, outlined(at(GRIDS["hand"], 8, -13)),
                 outlined(at(GRIDS[f"lantern{stance.beat}"], 14, -32)),
                 outlined(at(GRIDS["hand"], -9 - min(stance.gesture, 2), -9 - stance.gesture)))


def _bone_clerk(stance: Stance) -> Picture:
    skull = GRIDS["clerk.skull" if stance.face == "face" else f"clerk.{stance.face}"]
    return stack(outlined(top_at(GRIDS["clerk.coat"], -17)),
                 outlined(top_at(skull, stance.sink - 32)),
                 outlined(top_at(GRIDS["clerk.desk"], -11)),
                 outlined(at(GRIDS[f"quill{stance.beat}"], 6, -19 - stance.gesture)))


def _nun(stance: Stance) -> Picture:
    body = outlined(top_at(GRIDS[f"nun.habit{stance.beat}"], -14),
                    top_at(GRIDS[f"nun.{stance.face}"], -27))
    return moved(stack(body, top_at(GRIDS["nun.halo"], -32)), 0, stance.sink - 2)


LOOKS: dict[str, Callable[[Stance], Picture]] = {
    "sexton": _sexton, "bone_clerk": _bone_clerk, "nun": _nun,
}


def sprites() -> list[Sprite]:
    return [
        *(looping(look + suffix, [draw(stance) for stance in stances], frame_ms)
          for look, draw in LOOKS.items()
          for suffix, stances, frame_ms in (("", IDLE, 260), (".talking", TALKING, 130))),
        still("news", standing(GRIDS["news"])),
    ]
