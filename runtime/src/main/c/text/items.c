/* Loading and storing the items of a memoryview or a struct. */
#include "items.h"

#include <math.h>

Item pyc_item_native(uint32_t format) {
    ItemKind whole = format >= 'a' ? ITEM_SIGNED : ITEM_UNSIGNED;
    switch (format) {
    case 'b':
    case 'B': return (Item){whole, 1, false};
    case 'h':
    case 'H': return (Item){whole, 2, false};
    case 'i':
    case 'I': return (Item){whole, 4, false};
    case 'l':
    case 'L':
    case 'q':
    case 'Q':
    case 'n':
    case 'N':
    case 'P': return (Item){whole, 8, false};
    case 'e': return (Item){ITEM_FLOAT, 2, false};
    case 'f': return (Item){ITEM_FLOAT, 4, false};
    case 'd': return (Item){ITEM_FLOAT, 8, false};
    case '?': return (Item){ITEM_BOOL, 1, false};
    case 'c': return (Item){ITEM_CHAR, 1, false};
    default: return (Item){0};
    }
}

static inline uint64_t in_order(Item item, uint64_t bits) {
    return item.is_big_endian ? __builtin_bswap64(bits) >> (64 - 8 * item.size) : bits;
}

static double from_half(uint64_t bits) {
    int exponent = bits >> 10 & 31, fraction = bits & 1023;
    double x = exponent == 31 ? (fraction ? NAN : INFINITY)
               : exponent     ? ldexp(fraction + 1024, exponent - 25)
                              : ldexp(fraction, -24);
    return bits >> 15 ? -x : x;
}

/* The bits of a magnitude, rounded to even; those of infinity or more if it is too large. */
static uint64_t to_half(double x) {
    if (!isfinite(x)) return isnan(x) ? 0x7E00 : 0x7C00;
    int exponent = x < 0x1p-14 ? -14 : ilogb(x);
    return (uint64_t)(exponent + 14) * 1024 + (uint64_t)nearbyint(ldexp(x, 10 - exponent));
}

Value pyc_item_load(Item item, const uint8_t *from) {
    uint64_t bits = item.size == 8   ? load64(from)
                    : item.size == 4 ? load32(from)
                    : item.size == 2 ? from[0] | from[1] << 8
                                     : *from;
    bits = in_order(item, bits);
    int unused = 64 - 8 * item.size;
    switch (item.kind) {
    case ITEM_SIGNED: return pyc_int((int64_t)(bits << unused) >> unused);
    case ITEM_UNSIGNED: return bits <= PYC_SMALL_MAX ? pyc_small((int64_t)bits) : pyc_int_from_wide(bits);
    case ITEM_BOOL: return pyc_bool(bits);
    case ITEM_CHAR: return pyc_bytes(from, 1);
    default:
        if (item.size == 8)
            return pyc_float((union {
                                 uint64_t bits;
                                 double x;
                             }){bits}
                                 .x);
        return pyc_float(item.size == 4 ? (union {
                                              uint32_t bits;
                                              float x;
                                          }){(uint32_t)bits}
                                              .x
                                        : from_half(bits));
    }
}

static bool store(Item item, uint64_t bits, uint8_t *to) {
    bits = in_order(item, bits);
    copy_bytes(to, &bits, item.size);
    return true;
}

bool pyc_item_store_int(Item item, Value integer, uint8_t *to) {
    __int128 n = pyc_small_value(integer), span = (__int128)1 << 8 * item.size,
             least = item.kind == ITEM_SIGNED ? -span / 2 : 0;
    if (!pyc_is_small(integer) && !pyc_int_to_wide(integer, &n)) return false;
    return n >= least && n < least + span && store(item, (uint64_t)n, to);
}

bool pyc_item_store_float(Item item, double x, uint8_t *to) {
    if (item.size == 8) return store(item, load64(&x), to);
    if (item.size == 4) return (!isinf((float)x) || isinf(x)) && store(item, load32(&(float){(float)x}), to);
    uint64_t bits = to_half(fabs(x));
    return (bits < 0x7C00 || !isfinite(x)) && store(item, bits | (signbit(x) ? 0x8000 : 0), to);
}
