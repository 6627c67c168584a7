/* Making a class: the class statement, and type(name, bases, namespace). */
#include "descriptor.h"
#include "shape.h"
#include "slot.h"
#include "type.h"

/* The body of the class statement whose metaclass is being called. Its plan goes to the first class of its name. */
static const Code *awaiting_class;

int pyc_set_type_name(Type *type, Value name) {
    int64_t size;
    const char *text = pyc_str_utf8(name, &size);
    if ((int64_t)strlen(text) != size) return pyc_fail(&pyc_ValueError, "type name must not contain null characters");
    type->name = text;
    type->details->name = name;
    return 0;
}

/* The name under which code in the class's body knows a private attribute. */
static Value mangle(Value class_name, Value name) {
    const char *text = pyc_str_utf8(name, NULL), *prefix = pyc_str_utf8(class_name, NULL);
    prefix += strspn(prefix, "_");
    bool is_private = strncmp(text, "__", 2) == 0 && strcmp(text + strlen(text) - 2, "__") != 0 && *prefix;
    return pyc_attribute_name(is_private ? pyc_str_format("_%s%S", prefix, name) : name);
}

static int declare_slot(Type *type, Value name, Value slot_names) {
    if (!pyc_is_str(name)) return pyc_fail(&pyc_TypeError, "__slots__ items must be strings, not '%T'", name);
    if (pyc_str_isidentifier(name) != PYC_TRUE) return pyc_fail(&pyc_TypeError, "__slots__ must be identifiers");
    name = mangle(type->details->name, name);
    if (name == PYC_NAME("__dict__")) {
        if (type->flags & PYC_TYPE_HAS_DICT) {
            return pyc_fail(&pyc_TypeError, "__dict__ slot disallowed: we already got one");
        }
        type->flags |= PYC_TYPE_HAS_DICT;
    } else if (name == PYC_NAME("__weakref__")) {
        if (type->flags & PYC_TYPE_WEAK) {
            return pyc_fail(&pyc_TypeError, "__weakref__ slot disallowed: we already got one");
        }
        type->flags |= PYC_TYPE_WEAK;
    } else if (pyc_own_member(type, name)) {
        return pyc_fail(&pyc_ValueError, "%R in __slots__ conflicts with class variable", name);
    } else {
        pyc_list_append(slot_names, name);
    }
    return 0;
}

/* CPython keeps the items of a str elsewhere, so that its subclasses may have slots. */
static bool has_variable_size(Type *type) {
    return type->flags & (PYC_TYPE_HAS_ITEMS | PYC_TYPE_META) && pyc_static_base(type) != &pyc_str_type;
}

static int declare_slots(Type *type, Value slots) {
    if (!(slots = pyc_is_str(slots) ? pyc_tuple_of(slots) : pyc_tuple_from(slots))) return -1;
    if (pyc_tuple_length(slots) && has_variable_size(type->base)) {
        return pyc_fail(&pyc_TypeError, "nonempty __slots__ not supported for subtype of '%s'", type->base->name);
    }
    Value names = pyc_list_new();
    for (int64_t i = 0; i < pyc_tuple_length(slots); i++) {
        if (declare_slot(type, pyc_tuple_items(slots)[i], names) < 0) return -1;
    }
    if (pyc_list_length(names) == 0) return 0;
    type->details->slot_names = pyc_list_copy(names);
    pyc_list_sort(names, PYC_NULL, PYC_NULL);
    for (int64_t i = 0; i < pyc_list_length(names); i++) {
        pyc_define_member(type, pyc_list_at(names, i), pyc_slot_new(type, pyc_list_at(names, i)));
    }
    type->details->has_slots = true;
    return 0;
}

