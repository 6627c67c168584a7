/* The parts of `binascii` that see much data: base64, hex and checksums. */
#include <zlib.h>

#include "../text/internal.h"

static Type *error;

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static int ascii_buffer(Value data, Buffer *out) {
    if (!pyc_is_str(data)) {
        if (pyc_has_buffer(data)) return pyc_get_buffer(data, out);
        return pyc_fail(&pyc_TypeError, "argument should be bytes, buffer or ASCII string, not '%T'", data);
    }
    *out = (Buffer){str_of(data)->data, pyc_str_length(data), false};
    return str_of(data)->is_ascii ? 0
                                  : pyc_fail(&pyc_ValueError, "string argument should contain only ASCII characters");
}

static Value ascii_bytes(Value data) {
    Buffer text;
    return ascii_buffer(data, &text) < 0 ? PYC_NULL : pyc_bytes(text.data, text.size);
}

static Value b2a_base64(Value data, Value newline) {
    Buffer source;
    int ends_line = newline ? pyc_truth(newline) : true;
    if (ends_line < 0 || pyc_get_buffer(data, &source) < 0) return PYC_NULL;
    Value text = pyc_bytes(NULL, (source.size + 2) / 3 * 4 + ends_line);
    if (!text) return PYC_NULL;
    uint8_t *to = pyc_bytes_data(text);
    const uint8_t *from = source.data;
    for (int64_t left = source.size; left > 0; left -= 3, from += 3, to += 4) {
        uint32_t bits = (uint32_t)(from[0] << 16 | (left > 1 ? from[1] << 8 : 0) | (left > 2 ? from[2] : 0));
        to[0] = (uint8_t)alphabet[bits >> 18];
        to[1] = (uint8_t)alphabet[bits >> 12 & 63];
        to[2] = (uint8_t)(left > 1 ? alphabet[bits >> 6 & 63] : '=');
        to[3] = (uint8_t)(left > 2 ? alphabet[bits & 63] : '=');
    }
    if (ends_line) *to = '\n';
    return text;
}

static int8_t digit_values[256]; /* -1 for what is not in the alphabet */

static Value a2b_base64(Value data, Value strict_mode) {
    Buffer text;
    int is_strict = strict_mode ? pyc_truth(strict_mode) : false;
    if (is_strict < 0 || ascii_buffer(data, &text) < 0) return PYC_NULL;
    if (is_strict && text.size && *text.data == '=') return pyc_raise(error, "Leading padding not allowed");
    Value bytes = pyc_bytes(NULL, text.size / 4 * 3 + 3);
    if (!bytes) return PYC_NULL;
    uint8_t *start = pyc_bytes_data(bytes), *to = start;
    uint32_t bits = 0;
    int64_t digits = 0, pads = 0;
    for (const uint8_t *from = text.data, *end = from + text.size; from < end; from++) {
        int value = digit_values[*from], place = digits & 3;
        if (pyc_likely(value >= 0)) {
            if (pyc_unlikely(pads) && is_strict) return pyc_raise(error, "Discontinuous padding not allowed");
            bits = bits << 6 | (uint32_t)value;
            *to = (uint8_t)(bits >> (6 - 2 * place));
            to += place != 0;
            digits++;
            pads = 0;
        } else if (*from != '=') {
            if (is_strict) return pyc_raise(error, "Only base64 data is allowed");
        } else if (is_strict && !place) {
            return pyc_raise(error, "Excess padding not allowed");
        } else if (++pads + place >= 4 && place >= 2) {
            return is_strict && from + 1 < end ? pyc_raise(error, "Excess data after padding")
                                               : pyc_str_piece(bytes, 0, to - start);
        }
    }
    if (digits % 4 == 1)
        return pyc_raise(
            error,
            "Invalid base64-encoded string: number of data characters (%ld) cannot be 1 more than a multiple of 4",
            digits);
    return digits % 4 ? pyc_raise(error, "Incorrect padding") : pyc_str_piece(bytes, 0, to - start);
}

static uint8_t digit_of(uint8_t nibble) { return (uint8_t)(nibble + (nibble < 10 ? '0' : 'a' - 10)); }

