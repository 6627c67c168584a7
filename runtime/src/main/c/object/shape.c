/* Hidden classes. An instance's fields follow its built-in part, in the order in which it gained them, and its shape
 * names them. Fields that outgrow the instance move to an array. Attributes move to a real dict, which is then kept in
 * a hidden slot, when the program asks for __dict__ or uses so many names that shapes stop paying.
 */
#include "shape.h"

#include "type.h"

enum {
    TRIAL_CAPACITY = 29,
    TRIAL_INSTANCES = 8,
    MOST_ATTRIBUTES = 128,
    MOST_SHAPES = 2048,
    LEAST_ARRAY = 4,
};

typedef struct Field {
    Value name, value;
    bool is_slot;
} Field;

Layout *pyc_layout_new(Type *type, Shape *root, int64_t first_word, int32_t capacity) {
    Layout *layout = pyc_allocate(sizeof *layout);
    if (!root) root = pyc_allocate(sizeof *root);
    *layout = (Layout){
        .type = type, .root = root, .next = type->details->layouts, .first_word = first_word, .capacity = capacity};
    type->details->layouts = layout;
    root->type = type;
    root->layout = layout;
    return layout;
}

/* The newest layout that suits, if any. */
static Layout *find_layout(Type *type, int64_t first_word, bool is_inline) {
    Layout *layout = type->details->layouts;
    while (layout && (layout->first_word != first_word || (layout->capacity > 0) != is_inline)) layout = layout->next;
    return layout;
}

static Layout *array_layout(Type *type, int64_t first_word) {
    Layout *layout = find_layout(type, first_word, false);
    return layout ? layout : pyc_layout_new(type, NULL, first_word, 0);
}

/* A few roomy instances show how many fields the rest will need. */
static Layout *start_trial(Type *type, int64_t first_word, int32_t known_need) {
    Layout *layout = pyc_layout_new(type, NULL, first_word, known_need + TRIAL_CAPACITY);
    layout->deepest = known_need;
    layout->trials_left = TRIAL_INSTANCES;
    type->instance_shape = NULL;
    return layout;
}

static Layout *layout_for_new_instance(Type *type, size_t size) {
    int64_t first_word = (int64_t)((size + sizeof(Value) - 1) / sizeof(Value));
    /* Fields come after any trailing items, whose room is rounded up so that a few layouts serve every length. */
    if (type->flags & PYC_TYPE_HAS_ITEMS) first_word = INT64_C(1) << (64 - __builtin_clzll((first_word - 1) | 1));

    Layout *layout = find_layout(type, first_word, true);
    if (!layout) layout = start_trial(type, first_word, 1);
    if (layout->trials_left > 0 && --layout->trials_left == 0) {
        layout->capacity = layout->deepest + (int32_t)((first_word + layout->deepest) & 1); /* whole granules */
    }
    bool is_routine = !layout->trials_left && !(type->flags & (PYC_TYPE_HAS_ITEMS | PYC_TYPE_FINALISED));
    if (is_routine) type->instance_shape = layout->root;
    return layout;
}

static size_t instance_size(const Layout *layout) {
    return (size_t)(layout->first_word + layout->capacity) * sizeof(Value);
}

static inline Object *allocate_instance(Shape *shape, size_t size) {
    Object *object = pyc_try_allocate(size, 0, 0, true);
    if (object) object->shape = shape;
    return object;
}

static __attribute__((noinline)) void *instantiate_slowly(Type *type, size_t size) {
    Object *object;
    if (pyc_ready(type)->flags & PYC_TYPE_HAS_DICT || type->details->has_slots) {
        Layout *layout = layout_for_new_instance(type, size);
        object = allocate_instance(layout->root, instance_size(layout));
    } else {
        if (!(type->flags & PYC_TYPE_FINALISED)) type->instance_shape = &type->shape;
        object = allocate_instance(&type->shape, size);
    }
    if (object && type->flags & PYC_TYPE_FINALISED) pyc_finalise_later((Value)object);
    return object;
}

void *pyc_instantiate(Type *type, size_t size) {
    Shape *shape = type->instance_shape;
    if (pyc_unlikely(!shape)) return instantiate_slowly(type, size);
    const Layout *layout = shape->layout;
    if (!layout) return allocate_instance(shape, size);
    if (pyc_unlikely(size > (size_t)layout->first_word * sizeof(Value))) return instantiate_slowly(type, size);
    return allocate_instance(shape, instance_size(layout));
}

