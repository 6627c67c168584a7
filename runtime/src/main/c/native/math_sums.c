/* The functions of the math module that combine many numbers, most of them with more than a double's precision. */
#include <float.h>
#include <math.h>

#include "math_module.h"

/* An exact result, as the nearest double and what that misses. */
typedef struct Exact {
    double rounded, error;
} Exact;

static inline Exact exact_sum(double a, double b) {
    double sum = a + b, b_part = sum - a;
    return (Exact){sum, (a - (sum - b_part)) + (b - b_part)};
}

/* For |large| >= |small|. */
static inline Exact ordered_sum(double large, double small) {
    double sum = large + small;
    return (Exact){sum, small - (sum - large)};
}

static inline Exact exact_product(double a, double b) { return (Exact){a * b, fma(a, b, -(a * b))}; }

/* Shewchuk's expansion: a sum kept as doubles of rising size whose bits do not overlap, so each has a bit of its own.
 */
typedef struct Expansion {
    int count;
    double parts[DBL_MAX_EXP - DBL_MIN_EXP + DBL_MANT_DIG + 1];
} Expansion;

static bool expansion_add(Expansion *sum, double x) {
    int kept = 0;
    for (int i = 0; i < sum->count; i++) {
        double part = sum->parts[i];
        Exact step = fabs(x) < fabs(part) ? ordered_sum(part, x) : ordered_sum(x, part);
        if (step.error != 0) sum->parts[kept++] = step.error;
        x = step.rounded;
    }
    if (x != 0) sum->parts[kept++] = x;
    sum->count = kept;
    return isfinite(x);
}

static double expansion_round(const Expansion *sum) {
    int rest = sum->count;
    Exact total = {rest ? sum->parts[--rest] : 0, 0};
    while (rest > 0 && total.error == 0) total = ordered_sum(total.rounded, sum->parts[--rest]);
    /* What looked like a tie is not one if the remaining parts lean the same way. */
    if (rest > 0 && (total.error < 0) == (sum->parts[rest - 1] < 0)) {
        double beyond = total.rounded + 2 * total.error;
        if (beyond - total.rounded == 2 * total.error) return beyond;
    }
    return total.rounded;
}

static Value raise_fsum_overflow(void) { return pyc_raise(&pyc_OverflowError, "intermediate overflow in fsum"); }

/* Two doubles hold most sums exactly, so only what they drop, and what might overflow, goes to the expansion. */
Value pyc_math_fsum(Value iterable) {
    Expansion sum;
    sum.count = 0;
    double high = 0, low = 0;
    double specials = 0, infinities = 0, x;
    Walk walk = pyc_walk_over(iterable);
    Value item;
    while (pyc_walk(&walk, &item)) {
        if (pyc_real_argument(item, &x) < 0) return PYC_NULL;
        if (pyc_likely(fabs(x) < 0x1p900)) {
            Exact first = exact_sum(high, x), second = exact_sum(low, first.error);
            high = first.rounded;
            low = second.rounded;
            if (pyc_unlikely(second.error != 0)) expansion_add(&sum, second.error);
        } else if (!isfinite(x)) {
            specials += x;
            infinities += isinf(x) ? x : 0;
            sum.count = 0;
        } else if (!expansion_add(&sum, x)) {
            return raise_fsum_overflow();
        }
    }
    if (!item) return PYC_NULL;
    if (!expansion_add(&sum, low) || !expansion_add(&sum, high)) return raise_fsum_overflow();
    if (isnan(infinities)) return pyc_raise(&pyc_ValueError, "-inf + inf in fsum");
    return pyc_float(specials != 0 ? specials : expansion_round(&sum));
}

/* The sum of squares starts at 1, so that it is always the larger addend; the errors are summed apart. */
typedef struct Squares {
    double sum, product_errors, sum_errors;
} Squares;

static inline double add_product(Squares *squares, double a, double b) {
    Exact product = exact_product(a, b), sum = ordered_sum(squares->sum, product.rounded);
    *squares = (Squares){sum.rounded, squares->product_errors + product.error, squares->sum_errors + sum.error};
    return squares->sum - 1 + (squares->product_errors + squares->sum_errors);
}

