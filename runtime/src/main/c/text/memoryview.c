/* The type memoryview, and what makes an object bytes-like.
 *
 * With no reference counts, the only views that are known to be in use are those inside a `with` statement. The owner
 * of any other may be resized, so a view keeps an offset, and finds and checks the memory at each use.
 */
#include "items.h"

typedef struct View {
    Object head;
    Value owner; /* PYC_NULL once released */
    Buffer (*locate)(Value owner);
    int64_t offset, length, stride; /* along the first dimension; offset and stride are in bytes */
    Value inner_shape;              /* the tuple of the further dimensions, which are contiguous, or PYC_NULL */
    int64_t row_size;               /* the bytes of one step along the first dimension */
    Value format;
    Item item;
    bool is_read_only, is_scalar;
    struct View *next_entered;
} View;

View *pyc_entered_views;

bool pyc_is_viewed_slowly(Value owner) {
    const View *view = pyc_entered_views;
    while (view && view->owner != owner) view = view->next_entered;
    return view;
}

static void unlink_entered(View *view) {
    View **link = &pyc_entered_views;
    while (*link && *link != view) link = &(*link)->next_entered;
    if (*link) *link = view->next_entered;
}

static Buffer locate_bytes(Value owner) {
    return (Buffer){pyc_bytes_data(owner), pyc_str_length(owner), str_of(owner)->kind == PYC_BYTEARRAY};
}

static inline bool holds_bytes(Value object) {
    return pyc_is_exact(object, &pyc_bytes_type) || pyc_is_a(object, &pyc_bytearray_type) ||
           pyc_is_a(object, &pyc_bytes_type);
}

bool pyc_has_buffer(Value object) {
    return holds_bytes(object) || pyc_type_lookup(pyc_type_of(object), PYC_NAME("__buffer__"));
}

static View *copy_of(const View *view) { return memcpy(pyc_allocate(sizeof *view), view, sizeof *view); }

Value pyc_memoryview_over(Value owner, Buffer (*locate)(Value owner), char format) {
    Buffer memory = locate(owner);
    Item item = pyc_item_native(format == 'w' ? 'I' : (uint32_t)format); /* 'w' is a code point of an array */
    return (Value)copy_of(&(View){.head = {&pyc_memoryview_type.shape}, .owner = owner, .locate = locate,
                                  .length = memory.size / item.size, .stride = item.size, .row_size = item.size,
                                  .format = pyc_str_from_code_point((uint32_t)format), .item = item,
                                  .is_read_only = !memory.is_writable});
}

Value pyc_bytes_view(Value self, Value flags) {
    int wanted;
    if (pyc_to_c_int(flags, &wanted) < 0) return PYC_NULL;
    if (wanted & 1 && !locate_bytes(self).is_writable) return pyc_raise(&pyc_BufferError, "Object is not writable.");
    return pyc_memoryview_over(self, locate_bytes, 'B');
}

static View *live(Value self) {
    if (((View *)self)->owner) return (View *)self;
    return (View *)pyc_raise(&pyc_ValueError, "operation forbidden on released memoryview object");
}

/* The address of the first item, or NULL. */
static uint8_t *start_of(const View *view) {
    if (!live((Value)view)) return NULL;
    Buffer memory = view->locate(view->owner);
    if (!view->length) return pyc_empty_str.data;
    if (view->offset + larger((view->length - 1) * view->stride, 0) + view->row_size <= memory.size)
        return memory.data + view->offset;
    return (uint8_t *)raise_exported();
}

static View *view_of(Value object) {
    if (pyc_is_exact(object, &pyc_memoryview_type)) return live(object);
    if (holds_bytes(object)) return (View *)pyc_memoryview_over(object, locate_bytes, 'B');
    enum { FULL_READ_ONLY = 0x11C };
    Value view = pyc_call_special(PYC_NAME("__buffer__"), (Value[]){object, pyc_small(FULL_READ_ONLY)}, 2);
    if (view == PYC_DONE) return (View *)pyc_raise(&pyc_TypeError, "a bytes-like object is required, not '%T'", object);
    if (view && !pyc_is_exact(view, &pyc_memoryview_type))
        return (View *)pyc_raise(&pyc_TypeError, "__buffer__ returned non-memoryview object");
    return view ? live(view) : NULL;
}

