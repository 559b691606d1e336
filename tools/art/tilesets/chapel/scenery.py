"""The chapel's scenery. Maps store these ids, so never change or reuse one."""
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ...drawing.pixels import Picture, outline, swap
from ...output.prop import Footprint, Light, Prop, box, flat
from ..common.materials import soft_outline
from ..graveyard import buildings
from ..graveyard.scenery import BUSH_SHADOW, TALL_SHADOW
from . import furniture, glass, water_props
from .colours import to_area_palette
from .parts import FLAME_FRAMES, GRIDS, encrusted

CANDLELIGHT, SEA_GLOW = (255, 160, 50), (60, 220, 200)
SHOAL_FRAMES = 16


def _solid(tile_id: int, name: str, picture: Picture, footprint: Footprint,
           shadow: float = BUSH_SHADOW) -> Prop:
    return Prop(tile_id, name, [picture], (footprint,), shadow)


def _animated(tile_id: int, name: str, draw: Callable[[int], Picture], frames: int = FLAME_FRAMES,
              frame_ms: int = 170) -> Prop:
    return Prop(tile_id, name, [draw(frame) for frame in range(frames)],
                animation=tuple((frame, frame_ms) for frame in range(frames)))


def _stonework() -> list[Prop]:
    base = Footprint(22, 12)
    tomb = encrusted(buildings.sarcophagus(is_ajar=False), tide=5, barnacles=7, seed=1)
    open_tomb = encrusted(buildings.sarcophagus(is_ajar=True), tide=5, barnacles=7, seed=2)
    angel = encrusted(buildings.angel(), tide=6, barnacles=6, seed=3)
    return [
        _solid(0, "column", furniture.column(54, 1), base),
        _solid(1, "column_weedy", furniture.column(54, 2, is_weedy=True), base),
        _solid(2, "column_broken", furniture.column(36, 3, is_broken=True), base),
        _solid(3, "column_stump", furniture.column(24, 4, is_broken=True), base),
        _solid(4, "column_fallen", furniture.fallen_column(), Footprint(54, 12)),
        _solid(5, "tomb", tomb, box(40, 14)),
        _solid(6, "tomb_open", open_tomb, box(40, 14)),
        _solid(7, "angel", angel, Footprint(32, 12)),
        Prop(8, "rubble", [soft_outline(GRIDS["rubble"])]),
        _solid(9, "barnacled_rock", water_props.with_water_ring(soft_outline(GRIDS["rock"])),
               Footprint(18, 8),
               0),
        replace(_animated(10, "weeping_statue", furniture.weeping_statue),
                footprints=(Footprint(22, 10),), shadow=BUSH_SHADOW),
        replace(_animated(13, "font", furniture.font, frame_ms=320), shadow=BUSH_SHADOW,
                footprints=(Footprint(24, 12),), light=Light(44, SEA_GLOW, power=0.6)),
        _solid(16, "sunken_cross", water_props.with_water_ring(soft_outline(GRIDS["sunken_cross"])),
               Footprint(10, 6), 0),
    ]


def _furnishings() -> list[Prop]:
    return [
        _solid(100, "pew", furniture.pew(is_weedy=False), box(46, 10)),
        _solid(101, "pew_weedy", furniture.pew(is_weedy=True), box(46, 10)),
        _solid(102, "pew_broken", furniture.broken_pew(), box(46, 10)),
        _solid(103, "pew_sunken", water_props.with_water_ring(furniture.sunken_pew()),
               Footprint(38, 8), 0),
        _solid(104, "organ", furniture.organ(), box(90, 30), TALL_SHADOW),
        _solid(105, "bell", furniture.bell(), Footprint(52, 22)),
        _solid(106, "boat", furniture.boat(), Footprint(72, 22), TALL_SHADOW),
        _solid(107, "bookcase", furniture.bookcase(1), box(32, 12)),
        _solid(108, "bookcase_rotten", furniture.bookcase(5), box(32, 12)),
        _solid(109, "lectern", soft_outline(GRIDS["lectern"]), Footprint(10, 6)),
        Prop(110, "mooring_post", [soft_outline(GRIDS["post"])], shadow=BUSH_SHADOW),
        replace(_animated(111, "altar", furniture.altar), footprints=(box(58, 20),),
                shadow=TALL_SHADOW, light=Light(72, CANDLELIGHT, power=0.9, flicker=0.2)),
    ]


