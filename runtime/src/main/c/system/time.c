/* _native_time: clocks, sleeping and the calendar of the C library. */
#define _GNU_SOURCE
#include <math.h>
#include <time.h>

#include "system.h"

#define BILLION INT64_C(1000000000)
#define LONGEST_SLEEP 9.2e9 /* seconds: as many nanoseconds as 64 bits hold */

static int64_t in_nanoseconds(struct timespec time) { return time.tv_sec * BILLION + time.tv_nsec; }

static int64_t now(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return in_nanoseconds(time);
}

#define CLOCK(name, clock)                                                                                             \
    static Value name##_seconds(void) { return pyc_float((double)now(clock) / 1e9); }                                  \
    static Value name##_nanoseconds(void) { return pyc_int(now(clock)); }
CLOCK(wall, CLOCK_REALTIME)
CLOCK(monotonic, CLOCK_MONOTONIC)
CLOCK(process, CLOCK_PROCESS_CPUTIME_ID)
CLOCK(thread, CLOCK_THREAD_CPUTIME_ID)

static Value ask_clock(int (*ask)(clockid_t, struct timespec *), Value identifier) {
    int clock;
    struct timespec time;
    if (pyc_to_c_int(identifier, &clock) < 0) return PYC_NULL;
    return ask(clock, &time) < 0 ? none_or_errno(-1) : pyc_int(in_nanoseconds(time));
}

static Value clock_reading(Value clock) { return ask_clock(clock_gettime, clock); }
static Value clock_resolution(Value clock) { return ask_clock(clock_getres, clock); }

static bool read_seconds(Value argument, double *out) {
    if (!pyc_is_float(argument)) return (argument = pyc_to_int(argument)) && pyc_int_to_double(argument, out) == 0;
    *out = pyc_float_value(argument);
    return !isnan(*out) || pyc_raise(&pyc_ValueError, "Invalid value NaN (not a number)");
}

static Value time_sleep(Value length) {
    double seconds;
    if (!read_seconds(length, &seconds)) return PYC_NULL;
    if (fabs(seconds) > LONGEST_SLEEP) {
        return pyc_raise(&pyc_OverflowError, "timestamp out of range for platform time_t");
    }
    if (seconds < 0) return pyc_raise(&pyc_ValueError, "sleep length must be non-negative");
    __int128 end = (__int128)now(CLOCK_MONOTONIC) + (int64_t)ceil(seconds * 1e9);
    struct timespec deadline = {(time_t)(end / BILLION), (long)(end % BILLION)};
    pyc_io_flush_files();
    if (!pyc_op_poll()) return PYC_NULL;
    while ((errno = clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &deadline, NULL))) {
        if (!should_retry(PYC_NULL)) return PYC_NULL;
    }
    return PYC_NONE;
}

static bool read_moment(Value timestamp, bool is_local, struct tm *t) {
    double seconds = timestamp == PYC_NONE ? (double)now(CLOCK_REALTIME) / 1e9 : 0;
    if (timestamp != PYC_NONE && !read_seconds(timestamp, &seconds)) return false;
    if (fabs(seconds) >= 0x1p63) return pyc_raise(&pyc_OverflowError, "timestamp out of range for platform time_t");
    time_t whole = (time_t)floor(seconds);
    return (is_local ? localtime_r : gmtime_r)(&whole, t) || none_or_errno(-1);
}

/* The nine fields of a struct_time, and a pair of its zone and offset. */
static Value break_down(Value timestamp, Value is_local) {
    struct tm t;
    if (!read_moment(timestamp, is_local == PYC_TRUE, &t)) return PYC_NULL;
    Value items = pyc_tuple_of(pyc_small(t.tm_year + INT64_C(1900)), pyc_small(t.tm_mon + 1), pyc_small(t.tm_mday),
                               pyc_small(t.tm_hour), pyc_small(t.tm_min), pyc_small(t.tm_sec),
                               pyc_small((t.tm_wday + 6) % 7), pyc_small(t.tm_yday + 1), pyc_small(t.tm_isdst));
    return pyc_tuple_of(items, pyc_tuple_of(pyc_str_from_c(t.tm_zone), pyc_small(t.tm_gmtoff)));
}

