"""Everything that is served before the end is scanned for what only the record may tell."""

import re
from pathlib import Path

import pytest

from interactive_world import start, web
from interactive_world.episode.film import Film
from interactive_world.episode.person import percept_of
from interactive_world.human_agent.model.prompt import build_request
from interactive_world.models.messages import Image
from interactive_world.protocol import Cue, Intent
from interactive_world.web.play.players import PersonPlayer
from support.running import ADVICE, GOAL, record_in, write_pack
from support.sittings import SMALL, Client, serving, sitting_of

SEED = 918273
STATIC = sorted(path.name for path in (Path(web.__file__).parent / "static").iterdir())
GUESSES = ["records/0", "records/1", "episode.json", "index.html", "frames/00000000.jpg"]
CHANGES = {
    "id": "HIDDEN_77",
    "title": "A telling title",
    "roles": {
        "prize": {"add": "keys", "ontop": {"pick": "dining_table"}},
        "red_herring": {
            "add": "snack_box",
            "near": "prize",
            "text": {"name": "Trail Bars", "ingredients": "Contains marzipan."},
        },
    },
    "known": ["prize", "red_herring"],
    "withheld": [{"facts": "ingredients", "of": "red_herring", "because": "It is too small."}],
    "warmup": "[Squat]\n[StandUp]\n[LookAt] <red_herring>",
}


def fetch_everything(client):
    # The viewer's own files are the same for every task, and speak of the oracle.
    own = [name for name in STATIC if not name.startswith("view")]
    for path in ("", *own, *GUESSES, *client.state["pictures"]):
        client.send(path)


def text_of(answers):
    bodies = (a.body for a in answers if a.headers.get_content_type() != "image/jpeg")
    return "\n".join([*(str(a.headers) for a in answers), *map(bytes.decode, bodies)]).lower()


@pytest.mark.parametrize("role", ["assistant", "person"])
def test_nothing_served_before_the_end_tells_the_answer(role, tmp_path):
    pack = write_pack(tmp_path, **CHANGES)
    handles = [key for key in start(pack, SEED).world.scene.keys if "_" in key]
    with serving(sitting_of([pack], tmp_path / "out", role, seeds=(SEED,))) as url:
        client = Client(url)
        client.settle()
        fetch_everything(client)
        state, is_first = client.move(go=True), True
        while state["view"] == role:
            fetch_everything(client)
            client.post("move", nonsense=True)
            for words in ("read the snack box", "take the one with nuts", "pick up the right one"):
                client.post("preview", words=words)
            client.post("move", steps=[{"verb": "Grab", "things": [20, 21]}])
            before = list(client.heard)
            if role == "assistant":
                state = client.move(decision="interrupt" if is_first else "done", text=ADVICE)
            else:
                state = client.do(ADVICE) if is_first else client.move()
            is_first = False
        after = text_of([client.send("state"), client.send(state["record"])])

    record = record_in(tmp_path / "out" / f"HIDDEN_77-seed{SEED}")
    told_at_the_end = [
        GOAL,
        "HIDDEN_77",
        "A telling title",
        str(SEED),
        "oracle",
        "(held",
        "[Squat]",
    ]
    never = ["prize", "red_herring", "marzipan", "warmup", str(tmp_path), *handles]
    if role == "person":
        never.append(str(record["requested_ms"] / 1000))
    else:
        never += ['finding"', "Trail Bars", "It is too small"]
    served = text_of(before) + url
    assert [word for word in told_at_the_end if word.lower() not in after] == []
    assert [word for word in (*told_at_the_end, *never) if word.lower() in served] == []


@pytest.mark.parametrize("role", ["assistant", "person"])
def test_another_answer_changes_nothing_but_the_assistants_pixels(role, tmp_path):
    """Two like episodes differ in which drawer the warm-up leaves the keys in."""
    states, pictures = [], []
    (tmp_path / "mine.py").write_text("class Mine:\n def respond(self, o): return 'Hello.'\n")
    for answer in (0, 1):
        (folder := tmp_path / str(answer)).mkdir()
        roles = {
            "prize": {"add": "keys", "ontop": {"pick": "dining_table"}},
            "drawers": {"pick": "drawer", "count": 2},
            "spot": {"is": f"drawers[{answer}]"},
            "sofa": {"pick": "sofa"},
            "way_out": {"pick": "front_door"},
        }
        # By way of the sofa, the person comes to the door alike from either drawer.
        warmup = (
            "[Grab] <prize>\n[PutInside] <prize> <spot> takes 9s\n[Close] <spot> takes 4s\n"
            "[Walk] <sofa> takes 9s\n[Walk] <way_out> takes 9s"
        )
        pack = write_pack(folder, roles=roles, warmup=warmup, known=[])
        partner = f"{tmp_path}/mine.py:Mine" if role == "person" else None
        with serving(sitting_of([pack], folder / "out", role, partner, frames="stream:0.2")) as url:
            client = Client(url)
            states.append(client.start())
            pictures.append(client.pictures())
    assert states[0] == states[1]
    assert (pictures[0] == pictures[1]) == (role == "person")


class Recording:
    """A desk that keeps the frames that it is handed."""

    def ask(self, data, read, frames, preview):
        self.frames = frames
        return Intent()


@pytest.mark.parametrize(
    ("changes", "count"),
    [({}, 1), ({"sight": False}, 0), (CHANGES, 0)],
    ids=["sight", "none", "print"],
)
def test_the_person_gets_frames_only_when_the_model_person_would(changes, count, tmp_path):
    episode = start(write_pack(tmp_path, **changes))
    frames = Film(optics=SMALL).frames(episode, [episode.now_ms])
    cue, desk = Cue("Hello.", percept_of(episode), episode.dialogue, frames), Recording()
    PersonPlayer(desk, None).respond(cue, "")
    sent_to_model = [part for part in build_request(cue, "").parts if isinstance(part, Image)]
    assert len(desk.frames) == len(sent_to_model) == count


def test_the_page_names_no_other_host():
    folder = Path(web.__file__).parent / "static"
    texts = "".join((folder / name).read_text(encoding="utf-8") for name in STATIC)
    assert set(re.findall(r"https?://[^\s\"']+", texts)) == {"http://www.w3.org/2000/svg"}
