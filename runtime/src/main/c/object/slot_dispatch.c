/* The slots of Python classes, each of which calls a special method, and the table that pairs the two. */
#include "../call/builtin.h"
#include "slot.h"
#include "type.h"

#define CALL_SPECIAL(name, ...)                                                                                        \
    pyc_call_special(name, (Value[]){__VA_ARGS__}, sizeof((Value[]){__VA_ARGS__}) / sizeof(Value))

/* Methods such as __setitem__ and __delitem__ share a slot, and a class may have just one of them. */
static Value required(Value name, Value result) {
    return result == PYC_DONE ? pyc_raise_with(&pyc_AttributeError, name) : result;
}
#define CALL_REQUIRED(literal, ...) required(PYC_NAME(literal), CALL_SPECIAL(PYC_NAME(literal), __VA_ARGS__))

static Value or_declined(Value result) { return result == PYC_DONE ? PYC_NOT_IMPLEMENTED : result; }
static bool is_disabled(Value self, Value name) { return pyc_type_lookup(pyc_type_of(self), name) == PYC_NONE; }

static Value dispatch_repr(Value self) { return CALL_REQUIRED("__repr__", self); }
static Value dispatch_str(Value self) { return CALL_REQUIRED("__str__", self); }
static Value dispatch_neg(Value self) { return CALL_REQUIRED("__neg__", self); }
static Value dispatch_pos(Value self) { return CALL_REQUIRED("__pos__", self); }
static Value dispatch_invert(Value self) { return CALL_REQUIRED("__invert__", self); }
static Value dispatch_abs(Value self) { return CALL_REQUIRED("__abs__", self); }
static Value dispatch_index(Value self) { return CALL_REQUIRED("__index__", self); }
static Value dispatch_get_item(Value self, Value key) { return CALL_REQUIRED("__getitem__", self, key); }

static int64_t dispatch_hash(Value self) {
    Value result = CALL_REQUIRED("__hash__", self);
    if (!result) return -1;
    if (pyc_is_small(result) && result != pyc_small(-1)) return pyc_small_value(result);
    if (!pyc_is_int(result)) return pyc_fail(&pyc_TypeError, "__hash__ method should return an integer");
    int64_t hash;
    if (!pyc_int_to_int64(result, &hash)) return pyc_int_hash(result);
    return hash == -1 ? -2 : hash;
}

static int dispatch_truth(Value self) {
    if (is_disabled(self, PYC_NAME("__bool__"))) {
        return pyc_fail(&pyc_TypeError, "'%T' cannot be interpreted as a boolean", self);
    }
    Value result = CALL_REQUIRED("__bool__", self);
    if (result == PYC_TRUE || result == PYC_FALSE) return result == PYC_TRUE;
    return result ? pyc_fail(&pyc_TypeError, "__bool__ should return bool, returned %T", result) : -1;
}

static int64_t check_length(Value result) {
    if (!result || !(result = pyc_to_int(result))) return -1;
    if (pyc_int_sign(result) < 0) return pyc_fail(&pyc_ValueError, "__len__() should return >= 0");
    int64_t length;
    return pyc_to_index(result, &pyc_OverflowError, &length) < 0 ? -1 : length;
}

static int64_t dispatch_length(Value self) { return check_length(CALL_REQUIRED("__len__", self)); }

Value pyc_as_length(Value result) {
    int64_t length = check_length(result);
    return length < 0 ? PYC_NULL : pyc_int(length);
}

Value pyc_as_bool(Value value) { return pyc_bool_or_failure(pyc_truth(value)); }

static Value dispatch_compare(Value self, Value other, CompareOp op) {
    /* The comparisons open the table, in the order of CompareOp. */
    return or_declined(CALL_SPECIAL(pyc_special_name(&pyc_special_methods[op]), self, other));
}

