/* The type dict: what works on whole dicts. */
#include "set.h"

Value pyc_dict_repr(Value self) {
    int is_nested = pyc_repr_enter(self);
    if (is_nested) return is_nested < 0 ? PYC_NULL : PYC_NAME("{...}");
    TextBuilder text = {0};
    pyc_text_add_c(&text, "{");
    Value key, value;
    for (int64_t position = 0; !text.failed && pyc_dict_next(self, &position, &key, &value);) {
        if (text.length > 1) pyc_text_add_c(&text, ", ");
        pyc_text_add(&text, pyc_repr(key));
        pyc_text_add_c(&text, ": ");
        if (!text.failed) pyc_text_add(&text, pyc_repr(value));
    }
    pyc_text_add_c(&text, "}");
    pyc_repr_leave(self);
    return pyc_text_finish(&text);
}

static int equal(const Dict *a, Dict *b) {
    if (a->length != b->length) return false;
    for (int64_t i = a->first; i < a->used; i++) {
        DictEntry entry = a->entries[i];
        if (!entry.key) continue;
        bool is_aligned = i < b->used && b->entries[i].key == entry.key;
        int64_t position = is_aligned ? i : pyc_dict_locate_entry(b, a, i);
        int same = position < 0 ? pyc_was_found(position) : pyc_equal_items(entry.value, b->entries[position].value);
        if (same <= 0) return same;
    }
    return true;
}

static Value dict_compare(Value self, Value other, CompareOp op) {
    if (!pyc_is_dict(other) || (op != PYC_EQ && op != PYC_NE)) return PYC_NOT_IMPLEMENTED;
    int same = equal((Dict *)self, (Dict *)other);
    return same < 0 ? PYC_NULL : pyc_bool(same == (op == PYC_EQ));
}

/* Gives 0 if the source has no keys() method, and 1 once it is merged. */
static int merge_mapping(Value self, Value source) {
    if (pyc_slots_of(source)->iter == pyc_dict_iter) {
        return pyc_dict_store_all((Dict *)self, (Dict *)source) < 0 ? -1 : 1;
    }
    Value method = pyc_find_attribute(source, PYC_NAME("keys"));
    if (method == PYC_DONE) return 0;
    Value keys = method ? pyc_call(method, NULL, 0, PYC_NULL) : PYC_NULL;
    if (keys && !pyc_is_iterable(keys)) {
        return pyc_fail(&pyc_TypeError, "%T.keys() returned a non-iterable (type %T)", source, keys);
    }
    if (!keys || !(keys = pyc_list_from(keys))) return -1;
    for (int64_t i = 0; i < pyc_list_length(keys); i++) {
        Value key = pyc_list_at(keys, i), value = pyc_op_get_item(source, key);
        if (!value || pyc_dict_store(self, key, value) < 0) return -1;
    }
    return 1;
}

static int merge_pairs(Value self, Value pairs) {
    Walk walk = pyc_walk_over(pairs);
    Value pair;
    for (int64_t i = 0; pyc_walk(&walk, &pair); i++) {
        if (!pyc_is_exact_tuple(pair) && !pyc_is_iterable(pair)) {
            return pyc_fail(&pyc_TypeError, "cannot convert dictionary update sequence element #%ld to a sequence", i);
        }
        if (!(pair = pyc_tuple_from(pair))) return -1;
        if (pyc_tuple_length(pair) != 2) {
            return pyc_fail(&pyc_ValueError, "dictionary update sequence element #%ld has length %ld; 2 is required", i,
                            pyc_tuple_length(pair));
        }
        if (pyc_dict_store(self, pyc_tuple_items(pair)[0], pyc_tuple_items(pair)[1]) < 0) return -1;
    }
    return pair ? 0 : -1;
}

int pyc_dict_merge(Value self, Value source) {
    int is_merged = merge_mapping(self, source);
    return is_merged < 0 ? -1 : is_merged ? 0 : merge_pairs(self, source);
}

Value pyc_op_dict_update(Value self, Value mapping) {
    int is_merged = merge_mapping(self, mapping);
    return is_merged ? pyc_none_unless_failed(is_merged)
                     : pyc_raise(&pyc_TypeError, "'%T' object is not a mapping", mapping);
}

