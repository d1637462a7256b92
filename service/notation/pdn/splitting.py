"""Finds the records in a file, and gives the text between them to the record that it concerns."""

from collections.abc import Iterable, Iterator

from service.notation.pdn.annotations import MAX_NOTES_LENGTH
from service.notation.pdn.drafts import Draft
from service.notation.pdn.parser import BETWEEN_MOVES, RecordParser, move_number
from service.notation.pdn.prose import Prose, Sign
from service.notation.pdn.record import InvalidPdn
from service.notation.pdn.stream import TokenStream
from service.notation.tokens import FIRST_MOVE, Kind, Token
from service.notation.typed import quoted

_BEFORE_NEXT_MOVE = BETWEEN_MOVES | {Kind.NUMBER}
_AFTER_A_FIRST_MOVE = frozenset({Kind.MOVE, Kind.RESULT, Kind.VERDICT, Kind.OPEN})
_STARTS_PROSE = frozenset({Kind.WORD, Kind.VERDICT})


def split_records(tokens: Iterable[Token]) -> Iterator[Draft]:
    stream, prose = TokenStream(tokens), Prose()
    previous: RecordParser | None = None
    while True:
        first, comments = _skip_to_record(stream, prose, previous)
        following = RecordParser(stream, prose, first[2]) if first else None
        if not (owner := following or previous):
            raise _no_game(prose)
        for token in comments:
            owner.add_remark(token)
        for sign, doubt in prose.doubts().items():
            is_tail = previous and doubt.line <= previous.last_line + 1 and not sign.is_set_up
            (previous if previous and is_tail else owner).add_doubts({sign: doubt})
        if previous:
            if first and first[0] is Kind.MOVE and first[2] == previous.last_line:
                detail = f"{quoted(previous.draft.terminator or '')} ends this game, and {first[1]} starts another."
                previous.draft.warn("split", detail, first[2])
            yield previous.finish()
        if not following:
            return
        following.read()
        previous = following


def _skip_to_record(
    stream: TokenStream, prose: Prose, previous: RecordParser | None
) -> tuple[Token | None, list[Token]]:
    """The first token of the next record, left in the stream, and the comments that stand above it."""
    comments: list[Token] = []
    prose_line = length = 0
    for token in stream:
        kind, text, line = token
        if _starts_record(stream, token, in_prose=line == prose_line):
            stream.put_back(token)
            return token, comments
        if kind is Kind.FOOTNOTE and not previous and stream.read_again(token):
            continue
        if previous and (
            kind is Kind.FOOTNOTE or (kind in (Kind.COMMENT, Kind.ASIDE) and _is_last_word(stream, previous, line))
        ):
            previous.add_remark(token)
        elif kind is Kind.COMMENT:
            if length <= 2 * MAX_NOTES_LENGTH:  # enough for the record to say that there were too many
                comments.append(token)
            length += len(text)
        else:
            prose.add(text, line)
            prose_line = line if kind in _STARTS_PROSE else prose_line
    return None, comments


def _is_last_word(stream: TokenStream, previous: RecordParser, line: int) -> bool:
    """Whether a comment follows the result, on its line or just below, and does not lead into more moves."""
    if line != previous.last_line + 1:
        return line == previous.last_line
    following = stream.peek(BETWEEN_MOVES)
    return not following or following[0] not in (Kind.MOVE, Kind.NUMBER)


def _starts_record(stream: TokenStream, token: Token, in_prose: bool) -> bool:
    """Prose holds things that look like moves ("Games 11-15", "at 12:30"), so one alone starts nothing."""
    kind, text, line = token
    if kind is Kind.FEN:  # above a record's tags, it may as well be the last position of the game before
        following = stream.peek(BETWEEN_MOVES)
        return not following or following[0] is not Kind.TAG
    if kind is Kind.NUMBER and (not in_prose or move_number(text) == 1):
        following = stream.peek(BETWEEN_MOVES)
        return bool(following and following[0] is Kind.MOVE)
    if kind is Kind.MOVE:
        following = stream.peek(_BEFORE_NEXT_MOVE)
        if not in_prose:
            return not following or following[0] in _AFTER_A_FIRST_MOVE
        return bool(following and following[0] is Kind.MOVE and following[2] == line and FIRST_MOVE.match(text))
    return kind in (Kind.TAG, Kind.BROKEN_TAG, Kind.UNCLOSED_COMMENT)


def _no_game(prose: Prose) -> InvalidPdn:
    doubts = prose.doubts()
    advice = 'Send PDN text: tags like [Event "..."] or [FEN "W:W18:B1"], or moves with dashes, like 1. 11-15.'
    for sign in Sign:
        if doubt := doubts.get(sign):
            unread = f"Line {doubt.line}: {doubt.text} may be {sign.noun}, but is not in a form that is read."
            return InvalidPdn(f"The file holds no game. {unread} {advice}")
    return InvalidPdn(f"The file holds no game. {advice}")
