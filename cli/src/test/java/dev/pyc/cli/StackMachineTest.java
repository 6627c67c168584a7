package dev.pyc.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class StackMachineTest {
    private static final String OUTPUT = "        output: ";

    private final Path source;

    StackMachineTest(@TempDir Path folder) {
        source = folder.resolve("main.py");
    }

    private Pyc.Result simulate(Path program) {
        return Pyc.compile(program, "--plugin=stack-machine", "--plugin=rep", "--backend=stack");
    }

    @Test
    void theListingIsFollowedByTheStackAtEachStep() throws IOException {
        assertThat(simulate(Pyc.write(source, "REP i, 1:\n    print(i)\n")).output())
                .isEqualTo("""
                Bytecode:
                   1       0  LOAD_NAME          range
                           1  LOAD_CONST         1
                           2  CALL               1
                           3  GET_ITER
                     >>    4  FOR_ITER           to 11
                           5  STORE_NAME         i
                   2       6  LOAD_NAME          print
                           7  LOAD_NAME          i
                           8  CALL               1
                           9  POP_TOP
                          10  JUMP_BACKWARD      to 4
                     >>   11  LOAD_CONST         None
                          12  RETURN_VALUE

                Simulation:
                     0  LOAD_NAME          range                     [<class 'range'>]
                     1  LOAD_CONST         1                         [<class 'range'>, 1]
                     2  CALL               1                         [range(0, 1)]
                     3  GET_ITER                                     [<iterator>]
                     4  FOR_ITER           to 11                     [<iterator>, 0]
                     5  STORE_NAME         i                         [<iterator>]
                     6  LOAD_NAME          print                     [<iterator>, <built-in function print>]
                     7  LOAD_NAME          i                         [<iterator>, <built-in function print>, 0]
                        output: 0
                     8  CALL               1                         [<iterator>, None]
                     9  POP_TOP                                      [<iterator>]
                    10  JUMP_BACKWARD      to 4                      [<iterator>]
                     4  FOR_ITER           to 11                     []
                    11  LOAD_CONST         None                      [None]
                    12  RETURN_VALUE                                 []
                """);
    }

    @Test
    void theSimulationPrintsWhatCPythonDoes() {
        Path program = Pyc.HOME.resolve("tests/programs/plugins/stack_machine_subset.py");
        String printed = simulate(program)
                .output()
                .lines()
                .filter(line -> line.startsWith(OUTPUT))
                .map(line -> line.substring(OUTPUT.length()) + "\n")
                .collect(joining());
        assertThat(printed).isEqualTo(Pyc.read(program.resolveSibling("stack_machine_subset.out")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            def f(): pass     | 1:1: error: the stack machine does not cover FunctionDef statements
            x = {}            | 1:5: error: the stack machine does not cover Dict expressions
            sorted([1])       | does not cover the name 'sorted'
            print(1, end='')  | does not cover keyword arguments
            x = "%d" % 1      | does not cover str % int
            x = 1 // 0        | 1:5: error: ZeroDivisionError: integer division or modulo by zero
            x = x             | NameError: name 'x' is not defined
            """)
    void theRestIsRefusedByName(String line, String message) throws IOException {
        assertThat(simulate(Pyc.write(source, line + "\n")).failure(1)).contains(message);
    }
}
