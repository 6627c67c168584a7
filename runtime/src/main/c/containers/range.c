/* The type range. One whose numbers and length fit in int64_t is a Range, with the type's own shape. The others are
 * HugeRanges, with a shape of their own. Only the operations that loops use distinguish the two. */
#include "items.h"

typedef struct HugeRange {
    Object head;
    Value length, start, step, stop;
} HugeRange;

static Shape huge_shape = {.head = {&pyc_type_type.shape}, .type = &pyc_range_type};

static inline bool is_huge(Value range) { return ((Object *)range)->shape == &huge_shape; }

static inline HugeRange parts_of(Value range) {
    if (is_huge(range)) return *(HugeRange *)range;
    const Range *r = (Range *)range;
    return (HugeRange){r->head, pyc_int(r->length), pyc_int(r->start), pyc_int(r->step), pyc_int(r->stop)};
}

static Value huge_range(Value start, Value stop, Value step) {
    Value negated = pyc_int_floordiv(pyc_int_sub(start, stop), step);
    HugeRange *range = pyc_allocate(sizeof *range);
    *range =
        (HugeRange){{&huge_shape}, pyc_int_sign(negated) < 0 ? pyc_int_neg(negated) : pyc_small(0), start, step, stop};
    return (Value)range;
}

static Value range_of_ints(Value start, Value stop, Value step) {
    Range r = {.head = {&pyc_range_type.shape}};
    if (!pyc_int_to_int64(start, &r.start) || !pyc_int_to_int64(stop, &r.stop) || !pyc_int_to_int64(step, &r.step)) {
        return huge_range(start, stop, step);
    }
    if (r.step > 0 ? r.start < r.stop : r.start > r.stop) {
        uint64_t span = (uint64_t)r.stop - r.start, stride = r.step;
        r.length = r.step == 1 ? span : r.step > 0 ? (span - 1) / stride + 1 : ~span / -stride + 1;
        if (r.length < 0) return huge_range(start, stop, step);
    }
    return (Value)memcpy(pyc_allocate_raw(sizeof r), &r, sizeof r);
}

Value pyc_range_new(Value start, Value stop, Value step) {
    if (!(start = pyc_to_int(start))) return PYC_NULL;
    if (!stop) return range_of_ints(pyc_small(0), start, pyc_small(1));
    if (!(stop = pyc_to_int(stop)) || !(step = step ? pyc_to_int(step) : pyc_small(1))) return PYC_NULL;
    if (step == pyc_small(0)) return pyc_raise(&pyc_ValueError, "range() arg 3 must not be zero");
    return range_of_ints(start, stop, step);
}

static Value range_create(Value type [[maybe_unused]], Value start, Value stop, Value step) {
    return pyc_range_new(start, stop, step);
}

static inline Value small_range_at(const Range *r, int64_t index) {
    return pyc_int(r->start + (uint64_t)index * r->step);
}
static Value range_at(const HugeRange *r, Value index) { return pyc_int_add(r->start, pyc_int_mul(index, r->step)); }

static Value range_step(Value self, int64_t *cursor) {
    if (pyc_likely(!is_huge(self))) {
        return *cursor < ((Range *)self)->length ? small_range_at((Range *)self, (*cursor)++) : PYC_DONE;
    }
    const HugeRange *r = (HugeRange *)self;
    return pyc_int_order(pyc_small(*cursor), r->length) < 0 ? range_at(r, pyc_small((*cursor)++)) : PYC_DONE;
}

static PYC_CURSOR_TYPE(iterator_type, "range_iterator");
static PYC_CURSOR_TYPE(huge_iterator_type, "longrange_iterator");

static Value range_iter(Value self) {
    return pyc_cursor_new(is_huge(self) ? &huge_iterator_type : &iterator_type, self, range_step);
}

static Value range_reversed(Value self) {
    HugeRange r = parts_of(self);
    Value last = range_at(&r, pyc_int_sub(r.length, pyc_small(1)));
    return range_iter(range_of_ints(last, pyc_int_sub(r.start, r.step), pyc_int_neg(r.step)));
}

static int64_t range_length(Value self) {
    int64_t length = ((Range *)self)->length;
    return is_huge(self) && pyc_to_size(parts_of(self).length, &length) < 0 ? -1 : length;
}

static int range_truth(Value self) { return parts_of(self).length != pyc_small(0); }

