"""A file's tokens, with room to look ahead and a bound on reading past a limit."""

from collections.abc import Container, Iterable, Iterator
from itertools import islice

from service.notation.pdn.drafts import Draft
from service.notation.pdn.record import Fault, PdnTooLarge
from service.notation.tokens import Kind, Token, tokenize

# A record past a limit is read to its end, since the next may be good, but only for this many tokens in a file.
MAX_OVERRUN = 250_000
_LOOKAHEAD = 20
_LONGEST_READ_AGAIN = 10_000


class TokenStream:
    def __init__(self, tokens: Iterable[Token]) -> None:
        self._tokens = iter(tokens)
        self._returned: list[Token] = []
        self._overrun = 0
        self.limit_passed: Fault | None = None  # by the record being read

    def __iter__(self) -> Iterator[Token]:
        returned = self._returned
        while returned:
            yield returned.pop()
        for token in self._tokens:
            if self.limit_passed:
                self._count_overrun(self.limit_passed)
            yield token
            while returned:
                yield returned.pop()

    def put_back(self, *tokens: Token) -> None:
        self._returned.extend(reversed(tokens))

    def read_again(self, footnote: Token) -> bool:
        """Before any move, a line such as "(a) 11-15 23-19" is no footnote. False if it is too long to hold."""
        _, text, first_line = footnote
        if len(text) > _LONGEST_READ_AGAIN:
            return False
        self.put_back(*((kind, part, first_line + line - 1) for kind, part, line in tokenize(text)))
        return True

    def peek(self, skipping: Container[Kind]) -> Token | None:
        """The next token of any other kind, if it is near."""
        seen, found = [], None
        for token in islice(self, _LOOKAHEAD):
            seen.append(token)
            if token[0] not in skipping:
                found = token
                break
        self.put_back(*seen)
        return found

    def refuse(self, draft: Draft, detail: str, line: int) -> None:
        """The record being read has passed a limit."""
        draft.refuse(detail, line, PdnTooLarge.code)
        self.limit_passed = self.limit_passed or Fault(PdnTooLarge.code, detail, line)

    def _count_overrun(self, fault: Fault) -> None:
        self._overrun += 1
        if self._overrun > MAX_OVERRUN:
            raise PdnTooLarge(
                f"Line {fault.line:,}: {fault.detail} It runs on too far to look for the next record: remove it."
            )
