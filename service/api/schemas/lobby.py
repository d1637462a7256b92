"""What is sent to start a game or a match, to open or join a room, or to seek an opponent."""

from typing import Any, ClassVar, NamedTuple

from marshmallow import fields, validate

from service.api.schemas.base import MAX_INTEGER, Choice, Flag, Input, MoveInput, Name, Whole, about, pick
from service.api.schemas.notation import InNotationSchema, RuleSet, board_field, turn_field, written_position
from service.api.schemas.positions import MoveList
from service.engine import Level
from service.match import MatchSettings
from service.match.model import random_number
from service.match.rating import ADAPTIVE
from service.match.seeks import OPEN_SECONDS
from service.notation.fen import MAX_FEN_LENGTH, write_fen
from service.notation.moves import MAX_MOVE_LIST, write_move
from service.play.caller import new_seed
from service.play.matches.lobby import MatchOptions, Player
from service.rules import Color
from service.rules.errors import InvalidRequest

RANDOM = "random"
_DAY_SECONDS = 86_400
_MOST_MOVE_SECONDS = 14 * _DAY_SECONDS
_LIVE_MOVE_SECONDS = 45
_LONGEST_LIVE_SEEK_SECONDS = 600
COMPUTERS = [*(level.value for level in Level), ADAPTIVE]
_MOST_AVOIDED = 100


class JoinRequest(NamedTuple):
    name: str | None


def _first_to(default: int | None) -> Whole:
    description = "Wins that take the match, or 0 to play all of `max_games`. With none, it is a single game."
    return Whole(0, 25, description, load_default=default, allow_none=True)


def _move_seconds(default: int | None) -> Whole:
    description = "Time for each move, after which a random one is played; 0 for no clock."
    return Whole(0, _MOST_MOVE_SECONDS, description, load_default=default, allow_none=True)


def _hints(default: bool) -> Flag:
    return Flag("When false, a game's hint and review are refused while it runs.", load_default=default)


def _max_games() -> Whole:
    return Whole(1, 250, "After this many games the leader wins; by default 10 x `first_to`.", load_default=None)


def _rated() -> Flag:
    return Flag(
        "Whether the games count toward the players' ratings. It turns hints and takebacks off.", load_default=False
    )


class SeatRequestSchema(Input):
    name = Name()
    computer = Choice(
        COMPUTERS,
        "A level, or `adaptive` for the one nearest the caller's rating. With none, the caller holds the seat.",
        load_default=None,
    )


class _Rules(Input):
    variant = RuleSet(load_default=None)
    flying_kings = Flag("In English draughts: kings slide and capture from any distance.", load_default=False)
    move_seconds = _move_seconds(None)
    clock_seconds = Whole(15, 10_800, "Each side's total time, in place of `move_seconds`.", load_default=None)
    increment_seconds = Whole(0, 180, "With `clock_seconds`: what each move adds.", load_default=0)
    hints = _hints(True)
    takebacks = Flag("When false, undo is refused.", load_default=True)
    ballot = Flag("Open from a random three-move ballot, played once by each side in a match.", load_default=False)
    forfeit_after = Whole(
        0, 100, "One player's timeouts in a row that lose the match; 0 for never.", load_default=5, allow_none=True
    )


class _Settings(_Rules):
    first = Choice(
        [*Color, RANDOM], "Who moves first in the first game; by default the side that opens.", load_default=None
    )
    seed = Whole(0, MAX_INTEGER, "Makes every random choice and computer move repeatable.", load_default=None)


class _SetUp(InNotationSchema):
    fen = fields.String(
        load_default=None,
        metadata=about(
            "A position to start a single game from. Not with `first` or `ballot`.", maxLength=MAX_FEN_LENGTH
        ),
    )
    board = board_field(load_default=None)
    turn = turn_field(load_default=None)


