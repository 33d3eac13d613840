"""The body's state: a few whole numbers from which the full skeleton is posed.

Lengths are in millimetres and angles in hundredths of a degree. The *body frame* stands on the
floor between the feet, with X ahead, Y to the left and Z up.
"""

from typing import Literal, NamedTuple

Side = Literal["left", "right"]
SIDES: tuple[Side, Side] = ("right", "left")
OTHER_SIDE: dict[Side, Side] = {"left": "right", "right": "left"}

FULL = 1000
"""The whole of a quantity that is counted in thousandths."""

STANDARD_STATURE_MM = 1730


class Hand(NamedTuple):
    """Where one hand is wanted.

    (x, y, z) is the *grip point* in the body frame: the middle of whatever the hand closes on.
    With no rotation the hand is held out for a handshake. ``yaw`` turns the fingers to the left,
    ``pitch`` tips them up, and ``roll`` turns either palm down (up if negative). ``opening`` is
    the gap between thumb and fingers, from a pinch at 0 to an open hand at 110. ``point`` extends
    the index finger, with its tip at the grip point, and curls the rest. ``lift`` blends from an
    arm that hangs at ease, at 0, to all of this. ``flare`` swings the elbow out and up, as when
    reaching down over a rim.
    """

    x: int = 0
    y: int = 0
    z: int = 0
    yaw: int = 0
    pitch: int = 0
    roll: int = 0
    opening: int = 80
    point: int = 0
    lift: int = 0
    flare: int = 0


class Body(NamedTuple):
    """``crouch`` runs from standing to a full squat, and ``bend`` leans the trunk forward.

    The gaze is independent of both: ``gaze_yaw`` is left of the heading and ``gaze_pitch`` is above
    the horizon. ``stride`` is the distance walked, which sets the phase of the legs, and ``gait``
    is how fully they swing. ``sit`` takes the hips of a crouch back onto a seat, and brings the
    trunk upright. ``stature`` is the person's height, and scales the whole body.
    """

    x: int = 0
    y: int = 0
    heading: int = 0
    crouch: int = 0
    bend: int = 0
    gaze_yaw: int = 0
    gaze_pitch: int = -1500
    stride: int = 0
    gait: int = 0
    sit: int = 0
    stature: int = STANDARD_STATURE_MM
    left: Hand = Hand()
    right: Hand = Hand()

    @property
    def position(self) -> tuple[float, float]:
        """Where the person stands, in metres."""
        return self.x / 1000, self.y / 1000

    @property
    def scale(self) -> float:
        return self.stature / STANDARD_STATURE_MM

    def standard(self) -> "Body":
        """The same pose in a body of the standard stature."""
        if self.stature == STANDARD_STATURE_MM:
            return self
        k = self.scale
        left, right = (
            hand._replace(x=round(hand.x / k), y=round(hand.y / k), z=round(hand.z / k))
            for hand in (self.left, self.right)
        )
        return self._replace(stature=STANDARD_STATURE_MM, left=left, right=right)

    def hand(self, side: Side) -> Hand:
        return self.left if side == "left" else self.right

    def with_hand(self, side: Side, hand: Hand) -> "Body":
        hands = (hand, self.right) if side == "left" else (self.left, hand)
        return Body._make(self[:-2] + hands)
