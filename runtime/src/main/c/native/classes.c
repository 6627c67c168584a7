/* What namedtuple, dataclasses and abc need in order to make classes, in place of exec and of looking at frames.
 *
 * The functions that are made here are ordinary Python functions whose body is C, so the runtime binds their arguments,
 * applies their defaults and words their errors.
 */
#include "../module/module.h"

typedef struct InlineCache {
    Value words[PYC_CACHE_WORDS];
} InlineCache;

static AttributeCache *as_cache(InlineCache *cache) { return (AttributeCache *)cache; }

/* `code` is a zeroed block. The last `keyword_only` of the parameters are that. */
static Value synthesise(Code *code, Body body, Value qualname, Value name, Value parameters, int64_t keyword_only) {
    Value none = pyc_tuple_new(0);
    int64_t count = pyc_tuple_length(parameters);
    Unit *unit = pyc_allocate(sizeof(Unit));
    *unit = (Unit){.name = "<string>", .file = "<string>", .source = "", .constant_count = 2};
    unit->constants = pyc_allocate(2 * sizeof(Value));
    unit->constants[0] = none;
    unit->constants[1] = pyc_tuple_of(name, qualname, PYC_NONE, pyc_small(1), pyc_small(PYC_CODE_FUNCTION), parameters,
                                      pyc_small(0), pyc_small(count - keyword_only), pyc_small(keyword_only), PYC_FALSE,
                                      PYC_FALSE, none, none, none);
    pyc_module_of_unit(unit);
    code->body = body;
    code->unit = unit;
    code->frame_size = PYC_FRAME_LOCALS + count;
    code->description = 1;
    return pyc_function_new(code, PYC_NULL, PYC_NULL, PYC_NULL);
}

static Code *code_of(const Value *frame) { return ((Function *)frame[PYC_FRAME_FUNCTION])->code; }

Value pyc_construct_tuple(Value *frame, int64_t resume) {
    (void)resume;
    Value class = frame[PYC_FRAME_LOCALS];
    if (!pyc_is_type(class) || !pyc_is_subtype((Type *)class, &pyc_tuple_type)) {
        return pyc_raise(&pyc_TypeError, "tuple.__new__(X): X is not a subtype of tuple");
    }
    int64_t length = code_of(frame)->parameter_count - 1;
    Tuple *tuple = pyc_instantiate((Type *)class, sizeof(Tuple) + (size_t)length * sizeof(Value));
    tuple->length = length;
    for (int64_t i = 0; i < length; i++) tuple->items[i] = frame[PYC_FRAME_LOCALS + 1 + i];
    return (Value)tuple;
}

static Value tuple_constructor(Value qualname, Value parameters) {
    return synthesise(pyc_allocate(sizeof(Code)), pyc_construct_tuple, qualname, PYC_NAME("__new__"), parameters, 0);
}

typedef struct FieldStore {
    Value name;
    Value parameter; /* its position as a small int, or None */
    Value factory;   /* or None */
    InlineCache cache;
} FieldStore;

typedef struct Initialiser {
    Code code;
    Value from_factory; /* the default of a parameter that has a factory */
    Value passed_on;    /* the positions of the parameters for __post_init__, or None if there is no such method */
    bool is_frozen;
    int64_t store_count;
    FieldStore stores[];
} Initialiser;

static Value call_post_init(const Value *parameters, Value positions) {
    int64_t count = pyc_tuple_length(positions);
    Value args[count + 1];
    args[0] = parameters[0];
    for (int64_t i = 0; i < count; i++) args[i + 1] = parameters[pyc_small_value(pyc_tuple_items(positions)[i])];
    return pyc_call_named(PYC_NAME("__post_init__"), args, count + 1) ? PYC_NONE : PYC_NULL;
}

static Value initialise_fields(Value *frame, int64_t resume) {
    (void)resume;
    Initialiser *plan = (Initialiser *)code_of(frame);
    const Value *parameters = frame + PYC_FRAME_LOCALS;
    for (FieldStore *store = plan->stores; store < plan->stores + plan->store_count; store++) {
        Value value = store->parameter == PYC_NONE ? plan->from_factory : parameters[pyc_small_value(store->parameter)];
        if (value == plan->from_factory && !(value = pyc_call(store->factory, NULL, 0, PYC_NULL))) return PYC_NULL;
        bool stored = plan->is_frozen ? pyc_generic_set_attribute(parameters[0], store->name, value) == 0
                                      : pyc_store_attribute(parameters[0], store->name, value, as_cache(&store->cache));
        if (!stored) return PYC_NULL;
    }
    return plan->passed_on == PYC_NONE ? PYC_NONE : call_post_init(parameters, plan->passed_on);
}

