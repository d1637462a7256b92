cimport cython
from libc.stdint cimport uint64_t

from service.engine.native.endgame cimport Lookup
from service.engine.native.evaluation cimport Evaluator
from service.engine.native.memory cimport EntryPtr
from service.engine.native.scores cimport MAX_PLY, QUIET_PLY_LIMIT
from service.rules.native.bits cimport Board, BoardPtr, PlyPtr

# service/engine/tuning.py gives the values and says what each does.
cdef struct Tuning:
    int window, stand_depth, stand_base, stand_step, cut_depth, cut_base, cut_step, cut_share
    int late_base, late_growth, late_history, late_main, late_gift, late_cut, late_behind
    int futile_depth, futile_base, futile_step, threat_margin, gift_order, unknown_depth
    int history_step

cdef enum:
    ROOM = 16384  # for the moves of all the plies on one line
    MOVE_KINDS = 4 * 35 * 4  # see move_kind

# One position on the line being searched. The game's own history comes before the root's frame.
cdef struct Frame:
    Board board
    uint64_t key
    PlyPtr plies  # free space for this position's moves
    int ply  # from the root
    int quiet_plies
    int king_plies  # since a man moved or a piece was taken: how far back a repetition can lie
    int last_move  # the kind of move that led here
    int best_move

ctypedef Frame* FramePtr

@cython.final
cdef class Tree:
    cdef Tuning tuning
    cdef Evaluator evaluator
    cdef Lookup endings
    cdef int ending_pieces
    cdef object memory
    cdef EntryPtr entries
    cdef uint64_t bucket_mask, salt
    cdef int age
    cdef long long nodes, node_limit, next_check
    cdef double deadline
    cdef bint stopped
    cdef PlyPtr plies
    cdef Frame[QUIET_PLY_LIMIT + MAX_PLY + 2] frames
    cdef short[MOVE_KINDS] history
    cdef short[MOVE_KINDS * MOVE_KINDS] replies
    cdef int[64 * 32] reductions

    cdef void forget(self, unsigned long long buckets) noexcept
    cdef void descend(self, FramePtr frame, PlyPtr ply) noexcept nogil
    cdef int search(self, FramePtr frame, int alpha, int beta, int depth, bint expect_cut) noexcept nogil
    cdef int search_moves(
        self, FramePtr frame, int count, int first, int estimate, int alpha, int beta, int depth, bint expect_cut
    ) noexcept nogil
    cdef int settled(self, FramePtr frame) noexcept nogil
    cdef int fade(self, FramePtr frame, int estimate) noexcept nogil
    cdef EntryPtr recall(self, FramePtr frame) noexcept nogil
    cdef void remember(self, FramePtr frame, int score, int estimate, int depth, int bound) noexcept nogil
    cdef void learn(self, FramePtr frame, int kind, int bonus) noexcept nogil

cdef double now() noexcept nogil
