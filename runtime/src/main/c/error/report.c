/* Prints an exception as Python does when nothing catches it: its causes first, then its traceback and message. */
#include <unistd.h>

#include "exception.h"

enum { SHOWN_REPEATS = 3, WIDEST_GROUP = 15, DEEPEST_GROUP = 10 };

typedef struct Report {
    Value pieces;  /* a list of strs, each of whole lines */
    int64_t limit; /* how many of a traceback's first entries to show, or if negative of its last */
    bool follows_chain;
    Value seen;    /* the addresses of the exceptions so far, since a chain can be a loop */
    int depth;     /* in exception groups, whose members are indented behind a margin */
    bool is_open;  /* whether the innermost group still needs its closing rule */
} Report;

static void add_lines_behind(Report *report, const char *margin, Value lines) {
    if (!lines) return;
    TextBuilder text = {0};
    for (int64_t i = 0, length = pyc_str_length(lines); i <= length; i++) {
        if (report->depth && (i == 0 || pyc_str_at(lines, i - 1) == '\n')) {
            pyc_text_add_copies(&text, ' ', 2 * report->depth);
            pyc_text_add_c(&text, margin);
        }
        pyc_text_add_code_point(&text, i < length ? pyc_str_at(lines, i) : '\n');
    }
    Value piece = pyc_text_finish(&text);
    if (piece) pyc_list_append(report->pieces, piece);
}

static void add_lines(Report *report, Value lines) { add_lines_behind(report, "| ", lines); }
static void add_rule(Report *report, Value rule) { add_lines_behind(report, "", rule); }

/* A report must come out whatever the program's own __str__ methods do. */
static Value or_else(Value text, const char *fallback) {
    pyc_pending = PYC_NULL;
    return text ? text : pyc_str_from_c(fallback);
}

static Value stripped_line(const char *source, int64_t line) {
    for (; line > 1 && *source; line--) source += strcspn(source, "\n") + (strchr(source, '\n') != NULL);
    source += strspn(source, " \t\f");
    size_t length = strcspn(source, "\r\n");
    while (length && strchr(" \t\f", source[length - 1])) length--;
    return pyc_str_from_utf8(source, (int64_t)length);
}

static void add_entry(Report *report, const Traceback *entry) {
    const Unit *unit = entry->code->unit;
    Value name = pyc_code_fact(entry->code, PYC_ABOUT_NAME), source = stripped_line(unit->source, entry->line);
    add_lines(report, pyc_str_format("  File \"%s\", line %ld, in %S%s%S", unit->file, entry->line, name,
                                     pyc_str_length(source) ? "\n    " : "", source));
}

static const Traceback *after(const Traceback *entry) { return (Traceback *)entry->next; }

static void add_traceback(Report *report, Value traceback, const char *margin, const char *heading) {
    const Traceback *entry = (Traceback *)traceback;
    int64_t left = 0;
    for (const Traceback *each = entry; each; each = after(each)) left++;
    for (; report->limit < 0 && left > -report->limit; left--) entry = after(entry);
    if (report->limit >= 0 && left > report->limit) left = report->limit;

    if (left) add_lines_behind(report, margin, pyc_str_from_c(heading));
    while (left) {
        const Traceback *first = entry;
        int64_t count = 0;
        for (; left && entry->code == first->code && entry->line == first->line; entry = after(entry), left--) {
            if (++count <= SHOWN_REPEATS) add_entry(report, entry);
        }
        if ((count -= SHOWN_REPEATS) <= 0) continue;
        add_lines(report, pyc_str_format("  [Previous line repeated %ld more time%s]", count, count > 1 ? "s" : ""));
    }
}

static Value class_name(Value exception) {
    Value class = (Value)pyc_type_of(exception);
    Value name = or_else(pyc_get_attribute(class, PYC_NAME("__qualname__")), "<unknown>");
    Value module = or_else(pyc_get_attribute(class, PYC_NAME("__module__")), "<unknown>");
    if (!pyc_is_exact_str(module)) module = PYC_NAME("<unknown>");
    if (pyc_str_equal(module, PYC_NAME("builtins")) || pyc_str_equal(module, PYC_NAME("__main__"))) return name;
    return pyc_str_format("%S.%S", module, name);
}

