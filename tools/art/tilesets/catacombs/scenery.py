"""The catacombs' scenery, with each prop's id, footprint, shadow and light.

Maps store these ids, so never change or reuse one. Each category has its own block of 100 ids.
"""
from collections.abc import Callable

from ...drawing.grids import load_grids
from ...drawing.pixels import Picture, new, swap
from ...output.prop import SPIRIT, Footprint, Light, Prop, box, flat
from ..common.materials import soft_outline
from . import clutter, monuments
from .stonework import SMALL_PROPS, STAMPS

LOW_SHADOW, TALL_SHADOW = 0.3, 0.2
# These are the px from the base of a wall to the lowest pixel of what hangs on it.
TORCH_LIFT, SHELF_LIFT = 14, 7


def _solid(tile_id: int, name: str, picture: Picture, footprint: Footprint,
           light: Light | None = None) -> Prop:
    shadow = TALL_SHADOW if picture.height > 32 else LOW_SHADOW
    return Prop(tile_id, name, [picture], (footprint,), shadow, light=light)


def _monuments() -> list[Prop]:
    return [
        _solid(0, "pillar", monuments.pillar(), box(20, 12)),
        _solid(1, "skull_pillar", monuments.skull_pillar(), box(20, 12)),
        _solid(2, "broken_pillar", monuments.broken_pillar(), box(20, 12)),
        _solid(3, "fallen_pillar", monuments.fallen_pillar(), box(36, 10)),
        _solid(4, "effigy_tomb", monuments.effigy_tomb(), box(40, 18)),
        _solid(5, "open_tomb", monuments.open_tomb(), box(42, 18)),
        _solid(6, "cross_tomb", monuments.cross_tomb(), box(22, 30)),
        _solid(7, "royal_tomb", monuments.royal_tomb(), box(44, 38)),
        _solid(8, "mourner", monuments.mourner(), box(22, 12)),
        _solid(9, "altar", monuments.altar(), box(34, 16)),
        # The arch has no footprint, because its ends stand inside the two walls that it joins.
        Prop(10, "arch", [soft_outline(monuments.archway(80, 62, 9))]),
        Prop(11, "great_skull", [monuments.great_skull(eyes) for eyes in ("cCi", "vcC")],
             light=Light(60, SPIRIT, power=0.8, flicker=0.2), animation=((0, 900), (1, 240))),
    ]


def _heaps() -> list[Prop]:
    return [
        _solid(100, "skull_pyramid", clutter.skull_pyramid(3), box(24, 10)),
        _solid(101, "skull_pyramid_great", clutter.skull_pyramid(7), box(52, 18)),
        _solid(102, "bone_heap", clutter.bone_heap(24, 13), Footprint(22, 9)),
        _solid(103, "bone_heap_great", clutter.bone_heap(46, 24), Footprint(42, 16)),
        _solid(104, "rubble", clutter.rubble(22, 12), Footprint(22, 9)),
        _solid(105, "rubble_great", clutter.rubble(42, 22), Footprint(40, 16)),
        _solid(106, "hoard", clutter.hoard(40, 20), Footprint(34, 12)),
        flat(107, "spilled_hoard", clutter.hoard(24, 9)),
        _solid(108, "coffins", clutter.coffins(), Footprint(34, 12)),
        _solid(109, "bone_cart", soft_outline(SMALL_PROPS["cart"]), box(24, 9)),
        _solid(110, "stalagmites", soft_outline(SMALL_PROPS["stalagmites"]), Footprint(16, 7)),
        _solid(111, "crystals", soft_outline(SMALL_PROPS["crystals"]), Footprint(14, 6),
               Light(34, SPIRIT, power=0.7)),
        _solid(112, "gibbet", clutter.gibbet(), Footprint(10, 6)),
        _solid(113, "wares_shelf", clutter.wares_shelf(), box(36, 8)),
        Prop(114, "pick", [soft_outline(SMALL_PROPS["pick"])], shadow=LOW_SHADOW),
        Prop(115, "toadstools", [SMALL_PROPS["toadstools"]], light=Light(24, SPIRIT, power=0.6)),
    ]


