/* A module's variables are words at fixed addresses: the `globals` of its Unit, or cells for names that come later. */
#pragma once

#include "pyc.h"

typedef struct Module {
    Object head;
    Value variables; /* a dict from each name that has ever been bound, or that the code mentions, to its address */
    Value cells;     /* a list that keeps the cells alive */
    Value view;      /* its __dict__, once that has been asked for */
    bool is_loading, is_built_in;
} Module;
_Static_assert(sizeof(Module) <= sizeof(((Unit *)0)->module), "a Module must fit the room in its Unit");

/* Builds the module object in a unit whose constants have been read, or empties the one that is there. */
Value pyc_module_of_unit(Unit *unit);

/* Walks the variables that are bound; position starts at 0. */
bool pyc_module_next(Value module, int64_t *position, Value *name, Value *value);

Value pyc_load_unit(Unit *unit, Value predefined); /* runs its body, with a dict of globals or PYC_NULL to start from */
Value pyc_run_unit(Unit *unit);                    /* runs its body again, on the globals that it has */
Unit *pyc_find_unit(const char *key);
Value pyc_key_for_user(Value name); /* the Unit's key for the module that the user's code means by a name */
void pyc_imports_start(void);
extern Value pyc_modules; /* sys.modules */

void pyc_sys_start(int argc, char **argv);
void pyc_sys_add_facts(void);
#define PYC_LEAST_DIGIT_LIMIT 640
