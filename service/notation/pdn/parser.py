"""Reads one record's tokens into a draft.

record    = (TAG | FEN)* (NUMBER | MOVE | remark | variation | WORD)* [RESULT | VERDICT]
variation = OPEN (NUMBER | MOVE | remark | variation | WORD)* CLOSE
"""

import re
from functools import lru_cache
from sys import intern

from service.notation.moves import continues_jump, jump_ends
from service.notation.pdn.annotations import MAX_NOTES_LENGTH, Annotations, Notes, comment
from service.notation.pdn.drafts import Draft
from service.notation.pdn.header import add_to_header, doubt_the_start
from service.notation.pdn.prose import Doubt, Prose, Sign, doubts_in
from service.notation.pdn.remarks import REMARKS, Variation, marks_of, standard_remark
from service.notation.pdn.stream import TokenStream
from service.notation.pdn.tags import read_result
from service.notation.tokens import FIRST_MOVE, Kind, Token, bare_move
from service.notation.typed import quoted

MAX_PLIES = 4000
MAX_DEPTH = 100
BETWEEN_MOVES = REMARKS | {Kind.FILLER}

_DIGIT = re.compile(r"\d")
_LETTER = re.compile(r"[^\W\d_]")
_EVALUATION = re.compile(r"[-+=/]{0,2}[+=±∓∞⩲⩱†‡][-+=/]{0,2}")
_STARTS_RECORD = re.compile(r"\[\s*(?:event|fen)\b", re.IGNORECASE)
_HEADER = frozenset({Kind.TAG, Kind.BROKEN_TAG, Kind.FEN})
_SYNTAX_FAULTS = {
    Kind.UNCLOSED_COMMENT: "The comment {} is never closed: end it with }}.",
    Kind.STRAY_BRACE: "This {} closes no comment: comments do not nest, so remove the inner braces.",
    Kind.CLOSE: "This {} closes no variation: remove it, or add its opening bracket.",
    Kind.WORD: "{} is not a move: write it with a dash, like 11-15 or 9x18, or put it in {{braces}} as a comment.",
}


@lru_cache(maxsize=1024)
def move_number(token: str) -> int:
    return int("".join(_DIGIT.findall(token)))


@lru_cache(maxsize=8192)
def _move_parts(token: str) -> tuple[str, bool, list[str]]:
    """The move, whether it may be one hop of several, and its marks."""
    move = intern(bare_move(token))
    return move, jump_ends(move) is not None, marks_of(token)


