/* The attributes of types: finding them along the MRO, changing them, and telling whatever relied on them. */
#include "../call/builtin.h"
#include "shape.h"
#include "type.h"

enum { CACHE_BITS = 10 };

typedef struct CachedMember {
    Type *type, *after;
    Value name;
    uint32_t version;
    Member member;
} CachedMember;

/* On the heap, so that a program that never looks a member up does not have the collector scan it. */
static CachedMember *cache;

static Cell *own_cell(Type *type, Value name) {
    Value cell = pyc_dict_find(pyc_type_members(type), name);
    return cell == PYC_DONE ? NULL : (Cell *)cell;
}

Value pyc_own_member(Type *type, Value name) {
    const Cell *cell = own_cell(type, name);
    return cell ? cell->contents : PYC_NULL;
}

Member pyc_search_members(Type *type, Type *after, Value name) {
    Value mro = pyc_type_mro(type);
    for (int64_t i = 0; i < pyc_tuple_length(mro); i++) {
        Type *owner = (Type *)pyc_tuple_items(mro)[i];
        Cell *cell = after ? NULL : own_cell(owner, name);
        if (cell) return (Member){cell, owner};
        if (owner == after) after = NULL;
    }
    return (Member){0};
}

static inline CachedMember *cache_entry(const Type *type, const Type *after, Value name) {
    uint64_t key = (uintptr_t)type + ((uintptr_t)after << 7) + (name << 16);
    return &cache[key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - CACHE_BITS)];
}

static __attribute__((noinline)) Member search_and_cache(Type *type, Type *after, Value name) {
    if (!cache) cache = pyc_allocate(sizeof *cache << CACHE_BITS);
    Member member = pyc_search_members(type, after, name);
    *cache_entry(type, after, name) = (CachedMember){type, after, name, type->version, member};
    return member;
}

Member pyc_find_member(Type *type, Type *after, Value name) {
    if (pyc_likely(cache)) {
        const CachedMember *entry = cache_entry(type, after, name);
        bool is_hit = entry->type == type && entry->name == name && entry->after == after;
        if (pyc_likely(is_hit && entry->version == type->version)) return entry->member;
    }
    return search_and_cache(type, after, name);
}

Value pyc_type_lookup(Type *type, Value name) {
    const Cell *cell = pyc_find_member(type, NULL, name).cell;
    return cell ? cell->contents : PYC_NULL;
}

Value pyc_call_special(Value name, const Value *args, int64_t count) {
    Value method = pyc_type_lookup(pyc_type_of(args[0]), name);
    if (!method) return PYC_DONE;
    Function *function = (Function *)method;
    bool is_function = pyc_is_exact(method, &pyc_function_type) && pyc_function_binds(method);
    if (is_function && function->code->plain_arity == count) return pyc_run_function(function, args);
    return pyc_call_member(method, args, count, PYC_NULL);
}

bool pyc_is_special_name(Value name) {
    int64_t length = pyc_str_length(name);
    return length > 4 && pyc_str_at(name, 0) == '_' && pyc_str_at(name, 1) == '_' &&
           pyc_str_at(name, length - 2) == '_' && pyc_str_at(name, length - 1) == '_';
}

Value pyc_type_subclasses(Type *type) {
    const TypeDetails *details = pyc_ready(type)->details;
    Value subclasses = pyc_list_new();
    for (Type *next = details->first_subclass; next; next = next->details->next_static_sibling) {
        pyc_list_append(subclasses, (Value)next);
    }
    if (details->subclasses) pyc_list_extend(subclasses, details->subclasses);
    return subclasses;
}

/* Inline caches know a class by a shape that it alone has, and which it now gives up. */
static void forget_unique_shape(Type *type) { type->shape.head.shape = &pyc_type_of((Value)type)->shape; }

static void visit_family(Type *type, void (*visit)(Type *)) {
    visit(type);
    if (!type->details->first_subclass && !type->details->subclasses) return;
    Value subclasses = pyc_type_subclasses(type);
    for (int64_t i = 0; i < pyc_list_length(subclasses); i++) visit_family((Type *)pyc_list_at(subclasses, i), visit);
}

static void invalidate(Type *type) {
    type->version++;
    forget_unique_shape(type);
}

static void check_plan(Type *type) {
    if (type->details->plan) pyc_plan_check(type);
}

static void members_changed(Type *type, bool affects_slots) {
    visit_family(type, invalidate);
    if (affects_slots) {
        visit_family(type, pyc_fill_slots);
        pyc_forget_hashes();
    }
    if (type->flags & PYC_TYPE_META) pyc_plans_check_all();
    else visit_family(type, check_plan);
}

void pyc_type_changed(Type *type) { members_changed(type, true); }
void pyc_any_class_changed(void) { members_changed(&pyc_object_type, false); }

void pyc_define_member(Type *type, Value name, Value value) {
    pyc_dict_store(type->details->members, name, pyc_op_cell_new(value));
}

void pyc_define_default(Type *type, Value name, Value value) {
    if (!own_cell(type, name)) pyc_define_member(type, name, value);
}

void pyc_assign_member(Type *type, Value name, Value value) {
    TypeDetails *details = type->details;
    Cell *cell = own_cell(type, name);
    bool is_special = pyc_is_special_name(name);
    bool keeps_caches = cell && value && !is_special && !pyc_is_descriptor(value) && !pyc_is_descriptor(cell->contents);

    if (!value) pyc_dict_remove(details->members, name);
    else if (cell) cell->contents = value;
    else pyc_define_member(type, name, value);
    if (details->mirror && value) pyc_dict_store(details->mirror, name, value);
    else if (details->mirror) pyc_dict_remove(details->mirror, name);
    if (keeps_caches) return;

    members_changed(type, is_special);
    /* The class's instances may be attributes of any other class, and now behave differently there. */
    if (name == PYC_NAME("__get__") || name == PYC_NAME("__set__") || name == PYC_NAME("__delete__")) {
        pyc_any_class_changed();
    }
}

Value pyc_copy_members(Type *type) {
    Value members = pyc_type_members(type), copy = pyc_dict_new(), name, cell;
    for (int64_t position = 0; pyc_dict_next(members, &position, &name, &cell);) {
        pyc_dict_store(copy, name, ((Cell *)cell)->contents);
    }
    return copy;
}

Value pyc_type_mirror(Type *type) {
    TypeDetails *details = pyc_ready(type)->details;
    if (!details->mirror) {
        details->mirror = pyc_copy_members(type);
        forget_unique_shape(type); /* cached stores write only the cell */
    }
    return details->mirror;
}
