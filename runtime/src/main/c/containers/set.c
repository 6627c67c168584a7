/* The types set and frozenset: what works on whole sets. */
#include "set.h"

static Set *set_of(Type *type, Value iterable) {
    Set *set = pyc_set_allocate(type);
    return set && (!iterable || pyc_set_add_all(set, iterable) == 0) ? set : NULL;
}

/* The results of operations are never of a subclass. */
static Set *set_like(const Set *model, Value iterable) {
    Type *type = pyc_type_of((Value)model);
    if (type->flags & PYC_TYPE_HEAP) type = pyc_is_subtype(type, &pyc_set_type) ? &pyc_set_type : &pyc_frozenset_type;
    return set_of(type, iterable);
}

static Set *copy_of(const Set *set) { return set_like(set, (Value)set); }

Value pyc_set_new(void) { return (Value)pyc_set_allocate(&pyc_set_type); }
Value pyc_set_from(Value iterable) { return (Value)set_of(&pyc_set_type, iterable); }

Value pyc_frozenset_from(Value iterable) {
    return pyc_is_exact(iterable, &pyc_frozenset_type) ? iterable : (Value)set_of(&pyc_frozenset_type, iterable);
}

static Value build(Type *type, const Value *items, int64_t count) {
    Value set = (Value)pyc_set_allocate(type);
    for (int64_t i = 0; i < count; i++) {
        if (!pyc_set_add(set, items[i])) return PYC_NULL;
    }
    return set;
}

Value pyc_build_set(const Value *items, int64_t count) { return build(&pyc_set_type, items, count); }

/* CPython's compiler builds the set, and then builds it again from its own items as it merges equal constants. */
Value pyc_frozenset_constant(const Value *items, int64_t count) {
    return pyc_frozenset_from(pyc_tuple_from(build(&pyc_frozenset_type, items, count)));
}

Value pyc_op_set_add(Value set, Value item) { return pyc_set_add(set, item); }
Value pyc_op_set_update(Value set, Value iterable) {
    return pyc_none_unless_failed(pyc_set_add_all((Set *)set, iterable));
}

/* Loops over the items of an iterable with their hashes, which a set knows already. */
typedef struct EntryWalk {
    const Set *set;
    Walk walk;
    bool failed;
} EntryWalk;

PYC_INLINE EntryWalk entries_of(Value iterable) {
    return pyc_is_any_set(iterable) ? (EntryWalk){.set = (Set *)iterable}
                                    : (EntryWalk){.walk = pyc_walk_over(iterable)};
}

static bool next_unhashed(EntryWalk *entries, SetEntry *entry) {
    if (pyc_walk(&entries->walk, &entry->key) && (entry->hash = pyc_hash(entry->key)) != -1) return true;
    entries->failed = entry->key != PYC_DONE;
    return false;
}

PYC_INLINE bool next_entry(EntryWalk *entries, SetEntry *entry) {
    return entries->set ? pyc_set_next(entries->set, &entries->walk.cursor, entry) : next_unhashed(entries, entry);
}

static Set *intersect(Set *set, Value other) {
    if ((Value)set == other) return copy_of(set);
    Set *result = set_like(set, PYC_NULL);
    bool is_other_larger = pyc_is_any_set(other) && pyc_size_of(other) > set->length;
    Set *tested = is_other_larger ? (Set *)other : set;
    EntryWalk entries = entries_of(is_other_larger ? (Value)set : other);
    if (entries.set && pyc_hold_only_ints(entries.set, tested)) {
        return pyc_set_select_ints(result, entries.set, tested, true) < 0 ? NULL : result;
    }
    for (SetEntry entry; next_entry(&entries, &entry);) {
        int found = pyc_set_has_entry(tested, entry);
        if (found < 0 || (found && pyc_set_add_entry(result, entry) < 0)) return NULL;
        if (found && result->length >= tested->length) break;
    }
    return entries.failed ? NULL : result;
}

static int take_over(Set *set, const Set *result) {
    if (!result) return -1;
    Set taken = *result;
    taken.head = set->head;
    taken.finger = set->finger;
    *set = taken;
    return 0;
}

static int keep_only(Set *set, Value other) { return take_over(set, intersect(set, other)); }