static Value field_initialiser(Value qualname, Value parameters, Value keyword_only, Value stores, Value from_factory,
                               Value frozen, Value passed_on) {
    int64_t count = pyc_tuple_length(stores);
    Initialiser *plan = pyc_allocate(sizeof(Initialiser) + (size_t)count * sizeof(FieldStore));
    plan->from_factory = from_factory;
    plan->passed_on = passed_on;
    plan->is_frozen = frozen == PYC_TRUE;
    plan->store_count = count;
    for (int64_t i = 0; i < count; i++) {
        const Value *store = pyc_tuple_items(pyc_tuple_items(stores)[i]);
        plan->stores[i] =
            (FieldStore){.name = pyc_attribute_name(store[0]), .parameter = store[1], .factory = store[2]};
        if (!plan->stores[i].name) return PYC_NULL;
    }
    return synthesise(&plan->code, initialise_fields, qualname, PYC_NAME("__init__"), parameters,
                      pyc_small_value(keyword_only));
}

/* Reads a fixed list of attributes, each through an inline cache. */
typedef struct AttributeReader {
    Object head;
    int64_t count;
    struct {
        Value name;
        InlineCache cache;
    } attributes[];
} AttributeReader;

static Value reader_new(Value type, Value names) {
    int64_t count = pyc_tuple_length(names);
    AttributeReader *reader =
        pyc_instantiate((Type *)type, sizeof *reader + (size_t)count * sizeof reader->attributes[0]);
    reader->count = count;
    for (int64_t i = 0; i < count; i++) {
        if (!(reader->attributes[i].name = pyc_attribute_name(pyc_tuple_items(names)[i]))) return PYC_NULL;
    }
    return (Value)reader;
}

static Value read_one(AttributeReader *reader, int64_t index, Value object) {
    return pyc_load_attribute(object, reader->attributes[index].name, as_cache(&reader->attributes[index].cache));
}

static Value reader_read(AttributeReader *reader, Value object) {
    Value values[reader->count + 1];
    for (int64_t i = 0; i < reader->count; i++) {
        if (!(values[i] = read_one(reader, i, object))) return PYC_NULL;
    }
    return pyc_build_tuple(values, reader->count);
}

/* left.a == right.a and left.b == right.b and ... */
static Value reader_equal(AttributeReader *reader, Value left, Value right) {
    Value verdict = PYC_TRUE;
    for (int64_t i = 0; i < reader->count; i++) {
        int so_far = verdict == PYC_TRUE ? 1 : pyc_truth(verdict);
        if (so_far <= 0) return so_far < 0 ? PYC_NULL : verdict;
        Value mine = read_one(reader, i, left), theirs = mine ? read_one(reader, i, right) : PYC_NULL;
        if (!theirs || !(verdict = pyc_compare(mine, theirs, PYC_EQ))) return PYC_NULL;
    }
    return verdict;
}

static Type reader_type = {
    PYC_TYPE(reader_type, "dataclasses.AttributeReader"),
    .size = sizeof(AttributeReader),
    .flags = PYC_TYPE_HAS_ITEMS,
    .create = {"AttributeReader(names, /)", reader_new},
    .methods = (const Method[]){{"read(object, /)", reader_read}, {"equal(left, right, /)", reader_equal}, {0}},
};

static Value field_new(Value type, Value index, Value doc) {
    TupleField *field = pyc_instantiate((Type *)type, sizeof *field);
    field->doc = doc;
    return pyc_to_index(index, &pyc_OverflowError, &field->index) < 0 ? PYC_NULL : (Value)field;
}

static int field_assign(Value self, Value instance, Value value) {
    (void)self, (void)instance;
    return pyc_fail(&pyc_AttributeError, "can't %s attribute", value ? "set" : "delete");
}

static Value field_doc(Value self) { return ((TupleField *)self)->doc; }

static int field_set_doc(Value self, Value doc) {
    ((TupleField *)self)->doc = doc ? doc : PYC_NONE;
    return 0;
}

static Value field_repr(Value self) {
    return pyc_str_format("_tuplegetter(%ld, %R)", ((TupleField *)self)->index, field_doc(self));
}

static Type field_type = {
    PYC_TYPE(field_type, "collections._tuplegetter"),
    .size = sizeof(TupleField),
    .create = {"_tuplegetter(index, doc, /)", field_new},
    .properties = (const Property[]){{"__doc__", field_doc, field_set_doc}, {0}},
    .repr = field_repr,
    .bind = pyc_tuple_field_bind,
    .assign = field_assign,
};

enum { PATTERN_KINDS = PYC_TYPE_SEQUENCE | PYC_TYPE_MAPPING };

