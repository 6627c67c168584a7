/* `type`: calling a class, and its attributes. */
#include "type.h"

#include "../call/builtin.h"
#include "descriptor.h"

static bool is_heap(const Type *type) { return type->flags & PYC_TYPE_HEAP; }

Value pyc_type_short_name(Type *type) {
    if (is_heap(type)) return type->details->name;
    const char *dot = strrchr(type->name, '.');
    return pyc_str_from_c(dot ? dot + 1 : type->name);
}

Value pyc_type_qualname(Type *type) { return is_heap(type) ? type->details->qualname : pyc_type_short_name(type); }

Value pyc_type_module(Type *type) {
    if (is_heap(type)) return pyc_own_member(type, PYC_NAME("__module__"));
    const char *dot = strrchr(type->name, '.');
    return dot ? pyc_str_from_utf8(type->name, dot - type->name) : PYC_NAME("builtins");
}

Value pyc_type_full_name(Type *type) {
    Value module = pyc_type_module(type);
    if (!pyc_is_str(module) || pyc_str_equal(module, PYC_NAME("builtins"))) return pyc_type_qualname(type);
    return pyc_str_format("%S.%S", module, pyc_type_qualname(type));
}

static Value create(Type *type, const Value *args, int64_t positional, Value keywords) {
    Value creator = type->creator;
    if (!creator) return pyc_raise(&pyc_TypeError, "cannot create '%s' instances", type->name);
    if (!pyc_is_builtin_creator(creator)) {
        creator = pyc_get_attribute((Value)type, PYC_NAME("__new__"));
        return creator ? pyc_call_prepending(creator, (Value)type, args, positional, keywords) : PYC_NULL;
    }
    /* A subclass's __init__ may take keywords that the built-in __new__ knows nothing of. */
    const Signature *signature = ((Builtin *)creator)->signature;
    if (keywords && !signature->takes_keywords && type->initialiser != signature->owner->initialiser) {
        keywords = PYC_NULL;
    }
    return pyc_builtin_invoke((Builtin *)creator, (Value)type, args, positional, keywords);
}

static Value initialise(Value object, Type *type, const Value *args, int64_t positional, Value keywords) {
    Value initialiser = type->initialiser, result;
    if (initialiser == pyc_object_type.initialiser) return object;
    if (!is_heap(type)) {
        return pyc_builtin_invoke((Builtin *)initialiser, object, args, positional, keywords) ? object : PYC_NULL;
    }
    if (pyc_acts_as_method(initialiser)) result = pyc_call_prepending(initialiser, object, args, positional, keywords);
    else if ((result = pyc_bind(initialiser, object, type))) result = pyc_call(result, args, positional, keywords);
    if (result == PYC_NONE) return object;
    return result ? pyc_raise_initialiser_result(result) : PYC_NULL;
}

static bool has_plain_initialiser(Type *type) {
    return pyc_is_builtin_method_of(type->initialiser, type) &&
           ((Builtin *)type->initialiser)->function == pyc_BaseException.initialise.function;
}

/* The everyday calls of built-in types, without __new__ and __init__. PYC_DONE for the rest. */
static inline Value call_common_type(const Type *type, const Value *args, int64_t count) {
    if (count == 0) {
        if (type == &pyc_set_type) return pyc_set_new();
        return type == &pyc_list_type ? pyc_list_new() : type == &pyc_dict_type ? pyc_dict_new() : PYC_DONE;
    }
    if (type == &pyc_range_type && count <= 3) {
        return pyc_range_new(args[0], count > 1 ? args[1] : PYC_NULL, count > 2 ? args[2] : PYC_NULL);
    }
    if (count > 1) return PYC_DONE;
    if (type == &pyc_str_type) return pyc_str(args[0]);
    if (type == &pyc_int_type) return pyc_int_of(args[0]);
    if (type == &pyc_list_type) return pyc_list_from(args[0]);
    if (type == &pyc_tuple_type) return pyc_tuple_from(args[0]);
    if (type == &pyc_set_type) return pyc_set_from(args[0]);
    return type == &pyc_float_type ? pyc_float_of(args[0]) : PYC_DONE;
}