int pyc_set_remove_all(Set *set, Value other) {
    if ((Value)set == other) return pyc_set_clear(other), 0;
    if (pyc_is_any_set(other) && pyc_size_of(other) / 8 > set->length && !(other = (Value)intersect(set, other))) {
        return -1;
    }
    EntryWalk entries = entries_of(other);
    for (SetEntry entry; next_entry(&entries, &entry);) {
        if (pyc_set_discard_entry(set, entry) < 0) return -1;
    }
    return entries.failed ? -1 : pyc_set_shed_deleted(set);
}

int pyc_set_toggle_all(Set *set, Value other) {
    if ((Value)set == other) return pyc_set_clear(other), 0;
    if (!pyc_knows_hashes(other) && !(other = pyc_set_from(other))) return -1;
    if (pyc_is_any_set(other) && pyc_hold_only_ints(set, (Set *)other)) return pyc_set_toggle_ints(set, (Set *)other);
    SetEntry entry;
    for (int64_t position = 0; pyc_next_hashed(other, &position, &entry);) {
        int found = pyc_set_discard_entry(set, entry);
        if (found < 0 || (!found && pyc_set_add_entry(set, entry) < 0)) return -1;
    }
    return 0;
}

static Set *updated(Set *set, int (*update)(Set *, Value), Value other) {
    return set && update(set, other) == 0 ? set : NULL;
}

static Set *subtract(Set *set, Value other) {
    bool is_set = pyc_is_any_set(other);
    if (!pyc_knows_hashes(other) || set->length / 4 > pyc_size_of(other)) {
        return updated(copy_of(set), pyc_set_remove_all, other);
    }
    Set *result = set_like(set, PYC_NULL);
    if (is_set && pyc_hold_only_ints(set, (Set *)other)) {
        return pyc_set_select_ints(result, set, (Set *)other, false) < 0 ? NULL : result;
    }
    SetEntry entry;
    for (int64_t position = 0; pyc_set_next(set, &position, &entry);) {
        int found = is_set ? pyc_set_has_entry((Set *)other, entry)
                           : pyc_dict_has_hashed((Dict *)other, entry.key, entry.hash);
        if (found < 0 || (!found && pyc_set_add_entry(result, entry) < 0)) return NULL;
    }
    return result;
}

static Set *updated_by_each(Set *set, int (*update)(Set *, Value), Value others, int64_t first) {
    for (int64_t i = first; i < pyc_tuple_length(others); i++) set = updated(set, update, pyc_tuple_items(others)[i]);
    return set;
}

Value pyc_set_copy(Value self) { return pyc_is_exact(self, &pyc_frozenset_type) ? self : (Value)copy_of((Set *)self); }

static Set *unite(const Set *set, Value other) {
    Set *result = set_like(set, PYC_NULL);
    if (pyc_is_any_set(other) && pyc_set_unite_few_ints(result, set, (Set *)other)) return result;
    if (pyc_set_merge(result, set) < 0) return NULL;
    return other == (Value)set ? result : updated(result, pyc_set_add_all, other);
}

Value pyc_set_union(Value self, Value others) {
    Set *result = unite((Set *)self, pyc_tuple_length(others) ? pyc_tuple_items(others)[0] : self);
    for (int64_t i = 1; i < pyc_tuple_length(others); i++) {
        if (pyc_tuple_items(others)[i] != self) result = updated(result, pyc_set_add_all, pyc_tuple_items(others)[i]);
    }
    return (Value)result;
}

Value pyc_set_intersection(Value self, Value others) {
    if (pyc_tuple_length(others) == 0) return (Value)copy_of((Set *)self);
    return (Value)updated_by_each(intersect((Set *)self, pyc_tuple_items(others)[0]), keep_only, others, 1);
}

Value pyc_set_difference(Value self, Value others) {
    if (pyc_tuple_length(others) == 0) return (Value)copy_of((Set *)self);
    return (Value)updated_by_each(subtract((Set *)self, pyc_tuple_items(others)[0]), pyc_set_remove_all, others, 1);
}

Value pyc_set_symmetric_difference(Value self, Value other) {
    return (Value)updated(set_like((Set *)self, other), pyc_set_toggle_all, self);
}

Value pyc_set_update(Value self, Value others) {
    return updated_by_each((Set *)self, pyc_set_add_all, others, 0) ? PYC_NONE : PYC_NULL;
}

