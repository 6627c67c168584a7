/* The base class of Decimal, with the operators and conversions of everyday numbers; and _native_decimal. */
#include "decimal.h"

#define PYTHON_HALF(module, name, ...)                                                                                 \
    __extension__({                                                                                                    \
        static Value function_;                                                                                        \
        if (!function_) function_ = pyc_import_attribute("decimal." module, name);                                     \
        function_ ? pyc_call_with(function_, __VA_ARGS__) : PYC_NULL;                                                  \
    })

enum { SHORT_DIGITS = 18, SMALLEST_PLAIN = -6 };

static Type number_type;
static Type *decimal_class;  /* of results */
static Value current_holder; /* a list of the current context, which is empty until that is first needed */

static Value call_python(const char *module, const char *name, const Value *args, int64_t count) {
    Value function = pyc_import_attribute(module, name);
    return function ? pyc_call(function, args, count, PYC_NULL) : PYC_NULL;
}

static Value current_context(void) {
    return pyc_list_length(current_holder) ? pyc_list_at(current_holder, 0)
                                           : call_python("decimal", "getcontext", NULL, 0);
}

static Value instance_of(Type *type, Decimal value) {
    if (!value.coefficient) return PYC_NULL;
    Decimal *number = pyc_instantiate(type, sizeof *number);
    value.head = number->head;
    *number = value;
    return (Value)number;
}

Value pyc_decimal_new(bool is_negative, Value coefficient, int64_t exponent) {
    return instance_of(decimal_class,
                       (Decimal){.coefficient = coefficient, .exponent = exponent, .is_negative = is_negative});
}

/* A Decimal or an int as a Decimal, which for an int is put in `room`; NULL for anything else. */
static const Decimal *operand(Value value, Decimal *room) {
    if (pyc_type_of(value) == decimal_class) return (Decimal *)value;
    if (!pyc_is_int(value)) return pyc_is_a(value, &number_type) ? (Decimal *)value : NULL;
    *room = (Decimal){.coefficient = pyc_int_abs(pyc_int_exact(value)), .is_negative = pyc_int_sign(value) < 0};
    return room;
}

/* `name` is the function of the Python half that takes the unusual cases. */
static inline Value operate(Value left, Value right, BinaryOp op, const char *name) {
    Decimal left_room, right_room;
    const Decimal *a = operand(left, &left_room), *b = operand(right, &right_room);
    if (!a || !b) return PYC_NOT_IMPLEMENTED;
    Value context = current_context();
    if (!context) return PYC_NULL;
    bool divides = op == PYC_TRUEDIV || op == PYC_FLOORDIV || op == PYC_MOD;
    Value result = pyc_unlikely(a->kind || b->kind || (divides && b->coefficient == pyc_small(0))) ? PYC_DONE
                   : op == PYC_MUL     ? pyc_decimal_product(context, a, b)
                   : op == PYC_TRUEDIV ? pyc_decimal_quotient(context, a, b)
                   : divides           ? pyc_decimal_whole_division(context, a, b, op == PYC_MOD)
                                       : pyc_decimal_sum(context, a, b, b->is_negative != (op == PYC_SUB));
    if (pyc_likely(result != PYC_DONE)) return result;
    Value operands[] = {context, instance_of(decimal_class, *a), instance_of(decimal_class, *b)};
    return call_python("decimal._arithmetic", name, operands, 3);
}

static Value number_add(Value left, Value right) { return operate(left, right, PYC_ADD, "add"); }
static Value number_sub(Value left, Value right) { return operate(left, right, PYC_SUB, "subtract"); }
static Value number_mul(Value left, Value right) { return operate(left, right, PYC_MUL, "multiply"); }
static Value number_div(Value left, Value right) { return operate(left, right, PYC_TRUEDIV, "divide"); }
static Value number_floordiv(Value left, Value right) { return operate(left, right, PYC_FLOORDIV, "divide_int"); }
static Value number_mod(Value left, Value right) { return operate(left, right, PYC_MOD, "remainder"); }

