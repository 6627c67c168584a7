/* `int | None`: types.UnionType. */
#include "type.h"

typedef struct Union {
    Object head;
    Value members; /* a tuple of at least two, none of them a union */
} Union;

Value pyc_union_members(Value self) { return ((Union *)self)->members; }

/* What the operand adds to a union, or PYC_NULL if it cannot be part of one. */
static Value members_from(Value operand) {
    if (operand == PYC_NONE) return pyc_tuple_of((Value)&pyc_none_type);
    if (pyc_is_exact(operand, &pyc_union_type)) return pyc_union_members(operand);
    Type *type = pyc_type_of(operand);
    bool is_alias = pyc_is_subtype(type, &pyc_generic_alias_type) ||
                    pyc_str_equal(pyc_type_full_name(type), PYC_NAME("typing.TypeAliasType"));
    return pyc_is_type(operand) || is_alias ? pyc_tuple_of(operand) : PYC_NULL;
}

Value pyc_union_of(Value left, Value right) {
    Value first = members_from(left), second = members_from(right);
    if (!first || !second) return PYC_NOT_IMPLEMENTED;
    Value members = pyc_list_from(first);
    for (int64_t i = 0; i < pyc_tuple_length(second); i++) {
        int is_repeated = pyc_tuple_contains(first, pyc_tuple_items(second)[i]);
        if (is_repeated < 0) return PYC_NULL;
        if (!is_repeated) pyc_list_append(members, pyc_tuple_items(second)[i]);
    }
    if (pyc_list_length(members) == 1) return pyc_list_at(members, 0);
    Union *result = pyc_allocate(sizeof *result);
    *result = (Union){{&pyc_union_type.shape}, pyc_tuple_from(members)};
    return (Value)result;
}

static Value union_repr(Value self) {
    Value members = pyc_union_members(self);
    TextBuilder text = {0};
    for (int64_t i = 0; i < pyc_tuple_length(members) && !text.failed; i++) {
        Value member = pyc_tuple_items(members)[i];
        if (i) pyc_text_add_c(&text, " | ");
        pyc_text_add(&text, member == (Value)&pyc_none_type ? PYC_NAME("None") : pyc_type_argument_repr(member));
    }
    return pyc_text_finish(&text);
}

static int64_t union_hash(Value self) {
    Value members = pyc_frozenset_from(pyc_union_members(self));
    return members ? pyc_hash(members) : -1;
}

static Value union_compare(Value self, Value other, CompareOp op) {
    if ((op != PYC_EQ && op != PYC_NE) || !pyc_is_exact(other, &pyc_union_type)) return PYC_NOT_IMPLEMENTED;
    Value left = pyc_frozenset_from(pyc_union_members(self));
    Value right = left ? pyc_frozenset_from(pyc_union_members(other)) : PYC_NULL;
    return right ? pyc_compare(left, right, op) : PYC_NULL;
}

static Value union_parameters(Value self) { return pyc_collect_type_parameters(pyc_union_members(self)); }

static Value union_get_item(Value self, Value subscript) {
    Value parameters = union_parameters(self);
    Value members =
        parameters ? pyc_substitute_type_parameters(self, pyc_union_members(self), parameters, subscript) : PYC_NULL;
    if (!members) return PYC_NULL;
    Value result = pyc_tuple_items(members)[0];
    for (int64_t i = 1; result && i < pyc_tuple_length(members); i++) {
        result = pyc_op_or(result, pyc_tuple_items(members)[i]);
    }
    return result;
}

static Value union_module(Value self) { return pyc_type_module(pyc_type_of(self)); }

Type pyc_union_type = {
    PYC_TYPE(pyc_union_type, "types.UnionType"),
    .properties = (const Property[]){
        {"__args__", pyc_union_members, NULL},
        {"__parameters__", union_parameters, NULL},
        {"__module__", union_module, NULL},
        {0},
    },
    .repr = union_repr,
    .hash = union_hash,
    .compare = union_compare,
    .binary = {[PYC_OR] = pyc_union_of},
    .get_item = union_get_item,
};
