/* Running PCRE2, whose three libraries take units of 1, 2 and 4 bytes just as strings hold them. */
#define PCRE2_CODE_UNIT_WIDTH 0
#include <pcre2.h>
#include <sys/resource.h>

#include "regex.h"

typedef struct Engine {
    void *(*compile)(const void *text, size_t length, uint32_t options, int *error, bool *is_native);
    /* Gives PCRE2's status; sets the scan's spans and mark if it is positive. */
    int (*run)(const Program *program, const void *subject, size_t length, Scan *scan);
    void (*free)(void *code);
} Engine;

enum { FIRST_STACK = 32 << 10, LARGEST_STACK = 1 << 30, DEEPEST_NESTING = 5000 };

/* All of it is mapped at once, so it must fit well within any limit on the address space. */
static size_t largest_stack(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) < 0) return LARGEST_STACK;
    return limit.rlim_cur / 16 < LARGEST_STACK ? limit.rlim_cur / 16 : LARGEST_STACK;
}

#define ENGINE(bits)                                                                                                   \
    static void *compile_##bits(const void *text, size_t length, uint32_t options, int *error, bool *is_native) {      \
        pcre2_compile_context_##bits *context = pcre2_compile_context_create_##bits(NULL);                             \
        pcre2_set_newline_##bits(context, PCRE2_NEWLINE_LF);                                                           \
        pcre2_set_parens_nest_limit_##bits(context, DEEPEST_NESTING);                                                  \
        pcre2_code_##bits *code = pcre2_compile_##bits(text, length, options, error, &(size_t){0}, context);           \
        pcre2_compile_context_free_##bits(context);                                                                    \
        *is_native = code && pcre2_jit_compile_##bits(code, PCRE2_JIT_COMPLETE) == 0;                                  \
        return code;                                                                                                   \
    }                                                                                                                  \
    static int run_##bits(const Program *program, const void *subject, size_t length, Scan *scan) {                    \
        static pcre2_match_context_##bits *context;                                                                    \
        static pcre2_match_data_##bits *data;                                                                          \
        static int64_t pairs, *spans;                                                                                  \
        if (pyc_unlikely(!context)) {                                                                                  \
            context = pcre2_match_context_create_##bits(NULL);                                                         \
            pcre2_set_match_limit_##bits(context, UINT32_MAX);                                                         \
            pcre2_set_depth_limit_##bits(context, UINT32_MAX);                                                         \
            pcre2_jit_stack_##bits *stack = NULL;                                                                      \
            for (size_t size = largest_stack(); !stack && size > FIRST_STACK; size /= 2)                               \
                stack = pcre2_jit_stack_create_##bits(FIRST_STACK, size, NULL);                                        \
            pcre2_jit_stack_assign_##bits(context, NULL, stack);                                                       \
        }                                                                                                              \
        if (pyc_unlikely(pairs <= scan->pattern->group_count)) {                                                       \
            pcre2_match_data_free_##bits(data);                                                                        \
            data = pcre2_match_data_create_##bits((uint32_t)(pairs = scan->pattern->group_count + 1), NULL);           \
            spans = (int64_t *)pcre2_get_ovector_pointer_##bits(data);                                                 \
        }                                                                                                              \
        int status = (program->is_native ? pcre2_jit_match_##bits : pcre2_match_##bits)(                               \
            program->code, subject, length, (size_t)scan->next, scan->follows_empty ? PCRE2_NOTEMPTY_ATSTART : 0,      \
            data, context);                                                                                            \
        if (status < 0) return status;                                                                                 \
        scan->spans = spans;                                                                                           \
        scan->marked_group = 0;                                                                                        \
        for (PCRE2_SPTR##bits mark = pcre2_get_mark_##bits(data); mark && *mark; mark++)                               \
            scan->marked_group = scan->marked_group * 10 + *mark - '0';                                                \
        for (int64_t i = 2 * status; i <= 2 * scan->pattern->group_count + 1; i++) spans[i] = -1;                      \
        return status;                                                                                                 \
    }                                                                                                                  \
    static void free_##bits(void *code) { pcre2_code_free_##bits(code); }
