"""Plays one night: walk to a chest, open it, fight with what comes out, and leave by the gate."""
from . import route
from .scene import Point, Thing, near
from .session import TICKS_PER_SECOND, Session
from .steering import Steering

# She decides five times a second, which is about as often as a person can.
TURN_TICKS = 12
WAYPOINT_PATIENCE = 8 * TICKS_PER_SECOND
CHEST_PATIENCE = 25 * TICKS_PER_SECOND
POUR_TICKS, WIND_UP_TICKS, RECALL_TICKS = 60, 24, 60
RECALL_EVERY_TICKS = 4 * TICKS_PER_SECOND

ARRIVED = 20
# Each is at most what assets/data allows, and small changes there do no harm.
OPENING_REACH, GATHER_REACH, RECALL_REACH = 34, 52, 150
BLADE_REACH, VOLLEY_REACH, GUN_REACH = 30, 100, 130
CLEARING = 90  # round a chest there is this much open ground
WORTHWHILE_PILE = 3
THIRSTY_HP = 60
TREASURE = ("coin", "silver_plate")


class Robber:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._steering = Steering()
        self._raised_at = 0
        self._recalled_at = 0

    def _has_time(self, deadline: int) -> bool:
        return self._session.scene.outcome == "playing" and self._session.scene.tick < deadline

    def _treasure(self, point: Point, reach: float) -> list[Thing]:
        loot = near(self._session.scene.loot, point, reach)
        return [each for each in loot if each.kind in TREASURE and each.state != "launched"]

    def _swing_when_ready(self, foes: list[Thing]) -> None:
        session = self._session
        is_wound_up = session.scene.tick - self._raised_at >= WIND_UP_TICKS
        if foes and (is_wound_up or near(foes, session.scene.position, BLADE_REACH)):
            session.aim(foes[0].position)
            session.release("shovel")
        elif not foes and session.scene.tick - self._raised_at > 2 * POUR_TICKS:
            session.release("shovel")

    def _raise_shovel(self) -> None:
        self._raised_at = self._session.scene.tick
        self._session.hold("shovel")

    def _fight(self) -> None:
        session, scene = self._session, self._session.scene
        foes = near(scene.foes, scene.position, GUN_REACH)
        in_range = near(foes, scene.position, VOLLEY_REACH)
        at_hand = len(self._treasure(scene.position, GATHER_REACH))
        scattered = len(self._treasure(scene.position, RECALL_REACH)) - at_hand
        since_recall = scene.tick - self._recalled_at

        if session.holds("shovel"):
            self._swing_when_ready(in_range)
        elif session.holds("recall"):
            if not scattered or since_recall >= RECALL_TICKS:
                session.release("recall")
        elif in_range and at_hand >= WORTHWHILE_PILE:
            self._raise_shovel()
        elif scattered >= WORTHWHILE_PILE and since_recall >= RECALL_EVERY_TICKS:
            self._recalled_at = scene.tick
            session.hold("recall")
        elif foes and scene.can_shoot:
            session.aim(foes[0].position)
            session.press("fire")
        elif near(foes, scene.position, GATHER_REACH):
            self._raise_shovel()

    def _take_turn(self, goal: Point) -> None:
        session = self._session
        if session.scene.hp <= THIRSTY_HP and session.scene.can_drink:
            session.press("potion")
        self._fight()
        session.move(self._steering.toward(goal, session.scene))
        session.step(TURN_TICKS)

    def _walk_to(self, goal: Point, within: float) -> None:
        deadline = self._session.scene.tick + WAYPOINT_PATIENCE
        while self._has_time(deadline) and abs(goal - self._session.scene.position) > within:
            self._take_turn(goal)

    def walk(self, leg: route.Leg) -> None:
        for waypoint in leg:
            self._walk_to(waypoint, ARRIVED)

    def _open(self, chest: Point) -> None:
        session = self._session
        deadline = session.scene.tick + WAYPOINT_PATIENCE

        def is_shut() -> bool:
            found = near(session.scene.chests, chest, ARRIVED)
            return any(each.state == "closed" for each in found)

        while self._has_time(deadline) and is_shut():
            self._walk_to(chest, OPENING_REACH)
            session.release("shovel")
            session.release("recall")
            session.aim(chest)
            session.press("interact")
            session.step(TURN_TICKS)

    def rob(self, leg: route.Leg) -> None:
        """Stays by the chest until its treasure is taken and the dead are down, or too long."""
        *way, chest = leg
        session = self._session
        self.walk(way)
        if session.scene.is_gate_open:
            self.walk([chest])
            return
        self._open(chest)
        self._raise_shovel()

        deadline = session.scene.tick + CHEST_PATIENCE
        poured_at = session.scene.tick + POUR_TICKS
        while self._has_time(deadline):
            scene = session.scene
            lying = near(self._treasure(chest, CLEARING), scene.position, RECALL_REACH)
            is_quiet = not near(scene.foes, scene.position, RECALL_REACH)
            if is_quiet and not lying and scene.tick > poured_at:
                return
            self._take_turn(lying[0].position if lying and not session.holds("shovel") else chest)


def play_night(session: Session) -> None:
    robber = Robber(session)
    for leg in route.ROUND:
        robber.rob(leg)
    for leg in route.DETOURS:
        if not session.scene.is_gate_open:
            robber.rob(leg)
            robber.walk(leg[::-1])
    robber.walk(route.WAY_OUT)
