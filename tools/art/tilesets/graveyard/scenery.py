"""The graveyard's scenery, with each prop's id, footprint, shadow and light.

Maps store these ids, so never change or reuse one. Each category has its own block of 100 ids.
"""
from ...drawing.grids import load_grids
from ...drawing.pixels import Picture, blit, flip, get, new, outline, put, swap
from ...output.prop import SPIRIT, Footprint, Light, Prop, box, flat
from ...output.tileset import TILE
from ...props import gate
from ..common.materials import LEAF_LIT, STAMPS, soft_outline
from . import buildings, fences, landmarks, plants

# Tall props cast a short shadow, because a long one would darken a whole combat area.
USUAL_SHADOW, BUSH_SHADOW, TALL_SHADOW = 0.4, 0.25, 0.15


def _solid(tile_id: int, name: str, picture: Picture, footprint: Footprint,
           shadow: float = USUAL_SHADOW) -> Prop:
    return Prop(tile_id, name, [picture], (footprint,), shadow)


def _graves() -> list[Prop]:
    grids = load_grids("tilesets/graveyard/graves")

    def headstone(tile_id: int, name: str, width: int) -> Prop:
        return _solid(tile_id, name, soft_outline(grids[name]), Footprint(width, 6))

    def plot(tile_id: int, name: str) -> Prop:
        return flat(tile_id, name, grids[name])

    return [
        headstone(0, "stone_round", 14),
        headstone(1, "stone_skull", 14),
        headstone(2, "stone_cross", 10),
        headstone(3, "stone_celtic", 10),
        headstone(4, "stone_broken", 12),
        headstone(5, "stone_lean", 12),
        headstone(6, "obelisk", 12),
        headstone(7, "stone_gothic", 12),
        headstone(8, "stone_twin", 16),
        headstone(9, "stone_small", 10),
        headstone(10, "stone_tilted_cross", 10),
        headstone(11, "wood_cross", 6),
        headstone(12, "wood_board", 8),
        plot(50, "plot_mound"),
        plot(51, "plot_grassy"),
        plot(52, "plot_slab"),
        plot(53, "plot_slab_broken"),
        plot(54, "plot_kerb"),
        plot(55, "plot_pit"),
    ]


def _buildings() -> list[Prop]:
    # A building's footprint is as deep as its roof, which stops characters being hidden behind it.
    crypt_body, crypt_steps, tomb = box(84, 56, setback=5), box(48, 6), box(50, 40)
    return [
        Prop(100, "crypt", [buildings.crypt()], (crypt_body, crypt_steps), TALL_SHADOW),
        _solid(101, "tomb", buildings.tomb(1, "32", is_open=False), tomb, TALL_SHADOW),
        _solid(102, "tomb_open", buildings.tomb(5, "Vv", is_open=True), tomb, TALL_SHADOW),
        Prop(103, "shed", [buildings.shed()], (box(62, 44),), TALL_SHADOW,
             light=Light(40, power=0.7, flicker=0.2)),
        _solid(104, "chapel_ruin", buildings.chapel_ruin(), box(104, 10), TALL_SHADOW),
        _solid(105, "angel", buildings.angel(), Footprint(32, 12), BUSH_SHADOW),
        _solid(106, "sarcophagus", buildings.sarcophagus(is_ajar=False), box(40, 14), BUSH_SHADOW),
        _solid(107, "sarcophagus_ajar", buildings.sarcophagus(is_ajar=True), box(40, 14),
               BUSH_SHADOW),
        _solid(108, "well", buildings.well(), Footprint(30, 16), BUSH_SHADOW),
        _solid(109, "cart", buildings.cart(), Footprint(46, 12), BUSH_SHADOW),
    ]


