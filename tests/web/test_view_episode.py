"""One episode in Chromium: its frames, dialogue, map, calls and the oracle beside it."""

import io
import json
import shutil
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

import pytest
from PIL import Image
from selenium.webdriver import ActionChains, Keys

from interactive_world import Outage, Reply, run_episode
from interactive_world.web.server import LocalServer, Request
from interactive_world.web.view.site import Viewer
from support.browser import chromium
from support.running import GOAL, REQUEST, Scripted, iworld, record_in, write_pack
from support.vendor_server import Answer, VendorServer

MARKUP = "<img src=x onerror=window.ran=1><script>window.ran=1</script>"
WANDER = "Walk to the bedroom."
PERSON = {"commands": [], "halt": False, "corrections": [], "look_again": False}
ANSWERS = [
    json.dumps({"decision": "interrupt", "text": MARKUP, "memory": f"Mine {MARKUP}"}),
    json.dumps(PERSON | {"speech": f"What? {MARKUP}", "memory": f"Theirs {MARKUP}"}),
    Answer(f'{{"decision": {MARKUP}', stop="truncated"),
    json.dumps({"decision": "done", "text": "", "memory": ""}),
]
SETTLED = """return !document.querySelector('main:not([hidden]) [aria-busy=true]')
    && !document.querySelector('main:not([hidden])').innerText.includes('…')"""


@pytest.fixture(scope="module")
def page():
    with chromium() as page:
        yield page


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """The episodes' folder, and the requests that the model's server got."""
    home = tmp_path_factory.mktemp("episode")
    evidence = [{"see": "prize", "tests": ["memory"]}]
    pack, runs = write_pack(home, warmup="[LookAt] <prize>", evidence=evidence), home / "runs"
    task = ("run", "--task", pack, "--size", "160x120")
    with VendorServer(ANSWERS) as server:
        roles = [f"--{role}=local:tiny" for role in ("assistant", "human")]
        roles += [f"--{role}-url={server.url}" for role in ("assistant", "human")]
        own = ("--assistant-arg=memory=true", "--assistant-arg=frame_size=128")
        ran = iworld(*task, *roles, *own, "--out", runs / "model")
        assert ran.status == 0, ran.err
    iworld(*task, "--assistant", "oracle", "--out", runs / "oracle")
    run_episode(pack, Scripted("", WANDER, "Frobnicate the wug."), out=runs / "own")
    reply = Reply("silent", raw=MARKUP, memory=MARKUP)
    run_episode(pack, Scripted(reply, Outage(f"Down. {MARKUP}")), out=runs / "invalid")
    return runs, server.requests


@pytest.fixture
def root(stored, tmp_path):
    return shutil.copytree(stored[0], tmp_path / "runs")


@pytest.fixture
def viewing(page, root):
    """Whatever is done, no script of a model's may run and the console must stay empty."""

    @contextmanager
    def opened(fragment, size=(1280, 800), scheme="light", folder=root):
        with LocalServer(Viewer(folder)) as server:
            page.look(size, scheme)
            page.browser.get(server.url + fragment)
            settle(page)
            yield server.site
            assert page.run("return window.ran") is None
            assert page.all("body script, img[src=x]") == []
            page.browser.get("about:blank")
            assert page.browser.get_log("browser") == []

    return opened


def settle(page):
    page.until(lambda: page.view and page.run(SETTLED), 300)


def press(page, keys):
    ActionChains(page.browser).send_keys(keys).perform()
    settle(page)


def query_of(picture):
    return dict(parse_qsl(urlsplit(picture.get_attribute("src")).query))


def shown_ms(page, stage="own"):
    return int(query_of(page[f"#{stage}-stage img"])["ms"])


def raw_texts(page, selector):
    return [each.get_attribute("textContent") for each in page.all(selector)]


def open_turn(page, keys):
    press(page, keys)
    loaded = "return [...document.querySelectorAll('#turn img')].every(i => i.naturalWidth)"
    page.until(lambda: page.all(".exchange") and page.run(loaded))


def test_frame_dialogue_and_map_keep_in_step(page, viewing, root):
    record = record_in(root / "own")
    walk = record["actions"][-1]
    with viewing("#episode=own"):
        assert shown_ms(page) == record["requested_ms"]
        assert REQUEST in page["#own-stage .words"].text
        assert "in the kitchen" in page["#plan"].get_attribute("aria-label")
        assert raw_texts(page, "#plan .thing.evidence text") == [
            record["instance"]["roles"]["prize"]
        ]
        assert page["#own-stage .stamp"].text.endswith("first sent at turn 1")
        page.all("#own-story .deed")[-1].click()
        settle(page)
        assert walk["start_ms"] < shown_ms(page) < walk["time_ms"]
        assert page["#own-story .deed[aria-current]"].text.startswith("Walk bedroom")
        assert page["#scrub"].get_attribute("aria-valuetext").startswith("Turn 2")
        midway = page["#plan .person"].get_attribute("transform")
        press(page, Keys.END)
        assert shown_ms(page) == record["ended_ms"]
        assert page["#own-stage .stamp"].text.endswith("never sent")
        assert "in the bedroom" in page["#plan"].get_attribute("aria-label")
        assert page["#plan .person"].get_attribute("transform") != midway
        ActionChains(page.browser).drag_and_drop_by_offset(page["#scrub"], -380, 0).perform()
        settle(page)
        assert page["#clock b"].text == "Warm-up"
        assert f"Missed\n{GOAL}" in page["#outcome"].text
        assert "Memory" in page["#outcome"].text
        assert page.texts("#own-story .pill.invalid") == ["Not understood"]


