"""The actions that every character has. Each frame is a Pose, which selects parts and offsets."""
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Pose:
    legs: str = "stand"
    face: str = "face"
    sink: int = 0  # px by which everything above the legs drops
    lean: int = 0  # px by which the head leads in the facing's direction
    twist: int = 0  # px by which the head moves sideways, where a lean would not show
    hat_sink: int = 0
    arm_swing: int = 0  # px by which the free hand leads
    clip_lift: int | None = None  # px above the belt at which the free hand holds a clip
    tool_slung: bool = True


@dataclass(frozen=True)
class Action:
    poses: tuple[Pose, ...]
    frame_ms: int
    loops: bool = True


# A foot lands on the first and third frames, where the game plays a footstep. The hat follows the
# head one frame late.
RUN = (
    Pose("stride0", sink=1, hat_sink=-1, arm_swing=-2),
    Pose("stride1", sink=0, hat_sink=0),
    Pose("stride2", sink=1, hat_sink=-1, arm_swing=2),
    Pose("stride3", sink=-1, hat_sink=1),
)
WOUND_UP = Pose("brace", "grit", lean=-2, twist=-2, tool_slung=False)

ACTIONS = {
    "idle": Action((Pose(), Pose(sink=1)), 400),
    "run": Action(RUN, 90),
    "fire": Action((Pose("brace", "grit", lean=-2, hat_sink=-1), Pose("brace", lean=-1)), 60),
    "reload": Action((Pose(sink=1, lean=1, hat_sink=1, clip_lift=0),
                      Pose(lean=1, hat_sink=1, clip_lift=2),
                      Pose(lean=1, hat_sink=1, clip_lift=4),
                      Pose(sink=1, face="grit", arm_swing=3)), 130),
    "windup": Action((WOUND_UP, replace(WOUND_UP, sink=1)), 110),
    "windup_run": Action(tuple(replace(WOUND_UP, legs=step.legs, sink=step.sink) for step in RUN),
                         110),
    "swing": Action((replace(WOUND_UP, legs="stride0", lean=1, twist=0, hat_sink=-1),
                     replace(WOUND_UP, sink=1, lean=3, twist=3, hat_sink=-1, arm_swing=-3),
                     replace(WOUND_UP, face="face", sink=1, lean=1, twist=1)), 70, loops=False),
    "dig": Action((replace(WOUND_UP, sink=1, lean=-2, twist=-1, hat_sink=-2),
                   replace(WOUND_UP, face="face", legs="stride0", sink=-1, lean=0, twist=0),
                   replace(WOUND_UP, sink=2, lean=3, twist=1, hat_sink=-1, arm_swing=3),
                   replace(WOUND_UP, sink=3, lean=2, twist=0, hat_sink=1, arm_swing=3)), 90),
    "recall": Action((Pose("brace", "grit", sink=1, lean=-1, arm_swing=3),
                      Pose("brace", "grit", sink=1, lean=-2, hat_sink=-1, arm_swing=3)), 80),
    "fly": Action((Pose("dangle0", lean=1, arm_swing=-2),
                   Pose("dangle1", lean=1, hat_sink=-1, arm_swing=-2)), 120),
    "hurt": Action((Pose("stride0", "wince", sink=-1, lean=-2, hat_sink=-4, arm_swing=-2),
                    Pose("brace", "wince", sink=1, lean=-1, hat_sink=-2)), 90, loops=False),
}
