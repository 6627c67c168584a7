/* Generators, coroutines and async generators: a frame on the heap, and the body that runs on it. */
#pragma once

#include "pyc/call.h"
#include "pyc/error.h"

/* The frame's state word is 0 before the start, then a resume point, PYC_RUNNING or PYC_FINISHED. */
typedef struct Generator {
    Object head;
    Body body;
    struct GeneratorExtras *extras; /* NULL until something needs it */
    Value delegate;                 /* the generator that it is known to be passing values on from; see delegation.c */
    Value frame[];
} Generator;
#define PYC_FINISHED ((Value)-2)

extern Type pyc_coroutine_type, pyc_async_generator_type;

/* The rare ends of a resumption. Both give PYC_DONE, with the generator's result in pyc_sent, or fail. */
Value pyc_generator_decline(Generator *generator);
Value pyc_generator_end(Generator *generator, Value result);

/* Passes pyc_sent in. Gives what is yielded, or PYC_DONE with the result in pyc_sent. */
inline Value pyc_generator_resume(Generator *generator) {
    Value *frame = generator->frame;
    int64_t resume = (int64_t)frame[PYC_FRAME_STATE];
    if (pyc_unlikely(resume < 0 || pyc_depth_left <= 0)) return pyc_generator_decline(generator);
    frame[PYC_FRAME_STATE] = PYC_RUNNING;
    generator->delegate = PYC_NULL;
    pyc_depth_left--;
    Value result = generator->body(frame, resume);
    pyc_depth_left++;
    return pyc_likely(frame[PYC_FRAME_STATE] != PYC_RUNNING) ? result : pyc_generator_end(generator, result);
}

inline Value pyc_generator_next(Value generator) {
    pyc_sent = PYC_NONE;
    return pyc_generator_resume((Generator *)generator);
}

void pyc_watch_recent_generators(void); /* before finalizers are wanted for all that are unreachable */

/* Turns a failure with StopIteration into PYC_DONE, with its value in pyc_sent. */
Value pyc_done_if_stopped(Value outcome);
Value pyc_as_delegate(Value result);           /* starts `yield from` on what __iter__ has returned */
Value pyc_awaitable_iterator(Value awaitable); /* what `await` delegates to */
