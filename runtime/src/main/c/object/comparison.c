/* Comparing any two values. Numbers, the built-in containers and classes with plain methods are tried first, in ways
 * that no program can tell from the full protocol. */
#include "../call/builtin.h"
#include "../containers/list.h"

static inline int order_of_ints(int64_t a, int64_t b) { return (a > b) - (a < b); }

/* An int that a double holds exactly, or a float. */
static inline bool is_tagged_real(Value value) {
    return pyc_is_tagged_float(value) ||
           (pyc_is_small(value) && pyc_small_value(value) == (int32_t)pyc_small_value(value));
}

static int order_of_objects(Value left, Value right, int depth);

/* -1, 0 or 1 for ints, floats and strs, perhaps in `depth` levels of tuples and lists. Otherwise PYC_UNDECIDED. */
PYC_INLINE int order_quickly(Value a, Value b, int depth) {
    if (a == b) return 0;
    if (pyc_is_small(a & b)) return (int64_t)a < (int64_t)b ? -1 : 1;
    if (pyc_is_pointer(a | b)) return order_of_objects(a, b, depth);
    if (!is_tagged_real(a) || !is_tagged_real(b)) return PYC_UNDECIDED;
    double x = pyc_tagged_to_double(a), y = pyc_tagged_to_double(b);
    return __builtin_isunordered(x, y) ? PYC_UNDECIDED : (x > y) - (x < y);
}

PYC_INLINE int order_of_runs(const Value *a, int64_t a_length, const Value *b, int64_t b_length, int depth) {
    for (int64_t i = 0; i < a_length && i < b_length; i++) {
        int order = order_quickly(a[i], b[i], depth);
        if (order) return order;
    }
    return order_of_ints(a_length, b_length);
}

static int order_of_lists(const List *a, const List *b, int depth) {
    if (pyc_storage(a) == PYC_STORE_VALUES && pyc_storage(b) == PYC_STORE_VALUES) {
        return order_of_runs(a->items, a->length, b->items, b->length, depth);
    }
    bool are_ints = pyc_storage(a) == PYC_STORE_INTS && pyc_storage(b) == PYC_STORE_INTS;
    const int64_t *x = a->items, *y = b->items;
    for (int64_t i = 0; i < a->length && i < b->length; i++) {
        if (are_ints && x[i] == y[i]) continue;
        int order = are_ints ? order_of_ints(x[i], y[i])
                             : order_quickly(pyc_list_at((Value)a, i), pyc_list_at((Value)b, i), depth);
        if (order) return order;
    }
    return order_of_ints(a->length, b->length);
}

PYC_INLINE int order_of_tuples(Value a, Value b, int depth) {
    return order_of_runs(pyc_tuple_items(a), pyc_tuple_length(a), pyc_tuple_items(b), pyc_tuple_length(b), depth);
}

/* A subclass that overrides any comparison has another `compare` slot. */
static int order_of_objects(Value left, Value right, int depth) {
    const Type *type = ((Object *)left)->shape->type;
    if (type != ((Object *)right)->shape->type || depth == 0) return PYC_UNDECIDED;
    if (type->compare == pyc_tuple_type.compare) return order_of_tuples(left, right, depth - 1);
    if (type == &pyc_list_type) return order_of_lists((List *)left, (List *)right, depth - 1);
    if (type == &pyc_str_type) return order_of_ints(pyc_str_order(left, right), 0);
    return type == &pyc_int_type ? order_of_ints(pyc_int_order(left, right), 0) : PYC_UNDECIDED;
}

enum { QUICK_DEPTH = 4 };

static const CompareOp mirrored[] = {PYC_GT, PYC_GE, PYC_EQ, PYC_NE, PYC_LT, PYC_LE};

/* For when both operands have declined. */
static Value compare_by_default(Value left, Value right, CompareOp op) {
    static const char *const symbols[] = {"<", "<=", "==", "!=", ">", ">="};
    if (op == PYC_EQ || op == PYC_NE) return pyc_bool((left == right) == (op == PYC_EQ));
    return pyc_raise(&pyc_TypeError, "'%s' not supported between instances of '%T' and '%T'", symbols[op], left, right);
}

static __attribute__((noinline)) Value compare_reflected(Value left, Value right, CompareOp op) {
    Value result = pyc_slots_of(right)->compare(right, left, mirrored[op]);
    return result != PYC_NOT_IMPLEMENTED ? result : compare_by_default(left, right, op);
}

static __attribute__((noinline)) Value compare_by_slots(Value left, Value right, CompareOp op) {
    if (pyc_recursion_enter(" in comparison") < 0) return PYC_NULL;
    Type *left_type = pyc_slots_of(left), *right_type = pyc_slots_of(right);
    bool is_right_first = left_type != right_type && pyc_is_subtype(right_type, left_type);
    Value result = is_right_first ? right_type->compare(right, left, mirrored[op]) : PYC_NOT_IMPLEMENTED;
    if (result == PYC_NOT_IMPLEMENTED) result = left_type->compare(left, right, op);
    if (result == PYC_NOT_IMPLEMENTED) {
        result = (is_right_first ? compare_by_default : compare_reflected)(left, right, op);
    }
    pyc_recursion_leave();
    return result;
}

