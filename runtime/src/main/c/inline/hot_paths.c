/* What specialised code inlines. This file is offered as bitcode, and takes and gives only integers and doubles. */
#include "../containers/dict.h"
#include "../containers/list.h"
#include "../native/array.h"
#include "../object/inline_cache.h"
#include "../specialised/specialised.h"

#define HOT __attribute__((always_inline))

enum { EXACT_DOUBLE_BITS = 53 };

HOT Value pyc_hot_allocate(int64_t size) { return (Value)pyc_allocate((size_t)size); }

HOT Value pyc_hot_box_int(int64_t n) {
    int64_t doubled;
    return pyc_unlikely(__builtin_add_overflow(n, n, &doubled)) ? pyc_box_big(n) : (Value)doubled | 1;
}

HOT Value pyc_hot_box_wide(__int128 n) { return pyc_likely(n == (int64_t)n) ? pyc_hot_box_int((int64_t)n) : pyc_box_big(n); }

HOT Value pyc_hot_box_float(double x) {
    Value tagged = pyc_try_tag_float(x);
    return pyc_likely(pyc_is_tagged_float(tagged)) ? tagged : pyc_box_heap_float(x);
}

HOT Value pyc_hot_box_char(int64_t code_point) {
    return pyc_likely((uint64_t)code_point < 256) ? (Value)&pyc_characters[code_point] : pyc_box_wide_char(code_point);
}

HOT int64_t pyc_hot_is_float(Value word) {
    return pyc_likely(pyc_is_tagged_float(word)) || pyc_has_shape(word, &pyc_float_type);
}

HOT double pyc_hot_float_value(Value number) { return pyc_float_value(number); }

HOT int64_t pyc_hot_is_int(Value word) { return pyc_is_exact_int(word); }

/* Whether it is an int below 2**127 in magnitude. */
HOT int64_t pyc_hot_is_wide(Value word) {
    if (pyc_likely(pyc_is_small(word))) return true;
    if (!pyc_has_shape(word, &pyc_int_type)) return false;
    const BigInt *big = (BigInt *)word;
    const mp_limb_t *limbs = big->limbs;
    int64_t size = big->size < 0 ? -big->size : big->size;
    return size == 1 || (size == 2 && (int64_t)limbs[1] >= 0);
}

/* The two lowest words of an int, in two's complement. */
HOT int64_t pyc_hot_low_bits(Value integer) {
    if (pyc_likely(pyc_is_small(integer))) return pyc_small_value(integer);
    const BigInt *big = (BigInt *)integer;
    return (int64_t)(big->size < 0 ? -big->limbs[0] : big->limbs[0]);
}

HOT int64_t pyc_hot_high_bits(Value integer) {
    if (pyc_likely(pyc_is_small(integer))) return (int64_t)integer >> 63;
    const BigInt *big = (BigInt *)integer;
    const mp_limb_t *limbs = big->limbs;
    mp_limb_t high = big->size == 1 || big->size == -1 ? 0 : limbs[1];
    return (int64_t)(big->size < 0 ? ~high + (limbs[0] == 0) : high);
}

HOT Value pyc_hot_type_of(Value value) { return (Value)pyc_type_of(value); }

HOT int64_t pyc_hot_is_built_in(Value value) { return !(pyc_type_of(value)->flags & PYC_TYPE_HEAP); }

/* b is not 0, and the quotient fits. */
HOT int64_t pyc_hot_floor_divide(int64_t a, int64_t b) {
    if (pyc_likely(b > 0)) {
        int64_t sign = a >> 63;
        return (int64_t)((uint64_t)(a ^ sign) / (uint64_t)b) ^ sign;
    }
    return a / b - (a % b > 0);
}

HOT int64_t pyc_hot_modulo(int64_t a, int64_t b) {
    if (pyc_unlikely(b < 0)) return pyc_wide_modulo(a, b);
    int64_t remainder = a % b;
    if (remainder < 0) remainder += b;
    __builtin_assume(remainder >= 0);
    return remainder;
}

/* For a product, which is rarely negative. */
HOT int64_t pyc_hot_wide_modulo(__int128 a, int64_t b) {
    if (pyc_likely(a >> 64 == 0 && b > 0)) return (int64_t)((uint64_t)a % (uint64_t)b);
    int64_t remainder = a == (int64_t)a ? pyc_hot_modulo((int64_t)a, b) : pyc_wide_modulo(a, b);
    return b > 0 ? remainder & INT64_MAX : remainder; /* so that LLVM knows its sign */
}