static bool is_contiguous(const View *view) { return view->length <= 1 || view->stride == view->row_size; }

static int64_t dimensions(const View *view) {
    return view->inner_shape ? 1 + pyc_tuple_length(view->inner_shape) : !view->is_scalar;
}

int pyc_get_buffer(Value object, Buffer *out) {
    if (holds_bytes(object)) {
        *out = locate_bytes(object);
        return 0;
    }
    const View *view = view_of(object);
    uint8_t *start = view ? start_of(view) : NULL;
    if (!start) return -1;
    if (!is_contiguous(view)) return pyc_fail(&pyc_BufferError, "memoryview: underlying buffer is not C-contiguous");
    *out = (Buffer){start, view->length * view->row_size, !view->is_read_only};
    return 0;
}

static Value create(Value type, Value object) {
    (void)type;
    if (!pyc_has_buffer(object))
        return pyc_raise(&pyc_TypeError, "memoryview: a bytes-like object is required, not '%T'", object);
    const View *view = view_of(object);
    return view ? (Value)copy_of(view) : PYC_NULL;
}

static int64_t extent(const View *view, int64_t dimension) {
    return dimension ? pyc_small_value(pyc_tuple_items(view->inner_shape)[dimension - 1]) : view->length;
}

static int64_t stride_of(const View *view, int64_t dimension) {
    int64_t stride = dimension ? view->row_size : view->stride;
    for (int64_t i = 1; i <= dimension; i++) stride /= extent(view, i);
    return stride;
}

/* Copies the items with the first index varying fastest. */
static uint8_t *gather_by_columns(const View *view, int64_t dimension, const uint8_t *from, uint8_t *to) {
    if (dimension < 0) return (uint8_t *)memcpy(to, from, view->item.size) + view->item.size;
    for (int64_t i = 0; i < extent(view, dimension); i++)
        to = gather_by_columns(view, dimension - 1, from + i * stride_of(view, dimension), to);
    return to;
}

Value pyc_memoryview_tobytes(Value self, Value order) {
    const View *view = (View *)self;
    const uint8_t *start = start_of(view);
    if (!start) return PYC_NULL;
    if (!pyc_omitted(order) && !pyc_is_str(order))
        return pyc_raise(&pyc_TypeError, "tobytes() argument 'order' must be str or None, not %T", order);
    if (!pyc_omitted(order) && (pyc_str_length(order) != 1 || !is_one_of(pyc_str_at(order, 0), "CFA")))
        return pyc_raise(&pyc_ValueError, "order must be 'C', 'F' or 'A'");
    Value bytes = pyc_bytes(NULL, view->length * view->row_size);
    if (!bytes) return PYC_NULL;
    uint8_t *to = pyc_bytes_data(bytes);
    if (!pyc_omitted(order) && pyc_str_at(order, 0) == 'F') gather_by_columns(view, dimensions(view) - 1, start, to);
    else if (is_contiguous(view)) copy_bytes(to, start, pyc_str_length(bytes));
    else
        for (int64_t i = 0; i < view->length; i++)
            copy_bytes(to + i * view->row_size, start + i * view->stride, view->row_size);
    return bytes;
}

static Value nested_list(const View *view, int64_t dimension, const uint8_t *start) {
    if (dimension == dimensions(view)) return pyc_item_load(view->item, start);
    Value list = pyc_list_new();
    for (int64_t i = 0, stride = stride_of(view, dimension); i < extent(view, dimension); i++) {
        Value item = nested_list(view, dimension + 1, start + i * stride);
        if (!item || !pyc_list_append(list, item)) return PYC_NULL;
    }
    return list;
}

static Value tolist(Value self) {
    const uint8_t *start = start_of((View *)self);
    return start ? nested_list((View *)self, 0, start) : PYC_NULL;
}

