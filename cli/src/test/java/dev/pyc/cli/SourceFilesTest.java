package dev.pyc.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Source as people save it, through the launcher. The front end's own tests have more forms of each kind. */
final class SourceFilesTest {
    private static final String PROGRAM = "def größe():\n    return '''é\n'''\nprint(ascii(größe()))\n";

    private final Path folder;

    SourceFilesTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @Test
    void theWayAFileIsSavedChangesNoResult() throws IOException {
        List<byte[]> forms = List.of(
                ("\ufeff" + PROGRAM).getBytes(UTF_8),
                PROGRAM.replace("\n", "\r\n").getBytes(UTF_8),
                PROGRAM.replace("\n", "\r").getBytes(UTF_8),
                ("\f" + PROGRAM.replace("    ", "\t").strip()).getBytes(UTF_8),
                ("#!/usr/bin/env python3\n# coding: latin-1\n" + PROGRAM).getBytes(Charset.forName("latin1")),
                ("# coding: cp1252\n# €\n" + PROGRAM).getBytes(Charset.forName("cp1252")),
                "# coding: shift_jis\n表 = '\\xe9\\n'\nprint(ascii(表))\n".getBytes(Charset.forName("shift_jis")));
        Path project = Files.createDirectory(folder.resolve("mes données"));
        StringBuilder imports = new StringBuilder();
        for (int i = 0; i < forms.size(); i++) {
            Files.write(project.resolve("módulo" + i + ".py"), forms.get(i));
            imports.append("import módulo").append(i).append('\n');
        }
        Path script = Pyc.write(project.resolve("größe 1.py"), imports.toString());
        Map<String, String> plain = Map.of("LANG", "C", "LC_ALL", "C");
        Pyc.launch(folder, plain, script).output();
        assertThat(Pyc.execute(folder, plain, project.resolve("größe 1")).output())
                .isEqualTo("'\\xe9\\n'\n".repeat(forms.size()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = 1      | UTF-16 | encoded as UTF-16
            x = "é"    | latin1 | byte 0xe9 is not valid UTF-8
            x = “a”    | UTF-8  | (U+201C)
            x =　1     | UTF-8  | U+3000
            print "a"  | UTF-8  | Missing parentheses in call to 'print'
            """)
    void aRefusalNamesItsCause(String source, String encoding, String cause) throws IOException {
        Path script = Files.writeString(folder.resolve("main.py"), source, Charset.forName(encoding));
        assertThat(Pyc.compile(script).failure(1)).contains("main.py:1:", cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '('    | too many nested parentheses
            'a + ' | nested more than 10000 levels deep
            '1111' | Exceeds the limit (4300 digits)
            """)
    void whatIsFarBeyondALimitIsRefusedCheaply(String piece, String message) throws IOException {
        Path script = Pyc.write(folder.resolve("main.py"), "x = " + piece.repeat(500_000) + "1\n");
        assertThat(refusalUnderCaps(script)).contains(message);
    }

    @Test
    void aHugeFileIsRefusedWithoutBeingRead() throws IOException {
        Path script = folder.resolve("main.py");
        try (RandomAccessFile sparse = new RandomAccessFile(script.toFile(), "rw")) {
            sparse.setLength(1L << 32);
        }
        assertThat(refusalUnderCaps(script)).contains("larger than the limit of 64 MiB");
    }

    /** The cap on CPU time is many times what is needed. It is there to catch work that grows faster than the file. */
    private String refusalUnderCaps(Path script) {
        Map<String, String> memory = Map.of("PYC_JAVA_OPTIONS", "-Xmx384m");
        return Pyc.execute(folder, memory, "sh", "-c", "ulimit -t 30; exec \"$@\"", "sh", Pyc.LAUNCHER, script)
                .failure(1);
    }
}
