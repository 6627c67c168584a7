package dev.pyc.lowering.abi;

import static dev.pyc.api.mir.Primitive.Effect.ANY;
import static dev.pyc.api.mir.Primitive.Effect.CONTAINERS;
import static dev.pyc.api.mir.Primitive.Effect.PURE;
import static dev.pyc.api.mir.Primitive.Effect.READS;
import static dev.pyc.lowering.abi.Rt.row;

import dev.pyc.api.mir.Primitive;

/** The runtime's functions that only specialised code calls. Those named {@code pyc_hot_} are inlined from bitcode. */
public final class Hot {
    public static final Primitive BOX_INT = row("pyc_hot_box_int", "l:w", PURE);
    public static final Primitive BOX_WIDE = row("pyc_hot_box_wide", "ll:w", PURE);
    public static final Primitive BOX_FLOAT = row("pyc_hot_box_float", "d:w", PURE);
    public static final Primitive BOX_CHAR = row("pyc_hot_box_char", "l:w", PURE);
    public static final Primitive IS_FLOAT = row("pyc_hot_is_float", "w:l", PURE);
    public static final Primitive FLOAT_VALUE = row("pyc_hot_float_value", "w:d", PURE);
    public static final Primitive IS_INT = row("pyc_hot_is_int", "w:l", PURE);
    public static final Primitive IS_WIDE = row("pyc_hot_is_wide", "w:l", PURE);
    public static final Primitive LOW_BITS = row("pyc_hot_low_bits", "w:l", PURE);
    public static final Primitive HIGH_BITS = row("pyc_hot_high_bits", "w:l", PURE);
    public static final Primitive IS_BUILT_IN = row("pyc_hot_is_built_in", "w:l", PURE);
    public static final Primitive TYPE_OF = row("pyc_hot_type_of", "w:w", READS);

    public static final Primitive FLOOR_DIVIDE = row("pyc_hot_floor_divide", "ll:l", PURE);
    public static final Primitive MODULO = row("pyc_hot_modulo", "ll:l", PURE);
    public static final Primitive WIDE_MODULO = row("pyc_hot_wide_modulo", "lll:l", PURE);
    public static final Primitive TRUE_DIVIDE = row("pyc_hot_true_divide", "ll:d", PURE);
    public static final Primitive PRODUCT_FITS = row("pyc_hot_product_fits", "llll:l", PURE);
    public static final Primitive SMALL_POWER_MODULO = row("pyc_hot_power_modulo", "lll:l", PURE);
    public static final Primitive POWER_MODULO = row("pyc_power_modulo", "lll:l", PURE);
    public static final Primitive COMPARABLE = row("pyc_hot_comparable", "ld:d", PURE);
    public static final Primitive WIDE_COMPARABLE = row("pyc_wide_comparable", "lld:d", PURE);
    public static final Primitive BIG_ARITHMETIC = row("pyc_big_arithmetic", "lww:w", READS);
    public static final Primitive BIG_ORDER = row("pyc_big_order", "ww:l", PURE);
    public static final Primitive FLOAT_MODULO = row("pyc_double_mod", "dd:d", PURE);
    public static final Primitive FLOAT_FLOOR_DIVIDE = row("pyc_double_floordiv", "dd:d", PURE);
    public static final Primitive FLOAT_POWER = row("pyc_float_power", "dd:d", PURE);
    public static final Primitive HYPOTENUSE = row("hypot", "dd:d", PURE);
    public static final Primitive SQUARE = row("pyc_hot_square", "d:d", PURE);

    public static final Primitive STR_AT = row("pyc_hot_str_at", "wl:l", PURE);
    public static final Primitive STR_EQUAL = row("pyc_hot_str_equal", "ww:l", PURE);
    public static final Primitive LIST_AT = row("pyc_hot_list_at", "wl:w", READS);
    public static final Primitive LIST_PUT = row("pyc_list_put", "wlw:i", CONTAINERS);
    public static final Primitive LIST_APPEND = row("pyc_list_append", "ww:w", CONTAINERS);
    public static final Primitive ARRAY_AT = row("pyc_hot_array_at", "wl:w", READS);
    public static final Primitive ARRAY_DOUBLES = row("pyc_hot_array_doubles", "w:w", READS);
    public static final Primitive ARRAY_PUT = row("pyc_hot_array_put", "wlw:i", ANY);
    public static final Primitive DICT_NEW = row("pyc_dict_new", ":w", READS);
    public static final Primitive DICT_GET_ITEM = row("pyc_hot_dict_get_item", "www:w", ANY);
    public static final Primitive DICT_STORE = row("pyc_hot_dict_store", "wwww:i", ANY);
    public static final Primitive DICT_CONTAINS = row("pyc_dict_contains", "ww:i", ANY);
    public static final Primitive SET_CONTAINS = row("pyc_hot_set_contains", "ww:i", ANY);
    public static final Primitive IS_INSTANCE = row("pyc_hot_is_instance", "ww:i", ANY);
    public static final Primitive TRUTH = row("pyc_hot_truth", "w:i", ANY);

