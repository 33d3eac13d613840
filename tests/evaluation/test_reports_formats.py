"""Each format keeps its shape, whatever a model or a user has written."""

import csv
import io
import re
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt
from rich.cells import cell_len

from interactive_world.errors import InputError
from interactive_world.evaluation.analysis.verdicts import FirstError
from interactive_world.evaluation.reports import FORMATS, render, write_page
from interactive_world.evaluation.reports.report import Report
from interactive_world.evaluation.reports.sheets import episodes_as_csv
from support.browser import chromium
from support.stored_runs import agent, lifelike, row, run_of, sketch, with_task

SCRIPT = "\"></title></svg><script>document.title='run'</script>"


def saying(text):
    """Runs with this text wherever it could come from outside."""
    error = FirstError(1, "R1", text, by=text)
    rows = [
        row(text, 0, "failed", first_error=error, checkpoints=[("clean", "memory")]),
        row(text, 1),
        row("PLAN_01", 0),
        row("PLAN_01", 1),
    ]
    whole = run_of(rows, assistant=text, human=agent(text, **{text: text}), folder=text)
    broken = run_of([*rows[:3], row("PLAN_01", 1, "invalid", error=text)], text, scene=text)
    return [
        replace(with_task(whole, text, title=text, chance=None), protocol=text, version=text),
        broken,
        run_of(rows, assistant=text),
        run_of(rows),
    ]


def every_study():
    person = agent("gemini:a-rather-long-name-preview-2026-05", max_tokens=16000)
    name = "local:an-organisation/A-Vision-Language-Model-72B-Instruct"
    return [
        lifelike(0.4, 2, assistant=name),
        lifelike(0.5, 2, assistant=agent(name, memory=True)),
        lifelike(0.7, 2, assistant=name, form="static"),
        lifelike(0.3, 2, assistant=name, human=person),
        lifelike(2.0, 10, assistant="模型" * 20, human=person),
    ]


