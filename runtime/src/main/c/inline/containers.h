/* The items of strs, lists, arrays, dicts and sets. A part of hot_paths.c. */

/* These two branch alike, so that a plain index costs one comparison. The empty asm keeps it from becoming a select. */
HOT int64_t pyc_hot_position(int64_t index, int64_t length) {
    if (pyc_likely((uint64_t)index < (uint64_t)length)) return index;
    __asm__("" : "+r"(index));
    return (int64_t)((uint64_t)index + (uint64_t)length);
}

HOT int64_t pyc_hot_is_in_bounds(int64_t index, int64_t length) {
    if (pyc_likely((uint64_t)index < (uint64_t)length)) return true;
    __asm__("" : "+r"(index));
    return (uint64_t)index + (uint64_t)length < (uint64_t)length;
}

HOT int64_t pyc_hot_str_at(Value text, int64_t index) { return pyc_str_at(text, index); }

HOT int64_t pyc_hot_str_equal(Value left, Value right) {
    if (left == right) return true;
    const Str *a = (Str *)left, *b = (Str *)right;
    return a->length == b->length && !(a->is_interned && b->is_interned) && pyc_str_equal(left, right);
}

HOT Value pyc_hot_list_at(Value list, int64_t index) {
    const List *l = (List *)list;
    switch (l->head.shape->storage) {
    case PYC_STORE_INTS: return pyc_hot_box_int(((int64_t *)l->items)[index]);
    case PYC_STORE_FLOATS: return pyc_hot_box_float(((double *)l->items)[index]);
    case PYC_STORE_BOOLS: return pyc_bool(((uint8_t *)l->items)[index]);
    default: return ((Value *)l->items)[index];
    }
}

HOT Value pyc_hot_list_of_part(Value tuple, int64_t start, int64_t stop) {
    return pyc_build_list(pyc_tuple_items(tuple) + start, stop - start);
}

/* The count is only a hint, so it is capped, and memory that it cannot have is no error. */
HOT void pyc_hot_list_expect(Value list, int64_t count) {
    enum { MOST_EXPECTED = 1 << 20 };
    if (count <= ((List *)list)->capacity) return;
    if (pyc_list_reserve((List *)list, count < MOST_EXPECTED ? count : MOST_EXPECTED) < 0) pyc_pending = PYC_NULL;
}

/* An item of a list of objects that is being walked. Those to come are scattered, so they are fetched early. */
HOT Value pyc_hot_next_object(Value block, int64_t index, int64_t length) {
    const Value *items = (Value *)block;
    if (index < length - PYC_LOOKAHEAD) __builtin_prefetch((void *)items[index + PYC_LOOKAHEAD]);
    return items[index];
}

/* The items of an array.array of doubles; PYC_NULL for any other kind. */
HOT Value pyc_hot_array_doubles(Value array) {
    return ((Array *)array)->kind.code == 'd' ? (Value)((Array *)array)->items : PYC_NULL;
}

HOT Value pyc_hot_array_at(Value array, int64_t index) {
    const char *items = ((Array *)array)->items;
    switch (((Array *)array)->kind.code) {
    case 'B': return pyc_small(((const uint8_t *)items)[index]);
    case 'i': return pyc_small(((const int32_t *)items)[index]);
    case 'l':
    case 'q': return pyc_hot_box_int(((const int64_t *)items)[index]);
    default: return pyc_array_at(array, index);
    }
}

HOT int pyc_hot_array_put(Value array, int64_t index, Value item) {
    char *items = ((Array *)array)->items, code = ((Array *)array)->kind.code;
    int64_t n = pyc_small_value(item);
    if (!pyc_is_small(item)) code = 0;
    if (code == 'l' || code == 'q') ((int64_t *)items)[index] = n;
    else if (code == 'i' && n == (int32_t)n) ((int32_t *)items)[index] = (int32_t)n;
    else if (code == 'B' && n == (uint8_t)n) ((uint8_t *)items)[index] = (uint8_t)n;
    else return pyc_op_set_item(array, pyc_small(index), item) ? 0 : -1;
    return 0;
}

