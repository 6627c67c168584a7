/* _native_signal: handlers, masks and timers. error/interrupt.c runs the handlers. */
#define _GNU_SOURCE
#include <math.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

#include "system.h"

static bool read_signal(Value argument, int *number) {
    if (pyc_to_c_int(argument, number) < 0) return false;
    return (*number >= 1 && *number < NSIG) || pyc_raise(&pyc_ValueError, "signal number out of range");
}

static Value get_handler(Value signal_number) {
    int number;
    return read_signal(signal_number, &number) ? pyc_signal_handler(number) : PYC_NULL;
}

static Value set_handler(Value signal_number, Value handler) {
    int number;
    if (!read_signal(signal_number, &number) || !pyc_op_poll()) return PYC_NULL;
    if (handler != pyc_small(0) && handler != pyc_small(1) && !pyc_is_callable(handler)) {
        return pyc_raise(&pyc_TypeError, "signal handler must be signal.SIG_IGN, signal.SIG_DFL, or a callable object");
    }
    Value previous = pyc_signal_handler(number);
    return none_or_errno(pyc_signal_handle(number, handler)) ? previous : PYC_NULL;
}

static Value describe(Value signal_number) {
    int number;
    if (!read_signal(signal_number, &number)) return PYC_NULL;
    const char *text = strsignal(number);
    return strstr(text, "Unknown signal") ? PYC_NONE : pyc_str_from_c(text);
}

static Value raise_signal(Value signal_number) {
    int number;
    pyc_io_flush_files();
    return pyc_to_c_int(signal_number, &number) == 0 && none_or_errno(raise(number)) ? pyc_op_poll() : PYC_NULL;
}

static Value set_alarm(Value delay) {
    int seconds;
    return pyc_to_c_int(delay, &seconds) < 0 ? PYC_NULL : pyc_small(alarm((unsigned)seconds));
}

static Value wait_for_handler(void) {
    pyc_io_flush_files();
    if (!pyc_interrupted) pause();
    return pyc_op_poll();
}

static bool read_interval(Value argument, struct timeval *out) {
    double seconds = 0;
    if (argument && pyc_to_double(argument, &seconds) < 0) return false;
    if (!(fabs(seconds) < 9e12)) return pyc_raise(&pyc_OverflowError, "timestamp out of range for platform time_t");
    int64_t microseconds = (int64_t)ceil(seconds * 1e6);
    *out = (struct timeval){microseconds / 1000000, microseconds % 1000000};
    return true;
}

static Value in_seconds(struct timeval time) { return pyc_float((double)time.tv_sec + (double)time.tv_usec / 1e6); }

/* Gives the timer's old setting, and changes it unless `seconds` is omitted. */
static Value swap_timer(Value timer, Value seconds, Value interval) {
    int which;
    struct itimerval old, new;
    if (pyc_to_c_int(timer, &which) < 0) return PYC_NULL;
    if (!read_interval(seconds, &new.it_value) || !read_interval(interval, &new.it_interval)) return PYC_NULL;
    if (!none_or_errno(seconds ? setitimer(which, &new, &old) : getitimer(which, &old))) return PYC_NULL;
    return pyc_tuple_of(in_seconds(old.it_value), in_seconds(old.it_interval));
}

static Value members(const sigset_t *set) {
    Value numbers = pyc_list_new();
    for (int number = 1; number < NSIG; number++) {
        if (sigismember(set, number) == 1) pyc_list_append(numbers, pyc_small(number));
    }
    return numbers;
}

static Value change_mask(Value how_argument, Value signals) {
    int how, number;
    sigset_t set, old;
    if (pyc_to_c_int(how_argument, &how) < 0 || !(signals = pyc_tuple_from(signals))) return PYC_NULL;
    sigemptyset(&set);
    for (int64_t i = 0; i < pyc_tuple_length(signals); i++) {
        if (!read_signal(pyc_tuple_items(signals)[i], &number)) return PYC_NULL;
        sigaddset(&set, number);
    }
    return none_or_errno(sigprocmask(how, &set, &old)) && pyc_op_poll() ? members(&old) : PYC_NULL;
}

static Value list_signals(int (*fill)(sigset_t *)) {
    sigset_t set;
    return none_or_errno(fill(&set)) ? members(&set) : PYC_NULL;
}

static Value pending_signals(void) { return list_signals(sigpending); }
static Value valid_signals(void) { return list_signals(sigfillset); }

static const Method functions[] = {
    {"alarm(seconds, /)", set_alarm},
    {"pause()", wait_for_handler},
    {"raise_signal(signalnum, /)", raise_signal},
    {"strsignal(signalnum, /)", describe},
    {"_change_mask(how, signals)", change_mask},
    {"_get_handler(number)", get_handler},
    {"_pending()", pending_signals},
    {"_set_handler(number, handler)", set_handler},
    {"_swap_timer(which, seconds=, interval=)", swap_timer},
    {"_valid()", valid_signals},
    {0},
};

static int populate(Value module) {
    static const Constant constants[] = {
        CONSTANT(NSIG), CONSTANT(ITIMER_REAL), CONSTANT(ITIMER_VIRTUAL), CONSTANT(ITIMER_PROF), {0},
    };
    if (pyc_module_add(module, "default_int_handler", pyc_default_interrupt_handler()) < 0) return -1;
    return add_constants(module, constants);
}

const NativeModule pyc_native_signal = {"_signal", functions, NULL, populate};
