/* property, classmethod and staticmethod. */
#include "descriptor.h"
#include "type.h"

static int is_abstract(Value function) {
    Value mark = function ? pyc_find_attribute(function, PYC_NAME("__isabstractmethod__")) : PYC_DONE;
    return mark == PYC_DONE ? 0 : mark ? pyc_truth(mark) : -1;
}

static Value create_blank(Value type, Value args, Value kwargs) {
    (void)args, (void)kwargs;
    return (Value)pyc_instantiate((Type *)type, ((Type *)type)->size);
}

static Value property_initialise(Value self, Value getter, Value setter, Value deleter, Value doc) {
    PropertyObject *property = (PropertyObject *)self;
    bool was_in_use = property->getter != PYC_NULL;
    *property = (PropertyObject){property->head, pyc_unless_none(getter), pyc_unless_none(setter),
                                 pyc_unless_none(deleter), .doc = pyc_unless_none(doc)};
    if (was_in_use) pyc_any_class_changed();
    if (!property->doc && property->getter) {
        doc = pyc_find_attribute(getter, PYC_NAME("__doc__"));
        if (!doc) return PYC_NULL;
        property->doc = doc == PYC_DONE ? PYC_NULL : pyc_unless_none(doc);
        property->has_getter_doc = property->doc != PYC_NULL;
    }
    /* A subclass's own __doc__ would hide the property's. */
    if (pyc_is_exact(self, &pyc_property_type)) return PYC_NONE;
    if (pyc_set_attribute(self, PYC_NAME("__doc__"), pyc_or_none(property->doc)) == 0) return PYC_NONE;
    return !property->has_getter_doc && pyc_absorb(&pyc_AttributeError) ? PYC_NONE : PYC_NULL;
}

/* PYC_DONE if it has none. */
static Value find_name(const PropertyObject *property) {
    if (property->name) return property->name;
    return property->getter ? pyc_find_attribute(property->getter, PYC_NAME("__name__")) : PYC_DONE;
}

static Value raise_lacking(const PropertyObject *property, Value instance, const char *function) {
    Value name = find_name(property), owner = pyc_type_qualname(pyc_type_of(instance));
    if (!name) return PYC_NULL;
    if (name == PYC_DONE) return pyc_raise(&pyc_AttributeError, "property of %R object has no %s", owner, function);
    return pyc_raise(&pyc_AttributeError, "property %R of %R object has no %s", name, owner, function);
}

static Value property_bind(Value self, Value instance, Value owner) {
    (void)owner;
    const PropertyObject *property = (PropertyObject *)self;
    if (!instance) return self;
    return property->getter ? pyc_call_with(property->getter, instance) : raise_lacking(property, instance, "getter");
}

static int property_assign(Value self, Value instance, Value value) {
    const PropertyObject *property = (PropertyObject *)self;
    Value function = value ? property->setter : property->deleter;
    Value result = function ? pyc_call(function, (Value[]){instance, value}, value ? 2 : 1, PYC_NULL)
                            : raise_lacking(property, instance, value ? "setter" : "deleter");
    return result ? 0 : -1;
}

/* Each function that is omitted is taken from the original. */
static Value copy_with(Value self, Value getter, Value setter, Value deleter) {
    const PropertyObject *old = (PropertyObject *)self;
    Value copy = pyc_call_with((Value)pyc_type_of(self), pyc_omitted(getter) ? pyc_or_none(old->getter) : getter,
                               pyc_omitted(setter) ? pyc_or_none(old->setter) : setter,
                               pyc_omitted(deleter) ? pyc_or_none(old->deleter) : deleter,
                               old->has_getter_doc ? PYC_NONE : pyc_or_none(old->doc));
    if (copy && pyc_is_a(copy, &pyc_property_type)) ((PropertyObject *)copy)->name = old->name;
    return copy;
}

static Value with_getter(Value self, Value function) { return copy_with(self, function, PYC_NULL, PYC_NULL); }
static Value with_setter(Value self, Value function) { return copy_with(self, PYC_NULL, function, PYC_NULL); }
static Value with_deleter(Value self, Value function) { return copy_with(self, PYC_NULL, PYC_NULL, function); }

static Value property_getter(Value self) { return pyc_or_none(((PropertyObject *)self)->getter); }
static Value property_setter(Value self) { return pyc_or_none(((PropertyObject *)self)->setter); }
static Value property_deleter(Value self) { return pyc_or_none(((PropertyObject *)self)->deleter); }
static Value property_doc(Value self) { return pyc_or_none(((PropertyObject *)self)->doc); }

static int set_property_doc(Value self, Value doc) {
    ((PropertyObject *)self)->doc = doc;
    return 0;
}

