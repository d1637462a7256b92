from service.rules.native.bits cimport Board, BoardPtr, PlyPtr

cdef Board board_of(object position)
cdef object move_of(BoardPtr board, PlyPtr ply)
