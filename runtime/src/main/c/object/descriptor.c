/* The descriptors of __slots__, and of the computed attributes of built-in types. */
#include "descriptor.h"

#include "shape.h"
#include "type.h"

int pyc_check_receiver(const char *descriptor_name, Type *owner, Value instance) {
    if (pyc_likely(pyc_is_a(instance, owner))) return 0;
    return pyc_fail(&pyc_TypeError, "descriptor '%s' for '%s' objects doesn't apply to a '%T' object", descriptor_name,
                    owner->name, instance);
}

static int check_receiver(Value descriptor, Value instance) {
    const Slot *slot = (Slot *)descriptor;
    if (pyc_likely(pyc_is_a(instance, slot->owner))) return 0;
    return pyc_check_receiver(pyc_str_utf8(slot->name, NULL), slot->owner, instance);
}

static Value descriptor_name(Value self) { return ((Slot *)self)->name; }
static Value descriptor_owner(Value self) { return (Value)((Slot *)self)->owner; }

static Value descriptor_qualname(Value self) {
    return pyc_str_format("%S.%S", pyc_type_qualname(((Slot *)self)->owner), descriptor_name(self));
}

static Value descriptor_repr(Value self) {
    return pyc_str_format("<%s '%S' of '%s' objects>", pyc_is_exact(self, &pyc_slot_type) ? "member" : "attribute",
                          descriptor_name(self), ((Slot *)self)->owner->name);
}

static const Property descriptor_properties[] = {
    {"__name__", descriptor_name, NULL},
    {"__qualname__", descriptor_qualname, NULL},
    {"__objclass__", descriptor_owner, NULL},
    {0},
};

Value pyc_slot_new(Type *owner, Value name) {
    Slot *slot = pyc_allocate(sizeof *slot);
    *slot = (Slot){{&pyc_slot_type.shape}, owner, name};
    return (Value)slot;
}

/* Unlike other missing attributes, an empty slot names its class with the module, unless that is the main one. */
static Value raise_empty_slot(Value instance, Value name) {
    Type *type = pyc_type_of(instance);
    Value module = pyc_type_module(type);
    bool is_in_main = pyc_is_str(module) && pyc_str_equal(module, PYC_NAME("__main__"));
    Value class_name = is_in_main ? pyc_type_qualname(type) : pyc_type_full_name(type);
    Value message = pyc_str_format("'%S' object has no attribute '%S'", class_name, name);
    return pyc_raise_attribute_error(message, instance, name);
}

static Value slot_bind(Value self, Value instance, Value owner) {
    (void)owner;
    if (!instance) return self;
    if (check_receiver(self, instance) < 0) return PYC_NULL;
    Value value = pyc_field_load(instance, descriptor_name(self), true);
    return value == PYC_DONE ? raise_empty_slot(instance, descriptor_name(self)) : value;
}

static int slot_assign(Value self, Value instance, Value value) {
    Value name = descriptor_name(self);
    if (check_receiver(self, instance) < 0) return -1;
    if (value) return pyc_field_store(instance, name, true, value);
    if (pyc_field_delete(instance, name, true)) return 0;
    pyc_raise_with(&pyc_AttributeError, name);
    return -1;
}

Type pyc_slot_type = {
    PYC_TYPE(pyc_slot_type, "member_descriptor"),
    .properties = descriptor_properties,
    .repr = descriptor_repr,
    .bind = slot_bind,
    .assign = slot_assign,
};

Value pyc_accessor_new(Type *owner, const Property *property) {
    Accessor *accessor = pyc_allocate(sizeof *accessor);
    *accessor = (Accessor){{{&pyc_accessor_type.shape}, owner, pyc_intern(pyc_str_from_c(property->name))}, property};
    return (Value)accessor;
}

static Value accessor_bind(Value self, Value instance, Value owner) {
    (void)owner;
    if (!instance) return self;
    return check_receiver(self, instance) < 0 ? PYC_NULL : ((Accessor *)self)->property->get(instance);
}

static int accessor_assign(Value self, Value instance, Value value) {
    const Accessor *accessor = (Accessor *)self;
    if (check_receiver(self, instance) < 0) return -1;
    if (accessor->property->set) return accessor->property->set(instance, value);
    return pyc_fail(&pyc_AttributeError, "attribute '%S' of '%s' objects is not writable", descriptor_name(self),
                    accessor->descriptor.owner->name);
}

Type pyc_accessor_type = {
    PYC_TYPE(pyc_accessor_type, "getset_descriptor"),
    .properties = descriptor_properties,
    .repr = descriptor_repr,
    .bind = accessor_bind,
    .assign = accessor_assign,
};

int pyc_read_only(Value self, Value value) {
    (void)self, (void)value;
    return pyc_fail(&pyc_AttributeError, "readonly attribute");
}

/* A class or module may inherit __dict__ from an ordinary mixin, and yet keeps its attributes in its own way. */
static Value own_dict_accessor(Value self) {
    if (pyc_slots_of(self)->flags & PYC_TYPE_HAS_DICT) return PYC_NULL;
    return pyc_type_lookup(pyc_static_base(pyc_type_of(self)), PYC_NAME("__dict__"));
}

static Value get_dict(Value self) {
    Value accessor = own_dict_accessor(self);
    return accessor ? accessor_bind(accessor, self, PYC_NULL) : pyc_instance_dict(self);
}

static int set_dict(Value self, Value dict) {
    Value accessor = own_dict_accessor(self);
    if (accessor) return accessor_assign(accessor, self, dict);
    if (!dict && pyc_ready(pyc_static_base(pyc_type_of(self)))->flags & PYC_TYPE_HAS_DICT) {
        return pyc_fail(&pyc_TypeError, "cannot delete __dict__");
    }
    if (dict && !pyc_is_a(dict, &pyc_dict_type)) {
        return pyc_fail(&pyc_TypeError, "__dict__ must be set to a dictionary, not a '%T'", dict);
    }
    pyc_instance_set_dict(self, dict ? dict : pyc_dict_new());
    return 0;
}

const Property pyc_dict_property = {"__dict__", get_dict, set_dict};