ENGINE(8)
ENGINE(16)
ENGINE(32)

static const Engine *engine_for(int width) {
    static const Engine engines[] = {
        {compile_8, run_8, free_8}, {compile_16, run_16, free_16}, {compile_32, run_32, free_32}};
    return &engines[width / 2];
}

static void free_programs(Value pattern) {
    for (SubjectRange range = 0; range < SUBJECT_RANGES; range++) {
        for (RegexMode mode = 0; mode < REGEX_MODES; mode++) {
            Program *program = &((Pattern *)pattern)->programs[range][mode];
            if (program->code) engine_for(program->width)->free(program->code);
            program->code = NULL;
        }
    }
}

static const void *units_at_width(const Str *s, int width) {
    if (s->width == width) return s->data;
    void *units = pyc_try_allocate(1, s->length, (size_t)width, false);
    if (units) pyc_text_convert(units, width, s->data, s->width, s->length);
    return units;
}

static int compile(Pattern *pattern, SubjectRange range, RegexMode mode) {
    static const int highest[] = {0x7F, 0xFF, 0xFFFF, MAX_CODE_POINT}, widths[] = {1, 1, 2, 4};
    Value text = pyc_call_with(pattern->translate, pyc_small(highest[range]));
    if (text && mode == REGEX_FULL_MATCH) text = pyc_str_format("(?:%S)\\z", text);
    if (!text) return -1;
    uint32_t options = PCRE2_ALT_CIRCUMFLEX | PCRE2_MULTILINE | (mode == REGEX_SEARCH ? 0 : PCRE2_ANCHORED) |
                       (pattern->is_unicode && range != SUBJECT_ASCII ? PCRE2_UCP : 0);
    Program program = {.width = widths[range]};
    for (int error;; program.width = 4) { /* only the widest library takes very large patterns */
        const void *units = units_at_width(str_of(text), program.width);
        if (!units) return -1;
        program.code = engine_for(program.width)
                           ->compile(units, (size_t)pyc_str_length(text), options, &error, &program.is_native);
        if (program.code) break;
        if (program.width < 4) continue;
        PCRE2_UCHAR8 message[128];
        pcre2_get_error_message_8(error, message, sizeof message);
        return pyc_fail(&pyc_OverflowError, "regular expression is beyond the limits of PCRE2: %s", message);
    }
    pattern->programs[range][mode] = program;
    pyc_set_finalizer((Value)pattern, free_programs);
    return 0;
}

static const void *widened(Value string, const Str *s) {
    static Value latest;
    static const void *units;
    if (string != latest) units = units_at_width(s, 4);
    latest = units && (pyc_is_str(string) || pyc_is_a(string, &pyc_bytes_type)) ? string : PYC_NULL;
    return units;
}

int pyc_regex_advance(Scan *scan, RegexMode mode) {
    Str room;
    const Str *s = subject_units(scan->string, &room);
    if (!s) return -1;
    int64_t stop = smaller(scan->endpos, s->length);
    if (scan->next > stop) return 0;
    SubjectRange range = s->is_ascii ? SUBJECT_ASCII : SUBJECT_LATIN1 + s->width / 2;
    const Program *program = &scan->pattern->programs[range][mode];
    if (pyc_unlikely(!program->code) && compile(scan->pattern, range, mode) < 0) return -1;
    const void *units = pyc_likely(program->width == s->width) ? s->data : widened(scan->string, s);
    if (!units) return -1;
    int status = engine_for(program->width)->run(program, units, (size_t)stop, scan);
    if (status == PCRE2_ERROR_NOMATCH) return 0;
    if (status < 0) return pyc_fail(&pyc_MemoryError, "regular expression needs too much backtracking");
    scan->next = scan->spans[1];
    scan->follows_empty = scan->spans[0] == scan->spans[1];
    return 1;
}
