/* What compiled code needs for `with`, `async for` and the loops that it has fused. */
#include "../error/exception.h"

Value pyc_op_type_error(Value format, Value object) {
    Value message = pyc_str_format(pyc_str_utf8(format, NULL), object);
    return message ? pyc_call_with((Value)&pyc_TypeError, message) : PYC_NULL;
}

Value pyc_op_start_await_result(Value awaitable, Value method) {
    Value iterator = pyc_op_start_await(awaitable);
    if (iterator) return iterator;
    if (pyc_str_equal(method, PYC_NAME("__anext__")))
        return pyc_raise_from_pending(&pyc_TypeError, "'async for' received an invalid object from __anext__: %T",
                                      awaitable);
    if (pyc_type_lookup(pyc_type_of(awaitable), PYC_NAME("__await__")) || !pyc_absorb(&pyc_TypeError)) return PYC_NULL;
    return pyc_raise(&pyc_TypeError, "'async with' received an object from %S that does not implement __await__: %T",
                     method, awaitable);
}

Value pyc_op_before_stop(Value counter, Value stop, Value step) {
    if (pyc_likely(pyc_is_small(counter & stop & step))) {
        int64_t left = pyc_small_value(stop) - pyc_small_value(counter);
        return pyc_bool(pyc_small_value(step) > 0 ? left > 0 : left < 0);
    }
    return pyc_compare(counter, stop, pyc_compare(step, pyc_small(0), PYC_GT) == PYC_TRUE ? PYC_LT : PYC_GT);
}

static Code *fused_in(Code *code) {
    if (!code->fused) {
        code->fused = pyc_allocate(sizeof(Code));
        *code->fused = (Code){.unit = code->unit, .description = code->description, .is_fused = true};
    }
    return code->fused;
}

/* The newest entry of the traceback becomes the generator's, and its consumer gets another. */
Value pyc_op_leave_generator(Value exception, Value line) {
    Traceback *entry = (Traceback *)as_exception(exception)->traceback;
    Code *consumer = entry->code;
    entry->code = fused_in(consumer);
    pyc_op_rethrow(exception);
    if (pyc_is_a(exception, &pyc_StopIteration)) {
        pyc_raise_from_pending(&pyc_RuntimeError, "generator raised StopIteration");
    }
    pyc_trace(consumer, pyc_small_value(line));
    return pyc_op_catch();
}