static __attribute__((noinline)) Value call_any_type(Type *type, const Value *args, int64_t positional,
                                                     Value keywords) {
    bool has_arguments = positional || keywords;
    if (type->creator == pyc_object_type.creator &&
        (!has_arguments || type->initialiser != pyc_object_type.initialiser)) {
        Value object = pyc_object_new(type);
        return object ? initialise(object, type, args, positional, keywords) : PYC_NULL;
    }
    if (!keywords && type->creator && type->creator == pyc_BaseException.creator) {
        Value exception = pyc_plain_exception(type, args, positional);
        return has_plain_initialiser(type) ? exception : initialise(exception, type, args, positional, PYC_NULL);
    }
    if (type == &pyc_super_type && positional == 2 && !keywords) return pyc_super_new(args[0], args[1]);
    if (type == &pyc_type_type && positional != 3) {
        if (positional != 1) return pyc_raise(&pyc_TypeError, "type() takes 1 or 3 arguments");
        return keywords ? pyc_raise(&pyc_TypeError, "type() takes no keyword arguments") : (Value)pyc_type_of(args[0]);
    }
    Value object = create(type, args, positional, keywords);
    if (!object || !pyc_is_a(object, type)) return object;
    return initialise(object, pyc_slots_of(object), args, positional, keywords);
}

static Value dict_of_keywords(const Value *values, Value keywords) {
    Value dict = pyc_dict_new();
    for (int64_t i = 0; i < pyc_tuple_length(keywords); i++) {
        if (pyc_dict_store(dict, pyc_tuple_items(keywords)[i], values[i]) < 0) return PYC_NULL;
    }
    return dict;
}

static Value type_call(Value self, const Value *args, int64_t positional, Value keywords) {
    Type *type = pyc_ready((Type *)self);
    if (keywords && type == &pyc_dict_type && positional == 0) return dict_of_keywords(args, keywords);
    Value made = is_heap(type) || keywords ? PYC_DONE : call_common_type(type, args, positional);
    return made != PYC_DONE ? made : call_any_type(type, args, positional, keywords);
}

static Value type_create(Value metaclass, Value args, Value kwargs) {
    static Type *const expected[] = {&pyc_str_type, &pyc_tuple_type, &pyc_dict_type};
    const Value *items = pyc_tuple_items(args);
    if (pyc_tuple_length(args) != 3) {
        return pyc_raise(&pyc_TypeError, "type.__new__() takes exactly 3 arguments (%ld given)",
                         pyc_tuple_length(args));
    }
    for (int i = 0; i < 3; i++) {
        if (pyc_is_a(items[i], expected[i])) continue;
        return pyc_raise(&pyc_TypeError, "type.__new__() argument %d must be %s, not %s", i + 1, expected[i]->name,
                         items[i] == PYC_NONE ? "None" : pyc_type_name(items[i]));
    }
    return pyc_class_new((Type *)metaclass, items[0], items[1], items[2], kwargs);
}

static Value type_initialise(Value self, Value args, Value kwargs) {
    (void)self;
    int64_t count = pyc_tuple_length(args);
    if (count == 1 && kwargs) return pyc_raise(&pyc_TypeError, "type.__init__() takes no keyword arguments");
    return count == 1 || count == 3 ? PYC_NONE : pyc_raise(&pyc_TypeError, "type.__init__() takes 1 or 3 arguments");
}

Value pyc_type_find_attribute(Value type, Value name) {
    Type *metaclass = pyc_type_of(type);
    Value on_metaclass = pyc_type_lookup(metaclass, name);
    const Type *kind = on_metaclass ? pyc_slots_of(on_metaclass) : NULL;
    if (!(kind && kind->bind && kind->assign)) {
        Value member = pyc_type_lookup((Type *)type, name);
        if (member) return pyc_bind(member, PYC_NULL, (Type *)type);
    }
    return on_metaclass ? pyc_bind(on_metaclass, type, metaclass) : PYC_DONE;
}

static Value raise_missing(Value type, Value name) {
    pyc_raise(&pyc_AttributeError, "type object '%s' has no attribute '%S'", ((Type *)type)->name, name);
    Value error = pyc_pending;
    pyc_set_attribute(error, PYC_NAME("name"), name);
    pyc_set_attribute(error, PYC_NAME("obj"), type);
    return PYC_NULL;
}

Value pyc_type_get_attribute(Value type, Value name) {
    Value found = pyc_type_find_attribute(type, name);
    return found == PYC_DONE ? raise_missing(type, name) : found;
}

static int check_mutable(Value type, Value name) {
    if (is_heap((Type *)type)) return 0;
    return pyc_fail(&pyc_TypeError, "cannot set %R attribute of immutable type '%s'", name, ((Type *)type)->name);
}

