/* Runs of free small blocks, which are allocated by advancing a pointer. Most are whole pages that a collection has
 * emptied. The rest are cut from the collector's free lists, which link the blocks of a page in descending order. */
#include <gc/gc.h>
#include <gc/gc_inline.h>

#include "pages.h"

void GC_incr_bytes_allocd(size_t bytes); /* exported by version 8.2, but missing from its headers */

FreeRun pyc_runs[2][PYC_SMALL_GRANULES + 1];

static void *free_lists[2][PYC_SMALL_GRANULES + 1];

static void cut_run_from_list(size_t granules, bool scanned) {
    size_t size = granules * PYC_GRANULE;
    char *last = free_lists[scanned][granules], *first = last;
    while (*(char **)first == first - size) {
        first -= size;
        __asm__("" : "+r"(first)); /* or the next load would be made to wait for this one */
    }
    free_lists[scanned][granules] = *(void **)first;
    pyc_runs[scanned][granules] = (FreeRun){first, last + size};
}

bool pyc_start_spare_run(size_t granules, bool scanned) {
    if (free_lists[scanned][granules]) return cut_run_from_list(granules, scanned), true;
    char *page = pyc_take_recycled_page(granules, scanned);
    if (!page) return false;
    pyc_runs[scanned][granules] = (FreeRun){page, page + HEAP_PAGE - HEAP_PAGE % (uint32_t)(granules * PYC_GRANULE)};
    GC_incr_bytes_allocd(HEAP_PAGE);
    return true;
}

bool pyc_start_new_run(size_t granules, bool scanned) {
    void **list = &free_lists[scanned][granules];
    GC_generic_malloc_many(granules * PYC_GRANULE, scanned ? pyc_uncleared_kind : GC_I_PTRFREE, list);
    return *list && pyc_start_spare_run(granules, scanned);
}

void pyc_drop_runs(void) {
    /* The stack may well point at the next block of a run, and what that held before would be taken as alive. */
    for (const FreeRun *run = pyc_runs[true]; run <= &pyc_runs[true][PYC_SMALL_GRANULES]; run++) {
        if (run->next != run->end) memset(run->next, 0, run->end - run->next);
    }
    memset(pyc_runs, 0, sizeof pyc_runs);
    memset(free_lists, 0, sizeof free_lists);
}
