/* A module's __dict__: a dict whose own storage is just a snapshot of the variables. Single items go straight to the
 * module. Anything else refreshes the snapshot and leaves the work to dict, and what changes it then writes it back. */
#include "module.h"

static Type view_type;

/* The module is kept in a word after the dict's own fields. */
static Value *module_of(Value self) { return (Value *)(self + pyc_dict_type.size); }

static Value refreshed(Value self) {
    Value module = *module_of(self), name, value;
    /* Removing and storing, unlike starting again, leaves the iterators over an unchanged snapshot valid. */
    for (int64_t position = 0; pyc_dict_next(self, &position, &name, &value);) {
        if (pyc_module_find(module, name) == PYC_DONE) pyc_dict_remove(self, name);
    }
    for (int64_t position = 0; pyc_module_next(module, &position, &name, &value);) pyc_dict_store(self, name, value);
    return self;
}

static Value written_back(Value self, Value result) {
    Value module = *module_of(self), name, value;
    for (int64_t position = 0; pyc_module_next(module, &position, &name, &value);) {
        if (pyc_dict_find(self, name) == PYC_DONE) pyc_module_store(module, name, PYC_NULL);
    }
    for (int64_t position = 0; pyc_dict_next(self, &position, &name, &value);) pyc_module_store(module, name, value);
    return result;
}

Value pyc_module_dict(Value module) {
    Value *view = &((Module *)module)->view;
    if (*view) return *view;
    view_type.size = pyc_dict_type.size + sizeof(Value);
    *view = pyc_call_with(pyc_get_attribute((Value)&pyc_dict_type, PYC_NAME("__new__")), (Value)&view_type);
    *module_of(*view) = module;
    return refreshed(*view);
}

static Value find(Value self, Value key) {
    return pyc_hash(key) == -1 ? PYC_NULL : pyc_module_find(*module_of(self), key);
}

static Value view_get_item(Value self, Value key) {
    Value value = find(self, key);
    return value == PYC_DONE ? pyc_raise_with(&pyc_KeyError, key) : value;
}

static int view_set_item(Value self, Value key, Value value) {
    if (!(value ? find(self, key) : view_get_item(self, key))) return -1;
    return pyc_module_store(*module_of(self), key, value);
}

static int view_contains(Value self, Value key) {
    Value value = find(self, key);
    return value ? value != PYC_DONE : -1;
}

static Value view_get(Value self, Value key, Value fallback) {
    Value value = find(self, key);
    return value != PYC_DONE ? value : fallback ? fallback : PYC_NONE;
}

static int64_t view_length(Value self) { return pyc_dict_length(refreshed(self)); }
static Value view_repr(Value self) { return pyc_dict_type.repr(refreshed(self)); }
static Value view_iter(Value self) { return pyc_dict_type.iter(refreshed(self)); }
static Value view_keys(Value self) { return pyc_dict_keys(refreshed(self)); }
static Value view_values(Value self) { return pyc_dict_values(refreshed(self)); }
static Value view_items(Value self) { return pyc_dict_items(refreshed(self)); }
static Value view_copy(Value self) { return pyc_dict_copy(refreshed(self)); }
static Value view_reversed(Value self) { return pyc_call_with((Value)&pyc_reversed_type, view_copy(self)); }
static Value view_clear(Value self) { return written_back(self, pyc_dict_clear(self)); }
static Value view_popitem(Value self) { return written_back(self, pyc_dict_popitem(refreshed(self))); }

static Value current(Value value) { return pyc_is_exact(value, &view_type) ? refreshed(value) : value; }
static Value view_or(Value left, Value right) { return pyc_dict_type.binary[PYC_OR](current(left), current(right)); }

static Value view_compare(Value self, Value other, CompareOp op) {
    return pyc_dict_type.compare(refreshed(self), current(other), op);
}

static Value view_pop(Value self, Value key, Value fallback) {
    return written_back(self, pyc_dict_pop(refreshed(self), key, fallback));
}

static Value view_setdefault(Value self, Value key, Value fallback) {
    return written_back(self, pyc_dict_setdefault(refreshed(self), key, fallback));
}

static Value view_merge(Value self, Value source) {
    Value items = pyc_dict_new(), name, value;
    if (pyc_dict_merge(items, source) < 0) return PYC_NULL;
    for (int64_t position = 0; pyc_dict_next(items, &position, &name, &value);) {
        if (pyc_module_store(*module_of(self), name, value) < 0) return PYC_NULL;
    }
    return self;
}

static Value view_update(Value self, Value source, Value keywords) {
    return (!source || view_merge(self, source)) && (!keywords || view_merge(self, keywords)) ? PYC_NONE : PYC_NULL;
}

static Type view_type = {
    PYC_TYPE(view_type, "dict"),
    .base = &pyc_dict_type,
    .repr = view_repr,
    .hash = pyc_unhashable,
    .compare = view_compare,
    .binary[PYC_OR] = view_or,
    .in_place[PYC_OR] = view_merge,
    .length = view_length,
    .get_item = view_get_item,
    .set_item = view_set_item,
    .contains = view_contains,
    .iter = view_iter,
    .methods = (const Method[]){{"get(key, default=, /)", view_get},
                                {"keys()", view_keys},
                                {"values()", view_values},
                                {"items()", view_items},
                                {"copy()", view_copy},
                                {"__reversed__()", view_reversed},
                                {"clear()", view_clear},
                                {"popitem()", view_popitem},
                                {"pop(key, default=, /)", view_pop},
                                {"setdefault(key, default=, /)", view_setdefault},
                                {"update(other=, /, **kwargs)", view_update},
                                {0}},
};
