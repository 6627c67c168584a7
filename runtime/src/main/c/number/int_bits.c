/* Ints as endless strings of two's complement bits: shifts, & | ^ ~, and conversion to and from bytes. */
#include "../text/internal.h"
#include "magnitude.h"

static int read_shift(Value count, int64_t *out) {
    if (pyc_int_sign(count) < 0) return pyc_fail(&pyc_ValueError, "negative shift count");
    if (!pyc_int_to_int64(count, out)) *out = INT64_MAX;
    return 0;
}

/* By 0 to 64 bits. No limb depends on another, so the loop is vectorised. */
PYC_WIDE_VECTORS
static void shift_down(mp_limb_t *restrict to, const mp_limb_t *restrict from, int64_t count, int bits) {
    int64_t last = count - 1;
    if (bits % 64 == 0) memcpy(to, from + bits / 64, last * sizeof *to);
    else for (int64_t i = 0; i < last; i++) to[i] = from[i] >> bits | from[i + 1] << (64 - bits);
    to[last] = (uint128)from[last] >> bits;
}

Value pyc_int_lshift(Value left, Value right) {
    if (!pyc_both_ints(left, right)) return PYC_NOT_IMPLEMENTED;
    int64_t shift;
    if (read_shift(right, &shift) < 0) return PYC_NULL;
    Magnitude m;
    pyc_magnitude(left, &m);
    if (m.count == 0) return pyc_small(0);
    if (m.count == 1 && shift <= 64) return pyc_int_from_magnitude((uint128)m.limbs[0] << shift, m.is_negative);
    if (pyc_int_bits(right) > 65) return pyc_raise(&pyc_OverflowError, "too many digits in integer");
    int64_t whole = shift / 64, count = whole + m.count + 1;
    BigInt *result = pyc_big_new(count);
    if (!result) return PYC_NULL;
    mp_limb_t *limbs = result->limbs;
    if (whole) memset(limbs, 0, whole * sizeof *limbs);
    limbs[whole] = m.limbs[0] << shift % 64;
    shift_down(limbs + whole + 1, m.limbs, m.count, 64 - shift % 64);
    return pyc_big_finish(result, count, m.is_negative);
}

Value pyc_int_rshift(Value left, Value right) {
    if (!pyc_both_ints(left, right)) return PYC_NOT_IMPLEMENTED;
    int64_t shift;
    if (read_shift(right, &shift) < 0) return PYC_NULL;
    __int128 wide;
    if (pyc_int_to_wide(left, &wide)) return pyc_int_from_wide(wide >> (shift < 127 ? shift : 127));
    Magnitude m;
    pyc_magnitude(left, &m);
    int64_t whole = shift / 64, count = m.count - whole;
    if (count <= 0) return pyc_small(m.is_negative ? -1 : 0);
    BigInt *result = pyc_big_new(count + 1);
    if (!result) return PYC_NULL;
    mp_limb_t *limbs = result->limbs;
    shift_down(limbs, m.limbs + whole, count, shift % 64);
    bool rounds_down = m.is_negative && mpn_scan1(m.limbs, 0) < (uint64_t)shift;
    limbs[count] = rounds_down ? mpn_add_1(limbs, limbs, count, 1) : 0;
    return pyc_big_finish(result, count + 1, m.is_negative);
}

Value pyc_int_invert(Value integer) { return pyc_int_sub(pyc_small(-1), integer); }

/* Writes the lowest `count` limbs of the two's complement form. */
static void write_complement(const Magnitude *m, mp_limb_t *out, int64_t count) {
    int64_t own = m->count < count ? m->count : count;
    if (m->is_negative) {
        mpn_neg(out, m->limbs, own);
    } else {
        memcpy(out, m->limbs, own * sizeof(mp_limb_t));
    }
    memset(out + own, m->is_negative ? 0xff : 0, (count - own) * sizeof(mp_limb_t));
}

/* The lowest `count` limbs of the two's complement form, which are often the number's own; NULL on failure. */
static const mp_limb_t *complement_of(const Magnitude *m, int64_t count) {
    if (!m->is_negative && m->count >= count) return m->limbs;
    BigInt *copy = pyc_big_new(count);
    if (!copy) return NULL;
    write_complement(m, copy->limbs, count);
    return copy->limbs;
}

/* For numbers that are not negative, of which `a` is no shorter. */
PYC_WIDE_VECTORS static Value combine_magnitudes(const Magnitude *a, const Magnitude *b, BinaryOp op) {
    int64_t shared = b->count, count = op == PYC_AND ? shared : a->count;
    BigInt *result = pyc_big_new(count);
    if (!result) return PYC_NULL;
    const mp_limb_t *x = a->limbs, *y = b->limbs;
    mp_limb_t *limbs = result->limbs;
    for (int64_t i = 0; i < shared; i++) {
        limbs[i] = op == PYC_AND ? x[i] & y[i] : op == PYC_OR ? x[i] | y[i] : x[i] ^ y[i];
    }
    if (count > shared) memcpy(limbs + shared, x + shared, (count - shared) * sizeof *limbs);
    return pyc_big_finish(result, count, false);
}

