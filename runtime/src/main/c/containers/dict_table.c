/* Finding, adding and deleting the entries of a dict. See Dict for the layout. */
#include "dict.h"

enum { SMALL_CAPACITY = 8, LARGEST_CAPACITY = 1 << 29 };

#define EMPTY_SLOT 0
#define DELETED_SLOT UINT32_MAX /* no tag has its top bit set */
#define EVERY_BYTE UINT64_C(0x0101010101010101)
#define GOLDEN_RATIO UINT64_C(0x9e3779b97f4a7c15)

typedef enum { SMALL, HASHED, PACKED } Form;

static inline Form form_of(const Dict *dict) { return dict->is_packed ? PACKED : dict->mask ? HASHED : SMALL; }
static inline bool suits_small(Value key) { return !pyc_is_pointer(key) || pyc_is_exact_str(key); }

/* Small ints keep their value, so that neighbouring keys have neighbouring slots. */
static inline uint32_t fold(int64_t hash) { return (uint32_t)hash + (uint32_t)(hash >> 32) * 0x9e3779b1; }

/* The signature of a key whose hash is not cheap to compute again: the upper half of the hash, above the folded one. */
static inline uint64_t wide_signature(int64_t hash) { return (uint64_t)hash >> 32 << 32 | fold(hash); }

PYC_INLINE bool pack_items(const Value *items, int count, uint64_t *signature) {
    int width = 62 / count;
    uint64_t word = 0, all_fields = 0, all_tags = 1;
    for (int i = 0; i < count; i++) {
        uint64_t field = pyc_small_value(items[i]) + (INT64_C(1) << (width - 1));
        word = word << width | field;
        all_fields |= field;
        all_tags &= items[i];
    }
    *signature = (uint64_t)(count - 1) << 62 | word;
    return all_tags && all_fields >> width == 0;
}

/* A longer tuple, such as a board, packs if its ints are from 0 up to what their share of the bits holds. */
static __attribute__((noinline)) bool pack_row(const Value *items, int64_t count, uint64_t *signature) {
    enum { ITEM_BITS = 57, LONGEST = 28 };
    if (count < 5 || count > LONGEST) return false;
    int width = ITEM_BITS / (int)count;
    uint64_t word = 0, all_bits = 0, all_tags = 1;
    for (int i = 0; i < count; i++) {
        word = word << width | items[i] >> 1;
        all_bits |= items[i];
        all_tags &= items[i];
    }
    /* An odd factor keeps signatures apart, and spreads the few bits in which neighbours differ. */
    *signature = ((uint64_t)count << ITEM_BITS | word) * GOLDEN_RATIO << 2 >> 2;
    return all_tags && all_bits >> (width + 1) == 0;
}

PYC_INLINE bool pack(Value key, uint64_t *signature) {
    if (!pyc_is_exact_tuple(key)) return false;
    const Value *items = pyc_tuple_items(key);
    if (pyc_tuple_length(key) == 2) return pack_items(items, 2, signature);
    if (pyc_tuple_length(key) == 3) return pack_items(items, 3, signature);
    return pyc_tuple_length(key) == 4 ? pack_items(items, 4, signature) : pack_row(items, pyc_tuple_length(key), signature);
}

static Form form_for(Value key) {
    uint64_t unused;
    return suits_small(key) ? SMALL : pack(key, &unused) ? PACKED : HASHED;
}

/* The tag also gives the stride between probes, so keys that share a first slot, such as multiples of 2**k, part at the
 * second. Of a packed key, the lowest bits count slots, and the rest spread evenly over the index. */
typedef struct Probe {
    uint32_t slot, tag;
} Probe;

PYC_INLINE Probe probe_for(uint64_t signature, uint32_t mask, Form form) {
    if (form != PACKED) return (Probe){signature, (uint32_t)signature * GOLDEN_RATIO >> 33};
    uint64_t spread = (signature >> 31) * GOLDEN_RATIO + (uint16_t)(signature >> 15) * UINT64_C(0x6a09e667f3bcc909);
    return (Probe){((spread >> 32) * mask >> 32) + signature, (spread ^ signature) * GOLDEN_RATIO >> 33};
}

