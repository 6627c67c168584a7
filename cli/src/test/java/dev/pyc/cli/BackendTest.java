package dev.pyc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pyc.api.mir.Opcode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Gives the back end MIR text, and runs what it makes. */
final class BackendTest {
    /** An operation, and what it gives. A checked one gives whether it overflowed. */
    private static final List<String> OPERATIONS = """
            add 9223372036854775807, 1          -> -9223372036854775808
            add 2147483647:i32, 1:i32           -> -2147483648:i32
            sub 2, 5                            -> -3
            mul 4294967296, 4294967297          -> 4294967296
            mul -3:i128, 5:i128                 -> -15:i128
            and 12, 10                          -> 8
            or 12, 10                           -> 14
            xor 12, 10                          -> 6
            shl 3, 62                           -> -4611686018427387904
            ashr -8, 1                          -> -4
            lshr -8, 60                         -> 15
            rotl -9223372036854775807, 1        -> 3
            sdiv -7, 2                          -> -3
            srem -7, 2                          -> -1
            udiv -2, 2                          -> 9223372036854775807
            urem -1, 10                         -> 5
            add_checked 9223372036854775807, 1  -> true
            add_checked -1, 1                   -> false
            sub_checked -9223372036854775808, 1 -> true
            sub_checked 0, 1                    -> false
            mul_checked 4294967296, 2147483648  -> true
            mul_checked -4294967296, 2147483648 -> false
            eq 1, 2                             -> false
            ne 1, 2                             -> true
            lt -1, 0                            -> true
            le -1, -1                           -> true
            ult -1, 0                           -> false
            ule 0, -1                           -> true
            fadd 0.1:f64, 0.2:f64               -> 0.30000000000000004:f64
            fsub 1:f64, 0.25:f64                -> 0.75:f64
            fmul -1:f64, 0:f64                  -> -0.0:f64
            fdiv 1:f64, -0.0:f64                -> -Infinity:f64
            fneg 0:f64                          -> -0.0:f64
            fabs -0.0:f64                       -> 0:f64
            fsqrt 2.25:f64                      -> 1.5:f64
            ffloor -0.5:f64                     -> -1:f64
            fceil -0.5:f64                      -> -0.0:f64
            feq NaN:f64, NaN:f64                -> false
            fne NaN:f64, NaN:f64                -> true
            flt NaN:f64, 1:f64                  -> false
            fle 1:f64, 1:f64                    -> true
            sext -1:i8                          -> -1
            zext -1:i8                          -> 255
            trunc 4294967295                    -> -1:i32
            int_to_float -9007199254740993      -> -9007199254740992:f64
            float_to_int -2.9:f64               -> -2
            bits 1:f64                          -> 4607182418800017408
            select false, 1, 2                  -> 2
            """.lines().toList();

    /** The runtime calls {@code pyc_program_install} before it looks for a module, so a test can end there. */
    private static final String PROGRAM = """
            export @pyc_program_install
            data @pyc_program_units exported (0:word)
            data @pyc_program_natives exported (0:word, 0:word)
            data @pyc_exit_registers exported (zeros 1)
            data @text constant ("ok\\0a")
            declare @_exit(i32) -> () any
            declare @write(i32, word, i64) -> (i64) any
            declare @test() -> (i32) any

            func @pyc_program_install -> () {
            b0:
              %0: i32 = call @test()
              %1: i64 = call @write(1:i32, @text, 3)
              call @_exit(%0)
              unreachable
            }
            """;

    private final Path folder;

    BackendTest(@TempDir Path folder) {
        this.folder = folder;
    }

    /** What the function {@code @test} returns. */
    private int run(String level, String mir) throws IOException {
        Path source = Pyc.write(folder.resolve("test.mir"), PROGRAM + mir);
        // That pass would work out the constant operations before the back end saw them.
        Pyc.Result result = Pyc.compileAndRun(source, level, "--disable-pass=common-values");
        assertThat(result.out()).as(result.err()).isEqualTo("ok\n");
        return result.status();
    }

    @ParameterizedTest
    @ValueSource(strings = {"-O0", "-O2"})
    void eachOperationGivesItsResult(String level) throws IOException {
        StringBuilder mir = new StringBuilder("func @test -> (i32) { b0:\n");
        for (int row = 1; row <= OPERATIONS.size(); row++) {
            mir.append(check(row, OPERATIONS.get(row - 1)));
        }
        int failed = run(level, mir + "return (0:i32) b1(%0: i32): return (%0) }");
        assertThat(failed).as(() -> OPERATIONS.get(failed - 1)).isZero();
    }

    /** Leaves with the number of the row if the result is wrong. Floats are compared by their bits. */
    private static String check(int row, String operation) {
        String[] parts = operation.split(" +-> ", 2);
        String type = parts[1].matches("true|false") ? "bool" : (parts[1] + ":i64").split(":", 3)[1];
        String comparison = type.equals("f64")
                ? "%N2: i64 = bits %N1  %N3: i64 = bits WANTED  %N4: bool = eq %N2, %N3"
                : "%N4: bool = eq %N1, WANTED";
        String result = (parts[0].contains("_checked") ? "%N0: i64, " : "") + "%N1: " + type;
        return (result + " = " + parts[0] + "\n" + comparison + "\nguard %N4 else b1(" + row + ":i32)\n")
                .replace("%N", "%" + row)
                .replace("WANTED", parts[1]);
    }

    @Test
    void everyOpcodeHasARow() {
        assertThat(OPERATIONS)
                .map(row -> row.substring(0, row.indexOf(' ')))
                .containsAll(Stream.of(Opcode.values()).map(Opcode::toString).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"-O0", "-O2"})
    void blockParametersAreAssignedAllAtOnce(String level) throws IOException {
        assertThat(run(level, """
                        func @test -> (i32) {
                        b0:
                          jump b1(1:i32, 2:i32, 0)
                        b1(%0: i32, %1: i32, %2: i64):
                          %3: i64 = add %2, 1
                          switch %2 (3 -> b2(%0), 4 -> b2(%1)) else b1(%1, %0, %3)
                        b2(%4: i32):
                          return (%4)
                        }
                        """)).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-O0", "-O2"})
    void memoryAndSeveralResultsCrossACall(String level) throws IOException {
        assertThat(run(level, """
                        data @table private (10, 20, 30)
                        declare @read(word, word) -> (i64, i8) any

                        func @read -> (i64, i8) {
                        b0(%0: word, %1: word):
                          %2: i64 = load mutable heap(%0, 8)
                          %3: i64 = load mutable table(@table+8, 0)[%2]
                          %4: i8 = load mutable stack(%1, 1)[%2]
                          return (%3, %4)
                        }

                        func @test -> (i32) {
                        b0:
                          %0: word = allocate 16
                          store 1, mutable heap(%0, 8)
                          %1: word = scratch 1
                          store 12:i8, mutable stack(%1, 2)
                          %2: i64, %3: i8 = call @read(%0, %1)
                          %4: i32 = trunc %2
                          %5: i32 = zext %3
                          %6: i32 = add %4, %5
                          return (%6)
                        }
                        """)).isEqualTo(42);
    }
}