    public static final Primitive LOAD_ATTRIBUTE = row("pyc_hot_load_attribute", "www:w", ANY);
    public static final Primitive STORE_ATTRIBUTE = row("pyc_hot_store_attribute", "wwww:w", ANY);
    public static final Primitive MATCHES = row("pyc_hot_matches", "ww:w", ANY);
    public static final Primitive STR_ORDER = row("pyc_str_order", "ww:i", PURE);
    public static final Primitive STR_CONTAINS = row("pyc_str_contains", "ww:i", ANY);
    public static final Primitive LIST_CONTAINS = row("pyc_list_contains", "ww:i", ANY);
    public static final Primitive PRINT = row("pyc_print_line", "wl:w", ANY);
    public static final Primitive SAMPLE = row("pyc_hot_sample", "wl:w", READS);
    public static final Primitive NEXT_IN_SET = row("pyc_hot_next_in_set", "ww:w", CONTAINERS);
    public static final Primitive NEXT_ENTRY = row("pyc_hot_next_entry", "ww:w", CONTAINERS);

    public static final Primitive GENERATOR_NEW = row("pyc_hot_generator_new", "wwwll:w", ANY);
    public static final Primitive GENERATOR_NEXT = row("pyc_hot_generator_next", "w:w", ANY);
    public static final Primitive BIND = row("pyc_bind_inherited", "ww:w", READS);
    public static final Primitive SUPER_NEW = row("pyc_super_new", "ww:w", READS);
    public static final Primitive PLANNED_METHOD = row("pyc_planned_method", "ww:w", READS);
    public static final Primitive TOO_DEEP = row("pyc_raise_too_deep", "w:w", ANY);
    public static final Primitive RUN_BASELINE = row("pyc_run_baseline", "ww:w", ANY);
    public static final Primitive RUN_BODY = row("pyc_run_body", "wl:w", ANY);
    public static final Primitive RESUME_CALL = row("pyc_resume_call", "w:w", ANY);
    public static final Primitive RESUME_LOOP = row("pyc_resume_loop", "ww:l", ANY);
    public static final Primitive RESUME_GENERATOR = row("pyc_resume_generator", "ww:w", ANY);
    public static final Primitive POSITION = row("pyc_hot_position", "ll:l", PURE);
    public static final Primitive NEXT_OBJECT = row("pyc_hot_next_object", "wll:w", READS);
    public static final Primitive PLAINLY_EQUAL = row("pyc_hot_plainly_equal", "ww:w", READS);
    public static final Primitive IS_SEQUENCE = row("pyc_hot_is_sequence", "w:l", READS);
    public static final Primitive STR_CONCAT = row("pyc_str_concat", "ww:w", CONTAINERS);
    public static final Primitive IS_IN_BOUNDS = row("pyc_hot_is_in_bounds", "ll:l", PURE);
    public static final Primitive LIST_EXPECT = row("pyc_hot_list_expect", "wl:", CONTAINERS);
    public static final Primitive AS_LENGTH = row("pyc_as_length", "w:w", ANY);
    public static final Primitive AS_ITERATOR = row("pyc_as_iterator", "w:w", ANY);
    public static final Primitive AS_DELEGATE = row("pyc_as_delegate", "w:w", ANY);
    public static final Primitive AS_BOOL = row("pyc_as_bool", "w:w", ANY);
    public static final Primitive BIT_LENGTH = row("pyc_hot_bit_length", "l:l", PURE);
    public static final Primitive BIT_COUNT = row("pyc_hot_bit_count", "l:l", PURE);
    public static final Primitive LIST_OF_PART = row("pyc_hot_list_of_part", "wll:w", READS);
    public static final Primitive GCD = row("pyc_hot_gcd", "ll:l", PURE);
    public static final Primitive HALF_POWER = row("pyc_hot_half_power", "d:d", PURE);
    public static final Primitive PLANE_NORM = row("pyc_plane_norm", "dd:d", PURE);

    private Hot() {}
}
