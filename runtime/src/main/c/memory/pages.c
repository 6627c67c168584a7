/* Where the collector gets its memory. The linker sends its calls of GC_unix_get_mem here.
 *
 * Left to itself it makes many small, unaligned mappings, of which much cannot be huge pages: least of all the headers
 * of its blocks, which marking reads in no order. Here each kind of request is cut from a run of whole huge pages. */
#include "pages.h"

#include <sys/mman.h>

#define HUGE_PAGE ((size_t)2 << 20)
#define LEAST_HEAP_REQUEST ((size_t)1 << 20) /* smaller ones are for the collector's own tables */
#define SMALL_TABLES ((size_t)1 << 20)       /* tables up to this size are not worth clearing a huge page for */
#define HEAP_PER_TABLE_BYTE 8                /* at the least: a page of 4096 bytes has a header of about 350 */
#define REGION_SPACING ((uintptr_t)1 << 40)

/* Mapped from `start` to `end`, and handed out up to `next`. */
typedef struct Region {
    char *start, *next, *end;
    size_t taken;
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

static bool make_room(Region *region, size_t size) {
    if (size <= (size_t)(region->end - region->next)) return true;
    size_t more = (size + HUGE_PAGE - 1) & ~(HUGE_PAGE - 1);
    char *mapped = mmap(region->end, more, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) return false;
    if (mapped != region->end || !region->start) region->start = region->next = mapped;
    region->end = mapped + more;
    advise(region);
    return true;
}

/* The collector survives a heap that cannot grow, but is left corrupt when it cannot get a header. So the heap grows
 * only once there is room for all the headers that it could need. */
static bool make_room_for_headers(size_t more_heap) {
    size_t needed = (heap.taken + more_heap) / HEAP_PER_TABLE_BYTE;
    return needed <= tables.taken || make_room(&tables, needed - tables.taken);
}

/* The system maps downwards from near the stack, so far below that there is room to grow upwards. */
static void place(Region *region, int rank) {
    uintptr_t near = (uintptr_t)__builtin_frame_address(0) & ~(HUGE_PAGE - 1);
    if (near > 4 * REGION_SPACING) region->next = region->end = (char *)(near - rank * REGION_SPACING);
}

void *__wrap_GC_unix_get_mem(size_t size) {
    Region *region = size < LEAST_HEAP_REQUEST ? &tables : &heap;
    if (!region->end) place(region, region == &heap ? 1 : 2);
    if (!make_room(region, size) || (region == &heap && !make_room_for_headers(size))) return NULL;
    region->next += size;
    region->taken += size;
    return region->next - size;
}
