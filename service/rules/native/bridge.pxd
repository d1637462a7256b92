from service.rules.native.bits cimport Board, Ply, PlyPtr

cdef unsigned int flags_of(object variant)
cdef Board board_of(object position)
cdef object move_of(PlyPtr ply, bint mirrored)
cdef Ply ply_of(object move, bint mirrored)