/* Decides whether instances have slots, a dict and weak references. */
static int lay_out(Type *type) {
    const uint32_t extras = PYC_TYPE_HAS_DICT | PYC_TYPE_WEAK;
    Value slots = pyc_own_member(type, PYC_NAME("__slots__")), bases = type->details->bases;
    if (slots && declare_slots(type, slots) < 0) return -1;
    if (!slots) type->flags |= extras;
    for (int64_t i = 0; i < pyc_tuple_length(bases); i++) {
        type->flags |= ((Type *)pyc_tuple_items(bases)[i])->flags & extras;
    }

    /* Classes and modules keep their attributes in their own way. */
    if (type->flags & PYC_TYPE_META || pyc_static_base(type) == &pyc_module_type) {
        type->flags = (type->flags & ~extras) | (type->base->flags & extras);
    } else if (has_variable_size(type)) {
        type->flags &= ~(uint32_t)PYC_TYPE_WEAK;
    }
    uint32_t added = type->flags & ~type->base->flags;
    if (added & PYC_TYPE_HAS_DICT) {
        pyc_define_default(type, PYC_NAME("__dict__"), pyc_accessor_new(type, &pyc_dict_property));
    }
    if (added & PYC_TYPE_WEAK) {
        pyc_define_default(type, PYC_NAME("__weakref__"), pyc_accessor_new(type, &pyc_weakref_property));
    }
    return 0;
}

static Value with_implied_wrapper(Value name, Value value) {
    if (!pyc_is_exact(value, &pyc_function_type)) return value;
    if (name == PYC_NAME("__new__")) return pyc_function_wrapper_new(&pyc_staticmethod_type, value);
    bool takes_class = name == PYC_NAME("__init_subclass__") || name == PYC_NAME("__class_getitem__");
    return takes_class ? pyc_function_wrapper_new(&pyc_classmethod_type, value) : value;
}

static int copy_namespace(Type *type, Value namespace) {
    Value name, value;
    for (int64_t position = 0; pyc_dict_next(namespace, &position, &name, &value);) {
        if (pyc_is_str(name)) name = pyc_attribute_name(name);
        if (name == PYC_NAME("__qualname__")) {
            if (!pyc_is_str(value)) return pyc_fail(&pyc_TypeError, "type __qualname__ must be a str, not %T", value);
            type->details->qualname = value;
        } else if (name == PYC_NAME("__classcell__")) {
            if (!pyc_is_exact(value, &pyc_cell_type)) {
                return pyc_fail(&pyc_TypeError, "__classcell__ must be a nonlocal cell, not %R",
                                (Value)pyc_type_of(value));
            }
            pyc_op_cell_set(value, (Value)type);
        } else {
            pyc_define_member(type, name, with_implied_wrapper(name, value));
        }
    }
    pyc_define_default(type, PYC_NAME("__module__"), pyc_running_module());
    return 0;
}

/* The first class of the MRO that is a sequence or a mapping decides. Those of collections.abc say so in
 * __abc_tpflags__, with CPython's bits. */
static void inherit_pattern_flags(Type *type) {
    const uint32_t kinds = PYC_TYPE_SEQUENCE | PYC_TYPE_MAPPING;
    Value mro = type->details->mro;
    Value declared = pyc_own_member(type, PYC_NAME("__abc_tpflags__"));
    type->flags &= ~kinds;
    if (declared == pyc_small(1 << 5)) type->flags |= PYC_TYPE_SEQUENCE;
    if (declared == pyc_small(1 << 6)) type->flags |= PYC_TYPE_MAPPING;
    for (int64_t i = 0; i < pyc_tuple_length(mro) && !(type->flags & kinds); i++) {
        type->flags |= pyc_ready((Type *)pyc_tuple_items(mro)[i])->flags & kinds;
    }
}

static int announce_names(Type *type) {
    Value members = pyc_copy_members(type), name, member;
    for (int64_t position = 0; pyc_dict_next(members, &position, &name, &member);) {
        if (pyc_call_special(PYC_NAME("__set_name__"), (Value[]){member, (Value)type, name}, 3)) continue;
        pyc_note_pending(
            pyc_str_format("Error calling __set_name__ on '%T' instance %R in '%s'", member, name, type->name));
        return -1;
    }
    return 0;
}

