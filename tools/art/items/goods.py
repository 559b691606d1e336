"""The grave goods, at rest and in flight, and the pearl that the necklace scatters.

Each is drawn about the centre of a canvas, without its outline, so that it can be rotated. They are
mostly not gold, because they fly among coins.
"""
import math
from collections.abc import Callable

from ..drawing.canvas import at, centred, looping, moved, outlined, stack, still, top_at
from ..drawing.grids import load_grids
from ..drawing.objects import standing
from ..drawing.pixels import Picture, flip, masked
from ..drawing.rotation import along_and_across, rotated
from ..drawing.shapes import Point, X, Y, filled, line
from ..output.sprite_sheet import Sprite

GRIDS = load_grids("items/goods")

FLIGHT_FRAMES = 8
FLIGHT_HEIGHT = 8  # px from the anchor up to the middle of a good, as when it stands on the ground
MAX_ICON_SIZE = 14  # without the outline; the HUD's slots hold no more


def _part(name: str, x: float = 0, y: float = 0) -> Picture:
    return centred(GRIDS[name], x, y)


def _turn(frame: int) -> float:
    """Returns the degrees through which a steady spin has gone."""
    return frame * 360 / FLIGHT_FRAMES


def _swing(frame: int) -> float:
    return math.sin(math.radians(_turn(frame)))


def _turned(point: Point, degrees: float) -> Point:
    return along_and_across(*point, -degrees)


def _crown(frame: int) -> Picture:
    """Spins flat and wobbles. It would not be recognised upside down."""
    crown = _part("crown.large")
    ermine = filled(((X + frame) % 4 < 1) & (abs(Y - 5.5) < 1) & (abs(X) < 7), "k")
    return rotated(stack(crown, ermine), 18 * _swing(frame))


