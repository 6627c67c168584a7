/* What the files of the heap share. */
#pragma once

#include "pyc.h"

#define HEAP_PAGE 4096 /* the collector's, whatever the system's is */

extern int pyc_uncleared_kind; /* of scanned blocks that the collector leaves to us to clear */

/* Asks for huge pages, for the heap as it is and as it grows. */
void pyc_prefer_huge_pages(void);

/* These replace a run that is used up: with blocks that are at hand, or with more from the collector. */
bool pyc_start_spare_run(size_t granules, bool scanned);
bool pyc_start_new_run(size_t granules, bool scanned);
void pyc_drop_runs(void); /* before marking, after which the collector would hand their blocks out a second time */

void *pyc_take_recycled_page(size_t granules, bool scanned); /* or NULL */
size_t pyc_recycled_bytes(void);
/* Hands the waiting pages back to the collector, which must happen before it marks. */
void pyc_return_recycled_pages(void);
