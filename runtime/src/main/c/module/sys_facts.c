/* The records in `sys` that describe the language and the machine: tuples whose items also have names. */
#include <float.h>

#include "module.h"

#define RECORD_INDICES(X)                                                                                              \
    X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11) X(12) X(13) X(14) X(15) X(16) X(17)
#define DEFINE_GETTER(index)                                                                                           \
    static Value item_##index(Value self) { return pyc_tuple_items(self)[index]; }
RECORD_INDICES(DEFINE_GETTER)
#define ITEM(index, name) {name, item_##index, NULL}

static Value record_repr(Value self) {
    TextBuilder text = {0};
    pyc_text_add_c(&text, pyc_type_name(self));
    for (int64_t i = 0; i < pyc_tuple_length(self); i++) {
        const char *name = pyc_type_of(self)->properties[i].name;
        pyc_text_add(&text, pyc_str_format("%s%s=%R", i ? ", " : "(", name, pyc_tuple_items(self)[i]));
    }
    pyc_text_add_c(&text, ")");
    return pyc_text_finish(&text);
}

/* A pattern reads the flag without first having the type inherit it. */
#define RECORD(name, ...)                                                                                              \
    static Type name##_type = {PYC_TYPE(name##_type, "sys." #name), .base = &pyc_tuple_type, .size = sizeof(Tuple),    \
                               .flags = PYC_TYPE_SEQUENCE, .repr = record_repr,                                        \
                               .properties = (const Property[]){__VA_ARGS__, {0}}}

RECORD(version_info, ITEM(0, "major"), ITEM(1, "minor"), ITEM(2, "micro"), ITEM(3, "releaselevel"), ITEM(4, "serial"));
RECORD(implementation, ITEM(0, "name"), ITEM(1, "cache_tag"), ITEM(2, "version"), ITEM(3, "hexversion"));
RECORD(float_info, ITEM(0, "max"), ITEM(1, "max_exp"), ITEM(2, "max_10_exp"), ITEM(3, "min"), ITEM(4, "min_exp"),
       ITEM(5, "min_10_exp"), ITEM(6, "dig"), ITEM(7, "mant_dig"), ITEM(8, "epsilon"), ITEM(9, "radix"),
       ITEM(10, "rounds"));
RECORD(int_info, ITEM(0, "bits_per_digit"), ITEM(1, "sizeof_digit"), ITEM(2, "default_max_str_digits"),
       ITEM(3, "str_digits_check_threshold"));
RECORD(hash_info, ITEM(0, "width"), ITEM(1, "modulus"), ITEM(2, "inf"), ITEM(3, "nan"), ITEM(4, "imag"));
RECORD(flags, ITEM(0, "debug"), ITEM(1, "inspect"), ITEM(2, "interactive"), ITEM(3, "optimize"),
       ITEM(4, "dont_write_bytecode"), ITEM(5, "no_user_site"), ITEM(6, "no_site"), ITEM(7, "ignore_environment"),
       ITEM(8, "verbose"), ITEM(9, "bytes_warning"), ITEM(10, "quiet"), ITEM(11, "hash_randomization"),
       ITEM(12, "isolated"), ITEM(13, "dev_mode"), ITEM(14, "utf8_mode"), ITEM(15, "warn_default_encoding"),
       ITEM(16, "safe_path"), ITEM(17, "int_max_str_digits"));

static Value add_record(Type *type, Value items) {
    ((Object *)items)->shape = &type->shape;
    pyc_module_add(pyc_sys_module, strchr(type->name, '.') + 1, items);
    return items;
}

void pyc_sys_add_facts(void) {
    Value sys = pyc_sys_module, zero = pyc_small(0), hex_version = pyc_small(0x030D00F0);
    Value digit_limit = pyc_small(pyc_int_max_str_digits);
    Value version =
        add_record(&version_info_type, pyc_tuple_of(pyc_small(3), pyc_small(13), zero, PYC_NAME("final"), zero));
    /* A program that asks must take the branch that is meant for CPython. sys.version names pyc. */
    add_record(&implementation_type, pyc_tuple_of(PYC_NAME("cpython"), PYC_NAME("cpython-313"), version, hex_version));
    add_record(&float_info_type,
               pyc_tuple_of(pyc_float(DBL_MAX), pyc_small(DBL_MAX_EXP), pyc_small(DBL_MAX_10_EXP), pyc_float(DBL_MIN),
                            pyc_small(DBL_MIN_EXP), pyc_small(DBL_MIN_10_EXP), pyc_small(DBL_DIG),
                            pyc_small(DBL_MANT_DIG), pyc_float(DBL_EPSILON), pyc_small(FLT_RADIX), pyc_small(1)));
    add_record(&int_info_type,
               pyc_tuple_of(pyc_small(30), pyc_small(4), digit_limit, pyc_small(PYC_LEAST_DIGIT_LIMIT)));
    add_record(&hash_info_type,
               pyc_tuple_of(pyc_small(64), pyc_small(PYC_HASH_MODULUS), pyc_small(314159), zero, pyc_small(1000003)));
    add_record(&flags_type, pyc_tuple_of(zero, zero, zero, zero, zero, zero, zero, zero, zero, zero, zero, pyc_small(1),
                                         zero, PYC_FALSE, zero, zero, PYC_FALSE, digit_limit));

    pyc_module_add(sys, "version", PYC_NAME("3.13.0 (pyc)"));
    pyc_module_add(sys, "hexversion", hex_version);
    pyc_module_add(sys, "platform", PYC_NAME("linux"));
    pyc_module_add(sys, "byteorder", __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? PYC_NAME("big") : PYC_NAME("little"));
    pyc_module_add(sys, "maxsize", pyc_int(INT64_MAX));
    pyc_module_add(sys, "maxunicode", pyc_small(0x10FFFF));
    pyc_module_add(sys, "float_repr_style", PYC_NAME("short"));
    pyc_module_add(sys, "abiflags", PYC_EMPTY_STR);
    pyc_module_add(sys, "platlibdir", PYC_NAME("lib"));
    pyc_module_add(sys, "dont_write_bytecode", PYC_TRUE);
    pyc_module_add(sys, "pycache_prefix", PYC_NONE);
    pyc_module_add(sys, "builtin_module_names", pyc_tuple_of(PYC_NAME("builtins"), PYC_NAME("sys")));
}