static inline void probe_on(Probe *probe) { probe->slot += probe->tag | 1; }
static inline uint64_t small_tag(uint32_t hash) { return probe_for(hash, 0, SMALL).tag >> 24 | 0x80; }

static inline uint32_t *hashes_of(const Dict *dict) { return dict->index + dict->mask + 1; }
static inline uint32_t *upper_halves_of(const Dict *dict) { return hashes_of(dict) + dict->capacity; }
static inline uint64_t *packed_keys_of(const Dict *dict) { return (uint64_t *)hashes_of(dict); }

static inline uint64_t signature_at(const Dict *dict, int64_t position) {
    if (dict->is_packed) return packed_keys_of(dict)[position];
    if (dict->is_wide) return (uint64_t)upper_halves_of(dict)[position] << 32 | hashes_of(dict)[position];
    return dict->mask ? hashes_of(dict)[position] : fold(pyc_hash_item(dict->entries[position].key));
}

int64_t pyc_dict_hash_at(const Dict *dict, int64_t position) {
    Value key = dict->entries[position].key;
    if (dict->is_packed || suits_small(key)) return pyc_hash_item(key);
    uint64_t signature = signature_at(dict, position), upper = signature >> 32 << 32;
    return upper | (uint32_t)(signature - fold(upper));
}

/* Makes the entry at a position findable. Its key is not in the index yet. */
PYC_INLINE void enter(Dict *dict, uint32_t position, uint64_t signature) {
    uint32_t mask = dict->mask, *index = dict->index;
    if (mask == 0) {
        dict->tags |= small_tag(signature) << position * 8;
        return;
    }
    Probe probe = probe_for(signature, mask, form_of(dict));
    while (index[probe.slot & mask] != EMPTY_SLOT && index[probe.slot & mask] != DELETED_SLOT) probe_on(&probe);
    index[probe.slot & mask] = (probe.tag & ~mask) | (position + 1);
    if (dict->is_packed) {
        packed_keys_of(dict)[position] = signature;
    } else {
        hashes_of(dict)[position] = signature;
        if (dict->is_wide) upper_halves_of(dict)[position] = signature >> 32;
    }
}

/* Any other key might equal a packed one, and only hashes can tell. No entry moves, as an iterator may be active. */
static __attribute__((noinline)) void unpack(Dict *dict) {
    dict->is_packed = false;
    dict->is_wide = true;
    memset(dict->index, EMPTY_SLOT, (dict->mask + 1) * sizeof *dict->index);
    for (int64_t i = dict->first; i < dict->used; i++) {
        if (dict->entries[i].key) enter(dict, i, wide_signature(pyc_tuple_hash(dict->entries[i].key)));
    }
}

enum { RESTART = -3, MISMATCH = -4, UNSURE = -5 };

static __attribute__((noinline)) int64_t match_slowly(Dict *dict, int64_t position, Value key, uint32_t hash) {
    if ((uint32_t)signature_at(dict, position) != hash) return MISMATCH;
    Dict before = *dict;
    Value stored = dict->entries[position].key;
    int equal = pyc_same_or_equal(stored, key);
    if (equal < 0) return PYC_SEARCH_FAILED;
    bool is_intact = dict->entries == before.entries && dict->index == before.index && dict->mask == before.mask &&
                     !dict->is_packed && position < dict->used && dict->entries[position].key == stored;
    return !is_intact ? RESTART : equal ? position : MISMATCH;
}

static inline int64_t remember(Dict *dict, Value key, int64_t position) {
    dict->last_key = key;
    dict->last_position = position;
    return position;
}

PYC_INLINE int64_t match(Dict *dict, int64_t position, Value key, uint64_t signature, Form form) {
    int equal = form == PACKED ? packed_keys_of(dict)[position] == signature
                               : pyc_equal_quickly(dict->entries[position].key, key);
    if (pyc_unlikely(equal != true)) return equal ? match_slowly(dict, position, key, signature) : MISMATCH;
    return remember(dict, key, position);
}

