/* Iterating over dicts, and the views keys(), values() and items(). */
#include "dict.h"
#include "set.h"

#define POSITION_MASK ((INT64_C(1) << PYC_POSITION_BITS) - 1)
#define SHORT_MASK ((INT64_C(1) << PYC_SHORT_BITS) - 1)
#define LONG_FLAG (INT64_C(1) << 61)

static inline bool is_short(const Dict *dict) { return dict->length < SHORT_MASK; }

static inline int64_t stamp_of(const Dict *dict) {
    return is_short(dict) ? (dict->length + 1) << PYC_STAMP_SHIFT : LONG_FLAG | dict->length << PYC_POSITION_BITS;
}

typedef enum { KEYS, VALUES, ITEMS, ENTRIES } Aspect;

PYC_INLINE Value step(const Dict *dict, int64_t *cursor, Aspect aspect, bool is_backwards) {
    int64_t stamp = stamp_of(dict), rest = *cursor ? *cursor ^ stamp : dict->first;
    if (pyc_unlikely(rest >> (is_short(dict) ? PYC_STAMP_SHIFT : PYC_POSITION_BITS))) {
        return pyc_raise(&pyc_RuntimeError, "dictionary changed size during iteration");
    }
    int64_t position = rest & POSITION_MASK, seen = rest >> PYC_POSITION_BITS;
    const DictEntry *entry;
    do {
        if (is_backwards ? position == 0 || position > dict->used : position >= dict->used) return PYC_DONE;
        entry = &dict->entries[is_backwards ? --position : position++];
    } while (!entry->key);
    if (pyc_unlikely(seen == dict->length)) {
        return pyc_raise(&pyc_RuntimeError, "dictionary keys changed during iteration");
    }
    *cursor = stamp | (seen + is_short(dict)) << PYC_POSITION_BITS | position;
    if (!is_backwards && position + PYC_LOOKAHEAD < dict->used) {
        if (aspect != VALUES) __builtin_prefetch((void *)entry[PYC_LOOKAHEAD].key);
        if (aspect != KEYS) __builtin_prefetch((void *)entry[PYC_LOOKAHEAD].value);
    }
    if (aspect == ENTRIES) return (Value)entry;
    if (aspect != ITEMS) return aspect == KEYS ? entry->key : entry->value;
    return pyc_pair(entry->key, entry->value);
}

Value pyc_dict_step(Value dict, int64_t *cursor) { return step((Dict *)dict, cursor, KEYS, false); }
Value pyc_dict_step_values(Value dict, int64_t *cursor) { return step((Dict *)dict, cursor, VALUES, false); }
Value pyc_dict_step_items(Value dict, int64_t *cursor) { return step((Dict *)dict, cursor, ITEMS, false); }
static Value step_keys_back(Value dict, int64_t *cursor) { return step((Dict *)dict, cursor, KEYS, true); }
static Value step_values_back(Value dict, int64_t *cursor) { return step((Dict *)dict, cursor, VALUES, true); }
static Value step_items_back(Value dict, int64_t *cursor) { return step((Dict *)dict, cursor, ITEMS, true); }

static PYC_COUNTING_CURSOR_TYPE(key_iterator, "dict_keyiterator");
static PYC_COUNTING_CURSOR_TYPE(value_iterator, "dict_valueiterator");
static PYC_COUNTING_CURSOR_TYPE(item_iterator, "dict_itemiterator");
static PYC_COUNTING_CURSOR_TYPE(reverse_key_iterator, "dict_reversekeyiterator");
static PYC_COUNTING_CURSOR_TYPE(reverse_value_iterator, "dict_reversevalueiterator");
static PYC_COUNTING_CURSOR_TYPE(reverse_item_iterator, "dict_reverseitemiterator");

static Value forwards(Type *type, Value dict, Value (*stepper)(Value, int64_t *)) {
    return pyc_cursor_at(type, dict, stepper, stamp_of((Dict *)dict) | ((Dict *)dict)->first);
}

static Value backwards(Type *type, Value dict, Value (*stepper)(Value, int64_t *)) {
    return pyc_cursor_at(type, dict, stepper, stamp_of((Dict *)dict) | ((Dict *)dict)->used);
}

Value pyc_dict_iter(Value dict) { return forwards(&key_iterator, dict, pyc_dict_step); }
Value pyc_dict_reversed(Value dict) { return backwards(&reverse_key_iterator, dict, step_keys_back); }

static inline Value dict_of(Value view) { return ((DictView *)view)->dict; }

