/* Reads a unit's constants from the spelling that program.h describes. */
#include <stdlib.h>

#include "pyc.h"

enum { FLOAT_DIGITS = 16 };

static int64_t read_count(const char **spelling) {
    int64_t count = 0;
    for (; **spelling != ':'; ++*spelling) count = count * 10 + (**spelling - '0');
    ++*spelling;
    return count;
}

static Value read_int(const char **spelling) {
    const char *digits = *spelling, *end = strchr(digits, ';');
    *spelling = end + 1;
    return pyc_int_parse_hex(digits, end - digits);
}

static double read_double(const char **spelling) {
    char digits[FLOAT_DIGITS + 1] = {0};
    memcpy(digits, *spelling, FLOAT_DIGITS);
    *spelling += FLOAT_DIGITS;
    uint64_t bits = strtoull(digits, NULL, 16);
    double x;
    memcpy(&x, &bits, sizeof x);
    return x;
}

static Value read_complex(const char **spelling) {
    double real = read_double(spelling);
    return pyc_complex(real, read_double(spelling));
}

static Value read_string(const char **spelling, bool is_text) {
    int64_t count = read_count(spelling);
    const char *bytes = *spelling;
    *spelling += count;
    return is_text ? pyc_intern(pyc_str_from_utf8(bytes, count)) : pyc_bytes(bytes, count);
}

static Value read_constant(const char **spelling);

static Value read_tuple(const char **spelling) {
    int64_t count = read_count(spelling);
    Value tuple = pyc_tuple_new(count);
    for (int64_t i = 0; i < count; i++) pyc_tuple_items(tuple)[i] = read_constant(spelling);
    return tuple;
}

static Value read_frozenset(const char **spelling) {
    Value items = read_tuple(spelling);
    return pyc_frozenset_constant(pyc_tuple_items(items), pyc_tuple_length(items));
}

static Value read_constant(const char **spelling) {
    switch (*(*spelling)++) {
    case 'N': return PYC_NONE;
    case 'T': return PYC_TRUE;
    case 'F': return PYC_FALSE;
    case 'E': return PYC_ELLIPSIS;
    case 'i': return read_int(spelling);
    case 'f': return pyc_float(read_double(spelling));
    case 'c': return read_complex(spelling);
    case 's': return read_string(spelling, true);
    case 'b': return read_string(spelling, false);
    case 'n': return pyc_original_builtin(read_string(spelling, true));
    case 't': return read_tuple(spelling);
    case 'z': return read_frozenset(spelling);
    default: abort();
    }
}

void pyc_read_constants(const char *spelling, int64_t count, Value *constants) {
    for (int64_t i = 0; i < count; i++) constants[i] = read_constant(&spelling);
}
