package dev.pyc.lowering.abi;

import dev.pyc.api.ast.Literal;
import dev.pyc.api.core.Block;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.CoreModule;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.api.core.Signature;
import dev.pyc.api.mir.MirBuilder;
import dev.pyc.api.mir.Value;
import dev.pyc.api.mir.Value.Address;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where a module's constants and globals are at run time. It follows from the core alone, so both tiers agree. */
public final class ModuleImage {
    private static final int LONGEST_OPENED_TUPLE = 8;

    private final CoreModule module;
    private final Map<Constant, Integer> constants = new LinkedHashMap<>();
    private final Map<String, Integer> globals = new HashMap<>();

    public ModuleImage(CoreModule module) {
        this.module = module;
        module.globals().forEach(name -> globals.put(name, globals.size()));
        add(names(module.globals()));
        for (CoreFunction function : module.functions()) {
            add(description(function));
            for (Block block : function.blocks()) {
                for (Op op : block.ops()) {
                    op.operands().forEach(this::addWithItems);
                    add(nameIn(op));
                }
                block.terminator().operands().forEach(this::add);
            }
        }
    }

    private void add(Operand operand) {
        if (operand instanceof Constant constant && immediate(constant) == null) {
            constants.putIfAbsent(constant, constants.size());
        }
    }

    /** Specialised code takes short tuples apart. */
    private void addWithItems(Operand operand) {
        add(operand);
        if (operand instanceof Constant.Tuple(var items) && items.size() <= LONGEST_OPENED_TUPLE) {
            items.forEach(this::add);
        }
    }

    /** The constant that the runtime needs beside an op's operands: a name, or the names of keyword arguments. */
    public static Constant nameIn(Op op) {
        return switch (op) {
            case Op.RequireBound check -> Constant.of(check.name());
            case Op.LoadGlobal load -> Constant.of(load.name());
            case Op.LoadAttribute load -> Constant.of(load.name());
            case Op.StoreAttribute store -> Constant.of(store.name());
            case Op.LoadMethod load -> Constant.of(load.name());
            case Op.Call call when !call.keywords().isEmpty() -> names(call.keywords());
            case Op.CallMethod call when !call.keywords().isEmpty() -> names(call.keywords());
            default -> Constant.Marker.ABSENT;
        };
    }

    private static Constant names(List<String> names) {
        List<Constant> items = new ArrayList<>(names.size());
        names.forEach(name -> items.add(Constant.of(name)));
        return new Constant.Tuple(items);
    }

    /** What {@code Code.description} points at. */
    private static Constant description(CoreFunction function) {
        Signature signature = function.signature();
        int kind = Math.max(0, function.kind().ordinal() - CoreFunction.Kind.FUNCTION.ordinal());
        return new Constant.Tuple(List.of(
                Constant.of(function.name()),
                Constant.of(function.qualifiedName()),
                function.doc(),
                Constant.of(function.at().line()),
                Constant.of(kind),
                names(signature.names()),
                Constant.of(signature.positionalOnly()),
                Constant.of(signature.positional()),
                Constant.of(signature.keywordOnly()),
                Constant.of(signature.hasVarargs()),
                Constant.of(signature.hasVarKeywords()),
                names(function.freeNames()),
                function.kind().suspends() ? Suspensions.of(function) : new Constant.Tuple(List.of()),
                names(plainVariables(function))));
    }

    /** Those that are neither parameters nor cells. */
    private static List<String> plainVariables(CoreFunction function) {
        Set<String> names = new LinkedHashSet<>(function.locals());
        names.remove("");
        function.signature().names().forEach(names::remove);
        function.freeNames().forEach(names::remove);
        for (Op op : function.block(0).ops()) {
            if (op instanceof Op.Apply(var _, Local cell, var intrinsic, var _)
                    && cell != null
                    && intrinsic == Intrinsic.CELL_NEW) {
                names.remove(function.locals().get(cell.index()));
            }
        }
        return List.copyOf(names);
    }

    /** The word for a constant that needs no place in the table. */
    public static @Nullable Value immediate(Constant constant) {
        return switch (constant) {
            case Constant.Marker marker -> marker == Constant.Marker.ABSENT ? Symbols.NULL : Symbols.DONE;
            case Constant.ModuleObject(String name) -> Symbols.unit(name);
            case Constant.Scalar(Literal.None _) -> Symbols.NONE;
            case Constant.Scalar(Literal.Bool(boolean truth)) -> truth ? Symbols.TRUE : Symbols.FALSE;
            case Constant.Scalar(Literal.Int(var number))
            when Tags.isSmall(number) -> Value.word(Tags.small(number.longValue()));
            case Constant.Scalar(Literal.Float(double number))
            when (Tags.tagFloat(number) & Tags.MASK) == Tags.FLOAT -> Value.word(Tags.tagFloat(number));
            default -> null;
        };
    }

    /** Emits what it takes to get a constant that the module's code mentions. */
    public Value load(MirBuilder code, Constant constant) {
        Value immediate = immediate(constant);
        return immediate != null ? immediate : code.load(Layout.CONSTANTS, addressOf(constant));
    }

    /** Whether {@link #load} can get it. */
    public boolean has(Constant constant) {
        return immediate(constant) != null || constants.containsKey(constant);
    }

    public Address addressOf(Constant constant) {
        return Symbols.constants(module.name()).plus((long) indexOf(constant) * Layout.WORD_BYTES);
    }

    private int indexOf(Constant constant) {
        return Objects.requireNonNull(constants.get(constant), "the module does not mention this constant");
    }

    public int descriptionIndex(CoreFunction function) {
        return indexOf(description(function));
    }

    public List<Constant> constants() {
        return List.copyOf(constants.keySet());
    }

    public boolean hasGlobal(String name) {
        return globals.containsKey(name);
    }

    public Address global(String name) {
        return Symbols.globals(module.name())
                .plus((long) Objects.requireNonNull(globals.get(name)) * Layout.WORD_BYTES);
    }

    public CoreModule module() {
        return module;
    }
}
