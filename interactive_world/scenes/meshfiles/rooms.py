"""The layout of a scene file whose room is a scan."""

from collections.abc import Iterable

import shapely
import shapely.affinity

from interactive_world.errors import InputError
from interactive_world.scenes.catalogue import build_model
from interactive_world.scenes.layout import Placement
from interactive_world.scenes.meshfiles.reading import located
from interactive_world.scenes.meshfiles.scans import Scan, scan_of
from interactive_world.scenes.scenefile import SceneFile
from interactive_world.scenes.visuals import Vec3
from interactive_world.yamlfile import Document


def with_scan(document: Document, scene: SceneFile) -> tuple[SceneFile, Scan, list[Placement]]:
    """The scene with what its scan supplies filled in, the scan, and the surfaces in it."""
    ((key, room),) = scene.rooms.items()
    assert room.scan
    try:
        scan = scan_of(located(room.scan, document.path.parent))
        surfaces = scan.placements(room.scan)
    except InputError as fault:
        raise document.error(str(fault), "rooms", key, "scan") from None
    found = {"outline": scan.outline, "lights": room.lights or scan.plan.lights()}
    rooms = {key: room.model_copy(update=found)}
    return scene.model_copy(update={"rooms": rooms, "height": scan.height}), scan, surfaces


def start_in(scan: Scan, placements: Iterable[Placement]) -> Vec3:
    """Somewhere that the scan and the things added to it leave free."""
    taken = []
    for each in placements:
        model, (x, y, _) = build_model(each.design), each.position
        if "flat" not in model.parts[0].affordances:
            wide, deep = model.size[0] / 2, model.size[1] / 2
            plan = shapely.box(x - wide, y - deep, x + wide, y + deep)
            taken.append(shapely.affinity.rotate(plan, each.yaw_deg))
    return scan.plan.start(taken)
