/* The heap, on the Boehm collector. Small blocks are cut from the runs of runs.c. */
#define _GNU_SOURCE
#define GC_THREADS /* for marking in parallel; the program itself has one thread */
#define GC_NO_THREAD_REDIRECTS
#include <errno.h>
#include <gc/gc.h>
#include <gc/gc_inline.h>
#include <gc/gc_mark.h>
#include <sched.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "pages.h"

#define MEGABYTE ((size_t)1 << 20)

#define LEAST_BUDGET (4 * MEGABYTE)      /* of allocation between two collections */
#define COMFORTABLE_HEAP (44 * MEGABYTE) /* a heap may grow to this just to make collections rarer */
#define HUGE_PAGES_AFTER MEGABYTE        /* a program that allocates less does not pay for clearing a huge page */
#define PARALLEL_FROM (16 * MEGABYTE)    /* of live blocks; with less, waking a thread costs what it saves */
#define MOST_MARKERS 4
#define HUGE_BLOCK (4 * MEGABYTE)
#define CACHE_LINE 64
#define MOVING_STEP (4 * MEGABYTE)
#define LEAST_RELEASED (32 << 10)
#define WIPED_STACK (64 << 10)
#define RESERVE_SIZE (16 * MEGABYTE)
#define LARGEST_BLOCK ((size_t)1 << 46)

/* Address space that is given up when memory runs out, so that the program can go on as far as raising MemoryError. */
static void *reserve;
static size_t live_bytes; /* after the last collection */
int pyc_uncleared_kind;

/* A collection costs in proportion to what is alive, so the allocation between two of them grows with that. For a
 * large heap the collector's own rule takes over: two thirds of what it has to scan. */
static size_t budget_for(size_t live) {
    size_t budget = live < COMFORTABLE_HEAP ? COMFORTABLE_HEAP - live : 0;
    size_t factor = 4 + GC_get_gc_no() / 8; /* new pages are dear too, and pay only in a program that goes on */
    if (factor > 24) factor = 24;
    if (budget > factor * live) budget = factor * live;
    return budget > LEAST_BUDGET ? budget : LEAST_BUDGET;
}

/* Takes up what pays only in a program that allocates much. */
static inline void adapt(size_t request) {
    static bool uses_huge_pages, marks_in_parallel;
    if (pyc_unlikely(!uses_huge_pages) && GC_get_total_bytes() + request >= HUGE_PAGES_AFTER) {
        uses_huge_pages = true;
        pyc_prefer_huge_pages();
    }
    if (pyc_unlikely(!marks_in_parallel && live_bytes >= PARALLEL_FROM)) {
        marks_in_parallel = true;
        GC_start_mark_threads();
    }
}

/* The collector would first use up all that is free. Small blocks then get into every gap that a large one has left,
 * and the heap has to grow for the next large one. */
static void collect_if_due(void) {
    size_t recent = GC_get_bytes_since_gc();
    if (recent >= budget_for(live_bytes) && recent >= live_bytes) GC_gcollect();
}

static void on_collection_event(GC_EventType event) {
    if (event == GC_EVENT_START) {
        pyc_return_recycled_pages();
    } else if (event == GC_EVENT_MARK_START) {
        pyc_drop_runs();
        pyc_forget_hashes();
    } else if (event == GC_EVENT_RECLAIM_END) {
        struct GC_prof_stats_s stats;
        GC_get_prof_stats_unsafe(&stats, sizeof stats);
        live_bytes = stats.heapsize_full - stats.free_bytes_full - pyc_recycled_bytes();
        GC_set_min_bytes_allocd(budget_for(live_bytes));
    }
}

static GC_push_other_roots_proc push_stack;

/* Static data is most of what a collection of a small heap scans, and little of it points into the heap. A stretch
 * whose words are all below the heap is ruled out at once, many times faster than the collector goes through it. */
static void push_roots(void) {
    enum { STRETCH = 16 };
    extern uintptr_t __data_start[], _end[];
    uintptr_t *words = (uintptr_t *)((uintptr_t)__data_start & -sizeof *words), *end = _end;
    for (; words + STRETCH <= end; words += STRETCH) {
        uintptr_t bits = 0;
        for (int i = 0; i < STRETCH; i++) bits |= words[i];
        if (bits >= (uintptr_t)GC_least_plausible_heap_addr) GC_push_all_eager(words, words + STRETCH);
    }
    GC_push_all_eager(words, end);
    if (push_stack) push_stack();
}

static void on_finalizers_due(void) { pyc_interrupted = 1; }

static void choose_markers(void) {
    cpu_set_t usable;
    int processors = sched_getaffinity(0, sizeof usable, &usable) == 0 ? CPU_COUNT(&usable) : 1;
    GC_set_markers_count(processors < MOST_MARKERS ? processors : MOST_MARKERS);
    GC_set_handle_fork(1);
}

