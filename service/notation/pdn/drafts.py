"""Groups tokens into drafts: each record's tags and main line, not yet tried on a board."""

import re
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from sys import intern

from service.notation.pdn.record import Fault, InvalidPdn, PdnTooLarge
from service.notation.pdn.tags import GAME_TAGS, standard_name, tag_text
from service.notation.pdn.tokens import Kind, Token, tag_parts
from service.notation.typed import quoted

MAX_PLIES = 4000
MAX_TAGS = 64
MAX_TAG_LENGTH = 1000
MAX_DEPTH = 100
# A record past a limit is read to its end, since the next may be good, but only for this many tokens in a file.
MAX_OVERRUN = 250_000

_DIGIT = re.compile(r"\d")
_LETTER = re.compile(r"[^\W\d_]")
_FIRST_MOVE = re.compile(r"(?:0?9|1[012])\D+1[3-6]|[a-h][36]\D*[a-h][45]")
_SYNTAX_FAULTS = {
    Kind.BROKEN_TAG: 'The tag {} is not closed: write it like [Event "Club night"].',
    Kind.UNCLOSED_COMMENT: "The comment {} is never closed: end it with }}.",
    Kind.STRAY_BRACE: "This {} closes no comment: comments do not nest, so remove the inner braces.",
    Kind.CLOSE: "This {} closes no variation: remove it, or add its opening bracket.",
    Kind.WORD: "{} is not a move: write it like 11-15 or 9x18, or put it in {{braces}} as a comment.",
}


@dataclass(slots=True)
class Draft:
    line: int
    tags: dict[str, str] = field(default_factory=dict)
    tag_lines: dict[str, int] = field(default_factory=dict)
    moves: list[str] = field(default_factory=list)  # up to the fault, if there is one
    move_lines: "array[int]" = field(default_factory=lambda: array("I"))
    ending: str | None = None
    warnings: dict[str, str] = field(default_factory=dict)  # the first of each kind
    fault: Fault | None = None

    def refuse(self, detail: str, line: int, code: str = InvalidPdn.code) -> None:
        self.fault = self.fault or Fault(code, detail, line)


def split_records(tokens: Iterable[Token]) -> Iterator[Draft]:
    stream = _Stream(tokens)
    while _find_record(stream):
        yield _read_record(stream)
        stream.limit_passed = None


class _Stream:
    """Tokens, with room to put a few back."""

    def __init__(self, tokens: Iterable[Token]) -> None:
        self._tokens = iter(tokens)
        self._returned: list[Token] = []
        self._overrun = 0
        self.limit_passed: Fault | None = None  # by the record being read

    def __iter__(self) -> Iterator[Token]:
        while self._returned:
            yield self._returned.pop()
        for token in self._tokens:
            if self.limit_passed:
                self._overrun += 1
                if self._overrun > MAX_OVERRUN:
                    detail, line = self.limit_passed.detail, self.limit_passed.line
                    raise PdnTooLarge(
                        f"Line {line:,}: {detail} It runs on too far to look for the next record: remove it."
                    )
            yield token

    def refuse_as_too_large(self, draft: Draft, detail: str, line: int) -> None:
        draft.refuse(detail, line, PdnTooLarge.code)
        self.limit_passed = self.limit_passed or Fault(PdnTooLarge.code, detail, line)

    def put_back(self, *tokens: Token) -> None:
        self._returned.extend(reversed(tokens))


def _find_record(stream: _Stream) -> bool:
    """Skips titles and other prose, up to a tag or the moves of a game without tags.

    Prose holds things that look like moves ("Games 11-15", "at 12:30"), so one alone starts nothing.
    """
    held: Token | None = None
    numbered, prose_line = False, 0
    for token in stream:
        kind, _, line = token
        if kind in (Kind.TAG, Kind.BROKEN_TAG, Kind.UNCLOSED_COMMENT) or (kind is Kind.MOVE and numbered):
            stream.put_back(token)
            return True
        if held and kind in (Kind.MOVE, Kind.RESULT, Kind.OPEN):
            in_prose = held[2] == prose_line
            if not in_prose or (kind is Kind.MOVE and line == prose_line and _FIRST_MOVE.fullmatch(held[1])):
                stream.put_back(held, token)
                return True
        if kind is Kind.MOVE:
            held = token
        elif kind is Kind.WORD:
            held, prose_line = None, line
        if kind is not Kind.REMARK:
            numbered = kind is Kind.NUMBER and (line != prose_line or token[1] == "1.")
    if held and held[2] != prose_line:
        stream.put_back(held)
        return True
    return False


