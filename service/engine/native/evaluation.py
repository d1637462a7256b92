"""How good a position looks without searching it: by the network, or by hand-written rules of thumb."""

import mmap

import cython
from cython.cimports.libc.string import memcpy
from cython.cimports.service.engine.native.evaluation import ENDING_PIECES, RECENT
from cython.cimports.service.engine.native.features import PLANES, describe
from cython.cimports.service.engine.native.network import (
    AVX2,
    AVX512,
    LAST_SHIFT,
    PORTABLE,
    UNIT_ONE,
    WIDTH,
    Layer,
    LayerPtr,
    Network,
    NetworkPtr,
    forward_for,
    phase_of,
)
from cython.cimports.service.engine.native.scores import KING, LOGIT, MAN, MAX_ESTIMATE
from cython.cimports.service.rules.native.bits import (
    Board,
    BoardPtr,
    Squares,
    count_bits,
    lowest_bit,
    only_bit,
    pack,
    turn_around,
)
from cython.cimports.service.rules.native.bridge import board_of

from service.rules import Position

PATHS = {"avx512": AVX512, "avx2": AVX2, "portable": PORTABLE}
ENDING_NETWORK_PIECES = ENDING_PIECES


def vector_paths() -> list[str]:
    """The ways that this processor can run the network, fastest first."""
    return [name for name, path in PATHS.items() if forward_for(path) != cython.NULL]


@cython.final
@cython.cclass
class Evaluator:
    """Not for sharing between threads. The weights are one network, or two with the second for endings.

    With no weights, it uses the rules of thumb.
    """

    def __init__(self, weights: bytes | None, path: str | None = None) -> None:
        if weights is None:
            return
        size: cython.Py_ssize_t = cython.sizeof(Network)
        if len(weights) not in (size, 2 * size):
            raise ValueError(f"The weights take {len(weights)} bytes, and a network {size}.")
        networks: cython.int = len(weights) // size
        self.ending_pieces = ENDING_PIECES if networks == 2 else 0
        self.forward = forward_for(PATHS[path or vector_paths()[0]])
        if self.forward == cython.NULL:
            raise ValueError(f"This processor cannot run the {path} path.")
        # A mapping starts on a page, which gives the vector loads their alignment.
        self.memory = mmap.mmap(-1, len(weights) + 2 * networks * cython.sizeof(Layer), flags=mmap.MAP_PRIVATE)
        self.memory.write(weights)
        view = cython.declare(cython.uchar[::1], self.memory)
        self.network = cython.cast(NetworkPtr, cython.address(view[0]))
        self.layers = cython.cast(LayerPtr, self.network + networks)
        for number in range(2 * networks):
            memcpy(self.layers[number].sums, self.network[number // 2].input_bias, 2 * WIDTH)

    def score(self, position: Position) -> int:
        board: Board = board_of(position)
        return int(self.evaluate(cython.address(board)))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def recall(self, board: BoardPtr, key: cython.ulonglong) -> cython.int:
        """As `evaluate`, without the work if the position was met lately."""
        slot: cython.int = key % RECENT
        if (self.recent[slot] ^ key) >> 16:
            self.recent[slot] = key >> 16 << 16 | self.evaluate(board) & 0xFFFF
        return cython.cast(cython.short, self.recent[slot])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def evaluate(self, board: BoardPtr) -> cython.int:
        if self.network == cython.NULL:
            return by_hand(board)
        # Each side keeps the sums of the last position that it was to move in. The search's next one differs by a
        # few pieces, so this does the work of incremental updates with no stack to maintain.
        side: cython.int = board.forward < 0
        pieces: cython.int = count_bits(board.own | board.rival)
        ending: cython.int = pieces <= self.ending_pieces
        network: NetworkPtr = self.network + ending
        layer: LayerPtr = self.layers + 2 * ending + side
        seen: cython.int = (2 * ending + side) * (PLANES // 2)
        additions: cython.int = 0
        removals: cython.int = 0
        planes = cython.declare(cython.uint[PLANES])
        describe(board, planes)
        word: cython.int
        for word in range(PLANES // 2):
            inputs: Squares = planes[2 * word] | cython.cast(Squares, planes[2 * word + 1]) << 32
            before: Squares = self.seen[seen + word]
            self.seen[seen + word] = inputs
            # For White, XOR with 31 turns the board around.
            renumber: cython.int = 64 * word + 31 * side
            additions = list_inputs(inputs & ~before, renumber, layer.added, additions)
            removals = list_inputs(before & ~inputs, renumber, layer.removed, removals)
        layer.additions = additions
        layer.removals = removals
        learned: cython.int = self.forward(network, network.heads + phase_of(pieces), layer)
        learned //= (UNIT_ONE << LAST_SHIFT) // LOGIT
        return max(-MAX_ESTIMATE, min(MAX_ESTIMATE, material(board, KING) + learned))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def list_inputs(inputs: Squares, renumber: cython.int, listed: cython.p_ushort, count: cython.int) -> cython.int:
    end: cython.int = count + count_bits(inputs)
    # Writing a few spare entries costs less than the processor guessing wrongly where a short loop ends.
    while True:
        for _ in range(3):
            listed[count] = lowest_bit(inputs | only_bit(63)) ^ renumber
            inputs &= inputs - 1
            count += 1
        if not inputs:
            return end


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def material(board: BoardPtr, king: cython.int) -> cython.int:
    pieces: cython.int = count_bits(board.own) - count_bits(board.rival)
    kings: cython.int = count_bits(board.own & board.kings) - count_bits(board.rival & board.kings)
    return MAN * pieces + (king - MAN) * kings


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def by_hand(board: BoardPtr) -> cython.int:
    """Material, worth more as the board empties so that the side ahead trades, and where the pieces stand."""
    lead: cython.int = material(board, 5 * MAN // 2 if board.flying else KING)
    count: cython.int = count_bits(board.own | board.rival)
    own: cython.int = placement(board.own, board.kings, board.forward, count)
    rival: cython.int = placement(board.rival, board.kings, -board.forward, count)
    return lead + lead * (24 - count) // 48 + own - rival


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def placement(pieces: Squares, all_kings: Squares, forward: cython.int, count: cython.int) -> cython.int:
    men: cython.uint = pack(pieces & ~all_kings)
    kings: cython.uint = pack(pieces & all_kings)
    if forward < 0:
        men, kings = turn_around(men), turn_around(kings)
    centre: cython.uint = 0x00666600  # 10, 11, 14, 15, 18, 19, 22, 23
    edge: cython.uint = 0xF818181F
    bridge: cython.uint = 0b0101  # 1 and 3 between them guard the whole back row
    rows: cython.int = (
        count_bits(men >> 4 & 0x0F0F0F0F) + 2 * count_bits(men >> 8 & 0xFF00FF) + 4 * count_bits(men >> 16)
    )
    guards: cython.int = count_bits(men & 0b0111) + (men & bridge == bridge)
    score: cython.int = 12 * count_bits(men & centre) + 30 * count_bits(kings & centre) - 20 * count_bits(kings & edge)
    return score + guards * (10 + count) + rows * (16 - count) // 2
