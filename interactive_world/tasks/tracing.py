"""Which line of a template a piece of its output, or an error, came from."""

import re
import traceback

import jinja2
from jinja2 import nodes

from interactive_world.yamlfile import Keys

_MARK = re.compile("\0([0-9]+)\0")


def mark_lines(tree: nodes.Template) -> None:
    """Have each piece of the output start with the number of its line."""
    for output in list(tree.find_all(nodes.Output)):
        pieces: list[nodes.Expr] = []
        for node in output.nodes:
            if isinstance(node, nodes.TemplateData):
                lines = enumerate(node.data.split("\n"), start=node.lineno)
                marked = (f"\0{number}\0{line}" if line.strip() else line for number, line in lines)
                pieces.append(nodes.TemplateData("\n".join(marked)))
            else:
                pieces += [nodes.TemplateData(f"\0{node.lineno}\0"), node]
        output.nodes = pieces


def traced_lines(marked: str) -> list[tuple[int, str]]:
    """Each line of a marked template's output, stripped, after the line that it starts on."""
    found, number = [], 1
    for line in marked.splitlines():
        number = int(mark[1]) if (mark := _MARK.search(line)) else number
        found.append((number, _MARK.sub("", line).strip()))
    return found


def line_of_error(error: Exception) -> Keys:
    """The keys that lead from a template's field to the line at fault."""
    if isinstance(error, jinja2.TemplateSyntaxError):
        return "line", error.lineno
    frames = traceback.extract_tb(error.__traceback__)
    numbers = [each.lineno for each in frames if each.filename == "<template>" and each.lineno]
    return ("line", numbers[-1]) if numbers else ()
