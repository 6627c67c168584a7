/* Attribute access by recipe. A recipe says what an access comes to for the objects of one shape, for as long as their
 * type keeps its version. Each site remembers two; behind them is a shared table, which serves sites that see many
 * shapes, and getattr(). A class or module is first given a shape of its own, so that it can be told from the rest.
 */
#include "../call/builtin.h"
#include "descriptor.h"
#include "inline_cache.h"
#include "shape.h"
#include "type.h"

enum { SHARED_BITS = 10 };

typedef struct SharedRecipe {
    Recipe recipe;
    Value name;
} SharedRecipe;

static SharedRecipe shared_loads[1 << SHARED_BITS], shared_stores[1 << SHARED_BITS];

static Recipe recipe_of(RecipeKind kind, Value operand) { return (Recipe){.kind = kind, .operand = operand}; }

static void make_shape_unique(Value object) {
    Object *head = (Object *)object;
    if (head->shape->is_unique) return;
    Shape *shape = pyc_allocate(sizeof *shape);
    *shape = *head->shape;
    shape->first_child = NULL;
    shape->is_unique = true;
    head->shape = shape;
}

static Recipe field_recipe(const Shape *field) {
    const Layout *layout = field->layout;
    int64_t index = field->count - 1;
    if (layout->first_word + index > UINT16_MAX) return recipe_of(GENERIC, PYC_NULL);
    if (layout->capacity == 0) {
        return (Recipe){.kind = ARRAY_FIELD, .word = (uint16_t)layout->first_word, .operand = (Value)index};
    }
    return (Recipe){.kind = field->is_raw ? RAW_FIELD : FIELD, .word = (uint16_t)(layout->first_word + index)};
}

static Recipe dict_recipe(Shape *shape, Value method) {
    Recipe recipe = field_recipe(pyc_shape_find(shape, PYC_DICT_SLOT, true));
    if (recipe.kind != FIELD) return recipe_of(GENERIC, PYC_NULL);
    return (Recipe){.kind = DICT_ITEM, .word = recipe.word, .operand = method};
}

static const Slot *as_slot_of(Type *type, Value member) {
    const Slot *slot = (Slot *)member;
    return member && pyc_is_exact(member, &pyc_slot_type) && pyc_is_subtype(type, slot->owner) ? slot : NULL;
}

/* For a class attribute that nothing hides, read from the class or from an instance. */
static Recipe member_recipe(Type *type, Cell *cell) {
    Value member = cell->contents;
    if (!pyc_is_descriptor(member)) return recipe_of(VARIABLE, (Value)&cell->contents);
    bool is_static = pyc_is_exact(member, &pyc_staticmethod_type);
    if (is_static || pyc_is_exact(member, &pyc_classmethod_type)) {
        return recipe_of(CONSTANT, pyc_bind(member, PYC_NULL, type));
    }
    return recipe_of(GENERIC, PYC_NULL);
}

static Recipe descriptor_recipe(Type *type, Value descriptor) {
    /* An AttributeError from the descriptor would have to go on to __getattr__. */
    if (type->get_attribute != pyc_generic_get_attribute) return recipe_of(GENERIC, PYC_NULL);
    const Accessor *accessor = (Accessor *)descriptor;
    if (pyc_is_exact(descriptor, &pyc_accessor_type) && pyc_is_subtype(type, accessor->descriptor.owner)) {
        return recipe_of(ACCESSOR, (Value)accessor->property->get);
    }
    if (pyc_type_of(descriptor)->bind == pyc_tuple_field_bind && pyc_is_subtype(type, &pyc_tuple_type)) {
        int64_t index = ((TupleField *)descriptor)->index;
        if (index == (uint16_t)index) return (Recipe){.kind = TUPLE_ITEM, .word = (uint16_t)index};
    }
    return recipe_of(DESCRIPTOR, descriptor);
}

static Recipe instance_load_recipe(Shape *shape, Value name) {
    Type *type = shape->type;
    Cell *cell = pyc_find_member(type, NULL, name).cell;
    Value member = cell ? cell->contents : PYC_NULL;
    const Slot *slot = as_slot_of(type, member);
    const Type *kind = member ? pyc_slots_of(member) : NULL;
    if (!slot && kind && kind->bind && kind->assign) return descriptor_recipe(type, member);

    const Shape *field = slot ? pyc_shape_find(shape, slot->name, true) : pyc_shape_find(shape, name, false);
    if (field) return field_recipe(field);
    if (slot) return recipe_of(GENERIC, PYC_NULL);
    bool is_method = kind == &pyc_function_type ? pyc_function_binds(member)
                                                : member && pyc_is_builtin_method_of(member, type);
    if (shape->has_dict) return dict_recipe(shape, is_method ? member : PYC_NULL);
    if (is_method) return recipe_of(METHOD, member);
    return member ? member_recipe(type, cell) : recipe_of(GENERIC, PYC_NULL);
}