class _Seats(_Settings):
    red = fields.Nested(SeatRequestSchema, load_default=None)
    white = fields.Nested(SeatRequestSchema, load_default=None)
    rated = _rated()

    def to_request(self, data: dict[str, Any]) -> MatchOptions:
        red, white = Player(**data["red"] or {}), Player(**data["white"] or {})
        if data["rated"] and bool(red.computer) == bool(white.computer):
            raise InvalidRequest("rated", "A rated game is against the computer in one seat, or comes from a seek.")
        return MatchOptions(_settings(data), red, white)


class GameRequestSchema(_Seats, _SetUp):
    example = {"red": {"name": "Ada"}, "white": {"computer": "medium"}}
    moves = MoveList(
        MoveInput(),
        load_default=None,
        metadata=about(
            "Start after these plies, from `fen` or the start. Their `source` is `ballot`. Not with `ballot`.",
            maxItems=MAX_MOVE_LIST,
        ),
    )

    def to_request(self, data: dict[str, Any]) -> MatchOptions:
        if data["rated"] and data["moves"]:
            raise InvalidRequest("moves", "A rated game opens from the usual start: leave out `moves` or `rated`.")
        options = super().to_request(data | {"moves": ()})
        return options._replace(settings=_after_moves(options.settings, data)) if data["moves"] else options


class MatchRequestSchema(_Seats):
    example = {"red": {"name": "Ada"}, "white": {"computer": "medium"}, "first_to": 3}
    first_to = _first_to(3)
    max_games = _max_games()


class JoinRequestSchema(Input):
    request_type = JoinRequest
    example: ClassVar[Any] = {"name": "Grace"}
    name = Name()


class _Host(_Rules, JoinRequestSchema):
    first_to = _first_to(None)
    move_seconds = _move_seconds(_LIVE_MOVE_SECONDS)
    hints = _hints(False)

    def to_request(self, data: dict[str, Any]) -> MatchOptions:
        host, color = Player(data["name"]), _color(data.get("color", RANDOM), data.get("seed"), "color")
        return MatchOptions(_settings(data), *((host, None) if color is Color.RED else (None, host)))


class SeekRequestSchema(_Host):
    example = {"name": "Ada", "first_to": 3}
    first_to = Whole(
        1, 25, "Wins that take the match. With none, it is a single game.", load_default=None, allow_none=True
    )
    open_seconds = Whole(
        OPEN_SECONDS,
        604_800,
        f"How long the seek waits unwatched; {OPEN_SECONDS} by default. If given, it is paired even when unwatched.",
        load_default=None,
    )
    # It has no default in the spec, because generated clients would send that with a long seek too.
    move_seconds = Whole(
        0,
        _MOST_MOVE_SECONDS,
        "Time for each move; 0 for no clock. By default 45, or a day if `open_seconds` is over 600.",
        allow_none=True,
    )
    watch_first = Flag(
        "Pair the seek only once it has been read or watched, so that a request that arrives late meets nobody.",
        load_default=False,
    )

    rated = _rated()
    avoid = fields.List(
        fields.String(
            validate=validate.Regexp("^[0-9a-f]{32}$", error="Must be a `player_id`: 32 hexadecimal digits.")
        ),
        load_default=None,
        validate=validate.Length(max=_MOST_AVOIDED, error=f"Too many: the limit is {_MOST_AVOIDED}."),
        metadata=about("The `player_id`s that this seek is never paired with."),
    )

    def to_request(self, data: dict[str, Any]) -> MatchOptions:
        is_live = data["clock_seconds"] or (data["open_seconds"] or 0) <= _LONGEST_LIVE_SEEK_SECONDS
        options = super().to_request({"move_seconds": _LIVE_MOVE_SECONDS if is_live else _DAY_SECONDS} | data)
        return options._replace(
            open_seconds=data["open_seconds"], watch_first=data["watch_first"], avoid=tuple(data["avoid"] or ())
        )