static Value hex(Value self, Value separator, Value group) {
    Value bytes = pyc_memoryview_tobytes(self, PYC_NULL);
    return bytes ? pyc_bytes_hex(bytes, separator, group) : PYC_NULL;
}

/* The offset from the first item of the one at an index or a tuple of them. */
static int item_offset(const View *view, Value key, int64_t *offset) {
    bool is_tuple = pyc_is_a(key, &pyc_tuple_type);
    int64_t count = is_tuple ? pyc_tuple_length(key) : key != PYC_ELLIPSIS || !view->is_scalar;
    const Value *indices = is_tuple ? pyc_tuple_items(key) : &key;
    if (view->is_scalar && count) return pyc_fail(&pyc_TypeError, "invalid indexing of 0-dim memory");
    for (int64_t i = 0; i < count; i++) {
        if (pyc_is_exact(indices[i], &pyc_slice_type))
            return pyc_fail(&pyc_NotImplementedError, "multi-dimensional slicing is not implemented");
        if (!has_index(indices[i])) return pyc_fail(&pyc_TypeError, "memoryview: invalid slice key");
    }
    if (count < dimensions(view))
        return pyc_fail(&pyc_NotImplementedError, "%ssub-views are not implemented",
                        is_tuple ? "" : "multi-dimensional ");
    if (count > dimensions(view))
        return pyc_fail(&pyc_TypeError, "cannot index %ld-dimension view with %ld-element tuple", dimensions(view),
                        count);
    *offset = 0;
    for (int64_t i = 0, index; i < count; i++) {
        if (pyc_to_index(indices[i], &pyc_IndexError, &index) < 0) return -1;
        if (index < 0) index += extent(view, i);
        if (index < 0 || index >= extent(view, i))
            return pyc_fail(&pyc_IndexError, "index out of bounds on dimension %ld", i + 1);
        *offset += index * stride_of(view, i);
    }
    return 0;
}

static View *slice_of(const View *view, const Slice *slice) {
    SliceBounds bounds;
    if (pyc_slice_resolve(slice->start, slice->stop, slice->step, view->length, &bounds) < 0) return NULL;
    View *part = copy_of(view);
    part->offset += bounds.start * view->stride;
    part->length = bounds.count;
    if (__builtin_mul_overflow(view->stride, bounds.step, &part->stride)) part->stride = view->stride; /* never used */
    return part;
}

static inline bool is_slicing(const View *view, Value key) {
    return pyc_is_exact(key, &pyc_slice_type) && !view->is_scalar;
}

static Value get_item(Value self, Value key) {
    const View *view = live(self);
    if (!view) return PYC_NULL;
    if (view->is_scalar && key == PYC_ELLIPSIS) return self;
    if (is_slicing(view, key)) return (Value)slice_of(view, (Slice *)key);
    int64_t offset = 0;
    if (pyc_is_small(key) && dimensions(view) == 1 && (uint64_t)pyc_small_value(key) < (uint64_t)view->length)
        offset = pyc_small_value(key) * view->stride;
    else if (item_offset(view, key, &offset) < 0) return PYC_NULL;
    const uint8_t *start = start_of(view);
    return start ? pyc_item_load(view->item, start + offset) : PYC_NULL;
}

static int pack(const View *view, Value value, uint8_t *to) {
    Item item = view->item;
    bool fits = true;
    if (item.kind == ITEM_BOOL) {
        int truth = pyc_truth(value);
        *to = (uint8_t)truth;
        return truth;
    }
    if (item.kind == ITEM_CHAR) {
        if (!pyc_is_a(value, &pyc_bytes_type)) value = PYC_NULL;
        else if ((fits = pyc_str_length(value) == 1)) *to = *pyc_bytes_data(value);
    } else if (item.kind == ITEM_FLOAT) {
        double x;
        if (pyc_to_double(value, &x) < 0) value = PYC_NULL;
        else fits = pyc_item_store_float(item, item.size == 4 ? (float)x : x, to);
    } else if ((value = pyc_to_int(value))) {
        fits = pyc_item_store_int(item, value, to);
    }
    if (!value && pyc_pending && !pyc_absorb(&pyc_TypeError)) return -1;
    if (!value) return pyc_fail(&pyc_TypeError, "memoryview: invalid type for format '%S'", view->format);
    return fits ? 0 : pyc_fail(&pyc_ValueError, "memoryview: invalid value for format '%S'", view->format);
}

