/* Modules and importing. */
#pragma once

#include "pyc/program.h"

extern Type pyc_module_type;
extern Value pyc_sys_module, pyc_builtins_module;
extern const Unit *pyc_running_unit; /* the innermost module whose body is running, or NULL at exit */
Value pyc_running_module(void);      /* its name */

Value pyc_module_new(Value name);
/* These go straight to the module's variables. Names are interned. */
Value pyc_module_find(Value module, Value name);             /* PYC_DONE if it is unbound */
int pyc_module_store(Value module, Value name, Value value); /* PYC_NULL unbinds it */
int pyc_module_add(Value module, const char *name, Value value); /* PYC_NULL passes on the failure to make the value */
int pyc_module_add_functions(Value module, const Method *functions, const char *module_name);
Value pyc_module_dict(Value module); /* a live view: __dict__, globals() and __globals__ */

/* `from module import name`, for a module that is in the program. */
Value pyc_import_attribute(const char *module, const char *name);

extern int pyc_recursion_limit;
Value pyc_standard_module_names(void); /* a frozenset */
Value pyc_method_name(const Method *method); /* interned */
