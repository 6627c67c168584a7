/* Arithmetic on any values. Each pyc_op_ function tries tagged numbers first. */
#include "pyc.h"

static const char *const symbols[PYC_BINARY_COUNT] = {
    "+", "-", "*", "@", "/", "//", "%", "** or pow()", "<<", ">>", "&", "|", "^", "divmod()",
};
static const char *const augmented_symbols[PYC_BINARY_COUNT] = {
    "+=", "-=", "*=", "@=", "/=", "//=", "%=", "**=", "<<=", ">>=", "&=", "|=", "^=",
};

/* The right operand goes first if its type is a subclass of the left one's. */
static Value try_numeric(Value left, Value right, BinaryOp op) {
    Type *left_type = pyc_slots_of(left), *right_type = pyc_slots_of(right);
    Value (*first)(Value, Value) = left_type->binary[op], (*second)(Value, Value) = right_type->binary[op];
    if (first == second) return first ? first(left, right) : PYC_NOT_IMPLEMENTED;
    if (!first || (second && pyc_is_subtype(right_type, left_type))) {
        second = first;
        first = right_type->binary[op];
    }
    Value result = first(left, right);
    return result == PYC_NOT_IMPLEMENTED && second ? second(left, right) : result;
}

static Value repeat_with(Value (*repeat)(Value, int64_t), Value sequence, Value times) {
    if (!pyc_has_index(times)) {
        return pyc_raise(&pyc_TypeError, "can't multiply sequence by non-int of type '%T'", times);
    }
    int64_t count;
    return pyc_to_index(times, &pyc_OverflowError, &count) < 0 ? PYC_NULL : repeat(sequence, count);
}

/* What is left to try once the numeric slots have declined. */
static Value try_sequence(Value left, Value right, BinaryOp op, const char *symbol) {
    const Type *left_type = pyc_type_of(left), *right_type = pyc_type_of(right);
    if (op == PYC_ADD && left_type->concat) return left_type->concat(left, right);
    if (op == PYC_MUL && left_type->repeat) return repeat_with(left_type->repeat, left, right);
    if (op == PYC_MUL && right_type->repeat) return repeat_with(right_type->repeat, right, left);
    return pyc_raise(&pyc_TypeError, "unsupported operand type(s) for %s: '%T' and '%T'", symbol, left, right);
}

Value pyc_binary(Value left, Value right, BinaryOp op) {
    Value result = try_numeric(left, right, op);
    return result == PYC_NOT_IMPLEMENTED ? try_sequence(left, right, op, symbols[op]) : result;
}

Value pyc_in_place(Value left, Value right, BinaryOp op) {
    const Type *type = pyc_slots_of(left);
    Value result = type->in_place[op] ? type->in_place[op](left, right) : PYC_NOT_IMPLEMENTED;
    if (result == PYC_NOT_IMPLEMENTED) result = try_numeric(left, right, op);
    if (result != PYC_NOT_IMPLEMENTED) return result;
    if (op == PYC_ADD && type->concat_in_place) return type->concat_in_place(left, right);
    if (op == PYC_MUL && type->repeat_in_place) return repeat_with(type->repeat_in_place, left, right);
    return try_sequence(left, right, op, augmented_symbols[op]);
}

Value pyc_unary(Value operand, UnaryOp op) {
    static const char *const names[PYC_UNARY_COUNT] = {"unary -", "unary +", "unary ~", "abs()"};
    Value (*slot)(Value) = pyc_slots_of(operand)->unary[op];
    return slot ? slot(operand) : pyc_raise(&pyc_TypeError, "bad operand type for %s: '%T'", names[op], operand);
}

/* Each of the quick functions gives PYC_DONE for operands that it leaves to the slots. */
static inline Value quick_on_ints(int64_t a, int64_t b, BinaryOp op) {
    enum { EXACT_BITS = 53 };
    int64_t product;
    switch (op) {
    case PYC_ADD: return pyc_int(a + b);
    case PYC_SUB: return pyc_int(a - b);
    case PYC_MUL: return __builtin_mul_overflow(a, b, &product) ? pyc_int_from_wide((__int128)a * b) : pyc_int(product);
    case PYC_TRUEDIV:
        return b > 0 && (uint64_t)(a | b) >> EXACT_BITS == 0 ? pyc_float((double)a / (double)b) : PYC_DONE;
    case PYC_FLOORDIV: return b > 0 ? pyc_small(a / b - (a % b < 0)) : PYC_DONE;
    case PYC_MOD: return b > 0 ? pyc_small(a % b + (a % b < 0 ? b : 0)) : PYC_DONE;
    case PYC_LSHIFT:
        return b >= 0 && b < 63 && !__builtin_mul_overflow(a, INT64_C(1) << b, &product) ? pyc_int(product) : PYC_DONE;
    case PYC_RSHIFT: return b >= 0 && b < 64 ? pyc_small(a >> b) : PYC_DONE;
    case PYC_AND: return pyc_small(a & b);
    case PYC_OR: return pyc_small(a | b);
    case PYC_XOR: return pyc_small(a ^ b);
    default: return PYC_DONE;
    }
}

