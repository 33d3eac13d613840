"""The movements of typing, at a keyboard and on a phone in the hand."""

from collections.abc import Iterator

from interactive_world.motion.gaze import in_body_frame
from interactive_world.motion.grip import Wrist, hand_at
from interactive_world.motion.job import Job, Touch
from interactive_world.motion.rehearsal import Rehearsal
from interactive_world.motion.showing import holding_side, lower, show
from interactive_world.motion.strokes import perform_strokes
from interactive_world.motion.timeline import Deed, Keyframe
from interactive_world.physics.body.frame import OUTWARD
from interactive_world.physics.body.state import FULL, OTHER_SIDE, SIDES, Body, Hand, Side
from interactive_world.physics.geometry import held_matrix
from interactive_world.physics.pose import transformed
from interactive_world.physics.scene import Thing
from interactive_world.physics.state import Changes

KEYSTROKE_MS = 200

_IDLE_KEYSTROKES = 12
_KEY_TRAVEL_MM = 12
_KEY_PITCH_MM = 9
_HANDS_APART_M = 0.13


def type_at(rehearsal: Rehearsal, computer: Thing, text: str) -> None:
    """Switch a computer on if it is off, lay the free hands on its keys, and watch the screen."""
    side = next(side for side in SIDES if side not in rehearsal.held)
    frame, bounds = rehearsal.geometry.frame(computer.key), computer.part.bounds
    (x, y, z), (_, half_depth, half_height) = bounds.centre, bounds.half
    deck = min(z + half_height, z - half_height + 0.016)
    screen = transformed(frame, (x, y + 0.7 * half_depth, z))

    def over_keys(stance: Body, hand: Side) -> Hand:
        home_row = (x - OUTWARD[hand] * _HANDS_APART_M / 2, y - 0.015, deck + 0.012)
        return hand_at(
            in_body_frame(stance, transformed(frame, home_row)), hand, Wrist(-8, 82, 15), 55
        )

    def switching_on(stance: Body) -> list[Touch]:
        if not computer.can("switch") or rehearsal.state[computer.key].running:
            return []
        button = in_body_frame(stance, transformed(frame, computer.part.control or (x, y, deck)))
        finger = hand_at(button, side, Wrist(-35, 80, 15), 30, point_finger=True)
        above = Touch(finger._replace(x=finger.x - 30, z=finger.z + 40))
        deed = Deed("TurnOn", (computer.key,))
        return [above, Touch(finger, {computer.key: {"running": True}}, deed), above]

    def paths(stance: Body) -> Iterator[list[Touch]]:
        hand = over_keys(stance, side)
        raised = Touch(hand._replace(x=hand.x - 40, z=hand.z + 50), look=screen)
        yield [
            *switching_on(stance),
            raised,
            Touch(hand, look=screen),
            Touch(hand, look=screen, splittable=True),
            Touch(hand, ms=700, look=screen, telling=True),
            raised,
        ]

    job = Job(
        computer.noun,
        side,
        transformed(frame, (x, y, deck)),
        paths,
        0.5,
        rehearsal.geometry.facing_deg(computer.key),
        touching=(computer.key,),
        other=lambda stance: over_keys(stance, OTHER_SIDE[side]),
    )
    # The reach is planned once, and the keystrokes then take the place of one pause in it.
    pause = perform_strokes(rehearsal, job)[-1]
    body = rehearsal.keyframes[pause].body
    hands = [each for each in SIDES if each not in rehearsal.held and body.hand(each).lift == FULL]
    rehearsal.keyframes[pause : pause + 1] = _keystrokes(body, hands, (0, 0, -1), computer, text)
    rehearsal.state = rehearsal.state.changed({computer.key: {"screen": text}} if text else None)


def type_in_hand(rehearsal: Rehearsal, phone: Thing, text: str) -> None:
    """Hold a phone up and tap it with a finger of the other hand, or without one with the thumb."""
    holder = holding_side(rehearsal, phone)
    side = OTHER_SIDE[holder]
    show(rehearsal, phone, "top")
    body, hands = rehearsal.body, []
    if side not in rehearsal.held:
        _, depth, height = phone.model.size
        keys = transformed(held_matrix(body, rehearsal.state[phone.key]), (0, -depth / 4, height))
        x, y, z = in_body_frame(body, keys)
        finger = hand_at((x - 0.012, y, z), side, Wrist(35, 65, 50), 30, point_finger=True)
        body, hands = body.with_hand(side, finger), [side]
        rehearsal.move(body)
    for stroke in _keystrokes(body, hands, (1, 0, 0), phone, text):
        rehearsal.move(
            stroke.body,
            stroke.changes,
            ms=stroke.duration_ms,
            deed=stroke.deed,
            evident=stroke.telling,
            splittable=True,
        )
    rehearsal.move(rehearsal.at_rest((body.crouch, body.bend)).with_hand(holder, body.hand(holder)))
    rehearsal.move(ms=700, evident=True)
    lower(rehearsal, phone)


def _keystrokes(
    body: Body, hands: list[Side], press: tuple[int, int, int], device: Thing, text: str
) -> list[Keyframe]:
    """The hands take turns to dip in the direction of ``press``, and each dip adds a letter."""
    count, strokes = len(text) or _IDLE_KEYSTROKES, []
    for index in range(count):
        pressing = body
        if hands:
            side = hands[index % len(hands)]
            hand, (ahead, _, up) = body.hand(side), press
            across = ((ord(text[index]) if text else 3 * index) % 5 - 2) * _KEY_PITCH_MM
            x, z = hand.x + ahead * _KEY_TRAVEL_MM, hand.z + up * _KEY_TRAVEL_MM
            pressing = body.with_hand(side, hand._replace(x=x, y=hand.y + across, z=z))
        typed: Changes = {device.key: {"screen": text[: index + 1]}} if text else {}
        deed = Deed("UseComputer", (device.key,)) if index == count - 1 else None
        telling = index in (0, count // 2)
        strokes += [
            Keyframe(KEYSTROKE_MS // 2, pressing, typed, deed, telling, splittable=True),
            Keyframe(KEYSTROKE_MS // 2, body, splittable=True),
        ]
    return strokes
