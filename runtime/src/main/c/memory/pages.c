/* Where the collector gets its memory. The linker sends its calls of GC_unix_get_mem here.
 *
 * Left to itself it makes many small, unaligned mappings, of which much cannot be huge pages: least of all the headers
 * of its blocks, which marking reads in no order. Here each kind of request is cut from a run of whole huge pages. */
#include "pages.h"

#include <sys/mman.h>

#define HUGE_PAGE ((size_t)2 << 20)
#define LEAST_HEAP_REQUEST ((size_t)1 << 20) /* smaller ones are for the collector's own tables */
#define SMALL_TABLES ((size_t)1 << 20)       /* tables up to this size are not worth clearing a huge page for */
#define REGION_SPACING ((uintptr_t)1 << 40)

/* Mapped from `start` to `end`, and handed out up to `next`. */
typedef struct Region {
    char *start, *next, *end;
} Region;

static Region heap, tables;
static bool uses_huge_pages;

static void advise(const Region *region) {
    if (region == &tables && (size_t)(tables.next - tables.start) < SMALL_TABLES) return;
    if (uses_huge_pages) madvise(region->start, region->end - region->start, MADV_HUGEPAGE);
}

void pyc_prefer_huge_pages(void) {
    uses_huge_pages = true;
    advise(&heap);
}

static void *take(Region *region, size_t size) {
    size_t left = region->end - region->next;
    if (size > left) {
        size_t more = (size + HUGE_PAGE - 1) & ~(HUGE_PAGE - 1);
        char *mapped = mmap(region->end, more, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (mapped == MAP_FAILED) return NULL;
        if (mapped != region->end || !region->start) region->start = region->next = mapped;
        region->end = mapped + more;
        advise(region);
    }
    region->next += size;
    return region->next - size;
}

/* The system maps downwards from near the stack, so far below that there is room to grow upwards. */
static void place(Region *region, int rank) {
    uintptr_t near = (uintptr_t)__builtin_frame_address(0) & ~(HUGE_PAGE - 1);
    if (near > 4 * REGION_SPACING) region->next = region->end = (char *)(near - rank * REGION_SPACING);
}

void *__wrap_GC_unix_get_mem(size_t size) {
    Region *region = size < LEAST_HEAP_REQUEST ? &tables : &heap;
    if (!region->end) place(region, region == &heap ? 1 : 2);
    return take(region, size);
}
