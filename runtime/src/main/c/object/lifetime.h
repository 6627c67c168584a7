/* Weak references, as far as the death of an object concerns them. */
#pragma once

#include "pyc.h"

/* A raw block, so that neither word keeps anything alive. Each becomes PYC_NULL when its object is collected. */
typedef struct WeakLinks {
    Value target, reference;
} WeakLinks;

/* A reference or a proxy. */
typedef struct WeakReference {
    Object head;
    WeakLinks *links;
    Value callback; /* or PYC_NULL */
    int64_t hash;   /* -1 until it is computed */
} WeakReference;

void pyc_watch_weakly(WeakReference *reference, Value target);
Value pyc_weak_references_to(Value target); /* a new list, oldest first */
