"""Matches and games as table rows, and back."""

import sys
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from service.match import (
    Cancellation,
    CancelReason,
    Ending,
    Game,
    Match,
    MatchSettings,
    Offer,
    OfferEnding,
    Offers,
    Seat,
    Seek,
    Status,
)
from service.match.clock import Clock
from service.match.game import SeatRating
from service.notation.fen import read_fen, write_fen
from service.notation.moves import read_path
from service.notation.pdn import NO_ANNOTATIONS, Annotations
from service.notation.typed import folded
from service.rules import Color, GameState, Move, Position, Reason, Result, Variant, after
from service.store.errors import NewerRow
from service.store.tables import games, matches

Row = dict[str, Any]

_MATCH_KEYS, _GAME_KEYS = matches.c.keys(), games.c.keys()
# The stored format of a match's settings. A key may be added, but none may change its name or its meaning.
_SETTINGS = (
    *("first_to", "max_games", "first", "fen", "flying_kings", "ballot", "seed"),
    *("move_seconds", "forfeit_after", "hints", "takebacks", "moves"),
)
# These are stored only where they differ from their defaults. So a release that lacks one reads every other match.
_LATER_SETTINGS = ("rule_set", "clock_seconds", "increment_seconds", "rated")
_COLORS = {None: None, "red": Color.RED, "white": Color.WHITE}
_NO_SEAT = _NO_CLOCK = (None, None, None)
_NO_SEEK = (None,) * len(Seek._fields)
_NO_OFFERS = Offers()
_FOLDED_NAME_LENGTH = 200
# A game's start, and its position after the last capture, are read and written again at every move.
_read_fen = lru_cache(maxsize=4096)(read_fen)
_write_fen = lru_cache(maxsize=4096)(write_fen)


def match_row(match: Match) -> Row:
    red_owner, red_name, red_computer = match.red or _NO_SEAT
    white_owner, white_name, white_computer = match.white or _NO_SEAT
    seek_color, open_seconds, present_until, pool_key, joined_by, seek_rating, avoid = match.seek or _NO_SEEK
    return {
        "id": match.id,
        "version": match.version,
        "revision": match.revision,
        "status": match.status.value,
        "created_at": match.created_at,
        "settings": _stored_settings(match.settings),
        "seed": match.seed,
        "red_owner": red_owner,
        "red_name": red_name,
        "red_computer": red_computer,
        "white_owner": white_owner,
        "white_name": white_name,
        "white_computer": white_computer,
        "game_number": match.game and match.game.number,
        "results": [list(result) for result in match.results],
        "winner": match.winner and match.winner.value,
        "ending": match.ending and match.ending.value,
        "cancellation": match.cancellation and match.cancellation._asdict(),
        "yet_to_move": " ".join(match.yet_to_move) or None,
        "red_timeouts": match.red_timeouts,
        "white_timeouts": match.white_timeouts,
        "clock_moves": match.clock_moves,
        "room_code": match.room_code,
        "computer_slot": match.computer_slot,
        "expires_at": match.expires_at,
        "rematch_offer": match.rematch_offer.by and match.rematch_offer.by.value,
        "rematch_ended": match.rematch_offer.ended and match.rematch_offer.ended.value,
        "rematch_id": match.rematch_id,
        "due_at": match.due_at,
        "payer": match.payer,
        "seek_color": seek_color and seek_color.value,
        "open_seconds": open_seconds,
        "present_until": present_until,
        "pool_key": pool_key,
        "seek_id": joined_by,
        "seek_rating": seek_rating,
        "avoid": {color.value: ids for color, ids in (avoid or {}).items() if ids} or None,
        "changed_at": match.changed_at,
    }


def seat_columns(match: Match) -> Row:
    """What each of a match's games repeats of its seats."""
    assert match.red and match.white
    names = _searchable(match.red.name, match.white.name)
    return {"red_owner": match.red.owner, "white_owner": match.white.owner, "names": names}


@lru_cache(maxsize=4096)
def _searchable(red: str | None, white: str | None) -> str | None:
    """Folding can make a name longer, and an index entry has a limit. No search holds the line break between them."""
    return "\n".join(folded(name or "")[:_FOLDED_NAME_LENGTH] for name in (red, white)) if red or white else None


def game_row(match: Match, game: Game) -> Row:
    status = "finished" if game.result else "active"
    winner, reason = game.result or (None, None)
    clock_since, deadline, warn_at = game.clock or _NO_CLOCK
    return {
        "match_id": match.id,
        "number": game.number,
        "status": "aborted" if match.status is Status.CANCELLED else status,
        **seat_columns(match),
        "created_at": game.created_at,
        "start_fen": _write_fen(game.start),
        "moves": " ".join(game.moves),
        "sources": game.sources,
        "resume_fen": _write_fen(game.state.history[0]),
        "quiet_plies": game.state.quiet_plies,
        "last_move": game.last_move and game.last_move._asdict(),
        "winner": winner and winner.value,
        "reason": reason and reason.value,
        "opening": game.opening,
        "moved_version": game.moved_version,
        "clock_since": clock_since,
        "deadline": deadline,
        "warn_at": warn_at,
        "offers": None if game.offers == _NO_OFFERS else _stored_offers(game.offers),
        "tags": None if game.tags is None else dict(game.tags),
        "times": game.times or None,
        "times_left": " ".join(map(str, game.times_left)) or None,
        "finished_at": game.finished_at,
        "ratings": [list(each) for each in game.ratings] or None,
        "annotations": game.annotations.text or None,
    }


