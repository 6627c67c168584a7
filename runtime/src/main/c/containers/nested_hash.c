/* Hashing the items of a tuple or a slice.
 *
 * A tuple has no room for its hash, and the inner tuples of a key are mostly shared with many other keys. So their
 * hashes are kept by address, if no Python code had a say in them, until a collection or a change to a class. */
#include "items.h"

enum { KEPT_COUNT = 4096 };

static struct KeptHash {
    Value tuple;
    int64_t hash;
} kept[KEPT_COUNT];

static bool keeps_any;
static uint64_t foreign_hashes; /* how many may have run Python code */

void pyc_forget_hashes(void) {
    if (keeps_any) memset(kept, 0, sizeof kept);
    keeps_any = false;
}

static __attribute__((noinline)) int64_t hash_and_keep(Value tuple, struct KeptHash *place) {
    if (pyc_recursion_enter(" while hashing") < 0) return -1;
    uint64_t before = foreign_hashes;
    int64_t hash = pyc_hash_tuple_inline(tuple);
    pyc_recursion_leave();
    if (hash != -1 && foreign_hashes == before) {
        *place = (struct KeptHash){tuple, hash};
        keeps_any = true;
    }
    return hash;
}

static __attribute__((noinline)) int64_t hash_foreign(Value item) {
    foreign_hashes++;
    if (pyc_recursion_enter(" while hashing") < 0) return -1;
    int64_t hash = pyc_hash_item(item);
    pyc_recursion_leave();
    return hash;
}

int64_t pyc_hash_nested(Value item) {
    if (pyc_is_small(item)) return pyc_hash_int64(pyc_small_value(item));
    if (pyc_is_tagged_float(item)) return pyc_hash_double(pyc_untag_float(item));
    const Type *type = ((Object *)item)->shape->type;
    if (type->hash == pyc_tuple_hash) {
        struct KeptHash *place = &kept[item / PYC_GRANULE % KEPT_COUNT];
        return place->tuple == item ? place->hash : hash_and_keep(item, place);
    }
    if (type == &pyc_bytes_type) return pyc_str_hash(item);
    if (type->hash == pyc_identity_hash) return pyc_hash_address(item);
    bool is_plain = !(type->flags & PYC_TYPE_HEAP) && (type->family == PYC_REAL_FAMILY || item == PYC_NONE);
    return is_plain ? pyc_slots_of(item)->hash(item) : hash_foreign(item);
}