def sheet(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("outcomes", ["--", "I", "P", "FF", "PP PP"])
def test_the_smallest_runs_have_a_report_in_every_format(format, outcomes):
    text = render([sketch(outcomes)], format)
    assert "model" in text
    assert not re.search(r"\b(None|nan|inf)\b", text)


@pytest.mark.parametrize("format", FORMATS)
def test_no_format_carries_control_characters(format):
    text = render(saying("a\x1b[2J\x07\x9b\u202e\udc80\r\nb"), format)
    assert [character for character in set(text) - {"\n"} if not character.isprintable()] == []


def test_an_unknown_format_is_refused():
    with pytest.raises(InputError, match="Did you mean latex"):
        render([sketch("P")], "latx")


@pytest.mark.parametrize("count", [1, 5])
def test_the_terminal_needs_only_80_columns(count):
    text = render(every_study()[:count], "terminal")
    assert max(map(cell_len, text.splitlines())) <= 80
    assert all(heading in text for heading in ("Ceiling", "Finding", "95th", "k=2"))


def test_markdown_shows_markup_as_it_was_written():
    text = "a|b *c* _d_ `e` [f](g) <i>&amp; ~~h~~ \\"
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    tokens = parser.parse(render(saying(text), "markdown"))
    inline = [child for token in tokens for child in token.children or ()]
    assert {each.content for each in inline if each.type != "text"} == {"<sup>", "</sup>"}
    assert text in [each.content for each in inline]


def test_latex_escapes_all_that_it_would_obey():
    text = render(saying("[1]a&b%c$d#e_f{g}~^\\input é漢"), "latex")
    escaped = (
        r"{[}1{]}a\&b\%c\$d\#e\_f\{g\}\textasciitilde{}\textasciicircum{}\textbackslash{}input"
    )
    assert rf"{escaped} \'{{e}}(U+6F22)" in text
    assert text.isascii()
    assert r"\input" not in text
    bare = re.sub(r"\\[&%$#_{}]|\$\\times\$|\{%\n|^%.*", lambda m: "{" * (m[0] == "{%\n"), text)
    assert not set(bare) & set("%$#_~^")
    assert bare.count("{") == bare.count("}")
    for columns, body in re.findall(r"\\begin\{tabular\}\{(\w+)\}(.*?)\\bottomrule", bare, re.S):
        assert {line.count("&") + 1 for line in body.split("\\\\")[:-1]} == {len(columns)}


@pytest.mark.parametrize("text", ["=cmd|'/c calc'!A1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1"])
def test_a_formula_stays_text_in_csv(text):
    report = Report(saying(text))
    runs, episodes = sheet(render(saying(text), "csv")), sheet(episodes_as_csv(report))
    cells = [cell for line in (*runs, *episodes) for cell in line.values()]
    assert [cell for cell in cells if cell.startswith(tuple("=+-@\t\r"))] == []
    assert runs[0]["assistant"] == episodes[0]["estimated_error_why"] == f"'{text.strip()}"


def test_numbers_stay_numbers_in_csv_and_a_withheld_score_is_empty():
    whole, finding, planning = (
        next(line for line in sheet(text) if line["category"] == category)
        for text in [render([sketch({"FIND_01": "PFF", "PLAN_01": "PPI"})], "csv")]
        for category in ("all", "finding", "planning")
    )
    assert (whole["pass"], finding["pass"], planning["pass"]) == ("", "0.333333", "")
    assert (whole["episodes"], whole["invalid"]) == ("6", "1")
    (line,) = sheet(episodes_as_csv(Report([run_of([row("FIND_01", -3, completion=-0.5)])])))
    assert (line["seed"], line["completion"]) == ("-3", "-0.5")


def test_the_page_replaces_an_earlier_one_but_no_file_of_the_users(tmp_path):
    write_page([sketch("P")], tmp_path)
    path = write_page([sketch("P", assistant="later")], tmp_path)
    assert list(tmp_path.iterdir()) == [path] == [tmp_path / "report.html"]
    assert "later" in path.read_text("utf-8")
    path.write_text("Mine.")
    with pytest.raises(InputError, match="not a report"):
        write_page([sketch("P")], tmp_path)
    assert path.read_text() == "Mine."


def test_the_page_does_not_grow_with_the_seeds():
    few, many = (len(render([lifelike(0.4, seeds)], "html")) for seeds in (10, 100))
    assert many < 1.05 * few < 100_000


@pytest.fixture(scope="module")
def page():
    with chromium() as opened:
        yield opened


def show(page, runs, folder, size=(1280, 800), scheme="light"):
    page.look(size, scheme)
    page.browser.get(write_page(runs, folder).as_uri())
    page.run("document.querySelectorAll('details').forEach(each => each.open = true)")


def test_a_script_from_a_model_stays_text_in_chromium(page, tmp_path):
    show(page, saying(SCRIPT), tmp_path)
    assert page.all("script") == []
    assert page.browser.title != "run"
    for place in ("#overall th", ".cause", ".notes", ".examples", "#errors > p", "dd", "header"):
        assert any(SCRIPT in text for text in page.texts(place)), place
    assert page.complaints() == []


def test_bars_and_marks_stand_where_their_figures_say(page, tmp_path):
    show(page, [sketch("P " * 50 + "F " * 70)], tmp_path)
    track, bar, whisker, chance = (
        page.run("return arguments[0].getBBox()", page[f"#overall .bars .{name}"])
        for name in ("track", "bar", "whisker", "chance")
    )
    drawn = [bar["width"], whisker["x"], whisker["x"] + whisker["width"], chance["x"]]
    shares = [length / track["width"] for length in drawn]
    assert shares == pytest.approx([0.417, 0.332, 0.506, 0.2], abs=0.001)
    assert (len(page.all(".tasks .s4")), len(page.all(".tasks .s0"))) == (50, 70)


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (360, "dark")])
def test_the_page_fits_its_screen_names_its_charts_and_fetches_nothing(
    page, tmp_path, width, scheme
):
    show(page, every_study(), tmp_path, (width, 800), scheme)
    assert page.run("return document.documentElement.scrollWidth") <= width
    red = int(re.search(r"\d+", page["body"].value_of_css_property("background-color"))[0])
    assert (red < 128) == (scheme == "dark")
    sections = page.run("return [...document.querySelectorAll('section')].map(each => each.id)")
    assert {"categories", "capabilities", "errors", "repeats", "tasks", "grid"} <= set(sections)
    unnamed = "svg:not([aria-hidden], [aria-hidden] *, [aria-label], :has(> title))"
    assert page.all(unnamed) == page.all("[src], [href]:not([href^='#'])") == []
    assert "iworld bench --ceiling" in page.texts(".notes code")
    assert page.complaints() == []
