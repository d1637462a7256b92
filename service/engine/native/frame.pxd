from libc.stdint cimport uint64_t

from service.rules.native.bits cimport Board, PlyPtr

# One position on the line being searched. The game's own history comes before the root's frame.
cdef struct Frame:
    Board board
    uint64_t key
    PlyPtr plies  # free space for this position's moves
    int ply  # from the root
    int quiet_plies
    int limit  # of quiet plies, with these pieces
    bint kings_only  # whether a man's move restarts their count
    int king_plies  # since a man moved or a piece was taken: how far back a repetition can lie
    int last_move  # the kind of move that led here
    int own_move  # the kind before that one
    int best_move
    int skipped  # the move that is left out while its rivals are tried for a singular extension
    int extension  # of the first move
    bint after_capture
    bint in_probcut  # whether the line is already one of a shallower search that confirms a lead

ctypedef Frame* FramePtr
