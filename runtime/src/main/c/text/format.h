/* What format(), str.format and the % operator share. */
#pragma once

#include "internal.h"

/* [[fill]align][sign]["z"]["#"]["0"][width][grouping]["." precision][type]; an absent character is 0. */
typedef struct Spec {
    uint32_t fill, type;
    char align, sign, grouping;
    bool no_negative_zero, is_alternate;
    int64_t width, precision; /* -1 if absent */
} Spec;

static inline Value spec_argument(Value spec) {
    if (pyc_is_str(spec)) return spec;
    return pyc_raise(&pyc_TypeError, "__format__() argument must be str, not %s", argument_type(spec));
}

/* Reads text[start:stop]; the value's type appears in complaints, and says whether it is a str. */
int pyc_spec_parse(Spec *spec, const Str *text, int64_t start, int64_t stop, Value value);
int pyc_spec_refuse_type(const Spec *spec, Value value);
/* A run of decimal digits at *index, or -1 if there is none, or -2 with an error. */
int64_t pyc_spec_number(const Str *text, int64_t *index, int64_t stop);

static inline int64_t padding_before(const Spec *spec, int64_t padding) {
    return spec->align == '>' ? padding : spec->align == '^' ? padding / 2 : 0;
}

/* These fail through the builder. For an int, a precision is the least number of digits. */
void pyc_spec_add_text(TextBuilder *out, const Spec *spec, Value text);
void pyc_spec_add_int(TextBuilder *out, const Spec *spec, Value integer);
void pyc_spec_add_double(TextBuilder *out, const Spec *spec, double x);

/* format(value, spec) for an int or a float, once the spec is read. */
void pyc_spec_format_int(TextBuilder *out, const Spec *spec, Value integer);
void pyc_spec_format_float(TextBuilder *out, const Spec *spec, Value number);

/* format(value, text[start:stop]) */
void pyc_format_into(TextBuilder *out, Value value, const Str *text, int64_t start, int64_t stop);

/* Marks the builder as failed, given the result of raising. */
static inline void fail(TextBuilder *out, Value nothing) { pyc_text_add(out, nothing); }
