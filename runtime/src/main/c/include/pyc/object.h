/* Objects, shapes and types, and the operations that work on any value. */
#pragma once

#include "pyc/value.h"

typedef struct Shape Shape;
typedef struct Type Type;

/* ABI. */
typedef struct Object {
    Shape *shape;
} Object;

/* How a list keeps its items; part of the shape, so that one comparison checks type and storage. ABI. */
typedef enum { PYC_STORE_VALUES, PYC_STORE_INTS, PYC_STORE_FLOATS, PYC_STORE_BOOLS } Storage;

/* What an object is and how it is laid out. Every Type begins with a Shape, which is the one that the exact
 * instances of a built-in type carry. Instances of Python classes move through a tree of shapes as they gain
 * attributes (hidden classes): attribute i of an instance rooted in `object` is word i + 1. The fields up to
 * `storage` are ABI, and a Shape takes at most PYC_SHAPE_WORDS words. */
struct Shape {
    Object head;
    Type *type;
    int64_t id; /* not 0 only while a ClassPlan vouches for this shape */
    int64_t storage;

    /* See object/shape.c. A shape describes the last field of its instances, and its parent the ones before. */
    Shape *parent, *first_child, *next_sibling;
    struct Layout *layout; /* NULL if instances have no fields */
    Value name;
    int32_t count;
    bool is_slot, is_raw;
    bool has_dict;  /* the attributes have moved to a real dict */
    bool is_unique; /* just one object has this shape */
};
#define PYC_SHAPE_WORDS 16
_Static_assert(sizeof(Shape) <= PYC_SHAPE_WORDS * sizeof(Value), "a Shape must fit the room that plans give it");

/* In the order of the compiler's tables. */
typedef enum {
    PYC_ADD, PYC_SUB, PYC_MUL, PYC_MATMUL, PYC_TRUEDIV, PYC_FLOORDIV, PYC_MOD, PYC_POW,
    PYC_LSHIFT, PYC_RSHIFT, PYC_AND, PYC_OR, PYC_XOR, PYC_DIVMOD, PYC_BINARY_COUNT
} BinaryOp;
typedef enum { PYC_NEG, PYC_POS, PYC_INVERT, PYC_ABS, PYC_UNARY_COUNT } UnaryOp;
typedef enum { PYC_LT, PYC_LE, PYC_EQ, PYC_NE, PYC_GT, PYC_GE } CompareOp;

/* The types of a family share an equality that runs no Python code of its own, and never equal those of another. */
typedef enum {
    PYC_NO_FAMILY, PYC_IDENTITY_FAMILY, PYC_REAL_FAMILY, PYC_STR_FAMILY, PYC_TUPLE_FAMILY, PYC_LIST_FAMILY,
    PYC_DICT_FAMILY, PYC_SET_FAMILY, PYC_BYTES_FAMILY
} EqualityFamily;

/* A built-in function or method. The C function takes one Value for each parameter of the signature, after `self`
 * for a method: PYC_NULL for an omitted one (`name=`), a tuple for `*args`, a dict or PYC_NULL for `**kwargs`.
 * A signature is "split(sep=, maxsplit=)" or "append(object, /)", optionally after "static " or "class ".
 * `self` is checked before the call. Tables end with an empty row. */
typedef struct Method {
    const char *signature;
    void *function;
} Method;

/* A computed attribute. `set` is NULL if it is read-only, and gets PYC_NULL for a deletion. */
typedef struct Property {
    const char *name;
    Value (*get)(Value self);
    int (*set)(Value self, Value value);
} Property;
int pyc_read_only(Value self, Value value); /* a `set` for where CPython says just "readonly attribute" */

/* Slots appear in Python as the special methods, and a class's special methods fill its slots. Empty slots are
 * inherited. A built-in type is a static Type that is completed on first use, so that start-up costs nothing:
 * read the slots of an unknown value through pyc_slots_of. A static type inherits `create`, except from `object`, and
 * a method of its table takes precedence over the special method that a slot would give it. */