Value pyc_dict_update(Value self, Value source, Value keywords) {
    if (source && pyc_dict_merge(self, source) < 0) return PYC_NULL;
    return pyc_none_unless_failed(keywords ? pyc_dict_merge(self, keywords) : 0);
}

Value pyc_dict_copy(Value self) {
    Value copy = pyc_dict_new();
    return pyc_dict_store_all((Dict *)copy, (Dict *)self) < 0 ? PYC_NULL : copy;
}

static Value dict_or_in_place(Value self, Value other) { return pyc_dict_merge(self, other) < 0 ? PYC_NULL : self; }

static Value dict_or(Value left, Value right) {
    if (!pyc_is_dict(left) || !pyc_is_dict(right)) return PYC_NOT_IMPLEMENTED;
    Value copy = dict_or_in_place(pyc_dict_new(), left);
    return copy ? dict_or_in_place(copy, right) : PYC_NULL;
}

Value pyc_dict_fromkeys(Value type, Value keys, Value value) {
    bool is_exact = type == (Value)&pyc_dict_type;
    Value dict = is_exact ? pyc_dict_new() : pyc_call(type, NULL, 0, PYC_NULL), key;
    if (!dict) return PYC_NULL;
    if (!value) value = PYC_NONE;
    if (is_exact && pyc_knows_hashes(keys)) {
        SetEntry entry;
        for (int64_t position = 0; pyc_next_hashed(keys, &position, &entry);) {
            if (pyc_dict_store_hashed((Dict *)dict, entry.key, entry.hash, value) < 0) return PYC_NULL;
        }
        return dict;
    }
    int64_t count = is_exact && pyc_is_exact_list(keys) ? pyc_size_of(keys) : 0;
    if (count && pyc_dict_expect((Dict *)dict, count, pyc_list_at(keys, 0)) < 0) return PYC_NULL;
    Walk walk = pyc_walk_over(keys);
    while (pyc_walk(&walk, &key)) {
        if (is_exact ? pyc_dict_store(dict, key, value) < 0 : !pyc_op_set_item(dict, key, value)) return PYC_NULL;
    }
    return key ? dict : PYC_NULL;
}

static Value dict_create(Value type, Value args [[maybe_unused]], Value keywords [[maybe_unused]]) {
    return (Value)pyc_container_new((Type *)type, &pyc_dict_type, ((Type *)type)->size);
}

static Value dict_size(Value self) {
    const Dict *dict = (Dict *)self;
    return pyc_small(sizeof *dict + dict->capacity * sizeof(DictEntry) + pyc_dict_index_size(dict));
}

static const Method dict_methods[] = {
    {"clear()", pyc_dict_clear},
    {"copy()", pyc_dict_copy},
    {"class fromkeys(iterable, value=, /)", pyc_dict_fromkeys},
    {"get(key, default=, /)", pyc_dict_get},
    {"items()", pyc_dict_items},
    {"keys()", pyc_dict_keys},
    {"pop(key, default=, /)", pyc_dict_pop},
    {"popitem()", pyc_dict_popitem},
    {"setdefault(key, default=, /)", pyc_dict_setdefault},
    {"update(other=, /, **kwargs)", pyc_dict_update},
    {"values()", pyc_dict_values},
    {"__reversed__()", pyc_dict_reversed},
    {"__sizeof__()", dict_size},
    {0},
};

Type pyc_dict_type = {
    PYC_TYPE(pyc_dict_type, "dict"),
    .size = sizeof(Dict),
    .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_MAPPING | PYC_TYPE_MATCH_SELF | PYC_TYPE_GENERIC,
    .methods = dict_methods,
    .create = {"dict(*args, **kwargs)", dict_create},
    .initialise = {"dict(other=, /, **kwargs)", pyc_dict_update},
    .repr = pyc_dict_repr,
    .hash = pyc_unhashable,
    .compare = dict_compare,
    .family = PYC_DICT_FAMILY,
    .binary = {[PYC_OR] = dict_or},
    .in_place = {[PYC_OR] = dict_or_in_place},
    .length = pyc_size_of,
    .get_item = pyc_dict_get_item,
    .set_item = pyc_dict_set_item,
    .contains = pyc_dict_contains,
    .iter = pyc_dict_iter,
    .step = pyc_dict_step,
};
