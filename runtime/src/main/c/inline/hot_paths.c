/* What specialised code inlines. This file is offered as bitcode, and takes and gives only integers and doubles. */
#include "../containers/dict.h"
#include "../containers/list.h"
#include "../containers/set.h"
#include "../generator/creation.h"
#include "../native/array.h"
#include "../object/inline_cache.h"
#include "../specialised/specialised.h"

#define HOT __attribute__((always_inline))

HOT Value pyc_hot_allocate(int64_t size) { return (Value)pyc_allocate((size_t)size); }

/* Each part uses those before it. */
#include "numbers.h"

#include "containers.h"

#include "objects.h"
