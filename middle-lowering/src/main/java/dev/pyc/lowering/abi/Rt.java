package dev.pyc.lowering.abi;

import static dev.pyc.api.mir.Primitive.Effect.ANY;
import static dev.pyc.api.mir.Primitive.Effect.CONTAINERS;
import static dev.pyc.api.mir.Primitive.Effect.READS;

import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Op;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Primitive.Effect;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.NativeTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The runtime's functions that compiled code calls. Each row has the C name, the signature and the effect. */
public final class Rt {
    public static final Primitive CALL = row("pyc_call", "wwlw:w", ANY);
    public static final Primitive CALL_METHOD = row("pyc_call_method", "wwlw:w", ANY);
    public static final Primitive LOAD_ATTRIBUTE = row("pyc_load_attribute", "www:w", ANY);
    public static final Primitive STORE_ATTRIBUTE = row("pyc_store_attribute", "wwww:w", ANY);
    public static final Primitive LOAD_METHOD = row("pyc_load_method", "www:w", ANY);
    public static final Primitive LOAD_MISSING_GLOBAL = row("pyc_load_missing_global", "ww:w", ANY);
    public static final Primitive FUNCTION_NEW = row("pyc_function_new", "wwww:w", ANY);
    public static final Primitive TRUTH = row("pyc_truth", "w:i", ANY);
    public static final Primitive STEP = row("pyc_step", "ww:w", ANY);
    public static final Primitive TRACE = row("pyc_trace", "wl:", CONTAINERS);
    public static final Primitive RAISE_UNBOUND = row("pyc_raise_unbound", "wl:w", ANY);
    public static final Primitive POLL = row("pyc_op_poll", ":w", ANY);
    public static final Primitive RUN_RESTARTING = row("pyc_run_restarting", "wlw:w", ANY);
    public static final Primitive RESTART_AT = row("pyc_restart_at", "l:w", ANY);
    public static final Primitive ENTER_LOOP = row("pyc_enter_loop", "wl:l", ANY);

    private Rt() {}

    public static Primitive of(Intrinsic intrinsic) {
        return onValues(intrinsic.symbol(), intrinsic.arity(), ANY);
    }

    public static Primitive of(Op.Display display) {
        return switch (display) {
            case TUPLE -> row("pyc_build_tuple", "wl:w", READS);
            case LIST -> row("pyc_build_list", "wl:w", READS);
            case STR -> row("pyc_build_str", "wl:w", CONTAINERS);
            case SET -> row("pyc_build_set", "wl:w", ANY);
            case DICT -> row("pyc_build_dict", "wl:w", ANY);
        };
    }

    public static Primitive of(NativeTable.Entry entry) {
        return onValues(entry.symbol(), entry.arity(), ANY);
    }

    /** The arguments of an entry, with null for those that are left out. */
    public static Value[] padded(NativeTable.Entry entry, List<Value> arguments) {
        Value[] all = Arrays.copyOf(arguments.toArray(Value[]::new), entry.arity());
        Arrays.fill(all, arguments.size(), all.length, Symbols.NULL);
        return all;
    }

    /** A function from Values to a Value. */
    public static Primitive onValues(String symbol, int arity, Effect effect) {
        return row(symbol, "w".repeat(arity) + ":w", effect);
    }

    /** The signature has a letter for each parameter and result: word, long, int or double. An __int128 is two longs. */
    public static Primitive row(String symbol, String signature, Effect effect) {
        int colon = signature.indexOf(':');
        return new Primitive(
                symbol, types(signature.substring(0, colon)), types(signature.substring(colon + 1)), effect);
    }

    private static List<MirType> types(String letters) {
        List<MirType> types = new ArrayList<>();
        for (int i = 0; i < letters.length(); i++) {
            types.add(
                    switch (letters.charAt(i)) {
                        case 'w' -> MirType.WORD;
                        case 'l' -> MirType.I64;
                        case 'i' -> MirType.I32;
                        case 'd' -> MirType.F64;
                        default -> throw new IllegalArgumentException(letters);
                    });
        }
        return types;
    }
}
