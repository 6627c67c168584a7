/* super. The compiler supplies the two arguments of a bare super(). */
#include "descriptor.h"
#include "type.h"

typedef struct Super {
    Object head;
    Type *after;    /* the search starts past this class ... */
    Type *searched; /* ... in the MRO of this one; NULL if there is no instance */
    Value instance;
} Super;

static Type *class_to_search(Type *after, Value instance) {
    if (pyc_is_type(instance) && pyc_is_subtype((Type *)instance, after)) return (Type *)instance;
    if (pyc_is_a(instance, after)) return pyc_type_of(instance);
    Value claimed = pyc_find_attribute(instance, PYC_NAME("__class__"));
    if (!claimed) return NULL;
    if (claimed != PYC_DONE && pyc_is_type(claimed) && pyc_is_subtype((Type *)claimed, after)) return (Type *)claimed;
    bool is_class = pyc_is_type(instance);
    return (Type *)pyc_raise(
        &pyc_TypeError, "super(type, obj): obj (%s %s) is not an instance or subtype of type (%s).",
        is_class ? "type" : "instance of", is_class ? ((Type *)instance)->name : pyc_type_name(instance), after->name);
}

static Value super_initialise(Value self, Value after, Value instance) {
    Super *super = (Super *)self;
    if (!after) return pyc_raise(&pyc_RuntimeError, "super(): no arguments");
    if (!pyc_is_type(after)) return pyc_raise(&pyc_TypeError, "super() argument 1 must be a type, not %T", after);
    super->after = (Type *)after;
    super->instance = pyc_omitted(instance) ? PYC_NULL : instance;
    super->searched = super->instance ? class_to_search(super->after, instance) : NULL;
    return super->instance && !super->searched ? PYC_NULL : PYC_NONE;
}

Value pyc_super_new(Value after, Value instance) {
    Super *super = pyc_allocate(sizeof *super);
    super->head.shape = &pyc_super_type.shape;
    return super_initialise((Value)super, after, instance) ? (Value)super : PYC_NULL;
}

static Value super_create(Value type, Value args, Value kwargs) {
    (void)args, (void)kwargs;
    return (Value)pyc_instantiate((Type *)type, sizeof(Super));
}

static Value super_get_attribute(Value self, Value name) {
    const Super *super = (Super *)self;
    const Cell *cell = super->searched ? pyc_find_member(super->searched, super->after, name).cell : NULL;
    if (!cell || name == PYC_NAME("__class__")) return pyc_generic_get_attribute(self, name);
    return pyc_bind(cell->contents, super->instance == (Value)super->searched ? PYC_NULL : super->instance,
                    super->searched);
}

static Value super_bind(Value self, Value instance, Value owner) {
    (void)owner;
    const Super *super = (Super *)self;
    if (pyc_omitted(instance) || super->instance || !super->after) return self;
    return pyc_call_with((Value)pyc_type_of(self), (Value)super->after, instance);
}

static Value super_repr(Value self) {
    const Super *super = (Super *)self;
    const char *after = super->after ? super->after->name : "NULL";
    if (!super->searched) return pyc_str_format("<super: <class '%s'>, NULL>", after);
    return pyc_str_format("<super: <class '%s'>, <%s object>>", after, super->searched->name);
}

static Value super_after(Value self) { return pyc_or_none((Value)((Super *)self)->after); }
static Value super_instance(Value self) { return pyc_or_none(((Super *)self)->instance); }
static Value super_searched(Value self) { return pyc_or_none((Value)((Super *)self)->searched); }

Type pyc_super_type = {
    PYC_TYPE(pyc_super_type, "super"),
    .size = sizeof(Super),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .properties = (const Property[]){
        {"__thisclass__", super_after, pyc_read_only},
        {"__self__", super_instance, pyc_read_only},
        {"__self_class__", super_searched, pyc_read_only},
        {0},
    },
    .create = {"super(*args, **kwargs)", super_create},
    .initialise = {"super(type=, object=, /)", super_initialise},
    .repr = super_repr,
    .get_attribute = super_get_attribute,
    .bind = super_bind,
};
