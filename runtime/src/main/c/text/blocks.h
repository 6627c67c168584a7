/* Looking at sixteen bytes at once. Comparing a block gives a block of flags, and `bits_of` gives a bit for each. */
#pragma once

#include "pyc/value.h"

enum { BLOCK = 16 };
typedef uint8_t Block __attribute__((ext_vector_type(BLOCK)));
typedef char Flags __attribute__((ext_vector_type(BLOCK)));

__attribute__((cold)) Block pyc_text_partial_block(const void *from, int64_t count);

/* A block that may run past the `left` bytes that there are, but never into another page. */
static inline __attribute__((always_inline)) Block load_block(const void *from, int64_t left) {
    enum { PAGE = 4096 };
    __asm__("" : "+r"(from)); /* or the compiler might conclude that a smaller object cannot be what is read */
    if (pyc_unlikely(((uintptr_t)from - 1) % PAGE >= PAGE - BLOCK) && left < BLOCK)
        return pyc_text_partial_block(from, left);
    Block block;
    memcpy(&block, from, BLOCK);
    return block;
}

static inline void store_block(void *to, Block block) { memcpy(to, &block, BLOCK); }

static inline uint32_t bits_of(Flags flags) {
    typedef bool Bits __attribute__((ext_vector_type(BLOCK)));
    return __builtin_bit_cast(uint16_t, __builtin_convertvector((Block)flags >= 0x80, Bits));
}

/* The same for just the first `left` bytes. */
static inline uint32_t bits_within(Flags flags, int64_t left) {
    return bits_of(flags) & ((1u << (left < BLOCK ? left : BLOCK)) - 1);
}

/* The bits of the low bytes of units of that width. */
static inline uint32_t unit_starts(int width) { return width == 1 ? 0xFFFF : width == 2 ? 0x5555 : 0x1111; }

static inline Flags between(Block block, uint8_t low, uint8_t high) {
    return (Block)(block - low) <= (uint8_t)(high - low);
}

/* The block that starts a few bytes before `block` does. */
#define shifted(last, block, n)                                                                                        \
    __builtin_shufflevector(last, block, 16 - n, 17 - n, 18 - n, 19 - n, 20 - n, 21 - n, 22 - n, 23 - n, 24 - n,       \
                            25 - n, 26 - n, 27 - n, 28 - n, 29 - n, 30 - n, 31 - n)

/* The index of a byte within bytes[start:stop], or -1. Fields and lines are mostly short, so this tries a few blocks
 * before it pays for a call. */
static inline int64_t find_byte(const uint8_t *bytes, uint8_t wanted, int64_t start, int64_t stop) {
#pragma nounroll
    for (int tries = 0; tries < 4; tries++, start += BLOCK) {
        if (start >= stop) return -1;
        uint32_t found = bits_within(load_block(bytes + start, stop - start) == wanted, stop - start);
        if (found) return start + __builtin_ctz(found);
    }
    const uint8_t *found = start < stop ? memchr(bytes + start, wanted, (size_t)(stop - start)) : NULL;
    return found ? found - bytes : -1;
}