def read_match(values: Sequence[Any]) -> Match:
    """From the columns of a match, followed by those of its current game and of the game before that."""
    try:
        return _read_match(values)
    except (KeyError, TypeError, ValueError) as error:  # a setting, a rule set or an ending that this release lacks
        raise NewerRow from error


def _read_match(values: Sequence[Any]) -> Match:
    row = dict(zip(_MATCH_KEYS, values, strict=False))
    settings = _settings(row["settings"])
    variant = settings.variant
    both_games, number = values[len(_MATCH_KEYS) :], row["game_number"] or 0
    return Match(
        id=row["id"],
        settings=settings,
        seed=row["seed"],
        created_at=row["created_at"],
        red=row["red_owner"] and Seat(row["red_owner"], row["red_name"], row["red_computer"]),
        white=row["white_owner"] and Seat(row["white_owner"], row["white_name"], row["white_computer"]),
        version=row["version"],
        revision=row["revision"],
        status=Status(row["status"]),
        game=read_game(both_games[: len(_GAME_KEYS)], variant) if number else None,
        previous=read_game(both_games[len(_GAME_KEYS) :], variant) if number > 1 else None,
        results=tuple(Result(_COLORS[winner], Reason(reason)) for winner, reason in row["results"]),
        winner=_COLORS[row["winner"]],
        ending=row["ending"] and Ending(row["ending"]),
        cancellation=row["cancellation"] and _cancellation(**row["cancellation"]),
        yet_to_move=tuple(map(Color, (row["yet_to_move"] or "").split())),
        red_timeouts=row["red_timeouts"],
        white_timeouts=row["white_timeouts"],
        clock_moves=row["clock_moves"],
        room_code=row["room_code"],
        computer_slot=row["computer_slot"],
        expires_at=row["expires_at"],
        rematch_offer=_offer(row["rematch_offer"], row["rematch_ended"]),
        rematch_id=row["rematch_id"],
        due_at=row["due_at"],
        payer=row["payer"],
        changed_at=row["changed_at"],
        seek=row["seek_color"] and _seek(row),
    )


def _seek(row: Row) -> Seek:
    avoid = {Color(color): tuple(ids) for color, ids in (row["avoid"] or {}).items()}
    places = (row[column] for column in ("open_seconds", "present_until", "pool_key", "seek_id", "seek_rating"))
    return Seek._make((Color(row["seek_color"]), *places, avoid))


def read_game(values: Sequence[Any], variant: Variant) -> Game:
    row = dict(zip(_GAME_KEYS, values, strict=True))
    moves = tuple(map(sys.intern, row["moves"].split()))  # a long game repeats a few moves
    last, offers = row["last_move"], row["offers"]
    return Game(
        number=row["number"],
        start=_read_fen(row["start_fen"], variant),
        state=_resumed(_read_fen(row["resume_fen"], variant), moves[len(moves) - row["quiet_plies"] :]),
        created_at=row["created_at"],
        moves=moves,
        sources=row["sources"],
        last_move=last and Move(tuple(last["path"]), tuple(last["captures"]), last["crowns"]),
        result=row["reason"] and Result(_COLORS[row["winner"]], Reason(row["reason"])),
        opening=row["opening"],
        moved_version=row["moved_version"],
        clock=row["deadline"] and Clock(row["clock_since"], row["deadline"], row["warn_at"]),
        offers=_offers(offers) if offers else _NO_OFFERS,
        tags=row["tags"],
        times=row["times"] or "",
        times_left=tuple(map(int, (row["times_left"] or "").split())),
        finished_at=row["finished_at"],
        ratings=tuple(SeatRating(*each) for each in row["ratings"] or ()),
        annotations=Annotations(row["annotations"]) if row["annotations"] else NO_ANNOTATIONS,
    )


def _stored_settings(settings: MatchSettings) -> Row:
    later = [key for key in _LATER_SETTINGS if getattr(settings, key) != MatchSettings._field_defaults[key]]
    return {key: getattr(settings, key) for key in (*_SETTINGS, *later)}


def _settings(stored: Row) -> MatchSettings:
    """A key that the release which stored them did not have takes its default."""
    return MatchSettings(**stored)._replace(first=Color(stored["first"]), moves=tuple(stored.get("moves", ())))


def _cancellation(reason: str, by: str | None, seek_id: str | None) -> Cancellation:
    return Cancellation(CancelReason(reason), _COLORS[by], seek_id)


def _stored_offers(offers: Offers) -> Row:
    draw, undo, spent = offers
    return {"draw": draw.by, "undo": undo.by, "draw_ended": draw.ended, "undo_ended": undo.ended, "spent": spent}


def _offers(stored: Row) -> Offers:
    draw, undo = (_offer(stored[kind], stored.get(f"{kind}_ended")) for kind in ("draw", "undo"))
    return Offers(draw, undo, tuple(stored["spent"]))


def _offer(by: str | None, ended: str | None) -> Offer:
    return Offer(_COLORS[by], OfferEnding(ended) if ended else None)


def _resumed(position: Position, quiet_notations: Sequence[str]) -> GameState:
    """The moves since the last capture or crowning were checked when played, so none is generated again."""
    moves = tuple(map(_quiet_move, quiet_notations))
    earlier = []
    for move in moves:
        earlier.append(position)
        position = after(position, move)
    return GameState(position, tuple(earlier), moves)


@lru_cache(maxsize=1024)
def _quiet_move(notation: str) -> Move:
    return Move(read_path(notation), (), False)