Value pyc_set_difference_update(Value self, Value others) {
    return updated_by_each((Set *)self, pyc_set_remove_all, others, 0) ? PYC_NONE : PYC_NULL;
}

Value pyc_set_intersection_update(Value self, Value others) {
    return pyc_none_unless_failed(take_over((Set *)self, (Set *)pyc_set_intersection(self, others)));
}

Value pyc_set_symmetric_difference_update(Value self, Value other) {
    return pyc_none_unless_failed(pyc_set_toggle_all((Set *)self, other));
}

static inline bool both_sets(Value left, Value right) { return pyc_is_any_set(left) && pyc_is_any_set(right); }

Value pyc_set_or(Value left, Value right) {
    return both_sets(left, right) ? (Value)unite((Set *)left, right) : PYC_NOT_IMPLEMENTED;
}

Value pyc_set_and(Value left, Value right) {
    return both_sets(left, right) ? (Value)intersect((Set *)left, right) : PYC_NOT_IMPLEMENTED;
}

Value pyc_set_sub(Value left, Value right) {
    return both_sets(left, right) ? (Value)subtract((Set *)left, right) : PYC_NOT_IMPLEMENTED;
}

Value pyc_set_xor(Value left, Value right) {
    return both_sets(left, right) ? pyc_set_symmetric_difference(left, right) : PYC_NOT_IMPLEMENTED;
}

static Value in_place(Value self, int (*update)(Set *, Value), Value other) {
    return pyc_is_any_set(other) ? (Value)updated((Set *)self, update, other) : PYC_NOT_IMPLEMENTED;
}

static Value set_or_in_place(Value self, Value other) { return in_place(self, pyc_set_add_all, other); }
static Value set_and_in_place(Value self, Value other) { return in_place(self, keep_only, other); }
static Value set_sub_in_place(Value self, Value other) { return in_place(self, pyc_set_remove_all, other); }
static Value set_xor_in_place(Value self, Value other) { return in_place(self, pyc_set_toggle_all, other); }

/* Whether every item is in the set, or with `expected` false, whether none is. */
static int all_memberships_are(bool expected, Value items, Value set) {
    EntryWalk entries = entries_of(items);
    if (entries.set && pyc_hold_only_ints(entries.set, (Set *)set)) {
        return !pyc_set_select_ints(NULL, entries.set, (Set *)set, !expected);
    }
    for (SetEntry entry; next_entry(&entries, &entry);) {
        int found = pyc_set_has_entry((Set *)set, entry);
        if (found != expected) return found < 0 ? -1 : false;
    }
    return entries.failed ? -1 : true;
}

static Value set_compare(Value self, Value other, CompareOp op) {
    if (!pyc_is_any_set(other)) return PYC_NOT_IMPLEMENTED;
    int64_t own = pyc_size_of(self), others = pyc_size_of(other);
    int holds = pyc_order_satisfies((own > others) - (own < others), op == PYC_NE ? PYC_EQ : op);
    if (holds) holds = own > others ? all_memberships_are(true, other, self) : all_memberships_are(true, self, other);
    return holds < 0 ? PYC_NULL : pyc_bool(holds != (op == PYC_NE));
}

Value pyc_set_issubset(Value self, Value other) {
    if (pyc_is_any_set(other)) return set_compare(self, other, PYC_LE);
    const Set *shared = intersect((Set *)self, other);
    return shared ? pyc_bool(shared->length == pyc_size_of(self)) : PYC_NULL;
}

Value pyc_set_issuperset(Value self, Value other) {
    return pyc_bool_or_failure(all_memberships_are(true, other, self));
}

Value pyc_set_isdisjoint(Value self, Value other) {
    if (pyc_is_any_set(other) && pyc_size_of(other) > pyc_size_of(self)) return pyc_set_isdisjoint(other, self);
    return pyc_bool_or_failure(all_memberships_are(false, other, self));
}

static int64_t frozenset_hash(Value self) {
    Set *set = (Set *)self;
    if (set->hash) return set->hash;
    uint64_t hash = (set->length + 1) * UINT64_C(1927868237);
    FOR_EACH_SLOT(slot, set) {
        uint64_t own = pyc_set_entry(set, slot).hash;
        hash ^= (own ^ 89869747 ^ own << 16) * 3644798167;
    }
    hash = (hash ^ hash >> 11 ^ hash >> 25) * 69069 + 907133923;
    return set->hash = hash == UINT64_MAX ? 590923713 : hash;
}

