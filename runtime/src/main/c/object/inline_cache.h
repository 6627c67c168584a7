/* What an attribute access remembers; see inline_cache.c. */
#pragma once

#include "pyc.h"

typedef enum {
    GENERIC,     /* ask the type's slot */
    FIELD,       /* `word` of the object */
    RAW_FIELD,   /* the same, holding a double */
    ARRAY_FIELD, /* item `operand` of the array to which `word` points */
    VARIABLE,    /* `operand` is the address of a class's or module's variable */
    DICT_ITEM,   /* in the dict at `word`; failing that, a load takes `operand` as for METHOD, if there is one */
    /* Loads only: */
    METHOD,     /* `operand` is a function or built-in method, to be bound to the object */
    CONSTANT,   /* `operand` itself */
    ACCESSOR,   /* `operand` is a C function to call */
    TUPLE_ITEM, /* item `word` of a named tuple */
    DESCRIPTOR, /* `operand` has a __get__ to call */
    /* Stores only: */
    NEW_FIELD, /* `word`, after which the object has the shape `operand` */
    NEW_RAW_FIELD,
} RecipeKind;

typedef struct Recipe {
    Shape *shape;
    uint32_t version;
    uint16_t kind, word;
    Value operand;
} Recipe;

struct AttributeCache {
    Recipe newer, older;
};
_Static_assert(sizeof(AttributeCache) <= PYC_CACHE_WORDS * sizeof(Value), "a cache must fit the room at its site");

static inline bool applies(const Recipe *recipe, const Shape *shape) {
    return recipe->shape == shape && recipe->version == shape->type->version;
}

/* The likeliest recipes are tried first, before any register is saved. */
static inline bool newest_is(RecipeKind kind, const AttributeCache *cache, Value object) {
    return cache->newer.kind == kind && pyc_is_pointer(object) && applies(&cache->newer, ((Object *)object)->shape);
}
