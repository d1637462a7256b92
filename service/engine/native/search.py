"""Principal-variation search below the root.

Only estimates are ever guessed at. No move is skipped while every move so far loses, so a score past MAX_ESTIMATE is
a proof.
"""

import mmap
from collections.abc import Mapping
from contextlib import suppress
from math import log

import cython
from cython.cimports.libc.string import memset
from cython.cimports.posix.time import CLOCK_MONOTONIC, clock_gettime, timespec
from cython.cimports.service.engine.native.correction import correction_of, learn_error
from cython.cimports.service.engine.native.evaluation import RECENT
from cython.cimports.service.engine.native.frame import FramePtr
from cython.cimports.service.engine.native.history import HistoryPtr, move_kind, record_of
from cython.cimports.service.engine.native.ordering import bring_best_forward, learn_cutoff, score_moves
from cython.cimports.service.engine.native.scores import (
    INFINITE,
    MAX_ESTIMATE,
    MAX_PLY,
    TABLE_WIN,
    WIN,
)
from cython.cimports.service.engine.native.search import CLOSE_GAME, COUNTS, MOST_LEAF_SACRIFICES, ROOM
from cython.cimports.service.engine.native.transposition import (
    BUCKET,
    EXACT,
    LOWER,
    NO_MOVE,
    UPPER,
    TTEntry,
    TTEntryPtr,
    bucket_of,
    find,
    key_of,
    place_for,
    prefetch,
    shifted,
)
from cython.cimports.service.rules.native.bits import (
    Board,
    BoardPtr,
    Ply,
    PlyPtr,
    Squares,
    count_bits,
    play,
)
from cython.cimports.service.rules.native.movegen import (
    MAX_PLAIN_MOVES,
    capturers,
    generate,
    generate_captures,
    generate_plain,
)
from cython.cimports.service.tablebase.native.lookup import MISSING, Lookup

BUCKETS = 1 << 18  # 16 MB


def now() -> cython.double:
    time = cython.declare(timespec)
    clock_gettime(CLOCK_MONOTONIC, cython.address(time))
    return time.tv_sec + time.tv_nsec * 1e-9


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def threatened(board: BoardPtr) -> cython.bint:
    passed: Board = board[0]
    passed.own, passed.rival, passed.forward = board.rival, board.own, -board.forward
    return capturers(cython.address(passed)) != 0