/* A class that is registered with Sequence or Mapping matches such patterns, as do its subclasses. */
static Value inherit_pattern_kind(Type *class, Type *source) {
    uint32_t kind = source->flags & PATTERN_KINDS;
    if (!kind || !(class->flags & PYC_TYPE_HEAP)) return PYC_NONE;
    class->flags = (class->flags & ~(uint32_t)PATTERN_KINDS) | kind;
    Value subclasses = pyc_call_named(PYC_NAME("__subclasses__"), (Value[]){(Value)&pyc_type_type, (Value)class}, 2);
    for (int64_t i = 0; subclasses && i < pyc_list_length(subclasses); i++) {
        if (!inherit_pattern_kind((Type *)pyc_list_at(subclasses, i), source)) return PYC_NULL;
    }
    return subclasses ? PYC_NONE : PYC_NULL;
}

/* Whether a function has these very objects as its defaults. Reading __kwdefaults__ would count as changing it. */
static Value has_defaults(Value self, Value defaults, Value keyword_defaults) {
    const Function *function = (Function *)self;
    Value own = function->keyword_defaults ? function->keyword_defaults : pyc_dict_new(), name, value;
    int64_t count = function->defaults ? pyc_tuple_length(function->defaults) : 0;
    bool is_same = count == pyc_tuple_length(defaults) && pyc_dict_length(own) == pyc_dict_length(keyword_defaults);
    while (is_same && count--) is_same = pyc_tuple_items(function->defaults)[count] == pyc_tuple_items(defaults)[count];
    for (int64_t position = 0; is_same && pyc_dict_next(own, &position, &name, &value);) {
        is_same = pyc_dict_find(keyword_defaults, name) == value;
    }
    return pyc_bool(is_same);
}

/* Sets an instance's attributes from a dict. It stops with False at a name that needs more than a plain store. */
static Value store_attributes(Value object, Value attributes) {
    Value name, value;
    for (int64_t position = 0; pyc_dict_next(attributes, &position, &name, &value);) {
        if (!pyc_is_exact_str(name) || pyc_type_lookup(pyc_type_of(object), name = pyc_intern(name))) return PYC_FALSE;
        if (pyc_generic_set_attribute(object, name, value) < 0) return PYC_NULL;
    }
    return PYC_TRUE;
}

/* Lets `await` take the generators of a function. True if it can now take whatever that returns. */
static Value make_awaitable(Value function) {
    Code *code = pyc_is_exact(function, &pyc_function_type) ? ((Function *)function)->code : NULL;
    if (code && code->kind == PYC_CODE_GENERATOR) code->is_awaitable = true;
    return pyc_bool(code && (code->is_awaitable || code->kind == PYC_CODE_COROUTINE));
}

/* Makes the named classes and functions of a module act as their counterparts do in CPython, where they are C: messages
 * give the module of such a class, and such a function does not become a method. */
static Value present_as_built_in(Value module_name, Value names) {
    Value module = pyc_op_import_module(module_name);
    for (int64_t i = 0; module && i < pyc_list_length(names); i++) {
        Value name = pyc_attribute_name(pyc_list_at(names, i)),
              member = name ? pyc_get_attribute(module, name) : PYC_NULL;
        if (!member) return PYC_NULL;
        if (pyc_is_exact(member, &pyc_function_type)) ((Function *)member)->poses_as_builtin = true;
        if (!pyc_is_type(member) || !(((Type *)member)->flags & PYC_TYPE_HEAP)) continue;
        if (pyc_set_attribute(member, PYC_NAME("__module__"), module_name) < 0) return PYC_NULL;
        ((Type *)member)->name = pyc_str_utf8(pyc_str_format("%S.%S", module_name, name), NULL);
    }
    return module ? PYC_NONE : PYC_NULL;
}

const NativeModule pyc_native_classes = {
    .name = "_native_classes",
    .functions =
        (const Method[]){
            {"tuple_constructor(qualname, parameters, /)", tuple_constructor},
            {"field_initialiser(qualname, parameters, keyword_only, stores, from_factory, frozen, passed_on, /)",
             field_initialiser},
            {"inherit_pattern_kind(cls, source, /)", inherit_pattern_kind},
            {"present_as_built_in(module, names, /)", present_as_built_in},
            {"has_defaults(function, defaults, keyword_defaults, /)", has_defaults},
            {"make_awaitable(function, /)", make_awaitable},
            {"running_module()", pyc_running_module},
            {"store_attributes(object, attributes, /)", store_attributes},
            {0},
        },
    .types = (Type *const[]){&reader_type, &field_type, NULL},
};
