/* Calling any value. */
#include "builtin.h"

/* Frames and argument lists up to these sizes take a fixed room, which is quicker than one sized at run time. */
enum { SMALL_FRAME = 16, FEW_ARGUMENTS = 8 };

/* For a few values, a loop beats the call to memcpy that the optimiser would make of it. */
#define COPIES_BY_HAND __attribute__((no_builtin("memcpy")))

COPIES_BY_HAND static inline Value run_on(Value *frame, Function *function, const Value *parameters) {
    const Code *code = function->code;
    frame[PYC_FRAME_FUNCTION] = (Value)function;
#pragma clang loop vectorize(disable) unroll(disable)
    for (int i = 0; i < code->parameter_count; i++) frame[PYC_FRAME_LOCALS + i] = parameters[i];
    pyc_depth_left--;
    Value result = code->body(frame, 0);
    pyc_depth_left++;
    return result;
}

COPIES_BY_HAND static __attribute__((noinline)) Value run_on_large_frame(Function *function, const Value *parameters) {
    Value frame[function->code->frame_size];
    memset(frame, 0, sizeof frame);
    return run_on(frame, function, parameters);
}

COPIES_BY_HAND Value pyc_run_baseline(Function *function, const Value *parameters) {
    const Code *code = function->code;
    if (code->kind != PYC_CODE_FUNCTION) return pyc_generator_new(function, parameters, code->body);
    if (pyc_unlikely(pyc_depth_left <= 0)) return pyc_raise_too_deep("");
    if (pyc_unlikely(pyc_interrupted) && !pyc_op_poll()) return PYC_NULL;
    if (code->frame_size > SMALL_FRAME) return run_on_large_frame(function, parameters);
    Value frame[SMALL_FRAME] = {0};
    return run_on(frame, function, parameters);
}

static inline Value call_function(Function *function, const Value *args, int64_t positional, Value keywords) {
    if (pyc_likely(!keywords && positional == function->code->plain_arity)) return pyc_run_function(function, args);
    return pyc_bind_and_run(function, args, positional, keywords);
}

static __attribute__((noinline)) Value call_through_inherited_slot(Value callee, const Value *args, int64_t positional,
                                                                   Value keywords) {
    const Type *type = pyc_slots_of(callee);
    if (!type->call) return pyc_raise(&pyc_TypeError, "'%T' object is not callable", callee);
    return type->call(callee, args, positional, keywords);
}

Value pyc_call(Value callee, const Value *args, int64_t positional, Value keywords) {
    const Type *type = pyc_type_of(callee);
    if (type == &pyc_function_type) return call_function((Function *)callee, args, positional, keywords);
    if (pyc_likely(type->call)) return type->call(callee, args, positional, keywords);
    return call_through_inherited_slot(callee, args, positional, keywords);
}

Value pyc_call_method(Value method, const Value *args, int64_t positional, Value keywords) {
    if ((method & 7) != PYC_UNBOUND) return pyc_call(method, args + 1, positional - 1, keywords);
    Object *callee = (Object *)(method - PYC_UNBOUND);
    if (callee->shape != &pyc_method_descriptor_type.shape) {
        return call_function((Function *)callee, args, positional, keywords);
    }
    return pyc_builtin_invoke((Builtin *)callee, args[0], args + 1, positional - 1, keywords);
}

COPIES_BY_HAND Value pyc_call_prepending(Value callee, Value first, const Value *args, int64_t positional,
                                         Value keywords) {
    int64_t count = positional + (keywords ? pyc_tuple_length(keywords) : 0);
    Value few[FEW_ARGUMENTS];
    Value *all = count < FEW_ARGUMENTS ? few : pyc_try_allocate(sizeof(Value), count, sizeof(Value), true);
    if (!all) return PYC_NULL;
    all[0] = first;
#pragma clang loop vectorize(disable) unroll(disable)
    for (int64_t i = 0; i < count; i++) all[1 + i] = args[i];
    return pyc_call(callee, all, positional + 1, keywords);
}