struct Type {
    Shape shape;
    const char *name; /* "list", or "collections.deque" */
    Type *base;       /* NULL means object */
    size_t size;      /* of an instance, without trailing items or attributes */
    uint32_t flags;
    EqualityFamily family; /* inherited along with equality */
    const Method *methods;
    const Property *properties;

    Method create;     /* __new__: takes the class first, and is named for the type: "list(*args, **kwargs)" */
    Method initialise; /* __init__, for mutable types */
    Value (*repr)(Value self);
    Value (*str)(Value self);
    int64_t (*hash)(Value self); /* pyc_unhashable for a type whose __hash__ is None */
    int (*truth)(Value self);
    Value (*compare)(Value self, Value other, CompareOp op);
    Value (*call)(Value self, const Value *args, int64_t positional, Value keywords);

    /* Either operand may be the instance; PYC_NOT_IMPLEMENTED declines. */
    Value (*binary[PYC_BINARY_COUNT])(Value left, Value right);
    Value (*in_place[PYC_BINARY_COUNT])(Value self, Value other);
    Value (*unary[PYC_UNARY_COUNT])(Value self);
    Value (*index)(Value self);
    /* A sequence's + and *, tried after both operands' `binary` slots. */
    Value (*concat)(Value self, Value other);
    Value (*repeat)(Value self, int64_t count);
    Value (*concat_in_place)(Value self, Value other);
    Value (*repeat_in_place)(Value self, int64_t count);

    int64_t (*length)(Value self);
    Value (*get_item)(Value self, Value key);
    int (*set_item)(Value self, Value key, Value value); /* PYC_NULL deletes */
    int (*contains)(Value self, Value item);
    Value (*missing)(Value self, Value key); /* a short cut to a dict's __missing__ method; not inherited */

    Value (*iter)(Value self);
    Value (*next)(Value self); /* PYC_DONE at the end */
    /* Iterates a container without an iterator object. The cursor starts at 0, stays a non-negative 62-bit number,
     * and means what the type likes. PYC_DONE at the end. A subclass that overrides __iter__ has no `step`. */
    Value (*step)(Value self, int64_t *cursor);

    Value (*get_attribute)(Value self, Value name);
    int (*set_attribute)(Value self, Value name, Value value); /* PYC_NULL deletes */
    Value (*bind)(Value self, Value instance, Value owner);    /* __get__; instance may be PYC_NULL */
    int (*assign)(Value self, Value instance, Value value);    /* __set__, and __delete__ for PYC_NULL */
    /* For modules: the address at which a variable will always be (PYC_NULL while unbound), or NULL if it has none. */
    Value *(*locate)(Value self, Value name);

    /* The object model's own; see object/type.h. */
    uint32_t version;      /* changes whenever a lookup on the type could give another cell or descriptor */
    Shape *instance_shape; /* what a new instance starts with, or NULL if that takes more thought */
    Value creator;         /* __new__ */
    Value initialiser;     /* __init__ */
    struct TypeDetails *details;
    struct Function *comparisons[PYC_GE + 1]; /* __lt__ and the rest, where they are Python functions */
};

enum {
    PYC_TYPE_SUBCLASSABLE = 1 << 0,
    PYC_TYPE_SEQUENCE = 1 << 1,   /* matches sequence patterns */
    PYC_TYPE_MAPPING = 1 << 2,    /* matches mapping patterns */
    PYC_TYPE_MATCH_SELF = 1 << 3, /* int(x) in a pattern binds the subject */
    PYC_TYPE_GENERIC = 1 << 4,    /* list[int] works */
    PYC_TYPE_HAS_ITEMS = 1 << 5,  /* instances have trailing items */
    PYC_TYPE_HAS_DICT = 1 << 6,   /* instances, which must come from pyc_instantiate, take any attribute */
    PYC_TYPE_WEAK = 1 << 7,       /* instances can be weakly referenced */
    PYC_TYPE_EXCEPTION = 1 << 24, /* BaseException or a subclass; set once the type is ready */
    PYC_TYPE_PLAIN = 1 << 21,     /* its instances are instances of nothing else but `object` */
    PYC_TYPE_STOPS_WITH_VALUE = 1 << 20, /* its __next__ method puts more in StopIteration than `next` can tell */
    /* The object model sets the rest. */
    PYC_TYPE_READY = 1 << 8, /* its empty slots have been inherited */
    PYC_TYPE_HEAP = 1 << 9,  /* made by a class statement or by type() */
    PYC_TYPE_ABSTRACT = 1 << 10,
    PYC_TYPE_FINALISED = 1 << 11, /* has __del__ */
    PYC_TYPE_META = 1 << 12,      /* `type` or a subclass */
};