static Value set_repr(Value self) {
    if (pyc_size_of(self) == 0) return pyc_str_format("%T()", self);
    int is_nested = pyc_repr_enter(self);
    if (is_nested) return is_nested < 0 ? PYC_NULL : pyc_str_format("%T(...)", self);
    Value items = pyc_list_from(self), text = items ? pyc_sequence_repr(items, pyc_list_at, "{", "}") : PYC_NULL;
    pyc_repr_leave(self);
    return !text || pyc_is_exact(self, &pyc_set_type) ? text : pyc_str_format("%T(%S)", self, text);
}

static Value set_reduce(Value self) {
    Value items = pyc_list_from(self);
    return items ? pyc_reduce_to(self, pyc_tuple_of(items)) : PYC_NULL;
}

static Value set_size(Value self) { return pyc_small(sizeof(Set) + pyc_set_table_size((Set *)self)); }

static Value set_create(Value type, Value args [[maybe_unused]], Value keywords [[maybe_unused]]) {
    return (Value)pyc_set_allocate((Type *)type);
}

static Value set_initialise(Value self, Value iterable) {
    pyc_set_clear(self);
    return iterable ? pyc_op_set_update(self, iterable) : PYC_NONE;
}

static Value frozenset_create(Value type, Value iterable) {
    return iterable && type == (Value)&pyc_frozenset_type ? pyc_frozenset_from(iterable)
                                                          : (Value)set_of((Type *)type, iterable);
}

/* frozenset has the methods from the first that changes nothing. */
enum { MUTATING_METHODS = 9 };
static const Method set_methods[] = {
    {"add(object, /)", pyc_set_add},
    {"clear()", pyc_set_clear},
    {"difference_update(*others)", pyc_set_difference_update},
    {"discard(object, /)", pyc_set_discard},
    {"intersection_update(*others)", pyc_set_intersection_update},
    {"pop()", pyc_set_pop},
    {"remove(object, /)", pyc_set_remove},
    {"symmetric_difference_update(other, /)", pyc_set_symmetric_difference_update},
    {"update(*others)", pyc_set_update},
    [MUTATING_METHODS] = {"copy()", pyc_set_copy},
    {"difference(*others)", pyc_set_difference},
    {"intersection(*others)", pyc_set_intersection},
    {"isdisjoint(other, /)", pyc_set_isdisjoint},
    {"issubset(other, /)", pyc_set_issubset},
    {"issuperset(other, /)", pyc_set_issuperset},
    {"symmetric_difference(other, /)", pyc_set_symmetric_difference},
    {"union(*others)", pyc_set_union},
    {"__reduce__()", set_reduce},
    {"__sizeof__()", set_size},
    {0},
};

#define SHARED_SLOTS                                                                                                   \
    .size = sizeof(Set), .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_MATCH_SELF | PYC_TYPE_GENERIC | PYC_TYPE_WEAK,      \
    .repr = set_repr, .compare = set_compare, .length = pyc_size_of, .contains = pyc_set_contains,                     \
    .iter = pyc_set_iter, .step = pyc_set_step, .family = PYC_SET_FAMILY,                                              \
    .binary = {[PYC_SUB] = pyc_set_sub, [PYC_AND] = pyc_set_and, [PYC_OR] = pyc_set_or, [PYC_XOR] = pyc_set_xor}

Type pyc_set_type = {
    PYC_TYPE(pyc_set_type, "set"),
    SHARED_SLOTS,
    .methods = set_methods,
    .create = {"set(*args, **kwargs)", set_create},
    .initialise = {"set(iterable=, /)", set_initialise},
    .hash = pyc_unhashable,
    .in_place = {[PYC_SUB] = set_sub_in_place, [PYC_AND] = set_and_in_place, [PYC_OR] = set_or_in_place,
                 [PYC_XOR] = set_xor_in_place},
};

Type pyc_frozenset_type = {
    PYC_TYPE(pyc_frozenset_type, "frozenset"),
    SHARED_SLOTS,
    .methods = set_methods + MUTATING_METHODS,
    .create = {"frozenset(iterable=, /)", frozenset_create},
    .hash = frozenset_hash,
};
