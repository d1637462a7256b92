"""How good a position looks without searching it: by the network, whose layers network.h runs."""

import mmap

import cython
from cython.cimports.libc.string import memcpy
from cython.cimports.service.engine.native.evaluation import ENDING_PIECES, RECENT
from cython.cimports.service.engine.native.features import PLANES, describe
from cython.cimports.service.engine.native.handcrafted import by_hand, material
from cython.cimports.service.engine.native.network import (
    AVX2,
    AVX512,
    HIDDEN,
    INPUTS,
    LAST,
    LAST_SHIFT,
    PHASES,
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
from cython.cimports.service.engine.native.scores import KING, LOGIT, MAX_ESTIMATE
from cython.cimports.service.rules.native.bits import (
    Board,
    BoardPtr,
    Squares,
    count_bits,
    lowest_bit,
    only_bit,
)
from cython.cimports.service.rules.native.bridge import board_of

from service.rules import Position

PATHS = {"avx512": AVX512, "avx2": AVX2, "portable": PORTABLE}
ENDING_NETWORK_PIECES = ENDING_PIECES
NETWORK_SHAPE = (INPUTS, WIDTH, HIDDEN, LAST, PHASES)
NETWORK_BYTES = cython.sizeof(Network)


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

    def evaluate_cached(self, board: BoardPtr, key: cython.ulonglong) -> cython.int:
        """As `evaluate`, without the work if the position was met lately."""
        slot: cython.int = key % RECENT
        if (self.recent[slot] ^ key) >> 16:
            self.recent[slot] = key >> 16 << 16 | self.evaluate(board) & 0xFFFF
        return cython.cast(cython.short, self.recent[slot])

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
