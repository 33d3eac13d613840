"""The viewer's list in Chromium, over summaries whose every field is known."""

import json
import shutil
from contextlib import contextmanager

import pytest
from selenium.webdriver import Keys

from interactive_world.web.server import LocalServer
from interactive_world.web.view.site import Viewer
from support.browser import chromium
from support.running import iworld, write_pack

MARKUP = '<img src=x onerror="window.ran=1"><script>window.ran=1</script>'
TITLES = {"FIND_03": "Lost keys", "PLAN_10": "A dinner for two", "GUIDE_01": MARKUP}
MEMORY = {"means": "", "tests": ["memory"]}
R2 = {"turn": 1, "type": "R2", "why": MARKUP}
# By run, task and seed. The rest of each summary is a real episode's.
SUMMARIES = {
    ("a", "FIND_03", 0): {
        "turns": 9,
        "analysis": {"first_error": R2, "checkpoints": [MEMORY | {"status": "failed"}]},
    },
    ("a", "PLAN_10", 0): {"turns": 30, "category": "planning", "analysis": {"not_understood": [1]}},
    ("b", "FIND_03", 0): {
        "turns": 2,
        "status": "passed",
        "analysis": {"checkpoints": [MEMORY | {"status": "clean"}]},
    },
    ("b", "GUIDE_01", 0): {"turns": 4, "status": "invalid", "error": MARKUP, "analysis": {}},
}
ALL = ["a FIND_03", "b FIND_03", "b GUIDE_01", "a PLAN_10"]


@pytest.fixture(scope="module")
def page():
    with chromium() as page:
        yield page


@pytest.fixture(scope="module")
def real(tmp_path_factory):
    home = tmp_path_factory.mktemp("list")
    task = ("--task", write_pack(home), "--size", "160x120", "--jobs", 1)
    assert iworld("bench", *task, "--assistant", "silent", "--out", home / "run").status == 0
    return home / "run"


def store(real, root, summaries):
    episode = real / "episodes" / "TINY-seed0"
    summary = json.loads((episode / "summary.json").read_text())
    manifest = json.loads((real / "run.json").read_text())
    tasks = {task: manifest["tasks"]["TINY"] | {"title": title} for task, title in TITLES.items()}
    for (run, task, seed), changes in summaries.items():
        (folder := root / run / "episodes" / f"{task}-seed{seed}").mkdir(parents=True)
        if not (root / run / "run.json").exists():
            (root / run / "run.json").write_text(json.dumps(manifest | {"tasks": tasks}))
        if not seed:
            shutil.copy(episode / "episode.json", folder)
        (folder / ".new").write_text(json.dumps(summary | {"task": task, "seed": seed} | changes))
        (folder / ".new").rename(folder / "summary.json")


@pytest.fixture
def viewing(page, real, tmp_path):
    @contextmanager
    def opened(summaries=SUMMARIES, fragment="", size=(1280, 800)):
        store(real, tmp_path, summaries)
        with LocalServer(Viewer(tmp_path)) as server:
            page.look(size)
            page.browser.get(server.url + fragment)
            page.until(lambda: page.view)
            yield
            assert page.run("return window.ran") is None
            page.browser.get("about:blank")
            assert page.browser.get_log("browser") == []

    return opened


def listed(page):
    ids = page.run("return [...document.querySelectorAll('#rows a')].map(link => link.id)")
    return [f"{each[8]} {each.split('/')[-1].split('-')[0]}" for each in ids]


def focused(page):
    return page.run("return document.activeElement.id")