/* Shows where a SyntaxError points, and gives its bare message. */
static Value add_syntax_place(Report *report, const Value *fields) {
    Value file = pyc_unless_none(fields[SYNTAX_FILE]), text = fields[SYNTAX_TEXT];
    add_lines(report,
              pyc_str_format("  File \"%S\", line %S", file ? file : PYC_NAME("<string>"), fields[SYNTAX_LINE]));
    if (text && pyc_is_exact_str(text)) {
        add_lines(report, pyc_str_format("    %S", stripped_line(pyc_str_utf8(text, NULL), 1)));
    }
    return pyc_or_none(fields[SYNTAX_MESSAGE]);
}

static void add_names(Value names, Value source, Value wanted) {
    Value all = source ? pyc_tuple_from(source) : PYC_NULL;
    bool wants_private = pyc_str_length(wanted) && pyc_str_at(wanted, 0) == '_';
    for (int64_t i = 0; all && i < pyc_tuple_length(all); i++) {
        Value name = pyc_tuple_items(all)[i];
        if (pyc_is_exact_str(name) && pyc_str_length(name) && (wants_private || pyc_str_at(name, 0) != '_')) {
            pyc_list_append(names, name);
        }
    }
    pyc_pending = PYC_NULL;
}

/* The name that the program may have meant, for a missing attribute or global; PYC_NULL if there is none. */
static Value likely_name(Value exception) {
    bool is_attribute = pyc_is_a(exception, &pyc_AttributeError);
    if (!is_attribute && !pyc_is_a(exception, &pyc_NameError)) return PYC_NULL;
    const Value *fields = as_exception(exception)->fields;
    const Traceback *last = (Traceback *)as_exception(exception)->traceback;
    Value wanted = fields[0], names = pyc_list_new();
    if (!wanted || !pyc_is_exact_str(wanted)) return PYC_NULL;
    if (is_attribute) {
        add_names(names, pyc_dir(pyc_or_none(fields[1])), wanted);
    } else if (last) {
        while (after(last)) last = after(last);
        add_names(names, pyc_code_fact(last->code, PYC_ABOUT_PARAMETERS), wanted);
        add_names(names, pyc_code_fact(last->code, PYC_ABOUT_VARIABLES), wanted);
        const Code *body = last->code->unit->body; /* which may keep globals in its frame */
        if (body) add_names(names, pyc_code_fact(body, PYC_ABOUT_VARIABLES), wanted);
        add_names(names, pyc_module_dict((Value)last->code->unit), wanted);
        add_names(names, pyc_module_dict(pyc_builtins_module), wanted);
    }
    return pyc_closest_name(wanted, ((List *)names)->items, pyc_list_length(names));
}

static void add_notes(Report *report, Value exception) {
    Value notes = pyc_find_attribute(exception, PYC_NAME("__notes__"));
    pyc_pending = PYC_NULL;
    if (pyc_omitted(notes) || notes == PYC_DONE) return;
    if (!pyc_is_a(notes, &pyc_list_type) && !pyc_is_a(notes, &pyc_tuple_type)) {
        add_lines(report, or_else(pyc_repr(notes), "<__notes__ repr() failed>"));
        return;
    }
    notes = pyc_tuple_from(notes);
    for (int64_t i = 0; notes && i < pyc_tuple_length(notes); i++) {
        add_lines(report, or_else(pyc_str(pyc_tuple_items(notes)[i]), "<note str() failed>"));
    }
}

static void add_message(Report *report, Value exception) {
    const Value *fields = as_exception(exception)->fields;
    bool has_place = pyc_is_a(exception, &pyc_SyntaxError) && pyc_is_small(fields[SYNTAX_LINE]);
    Value message =
        or_else(pyc_str(has_place ? add_syntax_place(report, fields) : exception), "<exception str() failed>");
    Value name = class_name(exception), meant = likely_name(exception);
    if (meant) message = pyc_str_format("%S. Did you mean: '%S'?", message, meant);
    bool may_be_module = pyc_is_a(exception, &pyc_NameError) && fields[0] && pyc_is_exact_str(fields[0]);
    if (may_be_module && pyc_set_contains(pyc_standard_module_names(), fields[0]) > 0) {
        message = pyc_str_format("%S%s you forget to import '%S'?", message, meant ? " Or did" : ". Did", fields[0]);
    }
    add_lines(report, pyc_str_length(message) ? pyc_str_format("%S: %S", name, message) : name);
    add_notes(report, exception);
}

static void add_chain(Report *report, Value exception, Value traceback);

