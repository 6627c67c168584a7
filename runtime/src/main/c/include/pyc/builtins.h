/* The built-in functions. Each takes the Values of its signature in builtins/namespace.c. */
#pragma once

#include "pyc/object.h"

extern Type pyc_enumerate_type, pyc_zip_type, pyc_map_type, pyc_filter_type, pyc_reversed_type;

/* How many more items an enumerate, zip or map will give, if it reads only sequences that do not change; else 0. */
int64_t pyc_items_left(Value iterator);
/* A C function that does just what calling the value with one argument does, or NULL. */
typedef Value (*Unary)(Value argument);
Unary pyc_direct_form(Value function);

Value pyc_core_builtins(void);          /* a dict of all that is written in C */
Value pyc_original_builtin(Value name); /* from there, or else from builtins.py */

Value pyc_builtin___import__(Value name, Value globals, Value locals, Value wanted, Value level);
Value pyc_builtin_abs(Value number);
Value pyc_builtin_aiter(Value iterable);
Value pyc_builtin_anext(Value iterator, Value fallback);
Value pyc_builtin_bin(Value number);
Value pyc_builtin_callable(Value object);
Value pyc_builtin_delattr(Value object, Value name);
Value pyc_builtin_dir(Value object);
Value pyc_builtin_divmod(Value dividend, Value divisor);
Value pyc_builtin_exit(Value code);
Value pyc_builtin_getattr(Value object, Value name, Value fallback);
Value pyc_builtin_hasattr(Value object, Value name);
Value pyc_builtin_hash(Value object);
Value pyc_builtin_hex(Value number);
Value pyc_builtin_id(Value object);
Value pyc_builtin_type_of(Value object);
Value pyc_builtin_isinstance(Value object, Value classes);
Value pyc_builtin_issubclass(Value type, Value classes);
Value pyc_builtin_iter(Value object, Value sentinel);
Value pyc_builtin_len(Value object);
Value pyc_builtin_max(Value arguments, Value key, Value fallback);
Value pyc_builtin_min(Value arguments, Value key, Value fallback);
Value pyc_max_of(Value iterable, Value key, Value fallback), pyc_min_of(Value iterable, Value key, Value fallback);
Value pyc_builtin_next(Value iterator, Value fallback);
Value pyc_builtin_oct(Value number);
Value pyc_builtin_pow(Value base, Value exponent, Value modulus);
Value pyc_builtin_repr(Value object);
Value pyc_builtin_round(Value number, Value digits);
Value pyc_builtin_setattr(Value object, Value name, Value value);
Value pyc_builtin_sorted(Value iterable, Value key, Value reverse);
Value pyc_builtin_vars(Value object);
