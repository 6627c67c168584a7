/* The fields of instances: their attributes, their slots and, once it has been asked for, their dict. */
#pragma once

#include "pyc.h"

/* Where the instances of one tree of shapes keep their fields. A type may have several. */
typedef struct Layout {
    Type *type;
    Shape *root;
    struct Layout *next; /* of the same type */
    ClassPlan *plan;
    int64_t first_word;
    int32_t capacity; /* how many fields fit in the instance; 0 if its first word points to an array of them */
    int32_t deepest;  /* the most fields that any shape has */
    int32_t shape_count;
    int32_t trials_left; /* instances to make before `capacity` shrinks to what they needed */
} Layout;

Layout *pyc_layout_new(Type *type, Shape *root, int64_t first_word, int32_t capacity);
void pyc_shape_adopt(Shape *parent, Shape *child, Value name, bool is_slot);

/* The hidden slot in which an instance keeps a real dict. */
#define PYC_DICT_SLOT PYC_NAME("__dict__")

/* A field is named by the shape that added it. */
Shape *pyc_shape_find(Shape *shape, Value name, bool is_slot);
/* The shape with one more field, or NULL if an instance must be rearranged for that. */
Shape *pyc_shape_extend(Shape *shape, Value name, bool is_slot, bool allow_raw);

Value pyc_field_load(Value object, Value name, bool is_slot); /* PYC_DONE if it is absent */
int pyc_field_store(Value object, Value name, bool is_slot, Value value);
int pyc_field_delete(Value object, Value name, bool is_slot); /* 1 if it was there */

void pyc_instance_set_dict(Value object, Value dict);
Value pyc_instance_attributes(Value object); /* a copy of __dict__, which leaves the instance as it is */
void pyc_instance_set_type(Value object, Type *type);

static inline bool pyc_fits_raw_field(Value value) { return pyc_shape_of(value) == &pyc_float_type.shape; }

static inline Value pyc_raw_field_load(const Value *word) {
    double number;
    memcpy(&number, word, sizeof number);
    return pyc_float(number);
}

static inline void pyc_raw_field_store(Value *word, Value value) {
    double number = pyc_float_value(value);
    memcpy(word, &number, sizeof number);
}

/* plan.c */
void pyc_plan_adopt(Type *type, ClassPlan *plan);
void pyc_plan_check(Type *type);
void pyc_plans_check_all(void);
int64_t pyc_plan_id_of_extension(const Shape *shape);
