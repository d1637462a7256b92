"""What the load is made of: random games, as URLs and as stored matches."""

import random
from collections.abc import Sequence

from service.match import Match, MatchSettings, Seat, seating, turns
from service.notation.fen import write_fen
from service.notation.moves import write_move
from service.play.caller import new_id, token_hash
from service.play.runtime.services import wall_clock
from service.rules import GameState, starting_position

# The limits are counted as usual, but one address has to be able to send all of the load.
COUNTED = {"CHECKERS_RATE_LIMIT": "on"} | {
    f"CHECKERS_{name}_PER_MINUTE": "10000000" for name in ("REQUESTS", "MATCHES", "SEARCH_SECONDS")
}
# The server takes the benchmark for its proxy, so each client has the address that its X-Forwarded-For gives.
DEFAULT_LIMITS = {"CHECKERS_RATE_LIMIT": "on", "CHECKERS_PROXY_HOPS": "1"}


def random_game(chance: random.Random, plies: int) -> tuple[list[str], list[str]]:
    """The moves of a game that is still unfinished after them, and the FEN after each."""
    while True:
        state, moves, fens = GameState(starting_position()), list[str](), list[str]()
        while not state.result:
            if len(moves) == plies:
                return moves, fens
            move = chance.choice(state.legal_moves)
            state = state.play(move)
            moves.append(write_move(move))
            fens.append(write_fen(state.position))


def varied_fens(chance: random.Random, count: int) -> list[str]:
    """Distinct positions, from the first 60 plies."""
    fens: dict[str, None] = {}
    while len(fens) < count:
        fens |= dict.fromkeys(random_game(chance, 60)[1])
    return chance.sample(list(fens), count)


def played_match(token: str, moves: Sequence[str]) -> Match:
    seat, now = Seat(token_hash(token)), wall_clock()
    match = seating.create(new_id(), MatchSettings(), seat, seat, 0, now)
    for move in moves:
        match = turns.play(match, 1, seat.owner, move, None, now)
    return match


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[len(values) * percent // 100]