static int announce_subclass(Type *type, Value keywords) {
    const Cell *hook = pyc_find_member(type, type, PYC_NAME("__init_subclass__")).cell;
    if (!hook) return 0;
    Value bound = pyc_bind(hook->contents, PYC_NULL, type);
    return bound && pyc_op_call_spread(bound, pyc_tuple_new(0), keywords) ? 0 : -1;
}

static Type *allocate_class(Type *metaclass, Type *base, Value bases) {
    Type *type = pyc_allocate(sizeof *type);
    *type = (Type){
        .shape = {.head = {&metaclass->shape}, .type = type},
        .base = base,
        .size = base->size,
        .flags = PYC_TYPE_READY | PYC_TYPE_HEAP | PYC_TYPE_SUBCLASSABLE | (base->flags & PYC_INHERITED_FLAGS),
        .details = pyc_allocate(sizeof(TypeDetails)),
    };
    /* A metaclass's mro() sees the class before it has its real one. */
    Value provisional_mro = pyc_op_add(pyc_tuple_of((Value)type), pyc_type_mro(base));
    *type->details = (TypeDetails){
        .bases = bases, .mro = provisional_mro, .members = pyc_dict_new(), .has_slots = base->details->has_slots};
    return type;
}

static int reject_unresolved_bases(Value bases) {
    for (int64_t i = 0; i < pyc_tuple_length(bases); i++) {
        Value base = pyc_tuple_items(bases)[i];
        Value resolver = pyc_is_type(base) ? PYC_DONE : pyc_find_attribute(base, PYC_NAME("__mro_entries__"));
        if (resolver == PYC_DONE) continue;
        return resolver ? pyc_fail(&pyc_TypeError, "type() doesn't support MRO entry resolution; use types.new_class()")
                        : -1;
    }
    return 0;
}

Value pyc_class_new(Type *metaclass, Value name, Value bases, Value namespace, Value keywords) {
    Type *winner = reject_unresolved_bases(bases) < 0 ? NULL : pyc_choose_metaclass(metaclass, bases);
    if (!winner) return PYC_NULL;
    if (winner != metaclass && pyc_ready(winner)->creator != pyc_type_type.creator) {
        Value creator = pyc_get_attribute((Value)winner, PYC_NAME("__new__"));
        return creator ? pyc_op_call_spread(creator, pyc_tuple_of((Value)winner, name, bases, namespace), keywords)
                       : PYC_NULL;
    }
    if (pyc_tuple_length(bases) == 0) bases = pyc_tuple_of((Value)&pyc_object_type);
    Type *base = pyc_choose_base(bases);
    if (!base) return PYC_NULL;

    Type *type = allocate_class(winner, base, bases);
    type->details->qualname = name;
    if (pyc_set_type_name(type, name) < 0 || copy_namespace(type, namespace) < 0 || lay_out(type) < 0) return PYC_NULL;
    pyc_define_default(type, PYC_NAME("__doc__"), PYC_NONE);
    if (pyc_own_member(type, PYC_NAME("__eq__"))) pyc_define_default(type, PYC_NAME("__hash__"), PYC_NONE);
    if (pyc_compute_mro(type) < 0) return PYC_NULL;
    inherit_pattern_flags(type);
    pyc_join_bases(type);
    pyc_type_changed(type);

    const Code *body = awaiting_class;
    if (body && body->plan && pyc_str_equal(name, pyc_code_fact(body, PYC_ABOUT_NAME))) {
        pyc_plan_adopt(type, body->plan);
    }
    for (const struct NamedPlan *each = pyc_named_plans; each && each->name && !type->details->plan; each++) {
        if (strcmp(each->name, type->name) == 0) pyc_plan_adopt(type, each->plan);
    }
    return announce_names(type) < 0 || announce_subclass(type, keywords) < 0 ? PYC_NULL : (Value)type;
}

