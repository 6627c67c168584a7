/* The standard streams, print and input, and the table of text built-ins. */
#include <stdlib.h>
#include <unistd.h>

#include "text_stream.h"

typedef enum { STDIN, STDOUT, STDERR } Standard;
static const char *const standard_names[] = {"stdin", "stdout", "stderr"};

static Value originals[3];
static const Value *variables[3]; /* those of `sys`, where it can say */
static const Shape *plain_shape;  /* of a TextIOWrapper to which the program has added no attribute */

static Value make_standard(Standard which, Value encoding, Value errors, bool is_unbuffered) {
    Value buffer = pyc_file_adopt((int)which, which != STDIN, pyc_str_format("<%s>", standard_names[which]));
    if (which == STDIN || !is_unbuffered) {
        buffer = pyc_buffered_new(which == STDIN ? &pyc_reader_type : &pyc_writer_type, buffer, DEFAULT_BUFFER_SIZE);
        ((Stream *)buffer)->is_listed = true;
    }
    TextStream *t = (TextStream *)pyc_text_stream_new(buffer, which != STDIN, encoding, errors);
    t->stream.is_listed = true;
    t->writes_through = is_unbuffered;
    t->is_line_buffered = !is_unbuffered && (which == STDERR || isatty((int)which));
    plain_shape = t->stream.head.shape;
    return (Value)t;
}