static Value number_compare(Value self, Value other, CompareOp op) {
    Decimal room;
    const Decimal *a = (Decimal *)self, *b = operand(other, &room);
    Value excess =
        b && !a->kind && !b->kind
            ? pyc_decimal_order(a, b)
            : pyc_call_named(PYC_NAME("_excess"), (Value[]){self, other, pyc_bool(op != PYC_EQ && op != PYC_NE)}, 3);
    return !excess ? PYC_NULL : excess == PYC_NONE ? PYC_NOT_IMPLEMENTED : pyc_compare(excess, pyc_small(0), op);
}

static int number_truth(Value self) {
    return ((Decimal *)self)->kind || ((Decimal *)self)->coefficient != pyc_small(0);
}

/* Reads an optional minus and a few digits with at most one point among them. */
static bool read_plain(Value text, Decimal *out) {
    int64_t length = pyc_str_length(text), digits = 0, coefficient = 0, point = -1;
    out->is_negative = length > 0 && pyc_str_at(text, 0) == '-';
    for (int64_t i = out->is_negative; i < length; i++) {
        uint32_t c = pyc_str_at(text, i);
        if (c == '.' && point < 0) point = digits;
        else if (c >= '0' && c <= '9' && digits++ < SHORT_DIGITS) coefficient = coefficient * 10 + (c - '0');
        else return false;
    }
    out->coefficient = pyc_small(coefficient);
    out->exponent = point < 0 ? 0 : point - digits;
    return digits > 0;
}

static Value number_new(Value type, Value value, Value context) {
    Decimal room = {.coefficient = pyc_small(0)};
    const Decimal *number =
        !value || (pyc_is_exact_str(value) && read_plain(value, &room)) ? &room : operand(value, &room);
    if (!number) number = (Decimal *)PYTHON_HALF("_number", "convert", value, context ? context : PYC_NONE);
    if (!number || (number != &room && pyc_is_exact((Value)number, (Type *)type))) return (Value)number;
    return instance_of((Type *)type, *number);
}

static Value number_str(Value self) {
    const Decimal *number = (Decimal *)self;
    bool is_plain = !number->kind && pyc_is_small(number->coefficient) && number->exponent <= 0;
    int64_t whole_digits = is_plain ? pyc_digit_count(number->coefficient) + number->exponent : SMALLEST_PLAIN;
    if (whole_digits <= SMALLEST_PLAIN) return PYTHON_HALF("_text", "spell_in_context", self);
    char text[2 * SHORT_DIGITS], *end = text + sizeof text, *start = end;
    uint64_t rest = (uint64_t)pyc_small_value(number->coefficient);
    for (int64_t place = number->exponent; place < 0; place++, rest /= 10) *--start = (char)('0' + rest % 10);
    if (start < end) *--start = '.';
    start = pyc_write_decimal(rest, start);
    if (number->is_negative) *--start = '-';
    return pyc_str_from_ascii(start, end - start);
}

static Value number_quantize(Value self, Value exp, Value rounding, Value context) {
    Decimal room;
    const Decimal *a = (Decimal *)self, *b = operand(exp, &room);
    bool is_usual = rounding == PYC_NAME("ROUND_HALF_UP") || rounding == PYC_NAME("ROUND_HALF_EVEN") ||
                    rounding == PYC_NAME("ROUND_DOWN");
    if (b && !a->kind && !b->kind && pyc_omitted(context) && (is_usual || pyc_omitted(rounding))) {
        Value current = current_context(),
              result = current ? pyc_decimal_quantize(current, a, b->exponent, rounding) : PYC_NULL;
        if (result != PYC_DONE) return result;
    }
    return PYTHON_HALF("_number", "quantize", self, exp, rounding ? rounding : PYC_NONE, context ? context : PYC_NONE);
}

static Value get_negative(Value self) { return pyc_bool(((Decimal *)self)->is_negative); }
static Value get_coefficient(Value self) { return ((Decimal *)self)->coefficient; }
static Value get_exponent(Value self) { return pyc_int(((Decimal *)self)->exponent); }
static Value get_kind(Value self) { return pyc_small(((Decimal *)self)->kind); }