/* The Euclidean length: scaled by a power of two, summed with compensation, and polished by one step of Newton's. */
static inline double scaled_norm(const double *coordinates, int64_t count, double scale) {
    double total = 0;
    Squares squares = {.sum = 1};
    for (int64_t i = 0; i < count; i++) total = add_product(&squares, coordinates[i] * scale, coordinates[i] * scale);
    double root = sqrt(total);
    return (root + add_product(&squares, -root, root) / (2 * root)) / scale;
}

static double norm(double *coordinates, int64_t count) {
    double largest = 0;
    bool has_nan = false;
    for (int64_t i = 0; i < count; i++) {
        has_nan |= isnan(coordinates[i]);
        if (fabs(coordinates[i]) > largest) largest = fabs(coordinates[i]);
    }
    if (isinf(largest)) return largest;
    if (has_nan) return NAN;
    if (largest == 0 || count == 1) return largest;
    int exponent;
    frexp(largest, &exponent);
    if (exponent < 1 - DBL_MAX_EXP) {
        for (int64_t i = 0; i < count; i++) coordinates[i] /= DBL_MIN;
        return DBL_MIN * norm(coordinates, count);
    }
    return scaled_norm(coordinates, count, ldexp(1, -exponent));
}

double pyc_plane_norm(double x, double y) {
    enum { FRACTION_BITS = DBL_MANT_DIG - 1, BIAS = DBL_MAX_EXP - 1 };
    double coordinates[] = {x, y}, largest = fabs(x) > fabs(y) ? fabs(x) : fabs(y), scale;
    if (!(largest > 0x1p-1000 && largest < 0x1p1000)) return norm(coordinates, 2);
    uint64_t bits;
    memcpy(&bits, &largest, sizeof bits);
    bits = (2 * BIAS - 1 - (bits >> FRACTION_BITS)) << FRACTION_BITS; /* what frexp and ldexp would come to */
    memcpy(&scale, &bits, sizeof scale);
    return scaled_norm(coordinates, 2, scale);
}

/* From a tuple to another, or to the origin. */
static Value distance(Value from, Value to) {
    int64_t count = pyc_tuple_length(from);
    double on_stack[8], other = 0, *offsets = count <= 8 ? on_stack : pyc_try_allocate(0, count, sizeof(double), false);
    if (!offsets) return PYC_NULL;
    for (int64_t i = 0; i < count; i++) {
        if (pyc_real_argument(pyc_tuple_items(from)[i], &offsets[i]) < 0) return PYC_NULL;
        if (to && pyc_real_argument(pyc_tuple_items(to)[i], &other) < 0) return PYC_NULL;
        offsets[i] -= other;
    }
    return pyc_float(norm(offsets, count));
}

Value pyc_math_hypot(Value coordinates) { return distance(coordinates, PYC_NULL); }

Value pyc_math_dist(Value p, Value q) {
    if (!(p = pyc_tuple_from(p)) || !(q = pyc_tuple_from(q))) return PYC_NULL;
    if (pyc_tuple_length(p) == pyc_tuple_length(q)) return distance(p, q);
    return pyc_raise(&pyc_ValueError, "both points must have the same number of dimensions");
}

Value pyc_math_prod(Value iterable, Value start) {
    Walk walk = pyc_walk_over(iterable);
    Value product = start ? start : pyc_small(1), item = PYC_NULL;
    while (product && pyc_walk(&walk, &item)) product = pyc_op_mul(product, item);
    return item ? product : PYC_NULL;
}

/* Ogita, Rump and Oishi's dot product in threefold precision. */
typedef struct Dot {
    double high, low, tiny;
    bool is_used;
} Dot;

