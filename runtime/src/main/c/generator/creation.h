/* Making a generator, a coroutine or an async generator. Specialised code inlines this. */
#pragma once

#include "pyc.h"

void pyc_note_recent_generator(Value generator); /* one that has to be closed */

/* The counts are those of the function's code. Specialised code passes them as constants. */
static inline __attribute__((always_inline)) Value pyc_generator_of_size(Function *function, const Value *parameters,
                                                                         Body body, int64_t count, int64_t frame_size) {
    const Code *code = function->code;
    Type *type = code->kind == PYC_CODE_GENERATOR   ? &pyc_generator_type
                 : code->kind == PYC_CODE_COROUTINE ? &pyc_coroutine_type
                                                    : &pyc_async_generator_type;
    Generator *generator = pyc_allocate(sizeof(Generator) + (size_t)frame_size * sizeof(Value));
    generator->head.shape = &type->shape;
    generator->body = body;
    generator->frame[PYC_FRAME_FUNCTION] = (Value)function;
    for (int64_t i = 0; i < count; i++) generator->frame[PYC_FRAME_LOCALS + i] = parameters[i];
    if (pyc_unlikely(code->needs_closing)) pyc_note_recent_generator((Value)generator);
    return (Value)generator;
}