def _ash_urn(frame: int) -> Picture:
    """Rattles its lid, and coughs ash to each side in turn."""
    urn, lid_height = GRIDS["ash_urn"], 4
    lid = urn.crop((0, 0, urn.width, lid_height))
    body = urn.crop((0, lid_height, urn.width, urn.height))
    age, side = frame % 4, 1 if frame < 4 else -1
    lift = (0, 3, 4, 2)[age]
    whole = stack(top_at(body, lid_height - 7), top_at(lid, -7 - lift, -side * (lift // 2)))
    if not lift:
        return whole
    return stack(_part(f"ash_urn.puff{age - 1}", side * (2 + 3 * age), -4 - 2 * age), whole)


def _beads(name: str, count: int, radii: Point, degrees: float = 0) -> Picture:
    angles = (math.radians(degrees + index * 360 / count) for index in range(count))
    return stack(*(_part(name, math.sin(angle) * radii[0], math.cos(angle) * radii[1])
                   for angle in angles))


def _pearls(frame: int) -> Picture:
    """Whirls like a lasso, stretching one way and then the other."""
    stretch = 1.5 * _swing(frame)
    radii = (7 + stretch, 7 - stretch)
    angle = math.radians(-_turn(frame))
    return stack(_beads("pearl", 9, radii, -_turn(frame)),
                 _part("pearl.large", math.sin(angle) * radii[0], math.cos(angle) * radii[1]))


def _bell(clapper_x: float) -> Picture:
    return stack(top_at(GRIDS["hand_bell"], -7), _part("hand_bell.clapper", clapper_x, 6))


def _hand_bell(frame: int) -> Picture:
    swing = _swing(frame)
    bell = rotated(_bell(-3 * swing), 45 * swing)
    if abs(swing) < 0.9:
        return bell
    ring = _part("hand_bell.ring", 11, -3)
    return stack(bell, flip(ring) if swing > 0 else ring)


def _jaws(gap: int) -> Picture:
    upper, lower = GRIDS["dentures.upper"], GRIDS["dentures.lower"]
    throat = filled((abs(X) < 5) & (abs(Y) < gap / 2 + 1), "k")
    return stack(throat, top_at(lower, gap // 2), top_at(upper, gap // 2 - gap - upper.height + 1))


def _dentures(frame: int) -> Picture:
    return _jaws((0, 4, 7, 7)[frame % 4])


def _idol(frame: int) -> Picture:
    return rotated(_part("idol.large"), _turn(frame))


def _lit_candelabrum(frame: int, flame_width: int) -> Picture:
    """The icon has room for only the middle of each flame."""
    margin = (GRIDS["candelabrum.flame0"].width - flame_width) // 2
    flames = []
    for index, (x, top) in enumerate(((-6, -6), (0, -7), (6, -6))):
        flame = GRIDS[f"candelabrum.flame{(frame + index) % 3}"]
        flames.append(top_at(flame.crop((margin, 0, margin + flame_width, flame.height)), top, x))
    return stack(top_at(GRIDS["candelabrum"], -3), *flames)


def _candelabrum(frame: int) -> Picture:
    return rotated(_lit_candelabrum(frame, 4), 25 * _swing(frame))


def _mirror(frame: int) -> Picture:
    """Twirls on its handle, and flashes as the glass comes round."""
    side = ("", ".flash", "", "", ".turned", ".back", ".turned", "")[frame]
    mirror = _part(f"mirror{side}")
    return stack(mirror, _part("mirror.gleam", 4, -7)) if frame in (1, 2) else mirror


def _watch(long_degrees: float, short_degrees: float) -> Picture:
    def hand(degrees: float, length: float, letter: str) -> Picture:
        x, y = _turned((0, -length), degrees)
        return line([(0, 1), (round(x), 1 + round(y))], letter)

    return stack(at(GRIDS["pocket_watch"], -5, -7), hand(short_degrees, 2.4, "k"),
                 hand(long_degrees, 3.6, "k"))


def _pocket_watch(frame: int) -> Picture:
    """Swings on its chain while the hands run backwards."""
    x = round(3 * _swing(frame))
    chain = line([(0, -13), (x, -8)], "5")
    return stack(chain, moved(_watch(-_turn(frame), 90), x, 0))


def _sabre(frame: int) -> Picture:
    return rotated(_part("sabre.level"), _turn(frame))


def _playing_box(frame: int) -> Picture:
    beat = frame // 2 % 2
    return stack(at(GRIDS["music_box"], -7, 0), at(GRIDS[f"music_box.crank{beat}"], 4, 1),
                 at(GRIDS["music_box.notes"], -6, -7 - 2 * beat))


def _music_box(frame: int) -> Picture:
    notes = (_part("music_box.note", side * (10 + age // 3), -1 - age)
             for side, age in ((1, frame), (-1, (frame + 4) % FLIGHT_FRAMES)))
    return stack(*notes, _playing_box(frame))


def _rosary_at_rest() -> Picture:
    return stack(moved(_beads("rosary.bead", 8, (4.4, 3)), 0, -3), top_at(GRIDS["rosary.cross"], 1))


def _rosary(frame: int) -> Picture:
    """The cross whirls round the loop of beads."""
    degrees = _turn(frame)
    loop = moved(_beads("rosary.bead.large", 9, (6, 6), -degrees),
                 *(round(part) for part in _turned((0, -2), degrees)))
    return stack(loop, rotated(top_at(GRIDS["rosary.cross"], 6), degrees))


def _chalice(frame: int) -> Picture:
    """Rocks, and slops a drop over each side in turn."""
    age = frame % 4
    side = 1 if frame < 4 else -1
    drop = _part("chalice.drop", side * (4, 8, 11, 12)[age], (-9, -10, -7, -2)[age])
    return stack(rotated(_part("chalice"), 25 * _swing(frame)), drop)


def _eye(x: float, y: float) -> Picture:
    ball = _part("glass_eye")
    return masked(stack(ball, _part("glass_eye.iris", x, y)), ball)


def _glass_eye(frame: int) -> Picture:
    return _eye(*_turned((0, -2.6), _turn(frame)))


def _tin(lift: int, degrees: float = 0) -> Picture:
    lid = rotated(_part("snuff_box.lid"), degrees)
    return stack(top_at(GRIDS["snuff_box.base"], -3), moved(lid, 0, -1 - lift))


def _snuff_box(frame: int) -> Picture:
    """The lid rattles on the sparks inside."""
    lift = (0, 4, 6, 3)[frame % 4]
    side = 1 if frame < 4 else -1
    box = _tin(lift, side * 4 * lift)
    if not lift:
        return box
    spark = load_grids("items/loot")[f"grenade.spark{frame % 2}"]
    return stack(box, centred(spark, -side * (2 + 2 * (frame % 4)), -3))


def _death_mask(frame: int) -> Picture:
    face = ("", ".gasp", ".scream", ".scream", ".scream", ".scream", ".gasp", "")[frame]
    shudder = (frame % 2 * 2 - 1) if face == ".scream" else 0
    return _part(f"death_mask{face}", shudder)


def icon(name: str, canvas: Picture) -> Sprite:
    picture = canvas.crop(canvas.getbbox())
    if max(picture.size) > MAX_ICON_SIZE:
        raise ValueError(f"{name} is {picture.size}; an icon is at most {MAX_ICON_SIZE} px a side")
    return still(name, standing(picture))


def flight(name: str, draw: Callable[[int], Picture], frame_ms: int) -> Sprite:
    frames = [outlined(moved(draw(frame), 0, -FLIGHT_HEIGHT)) for frame in range(FLIGHT_FRAMES)]
    return looping(name, frames, frame_ms)


def sprites() -> list[Sprite]:
    # Each good has its picture at rest, its frames in flight and their duration in ms.
    goods = {
        "crown": (_part("crown"), _crown, 50),
        "ash_urn": (_part("ash_urn"), _ash_urn, 70),
        "pearls": (_part("pearls"), _pearls, 60),
        "hand_bell": (_bell(0), _hand_bell, 50),
        "dentures": (_jaws(2), _dentures, 60),
        "idol": (_part("idol"), _idol, 90),
        "candelabrum": (_lit_candelabrum(0, 2), _candelabrum, 70),
        "mirror": (_part("mirror"), _mirror, 60),
        "pocket_watch": (_watch(0, 90), _pocket_watch, 70),
        "sabre": (_part("sabre"), _sabre, 35),
        "music_box": (_playing_box(0), _music_box, 80),
        "rosary": (_rosary_at_rest(), _rosary, 60),
        "chalice": (_part("chalice"), _chalice, 70),
        "glass_eye": (_eye(0, 0), _glass_eye, 50),
        "snuff_box": (_tin(4, -15), _snuff_box, 60),
        "death_mask": (_part("death_mask"), _death_mask, 70),
    }
    return [
        *(icon(f"good.{name}", at_rest) for name, (at_rest, _, _) in goods.items()),
        *(flight(f"good.{name}.flying", draw, ms) for name, (_, draw, ms) in goods.items()),
        looping("pearl", [outlined(_part(name)) for name in ("pearl.large", "pearl.glinting")], 80),
    ]
