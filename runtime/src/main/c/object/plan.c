/* Checks the compiler's guesses about a class; program.h says what a ClassPlan promises. */
#include "descriptor.h"
#include "shape.h"
#include "type.h"

const struct NamedPlan *pyc_named_plans;

static Value planned_classes; /* a list, or PYC_NULL */

static Shape *planned_shape(const ClassPlan *plan, int64_t field_count) {
    return (Shape *)(plan->shapes + field_count * PYC_SHAPE_WORDS);
}

static Value interned(const char *name) { return pyc_intern(pyc_str_from_c(name)); }

static bool is_slot_named(Value descriptor, Value name) {
    return descriptor && pyc_is_exact(descriptor, &pyc_slot_type) && ((Slot *)descriptor)->name == name;
}

static bool names_items(Type *type, const ClassPlan *plan) {
    for (int64_t i = 0; i < plan->item_count; i++) {
        Value getter = pyc_type_lookup(type, interned(plan->field_names[i]));
        if (!getter || pyc_slots_of(getter)->bind != pyc_tuple_field_bind) return false;
        if (((TupleField *)getter)->index != i) return false;
    }
    return true;
}

static bool has_fields(const Type *type) { return type->flags & PYC_TYPE_HAS_DICT || type->details->has_slots; }

static bool suits(Type *type, const ClassPlan *plan) {
    if (!plan->item_count) return pyc_static_base(type) == &pyc_object_type && (has_fields(type) || !plan->field_count);
    return pyc_static_base(type) == &pyc_tuple_type && !has_fields(type) && names_items(type, plan);
}

static void lay_out_fields(Type *type, ClassPlan *plan) {

    /* The smallest block has room for a field, whatever the plan says. */
    Layout *layout = pyc_layout_new(type, planned_shape(plan, 0), 1, plan->capacity ? (int32_t)plan->capacity : 1);
    layout->plan = plan;
    for (int64_t i = 0; i < plan->field_count; i++) {
        Value name = interned(plan->field_names[i]);
        Shape *shape = planned_shape(plan, i + 1);
        pyc_shape_adopt(planned_shape(plan, i), shape, name, is_slot_named(pyc_type_lookup(type, name), name));
        shape->is_raw = plan->field_kinds[i] == 'f';
    }
}

void pyc_plan_adopt(Type *type, ClassPlan *plan) {
    if (planned_shape(plan, 0)->type || !suits(type, plan)) return;
    planned_shape(plan, 0)->type = type;
    if (has_fields(type)) lay_out_fields(type, plan);
    type->details->plan = plan;
    if (!planned_classes) planned_classes = pyc_list_new();
    pyc_list_append(planned_classes, (Value)type);
    pyc_plan_check(type);
}

static bool names_member(const ClassPlan *plan, Value name) {
    const char *text = pyc_str_utf8(name, NULL);
    for (int64_t i = 0; i < plan->member_count; i++) {
        if (strcmp(plan->members[i].name, text) == 0) return true;
    }
    return false;
}

int64_t pyc_plan_id_of_extension(const Shape *shape) {
    const ClassPlan *plan = shape->layout->plan;
    int64_t last_id = plan->first_id + plan->field_count;
    return shape->parent->id == last_id && !shape->has_dict && !names_member(plan, shape->name) ? last_id : 0;
}

static bool wraps(Value descriptor, Type *kind, Value function) {
    return pyc_is_exact(descriptor, kind) && ((FunctionWrapper *)descriptor)->function == function;
}

static bool is_as_planned(Type *type, const PlannedMember *member) {
    Value name = interned(member->name);
    Type *after = member->after ? planned_shape(member->after, 0)->type : NULL;
    bool is_unrelated = member->kind == PYC_MEMBER_UNRELATED;
    if (member->after && (after && pyc_is_subtype(type, after)) == is_unrelated) return false;
    Member found = pyc_find_member(type, is_unrelated ? NULL : after, name);
    if (member->kind == PYC_MEMBER_ABSENT || is_unrelated) return !found.cell || found.owner == &pyc_object_type;
    const ClassPlan *plan = type->details->plan;
    if (!found.cell || pyc_shape_find(planned_shape(plan, plan->field_count), name, false)) return false;
    Value on_metaclass = pyc_type_lookup(pyc_type_of((Value)type), name);
    if (on_metaclass && pyc_slots_of(on_metaclass)->assign) return false;

    Value actual = found.cell->contents, function = (Value)&member->code->first;
    switch (member->kind) {
    case PYC_MEMBER_METHOD: return actual == function;
    case PYC_MEMBER_STATIC: return wraps(actual, &pyc_staticmethod_type, function);
    case PYC_MEMBER_CLASS: return wraps(actual, &pyc_classmethod_type, function);
    default: /* With a __getattr__, the getter's AttributeError would not be the end of the matter. */
        return pyc_is_exact(actual, &pyc_property_type) && ((PropertyObject *)actual)->getter == function &&
               type->get_attribute == pyc_generic_get_attribute;
    }
}