def _fences() -> list[Prop]:
    def side(tile_id: int, name: str, picture: Picture) -> Prop:
        return Prop(tile_id, name, [picture], (box(8, TILE),))

    along_x = box(TILE, 6)
    return [
        _solid(200, "fence", fences.fence(1), along_x),
        _solid(201, "fence_worn", fences.fence(2), along_x),
        _solid(202, "fence_ivy", fences.fence(3, has_ivy=True), along_x),
        _solid(203, "fence_broken", fences.fence(4, is_broken=True), along_x),
        side(210, "side_fence", fences.side_fence(1)),
        side(211, "side_fence_worn", fences.side_fence(2)),
        side(212, "side_fence_ivy", fences.side_fence(3, has_ivy=True)),
        _solid(220, "wall", fences.wall(1), along_x),
        _solid(221, "wall_worn", fences.wall(5), along_x),
        _solid(222, "wall_ivy", fences.wall(3, has_ivy=True), along_x),
        side(230, "side_wall", fences.side_wall(1)),
        side(231, "side_wall_worn", fences.side_wall(2)),
        side(232, "side_wall_ivy", fences.side_wall(3, has_ivy=True)),
        _solid(240, "pillar", soft_outline(STAMPS["pillar"]), Footprint(16, 8)),
        _solid(241, "wall_post", fences.wall_post(), Footprint(12, 8)),
        _solid(242, "front_gate", gate.front_gate(), box(gate.WIDTH, 6)),
    ]


