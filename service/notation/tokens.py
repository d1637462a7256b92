"""Splits written games into tokens, knowing nothing of boards or records. Files and move lists both start here.

Every pattern consumes what it scans or gives up within a few characters, so any text is split in linear time.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto

from service.notation.typed import DASHES, INVISIBLE, QUOTES


class Kind(Enum):
    MOVE = auto()  # with the stars and marks that touch it: *11-15!
    NUMBER = auto()  # 1. or 1... or 1)
    RESULT = auto()  # 1-0 or *
    VERDICT = auto()  # a result in words: Drawn
    TAG = auto()
    FEN = auto()  # outside a tag
    OPEN = auto()
    CLOSE = auto()
    MARK = auto()  # ! or (?) or $14
    COMMENT = auto()
    ASIDE = auto()  # in square brackets, or the rest of a line after a semicolon: a comment that may have meant play
    NOTE_MARK = auto()  # (A) or ---1, after a move
    FOOTNOTE = auto()
    FILLER = auto()  # punctuation, or a move number without its dot
    WORD = auto()
    BROKEN_TAG = auto()
    UNCLOSED_COMMENT = auto()
    STRAY_BRACE = auto()
    END = auto()  # stands for a token where there is none


Token = tuple[Kind, str, int]  # with its text and the line on which it starts

# Invisible marks turn up where files were joined, and DOS ended a file with Ctrl-Z.
_GAP = rf"\s,\x00\x1a{INVISIBLE}"
_SPACE = r"[^\S\n]{0,8}+"
_DASH = rf"[-{DASHES}]"
_QUOTE = rf"[{QUOTES}]"
_LETTER = r"[^\W\d_]"
_MANY = "{0,20000}+"  # nothing else can run during one match, so even a comment that never ends is taken in pieces

_SQUARE = r"(?:\d\d?+|[a-hA-H][1-8])"
# A colon takes no spaces: "Game 1: 11-15" holds one move.
_STEP = rf"(?:{_SPACE}(?:{_DASH}{{1,2}}|[xX×])\s{{0,8}}+|:){_SQUARE}"
_MOVE = rf"(?>{_SQUARE}(?:{_STEP}){{1,24}}|(?:[a-h][1-8]){{2,24}})(?!\d)"
_NUMBER = rf"\d{{1,4}}+(?:{_SPACE}[.…]++|\)(?=\s{{0,8}}+\*?{_MOVE}))"
# Red's first moves, in numbers or with either side as rank 1.
FIRST_MOVE = re.compile(r"\*?(?:(?:0?9|1[012])\D{1,9}1[3-6]|[a-h][36]\D{0,9}[a-h][45])(?!\d)")

_HALF = r"(?:1[/⁄]2|½|0[.,]5)"
_VERSUS = rf"{_SPACE}(?:{_DASH}{{1,2}}|:){_SPACE}"
SCORE = rf"(?:[12]{_VERSUS}0|0{_VERSUS}[012]|1{_VERSUS}1|{_HALF}(?:{_VERSUS}{_HALF})?+)(?![\d/]|{_DASH}\d)"
# It must end its sentence: "White wins a piece" is no result.
_VERDICT = (
    r"(?:; ?)?(?i:(?:etc\.?,? )?(?:and )?)"
    r"(?:(?i:(?:black|red|white|[brw]\.?) (?:wins|won|resigns|resigned)|draw[ns]?(?: game| agreed)?)|[BRW]W)"
    rf"(?=[.!]|{_SPACE}(?:[\n{{(*]|\Z|{SCORE}))"
)

_TAG_START = rf"\[{_SPACE}\w{{1,64}}+\s{{0,64}}+"
_TAG_END = r"\s{0,64}+\]"
_ESCAPED_VALUE = r'"(?:[^"\\\n]++|\\.)*+"'
_NOT_BEFORE_TAG = rf"\n(?!{_SPACE}{_TAG_START}{_QUOTE})"
# Tags that people type without quotes. Any other words in brackets are an aside, as [White to play] is.
_BARE_NAME = r"(?i:event|site|date|round|result|fen|setup|gametype|flyingkings|(?:black|white)(?! (?:to|wins|men)\b))"
_BARE_TAG = rf"\[{_SPACE}{_BARE_NAME} ++(?!{_QUOTE})[^\[\]\n]*+\]"

_FEN_SIDE = rf"{_SPACE}:{_SPACE}[BWRHF]"
_FEN_ITEM = r"K?(?:\d{1,3}+|[a-h][1-8])(?:-K?\d{1,3}+)?"
# A move looks like a range and its number like a square, so the FEN ends where play follows it without a comma.
_PLAY = rf"1[.)]|{_NUMBER}{_SPACE}\S|{SCORE}|(?:\d{{1,3}}+ \*?)?{_MOVE}"
_FEN_GOES_ON = rf"(?!(?<=\d){_SPACE}(?:{_PLAY})){_SPACE}"
FEN = rf"(?i:[BWR?]{_FEN_SIDE}(?:{_FEN_SIDE}|,\s{{0,8}}+|{_FEN_GOES_ON}{_FEN_ITEM}){{1,200}}+)"
_SET_UP_COMMAND = rf"/{_SPACE}(?i:FEN)[^/\n]{{0,600}}+/"

# A semicolon starts a comment in PGN, and separates moves in a book. It starts one if words follow it at once.
_THEN_WORDS = rf";(?={_SPACE}{_LETTER}{{2}})"
# So it does before "9-14 is good".
_THEN_A_SENTENCE = rf";(?={_SPACE}{_MOVE}[!?]{{0,2}} (?!{_VERDICT})[a-z]{{2}})"
# After a space it does unless only play follows, with perhaps a result in words.
_TO_FIRST_WORD = rf"(?>[^;{{(\[%\n]{{0,200}}?(?<!\w)(?={_LETTER}{{2}}))"
_SET_APART = rf"(?<=\s);(?={_TO_FIRST_WORD}(?!(?=[A-Z]){_VERDICT})|{_SPACE}(?!{_PLAY})[^\s{{(*])"
_OUTSIDE_VARIATION = r"(?![^(\n]{0,200}\))"
_SEMICOLON_COMMENT = rf"(?=;)(?:{_THEN_WORDS}|{_OUTSIDE_VARIATION}(?:{_THEN_A_SENTENCE}|{_SET_APART})).*"

_LABEL = r"(?:[A-Za-z]|\d\d?)"
_NOTE_MARK = (
    rf"\({_LABEL}\)|\[{_LABEL}\]"
    rf"|(?:---{_LABEL}|(?<=[\d!?*])(?:{_DASH}{{1,2}}[A-Za-z]|[A-Ha-h]))(?!\w|{_DASH}\d)"
)
_NOTE_LABEL = (
    rf"(?:{_LABEL}---|[A-Z] ?(?:--|[–—])|\([A-Za-z]\)|\[[A-Za-z]\]|[A-Za-z]\) {_LETTER}|Note {_LABEL}(?![\w-])|If )"
)
# A footnote runs to the end of its paragraph, or to a line that starts something else, such as more play.
_STARTS_AFRESH = rf"\n|{_NOTE_LABEL}|[\[*]|{SCORE}|{FEN}|1[.)]"
_SOFT_BREAK = rf"(?<=,)\n|(?<=[.!])\n(?!{_SPACE}{_SQUARE})|(?<![.!])\n(?!{_SPACE}{FIRST_MOVE.pattern})"
_FOOTNOTE = rf"{_NOTE_LABEL}.*+(?:(?:{_SOFT_BREAK})(?![^\S\n]*+(?:{_STARTS_AFRESH})).++){_MANY}"

_PATTERNS = [
    (Kind.RESULT, SCORE),
    # A star that touches a move, or follows a comma, marks the only good one. A star that stands alone ends a game.
    (Kind.MOVE, rf"(?:(?:(?<=, )\* |\*{{1,2}}+)(?!{SCORE}))?+{_MOVE}[!?*]{{0,16}}+"),
    (Kind.NUMBER, _NUMBER),
    (Kind.RESULT, r"\*(?!\d\d? )"),
    (Kind.TAG, rf"{_TAG_START}(?:{_ESCAPED_VALUE}|{_QUOTE}.*?{_QUOTE}){_TAG_END}|(?<!.){_BARE_TAG}"),
    (Kind.BROKEN_TAG, rf"{_TAG_START}{_QUOTE}.*"),
    (Kind.FEN, rf"{_SET_UP_COMMAND}|(?i:FEN[:= ]{{1,4}})?{_QUOTE}?{FEN}\.?{_QUOTE}?"),
    (Kind.VERDICT, _VERDICT),
    (Kind.MARK, r"[!?]++|\([!?]++\)|\$[0-9]++"),
    (Kind.NOTE_MARK, _NOTE_MARK),
    (Kind.OPEN, r"\("),
    (Kind.CLOSE, r"\)"),
    # A comment may hold an opening brace, but then it may not run on into the next record's tags.
    (Kind.COMMENT, rf"\{{[^{{}}]*+\}}|\{{(?:[^}}\n]++|{_NOT_BEFORE_TAG}){_MANY}\}}"),
    (Kind.COMMENT, r"(?:(?<!\S)%|(?<!.)(?:[#;]|//)).*|\[%[^\[\]\n]*+\]"),
    (Kind.ASIDE, rf"\[[^\[\]{{}}]{{0,1000}}+\]|{_SEMICOLON_COMMENT}"),
    (Kind.FILLER, rf"[.…]++|;|\d{{1,3}}+(?=\s{{1,8}}+\*?{_MOVE})"),
    (Kind.UNCLOSED_COMMENT, rf"\{{(?:[^\n]++|{_NOT_BEFORE_TAG}){_MANY}"),
    (Kind.STRAY_BRACE, r"\}"),
    (Kind.WORD, rf"[^{_GAP}][^{_GAP}{{}}()\[;]*+,?"),
]
_ANYWHERE = "".join(f"({pattern})|" for _, pattern in _PATTERNS)
_TOKEN = re.compile(rf"[ \t,]*+\n\s*+({_FOOTNOTE})|[{_GAP}]*+(?:{_ANYWHERE}\Z)")
_KINDS = dict(enumerate([Kind.FOOTNOTE, *(kind for kind, _ in _PATTERNS)], 1))

_TAG_PARTS = re.compile(r"\[\s*(\w+)\s*(.*)\]", re.DOTALL)
_ESCAPED = re.compile(_ESCAPED_VALUE)
_ESCAPE = re.compile(r'\\(["\\])')
_FEN_WRAPPING = re.compile(rf"^[/\s]*(?i:FEN[:= ]*)?{_QUOTE}?|[{QUOTES}/.\s]+$")


def tokenize(text: str) -> Iterator[Token]:
    text = text.replace("\r\n", "\n")
    text = text.replace("\r", "\n")  # apart from the line above, so that a large file is never held three times
    line, counted = 1, 0
    for match in _TOKEN.finditer(text):
        if group := match.lastindex:
            start = match.start(group)
            line += text.count("\n", counted, start)
            counted = start
            yield _KINDS[group], match[group], line


def bare_move(token: str) -> str:
    """A MOVE token without its stars and marks."""
    return token.strip("!?* ")


def bare_fen(token: str) -> str:
    """A FEN token without its slashes, label, quotes and final dot."""
    return _FEN_WRAPPING.sub("", token)


def tag_parts(token: str) -> tuple[str, str]:
    """The name and the value of a TAG token."""
    parts = _TAG_PARTS.fullmatch(token)
    assert parts
    name, value = parts[1], parts[2].rstrip()
    if _ESCAPED.fullmatch(value):
        return name, _ESCAPE.sub(r"\1", value[1:-1])
    is_quoted = len(value) > 1 and value[0] in QUOTES and value[-1] in QUOTES
    return name, value[1:-1] if is_quoted else value
