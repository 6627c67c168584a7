/* Async generators. Their body yields both the items of the generator, which it wraps, and whatever its awaits pass
 * out to the event loop. Each request (asend, athrow, aclose) is an awaitable that runs the body to its next item. */
#include "resumable.h"

typedef struct Item {
    Object head;
    Value value;
} Item;

static Type item_type = {PYC_TYPE(item_type, "async_generator_wrapped_value"), .size = sizeof(Item)};

Value pyc_op_wrap_async_yield(Value value) {
    Item *item = pyc_allocate(sizeof(Item));
    *item = (Item){{&item_type.shape}, value};
    return (Value)item;
}

typedef enum { SEND, THROW, CLOSE } RequestKind;
typedef enum { NEW, STARTED, SPENT } Progress;

typedef struct Request {
    Object head;
    Value generator;
    Value argument, value, traceback; /* of asend() or athrow() */
    RequestKind kind;
    Progress progress;
} Request;

static Value stop(void) { return pyc_raise_with(&pyc_StopIteration, PYC_NULL); }

/* Turns what the body did into what the request does. Anything but passing an await's yield on ends the request. */
static Value settle(Request *request, Value outcome) {
    bool has_ended = !outcome || outcome == PYC_DONE;
    if (!has_ended && !pyc_is_exact(outcome, &item_type)) return outcome;
    GeneratorExtras *extras = pyc_generator_extras(request->generator);
    request->progress = SPENT;
    extras->is_awaited = false;
    if (!has_ended) {
        if (request->kind == CLOSE) return pyc_raise(&pyc_RuntimeError, "async generator ignored GeneratorExit");
        return pyc_raise_with(&pyc_StopIteration, pyc_unless_none(((Item *)outcome)->value));
    }
    bool is_clean_end = outcome == PYC_DONE || pyc_pending_is(&pyc_GeneratorExit);
    extras->is_closed |= is_clean_end;
    if (is_clean_end && request->kind == CLOSE) return stop();
    return outcome ? pyc_raise_with(&pyc_StopAsyncIteration, PYC_NULL) : PYC_NULL;
}

/* Checks that the request may run, and claims the generator for it. */
static int claim(Request *request) {
    static const char *const prefixes[] = {[SEND] = "anext(): ", [THROW] = "athrow(): ", [CLOSE] = "aclose(): "};
    if (request->progress == SPENT) {
        return pyc_fail(&pyc_RuntimeError, "cannot reuse already awaited %s",
                        request->kind == SEND ? "__anext__()/asend()" : "aclose()/athrow()");
    }
    GeneratorExtras *extras = pyc_generator_extras(request->generator);
    if (request->progress == NEW && extras->is_awaited) {
        request->progress = SPENT;
        return pyc_fail(&pyc_RuntimeError, "%sasynchronous generator is already running", prefixes[request->kind]);
    }
    request->progress = STARTED;
    extras->is_awaited = true;
    return 0;
}

static Value begin_throw(Request *request, Value sent) {
    Value generator = request->generator;
    GeneratorExtras *extras = pyc_generator_extras(generator);
    if (state_of(generator) == PYC_FINISHED) {
        request->progress = SPENT;
        return stop();
    }
    if (extras->is_closed && !extras->is_awaited) {
        request->progress = SPENT;
        return pyc_raise_with(&pyc_StopAsyncIteration, PYC_NULL);
    }
    if (sent != PYC_NONE) return pyc_raise(&pyc_RuntimeError, "can't send non-None value to a just-started coroutine");
    if (claim(request) < 0) return PYC_NULL;
    extras->is_closed = request->kind == CLOSE;
    Value exception = pyc_exception_to_throw(request->argument, request->value, request->traceback);
    return settle(request, pyc_generator_throw_in(generator, exception));
}

static Value request_send(Value self, Value sent) {
    Request *request = (Request *)self;
    if (request->progress == NEW && request->kind != SEND) return begin_throw(request, sent);
    if (request->progress == NEW && sent == PYC_NONE) sent = request->argument;
    return claim(request) < 0 ? PYC_NULL : settle(request, pyc_generator_send_in(request->generator, sent));
}

static Value request_throw(Value self, Value type, Value value, Value traceback) {
    Request *request = (Request *)self;
    if (claim(request) < 0) return PYC_NULL;
    return settle(request, pyc_generator_throw_in(request->generator, pyc_exception_to_throw(type, value, traceback)));
}

static Value request_close(Value self) {
    if (((Request *)self)->progress == SPENT) return PYC_NONE;
    if (request_throw(self, (Value)&pyc_GeneratorExit, PYC_NULL, PYC_NULL)) {
        return pyc_raise(&pyc_RuntimeError, "coroutine ignored GeneratorExit");
    }
    bool has_ended =
        pyc_absorb(&pyc_StopIteration) || pyc_absorb(&pyc_StopAsyncIteration) || pyc_absorb(&pyc_GeneratorExit);
    return has_ended ? PYC_NONE : PYC_NULL;
}

static Value request_next_method(Value self) { return request_send(self, PYC_NONE); }
static Value request_next(Value self) { return pyc_done_if_stopped(request_next_method(self)); }

static const Method request_methods[] = {{"__await__()", pyc_self},
                                         {"__next__()", request_next_method},
                                         {"send(object, /)", request_send},
                                         {THROW_SIGNATURE("throw"), request_throw},
                                         {"close()", request_close},
                                         {0}};

#define REQUEST_TYPE(variable, name)                                                                                   \
    Type variable = {PYC_TYPE(variable, name), .size = sizeof(Request), .flags = PYC_TYPE_STOPS_WITH_VALUE,            \
                     .iter = pyc_self, .next = request_next, .methods = request_methods}
static REQUEST_TYPE(send_type, "async_generator_asend");
static REQUEST_TYPE(throw_type, "async_generator_athrow");

static Value request_new(RequestKind kind, Value generator, Value argument, Value value, Value traceback) {
    Request *request = pyc_allocate(sizeof(Request));
    Type *type = kind == SEND ? &send_type : &throw_type;
    *request = (Request){{&type->shape}, generator, argument, value, traceback, kind, NEW};
    return (Value)request;
}

static Value asend(Value self, Value value) { return request_new(SEND, self, value, PYC_NULL, PYC_NULL); }
static Value anext(Value self) { return asend(self, PYC_NONE); }
static Value aclose(Value self) { return request_new(CLOSE, self, (Value)&pyc_GeneratorExit, PYC_NULL, PYC_NULL); }

static Value athrow(Value self, Value type, Value value, Value traceback) {
    return request_new(THROW, self, type, value, traceback);
}

static Value is_awaited(Value self) { return pyc_bool(pyc_generator_extras(self)->is_awaited); }

Type pyc_async_generator_type = {
    PYC_TYPE(pyc_async_generator_type, "async_generator"),
    .size = sizeof(Generator),
    .flags = PYC_TYPE_WEAK | PYC_TYPE_GENERIC,
    .repr = pyc_generator_repr,
    .methods = (const Method[]){{"__aiter__()", pyc_self},
                                {"__anext__()", anext},
                                {"asend(object, /)", asend},
                                {THROW_SIGNATURE("athrow"), athrow},
                                {"aclose()", aclose},
                                {"__del__()", pyc_generator_del},
                                {0}},
    .properties = (const Property[]){RESUMABLE_PROPERTIES("ag", "await", is_awaited), {0}},
};
