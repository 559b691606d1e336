"""Elite enemies: the normal frames, recoloured, with an ornament that changes the silhouette.

Headgear follows the head, which is found in each frame by template matching against its grid. A new
pose for an enemy therefore needs no change here.
"""
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from ..drawing.canvas import CENTRE, SIZE, outlined, stack, top_at
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, as_array, flip, swap
from ..output.sprite_sheet import Sprite
from . import (
    bat, bloater, ghost, ghoul, hand, hound, mimic, necromancer, skeleton, warden, worm, zombie,
)
from .animation import with_warning_outline

GRIDS = load_grids("enemies/elites")

# Only the top of a head is matched, since eyes and jaws change and the rest may be underground.
BROW_ROWS = 7
MIN_MATCH = 0.6
CREST_RISE_PX = 3


@dataclass(frozen=True)
class Headgear:
    grid: str
    top: int  # px below the top of the head's grid
    heads: tuple[str, ...]  # a file in grids/enemies/, then the prefixes of its head grids
    side_shift: int = 0  # px by which the gear moves forward in a side view


@dataclass(frozen=True)
class Crest:
    """Spikes along the top of an enemy that has no distinct head."""

    grid: str
    columns: tuple[int, ...]
    side_columns: tuple[int, ...]


@dataclass(frozen=True)
class Elite:
    plain: Callable[[], list[Sprite]]
    old_letters: str
    new_letters: str
    ornament: Headgear | Crest
    disguised: bool = False  # whether it looks like the normal enemy while asleep


ELITES = {
    "zombie": Elite(zombie.sprites, "zZvV", "vVrR",
                    Headgear("horned_helm", -4, ("zombie", "head", "glare"))),
    "skeleton": Elite(skeleton.sprites, "bBwrRO", "rRS23Y",
                      Headgear("iron_crown", -3, ("skeleton", "head"))),
    "bat": Elite(bat.sprites, "vV5", "rRS",
                 Headgear("little_horns", -3, ("bat", "body", "wrapped"), 1)),
    "ghost": Elite(ghost.sprites, "cCiw", "GzZY", Headgear("tall_crown", -3, ("ghost", "sheet"))),
    "ghoul": Elite(ghoul.sprites, "345ic", "drRsd",
                   Headgear("bull_horns", -3, ("ghoul", "head"))),
    "mimic": Elite(mimic.sprites, "deEt", "12vV", Crest("horn", (-9, 9), (-6, 0)), True),
    "hound": Elite(hound.sprites, "bBwvVOy", "oOYrRCi",
                   Headgear("bull_horns", -3, ("hound", "head"), -3)),
    "warden": Elite(warden.sprites, "345vV", "drR34",
                    Headgear("warden_horns", 0, ("warden", "helm"))),
    "necromancer": Elite(necromancer.sprites, "rRsyOo", "2vVZzz",
                         Headgear("antlers", -2, ("necromancer", "hood"), -2)),
    "worm": Elite(worm.sprites, "2vV5R", "drRSO", Headgear("iron_crown", -3, ("worm", "head"), -1)),
    "hand": Elite(hand.sprites, "zZY", "rRS", Crest("spike", (-4, 0, 4), (-1, 3))),
    "bloater": Elite(bloater.sprites, "cCirRGh", "zZYvV2v",
                     Headgear("tricorne", -3, ("bloater", "head"))),
}


@cache
def _heads(gear: Headgear) -> list[tuple[Picture, int]]:
    """Returns the top rows of each head, plain and mirrored, with the gear's offset to the right.
    """
    file_stem, *prefixes = gear.heads
    brows = []
    for name, head in load_grids(f"enemies/{file_stem}").items():
        if name.startswith(tuple(prefixes)):
            brow = head.crop((0, 0, head.width, BROW_ROWS))
            shift = gear.side_shift if name.endswith("side") else 0
            brows += [(brow, shift), (flip(brow), -shift)]
    return brows


def _best_match(frame: Picture, brow: Picture) -> tuple[float, int, int]:
    """Returns the fraction of `brow` that matches, and its centre x and top y from the anchor."""
    pixels, wanted = as_array(frame), as_array(brow)
    rows, columns = SIZE - brow.height, SIZE - brow.width
    votes = np.zeros((rows, columns), int)
    for y, x in np.argwhere(wanted):
        votes += pixels[y:y + rows, x:x + columns] == wanted[y, x]
    top, left = divmod(int(votes.argmax()), columns)
    share = votes[top, left] / np.count_nonzero(wanted)
    return share, left + (brow.width + 1) // 2 - CENTRE, top - CENTRE


def _with_headgear(plain: Picture, recoloured: Picture, gear: Headgear) -> Picture:
    matches = [(_best_match(plain, brow), shift) for brow, shift in _heads(gear)]
    (share, middle, top), shift = max(matches, key=lambda match: match[0][0])
    if share < MIN_MATCH:
        return recoloured
    return stack(recoloured, outlined(top_at(GRIDS[gear.grid], top + gear.top, middle + shift)))


def _with_crest(recoloured: Picture, crest: Crest, in_profile: bool) -> Picture:
    spike = GRIDS[crest.grid]
    spikes = []
    for column in crest.side_columns if in_profile else crest.columns:
        drawn_rows = np.flatnonzero(as_array(recoloured)[:, CENTRE + column])
        if drawn_rows.size:
            top = int(drawn_rows[0]) - CENTRE - CREST_RISE_PX
            spikes.append(top_at(flip(spike) if column > 0 else spike, top, column))
    return stack(outlined(*spikes), recoloured, *spikes)


def _elite_sprite(sprite: Sprite, look: str, elite: Elite) -> Sprite:
    pose = sprite.id.removeprefix(look)

    def dressed(plain: Picture) -> Picture:
        if pose == ".sleep" and elite.disguised:
            return plain
        recoloured = swap(plain, elite.old_letters, elite.new_letters)
        if pose in (".parts", ".burrowed"):
            return recoloured
        if isinstance(elite.ornament, Crest):
            return _with_crest(recoloured, elite.ornament, pose.endswith("side"))
        return _with_headgear(plain, recoloured, elite.ornament)

    frames = [dressed(frame) for frame in sprite.frames]
    if ".warn." in pose:
        frames[0] = with_warning_outline(frames[0])
    return replace(sprite, id=f"{look}_elite{pose}", frames=frames)


def sprites() -> list[Sprite]:
    return [_elite_sprite(sprite, look, elite)
            for look, elite in ELITES.items() for sprite in elite.plain()]
