/* The parser of str.format, for string.Formatter. */
#include "../text/internal.h"

static const Method functions[] = {
    {"parse_format(format_string, /)", pyc_str_parse_format},
    {"split_field_name(field_name, /)", pyc_str_split_field_name},
    {0},
};

const NativeModule pyc_native_string = {.name = "_string", .functions = functions};
