/* Finding the entry of a key in a dict. See Dict for the layout. */
#include "dict_index.h"

/* A longer tuple, such as a board, packs if its ints are from 0 up to what their share of the bits holds. */
bool pyc_dict_pack_row(const Value *items, int64_t count, uint64_t *signature) {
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

int64_t pyc_dict_hash_at(const Dict *dict, int64_t position) {
    Value key = dict->entries[position].key;
    if (dict->is_packed || suits_small(key)) return pyc_hash_item(key);
    uint64_t signature = signature_at(dict, position), upper = signature >> 32 << 32;
    return upper | (uint32_t)(signature - fold(upper));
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

Location pyc_dict_locate(Dict *dict, Value key) { return locate(dict, key); }

Location pyc_dict_locate_key_of(Dict *dict, const Dict *source, int64_t position) {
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
    return pyc_dict_locate_key_of(dict, source, position).position;
}

/* The value, or `fallback`. This is a tail call, so a search that a glance settles needs no frame. */
static __attribute__((noinline)) Value search_or(Dict *dict, Value key, Value fallback) {
    if (pyc_is_exact_str(key) && !((Str *)key)->hash) {
        pyc_str_compute_hash(key);
        return pyc_dict_get((Value)dict, key, fallback);
    }
    int64_t position = locate(dict, key).position;
    return position >= 0 ? dict->entries[position].value : position == PYC_ABSENT ? fallback : PYC_NULL;
}

Value pyc_dict_get(Value self, Value key, Value fallback) {
    Dict *dict = (Dict *)self;
    if (!fallback) fallback = PYC_NONE;
    int64_t position = glance(dict, key);
    if (position == UNSURE) return search_or(dict, key, fallback);
    return position >= 0 ? dict->entries[position].value : fallback;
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