static Value range_get_item(Value self, Value key) {
    if (pyc_is_small(key) && !is_huge(self)) {
        int64_t index;
        if (pyc_resolve_index(self, key, "range object index out of range", &index) < 0) return PYC_NULL;
        return small_range_at((Range *)self, index);
    }
    HugeRange r = parts_of(self);
    if (pyc_is_slice(key)) {
        Value indices = pyc_slice_indices(key, r.length);
        if (!indices) return PYC_NULL;
        const Value *part = pyc_tuple_items(indices);
        return range_of_ints(range_at(&r, part[0]), range_at(&r, part[1]), pyc_int_mul(r.step, part[2]));
    }
    if (!pyc_has_index(key)) return pyc_raise(&pyc_TypeError, "range indices must be integers or slices, not %T", key);
    if (!(key = pyc_to_int(key))) return PYC_NULL;
    if (pyc_int_sign(key) < 0) key = pyc_int_add(key, r.length);
    if (pyc_int_sign(key) >= 0 && pyc_int_order(key, r.length) < 0) return range_at(&r, key);
    return pyc_raise(&pyc_IndexError, "range object index out of range");
}

static bool is_plain_int(Value value) {
    return pyc_is_exact(value, &pyc_int_type) || pyc_is_exact(value, &pyc_bool_type);
}

/* The index of the first item from `cursor` on that equals `item`, or PYC_DONE. */
static Value search(Value self, Value item, int64_t cursor) {
    for (Value next; (next = range_step(self, &cursor)) != PYC_DONE;) {
        int equal = pyc_same_or_equal(next, item);
        if (equal) return equal < 0 ? PYC_NULL : pyc_small(cursor - 1);
    }
    return PYC_DONE;
}

static Value find(Value self, Value item) {
    if (!is_plain_int(item)) return search(self, item, 0);
    HugeRange r = parts_of(self);
    Value index = pyc_int_sub(item, r.start);
    if (r.step != pyc_small(1)) {
        if (pyc_int_mod(index, r.step) != pyc_small(0)) return PYC_DONE;
        index = pyc_int_floordiv(index, r.step);
    }
    return pyc_int_sign(index) >= 0 && pyc_int_order(index, r.length) < 0 ? index : PYC_DONE;
}

static int range_contains(Value self, Value item) {
    Value index = find(self, item);
    return index ? index != PYC_DONE : -1;
}

Value pyc_range_index(Value self, Value item) {
    Value index = find(self, item);
    if (index != PYC_DONE) return index;
    if (is_plain_int(item)) return pyc_raise(&pyc_ValueError, "%R is not in range", item);
    return pyc_raise(&pyc_ValueError, "sequence.index(x): x not in sequence");
}

Value pyc_range_count(Value self, Value item) {
    if (is_plain_int(item)) return pyc_small(range_contains(self, item));
    int64_t count = 0;
    Value index = pyc_small(-1);
    while ((index = search(self, item, pyc_small_value(index) + 1)) && index != PYC_DONE) count++;
    return index ? pyc_small(count) : PYC_NULL;
}

/* Equal ranges have equal identities: what does not affect the items is left out. */
static Value identity_of(Value self) {
    HugeRange r = parts_of(self);
    bool is_empty = r.length == pyc_small(0), is_single = r.length == pyc_small(1);
    return pyc_tuple_of(r.length, is_empty ? PYC_NONE : r.start, is_empty || is_single ? PYC_NONE : r.step);
}

static int64_t range_hash(Value self) { return pyc_tuple_hash(identity_of(self)); }

static Value range_compare(Value self, Value other, CompareOp op) {
    if (!pyc_is_exact(other, &pyc_range_type) || (op != PYC_EQ && op != PYC_NE)) return PYC_NOT_IMPLEMENTED;
    return pyc_compare(identity_of(self), identity_of(other), op);
}

static Value range_repr(Value self) {
    HugeRange r = parts_of(self);
    if (r.step == pyc_small(1)) return pyc_str_format("range(%R, %R)", r.start, r.stop);
    return pyc_str_format("range(%R, %R, %R)", r.start, r.stop, r.step);
}

static Value range_reduce(Value self) {
    HugeRange r = parts_of(self);
    return pyc_tuple_of((Value)&pyc_range_type, pyc_tuple_of(r.start, r.stop, r.step));
}

static Value get_start(Value self) { return parts_of(self).start; }
static Value get_stop(Value self) { return parts_of(self).stop; }
static Value get_step(Value self) { return parts_of(self).step; }

static const Method range_methods[] = {
    {"count(value, /)", pyc_range_count},
    {"index(value, /)", pyc_range_index},
    {"__reduce__()", range_reduce},
    {"__reversed__()", range_reversed},
    {0},
};

static const Property range_properties[] = {
    {"start", get_start, pyc_read_only},
    {"stop", get_stop, pyc_read_only},
    {"step", get_step, pyc_read_only},
    {0},
};

Type pyc_range_type = {
    PYC_TYPE(pyc_range_type, "range"),
    .size = sizeof(Range),
    .flags = PYC_TYPE_SEQUENCE,
    .methods = range_methods,
    .properties = range_properties,
    .create = {"range(start, stop=, step=, /)", range_create},
    .repr = range_repr,
    .hash = range_hash,
    .truth = range_truth,
    .compare = range_compare,
    .length = range_length,
    .get_item = range_get_item,
    .contains = range_contains,
    .iter = range_iter,
    .step = range_step,
};
