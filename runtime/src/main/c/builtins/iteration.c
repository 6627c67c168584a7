/* iter and next, and their asynchronous forms. */
#include "walk.h"

/* iter(callable, sentinel), and the awaitable of anext(iterator, default): a source, and a value that ends it. */
typedef struct Guarded {
    Object head;
    Value source, guard;
} Guarded;

static Value guarded_new(Type *type, Value source, Value guard) {
    Guarded *self = pyc_instantiate(type, sizeof(Guarded));
    self->source = source;
    self->guard = guard;
    return (Value)self;
}

static Value callable_next(Value value) {
    Guarded *self = (Guarded *)value;
    if (!self->source) return PYC_DONE;
    Value item = end_on_stop(pyc_call(self->source, NULL, 0, PYC_NULL));
    int has_ended = is_item(item) ? pyc_same_or_equal(self->guard, item) : item ? 1 : -1;
    if (has_ended <= 0) return has_ended ? PYC_NULL : item;
    self->source = PYC_NULL;
    return PYC_DONE;
}

static Type callable_iterator_type = {PYC_TYPE(callable_iterator_type, "callable_iterator"), .size = sizeof(Guarded),
                                      .iter = pyc_self, .next = callable_next};

Value pyc_builtin_iter(Value object, Value sentinel) {
    if (!sentinel) return pyc_iter(object);
    if (!pyc_is_callable(object)) return pyc_raise(&pyc_TypeError, "iter(v, w): v must be callable");
    return guarded_new(&callable_iterator_type, object, sentinel);
}

Value pyc_builtin_next(Value iterator, Value fallback) {
    const Type *type = pyc_slots_of(iterator);
    if (pyc_unlikely(!type->next)) return pyc_raise(&pyc_TypeError, "'%T' object is not an iterator", iterator);
    if (!fallback && type->flags & (PYC_TYPE_HEAP | PYC_TYPE_STOPS_WITH_VALUE)) {
        return pyc_call_special(PYC_NAME("__next__"), &iterator, 1);
    }
    pyc_sent = PYC_NONE;
    Value item = type->next(iterator);
    if (pyc_likely(item != PYC_DONE)) return item;
    if (fallback) return fallback;
    bool has_result = type == &pyc_generator_type || type == &pyc_map_type;
    return pyc_raise_with(&pyc_StopIteration, has_result && pyc_sent != PYC_NONE ? pyc_sent : PYC_NULL);
}

Value pyc_builtin_aiter(Value iterable) {
    Value iterator = pyc_call_special(PYC_NAME("__aiter__"), &iterable, 1);
    if (iterator == PYC_DONE) return pyc_raise(&pyc_TypeError, "'%T' object is not an async iterable", iterable);
    if (!iterator || pyc_type_lookup(pyc_type_of(iterator), PYC_NAME("__anext__"))) return iterator;
    return pyc_raise(&pyc_TypeError, "aiter() returned not an async iterator of type '%T'", iterator);
}

/* Calls a method of the iterator behind the awaitable, and gives the default in place of StopAsyncIteration. */
static Value forward(Value value, Value name, Value arguments) {
    Guarded *self = (Guarded *)value;
    Value iterator = pyc_awaitable_iterator(self->source);
    Value method = iterator ? pyc_get_attribute(iterator, name) : PYC_NULL;
    Value outcome = method ? pyc_op_call_spread(method, arguments, PYC_NULL) : PYC_NULL;
    return !outcome && pyc_absorb(&pyc_StopAsyncIteration) ? pyc_raise_with(&pyc_StopIteration, self->guard) : outcome;
}

static Value awaitable_send(Value self, Value value) { return forward(self, PYC_NAME("send"), pyc_tuple_of(value)); }
static Value awaitable_throw(Value self, Value arguments) { return forward(self, PYC_NAME("throw"), arguments); }
static Value awaitable_close(Value self) { return forward(self, PYC_NAME("close"), pyc_tuple_new(0)); }
static Value awaitable_next_method(Value self) { return awaitable_send(self, PYC_NONE); }
static Value awaitable_next(Value self) { return end_on_stop(awaitable_next_method(self)); }

static Type awaitable_type = {
    PYC_TYPE(awaitable_type, "anext_awaitable"),
    .size = sizeof(Guarded),
    .flags = PYC_TYPE_STOPS_WITH_VALUE,
    .iter = pyc_self,
    .next = awaitable_next,
    .methods = (const Method[]){{"__await__()", pyc_self},
                                {"__next__()", awaitable_next_method},
                                {"send(object, /)", awaitable_send},
                                {"throw(*args)", awaitable_throw},
                                {"close()", awaitable_close},
                                {0}},
};

Value pyc_builtin_anext(Value iterator, Value fallback) {
    Value awaitable = pyc_call_special(PYC_NAME("__anext__"), &iterator, 1);
    if (awaitable == PYC_DONE) return pyc_raise(&pyc_TypeError, "'%T' object is not an async iterator", iterator);
    return awaitable && fallback ? guarded_new(&awaitable_type, awaitable, fallback) : awaitable;
}