static uint32_t format_letter(const View *view) { return pyc_str_at(view->format, pyc_str_length(view->format) - 1); }

static int set_slice(const View *view, const Slice *slice, Value value) {
    if (view->inner_shape)
        return pyc_fail(&pyc_NotImplementedError, "memoryview slice assignments are currently restricted to ndim = 1");
    const View *source = view_of(value), *target = source ? slice_of(view, slice) : NULL;
    if (!target) return -1;
    if (format_letter(source) != format_letter(target) || dimensions(source) != 1 || source->length != target->length)
        return pyc_fail(&pyc_ValueError, "memoryview assignment: lvalue and rvalue have different structures");
    Value bytes = pyc_is_exact(value, &pyc_bytes_type) ? value : pyc_memoryview_tobytes((Value)source, PYC_NULL);
    uint8_t *start = bytes ? start_of(target) : NULL;
    if (!start) return -1;
    int64_t size = is_contiguous(target) ? pyc_str_length(bytes) : target->row_size;
    for (int64_t done = 0; done < pyc_str_length(bytes); done += size, start += target->stride)
        copy_bytes(start, pyc_bytes_data(bytes) + done, size);
    return 0;
}

static int set_item(Value self, Value key, Value value) {
    const View *view = live(self);
    if (!view) return -1;
    if (view->is_read_only) return pyc_fail(&pyc_TypeError, "cannot modify read-only memory");
    if (!value) return pyc_fail(&pyc_TypeError, "cannot delete memory");
    if (is_slicing(view, key)) return set_slice(view, (Slice *)key, value);
    int64_t offset;
    uint8_t packed[8], *start;
    if (item_offset(view, key, &offset) < 0 || pack(view, value, packed) < 0 || !(start = start_of(view))) return -1;
    copy_bytes(start + offset, packed, view->item.size);
    return 0;
}

static int64_t length(Value self) {
    const View *view = live(self);
    return !view ? -1 : view->is_scalar ? pyc_fail(&pyc_TypeError, "0-dim memory has no length") : view->length;
}

static Value step(Value self, int64_t *cursor) {
    return *cursor < ((View *)self)->length ? get_item(self, pyc_small((*cursor)++)) : PYC_DONE;
}

static PYC_CURSOR_TYPE(iterator_type, "memory_iterator");

static Value iterate(Value self) { return live(self) ? pyc_cursor_new(&iterator_type, self, step) : PYC_NULL; }

static bool has_byte_items(const View *view) { return is_one_of(format_letter(view), "Bbc"); }

static int reshape(View *view, Value shape, int64_t size) {
    int64_t count = pyc_tuple_length(shape), total = view->item.size;
    if (count > 64) return pyc_fail(&pyc_ValueError, "memoryview: number of dimensions must not exceed 64");
    for (int64_t i = 0; i < count; i++) {
        Value n = pyc_tuple_items(shape)[i];
        if (!pyc_is_int(n)) return pyc_fail(&pyc_TypeError, "memoryview.cast(): elements of shape must be integers");
        if (pyc_int_sign(n) <= 0)
            return pyc_fail(&pyc_ValueError, "memoryview.cast(): elements of shape must be integers > 0");
        if (!pyc_is_small(n) || __builtin_mul_overflow(total, pyc_small_value(n), &total))
            return pyc_fail(&pyc_ValueError, "memoryview.cast(): product(shape) > SSIZE_MAX");
    }
    if (total != size) return pyc_fail(&pyc_TypeError, "memoryview: product(shape) * itemsize != buffer size");
    view->is_scalar = !count;
    view->length = count ? pyc_small_value(pyc_tuple_items(shape)[0]) : 1;
    view->stride = view->row_size = size / view->length;
    if (count > 1) view->inner_shape = pyc_build_tuple(pyc_tuple_items(shape) + 1, count - 1);
    return 0;
}