def _lights() -> list[Prop]:
    def floating(tile_id: int, name: str, *places: tuple[int, int]) -> Prop:
        prop = _animated(tile_id, name, partial(water_props.floating_candles, places), frame_ms=260)
        return replace(prop, is_flat=True, light=Light(30, CANDLELIGHT, power=0.75, flicker=0.4))

    return [
        replace(_animated(200, "candelabrum", furniture.candelabrum), footprints=(Footprint(8, 5),),
                light=Light(50, CANDLELIGHT, height=29, flicker=0.2)),
        replace(_animated(203, "votive_rack", furniture.votive_rack), footprints=(box(26, 6),),
                light=Light(48, CANDLELIGHT, flicker=0.3)),
        replace(_animated(206, "candles", water_props.candle_cluster),
                light=Light(28, CANDLELIGHT, power=0.8, flicker=0.4)),
        floating(209, "floating_candles", (6, 13), (21, 11), (14, 18)),
        floating(212, "floating_pair", (8, 18), (19, 13)),
        *(flat(220 + index, f"moonbeam_{name}", glass.moonbeam(name))
          for index, name in enumerate(glass.GLAZING)),
    ]


def _wildlife() -> list[Prop]:
    def swaying(tile_id: int, name: str, draw: Callable[[int], Picture]) -> Prop:
        return _animated(tile_id, name, draw, water_props.SWAY_FRAMES, frame_ms=300)

    crabs = [outline(GRIDS[f"crab{frame}"], "1") for frame in range(2)]
    return [
        swaying(300, "reeds", partial(water_props.reeds, 7, 5)),
        swaying(304, "reeds_thin", partial(water_props.reeds, 4, 6)),
        swaying(308, "kelp", partial(water_props.kelp, (17, 26, 13))),
        swaying(312, "kelp_short", partial(water_props.kelp, (15, 10))),
        flat(316, "lily_pads", water_props.lily_pads(3, 1, has_flower=False)),
        flat(317, "lily_pair", water_props.lily_pads(2, 2, has_flower=False)),
        flat(318, "lily_flower", water_props.lily_pads(3, 3, has_flower=True)),
        Prop(319, "coral", [soft_outline(swap(GRIDS["coral"], "Sso", "Vv2"))], shadow=BUSH_SHADOW),
        Prop(320, "glowing_coral", [soft_outline(swap(GRIDS["coral"], "Sso", "iCc"))],
             light=Light(26, SEA_GLOW, power=0.6)),
        Prop(321, "crab", crabs, animation=((0, 1700), (1, 180), (0, 160), (1, 180))),
        replace(_animated(330, "shoal", partial(water_props.shoal, frames=SHOAL_FRAMES),
                          SHOAL_FRAMES),
                is_flat=True),
    ]


def _inlays() -> list[Prop]:
    return [
        flat(400, "mosaic", glass.mosaic(128, 8)),
        flat(401, "mosaic_small", glass.mosaic(72, 6)),
        flat(402, "ledger_stone", GRIDS["ledger_stone"]),
        flat(403, "broken_vault", GRIDS["broken_vault"]),
        flat(404, "driftwood", soft_outline(GRIDS["driftwood"])),
    ]


def all_props() -> list[Prop]:
    props = [*_stonework(), *_furnishings(), *_lights(), *_wildlife(), *_inlays()]
    return [replace(prop, frames=[to_area_palette(frame) for frame in prop.frames])
            for prop in props]