@cython.final
@cython.cclass
class Tree:
    """All the state of one thread's search."""

    def __init__(self, tuning: Mapping[str, int], tables: Lookup) -> None:
        self.tables = tables
        table_bytes: cython.Py_ssize_t = BUCKETS * BUCKET * cython.sizeof(TTEntry)
        self.memory = mmap.mmap(-1, table_bytes + ROOM * cython.sizeof(Ply), flags=mmap.MAP_PRIVATE)
        if hasattr(mmap, "MADV_HUGEPAGE"):
            with suppress(OSError):  # a kernel built without huge pages
                self.memory.madvise(mmap.MADV_HUGEPAGE)
        view = cython.declare(cython.uchar[::1], self.memory)
        self.transpositions.entries = cython.cast(TTEntryPtr, cython.address(view[0]))
        self.plies = cython.cast(PlyPtr, cython.address(view[table_bytes]))
        # Touching every page now keeps page faults out of the first timed search.
        self.clear(BUCKETS)
        self.tuning = tuning
        depth: cython.int
        tried: cython.int
        for depth in range(1, 64):
            for tried in range(1, 32):
                growth = self.tuning.lmr_growth * log(depth) * log(tried + 1)
                self.reductions[32 * depth + tried] = self.tuning.lmr_base + int(growth)

    def clear(self, buckets: cython.ulonglong) -> cython.void:
        """Starts afresh, in the first `buckets` of the table."""
        self.transpositions.bucket_mask = buckets - 1
        self.age = 0
        with cython.nogil:
            memset(self.transpositions.entries, 0, buckets * BUCKET * cython.sizeof(TTEntry))
            memset(cython.address(self.history), 0, cython.sizeof(self.history))

    def set_limit(self, frame: FramePtr) -> cython.void:
        board: BoardPtr = cython.address(frame.board)
        own: cython.int = count_bits(board.own & ~board.kings) * COUNTS + count_bits(board.own & board.kings)
        rival: cython.int = count_bits(board.rival & ~board.kings) * COUNTS + count_bits(board.rival & board.kings)
        entry: cython.int = self.limits[own * COUNTS * COUNTS + rival]
        frame.limit, frame.kings_only = entry >> 1, entry & 1

    def descend(self, frame: FramePtr, ply: PlyPtr) -> cython.void:
        """Plays a move into the next frame."""
        board: BoardPtr = cython.address(frame.board)
        child: FramePtr = frame + 1
        play(board, ply, cython.address(child.board))
        child.key = key_of(cython.address(child.board))
        prefetch(self.evaluator.recent + child.key % RECENT)
        child.ply = frame.ply + 1
        child.limit, child.kings_only = frame.limit, frame.kings_only
        if ply.captured or ply.crowns:
            child.quiet_plies = child.king_plies = 0
            if self.limits:
                self.set_limit(child)
        elif board.kings >> ply.origin & 1:
            child.quiet_plies, child.king_plies = frame.quiet_plies + 1, frame.king_plies + 1
        else:
            child.quiet_plies, child.king_plies = 0 if frame.kings_only else frame.quiet_plies + 1, 0
        child.in_probcut = frame.in_probcut
        child.after_capture = ply.captured != 0
        child.skipped = NO_MOVE
        child.own_move = frame.last_move
        child.last_move = move_kind(board, ply)

    def known_score(self, frame: FramePtr) -> cython.int:
        """The score that the rules or the tables give the position, or INFINITE when it has to be searched."""
        board: BoardPtr = cython.address(frame.board)
        if not board.own:
            return frame.ply - WIN
        # Going round once inside the search is a draw, since it can be done again. A position from the game's
        # past has to come up as often as the rules say.
        seen: cython.int = 1
        back: cython.int
        for back in range(4, frame.king_plies + 1, 2):
            if (frame - back).key == frame.key:
                seen += 1
                if seen == self.repetition_limit or back <= frame.ply:
                    return 0
        if frame.quiet_plies >= frame.limit:
            return 0 if generate(board, frame.plies, MAX_PLAIN_MOVES) else frame.ply - WIN
        # Only a capture leads into the tables, so no earlier ply can spoil what they say.
        if count_bits(board.own | board.rival) <= self.table_pieces:
            result: cython.int = self.tables.result(board)
            if result != MISSING:
                return result * (TABLE_WIN - frame.ply)
        return INFINITE

    def adjusted(self, frame: FramePtr, estimate: cython.int) -> cython.int:
        """The estimate, corrected by what this search has found in positions like it."""
        board: BoardPtr = cython.address(frame.board)
        estimate += correction_of(cython.address(self.corrections), board, self.tuning.correction_limit)
        estimate = max(-MAX_ESTIMATE, min(MAX_ESTIMATE, estimate))
        # An advantage is worth less as the draw by quiet plies nears, which makes the side ahead get on with it.
        if 4 * frame.quiet_plies <= frame.limit:
            return estimate
        return estimate * (110 - 80 * frame.quiet_plies // frame.limit) // 90

    def probe(self, frame: FramePtr) -> TTEntryPtr:
        return find(bucket_of(cython.address(self.transpositions), frame.key), frame.key ^ self.transpositions.salt)

    def store(
        self, frame: FramePtr, score: cython.int, estimate: cython.int, depth: cython.int, bound: cython.int
    ) -> cython.void:
        key: cython.ulonglong = frame.key ^ self.transpositions.salt
        entry: TTEntryPtr = place_for(bucket_of(cython.address(self.transpositions), frame.key), key, self.age)
        if entry.key != key or frame.best_move != NO_MOVE:
            entry.move = frame.best_move
        # A much deeper entry stays, unless it is old or this one is exact. The probe, being shallow, replaces none.
        is_fresh: cython.bint = bound != EXACT and entry.age_and_bound & 0xFC == self.age
        if entry.key == key and entry.depth > depth + 3 and (is_fresh or self.tuning.forcing):
            return
        entry.key = key
        entry.score = shifted(score, frame.ply)
        entry.estimate = estimate
        entry.depth = depth
        entry.quiet_plies = frame.quiet_plies
        entry.age_and_bound = self.age | bound

    def search(
        self, frame: FramePtr, alpha: cython.int, beta: cython.int, depth: cython.int, cut_node: cython.bint
    ) -> cython.int:
        board: BoardPtr = cython.address(frame.board)
        pv_node: cython.bint = beta - alpha > 1
        frame.best_move = NO_MOVE

        # 1. Stop at the limits, and where the result is known.
        if self.nodes >= self.next_check:
            self.stopped = self.nodes >= self.node_limit or now() >= self.deadline
            if self.stopped:
                return 0
            self.next_check = min(self.nodes + 512, self.node_limit)
        self.nodes += 1
        if depth > 0:
            prefetch(bucket_of(cython.address(self.transpositions), frame.key))
        score: cython.int = self.known_score(frame)
        if score != INFINITE:
            return score
        room: cython.int = self.plies + ROOM - frame.plies - 2 * MAX_PLAIN_MOVES
        if frame.ply >= MAX_PLY or room < 0:
            return self.evaluator.evaluate(board)

        # 2. Captures are always played out, and a forced one costs no depth.
        count: cython.int = 0
        estimate: cython.int = INFINITE
        hunters: Squares = capturers(board)
        if hunters:
            count = generate_captures(board, hunters, frame.plies, MAX_PLAIN_MOVES)
            if count > MAX_PLAIN_MOVES:
                return self.evaluator.evaluate(board)
            if count == 1:
                (frame + 1).plies = frame.plies + 1
                self.descend(frame, frame.plies)
                frame.best_move = 0
                return -self.search(frame + 1, -beta, -alpha, depth, not pv_node and not cut_node)
            depth = max(depth, 0)
        elif depth <= 0:
            # 3. A quiet leaf. Under threat, its estimate is trusted only when it is far from mattering.
            estimate = self.evaluator.evaluate_cached(board, frame.key)
            score = self.adjusted(frame, estimate)
            margin: cython.int = self.tuning.threat_margin
            if depth < 0 or score + margin <= alpha or score - margin >= beta or not threatened(board):
                if self.tuning.forcing and frame.after_capture and score < beta and depth > -MOST_LEAF_SACRIFICES:
                    return self.try_sacrifices(frame, score, alpha, beta, depth)
                return score

        # 4. Probe the transposition table. A proof holds only with as many quiet plies in hand as it was made with.
        first: cython.int = NO_MOVE
        known: cython.int = 0
        known_depth: cython.int = -1
        bound: cython.int = 0
        entry: TTEntryPtr = self.probe(frame) if depth > 0 else cython.NULL  # at a leaf, searching is quicker
        if entry:
            first, estimate = entry.move, entry.estimate
            known = shifted(entry.score, -frame.ply)
            if abs(known) <= MAX_ESTIMATE or frame.quiet_plies <= entry.quiet_plies:
                bound, known_depth = entry.age_and_bound & EXACT, entry.depth
            near_limit: cython.bint = max(frame.quiet_plies, entry.quiet_plies) + depth >= frame.limit * 9 // 10
            if (
                not pv_node
                and (known_depth >= depth or (known > MAX_ESTIMATE if known >= beta else known < -MAX_ESTIMATE))
                and bound & (LOWER if known >= beta else UPPER)
                and (not near_limit or frame.quiet_plies == entry.quiet_plies)
            ):
                return known

        # `expected` is the adjusted estimate. `guess` starts as that, and becomes the stored score if an earlier search
        # has shown the estimate to be too high or too low. Pruning goes by `guess`. A capture leaves both unset.
        expected: cython.int = INFINITE
        guess: cython.int = INFINITE
        if not hunters:
            count = generate_plain(board, frame.plies)
            if not count:
                return frame.ply - WIN
            if estimate == INFINITE:
                estimate = self.evaluator.evaluate_cached(board, frame.key)
            guess = expected = self.adjusted(frame, estimate)
            if abs(known) <= MAX_ESTIMATE and bound & (LOWER if known > guess else UPPER):
                guess = known
            if not pv_node and abs(beta) < MAX_ESTIMATE - 2000 and depth > 0:
                # 5. Reverse futility pruning: near the leaves, a large lead stands, unless a piece is under attack.
                raised: cython.int = beta + self.tuning.reverse_futility_base
                raised += self.tuning.reverse_futility_step * depth
                if depth <= self.tuning.reverse_futility_depth and guess >= raised and not threatened(board):
                    return (guess + beta) // 2
                # 6. ProbCut: further up, a shallower search confirms the lead. A null move would fail by zugzwang.
                # The side that has just accepted a sacrifice always has such a lead. So that a slow return is still
                # seen in the end, the reduction has a limit, and a line is reduced only once.
                raised = beta + self.tuning.probcut_base + self.tuning.probcut_step * depth
                if depth >= self.tuning.probcut_depth and guess >= raised and not frame.in_probcut:
                    shallower: cython.int = depth * self.tuning.probcut_share // 100
                    shallower = max(shallower, depth - self.tuning.probcut_max_reduction)
                    frame.in_probcut = True
                    score = self.search(frame, raised - 1, raised, shallower, True)
                    frame.in_probcut = False
                    if score >= raised:
                        return score if score > MAX_ESTIMATE else score - (raised - beta)
                    frame.best_move = NO_MOVE

        # 7. Internal iterative reduction: a position with no stored move has not mattered so far.
        depth -= first == NO_MOVE and depth >= self.tuning.iir_depth

        # 8. Singular extension: the stored move gets one ply more if a shallower search finds no other that is close.
        frame.extension = 0
        is_trusted: cython.bint = bound & LOWER != 0 and known_depth >= depth - 3 and abs(known) < CLOSE_GAME
        if depth >= self.tuning.singular_depth and is_trusted and first < count and count > 1 and frame.ply < 60:
            frame.skipped = first
            raised = known - self.tuning.singular_margin
            score = self.search_moves(frame, count, first, guess, raised - 1, raised, depth // 2, cut_node)
            frame.skipped = frame.best_move = NO_MOVE
            frame.extension = score < raised

        # 9. Search the moves.
        score = self.search_moves(frame, count, first, guess, alpha, beta, depth, cut_node)
        if self.stopped or depth <= 0:
            return score

        # 10. Store the answer. Where it shows that the estimate was too high or too low, learn from that.
        bound = LOWER if score >= beta else EXACT if score > alpha else UPPER
        self.store(frame, score, estimate, depth, bound)
        if not hunters and abs(score) < CLOSE_GAME and bound & (LOWER if score > expected else UPPER):
            error: cython.int = (score - expected) * depth * self.tuning.correction_rate // 64
            learn_error(cython.address(self.corrections), board, error)
        return score

    def try_sacrifices(
        self, frame: FramePtr, best: cython.int, alpha: cython.int, beta: cython.int, depth: cython.int
    ) -> cython.int:
        """A leaf in the middle of a combination may stand on its estimate, or compel another capture."""
        count: cython.int = generate_plain(cython.address(frame.board), frame.plies)
        child: FramePtr = frame + 1
        move: cython.int
        for move in range(count):
            child.plies = frame.plies + count
            self.descend(frame, frame.plies + move)
            if capturers(cython.address(child.board)):
                best = max(best, -self.search(child, -beta, -max(alpha, best), depth - 1, False))
                if best >= beta:
                    break
        return best

    def search_moves(
        self,
        frame: FramePtr,
        count: cython.int,
        first: cython.int,
        estimate: cython.int,
        alpha: cython.int,
        beta: cython.int,
        depth: cython.int,
        cut_node: cython.bint,
    ) -> cython.int:
        """Tries `first`, then the others, each less deeply the less it promises. A lone move costs no depth."""
        board: BoardPtr = cython.address(frame.board)
        child: FramePtr = frame + 1
        pv_node: cython.bint = beta - alpha > 1
        capturing: cython.bint = frame.plies.captured != 0
        history: HistoryPtr = cython.address(self.history)
        # The stored move often cuts off at once, so the others are scored only when it has not.
        order = cython.declare(cython.int[MAX_PLAIN_MOVES])
        order[0] = first
        stored: cython.bint = first < count
        best: cython.int = -INFINITE
        tried: cython.int
        for tried in range(count):
            if tried == stored:
                table = cython.address(self.transpositions) if depth > 1 else cython.NULL
                score_moves(frame, order + tried, count, first, history, self.tuning.sacrifice_order, table)
            if tried >= stored:
                bring_best_forward(order, tried, count)
            move: cython.int = order[tried] & 255
            if move == frame.skipped:
                best = -MAX_ESTIMATE
                continue
            child.plies = frame.plies + count
            self.descend(frame, frame.plies + move)
            below: cython.int = depth - (count > 1) + (0 if tried else frame.extension)
            reduction: cython.int = 0
            matters: cython.bint = not capturing and (tried or self.tuning.forcing)
            sacrifice: cython.bint = matters and capturers(cython.address(child.board)) != 0
            if sacrifice and self.tuning.forcing and depth > 0:
                below = depth
            elif tried and not capturing and best >= -MAX_ESTIMATE:
                # Futility pruning: near the leaves, a plain move cannot make up a large deficit. One that gives a
                # piece may, so it is skipped only at the last ply, for a larger deficit still.
                hope: cython.int = estimate + self.tuning.futility_base + self.tuning.futility_step * depth
                hope += sacrifice * self.tuning.futility_sacrifice
                reach: cython.int = 1 if sacrifice else self.tuning.futility_depth
                if (
                    depth <= reach
                    and hope <= alpha
                    and not frame.plies[move].crowns
                    and not (sacrifice and threatened(board))
                ):
                    best = max(best, min(hope, MAX_ESTIMATE))
                    continue
                # Late-move reduction, in hundredths of a ply.
                reduction = self.reductions[32 * min(depth, 63) + min(tried, 31)]
                record: cython.int = record_of(history, child.last_move, frame.last_move, frame.own_move)
                reduction -= record * self.tuning.lmr_history >> 14
                reduction += cut_node * self.tuning.lmr_cut_node + sacrifice * self.tuning.lmr_sacrifice
                # A side that has begun a combination is behind, and must be let finish it.
                reduction += (not sacrifice) * max(0, min(alpha - estimate, 256)) * self.tuning.lmr_behind >> 8
                reduction *= not (sacrifice and frame.after_capture)
                reduction = (reduction - pv_node * self.tuning.lmr_pv) // 100
                reduction = max(0, min(reduction, below - 1, self.tuning.lmr_limit))
            score: cython.int = alpha + 1
            if reduction:
                score = -self.search(child, -alpha - 1, -alpha, below - reduction, True)
            if score > alpha and (tried or not pv_node):
                score = -self.search(child, -alpha - 1, -alpha, below, not cut_node)
            if pv_node and score > alpha and (not tried or score < beta):
                score = -self.search(child, -beta, -alpha, below, False)
            if self.stopped:
                return 0
            best = max(best, score)
            if score > alpha:
                alpha = score
                frame.best_move = move
            if score >= beta:
                if depth > 0 and (tried or depth > 2):
                    bonus: cython.int = min(self.tuning.history_bonus * depth, 2000)
                    learn_cutoff(frame, order, tried, history, bonus)
                break
        return best