static Value property_name(Value self) {
    Value name = find_name((PropertyObject *)self);
    return name == PYC_DONE ? pyc_raise(&pyc_AttributeError, "'property' object has no attribute '__name__'") : name;
}

static int set_property_name(Value self, Value name) {
    ((PropertyObject *)self)->name = name;
    return 0;
}

static Value property_learn_name(Value self, Value owner, Value name) {
    (void)owner;
    set_property_name(self, name);
    return PYC_NONE;
}

static Value property_is_abstract(Value self) {
    const PropertyObject *property = (PropertyObject *)self;
    int result = is_abstract(property->getter);
    if (result == 0) result = is_abstract(property->setter);
    if (result == 0) result = is_abstract(property->deleter);
    return pyc_bool_or_failure(result);
}

Type pyc_property_type = {
    PYC_TYPE(pyc_property_type, "property"),
    .size = sizeof(PropertyObject),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .methods = (const Method[]){
        {"getter(function, /)", with_getter},
        {"setter(function, /)", with_setter},
        {"deleter(function, /)", with_deleter},
        {"__set_name__(owner, name, /)", property_learn_name},
        {0},
    },
    .properties = (const Property[]){
        {"fget", property_getter, pyc_read_only},
        {"fset", property_setter, pyc_read_only},
        {"fdel", property_deleter, pyc_read_only},
        {"__doc__", property_doc, set_property_doc},
        {"__name__", property_name, set_property_name},
        {"__isabstractmethod__", property_is_abstract, NULL},
        {0},
    },
    .create = {"property(*args, **kwargs)", create_blank},
    .initialise = {"property(fget=, fset=, fdel=, doc=)", property_initialise},
    .bind = property_bind,
    .assign = property_assign,
};

Value pyc_function_wrapper_new(Type *kind, Value function) {
    FunctionWrapper *wrapper = pyc_instantiate(kind, sizeof *wrapper);
    wrapper->function = function;
    return (Value)wrapper;
}

static Value wrapped_function(Value self) { return pyc_or_none(((FunctionWrapper *)self)->function); }

static Value wrapper_initialise(Value self, Value function) {
    FunctionWrapper *wrapper = (FunctionWrapper *)self;
    bool was_in_use = wrapper->function != PYC_NULL;
    wrapper->function = function;
    if (was_in_use) pyc_any_class_changed();

    Value names[] = {PYC_NAME("__module__"), PYC_NAME("__name__"), PYC_NAME("__qualname__"), PYC_NAME("__doc__"),
                     PYC_NAME("__annotations__")};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        Value value = pyc_find_attribute(function, names[i]);
        if (!value || (value != PYC_DONE && pyc_set_attribute(self, names[i], value) < 0)) return PYC_NULL;
    }
    return PYC_NONE;
}

static Value wrapper_is_abstract(Value self) {
    int result = is_abstract(((FunctionWrapper *)self)->function);
    return pyc_bool_or_failure(result);
}

static Value wrapper_repr(Value self) {
    return pyc_str_format("<%s(%R)>", pyc_static_base(pyc_type_of(self))->name, wrapped_function(self));
}

static Value classmethod_bind(Value self, Value instance, Value owner) {
    return pyc_method_new(wrapped_function(self), owner ? owner : (Value)pyc_type_of(instance));
}

static Value staticmethod_bind(Value self, Value instance, Value owner) {
    (void)instance, (void)owner;
    return wrapped_function(self);
}

static Value staticmethod_call(Value self, const Value *args, int64_t positional, Value keywords) {
    return pyc_call(wrapped_function(self), args, positional, keywords);
}

static const Property wrapper_properties[] = {
    {"__func__", wrapped_function, pyc_read_only},
    {"__wrapped__", wrapped_function, pyc_read_only},
    {"__isabstractmethod__", wrapper_is_abstract, NULL},
    {0},
};

Type pyc_classmethod_type = {
    PYC_TYPE(pyc_classmethod_type, "classmethod"),
    .size = sizeof(FunctionWrapper),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_HAS_DICT,
    .properties = wrapper_properties,
    .create = {"classmethod(*args, **kwargs)", create_blank},
    .initialise = {"classmethod(function, /)", wrapper_initialise},
    .repr = wrapper_repr,
    .bind = classmethod_bind,
};

Type pyc_staticmethod_type = {
    PYC_TYPE(pyc_staticmethod_type, "staticmethod"),
    .size = sizeof(FunctionWrapper),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_HAS_DICT,
    .properties = wrapper_properties,
    .create = {"staticmethod(*args, **kwargs)", create_blank},
    .initialise = {"staticmethod(function, /)", wrapper_initialise},
    .repr = wrapper_repr,
    .call = staticmethod_call,
    .bind = staticmethod_bind,
};