/* Two settings have only variables. One keeps the collector from reading /proc/stat to count the processors. The other
 * has it return pages to the system only after that many collections without a use, as getting them back is dear. */
static void initialise_collector(void) {
    static const char *const settings[][2] = {{"GC_NPROCS", "1"}, {"GC_UNMAP_THRESHOLD", "200"}};
    enum { COUNT = sizeof settings / sizeof *settings };
    bool was_set[COUNT];
    for (int i = 0; i < COUNT; i++) {
        was_set[i] = getenv(settings[i][0]);
        setenv(settings[i][0], settings[i][1], false);
    }
    GC_init();
    for (int i = 0; i < COUNT; i++) {
        if (!was_set[i]) unsetenv(settings[i][0]);
    }
}

/* The collector is told where the stack is. The C library's version of this would link in all of scanf. */
int pthread_getattr_np(pthread_t thread [[maybe_unused]], pthread_attr_t *attributes [[maybe_unused]]) {
    return ENOSYS;
}

void pyc_memory_start(void *stack_base) {
    GC_set_stackbottom(NULL, &(struct GC_stack_base){.mem_base = stack_base});
    GC_set_all_interior_pointers(0);
    GC_set_no_dls(1);
    GC_set_dont_precollect(1);
    GC_set_finalize_on_demand(1);
    GC_set_min_bytes_allocd(LEAST_BUDGET);
    GC_set_warn_proc(GC_ignore_warn_proc); /* first, or a system without /proc gets a warning */
    choose_markers();
    initialise_collector();
    pyc_uncleared_kind = GC_new_kind(GC_new_free_list(), GC_DS_LENGTH, true, false);
    push_stack = GC_get_push_other_roots();
    GC_set_push_other_roots(push_roots);
    GC_register_displacement(PYC_UNBOUND);
    GC_set_finalizer_notifier(on_finalizers_due);
    GC_set_on_collection_event(on_collection_event);
    GC_set_max_retries(1);
    GC_expand_hp(LEAST_BUDGET);
    reserve = mmap(NULL, RESERVE_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (reserve == MAP_FAILED) reserve = NULL;
}

/* The collector would grow the heap for a huge block whenever the budget was not yet spent. But collecting costs less
 * than new pages do, unless the heap is much larger than the block. */
static void make_room_for_huge_block(size_t size) {
    size_t recent = GC_get_bytes_since_gc();
    size_t in_use = GC_get_heap_size() - GC_get_free_bytes() - pyc_recycled_bytes();
    if (recent >= size / 2 && in_use + size > COMFORTABLE_HEAP && in_use < 4 * size) GC_gcollect();
}

static void *allocate_large(size_t size, int kind) {
    if (size >= HUGE_BLOCK) make_room_for_huge_block(size);
    return GC_generic_malloc(size, kind);
}

static void *allocate_or_null(size_t size, BlockKind kind) {
#ifdef PYC_COLLECT_EVERY /* so many runs, to bring out pointers that the collector cannot see */
    static size_t refills;
    if (++refills >= PYC_COLLECT_EVERY * (1 + live_bytes / MEGABYTE)) { /* or a large heap would take quadratic time */
        refills = 0;
        GC_gcollect();
    }
#endif
    bool scanned = kind != PYC_RAW_BLOCK;
    if (size > PYC_SMALL_GRANULES * PYC_GRANULE) {
        adapt(size);
        if (kind == PYC_UNCLEARED_BLOCK) return allocate_large(size, pyc_uncleared_kind);
        return allocate_large(size, scanned ? GC_I_NORMAL : GC_I_PTRFREE);
    }
    size_t granules = size ? (size + PYC_GRANULE - 1) / PYC_GRANULE : 1;
    const FreeRun *run = &pyc_runs[scanned][granules];
    if (run->next == run->end && !pyc_start_spare_run(granules, scanned)) {
        adapt(size);
        collect_if_due();
        if (!pyc_start_new_run(granules, scanned)) return NULL;
    }
    return pyc_allocate_from_run(granules * PYC_GRANULE, kind);
}

/* The heap keeps the address space of the first reserve, so any later one is a block of the heap. */
static void renew_reserve(void) {
    if (GC_get_bytes_since_gc() > RESERVE_SIZE) GC_gcollect();
    if (live_bytes + 2 * RESERVE_SIZE < GC_get_heap_size()) reserve = GC_malloc_atomic(RESERVE_SIZE / 4);
}

void *pyc_allocate_slowly(size_t size, BlockKind kind) {
    if (pyc_unlikely(!reserve)) renew_reserve();
    void *block = allocate_or_null(size, kind);
    if (pyc_likely(block)) return block;
    if (reserve) {
        if (GC_base(reserve)) GC_free(reserve);
        else munmap(reserve, RESERVE_SIZE);
        reserve = NULL;
        extern int splits_large_blocks __asm__("GC_use_entire_heap"); /* deprecated, but it has no setter */
        splits_large_blocks = true;
        pyc_defer_memory_error();
        return pyc_allocate_slowly(size, kind);
    }
    static const char message[] = "MemoryError\n";
    _exit(write(STDERR_FILENO, message, sizeof message - 1) < 0 ? 120 : 1);
}

/* A block of over half a page starts on a page, so a column of a grid would fall into one set of the cache. Arrays of
 * that size therefore start at varying offsets, within the room that their last page has to spare. */
static size_t spare_room(size_t size) { return size > HEAP_PAGE / 2 && size < LEAST_RELEASED ? -size % HEAP_PAGE : 0; }

static size_t next_offset(size_t room) {
    static size_t arrays;
    size_t offset = room ? arrays++ % (room / CACHE_LINE + 1) * CACHE_LINE : 0;
    if (offset) GC_register_displacement(offset);
    return offset;
}

void *pyc_try_allocate_large(size_t header, int64_t count, size_t item_size, BlockKind kind) {
    size_t size;
    if (__builtin_mul_overflow(count, item_size, &size) || size > LARGEST_BLOCK) return (void *)pyc_raise_no_memory();
    char *block = allocate_or_null(header + size + (header ? 0 : spare_room(size)), kind);
    return block ? block + (header ? 0 : next_offset(spare_room(size))) : (void *)pyc_raise_no_memory();
}

/* Clearing the spare room by hand would have the system supply its pages long before any use of them. */
static void *allocate_with_room(size_t size, size_t used) {
    char *block = allocate_large(size, pyc_uncleared_kind);
    if (!block) return NULL;
    size_t page = getpagesize(), end = GC_size(block);
    size_t first = used + (-(uintptr_t)(block + used) & (page - 1)), last = end - (uintptr_t)(block + end) % page;
    if (first >= last || madvise(block + first, last - first, MADV_DONTNEED) < 0) first = last = end;
    memset(block + used, 0, first - used);
    memset(block + last, 0, end - last);
    return block;
}

void pyc_release(void *block) { GC_free(GC_base(block)); }

/* A buffer that keeps growing never fits the blocks that it leaves behind, so their pages go back to the system. */
static void move_and_release(char *to, char *from, size_t size) {
    size_t done = 0;
    for (; size - done >= MOVING_STEP; done += MOVING_STEP) {
        memcpy(to + done, from + done, MOVING_STEP);
        madvise(from + done, MOVING_STEP, MADV_DONTNEED);
    }
    memcpy(to + done, from + done, size - done);
    if (size >= LEAST_RELEASED) pyc_release(from);
}

void *pyc_try_grow(void *block, size_t used, int64_t count, size_t item_size, bool scanned) {
    bool is_lazy = scanned && used >= MOVING_STEP && (size_t)count <= LARGEST_BLOCK / item_size;
    void *larger = is_lazy ? allocate_with_room(count * item_size, used) : NULL;
    if (!larger && !(larger = pyc_try_allocate(0, count, item_size, scanned))) return NULL;
    move_and_release(larger, block, used);
    return larger;
}

/* An untouched block of that size brings the next collection nearer by just as much. */
void pyc_count_foreign_memory(size_t size) { allocate_or_null(size, PYC_RAW_BLOCK); }

static void finalize(void *object, void *finalizer) { ((Finalizer)finalizer)((Value)object); }

Finalizer pyc_swap_finalizer(Value object, Finalizer finalizer) {
    void *before = NULL;
    GC_register_finalizer_no_order((void *)object, finalizer ? finalize : NULL, (void *)finalizer, NULL, &before);
    return (Finalizer)before;
}

void pyc_run_finalizers(void) {
    Value pending = pyc_pending, sent = pyc_sent;
    pyc_pending = PYC_NULL;
    GC_invoke_finalizers();
    pyc_pending = pending;
    pyc_sent = sent;
}

void pyc_link_weakly(Value *link, Value target) {
    *link = target;
    bool is_mortal = pyc_is_pointer(target) && GC_base((void *)target);
    if (is_mortal) GC_general_register_disappearing_link((void **)link, (void *)target);
}

/* New frames would otherwise lie over what earlier calls have left, which the collector takes for pointers. */
static __attribute__((noinline)) void wipe_free_stack(void) {
    char stack[WIPED_STACK];
    explicit_bzero(stack, sizeof stack);
}

static int64_t restart_point;

Value pyc_restart_at(int64_t resume) {
    restart_point = resume;
    return PYC_DONE;
}

Value pyc_run_restarting(Value *frame, int64_t resume, Body body) {
    Value result;
    for (; (result = body(frame, resume)) == PYC_DONE; resume = restart_point) wipe_free_stack();
    return result;
}

void pyc_collect(void) {
    wipe_free_stack();
    GC_gcollect();
    pyc_run_finalizers();
}
