/* The bit layout, and the instructions that Python has no words for.
 *
 * A set of squares is 35 bits of a 64-bit word. Bits 8, 17 and 26 are never set, so a diagonal step is a shift by
 * 4 or 5 from every square, and a step off the side lands on a bit that is not on the board.
 *
 *        squares                 bits
 *       1   2   3   4          0   1   2   3        Red's back row; Red moves up the bits (<<)
 *     5   6   7   8          4   5   6   7    (8)
 *       9  10  11  12          9  10  11  12
 *    13  14  15  16         13  14  15  16   (17)
 *      17  18  19  20         18  19  20  21
 *    21  22  23  24         22  23  24  25   (26)
 *      25  26  27  28         27  28  29  30
 *    29  30  31  32         31  32  33  34          White's back row; White moves down them (>>)
 *
 * Outside compiled code a set is "packed": square n is bit n - 1 of 32.
 */
#ifndef CHECKERS_BITS_H
#define CHECKERS_BITS_H
#include <stdint.h>

#define ON_BOARD 0x7FBFDFEFFULL
#define RED_BACK_ROW 0xFULL
#define WHITE_BACK_ROW 0x780000000ULL

#define count_bits(set) __builtin_popcountll(set)
#define lowest_bit(set) __builtin_ctzll(set)
#define only_bit(bit) (1ULL << (bit))
#define square_of(bit) ((bit) - (bit) / 9 + 1)
#define bit_of(square) ((square) - 1 + ((square) - 1) / 8)

/* Moves every square of a set by `shift` bits, which may be negative. */
static inline uint64_t step(uint64_t set, int shift) { return set << (shift & 63) | set >> (-shift & 63); }

static inline uint64_t unpack(uint64_t packed) {
    return (packed & 0xFF) | (packed & 0xFF00) << 1 | (packed & 0xFF0000) << 2 | (packed & 0xFF000000) << 3;
}

static inline uint32_t pack(uint64_t set) {
    return (set & 0xFF) | (set >> 1 & 0xFF00) | (set >> 2 & 0xFF0000) | (set >> 3 & 0xFF000000);
}

/* A packed set as the other side sees it: square n becomes square 33 - n. */
static inline uint32_t turn_around(uint32_t packed) {
    packed = (packed & 0x55555555) << 1 | (packed >> 1 & 0x55555555);
    packed = (packed & 0x33333333) << 2 | (packed >> 2 & 0x33333333);
    return __builtin_bswap32((packed & 0x0F0F0F0F) << 4 | (packed >> 4 & 0x0F0F0F0F));
}

/* A packed set in a mirror: the four squares of each row in reverse. Compiled code knows only the usual board. */
static inline uint32_t reflect(uint32_t packed) {
    packed = (packed & 0x55555555) << 1 | (packed >> 1 & 0x55555555);
    return (packed & 0x33333333) << 2 | (packed >> 2 & 0x33333333);
}
#endif
