/* The signatures of a dict's keys, and their places in its index: what dict_search.c and dict_table.c share. */
#pragma once

#include "dict.h"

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

bool pyc_dict_pack_row(const Value *items, int64_t count, uint64_t *signature);

PYC_INLINE bool pack(Value key, uint64_t *signature) {
    if (!pyc_is_exact_tuple(key)) return false;
    const Value *items = pyc_tuple_items(key);
    if (pyc_tuple_length(key) == 2) return pack_items(items, 2, signature);
    if (pyc_tuple_length(key) == 3) return pack_items(items, 3, signature);
    if (pyc_tuple_length(key) == 4) return pack_items(items, 4, signature);
    return pyc_dict_pack_row(items, pyc_tuple_length(key), signature);
}

static inline Form form_for(Value key) {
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

/* A key's position, PYC_ABSENT or PYC_SEARCH_FAILED; and the signature that it would be added with. */
typedef struct Location {
    int64_t position;
    uint64_t signature;
} Location;

Location pyc_dict_locate(Dict *dict, Value key);
Location pyc_dict_locate_key_of(Dict *dict, const Dict *source, int64_t position); /* calls no __hash__ again */
int pyc_dict_add(Dict *dict, Value key, Value value, uint64_t signature);

static inline int store_at(Dict *dict, Location location, Value key, Value value) {
    if (location.position == PYC_ABSENT) return pyc_dict_add(dict, key, value, location.signature);
    if (location.position < 0) return -1;
    dict->entries[location.position].value = value;
    return 0;
}
