"""A recorded game becomes an ordinary match of one game."""

from service.match.game import SOURCE_LETTERS, Game, MoveSource
from service.match.model import Match, MatchSettings, Seat, Status
from service.match.series import advanced, with_moves
from service.notation.moves import write_move
from service.notation.openings import opening_of
from service.notation.pdn import GameRecord, player_name
from service.rules import Color, GameState

_NAME_LENGTH = 100  # as for any seat; the tag keeps the whole of a longer one


def imported(match_id: str, record: GameRecord, state: GameState, owner: str, secret_seed: int, now: int) -> Match:
    """`state` is the game's last. The importer holds both seats, and so can play an unfinished game on."""
    tags, start, moves, result, annotations = record
    settings = MatchSettings.starting_from(start)
    red, white = (
        Seat(owner, (name := player_name(tags, color, start.turn)) and name[:_NAME_LENGTH]) for color in Color
    )
    game = Game(
        number=1,
        start=start,
        state=state,
        created_at=now,
        moves=tuple(map(write_move, moves)),
        sources=SOURCE_LETTERS[MoveSource.PLAYER] * len(moves),
        last_move=moves[-1] if moves else None,
        result=result,
        opening=opening_of(start, moves),
        tags=tags,
        annotations=annotations,
    )
    match = Match(match_id, settings, secret_seed, now, red, white, version=0, status=Status.ACTIVE)
    match = with_moves(match, game, now)
    assert match.game
    return advanced(match._replace(game=match.game._replace(finished_at=None)), now)  # it ended at an unknown time
