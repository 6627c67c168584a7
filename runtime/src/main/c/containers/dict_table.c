/* Adding and deleting the entries of a dict, and growing its tables. See Dict for the layout. */
#include "dict_index.h"

enum { SMALL_CAPACITY = 8, LARGEST_CAPACITY = 1 << 29 };

/* There is room, and the key is absent. */
PYC_INLINE void place(Dict *dict, uint32_t position, DictEntry entry, uint64_t signature) {
    dict->entries[position] = entry;
    dict->length++;
    dict->room--;
    enter(dict, position, signature);
}

/* Gives the dict empty tables with room for at least `wanted` entries. */
static inline int allocate_tables(Dict *dict, int64_t wanted, Form form, bool is_wide) {
    if (wanted <= SMALL_CAPACITY && form == SMALL) {
        DictEntry *entries = pyc_allocate(wanted * sizeof(DictEntry));
        *dict = (Dict){.head = dict->head, .entries = entries, .capacity = wanted, .room = wanted};
        return 0;
    }
    if (wanted > LARGEST_CAPACITY) return pyc_raise_no_memory(), -1;
    int64_t capacity = wanted <= 4 ? 4 : INT64_C(2) << (63 - __builtin_clzll(wanted - 1));
    Dict tables = {.head = dict->head, .mask = 2 * capacity - 1, .capacity = capacity, .is_packed = form == PACKED,
                   .is_wide = is_wide && form == HASHED, .room = capacity};
    if (!(tables.entries = pyc_try_allocate(0, capacity, sizeof(DictEntry), true))) return -1;
    if (!(tables.index = pyc_try_allocate(0, pyc_dict_index_size(&tables), 1, false))) return -1;
    memset(tables.index, EMPTY_SLOT, 2 * capacity * sizeof *tables.index);
    *dict = tables;
    return 0;
}

/* The two dicts are both packed, or neither is. */
static void append_all(Dict *dict, const Dict *source) {
    Dict to = *dict, from = *source; /* which the compiler can keep in registers */
    for (int64_t i = from.first; i < from.used; i++) {
        if (from.entries[i].key) place(&to, to.used++, from.entries[i], signature_at(&from, i));
    }
    *dict = to;
}

/* Copies a dict that has no deleted entries to larger tables of the same form. */
PYC_INLINE void spread_out(Dict *dict, const Dict *old, Form form) {
    uint32_t count = old->used, mask = dict->mask, *index = dict->index;
    pyc_copy_words(dict->entries, old->entries, 2 * count);
    dict->length = dict->used = count;
    dict->room -= count;
    if (form == SMALL) return (void)(dict->tags = old->tags);
    uint32_t *hashes = hashes_of(dict);
    pyc_copy_words(hashes, hashes_of(old), form == PACKED ? count : (count + 1) / 2);
    if (old->is_wide) pyc_copy_words(upper_halves_of(dict), upper_halves_of(old), (count + 1) / 2);
    for (uint32_t i = 0; i < count; i++) {
        Probe probe = probe_for(form == PACKED ? ((uint64_t *)hashes)[i] : hashes[i], mask, form);
        while (index[probe.slot & mask] != EMPTY_SLOT) probe_on(&probe);
        index[probe.slot & mask] = (probe.tag & ~mask) | (i + 1);
    }
}

static __attribute__((noinline)) int make_room(Dict *dict, Value key, bool needs_width) {
    Dict old = *dict;
    Form form = old.length == 0 ? form_for(key) : old.mask ? form_of(&old) : suits_small(key) ? SMALL : HASHED;
    int64_t wanted = old.length + old.length / 2 + 1;
    if (wanted <= SMALL_CAPACITY) wanted = wanted <= 4 && form == SMALL ? 4 : SMALL_CAPACITY;
    if (allocate_tables(dict, wanted, form, old.is_wide || needs_width) < 0) return -1;
    if (old.length == 0) return 0;
    if (old.length < old.used || form_of(dict) != form_of(&old) || dict->is_wide != old.is_wide) append_all(dict, &old);
    else if (form == SMALL) spread_out(dict, &old, SMALL);
    else if (form == HASHED) spread_out(dict, &old, HASHED);
    else spread_out(dict, &old, PACKED);
    if (old.mask) {
        pyc_release_if_large(old.entries, old.capacity * sizeof(DictEntry));
        pyc_release_if_large(old.index, pyc_dict_index_size(&old));
    }
    return 0;
}