static inline Value quick_on_floats(double a, double b, BinaryOp op) {
    switch (op) {
    case PYC_ADD: return pyc_float(a + b);
    case PYC_SUB: return pyc_float(a - b);
    case PYC_MUL: return pyc_float(a * b);
    case PYC_TRUEDIV: return b != 0 ? pyc_float(a / b) : PYC_DONE;
    default: return PYC_DONE;
    }
}

static inline __attribute__((always_inline)) Value quick_binary(Value left, Value right, BinaryOp op) {
    if (pyc_likely(pyc_is_small(left & right))) return quick_on_ints(pyc_small_value(left), pyc_small_value(right), op);
    if (!pyc_is_pointer(left) && !pyc_is_pointer(right)) {
        return quick_on_floats(pyc_tagged_to_double(left), pyc_tagged_to_double(right), op);
    }
    return PYC_DONE;
}

/* Two exact lists, strs and the like need none of the turns that subclasses get. */
static inline __attribute__((always_inline)) Value binary_of_objects(Value left, Value right, BinaryOp op) {
    const Type *type = pyc_type_of(left);
    if (type == pyc_type_of(right) && !(type->flags & PYC_TYPE_HEAP)) {
        if (op == PYC_ADD && type == &pyc_str_type) return pyc_str_concat(left, right);
        if (op == PYC_ADD && type->concat && !type->binary[op]) return type->concat(left, right);
    }
    bool is_plain = type == &pyc_list_type || type == &pyc_str_type || type == &pyc_tuple_type;
    if (op == PYC_MUL && is_plain && pyc_is_small(right)) return type->repeat(left, pyc_small_value(right));
    return pyc_binary(left, right, op);
}

#define DEFINE_ARITHMETIC(stem, op)                                                                                    \
    Value pyc_op_##stem(Value left, Value right) {                                                                     \
        Value result = quick_binary(left, right, op);                                                                  \
        return result != PYC_DONE ? result : binary_of_objects(left, right, op);                                       \
    }                                                                                                                  \
    Value pyc_op_i##stem(Value left, Value right) {                                                                    \
        if (op == PYC_ADD && pyc_is_exact_str(left) && pyc_is_exact_str(right)) return pyc_str_concat(left, right);    \
        if (op == PYC_ADD && pyc_is_exact_list(left) && pyc_is_exact_list(right))                                      \
            return pyc_list_type.concat_in_place(left, right);                                                         \
        Value result = quick_binary(left, right, op);                                                                  \
        return result != PYC_DONE ? result : pyc_in_place(left, right, op);                                            \
    }
DEFINE_ARITHMETIC(add, PYC_ADD)
DEFINE_ARITHMETIC(sub, PYC_SUB)
DEFINE_ARITHMETIC(mul, PYC_MUL)
DEFINE_ARITHMETIC(matmul, PYC_MATMUL)
DEFINE_ARITHMETIC(truediv, PYC_TRUEDIV)
DEFINE_ARITHMETIC(floordiv, PYC_FLOORDIV)
DEFINE_ARITHMETIC(mod, PYC_MOD)
DEFINE_ARITHMETIC(pow, PYC_POW)
DEFINE_ARITHMETIC(lshift, PYC_LSHIFT)
DEFINE_ARITHMETIC(rshift, PYC_RSHIFT)
DEFINE_ARITHMETIC(and, PYC_AND)
DEFINE_ARITHMETIC(or, PYC_OR)
DEFINE_ARITHMETIC(xor, PYC_XOR)

Value pyc_op_neg(Value operand) {
    if (pyc_is_small(operand)) return pyc_int(-pyc_small_value(operand));
    return pyc_is_tagged_float(operand) ? pyc_float(-pyc_untag_float(operand)) : pyc_unary(operand, PYC_NEG);
}

Value pyc_op_pos(Value operand) { return pyc_is_pointer(operand) ? pyc_unary(operand, PYC_POS) : operand; }

Value pyc_op_invert(Value operand) {
    return pyc_is_small(operand) ? pyc_small(~pyc_small_value(operand)) : pyc_unary(operand, PYC_INVERT);
}

Value pyc_op_not(Value operand) {
    int truth = pyc_truth(operand);
    return truth < 0 ? PYC_NULL : pyc_bool(!truth);
}

Value pyc_op_is(Value left, Value right) { return pyc_bool(left == right); }
