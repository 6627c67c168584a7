/* The runtime's whole interface. Compiled code relies on the layouts that are marked ABI. */
#pragma once

#include "pyc/value.h"

#include "pyc/object.h"

#include "pyc/builtins.h"
#include "pyc/call.h"
#include "pyc/containers.h"
#include "pyc/error.h"
#include "pyc/generator.h"
#include "pyc/intrinsics.h"
#include "pyc/memory.h"
#include "pyc/module.h"
#include "pyc/number.h"
#include "pyc/program.h"
#include "pyc/text.h"
#include "pyc/walk.h"
