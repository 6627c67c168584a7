/* Generators, and the resuming that coroutines and async generators have in common with them. */
#include "../object/type.h"
#include "creation.h"
#include "resumable.h"

Value pyc_sent;

extern inline Value pyc_generator_resume(Generator *generator);
extern inline Value pyc_generator_next(Value generator);

/* A generator with a `finally` to run is closed when it is collected. Most finish soon, as those of context managers
 * do, so the latest wait here and are spared the cost of a finalizer. */
enum { RECENT_COUNT = 16 };
static Value recent[RECENT_COUNT];
static unsigned oldest_recent;

void pyc_note_recent_generator(Value generator) {
    Value *slot = &recent[oldest_recent++ % RECENT_COUNT];
    if (*slot && state_of(*slot) != PYC_FINISHED) pyc_finalise_later(*slot);
    *slot = generator;
}

void pyc_watch_recent_generators(void) {
    for (int i = 0; i < RECENT_COUNT; i++) pyc_note_recent_generator(PYC_NULL);
}

Value pyc_generator_new(Function *function, const Value *parameters, Body body) {
    const Code *code = function->code;
    return pyc_generator_of_size(function, parameters, body, code->parameter_count, code->frame_size);
}

static int64_t first_line(const Code *code) { return pyc_small_value(pyc_code_fact(code, PYC_ABOUT_LINE)); }

static const char *noun(Value generator) {
    return pyc_is_exact(generator, &pyc_async_generator_type) ? "async generator" : pyc_type_name(generator);
}

Value pyc_generator_decline(Generator *generator) {
    Value self = (Value)generator;
    if (state_of(self) == PYC_RUNNING) return pyc_raise(&pyc_ValueError, "%s already executing", noun(self));
    if (state_of(self) != PYC_FINISHED) return pyc_raise_too_deep("");
    if (pyc_is_exact(self, &pyc_coroutine_type)) {
        return pyc_raise(&pyc_RuntimeError, "cannot reuse already awaited coroutine");
    }
    if (!pyc_sent) return PYC_NULL;
    pyc_sent = PYC_NONE;
    return PYC_DONE;
}

__attribute__((no_builtin("memset"))) static void finish(Generator *generator) {
    Value *frame = generator->frame;
    frame[PYC_FRAME_STATE] = PYC_FINISHED;
    int64_t size = function_of((Value)generator)->code->frame_size;
#pragma clang loop vectorize(disable) unroll(disable) /* two at a time, as the block ends on a whole granule */
    for (int64_t i = PYC_FRAME_LOCALS; i < size; i += 2) frame[i] = frame[i + 1] = PYC_NULL;
}

__attribute__((no_builtin("memset"))) Value pyc_generator_end(Generator *generator, Value result) {
    finish(generator);
    if (pyc_likely(result)) {
        pyc_sent = result;
        return PYC_DONE;
    }
    Value self = (Value)generator;
    if (pyc_pending_is(&pyc_StopIteration)) {
        return pyc_raise_from_pending(&pyc_RuntimeError, "%s raised StopIteration", noun(self));
    }
    if (pyc_is_exact(self, &pyc_async_generator_type) && pyc_pending_is(&pyc_StopAsyncIteration)) {
        return pyc_raise_from_pending(&pyc_RuntimeError, "async generator raised StopAsyncIteration");
    }
    return PYC_NULL;
}

Value pyc_generator_send_in(Value generator, Value value) {
    if (value != PYC_NONE && state_of(generator) == 0) {
        return pyc_raise(&pyc_TypeError, "can't send non-None value to a just-started %s", noun(generator));
    }
    pyc_sent = value;
    return pyc_generator_resume(as_generator(generator));
}

Value pyc_handled_by_thrower, pyc_thrown_arguments;