/* For a constant modulus below 2**32, by which LLVM divides with a multiplication. */
HOT int64_t pyc_hot_power_modulo(int64_t base, int64_t exponent, int64_t modulus) {
    uint64_t result = 1 % (uint64_t)modulus, square = (uint64_t)pyc_hot_modulo(base, modulus);
    for (; exponent; exponent >>= 1) {
        if (exponent & 1) result = result * square % (uint64_t)modulus;
        square = square * square % (uint64_t)modulus;
    }
    return (int64_t)result;
}

static inline bool is_exact_double(int64_t n) {
    return (uint64_t)n + (UINT64_C(1) << EXACT_DOUBLE_BITS) <= UINT64_C(2) << EXACT_DOUBLE_BITS;
}

HOT double pyc_hot_true_divide(int64_t a, int64_t b) {
    return pyc_likely(is_exact_double(a) && is_exact_double(b)) ? (double)a / (double)b : pyc_divide_exactly(a, b);
}

HOT double pyc_hot_comparable(int64_t n, double other) {
    return pyc_likely(is_exact_double(n)) ? (double)n : pyc_wide_comparable(n, other);
}

static inline int magnitude_bits(__int128 n) {
    unsigned __int128 magnitude = (unsigned __int128)(n ^ n >> 127);
    return 128 - __builtin_clzg(magnitude, 128);
}

HOT int64_t pyc_hot_product_fits(__int128 a, __int128 b) {
    return pyc_likely(a == (int64_t)a && b == (int64_t)b) || magnitude_bits(a) + magnitude_bits(b) <= 126;
}

static inline uint64_t magnitude_of(int64_t n) { return n < 0 ? -(uint64_t)n : (uint64_t)n; }

HOT int64_t pyc_hot_bit_length(int64_t n) { return 64 - __builtin_clzg(magnitude_of(n), 64); }

HOT int64_t pyc_hot_bit_count(int64_t n) { return __builtin_popcountg(magnitude_of(n)); }

/* Negative for 2**63. */
HOT int64_t pyc_hot_gcd(int64_t a, int64_t b) {
    mp_limb_t x = magnitude_of(a), y = magnitude_of(b);
    return (int64_t)(x && y ? mpn_gcd_1(&x, 1, y) : x | y);
}

/* pow(x, 2). That is within 0.52 ULP, so it is x * x unless the exact square is nearly halfway between two doubles. */
HOT double pyc_hot_square(double x) {
    double square = x * x;
    double spread = x * (0x1p27 + 1), high = spread - (spread - x), low = x - high;
    double error = high * high - square + 2 * high * low + low * low;
    bool is_clear = square + error * 1.0625 == square && (square > 0x1p-900 || x == 0);
    return pyc_likely(is_clear) ? square : pyc_float_power(x, 2);
}

/* These two branch alike, so that a plain index costs one comparison. The empty asm keeps it from becoming a select. */
HOT int64_t pyc_hot_position(int64_t index, int64_t length) {
    if (pyc_likely((uint64_t)index < (uint64_t)length)) return index;
    __asm__("" : "+r"(index));
    return (int64_t)((uint64_t)index + (uint64_t)length);
}

HOT int64_t pyc_hot_is_in_bounds(int64_t index, int64_t length) {
    if (pyc_likely((uint64_t)index < (uint64_t)length)) return true;
    __asm__("" : "+r"(index));
    return (uint64_t)index + (uint64_t)length < (uint64_t)length;
}

HOT int64_t pyc_hot_str_at(Value text, int64_t index) { return pyc_str_at(text, index); }

HOT int64_t pyc_hot_str_equal(Value left, Value right) {
    if (left == right) return true;
    const Str *a = (Str *)left, *b = (Str *)right;
    return a->length == b->length && !(a->is_interned && b->is_interned) && pyc_str_equal(left, right);
}

HOT Value pyc_hot_list_at(Value list, int64_t index) {
    const List *l = (List *)list;
    switch (l->head.shape->storage) {
    case PYC_STORE_INTS: return pyc_hot_box_int(((int64_t *)l->items)[index]);
    case PYC_STORE_FLOATS: return pyc_hot_box_float(((double *)l->items)[index]);
    case PYC_STORE_BOOLS: return pyc_bool(((uint8_t *)l->items)[index]);
    default: return ((Value *)l->items)[index];
    }
}

