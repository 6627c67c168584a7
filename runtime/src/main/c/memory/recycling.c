/* Reuses emptied pages of small blocks for the same size again. The linker sends the collector's calls of GC_freehblk
 * and GC_allochblk here.
 *
 * The collector merges each empty page into its free areas, and later searches those, splits one and makes a new
 * header: a tenth of the time of a program that allocates much. To the collector, a page that waits here is in use. */
#include <gc/gc.h>
#include <gc/gc_inline.h>
#include <gc/gc_mark.h>

#include "pages.h"

typedef struct Page {
    struct Page *next;
} Page;

Page *__real_GC_allochblk(size_t size, int kind, unsigned flags, size_t alignment_mask);
void __real_GC_freehblk(Page *page);

static Page *waiting[2][PYC_SMALL_GRANULES + 1]; /* as pyc_runs */
static size_t waiting_count;

static inline Page **stack_for(size_t size, int kind) {
    bool is_recycled = size <= PYC_SMALL_GRANULES * PYC_GRANULE && size % PYC_GRANULE == 0 &&
                       (kind == pyc_uncleared_kind || kind == GC_I_PTRFREE);
    return is_recycled ? &waiting[kind != GC_I_PTRFREE][size / PYC_GRANULE] : NULL;
}

static inline Page *pop(Page **stack) {
    Page *page = *stack;
    *stack = page->next;
    waiting_count--;
    return page;
}

void *pyc_take_recycled_page(size_t granules, bool scanned) {
    Page **stack = &waiting[scanned][granules];
    if (!*stack) return NULL;
    Page *page = pop(stack);
    __builtin_prefetch(*stack, 1);
    return page;
}

size_t pyc_recycled_bytes(void) { return waiting_count * HEAP_PAGE; }

void pyc_return_recycled_pages(void) {
    for (int scanned = false; scanned <= true; scanned++) {
        for (int granules = 1; waiting_count && granules <= PYC_SMALL_GRANULES; granules++) {
            while (waiting[scanned][granules]) __real_GC_freehblk(pop(&waiting[scanned][granules]));
        }
    }
}

void __wrap_GC_freehblk(Page *page) {
    size_t size;
    int kind = GC_get_kind_and_size(page, &size);
    Page **stack = stack_for(size, kind);
    if (!stack) return __real_GC_freehblk(page);
    page->next = *stack;
    *stack = page;
    waiting_count++;
}

/* Version 8.2 of the collector neither passes nor reads the last argument. */
Page *__wrap_GC_allochblk(size_t size, int kind, unsigned flags, size_t alignment_mask) {
    Page **stack = stack_for(size, kind);
    if (stack && *stack) return pop(stack);
    Page *page = __real_GC_allochblk(size, kind, flags, alignment_mask);
    if (page || waiting_count == 0) return page;
    pyc_return_recycled_pages();
    return __real_GC_allochblk(size, kind, flags, alignment_mask);
}
