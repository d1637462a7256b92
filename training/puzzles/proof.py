"""Turns a position into a puzzle's solution and refutations, if it has exactly one way to its goal."""

from collections.abc import Sequence

from service.coach.facts.exchange import Lookahead, captures_in
from service.engine import Engine, Line, Query, Tables
from service.engine.tuning import JUDGE_TUNING
from service.rules import GameState, Move, Outcome, Position

# A score past WON is taken as a win, and one within LEVEL as a draw. No move of a puzzle may lie between the two.
WON, LEVEL = 120, 22
# A solution is sketched by short searches. Each turn is proven by the usual search and by one that reduces nothing.
SKETCH_NODES, PROOF_NODES, JUDGE_NODES = 12_000, 200_000, 50_000
GLANCE_NODES, REFUTATION_NODES = 3_000, 50_000
MIN_PLIES, MAX_PLIES = 3, 15
# With so few pieces left, a draw needs no showing.
PLAIN_DRAW_PIECES = 4


def goal_of(best: int, second: int) -> Outcome | None:
    """What the best move alone achieves."""
    if best >= WON and second <= LEVEL:
        return Outcome.WIN
    return Outcome.DRAW if abs(best) <= LEVEL and second <= -WON else None


def point_is_made(start: Position, state: GameState, last: Move, goal: Outcome) -> bool:
    """After a move of the solver's: the game is won, or a capture has settled it with none still to come."""
    if state.result:
        return True
    if not last.captures or captures_in(state.position):
        return False
    before, now = start.lead(start.turn), state.position.lead(start.turn)
    if goal is Outcome.WIN:
        return now > max(0, before)
    return now >= max(0, before) or state.position.piece_count <= PLAIN_DRAW_PIECES


class Prover:
    def __init__(self, tables: Tables) -> None:
        self.engine, self._judge = Engine(tables), Engine(tables, tuning=JUDGE_TUNING)

    def sketch(self, start: GameState, goal: Outcome) -> list[Move] | None:
        """The play up to where the point is made."""
        state, moves = start, list[Move]()
        while len(moves) < MAX_PLIES and (move := self._only_move(self.engine, state, goal, SKETCH_NODES)):
            moves.append(move)
            state = state.play(move)
            if point_is_made(start.position, state, move, goal):
                return moves if len(moves) >= MIN_PLIES else None
            moves.append(self._defence(state))
            state = state.play(moves[-1])
        return None

    def prove(self, state: GameState, goal: Outcome, solution: Sequence[Move]) -> list[dict[Move, Move]] | None:
        """The refutation of every wrong try at each turn, if deep searches bear the whole solution out."""
        turns = []
        for ply, move in enumerate(solution):
            turns += [(state, move)] * (ply % 2 == 0)
            state = state.play(move)
        for engine, nodes in (self._judge, JUDGE_NODES), (self.engine, PROOF_NODES):
            if any(self._only_move(engine, turn, goal, nodes) != key for turn, key in turns):
                return None
        # The defence must have been a real one: it may not turn a draw into a loss.
        if not state.result and goal_of(-self._best(state, SKETCH_NODES).score, -WON) is not goal:
            return None
        refutations: list[dict[Move, Move]] = []
        for turn, key in turns:
            replies = {move: self._refutation(turn.play(move), goal) for move in turn.legal_moves if move != key}
            refutations.append({move: reply for move, reply in replies.items() if reply})
            if len(refutations[-1]) < len(replies):
                return None
        return refutations

    def _only_move(self, engine: Engine, state: GameState, goal: Outcome, nodes: int) -> Move | None:
        if len(state.legal_moves) < 2:
            return next(iter(state.legal_moves), None)
        best, second = engine.analyse(state, Query(nodes=nodes, lines=2)).lines
        return best.move if goal_of(best.score, second.score) is goal else None

    def _defence(self, state: GameState) -> Move:
        """Where it can, the defender gives nothing away, so that the solver has to show the point."""
        moves = tuple(Lookahead().safe_moves(state.position)) or state.legal_moves
        return moves[0] if len(moves) == 1 else self._best(state, SKETCH_NODES, moves).move

    def _refutation(self, tried: GameState, goal: Outcome) -> Move | None:
        if tried.result:
            return None
        reply = self._best(tried, GLANCE_NODES)
        if not reply.outcome and reply.score < WON:
            reply = self._best(tried, REFUTATION_NODES)
        return reply.move if reply.score >= (-2 * LEVEL if goal is Outcome.WIN else WON - LEVEL) else None

    def _best(self, state: GameState, nodes: int, among: tuple[Move, ...] = ()) -> Line:
        return self.engine.analyse(state, Query(nodes=nodes, moves=among)).best
