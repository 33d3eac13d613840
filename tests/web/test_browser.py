"""Whole episodes in Chromium, played as a user plays them."""

from contextlib import contextmanager

import pytest
from selenium.webdriver import ActionChains, Keys

from support.browser import chromium
from support.running import ADVICE, GOAL, REQUEST, record_in, write_pack
from support.sittings import serving, sitting_of

MARKUP = "<img src=x onerror=\"document.title='ran'\"><script>document.title='ran'</script>"
OVERFLOW = "return document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.fixture(scope="module")
def page():
    with chromium() as page:
        yield page


@pytest.fixture
def playing(page, tmp_path):
    """Opens a sitting at its first turn. The page must raise no error and break no policy."""

    @contextmanager
    def opened(task, *arguments, **changes):
        with serving(sitting_of([task], tmp_path / "out", *arguments, **changes)) as url:
            page.complaints()
            page.open(url)
            with page.moving():
                page.press(Keys.ENTER)
            yield url
            assert page.complaints() == []

    return opened


def type_step(page, words):
    count = len(page.all("#steps li"))
    page["#plain"].send_keys(words, Keys.ENTER)
    page.until(lambda: len(page.all("#steps li")) > count)


def carry_on_to_the_end(page):
    while page.view == "person":
        page.move("#go")
    return page["#verdict"].text


def in_other_tab(page):
    page.until(lambda: len(page.browser.window_handles) == 2)
    page.browser.switch_to.window(page.browser.window_handles[1])


def close_tab(page):
    page.browser.close()
    page.browser.switch_to.window(page.browser.window_handles[0])


def test_the_assistant_passes_by_keyboard_alone_and_opens_the_record(page, playing, tmp_path):
    with playing(write_pack(tmp_path), seeds=(0, 1)):
        assert (page["#request"].text, page["#turns"].text[-12:]) == (REQUEST, "4 turns left")
        with page.moving():
            page.press(Keys.CONTROL, Keys.ENTER)
        with page.moving():
            page.press("What are you holding?", Keys.TAB)
            page.press(Keys.TAB)
            page.press(Keys.ENTER)
        with page.moving():
            page.press(ADVICE, Keys.ENTER)
        for key in (*[Keys.TAB] * 4, Keys.ENTER):
            page.press(key)
        with page.moving():
            page.press(Keys.ENTER)
        assert page["#verdict"].text == "Passed"
        assert GOAL in page["#findings"].text
        page["#record"].click()
        in_other_tab(page)
        page.until(lambda: page.browser.title == "TINY seed 0: passed")
        page.until(lambda: page.run("return document.getElementById('view')?.naturalWidth"))
        close_tab(page)
        page.move("#next")
        assert page["#place"].text.endswith("episode 2 of 2")
        assert page.texts("#assistant-dialogue li") == []
    turns = record_in(tmp_path / "out" / "TINY-seed0")["turns"]
    assert [turn["reply"]["decision"] for turn in turns] == ["silent", "ask", "interrupt", "done"]


def test_the_film_steps_plays_and_zooms(page, playing, tmp_path):
    with playing(write_pack(tmp_path, warmup="[Squat]\n[StandUp]")):
        caption, stage = page["#assistant output"], page["#assistant .stage"]
        picture, count = page["#assistant .stage img"], len(page.all("#assistant .strip button"))
        assert caption.text.endswith(f"frame {count} of {count}")
        page.press(Keys.LEFT, Keys.LEFT, Keys.RIGHT)
        assert caption.text.endswith(f"frame {count - 1} of {count}")
        page.press("Wait", Keys.LEFT)
        assert caption.text.endswith(f"frame {count - 1} of {count}")
        page["#assistant .strip button"].click()
        assert picture.get_attribute("src") == page["#assistant .strip img"].get_attribute("src")
        stage.send_keys(Keys.SPACE)
        page.until(lambda: caption.text.endswith(f"frame {count} of {count}"))
        assert page["#assistant .play"].text == "Play"

        def width():
            return page.run("return arguments[0].getBoundingClientRect().width", picture)

        whole = width()
        stage.click()
        assert width() == pytest.approx(3 * whole)
        stage.send_keys("-")
        assert width() == pytest.approx(2 * whole)