static Value combine_long(Value left, Value right, BinaryOp op) {
    Magnitude a, b;
    pyc_magnitude(left, &a);
    pyc_magnitude(right, &b);
    if (!a.is_negative && !b.is_negative) {
        return a.count < b.count ? combine_magnitudes(&b, &a, op) : combine_magnitudes(&a, &b, op);
    }
    bool is_negative = op == PYC_AND  ? a.is_negative && b.is_negative
                       : op == PYC_OR ? a.is_negative || b.is_negative
                                      : a.is_negative != b.is_negative;
    int64_t count = (a.count > b.count ? a.count : b.count) + is_negative;
    if (op == PYC_AND && !a.is_negative && a.count < count) count = a.count;
    if (op == PYC_AND && !b.is_negative && b.count < count) count = b.count;
    if (count == 0) return pyc_small(0);
    const mp_limb_t *x = complement_of(&a, count), *y = x ? complement_of(&b, count) : NULL;
    BigInt *result = y ? pyc_big_new(count) : NULL;
    if (!result) return PYC_NULL;
    (op == PYC_AND ? mpn_and_n : op == PYC_OR ? mpn_ior_n : mpn_xor_n)(result->limbs, x, y, count);
    if (is_negative) mpn_neg(result->limbs, result->limbs, count);
    return pyc_big_finish(result, count, is_negative);
}

static inline Value combine(Value left, Value right, BinaryOp op) {
    if (!pyc_both_ints(left, right)) return PYC_NOT_IMPLEMENTED;
    __int128 x, y;
    if (!pyc_int_to_wide(left, &x) || !pyc_int_to_wide(right, &y)) return combine_long(left, right, op);
    return pyc_int_from_wide(op == PYC_AND ? x & y : op == PYC_OR ? x | y : x ^ y);
}

Value pyc_int_and(Value left, Value right) { return combine(left, right, PYC_AND); }
Value pyc_int_or(Value left, Value right) { return combine(left, right, PYC_OR); }
Value pyc_int_xor(Value left, Value right) { return combine(left, right, PYC_XOR); }

Value pyc_int_bit_length(Value self) { return pyc_small(pyc_int_bits(self)); }

Value pyc_int_bit_count(Value self) {
    if (pyc_is_small(self)) return pyc_small(__builtin_popcountll(pyc_absolute(pyc_small_value(self))));
    Magnitude m;
    pyc_magnitude(self, &m);
    return pyc_small(m.count ? mpn_popcount(m.limbs, m.count) : 0);
}

/* 1 for "little", 0 for "big". */
static int read_byte_order(const char *method, Value order) {
    if (!order) return 0;
    if (!pyc_is_str(order)) {
        return pyc_fail(&pyc_TypeError, "%s() argument 'byteorder' must be str, not %s", method, argument_type(order));
    }
    if (pyc_str_equal(order, PYC_NAME("little"))) return 1;
    if (pyc_str_equal(order, PYC_NAME("big"))) return 0;
    return pyc_fail(&pyc_ValueError, "byteorder must be either 'little' or 'big'");
}

/* Limbs are little-endian, as on every machine that the runtime supports. */
static void copy_in_order(uint8_t *to, const uint8_t *from, int64_t count, bool is_little) {
    if (is_little) return copy_bytes(to, from, count);
    for (int64_t i = 0; i < count; i++) to[i] = from[count - 1 - i];
}

Value pyc_int_to_bytes(Value self, Value length, Value byte_order, Value sign) {
    int64_t size = 1;
    if (length && pyc_to_size(length, &size) < 0) return PYC_NULL;
    int is_little = read_byte_order("to_bytes", byte_order);
    int is_signed = is_little < 0 ? -1 : sign ? pyc_truth(sign) : 0;
    if (is_signed < 0) return PYC_NULL;
    if (size < 0) return pyc_raise(&pyc_ValueError, "length argument must be non-negative");
    Magnitude m;
    pyc_magnitude(self, &m);
    if (m.is_negative && !is_signed) return pyc_raise(&pyc_OverflowError, "can't convert negative int to unsigned");
    Value significant = m.is_negative ? pyc_int_invert(self) : self;
    if (!significant) return PYC_NULL;
    int64_t bits = pyc_int_bits(significant);
    if (bits && (bits + is_signed + 7) / 8 > size) return pyc_raise(&pyc_OverflowError, "int too big to convert");
    const mp_limb_t *limbs = complement_of(&m, size ? (size - 1) / 8 + 1 : 1);
    Value bytes = limbs ? pyc_bytes(NULL, size) : PYC_NULL;
    if (bytes) copy_in_order(pyc_bytes_data(bytes), (const uint8_t *)limbs, size, is_little);
    return bytes;
}

Value pyc_int_from_bytes(Value type, Value bytes, Value byte_order, Value sign) {
    int is_little = read_byte_order("from_bytes", byte_order);
    int is_signed = is_little < 0 ? -1 : sign ? pyc_truth(sign) : 0;
    if (is_signed < 0) return PYC_NULL;
    if (!pyc_is_exact(bytes, &pyc_bytes_type)) bytes = pyc_bytes_from(bytes);
    Buffer buffer;
    if (!bytes || pyc_get_buffer(bytes, &buffer) < 0) return PYC_NULL;
    int64_t count = buffer.size / 8 + 1;
    BigInt *big = pyc_big_new(count);
    if (!big) return PYC_NULL;
    mp_limb_t *limbs = big->limbs;
    bool is_negative = is_signed && buffer.size && buffer.data[is_little ? buffer.size - 1 : 0] >= 0x80;
    limbs[count - 1] = is_negative ? GMP_NUMB_MAX : 0;
    copy_in_order((uint8_t *)limbs, buffer.data, buffer.size, is_little);
    if (is_negative) mpn_neg(limbs, limbs, count);
    Value integer = pyc_big_finish(big, count, is_negative);
    return type == (Value)&pyc_int_type ? integer : pyc_call_with(type, integer);
}
