/* The layout of dicts, for the files that work on it directly. */
#pragma once

#include "items.h"

typedef struct DictEntry {
    Value key; /* PYC_NULL once it is deleted */
    Value value;
} DictEntry;

/* The entries are in the order of insertion. How they are found depends on the dict:
 *
 * A small one, whose keys are all strs or tagged numbers, has no index. `tags` holds a byte of each entry's hash, and
 * all eight are compared at once.
 *
 * The others have an open-addressed index of twice the capacity. A slot holds an entry's position plus one, and in the
 * bits that this leaves free, a tag. The same block then holds each entry's *signature*, from which its slot and tag
 * follow. That is its hash folded to 32 bits, unless the dict is packed. Once a key needs it, the dict becomes *wide*,
 * and keeps the upper half of each hash as well, so that no key's __hash__ is called twice.
 *
 * A packed dict has met no keys but short tuples of modest ints, as for a grid or a memo table. A signature then holds
 * all of the ints, so a search need not fetch the stored tuple, and neighbouring keys get neighbouring slots. */
typedef struct Dict {
    Object head;
    int64_t length;
    DictEntry *entries;
    union {
        uint64_t tags;
        uint32_t *index;
    };
    Value last_key; /* the object that was last looked up and found, so that d[k] += 1 searches once */
    uint32_t last_position;
    uint32_t mask; /* the size of the index less one, or 0 without one */
    uint32_t used;
    uint32_t capacity : 30, is_packed : 1, is_wide : 1;
    uint32_t room;  /* how many more entries can be added; popitem() gives back an entry, but not its slot */
    uint32_t first; /* no entry before this is in use */
} Dict;

/* A cursor notices changes to its dict. Above the position of the next entry, it holds the length that the dict had at
 * the start, plus one so that it is not 0. If that is short, the bits that it leaves free count the entries so far. */
enum { PYC_POSITION_BITS = 30, PYC_SHORT_BITS = 15, PYC_STAMP_SHIFT = PYC_POSITION_BITS + PYC_SHORT_BITS };

/* keys(), values() or items(). ABI. */
typedef struct DictView {
    Object head;
    Value dict;
} DictView;

static inline int64_t pyc_dict_index_size(const Dict *dict) {
    size_t signature_size = dict->is_packed || dict->is_wide ? sizeof(uint64_t) : sizeof(uint32_t);
    return dict->mask ? dict->capacity * (2 * sizeof *dict->index + signature_size) : 0;
}

static inline bool pyc_is_dict(Value value) { return pyc_is_a(value, &pyc_dict_type); }

/* The position of the entry of `source` at `position` in `dict`, PYC_ABSENT or PYC_SEARCH_FAILED. */
int64_t pyc_dict_locate_entry(Dict *dict, const Dict *source, int64_t position);
int64_t pyc_dict_hash_at(const Dict *dict, int64_t position); /* of the key there */
int pyc_dict_has_hashed(Dict *dict, Value key, int64_t hash);
int pyc_dict_store_hashed(Dict *dict, Value key, int64_t hash, Value value);
int pyc_dict_expect(Dict *dict, int64_t count, Value first_key); /* readies a new dict for about so many keys */
int pyc_dict_store_all(Dict *dict, const Dict *source);

Value pyc_dict_iter(Value dict), pyc_dict_reversed(Value dict);
void pyc_dict_copy_out(Value source, Value *out); /* the items of a dict, or of its keys() or values() */
Value pyc_dict_repr(Value dict);
Value pyc_dict_update(Value dict, Value source, Value keywords);
extern Type *pyc_ordered_dict_class; /* NULL until it exists; its views are shown under other names */
Value pyc_dict_pop_first(Value dict);
Value pyc_dict_move_to_front(Value dict, Value key), pyc_dict_move_to_back(Value dict, Value key);
