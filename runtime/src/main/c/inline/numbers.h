/* Boxing, unboxing and arithmetic. A part of hot_paths.c. */

enum { EXACT_DOUBLE_BITS = 53 };

HOT Value pyc_hot_box_int(int64_t n) {
    int64_t doubled;
    return pyc_unlikely(__builtin_add_overflow(n, n, &doubled)) ? pyc_box_big(n) : (Value)doubled | 1;
}

HOT Value pyc_hot_box_wide(__int128 n) {
    return pyc_likely(n == (int64_t)n) ? pyc_hot_box_int((int64_t)n) : pyc_box_big(n);
}

HOT Value pyc_hot_box_float(double x) {
    Value tagged = pyc_try_tag_float(x);
    return pyc_likely(pyc_is_tagged_float(tagged)) ? tagged : pyc_box_heap_float(x);
}

HOT Value pyc_hot_box_char(int64_t code_point) {
    return pyc_likely((uint64_t)code_point < 256) ? (Value)&pyc_characters[code_point] : pyc_box_wide_char(code_point);
}

HOT int64_t pyc_hot_is_float(Value word) {
    return pyc_likely(pyc_is_tagged_float(word)) || pyc_has_shape(word, &pyc_float_type);
}

HOT double pyc_hot_float_value(Value number) { return pyc_float_value(number); }

HOT int64_t pyc_hot_is_int(Value word) { return pyc_is_exact_int(word); }

/* Whether it is an int below 2**127 in magnitude. */
HOT int64_t pyc_hot_is_wide(Value word) {
    if (pyc_likely(pyc_is_small(word))) return true;
    if (!pyc_has_shape(word, &pyc_int_type)) return false;
    const BigInt *big = (BigInt *)word;
    const mp_limb_t *limbs = big->limbs;
    int64_t size = big->size < 0 ? -big->size : big->size;
    return size == 1 || (size == 2 && (int64_t)limbs[1] >= 0);
}

/* The two lowest words of an int, in two's complement. */
HOT int64_t pyc_hot_low_bits(Value integer) {
    if (pyc_likely(pyc_is_small(integer))) return pyc_small_value(integer);
    const BigInt *big = (BigInt *)integer;
    return (int64_t)(big->size < 0 ? -big->limbs[0] : big->limbs[0]);
}

HOT int64_t pyc_hot_high_bits(Value integer) {
    if (pyc_likely(pyc_is_small(integer))) return (int64_t)integer >> 63;
    const BigInt *big = (BigInt *)integer;
    const mp_limb_t *limbs = big->limbs;
    mp_limb_t high = big->size == 1 || big->size == -1 ? 0 : limbs[1];
    return (int64_t)(big->size < 0 ? ~high + (limbs[0] == 0) : high);
}

/* b is not 0, and the quotient fits. */
HOT int64_t pyc_hot_floor_divide(int64_t a, int64_t b) {
    if (pyc_likely(b > 0)) {
        int64_t sign = a >> 63;
        return (int64_t)((uint64_t)(a ^ sign) / (uint64_t)b) ^ sign;
    }
    return a / b - (a % b > 0);
}

HOT int64_t pyc_hot_modulo(int64_t a, int64_t b) {
    if (pyc_unlikely(b < 0)) return pyc_wide_modulo(a, b);
    int64_t remainder = a % b;
    if (remainder < 0) remainder += b;
    __builtin_assume(remainder >= 0);
    return remainder;
}

/* For a product, which is rarely negative. */
HOT int64_t pyc_hot_wide_modulo(__int128 a, int64_t b) {
    if (pyc_likely(a >> 64 == 0 && b > 0)) return (int64_t)((uint64_t)a % (uint64_t)b);
    int64_t remainder = a == (int64_t)a ? pyc_hot_modulo((int64_t)a, b) : pyc_wide_modulo(a, b);
    return b > 0 ? remainder & INT64_MAX : remainder; /* so that LLVM knows its sign */
}

/* For a constant modulus below 2**32, by which LLVM divides with a multiplication. */
HOT int64_t pyc_hot_power_modulo(int64_t base, int64_t exponent, int64_t modulus) {
    uint64_t result = 1 % (uint64_t)modulus, square = (uint64_t)pyc_hot_modulo(base, modulus);
    for (; exponent; exponent >>= 1) {
        if (exponent & 1) result = result * square % (uint64_t)modulus;
        square = square * square % (uint64_t)modulus;
    }
    return (int64_t)result;
}

static inline bool is_exact_double(int64_t n) {
    return (uint64_t)n + (UINT64_C(1) << EXACT_DOUBLE_BITS) <= UINT64_C(2) << EXACT_DOUBLE_BITS;
}

HOT double pyc_hot_true_divide(int64_t a, int64_t b) {
    return pyc_likely(is_exact_double(a) && is_exact_double(b)) ? (double)a / (double)b : pyc_divide_exactly(a, b);
}

HOT double pyc_hot_comparable(int64_t n, double other) {
    return pyc_likely(is_exact_double(n)) ? (double)n : pyc_wide_comparable(n, other);
}

static inline int magnitude_bits(__int128 n) {
    unsigned __int128 magnitude = (unsigned __int128)(n ^ n >> 127);
    return 128 - __builtin_clzg(magnitude, 128);
}

HOT int64_t pyc_hot_product_fits(__int128 a, __int128 b) {
    return pyc_likely(a == (int64_t)a && b == (int64_t)b) || magnitude_bits(a) + magnitude_bits(b) <= 126;
}

static inline uint64_t magnitude_of(int64_t n) { return n < 0 ? -(uint64_t)n : (uint64_t)n; }

HOT int64_t pyc_hot_bit_length(int64_t n) { return 64 - __builtin_clzg(magnitude_of(n), 64); }

HOT int64_t pyc_hot_bit_count(int64_t n) { return __builtin_popcountg(magnitude_of(n)); }

/* Negative for 2**63. */
HOT int64_t pyc_hot_gcd(int64_t a, int64_t b) {
    mp_limb_t x = magnitude_of(a), y = magnitude_of(b);
    return (int64_t)(x && y ? mpn_gcd_1(&x, 1, y) : x | y);
}

/* What the rounded x * x lacks. */
static inline double error_of_square(double x) {
    double spread = x * (0x1p27 + 1), high = spread - (spread - x), low = x - high;
    return high * high - x * x + 2 * high * low + low * low;
}

/* For results of everyday size pow() is within 0.515 ULP. So it gives the nearest double, unless the exact power is
 * nearly halfway between two. */
static inline bool is_what_pow_gives(double nearest, double error) {
    return nearest + error * 1.03125 == nearest && nearest > 0x1p-100 && nearest < 0x1p100;
}

HOT double pyc_hot_square(double x) {
    double square = x * x;
    return pyc_likely(is_what_pow_gives(square, error_of_square(x)) || x == 0) ? square : pyc_float_power(x, 2);
}

HOT double pyc_hot_half_power(double x) {
    double root = __builtin_elementwise_sqrt(x), error = (x - root * root - error_of_square(root)) / (2 * root);
    return pyc_likely(is_what_pow_gives(root, error)) ? root : pyc_float_power(x, 0.5);
}