static Value cast(Value self, Value format, Value shape) {
    if (!pyc_is_str(format))
        return pyc_raise(&pyc_TypeError, "cast() argument 'format' must be str, not %s", argument_type(format));
    const View *view = live(self);
    if (!view) return PYC_NULL;
    if (!is_contiguous(view))
        return pyc_raise(&pyc_TypeError, "memoryview: casts are restricted to C-contiguous views");
    if (shape && !view->length)
        return pyc_raise(&pyc_TypeError, "memoryview: cannot cast view with zeros in shape or strides");
    if (shape && !pyc_is_a(shape, &pyc_list_type) && !pyc_is_a(shape, &pyc_tuple_type))
        return pyc_raise(&pyc_TypeError, "shape must be a list or a tuple");
    if (shape && !(shape = pyc_tuple_from(shape))) return PYC_NULL;
    if (shape && dimensions(view) != 1 && pyc_tuple_length(shape) != 1)
        return pyc_raise(&pyc_TypeError, "memoryview: cast must be 1D -> ND or ND -> 1D");
    View *result = copy_of(view);
    result->format = format;
    bool is_letter = pyc_str_length(format) == 1 || (pyc_str_length(format) == 2 && pyc_str_at(format, 0) == '@');
    if (!is_letter || !(result->item = pyc_item_native(format_letter(result))).size)
        return pyc_raise(&pyc_ValueError, "memoryview: destination format must be a native single character format "
                                          "prefixed with an optional '@'");
    if (!has_byte_items(view) && !has_byte_items(result))
        return pyc_raise(&pyc_TypeError, "memoryview: cannot cast between two non-byte formats");
    int64_t size = view->length * view->row_size;
    if (size % result->item.size) return pyc_raise(&pyc_TypeError, "memoryview: length is not a multiple of itemsize");
    result->length = size / result->item.size;
    result->stride = result->row_size = result->item.size;
    result->inner_shape = PYC_NULL;
    result->is_scalar = false;
    return shape && reshape(result, shape, size) < 0 ? PYC_NULL : (Value)result;
}

static Value compare(Value self, Value other, CompareOp op) {
    if ((op != PYC_EQ && op != PYC_NE) || !pyc_has_buffer(other)) return PYC_NOT_IMPLEMENTED;
    const View *a = (View *)self, *b = pyc_is_exact(other, &pyc_memoryview_type) ? (View *)other : view_of(other);
    if (!b) return PYC_NULL;
    if (!a->owner || !b->owner) return pyc_bool((a == b) == (op == PYC_EQ));
    bool by_bytes = format_letter(a) == format_letter(b) && a->item.kind <= ITEM_UNSIGNED && dimensions(a) == 1 &&
                    dimensions(b) == 1;
    Value left = by_bytes ? pyc_memoryview_tobytes(self, PYC_NULL) : tolist(self);
    Value right = !left ? PYC_NULL : by_bytes ? pyc_memoryview_tobytes((Value)b, PYC_NULL) : tolist((Value)b);
    return right ? pyc_compare(left, right, op) : PYC_NULL;
}

static int64_t hash(Value self) {
    const View *view = live(self);
    if (!view) return -1;
    if (!view->is_read_only) return pyc_fail(&pyc_ValueError, "cannot hash writable memoryview object");
    if (!has_byte_items(view))
        return pyc_fail(&pyc_ValueError, "memoryview: hashing is restricted to formats 'B', 'b' or 'c'");
    Value bytes = pyc_hash(view->owner) == -1 ? PYC_NULL : pyc_memoryview_tobytes(self, PYC_NULL);
    return bytes ? pyc_str_hash(bytes) : -1;
}