static int store_member(Value type, Value name, Value value) {
    if (check_mutable(type, name) < 0) return -1;
    if (!value && !pyc_own_member((Type *)type, name)) return raise_missing(type, name), -1;
    pyc_assign_member((Type *)type, name, value);
    return 0;
}

int pyc_type_set_attribute(Value type, Value name, Value value) {
    if (check_mutable(type, name) < 0) return -1;
    Value on_metaclass = pyc_type_lookup(pyc_type_of(type), name);
    const Type *kind = on_metaclass ? pyc_slots_of(on_metaclass) : NULL;
    return kind && kind->assign ? kind->assign(on_metaclass, type, value) : store_member(type, name, value);
}

/* For the attributes that every class has. */
static int check_assignment(Value type, Value name, Value value) {
    if (check_mutable(type, name) < 0) return -1;
    if (value) return 0;
    return pyc_fail(&pyc_TypeError, "cannot delete %R attribute of immutable type '%s'", name, ((Type *)type)->name);
}

static int check_new_name(Value type, Value attribute, Value value) {
    if (check_assignment(type, attribute, value) < 0) return -1;
    if (pyc_is_str(value)) return 0;
    return pyc_fail(&pyc_TypeError, "can only assign string to %s.%S, not '%T'", ((Type *)type)->name, attribute,
                    value);
}

static int replace_member(Value type, Value name, Value value) {
    return check_assignment(type, name, value) < 0 ? -1 : store_member(type, name, value);
}

/* The static types keep descriptors for their instances under some of the names that describe a class. */
static Value own_description(Value type, Value name) {
    return is_heap((Type *)type) ? pyc_own_member((Type *)type, name) : PYC_NULL;
}

static Value get_name(Value self) { return pyc_type_short_name((Type *)self); }
static int set_name(Value self, Value name) {
    return check_new_name(self, PYC_NAME("__name__"), name) < 0 ? -1 : pyc_set_type_name((Type *)self, name);
}

static Value get_qualname(Value self) { return pyc_type_qualname((Type *)self); }
static int set_qualname(Value self, Value name) {
    if (check_new_name(self, PYC_NAME("__qualname__"), name) < 0) return -1;
    ((Type *)self)->details->qualname = name;
    return 0;
}

static Value get_module(Value self) { return pyc_type_module((Type *)self); }
static int set_module(Value self, Value module) { return replace_member(self, PYC_NAME("__module__"), module); }

static Value get_doc(Value self) {
    Value doc = own_description(self, PYC_NAME("__doc__"));
    return doc ? pyc_bind(doc, PYC_NULL, (Type *)self) : PYC_NONE;
}
static int set_doc(Value self, Value doc) { return replace_member(self, PYC_NAME("__doc__"), doc); }

static Value get_mro(Value self) { return pyc_type_mro((Type *)self); }
static Value get_base(Value self) { return pyc_ready((Type *)self)->base ? (Value)((Type *)self)->base : PYC_NONE; }

static Value get_bases(Value self) {
    pyc_type_mro((Type *)self);
    return ((Type *)self)->details->bases;
}
static int set_bases(Value self, Value bases) {
    return check_assignment(self, PYC_NAME("__bases__"), bases) < 0 ? -1 : pyc_set_bases(self, bases);
}

static Value get_dict(Value self) { return pyc_mappingproxy_new(pyc_type_mirror((Type *)self)); }

static Value get_annotations(Value self) {
    Value name = PYC_NAME("__annotations__");
    if (!is_heap((Type *)self)) return raise_missing(self, name);
    if (!own_description(self, name)) pyc_assign_member((Type *)self, name, pyc_dict_new());
    return pyc_bind(own_description(self, name), PYC_NULL, (Type *)self);
}
static int set_annotations(Value self, Value value) { return store_member(self, PYC_NAME("__annotations__"), value); }

static Value get_type_parameters(Value self) {
    Value parameters = own_description(self, PYC_NAME("__type_params__"));
    return parameters ? parameters : pyc_tuple_new(0);
}
static int set_type_parameters(Value self, Value value) {
    return replace_member(self, PYC_NAME("__type_params__"), value);
}

static Value get_abstract_methods(Value self) {
    Value name = PYC_NAME("__abstractmethods__"), methods = own_description(self, name);
    return methods ? methods : pyc_raise_with(&pyc_AttributeError, name);
}

