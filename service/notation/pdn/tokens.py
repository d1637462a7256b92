"""Splits PDN text into tokens, knowing nothing of boards or records.

Every pattern consumes what it scans or gives up within a few characters, so any text is split in linear time.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto

from service.notation.typed import DASHES, INVISIBLE, QUOTES


class Kind(Enum):
    MOVE = auto()
    NUMBER = auto()
    RESULT = auto()
    TAG = auto()
    BROKEN_TAG = auto()
    OPEN = auto()
    CLOSE = auto()
    REMARK = auto()  # a comment or an annotation
    UNCLOSED_COMMENT = auto()
    STRAY_BRACE = auto()
    WORD = auto()


Token = tuple[Kind, str, int]  # with its text and the line on which it starts

# Invisible marks turn up where files were joined, and DOS ended a file with Ctrl-Z.
_GAP = rf"\s,\x00\x1a{INVISIBLE}"
_SPACE = r"[^\S\n]{0,8}+"
_DASH = rf"[-{DASHES}]"
_QUOTE = rf"[{QUOTES}]"
_SQUARE = r"(?:\d\d?+|[a-hA-H][1-8])"
# A colon takes no spaces: "Game 1: 11-15" holds one move.
_STEP = rf"(?:{_SPACE}(?:{_DASH}{{1,2}}|[xX×])\s{{0,8}}+|:){_SQUARE}"
_MOVE = rf"(?>{_SQUARE}(?:{_STEP}){{1,24}}|(?:[a-h][1-8]){{2,24}})(?!\d)"
_HALF = r"(?:1[/⁄]2|½|0[.,]5)"
_VERSUS = rf"{_SPACE}(?:{_DASH}{{1,2}}|:){_SPACE}"
_RESULT = rf"(?:[12]{_VERSUS}0|0{_VERSUS}[012]|1{_VERSUS}1|{_HALF}(?:{_VERSUS}{_HALF})?+)(?![\d/]|{_DASH}\d)|\*"
_TAG_START = rf"\[{_SPACE}\w{{1,64}}+\s{{0,64}}+"
_TAG_END = r"\s{0,64}+\]"
_ESCAPED_VALUE = r'"(?:[^"\\\n]++|\\.)*+"'
_NOT_BEFORE_TAG = rf"\n(?!{_SPACE}{_TAG_START}{_QUOTE})"
_MANY = "{0,20000}+"  # nothing else can run during one match, so even a comment that never ends is taken in pieces
# Tags that people type without quotes. Any other words in brackets are prose.
_BARE_NAME = "(?i:event|site|date|round|black|white|result|fen|setup|gametype|flyingkings)"
_BARE_TAG = rf"\[{_SPACE}{_BARE_NAME} ++(?!{_QUOTE})[^\[\]\n]*+\]"

_PATTERNS = {
    Kind.RESULT: _RESULT,
    Kind.MOVE: _MOVE,
    Kind.NUMBER: rf"\d{{1,4}}+{_SPACE}[.…]++",
    Kind.TAG: rf"{_TAG_START}(?:{_ESCAPED_VALUE}|{_QUOTE}.*?{_QUOTE}){_TAG_END}|(?<!.){_BARE_TAG}",
    Kind.BROKEN_TAG: rf"{_TAG_START}{_QUOTE}.*",
    Kind.OPEN: r"\(",
    Kind.CLOSE: r"\)",
    Kind.REMARK: "|".join(
        [
            r"\{[^{}]*+\}",
            # A comment may hold an opening brace, but then it may not run on into the next record's tags.
            rf"\{{(?:[^}}\n]++|{_NOT_BEFORE_TAG}){_MANY}\}}",
            rf"(?:(?<!\S)%|(?<!.)(?:[#;]|//)|;(?={_SPACE}[^\W\d]{{2}})).*",
            r"\[%[^\[\]\n]*+\]|\$\d++|[!?.…;]++",
            rf"\d{{1,3}}+(?=\s{{1,8}}+{_MOVE})",  # a move number without its dot
        ]
    ),
    Kind.UNCLOSED_COMMENT: rf"\{{(?:[^\n]++|{_NOT_BEFORE_TAG}){_MANY}",
    Kind.STRAY_BRACE: r"\}",
    Kind.WORD: rf"[^{_GAP}][^{_GAP}{{}}()\[;]*+",
}
# A star on a move marks it as the only good one; a star that stands alone ends a game.
_MARKS = {Kind.MOVE: r"[!?*]*+"}
_TOKEN = re.compile(
    rf"[{_GAP}]*+(?:" + "".join(f"({pattern}){_MARKS.get(kind, '')}|" for kind, pattern in _PATTERNS.items()) + r"\Z)"
)
_KINDS = dict(enumerate(_PATTERNS, 1))
_TAG_PARTS = re.compile(r"\[\s*(\w+)\s*(.*)\]", re.DOTALL)
_ESCAPED = re.compile(_ESCAPED_VALUE)
_ESCAPE = re.compile(r'\\(["\\])')


def tokenize(text: str) -> Iterator[Token]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    line, counted = 1, 0
    for match in _TOKEN.finditer(text):
        if group := match.lastindex:
            start = match.start(group)
            line += text.count("\n", counted, start)
            counted = start
            yield _KINDS[group], match[group], line


def tag_parts(token: str) -> tuple[str, str]:
    """The name and the value of a TAG token."""
    parts = _TAG_PARTS.fullmatch(token)
    assert parts
    name, value = parts[1], parts[2].rstrip()
    if _ESCAPED.fullmatch(value):
        return name, _ESCAPE.sub(r"\1", value[1:-1])
    is_quoted = len(value) > 1 and value[0] in QUOTES and value[-1] in QUOTES
    return name, value[1:-1] if is_quoted else value
