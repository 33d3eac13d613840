"""Why something cannot be done."""

from enum import StrEnum


class Reason(StrEnum):
    """The paper's refusal reasons, and one for a command that cannot be read."""

    MALFORMED_COMMAND = "MALFORMED_COMMAND"
    NO_OBJECT = "NO_OBJECT"
    MISSING_AFFORDANCE = "MISSING_AFFORDANCE"
    PRECONDITION_UNMET = "PRECONDITION_UNMET"
    PATH_BLOCKED = "PATH_BLOCKED"
    NO_COLLISION_FREE_STANCE = "NO_COLLISION_FREE_STANCE"
    TRAJECTORY_COLLISION = "TRAJECTORY_COLLISION"
    OUT_OF_REACH = "OUT_OF_REACH"
    GRASP_FAILED = "GRASP_FAILED"
    NO_FREE_PLACEMENT = "NO_FREE_PLACEMENT"
    TARGET_TOO_SMALL = "TARGET_TOO_SMALL"
    PLACE_UNSTABLE = "PLACE_UNSTABLE"
    UNSTABLE_AFTER_RELEASE = "UNSTABLE_AFTER_RELEASE"
    NOT_ARTICULATED = "NOT_ARTICULATED"
    UNREADABLE_LABEL = "UNREADABLE_LABEL"
    POSTCONDITION_FAILED = "POSTCONDITION_FAILED"


class Refusal(Exception):
    """Raised while planning, before anything has changed.

    ``detail`` is what the person says, so it holds no keys and nothing that they cannot know.
    """

    def __init__(self, reason: Reason, detail: str) -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.reason}: {self.detail}"


class AlreadySo(Refusal):
    """What was asked for is the case already, so whatever was to follow can still go ahead."""

    def __init__(self, detail: str) -> None:
        super().__init__(Reason.PRECONDITION_UNMET, detail)
        self.args = (detail,)
