/* The methods of str and the text built-ins, which take Values as their Method signatures say. */
#pragma once

#include "pyc/value.h"

/* `self` may also be bytes or a bytearray: these are the methods of all three types. */
Value pyc_str_find(Value self, Value part, Value start, Value end);
Value pyc_str_rfind(Value self, Value part, Value start, Value end);
Value pyc_str_index(Value self, Value part, Value start, Value end);
Value pyc_str_rindex(Value self, Value part, Value start, Value end);
Value pyc_str_count(Value self, Value part, Value start, Value end);
Value pyc_str_startswith(Value self, Value prefix, Value start, Value end);
Value pyc_str_endswith(Value self, Value suffix, Value start, Value end);
Value pyc_str_removeprefix(Value self, Value prefix), pyc_str_removesuffix(Value self, Value suffix);
Value pyc_str_replace(Value self, Value old, Value replacement, Value count);

Value pyc_str_split(Value self, Value separator, Value limit), pyc_str_rsplit(Value self, Value separator, Value limit);
Value pyc_str_splitlines(Value self, Value keep_ends);
Value pyc_str_partition(Value self, Value separator), pyc_str_rpartition(Value self, Value separator);
Value pyc_str_join(Value self, Value iterable);

Value pyc_str_strip(Value self, Value characters);
Value pyc_str_lstrip(Value self, Value characters), pyc_str_rstrip(Value self, Value characters);
Value pyc_str_center(Value self, Value width, Value fill);
Value pyc_str_ljust(Value self, Value width, Value fill), pyc_str_rjust(Value self, Value width, Value fill);
Value pyc_str_zfill(Value self, Value width), pyc_str_expandtabs(Value self, Value tab_size);

Value pyc_str_lower(Value self), pyc_str_upper(Value self), pyc_str_swapcase(Value self);
Value pyc_str_capitalize(Value self), pyc_str_title(Value self);
Value pyc_str_isalnum(Value self), pyc_str_isalpha(Value self), pyc_str_isascii(Value self);
Value pyc_str_isdigit(Value self), pyc_str_isspace(Value self);
Value pyc_str_islower(Value self), pyc_str_isupper(Value self), pyc_str_istitle(Value self);

/* Of str alone. */
Value pyc_str_casefold(Value self), pyc_str_isdecimal(Value self), pyc_str_isnumeric(Value self);
Value pyc_str_isidentifier(Value self), pyc_str_isprintable(Value self);
Value pyc_str_encode(Value self, Value encoding, Value errors);
Value pyc_str_translate(Value self, Value table), pyc_str_maketrans(Value from, Value to, Value deleted);
Value pyc_str_format_method(Value self, Value args, Value keywords), pyc_str_format_map(Value self, Value mapping);

/* Of bytes and bytearray. */
Value pyc_bytes_decode(Value self, Value encoding, Value errors);
Value pyc_bytes_translate(Value self, Value table, Value deleted), pyc_bytes_maketrans(Value from, Value to);
Value pyc_bytes_hex(Value self, Value separator, Value group), pyc_bytes_fromhex(Value type, Value text);
Value pyc_bytearray_append(Value self, Value item), pyc_bytearray_extend(Value self, Value iterable);

Value pyc_builtin_print(Value values, Value separator, Value end, Value file, Value flush);
Value pyc_print_line(const Value *values, int64_t count); /* print(*values) */
Value pyc_builtin_input(Value prompt), pyc_builtin_format(Value value, Value spec);
Value pyc_builtin_chr(Value code_point), pyc_builtin_ord(Value character);
