/* `list[int]`: types.GenericAlias. */
#include "type.h"

typedef struct GenericAlias {
    Object head;
    Value origin, arguments;
    Value parameters; /* the type variables among the arguments, once they have been asked for */
    bool is_unpacked; /* *tuple[int, ...] */
} GenericAlias;

static Value as_tuple(Value value) { return pyc_is_a(value, &pyc_tuple_type) ? value : pyc_tuple_of(value); }

static Value make_alias(Type *type, Value origin, Value arguments, bool is_unpacked) {
    GenericAlias *alias = pyc_instantiate(type, sizeof *alias);
    *alias = (GenericAlias){alias->head, origin, as_tuple(arguments), PYC_NULL, is_unpacked};
    return (Value)alias;
}

Value pyc_generic_alias_new(Value origin, Value arguments) {
    return make_alias(&pyc_generic_alias_type, origin, arguments, false);
}

static Value alias_create(Value type, Value origin, Value arguments) {
    return make_alias((Type *)type, origin, arguments, false);
}

static int has_attribute(Value object, Value name) {
    Value found = pyc_find_attribute(object, name);
    return found ? found != PYC_DONE : -1;
}

Value pyc_type_argument_repr(Value argument) {
    if (argument == PYC_ELLIPSIS) return PYC_NAME("...");
    int is_alias = has_attribute(argument, PYC_NAME("__origin__"));
    if (is_alias > 0) is_alias = has_attribute(argument, PYC_NAME("__args__"));
    if (is_alias) return is_alias < 0 ? PYC_NULL : pyc_repr(argument);

    Value name = pyc_find_attribute(argument, PYC_NAME("__qualname__"));
    Value module = name && name != PYC_DONE ? pyc_find_attribute(argument, PYC_NAME("__module__")) : name;
    if (pyc_omitted(module) || module == PYC_DONE) return module ? pyc_repr(argument) : PYC_NULL;
    bool is_builtin = pyc_is_str(module) && pyc_str_equal(module, PYC_NAME("builtins"));
    return is_builtin ? pyc_str(name) : pyc_str_format("%S.%S", module, name);
}

static void add_bracketed(TextBuilder *text, Value arguments, bool may_nest) {
    pyc_text_add_c(text, "[");
    for (int64_t i = 0; i < pyc_tuple_length(arguments) && !text->failed; i++) {
        Value argument = pyc_tuple_items(arguments)[i];
        if (i) pyc_text_add_c(text, ", ");
        if (may_nest && pyc_is_exact_list(argument)) add_bracketed(text, pyc_tuple_from(argument), false);
        else pyc_text_add(text, pyc_type_argument_repr(argument));
    }
    pyc_text_add_c(text, "]");
}

static Value alias_repr(Value self) {
    const GenericAlias *alias = (GenericAlias *)self;
    TextBuilder text = {0};
    if (alias->is_unpacked) pyc_text_add_c(&text, "*");
    pyc_text_add(&text, pyc_type_argument_repr(alias->origin));
    if (pyc_tuple_length(alias->arguments)) add_bracketed(&text, alias->arguments, true);
    else pyc_text_add_c(&text, "[()]");
    return pyc_text_finish(&text);
}

static Value alias_origin(Value self) { return ((GenericAlias *)self)->origin; }
static Value alias_arguments(Value self) { return ((GenericAlias *)self)->arguments; }
static Value alias_is_unpacked(Value self) { return pyc_bool(((GenericAlias *)self)->is_unpacked); }

static Value alias_parameters(Value self) {
    GenericAlias *alias = (GenericAlias *)self;
    if (!alias->parameters) alias->parameters = pyc_collect_type_parameters(alias->arguments);
    return alias->parameters;
}

static Value alias_unpacked_arguments(Value self) {
    const GenericAlias *alias = (GenericAlias *)self;
    return alias->is_unpacked && alias->origin == (Value)&pyc_tuple_type ? alias->arguments : PYC_NONE;
}

static Value alias_get_item(Value self, Value subscript) {
    const GenericAlias *alias = (GenericAlias *)self;
    Value parameters = alias_parameters(self);
    Value arguments =
        parameters ? pyc_substitute_type_parameters(self, alias->arguments, parameters, subscript) : PYC_NULL;
    return arguments ? make_alias(&pyc_generic_alias_type, alias->origin, arguments, alias->is_unpacked) : PYC_NULL;
}

static Value identity_of(Value self) {
    return pyc_tuple_of(alias_origin(self), alias_arguments(self), alias_is_unpacked(self));
}

static int64_t alias_hash(Value self) { return pyc_hash(identity_of(self)); }

