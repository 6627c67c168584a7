package dev.pyc.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Op;
import dev.pyc.api.mir.Field;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Primitive;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.NativeTable;
import dev.pyc.lowering.abi.Hot;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Rt;
import dev.pyc.lowering.abi.Symbols;
import dev.pyc.lowering.abi.Tags;
import dev.pyc.runtime.FileCache;
import dev.pyc.runtime.Installation;
import dev.pyc.runtime.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Asks clang whether the C runtime is what the compiler's tables say it is. */
final class RuntimeContractTest {
    private static final Path SOURCES = Installation.current().cSources();
    private static final Toolchain TOOLCHAIN = new Toolchain(FileCache.current());
    private static final Pattern FUNCTION =
            Pattern.compile("(?m)^(define|declare) (?!internal).*?(\\w+) @(\\w+)\\((.*)\\)[^)]*$");
    private static final Pattern TYPE = Pattern.compile("(?:^|, )(\\w+)");

    /** Each constant of {@link Layout}, in C. Those of a {@link Field} are its offset. */
    private static final String LAYOUT = """
            WORD_BYTES          sizeof(Value)
            SHAPE_WORDS         PYC_SHAPE_WORDS
            FUNCTION_WORDS      PYC_FUNCTION_WORDS
            CODE_WORDS          PYC_CODE_WORDS
            CACHE_WORDS         PYC_CACHE_WORDS
            MODULE_WORDS        offsetof(Unit, name) / sizeof(Value)
            FRAME_LOCALS        PYC_FRAME_LOCALS
            UNBOUND_METHOD      PYC_UNBOUND
            SHAPE               offsetof(Object, shape)
            FIXED_SHAPE         offsetof(Object, shape)
            LIST_SHAPE          offsetof(List, head.shape)
            SHAPE_TYPE          offsetof(Shape, type)
            SHAPE_ID            offsetof(Shape, id)
            FIXED_LENGTH        offsetof(Tuple, length)
            FIXED_LENGTH        offsetof(Str, length)
            FIXED_LENGTH        offsetof(Range, length)
            LENGTH              offsetof(List, length)
            LENGTH              offsetof(Sized, length)
            TUPLE_ITEMS         offsetof(Tuple, items)
            LIST_ITEMS          offsetof(List, items)
            LIST_CAPACITY       offsetof(List, capacity)
            BYTES_DATA          offsetof(Str, data)
            COMPLEX_PARTS       offsetof(Complex, real)
            RANGE_START         offsetof(Range, start)
            RANGE_STEP          offsetof(Range, step)
            RANGE_STOP          offsetof(Range, stop)
            METHOD_FUNCTION     offsetof(BoundMethod, function)
            METHOD_SELF         offsetof(BoundMethod, self)
            CELL_CONTENTS       offsetof(Cell, contents)
            FUNCTION_CODE       offsetof(Function, code)
            FUNCTION_CLOSURE    offsetof(Function, closure)
            FUNCTION_DEFAULTS   offsetof(Function, defaults)
            FUNCTION_ALTERED    offsetof(Function, altered)
            BUILTIN_FUNCTION    offsetof(Builtin, function)
            BUILTIN_SELF        offsetof(Builtin, self)
            VIEWED_DICT         offsetof(DictView, dict)
            CODE_ENTRY          offsetof(Code, entry)
            CODE_LOOPS          offsetof(Code, loops)
            CODE_PLAN           offsetof(Code, plan)
            PLAN_TYPE           offsetof(ClassPlan, type)
            PLAN_INSTANTIABLE   offsetof(ClassPlan, instantiable)
            FRAME_FUNCTION      PYC_FRAME_FUNCTION * sizeof(Value)
            FRAME_STATE         PYC_FRAME_STATE * sizeof(Value)
            """;

    @Test
    void everyRowNamesAFunctionWithItsSignature(@TempDir Path folder) throws Exception {
        Map<String, String> actual = signatures(folder);
        List<Primitive> rows = rows();
        assertThat(rows).hasSizeGreaterThan(Intrinsic.values().length);
        SoftAssertions.assertSoftly(softly -> rows.forEach(row ->
                softly.assertThat(actual.get(row.symbol())).as(row.symbol()).isEqualTo(signature(row))));
    }

