/* The network's forward pass, once in plain C and once for each vector instruction set. All give the same integers.
 *
 * INPUTS (see features.pxd) -> WIDTH sums -> PAIRS products of two clipped sums -> HIDDEN -> LAST -> 1.
 * training/model.py writes the weights in this layout and explains the scales.
 */
#ifndef CHECKERS_NETWORK_H
#define CHECKERS_NETWORK_H
#include <stdint.h>

enum { INPUTS = 320, WIDTH = 512, PAIRS = WIDTH / 2, QUARTER = WIDTH / 4, HIDDEN = 16, LAST = 32, PHASES = 4 };
enum { SUM_ONE = 255, UNIT_ONE = 1016, HIDDEN_SHIFT = 4, LAST_SHIFT = 10 };
enum { PORTABLE, AVX2, AVX512 };

typedef struct {
    int8_t hidden[PAIRS / 4][HIDDEN][4];
    int32_t hidden_bias[HIDDEN];
    int16_t last[HIDDEN / 2][LAST][2];
    int32_t last_bias[LAST];
    int32_t output[LAST];
    int32_t output_bias, padding[15];
} Head;

typedef struct {
    int16_t input[INPUTS][WIDTH];
    int16_t input_bias[WIDTH];
    Head heads[PHASES];
} Network;

/* The first layer's sums for the last position seen, and how the next position differs from it. */
typedef struct {
    int16_t sums[WIDTH];
    uint16_t added[INPUTS], removed[INPUTS];
    int32_t additions, removals, padding[14];
} Layer;

typedef int (*Forward)(const Network *, const Head *, Layer *);

static inline int phase_of(int pieces) { return (pieces > 7) + (pieces > 11) + (pieces > 16); }

static inline int clip(int value, int top) { return value < 0 ? 0 : value > top ? top : value; }

static inline __attribute__((always_inline)) int finish(const Head *head, const int32_t *last) {
    int output = head->output_bias;
    for (int unit = 0; unit < LAST; unit++) output += clip(last[unit] >> LAST_SHIFT, UNIT_ONE) * head->output[unit];
    return output;
}

static int forward_portable(const Network *net, const Head *head, Layer *layer) {
    int16_t *restrict sums = layer->sums;
    for (int n = 0; n < layer->additions; n++) {
        const int16_t *row = net->input[layer->added[n]];
        for (int i = 0; i < WIDTH; i++) sums[i] += row[i];
    }
    for (int n = 0; n < layer->removals; n++) {
        const int16_t *row = net->input[layer->removed[n]];
        for (int i = 0; i < WIDTH; i++) sums[i] -= row[i];
    }
    int16_t products[PAIRS];
    for (int i = 0; i < PAIRS; i++) {
        uint16_t left = clip(sums[i], SUM_ONE), right = clip(sums[PAIRS + i], SUM_ONE);
        products[i] = (uint16_t)(left * right + 256) >> 9;
    }
    /* Two products by two weights fit 16 bits, which lets a compiler use whatever vectors the machine has. */
    int32_t parts[HIDDEN * 4] = {0}, last[LAST];
    for (int group = 0; group < PAIRS / 4; group += 2) {
        int16_t x[2][8];
        for (int half = 0; half < 2; half++)
            for (int i = 0; i < 8; i++) x[half][i] = products[2 * (group + half) + (i >> 1 & 1) + (i & 1) * QUARTER];
        const int8_t *first = (const int8_t *)&head->hidden[group], *second = (const int8_t *)&head->hidden[group + 1];
        for (int block = 0; block < HIDDEN * 4; block += 8)
            for (int i = 0; i < 8; i++)
                parts[block + i] += (int16_t)(x[0][i] * first[block + i] + x[1][i] * second[block + i]);
    }
    for (int unit = 0; unit < LAST; unit++) last[unit] = head->last_bias[unit];
    for (int i = 0; i < HIDDEN; i++) {
        int sum = head->hidden_bias[i] + parts[4 * i] + parts[4 * i + 1] + parts[4 * i + 2] + parts[4 * i + 3];
        int16_t value = clip(sum >> HIDDEN_SHIFT, UNIT_ONE);
        for (int unit = 0; unit < LAST; unit++) last[unit] += value * head->last[i / 2][unit][i % 2];
    }
    return finish(head, last);
}

#if defined(__x86_64__)
#include <immintrin.h>

/* The same pass for any vector type V, whose intrinsics start with P and whose whole-vector ones end with S.
 * TILE vectors from each quarter of the sums stay in registers while the changed inputs are applied. */