def test_each_filter_keeps_what_it_says(page, viewing):
    with viewing():
        assert listed(page) == ALL
        assert page.texts("#runs .tally") == [
            "2 failed · 1 missing",
            "1 passed · 1 invalid · 1 missing",
        ]
        for name, words, kept in (
            ("run", "b", ["b FIND_03", "b GUIDE_01"]),
            ("status", "Invalid", ["b GUIDE_01"]),
            ("category", "Planning", ["a PLAN_10"]),
            ("error", "R2 Lost state", ["a FIND_03"]),
            ("error", "R1 Visual misreading", []),
            ("capability", "Memory: tested", ["a FIND_03", "b FIND_03"]),
            ("capability", "Memory: not clean", ["a FIND_03"]),
            ("understood", "A turn not understood", ["a PLAN_10"]),
        ):
            page.choose(f"#filter-{name}", words)
            assert listed(page) == kept
            assert page["#nothing"].is_displayed() == (not kept)
            page["#clear"].click()
            assert listed(page) == ALL
        for text, kept in (("find-3", ALL[:2]), ("DINNER", ["a PLAN_10"])):
            page.press(text)
            assert listed(page) == kept
            page["#clear"].click()


def test_filters_and_order_survive_reload_and_back(page, viewing):
    with viewing():
        page["th.of-turns button"].click()
        assert listed(page) == ["b FIND_03", "b GUIDE_01", "a FIND_03", "a PLAN_10"]
        page.press(Keys.ENTER)
        page["#run-a"].click()
        page.browser.refresh()
        page.until(lambda: listed(page) == ["a PLAN_10", "a FIND_03"])
        assert page["th.of-turns"].get_attribute("aria-sort") == "descending"
        page.browser.back()
        page.until(lambda: listed(page) == ["a PLAN_10", "a FIND_03", "b GUIDE_01", "b FIND_03"])


def test_the_keyboard_alone_finds_an_episode_and_goes_through_its_like(page, viewing):
    with viewing():
        page.press("?")
        assert page["#help"].is_displayed()
        page.press(Keys.ESCAPE)
        page.press("/")
        page.press("keys", Keys.ENTER)
        assert focused(page) == "episode-a/episodes/FIND_03-seed0"
        assert page["#rows tr"].value_of_css_property("outline-style") == "solid"
        page.press(Keys.ENTER)
        page.until(lambda: page.view == "episode")
        assert page["#rank"].text == "1 of 2"
        page.press("j")
        assert page["#rank"].text == "2 of 2"
        page.press(Keys.ESCAPE)
        assert (page.view, listed(page)) == ("list", ALL[:2])
        assert focused(page) == "episode-b/episodes/FIND_03-seed0"
        page.press(Keys.UP)
        assert focused(page) == "episode-a/episodes/FIND_03-seed0"


def test_markup_in_titles_reasons_and_errors_stays_text(page, viewing):
    with viewing():
        assert page["#rows"].get_attribute("textContent").count(MARKUP) == 3
        assert page.all("body script, img[src=x]") == []


def test_episodes_that_finish_meanwhile_appear_and_leave_the_focus_alone(
    page, viewing, real, tmp_path
):
    with viewing():
        page.press("j")
        page.press("j")
        store(real, tmp_path, {("a", "GUIDE_01", 0): {}})
        page.until(lambda: "a GUIDE_01" in listed(page))
        assert focused(page) == "episode-b/episodes/FIND_03-seed0"


def test_twelve_thousand_episodes_are_shown_a_page_at_a_time(page, viewing):
    many = {("a", "FIND_03", seed): {"turns": seed} for seed in range(12_000)}
    with viewing(many, "#sort=-turns"):
        assert page["#count"].text == "1–50 of 12,000 episodes"
        assert len(listed(page)) == 50
        page.all("#rows a")[-1].send_keys("j")
        assert page["#count"].text == "51–100 of 12,000 episodes"
        assert focused(page) == "episode-a/episodes/FIND_03-seed11949"


def test_a_phone_shows_the_list_whole_and_can_sort_it(page, viewing):
    with viewing(size=(360, 700)):
        page.choose("#filter-sort", "Turns, falling")
        assert listed(page)[0] == "a PLAN_10"
        assert page.run("return document.documentElement.scrollWidth") <= 360