Value pyc_generator_throw_in(Value generator, Value exception) {
    if (!exception) return PYC_NULL;
    pyc_pending = exception;
    if (state_of(generator) == 0) {
        Code *code = function_of(generator)->code;
        pyc_trace(code, first_line(code));
        finish(as_generator(generator));
        return PYC_NULL;
    }
    pyc_handled_by_thrower = pyc_handling;
    pyc_sent = PYC_NULL;
    return pyc_generator_resume(as_generator(generator));
}

Value pyc_op_receive(void) {
    if (pyc_unlikely(!pyc_sent) && pyc_handling != pyc_handled_by_thrower) return pyc_raise_instance(pyc_pending);
    return pyc_sent;
}

Value pyc_stop_if_done(Value outcome) {
    return outcome == PYC_DONE ? pyc_raise_with(&pyc_StopIteration, pyc_unless_none(pyc_sent)) : outcome;
}

Value pyc_done_if_stopped(Value outcome) {
    if (outcome || !pyc_pending_is(&pyc_StopIteration)) return outcome;
    pyc_sent = pyc_exception_get_0(pyc_op_catch());
    return PYC_DONE;
}

Value pyc_exception_to_throw(Value type, Value value, Value traceback) {
    if (!pyc_omitted(traceback) && !pyc_is_exact(traceback, &pyc_traceback_type)) {
        return pyc_raise(&pyc_TypeError, "throw() third argument must be a traceback object");
    }
    Value exception;
    if (!pyc_omitted(value) && pyc_is_a(type, &pyc_BaseException)) {
        return pyc_raise(&pyc_TypeError, "instance exception may not have a separate value");
    } else if (pyc_omitted(value) || !pyc_is_type(type) || !pyc_names_exceptions(type)) {
        exception = type;
    } else if (pyc_is_a(value, (Type *)type)) {
        exception = value;
    } else {
        exception = pyc_op_call_spread(type, pyc_is_a(value, &pyc_tuple_type) ? value : pyc_tuple_of(value), PYC_NULL);
        if (!exception) return PYC_NULL;
    }
    exception =
        pyc_exception_from(exception, "exceptions must be classes or instances deriving from BaseException, not %T");
    if (exception && !pyc_omitted(traceback)) as_exception(exception)->traceback = traceback;
    return exception;
}

Value pyc_generator_send(Value generator, Value value) {
    return pyc_stop_if_done(pyc_generator_send_in(generator, value));
}

static bool delegates_throw(Value generator) {
    while (is_resumable(generator)) generator = pyc_generator_delegate(generator);
    return generator != PYC_NONE && pyc_type_lookup(pyc_type_of(generator), PYC_NAME("throw"));
}

Value pyc_generator_throw(Value generator, Value type, Value value, Value traceback) {
    Value exception = pyc_exception_to_throw(type, value, traceback);
    if (delegates_throw(generator)) {
        /* The iterator gets the arguments as they are, whether or not they make an exception. */
        if (!exception) exception = pyc_op_catch();
        pyc_thrown_arguments = pyc_build_tuple((Value[]){type, value, traceback}, traceback ? 3 : value ? 2 : 1);
    }
    return pyc_stop_if_done(pyc_generator_throw_in(generator, exception));
}

Value pyc_generator_close(Value generator) {
    if (state_of(generator) == 0) finish(as_generator(generator));
    if (state_of(generator) == PYC_FINISHED) return PYC_NONE;
    Value outcome = pyc_generator_throw_in(generator, pyc_exception_new((Value)&pyc_GeneratorExit, PYC_NULL, PYC_NULL));
    if (outcome == PYC_DONE) return pyc_sent;
    if (outcome) return pyc_raise(&pyc_RuntimeError, "%s ignored GeneratorExit", noun(generator));
    return pyc_absorb(&pyc_GeneratorExit) ? PYC_NONE : PYC_NULL;
}

GeneratorExtras *pyc_generator_extras(Value generator) {
    GeneratorExtras **extras = &as_generator(generator)->extras;
    return *extras ? *extras : (*extras = pyc_allocate(sizeof **extras));
}

