/* The % operator of str, bytes and bytearray. */
#include <limits.h>

#include "format.h"

typedef struct Scanner {
    const Str *text;
    int64_t position;
    const Value *args;
    int64_t args_left;
    Value operand, keyed; /* the right operand, and the item that the last %(key) chose */
} Scanner;

static inline uint32_t peek(const Scanner *scanner) {
    return scanner->position < scanner->text->length ? at(scanner->text, scanner->position) : 0;
}

static inline Value next_argument(Scanner *scanner) {
    if (!scanner->args_left) return pyc_raise(&pyc_TypeError, "not enough arguments for format string");
    scanner->args_left--;
    return *scanner->args++;
}

static bool has_mapping(const Scanner *scanner) {
    Value operand = scanner->operand;
    return pyc_slots_of(operand)->get_item && !pyc_is_a(operand, &pyc_tuple_type) && !pyc_is_str(operand) &&
           !(is_binary(scanner->text) &&
             (pyc_is_a(operand, &pyc_bytes_type) || pyc_is_a(operand, &pyc_bytearray_type)));
}

static int read_key(Scanner *scanner) {
    if (!has_mapping(scanner)) return pyc_fail(&pyc_TypeError, "format requires a mapping");
    const Str *text = scanner->text;
    int64_t start = ++scanner->position;
    for (int depth = 1; depth; scanner->position++) {
        if (scanner->position == text->length) return pyc_fail(&pyc_ValueError, "incomplete format key");
        depth += (peek(scanner) == '(') - (peek(scanner) == ')');
    }
    int64_t stop = scanner->position - 1;
    Value key = is_binary(text) ? pyc_bytes(address(text, start), stop - start) : piece(text, start, stop);
    scanner->keyed = key ? pyc_op_get_item(scanner->operand, key) : PYC_NULL;
    scanner->args = &scanner->keyed;
    scanner->args_left = 1;
    return scanner->keyed ? 0 : -1;
}

/* Digits, or * for the next argument. */
static inline int read_amount(Scanner *scanner, int64_t limit, const char *name, int64_t *amount) {
    *amount = 0;
    if (peek(scanner) == '*') {
        scanner->position++;
        Value value = next_argument(scanner);
        int small;
        if (!value) return -1;
        if (!pyc_is_int(value)) return pyc_fail(&pyc_TypeError, "* wants int");
        if (limit > INT_MAX) return size_argument(value, amount);
        if (pyc_to_c_int(value, &small) < 0) return -1;
        *amount = small;
        return 0;
    }
    for (; is_ascii_digit(peek(scanner)); scanner->position++) {
        int digit = (int)peek(scanner) - '0';
        if (*amount > (limit - digit) / 10) return pyc_fail(&pyc_ValueError, "%s too big", name);
        *amount = *amount * 10 + digit;
    }
    return 0;
}

static inline int read_spec(Scanner *scanner, Spec *spec) {
    *spec = (Spec){.fill = ' ', .align = '>', .precision = -1};
    if (peek(scanner) == '(' && read_key(scanner) < 0) return -1;
    for (;; scanner->position++) {
        uint32_t flag = peek(scanner);
        if (flag == '-') spec->align = '<';
        else if (flag == '+' || flag == ' ') spec->sign = spec->sign == '+' ? '+' : (char)flag;
        else if (flag == '#') spec->is_alternate = true;
        else if (flag == '0') spec->align = spec->align == '<' ? '<' : '=';
        else break;
    }
    if (read_amount(scanner, INT64_MAX, "width", &spec->width) < 0) return -1;
    if (spec->width < 0) {
        spec->width = -larger(spec->width, -INT64_MAX);
        spec->align = '<';
    }
    if (peek(scanner) == '.') {
        scanner->position++;
        if (read_amount(scanner, INT_MAX, is_binary(scanner->text) ? "prec" : "precision", &spec->precision) < 0)
            return -1;
        spec->precision = larger(spec->precision, 0);
    }
    if (peek(scanner) == 'h' || peek(scanner) == 'l' || peek(scanner) == 'L') scanner->position++;
    if (scanner->position == scanner->text->length) return pyc_fail(&pyc_ValueError, "incomplete format");
    spec->type = at(scanner->text, scanner->position++);
    return 0;
}

static Value as_integer(Value value, uint32_t type) {
    if (pyc_is_int(value)) return value;
    bool is_decimal = type == 'd' || type == 'i' || type == 'u';
    if (has_index(value) || (is_decimal && pyc_type_lookup(pyc_type_of(value), PYC_NAME("__int__")))) {
        Value integer = is_decimal ? pyc_int_of(value) : pyc_to_int(value);
        if (integer || !pyc_absorb(&pyc_TypeError)) return integer;
    }
    return pyc_raise(&pyc_TypeError, "%%%c format: %s is required, not %T", type,
                     is_decimal ? "a real number" : "an integer", value);
}