/* The entry of a key, if it is where one would first look, and otherwise NULL. That is where a constant key was found
 * last time, as `site` remembers; at an int's own position, if the keys were added in counting order; or at the dict's
 * latest find. */
static inline HOT DictEntry *guess_entry(Value self, Value key, Value site) {
    const Dict *dict = (Dict *)self;
    uint64_t used = dict->used, position = dict->last_position;
    if (site) {
        position = *(uint64_t *)site;
    } else if (pyc_is_small(key) && used && dict->entries[used - 1].key == pyc_small((int64_t)used - 1)) {
        position = (uint64_t)pyc_small_value(key);
    } else {
        return key == dict->last_key ? &dict->entries[position] : NULL;
    }
    return pyc_likely(position < used && dict->entries[position].key == key) ? &dict->entries[position] : NULL;
}

static inline HOT void remember_entry(Value self, Value site) {
    if (site) *(uint64_t *)site = ((Dict *)self)->last_position;
}

HOT Value pyc_hot_dict_get_item(Value dict, Value key, Value site) {
    const DictEntry *entry = guess_entry(dict, key, site);
    if (entry) return entry->value;
    Value value = pyc_dict_get_item(dict, key);
    remember_entry(dict, site);
    return value;
}

HOT int pyc_hot_dict_store(Value dict, Value key, Value value, Value site) {
    DictEntry *entry = guess_entry(dict, key, site);
    if (entry) {
        entry->value = value;
        return 0;
    }
    int status = pyc_dict_store(dict, key, value);
    remember_entry(dict, site);
    return status;
}

/* Takes the step here if the dict is short and as it was, and the next entry is in use. */
HOT Value pyc_hot_next_entry(Value self, Value place) {
    const Dict *dict = (Dict *)self;
    Value *cursor = (Value *)place;
    uint64_t state = *cursor >> 1, length = dict->length;
    uint64_t position = state % (1 << PYC_POSITION_BITS), seen = (state >> PYC_POSITION_BITS) % (1 << PYC_SHORT_BITS);
    bool is_routine = state >> PYC_STAMP_SHIFT == length + 1 && length + 1 < 1 << PYC_SHORT_BITS;
    if (is_routine && position >= dict->used) return PYC_DONE;
    if (pyc_unlikely(!is_routine || seen == length || !dict->entries[position].key)) {
        return pyc_dict_step_entry(self, cursor);
    }
    *cursor = pyc_small(state + (1 << PYC_POSITION_BITS) + 1);
    if (position + PYC_LOOKAHEAD < dict->used) {
        __builtin_prefetch((void *)dict->entries[position + PYC_LOOKAHEAD].key);
        __builtin_prefetch((void *)dict->entries[position + PYC_LOOKAHEAD].value);
    }
    return (Value)&dict->entries[position];
}

/* In a set of ints, the first slot that is tried settles most searches. */
HOT int pyc_hot_set_contains(Value self, Value item) {
    const Set *set = (Set *)self;
    if (pyc_is_small(item) && !set->has_hashes) {
        Value key = set->keys[pyc_small_value(item) & set->mask];
        if (key == item || !key) return key == item;
    }
    return pyc_set_contains(self, item);
}

HOT Value pyc_hot_next_in_set(Value set, Value place) {
    int64_t cursor = pyc_small_value(*(Value *)place);
    Value item = pyc_set_step_inline(set, &cursor);
    *(Value *)place = pyc_small(cursor);
    return item;
}

/* Some item of a tuple, or some key (part 0) or value (part 1) of a dict; PYC_NULL if none is at hand. */
HOT Value pyc_hot_sample(Value container, int64_t part) {
    if (pyc_is_exact_tuple(container)) return pyc_tuple_length(container) ? pyc_tuple_items(container)[0] : PYC_NULL;
    const Dict *dict = (Dict *)container;
    if (pyc_type_of(container)->family != PYC_DICT_FAMILY || dict->length == 0) return PYC_NULL;
    const DictEntry *last = &dict->entries[dict->used - 1];
    return part == 0 || !last->key ? last->key : last->value;
}