static bool is_plain_field(Type *type, const Shape *field) {
    Value descriptor = pyc_type_lookup(type, field->name);
    if (field->is_slot) return is_slot_named(descriptor, field->name);
    return type->flags & PYC_TYPE_HAS_DICT && !(descriptor && pyc_slots_of(descriptor)->assign);
}

static bool holds(Type *type, const ClassPlan *plan) {
    if (!pyc_has_generic_lookup(type) || !names_items(type, plan)) return false;
    if (pyc_type_lookup(pyc_type_of((Value)type), PYC_NAME("__getattribute__")) !=
        pyc_type_lookup(&pyc_type_type, PYC_NAME("__getattribute__"))) {
        return false;
    }
    for (int64_t i = 1; i <= plan->field_count; i++) {
        if (!is_plain_field(type, planned_shape(plan, i))) return false;
    }
    for (int64_t i = 0; i < plan->member_count; i++) {
        if (!is_as_planned(type, &plan->members[i])) return false;
    }
    return true;
}

static void number_extensions(Shape *shape) {
    for (Shape *child = shape->first_child; child; child = child->next_sibling) {
        child->id = pyc_plan_id_of_extension(child);
        number_extensions(child);
    }
}

static bool just_takes_items(Type *type, const ClassPlan *plan) {
    Value creator = type->creator;
    if (pyc_is_exact(creator, &pyc_staticmethod_type)) creator = ((FunctionWrapper *)creator)->function;
    if (type->initialiser != pyc_object_type.initialiser || !pyc_is_exact(creator, &pyc_function_type)) return false;
    const Code *code = ((Function *)creator)->code;
    if (code->body != pyc_construct_tuple || code->parameter_count != 1 + plan->item_count) return false;
    const Value *parameters = pyc_tuple_items(pyc_code_fact(code, PYC_ABOUT_PARAMETERS));
    for (int64_t i = 0; i < plan->item_count; i++) {
        if (parameters[1 + i] != interned(plan->field_names[i])) return false;
    }
    return true;
}

void pyc_plan_check(Type *type) {
    ClassPlan *plan = type->details->plan;
    bool is_valid = holds(type, plan);
    for (int64_t i = 0; i <= plan->field_count; i++) planned_shape(plan, i)->id = is_valid ? plan->first_id + i : 0;
    number_extensions(planned_shape(plan, plan->field_count));
    if (!has_fields(type)) type->shape.id = planned_shape(plan, 0)->id;

    bool is_simply_created = plan->item_count ? just_takes_items(type, plan) : type->creator == pyc_object_type.creator;
    bool is_simply_made = pyc_type_of((Value)type)->call == pyc_type_type.call && is_simply_created &&
                          !(type->flags & (PYC_TYPE_ABSTRACT | PYC_TYPE_FINALISED));
    plan->type = is_valid ? (Value)type : PYC_DONE;
    plan->instantiable = is_valid && is_simply_made ? (Value)type : PYC_DONE;
}

void pyc_plans_check_all(void) {
    for (int64_t i = 0; planned_classes && i < pyc_list_length(planned_classes); i++) {
        pyc_plan_check((Type *)pyc_list_at(planned_classes, i));
    }
}

Value pyc_planned_method(Value owner, const char *name) {
    for (int64_t i = 0; planned_classes && i < pyc_list_length(planned_classes); i++) {
        const ClassPlan *plan = ((Type *)pyc_list_at(planned_classes, i))->details->plan;
        if (owner - (Value)plan->first_id > (Value)plan->field_count) continue;
        for (const PlannedMember *member = plan->members;; member++) {
            if (member->after || strcmp(member->name, name) != 0) continue;
            return (Value)member->code + (member->kind == PYC_MEMBER_METHOD ? PYC_UNBOUND : 0);
        }
    }
    /* object.__setattr__ is looked up on the class itself, and so takes no receiver. */
    return pyc_type_lookup((Type *)owner, interned(name)) + (owner == (Value)&pyc_object_type ? 0 : PYC_UNBOUND);
}
