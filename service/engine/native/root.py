"""The top of the search: iterative deepening over the root's moves, for one line or several."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product

import cython
from cython.cimports.libc.stdlib import free, malloc
from cython.cimports.libc.string import memset
from cython.cimports.service.engine.native.evaluation import Evaluator
from cython.cimports.service.engine.native.frame import FramePtr
from cython.cimports.service.engine.native.scores import (
    INFINITE,
    LOGIT,
    MAN,
    MAX_ESTIMATE,
    TABLE_WIN,
    WIN,
)
from cython.cimports.service.engine.native.search import COUNTS, MAX_QUIET_PLIES, Tree, now
from cython.cimports.service.engine.native.transposition import TTEntryPtr, key_of, scramble
from cython.cimports.service.rules.native.bits import Ply
from cython.cimports.service.rules.native.bridge import board_of, move_of, ply_of
from cython.cimports.service.rules.native.movegen import MAX_PLAIN_MOVES, generate
from cython.cimports.service.tablebase.native.lookup import Lookup

from service.engine.native.search import BUCKETS
from service.rules import GameState, Move, Variant
from service.rules.board import move_limit

SCALE = {"man": MAN, "logit": LOGIT, "max_estimate": MAX_ESTIMATE, "table_win": TABLE_WIN, "win": WIN}
MAX_DEPTH = 100

Candidate = cython.struct(ply=Ply, number=cython.int, score=cython.int)


@cache
def move_limits(variant: Variant) -> bytes:
    """For each count of the sides' men and kings, twice the plies of the limit, plus 1 if they are of kings only.

    It is empty where they are all the same.
    """
    counts = product(range(COUNTS), repeat=4) if callable(variant.move_limit) else ()
    return bytes([2 * plies + kings_only for plies, kings_only in (move_limit(variant, *each) for each in counts)])


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def sharpness(score: cython.int, unrest: cython.double, rivalry: cython.double) -> cython.double:
    """The share of its normal nodes after which a search begins no new iteration.

    Most goes to a game whose result hangs in the balance, whose score is moving, and whose other moves are hard to
    refute. `rivalry` is their share of the last iteration.
    """
    lead: cython.double = abs(score) / cython.cast(cython.double, LOGIT)
    if lead > 3:
        return 0.1
    stakes: cython.double = 0.7 + 2 * lead if lead < 0.4 else 1.5 if lead < 1.5 else 1.5 - 0.8 * (lead - 1.5)
    return 0.35 * stakes * (1 + min(unrest, 3.0)) * (0.4 + 1.4 * rivalry)


@cython.final
@cython.cclass
class Searcher:
    """One thread's search. Scores are in the units of scores.pxd."""

    tree: Tree
    root: FramePtr
    candidates: cython.pointer[Candidate]
    count: cython.int
    tuning: object
    on_rivals: cython.longlong  # the nodes of this iteration that went to other moves than the first
    depth = cython.declare(cython.int, visibility="readonly")
    nodes = cython.declare(cython.longlong, visibility="readonly")

    def __init__(self, tuning: Mapping[str, int], tables: Lookup) -> None:
        self.tree, self.tuning = Tree(tuning, tables), tuning
        self.root = self.tree.frames + MAX_QUIET_PLIES

    def clear(self, nodes: int) -> None:
        """Drops all that earlier searches learned. Clearing takes time, so only a table fit for `nodes` is used."""
        self.tree.clear(min(1 << (nodes // 4).bit_length(), BUCKETS))

    def use_whole_table(self) -> None:
        self.tree.transpositions.bucket_mask = BUCKETS - 1

    def rank(
        self,
        state: GameState,
        moves: Sequence[Move],
        evaluator: Evaluator,
        table_pieces: int,
        *,
        lines: cython.int = 1,
        seconds: float = 1e9,
        nodes: int = 1 << 62,
        normal_nodes: int | None = None,
        depth: cython.int = MAX_DEPTH,
        tuning: Mapping[str, int] | None = None,
    ) -> list[tuple[Move, int]]:
        """The best `lines` of `moves` with their scores, best first. The root must lie outside `table_pieces`.

        `normal_nodes` is as in `Query`. `tuning` is for this search alone, and cannot change the table of reductions.
        """
        tree: Tree = self.tree
        tree.tuning = tuning or self.tuning
        normal: cython.double = normal_nodes or 1e30
        tree.deadline = now() + seconds
        tree.node_limit = nodes
        tree.nodes = tree.next_check = 0
        tree.stopped = False
        tree.age = (tree.age + 4 * (tuning is None)) & 0xFC
        tree.evaluator = evaluator
        tree.table_pieces = table_pieces
        memset(cython.address(tree.corrections), 0, cython.sizeof(tree.corrections))
        self.set_root(state)
        # Searches with other tables, or by the rules of thumb, share the transposition table and none of its entries.
        tree.transpositions.salt ^= scramble(2 * table_pieces + (evaluator.network == cython.NULL))
        self.count = len(moves)
        lines = min(lines, self.count)
        self.candidates = cython.cast(cython.pointer[Candidate], malloc(self.count * cython.sizeof(Candidate)))
        if not self.candidates:
            raise MemoryError
        try:
            for number, move in enumerate(moves):
                self.candidates[number] = Candidate(ply_of(move, state.position.variant.mirrored), number, 0)
            with cython.nogil:
                self.deepen(lines, depth, normal)
            self.nodes = tree.nodes
            return [(moves[self.candidates[line].number], self.candidates[line].score) for line in range(lines)]
        finally:
            free(self.candidates)

    def expected_move(self, state: GameState) -> Move | None:
        """The move that the last search expects in a position on one of its lines."""
        tree: Tree = self.tree
        # This runs after the deadline, for every ply of every line, so it leaves the game's history alone.
        self.root.board = board_of(state.position)
        self.root.key = key_of(cython.address(self.root.board))
        entry: TTEntryPtr = tree.probe(self.root)
        count: cython.int = generate(cython.address(self.root.board), tree.plies, MAX_PLAIN_MOVES)
        if not entry or entry.move >= min(count, MAX_PLAIN_MOVES):
            return None
        move: Move = move_of(tree.plies + entry.move, state.position.variant.mirrored)
        return move

    @cython.cfunc
    def set_root(self, state: GameState) -> cython.void:
        variant = state.position.variant
        limit, limits = state.position.move_limit, move_limits(variant)
        self.tree.repetition_limit = variant.repetition_limit
        self.tree.limits = cython.cast(cython.p_uchar, limits) if limits else cython.NULL
        history = state.history[-limit.plies :]
        frame: FramePtr = self.root - len(history)
        for position in history:
            frame += 1
            frame.board = board_of(position)
            frame.key = key_of(cython.address(frame.board))
        frame.ply = frame.last_move = frame.own_move = 0
        frame.in_probcut = frame.after_capture = False
        frame.limit, frame.kings_only = limit
        frame.quiet_plies = frame.king_plies = len(history) - 1
        (frame + 1).plies = self.tree.plies
        self.tree.transpositions.salt = 0  # a key covers how the pieces move, and no two rule sets move alike
        # A proof from another search may pass through a position that this game has seen twice, where it could now be
        # a draw. Salting the keys with those positions hides such entries.
        if len(set(history)) < len(history):
            for position in {position for position in history if history.count(position) > 1}:
                board = board_of(position)
                self.tree.transpositions.salt ^= scramble(key_of(cython.address(board)))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def deepen(self, lines: cython.int, max_depth: cython.int, normal_nodes: cython.double) -> cython.void:
        # A first guess at each move, so that there is an answer however soon the limit comes.
        index: cython.int
        for index in range(self.count):
            self.tree.descend(self.root, cython.address(self.candidates[index].ply))
            self.candidates[index].score = -self.tree.evaluator.evaluate(cython.address((self.root + 1).board))
        self.sort(self.count)
        self.depth = 0
        unrest: cython.double = 0  # how much the best move and its score have changed of late
        while self.depth < max_depth and not self.tree.stopped:
            slowest: cython.int = 0
            before = self.candidates[0]
            started: cython.longlong = self.tree.nodes
            self.on_rivals = 0
            for index in range(lines):
                self.aspire(index, self.depth + 1)
                score: cython.int = abs(self.candidates[index].score)
                slowest = max(slowest, (WIN if score > TABLE_WIN else TABLE_WIN) - score)
            self.depth += not self.tree.stopped
            self.sort(lines)
            if self.depth > slowest + 8:
                break  # every line is proven, and a quicker proof would have shown by now
            best = self.candidates[0]
            unrest = (
                0.6 * unrest + 0.25 * (best.number != before.number) + min(abs(best.score - before.score), 200) / 50.0
            )
            rivalry: cython.double = self.on_rivals / (self.tree.nodes - started + 1.0)
            if self.tree.nodes > normal_nodes * sharpness(best.score, unrest, rivalry):
                break

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def aspire(self, line: cython.int, depth: cython.int) -> cython.void:
        """Finds the best of the moves from `line` on, in a window around its last score that widens as needed."""
        last: cython.int = self.candidates[line].score
        width: cython.int = self.tree.tuning.aspiration_window + abs(last) // 16 if depth > 3 else INFINITE
        alpha: cython.int = last - width
        beta: cython.int = last + width
        while not self.tree.stopped:
            # A bound is not a proof, so the window never ends among the proven scores.
            alpha = alpha if abs(alpha) < MAX_ESTIMATE else -INFINITE
            beta = beta if abs(beta) < MAX_ESTIMATE else INFINITE
            score: cython.int = self.search_root(line, alpha, beta, depth)
            width *= 2
            if score <= alpha:
                alpha = score - width
            elif score >= beta:
                beta = score + width
            else:
                break
        if self.tree.stopped and last >= -MAX_ESTIMATE:
            # The search stopped part-way. Even if this move has just been proven to lose, another that it did not reach
            # may hold, so the position is not reported as a proven loss.
            self.candidates[line].score = max(self.candidates[line].score, -MAX_ESTIMATE)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def search_root(self, line: cython.int, alpha: cython.int, beta: cython.int, depth: cython.int) -> cython.int:
        child: FramePtr = self.root + 1
        best: cython.int = -INFINITE
        index: cython.int
        for index in range(line, self.count):
            self.tree.descend(self.root, cython.address(self.candidates[index].ply))
            score: cython.int = alpha + 1
            started: cython.longlong = self.tree.nodes
            reduction: cython.int = self.tree.tuning.root_reduction
            if reduction and index > line + 1 and depth > 4:
                score = -self.tree.search(child, -alpha - 1, -alpha, depth - 1 - reduction, True)
            if index > line and score > alpha:
                score = -self.tree.search(child, -alpha - 1, -alpha, depth - 1, True)
            if score > alpha and (index == line or score < beta):
                score = -self.tree.search(child, -beta, -alpha, depth - 1, False)
            if self.tree.stopped:
                break
            self.on_rivals += (self.tree.nodes - started) * (index > 0)
            best = max(best, score)
            if score > alpha:
                alpha = self.candidates[index].score = score
                self.promote(index, line)
            if score >= beta:
                break
        return best

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def promote(self, index: cython.int, place: cython.int) -> cython.void:
        while index > place:
            self.candidates[index], self.candidates[index - 1] = self.candidates[index - 1], self.candidates[index]
            index -= 1

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def sort(self, count: cython.int) -> cython.void:
        index: cython.int
        for index in range(1, count):
            place: cython.int = index
            while place and self.candidates[place - 1].score < self.candidates[index].score:
                place -= 1
            self.promote(index, place)