static Value repr(Value self) {
    return pyc_str_format("<%smemory at %p>", ((View *)self)->owner ? "" : "released ", self);
}

static Value release(Value self) {
    unlink_entered((View *)self);
    ((View *)self)->owner = PYC_NULL;
    return PYC_NONE;
}

static Value release_ignoring(Value self, Value ignored) {
    (void)ignored;
    return release(self);
}

Value pyc_bytes_release_view(Value self, Value view) {
    (void)self;
    return pyc_call_named(PYC_NAME("release"), &view, 1);
}

static Value enter(Value self) {
    View *view = live(self);
    if (!view) return PYC_NULL;
    unlink_entered(view);
    view->next_entered = pyc_entered_views;
    return (Value)(pyc_entered_views = view);
}

static Value share(Value self, Value flags) {
    (void)flags;
    return create(PYC_NULL, self);
}

static Value toreadonly(Value self) {
    View *view = (View *)create(PYC_NULL, self);
    if (view) view->is_read_only = true;
    return (Value)view;
}

static Value per_dimension(const View *view, int64_t (*measure)(const View *, int64_t)) {
    Value tuple = pyc_tuple_new(dimensions(view));
    for (int64_t i = 0; i < dimensions(view); i++) pyc_tuple_items(tuple)[i] = pyc_small(measure(view, i));
    return tuple;
}

static bool is_column_major(const View *view) {
    int long_dimensions = 0;
    for (int64_t i = 0; i < dimensions(view); i++) long_dimensions += extent(view, i) > 1;
    return is_contiguous(view) && long_dimensions <= 1;
}

#define GETTER(name, result)                                                                                           \
    static Value get_##name(Value self) {                                                                              \
        const View *view = live(self);                                                                                 \
        return view ? (result) : PYC_NULL;                                                                             \
    }
GETTER(obj, view->owner)
GETTER(format, view->format)
GETTER(itemsize, pyc_small(view->item.size))
GETTER(nbytes, pyc_small(view->length * view->row_size))
GETTER(ndim, pyc_small(dimensions(view)))
GETTER(readonly, pyc_bool(view->is_read_only))
GETTER(shape, per_dimension(view, extent))
GETTER(strides, per_dimension(view, stride_of))
GETTER(suboffsets, pyc_tuple_new(0))
GETTER(contiguous, pyc_bool(is_contiguous(view)))
GETTER(f_contiguous, pyc_bool(is_column_major(view)))

static const Property properties[] = {
    {"obj", get_obj, NULL},
    {"format", get_format, NULL},
    {"itemsize", get_itemsize, NULL},
    {"nbytes", get_nbytes, NULL},
    {"ndim", get_ndim, NULL},
    {"readonly", get_readonly, NULL},
    {"shape", get_shape, NULL},
    {"strides", get_strides, NULL},
    {"suboffsets", get_suboffsets, NULL},
    {"contiguous", get_contiguous, NULL},
    {"c_contiguous", get_contiguous, NULL},
    {"f_contiguous", get_f_contiguous, NULL},
    {0},
};

static const Method methods[] = {
    {"tobytes(order=)", pyc_memoryview_tobytes},
    {"tolist()", tolist},
    {"hex(sep=, bytes_per_sep=)", hex},
    {"cast(format, shape=)", cast},
    {"toreadonly()", toreadonly},
    {"release()", release},
    {"__enter__()", enter},
    {"__exit__(*args)", release_ignoring},
    {"__buffer__(flags, /)", share},
    {"__release_buffer__(buffer, /)", pyc_bytes_release_view},
    {0},
};

Type pyc_memoryview_type = {
    PYC_TYPE(pyc_memoryview_type, "memoryview"),
    .size = sizeof(View),
    .flags = PYC_TYPE_SEQUENCE | PYC_TYPE_WEAK,
    .methods = methods,
    .properties = properties,
    .create = {"memoryview(object)", create},
    .repr = repr,
    .hash = hash,
    .compare = compare,
    .length = length,
    .get_item = get_item,
    .set_item = set_item,
    .iter = iterate,
};
