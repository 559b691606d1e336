"""The HUD's hearts, rounds, icons and nine-slice panels."""
from ..drawing.canvas import centred, looping, outlined, still
from ..drawing.grids import load_grids
from ..drawing.pixels import Picture, blit, cells, get, outline, put, silhouette, swap
from ..drawing.rotation import all_directions, rotated
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("ui/hud")

ICONS = ("skull_small", "moon", "gate_small", "mouse.left", "mouse.right", "mouse.move",
         "mouse.wheel", "mouse.middle", "mouse.side", "cursor", "slider.knob", "device.keyboard",
         "device.gamepad", "device.bot", "small.clip", "small.potion", "small.grenade",
         "small.coin")
CENTRED_ICONS = ("reticle", "lock", "bank", "crown", "skull_boss", "tick", "cross", "pin", "eye",
                 "unplugged")
PAD_GLYPHS = ("a", "b", "x", "y", "lb", "rb", "lt", "rt", "ls", "rs", "l3", "r3", "dpad", "back",
              "start")
DPAD_ARMS = {"up": 0, "left": 90, "down": 180, "right": 270}  # degrees anticlockwise from up
ROUNDS = ("shell", "round.bolt", "round.wisp", "round.ember", "round.skull")
HEARTS = {"full": 4, "three_quarters": 3, "half": 2, "quarter": 1, "empty": 0}
HEART_MIDDLE = (5, 4)


def _heart(quarters: int) -> Picture:
    """Draws a heart whose quarters fill anticlockwise from the top left."""
    heart = GRIDS["heart_empty"].copy()
    for x, y in cells(*heart.size):
        is_right, is_low = x > HEART_MIDDLE[0], y > HEART_MIDDLE[1]
        quarter = ((0, 1), (3, 2))[is_right][is_low]
        letter = get(GRIDS["heart"], x, y)
        if letter and quarter < quarters:
            put(heart, x, y, letter)
    return outline(heart)


def _half_shield() -> Picture:
    shield, full = GRIDS["shield_empty"].copy(), GRIDS["shield"]
    shield.paste(full.crop((0, 0, (full.width + 1) // 2, full.height)))
    return outline(shield)


def _sun() -> Picture:
    """Draws the sun.

    Its rays have no outline, or they would merge with the disc into a coin shape.
    """
    sun = outline(GRIDS["sun"])
    blit(sun, GRIDS["sun_rays"], 0, 0)
    return sun


def _arrow(degrees: float) -> Picture:
    return outlined(rotated(centred(GRIDS["arrow"]), degrees))


def sprites() -> list[Sprite]:
    from_corner = {
        **{f"heart.{name}": _heart(quarters) for name, quarters in HEARTS.items()},
        "shield.full": outline(GRIDS["shield"]),
        "shield.half": _half_shield(),
        **{name: GRIDS[name] for name in ROUNDS},
        **{f"{name}.spent": silhouette(GRIDS[name], "2") for name in ROUNDS},
        "star": GRIDS["star"],
        **{f"pad.{name}": outline(GRIDS[f"pad.{name}"]) for name in PAD_GLYPHS},
        **{f"pad.dpad.{arm}": outline(GRIDS["pad.dpad.up"].rotate(degrees))
           for arm, degrees in DPAD_ARMS.items()},
        "sun": _sun(),
        "round": GRIDS["round"],
        "round.spent": GRIDS["round_spent"],
        **{name: outline(GRIDS[name]) for name in (*ICONS, "panel", "key")},
        "panel.gold": outline(swap(GRIDS["panel"], "4321", "YyO2")),
    }
    return [
        *(Sprite(name, [picture], (0, 0)) for name, picture in from_corner.items()),
        *(still(name, outlined(centred(GRIDS[name]))) for name in CENTRED_ICONS),
        looping("arrow", all_directions(16, _arrow)),
    ]
