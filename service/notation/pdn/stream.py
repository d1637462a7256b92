"""A file's tokens, with room to look ahead and a bound on reading past a limit."""

from collections.abc import Iterable, Iterator
from itertools import islice

from service.notation.pdn.record import Fault, PdnTooLarge
from service.notation.pdn.remarks import REMARKS
from service.notation.tokens import Kind, Token

# A record past a limit is read to its end, since the next may be good, but only for this many tokens in a file.
MAX_OVERRUN = 250_000
_LOOKAHEAD = 20


class TokenStream:
    def __init__(self, tokens: Iterable[Token]) -> None:
        self._tokens = iter(tokens)
        self._returned: list[Token] = []
        self._overrun = 0
        self.limit_passed: Fault | None = None  # by the record being read

    def __iter__(self) -> Iterator[Token]:
        while token := self._returned.pop() if self._returned else next(self._tokens, None):
            if fault := self.limit_passed:
                self._overrun += 1
                if self._overrun > MAX_OVERRUN:
                    advice = "It runs on too far to look for the next record: remove it."
                    raise PdnTooLarge(f"Line {fault.line:,}: {fault.detail} {advice}")
            yield token

    def put_back(self, *tokens: Token) -> None:
        self._returned.extend(reversed(tokens))

    def peek(self, *skipping: Kind) -> Token:
        """The next token that is no remark or punctuation, nor one of `skipping`. Its kind is END if none is near."""
        seen, found = [], (Kind.END, "", 0)
        for token in islice(self, _LOOKAHEAD):
            seen.append(token)
            if token[0] not in REMARKS and token[0] not in (Kind.FILLER, *skipping):
                found = token
                break
        self.put_back(*seen)
        return found
