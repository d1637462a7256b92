"""Solving a puzzle. Nothing is stored: each try comes with the play so far."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from service.coach import HintReason
from service.coach.facts.variation import Variation
from service.coach.judging.decision import Decision
from service.coach.reasons.puzzles import conclude, encourage, refute, told_line
from service.engine import Analyse, Line, Query
from service.match.errors import NotFound
from service.notation.moves import WrittenMove
from service.notation.position import WrittenPosition
from service.notation.squares import Notation
from service.notation.typed import quoted
from service.play.advice.searches import Searches
from service.play.caller import Caller
from service.play.runtime.pool import Priority
from service.play.runtime.services import Services
from service.puzzles import Puzzle, puzzle_by_id
from service.rules import GameState, Move, after
from service.rules.errors import InvalidRequest

# The refutation is stored. This search only finds the play that follows it.
SEQUEL_NODES = 40_000


class TryStatus(StrEnum):
    CONTINUE = "continue"
    SOLVED = "solved"
    WRONG = "wrong"


class Try(NamedTuple):
    move: WrittenMove
    moves: str | Sequence[WrittenMove] = ()
    notation: Notation = Notation.USUAL


class Answer(NamedTuple):
    status: TryStatus
    line: tuple[Move, ...]  # the try, any reply, and the rest of a refutation
    state: GameState  # after the try and the reply
    reasons: tuple[HintReason, ...]


def find_puzzle(puzzle_id: str) -> Puzzle:
    if puzzle := puzzle_by_id(puzzle_id.strip().lower()):
        return puzzle
    raise NotFound(f"There is no puzzle {quoted(puzzle_id)}: /v1/puzzles lists them.")


def answer(services: Services, caller: Caller, puzzle: Puzzle, attempt: Try) -> Answer:
    written = WrittenPosition(puzzle.fen, variant=puzzle.variant, moves=attempt.moves, notation=attempt.notation)
    ply = _plies_solved(puzzle, written.read().moves, attempt.notation.of(puzzle.variant))
    _, _, state, move = written.read(attempt.move)
    assert move
    if refutation := puzzle.refutation(ply, move):
        refuted = _refuted(Searches(services.pool, caller, Priority.HINT), puzzle, state, move, refutation)
        return _discreet(refuted, puzzle.moves[ply::2])
    return accepted(puzzle, state, move, ply)


def accepted(puzzle: Puzzle, state: GameState, move: Move, ply: int) -> Answer:
    """The answer to the right move, after `ply` plies of the solution."""
    reply = puzzle.moves[ply + 1 : ply + 2]
    choice = Variation(state.position, Line((move, *reply), 0))
    if reply:
        reasons = encourage(state, choice, puzzle.goal)
        return Answer(TryStatus.CONTINUE, choice.line.moves, state.play(move).play(*reply), reasons)
    return Answer(TryStatus.SOLVED, (move,), state.play(move), conclude(state, choice, puzzle))


def _plies_solved(puzzle: Puzzle, played: Sequence[Move], notation: Notation) -> int:
    position, solution = puzzle.start.position, puzzle.moves
    for ply, (move, right) in enumerate(zip(played, solution, strict=False), 1):
        # A king that captures in a ring may go round either way.
        if after(position, move) != (position := after(position, right)):
            raise InvalidRequest(
                "moves",
                f"Ply {ply}, {notation.move(move)}, leaves the solution. "
                "Send only the right tries and their replies, and leave a wrong try out.",
            )
    if len(played) >= len(solution):
        raise InvalidRequest("moves", f"The puzzle is solved after {len(solution)} plies: there is no move to try.")
    if len(played) % 2:
        raise InvalidRequest("moves", "The defender is to move: add the `reply` to the last try.")
    return len(played)


def _refuted(analyse: Analyse, puzzle: Puzzle, state: GameState, move: Move, refutation: Move) -> Answer:
    tried = state.play(move)
    sequel = analyse(tried, Query(nodes=SEQUEL_NODES, moves=(refutation,))).best
    choice = Variation(state.position, Line((move, *sequel.moves), -sequel.score))
    decision = Decision(state, choice, [], choice.score, 0, analyse)
    line = told_line(choice).moves
    return Answer(TryStatus.WRONG, line, tried.play(refutation), refute(decision, puzzle.goal))


def _discreet(answer: Answer, to_find: Sequence[Move]) -> Answer:
    """A refutation in which the solver goes on to make a move of the solution ends with the reply."""
    named = [*answer.line[2:], *(move for reason in answer.reasons for move in reason.moves[1:])]
    if {move.path for move in named}.isdisjoint(move.path for move in to_find):
        return answer
    return answer._replace(line=answer.line[:2], reasons=answer.reasons[:1])
