/* Passing control between specialised code and the baseline.
 *
 * At an exit, specialised code copies its live registers to pyc_exit_registers and names a recipe: a row of words that
 * describes one frame for each function that was inlined there, the outermost first.
 *
 *   recipe:  (CALLING frame target handler line finish)* (RUNNING frame | RETURNED value)
 *   frame:   code resume value (local value)* -1          the first value is the function object
 *   finish:  PLAIN | CONSTRUCT value | OPERATOR function code value value | CONVERT function
 *   value:   an Ingredient, with what its comment says
 *
 * Every value is rebuilt before any Python code runs, so one buffer serves all exits.
 */
#include "specialised.h"

typedef enum {
    FIXED,      /* the next word of the recipe */
    WORD,       /* a register */
    INT,        /* a register */
    WIDE,       /* two registers, the low one first */
    REAL,       /* a register */
    BOOL,       /* a register */
    EITHER,     /* registers: whether it is the float, an int, a float */
    CHAR,       /* a register */
    TUPLE,      /* a count, and that many values */
    CONSTANT,   /* the address of one */
    ARITHMETIC, /* a BinaryOp, and two ints */
    METHOD,     /* a register for pyc_planned_method, and the name */
    BOUND,      /* registers: a function and its receiver */
    SUPER,      /* registers: a class and a receiver */
    FRAME,      /* the index of a local of the baseline's frame */
} Ingredient;

typedef enum { RUNNING, CALLING, RETURNED } Stage;
typedef enum { PLAIN, CONSTRUCT, OPERATOR, CONVERT } FinishKind;

typedef struct Finish {
    FinishKind kind;
    Value (*operation)(Value, Value);
    Value (*conversion)(Value);
    Code *method;
    Value left, right;
} Finish;

typedef struct Reader {
    const int64_t *recipe;
    const int64_t *registers;
    const Value *old_locals;
} Reader;

enum { UNWIND = -1 };

extern int64_t pyc_exit_registers[];

static Value read_real(Reader *in) {
    double x;
    memcpy(&x, in->registers++, sizeof x);
    return pyc_float(x);
}

static Value read_value(Reader *in);

static Value read_tuple(Reader *in) {
    Value tuple = pyc_tuple_new(*in->recipe++);
    for (int64_t i = 0; i < pyc_tuple_length(tuple); i++) pyc_tuple_items(tuple)[i] = read_value(in);
    return tuple;
}

static Value read_value(Reader *in) {
    const int64_t *first = in->registers;
    switch ((Ingredient)*in->recipe++) {
    case FIXED: return (Value)*in->recipe++;
    case WORD: return (Value)*in->registers++;
    case INT: return pyc_int(*in->registers++);
    case WIDE:
        in->registers += 2;
        return pyc_int_from_wide((__int128)((unsigned __int128)first[1] << 64 | (uint64_t)first[0]));
    case REAL: return read_real(in);
    case BOOL: return pyc_bool(*in->registers++);
    case EITHER: {
        in->registers += 2;
        Value real = read_real(in);
        return first[0] ? real : pyc_int(first[1]);
    }
    case CHAR: return pyc_str_from_code_point((uint32_t)*in->registers++);
    case TUPLE: return read_tuple(in);
    case CONSTANT: return *(Value *)*in->recipe++;
    case ARITHMETIC: {
        BinaryOp op = (BinaryOp)*in->recipe++;
        Value left = read_value(in);
        return pyc_binary(left, read_value(in), op);
    }
    case METHOD: return pyc_planned_method((Value)*in->registers++, (const char *)*in->recipe++);
    case BOUND: in->registers += 2; return pyc_bind_inherited((Value)first[0], (Value)first[1]);
    case SUPER: in->registers += 2; return pyc_super_new((Value)first[0], (Value)first[1]);
    case FRAME: return in->old_locals[*in->recipe++];
    }
    __builtin_unreachable();
}