def _on_walls() -> list[Prop]:
    """Returns the props that are placed with their base on the base of a wall's face."""
    def hung(tile_id: int, name: str, picture: Picture, lift: int) -> Prop:
        return flat(tile_id, name, clutter.lifted(picture, lift))

    return [
        hung(200, "monk_alcove", monuments.alcove(STAMPS["monk"]), 0),
        hung(201, "empty_alcove", monuments.alcove(new(1, 1)), 0),
        hung(202, "burial_shelves", monuments.burial_shelves("sleeper", "shrouded"), SHELF_LIFT),
        hung(203, "burial_shelves_2", monuments.burial_shelves("shrouded", "sleeper"), SHELF_LIFT),
        hung(204, "barred_hole", monuments.barred_hole(), 0),
        hung(205, "banner", soft_outline(SMALL_PROPS["banner"]), 8),
        hung(206, "chains", clutter.wall_chains(), 5),
        hung(207, "roots", clutter.roots(22, 30), 5),
        hung(208, "roots_wide", clutter.roots(34, 36), 0),
        hung(209, "cobweb", SMALL_PROPS["cobweb"], 17),
        flat(210, "pit_prop", clutter.pit_prop(44, 36), Light(44, height=29, flicker=0.15)),
        flat(211, "stairway", monuments.stairway()),
        hung(212, "awning", clutter.awning(104), 22),
    ]


def _on_floors() -> list[Prop]:
    return [
        flat(300, "ledger_stone", monuments.ledger_stone(is_broken=False)),
        flat(301, "broken_ledger_stone", monuments.ledger_stone(is_broken=True)),
        flat(302, "rosette", monuments.rosette(88)),
        flat(303, "rosette_great", monuments.rosette(168)),
        flat(304, "summoning_ring", monuments.summoning_ring()),
        flat(305, "walled_in_bones", clutter.walled_in(STAMPS["sleeper"])),
        flat(306, "walled_in_shroud", clutter.walled_in(STAMPS["shrouded"])),
        flat(307, "walled_in_coffin",
             clutter.walled_in(load_grids("tilesets/graveyard/props")["coffin"])),
    ]


def _lights() -> list[Prop]:
    def burning(tile_id: int, name: str, draw: Callable[[int], Picture], light: Light,
                footprints: tuple[Footprint, ...] = ()) -> Prop:
        frames = range(clutter.FLICKER_FRAMES)
        return Prop(tile_id, name, [draw(frame) for frame in frames], footprints, light=light,
                    animation=tuple((frame, 130) for frame in frames))

    def candelabrum(frame: int) -> Picture:
        stand = soft_outline(swap(SMALL_PROPS["candelabrum"], "tEe", "432"))
        return clutter.with_tapers(stand, ((2, 2), (8, 1), (14, 2)), frame)

    return [
        burning(400, "torch", lambda frame: clutter.lifted(clutter.torch(frame), TORCH_LIFT),
                Light(50, power=0.9, height=24, flicker=0.3)),
        burning(403, "brazier", lambda frame: clutter.brazier(frame, is_spirit=False),
                Light(54, height=14, flicker=0.3), (Footprint(10, 6),)),
        burning(406, "spirit_brazier", lambda frame: clutter.brazier(frame, is_spirit=True),
                Light(52, SPIRIT, height=14, flicker=0.3), (Footprint(10, 6),)),
        burning(409, "candles", clutter.candles, Light(24, power=0.7, flicker=0.5)),
        burning(412, "candelabrum", candelabrum, Light(36, power=0.8, flicker=0.4),
                (Footprint(6, 4),)),
        burning(415, "chandelier", clutter.chandelier,
                Light(64, power=0.7, height=54, flicker=0.2)),
    ]


def all_props() -> list[Prop]:
    return [*_monuments(), *_heaps(), *_on_walls(), *_on_floors(), *_lights()]
