/* _native_errno: the system's error numbers. */
#define _GNU_SOURCE
#include "system.h"

#define LAST_ERROR_NUMBER 200

static int populate(Value module) {
    Value names = pyc_dict_new();
    for (int number = 1; number <= LAST_ERROR_NUMBER; number++) {
        const char *name = strerrorname_np(number);
        if (!name) continue;
        if (pyc_module_add(module, name, pyc_small(number)) < 0) return -1;
        if (pyc_dict_store(names, pyc_small(number), pyc_str_from_c(name)) < 0) return -1;
    }
    /* Where a number has two names, CPython's table gives the second. */
    pyc_dict_store(names, pyc_small(EDEADLOCK), PYC_NAME("EDEADLOCK"));
    pyc_dict_store(names, pyc_small(ENOTSUP), PYC_NAME("ENOTSUP"));
    static const Constant aliases[] = {CONSTANT(EWOULDBLOCK), CONSTANT(EDEADLOCK), CONSTANT(ENOTSUP), {0}};
    return add_constants(module, aliases) < 0 ? -1 : pyc_module_add(module, "errorcode", names);
}

const NativeModule pyc_native_errno = {"errno", (const Method[]){{0}}, NULL, populate};
