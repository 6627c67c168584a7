/* One round of `yield from` or `await`.
 *
 * In a chain of generators that delegate to one another, those in the middle only pass each value on. So their code is
 * not run until the innermost ends: they are marked as running, and stepped over. */
#include "resumable.h"

static Value delegate_exception(Value iterator, Value exception) {
    bool is_closing = pyc_is_a(exception, &pyc_GeneratorExit);
    if (!is_closing && is_resumable(iterator)) return pyc_generator_throw_in(iterator, exception);
    Value arguments = pyc_thrown_arguments ? pyc_thrown_arguments : pyc_tuple_of(exception);
    pyc_thrown_arguments = PYC_NULL;
    Value method = pyc_find_attribute(iterator, is_closing ? PYC_NAME("close") : PYC_NAME("throw"));
    if (!method) return PYC_NULL;
    if (method != PYC_DONE) {
        if (!is_closing) return pyc_done_if_stopped(pyc_op_call_spread(method, arguments, PYC_NULL));
        if (!pyc_call(method, NULL, 0, PYC_NULL)) return PYC_NULL;
    }
    return pyc_done_if_stopped(pyc_op_rethrow(exception));
}

static inline bool is_yielded(Value outcome) { return outcome != PYC_NULL && outcome != PYC_DONE; }
static inline int64_t depth(void) { return pyc_recursion_limit - pyc_depth_left; }

/* The latest value that a delegation gave came from this generator, and went to the code at this depth. */
static struct {
    Value source;
    int64_t depth;
} latest;

/* Resumes a generator, and notes its delegate if what it yields came straight from there. */
static inline Value resume_and_link(Generator *generator) {
    latest.source = PYC_NULL;
    Value outcome = pyc_generator_resume(generator);
    if (is_yielded(outcome) && latest.depth == depth() + 1) generator->delegate = latest.source;
    return outcome;
}

static inline bool can_step_over(Value generator) {
    Value delegate = as_generator(generator)->delegate;
    return delegate && (int64_t)state_of(generator) > 0 && (int64_t)state_of(delegate) > 0 && pyc_depth_left > 1;
}

/* Has a generator that was stepped over take up the result or the failure of its delegate, which has ended. It asks
 * for that in the usual way, and finds it in the ended generator's own `delegate`. */
static inline Value hand_back(Generator *generator, Value outcome) {
    Value ended = generator->delegate;
    if (!outcome) pyc_generator_extras(ended)->has_failed = true;
    as_generator(ended)->delegate = outcome ? pyc_sent : pyc_op_catch();
    pyc_sent = PYC_NONE;
    outcome = resume_and_link(generator);
    as_generator(ended)->delegate = PYC_NULL;
    return outcome;
}

static inline Value take_ending(Generator *ended) {
    if (pyc_unlikely(ended->extras) && ended->extras->has_failed) return pyc_op_rethrow(ended->delegate);
    pyc_sent = ended->delegate;
    return PYC_DONE;
}

static __attribute__((noinline)) Value resume_chain(Value generator) {
    enum { MOST_STEPS = 128 }; /* the code of the next one then delegates to the rest */
    Generator *passed[MOST_STEPS];
    Value states[MOST_STEPS];
    int count = 0;
    for (; count < MOST_STEPS && can_step_over(generator); generator = passed[count++]->delegate, pyc_depth_left--) {
        passed[count] = as_generator(generator);
        states[count] = state_of(generator);
        as_generator(generator)->frame[PYC_FRAME_STATE] = PYC_RUNNING;
    }
    Value outcome = resume_and_link(as_generator(generator));
    for (; count > 0 && !is_yielded(outcome); outcome = hand_back(passed[count], outcome)) {
        count--;
        passed[count]->frame[PYC_FRAME_STATE] = states[count];
        pyc_depth_left++;
    }
    for (int i = 0; i < count; i++) passed[i]->frame[PYC_FRAME_STATE] = states[i];
    pyc_depth_left += count;
    return outcome;
}

static __attribute__((noinline)) Value delegate_otherwise(Value iterator) {
    Value sent = pyc_sent;
    if (pyc_unlikely(!sent)) {
        bool is_handling = pyc_handling != pyc_handled_by_thrower;
        Value outcome = delegate_exception(iterator, pyc_op_catch());
        return !outcome && is_handling ? pyc_raise_instance(pyc_pending) : outcome;
    }
    if (sent != PYC_NONE) return pyc_done_if_stopped(pyc_call_named(PYC_NAME("send"), (Value[]){iterator, sent}, 2));
    const Type *type = pyc_slots_of(iterator);
    if (type->flags & (PYC_TYPE_HEAP | PYC_TYPE_STOPS_WITH_VALUE) || type == &pyc_map_type) {
        return pyc_done_if_stopped(pyc_builtin_next(iterator, PYC_NULL));
    }
    Value item = pyc_next(iterator);
    pyc_sent = PYC_NONE;
    return pyc_done_if_stopped(item);
}

Value pyc_op_delegate(Value iterator) {
    if (!pyc_sent || !is_resumable(iterator)) return delegate_otherwise(iterator);
    Generator *generator = as_generator(iterator);
    if (generator->delegate && state_of(iterator) == PYC_FINISHED) return take_ending(generator);
    Value outcome = generator->delegate ? resume_chain(iterator) : resume_and_link(generator);
    /* Code that is handling an exception has to run, to make that the current one. */
    latest.source = is_yielded(outcome) && pyc_handling == PYC_NONE ? iterator : PYC_NULL;
    latest.depth = depth();
    return outcome;
}