PYC_INLINE int64_t search_index(Dict *dict, Value key, uint64_t signature, Form form) {
    uint32_t mask = dict->mask, slot;
    Probe probe = probe_for(signature, mask, form);
    for (; (slot = dict->index[probe.slot & mask]) != EMPTY_SLOT; probe_on(&probe)) {
        if ((slot ^ probe.tag) > mask) continue;
        int64_t outcome = match(dict, (slot & mask) - 1, key, signature, form);
        if (outcome != MISMATCH) return outcome;
    }
    return PYC_ABSENT;
}

/* A bit in each byte of a small dict's tags that matches. It is wrong only beside a true match, and never if vacant. */
static inline uint64_t flag_candidates(const Dict *dict, uint32_t hash) {
    uint64_t differences = dict->tags ^ small_tag(hash) * EVERY_BYTE;
    return (differences - EVERY_BYTE) & ~differences & EVERY_BYTE << 7;
}

PYC_INLINE int64_t search(Dict *dict, Value key, uint32_t hash) {
    if (dict->mask) return search_index(dict, key, hash, HASHED);
    for (uint64_t flags = flag_candidates(dict, hash); flags; flags &= flags - 1) {
        int64_t outcome = match(dict, __builtin_ctzll(flags) / 8, key, hash, SMALL);
        if (outcome != MISMATCH) return outcome;
    }
    return PYC_ABSENT;
}

static __attribute__((noinline)) int64_t locate_hashed(Dict *dict, Value key, uint32_t hash) {
    for (;;) {
        if (dict->is_packed) unpack(dict);
        int64_t outcome = search(dict, key, hash);
        if (outcome != RESTART) return outcome;
    }
}

/* A key's position, PYC_ABSENT or PYC_SEARCH_FAILED; and the signature that it would be added with. */
typedef struct Location {
    int64_t position;
    uint64_t signature;
} Location;

PYC_INLINE Location locate_by_hash(Dict *dict, Value key, int64_t full_hash) {
    uint32_t hash = fold(full_hash);
    int64_t outcome = pyc_unlikely(dict->is_packed) ? RESTART : search(dict, key, hash);
    return (Location){pyc_likely(outcome != RESTART) ? outcome : locate_hashed(dict, key, hash), hash};
}

/* Each common kind of key has its own copy of the search, without what that kind cannot need. */
static __attribute__((noinline)) Location locate_small_int(Dict *dict, Value key) {
    __builtin_assume(key & 1);
    return locate_by_hash(dict, key, pyc_hash_int64(pyc_small_value(key)));
}

static __attribute__((noinline)) Location locate_str(Dict *dict, Value key) {
    return locate_by_hash(dict, key, pyc_str_hash(key));
}

static __attribute__((noinline)) Location locate_any(Dict *dict, Value key) {
    int64_t hash = pyc_hash_item(key);
    if (hash == -1) return (Location){PYC_SEARCH_FAILED, 0};
    return (Location){locate_by_hash(dict, key, hash).position, suits_small(key) ? fold(hash) : wide_signature(hash)};
}

static __attribute__((noinline)) Location locate_packed(Dict *dict, Value key) {
    uint64_t signature;
    return pack(key, &signature) ? (Location){search_index(dict, key, signature, PACKED), signature}
                                 : locate_any(dict, key);
}

/* For an object that is hashed by its address. It compares no keys, and starts again if two keys share a tag. */
static __attribute__((noinline)) Location locate_instance(Dict *dict, Value key) {
    uint32_t hash = fold(pyc_hash_address(key)), mask = dict->mask;
    if (pyc_unlikely(form_of(dict) != HASHED)) return locate_any(dict, key);
    uint32_t slot;
    for (Probe probe = probe_for(hash, mask, HASHED); (slot = dict->index[probe.slot & mask]); probe_on(&probe)) {
        if ((slot ^ probe.tag) > mask) continue;
        int64_t position = (slot & mask) - 1;
        if (pyc_unlikely(dict->entries[position].key != key)) return locate_any(dict, key);
        return (Location){remember(dict, key, position), hash};
    }
    return (Location){PYC_ABSENT, hash};
}