static Value view_new(Type *type, Value dict) {
    DictView *view = pyc_allocate(sizeof *view);
    *view = (DictView){{&type->shape}, dict};
    return (Value)view;
}

Value pyc_dict_keys(Value dict) { return view_new(&pyc_dict_keys_type, dict); }
Value pyc_dict_values(Value dict) { return view_new(&pyc_dict_values_type, dict); }
Value pyc_dict_items(Value dict) { return view_new(&pyc_dict_items_type, dict); }

void pyc_dict_copy_out(Value source, Value *out) {
    const Dict dict = *(Dict *)(pyc_is_exact(source, &pyc_dict_type) ? source : dict_of(source));
    bool wants_values = pyc_is_exact(source, &pyc_dict_values_type);
    for (int64_t i = dict.first; i < dict.used; i++) {
        if (dict.entries[i].key) *out++ = wants_values ? dict.entries[i].value : dict.entries[i].key;
    }
}

static Value keys_step(Value self, int64_t *cursor) { return pyc_dict_step(dict_of(self), cursor); }
static Value values_step(Value self, int64_t *cursor) { return pyc_dict_step_values(dict_of(self), cursor); }
static Value items_step(Value self, int64_t *cursor) { return pyc_dict_step_items(dict_of(self), cursor); }
Value pyc_dict_step_entry(Value self, Value *cursor) {
    int64_t position = pyc_small_value(*cursor);
    Value entry = step((Dict *)self, &position, ENTRIES, false);
    *cursor = pyc_small(position);
    return entry;
}
static Value keys_iter(Value self) { return pyc_dict_iter(dict_of(self)); }
static Value values_iter(Value self) { return forwards(&value_iterator, dict_of(self), pyc_dict_step_values); }
static Value items_iter(Value self) { return forwards(&item_iterator, dict_of(self), pyc_dict_step_items); }
static Value keys_reversed(Value self) { return pyc_dict_reversed(dict_of(self)); }
static Value values_reversed(Value self) { return backwards(&reverse_value_iterator, dict_of(self), step_values_back); }
static Value items_reversed(Value self) { return backwards(&reverse_item_iterator, dict_of(self), step_items_back); }

static int64_t view_length(Value self) { return pyc_size_of(dict_of(self)); }
static Value view_mapping(Value self) { return pyc_mappingproxy_new(dict_of(self)); }

Type *pyc_ordered_dict_class;

static Value view_repr(Value self) {
    const char *prefix = pyc_ordered_dict_class && pyc_is_a(dict_of(self), pyc_ordered_dict_class) ? "o" : "";
    int is_nested = pyc_repr_enter(self);
    if (is_nested) return is_nested < 0 ? PYC_NULL : PYC_NAME("...");
    Value items = pyc_list_from(self), text = items ? pyc_str_format("%s%T(%R)", prefix, self, items) : PYC_NULL;
    pyc_repr_leave(self);
    return text;
}

static int keys_contains(Value self, Value key) { return pyc_dict_contains(dict_of(self), key); }

static int items_contains(Value self, Value pair) {
    if (!pyc_is_a(pair, &pyc_tuple_type) || pyc_tuple_length(pair) != 2) return false;
    Value value = pyc_dict_find(dict_of(self), pyc_tuple_items(pair)[0]);
    return !value ? -1 : value != PYC_DONE ? pyc_same_or_equal(value, pyc_tuple_items(pair)[1]) : false;
}

static bool is_set_view(Value value) {
    return pyc_is_exact(value, &pyc_dict_keys_type) || pyc_is_exact(value, &pyc_dict_items_type);
}

/* Whether every item is in the container, or with `expected` false, whether none is. */
static int all_memberships_are(bool expected, Value items, Value container) {
    Walk walk = pyc_walk_over(items);
    Value item;
    while (pyc_walk(&walk, &item)) {
        Value is_member = pyc_op_contains(container, item);
        if (is_member != pyc_bool(expected)) return is_member ? false : -1;
    }
    return item ? true : -1;
}

static Value view_compare(Value self, Value other, CompareOp op) {
    if (!pyc_is_any_set(other) && !is_set_view(other)) return PYC_NOT_IMPLEMENTED;
    int64_t own = view_length(self), others = pyc_length(other);
    if (others < 0) return PYC_NULL;
    int holds = pyc_order_satisfies((own > others) - (own < others), op == PYC_NE ? PYC_EQ : op);
    bool is_container = op == PYC_GT || op == PYC_GE;
    if (holds) holds = all_memberships_are(true, is_container ? other : self, is_container ? self : other);
    return holds < 0 ? PYC_NULL : pyc_bool(holds != (op == PYC_NE));
}

