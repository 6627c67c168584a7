/* What memory.c needs from the files that stand between the collector and its pages. */
#pragma once

#include "pyc.h"

/* Asks for huge pages, for the heap as it is and as it grows. */
void pyc_prefer_huge_pages(void);

size_t pyc_recycled_bytes(void);
/* Hands the waiting pages back to the collector, which must happen before it marks. */
void pyc_return_recycled_pages(void);
