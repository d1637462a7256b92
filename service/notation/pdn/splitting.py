"""Finds the records in a file, and gives the text between them to the record that it concerns."""

from collections.abc import Iterable, Iterator

from service.notation.pdn.annotations import MAX_NOTES_LENGTH
from service.notation.pdn.parser import RecordParser, move_number
from service.notation.pdn.prose import Prose
from service.notation.pdn.record import Draft, InvalidPdn
from service.notation.pdn.stream import TokenStream
from service.notation.tokens import FIRST_MOVE, Kind, Token
from service.notation.typed import quoted

_ADVICE = 'Send PDN text: tags like [Event "..."] or [FEN "W:W18:B1"], or moves with dashes, like 1. 11-15.'


def split_records(tokens: Iterable[Token]) -> Iterator[Draft]:
    stream, prose = TokenStream(tokens), Prose()
    previous: RecordParser | None = None
    while True:
        (kind, text, line), comments = _skip_to_record(stream, prose, previous)
        following = None if kind is Kind.END else RecordParser(stream, prose, line)
        doubts = prose.doubts()
        if not (owner := following or previous):
            unread = [f"Line {d.line}: {d.text} may be {d.meaning}, but is not in a form that is read." for d in doubts]
            raise InvalidPdn(" ".join(["The file holds no game.", *unread[:1], _ADVICE]))
        for token in comments:
            owner.add_remark(token)
        for doubt in doubts:
            is_tail = previous and doubt.line <= previous.last_line + 1 and not doubt.is_set_up
            (previous if previous and is_tail else owner).add_doubt(doubt)
        if previous:
            if kind is Kind.MOVE and line == previous.last_line:
                detail = f"{quoted(previous.draft.terminator)} ends this game, and {text} starts another."
                previous.draft.warn("split", detail, line)
            yield previous.finish()
        if not following:
            return
        following.read()
        previous = following


def _skip_to_record(stream: TokenStream, prose: Prose, previous: RecordParser | None) -> tuple[Token, list[Token]]:
    """The first token of the next record, left in the stream, and the comments that stand above it."""
    comments: list[Token] = []
    prose_line = length = 0
    for token in stream:
        kind, text, line = token
        if _starts_record(stream, token, in_prose=line == prose_line):
            stream.put_back(token)
            return token, comments
        if previous and _is_afterword(stream, token, line - previous.last_line):
            previous.add_remark(token)
        elif kind is Kind.COMMENT:
            if length <= 2 * MAX_NOTES_LENGTH:  # enough for the record to say that there were too many
                comments.append(token)
            length += len(text)
        else:
            prose.add(token)
            prose_line = line if kind in (Kind.WORD, Kind.VERDICT) else prose_line
    return (Kind.END, "", 0), comments


def _is_afterword(stream: TokenStream, token: Token, lines_below: int) -> bool:
    """A footnote is. So is a comment on the result's line, or on the next if it does not lead into more moves."""
    if token[0] not in (Kind.COMMENT, Kind.ASIDE):
        return token[0] is Kind.FOOTNOTE
    return lines_below == 0 or (lines_below == 1 and stream.peek()[0] not in (Kind.MOVE, Kind.NUMBER))


def _starts_record(stream: TokenStream, token: Token, in_prose: bool) -> bool:
    """Prose holds things that look like moves ("Games 11-15", "at 12:30"), so one alone starts nothing."""
    kind, text, line = token
    if kind is Kind.FEN:  # above a record's tags, it may as well be the last position of the game before
        return stream.peek()[0] is not Kind.TAG
    if kind is Kind.NUMBER and (not in_prose or move_number(text) == 1):
        return stream.peek()[0] is Kind.MOVE
    if kind is Kind.MOVE:
        next_kind, _, next_line = stream.peek(Kind.NUMBER)
        if in_prose:
            return next_kind is Kind.MOVE and next_line == line and bool(FIRST_MOVE.match(text))
        return next_kind in (Kind.MOVE, Kind.RESULT, Kind.VERDICT, Kind.OPEN, Kind.END)
    return kind in (Kind.TAG, Kind.BROKEN_TAG, Kind.UNCLOSED_COMMENT)