static Finish read_finish(Reader *in) {
    Finish finish = {.kind = (FinishKind)*in->recipe++};
    if (finish.kind == OPERATOR) {
        finish.operation = (Value(*)(Value, Value))*in->recipe++;
        finish.method = (Code *)*in->recipe++;
    }
    if (finish.kind == CONVERT) finish.conversion = (Value(*)(Value))*in->recipe++;
    else if (finish.kind != PLAIN) finish.left = read_value(in);
    if (finish.kind == OPERATOR) finish.right = read_value(in);
    return finish;
}

static Value (*usual_entry)(Function *, const Value *);

static Value decline_once(Function *function, const Value *parameters) {
    (void)parameters;
    function->code->entry = usual_entry;
    return PYC_NOT_IMPLEMENTED;
}

static Value finish_call(const Finish *finish, Value result) {
    if (!result || finish->kind == PLAIN) return result;
    if (finish->kind == CONVERT) return finish->conversion(result);
    if (finish->kind == CONSTRUCT) {
        return result == PYC_NONE ? finish->left : pyc_raise_initialiser_result(result);
    }
    if (result != PYC_NOT_IMPLEMENTED) return result;
    /* The method has declined. The operator starts again, and its first call only repeats that answer. */
    usual_entry = finish->method->entry;
    finish->method->entry = decline_once;
    result = finish->operation(finish->left, finish->right);
    if (finish->method->entry == decline_once) finish->method->entry = usual_entry;
    return result;
}

static Value run(Reader *in);

/* Fills in a frame, finishes the call that it is making, if any, and gives the point to go on from. */
static int64_t restore(Reader *in, Value *frame) {
    Stage stage = (Stage)*in->recipe++;
    Code *code = (Code *)*in->recipe++;
    int64_t resume = *in->recipe++;
    Value function = read_value(in);
    if (!frame[PYC_FRAME_FUNCTION]) frame[PYC_FRAME_FUNCTION] = function;
    for (int64_t local; (local = *in->recipe++) >= 0;) frame[PYC_FRAME_LOCALS + local] = read_value(in);
    if (stage == RUNNING) return resume;

    int64_t target = *in->recipe++, handler = *in->recipe++, line = *in->recipe++;
    Finish finish = read_finish(in);
    Value result = finish_call(&finish, run(in));
    if (!result) {
        pyc_trace(code, line);
        return handler;
    }
    if (target >= 0) frame[PYC_FRAME_LOCALS + target] = result;
    return resume;
}

static Value run(Reader *in) {
    if (*in->recipe == RETURNED) {
        in->recipe++;
        return read_value(in);
    }
    const Code *code = (Code *)in->recipe[1];
    Value frame[code->frame_size];
    memset(frame, 0, sizeof frame);
    return code->body(frame, restore(in, frame));
}

Value pyc_resume_call(const int64_t *recipe) { return run(&(Reader){recipe, pyc_exit_registers, NULL}); }

int64_t pyc_resume_loop(const int64_t *recipe, Value *frame) {
    return restore(&(Reader){recipe, pyc_exit_registers, frame + PYC_FRAME_LOCALS}, frame);
}

static const Code *code_of(const Value *frame) { return ((Function *)frame[PYC_FRAME_FUNCTION])->code; }

Value pyc_run_body(Value *frame, int64_t resume) { return code_of(frame)->body(frame, resume); }

Value pyc_resume_generator(const int64_t *recipe, Value *frame) {
    return pyc_run_body(frame, pyc_resume_loop(recipe, frame));
}

/* With a signal waiting, the baseline keeps the loop, so that it gets to its poll. */
int64_t pyc_enter_loop(Value *frame, int64_t resume) {
    return pyc_interrupted ? resume : code_of(frame)->loops(frame, resume);
}

Value pyc_bind_inherited(Value function, Value receiver) {
    return pyc_type_of(function)->bind(function, receiver, (Value)pyc_type_of(receiver));
}
