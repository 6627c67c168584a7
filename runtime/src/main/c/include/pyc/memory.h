/* Allocation. Only memory/ calls the collector. Pointers kept in the heap must point at the start of a block. */
#pragma once

#include "pyc/value.h"

#define PYC_GRANULE 16
#define PYC_SMALL_GRANULES 128
#define PYC_LOOKAHEAD 8 /* how many objects ahead a walk through a container prefetches */

/* Free blocks of one size that lie side by side. */
typedef struct FreeRun {
    char *volatile next, *volatile end; /* volatile, as the optimiser is told that boxing a number touches no memory */
} FreeRun;

/* Raw blocks hold no pointers. Only those of the second kind are zeroed. */
typedef enum { PYC_RAW_BLOCK, PYC_ZEROED_BLOCK, PYC_UNCLEARED_BLOCK } BlockKind;

extern FreeRun pyc_runs[2][PYC_SMALL_GRANULES + 1]; /* raw and scanned ones, by their size in granules */
void *pyc_allocate_slowly(size_t size, BlockKind kind);

static inline __attribute__((always_inline)) void *pyc_allocate_from_run(size_t size, BlockKind kind) {
    size_t granules = (size + PYC_GRANULE - 1) / PYC_GRANULE;
    if (pyc_unlikely(granules - 1 >= PYC_SMALL_GRANULES)) return pyc_allocate_slowly(size, kind);
    FreeRun *run = &pyc_runs[kind != PYC_RAW_BLOCK][granules];
    char *block = run->next;
    if (pyc_unlikely(block == run->end)) return pyc_allocate_slowly(size, kind);
    run->next = block + granules * PYC_GRANULE;
    if (kind != PYC_ZEROED_BLOCK) return block;
    if (__builtin_constant_p(granules) || granules > 4) return memset(block, 0, granules * PYC_GRANULE);
    /* Stores that overlap cost less than a branch on the size. */
    memset(block, 0, PYC_GRANULE);
    memset(block + (granules - 1) / 2 * PYC_GRANULE, 0, PYC_GRANULE);
    memset(block + granules / 2 * PYC_GRANULE, 0, PYC_GRANULE);
    memset(block + (granules - 1) * PYC_GRANULE, 0, PYC_GRANULE);
    return block;
}

/* For sizes that the program does not choose: these never fail. */
static inline void *pyc_allocate(size_t size) { return pyc_allocate_from_run(size, PYC_ZEROED_BLOCK); }
static inline void *pyc_allocate_raw(size_t size) { return pyc_allocate_from_run(size, PYC_RAW_BLOCK); }

/* `header + count * item_size` bytes, or NULL with MemoryError raised. */
void *pyc_try_allocate_large(size_t header, int64_t count, size_t item_size, BlockKind kind);
static inline void *pyc_try_allocate_kind(size_t header, int64_t count, size_t item_size, BlockKind kind) {
    size_t size = header + (size_t)count * item_size, most = PYC_SMALL_GRANULES * PYC_GRANULE;
    if (pyc_unlikely((size_t)count > most || size > most)) {
        return pyc_try_allocate_large(header, count, item_size, kind);
    }
    return pyc_allocate_from_run(size, kind);
}

static inline void *pyc_try_allocate(size_t header, int64_t count, size_t item_size, bool scanned) {
    return pyc_try_allocate_kind(header, count, item_size, scanned ? PYC_ZEROED_BLOCK : PYC_RAW_BLOCK);
}

/* For a scanned block that the caller fills at once. */
static inline void *pyc_try_allocate_uncleared(size_t header, int64_t count, size_t item_size) {
    return pyc_try_allocate_kind(header, count, item_size, PYC_UNCLEARED_BLOCK);
}

/* Moves the first `used` bytes of a block, which nothing may use again, to a larger one that it allocates likewise.
 * It never holds both copies of a huge block at once. */
void *pyc_try_grow(void *block, size_t used, int64_t count, size_t item_size, bool scanned);

/* Returns a block at once, which spares the collector when a large buffer is outgrown. Nothing may use it again. */
void pyc_release(void *block);

/* Calls finalizer(object) some time after the object becomes unreachable, from pyc_op_poll or pyc_collect. An object
 * has at most one finalizer, and NULL removes it. It runs after __del__ and the callbacks of weak references. */
typedef void (*Finalizer)(Value object);
void pyc_set_finalizer(Value object, Finalizer finalizer);
Finalizer pyc_swap_finalizer(Value object, Finalizer finalizer); /* the collector's one slot, for lifetime.c */
void pyc_run_finalizers(void);
void pyc_count_foreign_memory(size_t size); /* of malloc's, which only a finalizer will free */

/* Makes *link, a word of a raw block, refer to `target` until that is collected. It then becomes PYC_NULL. */
void pyc_link_weakly(Value *link, Value target);

void pyc_collect(void); /* a full collection, and the finalizers that it makes due */
void pyc_memory_start(void *stack_base);