def test_keys_step_play_and_keep_the_moment_through_a_reload(page, viewing, root):
    record = record_in(root / "own")
    starts = [turn["time_ms"] for turn in record["turns"]]
    with viewing("#episode=own"):
        press(page, "]]")
        assert shown_ms(page) == starts[2]
        press(page, "[" + Keys.RIGHT + Keys.RIGHT + Keys.LEFT)
        moment = shown_ms(page)
        assert moment == min(time for time in record["frames_ms"] if time > starts[1])
        page.until(lambda: f"t={moment}" in page.browser.current_url)
        page.browser.refresh()
        settle(page)
        assert shown_ms(page) == moment
        before = page["#plan .floor"].get_attribute("points")
        press(page, "zc")
        assert page["#own-stage .tags"].value_of_css_property("opacity") == "0"
        assert page["#plan .floor"].get_attribute("points") != before
        press(page, " ")
        page.until(lambda: page["#play"].accessible_name == "Play")
        settle(page)
        assert shown_ms(page) == record["ended_ms"]


def test_tab_reaches_every_control_named_and_outlined(page, viewing):
    with viewing("#episode=own"):
        reached = []
        while "outcome" not in reached:
            ActionChains(page.browser).send_keys(Keys.TAB).perform()
            control = page.browser.switch_to.active_element
            assert control.accessible_name
            assert control.value_of_css_property("outline-style") == "solid"
            reached.append(control.get_attribute("id"))
        controls = "to-error zoom play previous-turn next-turn inspect compare scrub"
        assert reached == [*controls.split(), "", "outcome"]
        page["#own-story [tabindex='0']"].send_keys(Keys.DOWN)
        press(page, Keys.DOWN)
        assert page["#clock b"].text == "Turn 2"


@pytest.mark.parametrize("judge", [None, "local:judge"])
def test_it_jumps_to_the_first_error_and_says_whose_estimate_it_is(page, viewing, root, judge):
    record = record_in(root / "own")
    error = record["analysis"]["first_error"]
    if judge:
        error = {"turn": 4, "type": "R6", "why": MARKUP, "by": judge}
        (root / "own" / "judgement.json").write_text(json.dumps({"format": 1, **error}))
    with viewing("#episode=own&t=0"):
        source = f"by the judge {judge}" if judge else "from the trace"
        assert f"{error['why']} An estimate, {source}" in page["#verdict"].text
        press(page, "e")
        assert shown_ms(page) == record["turns"][error["turn"] - 1]["time_ms"]
        assert page["#own-story .erred"].get_attribute("aria-current") == "true"


def test_a_turn_shows_what_the_server_got_and_gave_for_both_roles(page, viewing, stored):
    with viewing("#episode=model") as viewer:
        assert MARKUP in page["#own-story .assistant"].text
        open_turn(page, "i")
        for number, got in enumerate(stored[1][:2], start=1):
            section = f".exchange:nth-child({number})"
            assert raw_texts(page, f"{section} .system") == [got.system]
            parts = page.all(f"{section} :is(.part, img)")
            shown = [(e.tag_name, e.get_attribute("textContent")) for e in parts]
            assert "".join("<frame>" if name == "img" else text for name, text in shown) == "".join(
                part if isinstance(part, str) else "<frame>" for part in got.parts
            )
            assert raw_texts(page, f"{section} .raw") == [ANSWERS[number - 1]]
            assert page.texts(f"{section} .facts dd")[:3] == ["100", "30", "20"]
            assert "Time" in page.texts(f"{section} .facts dt")
        own, persons = (page.all(f".exchange:nth-child({each}) img") for each in (1, 2))
        served = [viewer(Request("GET", "frame", query_of(each))).body for each in persons]
        assert served == stored[1][1].images != []
        sent_width = Image.open(io.BytesIO(stored[1][0].images[0])).width
        assert {each.get_property("naturalWidth") for each in own} == {sent_width} == {128}
        assert raw_texts(page, ".memory") == [f"Mine {MARKUP}", f"Theirs {MARKUP}"]
        open_turn(page, "]")
        assert "Fault: truncated" in page["#turn"].text
        assert raw_texts(page, ".raw") == [ANSWERS[2].text]
        page.browser.back()
        page.until(lambda: not page["#turn"].is_displayed())
        assert page["#own-story .unheard"].text.endswith(MARKUP)


