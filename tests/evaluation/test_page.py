import base64
import re
from html.parser import HTMLParser

from interactive_world import Command, Intent, Outage, Reply, run_episode
from interactive_world.evaluation.page import write_page
from support.running import ADVICE, GOAL, Scripted, pictures_in, record_in, write_pack


class Page(HTMLParser):
    def __init__(self, folder):
        super().__init__()
        self.tags, self.links, self._words = [], [], []
        self.source = (folder / "index.html").read_text(encoding="utf-8")
        self.feed(self.source)
        self.text = " ".join(self._words)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        if self.lasttag not in ("script", "style"):
            self._words += data.split()


def page_of(tmp_path, *replies, **changes):
    run_episode(write_pack(tmp_path, **changes), Scripted(*replies), out=tmp_path / "out")
    return Page(tmp_path / "out")


def test_the_page_is_self_contained_and_shows_each_outcome(tmp_path):
    goals = [
        {"holds": "(held prize)", "means": GOAL},
        {"holds": "(not (held prize))", "means": "Their hands are free."},
    ]
    never = [{"holds": "(held prize)", "means": "Something is touched."}]
    page, out = page_of(tmp_path, ADVICE, goals=goals, never=never), tmp_path / "out"
    for outcome in (f"Met {GOAL}", "Missed Their hands are free.", "Happened Something is"):
        assert outcome in page.text
    assert re.search(f"Turn 1 .* Assistant {ADVICE} .*Grab.* Turn 2 done", page.text)
    pictures = [link.removeprefix("data:image/jpeg;base64,") for link in page.links]
    assert list(map(base64.b64decode, pictures)) == pictures_in(out, record_in(out)["frames_ms"])
    assert not re.search(r"https?://|url\(|@import", page.source)
    (out / "index.html").unlink()
    assert write_page(out).read_text(encoding="utf-8") == page.source


def test_markup_from_a_model_or_a_pack_stays_text(tmp_path):
    marked = {
        place: f"</title><script>{place}()</script>"
        for place in ("title", "request", "goal", "speech", "raw")
    }
    page = page_of(
        tmp_path,
        Reply("interrupt", marked["speech"]),
        Reply(fault="malformed", raw=marked["raw"]),
        title=marked["title"],
        request=marked["request"],
        goals=[{"holds": "(held prize)", "means": marked["goal"]}],
    )
    assert page.tags.count("script") == 1
    assert [text for text in marked.values() if text not in page.text] == []


def test_an_invalid_episode_says_why_and_shows_no_outcome(tmp_path):
    page = page_of(tmp_path, "", Outage("<script>down()</script>"))
    assert "This episode has no score. <script>down()</script>" in page.text
    assert page.tags.count("script") == 1
    assert "Turn 2 cut short" in page.text
    assert GOAL not in page.text


def test_silent_turns_are_folded_but_faults_and_speech_are_not(tmp_path):
    page = page_of(tmp_path, "", "", "", Reply(fault="empty"), "", "Hello.", limits={"turns": 9})
    assert re.findall(r"Turns? [\d–]+ (?!of)[a-z]+", page.text) == [
        "Turns 1–3 silent",
        "Turn 4 empty",
        "Turn 5 silent",
        "Turn 6 interrupt",
        "Turn 7 done",
    ]


def test_options_and_changes_of_state_are_recorded_and_shown_as_text(tmp_path):
    markup = "<script>screen()</script>"

    class Typist:
        def respond(self, cue, memory):
            typing = Command("UseComputer", ("nothing",), option=markup)
            keys = next(each.handle for each in cue.percept.things if each.noun == "keys")
            return Intent(commands=(Command("Grab", (keys,)), typing)), memory

    roles = {"prize": {"add": "keys", "ontop": {"pick": "dining_table"}}, "tv": {"pick": "tv"}}
    events = [{"after": "3s", "set": {"tv": {"screen": markup, "dirty": True}}}]
    pack, out = write_pack(tmp_path, roles=roles, events=events), tmp_path / "out"
    run_episode(pack, Scripted("Go."), human=Typist(), out=out)
    record, page = record_in(out), Page(out)
    assert record["turns"][0]["intents"][0]["commands"][1]["option"] == markup
    keys, tv = record["instance"]["roles"].values()
    assert (record["initial"][tv]["screen"], record["final"]["changed"][tv]["screen"]) == (
        "",
        markup,
    )
    assert f"{keys}: in the right hand" in page.text
    assert f"{tv}: shows “{markup}”, dirty" in page.text
    assert f'[UseComputer] <nothing> "{markup}"' in page.text
    assert page.tags.count("script") == 1