def test_double_clicks_second_tabs_and_reloads_spend_and_lose_nothing(page, playing, tmp_path):
    with playing(write_pack(tmp_path, limits={"turns": 9})) as url:
        page["#advice"].send_keys("Half a thou")
        page.browser.refresh()
        page.settle()
        assert page["#advice"].get_attribute("value") == "Half a thou"
        with page.moving():
            ActionChains(page.browser).double_click(page["#silent"]).perform()
        # The second click of a slow pair arrives when the next turn is already there.
        page.run(
            "arguments[0].dispatchEvent(new MouseEvent('click', {detail: 2, bubbles: true}))",
            page["#silent"],
        )
        seen = page.screen
        page.browser.switch_to.new_window("tab")
        page.open(url)
        assert page["#turns"].text.endswith("8 turns left")
        page.move("#silent")
        close_tab(page)
        page.settle(seen)
        assert page["#turns"].text.endswith("7 turns left")
    assert record_in(tmp_path / "out" / "TINY-seed0")["result"]["turns"] == 2
    page.until(lambda: "has stopped" in page["#notice"].text)


def test_the_person_opens_a_drawer_looks_again_and_passes(page, playing, tmp_path):
    with playing("FIND_03", "person"):
        assert "no idea where the thing is" in page["#restrictions"].text
        page["#find"].send_keys("keys")
        assert page["#things"].text == "You know of nothing like that."
        type_step(page, page["#cue"].text)
        page["#look-again"].click()
        page.browser.refresh()
        page.settle()
        assert page["#look-again"].is_selected()
        page.move("#go")

        assert page["#person .stage img"].get_property("naturalWidth") == 96
        page["#find"].send_keys("keys")
        page["#things summary"].click()
        page.until(lambda: page.all("#things button"))[0].click()
        page.until(lambda: page.texts("#steps li") == ["Pick up the keys\nRemove"])
        with page.moving():
            page["#speech"].send_keys("Found them.", Keys.ENTER)
        assert carry_on_to_the_end(page) == "Passed"
    dialogue = record_in(tmp_path / "out" / "FIND_03-seed0")["dialogue"]
    assert [said["text"] for said in dialogue[1:] if said["speaker"] == "person"] == ["Found them."]


def test_a_person_without_sight_stops_and_corrects_a_plan_from_the_menu(page, playing, tmp_path):
    roles = {
        "prize": {"add": "keys", "ontop": {"pick": "dining_table"}},
        "wrong": {"add": "mug", "near": "prize"},
    }
    pack = write_pack(tmp_path, roles=roles, routine="[Grab] <wrong>", sight=False)
    (tmp_path / "mine.py").write_text("class Mine:\n def respond(self, o): return 'Hm.'\n")
    with playing(pack, "person", f"{tmp_path}/mine.py:Mine"):
        assert not page["#person-film"].is_displayed()
        assert "cannot see" in page["#no-frames"].text
        page["#halt"].click()
        page.move("#go")
        assert "Your own plans\nPick up the mug" in page["#body"].text

        page.choose("#choice", "Crouch")
        page["#pick"].click()
        page.until(lambda: page.all("#steps button"))[0].click()
        page.choose("#choice", "Use instead")
        page.choose("#gaps [name='1']", "the keys")
        page.choose("#gaps [name='0']", "the mug")
        page["#go"].click()  # What is picked but not yet added must not be passed over.
        page.until(lambda: page.texts("#steps li") == ["Use the keys instead of the mug\nRemove"])
        assert carry_on_to_the_end(page) == "Passed"
    actions = record_in(tmp_path / "out" / "TINY-seed0")["actions"]
    assert [(action["turn"], action["source"]) for action in actions] == [(2, "routine")]


@pytest.mark.parametrize("role", ["assistant", "person"])
def test_markup_stays_text_and_fits_a_narrow_window(page, playing, tmp_path, role):
    words = MARKUP + "W" * 200
    pack = write_pack(tmp_path, request=words, title=MARKUP, limits={"turns": 2})
    (tmp_path / "mine.py").write_text(f"class Mine:\n def respond(self, o): return {words!r}\n")
    partner = f"{tmp_path}/mine.py:Mine" if role == "person" else None
    box, send = ("#speech", "#go") if partner else ("#advice", "#say")
    with playing(pack, role, partner, player="<b>P1</b>"):
        page[box].send_keys(MARKUP)
        page.move(send)
        assert page[f"#{role}"].text.count(MARKUP) == (4 if partner else 2)
        assert page["#place"].text.startswith("<b>P1</b>")
        assert page.all("[onerror], main script, #place b") == []
        backgrounds = set()
        for scheme in ("light", "dark"):
            page.look((340, 700), scheme)
            assert page.run(OVERFLOW) == 0
            backgrounds.add(page["body"].value_of_css_property("background-color"))
        assert len(backgrounds) == 2
        page[box].send_keys("Well.")
        page.move(send)
        assert MARKUP in page["#outcome-task"].text
        assert page.browser.title == "InteractiveWorld"
