"""Stored games, matches and rooms."""

from service.api.documents import Document
from service.api.documents.positions import move_document, position_with_result, result_document
from service.match import Game, Match, MatchSettings, Status, game_id, player_id
from service.match.model import ERASED
from service.notation.fen import write_fen
from service.notation.squares import Notation
from service.rules import Color
from service.times import timestamp

# Listed here, so that what is stored can change while the answer stays the same.
_PUBLIC_SETTINGS = (
    *("first_to", "max_games", "first", "fen", "flying_kings", "ballot", "seed"),
    *("move_seconds", "forfeit_after", "hints", "takebacks", "moves"),
    *("clock_seconds", "increment_seconds", "rated"),
)


def game_document(match: Match, game: Game, owner: str, now: int, notation: Notation = Notation.USUAL) -> Document:
    notation = notation.of(game.start.variant)
    last_move = game.last_move and move_document(game.last_move, notation) | {
        "color": game.turn.opponent,
        "source": game.source_of(-1),
    }
    has_next = match.game and match.game.number > game.number
    return {
        "id": game_id(match.id, game.number),
        "match_id": match.id,
        "number": game.number,
        "version": match.version,
        **position_with_result(game.state, game.result, game.opening, notation),
        "start_fen": write_fen(game.start),
        "moves": notation.rewritten(game.moves),
        "last_move": last_move,
        "players": _players(match, game),
        "you": match.colors_of(owner),
        "clock": _clock(match, game, now),
        "offers": {
            "draw": game.offers.draw.by,
            "undo": game.offers.undo.by,
            "draw_ended": game.offers.draw.ended,
            "undo_ended": game.offers.undo.ended,
        },
        "next_game_id": game_id(match.id, game.number + 1) if has_next else None,
        "created_at": timestamp(game.created_at),
        "finished_at": _time(game.finished_at),
        "tags": game.tags,
    }


def _time(milliseconds: int | None) -> str | None:
    return None if milliseconds is None else timestamp(milliseconds)


def _clock(match: Match, game: Game, now: int) -> Document | None:
    if game.clock is None:
        return None
    remaining, total = max(0, game.clock.deadline - now), match.settings.clock_seconds
    left = {color: total and game.time_left(color, 1000 * total) for color in Color}
    if total and game.is_clock_running:
        left[game.turn] = remaining
    return {
        "move_seconds": match.settings.move_seconds or 0,
        "deadline": timestamp(game.clock.deadline),
        "remaining_ms": remaining,
        "red_ms": left[Color.RED],
        "white_ms": left[Color.WHITE],
        "started": not total or game.is_clock_running,
    }


def _player(match: Match, game: Game | None, color: Color) -> Document | None:
    if (seat := match.seat(color)) is None:
        return None
    is_known = not (seat.computer or match.is_imported or seat.owner == ERASED)
    marks = game.rating_of(color) if game else match.seek and (match.seek.rating, None)
    rating, change = marks if marks and seat.owner != ERASED else (None, None)
    return {
        "name": seat.name,
        "computer": seat.computer,
        "player_id": player_id(seat.owner) if is_known else None,
        "rating": rating,
        "rating_change": change,
    }


def _players(match: Match, game: Game | None) -> Document:
    return {color.value: _player(match, game, color) for color in Color}


def _settings(settings: MatchSettings) -> Document:
    return {name: getattr(settings, name) for name in _PUBLIC_SETTINGS} | {"variant": settings.rule_set}


def match_document(match: Match, owner: str, now: int, notation: Notation = Notation.USUAL) -> Document:
    you = match.colors_of(owner)
    results = [*match.results, None] if match.status is Status.ACTIVE else match.results
    return {
        "id": match.id,
        "version": match.version,
        "status": match.status,
        "first_to": match.settings.first_to,
        "settings": _settings(match.settings),
        "players": _players(match, match.game),
        "you": you,
        "score": {"red": match.wins(Color.RED), "white": match.wins(Color.WHITE), "draws": match.wins(None)},
        "timeouts": {"red": match.red_timeouts, "white": match.white_timeouts},
        "winner": match.winner,
        "reason": match.ending,
        "cancellation": _cancellation(match, you),
        "room_code": match.room_code if you else None,
        "expires_at": _time(match.expires_at),
        "games": [
            {"id": game_id(match.id, number), "number": number, "result": result_document(result)}
            for number, result in enumerate(results, 1)
        ],
        "game": match.game and game_document(match, match.game, owner, now, notation),
        "previous_game": match.previous and game_document(match, match.previous, owner, now, notation),
        "rematch": {
            "offered_by": match.rematch_offer.by,
            "expires_at": match.rematch_offer.by and _time(match.due_at),
            "ended": match.rematch_offer.ended,
            "match_id": match.rematch_id,
        },
        "created_at": timestamp(match.created_at),
    }


def _cancellation(match: Match, you: list[Color]) -> Document | None:
    """Whoever has the new seek's id can follow its game, so only its own player is shown it."""
    if not (why := match.cancellation):
        return None
    return {"reason": why.reason, "by": why.by, "seek_id": why.seek_id if you and why.by not in you else None}


def room_document(match: Match) -> Document:
    """Without the match's id, which would let whoever saw the code follow a game that is not theirs."""
    return {
        "room_code": match.room_code,
        "status": match.status,
        "first_to": match.settings.first_to,
        "settings": _settings(match.settings),
        "players": _players(match, match.game),
        "expires_at": _time(match.expires_at),
    }
