/* What the native modules of the system library share. */
#pragma once

#include <errno.h>

#include "pyc.h"

typedef struct Constant {
    const char *name;
    int64_t value;
} Constant;
#define CONSTANT(name) {#name, name}

static inline int add_constants(Value module, const Constant *constants) {
    for (; constants->name; constants++) {
        if (pyc_module_add(module, constants->name, pyc_int(constants->value)) < 0) return -1;
    }
    return 0;
}

/* An optional int argument: *out keeps its value if there is none. */
static inline bool read_int(Value argument, int *out) {
    return pyc_omitted(argument) || pyc_to_c_int(argument, out) == 0;
}

static inline bool read_flag(Value argument, bool *out) {
    int truth = argument ? pyc_truth(argument) : *out;
    *out = truth > 0;
    return truth >= 0;
}

/* After a call that failed: whether it was only interrupted, and the signal's handler lets it be tried again.
 * Otherwise an exception is pending. */
static inline bool should_retry(Value filename) {
    if (errno == EINTR) return pyc_op_poll() != PYC_NULL;
    pyc_raise_errno(filename, PYC_NULL);
    return false;
}

static inline Value none_or_errno(int status) { return status < 0 ? pyc_raise_errno(PYC_NULL, PYC_NULL) : PYC_NONE; }
static inline Value int_or_errno(int64_t n) { return n < 0 ? pyc_raise_errno(PYC_NULL, PYC_NULL) : pyc_int(n); }
