"""`iworld task gallery`, and the docs' table of tasks."""

import re
import runpy
from pathlib import Path

import pytest

from interactive_world.tasks.lock import chance_rate, lock_path, read_lock
from interactive_world.tasks.pack import load_task
from support.browser import chromium
from support.playing import altered
from support.running import iworld, write_pack

MARKUP = "<script>document.title = 'ran'</script> & <b>bold</b>"


@pytest.fixture(scope="module")
def page_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gallery")
    own = write_pack(folder, title=MARKUP, request=MARKUP + " " + "long" * 40)
    ran = iworld("task", "gallery", "FIND_0[3]", "find-3", "DECIDE_01", own, "--out", folder)
    assert ran.status == 0, ran.err
    return folder / "index.html"


def test_the_page_needs_nothing_else(page_file):
    html = page_file.read_text("utf-8")
    assert set(re.findall(r'(?:src|href)="([^:"]*)', html)) == {"data"}
    assert str(page_file.parent) not in html


def test_cards_show_text_as_text_and_can_be_filtered_on_a_phone(page_file):
    with chromium() as page:
        page.look((360, 740))
        page.browser.get(page_file.as_uri())

        def shown():
            return [card.get_attribute("id") for card in page.all("article") if card.is_displayed()]

        assert shown() == ["DECIDE_01", "FIND_03", "TINY"]
        assert MARKUP in page["#TINY h3"].text
        assert page.browser.title != "ran"
        chance = f"{chance_rate(load_task('FIND_03')):.0%}"
        assert page.texts("#FIND_03 dd, #TINY dd") == ["2", chance, "1", "not measured"]
        assert page.run("return document.documentElement.scrollWidth") <= 360
        page["label:has([value=finding])"].click()
        assert shown() == ["FIND_03", "TINY"]
        page["label:has([value=memory])"].click()
        assert (shown(), page["output"].text) == (["FIND_03"], "1 of 3 tasks")
        page["[type=search]"].send_keys("giraffe")
        assert (shown(), page.complaints()) == ([], [])


def test_the_chance_rate_is_the_best_baselines_and_lapses_with_an_edit(tmp_path):
    pack = load_task("FIND_03")
    gate = read_lock(lock_path(pack))[pack.id]["gate"]
    assert chance_rate(pack) == max(gate[n] for n in ("guess", "enumerate", "delegate", "nag"))
    (tmp_path / "taskpacks.lock").write_bytes(lock_path(pack).read_bytes())
    assert chance_rate(altered(tmp_path, "FIND_03", title="Edited")) is None


def test_a_broken_pack_says_so_and_only_a_gallery_is_replaced(tmp_path):
    out = tmp_path / "out"
    assert iworld("task", "gallery", write_pack(tmp_path), "--out", out).status == 0
    broken = write_pack(tmp_path, oracle="[Grabb] <prize>")
    assert iworld("task", "gallery", broken, "--out", out).status == 1
    assert ">tiny.json:1: " in (out / "index.html").read_text("utf-8")
    (out / "index.html").write_text("my own")
    assert iworld("task", "gallery", broken, "--out", out).status == 2
    assert (out / "index.html").read_text() == "my own"


def test_the_docs_table_has_a_row_a_task_under_its_category(tmp_path):
    script = runpy.run_path(Path(__file__).parents[2] / "docs" / "scripts" / "task_table.py")
    packs = [altered(tmp_path, "FIND_03", title="This | that"), load_task("DECIDE_01")]
    decision, finding = script["page"](packs).split("\n## ")[1:]
    assert (decision.split()[0], "[DECIDE_01]" in decision) == ("Decision", True)
    assert finding.endswith("| This \\| that | spatial, memory | not frozen |\n")