static Value dispatch_call(Value self, const Value *args, int64_t positional, Value keywords) {
    Type *type = pyc_type_of(self);
    Value method = pyc_type_lookup(type, PYC_NAME("__call__"));
    if (pyc_acts_as_method(method)) return pyc_call_prepending(method, self, args, positional, keywords);
    /* No Python frame lies between this call and the next, so nothing else would stop a cycle. */
    if (!(method = pyc_bind(method, self, type)) || pyc_recursion_enter(" while calling a Python object") < 0) {
        return PYC_NULL;
    }
    Value result = pyc_call(method, args, positional, keywords);
    pyc_recursion_leave();
    return result;
}

static int dispatch_set_item(Value self, Value key, Value value) {
    return (value ? CALL_REQUIRED("__setitem__", self, key, value) : CALL_REQUIRED("__delitem__", self, key)) ? 0 : -1;
}

/* For a class, such as Counter, that overrides __delitem__ but not __setitem__. */
static int dispatch_deletion_only(Value self, Value key, Value value) {
    return (value ? pyc_static_base(pyc_type_of(self))->set_item : dispatch_set_item)(self, key, value);
}

static int dispatch_contains(Value self, Value item) {
    if (is_disabled(self, PYC_NAME("__contains__"))) {
        return pyc_fail(&pyc_TypeError, "'%T' object is not a container", self);
    }
    Value result = CALL_REQUIRED("__contains__", self, item);
    return result ? pyc_truth(result) : -1;
}

static Value dispatch_iter(Value self) {
    if (is_disabled(self, PYC_NAME("__iter__"))) return pyc_raise(&pyc_TypeError, "'%T' object is not iterable", self);
    return CALL_REQUIRED("__iter__", self);
}

static Value dispatch_next(Value self) {
    Value item = CALL_REQUIRED("__next__", self);
    return !item && pyc_absorb(&pyc_StopIteration) ? PYC_DONE : item;
}

Value pyc_get_attribute_or_fall_back(Value object, Value name) {
    Value found = pyc_generic_find_attribute(object, name);
    return found == PYC_DONE ? CALL_REQUIRED("__getattr__", object, name) : found;
}

static Value dispatch_get_attribute(Value self, Value name) {
    Value found = CALL_REQUIRED("__getattribute__", self, name);
    if (found || !pyc_type_lookup(pyc_type_of(self), PYC_NAME("__getattr__"))) return found;
    return pyc_absorb(&pyc_AttributeError) ? CALL_REQUIRED("__getattr__", self, name) : PYC_NULL;
}

static int dispatch_set_attribute(Value self, Value name, Value value) {
    if (!value) return CALL_REQUIRED("__delattr__", self, name) ? 0 : -1;
    return CALL_REQUIRED("__setattr__", self, name, value) ? 0 : -1;
}

static Value dispatch_bind(Value self, Value instance, Value owner) {
    Value method = pyc_type_lookup(pyc_type_of(self), PYC_NAME("__get__"));
    return pyc_call_with(method, self, instance ? instance : PYC_NONE, owner ? owner : PYC_NONE);
}

static int dispatch_assign(Value self, Value instance, Value value) {
    if (!value) return CALL_REQUIRED("__delete__", self, instance) ? 0 : -1;
    return CALL_REQUIRED("__set__", self, instance, value) ? 0 : -1;
}

/* Both operands may be instances of classes, and then this one call tries the methods of both. */
static Value dispatch_binary(Value left, Value right, BinaryOp op, void *dispatcher, Value name, Value reflected) {
    Type *left_type = pyc_type_of(left), *right_type = pyc_type_of(right);
    bool ask_right = right_type != left_type && (void *)right_type->binary[op] == dispatcher;
    if ((void *)left_type->binary[op] == dispatcher) {
        if (ask_right && pyc_is_subtype(right_type, left_type) &&
            pyc_type_lookup(right_type, reflected) != pyc_type_lookup(left_type, reflected)) {
            Value result = or_declined(CALL_SPECIAL(reflected, right, left));
            if (result != PYC_NOT_IMPLEMENTED) return result;
            ask_right = false;
        }
        Value result = or_declined(CALL_SPECIAL(name, left, right));
        if (result != PYC_NOT_IMPLEMENTED) return result;
    }
    return ask_right ? or_declined(CALL_SPECIAL(reflected, right, left)) : PYC_NOT_IMPLEMENTED;
}