static int set_abstract_methods(Value self, Value methods) {
    Type *type = (Type *)self;
    Value name = PYC_NAME("__abstractmethods__");
    int is_abstract = methods ? pyc_truth(methods) : 0;
    if (is_abstract < 0 || check_mutable(self, name) < 0) return -1;
    type->flags = is_abstract ? type->flags | PYC_TYPE_ABSTRACT : type->flags & ~(uint32_t)PYC_TYPE_ABSTRACT;
    return store_member(self, name, methods);
}

/* The bits of CPython's tp_flags that programs test. */
static Value get_flags(Value self) {
    static const struct { uint32_t ours, theirs; } bits[] = {
        {PYC_TYPE_SEQUENCE, 1 << 5},      {PYC_TYPE_MAPPING, 1 << 6}, {PYC_TYPE_HEAP, 1 << 9},
        {PYC_TYPE_SUBCLASSABLE, 1 << 10}, {PYC_TYPE_READY, 1 << 12},  {PYC_TYPE_ABSTRACT, 1 << 20},
    };
    int64_t flags = 0;
    for (size_t i = 0; i < sizeof bits / sizeof *bits; i++) {
        if (pyc_ready((Type *)self)->flags & bits[i].ours) flags |= bits[i].theirs;
    }
    return pyc_small(flags);
}

static Value type_instancecheck(Value self, Value value) {
    return pyc_bool_or_failure(pyc_default_is_instance(value, self));
}
static Value type_subclasscheck(Value self, Value other) {
    return pyc_bool_or_failure(pyc_default_is_subclass(other, self));
}
/* Built-in types join their bases when they are first used, so the exceptions among them are put in order here. */
static Value type_subclasses(Value self) {
#define ADDRESS_OF(name) &pyc_##name,
    static Type *const exceptions[] = {PYC_EXCEPTIONS(ADDRESS_OF) NULL};
    if (is_heap((Type *)self) || !pyc_is_subtype((Type *)self, &pyc_BaseException)) {
        return pyc_type_subclasses((Type *)self);
    }
    Value subclasses = pyc_list_new(), classes = pyc_ready((Type *)self)->details->subclasses;
    for (Type *const *each = exceptions; *each; each++) {
        if ((*each)->base == (Type *)self) pyc_list_append(subclasses, (Value)*each);
    }
    return !classes || pyc_list_extend(subclasses, classes) ? subclasses : PYC_NULL;
}

static Value type_mro(Value self) { return pyc_linearise((Type *)self); }
static Value type_repr(Value self) { return pyc_str_format("<class '%S'>", pyc_type_full_name((Type *)self)); }

static Value type_prepare(Value metaclass, Value args, Value kwargs) {
    (void)metaclass, (void)args, (void)kwargs;
    return pyc_dict_new();
}

Type pyc_type_type = {
    PYC_TYPE(pyc_type_type, "type"),
    .size = sizeof(Type),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_META | PYC_TYPE_WEAK,
    .methods = (const Method[]){
        {"mro()", type_mro},
        {"__subclasses__()", type_subclasses},
        {"__instancecheck__(instance, /)", type_instancecheck},
        {"__subclasscheck__(subclass, /)", type_subclasscheck},
        {"__dir__()", pyc_type_dir},
        {"class __prepare__(*args, **kwargs)", type_prepare},
        {0},
    },
    .properties = (const Property[]){
        {"__name__", get_name, set_name},
        {"__qualname__", get_qualname, set_qualname},
        {"__module__", get_module, set_module},
        {"__doc__", get_doc, set_doc},
        {"__base__", get_base, pyc_read_only},
        {"__bases__", get_bases, set_bases},
        {"__mro__", get_mro, NULL},
        {"__dict__", get_dict, NULL},
        {"__flags__", get_flags, pyc_read_only},
        {"__annotations__", get_annotations, set_annotations},
        {"__type_params__", get_type_parameters, set_type_parameters},
        {"__abstractmethods__", get_abstract_methods, set_abstract_methods},
        {0},
    },
    .create = {"type(*args, **kwargs)", type_create},
    .initialise = {"type(*args, **kwargs)", type_initialise},
    .repr = type_repr,
    .call = type_call,
    .binary = {[PYC_OR] = pyc_union_of},
    .get_attribute = pyc_type_get_attribute,
    .set_attribute = pyc_type_set_attribute,
};

Value pyc_raise_initialiser_result(Value result) {
    return pyc_raise(&pyc_TypeError, "__init__() should return None, not '%T'", result);
}
