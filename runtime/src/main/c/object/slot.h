/* The correspondence between the slots of a Type and Python's special methods. */
#pragma once

#include "pyc.h"

/* How a special method's arguments and result map to its slot's. */
typedef enum {
    PYC_SLOT_UNARY,
    PYC_SLOT_BINARY,
    PYC_SLOT_REFLECTED,
    PYC_SLOT_COMPARE,
    PYC_SLOT_COUNT, /* gives an int64_t */
    PYC_SLOT_TRUTH,
    PYC_SLOT_CONTAINS,
    PYC_SLOT_REPEAT,
    PYC_SLOT_NEXT,
    PYC_SLOT_CALL,
    PYC_SLOT_STORE,
    PYC_SLOT_DELETE,
    PYC_SLOT_GET_ATTRIBUTE,
    PYC_SLOT_SET_ATTRIBUTE,
    PYC_SLOT_DELETE_ATTRIBUTE,
    PYC_SLOT_BIND,
} SlotConvention;

typedef struct SpecialMethod {
    const char *name;
    size_t offset; /* of the slot in a Type */
    SlotConvention convention;
    CompareOp comparison;
    void *dispatcher; /* fills the slot of a class that defines the method */
} SpecialMethod;

extern const SpecialMethod pyc_special_methods[]; /* ends with an empty row */
Value pyc_special_name(const SpecialMethod *method);

static inline void *pyc_slot_in(const Type *type, const SpecialMethod *method) {
    void *slot;
    memcpy(&slot, (const char *)type + method->offset, sizeof slot);
    return slot;
}

static inline void pyc_set_slot(Type *type, const SpecialMethod *method, void *slot) {
    memcpy((char *)type + method->offset, &slot, sizeof slot);
}

#define PYC_INHERITED_FLAGS                                                                                            \
    (PYC_TYPE_SEQUENCE | PYC_TYPE_MAPPING | PYC_TYPE_MATCH_SELF | PYC_TYPE_HAS_ITEMS | PYC_TYPE_HAS_DICT |             \
     PYC_TYPE_WEAK | PYC_TYPE_META | PYC_TYPE_EXCEPTION)

extern Type pyc_slot_wrapper_type;
Value pyc_slot_wrapper_new(Type *owner, const SpecialMethod *method);