#define AUGMENTABLE_OPERATORS(X)                                                                                       \
    X(add, PYC_ADD) X(sub, PYC_SUB) X(mul, PYC_MUL) X(matmul, PYC_MATMUL) X(truediv, PYC_TRUEDIV)                      \
    X(floordiv, PYC_FLOORDIV) X(mod, PYC_MOD) X(pow, PYC_POW) X(lshift, PYC_LSHIFT) X(rshift, PYC_RSHIFT)              \
    X(and, PYC_AND) X(or, PYC_OR) X(xor, PYC_XOR)
#define BINARY_OPERATORS(X) AUGMENTABLE_OPERATORS(X) X(divmod, PYC_DIVMOD)

#define DEFINE_BINARY(stem, op)                                                                                        \
    static Value dispatch_##stem(Value left, Value right) {                                                            \
        return dispatch_binary(left, right, op, dispatch_##stem, PYC_NAME("__" #stem "__"),                            \
                               PYC_NAME("__r" #stem "__"));                                                            \
    }
#define DEFINE_IN_PLACE(stem, op)                                                                                      \
    static Value dispatch_i##stem(Value self, Value other) { return CALL_REQUIRED("__i" #stem "__", self, other); }
BINARY_OPERATORS(DEFINE_BINARY)
AUGMENTABLE_OPERATORS(DEFINE_IN_PLACE)

#define ROW(name, slot, convention, dispatcher) {name, offsetof(Type, slot), PYC_SLOT_##convention, 0, dispatcher},
#define COMPARISON_ROW(name, op) {name, offsetof(Type, compare), PYC_SLOT_COMPARE, op, dispatch_compare},
#define BINARY_ROWS(stem, op)                                                                                          \
    ROW("__" #stem "__", binary[op], BINARY, dispatch_##stem)                                                          \
    ROW("__r" #stem "__", binary[op], REFLECTED, dispatch_##stem)
#define IN_PLACE_ROW(stem, op) ROW("__i" #stem "__", in_place[op], BINARY, dispatch_i##stem)

/* The rows of one slot are next to each other. */
const SpecialMethod pyc_special_methods[] = {
    COMPARISON_ROW("__lt__", PYC_LT)
    COMPARISON_ROW("__le__", PYC_LE)
    COMPARISON_ROW("__eq__", PYC_EQ)
    COMPARISON_ROW("__ne__", PYC_NE)
    COMPARISON_ROW("__gt__", PYC_GT)
    COMPARISON_ROW("__ge__", PYC_GE)
    ROW("__repr__", repr, UNARY, dispatch_repr)
    ROW("__str__", str, UNARY, dispatch_str)
    ROW("__hash__", hash, COUNT, dispatch_hash)
    ROW("__bool__", truth, TRUTH, dispatch_truth)
    ROW("__call__", call, CALL, dispatch_call)
    BINARY_OPERATORS(BINARY_ROWS)
    AUGMENTABLE_OPERATORS(IN_PLACE_ROW)
    ROW("__neg__", unary[PYC_NEG], UNARY, dispatch_neg)
    ROW("__pos__", unary[PYC_POS], UNARY, dispatch_pos)
    ROW("__invert__", unary[PYC_INVERT], UNARY, dispatch_invert)
    ROW("__abs__", unary[PYC_ABS], UNARY, dispatch_abs)
    ROW("__index__", index, UNARY, dispatch_index)
    /* A class that defines one of these is served by its arithmetic slots. */
    ROW("__add__", concat, BINARY, NULL)
    ROW("__mul__", repeat, REPEAT, NULL)
    ROW("__rmul__", repeat, REPEAT, NULL)
    ROW("__iadd__", concat_in_place, BINARY, NULL)
    ROW("__imul__", repeat_in_place, REPEAT, NULL)
    ROW("__len__", length, COUNT, dispatch_length)
    ROW("__getitem__", get_item, BINARY, dispatch_get_item)
    ROW("__setitem__", set_item, STORE, dispatch_set_item)
    ROW("__delitem__", set_item, DELETE, dispatch_set_item)
    ROW("__contains__", contains, CONTAINS, dispatch_contains)
    ROW("__iter__", iter, UNARY, dispatch_iter)
    ROW("__next__", next, NEXT, dispatch_next)
    ROW("__getattribute__", get_attribute, GET_ATTRIBUTE, dispatch_get_attribute)
    ROW("__setattr__", set_attribute, SET_ATTRIBUTE, dispatch_set_attribute)
    ROW("__delattr__", set_attribute, DELETE_ATTRIBUTE, dispatch_set_attribute)
    ROW("__get__", bind, BIND, dispatch_bind)
    ROW("__set__", assign, STORE, dispatch_assign)
    ROW("__delete__", assign, DELETE, dispatch_assign)
    {0},
};

Value pyc_special_name(const SpecialMethod *method) {
    static Value names[sizeof pyc_special_methods / sizeof *pyc_special_methods];
    Value *name = &names[method - pyc_special_methods];
    return pyc_likely(*name) ? *name : (*name = pyc_intern(pyc_str_from_c(method->name)));
}

/* Fills the slot of the rows that start at `first`, and gives the row after them. */
static const SpecialMethod *fill_slot(Type *type, const SpecialMethod *first) {
    const SpecialMethod *row = first;
    void *built_in = NULL;
    bool is_overridden = false;
    for (; row->offset == first->offset; row++) {
        const Type *owner = pyc_search_members(type, NULL, pyc_special_name(row)).owner;
        if (owner && owner->flags & PYC_TYPE_HEAP) is_overridden = true;
        else if (owner && !built_in) built_in = pyc_slot_in(owner, row);
    }
    pyc_set_slot(type, first, is_overridden ? first->dispatcher : built_in);
    return row;
}

static void note_comparisons(Type *type) {
    Member members[PYC_GE + 1];
    for (CompareOp op = PYC_LT; op <= PYC_GE; op++) {
        members[op] = pyc_search_members(type, NULL, pyc_special_name(&pyc_special_methods[op]));
        Value method = members[op].cell ? members[op].cell->contents : PYC_NONE;
        bool is_plain = pyc_is_exact(method, &pyc_function_type) && pyc_function_binds(method);
        type->comparisons[op] = is_plain ? (Function *)method : NULL;
    }
    const Type *owner = members[PYC_EQ].owner;
    bool is_built_in = owner && owner == members[PYC_NE].owner && !(owner->flags & PYC_TYPE_HEAP);
    type->family = is_built_in ? owner->family : PYC_NO_FAMILY;
}

void pyc_fill_slots(Type *type) {
    for (const SpecialMethod *row = pyc_special_methods; row->name;) row = fill_slot(type, row);
    note_comparisons(type);

    const Type *built_in = pyc_static_base(type);
    type->step = type->iter == built_in->iter ? built_in->step : NULL;
    if (type->set_item == dispatch_set_item && built_in->set_item &&
        pyc_search_members(type, NULL, PYC_NAME("__setitem__")).owner == built_in) {
        type->set_item = dispatch_deletion_only;
    }
    if (!type->in_place[PYC_ADD]) type->in_place[PYC_ADD] = type->concat_in_place; /* ahead of a new __add__ */
    if (pyc_type_lookup(type, PYC_NAME("__hash__")) == PYC_NONE) type->hash = pyc_unhashable;
    if (pyc_type_lookup(type, PYC_NAME("__getattr__"))) {
        bool is_generic = type->get_attribute == pyc_generic_get_attribute;
        type->get_attribute = is_generic ? pyc_get_attribute_or_fall_back : dispatch_get_attribute;
    }

    /* Of the built-in bases, only the one that lays the instance out can make it. */
    Value creator = pyc_type_lookup(type, PYC_NAME("__new__"));
    type->creator = creator && !pyc_is_builtin_creator(creator) ? creator : built_in->creator;
    type->initialiser = pyc_type_lookup(type, PYC_NAME("__init__"));

    type->flags &= ~(uint32_t)PYC_TYPE_FINALISED;
    if (pyc_type_lookup(type, PYC_NAME("__del__"))) type->flags |= PYC_TYPE_FINALISED;
    type->instance_shape = NULL;
}