static inline bool read_factor(Value factor, double *out) {
    if (pyc_is_tagged_float(factor)) return *out = pyc_untag_float(factor), true;
    bool is_int = pyc_is_exact(factor, &pyc_int_type) || pyc_is_exact(factor, &pyc_bool_type);
    if (!is_int && !pyc_is_exact(factor, &pyc_float_type)) return false;
    return pyc_to_double(factor, out) == 0 || !pyc_absorb(&pyc_OverflowError);
}

/* False unless the sum stays finite. */
static inline bool dot_add_doubles(Dot *dot, double x, double y) {
    Exact product = exact_product(x, y), high = exact_sum(dot->high, product.rounded);
    Exact partial = exact_sum(dot->low, product.error), low = exact_sum(partial.rounded, high.error);
    if (!isfinite(high.rounded)) return false;
    *dot = (Dot){high.rounded, low.rounded, dot->tiny + partial.error + low.error, true};
    return true;
}

/* False too unless the factors are floats, or a float and an int. */
static bool dot_add(Dot *dot, Value p, Value q) {
    double x, y;
    return (pyc_is_float(p) || pyc_is_float(q)) && read_factor(p, &x) && read_factor(q, &y) &&
           dot_add_doubles(dot, x, y);
}

static bool is_float_list(Value list) {
    return pyc_is_pointer(list) && ((Object *)list)->shape == &pyc_float_list_shape;
}

/* Adds as much as it can of two lists of raw doubles, and tells how many pairs that was. */
static int64_t dot_add_lists(Dot *dot, const List *p, const List *q) {
    const double *xs = p->items, *ys = q->items;
    Dot sum = *dot;
    int64_t done = 0;
    while (done < p->length && done < q->length && dot_add_doubles(&sum, xs[done], ys[done])) done++;
    *dot = sum;
    return done;
}

static Value dot_finish(const Dot *dot, Value total) {
    Exact last = exact_sum(dot->low, dot->high);
    return dot->is_used ? pyc_op_add(total, pyc_float(dot->tiny + last.error + last.rounded)) : total;
}

static bool add_word_product(int64_t *sum, Value p, Value q) {
    int64_t x, y;
    if (!pyc_is_exact(p, &pyc_int_type) || !pyc_is_exact(q, &pyc_int_type)) return false;
    if (!pyc_int_to_int64(p, &x) || !pyc_int_to_int64(q, &y)) return false;
    if (__builtin_mul_overflow(x, y, &x) || __builtin_add_overflow(*sum, x, &x)) return false;
    *sum = x;
    return true;
}

typedef struct Pairs {
    Walk first, second;
    Value p, q;
    bool has_pair, failed;
} Pairs;

static inline void advance(Pairs *pairs) {
    bool has_p = pyc_walk(&pairs->first, &pairs->p), has_q = pairs->p && pyc_walk(&pairs->second, &pairs->q);
    pairs->has_pair = has_p && has_q;
    pairs->failed =
        !pairs->p || !pairs->q || (has_p != has_q && !pyc_raise(&pyc_ValueError, "Inputs are not the same length"));
}

/* Sums machine ints for as long as it can, then floats with extra precision, then anything. */
Value pyc_math_sumprod(Value p, Value q) {
    Pairs pairs = {.first = pyc_walk_over(p)};
    if (!pairs.first.source || !(pairs.second = pyc_walk_over(q)).source) return PYC_NULL;
    int64_t whole = 0;
    Dot dot = {0};
    if (is_float_list(p) && is_float_list(q)) {
        pairs.first.cursor = pairs.second.cursor = dot_add_lists(&dot, (List *)p, (List *)q);
    }
    for (advance(&pairs); pairs.has_pair && add_word_product(&whole, pairs.p, pairs.q);) advance(&pairs);
    while (pairs.has_pair && dot_add(&dot, pairs.p, pairs.q)) advance(&pairs);
    Value total = dot_finish(&dot, pyc_int(whole));
    for (; pairs.has_pair; advance(&pairs)) {
        Value product = pyc_op_mul(pairs.p, pairs.q);
        if (!product || !(total = pyc_op_add(total, product))) return PYC_NULL;
    }
    return pairs.failed ? PYC_NULL : total;
}
