import pytest

from interactive_world.errors import InputError
from interactive_world.tasks.templates import duration_ms, evaluate, fill, number

NAMES = {"jars": ["a", "b", "c"], "dish": {"name": "Pie", "items": 2}, "long": "x" * 15_000}


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{{ dish.name | lower }} x{{ dish.items * 2 }}", "pie x4"),
        ("{% for j in jars if j != 'b' %}{{ loop.index }}{{ j }} {% endfor %}", "1a 2c "),
        ("{{ jars | reject('eq', 'a') | join(' & ') }}", "b & c"),
        ("{{ jars | reverse | first }}{{ jars[1:] | length }}", "c2"),
        ("{{ missing | default('none') }} {{ (2 / 3) | round(2) }}", "none 0.67"),
        ("{{ [dish] | map(attribute='name') | first ~ '!' }}", "Pie!"),
    ],
)
def test_templates_are_filled(template, text):
    assert fill(template, NAMES) == text


def test_an_expression_gives_plain_values_with_or_without_braces():
    assert evaluate("{{ range(3) | reject('in', [1]) }}", {}) == [0, 2]
    assert evaluate("{'a': {'b': (1, 2)}}", {}) == {"a": {"b": [1, 2]}}


@pytest.mark.parametrize("run", [evaluate, lambda text, names: fill(f"{{{{ {text} }}}}", names)])
@pytest.mark.parametrize(
    "expression",
    [
        "jars.__class__",
        "jars['__class__']",
        "jars | attr('pop')",
        "jars | map(attribute='__class__') | first",
        "jars.append(1)",
        "self",
        "range",
        "lipsum(5)",
        "_measured",
        "'a'.center(999999999)",
        "'{:>999999999}'['format'](1)",
        "'%999999999d' % 1",
        "'%999999999d' is odd",
        "'a' * 999999999",
        "9 ** 999999999",
        "1 | round(-999999999)",
        "range(999999999)",
        "long ~ long",
        "long + long",
        "[long, long]",
        "long | join(long) | join(long)",
        "range(60) | map('default', long, true) | map('join', long)",
        "(" * 3000 + "1" + ")" * 3000,
        "1 / 0",
        "5 | first",
    ],
    ids=lambda expression: expression[:40],
)
def test_escapes_and_huge_values_are_refused(run, expression):
    with pytest.raises(InputError):
        run(expression, NAMES)


@pytest.mark.parametrize(
    ("template", "cause"),
    [
        ("{% include 'other.yaml' %}", "may use only"),
        ("{% set x = 1 %}", "may use only"),
        ("{% for _looped in jars %}{% endfor %}", "underscore"),
        ("{% for i in range(60) %}" * 3 + "{% endfor %}" * 3, "1000 loop passes"),
        ("{% for i in range(60) %}{% if long | upper %}{% endif %}{% endfor %}", "of work"),
        ("{{ long }}{{ long }}", "20000 characters"),
        ("{{ 1 }}" * 5000, "20000 characters"),
        ("{{ jar }}", "Did you mean jars"),
        ("{{ jars | lenght }}", "Did you mean length"),
        ("{{ jars", "cannot be filled in"),
    ],
    ids=lambda text: text[:30],
)
def test_a_refusal_names_its_cause(template, cause):
    with pytest.raises(InputError, match=cause):
        fill(template, NAMES)


def test_times_and_numbers():
    assert [duration_ms(t, {}) for t in ("90", "1.5min", "90 seconds", "{{ 45 * 2 }}s")] == [
        90e3
    ] * 4
    assert number("{{ -0.5 * 3 }}", {}) == -1.5
    for wrong in ("soon", "-1s", "25h", "5 weeks", "1,5min"):
        with pytest.raises(InputError, match="Expected a time"):
            duration_ms(wrong, {})
