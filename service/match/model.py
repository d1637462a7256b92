"""The match: the one value that is versioned and saved. Times are milliseconds since the epoch.

A single game is a match of one game. A room is a match with an empty seat and a code, and a seek is one with an empty
seat and no code. The computer is a kind of seat.
"""

from collections.abc import Mapping
from enum import StrEnum
from hashlib import blake2b
from typing import NamedTuple

from service.match.errors import NotYourSeat, StaleVersion
from service.match.game import NO_CONTEST, Game, Offer
from service.notation.fen import read_fen, write_fen
from service.rules import ENGLISH, Color, Position, Result, Variant, starting_position, variant_of

ERASED = "erased"  # the owner of a seat whose player has been erased. No token leads to it.


class Status(StrEnum):
    WAITING = "waiting"
    ACTIVE = "active"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Ending(StrEnum):
    SCORE = "score"
    RESIGNED = "resigned"
    ABANDONED = "abandoned"


class CancelReason(StrEnum):
    CALLED_OFF = "called_off"
    NO_SHOW = "no_show"
    EXPIRED = "expired"


class Cancellation(NamedTuple):
    reason: CancelReason
    by: Color | None = None  # who called the match off, or never moved
    seek_id: str | None = None  # the other player's new seek, if they had been paired from the queue


class Seek(NamedTuple):
    """A player's place in the queue. The match keeps it once they are paired."""

    color: Color  # of the player who waits
    open_seconds: int | None = None  # how long it is on offer while they are away, if they said
    present_until: int = 0  # when they count as gone, unless they are heard from again
    pool_key: str | None = None  # its terms, for as long as it is in the pool of those who may be paired
    joined_by: str | None = None  # the id of another waiting seek that was paired into this one, which now leads here
    rating: int | None = None  # in a rated seek
    avoid: Mapping[Color, tuple[str, ...]] = {}  # the `player_id`s that each player asked never to be paired with


class Seat(NamedTuple):
    owner: str  # the player's key. A computer's seat belongs to whoever set it up, who may list and erase the match.
    name: str | None = None
    computer: str | None = None  # its level

    @property
    def label(self) -> str | None:
        return self.name or (self.computer and f"Computer ({self.computer})")


class MatchSettings(NamedTuple):
    first_to: int | None = None  # None: a single game; 0: all of `max_games`
    max_games: int = 1
    first: Color = Color.RED  # in game 1
    fen: str | None = None
    flying_kings: bool = False
    ballot: bool = False
    seed: int | None = None
    move_seconds: int | None = None
    forfeit_after: int | None = 5
    hints: bool = True
    takebacks: bool = True
    moves: tuple[str, ...] = ()  # a single game starts after these
    rule_set: str = ENGLISH.name
    clock_seconds: int | None = None  # each side's total time, in place of `move_seconds`
    increment_seconds: int = 0
    rated: bool = False

    @classmethod
    def starting_from(cls, start: Position) -> "MatchSettings":
        """For a single game."""
        fen = None if start == starting_position(start.turn, start.variant) else write_fen(start)
        return cls(first=start.turn, fen=fen, flying_kings=start.variant.flying_kings, rule_set=start.variant.rule_set)

    @property
    def variant(self) -> Variant:
        return variant_of(self.rule_set, self.flying_kings)

    def start(self, first: Color) -> Position:
        return read_fen(self.fen, self.variant) if self.fen else starting_position(first, self.variant)


