/* Tracebacks: a list of the lines that an exception has passed through, outermost first. */
#include "exception.h"

/* What is known of a frame once it is in a traceback. Its variables are gone. */
typedef struct Frame {
    Object head;
    Code *code;
    int64_t line; /* 0 if it is not known, as for a running generator */
} Frame;

static Value frame_code(Value self) { return pyc_code_object(((Frame *)self)->code); }
static Value frame_line(Value self) { return ((Frame *)self)->line ? pyc_small(((Frame *)self)->line) : PYC_NONE; }
static Value frame_globals(Value self) { return pyc_module_dict((Value)((Frame *)self)->code->unit); }

static Value frame_repr(Value self) {
    const Frame *frame = (Frame *)self;
    return pyc_str_format("<frame at %p, file '%s', line %ld, code %S>", frame, frame->code->unit->file, frame->line,
                          pyc_code_fact(frame->code, PYC_ABOUT_NAME));
}

static Type frame_type = {
    PYC_TYPE(frame_type, "frame"),
    .size = sizeof(Frame),
    .repr = frame_repr,
    .properties = (const Property[]){{"f_code", frame_code, NULL},
                                     {"f_lineno", frame_line, NULL},
                                     {"f_globals", frame_globals, NULL},
                                     {0}},
};

Value pyc_frame_new(Code *code, int64_t line) {
    Frame *frame = pyc_instantiate(&frame_type, sizeof(Frame));
    frame->code = code;
    frame->line = line;
    return (Value)frame;
}

static inline Value traceback_new(Value next, Code *code, int64_t line) {
    Traceback *entry = pyc_allocate(sizeof(Traceback));
    *entry = (Traceback){{&pyc_traceback_type.shape}, next, code, line};
    return (Value)entry;
}

void pyc_trace(Code *code, int64_t line) {
    if (pyc_unlikely(!pyc_pending)) pyc_raise(&pyc_SystemError, "error return without exception set");
    if ((Value)code->unit == pyc_builtins_module) return; /* sum() and the like have no frames in CPython */
    Exception *exception = as_exception(pyc_pending);
    exception->traceback = traceback_new(exception->traceback, code, line);
}

static Value get_next(Value self) { return pyc_or_none(((Traceback *)self)->next); }
static Value get_line(Value self) { return pyc_small(((Traceback *)self)->line); }
static Value get_frame(Value self) { return pyc_frame_new(((Traceback *)self)->code, ((Traceback *)self)->line); }

static int set_next(Value self, Value next) {
    if (!next) return pyc_fail(&pyc_TypeError, "can't delete tb_next attribute");
    if (next != PYC_NONE && !pyc_is_exact(next, &pyc_traceback_type)) {
        return pyc_fail(&pyc_TypeError, "expected traceback object, got '%T'", next);
    }
    for (Value entry = pyc_unless_none(next); entry; entry = ((Traceback *)entry)->next) {
        if (entry == self) return pyc_fail(&pyc_ValueError, "traceback loop detected");
    }
    ((Traceback *)self)->next = pyc_unless_none(next);
    return 0;
}

Type pyc_traceback_type = {
    PYC_TYPE(pyc_traceback_type, "traceback"),
    .size = sizeof(Traceback),
    .properties = (const Property[]){{"tb_next", get_next, set_next},
                                     {"tb_lineno", get_line, NULL},
                                     {"tb_frame", get_frame, NULL},
                                     {0}},
};
