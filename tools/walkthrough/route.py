"""The way through the graveyard, in map pixels. From each point the next is in a clear line."""
from .scene import Point

Leg = list[Point]

# Each leg ends at a chest, and starts where the one before it ended.
ROUND: list[Leg] = [
    [Point(668, 832), Point(744, 796)],  # the entry lane
    [Point(660, 806), Point(570, 822), Point(485, 796), Point(400, 822),
     Point(296, 796)],  # the sexton's yard
    [Point(318, 720), Point(308, 668), Point(240, 610), Point(216, 522)],  # the old rows
    [Point(320, 520), Point(480, 520), Point(600, 530)],  # the angel's round
    [Point(680, 484), Point(720, 456), Point(720, 390), Point(690, 330), Point(680, 250),
     Point(568, 238)],  # the crypt court
]

# Taken only while the gate is shut. Each goes out to a chest, and is walked back.
DETOURS: list[Leg] = [
    [Point(568, 238), Point(490, 258), Point(420, 236), Point(350, 276), Point(280, 280),
     Point(226, 250)],  # the hollow
    [Point(680, 230), Point(900, 212), Point(970, 222), Point(1040, 280), Point(1110, 276),
     Point(1136, 236)],  # the chapel
]

WAY_OUT: Leg = [Point(690, 222), Point(770, 190), Point(776, 120), Point(776, 60)]
