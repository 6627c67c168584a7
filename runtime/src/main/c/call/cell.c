/* Cells: the variables that closures share. */
#include "pyc.h"

Value pyc_op_cell_new(Value contents) {
    Cell *cell = pyc_allocate(sizeof *cell);
    *cell = (Cell){{&pyc_cell_type.shape}, contents};
    return (Value)cell;
}

Value pyc_op_cell_set(Value cell, Value contents) {
    ((Cell *)cell)->contents = contents;
    return PYC_NONE;
}

static Value contents_of(Value cell) { return ((Cell *)cell)->contents; }

static Value cell_create(Value type, Value contents) { return (void)type, pyc_op_cell_new(contents); }

static Value get_contents(Value self) {
    return contents_of(self) ? contents_of(self) : pyc_raise(&pyc_ValueError, "Cell is empty");
}

static int set_contents(Value self, Value contents) {
    pyc_op_cell_set(self, contents);
    return 0;
}

static Value cell_repr(Value self) {
    Value contents = contents_of(self);
    if (!contents) return pyc_str_format("<cell at %p: empty>", (void *)self);
    return pyc_str_format("<cell at %p: %T object at %p>", (void *)self, contents, (void *)contents);
}

static Value cell_compare(Value self, Value other, CompareOp op) {
    if (!pyc_is_exact(other, &pyc_cell_type)) return PYC_NOT_IMPLEMENTED;
    Value left = contents_of(self), right = contents_of(other);
    return left && right ? pyc_compare(left, right, op) : pyc_bool(pyc_order_satisfies(!right - !left, op));
}

Type pyc_cell_type = {
    PYC_TYPE(pyc_cell_type, "cell"),
    .properties = (const Property[]){{"cell_contents", get_contents, set_contents}, {0}},
    .create = {"cell(contents=, /)", cell_create},
    .repr = cell_repr,
    .hash = pyc_unhashable,
    .compare = cell_compare,
};
