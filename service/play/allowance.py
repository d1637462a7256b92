"""What the client behind the current request may still use. The API counts by address; other work is not counted."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from enum import StrEnum, auto


class Quota(StrEnum):
    REQUESTS = auto()
    MATCHES = auto()
    SEARCH = auto()  # in milliseconds
    REPLIES = auto()  # the computer's thinking, counted apart so that asking for hints never stops a game
    WRONG_CODES = auto()
    IMPORTED_GAMES = auto()


class Allowance:
    """This one has no limits. One that has raises `RateLimited`."""

    def require(self, quota: Quota) -> None:
        """Refuses if nothing is left. For work whose cost is known only afterwards."""

    def spend(self, quota: Quota, amount: int) -> None:
        """Never refuses. A negative amount gives back."""

    def take(self, quota: Quota, amount: int = 1) -> None:
        """Spends all of the amount, or refuses and spends none."""

    def computer_slot(self, taken: Callable[[Sequence[str]], set[str]]) -> str | None:
        """A free place for a match between two computers. `taken` says which of some places are in use."""
        return None

    @contextmanager
    def taking(self, quota: Quota, amount: int) -> Iterator[None]:
        """Takes the amount, and gives it back if the work fails."""
        self.take(quota, amount)
        try:
            yield
        except Exception:
            self.spend(quota, -amount)
            raise


UNLIMITED = Allowance()
allowance: ContextVar[Allowance] = ContextVar("allowance", default=UNLIMITED)