static __attribute__((noinline)) int widen(Dict *dict) {
    size_t size = pyc_dict_index_size(dict);
    uint32_t *index = pyc_try_allocate(size, dict->capacity, sizeof *index, false);
    if (!index) return -1;
    dict->index = memcpy(index, dict->index, size);
    dict->is_wide = true;
    memset(upper_halves_of(dict), 0, dict->capacity * sizeof *index);
    return 0;
}

int pyc_dict_add(Dict *dict, Value key, Value value, uint64_t signature) {
    if (pyc_unlikely(dict->room == 0 || (dict->mask == 0 && !suits_small(key)))) {
        if (make_room(dict, key, signature >> 32) < 0) return -1;
        if (dict->is_packed) pack(key, &signature);
    }
    if (pyc_unlikely(signature >> 32 && !dict->is_packed && !dict->is_wide) && widen(dict) < 0) return -1;
    place(dict, dict->used++, (DictEntry){key, value}, signature);
    return 0;
}

static Value delete_at(Dict *dict, uint32_t position) {
    Value value = dict->entries[position].value;
    dict->entries[position] = (DictEntry){0};
    dict->length--;
    dict->last_key = PYC_NULL;
    if (dict->mask == 0) {
        dict->tags &= ~(UINT64_C(0xff) << position * 8);
    } else {
        Probe probe = probe_for(signature_at(dict, position), dict->mask, form_of(dict));
        while ((dict->index[probe.slot & dict->mask] & dict->mask) != position + 1) probe_on(&probe);
        dict->index[probe.slot & dict->mask] = DELETED_SLOT;
    }
    while (dict->first < dict->used && !dict->entries[dict->first].key) dict->first++;
    return value;
}

Value pyc_dict_new(void) { return (Value)pyc_container_new(&pyc_dict_type, &pyc_dict_type, sizeof(Dict)); }

Value pyc_dict_remove(Value self, Value key) {
    int64_t position = pyc_dict_locate((Dict *)self, key).position;
    return position >= 0 ? delete_at((Dict *)self, position) : position == PYC_ABSENT ? PYC_DONE : PYC_NULL;
}

Value pyc_dict_pop(Value self, Value key, Value fallback) {
    Value value = pyc_size_of(self) ? pyc_dict_remove(self, key) : PYC_DONE;
    return value != PYC_DONE ? value : fallback ? fallback : pyc_raise_with(&pyc_KeyError, key);
}

int pyc_dict_set_item(Value self, Value key, Value value) {
    if (value) return pyc_dict_store(self, key, value);
    Value old = pyc_dict_remove(self, key);
    if (old == PYC_DONE) old = pyc_raise_with(&pyc_KeyError, key);
    return old ? 0 : -1;
}

static Value pop_entry(Dict *dict, bool is_last) {
    if (dict->length == 0) return pyc_raise(&pyc_KeyError, "popitem(): dictionary is empty");
    while (is_last && !dict->entries[--dict->used].key) continue;
    uint32_t position = is_last ? dict->used : dict->first;
    Value key = dict->entries[position].key;
    return pyc_tuple_of(key, delete_at(dict, position));
}

Value pyc_dict_popitem(Value self) { return pop_entry((Dict *)self, true); }
Value pyc_dict_pop_first(Value self) { return pop_entry((Dict *)self, false); }