static Value view_isdisjoint(Value self, Value other) {
    bool is_larger_set =
        (pyc_is_exact(other, &pyc_set_type) || is_set_view(other)) && pyc_length(other) > view_length(self);
    return pyc_bool_or_failure(is_larger_set ? all_memberships_are(false, self, other)
                                             : all_memberships_are(false, other, self));
}

/* The operators build their sets in the steps that CPython takes, because those decide the order of the result. */
static Value combine(Value left, Value right, int (*update)(Set *, Value)) {
    bool is_plain_keys = pyc_is_exact(left, &pyc_dict_keys_type) && pyc_is_exact(dict_of(left), &pyc_dict_type);
    Value set = pyc_set_from(is_plain_keys ? dict_of(left) : left);
    return set && update((Set *)set, right) == 0 ? set : PYC_NULL;
}

static Value view_sub(Value left, Value right) { return combine(left, right, pyc_set_remove_all); }
static Value view_or(Value left, Value right) { return combine(left, right, pyc_set_add_all); }

/* Equal pairs cancel without being hashed, so their values may be unhashable. */
static Value xor_items(Value left, Value right) {
    Value rest = pyc_dict_copy(dict_of(left)), set = pyc_set_new(), pair;
    if (!rest) return PYC_NULL;
    Value rest_items = pyc_dict_items(rest);
    Walk walk = pyc_walk_over(right);
    while (pyc_walk(&walk, &pair)) {
        int is_shared = items_contains(rest_items, pair);
        if (is_shared < 0 || !(is_shared ? pyc_dict_remove(rest, pyc_tuple_items(pair)[0]) : pyc_set_add(set, pair))) {
            return PYC_NULL;
        }
    }
    return pair && pyc_set_add_all((Set *)set, rest_items) == 0 ? set : PYC_NULL;
}

static Value view_xor(Value left, Value right) {
    bool are_items = pyc_is_exact(left, &pyc_dict_items_type) && pyc_is_exact(right, &pyc_dict_items_type);
    return are_items ? xor_items(left, right) : combine(left, right, pyc_set_toggle_all);
}

static Value view_and(Value left, Value right) {
    if (!is_set_view(left) || (is_set_view(right) && view_length(right) > view_length(left))) {
        return view_and(right, left);
    }
    if (pyc_is_exact(right, &pyc_set_type) && view_length(left) <= pyc_size_of(right)) {
        return pyc_set_intersection(right, pyc_tuple_of(left));
    }
    Walk walk = pyc_walk_over(right);
    Value set = pyc_set_new(), item;
    while (pyc_walk(&walk, &item)) {
        int is_shared = pyc_type_of(left)->contains(left, item);
        if (is_shared < 0 || (is_shared && !pyc_set_add(set, item))) return PYC_NULL;
    }
    return item ? set : PYC_NULL;
}

static const Method keys_methods[] = {
    {"isdisjoint(other, /)", view_isdisjoint}, {"__reversed__()", keys_reversed}, {0}};
static const Method values_methods[] = {{"__reversed__()", values_reversed}, {0}};
static const Method items_methods[] = {
    {"isdisjoint(other, /)", view_isdisjoint}, {"__reversed__()", items_reversed}, {0}};
static const Property view_properties[] = {{"mapping", view_mapping, NULL}, {0}};

#define VIEW_SLOTS .size = sizeof(DictView), .properties = view_properties, .repr = view_repr, .length = view_length
#define SET_VIEW_SLOTS                                                                                                 \
    VIEW_SLOTS, .hash = pyc_unhashable, .compare = view_compare,                                                       \
                .binary = {[PYC_SUB] = view_sub, [PYC_AND] = view_and, [PYC_OR] = view_or, [PYC_XOR] = view_xor}

Type pyc_dict_keys_type = {PYC_TYPE(pyc_dict_keys_type, "dict_keys"), SET_VIEW_SLOTS, .methods = keys_methods,
                           .contains = keys_contains, .iter = keys_iter, .step = keys_step};
Type pyc_dict_values_type = {PYC_TYPE(pyc_dict_values_type, "dict_values"), VIEW_SLOTS, .methods = values_methods,
                             .iter = values_iter, .step = values_step};
Type pyc_dict_items_type = {PYC_TYPE(pyc_dict_items_type, "dict_items"), SET_VIEW_SLOTS, .methods = items_methods,
                            .contains = items_contains, .iter = items_iter, .step = items_step};
