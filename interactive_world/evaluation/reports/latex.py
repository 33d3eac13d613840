"""A report as LaTeX tables, which need the packages booktabs and graphicx."""

import unicodedata
from collections.abc import Iterable

from interactive_world.evaluation.reports.report import Report
from interactive_world.evaluation.reports.table import Cell, Table
from interactive_world.evaluation.reports.tables import tables_of

_ESCAPES = {
    **{character: f"\\{character}" for character in "&%$#_{}"},
    # After a row's end, LaTeX would take either for an argument.
    **{character: f"{{{character}}}" for character in "[]*"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    '"': "''",
    "-": "-{}",
    "–": "--",
    "“": "``",
    "”": "''",
    "’": "'",
    "…": r"\ldots{}",
    "×": r"$\times$",
}
_ACCENTS = {
    **{"\u0300": "`", "\u0301": "'", "\u0302": "^", "\u0303": "~", "\u0308": '"'},
    **{"\u030a": "r", "\u030c": "v", "\u0327": "c"},
}
_FITTED = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"


def as_latex(report: Report) -> str:
    parts = [r"% Needs \usepackage{booktabs,graphicx}"]
    for table in tables_of(report):
        caption, notes = f"{table.title}. {table.caption}".strip(), []
        if table.name == "overall":
            caption = f"{caption} {report.citation}. {report.conditions}".strip()
            numbered = enumerate(report.notes, start=1)
            notes = [rf"\par\textsuperscript{{{n}}}{_escaped(str(note))}" for n, note in numbered]
        parts.append("\n".join(_float(table.narrowed(), caption, notes)))
    return "\n\n".join(parts) + "\n"


def _float(table: Table, caption: str, notes: list[str]) -> list[str]:
    columns = "l" * table.stubs + "r" * (len(table.headings) - table.stubs)
    return [
        r"\begin{table}[htbp]",
        r"\centering",
        rf"\caption{{{_escaped(caption)}}}\smallskip",
        _FITTED,
        rf"\begin{{tabular}}{{{columns}}}",
        r"\toprule",
        _row(map(_escaped, table.headings)),
        r"\midrule",
        *(_row(map(_cell, row)) for row in table.rows),
        r"\bottomrule",
        r"\end{tabular}}",
        *([r"\par\smallskip{\footnotesize\raggedright", *notes, r"\par}"] if notes else []),
        r"\end{table}",
    ]


def _row(texts: Iterable[str]) -> str:
    line = " & ".join(texts)
    # booktabs' rules look ahead for a bracket too.
    return rf"{'{}' * line.startswith('(')}{line} \\"


def _cell(cell: Cell) -> str:
    aside = rf" {{\scriptsize {_escaped(cell.aside)}}}" if cell.aside else ""
    marks = rf"\textsuperscript{{{','.join(map(str, cell.marks))}}}" if cell.marks else ""
    return _escaped(cell.text) + aside + marks


def _escaped(text: str) -> str:
    return "".join(_ESCAPES.get(character) or _in_ascii(character) for character in text)


def _in_ascii(character: str) -> str:
    """pdfLaTeX stops at a character that it has no glyph for, so such a one is given by number."""
    if character.isascii():
        return character
    parts = unicodedata.normalize("NFD", character)
    if parts[0].isascii() and parts[0].isalpha() and parts[1:] in _ACCENTS:
        return rf"\{_ACCENTS[parts[1:]]}{{{parts[0]}}}"
    return f"(U+{ord(character):04X})"