class RoomRequestSchema(_Host, _Settings, _SetUp):
    example = {"name": "Ada", "color": "red", "first_to": 3}
    color = Choice([*Color, RANDOM], "The host's colour.", load_default=RANDOM)
    max_games = _max_games()


def _settings(data: dict[str, Any]) -> MatchSettings:
    """Refuses settings that do not go together, and works out those that follow from others."""
    first_to, max_games, written = data.get("first_to"), data.get("max_games"), written_position(data)
    if max_games is not None and first_to is None:
        raise InvalidRequest("max_games", "A single game has no `max_games`: give `first_to` too, or leave it out.")
    if max_games is None and first_to == 0:
        raise InvalidRequest("max_games", "With `first_to` 0 every game is played: give their number as `max_games`.")
    none_for_zero = {name: None for name in ("move_seconds", "forfeit_after") if data.get(name) == 0}
    settings = pick(MatchSettings, data | none_for_zero)._replace(
        max_games=max_games or (10 * first_to if first_to else 1),
        rule_set=written.variant.rule_set,
        flying_kings=written.variant.flying_kings,
    )
    settings = _with_total_time(_as_rated(settings, data) if settings.rated else settings)
    if settings.ballot and not written.variant.is_english:
        raise InvalidRequest(
            "ballot", f"Only English draughts has ballots: leave `ballot` out of `{settings.rule_set}`."
        )
    if written.fen is None and written.board is None:
        return settings._replace(first=_color(data.get("first") or written.variant.first, settings.seed, "first"))
    given = "fen" if written.board is None else "board"
    if first_to is not None:
        detail = f"A `{given}` sets up a single game, not a series: leave out `{given}` or `first_to`."
        raise InvalidRequest(given, detail)
    if data.get("first"):
        raise InvalidRequest("first", f"The FEN or board already says who moves first: leave out `first` or `{given}`.")
    if settings.ballot:
        raise InvalidRequest("ballot", f"A ballot opens from the usual start: leave out `ballot` or `{given}`.")
    position = written.read().start.position
    return settings._replace(fen=write_fen(position), first=position.turn)


def _with_total_time(settings: MatchSettings) -> MatchSettings:
    if not settings.clock_seconds:
        if settings.increment_seconds:
            raise InvalidRequest("increment_seconds", "An increment adds to a total time: give `clock_seconds` too.")
        return settings
    if settings.move_seconds not in (None, _LIVE_MOVE_SECONDS):  # generated clients send the default
        raise InvalidRequest(
            "move_seconds", "A match has one kind of clock: leave out `move_seconds` or `clock_seconds`."
        )
    return settings._replace(move_seconds=None)


def _as_rated(settings: MatchSettings, data: dict[str, Any]) -> MatchSettings:
    """Refuses what would let a player choose a won game, repeat one, or leave a lost one without a result."""
    for name in ("fen", "board", "seed"):
        if data.get(name) is not None:
            raise InvalidRequest(
                name, f"A rated game is a fresh one from the usual start: leave out `{name}` or `rated`."
            )
    if settings.move_seconds and not settings.clock_seconds and not settings.forfeit_after:
        raise InvalidRequest("forfeit_after", "A player who leaves a rated game must lose it: give 1 or more.")
    return settings._replace(hints=False, takebacks=False)


def _after_moves(settings: MatchSettings, data: dict[str, Any]) -> MatchSettings:
    if settings.ballot:
        raise InvalidRequest("ballot", "A ballot chooses the first moves itself: leave out `ballot` or `moves`.")
    played = written_position(data)._replace(turn=settings.first).read()
    return settings._replace(moves=tuple(map(write_move, played.moves)))


def _color(choice: str, seed: int | None, occasion: str) -> Color:
    if choice != RANDOM:
        return Color(choice)
    return Color.RED if random_number(new_seed() if seed is None else seed, occasion) % 2 else Color.WHITE
