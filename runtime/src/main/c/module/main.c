/* The start and the end of a program. */
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <ucontext.h>
#include <unistd.h>

#include "module.h"

/* Only the pages that a deep recursion touches ever take memory. */
#define STACK_SIZE ((size_t)4 << 30)
#define GUARD_SIZE ((size_t)1 << 20)
#define FLUSH_FAILED 120

/* The C library notes here where a new thread would keep its state for name lookups. Its own variable would link in
 * the whole resolver, and takes the place of this one if something does use that. */
__attribute__((weak)) _Thread_local void *__libc_resp;

static int argument_count;
static char **arguments;
static char *stack_base;

static int status_of_exit(Value exception) {
    Value code = pyc_get_attribute(exception, PYC_NAME("code"));
    pyc_pending = PYC_NULL;
    if (pyc_omitted(code)) return 0;
    int64_t status;
    if (pyc_is_int(code)) return pyc_int_to_int64(code, &status) ? (int)status : -1;
    pyc_write_error(pyc_str_format("%S\n", code));
    return 1;
}

static int status_of_uncaught(Value exception) {
    if (pyc_is_a(exception, &pyc_SystemExit)) return status_of_exit(exception);
    Value hook = pyc_module_find(pyc_sys_module, PYC_NAME("excepthook"));
    Value traceback = pyc_get_attribute(exception, PYC_NAME("__traceback__"));
    if (hook != PYC_DONE && traceback) {
        if (pyc_call_with(hook, (Value)pyc_type_of(exception), exception, traceback)) return 1;
        Value failure = pyc_op_catch();
        if (pyc_is_a(failure, &pyc_SystemExit)) return status_of_exit(failure);
        pyc_write_error(PYC_NAME("Error in sys.excepthook:\n"));
        pyc_report(failure);
        pyc_write_error(PYC_NAME("\nOriginal exception was:\n"));
    }
    pyc_report(exception);
    return 1;
}

static void run_exit_functions(void) {
    Value module = pyc_dict_find(pyc_modules, PYC_NAME("atexit"));
    if (module == PYC_DONE || pyc_call_named(PYC_NAME("_run_exitfuncs"), &module, 1)) return;
    pyc_report_unraisable(module);
}

static bool run_modules(void) {
    pyc_imports_start();
    Unit *builtins = pyc_find_unit("builtins");
    pyc_builtins_module = (Value)builtins;
    if (!pyc_load_unit(builtins, pyc_core_builtins())) return false;
    Value name, value;
    for (int64_t position = 0; pyc_module_next(pyc_builtins_module, &position, &name, &value);) {
        if (pyc_is_exact(value, &pyc_function_type)) ((Function *)value)->poses_as_builtin = true;
    }
    return pyc_load_unit(pyc_find_unit("__main__"), PYC_NULL);
}

static void run(void) {
    pyc_memory_start(stack_base);
    pyc_program_install();
    pyc_signals_start();
    pyc_sys_start(argument_count, arguments);

    Value uncaught = run_modules() ? PYC_NULL : pyc_op_catch();
    int status = uncaught ? status_of_uncaught(uncaught) : 0;
    pyc_pending = PYC_NULL;
    run_exit_functions();
    /* Streams are flushed before a finalizer can close what lies beneath them, and again for what finalizers write. */
    Value failure = pyc_io_finish() < 0 ? pyc_op_catch() : PYC_NULL;
    pyc_watch_recent_generators();
    pyc_finalise_survivors();
    if (pyc_io_finish() < 0) failure = pyc_op_catch();
    if (failure) {
        pyc_write_error(PYC_NAME("Exception ignored on flushing sys.stdout:\n"));
        pyc_report(failure);
        status = FLUSH_FAILED;
    }
    if (uncaught && pyc_is_a(uncaught, &pyc_KeyboardInterrupt)) {
        /* Dying of the signal tells a calling shell to stop too. */
        signal(SIGINT, SIG_DFL);
        raise(SIGINT);
    }
    _exit(status);
}

static size_t affordable_stack_size(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) < 0 || limit.rlim_cur / 4 > STACK_SIZE) return STACK_SIZE;
    return limit.rlim_cur / 4 / GUARD_SIZE * GUARD_SIZE;
}

int main(int argc, char **argv) {
    argument_count = argc;
    arguments = argv;
    size_t size = affordable_stack_size();
    char *stack;
    while ((stack = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK,
                         -1, 0)) == MAP_FAILED) {
        if ((size /= 2) > GUARD_SIZE) continue;
        perror("cannot make the stack");
        return 1;
    }
    mprotect(stack, GUARD_SIZE, PROT_NONE);
    stack_base = stack + size;

    ucontext_t context;
    getcontext(&context);
    context.uc_stack = (stack_t){.ss_sp = stack, .ss_size = size};
    context.uc_link = NULL;
    makecontext(&context, run, 0);
    return setcontext(&context);
}
