/* What specialised code inlines. This file is offered as bitcode, and takes and gives only integers and doubles. */
#include "pyc.h"

Value pyc_hot_allocate(int64_t size) { return (Value)pyc_allocate((size_t)size); }