class RecordParser:
    """Words after an unfinished record may be the next one's title, so they are left in `prose` for the caller."""

    def __init__(self, stream: TokenStream, prose: Prose, line: int) -> None:
        self.draft = Draft(line)
        self.last_line = 0
        self._stream, self._prose = stream, prose
        self._notes: dict[int, Notes] = {}
        self._room = MAX_NOTES_LENGTH
        self._set_ups: dict[Sign, Doubt] = {}  # text before the first move that may have been one
        self._has_moves = False
        self._number = 0  # the latest move number
        self._first_word: tuple[str, int] | None = None  # of those since the last move
        self._word_line = 0
        self._prose_line = 0  # the latest line that starts with a word, where digits are prose too

    def read(self) -> None:
        move_kind, number_kind = Kind.MOVE, Kind.NUMBER  # looked up once: these two are nearly every token
        for token in self._stream:
            kind, text, line = token
            if kind is move_kind:
                self._add_move(text, line)
            elif kind is number_kind:
                if not self._add_number(text, line):
                    self._stream.put_back(token)
                    break
            elif kind in _HEADER:
                if not self._add_header(token):
                    self._stream.put_back(token)
                    break
            elif kind is Kind.RESULT or kind is Kind.VERDICT:
                if self._ends_the_game(token):
                    self.draft.terminator, self.last_line = text, line
                    break
            elif kind is Kind.OPEN:
                self._add_variation(line)
            elif kind is Kind.WORD:
                self._add_word(text, line)
            elif kind is Kind.FOOTNOTE and not self._has_moves and self._stream.read_again(token):
                continue
            elif kind in REMARKS:
                self.add_remark(token)
            elif kind is not Kind.FILLER:
                self.draft.refuse(_SYNTAX_FAULTS[kind].format(quoted(text)), line)
            elif line == self._word_line:
                self._prose.add(text, line)
            self.last_line = line
        self._stream.limit_passed = None
        if self._first_word and (self.draft.terminator or self._first_word[1] != self._prose_line):
            self._skip_words()
        elif self._first_word and not self._has_moves:
            self.add_doubts(self._prose.doubts())

    def finish(self) -> Draft:
        """Call it once the text that follows the record has been read."""
        draft = self.draft
        if self._notes:
            draft.annotations = Annotations.of(self._notes)
        doubt_the_start(draft, self._set_ups)
        return draft

    def add_doubts(self, doubts: dict[Sign, Doubt]) -> None:
        """Says what skipped text may have been. Whether a possible set-up matters is known only at the end."""
        for sign, doubt in doubts.items():
            if sign.is_set_up and not self._has_moves:
                self._set_ups.setdefault(sign, doubt)
            else:
                self.draft.warn(sign.noun, f"{doubt.text} may be {sign.noun}, but is skipped as prose.", doubt.line)

    def add_remark(self, token: Token) -> None:
        kind, text, line = token
        if text[0] == ";" and kind is Kind.ASIDE and not self._has_moves:  # half of "Black men 3, 10; White men 22, 24"
            self._prose.add(text, line)
            self._first_word = self._first_word or (text, line)
        elif kind in (Kind.ASIDE, Kind.FOOTNOTE) and doubts_in(text, line):
            what = "the footnote" if kind is Kind.FOOTNOTE else "the aside"
            excerpt = quoted(" ".join(text[:200].split()))
            self.draft.warn(f"prose {line}", f"{what} {excerpt} is kept as a comment, and is not played.", line)
        self._add_note(standard_remark(kind, text), line)

    def _add_note(self, item: str, line: int) -> None:
        if not item:
            return
        if not self._has_moves and self._room > 0 and (doubt := doubts_in(item, line).get(Sign.SET_UP)):
            self._set_ups.setdefault(Sign.SET_UP, doubt)
        if len(item) > self._room:
            self._drop_notes(line)
            return
        self._room -= len(item)
        ply = len(self.draft.moves)
        if ply not in self._notes:
            self._notes[ply] = Notes(has_move=ply > 0)
        self._notes[ply].add(item)

    def _drop_notes(self, line: int) -> None:
        self._room = 0
        if "notes" not in self.draft.warnings:
            detail = f"the notes pass the limit of {MAX_NOTES_LENGTH:,} characters, and from here on are not kept."
            self.draft.warn("notes", detail, line)

    def _add_header(self, token: Token) -> bool:
        """False if it starts the next record."""
        kind, text, line = token
        if not self._has_moves:
            return add_to_header(self.draft, token, self._stream)
        if kind is Kind.TAG and not _STARTS_RECORD.match(text) and _goes_on(self._stream.peek(BETWEEN_MOVES)):
            self.add_remark((Kind.ASIDE, text, line))  # as in [White is better]
            return True
        if kind is Kind.FEN and text[0] == "/":
            self.draft.refuse(f"{quoted(text)} sets up a position in mid-game: make it a record of its own.", line)
            return True
        if kind is Kind.FEN and (line == self.last_line or self.draft.tags.keys() - {"FEN"}):
            self.draft.warn("split", f"the set-up {quoted(text)} ends this game.", line)
        return False

    def _add_number(self, text: str, line: int) -> bool:
        """False if it starts the next game, in a list that has neither tags nor results."""
        draft, number = self.draft, move_number(text)
        if line == self._word_line:
            self._prose.add(text, line)
            return True
        if number <= self._number or not self._number:
            if text in ("1.", "1)") and line > self.last_line and len(draft.moves) > 1 and not draft.tags:
                return False
            if number < self._number:
                detail = f"move {number} comes after move {self._number}. Moves are read along lines, not in columns."
                draft.warn("numbers", detail, line)
            elif number > 1 and not self._has_moves:
                self._set_ups.setdefault(Sign.SET_UP, Doubt(line, f"the first move's number, {number},"))
        self._number = number
        return True

    def _add_move(self, token: str, line: int) -> None:
        draft = self.draft
        moves, (move, is_jump, marks) = draft.moves, _move_parts(token)
        if self._first_word:
            self._skip_words(before_move=line == self._prose_line)
        self._has_moves = True
        if is_jump and moves and continues_jump(moves[-1], move) and not draft.fault:
            moves[-1] += f" {move}"
        elif len(moves) == MAX_PLIES:
            self._stream.refuse(draft, f"The game runs past the limit of {MAX_PLIES:,} plies.", line)
        elif not draft.fault:
            moves.append(move)
            draft.move_lines.append(line)
        for mark in marks:
            self._add_note(mark, line)

    def _ends_the_game(self, token: Token) -> bool:
        """A score does. A star or a result in words is a remark if play goes on after it."""
        kind, text, line = token
        if kind is Kind.RESULT and text != "*":
            return True
        following = self._stream.peek(BETWEEN_MOVES)
        if kind is Kind.RESULT:
            if not (following and following[2] == line and _goes_on(following)):
                return True
            self._add_note(comment(text), line)
        elif following and following[0] is Kind.RESULT and following[1] != "*" and _agree(text, following[1]):
            self._add_note(comment(text), line)
        elif (self._first_word and self._word_line == line) or (following and self._outlives_verdict(following, line)):
            self._add_word(text, line)
        else:
            return True
        return False

    def _outlives_verdict(self, following: Token, line: int) -> bool:
        kind, text, next_line = following
        if kind is Kind.RESULT:
            return text != "*"
        if not self._has_moves:
            return kind not in _HEADER
        return _goes_on(following) or bool(self.draft.tags and kind is Kind.MOVE and next_line <= line + 1)

    def _add_word(self, word: str, line: int) -> None:
        """Words are skipped, unless one has a digit and so may be a mistyped move."""
        bare = word.rstrip(",")
        if _DIGIT.search(bare):
            if line != self._prose_line:
                self.draft.refuse(_SYNTAX_FAULTS[Kind.WORD].format(quoted(bare)), line)
        elif _LETTER.search(bare):
            self._prose_line = line if line > self.last_line else self._prose_line
            self._first_word, self._word_line = self._first_word or (bare, line), line
        elif self._has_moves and line == self.last_line and _EVALUATION.fullmatch(bare):
            self._add_note(comment(bare), line)
            return
        if self._first_word:
            self._prose.add(word, line)

    def _skip_words(self, before_move: bool = False) -> None:
        assert self._first_word
        (word, line), self._first_word, self._word_line = self._first_word, None, 0
        self.add_doubts({sign: doubt for sign, doubt in self._prose.doubts().items() if sign.is_set_up})
        played = " The moves on that line are played." if before_move else ""
        self.draft.warn(f"prose {line}", f"text outside a comment is skipped, from {quoted(word)}.{played}", line)

    def _add_variation(self, line: int) -> None:
        """Reads on to the closing bracket, or to the next record if there is none."""
        nest, depth, length = [Variation()], 1, 0
        for token in self._stream:
            kind, text, at = token
            length += len(text) * (kind is not Kind.FILLER)
            is_kept = length <= 2 * self._room and not self._stream.limit_passed
            if kind is Kind.OPEN:
                depth += 1
                if depth > MAX_DEPTH:
                    self._stream.refuse(self.draft, f"Variations nest past the limit of {MAX_DEPTH} deep.", at)
                elif is_kept:
                    nest.append(Variation())
            elif kind is Kind.CLOSE or (kind is Kind.NUMBER and text[-1] == ")"):  # as in (see game 2)
                depth -= 1
                if is_kept:
                    nest[-1].add_token(Kind.WORD, text[:-1])
                    closed = nest.pop().close()
                    if not depth:
                        self._add_note(closed, line)
                        return
                    nest[-1].add(closed)
                elif not depth:
                    self._drop_notes(line)
                    return
            elif kind is Kind.UNCLOSED_COMMENT:
                self.draft.refuse(_SYNTAX_FAULTS[kind].format(quoted(text)), at)
            elif kind is Kind.TAG:
                self._stream.put_back(token)
                self._has_moves = True  # so that the tag starts the next record
                break
            elif is_kept:
                nest[-1].add_token(kind, text)
        self.draft.refuse("The variation that opens here is never closed: end it with ).", line)


def _goes_on(following: Token | None) -> bool:
    """Whether a token can only be more of the same game."""
    if not following:
        return False
    kind, text, _ = following
    return (kind is Kind.NUMBER and move_number(text) > 1) or (kind is Kind.MOVE and not FIRST_MOVE.match(text))


def _agree(verdict: str, score: str) -> bool:
    try:
        return read_result(verdict) == read_result(score)
    except ValueError:
        return False
