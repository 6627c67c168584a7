/* Coroutines, and the start of an `await` or a `yield from`. */
#include "resumable.h"

/* What coroutine.__await__() gives: an iterator over the coroutine. */
typedef struct Wrapper {
    Object head;
    Value coroutine;
} Wrapper;

static Value wrapped(Value self) { return ((Wrapper *)self)->coroutine; }
static Value wrapper_next(Value self) { return pyc_generator_next(wrapped(self)); }
static Value wrapper_send(Value self, Value value) { return pyc_generator_send(wrapped(self), value); }
static Value wrapper_next_method(Value self) { return wrapper_send(self, PYC_NONE); }
static Value wrapper_close(Value self) { return pyc_generator_close(wrapped(self)); }

static Value wrapper_throw(Value self, Value type, Value value, Value traceback) {
    return pyc_generator_throw(wrapped(self), type, value, traceback);
}

static Type wrapper_type = {
    PYC_TYPE(wrapper_type, "coroutine_wrapper"),
    .size = sizeof(Wrapper),
    .flags = PYC_TYPE_STOPS_WITH_VALUE,
    .iter = pyc_self,
    .next = wrapper_next,
    .methods = (const Method[]){{"__next__()", wrapper_next_method},
                                {"send(object, /)", wrapper_send},
                                {THROW_SIGNATURE("throw"), wrapper_throw},
                                {"close()", wrapper_close},
                                {0}},
};

static Value coroutine_await(Value self) {
    Wrapper *wrapper = pyc_instantiate(&wrapper_type, sizeof(Wrapper));
    wrapper->coroutine = self;
    return (Value)wrapper;
}

Type pyc_coroutine_type = {
    PYC_TYPE(pyc_coroutine_type, "coroutine"),
    .size = sizeof(Generator),
    .flags = PYC_TYPE_WEAK | PYC_TYPE_GENERIC,
    .repr = pyc_generator_repr,
    .methods = (const Method[]){{"__await__()", coroutine_await},
                                {"send(object, /)", pyc_generator_send},
                                {THROW_SIGNATURE("throw"), pyc_generator_throw},
                                {"close()", pyc_generator_close},
                                {"__del__()", pyc_generator_del},
                                {0}},
    .properties = (const Property[]){RESUMABLE_PROPERTIES("cr", "await", pyc_generator_running), {0}},
};

static bool is_coroutine(Value value) {
    return is_resumable(value) && (pyc_is_exact(value, &pyc_coroutine_type) || function_of(value)->code->is_awaitable);
}

static Value start(Value iterator) {
    pyc_sent = PYC_NONE;
    return iterator;
}

Value pyc_op_start_yield_from(Value iterable) { return start(is_resumable(iterable) ? iterable : pyc_iter(iterable)); }

Value pyc_as_delegate(Value result) { return start(pyc_as_iterator(result)); }

Value pyc_awaitable_iterator(Value awaitable) {
    if (is_coroutine(awaitable)) return awaitable;
    Value iterator = pyc_call_special(PYC_NAME("__await__"), &awaitable, 1);
    if (!iterator) return PYC_NULL;
    if (iterator == PYC_DONE) {
        return pyc_raise(&pyc_TypeError, "object %T can't be used in 'await' expression", awaitable);
    }
    if (is_coroutine(iterator)) {
        return pyc_raise(&pyc_TypeError, "__await__() returned a coroutine");
    }
    if (pyc_slots_of(iterator)->next) return iterator;
    return pyc_raise(&pyc_TypeError, "__await__() returned non-iterator of type '%T'", iterator);
}

Value pyc_op_start_await(Value awaitable) {
    if (!pyc_is_exact(awaitable, &pyc_coroutine_type)) return start(pyc_awaitable_iterator(awaitable));
    /* A coroutine can be suspended only in an await of its own. */
    if ((int64_t)state_of(awaitable) > 0) return pyc_raise(&pyc_RuntimeError, "coroutine is being awaited already");
    return start(awaitable);
}