def _read_record(stream: _Stream) -> Draft:
    first = next(iter(stream))
    stream.put_back(first)
    draft = Draft(first[2])
    prose = _Prose(draft)
    moves, move_lines = draft.moves, draft.move_lines
    in_moves, last_line = False, 0
    move_kind, number_kind = Kind.MOVE, Kind.NUMBER  # looked up once: these two are nearly every token
    for token in stream:
        kind, text, line = token
        if kind is move_kind:
            in_moves = True
            if len(moves) == MAX_PLIES and not stream.limit_passed:
                stream.refuse_as_too_large(draft, f"The game runs past the limit of {MAX_PLIES:,} plies.", line)
            if not draft.fault:
                moves.append(intern(text))
                move_lines.append(line)
        elif kind is number_kind:
            if text == "1." and line > last_line and len(moves) > 1 and not draft.tags:
                stream.put_back(token)  # the next game in a list that has neither tags nor results
                break
        elif kind is Kind.RESULT:
            draft.ending = text
            break
        elif kind is Kind.TAG or kind is Kind.BROKEN_TAG:
            if in_moves or not _add_tag(stream, draft, token):
                stream.put_back(token)
                break
        elif kind is Kind.OPEN:
            if not _skip_variation(stream, draft):
                draft.refuse("The variation that opens here is never closed: end it with ).", line)
                break
        elif kind is Kind.WORD:
            prose.add(text, line, starts_line=line > last_line)
        elif kind is not Kind.REMARK:
            draft.refuse(_SYNTAX_FAULTS[kind].format(quoted(text)), line)
        last_line = line
    prose.finish()
    return draft


def _add_tag(stream: _Stream, draft: Draft, token: Token) -> bool:
    """False if the tag belongs to the next record, as in a list of problems without results."""
    kind, text, line = token
    if kind is Kind.BROKEN_TAG:
        draft.refuse(_SYNTAX_FAULTS[kind].format(quoted(text)), line)
        return True
    if len(text) > 3 * MAX_TAG_LENGTH:  # too long even if every character is escaped
        text = text[: 3 * MAX_TAG_LENGTH] + "]"
    name, value = tag_parts(text)
    name = standard_name(name)
    if name in draft.tags:
        if name in (next(iter(draft.tags)), "Event", "FEN"):
            return False
        if value != draft.tags[name]:
            draft.warnings.setdefault("tag", f"Line {line}: the {name} tag is given twice. The first is kept.")
    elif len(value) > MAX_TAG_LENGTH:
        stream.refuse_as_too_large(draft, f"The {name} tag runs past the limit of {MAX_TAG_LENGTH:,} characters.", line)
    elif len(draft.tags) >= MAX_TAGS and len({*draft.tags, name} - GAME_TAGS) > MAX_TAGS:
        # An export adds GAME_TAGS, and must be readable again.
        stream.refuse_as_too_large(draft, f"The record runs past the limit of {MAX_TAGS} tags.", line)
    else:
        draft.tags[intern(name)] = tag_text(value)
        draft.tag_lines[name] = line
    return True


def _skip_variation(stream: _Stream, draft: Draft) -> bool:
    """False if the next record, or the end of the file, comes before the closing bracket."""
    depth = 1
    for token in stream:
        kind, text, line = token
        if kind is Kind.OPEN:
            depth += 1
            if depth == MAX_DEPTH + 1:
                stream.refuse_as_too_large(draft, f"Variations nest past the limit of {MAX_DEPTH} deep.", line)
        elif kind is Kind.CLOSE:
            depth -= 1
            if not depth:
                return True
        elif kind is Kind.UNCLOSED_COMMENT:
            draft.refuse(_SYNTAX_FAULTS[kind].format(quoted(text)), line)
        elif kind is Kind.TAG:
            stream.put_back(token)
            break
    return False


class _Prose:
    """Words outside any comment. They are skipped, unless one has a digit and so may be a mistyped move."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._line = 0  # the latest line that starts with a word, where digits are prose too
        self._first: tuple[str, int, bool] | None = None

    def add(self, word: str, line: int, starts_line: bool) -> None:
        if _DIGIT.search(word):
            if line != self._line:
                self._draft.refuse(_SYNTAX_FAULTS[Kind.WORD].format(quoted(word)), line)
        elif _LETTER.search(word):
            self._line = line if starts_line else self._line
            self._first = self._first or (word, line, starts_line)

    def finish(self) -> None:
        if self._first:
            word, line, starts_line = self._first
            draft = self._draft
            is_next_title = starts_line and not draft.ending and line > max(draft.move_lines, default=0)
            if not is_next_title:
                draft.warnings["prose"] = f"Line {line}: text outside a comment is skipped, from {quoted(word)}."
