/* _native_pickle: numbers and text into a bytearray, and out of bytes, with nothing made in between. The callers have
 * checked the types, and that the bytes are there. */
#include <endian.h>

#include "../text/internal.h"

typedef union {
    double real;
    uint64_t bits;
} Double;

/* Appends an opcode, and gives the room after it; NULL on failure. */
static inline uint8_t *append_instruction(Value array, Value opcode, int64_t size) {
    int64_t length = pyc_str_length(array);
    if (pyc_bytearray_resize(array, length + 1 + size) < 0) return NULL;
    pyc_bytes_data(array)[length] = (uint8_t)pyc_small_value(opcode);
    return pyc_bytes_data(array) + length + 1;
}

/* In `size` bytes, the lowest first. */
Value pyc_pickle_append_number(Value array, Value opcode, Value number, Value size) {
    uint8_t *to = append_instruction(array, opcode, pyc_small_value(size));
    for (int64_t i = 0; to && i < pyc_small_value(size); i++) to[i] = (uint8_t)(pyc_small_value(number) >> 8 * i);
    return to ? PYC_NONE : PYC_NULL;
}

Value pyc_pickle_append_double(Value array, Value opcode, Value number) {
    uint64_t bits = htobe64((Double){pyc_float_value(number)}.bits);
    uint8_t *to = append_instruction(array, opcode, sizeof bits);
    return to ? memcpy(to, &bits, sizeof bits), PYC_NONE : PYC_NULL;
}

/* After its length, in one byte. False, with nothing done, unless it is ASCII and short enough. */
Value pyc_pickle_append_short_text(Value array, Value opcode, Value text) {
    int64_t length = pyc_str_length(text);
    if (!((Str *)text)->is_ascii || length > UINT8_MAX) return PYC_FALSE;
    uint8_t *to = append_instruction(array, opcode, 1 + length);
    if (!to) return PYC_NULL;
    *to = (uint8_t)length;
    memcpy(to + 1, ((Str *)text)->data, (size_t)length);
    return PYC_TRUE;
}

Value pyc_pickle_double_at(Value bytes, Value start) {
    uint64_t bits;
    memcpy(&bits, pyc_bytes_data(bytes) + pyc_small_value(start), sizeof bits);
    return pyc_float((Double){.bits = be64toh(bits)}.real);
}

/* None unless it is ASCII. */
Value pyc_pickle_ascii_at(Value bytes, Value start, Value size) {
    const uint8_t *from = pyc_bytes_data(bytes) + pyc_small_value(start);
    uint8_t seen = 0;
    for (int64_t i = 0; i < pyc_small_value(size); i++) seen |= from[i];
    return seen < 0x80 ? pyc_str_from_ascii((const char *)from, pyc_small_value(size)) : PYC_NONE;
}

const NativeModule pyc_native_pickle = {
    .name = "_native_pickle",
    .functions =
        (const Method[]){
            {"append_number(array, opcode, number, size, /)", pyc_pickle_append_number},
            {"append_double(array, opcode, number, /)", pyc_pickle_append_double},
            {"append_short_text(array, opcode, text, /)", pyc_pickle_append_short_text},
            {"double_at(data, start, /)", pyc_pickle_double_at},
            {"ascii_at(data, start, size, /)", pyc_pickle_ascii_at},
            {0},
        },
};
