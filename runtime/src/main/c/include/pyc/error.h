/* Exceptions. Raising sets pyc_pending; every caller checks its callee's result and passes the failure on. */
#pragma once

#include "pyc/object.h"

extern Value pyc_pending;  /* the exception in flight, or PYC_NULL */
extern Value pyc_handling; /* the exception that the innermost `except` is handling, or None. ABI. */

/* Each built-in exception class is `Type pyc_NAME`. */
extern Type pyc_BaseException, pyc_Exception, pyc_ArithmeticError, pyc_AssertionError, pyc_AttributeError,
    pyc_BufferError, pyc_EOFError, pyc_GeneratorExit, pyc_ImportError, pyc_IndexError, pyc_KeyError, pyc_LookupError,
    pyc_MemoryError, pyc_NameError, pyc_NotImplementedError, pyc_OSError, pyc_OverflowError, pyc_RecursionError,
    pyc_RuntimeError, pyc_StopIteration, pyc_SystemError, pyc_TypeError, pyc_UnicodeDecodeError, pyc_UnicodeEncodeError,
    pyc_ValueError, pyc_ZeroDivisionError;

/* All of these return PYC_NULL. The format is that of pyc_str_format. */
Value pyc_raise(Type *type, const char *format, ...);
Value pyc_raise_with(Type *type, Value argument); /* type(argument), or type() for PYC_NULL */
Value pyc_raise_instance(Value exception);
Value pyc_raise_errno(Value filename, Value second_filename); /* either may be PYC_NULL */
Value pyc_raise_no_memory(void);

/* For functions that fail with -1. */
#define pyc_fail(...) (pyc_raise(__VA_ARGS__), -1)

/* If the pending exception is a `type`, drops it and says so. */
bool pyc_absorb(Type *type);

/* How many more frames the recursion limit allows. ABI. */
extern int64_t pyc_depth_left;
Value pyc_raise_too_deep(const char *where); /* where: "" or " in comparison" */

/* Brackets recursion in C (repr, comparison, hashing), which has a limit of its own. */
int pyc_recursion_enter(const char *where);
void pyc_recursion_leave(void);