static Value as_character(Value value, bool is_byte) {
    bool is_text =
        is_byte ? pyc_is_a(value, &pyc_bytes_type) || pyc_is_a(value, &pyc_bytearray_type) : pyc_is_str(value);
    if (is_text && pyc_str_length(value) == 1) return value;
    if (!has_index(value))
        return pyc_raise(&pyc_TypeError, is_byte ? "%%c requires an integer in range(256) or a single byte"
                                                 : "%%c requires int or char");
    int64_t c;
    if (pyc_to_index_clamped(value, &c) < 0) return PYC_NULL;
    if ((uint64_t)c <= (is_byte ? 0xFF : MAX_CODE_POINT)) return pyc_str_from_code_point((uint32_t)c);
    return pyc_raise(&pyc_OverflowError, "%%c arg not in range(%s)", is_byte ? "256" : "0x110000");
}

static Value as_bytes(Value value) {
    if (pyc_has_buffer(value) || pyc_type_lookup(pyc_type_of(value), PYC_NAME("__bytes__")))
        return pyc_bytes_from(value);
    return pyc_raise(&pyc_TypeError,
                     "%%b requires a bytes-like object, or an object that implements __bytes__, not '%T'", value);
}

static Value as_text(const Scanner *scanner, Spec *spec, Value value) {
    bool in_bytes = is_binary(scanner->text);
    if (spec->type == 's') return in_bytes ? as_bytes(value) : pyc_is_exact_str(value) ? value : pyc_str(value);
    if (spec->type == 'b' && in_bytes) return as_bytes(value);
    if (spec->type == 'r' && !in_bytes) return pyc_repr(value);
    if (spec->type == 'r' || spec->type == 'a') return pyc_op_ascii(value);
    if (spec->type == 'c') {
        spec->precision = -1;
        return as_character(value, in_bytes);
    }
    return pyc_raise(&pyc_ValueError, "unsupported format character '%c' (0x%x) at index %ld",
                     spec->type >= 31 && spec->type <= 126 ? spec->type : '?', spec->type, scanner->position - 1);
}

static void add_conversion(TextBuilder *out, const Scanner *scanner, Spec *spec, Value value) {
    double x;
    switch (spec->type) {
    case 'd':
    case 'i':
    case 'u':
    case 'o':
    case 'x':
    case 'X':
        if (spec->align == '=') spec->fill = '0';
        if ((value = as_integer(value, spec->type == 'i' && is_binary(scanner->text) ? 'd' : spec->type)))
            pyc_spec_add_int(out, spec, value);
        else out->failed = true;
        break;
    case 'e':
    case 'E':
    case 'f':
    case 'F':
    case 'g':
    case 'G':
        if (spec->align == '=') spec->fill = '0';
        if (pyc_to_double(value, &x) == 0) pyc_spec_add_double(out, spec, x);
        else if (!is_binary(scanner->text) || !pyc_absorb(&pyc_Exception)) out->failed = true;
        else fail(out, pyc_raise(&pyc_TypeError, "float argument required, not %T", value));
        break;
    default:
        if (spec->align == '=') spec->align = '>';
        pyc_spec_add_text(out, spec, as_text(scanner, spec, value));
    }
}

/* A bare %s of a str, or a bare %s or %d of an int. */
static inline bool add_plain(TextBuilder *out, Scanner *scanner) {
    uint32_t type = peek(scanner);
    if (!scanner->args_left || is_binary(scanner->text)) return false;
    Value value = *scanner->args;
    if (pyc_is_small(value) && (type == 'd' || type == 's')) pyc_text_add_int(out, pyc_small_value(value));
    else if (type == 's' && pyc_is_exact_str(value)) pyc_text_add(out, value);
    else return false;
    scanner->position++;
    return next_argument(scanner);
}

Value pyc_text_percent(Value format, Value arguments) {
    const Str *model = str_of(format), *text = model;
    if (text->kind == PYC_BYTEARRAY && !(text = str_of(pyc_bytes(text->data, text->length)))) return PYC_NULL;
    bool is_tuple = pyc_is_pointer(arguments) && pyc_is_a(arguments, &pyc_tuple_type);
    Scanner scanner = {.text = text, .operand = arguments};
    scanner.args = is_tuple ? pyc_tuple_items(arguments) : &scanner.operand;
    scanner.args_left = is_tuple ? pyc_tuple_length(arguments) : 1;
    TextBuilder out;
    start_text(&out);
    while (!out.failed) {
        int64_t start = scanner.position, stop = start;
        while (stop < text->length && at(text, stop) != '%') stop++;
        if (stop > start) pyc_text_add_piece(&out, (Value)text, start, stop);
        if (stop == text->length) break;
        scanner.position = stop + 1;
        if (peek(&scanner) == '%') {
            add_char(&out, at(text, scanner.position++));
        } else if (!add_plain(&out, &scanner)) {
            Spec spec;
            Value value = read_spec(&scanner, &spec) < 0 ? PYC_NULL : next_argument(&scanner);
            if (!value) return PYC_NULL;
            add_conversion(&out, &scanner, &spec, value);
        }
    }
    if (!out.failed && scanner.args_left && !has_mapping(&scanner))
        return pyc_raise(&pyc_TypeError, "not all arguments converted during %s formatting",
                         is_binary(text) ? "bytes" : "string");
    return pyc_text_finish_like(&out, model);
}
