"""From text as chat models format it to plain text with plain punctuation."""

import re
import unicodedata

_MARKS = str.maketrans(
    {"’": "'", "‘": "'", "“": '"', "”": '"', "—": ",", "–": ",", "°": " degrees ", "&": " and "}
    | {"½": " 1/2 ", "¼": " 1/4 ", "¾": " 3/4 ", "…": ".", "。": ".", "|": ","}
    | dict.fromkeys("→⇒➡➜➔", ", then ")
    | dict.fromkeys("*_`#~", " ")
)
_REWRITES = tuple(
    (re.compile(pattern, re.MULTILINE | re.IGNORECASE), plain)
    for pattern, plain in (
        (r"~~[^~\n]{1,200}~~", " "),
        (r"!?\[([^\[\]\n]{0,200})\]\([^()\s]{0,500}\)", r"\1"),
        (r"<br ?/?>|</?(?:li|p)>|\d\ufe0f?\u20e3|✅", "\n"),
        (r"https?://\S*[^\s.,]|</?(?:[biu]|em|strong|code|[ou]l)>|\[[ x]\]|^```\w*$", " "),
        (r"[❌🚫⛔]\ufe0f?(?![\W]{0,9}(?:do|no|never|stop|avoid|wait|wrong))", " never "),
        (r"-?[-=]>", ", then "),
        (r"(?<=\d)–(?=\d)", " to "),
        (r"\bw/(?= )", "with"),
        (r"--+| / ", ", "),
        (r"\b(?:e\.g|i\.e)\.?,?", " namely "),
        (r"\b([a-z])\.([a-z])\b\.?", r"\1\2"),
        (r"\b(approx|min|sec|deg|ft)\.(?= (?-i:[a-z\d]))", r"\1"),
    )
)
_MARKED = re.compile(r"[~\[<>/`]|--|\.[\w ]|[^\x00-\x7f]")
_LIST_MARK = re.compile(
    r"(?:^|(?<=[.:!;] ))[ \t]{0,20}(?:[-+•>]|(?:step )?\d{1,2}[.):]|step \w{1,5}:)\s"
    r"|(?<= )\(?\d\) ",
    re.MULTILINE | re.IGNORECASE,
)


def plain(text: str) -> str:
    """Struck-out text goes, a link leaves its words, and each item of a list is a line."""
    if _MARKED.search(text):
        for pattern, replacement in _REWRITES:
            text = pattern.sub(replacement, text)
    text = text.translate(_MARKS)
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return _LIST_MARK.sub("\n", text)