HOT Value pyc_hot_list_of_part(Value tuple, int64_t start, int64_t stop) {
    return pyc_build_list(pyc_tuple_items(tuple) + start, stop - start);
}

/* The count is only a hint, so it is capped, and memory that it cannot have is no error. */
HOT void pyc_hot_list_expect(Value list, int64_t count) {
    enum { MOST_EXPECTED = 1 << 20 };
    if (count <= ((List *)list)->capacity) return;
    if (pyc_list_reserve((List *)list, count < MOST_EXPECTED ? count : MOST_EXPECTED) < 0) pyc_pending = PYC_NULL;
}

/* An item of a list of objects that is being walked. Those to come are scattered, so they are fetched early. */
HOT Value pyc_hot_next_object(Value list, int64_t index) {
    const List *l = (List *)list;
    const Value *items = l->items;
    if (index + PYC_LOOKAHEAD < l->length) __builtin_prefetch((void *)items[index + PYC_LOOKAHEAD]);
    return items[index];
}

/* For values of unknown types. It gives PYC_TRUE or PYC_FALSE if they are plainly equal or not, and otherwise PYC_NULL. */
HOT Value pyc_hot_plainly_equal(Value left, Value right) {
    if (pyc_is_small(left & right)) return pyc_bool(left == right);
    if (!pyc_is_pointer(left | right)) return PYC_NULL;
    const Type *a = pyc_type_of(left), *b = pyc_type_of(right);
    if (a == &pyc_str_type && b == &pyc_str_type) return pyc_bool(pyc_hot_str_equal(left, right));
    return a->family == PYC_IDENTITY_FAMILY && b->family == PYC_IDENTITY_FAMILY ? pyc_bool(left == right) : PYC_NULL;
}

HOT int64_t pyc_hot_is_sequence(Value subject) { return pyc_type_of(subject)->flags & PYC_TYPE_SEQUENCE; }

HOT int pyc_hot_truth(Value value) {
    if (value == PYC_TRUE) return true;
    if (value == PYC_FALSE || value == PYC_NONE) return false;
    return pyc_is_small(value) ? value != pyc_small(0) : pyc_truth(value);
}

/* Most answers are plain from the exact type: it is the class, or one of the common ones that extend only `object`. */
HOT int pyc_hot_is_instance(Value value, Value classes) {
    const Type *type = pyc_type_of(value);
    if ((Value)type == classes) return true;
    bool is_plain_class = pyc_has_shape(classes, &pyc_type_type) && classes != (Value)&pyc_object_type;
    if (is_plain_class && type->flags & PYC_TYPE_PLAIN) return false;
    return pyc_is_instance(value, classes);
}

HOT Value pyc_hot_generator_next(Value generator) { return pyc_generator_next(generator); }

HOT Value pyc_hot_load_attribute(Value object, Value name, Value site) {
    AttributeCache *cache = (AttributeCache *)site;
    if (pyc_likely(pyc_is_pointer(object))) {
        const Shape *shape = ((Object *)object)->shape;
        const Recipe *recipe = cache->newer.shape == shape ? &cache->newer : &cache->older;
        if (pyc_likely(applies(recipe, shape))) {
            if (recipe->kind == FIELD) return ((Value *)object)[recipe->word];
            if (recipe->kind == VARIABLE && *(Value *)recipe->operand) return *(Value *)recipe->operand;
            if (recipe->kind == TUPLE_ITEM && recipe->word < pyc_tuple_length(object)) {
                return pyc_tuple_items(object)[recipe->word];
            }
        }
    }
    return pyc_load_attribute(object, name, cache);
}

HOT Value pyc_hot_store_attribute(Value object, Value name, Value value, Value site) {
    AttributeCache *cache = (AttributeCache *)site;
    if (pyc_likely(pyc_is_pointer(object))) {
        const Shape *shape = ((Object *)object)->shape;
        const Recipe *recipe = cache->newer.shape == shape ? &cache->newer : &cache->older;
        if (pyc_likely(applies(recipe, shape) && recipe->kind == FIELD)) {
            ((Value *)object)[recipe->word] = value;
            return PYC_NONE;
        }
    }
    return pyc_store_attribute(object, name, value, cache);
}

