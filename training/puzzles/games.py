"""Games between mixed levels, watched for the moments when one move alone wins or holds."""

from collections.abc import Iterator
from random import Random

from service.engine import Engine, Level, Query, Tables, choose
from service.notation.openings import BALLOTS, position_after
from service.rules import ENGLISH, Color, GameState, Outcome, Variant, after, starting_position
from training.puzzles.proof import WON, goal_of

PLAYERS = (Level.EASY, Level.EASY, Level.CASUAL, Level.CASUAL, Level.MEDIUM, Level.STRONG)
SIFT_NODES = 2_000
CLOSE = 45
LEAST_CHOICES, LEAST_PIECES = 3, 5
MOST_MOVES, MOST_QUIET_PLIES = 160, 24


def candidates(
    engine: Engine, tables: Tables, dice: Random, variant: Variant = ENGLISH
) -> Iterator[tuple[GameState, Outcome]]:
    """One game. A bad move is taken back, so that the game stays close and reaches an ending."""
    players = {color: dice.choice(PLAYERS) for color in Color}
    state = GameState(
        position_after(dice.choice(BALLOTS)) if variant is ENGLISH else starting_position(variant=variant)
    )
    close, seen = [state], set()
    for _ in range(MOST_MOVES):
        position = state.position
        if state.result or position.piece_count < LEAST_PIECES or state.quiet_plies > MOST_QUIET_PLIES:
            return
        if len(state.legal_moves) == 1:
            state = state.play(state.legal_moves[0])
            continue
        best, second = _two_best(engine, tables, state)
        if position not in seen and len(state.legal_moves) >= LEAST_CHOICES and (goal := goal_of(best, second)):
            yield GameState(position), goal
        if abs(best) <= CLOSE:
            close.append(state)
        else:
            if position in seen:  # the player insists, so the trouble began earlier
                del close[max(1, len(close) - 2) :]
            state = close[-1]
        seen.add(position)
        state = state.play(choose(engine, state, players[state.position.turn], dice.getrandbits(32)).best.move)


def _two_best(engine: Engine, tables: Tables, state: GameState) -> list[int]:
    if tables.covers(state.position):
        outcomes = (tables.outcome(after(state.position, move)) for move in state.legal_moves)
        return sorted((-WON * outcome.sign for outcome in outcomes if outcome), reverse=True)[:2]
    return [line.score for line in engine.analyse(state, Query(nodes=SIFT_NODES, lines=2)).lines]