/* Starts the initialiser of a static type: Type pyc_range_type = {PYC_TYPE(pyc_range_type, "range"), ...}; */
#define PYC_TYPE(variable, type_name) .shape = {.head = {&pyc_type_type.shape}, .type = &(variable)}, .name = type_name

/* Defines an iterator type, such as list_iterator, that walks a container with the given `step` function. */
#define PYC_CURSOR_TYPE(variable, type_name)                                                                           \
    Type variable = {PYC_TYPE(variable, type_name), .iter = pyc_self, .next = pyc_cursor_next,                         \
                     .methods = pyc_cursor_methods}
Value pyc_cursor_new(Type *type, Value container, Value (*step)(Value, int64_t *));
Value pyc_cursor_next(Value self);
extern const Method pyc_cursor_methods[];
Value pyc_self(Value self);

extern Type pyc_type_type, pyc_object_type, pyc_none_type, pyc_int_type, pyc_float_type;
extern Type pyc_property_type, pyc_classmethod_type, pyc_staticmethod_type, pyc_super_type, pyc_mappingproxy_type,
    pyc_generic_alias_type, pyc_union_type;

/* ABI: the symbols of the singletons. True and False are laid out as instances of a subclass of int. */
extern Object pyc_none, pyc_not_implemented, pyc_ellipsis;
extern struct BigInt pyc_true, pyc_false;
#define PYC_NONE ((Value)&pyc_none)
#define PYC_TRUE ((Value)&pyc_true)
#define PYC_FALSE ((Value)&pyc_false)
#define PYC_NOT_IMPLEMENTED ((Value)&pyc_not_implemented)
#define PYC_ELLIPSIS ((Value)&pyc_ellipsis)

static inline Value pyc_bool(bool truth) { return truth ? PYC_TRUE : PYC_FALSE; }
static inline Value pyc_bool_or_failure(int result) { return result < 0 ? PYC_NULL : pyc_bool(result); }
static inline Value pyc_none_unless_failed(int64_t status) { return status < 0 ? PYC_NULL : PYC_NONE; }
static inline Value pyc_or_none(Value value) { return value ? value : PYC_NONE; }
static inline Value pyc_unless_none(Value value) { return value == PYC_NONE ? PYC_NULL : value; }
static inline bool pyc_omitted(Value argument) { return argument == PYC_NULL || argument == PYC_NONE; }

static inline Shape *pyc_shape_of(Value value) {
    if (pyc_is_pointer(value)) return ((Object *)value)->shape;
    return pyc_is_small(value) ? &pyc_int_type.shape : &pyc_float_type.shape;
}
static inline Type *pyc_type_of(Value value) { return pyc_shape_of(value)->type; }
static inline bool pyc_is_exact(Value value, const Type *type) { return pyc_type_of(value) == type; }
bool pyc_is_subtype(Type *type, Type *base);
static inline bool pyc_is_a(Value value, Type *type) {
    Type *actual = pyc_type_of(value);
    return actual == type || pyc_is_subtype(actual, type);
}
static inline const char *pyc_type_name(Value value) { return pyc_type_of(value)->name; }
static inline bool pyc_is_type(Value value) { return pyc_type_of(value)->flags & PYC_TYPE_META; }

void pyc_type_inherit(Type *type);
static inline Type *pyc_ready(Type *type) {
    if (pyc_unlikely(!(type->flags & PYC_TYPE_READY))) pyc_type_inherit(type);
    return type;
}
/* The value's type, with the slots and flags that it inherits filled in. */
static inline Type *pyc_slots_of(Value value) { return pyc_ready(pyc_type_of(value)); }