    private static List<Primitive> rows() throws IllegalAccessException {
        List<Primitive> rows = new ArrayList<>();
        for (Class<?> table : List.of(Rt.class, Hot.class)) {
            constantsOf(table).values().stream()
                    .filter(Primitive.class::isInstance)
                    .forEach(row -> rows.add((Primitive) row));
        }
        Stream.of(Intrinsic.values()).map(Rt::of).forEach(rows::add);
        Stream.of(Op.Display.values()).map(Rt::of).forEach(rows::add);
        NativeTable natives = NativeTable.standard();
        natives.names().stream()
                .flatMap(name -> natives.rows(name).stream())
                .flatMap(row -> Stream.ofNullable(row.entry()))
                .forEach(entry -> rows.add(Rt.of(entry)));
        return rows;
    }

    private static String signature(Primitive row) {
        return inRegisters(row.parameters().stream().map(MirType::toString)) + " -> "
                + inRegisters(row.results().stream().map(MirType::toString));
    }

    /** What the runtime defines, and what it takes from the C library. */
    private static Map<String, String> signatures(Path folder) throws IOException {
        Map<String, String> signatures = new HashMap<>();
        try (Stream<Path> files = Files.walk(SOURCES)) {
            for (Path source :
                    files.filter(file -> file.toString().endsWith(".c")).toList()) {
                clang(folder, "-S", "-emit-llvm", "-o", "unit.ll", source.toString());
                FUNCTION.matcher(Pyc.read(folder.resolve("unit.ll")))
                        .results()
                        .filter(match -> match.group(1).equals("define")
                                || !match.group(3).startsWith("pyc_"))
                        .forEach(match -> signatures.put(
                                match.group(3),
                                inRegisters(TYPE.matcher(match.group(4))
                                                .results()
                                                .map(type -> type.group(1))) + " -> "
                                        + inRegisters(Stream.of(match.group(2)))));
            }
        }
        return signatures;
    }

    /** Types of MIR or LLVM, as the calling convention sees them. */
    private static String inRegisters(Stream<String> types) {
        return types.map(type -> switch (type) {
                    case "word", "ptr" -> "i64";
                    case "i128" -> "i64 i64";
                    case "double" -> "f64";
                    case "void" -> "";
                    default -> type;
                })
                .collect(joining(" "));
    }

    @Test
    void everyOffsetIsTheRuntimes(@TempDir Path folder) throws Exception {
        Map<String, Object> constants = constantsOf(Layout.class);
        Set<String> unchecked = new HashSet<>(constants.keySet());
        // These start an array or are a variable, and so are part of no struct.
        unchecked.removeIf(name -> constants.get(name) instanceof Field field && field.offset() == 0);
        StringBuilder assertions = new StringBuilder();
        for (String row : LAYOUT.lines().toList()) {
            String[] parts = row.split(" +", 2);
            Object value = Objects.requireNonNull(constants.get(parts[0]), parts[0]);
            assertions.append(equality(parts[1], value instanceof Field field ? field.offset() : value));
            unchecked.remove(parts[0]);
        }
        assertThat(unchecked).as("the constants of Layout that this test lacks").isEmpty();
        assertCompiles(folder, assertions.toString());
    }

    @Test
    void tagsAndOperatorNumbersAreTheRuntimes(@TempDir Path folder) throws IOException {
        String operators = Stream.of(Intrinsic.values())
                .filter(operator -> operator.isArithmetic() && operator == operator.plain())
                .map(operator -> equality("PYC_" + operator.name(), operator.ordinal()))
                .collect(joining());
        assertCompiles(
                folder,
                operators
                        + equality("PYC_FLOAT_BIAS", Tags.FLOAT_BIAS)
                        + equality("PYC_FLOAT_ROTATION", Tags.FLOAT_ROTATION)
                        + equality("PYC_DONE", ((Value.Imm) Symbols.DONE).bits()));
    }

    private static String equality(String expression, Object value) {
        return "_Static_assert(%s == %s, \"\");\n".formatted(expression, value);
    }

    private static void assertCompiles(Path folder, String assertions) throws IOException {
        Path source = Pyc.write(folder.resolve("contract.c"), "#include \"../containers/dict.h\"\n" + assertions);
        assertThatCode(() -> clang(folder, "-fsyntax-only", source.toString())).doesNotThrowAnyException();
    }

    private static void clang(Path folder, String... arguments) throws IOException {
        List<String> all = new ArrayList<>(List.of(arguments));
        all.add("-I" + SOURCES.resolve("include"));
        TOOLCHAIN.run("clang", folder, all);
    }

    private static Map<String, Object> constantsOf(Class<?> table) throws IllegalAccessException {
        Map<String, Object> constants = new HashMap<>();
        for (var field : table.getFields()) {
            constants.put(field.getName(), field.get(null));
        }
        return constants;
    }
}