def _plants() -> list[Prop]:
    # These are the yews' ramps. The far ramp is nearly flat, for silhouettes in the fog.
    lit, dark, far = "hgf", "Gf1", "gff"

    def bush(tile_id: int, name: str, picture: Picture) -> Prop:
        footprint = Footprint(picture.width - 8, picture.height // 2, setback=1)
        return _solid(tile_id, name, picture, footprint, BUSH_SHADOW)

    def yew(tile_id: int, name: str, height: int, ramp: str) -> Prop:
        picture = plants.yew(height, ramp)
        if ramp == lit:  # this ramp matches the grass, so it needs an outline
            picture = soft_outline(picture)
        return _solid(tile_id, name, picture, Footprint(picture.width - 14, 12), TALL_SHADOW)

    weeds = load_grids("tilesets/graveyard/ground")
    return [
        Prop(300, "great_oak", plants.watching_oak(), (Footprint(26, 14, setback=3),),
             TALL_SHADOW, animation=((0, 3400), (1, 160))),
        _solid(302, "leaning_tree", plants.dead_tree(plants.LEANING_TREE, 80, 84),
               Footprint(18, 10, setback=2), TALL_SHADOW),
        _solid(303, "sapling", plants.dead_tree(plants.SAPLING, 48, 57), Footprint(10, 6),
               BUSH_SHADOW),
        yew(310, "yew_small", 30, lit),
        yew(311, "yew_tall", 45, lit),
        yew(312, "yew_dark_small", 30, dark),
        yew(313, "yew_dark", 35, dark),
        yew(314, "yew_dark_tall", 45, dark),
        yew(315, "yew_far_small", 25, far),
        yew(316, "yew_far", 35, far),
        *(Prop(340 + seed, f"far_woods_{letter}", [plants.woods(far, seed)])
          for seed, letter in enumerate("abc")),
        bush(320, "bush_small", plants.bush(12, 8)),
        bush(321, "bush", plants.bush(18, 12)),
        bush(322, "bush_large", plants.bush(27, 16)),
        bush(323, "bush_dark", plants.bush(24, 16, plants.BUSH_DARK)),
        bush(324, "thicket", plants.bush(48, 28, plants.BUSH_DARK)),
        bush(325, "bush_flowering", plants.flowering_bush()),
        Prop(330, "tall_grass", [weeds["tall_grass"]]),
        Prop(331, "tall_grass_dry", [swap(weeds["tall_grass"], LEAF_LIT, "tEe")]),
        Prop(332, "fern", [weeds["fern"]]),
        Prop(333, "glowing_mushrooms", [weeds["shrooms"]],
             light=Light(16, SPIRIT, power=0.5)),
    ]


def _flickering(candles: Picture, parity: int) -> Picture:
    """Returns the candles with every other flame leaning over."""
    picture = candles.copy()
    tips = [(x, y) for x in range(candles.width) for y in range(candles.height)
            if get(candles, x, y) == "O"]
    for x, y in tips[parity::2]:
        put(picture, x, y, "y")
        put(picture, x + 1, y - 1, "O")
    return picture


def _lights() -> list[Prop]:
    grids = load_grids("tilesets/graveyard/props")
    lamp, pumpkin = soft_outline(grids["lamp"]), soft_outline(grids["pumpkin"])
    candles = new(grids["candles"].width, grids["candles"].height + 1)
    blit(candles, grids["candles"], 0, 1)

    def brazier(frame: int) -> Picture:
        picture = new(15, 21)
        blit(picture, soft_outline(grids["brazier"]), 0, 7)
        blit(picture, grids[f"spirit_flame{frame}"], 3, 0)
        return picture

    return [
        Prop(400, "lamp", [lamp, swap(lamp, "wY", "Yy")], (Footprint(6, 4),),
             light=Light(46, height=23, flicker=0.15),
             animation=((0, 900), (1, 90), (0, 260), (1, 120))),
        Prop(402, "jack_o_lantern", [pumpkin, swap(pumpkin, "Yy", "yO")], (Footprint(10, 6),),
             USUAL_SHADOW, light=Light(22, power=0.7, flicker=0.4),
             animation=((0, 520), (1, 140), (0, 200), (1, 100))),
        Prop(404, "candles", [candles, _flickering(candles, 0), _flickering(candles, 1)],
             light=Light(22, power=0.7, flicker=0.5),
             animation=((0, 220), (1, 160), (2, 180))),
        Prop(407, "spirit_brazier", [brazier(frame) for frame in range(3)], (Footprint(8, 5),),
             light=Light(40, SPIRIT, power=0.8, height=16, flicker=0.3),
             animation=((0, 130), (1, 130), (2, 130))),
    ]


def _clutter() -> list[Prop]:
    grids = load_grids("tilesets/graveyard/props")
    crows = [outline(grids[f"crow_{pose}"]) for pose in ("perched", "pecking", "cawing")]
    crow_routine = ((0, 1800), (1, 160), (0, 140), (1, 160), (0, 2300), (2, 260), (0, 120),
                    (2, 260))

    def on_headstone(crow: Picture) -> Picture:
        """Merges the crow and the stone, because a separate crow would be sorted behind the stone.
        """
        stone = soft_outline(load_grids("tilesets/graveyard/graves")["stone_skull"])
        picture = new(stone.width, stone.height + crow.height - 3)
        blit(picture, stone, 0, crow.height - 3)
        blit(picture, flip(crow), 2, 0)
        return picture

    def small(tile_id: int, name: str, width: int, depth: int) -> Prop:
        return _solid(tile_id, name, soft_outline(grids[name]), Footprint(width, depth))

    return [
        Prop(500, "crow", crows, shadow=USUAL_SHADOW, animation=crow_routine),
        Prop(503, "crow_on_headstone", [on_headstone(crow) for crow in crows],
             (Footprint(14, 6),), BUSH_SHADOW, animation=crow_routine),
        small(510, "stump", 12, 6),
        small(511, "boulder", 14, 6),
        small(512, "coffin", 28, 9),
        small(513, "broken_column", 12, 6),
        Prop(514, "gourd", [soft_outline(grids["gourd"])], shadow=USUAL_SHADOW),
        Prop(515, "spade", [soft_outline(grids["spade"])], shadow=USUAL_SHADOW),
    ]


def _landmarks() -> list[Prop]:
    def from_grid(tile_id: int, name: str, footprint: Footprint,
                  light: Light | None = None) -> Prop:
        picture = soft_outline(landmarks.LANDMARKS[name])
        return Prop(tile_id, name, [picture], (footprint,), USUAL_SHADOW, light=light)

    def reeds(name: str) -> Picture:
        """Recolours reeds paler than the grass, so that they show against the bank and the water.
        """
        return swap(landmarks.LANDMARKS[name], "hGgEe", "zhGSt")

    rune_light = Light(20, SPIRIT, power=0.5, flicker=0.2)
    return [
        Prop(600, "gallows", [landmarks.gallows(sway) for sway in (0, 1, -1)], (box(64, 24),),
             TALL_SHADOW, animation=((0, 400), (1, 700), (0, 400), (2, 700))),
        Prop(603, "fountain", [landmarks.fountain(phase) for phase in range(3)],
             (Footprint(60, 28),), TALL_SHADOW, light=Light(44, SPIRIT, power=0.5),
             animation=((0, 140), (1, 140), (2, 140))),
        _solid(606, "bell_frame", landmarks.bell_frame(), box(42, 8), TALL_SHADOW),
        _solid(607, "column", landmarks.column(), box(26, 16), BUSH_SHADOW),
        _solid(608, "hound_statue", landmarks.hound_statue(), box(24, 10), BUSH_SHADOW),
        _solid(609, "mortsafe", landmarks.mortsafe(), box(34, 13), BUSH_SHADOW),
        _solid(610, "spoil_heap", landmarks.spoil_heap(), Footprint(30, 10), TALL_SHADOW),
        _solid(611, "haystack", landmarks.haystack(), Footprint(30, 12), BUSH_SHADOW),
        _solid(612, "rowboat", landmarks.rowboat(), Footprint(42, 14), shadow=0),
        _solid(613, "coffin_stack", landmarks.coffin_stack(), box(32, 12), BUSH_SHADOW),
        from_grid(614, "scarecrow", Footprint(6, 4), Light(26, power=0.7, flicker=0.4)),
        from_grid(615, "menhir", Footprint(14, 7), rune_light),
        from_grid(616, "menhir_squat", Footprint(16, 7), rune_light),
        from_grid(617, "bone_heap", Footprint(22, 7)),
        from_grid(618, "great_pumpkin", Footprint(24, 10)),
        from_grid(619, "sack", Footprint(12, 6)),
        Prop(620, "reeds", [reeds("reeds")]),
        Prop(621, "reeds_low", [reeds("reeds_low")]),
        flat(622, "vine", landmarks.LANDMARKS["vine"]),
    ]


def _hedges() -> list[Prop]:
    def hedge(tile_id: int, name: str, width: int, depth: int) -> Prop:
        # A long side hedge's shadow would reach far past its end.
        shadow = BUSH_SHADOW if width > depth else 0
        return _solid(tile_id, name, plants.hedge(width, depth), box(width, depth), shadow)

    return [
        hedge(700, "hedge", 48, 12),
        hedge(701, "hedge_long", 96, 12),
        hedge(702, "side_hedge", 14, 48),
        hedge(703, "side_hedge_long", 14, 80),
        _solid(710, "pickets", landmarks.pickets(1), box(TILE, 5)),
        _solid(711, "pickets_worn", landmarks.pickets(5), box(TILE, 5)),
    ]


def _camp() -> list[Prop]:
    return [
        Prop(800, "wagon", [landmarks.wagon()], (box(92, 36),), TALL_SHADOW,
             light=Light(64, power=0.8, flicker=0.15)),
        Prop(801, "lantern_string", [landmarks.lantern_string()],
             light=Light(58, power=0.7, flicker=0.15)),
        Prop(802, "campfire", [landmarks.campfire(frame) for frame in range(3)],
             (Footprint(20, 8),), light=Light(56, height=8, flicker=0.4),
             animation=((0, 130), (1, 130), (2, 130))),
        flat(805, "rug", landmarks.rug(81, 47, "r", "o", "t")),
        flat(806, "long_rug", landmarks.rug(225, 37, "r", "o", "t")),
        flat(807, "violet_rug", landmarks.rug(141, 37, "v", "3", "V")),
    ]


def all_props() -> list[Prop]:
    return [*_graves(), *_buildings(), *_fences(), *_plants(), *_lights(), *_clutter(),
            *_landmarks(), *_hedges(), *_camp()]
