cimport cython

from service.engine.native.correction cimport Corrections
from service.engine.native.evaluation cimport Evaluator
from service.engine.native.frame cimport Frame, FramePtr
from service.engine.native.history cimport History
from service.engine.native.transposition cimport Transpositions, TTEntryPtr
from service.engine.native.scores cimport MAX_PLY
from service.rules.native.bits cimport PlyPtr
from service.tablebase.native.lookup cimport Lookup

# service/engine/tuning.py gives the values and says what each does.
cdef struct Tuning:
    int aspiration_window, history_bonus, sacrifice_order, threat_margin, iir_depth
    int reverse_futility_depth, reverse_futility_base, reverse_futility_step
    int probcut_depth, probcut_base, probcut_step, probcut_share, probcut_max_reduction
    int futility_depth, futility_base, futility_step, futility_sacrifice
    int correction_limit, correction_rate
    int lmr_base, lmr_growth, lmr_history, lmr_pv, lmr_cut_node, lmr_behind, lmr_sacrifice, lmr_limit
    int root_reduction, singular_depth, singular_margin, forcing

cdef enum:
    CLOSE_GAME = 2000  # past this, a score is too rough to correct an estimate by
    MAX_QUIET_PLIES = 127  # the longest limit that a rule set may have, since it shares a byte with a flag
    COUNTS = 13  # how many different numbers of men, or of kings, a side can have
    MOST_LEAF_SACRIFICES = 12
    ROOM = 16384  # for the moves of all the plies on one line

@cython.final
cdef class Tree:
    cdef Tuning tuning
    cdef Evaluator evaluator
    cdef Lookup tables
    cdef int table_pieces
    cdef object memory
    cdef int repetition_limit
    cdef const unsigned char* limits  # see `move_limits` in root.py; null where the limit never changes
    cdef Transpositions transpositions
    cdef int age
    cdef long long nodes, node_limit, next_check
    cdef double deadline
    cdef bint stopped
    cdef PlyPtr plies
    cdef Frame[MAX_QUIET_PLIES + MAX_PLY + 2] frames
    cdef History history
    cdef Corrections corrections
    cdef int[64 * 32] reductions

    cdef void clear(self, unsigned long long buckets) noexcept
    cdef void set_limit(self, FramePtr frame) noexcept nogil
    cdef void descend(self, FramePtr frame, PlyPtr ply) noexcept nogil
    cdef int search(self, FramePtr frame, int alpha, int beta, int depth, bint cut_node) noexcept nogil
    cdef int search_moves(
        self, FramePtr frame, int count, int first, int estimate, int alpha, int beta, int depth, bint cut_node
    ) noexcept nogil
    cdef int try_sacrifices(self, FramePtr frame, int best, int alpha, int beta, int depth) noexcept nogil
    cdef int known_score(self, FramePtr frame) noexcept nogil
    cdef int adjusted(self, FramePtr frame, int estimate) noexcept nogil
    cdef TTEntryPtr probe(self, FramePtr frame) noexcept nogil
    cdef void store(self, FramePtr frame, int score, int estimate, int depth, int bound) noexcept nogil

cdef double now() noexcept nogil
