/* The operations of the compiler's core language: one function for each row of its Intrinsic table.
 * All take and return Values. One that has no result returns None; an absent operand is PYC_NULL.
 */
#pragma once

#include "pyc/value.h"

#define PYC_ARITHMETIC(name) Value pyc_op_##name(Value, Value), pyc_op_i##name(Value, Value)
PYC_ARITHMETIC(add);
PYC_ARITHMETIC(sub);
PYC_ARITHMETIC(mul);
PYC_ARITHMETIC(matmul);
PYC_ARITHMETIC(truediv);
PYC_ARITHMETIC(floordiv);
PYC_ARITHMETIC(mod);
PYC_ARITHMETIC(pow);
PYC_ARITHMETIC(lshift);
PYC_ARITHMETIC(rshift);
PYC_ARITHMETIC(and);
PYC_ARITHMETIC(or);
PYC_ARITHMETIC(xor);
#undef PYC_ARITHMETIC
Value pyc_op_neg(Value), pyc_op_pos(Value), pyc_op_invert(Value), pyc_op_not(Value);
Value pyc_op_lt(Value, Value), pyc_op_le(Value, Value), pyc_op_eq(Value, Value), pyc_op_ne(Value, Value);
Value pyc_op_gt(Value, Value), pyc_op_ge(Value, Value), pyc_op_is(Value, Value);
Value pyc_op_contains(Value container, Value item);

Value pyc_op_get_item(Value container, Value key);
Value pyc_op_set_item(Value container, Value key, Value value);
Value pyc_op_del_item(Value container, Value key);
Value pyc_op_slice(Value start, Value stop, Value step);
Value pyc_op_get_slice(Value container, Value start, Value stop, Value step); /* container[start:stop:step] */
Value pyc_op_set_slice(Value container, Value start, Value stop, Value step, Value items);
Value pyc_op_del_attribute(Value object, Value name);

Value pyc_op_iterate(Value iterable); /* the iterable itself if its type has a `step` slot, else its iterator */
Value pyc_op_index(Value value);      /* an exact int, as range() takes its arguments */
Value pyc_op_unpack(Value iterable, Value count);                    /* a tuple of just that many items */
Value pyc_op_unpack_starred(Value iterable, Value before, Value after); /* a tuple with a list in the middle */
Value pyc_op_item(Value tuple, Value index);                         /* of an unpacked tuple or a closure */

Value pyc_op_list_append(Value list, Value item);
Value pyc_op_list_expect(Value list, Value guide); /* a hint, which only specialised code takes */
Value pyc_op_list_extend(Value list, Value iterable); /* [*iterable] */
Value pyc_op_list_to_tuple(Value list);
Value pyc_op_join_arguments(Value tuple, Value iterable);
Value pyc_op_set_add(Value set, Value item);
Value pyc_op_set_update(Value set, Value iterable); /* {*iterable} */
Value pyc_op_dict_update(Value dict, Value mapping); /* {**mapping} */
Value pyc_op_format(Value value, Value spec);        /* spec may be absent */
Value pyc_op_repr(Value value), pyc_op_str(Value value), pyc_op_ascii(Value value);

Value pyc_op_cell_new(Value contents);
Value pyc_op_cell_set(Value cell, Value contents); /* absent contents unbind it */

Value pyc_op_merge_keywords(Value dict, Value mapping, Value callee);    /* callee(**mapping) */
Value pyc_op_call_spread(Value callee, Value arguments, Value keywords); /* a list or tuple; a dict, or absent */

/* Prepares the namespace, calls body(namespace), and calls the metaclass. `keywords` is a dict, or absent. */
Value pyc_op_build_class(Value body, Value name, Value bases, Value keywords);

Value pyc_op_namespace_find(Value names, Value name);  /* what a class body has bound to the name, or PYC_DONE */
Value pyc_op_delete_name(Value names, Value name);     /* NameError if it is not there */
Value pyc_raise_unbound(Value name, int64_t kind);     /* for RequireBound; kind is the ordinal of its Unbound */
Value pyc_op_find_special(Value object, Value name);   /* from the object's type and bound to it, or PYC_DONE */
Value pyc_op_type_error(Value format, Value object);   /* makes one; the format has %T for the object's type */
Value pyc_op_before_stop(Value counter, Value stop, Value step); /* whether a range goes on; all are exact ints */
/* What an exception becomes as it leaves a fused generator expression that was resumed on a line. */
Value pyc_op_leave_generator(Value exception, Value line);
Value pyc_op_drop_generator(Value generator); /* closes one that nothing refers to any more */
Value pyc_op_flush_files(void);               /* after a statement that may have dropped a file */
Value pyc_op_call_from(Value module, Value callee, Value arguments, Value keywords); /* as the running module */

Value pyc_op_is_sequence(Value subject), pyc_op_is_mapping(Value subject); /* as patterns see it */
Value pyc_op_match_keys(Value mapping, Value keys);                        /* a tuple of the values, or PYC_DONE */
Value pyc_op_require_class(Value value);
Value pyc_op_has_match_args(Value type, Value names); /* whether its __match_args__ surely start with these */
/* For a class pattern with that many positional patterns and a tuple of keywords: their values, or PYC_DONE. */
Value pyc_op_match_attributes(Value subject, Value type, Value positional, Value keywords);

Value pyc_op_import_module(Value key); /* a Unit's; imports the parents first, and gives the last module */
Value pyc_op_import_from(Value module, Value name);
Value pyc_op_import_star(Value module, Value into);

Value pyc_op_raise(Value exception, Value cause);    /* always fails; cause may be absent */
Value pyc_op_raise_current(void);                    /* a bare `raise` */
Value pyc_op_rethrow(Value exception);               /* makes it pending again, unchanged */
Value pyc_op_catch(void);                            /* takes the pending exception */
Value pyc_op_swap_handling(Value exception);         /* sets pyc_handling, and gives its old value */
Value pyc_op_matches(Value exception, Value classes); /* the test of an `except` clause */

Value pyc_op_receive(void); /* pyc_sent */
/* One round of `yield from` or `await`: passes pyc_sent, or the pending exception, on to the iterator. Gives what it
 * yields, or PYC_DONE once it has returned, and then leaves its result in pyc_sent. */
Value pyc_op_delegate(Value iterator);
Value pyc_op_start_yield_from(Value iterable); /* the iterator to delegate to; sets pyc_sent to None */
Value pyc_op_start_await(Value awaitable);     /* likewise */
Value pyc_op_start_await_result(Value awaitable, Value method); /* likewise, for what __aenter__ and the like gave */
Value pyc_op_wrap_async_yield(Value value);    /* tells an async generator's own yields from those of its awaits */