static Value alias_compare(Value self, Value other, CompareOp op) {
    if ((op != PYC_EQ && op != PYC_NE) || !pyc_is_a(other, &pyc_generic_alias_type)) return PYC_NOT_IMPLEMENTED;
    return pyc_compare(identity_of(self), identity_of(other), op);
}

static Value alias_call(Value self, const Value *args, int64_t positional, Value keywords) {
    Value object = pyc_call(alias_origin(self), args, positional, keywords);
    if (!object || pyc_set_attribute(object, PYC_NAME("__orig_class__"), self) == 0) return object;
    return pyc_absorb(&pyc_AttributeError) || pyc_absorb(&pyc_TypeError) ? object : PYC_NULL;
}

/* Every other attribute is the origin's. */
static const char *const own_attributes[] = {
    "__class__",       "__bases__",     "__origin__", "__args__", "__unpacked__", "__parameters__",
    "__mro_entries__", "__reduce_ex__", "__reduce__", "__copy__", "__deepcopy__", "__typing_unpacked_tuple_args__",
};

static Value alias_get_attribute(Value self, Value name) {
    const char *text = pyc_str_utf8(name, NULL);
    for (size_t i = 0; i < sizeof own_attributes / sizeof *own_attributes; i++) {
        if (strcmp(text, own_attributes[i]) == 0) return pyc_generic_get_attribute(self, name);
    }
    return pyc_get_attribute(alias_origin(self), name);
}

static Value alias_dir(Value self) {
    Value names = pyc_dir(alias_origin(self));
    if (!names || !(names = pyc_set_from(names))) return PYC_NULL;
    for (size_t i = 0; i < sizeof own_attributes / sizeof *own_attributes; i++) {
        pyc_set_add(names, pyc_str_from_c(own_attributes[i]));
    }
    return pyc_list_from(names);
}

static Value step_to_unpacked(Value self, int64_t *cursor) {
    if ((*cursor)++) return PYC_DONE;
    return make_alias(&pyc_generic_alias_type, alias_origin(self), alias_arguments(self), true);
}

static PYC_CURSOR_TYPE(alias_iterator_type, "generic_alias_iterator");
static Value alias_iter(Value self) { return pyc_cursor_new(&alias_iterator_type, self, step_to_unpacked); }

static Value alias_mro_entries(Value self, Value bases) { return (void)bases, pyc_tuple_of(alias_origin(self)); }

static Value alias_reduce(Value self) {
    Value packed = pyc_tuple_of(alias_origin(self), alias_arguments(self));
    if (!((GenericAlias *)self)->is_unpacked) return pyc_tuple_of((Value)pyc_type_of(self), packed);
    Value subscripted = pyc_generic_alias_new(alias_origin(self), alias_arguments(self));
    Value pick = pyc_import_attribute("builtins", "max"); /* of the one item that iterating over an alias gives */
    return pick ? pyc_tuple_of(pick, pyc_tuple_of(subscripted)) : PYC_NULL;
}

static Value refuse_instance_check(Value self, Value value) {
    (void)self, (void)value;
    return pyc_raise(&pyc_TypeError, "isinstance() argument 2 cannot be a parameterized generic");
}

static Value refuse_subclass_check(Value self, Value type) {
    (void)self, (void)type;
    return pyc_raise(&pyc_TypeError, "issubclass() argument 2 cannot be a parameterized generic");
}

Type pyc_generic_alias_type = {
    PYC_TYPE(pyc_generic_alias_type, "types.GenericAlias"),
    .size = sizeof(GenericAlias),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_WEAK,
    .methods = (const Method[]){
        {"__mro_entries__(bases, /)", alias_mro_entries},
        {"__instancecheck__(instance, /)", refuse_instance_check},
        {"__subclasscheck__(subclass, /)", refuse_subclass_check},
        {"__reduce__()", alias_reduce},
        {"__dir__()", alias_dir},
        {0},
    },
    .properties = (const Property[]){
        {"__origin__", alias_origin, NULL},
        {"__args__", alias_arguments, NULL},
        {"__parameters__", alias_parameters, NULL},
        {"__unpacked__", alias_is_unpacked, NULL},
        {"__typing_unpacked_tuple_args__", alias_unpacked_arguments, NULL},
        {0},
    },
    .create = {"GenericAlias(origin, args, /)", alias_create},
    .repr = alias_repr,
    .hash = alias_hash,
    .compare = alias_compare,
    .call = alias_call,
    .binary = {[PYC_OR] = pyc_union_of},
    .get_item = alias_get_item,
    .iter = alias_iter,
    .get_attribute = alias_get_attribute,
};