#define DEFINE_FORWARD(NAME, TARGET, V, P, S, TILE, DOT)                                                     \
    __attribute__((target(TARGET))) static int NAME(const Network *net, const Head *head, Layer *layer) {   \
        enum { PART = QUARTER * 2 / sizeof(V), LANES = sizeof(V) / 4, HIDDENS = HIDDEN / LANES, CHAINS = 8 / HIDDENS }; \
        const V zero = P##setzero_##S(), one = P##set1_epi16(SUM_ONE);                                       \
        union { V vectors[PART]; int32_t groups[PAIRS / 4]; } products;                                      \
        for (int first = 0; first < PART; first += TILE) {                                                   \
            V *sums = (V *)layer->sums + first, tile[4 * TILE];                                              \
            UNROLL for (int i = 0; i < 4 * TILE; i++) tile[i] = sums[i / TILE * PART + i % TILE];            \
            for (int n = 0; n < layer->additions; n++) {                                                     \
                const V *row = (const V *)net->input[layer->added[n]] + first;                               \
                UNROLL for (int i = 0; i < 4 * TILE; i++) tile[i] = P##add_epi16(tile[i], row[i / TILE * PART + i % TILE]); \
            }                                                                                                \
            for (int n = 0; n < layer->removals; n++) {                                                      \
                const V *row = (const V *)net->input[layer->removed[n]] + first;                             \
                UNROLL for (int i = 0; i < 4 * TILE; i++) tile[i] = P##sub_epi16(tile[i], row[i / TILE * PART + i % TILE]); \
            }                                                                                                \
            UNROLL for (int i = 0; i < 4 * TILE; i++) {                                                      \
                sums[i / TILE * PART + i % TILE] = tile[i];                                                  \
                tile[i] = P##min_epi16(P##max_epi16(tile[i], zero), one);                                    \
            }                                                                                                \
            UNROLL for (int i = 0; i < TILE; i++) {                                                          \
                V even = P##mulhrs_epi16(P##slli_epi16(tile[i], 6), tile[2 * TILE + i]);                     \
                V odd = P##mulhrs_epi16(P##slli_epi16(tile[TILE + i], 6), tile[3 * TILE + i]);               \
                products.vectors[first + i] = P##or_##S(even, P##slli_epi16(odd, 8));                        \
            }                                                                                                \
        }                                                                                                    \
        __asm__("" : "+m"(products)); /* broadcasting from memory is free; from registers it is not */      \
        V chains[8];                                                                                         \
        UNROLL for (int i = 0; i < 8; i++) chains[i] = i < HIDDENS ? ((const V *)head->hidden_bias)[i] : zero; \
        for (int group = 0; group < PAIRS / 4; group += CHAINS)                                              \
            UNROLL for (int i = 0; i < 8; i++) {                                                             \
                V inputs = P##set1_epi32(products.groups[group + i / HIDDENS]);                              \
                chains[i] = DOT(chains[i], inputs, ((const V *)head->hidden[group])[i]);                     \
            }                                                                                                \
        union { V vectors[HIDDENS]; int32_t values[HIDDEN]; } hidden;                                        \
        UNROLL for (int i = HIDDENS; i < 8; i++) chains[i % HIDDENS] = P##add_epi32(chains[i % HIDDENS], chains[i]); \
        UNROLL for (int i = 0; i < HIDDENS; i++) {                                                           \
            V value = P##min_epi32(P##max_epi32(P##srai_epi32(chains[i], HIDDEN_SHIFT), zero), P##set1_epi32(UNIT_ONE)); \
            hidden.vectors[i] = P##or_##S(value, P##srli_epi64(value, 16)); /* even lanes now hold two units each */ \
        }                                                                                                    \
        __asm__("" : "+m"(hidden));                                                                          \
        union { V vectors[LAST / LANES]; int32_t values[LAST]; } last;                                       \
        UNROLL for (int i = 0; i < LAST / LANES; i++) {                                                      \
            V sum = ((const V *)head->last_bias)[i];                                                         \
            UNROLL for (int pair = 0; pair < HIDDEN / 2; pair++)                                             \
                sum = P##add_epi32(sum, P##madd_epi16(P##set1_epi32(hidden.values[2 * pair]), ((const V *)head->last[pair])[i])); \
            last.vectors[i] = sum;                                                                           \
        }                                                                                                    \
        return finish(head, last.values);                                                                    \
    }

#define UNROLL _Pragma("GCC unroll 16")
#define DOT_AVX2(sum, inputs, weights) \
    _mm256_add_epi32(sum, _mm256_madd_epi16(_mm256_maddubs_epi16(inputs, weights), _mm256_set1_epi16(1)))
DEFINE_FORWARD(forward_avx2, "avx2", __m256i, _mm256_, si256, 2, DOT_AVX2)
DEFINE_FORWARD(forward_avx512, "avx512f,avx512bw,avx512vnni", __m512i, _mm512_, si512, 4, _mm512_dpbusd_epi32)
#endif

/* The pass for a path, or null where this processor cannot run it. */
static inline Forward forward_for(int path) {
#if defined(__x86_64__)
    if (path == AVX512 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni")) return forward_avx512;
    if (path == AVX2 && __builtin_cpu_supports("avx2")) return forward_avx2;
#endif
    return path == PORTABLE ? forward_portable : 0;
}
#endif