/* Whether the metaclass leaves the attribute to the class. */
static bool is_class_business(Value type, Value name) {
    Value on_metaclass = pyc_type_lookup(pyc_type_of(type), name);
    return !on_metaclass || !pyc_slots_of(on_metaclass)->assign;
}

static Recipe class_load_recipe(Value type, Value name) {
    make_shape_unique(type);
    Cell *cell = is_class_business(type, name) ? pyc_find_member((Type *)type, NULL, name).cell : NULL;
    if (!cell) return recipe_of(GENERIC, PYC_NULL);
    return pyc_acts_as_method(cell->contents) ? recipe_of(CONSTANT, cell->contents) : member_recipe((Type *)type, cell);
}

static Recipe load_recipe(Value object, Value name) {
    Type *type = pyc_slots_of(object);
    if (pyc_has_generic_lookup(type)) return instance_load_recipe(pyc_shape_of(object), name);
    if (type->get_attribute == pyc_type_get_attribute) return class_load_recipe(object, name);
    if (!type->locate) return recipe_of(GENERIC, PYC_NULL);
    make_shape_unique(object);
    Value *variable = pyc_type_lookup(type, name) ? NULL : type->locate(object, name);
    return recipe_of(variable ? VARIABLE : GENERIC, (Value)variable);
}

static Recipe instance_store_recipe(Shape *shape, Value name) {
    Value member = pyc_type_lookup(shape->type, name);
    const Slot *slot = as_slot_of(shape->type, member);
    bool is_attribute = shape->type->flags & PYC_TYPE_HAS_DICT && !(member && pyc_slots_of(member)->assign);
    if (!slot && !is_attribute) return recipe_of(GENERIC, PYC_NULL);
    if (!slot && shape->has_dict) return dict_recipe(shape, PYC_NULL);

    if (slot) name = slot->name;
    const Shape *field = pyc_shape_find(shape, name, slot != NULL);
    if (field) return field_recipe(field);
    Shape *extended = shape->layout->capacity > 0 ? pyc_shape_extend(shape, name, slot != NULL, true) : NULL;
    if (!extended) return recipe_of(GENERIC, PYC_NULL);
    Recipe recipe = field_recipe(extended);
    if (recipe.kind != GENERIC) recipe.kind = extended->is_raw ? NEW_RAW_FIELD : NEW_FIELD;
    recipe.operand = (Value)extended;
    return recipe;
}

static Recipe class_store_recipe(Value object, Value name) {
    Type *type = (Type *)object;
    make_shape_unique(object);
    Member member = pyc_find_member(type, NULL, name);
    bool is_plain = member.owner == type && type->flags & PYC_TYPE_HEAP && !type->details->mirror &&
                    !pyc_is_special_name(name) && !pyc_is_descriptor(member.cell->contents) &&
                    is_class_business(object, name);
    return is_plain ? recipe_of(VARIABLE, (Value)&member.cell->contents) : recipe_of(GENERIC, PYC_NULL);
}

static Recipe store_recipe(Value object, Value name) {
    const Type *type = pyc_slots_of(object);
    if (type->set_attribute == pyc_generic_set_attribute) return instance_store_recipe(pyc_shape_of(object), name);
    if (type->set_attribute == pyc_type_set_attribute) return class_store_recipe(object, name);
    return recipe_of(GENERIC, PYC_NULL);
}

static inline SharedRecipe *shared_entry(SharedRecipe *table, const Shape *shape, Value name) {
    return &table[((uintptr_t)shape + (name << 16)) * UINT64_C(0x9E3779B97F4A7C15) >> (64 - SHARED_BITS)];
}

static __attribute__((noinline)) const Recipe *work_out(SharedRecipe *table, Value object, Value name) {
    Recipe recipe = table == shared_loads ? load_recipe(object, name) : store_recipe(object, name);
    recipe.shape = pyc_shape_of(object);
    recipe.version = recipe.shape->type->version;
    SharedRecipe *entry = shared_entry(table, recipe.shape, name);
    *entry = (SharedRecipe){recipe, name};
    return &entry->recipe;
}

static inline const Recipe *shared_recipe(SharedRecipe *table, Value object, Value name) {
    const Shape *shape = pyc_shape_of(object);
    const SharedRecipe *entry = shared_entry(table, shape, name);
    return pyc_likely(entry->name == name && applies(&entry->recipe, shape)) ? &entry->recipe
                                                                             : work_out(table, object, name);
}