/* Replaces each base that has __mro_entries__ with what that gives. The same tuple if there is none. */
static Value resolve_bases(Value bases) {
    Value resolved = pyc_list_new();
    bool has_changed = false;
    for (int64_t i = 0; i < pyc_tuple_length(bases); i++) {
        Value base = pyc_tuple_items(bases)[i];
        Value resolver = pyc_is_type(base) ? PYC_DONE : pyc_find_attribute(base, PYC_NAME("__mro_entries__"));
        Value entries = resolver == PYC_DONE ? pyc_tuple_of(base)
                        : resolver           ? pyc_call_with(resolver, bases)
                                             : PYC_NULL;
        if (!entries) return PYC_NULL;
        if (!pyc_is_a(entries, &pyc_tuple_type)) {
            return pyc_raise(&pyc_TypeError, "__mro_entries__ must return a tuple");
        }
        if (!pyc_list_extend(resolved, entries)) return PYC_NULL;
        has_changed |= resolver != PYC_DONE;
    }
    return has_changed ? pyc_tuple_from(resolved) : bases;
}

/* Takes `metaclass` out of the keywords. It may be any callable. */
static Value take_metaclass(Value bases, Value keywords) {
    Value metaclass = keywords ? pyc_dict_remove(keywords, PYC_NAME("metaclass")) : PYC_DONE;
    if (metaclass == PYC_DONE) {
        metaclass = (Value)(pyc_tuple_length(bases) ? pyc_type_of(pyc_tuple_items(bases)[0]) : &pyc_type_type);
    }
    return metaclass && pyc_is_type(metaclass) ? (Value)pyc_choose_metaclass((Type *)metaclass, bases) : metaclass;
}

static Value prepare_namespace(Value metaclass, Value name, Value bases, Value keywords) {
    Value prepare = pyc_find_attribute(metaclass, PYC_NAME("__prepare__"));
    if (prepare == PYC_DONE) return pyc_dict_new();
    Value namespace = prepare ? pyc_op_call_spread(prepare, pyc_tuple_of(name, bases), keywords) : PYC_NULL;
    if (!namespace || pyc_slots_of(namespace)->get_item) return namespace;
    return pyc_raise(&pyc_TypeError, "%s.__prepare__() must return a mapping, not %T",
                     pyc_is_type(metaclass) ? ((Type *)metaclass)->name : "<metaclass>", namespace);
}

/* Methods that use super() or __class__ need the metaclass to have passed the class's cell on to type.__new__. */
static Value check_class_cell(Value cell, Value type, Value name) {
    if (!type || cell == PYC_DONE || !pyc_is_exact(cell, &pyc_cell_type) || !pyc_is_type(type)) return type;
    Value contents = ((Cell *)cell)->contents;
    if (contents == type) return type;
    if (contents) return pyc_raise(&pyc_TypeError, "__class__ set to %R defining %R as %R", contents, name, type);
    return pyc_raise(&pyc_RuntimeError,
                     "__class__ not set defining %R as %R. Was __classcell__ propagated to type.__new__?", name, type);
}

Value pyc_op_build_class(Value body, Value name, Value bases, Value keywords) {
    Value written = pyc_tuple_from(bases);
    if (!written || !(bases = resolve_bases(written))) return PYC_NULL;
    Value metaclass = take_metaclass(bases, keywords);
    Value namespace = metaclass ? prepare_namespace(metaclass, name, bases, keywords) : PYC_NULL;
    if (!namespace || !pyc_call_with(body, namespace)) return PYC_NULL;
    if (bases != written && !pyc_op_set_item(namespace, PYC_NAME("__orig_bases__"), written)) return PYC_NULL;
    Value cell = pyc_is_a(namespace, &pyc_dict_type) ? pyc_dict_find(namespace, PYC_NAME("__classcell__")) : PYC_DONE;
    if (!cell) return PYC_NULL;

    const Code *outer = awaiting_class;
    awaiting_class = ((Function *)body)->code;
    Value type = pyc_op_call_spread(metaclass, pyc_tuple_of(name, bases, namespace), keywords);
    awaiting_class = outer;
    return check_class_cell(cell, type, name);
}
