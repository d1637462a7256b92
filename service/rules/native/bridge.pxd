from service.rules.native.bits cimport Board, BoardPtr, Ply, PlyPtr

cdef Board board_of(object position)
cdef object move_of(BoardPtr board, PlyPtr ply)
cdef Ply ply_of(object move)