void pyc_shape_adopt(Shape *parent, Shape *child, Value name, bool is_slot) {
    Layout *layout = parent->layout;
    *child = (Shape){
        .type = parent->type,
        .parent = parent,
        .next_sibling = parent->first_child,
        .layout = layout,
        .name = name,
        .count = parent->count + 1,
        .is_slot = is_slot,
        .has_dict = parent->has_dict || (is_slot && name == PYC_DICT_SLOT),
    };
    parent->first_child = child;
    layout->shape_count++;
    if (child->count > layout->deepest) layout->deepest = child->count;
}

Shape *pyc_shape_find(Shape *shape, Value name, bool is_slot) {
    for (; shape->count > 0; shape = shape->parent) {
        if (shape->name == name && shape->is_slot == is_slot) return shape;
    }
    return NULL;
}

Shape *pyc_shape_extend(Shape *shape, Value name, bool is_slot, bool allow_raw) {
    Shape *found = NULL;
    for (Shape *child = shape->first_child; child; child = child->next_sibling) {
        if (child->name != name || child->is_slot != is_slot) continue;
        if (child->is_raw == allow_raw) return child;
        if (!child->is_raw) found = child;
    }
    if (found) return found;

    const Layout *layout = shape->layout;
    if (layout->capacity > 0 && shape->count == layout->capacity) return NULL;
    if (!is_slot && (shape->count >= MOST_ATTRIBUTES || layout->shape_count >= MOST_SHAPES)) return NULL;
    Shape *child = pyc_allocate(sizeof *child);
    pyc_shape_adopt(shape, child, name, is_slot);
    if (layout->plan) child->id = pyc_plan_id_of_extension(child);
    return child;
}

static Value *word_of(Value object, const Shape *field) {
    Value *first = (Value *)object + field->layout->first_word;
    return (field->layout->capacity > 0 ? first : (Value *)*first) + field->count - 1;
}

static Value read_field(Value object, const Shape *field) {
    const Value *word = word_of(object, field);
    return field->is_raw ? pyc_raw_field_load(word) : *word;
}

static void write_field(Value object, const Shape *field, Value value) {
    if (field->is_raw) pyc_raw_field_store(word_of(object, field), value);
    else *word_of(object, field) = value;
}

/* An array of fields doubles whenever it is full. */
static void make_room_in_array(Value object, const Shape *shape) {
    size_t count = (size_t)shape->count;
    if (count > 0 && (count < LEAST_ARRAY || (count & (count - 1)))) return;
    Value *array = (Value *)object + shape->layout->first_word;
    Value *larger = pyc_allocate((count ? 2 * count : LEAST_ARRAY) * sizeof(Value));
    if (count) memcpy(larger, (Value *)*array, count * sizeof(Value));
    *array = (Value)larger;
}

static bool append_field(Value object, Field field) {
    Shape *shape = ((Object *)object)->shape;
    Shape *extended = pyc_shape_extend(shape, field.name, field.is_slot, pyc_fits_raw_field(field.value));
    if (!extended) return false;
    if (shape->layout->capacity == 0) make_room_in_array(object, shape);
    write_field(object, extended, field.value);
    ((Object *)object)->shape = extended;
    return true;
}

/* `fields` has room for the shape's count. */
static void collect_fields(Value object, Field *fields) {
    for (Shape *field = ((Object *)object)->shape; field->count > 0; field = field->parent) {
        fields[field->count - 1] = (Field){field->name, read_field(object, field), field->is_slot};
    }
}

static Value dict_of_attributes(const Field *fields, int count) {
    Value dict = pyc_dict_new();
    for (int i = 0; i < count; i++) {
        if (!fields[i].is_slot && fields[i].value) pyc_dict_store(dict, fields[i].name, fields[i].value);
    }
    return dict;
}

static void arrange(Value object, Layout *layout, Field *fields, int count);

/* Keeps just the slots, and `dict`. `fields` has room for one more. */
static void arrange_with_dict(Value object, Layout *layout, Field *fields, int count, Value dict) {
    for (int i = 0; i < count; i++) {
        if (!fields[i].is_slot || fields[i].name == PYC_DICT_SLOT) fields[i].value = PYC_NULL;
    }
    fields[count] = (Field){PYC_DICT_SLOT, dict, true};
    arrange(object, layout, fields, count + 1);
}