/* Over 15 for what is not a hexadecimal digit. */
static uint8_t nibble_of(uint8_t digit) {
    uint8_t number = (uint8_t)(digit - '0'), letter = (uint8_t)((digit | 0x20) - 'a');
    return number < 10 ? number : letter < 6 ? letter + 10 : UINT8_MAX;
}

static Value unbroken_hex(Value data) {
    Buffer source;
    Value text = pyc_get_buffer(data, &source) < 0 ? PYC_NULL : pyc_bytes(NULL, 2 * source.size);
    if (!text) return PYC_NULL;
    uint8_t *restrict to = pyc_bytes_data(text);
    const uint8_t *from = source.data;
    for (int64_t i = 0, count = source.size; i < count; i++) {
        to[2 * i] = digit_of(from[i] >> 4);
        to[2 * i + 1] = digit_of(from[i] & 15);
    }
    return text;
}

static Value hexlify(Value data, Value separator, Value group) {
    if (!separator && !group) return unbroken_hex(data);
    Str room;
    const Str *bytes = operand(&(Str){.kind = PYC_BYTES}, data, &room, "");
    Value text = bytes ? pyc_bytes_hex((Value)bytes, separator, group) : PYC_NULL;
    return text ? ascii_bytes(text) : PYC_NULL;
}

static Value unhexlify(Value data) {
    Buffer text;
    if (ascii_buffer(data, &text) < 0) return PYC_NULL;
    if (text.size % 2) return pyc_raise(error, "Odd-length string");
    Value bytes = pyc_bytes(NULL, text.size / 2);
    if (!bytes) return PYC_NULL;
    uint8_t *restrict to = pyc_bytes_data(bytes), seen = 0;
    const uint8_t *from = text.data;
    /* With no table and no early exit, the loop can be vectorised. */
    for (int64_t i = 0, count = text.size / 2; i < count; i++) {
        uint8_t high = nibble_of(from[2 * i]), low = nibble_of(from[2 * i + 1]);
        seen |= high | low;
        to[i] = (uint8_t)(high << 4 | low);
    }
    return seen > 15 ? pyc_raise(error, "Non-hexadecimal digit found") : bytes;
}

static Value checksum(Value data, Value crc) {
    Buffer source;
    if (!(crc = crc ? pyc_to_int(crc) : pyc_small(0)) || pyc_get_buffer(data, &source) < 0) return PYC_NULL;
    return pyc_small((int64_t)crc32_z((uint32_t)pyc_int_low_bits(crc), source.data, (size_t)source.size));
}

/* CRC-CCITT, whose polynomial x**16 + x**12 + x**5 + 1 is sparse enough to take a byte at a time with no table. */
static Value crc_hqx(Value data, Value initial) {
    Buffer source;
    if (!(initial = pyc_to_int(initial)) || pyc_get_buffer(data, &source) < 0) return PYC_NULL;
    uint16_t crc = (uint16_t)pyc_int_low_bits(initial);
    for (int64_t i = 0; i < source.size; i++) {
        unsigned top = (crc >> 8) ^ source.data[i];
        top ^= top >> 4;
        crc = (uint16_t)(crc << 8 ^ top << 12 ^ top << 5 ^ top);
    }
    return pyc_small(crc);
}

static int populate(Value module) {
    memset(digit_values, -1, sizeof digit_values);
    for (int8_t i = 0; alphabet[i]; i++) digit_values[(int)alphabet[i]] = i;
    error = pyc_exception_class("binascii", "Error", pyc_tuple_of((Value)&pyc_ValueError));
    return pyc_module_add(module, "Error", (Value)error);
}

static const Method functions[] = {
    {"b2a_base64(data, /, *, newline=)", b2a_base64},
    {"a2b_base64(data, /, *, strict_mode=)", a2b_base64},
    {"hexlify(data, sep=, bytes_per_sep=)", hexlify},
    {"unhexlify(hexstr, /)", unhexlify},
    {"crc32(data, crc=, /)", checksum},
    {"crc_hqx(data, crc, /)", crc_hqx},
    {"ascii_bytes(data, /)", ascii_bytes},
    {0},
};

const NativeModule pyc_native_binascii = {.name = "binascii", .functions = functions, .populate = populate};
