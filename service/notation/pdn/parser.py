"""Reads one record's tokens into a draft.

record    = (TAG | FEN)* (NUMBER | MOVE | remark | variation | WORD)* [RESULT | VERDICT]
variation = OPEN (NUMBER | MOVE | remark | variation | WORD)* CLOSE
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from sys import intern

from service.notation.moves import continues_jump
from service.notation.pdn.annotations import MAX_NOTES_LENGTH, Annotations, Notes, comment
from service.notation.pdn.prose import SET_UP, SET_UP_IN_WORDS, Doubt, Prose, doubts_in, excerpt
from service.notation.pdn.record import Draft, Fault, PdnTooLarge
from service.notation.pdn.remarks import REMARKS, marks_of, standard_remark, standard_variation
from service.notation.pdn.stream import TokenStream
from service.notation.pdn.tags import GAME_TAGS, read_result, standard_name, tag_text
from service.notation.tokens import FEN, FIRST_MOVE, Kind, Token, bare_fen, bare_move, tag_parts
from service.notation.typed import QUOTES, quoted

MAX_PLIES = 4000
MAX_DEPTH = 100
MAX_TAGS = 64
MAX_TAG_LENGTH = 1000

_DIGIT = re.compile(r"\d")
_LETTER = re.compile(r"[^\W\d_]")
_FEN = re.compile(FEN)
_EVALUATION = re.compile(r"[-+=/]{0,2}[+=±∓∞⩲⩱†‡][-+=/]{0,2}")
_SURE_TAG = re.compile(rf"\[\s*(?:(?i:event|fen)\b|[A-Z]\w*\s*[{QUOTES}])")
_SET_UP_ADVICE = 'Give a set-up as a FEN, like [FEN "W:W18,K21:B1,2"].'
_SYNTAX_FAULTS = {
    Kind.BROKEN_TAG: 'The tag {} is not closed: write it like [Event "Club night"].',
    Kind.UNCLOSED_COMMENT: "The comment {} is never closed: end it with }}.",
    Kind.STRAY_BRACE: "This {} closes no comment: comments do not nest, so remove the inner braces.",
    Kind.CLOSE: "This {} closes no variation: remove it, or add its opening bracket.",
    Kind.WORD: "{} is not a move: write it with a dash, like 11-15 or 9x18, or put it in {{braces}} as a comment.",
}


@lru_cache(maxsize=1024)
def move_number(token: str) -> int:
    return int("".join(_DIGIT.findall(token)))


class RecordParser:
    """Words after an unfinished record may be the next one's title, so they are left in `prose` for the caller."""

    def __init__(self, stream: TokenStream, prose: Prose, line: int) -> None:
        self.draft = Draft(line)
        self.last_line = 0
        self._stream, self._prose = stream, prose
        self._notes: dict[int, Notes] = {}
        self._room = MAX_NOTES_LENGTH
        self._set_up: Doubt | None = None  # text before the first move that may have been one
        self._has_moves = False
        self._number = 0  # the latest move number
        self._first_word: Token | None = None  # of those since the last move
        self._word_line = 0  # the line of the latest of them
        self._prose_line = 0  # the latest line that starts with a word, where digits are prose too

    def read(self) -> None:
        for token in self._stream:
            kind, text, line = token
            if kind is Kind.MOVE:
                self._add_move(text, line)
            elif kind in (Kind.NUMBER, Kind.FILLER) and line == self._word_line:
                self._prose.add(token)
            elif kind in (Kind.NUMBER, Kind.TAG, Kind.BROKEN_TAG, Kind.FEN):
                if not (self._add_number(text, line) if kind is Kind.NUMBER else self._add_header(token)):
                    self._stream.put_back(token)
                    break
            elif kind is Kind.RESULT or kind is Kind.VERDICT:
                if self._ends_the_game(token):
                    self.draft.terminator, self.last_line = text, line
                    break
            elif kind is Kind.OPEN:
                self._add_note(standard_variation(self._variation_tokens(line)), line)
            elif kind is Kind.WORD:
                self._add_word(token)
            elif kind in REMARKS:
                self.add_remark(token)
            elif kind is not Kind.FILLER:
                self.draft.refuse(_SYNTAX_FAULTS[kind].format(quoted(text)), line)
            self.last_line = line
        self._stream.limit_passed = None
        if self._first_word and (self.draft.terminator or self._first_word[2] != self._prose_line):
            self._skip_words()
        elif self._first_word and not self._has_moves:
            for doubt in self._prose.doubts():
                self.add_doubt(doubt)

    def finish(self) -> Draft:
        """Call it once the text that follows the record has been read."""
        draft, doubt = self.draft, self._set_up
        draft.annotations = Annotations.of(self._notes)
        if not doubt or draft.tags.get("FEN", "").strip():
            return draft
        if doubt.meaning == SET_UP_IN_WORDS:
            draft.fault, draft.moves, draft.warnings = None, [], {}
            draft.refuse(f"{doubt.text} is a set-up in words, which is not read. {_SET_UP_ADVICE}", doubt.line)
        else:
            detail = f"{doubt.text} suggests a set-up, but the game is played from the usual start. {_SET_UP_ADVICE}"
            draft.warn("set-up", detail, doubt.line)
        return draft

    def add_doubt(self, doubt: Doubt) -> None:
        """Says what skipped text may have been. Whether a possible set-up matters is known only at the end."""
        if self._has_moves or not doubt.is_set_up:
            self.draft.warn(doubt.meaning, f"{doubt.text} may be {doubt.meaning}, but is skipped as prose.", doubt.line)
        elif not self._set_up or doubt.meaning == SET_UP_IN_WORDS:
            self._set_up = doubt

    def add_remark(self, token: Token) -> None:
        kind, text, line = token
        if kind is Kind.ASIDE and text[0] == ";" and not self._has_moves:  # half of "Black men 3; White men 22"
            self._prose.add(token)
            self._first_word = self._first_word or token
        elif kind in (Kind.ASIDE, Kind.FOOTNOTE) and doubts_in(text, line):
            detail = f"the {kind.name.lower()} {excerpt(text)} is kept as a comment, and is not played."
            self.draft.warn(f"prose {line}", detail, line)
        self._add_note(standard_remark(kind, text), line)

    def _add_note(self, item: str, line: int) -> None:
        if item and not self._has_moves and self._room > 0 and (doubt := doubts_in(item, line).get(SET_UP)):
            self.add_doubt(doubt)
        if self._has_room(len(item), line) and item:
            self._room -= len(item)
            self._notes.setdefault(len(self.draft.moves), Notes(has_move=bool(self.draft.moves))).add(item)

    def _has_room(self, length: int, line: int) -> bool:
        if length > self._room:
            self._room = 0
            detail = f"the notes pass the limit of {MAX_NOTES_LENGTH:,} characters, and from here on are not kept."
            self.draft.warn("notes", detail, line)
        return length <= self._room

    def _pass_limit(self, detail: str, line: int) -> None:
        self.draft.refuse(detail, line, PdnTooLarge.code)
        self._stream.limit_passed = self._stream.limit_passed or Fault(PdnTooLarge.code, detail, line)

    def _add_header(self, token: Token) -> bool:
        """False if the tag or FEN starts the next record."""
        (kind, text, line), draft = token, self.draft
        if not self._has_moves and kind is Kind.BROKEN_TAG:
            draft.refuse(_SYNTAX_FAULTS[kind].format(quoted(text)), line)
        elif not self._has_moves:
            return self._add_tag(token)
        elif kind is Kind.TAG and not _SURE_TAG.match(text) and _goes_on(self._stream.peek()):
            self.add_remark((Kind.ASIDE, text, line))  # as in [White is better]
        elif text[0] == "/":
            draft.refuse(f"{quoted(text)} sets up a position in mid-game: make it a record of its own.", line)
        else:
            if kind is Kind.FEN and (line == self.last_line or draft.tags.keys() - {"FEN"}):
                draft.warn("split", f"the set-up {quoted(text)} ends this game.", line)
            return False
        return True

    def _add_tag(self, token: Token) -> bool:
        """False if it belongs to the next record, as in a list of problems without results."""
        (kind, text, line), tags = token, self.draft.tags
        if len(text) > 3 * MAX_TAG_LENGTH:  # too long even if every character is escaped
            text = text[: 3 * MAX_TAG_LENGTH] + "]"
        name, value = ("FEN", bare_fen(text)) if kind is Kind.FEN else tag_parts(text)
        name = standard_name(name)
        if kind is Kind.FEN and bare_fen(tags.get("FEN", "")) in ("", value):
            tags.pop("FEN", None)  # a tag that is blank, or says the same
        if name in tags:
            if name in (next(iter(tags)), "Event", "FEN"):
                return False
            if value != tags[name]:
                self.draft.warn("tag", f"the {name} tag is given twice. The first is kept.", line)
        elif len(value) > MAX_TAG_LENGTH:
            self._pass_limit(f"The {name} tag runs past the limit of {MAX_TAG_LENGTH:,} characters.", line)
        elif len(tags) >= MAX_TAGS and len({*tags, name} - GAME_TAGS) > MAX_TAGS:  # an export adds GAME_TAGS
            self._pass_limit(f"The record runs past the limit of {MAX_TAGS} tags.", line)
        else:
            tags[intern(name)] = tag_text(value)
            if name in GAME_TAGS:
                self.draft.tag_lines[name] = line
            if (name == "SetUp" and value.strip() not in ("", "0")) or (":" in value and _FEN.search(value)):
                self.add_doubt(Doubt(SET_UP, f"the {name} tag", line))
        return True

    def _add_number(self, text: str, line: int) -> bool:
        """False if it starts the next game, in a list that has neither tags nor results."""
        draft, number = self.draft, move_number(text)
        if text in ("1.", "1)") and line > self.last_line and len(draft.moves) > 1 and not draft.tags:
            return False
        if number < self._number:
            detail = f"move {number} comes after move {self._number}. Moves are read along lines, not in columns."
            draft.warn("numbers", detail, line)
        elif number > 1 and not self._number and not self._has_moves:
            self.add_doubt(Doubt(SET_UP, f"the first move's number, {number},", line))
        self._number = number
        return True

    def _add_move(self, token: str, line: int) -> None:
        draft, moves, move = self.draft, self.draft.moves, intern(bare_move(token))
        if self._first_word:
            self._skip_words(" The moves on that line are played." * (line == self._prose_line))
        self._has_moves = True
        if moves and continues_jump(moves[-1], move) and not draft.fault:
            moves[-1] += f" {move}"
        elif len(moves) == MAX_PLIES:
            self._pass_limit(f"The game runs past the limit of {MAX_PLIES:,} plies.", line)
        elif not draft.fault:
            moves.append(move)
            draft.move_lines.append(line)
        if move != token:
            for mark in marks_of(token):
                self._add_note(mark, line)

    def _ends_the_game(self, token: Token) -> bool:
        """A score does. A star or a result in words does not if play goes on after it, or a score follows."""
        kind, text, line = token
        if kind is Kind.RESULT and text != "*":
            return True
        next_kind, next_text, next_line = following = self._stream.peek()
        if kind is Kind.RESULT:
            if is_remark := next_line == line and _goes_on(following):
                self._add_note(comment(text), line)
            return not is_remark
        if next_kind is Kind.RESULT and next_text != "*":
            if _agree(text, next_text):
                self._add_note(comment(text), line)
                return False
            is_prose = True
        elif self._has_moves:
            is_prose = _goes_on(following) or (
                next_kind is Kind.MOVE and next_line <= line + 1 and bool(self.draft.tags)
            )
        else:
            is_prose = next_kind not in (Kind.TAG, Kind.BROKEN_TAG, Kind.FEN, Kind.RESULT, Kind.END)
        if is_prose or self._word_line == line:
            self._add_word(token)
            return False
        return True

    def _add_word(self, token: Token) -> None:
        """Words are skipped, unless one has a digit and so may be a mistyped move."""
        word, line = token[1].rstrip(","), token[2]
        if _DIGIT.search(word):
            if line != self._prose_line:
                self.draft.refuse(_SYNTAX_FAULTS[Kind.WORD].format(quoted(word)), line)
        elif _LETTER.search(word):
            self._prose_line = line if line > self.last_line else self._prose_line
            self._first_word, self._word_line = self._first_word or (Kind.WORD, word, line), line
        elif self._has_moves and line == self.last_line and _EVALUATION.fullmatch(word):
            self._add_note(comment(word), line)
            return
        if self._first_word:
            self._prose.add(token)

    def _skip_words(self, sequel: str = "") -> None:
        assert self._first_word
        (_, word, line), self._first_word, self._word_line = self._first_word, None, 0
        for doubt in self._prose.doubts():
            if doubt.is_set_up:
                self.add_doubt(doubt)
        self.draft.warn(f"prose {line}", f"text outside a comment is skipped, from {quoted(word)}.{sequel}", line)

    def _variation_tokens(self, line: int) -> Iterator[Token]:
        """Those that there is room to keep, up to the closing bracket, or to the next record if there is none."""
        depth, length = 1, 0
        for token in self._stream:
            kind, text, at = token
            if kind is Kind.NUMBER and text[-1] == ")":  # as in (see game 2)
                self._stream.put_back((Kind.WORD, text[:-1], at), (Kind.CLOSE, ")", at))
                continue
            if kind is Kind.TAG:
                self._stream.put_back(token)
                self._has_moves = True  # so that the tag starts the next record
                break
            depth += (kind is Kind.OPEN) - (kind is Kind.CLOSE)
            length += len(text)
            if not depth:
                return
            if depth > MAX_DEPTH:
                self._pass_limit(f"Variations nest past the limit of {MAX_DEPTH} deep.", at)
            elif kind is Kind.UNCLOSED_COMMENT:
                self.draft.refuse(_SYNTAX_FAULTS[kind].format(quoted(text)), at)
            elif not self.draft.fault and self._has_room((length + 1) // 2, line):  # its standard form may be shorter
                yield token
        self.draft.refuse("The variation that opens here is never closed: end it with ).", line)


def _goes_on(following: Token) -> bool:
    """Whether a token can only be more of the same game."""
    kind, text, _ = following
    return (kind is Kind.NUMBER and move_number(text) > 1) or (kind is Kind.MOVE and not FIRST_MOVE.match(text))


def _agree(verdict: str, score: str) -> bool:
    try:
        return read_result(verdict) == read_result(score)
    except ValueError:
        return False