static inline Location locate(Dict *dict, Value key) {
    if (key == dict->last_key) return (Location){dict->last_position, 0};
    if (pyc_is_small(key)) return locate_small_int(dict, key);
    if (pyc_is_exact_str(key)) return locate_str(dict, key);
    if (dict->is_packed) return locate_packed(dict, key);
    return pyc_type_of(key)->hash == pyc_identity_hash ? locate_instance(dict, key) : locate_any(dict, key);
}

/* Whether a stored key is a copy of a short str. Their text is inline, so 16 bytes of it can be read. */
PYC_INLINE bool is_short_copy(Value stored, Value key) {
    enum { SPAN = 16 };
    if (!pyc_is_exact_str(stored)) return false;
    const Str *a = (Str *)stored, *b = (Str *)key;
    uint64_t size = b->length;
    if (a->length != b->length || size - 1 >= SPAN || (a->width | b->width) != 1) return false;
    if (a->data != a + 1 || b->data != b + 1) return false;
    uint64_t x[2], y[2];
    memcpy(x, a + 1, SPAN);
    memcpy(y, b + 1, SPAN);
    uint64_t low = x[0] ^ y[0], high = x[1] ^ y[1], unused = -size * 8 % 64;
    return (size > 8 ? low | high << unused : low << unused) == 0;
}

/* Of a small int, or of a str whose hash is known. */
static inline uint32_t scalar_hash(Value key) {
    return pyc_is_small(key) ? fold(pyc_hash_int64(pyc_small_value(key))) : ((Str *)key)->hash;
}

/* Settles most searches for an int or a str by the first entry that has the right tag, and makes no call. */
PYC_INLINE int64_t glance(Dict *dict, Value key) {
    if (key == dict->last_key) return dict->last_position;
    if (!pyc_is_small(key) && !(pyc_is_exact_str(key) && ((Str *)key)->hash)) return UNSURE;
    uint32_t hash = scalar_hash(key), mask = dict->mask, position;
    if (mask == 0) {
        uint64_t flags = flag_candidates(dict, hash);
        if (!flags) return PYC_ABSENT;
        position = __builtin_ctzll(flags) / 8;
    } else {
        if (dict->is_packed) return UNSURE;
        uint32_t slot;
        Probe probe = probe_for(hash, mask, HASHED);
        while ((slot = dict->index[probe.slot & mask]) != EMPTY_SLOT && (slot ^ probe.tag) > mask) probe_on(&probe);
        if (slot == EMPTY_SLOT) return PYC_ABSENT;
        position = (slot & mask) - 1;
    }
    Value stored = dict->entries[position].key;
    return stored == key || (!pyc_is_small(key) && is_short_copy(stored, key)) ? remember(dict, key, position) : UNSURE;
}

/* Does not call the key's __hash__ again. */
static Location locate_entry(Dict *dict, const Dict *source, int64_t position) {
    Value key = source->entries[position].key;
    if (form_of(source) != HASHED || (dict->is_packed && form_for(key) == PACKED)) return locate(dict, key);
    uint64_t signature = signature_at(source, position);
    return (Location){locate_hashed(dict, key, signature), signature};
}

static Location locate_with_hash(Dict *dict, Value key, int64_t hash) {
    if (form_for(key) != HASHED) return locate(dict, key);
    return (Location){locate_hashed(dict, key, fold(hash)), wide_signature(hash)};
}

int pyc_dict_has_hashed(Dict *dict, Value key, int64_t hash) {
    return pyc_was_found(locate_with_hash(dict, key, hash).position);
}

int64_t pyc_dict_locate_entry(Dict *dict, const Dict *source, int64_t position) {
    return locate_entry(dict, source, position).position;
}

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