/* The method that is to be asked first, if it can be run without more ado. */
static inline Function *plain_method(Value left, Value right, CompareOp op) {
    const Type *type = pyc_type_of(left);
    Function *method = type->comparisons[op];
    return method && type == pyc_type_of(right) && method->code->plain_arity == 2 ? method : NULL;
}

static inline Value compare_by_method(Function *method, Value left, Value right, CompareOp op) {
    Value result = pyc_run_function(method, (Value[]){left, right});
    return pyc_likely(result != PYC_NOT_IMPLEMENTED) ? result : compare_reflected(left, right, op);
}

/* Equality that the operands' families settle, or else PYC_UNDECIDED. */
static inline int equal_by_family(Value left, Value right) {
    EqualityFamily family = pyc_type_of(left)->family, other = pyc_type_of(right)->family;
    if (family == PYC_NO_FAMILY || other == PYC_NO_FAMILY) return PYC_UNDECIDED;
    if (family != other) return false;
    switch (family) {
    case PYC_IDENTITY_FAMILY: return left == right;
    case PYC_STR_FAMILY:
    case PYC_BYTES_FAMILY: return pyc_same_text(left, right);
    case PYC_TUPLE_FAMILY: return pyc_tuple_equal(left, right);
    case PYC_LIST_FAMILY: return pyc_list_equal(left, right);
    default: return PYC_UNDECIDED;
    }
}

static __attribute__((noinline)) Value compare_objects(Value left, Value right, CompareOp op) {
    Function *method = plain_method(left, right, op);
    if (method) return compare_by_method(method, left, right, op);
    if (op == PYC_EQ || op == PYC_NE) {
        int equal = equal_by_family(left, right);
        if (equal != PYC_UNDECIDED) return equal < 0 ? PYC_NULL : pyc_bool(equal == (op == PYC_EQ));
    } else if (pyc_is_pointer(left | right)) {
        int order = order_of_objects(left, right, QUICK_DEPTH);
        if (order != PYC_UNDECIDED) return pyc_bool(pyc_order_satisfies(order, op));
    }
    return compare_by_slots(left, right, op);
}

static inline bool doubles_satisfy(double a, double b, CompareOp op) {
    return __builtin_isunordered(a, b) ? op == PYC_NE : pyc_order_satisfies((a > b) - (a < b), op);
}

PYC_INLINE Value compare(Value left, Value right, CompareOp op) {
    if (pyc_likely(pyc_is_small(left & right))) return pyc_bool(pyc_order_satisfies(order_of_ints(left, right), op));
    if (is_tagged_real(left) && is_tagged_real(right)) {
        return pyc_bool(doubles_satisfy(pyc_tagged_to_double(left), pyc_tagged_to_double(right), op));
    }
    return compare_objects(left, right, op);
}

Value pyc_compare(Value left, Value right, CompareOp op) { return compare(left, right, op); }
Value pyc_op_lt(Value left, Value right) { return compare(left, right, PYC_LT); }
Value pyc_op_le(Value left, Value right) { return compare(left, right, PYC_LE); }
Value pyc_op_eq(Value left, Value right) { return compare(left, right, PYC_EQ); }
Value pyc_op_ne(Value left, Value right) { return compare(left, right, PYC_NE); }
Value pyc_op_gt(Value left, Value right) { return compare(left, right, PYC_GT); }
Value pyc_op_ge(Value left, Value right) { return compare(left, right, PYC_GE); }

/* Which of the two bools it is cannot be predicted, so that takes no branch. */
static inline int truth_of_result(Value result) {
    if (pyc_likely(pyc_is_pointer(result) && result && ((Object *)result)->shape == &pyc_bool_type.shape)) {
        return result == PYC_TRUE;
    }
    return result ? pyc_truth(result) : -1;
}

int pyc_compare_truth(Value left, Value right, CompareOp op) { return truth_of_result(compare(left, right, op)); }

int pyc_same_or_equal(Value left, Value right) {
    int equal = left == right ? true : equal_by_family(left, right);
    return equal != PYC_UNDECIDED ? equal : truth_of_result(compare(left, right, PYC_EQ));
}

int pyc_less_rarer_item(Value a, Value b) {
    Function *method = plain_method(a, b, PYC_LT);
    if (method) return truth_of_result(compare_by_method(method, a, b, PYC_LT));
    int order = pyc_is_pointer(a | b) ? order_of_objects(a, b, QUICK_DEPTH) : PYC_UNDECIDED;
    return order != PYC_UNDECIDED ? order < 0 : pyc_compare_truth(a, b, PYC_LT);
}

int pyc_tuple_less(Value left, Value right) {
    int order = order_of_tuples(left, right, QUICK_DEPTH);
    return pyc_likely(order != PYC_UNDECIDED) ? order < 0 : truth_of_result(compare_by_slots(left, right, PYC_LT));
}