Value pyc_type_short_name(Type *type); /* __name__ */
Value pyc_type_qualname(Type *type);
Value pyc_type_module(Type *type);
Value pyc_type_full_name(Type *type); /* "module.qualname", without the module if that is builtins */
Value pyc_type_mro(Type *type);       /* a tuple */

/* A zeroed, scanned instance of `type`, which may be a Python subclass; `size` includes any trailing items. */
void *pyc_instantiate(Type *type, size_t size);

Value pyc_repr(Value value);
Value pyc_str(Value value);
int64_t pyc_hash(Value value);
int64_t pyc_unhashable(Value value);
int64_t pyc_identity_hash(Value value); /* object.__hash__ */
int pyc_truth(Value value);
int64_t pyc_length(Value value);
Value pyc_as_length(Value result), pyc_as_bool(Value result); /* of what __len__ and __contains__ return */
Value pyc_as_iterator(Value result);                          /* of what __iter__ returns */
Value pyc_compare(Value left, Value right, CompareOp op);
int pyc_compare_truth(Value left, Value right, CompareOp op);
int pyc_same_or_equal(Value left, Value right); /* as containers compare their items */
Value pyc_binary(Value left, Value right, BinaryOp op);
Value pyc_in_place(Value left, Value right, BinaryOp op);
Value pyc_unary(Value operand, UnaryOp op);
Value pyc_iter(Value iterable);
Value pyc_next(Value iterator); /* PYC_DONE at the end */
int64_t pyc_length_hint(Value value, int64_t fallback);
bool pyc_is_iterable(Value value); /* its type has __iter__ or __getitem__ */
bool pyc_is_sequence(Value value); /* its type has __getitem__, and it is not a dict */
int pyc_is_instance(Value value, Value classes);
int pyc_is_subclass(Value type, Value classes);
static inline bool pyc_is_callable(Value value) { return pyc_slots_of(value)->call != NULL; }
Value pyc_dir(Value value);

/* Whether `op` holds between operands whose order is negative, zero or positive. */
static inline bool pyc_order_satisfies(int order, CompareOp op) {
    switch (op) {
    case PYC_LT: return order < 0;
    case PYC_LE: return order <= 0;
    case PYC_EQ: return order == 0;
    case PYC_NE: return order != 0;
    case PYC_GT: return order > 0;
    default: return order >= 0;
    }
}

/* Names are interned strings. */
Value pyc_get_attribute(Value object, Value name);
Value pyc_find_attribute(Value object, Value name);           /* PYC_DONE instead of AttributeError */
int pyc_set_attribute(Value object, Value name, Value value); /* PYC_NULL deletes */
Value pyc_type_lookup(Type *type, Value name);                /* along the MRO; PYC_NULL, with no error, if absent */
/* Calls a special method of args[0], looked up on its type; PYC_DONE if there is none. */
Value pyc_call_special(Value name, const Value *args, int64_t count);
Value pyc_attribute_name(Value name); /* interns the name given to getattr(); TypeError unless it is a str */

/* What `object` does, for the get_attribute and set_attribute slots of other types to fall back on. */
Value pyc_generic_get_attribute(Value object, Value name);
Value pyc_generic_find_attribute(Value object, Value name); /* PYC_DONE instead of AttributeError */
int pyc_generic_set_attribute(Value object, Value name, Value value);
Value pyc_instance_dict(Value object); /* __dict__, for a type with PYC_TYPE_HAS_DICT */
bool pyc_has_attributes(Value object); /* whether that would hold anything */

Value pyc_mappingproxy_new(Value mapping);
Value pyc_generic_alias_new(Value origin, Value arguments);

/* Calls __del__ on the objects that are still alive. Start-up code calls this as the program exits. */
void pyc_finalise_survivors(void);

/* Guards the repr of a container against cycles: 1 if it is already being printed, and then needs no leave. */
int pyc_repr_enter(Value container);
void pyc_repr_leave(Value container);