class Match(NamedTuple):
    id: str
    settings: MatchSettings
    seed: int  # `settings.seed`, or else a secret one
    created_at: int
    red: Seat | None
    white: Seat | None
    version: int = 1
    revision: int = 0  # counts the changes that are no news to a client, and so leave the version as it is
    status: Status = Status.WAITING
    game: Game | None = None  # the current or last game
    previous: Game | None = None  # the one before it
    results: tuple[Result, ...] = ()  # of the finished games, in order
    winner: Color | None = None
    ending: Ending | None = None
    cancellation: Cancellation | None = None
    yet_to_move: tuple[Color, ...] = tuple(Color)  # those who have made no move of their own in any game
    red_timeouts: int = 0  # in a row
    white_timeouts: int = 0
    clock_moves: int = 0  # by anyone, since a person last moved
    room_code: str | None = None
    seek: Seek | None = None
    computer_slot: str | None = None  # while two computers play: one of the few places that their creator may fill
    payer: str | None = None  # while the computer plays: the client whose quotas its thinking is charged to
    expires_at: int | None = None
    rematch_offer: Offer = Offer()
    rematch_id: str | None = None
    changed_at: int = 0  # when it got its version
    due_at: int | None = None  # when the match next needs attention without being asked

    def seat(self, color: Color) -> Seat | None:
        return self.red if color is Color.RED else self.white

    def timeouts(self, color: Color) -> int:
        return self.red_timeouts if color is Color.RED else self.white_timeouts

    def with_timeouts(self, color: Color, count: int) -> "Match":
        return self._replace(red_timeouts=count) if color is Color.RED else self._replace(white_timeouts=count)

    def colors_of(self, owner: str | None) -> list[Color]:
        """The colours that this token plays."""
        seats = ((Color.RED, self.red), (Color.WHITE, self.white))
        return [color for color, seat in seats if seat and seat.owner == owner and not seat.computer]

    @property
    def owners(self) -> set[str]:
        return {seat.owner for seat in (self.red, self.white) if seat}

    def is_shared(self, owner: str) -> bool:
        """Whether another player, who has not been erased, holds a seat."""
        return bool(self.owners - {owner, ERASED})

    @property
    def is_seek(self) -> bool:
        return self.status is Status.WAITING and self.seek is not None

    @property
    def is_imported(self) -> bool:
        return self.game is not None and self.game.tags is not None

    def require_seat(self, owner: str | None) -> list[Color]:
        if colors := self.colors_of(owner):
            return colors
        raise NotYourSeat("This token holds no seat in the match: send the token that was used to create or join it.")

    def require_version(self, seen: int | None) -> None:
        """A request may name the version that it was decided on."""
        if seen not in (None, self.version):
            raise StaleVersion(f"The match is at version {self.version}, not {seen}: read it again, then decide.")

    def level_of(self, color: Color) -> str | None:
        seat = self.seat(color)
        return seat.computer if seat else None

    @property
    def computer_to_move(self) -> str | None:
        """The level that owes a move, if one does."""
        return self.level_of(self.game.turn) if self.game and self.status is Status.ACTIVE else None

    @property
    def has_computer_playing(self) -> bool:
        return self.status is Status.ACTIVE and any(self.level_of(color) for color in Color)

    @property
    def between_computers(self) -> bool:
        return all(self.level_of(color) for color in Color)

    @property
    def is_unattended(self) -> bool:
        """Whether no person is playing: both seats are the computer's, or the clock has made the last person's move."""
        return self.between_computers or self.clock_moves > 0

    def wins(self, color: Color | None) -> int:
        """Games won by a colour, or drawn for None."""
        return sum(result.winner is color for result in self.results if result != NO_CONTEST)

    @property
    def leader(self) -> Color | None:
        red, white = self.wins(Color.RED), self.wins(Color.WHITE)
        return None if red == white else Color.RED if red > white else Color.WHITE

    def random_number(self, *occasion: object) -> int:
        return random_number(self.seed, *occasion)


def player_id(owner: str) -> str:
    """A player's public id, from which neither the owner nor a token can be worked out."""
    return blake2b(owner.encode(), digest_size=16, person=b"player id").hexdigest()


def random_number(seed: int, *occasion: object) -> int:
    """53 bits that depend on nothing but the seed and the occasion."""
    return int.from_bytes(blake2b(" ".join(map(str, (seed, *occasion))).encode(), digest_size=8).digest()) >> 11
