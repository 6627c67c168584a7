/* What the compiler emits, and what only compiled code calls. Every field here is one word, and ABI. */
#pragma once

#include "pyc/call.h"

/* Constants are spelled one after another, and pyc_read_constants builds them in order:
 *   N T F E         None, True, False, Ellipsis        i-1f;      an int, in hex
 *   fBITS           a float: 16 hex digits             cBITSBITS  a complex number
 *   s5:hello        an interned str: byte count, UTF-8 in which each surrogate is three bytes
 *   b2:hi           bytes                              n3:len     the builtin of that name
 *   t2: z2:         a tuple or a frozenset of the next two constants
 */
void pyc_read_constants(const char *spelling, int64_t count, Value *constants);

/* One compiled module. Its symbol is `unit.NAME`. */
typedef struct Unit {
    /* Zero until the runtime builds the module object here, so that the module's value is the unit's address. */
    Value module[8];
    const char *name;
    const char *file;
    const char *source; /* for tracebacks; empty for the library */
    int64_t is_package;
    const char *spelling;
    int64_t constant_count;
    Value *constants; /* read on first import; constant 0 is the tuple of the names of `globals` */
    Value *globals;   /* PYC_NULL while unbound. Names that the code never mentions live in the module object. */
    Code *body;       /* NULL for a namespace package */
    const char *key;   /* what compiled code imports it by: its name, after PYC_SHADOW if it shadows the library's */
} Unit;
#define PYC_SHADOW '~'

/* A module written in C, `const NativeModule pyc_native_NAME`, which the library imports as `_native_NAME`. */
typedef struct NativeModule {
    const char *name; /* what its functions give as __module__ */
    const Method *functions;
    Type *const *types;           /* NULL, or ends with NULL */
    int (*populate)(Value module); /* NULL, or adds what else the module holds */
} NativeModule;

typedef struct NativeEntry {
    const char *name; /* "_native_NAME" */
    const NativeModule *module;
} NativeEntry;

/* The compiler emits these three. Both tables end with NULL. The runtime calls pyc_program_install once the core can
 * make strings, then imports `builtins` (whose globals start as the core's built-ins), then `__main__`. */
extern Unit *const pyc_program_units[];
extern const NativeEntry pyc_program_natives[];
void pyc_program_install(void);

typedef struct ClassPlan ClassPlan;

enum { PYC_CODE_FUNCTION, PYC_CODE_GENERATOR, PYC_CODE_COROUTINE, PYC_CODE_ASYNC_GENERATOR };

/* One def, lambda, generator expression, class body or module body. It takes PYC_CODE_WORDS words; the compiler zeroes
 * those after `plan`, which are the runtime's. */
struct Code {
    /* The first function that is made from this code lives here, so that comparing with an address recognises it. */
    union {
        Function first;
        Value first_words[PYC_FUNCTION_WORDS];
    };
    Body body;
    Unit *unit;
    int64_t frame_size; /* in values */
    /* The index of the constant (name, qualified name, docstring or None, first line, PYC_CODE_ kind, parameter names,
     * count of positional-only, of all positional, of keyword-only, has *args, has **kwargs, free variable names,
     * suspensions, names of the other variables). Parameters are ordered: positional, keyword-only, *args, **kwargs.
     * Each suspension is (resume point, line, the local with the iterator that it delegates to or None, whether a
     * handler guards it). */
    int64_t description;
    /* pyc_program_install fills in the next three where it has specialised code. */
    Value (*entry)(Function *function, const Value *parameters); /* stands in for pyc_run_baseline */
    int64_t (*loops)(Value *frame, int64_t resume);              /* only compiled code calls this */
    ClassPlan *plan;                                             /* for a class body */

    /* The runtime's, read from the description when the first function is made. */
    int32_t plain_arity; /* the number of parameters if all are positional, else -1 */
    int32_t parameter_count, positional_only, positional, keyword_only;
    uint8_t kind;
    bool has_star, has_double_star;
    bool needs_closing; /* it can be suspended inside a `try` or `with` */
    bool is_awaitable;  /* types.coroutine() has marked it */
    bool is_fused;      /* it is the `fused` of another */
    Code *fused;        /* stands in tracebacks for the generator expressions that run in its frame */
    Value object; /* its __code__, once that has been asked for */
};
#define PYC_CODE_WORDS 32
_Static_assert(sizeof(Code) <= PYC_CODE_WORDS * sizeof(Value), "a Code must fit the room that the compiler gives it");

/* The items of a Code's description. */
typedef enum {
    PYC_ABOUT_NAME, PYC_ABOUT_QUALNAME, PYC_ABOUT_DOC, PYC_ABOUT_LINE, PYC_ABOUT_KIND, PYC_ABOUT_PARAMETERS,
    PYC_ABOUT_POSITIONAL_ONLY, PYC_ABOUT_POSITIONAL, PYC_ABOUT_KEYWORD_ONLY, PYC_ABOUT_STAR, PYC_ABOUT_DOUBLE_STAR,
    PYC_ABOUT_FREE_NAMES, PYC_ABOUT_SUSPENSIONS, PYC_ABOUT_VARIABLES
} CodeFact;
enum { PYC_SUSPENSION_POINT, PYC_SUSPENSION_LINE, PYC_SUSPENSION_DELEGATE, PYC_SUSPENSION_IS_GUARDED };
Value pyc_code_fact(const Code *code, CodeFact fact);
Value pyc_code_object(Code *code);
Code *pyc_code_of(Value code_object);