HOT Value pyc_hot_matches(Value exception, Value classes) {
    return (Value)((Object *)exception)->shape->type == classes ? PYC_TRUE : pyc_op_matches(exception, classes);
}

/* The items of an array.array of doubles; PYC_NULL for any other kind. */
HOT Value pyc_hot_array_doubles(Value array) {
    return ((Array *)array)->kind.code == 'd' ? (Value)((Array *)array)->items : PYC_NULL;
}

HOT Value pyc_hot_array_at(Value array, int64_t index) {
    const char *items = ((Array *)array)->items;
    switch (((Array *)array)->kind.code) {
    case 'B': return pyc_small(((const uint8_t *)items)[index]);
    case 'i': return pyc_small(((const int32_t *)items)[index]);
    case 'l':
    case 'q': return pyc_hot_box_int(((const int64_t *)items)[index]);
    default: return pyc_array_at(array, index);
    }
}

HOT int pyc_hot_array_put(Value array, int64_t index, Value item) {
    char *items = ((Array *)array)->items, code = ((Array *)array)->kind.code;
    int64_t n = pyc_small_value(item);
    if (!pyc_is_small(item)) code = 0;
    if (code == 'l' || code == 'q') ((int64_t *)items)[index] = n;
    else if (code == 'i' && n == (int32_t)n) ((int32_t *)items)[index] = (int32_t)n;
    else if (code == 'B' && n == (uint8_t)n) ((uint8_t *)items)[index] = (uint8_t)n;
    else return pyc_op_set_item(array, pyc_small(index), item) ? 0 : -1;
    return 0;
}

/* The entry of a key, if it is where one would first look, and otherwise NULL. That is where a constant key was found
 * last time, as `site` remembers; at an int's own position, if the keys were added in counting order; or at the dict's
 * latest find. */
static inline HOT DictEntry *guess_entry(Value self, Value key, Value site) {
    const Dict *dict = (Dict *)self;
    uint64_t used = dict->used, position = dict->last_position;
    if (site) {
        position = *(uint64_t *)site;
    } else if (pyc_is_small(key) && used && dict->entries[used - 1].key == pyc_small((int64_t)used - 1)) {
        position = (uint64_t)pyc_small_value(key);
    } else {
        return key == dict->last_key ? &dict->entries[position] : NULL;
    }
    return pyc_likely(position < used && dict->entries[position].key == key) ? &dict->entries[position] : NULL;
}

static inline HOT void remember_entry(Value self, Value site) {
    if (site) *(uint64_t *)site = ((Dict *)self)->last_position;
}

HOT Value pyc_hot_dict_get_item(Value dict, Value key, Value site) {
    const DictEntry *entry = guess_entry(dict, key, site);
    if (entry) return entry->value;
    Value value = pyc_dict_get_item(dict, key);
    remember_entry(dict, site);
    return value;
}

HOT int pyc_hot_dict_store(Value dict, Value key, Value value, Value site) {
    DictEntry *entry = guess_entry(dict, key, site);
    if (entry) {
        entry->value = value;
        return 0;
    }
    int status = pyc_dict_store(dict, key, value);
    remember_entry(dict, site);
    return status;
}

/* Takes the step here if the dict is short and as it was, and the next entry is in use. */
HOT Value pyc_hot_next_entry(Value self, Value place) {
    const Dict *dict = (Dict *)self;
    Value *cursor = (Value *)place;
    uint64_t state = *cursor >> 1, length = dict->length;
    uint64_t position = state % (1 << PYC_POSITION_BITS), seen = (state >> PYC_POSITION_BITS) % (1 << PYC_SHORT_BITS);
    bool is_routine = state >> PYC_STAMP_SHIFT == length + 1 && length + 1 < 1 << PYC_SHORT_BITS;
    if (is_routine && position >= dict->used) return PYC_DONE;
    if (pyc_unlikely(!is_routine || seen == length || !dict->entries[position].key)) {
        return pyc_dict_step_entry(self, cursor);
    }
    *cursor = pyc_small(state + (1 << PYC_POSITION_BITS) + 1);
    if (position + PYC_LOOKAHEAD < dict->used) {
        __builtin_prefetch((void *)dict->entries[position + PYC_LOOKAHEAD].key);
        __builtin_prefetch((void *)dict->entries[position + PYC_LOOKAHEAD].value);
    }
    return (Value)&dict->entries[position];
}