Value pyc_generator_name(Value self) {
    Value name = pyc_generator_extras(self)->name;
    return name ? name : pyc_function_name(function_of(self));
}

Value pyc_generator_qualname(Value self) {
    Value name = pyc_generator_extras(self)->qualname;
    return name ? name : pyc_function_qualname(function_of(self));
}

static int set_text(Value *field, Value text, const char *attribute) {
    if (!text || !pyc_is_str(text)) {
        return pyc_fail(&pyc_TypeError, "%s must be set to a string object", attribute);
    }
    *field = text;
    return 0;
}

int pyc_generator_set_name(Value self, Value name) {
    return set_text(&pyc_generator_extras(self)->name, name, "__name__");
}

int pyc_generator_set_qualname(Value self, Value name) {
    return set_text(&pyc_generator_extras(self)->qualname, name, "__qualname__");
}

Value pyc_generator_running(Value self) { return pyc_bool(state_of(self) == PYC_RUNNING); }
Value pyc_generator_suspended(Value self) { return pyc_bool((int64_t)state_of(self) > 0); }
Value pyc_generator_code(Value self) { return pyc_code_object(function_of(self)->code); }

/* A fact about the place at which a generator is suspended; None if it is not. */
static Value suspension_fact(Value generator, int fact) {
    Value suspensions = pyc_code_fact(function_of(generator)->code, PYC_ABOUT_SUSPENSIONS);
    for (int64_t i = 0; i < pyc_tuple_length(suspensions); i++) {
        const Value *row = pyc_tuple_items(pyc_tuple_items(suspensions)[i]);
        if (pyc_small_value(row[PYC_SUSPENSION_POINT]) == (int64_t)state_of(generator)) return row[fact];
    }
    return PYC_NONE;
}

Value pyc_generator_delegate(Value self) {
    Value local = suspension_fact(self, PYC_SUSPENSION_DELEGATE);
    return local == PYC_NONE ? local : as_generator(self)->frame[PYC_FRAME_LOCALS + pyc_small_value(local)];
}

Value pyc_generator_frame(Value self) {
    if (state_of(self) == PYC_FINISHED) return PYC_NONE;
    Code *code = function_of(self)->code;
    Value line = state_of(self) ? suspension_fact(self, PYC_SUSPENSION_LINE) : pyc_small(first_line(code));
    return pyc_frame_new(code, line == PYC_NONE ? 0 : pyc_small_value(line));
}

Value pyc_generator_del(Value self) {
    return state_of(self) == PYC_RUNNING || pyc_generator_close(self) ? PYC_NONE : PYC_NULL;
}

Value pyc_op_drop_generator(Value generator) {
    if (!pyc_generator_close(generator)) pyc_report_unraisable(generator);
    return PYC_NONE;
}

Value pyc_generator_repr(Value self) {
    return pyc_str_format("<%T object %S at %p>", self, pyc_generator_qualname(self), (void *)self);
}

/* Unlike the slot, the method keeps the generator's result. */
static Value next_method(Value self) { return pyc_stop_if_done(pyc_generator_next(self)); }

Type pyc_generator_type = {
    PYC_TYPE(pyc_generator_type, "generator"),
    .size = sizeof(Generator),
    .flags = PYC_TYPE_WEAK | PYC_TYPE_GENERIC,
    .repr = pyc_generator_repr,
    .iter = pyc_self,
    .next = pyc_generator_next,
    .methods = (const Method[]){{"__next__()", next_method},
                                {"send(object, /)", pyc_generator_send},
                                {THROW_SIGNATURE("throw"), pyc_generator_throw},
                                {"close()", pyc_generator_close},
                                {"__del__()", pyc_generator_del},
                                {0}},
    .properties = (const Property[]){RESUMABLE_PROPERTIES("gi", "yieldfrom", pyc_generator_running), {0}},
};