static void add_members(Report *report, Value members) {
    int64_t count = pyc_tuple_length(members), shown = count > WIDEST_GROUP ? WIDEST_GROUP + 1 : count;
    for (int64_t i = 0; i < shown; i++) {
        Value title = i < WIDEST_GROUP ? pyc_small(i + 1) : PYC_NAME("...");
        add_rule(report, pyc_str_format("%s+---------------- %S ----------------", i ? "  " : "+-", title));
        report->depth++;
        report->is_open = true;
        if (i < WIDEST_GROUP) {
            add_chain(report, pyc_tuple_items(members)[i], as_exception(pyc_tuple_items(members)[i])->traceback);
        } else {
            add_lines(report, pyc_str_format("and %ld more exception%s", count - i, count - i > 1 ? "s" : ""));
        }
        if (i == shown - 1 && report->is_open) add_rule(report, PYC_NAME("+------------------------------------"));
        report->is_open = false;
        report->depth--;
    }
}

static void add_group(Report *report, Value group, Value traceback) {
    if (report->depth > DEEPEST_GROUP) {
        add_lines(report, pyc_str_format("... (max_group_depth is %d)", DEEPEST_GROUP));
        return;
    }
    bool is_outermost = report->depth == 0;
    report->depth += is_outermost;
    add_traceback(report, traceback, is_outermost ? "+ " : "| ", "Exception Group Traceback (most recent call last):");
    add_message(report, group);
    add_members(report, as_exception(group)->fields[GROUP_EXCEPTIONS]);
    report->depth -= is_outermost;
}

static Value earlier_than(Value value) {
    const Exception *exception = as_exception(value);
    return exception->cause ? exception->cause : exception->suppress_context ? PYC_NULL : exception->context;
}

static void add_chain(Report *report, Value exception, Value traceback) {
    pyc_set_add(report->seen, pyc_small((int64_t)exception));
    Value earlier = report->follows_chain ? earlier_than(exception) : PYC_NULL;
    if (earlier && !pyc_set_contains(report->seen, pyc_small((int64_t)earlier))) {
        bool is_open = report->is_open;
        add_chain(report, earlier, as_exception(earlier)->traceback);
        report->is_open = is_open;
        add_lines(report, as_exception(exception)->cause
                              ? PYC_NAME("\nThe above exception was the direct cause of the following exception:\n")
                              : PYC_NAME("\nDuring handling of the above exception, another exception occurred:\n"));
    }
    if (pyc_is_a(exception, &pyc_BaseExceptionGroup)) {
        add_group(report, exception, traceback);
    } else {
        add_traceback(report, traceback, "| ", "Traceback (most recent call last):");
        add_message(report, exception);
    }
}

static void flush(Value stream) {
    if (stream != PYC_DONE && stream != PYC_NONE) pyc_call_named(PYC_NAME("flush"), &stream, 1);
    pyc_pending = PYC_NULL;
}

void pyc_write_error(Value text) {
    Value stream = pyc_module_find(pyc_sys_module, PYC_NAME("stderr"));
    if (!text || stream == PYC_NONE) return;
    flush(pyc_module_find(pyc_sys_module, PYC_NAME("stdout")));
    if (stream == PYC_DONE || !pyc_call_named(PYC_NAME("write"), (Value[]){stream, text}, 2)) {
        int64_t size;
        const char *bytes = pyc_str_utf8(text, &size);
        if (write(STDERR_FILENO, bytes, (size_t)size) < 0) stream = PYC_NONE;
    }
    flush(stream);
}

Value pyc_report_pieces(Value exception, Value traceback, int64_t limit, bool follows_chain) {
    Report report = {.pieces = pyc_list_new(), .seen = pyc_set_new(), .limit = limit, .follows_chain = follows_chain};
    add_chain(&report, exception, traceback);
    return report.pieces;
}

Value pyc_message_pieces(Value exception) {
    Report report = {.pieces = pyc_list_new()};
    add_message(&report, exception);
    return report.pieces;
}

void pyc_report(Value exception) {
    Value setting = pyc_module_find(pyc_sys_module, PYC_NAME("tracebacklimit"));
    int64_t limit = !pyc_is_small(setting) ? INT64_MAX : pyc_small_value(setting) > 0 ? -pyc_small_value(setting) : 0;
    Value pieces = pyc_report_pieces(exception, as_exception(exception)->traceback, limit, true);
    pyc_write_error(pyc_build_str(((List *)pieces)->items, pyc_list_length(pieces)));
}

void pyc_report_unraisable(Value where) {
    Value exception = pyc_op_catch();
    Value place = or_else(pyc_repr(pyc_or_none(where)), "<object repr() failed>");
    pyc_write_error(pyc_str_format("Exception ignored in: %S\n", place));
    pyc_report(exception);
}