static inline const Recipe *site_recipe(AttributeCache *cache, SharedRecipe *table, Value object, Value name) {
    const Shape *shape = pyc_shape_of(object);
    if (applies(&cache->newer, shape)) return &cache->newer;
    if (applies(&cache->older, shape)) return &cache->older;
    const Recipe *recipe = shared_recipe(table, object, name);
    cache->older = cache->newer;
    cache->newer = *recipe;
    return recipe;
}

static inline Value load(const Recipe *recipe, Value object, Value name, bool may_leave_unbound) {
    const Value *words = (Value *)object;
    Value operand = recipe->operand, found;
    switch (recipe->kind) {
    case FIELD: return words[recipe->word];
    case RAW_FIELD: return pyc_raw_field_load(words + recipe->word);
    case ARRAY_FIELD: return ((Value *)words[recipe->word])[operand];
    case DICT_ITEM:
        if ((found = pyc_dict_find(words[recipe->word], name)) != PYC_DONE) return found;
        if (!operand) break;
        __attribute__((fallthrough));
    case METHOD: return may_leave_unbound ? operand + PYC_UNBOUND : pyc_bind(operand, object, pyc_type_of(object));
    case CONSTANT: return operand;
    case ACCESSOR: return ((Value (*)(Value))operand)(object);
    case DESCRIPTOR: return pyc_type_of(operand)->bind(operand, object, (Value)pyc_type_of(object));
    case TUPLE_ITEM:
        if (pyc_likely(recipe->word < pyc_tuple_length(object))) return pyc_tuple_items(object)[recipe->word];
        break;
    case VARIABLE:
        if (pyc_likely(*(Value *)operand)) return *(Value *)operand;
        break;
    }
    return pyc_type_of(object)->get_attribute(object, name);
}

static inline Value store(const Recipe *recipe, Value object, Value name, Value value) {
    Value *words = (Value *)object;
    switch (recipe->kind) {
    case NEW_FIELD: words[0] = recipe->operand; __attribute__((fallthrough));
    case FIELD: words[recipe->word] = value; return PYC_NONE;
    case ARRAY_FIELD: ((Value *)words[recipe->word])[recipe->operand] = value; return PYC_NONE;
    case DICT_ITEM: return pyc_dict_store(words[recipe->word], name, value) < 0 ? PYC_NULL : PYC_NONE;
    case NEW_RAW_FIELD:
    case RAW_FIELD:
        if (!pyc_fits_raw_field(value)) break;
        if (recipe->kind == NEW_RAW_FIELD) words[0] = recipe->operand;
        pyc_raw_field_store(words + recipe->word, value);
        return PYC_NONE;
    case VARIABLE:
        if (pyc_is_descriptor(value)) break;
        *(Value *)recipe->operand = value;
        return PYC_NONE;
    }
    return pyc_type_of(object)->set_attribute(object, name, value) < 0 ? PYC_NULL : PYC_NONE;
}

static __attribute__((noinline)) Value load_at_site(Value object, Value name, AttributeCache *cache, bool is_call) {
    return load(site_recipe(cache, shared_loads, object, name), object, name, is_call);
}

static __attribute__((noinline)) Value store_at_site(Value object, Value name, Value value, AttributeCache *cache) {
    return store(site_recipe(cache, shared_stores, object, name), object, name, value);
}

Value pyc_load_attribute(Value object, Value name, AttributeCache *cache) {
    if (pyc_likely(newest_is(FIELD, cache, object))) return ((Value *)object)[cache->newer.word];
    return load_at_site(object, name, cache, false);
}

Value pyc_load_method(Value object, Value name, AttributeCache *cache) {
    if (pyc_likely(newest_is(METHOD, cache, object))) return cache->newer.operand + PYC_UNBOUND;
    return load_at_site(object, name, cache, true);
}

Value pyc_store_attribute(Value object, Value name, Value value, AttributeCache *cache) {
    if (newest_is(NEW_FIELD, cache, object)) ((Object *)object)->shape = (Shape *)cache->newer.operand;
    else if (!newest_is(FIELD, cache, object)) return store_at_site(object, name, value, cache);
    ((Value *)object)[cache->newer.word] = value;
    return PYC_NONE;
}

Value pyc_get_attribute(Value object, Value name) {
    return load(shared_recipe(shared_loads, object, name), object, name, false);
}

int pyc_set_attribute(Value object, Value name, Value value) {
    if (!value) return pyc_slots_of(object)->set_attribute(object, name, PYC_NULL);
    return store(shared_recipe(shared_stores, object, name), object, name, value) ? 0 : -1;
}

Value pyc_call_named(Value name, const Value *args, int64_t count) {
    Value method = load(shared_recipe(shared_loads, args[0], name), args[0], name, true);
    return method ? pyc_call_method(method, args, count, PYC_NULL) : PYC_NULL;
}
