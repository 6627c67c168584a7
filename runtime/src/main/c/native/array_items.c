/* Converting the items of an array to and from Python values. */
#include "array.h"

const TypeCode *pyc_array_kind(uint32_t code) {
    static const TypeCode kinds[] = {
        {'b', 1, SIGNED_ITEM}, {'B', 1, UNSIGNED_ITEM}, {'h', 2, SIGNED_ITEM},    {'H', 2, UNSIGNED_ITEM},
        {'i', 4, SIGNED_ITEM}, {'I', 4, UNSIGNED_ITEM}, {'l', 8, SIGNED_ITEM},    {'L', 8, UNSIGNED_ITEM},
        {'q', 8, SIGNED_ITEM}, {'Q', 8, UNSIGNED_ITEM}, {'u', 4, CHARACTER_ITEM}, {'w', 4, CHARACTER_ITEM},
        {'f', 4, FLOAT_ITEM},  {'d', 8, FLOAT_ITEM},
    };
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        if ((uint32_t)kinds[i].code == code) return &kinds[i];
    }
    return NULL;
}

Value pyc_array_at(Value self, int64_t index) {
    const void *items = ((Array *)self)->items;
    switch (((Array *)self)->kind.code) {
    case 'b': return pyc_small(((int8_t *)items)[index]);
    case 'B': return pyc_small(((uint8_t *)items)[index]);
    case 'h': return pyc_small(((int16_t *)items)[index]);
    case 'H': return pyc_small(((uint16_t *)items)[index]);
    case 'i': return pyc_small(((int32_t *)items)[index]);
    case 'I': return pyc_small(((uint32_t *)items)[index]);
    case 'l': case 'q': return pyc_int(((int64_t *)items)[index]);
    case 'L': case 'Q': return pyc_int_from_wide(((uint64_t *)items)[index]);
    case 'f': return pyc_float(((float *)items)[index]);
    case 'd': return pyc_float(((double *)items)[index]);
    }
    uint32_t code_point = ((uint32_t *)items)[index];
    if (code_point <= 0x10ffff) return pyc_str_from_code_point(code_point);
    return pyc_raise(&pyc_ValueError, "character U+%x is not in range [U+0000; U+10ffff]", code_point);
}

/* CPython narrows in stages, and the first stage that fails words the error. */
static int fail_out_of_range(char code, Value integer) {
    int64_t n;
    bool is_negative = pyc_int_sign(integer) < 0, fits_long = pyc_int_to_int64(integer, &n);
    Type *error = &pyc_OverflowError;
    if (code == 'q' || code == 'Q') {
        return pyc_fail(error, code == 'Q' && is_negative ? "can't convert negative int to unsigned"
                                                          : "int too big to convert");
    }
    if (code == 'I' || code == 'L') {
        if (is_negative) return pyc_fail(error, "can't convert negative value to unsigned int");
        if (pyc_int_bits(integer) > 64) return pyc_fail(error, "Python int too large to convert to C unsigned long");
        return pyc_fail(error, "unsigned int is greater than maximum");
    }
    if (!fits_long) return pyc_fail(error, "Python int too large to convert to C long");
    const char *name = code == 'B'                        ? "unsigned byte integer"
                       : code == 'b' && n == (int16_t)n   ? "signed char"
                       : code == 'b' || code == 'h'       ? "signed short integer"
                       : code == 'H' && n == (int32_t)n   ? "unsigned short"
                                                          : "signed integer";
    return pyc_fail(error, "%s is %s", name, is_negative ? "less than minimum" : "greater than maximum");
}

static int encode_integer(const TypeCode *kind, Value item, uint64_t *word) {
    __int128 n = pyc_small_value(item);
    if (!pyc_is_small(item)) {
        if (!(item = pyc_to_int(item))) return -1;
        if (!pyc_int_to_wide(item, &n)) return fail_out_of_range(kind->code, item);
    }
    __int128 excess = n >> (8 * kind->size - (kind->class == SIGNED_ITEM));
    *word = n;
    return excess == 0 || (excess == -1 && kind->class == SIGNED_ITEM) ? 0 : fail_out_of_range(kind->code, item);
}

int pyc_array_encode(const TypeCode *kind, Value item, uint64_t *word) {
    if (kind->class == CHARACTER_ITEM) {
        if (!pyc_is_str(item) || pyc_str_length(item) != 1) {
            return pyc_fail(&pyc_TypeError, "array item must be unicode character");
        }
        *word = pyc_str_at(item, 0);
        return 0;
    }
    if (kind->class != FLOAT_ITEM) return encode_integer(kind, item, word);
    double x;
    if (pyc_to_double(item, &x) < 0) return -1;
    if (kind->size == sizeof x) {
        memcpy(word, &x, sizeof x);
    } else {
        memcpy(word, &(float){x}, sizeof(float));
    }
    return 0;
}