static Type number_type = {
    PYC_TYPE(number_type, "decimal.Number"),
    .size = sizeof(Decimal),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"Decimal(value=, context=)", number_new},
    .methods = (const Method[]){{"quantize(exp, rounding=, context=)", number_quantize}, {0}},
    .properties = (const Property[]){{"_negative", get_negative, NULL},
                                     {"_coefficient", get_coefficient, NULL},
                                     {"_exponent", get_exponent, NULL},
                                     {"_kind", get_kind, NULL},
                                     {0}},
    .str = number_str,
    .truth = number_truth,
    .compare = number_compare,
    .binary = {[PYC_ADD] = number_add, [PYC_SUB] = number_sub, [PYC_MUL] = number_mul, [PYC_TRUEDIV] = number_div,
               [PYC_FLOORDIV] = number_floordiv, [PYC_MOD] = number_mod},
};

/* The functions for the Python half. Exponents are clamped far beyond any that a context allows, so that sums of a few
 * cannot overflow. */

static int64_t exponent_of(Value integer) {
    const int64_t limit = INT64_MAX / 4;
    int64_t exponent;
    bool fits = pyc_int_to_int64(integer, &exponent) && exponent >= -limit && exponent <= limit;
    return fits ? exponent : pyc_int_sign(integer) * limit;
}

static Value install(Value class, Value holder) {
    decimal_class = (Type *)class;
    current_holder = holder;
    return PYC_NONE;
}

static Value make(Value negative, Value coefficient, Value exponent, Value kind) {
    Decimal *number =
        (Decimal *)pyc_decimal_new(negative == PYC_TRUE, pyc_int_exact(coefficient), exponent_of(exponent));
    number->kind = kind ? (uint8_t)pyc_small_value(kind) : 0;
    return (Value)number;
}

static Value fit(Value context, Value negative, Value coefficient, Value exponent) {
    return pyc_decimal_fit(context, negative == PYC_TRUE, coefficient, exponent_of(exponent));
}

static Value ten_to(Value exponent) { return pyc_ten_to(exponent_of(exponent)); }
static Value digit_count(Value number) { return pyc_small(pyc_digit_count(number)); }

static Value drop_digits(Value negative, Value coefficient, Value count, Value rounding) {
    int signals = 0;
    Value kept = pyc_drop_digits(negative == PYC_TRUE, coefficient, exponent_of(count), rounding, &signals);
    return kept ? pyc_tuple_of(kept, pyc_small(signals)) : PYC_NULL;
}

static Value without_zeros(Value coefficient, Value start, Value limit) {
    int64_t exponent = exponent_of(start);
    Value shorter = pyc_without_zeros(coefficient, &exponent, exponent_of(limit));
    return shorter ? pyc_tuple_of(shorter, pyc_int(exponent)) : PYC_NULL;
}

/* To the power of an int, or None if that is left to the Python half. */
static Value everyday_power(Value context, const Decimal *a, Value count) {
    bool is_everyday = !a->kind && pyc_is_small(count) && pyc_small_value(count) == (int32_t)pyc_small_value(count);
    if (is_everyday && context == PYC_NONE && !(context = current_context())) return PYC_NULL;
    Value result = is_everyday ? pyc_decimal_power(context, a, (int32_t)pyc_small_value(count)) : PYC_DONE;
    return result == PYC_DONE ? PYC_NONE : result;
}

static Value finite_sum(Value context, const Decimal *a, const Decimal *b, Value b_negative) {
    return pyc_decimal_sum(context, a, b, b_negative == PYC_TRUE);
}

const NativeModule pyc_native_decimal = {
    .name = "decimal",
    .functions =
        (const Method[]){
            {"install(cls, holder, /)", install},
            {"make(negative, coefficient, exponent, kind=, /)", make},
            {"fit(context, negative, coefficient, exponent, /)", fit},
            {"ten_to(exponent, /)", ten_to},
            {"digit_count(number, /)", digit_count},
            {"drop_digits(negative, coefficient, count, rounding, /)", drop_digits},
            {"without_zeros(coefficient, exponent, limit, /)", without_zeros},
            {"everyday_power(context, a, count, /)", everyday_power},
            {"finite_sum(context, a, b, b_negative, /)", finite_sum},
            {"finite_product(context, a, b, /)", pyc_decimal_product},
            {"finite_quotient(context, a, b, /)", pyc_decimal_quotient},
            {"finite_order(a, b, /)", pyc_decimal_order},
            {0},
        },
    .types = (Type *const[]){&number_type, NULL},
};