static __attribute__((noinline)) int add(Dict *dict, Value key, Value value, uint64_t signature) {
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

/* The value, or `fallback`. This and the like are tail calls, so that a search which a glance settles needs no frame. */
static __attribute__((noinline)) Value search_or(Dict *dict, Value key, Value fallback) {
    if (pyc_is_exact_str(key) && !((Str *)key)->hash) return pyc_str_compute_hash(key), pyc_dict_get((Value)dict, key, fallback);
    int64_t position = locate(dict, key).position;
    return position >= 0 ? dict->entries[position].value : position == PYC_ABSENT ? fallback : PYC_NULL;
}

PYC_INLINE Value find_or(Dict *dict, Value key, Value fallback) {
    int64_t position = glance(dict, key);
    if (position == UNSURE) return search_or(dict, key, fallback);
    return position >= 0 ? dict->entries[position].value : fallback;
}

Value pyc_dict_get(Value self, Value key, Value fallback) {
    return find_or((Dict *)self, key, fallback ? fallback : PYC_NONE);
}

Value pyc_dict_find(Value self, Value key) { return pyc_dict_get(self, key, PYC_DONE); }

int pyc_dict_contains(Value self, Value key) {
    Value value = pyc_dict_find(self, key);
    return value ? value != PYC_DONE : -1;
}

static __attribute__((noinline)) Value get_missing(Value self, Value key) {
    const Type *type = pyc_type_of(self);
    if (type->missing) return type->missing(self, key);
    bool is_exact = type == &pyc_dict_type;
    Value value = is_exact ? PYC_DONE : pyc_call_special(PYC_NAME("__missing__"), (Value[]){self, key}, 2);
    return value != PYC_DONE ? value : pyc_raise_with(&pyc_KeyError, key);
}

static __attribute__((noinline)) Value search_item(Value self, Value key) {
    Value value = search_or((Dict *)self, key, PYC_DONE);
    return pyc_likely(value != PYC_DONE) ? value : get_missing(self, key);
}

Value pyc_dict_get_item(Value self, Value key) {
    int64_t position = glance((Dict *)self, key);
    if (position == UNSURE) return search_item(self, key);
    return position >= 0 ? ((Dict *)self)->entries[position].value : get_missing(self, key);
}

static inline int store_at(Dict *dict, Location location, Value key, Value value) {
    if (location.position < 0) return location.position == PYC_ABSENT ? add(dict, key, value, location.signature) : -1;
    dict->entries[location.position].value = value;
    return 0;
}

static __attribute__((noinline)) int search_and_store(Dict *dict, Value key, Value value) {
    return store_at(dict, locate(dict, key), key, value);
}

int pyc_dict_store(Value self, Value key, Value value) {
    Dict *dict = (Dict *)self;
    int64_t position = glance(dict, key);
    if (position == UNSURE) return search_and_store(dict, key, value);
    return store_at(dict, (Location){position, position < 0 ? scalar_hash(key) : 0}, key, value);
}

int pyc_dict_store_hashed(Dict *dict, Value key, int64_t hash, Value value) {
    return store_at(dict, locate_with_hash(dict, key, hash), key, value);
}

Value pyc_dict_setdefault(Value self, Value key, Value fallback) {
    Dict *dict = (Dict *)self;
    Location location = locate(dict, key);
    if (location.position >= 0) return dict->entries[location.position].value;
    if (!fallback) fallback = PYC_NONE;
    return store_at(dict, location, key, fallback) < 0 ? PYC_NULL : fallback;
}

Value pyc_dict_remove(Value self, Value key) {
    int64_t position = locate((Dict *)self, key).position;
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

/* A rebuild leaves a gap before the first entry, so that many more moves need none. */
Value pyc_dict_move_to_front(Value self, Value key) {
    Dict *dict = (Dict *)self;
    if (dict->length > 0 && (dict->first == 0 || dict->room == 0)) {
        Dict old = *dict;
        if (allocate_tables(dict, 2 * old.length + 2, form_of(&old), old.is_wide) < 0) return PYC_NULL;
        dict->room -= dict->first = dict->used = old.length / 2 + 1;
        append_all(dict, &old);
    }
    int64_t position = locate(dict, key).position;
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
        if (store_at(dict, locate_entry(dict, source, i), entry.key, entry.value) < 0) return -1;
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
