/* Exceptions. Raising sets pyc_pending; every caller checks its callee's result and passes the failure on. */
#pragma once

#include "pyc/object.h"

extern Value pyc_pending;  /* the exception in flight, or PYC_NULL */
extern Value pyc_handling; /* the exception that the innermost `except` is handling, or None. ABI. */

/* The built-in exception classes, each a `Type pyc_NAME`. ExceptionGroup has two bases, and so is made at run time. */
#define PYC_EXCEPTIONS(X)                                                                                              \
    X(BaseException) X(BaseExceptionGroup) X(Exception) X(GeneratorExit) X(KeyboardInterrupt) X(SystemExit)            \
    X(ArithmeticError) X(FloatingPointError) X(OverflowError) X(ZeroDivisionError) X(AssertionError)                   \
    X(AttributeError) X(BufferError) X(EOFError) X(ImportError) X(ModuleNotFoundError) X(LookupError) X(IndexError)    \
    X(KeyError) X(MemoryError) X(NameError) X(UnboundLocalError) X(OSError) X(BlockingIOError) X(ChildProcessError)    \
    X(ConnectionError) X(BrokenPipeError) X(ConnectionAbortedError) X(ConnectionRefusedError) X(ConnectionResetError)  \
    X(FileExistsError) X(FileNotFoundError) X(InterruptedError) X(IsADirectoryError) X(NotADirectoryError)             \
    X(PermissionError) X(ProcessLookupError) X(TimeoutError) X(ReferenceError) X(RuntimeError) X(NotImplementedError)  \
    X(PythonFinalizationError) X(RecursionError) X(StopAsyncIteration) X(StopIteration) X(SyntaxError)                 \
    X(IndentationError) X(TabError) X(SystemError) X(TypeError) X(ValueError) X(UnicodeError) X(UnicodeDecodeError)    \
    X(UnicodeEncodeError) X(UnicodeTranslateError) X(Warning) X(BytesWarning) X(DeprecationWarning)                    \
    X(EncodingWarning) X(FutureWarning) X(ImportWarning) X(PendingDeprecationWarning) X(ResourceWarning)               \
    X(RuntimeWarning) X(SyntaxWarning) X(UnicodeWarning) X(UserWarning)
#define PYC_DECLARE_EXCEPTION(name) extern Type pyc_##name;
PYC_EXCEPTIONS(PYC_DECLARE_EXCEPTION)
#undef PYC_DECLARE_EXCEPTION
Value pyc_exception_group_class(void);
/* Calls a class that has the __new__ and __init__ of BaseException, without keywords. */
Value pyc_plain_exception(Type *type, const Value *arguments, int64_t count);
bool pyc_names_exceptions(Value classes); /* whether it is an exception class, or a tuple of them */

/* All of these return PYC_NULL. The format is that of pyc_str_format, and a literal: it may be read much later. */
Value pyc_raise(Type *type, const char *format, ...);
Value pyc_raise_with(Type *type, Value argument); /* type(argument), or type() for PYC_NULL */
Value pyc_raise_instance(Value exception);        /* PYC_NULL passes on the failure to make it */
Value pyc_raise_errno(Value filename, Value second_filename); /* either may be PYC_NULL */
Value pyc_raise_no_memory(void);
/* Replaces the pending exception, which becomes the __cause__ of the new one. */
Value pyc_raise_from_pending(Type *type, const char *format, ...);
/* An AttributeError that has `obj` and `name`. The format takes the object, and then the name. */
Value pyc_raise_no_attribute(const char *format, Value object, Value name);
Value pyc_raise_attribute_error(Value message, Value object, Value name); /* the same, with the message made */
Value pyc_raise_missing_attribute(Value object, Value name);              /* the same, with the usual message */
Value pyc_raise_undefined(Value name); /* NameError */
/* A UnicodeDecodeError or UnicodeEncodeError. */
Value pyc_raise_unicode(Type *type, const char *encoding, Value object, int64_t start, int64_t end, const char *reason);

/* Makes a class as `class name(*bases): pass` in that module would. */
Type *pyc_exception_class(const char *module, const char *name, Value bases);

/* For functions that fail with -1. */
#define pyc_fail(...) (pyc_raise(__VA_ARGS__), -1)

static inline bool pyc_pending_is(Type *type) { return pyc_pending && pyc_is_a(pyc_pending, type); }
/* If the pending exception is a `type`, drops it and says so. */
bool pyc_absorb(Type *type);
void pyc_note_pending(Value note); /* add_note() */

Value pyc_closest_name(Value keyword, const Value *candidates, int64_t count); /* PYC_NULL if none is close */
void pyc_write_error(Value text); /* to sys.stderr, come what may */
void pyc_report(Value exception); /* with its traceback and causes */
/* Prints "Exception ignored in: <where>" and the pending exception, which it drops. */
void pyc_report_unraisable(Value where);

/* How many more frames the recursion limit allows. ABI. */
extern int64_t pyc_depth_left;
#define PYC_DEFAULT_RECURSION_LIMIT 1000
Value pyc_raise_too_deep(const char *where); /* where: "" or " in comparison" */

/* Brackets recursion in C (repr, comparison, hashing), which has a limit of its own. */
extern int pyc_c_depth_left;
static inline int pyc_recursion_enter(const char *where) {
    if (pyc_unlikely(pyc_c_depth_left == 0)) return pyc_raise_too_deep(where), -1;
    pyc_c_depth_left--;
    return 0;
}
static inline void pyc_recursion_leave(void) { pyc_c_depth_left++; }

/* Set when a signal or a finalizer is waiting. Loops test it and call pyc_op_poll, as does whoever meets EINTR. ABI. */
extern volatile int64_t pyc_interrupted;
Value pyc_op_poll(void); /* None, or PYC_NULL if a signal handler raised */
void pyc_defer_memory_error(void); /* has the next poll raise MemoryError */

/* A signal's handler is a callable, or 0 for the default action, or 1 to ignore it. */
int pyc_signal_handle(int number, Value handler); /* -1 and errno, with nothing raised, if the system refuses */
Value pyc_signal_handler(int number);
Value pyc_default_interrupt_handler(void);
void pyc_signals_start(void);