static Value utc_offset(Value timestamp) {
    struct tm t;
    return read_moment(timestamp, true, &t) ? pyc_small(t.tm_gmtoff) : PYC_NULL;
}

/* From a tuple of the nine fields, the zone and the offset. The last two may be None. */
static bool read_fields(Value fields, struct tm *t) {
    int n[9];
    const Value *items = pyc_tuple_items(fields);
    for (int i = 0; i < 9; i++) {
        if (pyc_to_c_int(items[i], &n[i]) < 0) return false;
    }
    if (n[0] < INT32_MIN + 1900) return pyc_raise(&pyc_OverflowError, "year out of range");
    *t = (struct tm){.tm_year = n[0] - 1900,
                     .tm_mon = (int)(n[1] - 1L),
                     .tm_mday = n[2],
                     .tm_hour = n[3],
                     .tm_min = n[4],
                     .tm_sec = n[5],
                     .tm_wday = (int)((n[6] + 1L) % 7),
                     .tm_yday = (int)(n[7] - 1L),
                     .tm_isdst = n[8]};
    if (pyc_is_str(items[9])) t->tm_zone = pyc_str_utf8(items[9], NULL);
    if (pyc_is_small(items[10])) t->tm_gmtoff = pyc_small_value(items[10]);
    return true;
}

static Value assemble(Value fields) {
    struct tm t;
    if (!read_fields(fields, &t)) return PYC_NULL;
    t.tm_wday = -1; /* mktime sets it unless it fails */
    time_t seconds = mktime(&t);
    return t.tm_wday < 0 ? pyc_raise(&pyc_OverflowError, "mktime argument out of range") : pyc_float((double)seconds);
}

static Value format_fields(Value format, Value fields) {
    struct tm t;
    const char *pattern = pyc_path_of(format);
    if (!pattern || !read_fields(fields, &t)) return PYC_NULL;
    /* An empty result may be right or mean too little room, so there is a point at which to stop trying. */
    for (size_t room = 256;; room *= 4) {
        char *text = pyc_try_allocate(0, (int64_t)room, 1, false);
        if (!text) return PYC_NULL;
        size_t length = strftime(text, room, pattern, &t);
        if (length || room >= 256 * strlen(pattern)) return pyc_str_from_os(text, (int64_t)length);
    }
}

static Value reread_zone(void) {
    tzset();
    return PYC_NONE;
}

static const Method functions[] = {
    {"time()", wall_seconds},
    {"time_ns()", wall_nanoseconds},
    {"monotonic()", monotonic_seconds},
    {"monotonic_ns()", monotonic_nanoseconds},
    {"perf_counter()", monotonic_seconds},
    {"perf_counter_ns()", monotonic_nanoseconds},
    {"process_time()", process_seconds},
    {"process_time_ns()", process_nanoseconds},
    {"thread_time()", thread_seconds},
    {"thread_time_ns()", thread_nanoseconds},
    {"clock_gettime_ns(clk_id, /)", clock_reading},
    {"sleep(seconds, /)", time_sleep},
    {"_assemble(fields)", assemble},
    {"_break_down(timestamp, is_local)", break_down},
    {"_format(format, fields)", format_fields},
    {"_reread_zone()", reread_zone},
    {"_resolution(clock)", clock_resolution},
    {"_utc_offset(timestamp)", utc_offset},
    {0},
};

static int populate(Value module) {
    static const Constant constants[] = {
        CONSTANT(CLOCK_REALTIME), CONSTANT(CLOCK_MONOTONIC), CONSTANT(CLOCK_MONOTONIC_RAW), CONSTANT(CLOCK_BOOTTIME),
        CONSTANT(CLOCK_PROCESS_CPUTIME_ID), CONSTANT(CLOCK_THREAD_CPUTIME_ID), CONSTANT(CLOCK_TAI), {0},
    };
    return add_constants(module, constants);
}

const NativeModule pyc_native_time = {"time", functions, NULL, populate};