static const char *setting(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* As in CPython, bytes that are not UTF-8 pass through unless the user has chosen a real locale. */
static bool has_plain_locale(void) {
    const char *locale = setting("LC_ALL") ?: setting("LC_CTYPE") ?: setting("LANG") ?: "C";
    return !strcmp(locale, "C") || !strcmp(locale, "POSIX") || !strncmp(locale, "C.", 2);
}

void pyc_io_start(Value sys_module) {
    Value encoding = PYC_NAME("utf-8"), errors = has_plain_locale() ? PYC_NAME("surrogateescape") : PYC_NAME("strict");
    const char *chosen = setting("PYTHONIOENCODING"), *unbuffered = setting("PYTHONUNBUFFERED");
    if (chosen) {
        const Value *parts =
            pyc_tuple_items(pyc_str_partition(pyc_str_from_os(chosen, (int64_t)strlen(chosen)), PYC_NAME(":")));
        if (pyc_codec_named(parts[0], PYC_NULL).encoding != FOREIGN_ENCODING) encoding = parts[0];
        errors = pyc_str_length(parts[2]) ? parts[2] : PYC_NAME("strict");
    }
    for (Standard which = STDIN; which <= STDERR; which++) {
        Value name = pyc_intern(pyc_str_from_c(standard_names[which]));
        originals[which] = make_standard(which, encoding, which == STDERR ? PYC_NAME("backslashreplace") : errors,
                                         unbuffered && strcmp(unbuffered, "0"));
        pyc_module_store(sys_module, name, originals[which]);
        pyc_module_store(sys_module, pyc_intern(pyc_str_format("__%S__", name)), originals[which]);
        variables[which] = pyc_slots_of(sys_module)->locate(sys_module, name);
    }
}

/* The stream that is now in `sys`, or PYC_NULL with no error. */
static inline Value standard(Standard which) {
    if (pyc_likely(variables[which])) return *variables[which];
    Value stream = pyc_module_find(pyc_sys_module, pyc_intern(pyc_str_from_c(standard_names[which])));
    return stream == PYC_DONE ? PYC_NULL : stream;
}

static inline TextStream *plain(Value stream) {
    return pyc_shape_of(stream) == plain_shape ? (TextStream *)stream : NULL;
}

static int flush_unless_closed(Value stream) {
    if (pyc_omitted(stream)) return 0;
    TextStream *t = plain(stream);
    int is_closed = t && t->file ? t->file->is_closed : pyc_stream_is_closed(stream);
    if (is_closed < 0) pyc_absorb(&pyc_Exception);
    return is_closed > 0 || (t && !t->buffer) || (t ? pyc_text_stream_flush(stream) : call(stream, "flush")) ? 0 : -1;
}

int pyc_io_finish(void) {
    Value failure = flush_unless_closed(standard(STDOUT)) < 0 ? pyc_op_catch() : PYC_NULL;
    if (flush_unless_closed(standard(STDERR)) < 0) pyc_op_catch();
    pyc_stream_flush_at_exit();
    for (Standard which = STDOUT; which <= STDERR; which++)
        if (originals[which] != standard(which) && flush_unless_closed(originals[which]) < 0) pyc_op_catch();
    return failure && !pyc_op_rethrow(failure) ? -1 : 0;
}

static int write_slowly(Value file, Value value) {
    Value write = plain(file) ? file : pyc_get_attribute(file, PYC_NAME("write")),
          text = write ? pyc_str(value) : PYC_NULL;
    if (!text) return -1;
    return write == file ? write_text((TextStream *)file, text) : pyc_call_with(write, text) ? 0 : -1;
}

/* file.write(str(value)) */
static inline int write_value(Value file, Value value) {
    TextStream *t = plain(file);
    if (pyc_likely(t)) {
        if (pyc_is_exact_str(value)) return write_text(t, value);
        if (!pyc_is_pointer(value) && has_quick_room(t, PYC_FLOAT_REPR_ROOM)) {
            char *to = (char *)t->output.data + t->output.end;
            int length = pyc_is_small(value) ? int_length(pyc_small_value(value))
                                             : pyc_write_float_repr(pyc_untag_float(value), true, to);
            if (pyc_is_small(value)) write_int(pyc_small_value(value), length, to);
            t->output.end += length;
            return 0;
        }
    }
    return write_slowly(file, value);
}

static inline Value print_to(Value file, const Value *values, int64_t count, Value separator, Value end) {
    for (int64_t i = 0; i < count; i++)
        if ((i && write_value(file, separator) < 0) || write_value(file, values[i]) < 0) return PYC_NULL;
    return pyc_none_unless_failed(write_value(file, end));
}

static inline Value print_target(void) { return standard(STDOUT) ?: pyc_raise(&pyc_RuntimeError, "lost sys.stdout"); }

Value pyc_print_line(const Value *values, int64_t count) {
    Value file = print_target();
    return pyc_omitted(file)
               ? file
               : print_to(file, values, count, pyc_str_from_code_point(' '), pyc_str_from_code_point('\n'));
}

Value pyc_builtin_print(Value values, Value separator, Value end, Value file, Value flush) {
    if (pyc_likely(!(separator | end | file | flush)))
        return pyc_print_line(pyc_tuple_items(values), pyc_tuple_length(values));
    int flushes = flag_argument(flush, false);
    if (flushes < 0) return PYC_NULL;
    if (pyc_omitted(file) && pyc_omitted(file = print_target())) return file;
    if (pyc_omitted(separator)) separator = pyc_str_from_code_point(' ');
    if (pyc_omitted(end)) end = pyc_str_from_code_point('\n');
    if (!pyc_is_str(separator)) return pyc_raise(&pyc_TypeError, "sep must be None or a string, not %T", separator);
    if (!pyc_is_str(end)) return pyc_raise(&pyc_TypeError, "end must be None or a string, not %T", end);
    if (!print_to(file, pyc_tuple_items(values), pyc_tuple_length(values), separator, end)) return PYC_NULL;
    return !flushes || call(file, "flush") ? PYC_NONE : PYC_NULL;
}

static Value read_foreign_line(Value file) {
    Value line = call(file, "readline");
    if (!line) return PYC_NULL;
    bool is_bytes = pyc_is_a(line, &pyc_bytes_type);
    if (!is_bytes && !pyc_is_str(line)) return pyc_raise(&pyc_TypeError, "object.readline() returned non-string");
    return pyc_str_length(line) ? pyc_str_removesuffix(line, is_bytes ? pyc_bytes("\n", 1) : PYC_NAME("\n")) : PYC_DONE;
}

Value pyc_builtin_input(Value prompt) {
    for (Standard which = STDIN; which <= STDERR; which++)
        if (pyc_omitted(standard(which)))
            return pyc_raise(&pyc_RuntimeError, "input(): lost sys.%s", standard_names[which]);
    Value file = standard(STDIN), output = standard(STDOUT);
    if (prompt && write_value(output, prompt) < 0) return PYC_NULL;
    TextStream *t = plain(file);
    /* Output must be out before we wait, but a line that has already arrived costs no wait. */
    Value line = t && plain(output) ? ready_line(t, INT64_MAX, true) : PYC_DONE;
    if (line != PYC_DONE) return line;
    for (Standard which = STDERR; which >= STDOUT; which--)
        if (flush_unless_closed(standard(which)) < 0) pyc_op_catch();
    line = t ? pyc_text_stream_line(t, INT64_MAX, true) : read_foreign_line(file);
    return line == PYC_DONE ? pyc_raise(&pyc_EOFError, "EOF when reading a line") : line;
}

const Method pyc_text_builtins[] = {
    {"print(*args, sep=, end=, file=, flush=)", pyc_builtin_print},
    {"input(prompt=, /)", pyc_builtin_input},
    {"format(value, format_spec=, /)", pyc_builtin_format},
    {"chr(i, /)", pyc_builtin_chr},
    {"ord(c, /)", pyc_builtin_ord},
    {"ascii(obj, /)", pyc_op_ascii},
    {"open(file, mode=, buffering=, encoding=, errors=, newline=, closefd=, opener=)", pyc_builtin_open},
    {0},
};