typedef enum {
    PYC_MEMBER_ABSENT, /* no class of the MRO but `object` defines the name */
    PYC_MEMBER_METHOD, /* the class attribute is code->first */
    PYC_MEMBER_STATIC, /* ... a staticmethod of it */
    PYC_MEMBER_CLASS,  /* ... a classmethod of it */
    PYC_MEMBER_GETTER, /* ... a property whose getter it is */
    PYC_MEMBER_UNRELATED, /* as ABSENT, and the class does not descend from that of `after` */
} MemberKind;

typedef struct PlannedMember {
    const char *name;
    int64_t kind;
    Code *code;
    const ClassPlan *after; /* if not NULL, its class must be a base, and the search starts past it as super's does */
} PlannedMember;

/* The compiler's guess at a class, which the runtime checks and specialised code then relies on.
 *
 * The plan belongs to the first class that is made from the body, if its instances are laid out as `object`'s. They get
 * `capacity` attribute words, and shapes[k] is the shape of those that have just the first k fields. The plan *holds*
 * while every member is as planned, the class has the usual __getattribute__, and no data descriptor but
 * a slot hides a field. The runtime checks that when the class is made and whenever it or a base changes.
 *
 * While it holds, shapes[k].id is first_id + k, and a shape that extends shapes[field_count] has the last id too,
 * unless it adds a member's name. All other ids are 0. Storing anything but an exact float in a raw field, deleting an
 * attribute, or taking __dict__ moves the instance to such another shape.
 */
struct ClassPlan {
    Value type;         /* the class while the plan holds, else PYC_DONE */
    Value instantiable; /* the same if calling it just allocates shapes[0] and runs __init__, else PYC_DONE */
    int64_t first_id;
    int64_t capacity;
    int64_t field_count;
    const char *const *field_names;
    const char *field_kinds; /* a letter each: 'f' for a raw double, 'v' for a Value */
    int64_t member_count;
    const PlannedMember *members;
    Value *shapes; /* zeroed room for field_count + 1 shapes, PYC_SHAPE_WORDS apart */
    /* Not 0 for a named tuple, which has no fields. `field_names` then names its items, and its type is its shape. */
    int64_t item_count;
};

/* The plans of the classes that namedtuple() is expected to make, up to a NULL name. */
extern const struct NamedPlan {
    const char *name;
    ClassPlan *plan;
} *pyc_named_plans;
Value pyc_construct_tuple(Value *frame, int64_t resume); /* the body of a named tuple's __new__ */

/* What pyc_load_method gave, or would have, for an instance with the planned id `owner`, or of that built-in type. */
Value pyc_planned_method(Value owner, const char *name);

/* Each attribute access in the code has zeroed room of its own for an inline cache. */
#define PYC_CACHE_WORDS 6
typedef struct AttributeCache AttributeCache;

Value pyc_load_attribute(Value object, Value name, AttributeCache *cache);
Value pyc_store_attribute(Value object, Value name, Value value, AttributeCache *cache); /* None, or PYC_NULL */

/* `object.name`, about to be called. A function or built-in method that would be bound to the object is instead
 * returned with PYC_UNBOUND added to its address. pyc_call_method takes the result, and the object as args[0]. */
#define PYC_UNBOUND 4
Value pyc_load_method(Value object, Value name, AttributeCache *cache);
Value pyc_call_method(Value method, const Value *args, int64_t positional, Value keywords);

/* For a global whose slot is empty: the builtin of that name, or NameError. */
Value pyc_load_missing_global(Unit *unit, Value name);

/* Any argument but `code` may be PYC_NULL. */
Value pyc_function_new(Code *code, Value closure, Value defaults, Value keyword_defaults);

/* Runs a body, and again on a wiped stack whenever it returns what pyc_restart_at gave it. */
Value pyc_run_restarting(Value *frame, int64_t resume, Body body);
Value pyc_restart_at(int64_t resume);

/* Records that the pending exception passed through a line. */
void pyc_trace(Code *code, int64_t line);

/* The next item of a `for` loop, or PYC_DONE. `source` is from pyc_op_iterate; the cursor is a small int, at first 0. */
Value pyc_step(Value source, Value *cursor);

/* The displays: (a, b), [a, b], {a, b}, {k: v} from alternating keys and values, and the parts of an f-string. */
Value pyc_build_tuple(const Value *items, int64_t count);
Value pyc_build_list(const Value *items, int64_t count);
Value pyc_build_set(const Value *items, int64_t count);
Value pyc_build_dict(const Value *items, int64_t count);
Value pyc_build_str(const Value *items, int64_t count);
