"""The swinging blade and its wooden frame."""
from ..drawing.canvas import outlined, still, top_at
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, blit, new, outline
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("hazards/blade")

BLADE_TOP = -7
SHAFT_LENGTH = 20
POST_HEIGHT = 50


def _repeated(part: Picture, height: int) -> Picture:
    strip = new(part.width, height)
    for top in range(0, height, part.height):
        blit(strip, part, 0, top)
    return strip


def sprites() -> list[Sprite]:
    shaft = top_at(_repeated(GRIDS["blade.shaft"], SHAFT_LENGTH), BLADE_TOP - SHAFT_LENGTH)
    timber, foot = _repeated(GRIDS["blade.post.timber"], POST_HEIGHT), GRIDS["blade.post.foot"]
    timber.paste(GRIDS["blade.post.cap"])
    blit(timber, foot, 0, POST_HEIGHT - foot.height)
    post = outline(timber, "1")
    return [
        still("blade", outlined(shaft, top_at(GRIDS["blade"], BLADE_TOP))),
        Sprite("blade.post", [post], (post.width // 2, post.height)),
        Sprite("blade.beam", [GRIDS["blade.beam"]], (0, 0)),
    ]
