/* The type slice, and how a slice applies to a sequence of some length. */
#include "items.h"

Value pyc_op_slice(Value start, Value stop, Value step) {
    Slice *slice = pyc_allocate(sizeof *slice);
    *slice = (Slice){{&pyc_slice_type.shape}, start ? start : PYC_NONE, stop ? stop : PYC_NONE, step ? step : PYC_NONE};
    return (Value)slice;
}

static Value part_to_int(Value part) {
    if (pyc_has_index(part)) return pyc_to_int(part);
    return pyc_raise(&pyc_TypeError, "slice indices must be integers or None or have an __index__ method");
}

static inline int read_part(Value part, int64_t fallback, int64_t *out) {
    if (pyc_is_small(part) || pyc_omitted(part)) {
        *out = pyc_is_small(part) ? pyc_small_value(part) : fallback;
        return 0;
    }
    return (part = part_to_int(part)) ? pyc_to_index_clamped(part, out) : -1;
}

static inline int read_parts(Value start, Value stop, Value step, SliceBounds *out) {
    if (read_part(step, 1, &out->step) < 0) return -1;
    if (out->step == 0) return pyc_fail(&pyc_ValueError, "slice step cannot be zero");
    if (out->step == INT64_MIN) out->step++; /* so that it can be negated */
    if (read_part(start, out->step < 0 ? INT64_MAX : 0, &out->start) < 0) return -1;
    return read_part(stop, out->step < 0 ? INT64_MIN : INT64_MAX, &out->stop);
}

static inline void fit(SliceBounds *bounds, int64_t length) {
    bool is_backwards = bounds->step < 0;
    bounds->start = pyc_clamp_end(bounds->start, length, is_backwards);
    bounds->stop = pyc_clamp_end(bounds->stop, length, is_backwards);
    int64_t span = is_backwards ? bounds->start - bounds->stop : bounds->stop - bounds->start;
    int64_t stride = is_backwards ? -bounds->step : bounds->step;
    bounds->count = span <= 0 ? 0 : stride == 1 ? span : (span - 1) / stride + 1;
}

int pyc_slice_resolve(Value start, Value stop, Value step, int64_t length, SliceBounds *out) {
    if (read_parts(start, stop, step, out) < 0) return -1;
    fit(out, length);
    return 0;
}

int pyc_slice_resolve_in(Value sequence, Value start, Value stop, Value step, SliceBounds *out) {
    if (read_parts(start, stop, step, out) < 0) return -1;
    fit(out, pyc_size_of(sequence));
    return 0;
}

static Value clamp_huge_end(Value end, Value length, Value lowest, Value highest) {
    if (!(end = part_to_int(end))) return PYC_NULL;
    if (pyc_int_sign(end) < 0 && !(end = pyc_int_add(end, length))) return PYC_NULL;
    return pyc_int_order(end, lowest) < 0 ? lowest : pyc_int_order(end, highest) > 0 ? highest : end;
}

Value pyc_slice_indices(Value self, Value length) {
    const Slice *slice = (Slice *)self;
    if (!(length = pyc_to_int(length))) return PYC_NULL;
    if (pyc_int_sign(length) < 0) return pyc_raise(&pyc_ValueError, "length should not be negative");
    Value step = slice->step == PYC_NONE ? pyc_small(1) : part_to_int(slice->step);
    if (!step) return PYC_NULL;
    if (step == pyc_small(0)) return pyc_raise(&pyc_ValueError, "slice step cannot be zero");
    bool is_backwards = pyc_int_sign(step) < 0;
    Value lowest = pyc_small(-is_backwards), highest = pyc_int_add(length, lowest);
    if (!highest) return PYC_NULL;
    Value start = is_backwards ? highest : lowest, stop = is_backwards ? lowest : highest;
    if (slice->start != PYC_NONE && !(start = clamp_huge_end(slice->start, length, lowest, highest))) return PYC_NULL;
    if (slice->stop != PYC_NONE && !(stop = clamp_huge_end(slice->stop, length, lowest, highest))) return PYC_NULL;
    return pyc_tuple_of(start, stop, step);
}

static Value slice_create(Value type [[maybe_unused]], Value first, Value second, Value step) {
    return second ? pyc_op_slice(first, second, step) : pyc_op_slice(PYC_NONE, first, PYC_NONE);
}

static Value slice_start(Value self) { return ((Slice *)self)->start; }
static Value slice_stop(Value self) { return ((Slice *)self)->stop; }
static Value slice_step(Value self) { return ((Slice *)self)->step; }
static Value parts_of(Value self) { return pyc_tuple_of(slice_start(self), slice_stop(self), slice_step(self)); }
static Value slice_repr(Value self) { return pyc_str_format("slice%R", parts_of(self)); }
static Value slice_reduce(Value self) { return pyc_tuple_of((Value)&pyc_slice_type, parts_of(self)); }

static int64_t slice_hash(Value self) {
    Value parts = parts_of(self);
    uint64_t state = PYC_XX_START;
    for (int i = 0; i < 3; i++) {
        int64_t lane = pyc_hash_nested(pyc_tuple_items(parts)[i]);
        if (lane == -1) return -1;
        state = pyc_xx_round(state, lane);
    }
    return pyc_xx_finish(state);
}

static Value slice_compare(Value self, Value other, CompareOp op) {
    return pyc_is_slice(other) ? pyc_compare(parts_of(self), parts_of(other), op) : PYC_NOT_IMPLEMENTED;
}

static const Method slice_methods[] = {{"indices(length, /)", pyc_slice_indices}, {"__reduce__()", slice_reduce}, {0}};

static const Property slice_properties[] = {
    {"start", slice_start, pyc_read_only},
    {"stop", slice_stop, pyc_read_only},
    {"step", slice_step, pyc_read_only},
    {0},
};

Type pyc_slice_type = {
    PYC_TYPE(pyc_slice_type, "slice"),
    .size = sizeof(Slice),
    .methods = slice_methods,
    .properties = slice_properties,
    .create = {"slice(start, stop=, step=, /)", slice_create},
    .repr = slice_repr,
    .hash = slice_hash,
    .compare = slice_compare,
};
