/* Types, truth, attributes and generators. A part of hot_paths.c. */

HOT Value pyc_hot_type_of(Value value) { return (Value)pyc_type_of(value); }

HOT int64_t pyc_hot_is_built_in(Value value) { return !(pyc_type_of(value)->flags & PYC_TYPE_HEAP); }

/* PYC_TRUE or PYC_FALSE if two values of any types are plainly equal or not, and otherwise PYC_NULL. */
HOT Value pyc_hot_plainly_equal(Value left, Value right) {
    if (pyc_is_small(left & right)) return pyc_bool(left == right);
    if (right == PYC_NONE && (left == right || !pyc_is_pointer(left) || pyc_type_of(left)->family != PYC_NO_FAMILY)) {
        return pyc_bool(left == right);
    }
    if (!pyc_is_pointer(left | right)) return PYC_NULL;
    const Type *a = pyc_type_of(left), *b = pyc_type_of(right);
    if (a == &pyc_str_type && b == &pyc_str_type) return pyc_bool(pyc_hot_str_equal(left, right));
    if (a->family == PYC_IDENTITY_FAMILY && b->family == PYC_IDENTITY_FAMILY) return pyc_bool(left == right);
    if (a != b || a->compare != pyc_int_type.compare) return PYC_NULL;
    const BigInt *x = (BigInt *)left, *y = (BigInt *)right; /* as the members of an IntEnum are */
    if (left == right || x->size != y->size) return pyc_bool(left == right);
    return x->size == 1 ? pyc_bool(x->limbs[0] == y->limbs[0]) : PYC_NULL;
}

HOT int64_t pyc_hot_is_sequence(Value subject) { return pyc_type_of(subject)->flags & PYC_TYPE_SEQUENCE; }

HOT int pyc_hot_truth(Value value) {
    if (value == PYC_TRUE) return true;
    if (value == PYC_FALSE || value == PYC_NONE) return false;
    return pyc_is_small(value) ? value != pyc_small(0) : pyc_truth(value);
}

/* Most answers are plain from the exact type: it is the class, or one of the common ones that extend only `object`. */
HOT int pyc_hot_is_instance(Value value, Value classes) {
    const Type *type = pyc_type_of(value);
    if ((Value)type == classes) return true;
    bool is_plain_class = pyc_has_shape(classes, &pyc_type_type) && classes != (Value)&pyc_object_type;
    if (is_plain_class && type->flags & PYC_TYPE_PLAIN) return false;
    return pyc_is_instance(value, classes);
}

HOT Value pyc_hot_generator_new(Value function, Value parameters, Value body, int64_t count, int64_t frame_size) {
    return pyc_generator_of_size((Function *)function, (const Value *)parameters, (Body)body, count, frame_size);
}

HOT Value pyc_hot_generator_next(Value generator) { return pyc_generator_next(generator); }

HOT Value pyc_hot_load_attribute(Value object, Value name, Value site) {
    AttributeCache *cache = (AttributeCache *)site;
    if (pyc_likely(pyc_is_pointer(object))) {
        const Shape *shape = ((Object *)object)->shape;
        const Recipe *recipe = cache->newer.shape == shape ? &cache->newer : &cache->older;
        if (pyc_likely(applies(recipe, shape))) {
            if (recipe->kind == FIELD) return ((Value *)object)[recipe->word];
            if (recipe->kind == VARIABLE && *(Value *)recipe->operand) return *(Value *)recipe->operand;
            if (recipe->kind == TUPLE_ITEM && recipe->word < pyc_tuple_length(object)) {
                return pyc_tuple_items(object)[recipe->word];
            }
        }
    }
    return pyc_load_attribute(object, name, cache);
}

HOT Value pyc_hot_store_attribute(Value object, Value name, Value value, Value site) {
    AttributeCache *cache = (AttributeCache *)site;
    if (pyc_likely(pyc_is_pointer(object))) {
        const Shape *shape = ((Object *)object)->shape;
        const Recipe *recipe = cache->newer.shape == shape ? &cache->newer : &cache->older;
        if (pyc_likely(applies(recipe, shape) && recipe->kind == FIELD)) {
            ((Value *)object)[recipe->word] = value;
            return PYC_NONE;
        }
    }
    return pyc_store_attribute(object, name, value, cache);
}

HOT Value pyc_hot_matches(Value exception, Value classes) {
    return (Value)((Object *)exception)->shape->type == classes ? PYC_TRUE : pyc_op_matches(exception, classes);
}
