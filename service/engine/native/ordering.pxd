# Move ordering. `order` lists a position's moves, each as its promise above its number in the generator's list.
from service.engine.native.frame cimport FramePtr
from service.engine.native.history cimport HistoryPtr, move_kind, record_of, reward
from service.engine.native.transposition cimport Transpositions, bucket_of, key_of, prefetch
from service.rules.native.bits cimport Board, PlyPtr, count_bits, play
from service.rules.native.movegen cimport capturers

cdef inline void score_moves(
    FramePtr frame, int* order, int count, int first, HistoryPtr history, int sacrifice_cost, Transpositions* table
) noexcept nogil:
    """Lists every move but `first`. With a `table`, it also starts to fetch the entries that they lead to."""
    cdef Board after
    cdef PlyPtr ply
    cdef int index, promise
    for index in range(count):
        if index == first:
            continue
        ply = frame.plies + index
        promise = record_of(history, move_kind(&frame.board, ply), frame.last_move, frame.own_move) + 8192 * ply.crowns
        if ply.captured:
            promise += 32768 * count_bits(ply.captured) + 16384 * count_bits(ply.captured & frame.board.kings)
        else:
            play(&frame.board, ply, &after)
            promise -= sacrifice_cost * (capturers(&after) != 0)
            if table:
                prefetch(bucket_of(table, key_of(&after)))
        order[0] = promise * 256 + index
        order += 1

cdef inline void bring_best_forward(int* order, int tried, int count) noexcept nogil:
    cdef int index
    for index in range(tried + 1, count):
        order[tried], order[index] = max(order[tried], order[index]), min(order[tried], order[index])

cdef inline void learn_cutoff(FramePtr frame, int* order, int tried, HistoryPtr history, int bonus) noexcept nogil:
    """Rewards the move that has just cut the search off, and marks down the `tried` that failed to before it."""
    cdef int index, kind
    reward(history, (frame + 1).last_move, frame.last_move, frame.own_move, bonus)
    for index in range(tried):
        kind = move_kind(&frame.board, frame.plies + (order[index] & 255))
        reward(history, kind, frame.last_move, frame.own_move, -bonus)