def test_a_turn_with_no_call_shows_the_observation(page, viewing, root):
    with viewing("#episode=own&turn=2"):
        open_turn(page, "]")
        shown = page["#turn"].text
        assert f"Assistant: {WANDER}" in shown
        assert page.texts(".answered .prose") == ["Frobnicate the wug."]
        assert "Frobnicate" not in page[".sent"].text
        offered = record_in(root / "own")["turns"][2]["frames_ms"]
        assert [int(query_of(each)["ms"]) for each in page.all(".sent img")] == offered
        press(page, Keys.ESCAPE)
        assert (page["#turn"].is_displayed(), page.view) == (False, "episode")
    with viewing("", folder=root / "oracle"):
        open_turn(page, "i")
        assert "get no frames" in page["#turn"].text
        assert page.all("#turn img") == []


def test_a_static_question_shows_its_options_and_which_turn_was_asked(page, viewing, tmp_path):
    task = ("--task", "FIND_03", "--size", "160x120", "--jobs", 1, "--no-keep-frames")
    assert (
        iworld("bench", *task, "--assistant=oracle", "--static", "--out", tmp_path / "q").status
        == 0
    )
    folder = tmp_path / "q" / "episodes" / "FIND_03-seed0"
    question = record_in(folder)["question"]
    with viewing("", folder=folder):
        right = question["right"]
        assert f"Chosen\n({right}) {question['options'][right]}" in page["#outcome"].text
        open_turn(page, "i")
        assert question["text"] in page["#turn"].text
        open_turn(page, "]")
        assert "was not asked" in page["#turn"].text


def test_the_oracle_plays_beside_it(page, viewing, root):
    oracles = record_in(root / "oracle")
    with viewing("#episode=own"):
        press(page, "o")
        assert oracles["dialogue"][1]["text"] in page["#oracle-story"].text
        assert page["#oracle-name .pill"].text == "Passed"
        press(page, Keys.END)
        assert query_of(page["#oracle-stage img"])["oracle"] == "1"
        assert shown_ms(page, "oracle") == oracles["ended_ms"]
        own, other = (page[f"#{each}-stage"].rect for each in ("own", "oracle"))
        assert (other["y"], other["width"]) == pytest.approx((own["y"], own["width"]), abs=1)
        assert other["x"] > own["x"] + own["width"]
        assert len({each.get_attribute("transform") for each in page.all("#plan .person")}) == 2
        page.browser.back()
        page.until(lambda: not page["#oracle-stage"].is_displayed())


def test_an_invalid_episode_shows_its_error_and_its_last_turn(page, viewing):
    with viewing("#episode=invalid"):
        assert f"has no score. Down. {MARKUP}" in page["#verdict"].text
        open_turn(page, "i")
        assert raw_texts(page, ".raw, .memory") == [MARKUP, MARKUP]
        open_turn(page, "]")
        assert "cut short" in page[".answered"].text


def test_frames_that_were_not_kept_are_drawn(page, viewing, root):
    shutil.rmtree(root / "model" / "frames")
    with viewing("#episode=model"):
        assert page["#own-stage img"].get_property("naturalWidth") == 160
        open_turn(page, "i")
        assert len(page.all("#turn img")) > 1


def test_an_episode_that_diverges_still_opens_and_says_what_is_missing(page, viewing, root):
    record = record_in(root / "model")
    record["result"]["digest"] = "0" * 64
    (root / "model" / "episode.json").write_text(json.dumps(record))
    (root / "model" / "frames" / f"{record['ended_ms']:08}.jpg").unlink()
    with viewing("#episode=model&compare=oracle"):
        for missing in ("#map", "#oracle-story"):
            assert "does not replay to its digest" in page[missing].text
        assert page["#own-stage img"].get_property("naturalWidth") == 160
        press(page, Keys.END)
        assert "does not replay to its digest" in page["#own-stage"].text
        open_turn(page, Keys.HOME + "i")
        assert raw_texts(page, ".raw")[0] == ANSWERS[0]


@pytest.mark.parametrize("damage", [{"findings": 7}, {"format": 9}, None])
def test_a_damaged_record_gives_a_message_and_the_next_opens(page, viewing, root, damage):
    text = json.dumps(record_in(root / "invalid") | damage) if damage else '{"format": 1, "tur'
    (root / "invalid" / "episode.json").write_text(text)
    with viewing("#episode=invalid&sort=status"):
        assert page.view == "damaged"
        assert any(words in page["#damage"].text for words in ("damaged", "format", "be read"))
        page.press("j")
        page.until(lambda: page.view == "episode")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_fits_a_phone_in_either_scheme(page, viewing, scheme):
    with viewing("#episode=model", (360, 700), scheme):
        for keys in ("", "o", "i"):
            press(page, keys)
            assert page.run("return document.documentElement.scrollWidth") <= 360
        open_turn(page, "")
        assert page["#exchanges"].get_property("scrollWidth") <= 360
        shade = Image.open(io.BytesIO(page.browser.get_screenshot_as_png())).convert("L")
        assert (shade.getpixel((4, 4)) < 128) == (scheme == "dark")
