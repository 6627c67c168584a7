/* The attribute protocol in full. inline_cache.c takes the short cuts. */
#include "../call/builtin.h"
#include "shape.h"
#include "slot.h"
#include "type.h"

Value pyc_attribute_name(Value name) {
    if (pyc_likely(pyc_is_exact_str(name))) return ((Str *)name)->is_interned ? name : pyc_intern(name);
    if (!pyc_is_a(name, &pyc_str_type)) {
        return pyc_raise(&pyc_TypeError, "attribute name must be string, not '%T'", name);
    }
    int64_t size;
    const char *text = pyc_str_utf8(name, &size);
    return pyc_intern(pyc_str_from_utf8(text, size));
}

Value pyc_raise_missing_attribute(Value object, Value name) {
    return pyc_raise_no_attribute("'%T' object has no attribute '%S'", object, name);
}

/* PYC_DONE if there is nothing of that name. A descriptor's own AttributeError is a failure like any other. */
static Value look_up(Value object, Value name) {
    Type *type = pyc_type_of(object);
    Value member = pyc_type_lookup(type, name);
    const Type *kind = member ? pyc_slots_of(member) : NULL;
    if (kind && kind->bind && kind->assign) return kind->bind(member, object, (Value)type);
    Value own = pyc_field_load(object, name, false);
    if (own != PYC_DONE || !member) return own;
    return pyc_bind(member, object, type);
}

static Value unless_missing(Value found) { return !found && pyc_absorb(&pyc_AttributeError) ? PYC_DONE : found; }

Value pyc_generic_get_attribute(Value object, Value name) {
    Value found = look_up(object, name);
    return found == PYC_DONE ? pyc_raise_missing_attribute(object, name) : found;
}

Value pyc_generic_find_attribute(Value object, Value name) { return unless_missing(look_up(object, name)); }

int pyc_generic_set_attribute(Value object, Value name, Value value) {
    Type *type = pyc_slots_of(object);
    Value member = pyc_type_lookup(type, name);
    if (member && pyc_slots_of(member)->assign) return pyc_type_of(member)->assign(member, object, value);

    if (type->flags & PYC_TYPE_HAS_DICT) {
        if (value) return pyc_field_store(object, name, false, value);
        int was_present = pyc_field_delete(object, name, false);
        if (was_present == 0) pyc_raise_missing_attribute(object, name);
        return was_present > 0 ? 0 : -1;
    }
    if (member) return pyc_fail(&pyc_AttributeError, "'%T' object attribute '%S' is read-only", object, name);
    if (type->set_attribute != pyc_generic_set_attribute) return pyc_raise_missing_attribute(object, name), -1;
    const char *format = "'%T' object has no attribute '%S' and no __dict__ for setting new attributes";
    return pyc_raise_no_attribute(format, object, name), -1;
}

Value pyc_find_attribute(Value object, Value name) {
    const Type *type = pyc_slots_of(object);
    if (type->get_attribute == pyc_generic_get_attribute) return pyc_generic_find_attribute(object, name);
    if (type->get_attribute == pyc_type_get_attribute) return unless_missing(pyc_type_find_attribute(object, name));
    return unless_missing(type->get_attribute(object, name));
}

Value pyc_op_del_attribute(Value object, Value name) {
    return pyc_slots_of(object)->set_attribute(object, name, PYC_NULL) < 0 ? PYC_NULL : PYC_NONE;
}

bool pyc_acts_as_method(Value attribute) {
    const Type *type = pyc_type_of(attribute);
    if (type == &pyc_function_type) return pyc_function_binds(attribute);
    return type == &pyc_method_descriptor_type || type == &pyc_slot_wrapper_type;
}

Value pyc_call_member(Value attribute, const Value *args, int64_t positional, Value keywords) {
    bool is_method = pyc_acts_as_method(attribute);
    if (is_method && pyc_is_exact(attribute, &pyc_function_type)) {
        return pyc_call(attribute, args, positional, keywords);
    }
    /* No Python frame need lie between this call and the next, so nothing else would stop a cycle. */
    if (pyc_recursion_enter(" while calling a Python object") < 0) return PYC_NULL;
    Value result;
    if (is_method) {
        result = pyc_call(attribute, args, positional, keywords);
    } else {
        Value bound = pyc_bind(attribute, args[0], pyc_type_of(args[0]));
        result = bound ? pyc_call(bound, args + 1, positional - 1, keywords) : PYC_NULL;
    }
    pyc_recursion_leave();
    return result;
}

Value pyc_op_find_special(Value object, Value name) {
    Type *type = pyc_type_of(object);
    Value method = pyc_type_lookup(type, name);
    return method ? pyc_bind(method, object, type) : PYC_DONE;
}