Value pyc_dict_move_to_back(Value self, Value key) {
    Dict *dict = (Dict *)self;
    int64_t position = pyc_dict_locate(dict, key).position;
    if (position < 0) return position == PYC_ABSENT ? pyc_raise_with(&pyc_KeyError, key) : PYC_NULL;
    if (position == dict->used - 1) return PYC_NONE;
    uint64_t signature = signature_at(dict, position);
    key = dict->entries[position].key;
    return pyc_none_unless_failed(pyc_dict_add(dict, key, delete_at(dict, position), signature));
}

/* A rebuild leaves a gap before the first entry, so that many more moves need none. */
Value pyc_dict_move_to_front(Value self, Value key) {
    Dict *dict = (Dict *)self;
    if (dict->length > 0 && (dict->first == 0 || dict->room == 0)) {
        Dict old = *dict;
        if (allocate_tables(dict, 2 * old.length + 2, form_of(&old), old.is_wide) < 0) return PYC_NULL;
        dict->room -= dict->first = dict->used = old.length / 2 + 1;
        append_all(dict, &old);
    }
    int64_t position = pyc_dict_locate(dict, key).position;
    if (position < 0) return position == PYC_ABSENT ? pyc_raise_with(&pyc_KeyError, key) : PYC_NULL;
    if (dict->first == 0 || dict->room == 0) {
        return pyc_raise(&pyc_RuntimeError, "OrderedDict mutated during iteration");
    }
    uint64_t signature = signature_at(dict, position);
    key = dict->entries[position].key;
    Value value = delete_at(dict, position);
    place(dict, --dict->first, (DictEntry){key, value}, signature);
    return PYC_NONE;
}

Value pyc_dict_clear(Value self) {
    *(Dict *)self = (Dict){.head = ((Dict *)self)->head};
    return PYC_NONE;
}

int pyc_dict_expect(Dict *dict, int64_t count, Value first_key) {
    enum { MOST_EXPECTED = 4096 }; /* as the keys may be mostly the same */
    return allocate_tables(dict, count < MOST_EXPECTED ? count : MOST_EXPECTED, form_for(first_key), false);
}

Value pyc_build_dict(const Value *items, int64_t count) {
    Value dict = pyc_dict_new();
    if (count && allocate_tables((Dict *)dict, count / 2, form_for(items[0]), false) < 0) return PYC_NULL;
    for (int64_t i = 0; i < count; i += 2) {
        if (pyc_dict_store(dict, items[i], items[i + 1]) < 0) return PYC_NULL;
    }
    return dict;
}

static int copy_into_empty(Dict *dict, const Dict *source) {
    bool is_dense = source->length == source->used && source->length > source->capacity / 2;
    int64_t wanted = is_dense ? source->capacity : source->length;
    if (allocate_tables(dict, wanted, form_of(source), source->is_wide) < 0) return -1;
    if (!is_dense) return append_all(dict, source), 0;
    pyc_copy_words(dict->entries, source->entries, 2 * source->used);
    if (source->mask) {
        memcpy(dict->index, source->index, pyc_dict_index_size(source));
    } else {
        dict->tags = source->tags;
    }
    dict->length = dict->used = source->used;
    dict->room = source->room;
    return 0;
}

int pyc_dict_store_all(Dict *dict, const Dict *source) {
    if (dict == source || source->length == 0) return 0;
    if (dict->length == 0) return copy_into_empty(dict, source);
    for (int64_t i = source->first, used = source->used; i < used; i++) {
        DictEntry entry = source->entries[i];
        if (!entry.key) continue;
        if (store_at(dict, pyc_dict_locate_key_of(dict, source, i), entry.key, entry.value) < 0) return -1;
        if (source->used != used) return pyc_fail(&pyc_RuntimeError, "dict mutated during update");
    }
    return 0;
}

bool pyc_dict_next(Value self, int64_t *position, Value *key, Value *value) {
    const Dict *dict = (Dict *)self;
    if (*position < dict->first) *position = dict->first;
    while (*position < dict->used) {
        const DictEntry *entry = &dict->entries[(*position)++];
        if (!entry->key) continue;
        if (key) *key = entry->key;
        if (value) *value = entry->value;
        return true;
    }
    return false;
}
