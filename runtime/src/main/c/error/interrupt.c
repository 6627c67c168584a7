/* Work that arrives from outside the program's flow, and waits for a loop to poll: signals and finalizers. */
#include <signal.h>

#include "pyc.h"

volatile int64_t pyc_interrupted;

static volatile sig_atomic_t has_arrived[NSIG];
static Value handlers[NSIG];
static bool is_out_of_memory;

static void on_signal(int number) {
    has_arrived[number] = 1;
    pyc_interrupted = 1;
}

int pyc_signal_handle(int number, Value handler) {
    /* Without SA_RESTART a blocking call fails with EINTR, and so gets to poll. */
    struct sigaction action = {.sa_handler = on_signal};
    if (pyc_is_small(handler)) action.sa_handler = pyc_small_value(handler) ? SIG_IGN : SIG_DFL;
    if (sigaction(number, &action, NULL) < 0) return -1;
    handlers[number] = handler;
    return 0;
}

Value pyc_signal_handler(int number) {
    struct sigaction action;
    if (handlers[number]) return handlers[number];
    return pyc_small(sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN);
}

static Value interrupt(Value number, Value frame) {
    (void)number, (void)frame;
    return pyc_raise_with(&pyc_KeyboardInterrupt, PYC_NULL);
}

Value pyc_default_interrupt_handler(void) {
    static const Method method = {"default_int_handler(signalnum, frame, /)", interrupt};
    static Value handler;
    return handler ? handler : (handler = pyc_builtin_new(&method, "_signal"));
}

void pyc_signals_start(void) {
    if (pyc_signal_handler(SIGINT) == pyc_small(0)) pyc_signal_handle(SIGINT, pyc_default_interrupt_handler());
    /* A failed write is then an OSError. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void pyc_defer_memory_error(void) {
    is_out_of_memory = true;
    pyc_interrupted = 1;
}

Value pyc_op_poll(void) {
    if (!pyc_interrupted) return PYC_NONE;
    if (is_out_of_memory) {
        is_out_of_memory = false;
        return pyc_raise_no_memory();
    }
    pyc_interrupted = 0;
    for (int number = 1; number < NSIG; number++) {
        if (!has_arrived[number]) continue;
        has_arrived[number] = 0;
        if (pyc_is_small(handlers[number]) || pyc_call_with(handlers[number], pyc_small(number), PYC_NONE)) continue;
        pyc_interrupted = 1; /* for whatever else is waiting */
        return PYC_NULL;
    }
    pyc_run_finalizers();
    return PYC_NONE;
}