/* Gives the instance those of the fields that have a value, in place if they fit. `fields` has room for one more. */
static void arrange(Value object, Layout *layout, Field *fields, int count) {
    const Shape *old = ((Object *)object)->shape;
    size_t used = old->layout->capacity > 0 ? (size_t)old->count : 1;
    memset((Value *)object + layout->first_word, 0, used * sizeof(Value));
    ((Object *)object)->shape = layout->root;

    for (int i = 0; i < count; i++) {
        if (!fields[i].value || append_field(object, fields[i])) continue;
        if (layout->capacity > 0) arrange(object, array_layout(layout->type, layout->first_word), fields, count);
        else arrange_with_dict(object, layout, fields, count, dict_of_attributes(fields, count));
        return;
    }
}

/* Changes, removes or adds one field, for which the instance's present shape will not do. */
static void rearrange(Value object, const Shape *replaced, Field field) {
    const Shape *shape = ((Object *)object)->shape;
    Field fields[shape->count + 2];
    collect_fields(object, fields);
    fields[replaced ? replaced->count - 1 : shape->count] = field;
    arrange(object, shape->layout, fields, shape->count + !replaced);
}

/* Later instances get more room than the one that has just run out of it. */
static void learn_from_overflow(const Shape *shape) {
    Layout *layout = shape->layout;
    bool may_grow = layout->type->flags & PYC_TYPE_HEAP && !layout->plan && shape->count < MOST_ATTRIBUTES / 2;
    if (may_grow && shape->count == layout->capacity && find_layout(layout->type, layout->first_word, true) == layout) {
        start_trial(layout->type, layout->first_word, shape->count + 1);
    }
}

static Value existing_dict(Value object) {
    return read_field(object, pyc_shape_find(((Object *)object)->shape, PYC_DICT_SLOT, true));
}

Value pyc_field_load(Value object, Value name, bool is_slot) {
    Shape *shape = pyc_shape_of(object);
    if (shape->has_dict && !is_slot) return pyc_dict_find(existing_dict(object), name);
    const Shape *field = pyc_shape_find(shape, name, is_slot);
    return field ? read_field(object, field) : PYC_DONE;
}

int pyc_field_store(Value object, Value name, bool is_slot, Value value) {
    Shape *shape = ((Object *)object)->shape;
    if (shape->has_dict && !is_slot) return pyc_dict_store(existing_dict(object), name, value);
    const Shape *present = pyc_shape_find(shape, name, is_slot);
    Field field = {name, value, is_slot};
    if (present && (!present->is_raw || pyc_fits_raw_field(value))) {
        write_field(object, present, value);
    } else if (present) {
        rearrange(object, present, field);
    } else if (!append_field(object, field)) {
        learn_from_overflow(shape);
        rearrange(object, NULL, field);
    }
    return 0;
}

int pyc_field_delete(Value object, Value name, bool is_slot) {
    Shape *shape = ((Object *)object)->shape;
    if (shape->has_dict && !is_slot) {
        Value old = pyc_dict_remove(existing_dict(object), name);
        return old ? old != PYC_DONE : -1;
    }
    const Shape *present = pyc_shape_find(shape, name, is_slot);
    if (present) rearrange(object, present, (Field){0});
    return present != NULL;
}

Value pyc_instance_attributes(Value object) {
    const Shape *shape = pyc_shape_of(object);
    if (shape->has_dict) return pyc_dict_copy(existing_dict(object));
    if (shape->count == 0) return pyc_dict_new();
    Field fields[shape->count];
    collect_fields(object, fields);
    return dict_of_attributes(fields, shape->count);
}

bool pyc_has_attributes(Value object) {
    const Shape *shape = pyc_shape_of(object);
    if (shape->has_dict) return pyc_dict_length(existing_dict(object)) > 0;
    while (shape->count > 0 && shape->is_slot) shape = shape->parent;
    return shape->count > 0;
}

void pyc_instance_set_dict(Value object, Value dict) {
    pyc_slots_of(object);
    const Shape *shape = ((Object *)object)->shape;
    Field fields[shape->count + 1];
    collect_fields(object, fields);
    arrange_with_dict(object, shape->layout, fields, shape->count, dict);
}

Value pyc_instance_dict(Value object) {
    if (!((Object *)object)->shape->has_dict) pyc_instance_set_dict(object, pyc_instance_attributes(object));
    return existing_dict(object);
}

void pyc_instance_set_type(Value object, Type *type) {
    const Shape *shape = ((Object *)object)->shape;
    if (!shape->layout) {
        ((Object *)object)->shape = &type->shape;
        return;
    }
    Field fields[shape->count + 1];
    collect_fields(object, fields);
    arrange(object, array_layout(type, shape->layout->first_word), fields, shape->count);
}
