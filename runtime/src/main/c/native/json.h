/* The functions of _native_json. */
#pragma once

#include "pyc.h"

Value pyc_json_parse_string(Value text, Value start, Value strict, Value error_class);
Value pyc_json_parse_value(Value text, Value start, Value strict, Value error_class, Value hooks);
